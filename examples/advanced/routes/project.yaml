format: 2
title: Branch Lines
game: game.yaml
styles:
  middle: {align: center, valign: middle}
pieces:
  towns:
    data: towns.csv
    count_column: none
    shape: circle
    size: 24
    front:
      - background: wheat
      - text: {style: middle, value: "{{ name }}", at: [3, 3], size: 18, font_size: 28}
  routes:
    data: routes.csv
    shape: circle
    size: 11
    front:
      - background: "{{ colour }}"
      - ellipse: {at: [1.5, 1.5], size: 8, fill: white}
      - text: {style: middle, value: "{{ cars }}", at: [2, 2], size: 7, font_size: 15, line_height: 1}
  cards:
    data: [{name: Red, count: 40}, {name: Blue, count: 40}, {name: Green, count: 40}, {name: Gold, count: 40}]
    size: mini-european
    front:
      - background: "{{ name }}"
      - rect: {at: [5, 26], size: [34, 16], radius: 3, fill: white}
      - text: {style: middle, value: "{{ name }}", at: [5, 26], size: [34, 16], font_size: 22}
    back: [background: slategrey]
  tickets:
    data: tickets.csv
    size: mini-european
    front:
      - background: ivory
      - text: {style: middle, value: "{{ start }}\nto\n{{ goal }}", at: [4, 4], size: [36, 42], font_size: 24}
      - text: {style: middle, value: "{{ worth }} points", at: [4, 48], size: [36, 14], font_size: 18}
    back: [background: tan]
  flags:
    data:
      - {name: Blue flag, player: 1, count: 45, paint: "#1f6fb2"}
      - {name: Orange flag, player: 2, count: 45, paint: "#d9731a"}
      - {name: Green flag, player: 3, count: 45, paint: "#2f8f5b"}
    size: [40, 12]
    front:
      - background: "{{ paint }}"
      - rect: {repeat: 4, at: [4, 3.5], step: [9, 0], size: 5, fill: white}
rulebook: {size: a5}
