format: 2
title: Polderland
game: game.yaml
pieces:
  cards:
    data: cards.csv
    size: poker
    front:
      - &name {text: {value: "{{ name }}", at: [5, 5], size: [53, 10], font: Lato, font_size: 14, shrink_to: 8}}
      - text: {value: "{{ text or in_words(effect) }}", markup: true, at: [5, 40], size: [53, 40], font: Lato, font_size: 10}
    back: [background: steelblue]
  leaders:
    data: leaders.csv
    size: poker
    front:
      - *name
      - text: {value: "{{ in_words(effect) }}", markup: true, at: [5, 40], size: [53, 40], font: Lato, font_size: 10}
  polders:
    data: polders.csv
    shape: hex
    size: 40
    front: [background: "{{ colour }}"]
