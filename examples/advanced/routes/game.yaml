# Routes are links between towns. Tickets ask for a connection, and the longest line earns a bonus.
players: 2..3
zones:
  deck: {holds: cards, face: down, reshuffle: discard}
  discard: {show: pile}
  hand: {each: player, seen_by: owner}
  office: {holds: tickets, face: down}
  plans: {each: player, seen_by: owner}
  flags: {each: player, holds: flags, show: pile}
  towns: {places: towns}
  routes: {links_of: towns, places: routes}
counters:
  trains: {each: player, start: 45}
define:
  mine: those(routes, it.owner == me)
  line: longest(mine, it.cars)
setup:
  - deal: 4
  - deal: {count: 2, from: office, to: plans}
turn:
  - choose:
      claim:
        pick: {route: routes}
        only_if: count(hand, it.name == route.colour) >= route.cars
        because: You need a card of its colour for each of its cars.
        do:
          - pay: {trains: route.cars}
          - lay: {from: flags, on: route}
          - discard: {piece: "those(hand, it.name == route.colour)", count: route.cars}
          - score: {routes: "[0, 1, 2, 4, 7][route.cars]"}
      take: [draw: 2]
scoring:
  - for: {ticket: plans}
    score: {tickets: "ticket.worth if connected(mine, ticket.start, ticket.goal) else -ticket.worth"}
  - if: me in most(players, it.line)
    score: {longest_line: 10}
end: {when: "any(players, it.trains <= 2) or routes.is_full or round == 80", after: round, because: trains run low}
