format: 1
title: {en: Old Quay, nl: Oude Kade}
language: en
include: layouts.yaml
icons: icons
modules: [harbour]
presets:
  short: {hand: 3, goods.Rope.count: 1}
print: {paper: both, backs: duplex, flip: long, margin: 5, offset: [0, 0]}
checks: {min_font_size: 5, min_dpi: 150}
pieces:
  goods:
    data: goods.csv
    delimiter: ";"
    where: cost < 9
    size: poker
    corner_radius: 3
    front: "{{ 'dear' if cost > 2 else 'plain' }}"
    back: [background: teal, text: {value: "{{ say('motto') }}", colour: white, align: center, valign: middle}]
    assert: {total: 5, unique: name, filled: cost, counts: {cost: {2: 3}}, each: cost > 0}
  docks: {module: harbour, shape: hex, size: 40, count: 2, front: [background: wheat, image: {icon: knot}]}
  coins: {shape: circle, size: 18, count: rules.coins, front: [background: gold]}
  sailor: {shape: standee, size: [20, 30], front: [polygon: {sides: 5, star: 0.5, fill: navy}]}
  map: {shape: board, size: [300, 200], front: [line: {points: [[0, 0], [100%, 100%]], dash: [4, 2]}]}
  box: {shape: tuck-box, holds: goods, card_thickness: 0.4, front: [background: teal], side: [background: navy]}
rulebook:
  size: a5
  colour: teal
  diagrams:
    sale:
      size: [110, 90]
      caption: {en: A sale., nl: Een verkoop.}
      elements: [piece: Rope, piece: {name: coins, at: [90, 36]}, arrow: {points: [[66, 45], [88, 45]], label: 1}]
