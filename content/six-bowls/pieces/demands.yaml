# The three needs are known. The counts are invented.
- {id: want-bread, need: bread, count: 5}
- {id: want-games, need: games, count: 5}
- {id: want-religion, need: religion, count: 5}
