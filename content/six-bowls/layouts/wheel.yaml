# A player board: six bowls in a ring, each tied to its action and its slot, and below them the places for the rest.
layouts:
  wheel:
    - rect: {at: [2, 2], size: [192, 124], radius: 3, fill: "#f0e3c2"}
    - line: {repeat: tables.bowls, points: ["{{ item.at }}", "{{ item.plaque }}"], stroke: "{{ lookup('hues', item.id).strong }}", stroke_width: 5}
    - ellipse: {at: [98, 64], anchor: center, size: 76, fill: "{{ paint }}"}
    - group:
        repeat: tables.bowls
        with: {strong: "{{ lookup('hues', item.id).strong }}", tint: "{{ lookup('hues', item.id).tint }}"}
        elements:
          - group: {at: "{{ item.at }}", anchor: center, size: 35, elements: bowl}
          - group: {at: "{{ item.plaque }}", anchor: center, size: [40, 37], elements: plaque, with: {is_right: "{{ index < 3 }}"}}
    - ellipse: {at: [98, 64], anchor: center, size: 29, fill: "#fbf3df"}
    - image: {icon: arch, at: [98, 64], anchor: center, size: 13, opacity: 0.3}
    - group: {id: hub, at: [98, 64], anchor: center, size: 27, elements: []}
    - group:
        repeat: 3
        at: [98, 64]
        anchor: center
        size: 24
        rotate: "{{ 120 * index }}"
        elements:
          - arrow: {points: [[14.86, 0.86], [23.14, 14.86]], bend: 0.42, colour: "{{ paint }}", stroke_width: 0.8}
    - text: {value: "{{ say('seats.' ~ (number - 1)) | upper }}", style: capitals, at: [98, 9], size: [62, 10], font_size: 20, colour: "{{ paint }}"}
    - image: {repeat: 2, icon: points, at: [56, 4], size: 10, step: [74, 0]}
    - text: {value: "{{ say('aid.turn') }}", style: centred, at: [98, 119.5], size: [102, 9], font_size: 11, shrink_to: 5}
  bowl:
    - ellipse: {fill: "{{ strong }}", stroke: "#fbf3df", stroke_width: 0.8}
    - ellipse: {at: [1.2, 1.2], size: 32.6, stroke: "#fbf3df", stroke_width: 0.7, dash: [0.01, 1.6], cap: round}
    - ellipse: {at: [2.3, 2.3], size: 30.4, fill: {radial: [white, "#fbf3df", "{{ tint }}"], stops: [0, 0.55, 1]}}
    - image: {icon: "{{ item.id }}", at: [9, 9], size: 17, opacity: 0.22}
    - group: {id: bowl, at: [3.5, 3.5], size: 28, elements: []}
  plaque:
    - rect: {radius: 2, fill: "{{ tint }}", stroke: "{{ strong }}", stroke_width: 0.6}
    - rect: {size: [40, 11], radius: 2, fill: "{{ strong }}", low_ink: keep}
    - ellipse: {at: [0.8, 0.7], size: 9.6, fill: "#fbf3df"}
    - image: {icon: "{{ item.id }}", at: [2, 1.9], size: 7.2}
    - text: {value: "{{ say('labels.' ~ item.id) | upper }}", style: capitals, at: [25, 5.8], size: [27.6, 10.4], font_size: 12.5, colour: "#fbf3df"}
    - group:
        id: slot
        at: ["{{ 2 if is_right else 16 }}", 13]
        size: 22
        elements:
          - group: {elements: space, with: {symbol: ""}}
          - text: {value: "{{ item.slot }}", style: centred, at: [11, 11], size: 18, font_size: 28, shrink_to: 5, colour: "{{ strong }}99"}
    - group:
        id: mark
        at: ["{{ 25.5 if is_right else 1.5 }}", 17.5]
        size: 13
        elements:
          - rect: {stroke: "{{ strong }}", dash: [1, 0.8]}
          - text: {value: "+{{ rules.marker_repeats }}", style: numeral, at: [6.5, 6.5], size: 13, font_size: 13, colour: "{{ strong }}66"}

  stores:
    - rect: {at: [2, 0], size: [192, 62], radius: 3, fill: "#f0e3c2"}
    - group: {id: buildings, at: [4, 2], size: [116, 24], elements: store, with: {name: buildings, hue: build, symbol: build, high: 12}}
    - group: {id: kept, at: [122, 2], size: [70, 24], elements: store, with: {name: kept, hue: arch, symbol: gift, high: 12}}
    - group: {id: supply, at: [4, 28], size: [28, 32], elements: store, with: {name: supply, hue: army, symbol: follower, high: 20}}
    - group: {id: tiles, at: [34, 28], size: [92, 32], elements: store, with: {name: tiles, hue: forum, symbol: forum, high: 20}}
    - group: {id: bonuses, at: [128, 28], size: [64, 32], elements: store, with: {name: bonuses, hue: senate, symbol: gold, high: 20}}
  store:
    - rect: {radius: 1.5, fill: "{{ lookup('hues', hue).tint }}", stroke: "{{ lookup('hues', hue).strong }}", stroke_width: 0.35}
    - image: {icon: "{{ symbol }}", at: [50%, 2.5], anchor: top, size: "{{ high }}", opacity: 0.3}
    - text: {value: "{{ say('stores.' ~ name) }}", style: note, at: [50%, "{{ high + 7.75 }}"], size: [96%, 6.5], colour: "{{ lookup('hues', hue).strong }}"}
