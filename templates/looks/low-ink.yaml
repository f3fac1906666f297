# A look of "punchboard new --from". Values that start with $ are filled in for the card's size and colour.
accents: ["#44546a", "#1f6f8b", "#b23a48", "#3b7d4f", "#6b4c9a", "#b4611b", "#a23b72", "#2f5597", "#6d6a1f"]
paper:
  - rect: {id: frame, at: [2.5, 2.5], size: $frame, radius: 2, stroke: $accent, stroke_width: 0.4}
header:
  - line: {id: header, points: $rule, stroke: $accent, stroke_width: 0.4}
badge: {stroke: $accent, stroke_width: 0.4}
styles:
  name: {font: Lato, bold: true, font_size: 13, shrink_to: 5, valign: middle, line_height: 1}
  cost: {font: Lato, bold: true, font_size: 15, shrink_to: 5, align: center, valign: middle}
  kind: {font: Lato, bold: true, font_size: 8.5, shrink_to: 5, letter_spacing: 0.04, valign: middle}
  text: {font: Lato, font_size: 9.5, markup: true, paragraph_gap: 1}
  large: {font: Lato, font_size: 11.5, markup: true, paragraph_gap: 1.5, align: center}
  word: {font: Lato, bold: true, font_size: 20, markup: true, align: center}
  flavour: {font: Lato, italic: true, font_size: 8, colour: "#555a63", markup: true}
  detail: {font: Lato, font_size: 7.5, markup: true}
  label: {font: Lato, font_size: 6.5, shrink_to: 5, colour: "#555a63", align: center, valign: middle}
  figure: {font: Lato, bold: true, font_size: 12, shrink_to: 5, align: center, valign: middle, markup: false}
  small: {font: Lato, font_size: 5, colour: "#6b7078", align: right}
  on-tile: {font: Lato, bold: true, font_size: 8, align: center, outline: white, outline_width: 0.45, markup: false}
number:
  - rect: {radius: 1.5, stroke: "{{ accent }}", stroke_width: 0.3}
  - text: {style: figure, value: "{{ value }}", at: [6%, 0.4], size: [88%, 5.4], colour: "{{ accent }}"}
  - text: {style: label, value: "{{ label }}", at: [8%, 5.6], size: [84%, 2.9], markup: false}
