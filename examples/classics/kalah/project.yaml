format: 2
title: Kalah
game: game.yaml
pieces:
  seeds:
    data: [name: Seed]
    count: 48
    shape: circle
    size: 10
    front: [background: {fill: {radial: [wheat, saddlebrown]}}]
