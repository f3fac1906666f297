players: 2
zones:
  deck: {holds: cards, face: down}
  hand: {each: player, seen_by: owner}
  town: {each: player}
counters:
  coins: {each: player, start: 3}
setup: [deal: 3]
turn:
  - choose:
      build:
        pick: {card: hand}
        do: [pay: {coins: card.cost}, score: card.points, move: {piece: card, to: town}]
      work: [gain: {coins: 1}]
end: {when: round == 2, after: round}
