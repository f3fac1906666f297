# The points for 1, 2, 3… cards, or pairs. Known: 2 pairs 10; 3 alike 12, or 7 on the grey side; 4 alike 20.
# The rest is invented.
- {id: pairs, coloured: [4, 10, 17], grey: [2, 6, 11]}
- {id: different, coloured: [1, 3, 6, 10], grey: [0, 1, 3, 6]}
- {id: alike, coloured: [2, 6, 12, 20], grey: [1, 3, 7, 14]}
