# The rulebook's cover and the foot of its pages. The cover is drawn at A4 size, and fitted to the paper.
layouts:
  cover:
    - image: {file: art/scenery/night.svg, fit: cover, focus: bottom}
    - group: {at: [50%, 100%], anchor: bottom, size: [210, 297], elements: cover-scene}
    - text:
        value: "{{ title }}"
        at: [50%, 5%]
        anchor: top
        size: [132, 56]
        font: Spicy Rice
        font_size: 72
        shrink_to: 24
        line_height: 1.02
        align: center
        valign: middle
        colour: "#f9d56b"
        outline: "#1d1640"
        outline_width: 1.2
    - text:
        value: "{{ say('modules.' ~ expansion ~ '.name') if expansion else subtitle }}"
        at: [50%, 24%]
        anchor: top
        size: [170, 14]
        font: Parisienne
        font_size: "{{ 32 if expansion else 22 }}"
        shrink_to: 12
        align: center
        colour: "#fff6dc"

  cover-scene:
    - image: {file: art/scenery/lurkers.svg}
    - image: {icon: giant, at: [24, 148], size: 36, style: centred, rotate: -10}
    - image: {icon: witch, at: [186, 146], size: 36, style: centred, rotate: 10}
    - image: {repeat: "[[4, 192, 34], [29, 191, 26], [181, 191, 26], [206, 192, 34]]", file: art/scenery/dead-tree.svg, at: "{{ item[:2] }}", size: "{{ item[2] }}", style: centred}
    - image: {file: art/places/oak.svg, at: [105, 214], anchor: bottom, size: 118}
    - image: {file: art/places/candy-house.svg, at: [48, 199], size: 25, style: centred}
    - image: {file: art/places/palace.svg, at: [163, 195], size: 30, style: centred}
    - image: {icon: monster, at: [19, 213], size: 28, style: centred, rotate: 12}
    - image: {icon: monster, at: [192, 214], size: 28, style: centred, rotate: -12}
    - image:
        repeat: "[['bush', 16, 226, 30], ['bush', 195, 227, 30], ['fir', 0, 232, 44], ['fir', 210, 234, 44]]"
        file: "art/scenery/{{ item[0] }}.svg"
        at: "{{ item[1:3] }}"
        size: "{{ item[3] }}"
        style: centred
    # The cast, from the back row to the front.
    - image:
        repeat: "content.characters[:10] | reverse | list"
        file: "art/characters/{{ item.id }}.svg"
        at: "{{ [[64, 246], [148, 246], [106, 250], [38, 262], [174, 262], [20, 291], [190, 291], [60, 290], [150, 290], [105, 294]][index] }}"
        anchor: bottom
        size: ["{{ 30 if index < 5 else 38 }}", auto]
    - image:
        repeat: "[['toadstools', 83, 286, 11], ['flowers', 128, 284, 10], ['flowers', 40, 288, 9], ['toadstools', 171, 290, 9]]"
        file: "art/scenery/{{ item[0] }}.svg"
        at: "{{ item[1:3] }}"
        size: "{{ item[3] }}"
        style: centred

  page:
    - image: {file: art/scenery/treeline.svg, at: [0, 100%], anchor: bottom-left, size: [100%, 15], fit: stretch}
