format: 2
title: Pig
game: game.yaml
pieces:
  tally:
    size: a6
    front:
      - text: {value: Pig, at: [10, 10], size: [85, 16], font: Kavoon, font_size: 30, align: center}
      - line: {at: [10, 38], repeat: 10, step: [0, 11], points: [[0, 0], [85, 0]], stroke: grey}
      - line: {at: [52.5, 30], points: [[0, 0], [0, 107]], stroke: grey}
