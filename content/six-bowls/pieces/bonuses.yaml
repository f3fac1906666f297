# Known, on the gold side: 9 for a games tile left over, 3 for each displayed card, 2 for each gold tile.
# The other tiles, the pairs of goods and all silver sides are invented.
- {id: spare-games, counts: leftover, of: [games], gold: 9, silver: 6}
- {id: spare-bread, counts: leftover, of: [bread], gold: 9, silver: 6}
- {id: spare-religion, counts: leftover, of: [religion], gold: 9, silver: 6}
- {id: wine-and-oil, counts: goods, of: [wine, oil], gold: 3, silver: 2}
- {id: grain-and-fish, counts: goods, of: [grain, fish], gold: 3, silver: 2}
- {id: salt-and-honey, counts: goods, of: [salt, honey], gold: 3, silver: 2}
- {id: marble-and-glass, counts: goods, of: [marble, glass], gold: 3, silver: 2}
- {id: cloth-and-pepper, counts: goods, of: [cloth, pepper], gold: 3, silver: 2}
- {id: consul, counts: gold, gold: 2, silver: 1}
- {id: conqueror, counts: legionaries, gold: 3, silver: 2}
- {id: foreman, counts: workers, gold: 2, silver: 1}
- {id: architect, counts: buildings, gold: 2, silver: 1}
- {id: benefactor, counts: kept, gold: 3, silver: 2}
