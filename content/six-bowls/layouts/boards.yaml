# The boards. A zone of game.yaml lies on the element whose id its "on" names, and a figure can show any part with an id.
pieces:
  board:
    title: {en: "main board, in four parts", nl: "speelbord, in vier delen"}
    virtual: {name: "{{ project_title }}"}
    shape: board
    size: [500, 380]
    stock: sticker paper
    safe: 2
    assert:
      that:
        The board has room for 6 kinds of arch tile: rules.rewards | length <= 6
        The forum has room for 12 forum tiles: rules.forum_tiles.values() | max <= 12
        The forum has room for 6 extra-action tiles: rules.forum_extras <= 6
        The senate has room for 10 spaces: rules.senate | length <= 10
        The building site has room for 6 by 4 tiles: rules.site_columns <= 6 and rules.site_rows <= 4
        Each province lies on the map: >-
          rules.provinces.values() | map(attribute='at.0') | max <= 224 and rules.provinces.values() | map(attribute='at.1') | max <= 170
        Time and the forum have a number for 2, 3 and 4 players: rules.time | sort == rules.forum_tiles | sort == ['2', '3', '4']
        A game has a quarter, a quarter has 2 rounds, and a round has a step, at least: >-
          rules.quarters >= 1 and rules.rounds >= 2 and rules.time.values() | min >= 1
        An action draws, displays and repeats at least once: "[rules.cards_drawn, rules.cards_displayed, rules.marker_repeats] | min >= 1"
        Points and penalties are written without a minus: >-
          ([rules.rival_penalty, rules.head_start] + rules.unmet | list + rules.senate | list) | min >= 0
    # Each district lies within one quarter of the board, so the seams of its four sheets cross nothing.
    front:
      - background: "#f0e3c2"
      - group: {id: army, at: [3, 3], size: [244, 184], elements: district, with: {name: army}}
      - group: {id: time, at: [253, 3], size: [166, 112], elements: district, with: {name: time}}
      - group: {id: arch, at: [423, 3], size: [74, 112], elements: district, with: {name: arch}}
      - group: {id: senate, at: [253, 119], size: [244, 68], elements: district, with: {name: senate}}
      - group: {id: harbour, at: [3, 193], size: [154, 146], elements: district, with: {name: harbour}}
      - group: {id: forum, at: [161, 193], size: [86, 184], elements: district, with: {name: forum}}
      - group: {id: build, at: [253, 193], size: [244, 105], elements: district, with: {name: build}}
      - group: {id: scores, at: [253, 302], size: [244, 75], elements: score-track}
      - rect: {at: [3, 343], size: [154, 34], radius: 3, fill: "#9e2b25", stroke: "#e3b23c", stroke_width: 0.8}
      - image: {repeat: 2, file: art/wreath.svg, at: [7, 347], size: 26, step: [120, 0]}
      - image: {repeat: 2, icon: sun, at: [14, 354], size: 12, step: [120, 0]}
      - text: {value: "{{ project_title | upper }}", style: capitals, at: [80, 360.5], size: [88, 20], font_size: 40, colour: "#fbf3df"}

  wheels:
    title: {en: player boards, nl: spelersborden}
    virtual: {name: "{{ say('seats.' ~ (number - 1)) }}"}
    data: pieces/seats.yaml
    size: [196, 192]
    stock: sticker paper
    front:
      - background: "{{ paint }}"
      - group: {id: wheel, size: [196, 128], elements: wheel}
      - group: {id: stores, at: [0, 128], size: [196, 64], elements: stores}

  aids:
    title: {en: player aids, nl: overzichtskaarten}
    count: 4
    size: [98, 128]
    stock: paper
    front:
      - background: "#9e2b25"
      - rect: {at: [2, 2], size: [94, 124], radius: 3, fill: "#fbf3df"}
      - text: {value: "{{ say('aid.actions') | upper }}", style: capitals, at: [49, 8], size: [84, 7], font_size: 13, colour: "#9e2b25"}
      - group:
          repeat: [harbour, forum, army, arch, senate, build]
          at: [5, 12.5]
          size: [88, 13]
          step: [0, 13]
          elements:
            - line: {points: [[0, 0], [88, 0]], stroke: "#d9c79c", stroke_width: 0.2}
            - image: {icon: "{{ item }}", at: [0, 1.5], size: 10}
            - text: {value: "{{ say('aid.' ~ item) }}", style: aid, at: [12, 0.4], size: [76, 12.2]}
      - rect: {at: [4, 91], size: [90, 33], radius: 2, fill: "#f0e3c2"}
      - text: {value: "{{ say('aid.quarter') }}", style: aid, at: [6, 92], size: [86, 15.5]}
      - text: {value: "{{ say('aid.end') }}", style: aid, at: [6, 107.5], size: [86, 15.5]}

styles:
  aid: {font_size: 10, shrink_to: 8, line_height: 1.02, valign: middle, markup: true, colour: "#33241c"}
