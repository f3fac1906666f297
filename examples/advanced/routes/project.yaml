format: 2
title: Branch Lines
game: game.yaml
pieces:
  towns:
    data: towns.csv
    size: 14
    front:
      - background: ivory
      - text: {value: "{{ name }}", at: [2, 2], size: [10, 10], font_size: 8, shrink_to: 4}
  routes:
    data: routes.csv
    size: 14
    front:
      - background: ivory
      - text: {value: "{{ name }}", at: [2, 2], size: [10, 10], font_size: 8, shrink_to: 4}
  cards:
    data: [{name: Red, count: 40}, {name: Blue, count: 40}, {name: Green, count: 40}, {name: Gold, count: 40}]
    size: 40
    front:
      - background: ivory
      - text: {value: "{{ name }}", at: [2, 2], size: [36, 36], font_size: 8, shrink_to: 4}
  tickets:
    data: tickets.csv
    size: 40
    front:
      - background: ivory
      - text: {value: "{{ name }}", at: [2, 2], size: [36, 36], font_size: 8, shrink_to: 4}
  flags:
    data: [{name: Red flag, player: 1, count: 45}, {name: Blue flag, player: 2, count: 45}, {name: Green flag, player: 3, count: 45}]
    size: 12
    front:
      - background: ivory
      - text: {value: "{{ name }}", at: [2, 2], size: [8, 8], font_size: 8, shrink_to: 4}
