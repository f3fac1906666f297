# yaml-language-server: $schema=game.schema.json
players: 2..4

zones:
  land: {grid: square, edges: must match}
  stack: {holds: tiles, face: down}
  hand: {each: player, seen_by: owner}
  supply: {each: player, holds: wardens}

define:
  guarded: unique(me.pieces.region)
  animals(region): count(region.tiles, it.home == region.kind)

setup:
  - lay: {piece: Shore, on: land}
  - deal: {from: stack, count: rules.hand}

turn:
  - choose:
      lay:
        pick: {tile: hand, spot: land}
        do:
          - lay: {piece: tile, on: spot}
        says: Lay a tile from your hand, so that all its edges match.
  - if: not spot
    trash: {count: all}
    says: nothing
  - may:
      post:
        pick: {area: spot.areas}
        only_if: [area.kind != 'heath', not area.region.is_closed]
        because: [Nobody guards the heath., Nobody guards a finished region.]
        do:
          - move: {from: supply, to: area}
        says: post a warden on a wood or a lake of that tile
  - for: {region: "those(spot.regions, it.is_closed)"}
    do:
      - as: majority(region)
        score:
          finished_regions: rules.per_tile * region.tiles.count
          animals: rules.per_animal * animals(region)
      - return: region.pieces
    says: Score each wood and lake that you finished. Its wardens go home.
  - if: stack
    refill: {zone: hand, from: stack, to: rules.hand}
    says: Refill your hand to {{ rules.hand }} tiles, while the stack lasts.

scoring:
  - score:
      unfinished_regions: sum(region in guarded, region.tiles.count if me in majority(region) else 0)
    says: Score 1 point for each tile of each unfinished region in which you have the most wardens, or tie for most.

end:
  when: stack.is_empty and players.hand.is_empty
  most: [score, supply.count]
  because: all tiles are laid
