format: 2
title: Noughts and Crosses
game: game.yaml
pieces:
  marks:
    data: [{name: Cross, player: 1, count: 5}, {name: Nought, player: 2, count: 4}]
    size: 30
    front:
      - background: ivory
      - path: {if: player == 1, d: M7 7L23 23M23 7L7 23, stroke: "#1f6fb2", stroke_width: 3, cap: round}
      - ellipse: {if: player == 2, at: [6, 6], size: 18, stroke: "#d9731a", stroke_width: 3}
