players: 2
zones:
  deck: {holds: prizes, face: down}
  prize: {}
  hand: {each: player, holds: bids}
  bid: {each: player}
  discard: {}
round:
  - draw: {to: prize}
  - together:
      bid:
        pick: {card: hand}
        do:
          - move: {piece: card, to: bid}
  - let: {highest: "most(players, it.bid.top.rank)"}
  - as: highest
    if: highest.count == 1
    score: {prizes: prize.top.rank}
  - discard: prize + players.bid.pieces
end: {when: deck.is_empty, after: round, because: all prizes are gone}
