- name: building
  players: 3
  position:
    island:
      {c1: Wood 6, d1: Clay 5, e1: Wool 10, b2: Corn 6, c2: Ore 7, d2: Wood 5, e2: Clay 8, a3: Wool 2, b3: Corn 4, c3: Ore 9,
       d3: Wood 4, e3: Wool 11, a4: Corn 11, b4: Ore 10, c4: Wood 9, d4: Clay 12, a5: Wool 3, b5: Corn 3, c5: Clay 8}
    corners: {c2-se: Blue hut, c1-nw: Orange hut, c4-se: Green hut}
    sides: {c2-s: Blue path, c1-nw: Orange path}
    wood: [2, 1, 0]
    clay: [1, 0, 3]
  before: [roll 1, roll 1, done]
  moves: ["path c2-sw"]
