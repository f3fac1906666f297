# Patches cover several squares of a quilt, and may be turned and flipped.
players: 2
zones:
  bag: {holds: patches, face: down}
  row: {limit: 3}
  quilt: {each: player, grid: square, size: 9, shapes: shape, laid: turned or flipped}
counters:
  buttons: {each: player, start: 5}
  time: {each: player}
define:
  work(hours):
    - gain: {buttons: "((time + hours) // 6 - time // 6) * sum(quilt.pieces.income)"}
    - gain: {time: hours}
setup:
  - refill: {zone: row, from: bag}
turn:
  - choose:
      sew:
        pick: {patch: row, spot: quilt}
        do:
          - pay: {buttons: patch.cost}
          - lay: {piece: patch, on: spot}
          - refill: {zone: row, from: bag}
          - work(patch.hours)
      wait:
        - gain: {buttons: me.left.time - time + 1}
        - work(me.left.time - time + 1)
  - if: time <= me.left.time
    do: extra turn
scoring:
  - score: {buttons: buttons, holes: "-2 * count(quilt, it.is_empty)"}
end: {when: "all(players, it.time >= 53)", because: time is up}
