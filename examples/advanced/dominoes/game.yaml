# Each domino has a terrain and crowns on both of its squares. A land is at most five squares each way.
players: 3..4
zones:
  deck: {holds: dominoes, face: down}
  offer: {}
  claimed: {each: player}
  keep: {each: player, holds: castles, show: nothing}
  land:
    each: player
    grid: square
    shapes: shape
    squares: [terrain, crowns]
    accepts: land.width <= 5 and land.height <= 5 and (piece.set == 'castles' or any(spot in piece.squares, joins(spot)))
    because: One half must lie beside its own terrain or your castle, and the land must fit in five by five.
define:
  joins(spot): any(spot.neighbours, it.top != spot.top and it.terrain in [spot.terrain, 'castle'])
  worth(kind): sum(region in groups(land, it.terrain == kind), region.count * sum(region.crowns))
actions:
  claim: {pick: {domino: offer}, do: [move: {piece: domino, to: claimed}]}
setup:
  - each_player: [lay: {from: keep, on: land}]
  - draw: {count: players.count, to: offer}
  - each_player: [choose: claim]
round:
  - if: deck
    draw: {count: players.count, to: offer}
  - for: {domino: "sort(players.claimed.pieces, it.order)"}
    as: domino.owner
    do:
      - choose:
          lay: {pick: {spot: land}, do: [lay: {piece: domino, on: spot}]}
      - if: domino in claimed
        trash: domino
      - choose: claim
scoring:
  - score: {regions: "sum(kind in unique(land.terrain), worth(kind))"}
end: {when: not players.claimed.pieces, after: round, because: all dominoes are laid}
