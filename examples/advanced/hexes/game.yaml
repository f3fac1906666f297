# Huts stand on the corners of hexes, and paths lie along their sides. Goods are secret, and can be traded.
players: 3..4
zones:
  bag: {holds: fields, face: down, show: nothing}
  island: {grid: hex, size: 3}
  corners: {corners_of: island}
  sides: {sides_of: island}
  huts: {each: player, holds: huts}
  paths: {each: player, holds: paths}
counters:
  wood: &good {each: player, seen_by: owner}
  clay: *good
  wool: *good
  corn: *good
  ore: *good
dice:
  two: {faces: 6, count: 2}
define:
  has_room(corner): corner.is_empty and all(corner.neighbours, it.is_empty)
  reached(corner): me in corner.sides.owner
actions:
  settle:
    pick: {corner: corners}
    only_if: has_room(corner)
    because: A hut cannot stand beside another.
    do: [lay: {from: huts, on: corner}, score: 1]
setup:
  - refill: {zone: island, from: bag}
  - each_player: [choose: settle]
  - as: sort(players, -it.number)
    choose: settle
    says: Then each player places a second hut, from the last player back to the first.
turn:
  - roll: two
  - for: {field: "those(island, it.pips == sum(two))", hut: field.corners.pieces}
    as: hut.owner
    gain: {field.good: 1}
  - may:
      trade:
        says: Offer another player one of your goods for one of theirs. They may refuse.
        do:
          - pick: {rival: others, given: &goods [wood, clay, wool, corn, ore], wanted: *goods}
          - offer: {to: rival, give: {given: 1}, get: {wanted: 1}}
  - repeat: any
    may:
      path:
        pick: {side: sides}
        only_if: any(side.ends, it.owner == me or (it.is_empty and reached(it)))
        because: A path leads on from your own hut or path.
        do: [pay: {wood: 1, clay: 1}, lay: {from: paths, on: side}]
      hut:
        pick: {corner: corners}
        only_if: [has_room(corner), reached(corner)]
        because: [A hut cannot stand beside another., One of your paths must lead there.]
        do: [pay: {wood: 1, clay: 1, wool: 1, corn: 1}, lay: {from: huts, on: corner}, score: 1]
end: {when: score >= 4 or round == 60, because: four huts or sixty rounds}
