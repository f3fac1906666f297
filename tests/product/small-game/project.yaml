# The game to which the manual's parts of a game.yaml are added, and on which its commands for rules run.
format: 2
title: Small game
game: game.yaml
pieces:
  cards: {data: cards.csv, size: poker, front: [text: {value: "{{ name }}", at: [6, 6]}]}
  cubes: {count: 2, size: 10, front: [background: red]}
  discs: {data: [{name: Blue, player: 1}, {name: Red, player: 2}, {name: Tan, player: 3}], size: 8, front: [background: blue]}
  mats: {count: 3, size: [90, 60], front: [rect: {id: barn, at: [5, 5], size: [80, 50]}]}
  boards:
    data: [{name: Town}]
    size: [190, 120]
    front:
      - rect: {id: stall, at: [5, 5], size: [180, 70]}
      - track: {id: score, at: [5, 90], size: [180, 15], spaces: 12, first: 0}
