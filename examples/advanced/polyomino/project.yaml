format: 2
title: Quilts
game: game.yaml
pieces:
  patches:
    data: patches.csv
    size: 20
    front:
      - background: ivory
      - text: {value: "{{ name }}", at: [2, 2], size: [16, 16], font_size: 8, shrink_to: 4}
