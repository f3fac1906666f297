# The deck. Edges are N, E, S and W as printed; docs/last-fairy-tale.md lists the fields.
- {id: oak, roads: NESW, special: oak}
- {id: diamond, count: 3, roads: NS, special: diamond}

# Roads
- {id: straight, count: 2, roads: NS, symbols: [wood]}
- {id: bend, count: 3, roads: NE, symbols: [wood]}
- {id: fork, count: 3, roads: NES, symbols: [wood]}
- {id: crossing, roads: NESW}
- {id: dead-end, roads: N, symbols: [gold]}
- {id: gold-bend, count: 2, roads: NE, symbols: [gold]}
- {id: magic-fork, count: 2, roads: NES, symbols: [magic]}

# Symbols
- {id: lair, count: 2, roads: NE, symbols: [lair]}
- {id: haste, count: 2, roads: NES, symbols: [haste, gold]}
- {id: distraction, roads: NE, symbols: [distraction]}
- {id: fixed-order, roads: NES, order: SEN}
- {id: capacity, roads: NES, capacity: 5}
- {id: gate, roads: NS, gate: S}
- {id: wall, count: 3, roads: NES, wall: E}
- {id: bomb, roads: NE, symbols: [bomb], cost: {wood: 2}}
- {id: switch, roads: NES, symbols: [switch]}

# Special tiles
- {id: quagmire, roads: NS, special: quagmire, cost: {wood: 2}}
- {id: candy-house, roads: NE, special: candy-house, cost: {wood: 3, gold: 1}}
- {id: trapdoor, roads: NES, special: trapdoor, cost: {wood: 3}}
- {id: catapult, roads: NES, special: catapult, cost: {wood: 4}}
- {id: chest, roads: NE, special: chest, cost: {gold: 2}}
- {id: palace, roads: NS, special: palace, cost: {gold: 2, magic: 2}}

- {id: well, count: 2, roads: NES, special: well, module: fire-and-water}
- {id: stone, roads: NE, symbols: [stone, gold], module: fire-and-water}
- {id: powder-keg, count: 2, roads: NS, symbols: [bomb], module: fire-and-water}

- {id: river, count: 2, roads: NS, symbols: [river], module: heights-and-river}
- {id: boulder, roads: NESW, symbols: [boulder], module: heights-and-river}
- {id: hatch, roads: NES, special: hatch, module: heights-and-river}
- {id: sluice, roads: NE, special: sluice, cost: {wood: 2}, module: heights-and-river}
- {id: bridge, roads: NS, special: bridge, module: heights-and-river}

- {id: mill, roads: NE, special: mill, module: quests}
- {id: cottage, roads: NES, special: cottage, module: quests}
- {id: inn, roads: NES, special: inn, module: quests}
- {id: castle, roads: NE, special: castle, cost: {gold: 1}, module: quests}
- {id: owl, roads: NS, special: owl, module: quests}
- {id: curse, roads: NES, symbols: [curse, magic], module: quests}

- {id: ice, count: 2, roads: NE, symbols: [ice], module: monster-kinds}
- {id: den, roads: NS, special: den, symbols: [magic], module: monster-kinds}
- {id: village, roads: NES, special: village, symbols: [wood, gold], module: monster-kinds}

- {id: arrow, count: 2, roads: NES, arrow: E, module: town-works}
- {id: secret-door, count: 2, roads: NE, special: secret-door, module: town-works}
- {id: twin, count: 2, roads: NS, special: twin, module: town-works}
- {id: watchtower, roads: NES, special: watchtower, cost: {wood: 2}, module: town-works}
- {id: barracks, roads: NE, special: barracks, cost: {gold: 1}, module: town-works}
