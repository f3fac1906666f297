styles:
  head: {font: Kavoon, font_size: 13, shrink_to: 7}
  loud: {extends: head, colour: crimson, outline: white}
layouts:
  plain:
    - background: {fill: {linear: [ivory, wheat], angle: 45}}
    - rect: {at: [3, 3], size: [57.5, 82.9], radius: 2, stroke: black}
    - column:
        at: [6, 6]
        size: [51, 76]
        gap: 2
        elements:
          - row: {size: [100%, 5], gap: 1, elements: [ellipse: {repeat: cost, size: 5, fill: gold}]}
          - text: {value: "{{ text }}", markup: true, hyphenate: true, grow: true}
    - text: {id: name, style: head, value: "{{ name }}", at: [50%, 75], anchor: center, size: [50, 9], align: center}
  dear:
    extends: plain
    elements:
      - text: {id: name, style: loud}
      - group: {if: cost > 2, at: [45, 40], size: 10, rotate: 20, opacity: 0.6, elements: [path: {d: M0 0h9v9z, fill: red}]}
