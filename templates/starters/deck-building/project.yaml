# yaml-language-server: $schema=project.schema.json
format: 2
title: Honey Hill
game: game.yaml
icons: icons
styles:
  start: {fill: "#8a7a5c"}
  flower: {fill: "#4b8a41"}
  bee: {fill: "#c9821a"}
  tool: {fill: "#3f7391"}
  visitor: {fill: "#8c4a3a"}
pieces:
  cards:
    data: cards.csv
    size: poker
    corner_radius: 3
    front:
      - background: {style: "{{ kind }}"}
      - text: {id: name, value: "{{ name }}", at: [5, 4], size: [42, 10], font: Kavoon, font_size: 16, shrink_to: 9, colour: white, valign: middle}
      - rect: {at: [3.5, 16], size: [56.5, 69.4], radius: 2.5, fill: {linear: ["#cfe8f3", "#f4f8e4", "#fffaf0"], stops: [0, 0.55, 0.6]}}
      - image: {file: "art/{{ art }}.svg", at: [6, 19], size: [51.5, 38]}
      - image: {id: price, if: cost, icon: nectar, at: [47.5, 3], size: 12}
      - text: {if: cost, value: "{{ cost }}", at: [47.5, 6.6], size: [12, 7], font: Kavoon, font_size: 14, align: center, valign: middle}
      # The text is made from the effect that the rules carry out.
      - text: {id: effect, value: "{{ in_words(effect) | replace('. ', '.\\n') }}", at: [6, 60], size: [51.5, 23], font_size: 14, shrink_to: 8, align: center, valign: middle}
    back:
      - background: "#e8a31a"
      - rect: {at: [3.5, 3.5], size: [56.5, 81.9], radius: 2.5, stroke: "#fffaf0", stroke_width: 0.8}
      - ellipse: {at: [50%, 40%], anchor: center, size: 42, fill: "#fdeec2"}
      - image: {file: art/worker.svg, at: [50%, 40%], anchor: center, size: 32}
      - text: {value: Honey Hill, at: [6, 62], size: [51.5, 12], font: Kavoon, font_size: 20, align: center, colour: "#3a2a1a"}
  aids:
    title: player aid
    size: poker
    corner_radius: 3
    front:
      - background: "#fffaf0"
      - rect: {size: [100%, 15], fill: "#a8600c"}
      - text: {value: Your turn, at: [5, 4], size: [53, 9], font: Kavoon, font_size: 15, colour: white}
      - column:
          at: [5, 19]
          size: [53.5, 66]
          gap: 2.5
          elements: [text: {repeat: summary(), value: "**{{ index + 1 }}.** {{ item }}", markup: true, font_size: 12}]
rulebook:
  theme: modern
  subtitle: Grow a small colony into the sweetest on the hill
  colour: "#a8600c"
