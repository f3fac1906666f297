format: 2
title: Huts and Paths
game: game.yaml
pieces:
  fields:
    data: fields.csv
    shape: hex
    size: 50
    front:
      - background: ivory
      - text: {value: "{{ name }}", at: [12, 20], size: [30, 10], font_size: 8, shrink_to: 4}
  huts:
    data: [{name: Red hut, player: 1, count: 5}, {name: Blue hut, player: 2, count: 5}, {name: Green hut, player: 3, count: 5}, {name: Gold hut, player: 4, count: 5}]
    size: 14
    front:
      - background: ivory
      - text: {value: "{{ name }}", at: [2, 2], size: [10, 10], font_size: 8, shrink_to: 4}
  paths:
    data: [{name: Red path, player: 1, count: 15}, {name: Blue path, player: 2, count: 15}, {name: Green path, player: 3, count: 15}, {name: Gold path, player: 4, count: 15}]
    size: 14
    front:
      - background: ivory
      - text: {value: "{{ name }}", at: [2, 2], size: [10, 10], font_size: 8, shrink_to: 4}
