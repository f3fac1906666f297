styles:
  inked: {stroke: "#33241c", stroke_width: 0.4, join: round}
  parchment: {extends: inked, fill: "#fff6dc"}
  centred: {anchor: center}
  label: {font: Kavoon, colour: "#33241c", align: center, valign: middle}
  heading: {font: Kavoon, colour: "#2c6340", font_size: 10.5, shrink_to: 7, markup: true}
  body: {font: Bellefair, colour: "#2b211a", font_size: 10, shrink_to: 7, line_height: 1.08, markup: true}
