- name: sewing
  position:
    row: [Ell, Bar, Cup]
    quilt: [{a1: Tee, h1: {piece: Ess, turn: 90}}, {}]
  moves: ["sew Ell e4 turned 90 flipped", "draw Duo"]
  figure: {zones: [row, quilt]}

- name: overlapping
  position:
    row: [Ell, Bar, Cup]
    quilt: [{c3: Tee}, {}]
  refused: sew Cup d4
  figure: {zones: [row, quilt]}
