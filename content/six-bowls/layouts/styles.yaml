styles:
  centred: {anchor: center, align: center, valign: middle, line_height: 1, colour: "#33241c"}
  numeral: {extends: centred, font: Chela One, wrap: false}
  capitals: {extends: centred, font: Bellefair, bold: true, letter_spacing: 0.08, wrap: false, shrink_to: 6}

layouts:
  # Fills a square group of 10 mm; give it "points".
  wreath:
    - image: {icon: points, size: 10}
    - text: {value: "{{ points }}", style: numeral, at: [5, 5], size: [6, 7], font_size: 17, shrink_to: 9}
  # The ground of a 22 mm tile; give it "strong" and "tint".
  tile:
    - background: "{{ strong }}"
    - rect: {at: [1.2, 1.2], size: 19.6, radius: 2.2, fill: "{{ tint }}"}
  # The back of a 22 mm tile; give it "strong" and "symbol".
  tile-back:
    - background: "{{ strong }}"
    - ellipse: {at: [3, 3], size: 16, fill: "#fbf3df", stroke: "#e3b23c", stroke_width: 0.8}
    - image: {icon: "{{ symbol }}", at: [5.5, 5.5], size: 11}
