# `punchboard check` warns if seeded play needs more of a kind than are printed.
- {id: monster, count: 130}
- {id: gate, count: 6}
- {id: shut, count: 2}
- {id: wish, count: 3}

- {id: fire, count: 8, module: fire-and-water}
- {id: water, count: 6, module: fire-and-water}

- {id: raised, count: 1, module: heights-and-river}
- {id: sluice-shut, kind: shut, count: 1, module: heights-and-river}

- {id: basket, count: 6, module: quests}
- {id: message, count: 6, module: quests}
- {id: spell, count: 6, module: quests}
- {id: curse, count: 6, module: quests}

- {id: witch, count: 10, module: monster-kinds}
- {id: giant, count: 10, module: monster-kinds}
- {id: rubble, count: 18, module: monster-kinds}

- {id: soldier, count: 4, module: town-works}
- {id: tower-rubble, kind: rubble, count: 1, module: town-works}

- {id: round-marker, module: other-endings}
- {id: defeat-marker, module: other-endings}

# These modules add tiles, and a longer game brings more monsters.
- {id: fire-wolves, kind: monster, count: 24, module: fire-and-water}
- {id: river-wolves, kind: monster, count: 24, module: heights-and-river}
- {id: quest-wolves, kind: monster, count: 24, module: quests}
- {id: den-wolves, kind: monster, count: 24, module: monster-kinds}
- {id: town-wolves, kind: monster, count: 24, module: town-works}
