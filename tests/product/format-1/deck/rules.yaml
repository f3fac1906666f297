hand: 5
coins: 4
