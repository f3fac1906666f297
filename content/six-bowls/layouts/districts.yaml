# The parts of the main board. Their tracks, roads and spaces follow rules.yaml.
layouts:
  # Give it the "name" of an action, or "time".
  district:
    - group:
        with: {strong: "{{ lookup('hues', name).strong }}", tint: "{{ lookup('hues', name).tint }}"}
        elements:
          - rect: {radius: 3, fill: "{{ tint }}"}
          - group: {elements: "{{ name }}-district"}
          - rect: {radius: 3, stroke: "{{ strong }}", stroke_width: 0.9}
          - group:
              at: ["{{ 109 if name == 'time' else 3 }}", 3]
              size: [54, 11]
              elements:
                - rect: {radius: 5.5, fill: "{{ strong }}", low_ink: keep}
                - ellipse: {at: [-0.5, -1], size: 13, fill: "#fbf3df", stroke: "{{ strong }}", stroke_width: 0.7}
                - image: {icon: "{{ 'sun' if name == 'time' else name }}", at: [1.3, 0.8], size: 9.4}
                - text: {value: "{{ say('labels.' ~ name) | upper }}", style: capitals, at: [32, 5.8], size: [38, 10.4], font_size: 17, colour: "#fbf3df"}

  # An empty place, in the district's colour. Give it a "symbol", which may be empty.
  space:
    - rect: {radius: 1.5, fill: "#ffffff99", stroke: "{{ strong }}", stroke_width: 0.35}
    - image: {icon: "{{ symbol }}", at: [50%, 50%], anchor: center, size: [55%, 55%], opacity: 0.25}

  score-track:
    - grid:
        id: score
        columns: 20
        rows: 5
        stroke: "#8a6a45"
        elements:
          - group:
              with: {points: "{{ space.number - 1 }}", is_round: "{{ space.number % 5 == 1 }}"}
              elements:
                - rect: {fill: "{{ '#9e2b25' if is_round else '#fbf3df' if points % 2 else '#ead7a8' }}", low_ink: keep}
                - text:
                    {value: "{{ points }}", style: numeral, at: [50%, 50%], size: [10.2, 13], shrink_to: 5,
                     font_size: "{{ 19 if is_round else 15 }}", colour: "{{ '#fbf3df' if is_round else '#6b4a36' }}"}
    - rect: {stroke: "#9e2b25", stroke_width: 1}

  army-district:
    - image: {file: art/map.svg, fit: stretch, radius: 3}
    - group: {elements: roads, with: {look: road}}
    - group: {elements: roads, with: {look: paving}}
    - group:
        repeat: rules.provinces
        at: "{{ rules.provinces[item].at }}"
        anchor: center
        size: [41, 31]
        elements:
          - rect: {radius: 2, fill: "#fbf3df", stroke: "#9e2b25", stroke_width: 0.7}
          - rect: {at: [0, 24.8], size: [41, 6.2], radius: 2, fill: "#9e2b25", low_ink: keep}
          - text: {value: "{{ say('names.' ~ item) | upper }}", style: capitals, at: [20.5, 28.05], size: [38, 5.9], font_size: 11.5, colour: "#fbf3df"}
          - group: {id: spoils, at: [1.5, 1.5], size: 22, elements: space, with: {symbol: forum, strong: "#a8701a"}}
          - group: {at: [24.2, 4.5], size: 16, scale: 1.6, elements: wreath, with: {points: "{{ rules.provinces[item].points }}"}}
          - group: {id: province, at: [-1, 1.5], size: [27, 22], elements: []}
          - group: {id: garrison, at: [17, -9.5], size: [24, 12], elements: []}
    - group:
        at: [88, 130]
        size: [62, 44]
        elements:
          - rect: {radius: 3, fill: "{{ tint }}", stroke: "#6b4a36", stroke_width: 1.6}
          - rect: {radius: 3, stroke: "#c99a62", stroke_width: 0.9, dash: [0.9, 0.7]}
          - image: {repeat: 3, icon: tent, at: [4, 11], size: 17, step: [18.5, 0]}
          - text: {value: "{{ say('labels.camp') | upper }}", style: capitals, at: [31, 39.25], size: [58, 6.5], font_size: 12, colour: "{{ strong }}"}
          - group: {id: tents, at: [1, 1.5], size: [60, 22], elements: []}
          - group: {id: legionaries, repeat: 4, at: [2, 24.5], size: 11, step: [15, 0], elements: []}
  roads:
    - line: {repeat: rules.camp_borders, style: "{{ look }}", points: [[119, 152], "{{ rules.provinces[item].at }}"]}
    - group:
        repeat: rules.provinces
        as: here
        elements:
          - line:
              repeat: rules.provinces[here].get('links', [])
              style: "{{ look }}"
              points: ["{{ rules.provinces[here].at }}", "{{ rules.provinces[item].at }}"]

  time-district:
    - ellipse: {at: [4, 4], size: 104, fill: "{{ strong }}"}
    - group:
        repeat: [4, 3, 2]
        as: players
        at: [56, 56]
        anchor: center
        size: "{{ 6 + 24 * players }}"
        elements:
          - ellipse: {fill: "{{ '#f3dfa4' if players % 2 else '#fbf3df' }}", stroke: "{{ strong }}", stroke_width: 0.7}
          - group: {elements: hours, with: {steps: "{{ rules.time[players | string] }}"}}
    - ellipse: {at: [56, 56], anchor: center, size: 30, fill: "{{ strong }}"}
    - image: {icon: sun, at: [56, 56], anchor: center, size: 26}
    - group: {id: demands, at: [108.7, 0], size: [57.3, 112], elements: []}
    - group: {id: quarter, at: [112, 20], size: 22, elements: space, with: {symbol: sun}}
    - text: {value: "{{ say('labels.quarter') }}", style: note, at: [123, 45], size: [26, 5]}
    - group:
        id: demand
        repeat: rules.rounds - 1
        at: [140, 20]
        size: 22
        step: [0, "{{ 26 if rules.rounds < 5 else 22.6 }}"]
        elements:
          - group: {elements: space, with: {symbol: ""}}
          - text: {value: "{{ say('labels.demand') }}", style: note, at: [11, 11], size: 20, colour: "#7f8aa0"}
    - text: {value: "{{ say('labels.unmet') }}", style: note, at: [123, 59.5], size: [24, 9]}
    - group:
        repeat: rules.unmet
        at: [112, 64]
        size: [22, 7]
        step: [0, 8.5]
        elements:
          - rect: {radius: 3.5, fill: "#fbf3df", stroke: "{{ strong }}"}
          - text: {value: "{{ index + 1 }}×", style: numeral, at: [5.5, 3.5], size: [9, 7], font_size: 11, colour: "{{ strong }}"}
          - text: {value: "–{{ item }}", style: numeral, at: [15, 3.5], size: [12, 7], font_size: 13, colour: "#9e2b25"}
  # One ring of the dial. Each step is drawn at the top and turned to its place, and what stands on it is turned back.
  hours:
    - group:
        repeat: steps
        rotate: "{{ 360 * (index + 0.5) / steps }}"
        elements:
          - line: {at: [50%, 0], points: [[0, 0], [0, 12]], stroke: "{{ strong }}", stroke_width: 0.35}
    - group:
        repeat: steps
        rotate: "{{ 360 * index / steps }}"
        elements:
          - group:
              id: hour-{{ players }}
              at: [50%, 6]
              anchor: center
              size: 11
              rotate: "{{ -360 * index / steps }}"
              elements:
                - text: {if: index, value: "{{ index }}", style: numeral, at: [5.5, 5.5], size: 11, font_size: 10, colour: "#7f8aa0"}
                - group:
                    if: not index
                    elements:
                      - ellipse: {at: [0.6, 0.6], size: 9.8, fill: "#9e2b25", low_ink: keep}
                      - text: {value: "{{ players }}", style: numeral, at: [3.4, 5.5], size: [4, 9.8], font_size: 12, colour: "#fbf3df"}
                      - image: {icon: follower, at: [5, 2.9], size: 4.6}

  arch-district:
    - group:
        id: stack
        repeat: rules.rewards
        at: ["{{ 10 + index % 2 * 32 }}", "{{ 18 + index // 2 * 31 }}"]
        size: 22
        elements:
          - group: {elements: space, with: {symbol: arch}}
          - text: {value: "{{ say('kinds.' ~ item) }}", style: note, at: [11, 26], size: [24, 6], font_size: 12}

  senate-district:
    - image: {file: art/skyline.svg, at: [3, 17.5], size: [92, 18.4], colour: "#c3aed2"}
    - rect: {at: [0, 36], size: [244, 2], fill: "#c3aed2"}
    - text: {value: "{{ say('labels.offered') }}", style: note, at: [142, 18.5], size: [60, 11]}
    - group: {id: offered, repeat: 2, at: [175, 3.5], size: 30, step: [34, 0], elements: space, with: {symbol: gold}}
    - group:
        id: seat
        repeat: "[0] + rules.senate"
        at: ["{{ 3 + 238 * (index + 0.5) / (rules.senate | length + 1) }}", 53]
        anchor: center
        size: [16.4, 22.4]
        elements:
          - rect: {radius: 1.5, fill: "{{ '#fbf3df' if index else strong }}", stroke: "{{ strong }}", stroke_width: 0.4}
          - image: {if: not index, icon: vote, at: [2, 5], size: 12.4}
          - group: {if: index, at: [0.5, 3.5], size: 15.4, scale: 1.54, elements: wreath, with: {points: "{{ item }}"}}

  harbour-district:
    - rect: {id: piles, at: [0, 68], size: [154, 78], radius: 3, fill: "#e4d5b0"}
    - rect: {at: [0, 66.5], size: [154, 3.5], fill: "#b39b6e"}
    - ellipse: {repeat: 9, at: [7.5, 66.8], size: 3, step: [17, 0], fill: "#6b4a36"}
    - path: {repeat: [[66, 8], [88, 12], [108, 7]], at: "{{ item }}", d: M0 0q2.5 -2.5 5 0q2.5 -2.5 5 0q2.5 -2.5 5 0, stroke: "#6fa6b4"}
    - image: {icon: lighthouse, at: [133, 1.5], size: 18}
    - group: {id: ships, size: [154, 69.5], elements: []}
    - group: {id: berth, repeat: 3, at: [3, 20], size: [48, 44], step: [50, 0], elements: space, with: {symbol: harbour}}
    - group:
        id: "{{ 'deck' if item == 'deck' else 'pile' }}"
        repeat: [left, deck, right]
        at: [5, 73]
        size: [44, 68]
        step: [50, 0]
        elements:
          - group: {elements: space, with: {symbol: card}}
          - text: {value: "{{ say('labels.' ~ item) }}", style: note, at: [22, 58], size: [40, 12], font_size: 12}

  forum-district:
    - image: {file: art/skyline.svg, at: [5, 166], size: [76, 15.2], colour: "#ddb968"}
    - group: {id: stalls, size: [86, 70], elements: []}
    # A stall that two players do not use says from how many it is filled.
    - group:
        id: stall
        repeat: rules.forum_tiles['4']
        at: ["{{ 5 + index % 3 * 27 }}", "{{ 19 + index // 3 * 26 }}"]
        size: 22
        with: {fewest: "{{ '' if index < rules.forum_tiles['2'] else '3+' if index < rules.forum_tiles['3'] else '4' }}"}
        elements:
          - group: {elements: space, with: {symbol: "{{ '' if fewest else 'forum' }}"}}
          - text: {if: fewest, value: "{{ fewest }}", style: numeral, at: [7, 11], size: 10, font_size: 15, colour: "#c39a4e"}
          - image: {if: fewest, icon: follower, at: [11.5, 6.5], size: 8, opacity: 0.45}
    - group:
        id: extra-stall
        repeat: "[rules.forum_extras, 1] | max"
        at: ["{{ 5 + index % 3 * 27 }}", "{{ 128 + index // 3 * 27 }}"]
        size: 22
        elements: space
        with: {symbol: again, strong: "#27688c"}

  build-district:
    - image: {file: art/skyline.svg, at: [7, 29], size: [76, 15.2], colour: "#c9a782"}
    - group:
        at: [165, 4]
        anchor: top
        size: ["{{ [27 * rules.site_columns, 150] | min }}", 100]
        elements: site
    - group:
        at: [5, 50]
        size: [80, 49]
        elements:
          - rect: {radius: 3, fill: "#fbf3df", stroke: "{{ strong }}", stroke_width: 0.7}
          - image: {icon: worker, at: [3, 4], size: 15}
          - text: {value: "{{ say('labels.works') | upper }}", style: capitals, at: [41, 11.5], size: [42, 19], font_size: 12, align: left, colour: "{{ strong }}"}
          - group: {id: workers, repeat: 4, at: [8, 32], size: 11, step: [17, 0], elements: []}
  site:
    - grid:
        size: [100%, "{{ 25 * rules.site_rows }}"]
        at: [0, -1.5]
        columns: "{{ rules.site_columns }}"
        rows: "{{ rules.site_rows }}"
        stroke: none
        elements:
          # Paths lead to the neighbours.
          - rect: {if: space.x > 1, at: [0, 10.5], size: [50%, 4], fill: "#c9a782"}
          - rect: {if: space.x < rules.site_columns, at: [50%, 10.5], size: [50%, 4], fill: "#c9a782"}
          - rect: {if: space.y > 1, at: [50%, 0], anchor: top, size: [4, 50%], fill: "#c9a782"}
          - rect: {if: space.y < rules.site_rows, at: [50%, 50%], anchor: top, size: [4, 50%], fill: "#c9a782"}
          - rect: {id: plot, at: [50%, 50%], anchor: center, size: 22, radius: 1.5, fill: "#f6ede2", stroke: "{{ strong }}", stroke_width: 0.35}
          - text: {value: "{{ space.name }}", style: numeral, at: [50%, 50%], size: 20, font_size: 13, colour: "#c9a782"}

styles:
  note: {extends: centred, font_size: 11, shrink_to: 5, colour: "{{ strong }}"}
  road: {stroke: "#6b4a36", stroke_width: 3.4, cap: round}
  paving: {stroke: "#fbf3df", stroke_width: 2.2, dash: [2.6, 0.7]}
