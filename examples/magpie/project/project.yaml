format: 2
title: Magpie
game: magpie
pieces:
  trinkets:
    data: trinkets.csv
    size: mini-european
    corner_radius: 3
    front:
      - background: "#1d2b3a"
      - rect: {at: [2, 2], size: [40, 64], radius: 2, fill: ivory}
      - text: {value: "{{ points }}", at: [5, 4], size: [12, 10], font: Kavoon, font_size: 20}
      - polygon: {at: [8, 19], size: 28, sides: "{{ corners }}", fill: {radial: [white, "{{ colour }}"]}, stroke: "#1d2b3a"}
      - text: {value: "{{ id | title }}", at: [4, 53], size: [36, 9], font: Kavoon, font_size: 14, align: center}
    back:
      - background: "#1d2b3a"
      - polygon: {at: [12, 17], size: 20, sides: 4, star: 0.3, fill: gold}
      - text: {value: Magpie, at: [4, 41], size: [36, 12], font: Cookie, font_size: 26, colour: ivory, align: center}
rulebook:
  size: a5
  colour: "#1d2b3a"
