# Spells go on a stack. The rivals answer in turn until one declines, and the last spell then happens first.
players: 2
zones:
  deck: {each: player, holds: cards, face: down}
  hand: {each: player, seen_by: owner}
  stack: {}
  field: {each: player, active: effect}
  discard: {each: player, show: pile}
counters:
  life: {each: player, start: 12}
  mana: {each: player}
define:
  armour: 0
  hit(n): [lose: {me.left.life: "max(0, n - me.left.armour)"}]
  cancel: [{if: stack, move: {piece: stack.top, to: stack.top.owner.discard}}]
setup:
  - deal: 4
turn:
  - set: {mana: "min(round + 1, 6)"}
  - draw: 1
  - repeat: any
    may:
      cast:
        pick: {card: hand}
        do:
          - pay: {mana: card.cost}
          - move: {piece: card, to: stack}
          - until: not reply
            do:
              - let: {reply: nobody}
              - as: stack.top.owner.left
                may:
                  answer: {pick: {reply: hand}, only_if: reply.fast, do: [pay: {mana: reply.cost}, move: {piece: reply, to: stack}]}
          - while: stack
            do:
              - let: {spell: stack.top}
              - as: spell.owner
                do: [move: {piece: spell, to: field if spell.stays else discard}, resolve: spell.effect]
end:
  - {when: me.left.life == 0, winner: me, because: a duellist falls}
  - {when: life == 0, loser: me, because: a duellist falls}
  - {when: deck.is_empty, most: life, because: a deck is empty}
