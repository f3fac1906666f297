# The rulebook's cover and the foot of its pages. Both fit any paper.
layouts:
  cover:
    - image: {file: art/scenery/night.svg, fit: stretch, low_ink: drop}
    - group: {repeat: [[tokens/giant, 24, 167, 36], [tokens/witch, 186, 165, 36]], as: prop, elements: cover-prop, low_ink: drop}
    - group:
        repeat:
          - [scenery/dead-tree, 4, 210, 34]
          - [scenery/dead-tree, 206, 210, 34]
          - [places/oak, 105, 212, 106]
          - [places/candy-house, 48, 212, 25]
          - [places/palace, 163, 210, 30]
          - [tokens/monster, 21, 227, 27]
          - [tokens/monster, 190, 228, 27]
          - [scenery/bush, 20, 240, 30]
          - [scenery/bush, 191, 241, 30]
          - [scenery/fir, 0, 256, 44]
          - [scenery/fir, 210, 258, 44]
          - [scenery/toadstools, 83, 291, 11]
          - [scenery/flowers, 128, 289, 10]
        as: prop
        elements: cover-prop
    - group:
        repeat: "content.characters[:10] | reverse | list"
        elements: cover-prop
        with:
          prop: >-
            {{ ['characters/' ~ item.id] + [[66, 248, 39], [141, 247, 39], [106, 246, 39], [43, 259, 39], [166, 262, 39],
               [21, 293, 49], [189, 293, 49], [62, 294, 49], [149, 294, 49], [105, 295, 49]][index] }}
    - text:
        value: "{{ title }}"
        at: [50%, 5%]
        anchor: top
        size: [63%, 19%]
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
        size: [80%, 5%]
        font: Parisienne
        font_size: "{{ 32 if expansion else 22 }}"
        shrink_to: 12
        align: center
        colour: "#fff6dc"

  # `prop` is a file, the middle of its foot and its height, in millimetres on A4.
  cover-prop:
    - image:
        file: "art/{{ prop[0] }}.svg"
        at: ["{{ prop[1] | float / 2.1 }}%", "{{ prop[2] | float / 2.97 }}%"]
        anchor: bottom
        size: [auto, "{{ prop[3] | float / 2.97 }}%"]

  page:
    - image: {file: art/scenery/treeline.svg, at: [0, 100%], anchor: bottom-left, size: [100%, 15], fit: stretch}
