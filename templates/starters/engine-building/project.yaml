# yaml-language-server: $schema=project.schema.json
format: 2
title: Tin Menagerie
game: game.yaml
icons: icons
tables:
  kinds:
    - {id: bird, colour: "#b5452f", tint: "#fbe0c4"}
    - {id: beast, colour: "#55772f", tint: "#e4edc4"}
    - {id: swimmer, colour: "#27668c", tint: "#cde7f0"}
styles:
  name: {font: Gorditas, bold: true, font_size: 16, shrink_to: 9, colour: white, valign: middle}
  figure: {font: Gorditas, bold: true, font_size: 15, colour: "#33261c", align: center, valign: middle}
  rule: {markup: true, font: Lato, font_size: 12, shrink_to: 8, colour: "#33261c", align: center, valign: middle}
layouts:
  back:
    - background: {id: paper, fill: "#33454f"}
    - rect: {at: [3.5, 3.5], size: [56.5, 81.9], radius: 2.5, stroke: "#e0b04a", stroke_width: 0.8}
    - image: {icon: cogs, at: [50%, 37%], anchor: center, size: 44}
    - ellipse: {at: [50%, 37%], anchor: center, size: 26, fill: "#fffaf0"}
    - image: {file: art/mouse.svg, at: [50%, 35.5%], anchor: center, size: 22}
    - text: {id: word, style: name, value: "{{ project_title }}", at: [6, 62], size: [51.5, 14], align: center}
  maker-back:
    extends: back
    elements:
      - background: {id: paper, fill: "#6e2f3a"}
      - text: {id: word, value: Maker}
pieces:
  toys:
    data: toys.csv
    size: poker
    corner_radius: 3
    front:
      - background: "{{ lookup('kinds', kind).colour }}"
      - text: {id: name, style: name, value: "{{ name }}", at: [5, 3.5], size: [40, 10]}
      - rect: {at: [3.5, 15], size: [56.5, 70.4], radius: 2.5, fill: "#fffaf0"}
      - rect: {at: [5, 16.5], size: [53.5, 44], radius: 1.5, fill: {radial: [white, "{{ lookup('kinds', kind).tint }}"]}}
      - image: {file: "art/{{ art }}.svg", at: [16, 17], size: 41}
      - polygon: {id: points, if: points, at: [48, 2.6], size: 11.5, sides: 10, star: 0.8, fill: "#f7cf55"}
      - text: {style: figure, if: points, value: "{{ points }}", at: [48, 3.6], size: [11.5, 9.5]}
      - column:
          id: price
          at: [6, 18]
          size: [12, 16]
          gap: 1
          elements:
            - text: {style: figure, value: "{{ cogs }}:cogs:", markup: true, align: left}
            - text: {style: figure, if: springs, value: "{{ springs }}:springs:", markup: true, align: left}
      - rect: {id: kind, at: [19.75, 57.5], size: [24, 6], radius: 3, fill: "{{ lookup('kinds', kind).colour }}"}
      - text: {style: name, value: "{{ kind }}", at: [19.75, 57.5], size: [24, 6], font_size: 10, align: center}
      # The text is made from the effect that the rules carry out.
      - text: {id: effect, style: rule, value: "{{ in_words(effect, icons=true) }}", at: [6, 65], size: [51.5, 19]}
    back: back
  makers:
    data: makers.csv
    size: poker
    corner_radius: 3
    front:
      - background: "{{ colour }}"
      - ellipse: {at: [9.25, 4.5], size: 45, fill: "#fdeec2"}
      - image: {file: "art/{{ art }}.svg", at: [9.25, 4.5], size: 45, clip: ellipse}
      - ellipse: {at: [9.25, 4.5], size: 45, stroke: "#e0b04a", stroke_width: 1.4}
      - text: {style: name, value: "{{ name }}", at: [4, 51.5], size: [55.5, 10], align: center}
      - rect: {at: [3.5, 63], size: [56.5, 22.4], radius: 2.5, fill: "#fffaf0"}
      - text: {style: rule, value: "{{ in_words(effect, icons=true) }}", at: [6, 64.5], size: [51.5, 19.5]}
    back: maker-back
  aids:
    title: player aids
    count: 4
    size: poker
    corner_radius: 3
    front:
      - background: "#fffaf0"
      - rect: {size: [100%, 15], fill: "#33454f"}
      - text: {style: name, value: Your turn, at: [5, 3.5], size: [53, 10]}
      - column:
          at: [5, 19]
          size: [53.5, 66]
          gap: 2.5
          elements: [text: {repeat: summary(icons=true), value: "{{ item }}", markup: true, font: Lato, font_size: 12}]
rulebook:
  theme: classic
  size: a5
  subtitle: Build wind-up animals, and set them all going
  colour: "#33454f"
