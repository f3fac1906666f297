# yaml-language-server: $schema=project.schema.json
format: 2
title: Puffin Island
game: game.yaml
icons: icons
styles:
  name: {font: Kavoon, font_size: 14, shrink_to: 8, colour: white, align: center, valign: middle}
  rule: {markup: true, font_size: 13, shrink_to: 7, align: center, valign: middle}
pieces:
  sites:
    data: sites.csv
    size: [64, 80]
    corner_radius: 3
    front:
      - background: {fill: {linear: ["#bfe0ef", "#f1f7ee"]}}
      - rect: {size: [100%, 13], fill: "#27607f"}
      - text: {style: name, value: "{{ name }}", at: [4, 3], size: [56, 9]}
      - image: {file: "art/{{ art }}.svg", at: [12, 15], size: [40, 36]}
      - rect: {at: [0, 54], size: [100%, 26], fill: "#fffaf0"}
      # The text is made from the effect that the rules carry out.
      - text: {style: rule, value: "{{ in_words(effect, icons=true) }}", at: [4, 56], size: [56, 14]}
      - text: {value: "Room for {{ room }}", at: [4, 71], size: [56, 5.5], font_size: 10, align: center, colour: "#55626b"}
  buildings:
    data: buildings.csv
    size: mini-european
    corner_radius: 3
    front:
      - background: "#fffaf0"
      - rect: {at: [0, 11], size: [100%, 30], fill: "#d5ebf3"}
      - rect: {size: [100%, 12], fill: "#8c4a3a"}
      - text: {style: name, value: "{{ name }}", at: [3, 3], size: [38, 8]}
      - image: {file: "art/{{ art }}.svg", at: [8, 13.5], size: [28, 27]}
      - polygon: {at: [31, 30], size: 11, sides: 8, star: 0.78, fill: "#f7c325", stroke: "#a8700c"}
      - text: {value: "{{ points }}", at: [32, 32], size: [9, 7], font: Kavoon, font_size: 12, align: center, valign: middle}
      - text:
          style: rule
          value: "{% for part in cost.split(', ') %}{{ part.split()[0] }} :{{ part.split()[1] }}: {% endfor %}"
          at: [3, 43]
          size: [38, 7]
          font: Kavoon
      - text: {style: rule, value: "{{ in_words(effect, icons=true) }}", at: [3, 51], size: [38, 14], font_size: 10}
    back:
      - background: "#8c4a3a"
      - image: {file: art/lighthouse.svg, at: [7, 19], size: 30}
  workers:
    data:
      - {name: Blue worker, player: 1, colour: "#1f6fb2"}
      - {name: Orange worker, player: 2, colour: "#d9731a"}
      - {name: Green worker, player: 3, colour: "#2f8f5b"}
      - {name: Purple worker, player: 4, colour: "#9b4f96"}
    count: rules.workers
    shape: circle
    size: 20
    front:
      - background: "{{ colour }}"
      - ellipse: {at: [1, 1], size: 18, stroke: white, stroke_width: 0.6}
      - image: {file: art/puffin.svg, at: [3.5, 3.5], size: 13}
rulebook:
  theme: storybook
  size: a5
  subtitle: Six summers to build a village by the sea
  colour: "#3f6b4a"
