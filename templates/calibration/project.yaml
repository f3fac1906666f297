# The page that "punchboard calibrate" writes. The scales' numbers include an offset that is already in use.
format: 2
title: Calibration
pieces:
  page: {size: a4, front: []}
styles:
  heading: {anchor: top, at: [50%, 14], size: [170, 12], font: Kavoon, font_size: 20, align: center}
  steps: {anchor: top, size: [150, 36], font_size: 12, paragraph_gap: 1.5}
  tick: {font_size: 7, size: [9, 3], anchor: center, align: center, valign: middle, wrap: false}
  axis: {font: Kavoon, font_size: 14, size: [10, 8], anchor: center, align: center, valign: middle}
layouts:
  front:
    - text: {style: heading, value: "Calibration: front"}
    - text:
        style: steps
        at: [50%, 28]
        align: center
        value: "Print both pages on one sheet, at 100%, and flip on the {{ flip }} edge."
    - group:
        at: [50%, 50%]
        anchor: center
        size: 100
        elements:
          - line: {points: [[50, 0], [50, 100]], stroke_width: 0.35}
          - line: {points: [[0, 50], [100, 50]], stroke_width: 0.35}
    - text: {style: steps, at: [50%, 80%], align: center, value: "Each line is 100 mm long. If it is not, switch off “fit to page”."}
  back:
    - text: {style: heading, value: "Calibration: back"}
    - text:
        style: steps
        at: [50%, 28]
        value: |
          1. Hold the sheet against a lamp or a window, with this side towards you.
          2. Read X and Y where the lines of the front cross the two scales.
          3. Build with --offset=X,Y, or put “offset: [X, Y]” under “print:” in project.yaml.
    - group:
        at: [50%, 50%]
        anchor: center
        size: 100
        elements:
          - line:
              repeat: range(-20, 21)
              points:
                - ["{{ 50 + item / 2 }}", 20]
                - ["{{ 50 + item / 2 }}", "{{ 12 if item % 10 == 0 else 15 if item is even else 17.5 }}"]
              stroke_width: 0.1
          - line:
              repeat: range(-20, 21)
              points:
                - [20, "{{ 50 + item / 2 }}"]
                - ["{{ 12 if item % 10 == 0 else 15 if item is even else 17.5 }}", "{{ 50 + item / 2 }}"]
              stroke_width: 0.1
          - text: {style: tick, repeat: "range(-10, 11, 5)", at: ["{{ 50 + item }}", 9.5], value: "{{ item + x }}"}
          - text: {style: tick, repeat: "range(-10, 11, 5)", at: [7, "{{ 50 + item }}"], value: "{{ item + y }}"}
          - text: {style: axis, at: [68, 16], value: X}
          - text: {style: axis, at: [16, 68], value: Y}
          - ellipse: {at: [50, 50], anchor: center, size: 4, stroke_width: 0.15}
