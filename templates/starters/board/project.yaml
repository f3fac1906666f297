# yaml-language-server: $schema=project.schema.json
# Lengths are millimetres from the top left of the cut edge. Font sizes are points.
format: 2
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
      - track: {at: [22.5, 42], size: [315, 220], along: snake, columns: 7, spaces: 35, first: 0, shape: circle, space_size: 34,
                fill: "#2d2f66", stroke: "#b9b5f0", stroke_width: 0.9, elements: space}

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
    outline: M9 0C13 7 18 10 18 15A9 9 0 0 1 0 15C0 10 5 7 9 0Z    # or an SVG file
    front: &fuel
      - background: "#e8743b"
      - image: {file: art/fuel.svg, at: [3.5, 9], size: 11}
    back: *fuel

  die:
    shape: die              # the front is drawn for each face, from 1 to 6
    size: 24
    front:
      - background: "#ffd84a"
      - grid:
          at: [3, 3]
          size: 18
          data: "{{ rules.pips[face - 1] }}"
          stroke: none
          elements: [polygon: {if: space.value == 'o', sides: 5, star: 0.5, fill: "#171a3a"}]

  log:
    title: flight log
    size: a6
    front:
      - text: {value: Flight log, at: [8, 8], size: [89, 16], font: Spicy Rice, font_size: 28, colour: "#3b2a6b", align: center}
      - table: {at: [8, 28], size: [89, 112], head: [Race, Winner, Fuel left], widths: [1, 3, 1.5], rows: "{{ range(1, 11) | list }}",
                align: center, font_size: 12, head_fill: "#3b2a6b", stripes: "#eeecfb", stroke: "#8f8ad6"}

layouts:
  space:
    - background: {if: "space.number in [0, 34]", fill: "#ffd84a"}
    - image: {if: space.number in rules.comets, file: art/comet.svg, at: [6.5, 4], size: 21}
    - image: {if: space.number in rules.planets, file: art/planet.svg, at: [5, 2.5], size: 24, colour: "#e8743b"}
    - text: {style: number, if: space.number in rules.comets + rules.planets, value: "{{ space.number }}", at: [0, 24], font_size: 12}
    - text: {style: number, if: "space.number not in rules.comets + rules.planets + [0, 34]", value: "{{ space.number }}"}
    - text: {style: number, if: "space.number in [0, 34]", value: "{{ 'Home' if space.number else 'Start' }}", colour: "#171a3a", font_size: 22}

styles:
  number: {font: Spicy Rice, font_size: 28, colour: "#d9d6ff", align: center, valign: middle}

rulebook: {theme: storybook, size: a5, colour: "#3b2a6b", heading_font: Spicy Rice}
