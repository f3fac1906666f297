format: 2
title: Huts and Paths
game: game.yaml
tables:
  goods:
    data:
      - {name: wood, colour: darkseagreen}
      - {name: clay, colour: rosybrown}
      - {name: wool, colour: "#d3eda6"}
      - {name: corn, colour: khaki}
      - {name: ore, colour: silver}
pieces:
  fields:
    data: fields.csv
    shape: hex
    size: 50
    front:
      - background: "{{ lookup('goods', good).colour }}"
      - text: {value: "{{ pips }}", at: [14, 9], size: [30, 18], align: center, valign: middle, font_size: 36}
      - text: {value: "{{ good }}", at: [14, 27], size: [30, 11], align: center, font_size: 22}
  huts:
    data:
      - {name: Blue hut, player: 1, count: 5, paint: "#1f6fb2"}
      - {name: Orange hut, player: 2, count: 5, paint: "#d9731a"}
      - {name: Green hut, player: 3, count: 5, paint: "#2f8f5b"}
      - {name: Purple hut, player: 4, count: 5, paint: "#9b4f96"}
    outline: M8 0L16 7V16H0V7Z
    front: [background: "{{ paint }}", rect: {at: [6, 9], size: [4, 5], fill: white}]
  paths:
    data:
      - {name: Blue path, player: 1, count: 15, paint: "#1f6fb2"}
      - {name: Orange path, player: 2, count: 15, paint: "#d9731a"}
      - {name: Green path, player: 3, count: 15, paint: "#2f8f5b"}
      - {name: Purple path, player: 4, count: 15, paint: "#9b4f96"}
    size: [20, 6]
    front: [background: "{{ paint }}"]
rulebook: {size: a5}
