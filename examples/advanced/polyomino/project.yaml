format: 2
title: Quilts
game: game.yaml
styles:
  word: {size: 14, align: center, valign: middle, font_size: 8}
layouts:
  patch:
    - background: "{{ colour }}"
    - rect: {repeat: squares, at: ["{{ item.x + 1 }}", "{{ item.y + 1 }}"], size: 14, stroke: white, dash: [1, 0.7]}
    - text: {style: word, at: ["{{ squares[0].x + 1 }}", "{{ squares[0].y + 1 }}"], value: "costs {{ cost }}\ntime {{ hours }}"}
    - ellipse: {if: income, at: ["{{ squares[1].x + 5 }}", "{{ squares[1].y + 5 }}"], size: 6, fill: navy, stroke: white}
pieces:
  patches:
    data: patches.csv
    squares: shape
    size: 16
    front: patch
    back: patch
rulebook: {size: a5}
