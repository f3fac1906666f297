# yaml-language-server: $schema=project.schema.json
# Lengths are millimetres, or a share of the piece. Font sizes are points. {{ name }} is a field of the row.
format: 2
title: Little Isle

pieces:
  tiles:
    data: tiles.yaml
    shape: hex
    size: 52                # across the flat sides
    safe: 2
    front:
      - background: "#f6ead0"
      - polygon: {points: &hexagon [[25%, 0], [75%, 0], [100%, 50%], [75%, 100%], [25%, 100%], [0, 50%]],
                  at: [50%, 50%], anchor: center, size: [93%, 93%], fill: "{{ colour }}"}
      - image: {if: art, file: "art/{{ art }}.svg", at: [50%, 23], anchor: center, size: 32}
      - text: {style: label, value: "{{ name }}", at: [50%, 6.3], size: [24, 5]}
      - rect: {at: [50%, 42], anchor: center, size: [23, 9], radius: 4.5, fill: "#fffaf0", stroke: "#4a3020"}
      - text: {style: label, value: "{{ points }} ×", at: [25.5, 42], size: [11, 7], font_size: 13}
      - image: {if: likes, file: "art/{{ likes | lower }}.svg", at: [35, 42.3], anchor: center, size: 8.5}
    back:
      - background: "#3f86b5"
      - polygon: {points: *hexagon, at: [50%, 50%], anchor: center, size: [84%, 84%], stroke: "#bfe3f7", stroke_width: 0.5}
      - path: {d: "M0 0q2.5 3 5 0t5 0t5 0t5 0", at: [20, 33], repeat: 3, step: [0, 3.5], stroke: "#bfe3f7", stroke_width: 0.7, cap: round}
      - text: {value: "{{ project_title }}", at: [50%, 22], anchor: center, size: [38, 14], font: Cookie, font_size: 28,
               shrink_to: 10, colour: white, align: center, valign: middle}

styles:
  label: {anchor: center, font: Kavoon, font_size: 9, shrink_to: 6, colour: "#3a2a1c", align: center, valign: middle}

rulebook:
  theme: storybook
  size: a5
  colour: "#2a6690"
  diagrams:
    scoring:
      size: [150, 104]
      caption: The village likes fields. It touches two, and scores 6.
      elements:
        - piece: {name: Field, at: [0, 26]}
        - piece: {name: Village, at: [45, 0]}
        - piece: {name: Lake, at: [45, 52]}
        - piece: {name: Field, at: [90, 26]}
        - arrow: {points: [[59, 32], [42, 44]], label: 3, stroke_width: 1.4}
        - arrow: {points: [[91, 32], [108, 44]], label: 3, stroke_width: 1.4}
