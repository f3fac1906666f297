format: 2
title: Town
version: 0.3
game: game.yaml
placeholders: true
icons: icons
pull:
  cards.csv: https://example.org/cards.csv
pieces:
  cards:
    data: cards.csv
    size: mini-european
    front:
      - text: {value: "{{ name }}", at: [5, 5], size: [34, 8]}
      - image: {file: "art/{{ name }}.png", at: [5, 15], size: 30}
      - image: {icon: coin, at: [5, 50], size: 8}
    back: [background: teal]
