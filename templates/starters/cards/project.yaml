# yaml-language-server: $schema=project.schema.json
# Lengths are millimetres from the top left of the cut edge. Font sizes are points. {{ name }} is a column of the row.
format: 2
title: Lantern Market
icons: icons
keywords: keywords.csv    # styled wherever they stand, on cards and in the rulebook
tables:
  stalls: stalls.csv      # prints nothing: the cards look their colours up in it

pieces:
  goods:
    data: goods.csv
    size: poker
    corner_radius: 3
    numbered: rows
    front:
      - background: "#221a38"
      - group:
          elements: goods
          with: {look: "{{ lookup('stalls', stall or 'food') }}", flavour: "{{ flavour | default('') }}"}
    back: night

  coins:
    count: 30
    shape: circle
    size: 20
    front:
      - background: "#f6c453"
      - ellipse: {at: [50%, 50%], anchor: center, size: 18.4, stroke: "#7a5214", stroke_width: 0.3}
      - image: {icon: coin, at: [50%, 50%], anchor: center, size: 9.5}
      - text: {style: minted, value: "{{ project_title | upper }}", curve: top}
      - text: {style: minted, value: ONE, curve: bottom}

  box:
    title: tuck box
    shape: tuck-box
    holds: goods
    front: night
    side:
      - background: "#221a38"
      - text: {style: heading, value: "{{ project_title }}", font_size: 9, colour: "#f6c453"}

styles:
  heading: {font: Kavoon, font_size: 13, shrink_to: 7, colour: white, align: center, valign: middle}
  rules: {font_size: 10, shrink_to: 7, line_height: 1.1, colour: "#221a38", align: center, markup: true, smart_punctuation: true}
  small: {font: Kavoon, font_size: 5.5, letter_spacing: 0.12, valign: middle, colour: "{{ look.colour }}"}
  minted: {at: [1.6, 1.6], size: 16.8, font: Kavoon, font_size: 7, shrink_to: 5, letter_spacing: 0.08, colour: "#7a5214"}

layouts:
  goods:    # an id lets the rulebook point at the element
    - rect: {at: [3, 46], size: [57.5, 39.9], radius: 2, fill: "#fff8ea"}
    - rect: {at: [3, 3], size: [57.5, 47], radius: 2, fill: {linear: ["{{ look.sky }}", "{{ look.glow }}"], stops: [0, 0.8]}}
    - image: {file: art/street.svg, at: [3, 3], size: [57.5, 48], fit: cover, radius: 2, colour: "{{ look.sky }}", low_ink: drop}
    - ellipse: {at: [50%, 29], anchor: center, size: 40, fill: {radial: ["#fff6d6dd", "#fff6d600"]}, low_ink: drop}
    - image: {if: art, file: "art/{{ art }}.svg", at: [50%, 29.5], anchor: center, size: 34}
    - rect: {at: [3, 3], size: [57.5, 82.9], radius: 2, stroke: "#d9a441", stroke_width: 0.45}
    - image: {file: art/ribbon.svg, at: [50%, 45.2], anchor: top, size: [56, 10.3], colour: "{{ look.colour }}"}
    - text: {id: name, style: heading, value: "{{ name }}", at: [10, 46.2], size: [43.5, 6.9], shared_size: true}

    - ellipse: {id: cost, at: [4.5, 4.5], size: 10.5, fill: {linear: ["#ffe9a0", "#e5a632"]}, stroke: "#7a5214", stroke_width: 0.5}
    - ellipse: {at: [5.6, 5.6], size: 8.3, stroke: "#7a5214", stroke_width: 0.15}
    - text: {style: heading, value: "{{ cost }}", at: [6, 6], size: 7.5, font: Spicy Rice, font_size: 16, colour: "#5a3a0a"}
    - image: {id: stars, icon: star, at: [47.5, 3.6], size: 12}
    - text: {style: heading, value: "{{ stars }}", at: [50.5, 7], size: 6, font: Spicy Rice, font_size: 11}

    # The two texts shrink together, and all the cards take the same sizes.
    - column:
        id: text
        at: [6.5, 55.5]
        size: [50.5, 24.5]
        justify: center
        align: center
        gap: 1.6
        elements:
          - text: {style: rules, value: "{{ text }}", shared_size: true}
          - line: {if: flavour, size: [20, 0.2], points: [[0, 0], [20, 0]], stroke: "#d9a441", stroke_width: 0.2}
          - text: {style: rules, value: "{{ flavour }}", font: Handlee, font_size: 7.5, shrink_to: 6, colour: "#6b5d80",
                   keywords: false, shared_size: true}

    - image: {id: stall, icon: "{{ look.stall }}", at: [5.5, 81], size: 3, colour: "{{ look.colour }}"}
    - text: {style: small, value: "{{ stall | upper }}", at: [9.3, 81], size: [25, 3]}
    - text: {style: small, value: "{{ serial }}/{{ set_total }}", at: [38, 81], size: [20, 3], align: right}

  night:
    - background: "#221a38"
    - image: {file: art/waves.svg, fit: cover, low_ink: drop}
    - image: {file: art/frame.svg, at: [50%, 50%], anchor: center, size: [88%, 91.5%], fit: stretch, colour: "#d9a441"}
    - ellipse: {at: [50%, 50%], anchor: center, size: 49, fill: "#221a38", stroke: "#d9a441", stroke_width: 0.6}
    - ellipse: {at: [50%, 50%], anchor: center, size: 32, fill: {radial: ["#ffd98a", "#c9533f", "#6b2547"]}, stroke: "#d9a441"}
    - image: {file: art/lantern.svg, at: [50%, 50%], anchor: center, size: 27}
    - text: {style: heading, value: "{{ project_title | upper }}", at: [50%, 50%], anchor: center, size: 46.5, curve: top,
             font_size: 15, letter_spacing: 0.08, colour: "#f6c453"}
    - text: {style: heading, value: ":star:  :coin:  :star:", markup: true, at: [50%, 50%], anchor: center, size: 45,
             curve: bottom, font_size: 11}

rulebook: {theme: classic, size: a5, colour: "#4a3577"}
