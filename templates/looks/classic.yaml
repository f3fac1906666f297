# A look of "punchboard new --from". Values that start with $ are filled in for the card's size and colour.
accents: ["#5a4632", "#7b2d26", "#2c4a63", "#3d5a35", "#54376b", "#8a5a14", "#1f5a57", "#742c50", "#4a4a4a"]
paper:
  - background: {id: paper, fill: "#2b2119"}
  - rect: {id: frame, at: [2.5, 2.5], size: $frame, radius: 1.5, fill: {radial: ["#fbf3de", "#efdfba"]}, stroke: "#c9a54c", stroke_width: 0.4}
header:
  - rect: {id: header, at: [2.5, 2.5], size: $band, radius: 1.5, fill: $accent, stroke: "#c9a54c", stroke_width: 0.4}
badge: {fill: {linear: ["#f7e3a1", "#d4ac4e"]}, stroke: "#2b2119", stroke_width: 0.3}
styles:
  name: {font: Cinzel, bold: true, font_size: 11.5, shrink_to: 5, colour: "#fdf5e0", valign: middle, line_height: 1}
  cost: {font: Crimson Text, bold: true, font_size: 16, shrink_to: 5, colour: "#2b2119", align: center, valign: middle}
  kind: {font: Cinzel, bold: true, font_size: 8, shrink_to: 5, valign: middle}
  text: {font: Crimson Text, font_size: 10.5, line_height: 1.05, colour: "#2b2119", markup: true, paragraph_gap: 1}
  large: {font: Crimson Text, font_size: 13, line_height: 1.05, colour: "#2b2119", markup: true, paragraph_gap: 1.5, align: center}
  word: {font: Cinzel, bold: true, font_size: 18, colour: "#2b2119", markup: true, align: center}
  flavour: {font: Crimson Text, italic: true, font_size: 9, line_height: 1.05, colour: "#5a4632", markup: true}
  detail: {font: Crimson Text, font_size: 8.5, line_height: 1.05, colour: "#2b2119", markup: true}
  label: {font: Lato, font_size: 6.5, shrink_to: 5, colour: "#5a4632", align: center, valign: middle}
  figure: {font: Crimson Text, bold: true, font_size: 13, shrink_to: 5, align: center, valign: middle, markup: false}
  small: {font: Crimson Text, font_size: 5.5, colour: "#5a4632", align: right}
  on-tile: {font: Crimson Text, bold: true, font_size: 9, align: center, outline: "#fbf3de", outline_width: 0.45, markup: false}
number:
  - rect: {radius: 1, fill: "#fdf8ea", stroke: "{{ accent }}", stroke_width: 0.3}
  - text: {style: figure, value: "{{ value }}", at: [6%, 0.4], size: [88%, 5.4], colour: "{{ accent }}"}
  - text: {style: label, value: "{{ label }}", at: [8%, 5.6], size: [84%, 2.9], markup: false}
