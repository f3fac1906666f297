format: 2
title: Four in a Row
game: game.yaml
pieces:
  discs:
    data: [{name: Blue, player: 1, colour: "#1f6fb2"}, {name: Orange, player: 2, colour: "#d9731a"}]
    count: 21
    shape: circle
    size: 24
    front:
      - background: "{{ colour }}"
      - ellipse: {at: [4, 4], size: 16, stroke: "#ffffff80", stroke_width: 1}
