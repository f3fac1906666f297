format: 2
title: Duel
game: game.yaml
pieces:
  cards:
    data: cards.csv
    size: 40
    front:
      - background: ivory
      - text: {value: "{{ name }}", at: [2, 2], size: [36, 36], font_size: 8, shrink_to: 4}
