format: 2
title: Hearts
game: game.yaml
pieces:
  cards:
    data: cards.csv
    size: bridge
    corner_radius: 3
    front:
      - background: ivory
      - text: {value: "{{ name.split()[0] }}", at: [4, 4], size: [18, 12], font: Kavoon, font_size: 24, style: "{{ suit }}"}
      - group: {elements: pip, at: [4, 17], scale: 0.45}
      - group: {elements: pip, at: [14.5, 36], scale: 1.4}
    back:
      - background: "#27496d"
      - rect: {at: [4, 4], size: [49.15, 80.9], radius: 2, stroke: ivory, stroke_width: 0.8}
layouts:
  pip: [path: {style: "{{ suit }}"}]
styles:
  hearts: {colour: firebrick, fill: firebrick, d: M10 20C-6 8 2-5 10 5C18-5 26 8 10 20Z}
  diamonds: {colour: firebrick, fill: firebrick, d: M10 0L18 10L10 20L2 10Z}
  spades: {colour: black, fill: black, d: M10 0C26 12 17 20 11 14L13 20H7L9 14C3 20-6 12 10 0Z}
  clubs: {colour: black, fill: black, d: M7 8A4.5 4.5 0 1 1 13 8A4.5 4.5 0 1 1 11 14L13 20H7L9 14A4.5 4.5 0 1 1 7 8Z}
