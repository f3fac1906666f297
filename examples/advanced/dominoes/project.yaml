format: 2
title: Little Realms
game: game.yaml
tables:
  lands:
    data:
      - {name: wheat, colour: khaki}
      - {name: wood, colour: seagreen}
      - {name: lake, colour: skyblue}
      - {name: grass, colour: yellowgreen}
      - {name: bog, colour: tan}
      - {name: mine, colour: darkgrey}
pieces:
  dominoes:
    data: dominoes.csv
    squares: shape
    size: 30
    front:
      - group:
          repeat: squares
          as: square
          at: "{{ square.at }}"
          size: 30
          elements:
            - background: "{{ lookup('lands', square.terrain).colour }}"
            - text: {value: "{{ square.terrain }}", at: [2, 19], size: [26, 8], align: center, font_size: 13}
            - polygon: {repeat: square.crowns, at: [3, 3], step: [10, 0], size: 10, sides: 5, star: 0.5, fill: gold, stroke: black}
    back:
      - background: ivory
      - text: {value: "{{ order }}", at: [3, 3], size: [54, 24], align: center, valign: middle, font_size: 30}
  castles:
    data: [{name: Castle, terrain: castle, crowns: 0, count: 4}]
    size: 30
    front:
      - background: ivory
      - path: {d: M6 24V7H10V11H13V7H17V11H20V7H24V24H18V17H12V24Z, fill: dimgrey}
rulebook: {size: a5}
