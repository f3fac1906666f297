players: 2..3
zones:
  deck: {holds: cards, face: down, reshuffle: discard}
  hand: {each: player, seen_by: owner}
  town: {each: player}
  army: {each: player}
  market: {holds: cubes}
  discard: {}
counters:
  coins: {each: player, start: 2}
  discount: {each: player}
setup: [deal: 4]
turn:
  - choose:
      build:
        pick: {card: hand}
        do: [pay: {coins: card.cost}, score: card.points, move: {piece: card, to: town}]
      work: [gain: {coins: 1}, {if: market, move: {from: market, to: box}}]
      sell:
        pick: {card: hand}
        do: [discard: card, gain: {coins: 2}]
end: {when: round >= 2, after: round}
