pieces:
  goods:
    title: {en: goods cards, nl: goederenkaarten}
    virtual: {name: "{{ say('goods.' ~ id) }}"}
    data: pieces/goods.yaml
    assert:
      that:
        There are cards for 4 hands and the discard piles: total >= 4 * rules.start.cards + 2
    size: mini-european
    stock: thin card
    corner_radius: 3
    front:
      - background: "#27688c"
      - rect: {at: [2, 2], size: [40, 64], radius: 2.5, fill: {linear: ["#fbf3df", "#f0e3c2"]}}
      - image: {file: art/skyline.svg, at: [2, 46], size: [40, 8], colour: "#dcc99c"}
      - image: {icon: "{{ id }}", at: [3.5, 3.5], size: 8}
      - image: {icon: "{{ id }}", at: [32.5, 3.5], size: 8}
      - image: {icon: "{{ id }}", at: [6, 14], size: 32, low_ink: keep}
      - rect: {at: [2, 54], size: [40, 9], fill: "#9e2b25", low_ink: keep}
      - text: {value: "{{ say('goods.' ~ id) | upper }}", style: capitals, at: [22, 58.8], size: [36, 8], font_size: 14, colour: "#fbf3df"}
    back:
      - background: "#27688c"
      - rect: {at: [3, 3], size: [38, 62], radius: 2, stroke: "#e3b23c", stroke_width: 0.5}
      - image: {file: art/wreath.svg, at: [5, 17], size: 34}
      - ellipse: {at: [12.5, 24.5], size: 19, fill: "#fbf3df"}
      - image: {icon: harbour, at: [15.2, 27], size: 13.6}
      - ellipse: {repeat: 6, at: [10.75, 9], size: 2.5, step: [4, 0], fill: "#e3b23c"}
      - ellipse: {repeat: 6, at: [10.75, 56.5], size: 2.5, step: [4, 0], fill: "#e3b23c"}

  ships:
    title: {en: ships, nl: schepen}
    virtual: {name: "{{ say('cargo.' ~ id) }}"}
    data: pieces/ships.yaml
    assert:
      each:
        Both sides of a ship have a score for every load: coloured | length == grey | length
        The grey side pays no more in all than the coloured side: grey | map('int') | sum <= coloured | map('int') | sum
    size: [48, 44]
    stock: thick card
    corner_radius: 2
    front:
      - group: {elements: ship, with: {fares: "{{ coloured }}", art: ship, sky: "#e3f1f0", sea: "#27688c"}}
    back:
      - group: {elements: ship, with: {fares: "{{ grey }}", art: ship-grey, sky: "#e4e4e4", sea: "#6e6e6e"}}

layouts:
  ship:
    - background: "{{ sky }}"
    - image: {file: "art/{{ art }}.svg", at: [8, 1.5], size: [32, 18.4]}
    - path: {d: "M0 18q3 -2 6 0t6 0t6 0t6 0t6 0t6 0t6 0t6 0V44H0Z", fill: "{{ sea }}", low_ink: keep}
    - text: {value: "{{ say('cargo.' ~ id) | upper }}", style: capitals, at: [24, 22.6], size: [43, 5], font_size: 9.5, colour: white}
    - row:
        at: [1.5, 25.6]
        size: [45, 17]
        justify: center
        gap: 0.6
        elements:
          - group:
              repeat: fares
              size: ["{{ 10.6 if fares | length < 5 else 8.4 }}", 16.6]
              elements:
                - rect: {radius: 1.5, fill: "#fbf3df"}
                - text: {value: "{{ index + 1 }}×", style: numeral, at: [50%, 3], size: [8, 5], font_size: 9.5, colour: "{{ sea }}"}
                - group: {elements: wreath, at: [50%, 6], anchor: top, size: "{{ 10 if fares | length < 5 else 8 }}", scale: "{{ 1 if fares | length < 5 else 0.8 }}", with: {points: "{{ item }}"}}
