format: 2
title: Little Realms
game: game.yaml
pieces:
  dominoes:
    data: dominoes.csv
    size: 30
    front:
      - background: ivory
      - text: {value: "{{ name }}", at: [2, 2], size: [26, 26], font_size: 8, shrink_to: 4}
  castles:
    data: [{name: Castle, terrain: castle, crowns: 0, count: 4}]
    size: 30
    front:
      - background: ivory
      - text: {value: "{{ name }}", at: [2, 2], size: [26, 26], font_size: 8, shrink_to: 4}
