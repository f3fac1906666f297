# yaml-language-server: $schema=project.schema.json
# Lengths are millimetres from the top left of the cut edge. Font sizes are points.
format: 1
title: Comet Run

pieces:
  board:
    shape: board            # printed in as many parts as the paper needs
    size: [360, 270]
    front:
      - background: {fill: {linear: ["#171a3a", "#3b2a6b"], angle: 60}}
      - polygon: {repeat: 140, at: ["{{ 6 + (item * item * 37 + item * 11) % 347 }}", "{{ 6 + (item * item * 53 + item * 71) % 257 }}"],
                  size: "{{ 1.2 + item % 4 * 0.7 }}", sides: 4, star: 0.35, fill: "#ffffffb0", low_ink: drop}
      - text: {value: "{{ project_title }}", at: [25, 8], size: [310, 28], font: Spicy Rice, font_size: 54, shrink_to: 20,
               colour: "#ffd84a", align: center, valign: middle}
      - path: {d: "M45 240H315a22 22 0 0 0 0-44H45a22 22 0 0 1 0-44H315a22 22 0 0 0 0-44H45a22 22 0 0 1 0-44H315",
               stroke: "#8f8ad6", stroke_width: 2, dash: [0.1, 4.5], cap: round}
      - group:              # 35 spaces that wind upwards, 7 a row
          repeat: range(35)
          at: ["{{ 45 + 45 * (item % 7 if (item // 7) is even else 6 - item % 7) }}", "{{ 240 - 44 * (item // 7) }}"]
          anchor: center
          size: 34
          elements: space

  rockets:
    shape: standee
    size: [22, 34]
    data:
      - {name: Red, colour: "#e8503f"}
      - {name: Yellow, colour: "#f5c031"}
      - {name: Green, colour: "#4cb56a"}
      - {name: Blue, colour: "#4a95e8"}
    front:
      - background: "#e6e3fa"
      - image: {file: art/rocket.svg, at: [1.5, 1.5], size: [19, 31], colour: "{{ colour }}"}

  fuel:
    title: fuel tokens
    count: 20
    shape: circle
    size: 18
    front: &fuel
      - background: "#e8743b"
      - image: {file: art/fuel.svg, at: [3, 3], size: 12}
    back: *fuel

layouts:
  space:
    - ellipse: {fill: "{{ '#ffd84a' if item in [0, 34] else '#2d2f66' }}", stroke: "#b9b5f0", stroke_width: 0.9}
    - image: {if: item in rules.comets, file: art/comet.svg, at: [6.5, 4], size: 21}
    - image: {if: item in rules.planets, file: art/planet.svg, at: [5, 2.5], size: 24, colour: "#e8743b"}
    - text: {style: number, if: item in rules.comets + rules.planets, value: "{{ item }}", at: [0, 24], font_size: 12}
    - text: {style: number, if: "item not in rules.comets + rules.planets + [0, 34]", value: "{{ item }}"}
    - text: {style: number, if: "item in [0, 34]", value: "{{ 'Home' if item else 'Start' }}", colour: "#171a3a", font_size: 22}

styles:
  number: {font: Spicy Rice, font_size: 28, colour: "#d9d6ff", align: center, valign: middle}

rulebook: {size: a5, colour: "#3b2a6b", heading_font: Spicy Rice}
