# yaml-language-server: $schema=game.schema.json
players: 2..4
picture: {board: Valley}

zones:
  stations: {places: stations, at: [0, 0], cell: 24}
  ropeways: {links_of: stations, places: ropeways, limit: 2}
  deck: {holds: crews, face: down, reshuffle: discard}
  camp: {limit: rules.camp}
  discard: {show: pile}
  office: {holds: tickets, face: down}
  hand: {each: player, seen_by: owner}
  shed: {each: player, holds: cabins, show: pile}

counters:
  rope: {each: player, start: rules.rope}

define:
  network: those(ropeways, me in it.pieces.owner)
  longest_line: longest(network)
  is_served(ticket): connected(network, ticket.start, ticket.goal)
  price(ropeway): ropeway.length if ropeway.is_empty else rules.sharing

setup:
  - refill: camp
  - deal: {count: 2, from: office}

turn:
  - choose:
      hire:
        pick: {crew: camp}
        do:
          - gain: {rope: crew.rope}
          - discard: crew
          - may:
              build:
                pick: {ropeway: ropeways}
                only_if: [ropeway.terrain in crew.terrain, ropeway not in network]
                because: [This crew does not work on that terrain., You have a cabin there already.]
                do:
                  - pay: {rope: price(ropeway)}
                  - lay: {from: shed, on: ropeway}
                  - if: ropeway.count == 1
                    score: {ropeways: ropeway.length}
          - refill: camp
        says: Take a crew from the camp and gain its rope. You may then build one ropeway on its terrain.
      advertise:
        only_if: office.count >= 2
        because: The office has too few tickets left.
        do:
          - draw: {count: 2, from: office}
          - trash: 1
        says: Draw 2 tickets. Then put any one of your tickets, old or new, back in the box.

scoring:
  - for: {ticket: hand}
    score: {tickets: ticket.points if is_served(ticket) else -rules.penalty}
    says: Score each ticket whose two stations your cabins connect, and lose {{ rules.penalty }} points for each of the others.
  - if: me in most(players, it.longest_line)
    score: {longest_line: rules.longest}
    says: Whoever has the longest line scores {{ rules.longest }} points. In a tie, each of them does.

end:
  when: any(players, it.shed.is_empty)
  after: round
  most: [score, rope]
  because: a company has hung its last cabin

# The bot does not plan, so it is told to value rope, and to reach the stations on its tickets.
standing: >-
  score + rope / 2 + sum(hand, it.points + rules.penalty if is_served(it) else 0)
  + 2 * count(ticket in hand, any(network, ticket.start in it.ends.name))
  + 2 * count(ticket in hand, any(network, ticket.goal in it.ends.name))
