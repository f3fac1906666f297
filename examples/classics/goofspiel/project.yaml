format: 2
title: Goofspiel
game: game.yaml
pieces:
  prizes:
    data: ranks.csv
    size: bridge
    corner_radius: 3
    front:
      - background: ivory
      - text: {value: "{{ name }}", at: [5, 4], size: [47, 14], font: Kavoon, font_size: 28, shrink_to: 12, colour: "#8a5a00"}
      - polygon: {at: [50%, 55%], anchor: center, size: 32, sides: 5, star: 0.5, fill: "goldenrod"}
    back:
      - background: "#27496d"
      - rect: {at: [4, 4], size: [49.15, 80.9], radius: 2, stroke: ivory, stroke_width: 0.8}
  bids:
    data: bids.csv
    count: 2
    size: bridge
    corner_radius: 3
    front:
      - background: ivory
      - text: {value: "{{ name }}", at: [5, 4], size: [47, 14], font: Kavoon, font_size: 28, shrink_to: 12, colour: "#27496d"}
      - polygon: {at: [50%, 55%], anchor: center, size: 32, sides: 4, star: 0.5, fill: "#27496d"}
    back:
      - background: "#27496d"
      - rect: {at: [4, 4], size: [49.15, 80.9], radius: 2, stroke: ivory, stroke_width: 0.8}
