# The rules of Six Bowls. Their numbers are in rules.yaml, and the sentence for each "tell" is under "events" in words/.
# "on" names the element of a board, in layouts/, on which a zone lies.
players: 2..4
log: own
picture: {board: board, mat: wheels, font: Chela One, colours: ["#b5352c", "#1f7a80", "#d98a1c", "#3b3440"]}

zones:
  # A player's board. Each bowl offers the actions of its name, and has a slot for an arch tile and a place for a marker.
  wheel:
    each: player
    on: bowl
    ring: 6
    places:
      harbour: {offers: [draw, pick, display, ship, ship_pairs]}
      forum: {offers: [take]}
      army: {offers: [enlist, march, station]}
      arch: {offers: [carve]}
      senate: {offers: [advance]}
      build: {offers: [hire, build]}
  slots: {each: player, on: slot, ring: 6, places: [harbour, forum, army, arch, senate, build]}
  marks: {each: player, on: mark, limit: 1, places: [harbour, forum, army, arch, senate, build]}
  middle: {each: player, on: hub}                    # The arch marker waits here while no slot is free.
  held: {each: player, on: hub, show: row}           # The stones that are being sown.
  hand: {each: player, seen_by: owner}
  display: {each: player}
  supply: {each: player, on: supply, holds: followers}
  tiles: {each: player, on: tiles}                   # Forum tiles and extra-action tiles.
  kept: {each: player, on: kept}
  buildings: {each: player, on: buildings}
  gold: {each: player, on: bonuses}
  silver: {each: player, on: bonuses, side: back}

  # The main board.
  deck: {on: deck, holds: goods, face: down}
  piles: {on: pile, places: [left, right], show: pile}
  harbour: {on: berth, places: ships}
  grey_ships: {on: berth, places: ships, side: back}
  forum: {on: stall, track: "max(rules.forum_tiles[4], 1)", limit: 1}
  extras: {on: extra-stall, track: "max(rules.forum_extras, 1)", limit: 1}
  camp: {on: tents}                                  # The generals, until they march.
  legionaries: {each: player, on: legionaries}
  map: {on: province, places: rules.provinces, reached_from: rules.camp_borders}   # The generals, afterwards.
  spoils: {on: spoils, places: rules.provinces, limit: 1}
  garrisons: {on: garrison, places: rules.provinces}
  stacks: {on: stack, places: rules.rewards, limit: 1}   # The top tile of each stack of arch tiles.
  senate: {on: seat, track: count(rules.senate) + 1, show: pile}
  offered: {on: offered}
  workers: {each: player, on: workers}
  site: {on: plot, grid: square, size: [rules.site_columns, rules.site_rows], limit: none}
  demands: {on: demand}

  # What lies beside the boards, or face down.
  pouch: {each: player, holds: stones, face: down, show: nothing}
  tokens: {each: player, holds: [generals, discs, arch-markers], show: nothing}
  spare: {holds: [ships, markers], show: nothing}
  forum_pile: {holds: forum, face: down, show: nothing}
  extra_pile: {holds: extras, face: down, show: nothing}
  demand_pile: {holds: demands, face: down, show: nothing}
  building_pile: {holds: buildings, face: down, show: nothing}
  bonus_cup: {holds: bonuses, face: down, show: nothing}
  legion_stack: {holds: arches, where: kind == 'legion', face: down, show: nothing}
  guild_stack: {holds: arches, where: kind == 'guild', face: down, show: nothing}
  trade_stack: {holds: arches, where: kind == 'trade', face: down, show: nothing}
  favour_stack: {holds: arches, where: kind == 'favour', face: down, show: nothing}
  triumph_stack: {holds: arches, where: kind == 'triumph', face: down, show: nothing}
  gift_stack: {holds: arches, where: kind == 'gift', face: down, show: nothing}

counters:
  score: {each: player, on: score, marker: discs}
  time: {on: {2: hour-2, 3: hour-3, 4: hour-4}, marker: time-marker}
  quarter: {start: 1, on: quarter, marker: quarters}

setup:
  - as: players
    do:
      - repeat: rules.stones_per_bowl
        do: {for: {bowl: wheel}, if: pouch, draw: {from: pouch, to: bowl}}
      - refill: {zone: legionaries, from: supply, to: rules.start.legionaries}
      - refill: {zone: workers, from: supply, to: rules.start.workers}
      - if: general in tokens
        do:
          - move: {piece: general, to: camp}
          - score: {head start: rules.head_start * (me.number - 1)}
          - move: {piece: "own('discs').first", to: "senate[1]"}
          - place_the_arch_marker: those(slots, it.number not in rules.start.slots).first
    says: >-
      Each player deals their stones blindly, {{ rules.stones_per_bowl }} to a bowl, puts their general and first followers in
      the camps and a disc on the start of the senate, scores their head start, and stands their arch marker on the first slot that will stay free
  - for: {boat: "those(spare, it.set == 'ships')"}
    move: {piece: boat, to: "harbour[boat.name]"}
    says: Lay the ships in the harbour, coloured side up
  - for: {pile: piles}
    if: pile.is_empty
    turn_up: pile
    says: Turn up a goods card on each discard pile
  - for: {plot: site}
    if: plot.is_empty
    draw: {from: building_pile, to: plot}
    says: Spread the building tiles at random over the site
  - for: {stack: stacks}
    if: stack.is_empty
    draw: {from: below(stack), to: stack}
    says: Lay each stack of arch tiles face up
  - as: players
    if: not gold
    do:
      - draw: {from: bonus_cup, to: gold}
      - tell: {event: bonus-dealt, piece: drawn}
    says: Each player draws a bonus tile, and lays it gold side up
  - do: stock_the_board
    says: Lay two bonus tiles by the senate, fill the forum, and lay a forum tile in each province
  - as: players
    repeat: rules.start.cards - hand.count
    choose:
      draw: take_a_card
      pick: {pick: {pile: piles}, only_if: not pile.is_empty, do: {take_a_discard: pile}}
    says: In turn order, take {{ rules.start.cards }} cards each, one by one, from the deck or a discard pile
  - as: players
    do:
      - for: {number: rules.start.slots}
        if: slots[number].is_empty
        choose:
          carve:
            pick: {stack: stacks}
            only_if: [not stack.is_empty, stack.name not in arch_tiles.kind]
            because: [An arch tile comes from the top of a stack that has one., The first arch tiles are of different kinds.]
            do: {take_an_arch_tile: [stack, "slots[number]"]}
    says: In turn order, take {{ rules.start.slots | length }} arch tiles of different kinds for your first slots

round:
  - turns: {until: time >= rules.time}
    says: Take turns until the time marker reaches or passes its start
  - set: {time: time % rules.time, first_player: active.left}
    says: The time marker stays where it is, and the next player goes on
  - if: demands.count < rules.rounds - 1
    do:
      - draw: {from: demand_pile, to: demands}
      - tell: {event: demanded, tile: drawn, at: drawn}
    else:
      - tell: {event: quarter-ended, quarter: quarter}
      - as: players
        do: face_the_demands
      - vote
      - if: quarter == rules.quarters
        end_game: {most: score}
      - start_a_quarter
    says: >-
      Turn up a demand. If {{ rules.rounds - 1 }} lie there already, the quarter ends instead: meet the demands, vote, and refill
      the board. After {{ rules.quarters }} quarters, whoever has most points wins

turn:
  - choose:
      sow:
        pick: {bowl: wheel}
        only_if: not bowl.is_empty
        because: Only a bowl that has stones can be sown.
        do:
          - move: {piece: bowl.pieces, to: held}
          - tell: {event: sowed, bowl: bowl, stones: held.count, at: bowl}
    says: Take all the stones from one of your bowls
  - let: {target: bowl, steps: held.count}
  - while: held
    do:
      - let: {target: target.next}
      - if: different(held, it.name) > 1
        choose:
          drop: {pick: {stone: held}, do: {drop_a_stone: [stone, target]}}
        else: {drop_a_stone: [held.top, target]}
    says: Drop them one by one in the next bowls, clockwise. The bowl that gets the last stone is the target
  - do:
      - gain: {time: steps}
      - tell: {event: time, steps: steps, round_ends: time >= rules.time}
    says: Move the time marker one step for each stone
  - let: {arch: "slots[target.name].top"}
  - if: arch.set == 'arches' and has_the_colours(target, arch)
    choose:
      complete:
        says: Score the arch tile beside the target, and take its reward
        do:
          - complete_a_tile: arch
          - reward: stacks[arch.kind]
      complete_without_reward:
        only_if: rules.optional_rewards and gives_more(stacks[arch.kind])
        because: Not every tile has a reward that may be declined.
        says: Score the arch tile as if you completed it, and decline its reward
        do: {complete_a_tile: arch}
      leave:
    says: If the target holds the colours on the arch tile beside it, you may complete that tile
  - act: [target, yes]
    says: You may take the action of the target, and then spend a tile to take it again

actions:
  draw:
    only_if: deck or buried_cards
    because: Drawing needs a card in the deck, or under the top of a pile.
    says: Draw {{ rules.cards_drawn }} cards, and discard one card to either pile
    do:
      - repeat: rules.cards_drawn
        do: take_a_card
      - choose:
          discard:
            pick: {card: hand, pile: piles}
            do:
              - move: {piece: card, to: pile}
              - tell: {event: discarded, card: card, pile: pile}
  pick:
    pick: {pile: piles}
    only_if: not pile.is_empty
    because: A card is picked from a pile that has one.
    says: Take the top card of a discard pile
    do: {take_a_discard: pile}
  display:
    pick: {card: hand}
    says: Lay up to {{ rules.cards_displayed }} cards in your display, and draw as many
    do:
      - display_a_card: card
      - let: {laid: 1}
      - while: laid < rules.cards_displayed
        may:
          display: {pick: {card: hand}, do: [display_a_card: card, let: {laid: laid + 1}]}
      - repeat: laid
        do: take_a_card
  ship:
    pick: {berth: "those(harbour, it != 'pairs')", card: goods}
    says: Ship cards that are all different or all alike
    do: {load_a_ship: [berth, [card]]}
  ship_pairs:
    pick: {card: goods, other: twins(card)}
    says: Ship pairs of cards
    do: {load_a_ship: ["harbour['pairs']", [card, other]]}

  take:
    pick: {kind: "unique(on_sale, it.name)"}
    says: Take any tile from the forum
    do:
      - let: {tile: "those(on_sale, it.name == kind).first"}
      - move: {piece: tile, to: tiles}
      - tell: {event: took, piece: tile}

  enlist:
    only_if: supply
    because: Enlisting needs a follower in the supply.
    says: Move a follower from your supply to the army camp
    do: enlist_a_follower
  march:
    pick: {province: map}
    only_if: province in roads
    because: The general marches to a neighbouring province only.
    says: March your general to the next province, and take the tile there
    do:
      - move: {piece: general, to: province}
      - tell: {event: marched, province: province}
      - for: {tile: "spoils[province.name].pieces"}
        do:
          - move: {piece: tile, to: tiles}
          - tell: {event: seized, piece: tile, province: province}
  station:
    only_if: can_station
    because: A legionary goes from the army camp to the general's province, one a player at most.
    says: Station a legionary with your general, for the province's points less {{ rules.rival_penalty }} for each rival there
    do:
      - let: {rivals: garrison.count, worth: garrison.points}
      - let: {points: "max(worth - rules.rival_penalty * rivals, 0)"}
      - move: {from: legionaries, to: garrison}
      - score: {provinces: points}
      - tell: {event: stationed, province: garrison, points: points, worth: worth, rivals: rivals}

  carve:
    pick: {stack: stacks}
    only_if: [arch_marker in slots, not stack.is_empty]
    because: [The tile needs a free slot., An arch tile comes from the top of a stack that has one.]
    says: Lay the top tile of a stack at your arch marker, which moves on to the next free slot
    do:
      - let: {slot: arch_marker.place}
      - take_an_arch_tile: [stack, slot]

  advance:
    only_if: disc.next
    because: A disc on the last space goes no further.
    says: Move your disc one space on in the senate, and score that space
    do:
      - advance: {piece: disc}
      - score: {senate: track_votes}
      - tell: {event: advanced, points: track_votes}

  hire:
    only_if: supply
    because: Hiring needs a follower in the supply.
    says: Move a follower from your supply to the work camp
    do: hire_a_follower
  build:
    pick: {plot: site}
    only_if: [workers, is_in_reach(plot), has_room(plot)]
    because:
      - A worker comes from the work camp.
      - After the first, a worker goes beside one of your own.
      - A worker does not go onto one of your own.
    says: Place a worker on the site, and take and score the tile there. Your first of a kind gives its action
    do:
      - let: {tile: "those(plot.pieces, it.set == 'buildings').first"}
      - move: {from: workers, to: plot}
      - if: not tile
        tell: {event: worker-placed, space: plot}
        else:
          - move: {piece: tile, to: buildings}
          - let: {points: tile.points}
          - score: {buildings: points}
          - tell: {event: built, piece: tile, space: plot, points: points}
          - if: count(buildings, it.kind == tile.kind) == 1
            do:
              - tell: {event: first-of-kind, tile: tile, action: "wheel[tile.action]"}
              - act: ["wheel[tile.action]", rules.extra_after_any_action]

  pass:
    says: Leave the action
    do:
      - let: {has_acted: no}
      - tell: {event: passed, action: bowl}

scoring:
  - let:
      points: >-
        hand.count * rules.end.card + workers.count * rules.end.worker + legionaries.count * rules.end.legionary
        + arch_tiles.count * rules.end.arch
  - if: points
    do:
      - score: {leftovers: points}
      - tell:
          {event: leftovers, points: points, cards: hand.count, workers: workers.count, legionaries: legionaries.count,
           arches: arch_tiles.count}
    says: Score your cards in hand, your followers in the camps and your unfinished arch tiles
  - let: {points: building_sets}
  - if: points
    do:
      - score: {building sets: points}
      - tell: {event: sets, points: points, jokers: "count(jokers('building'))", at: "sets(buildings, it.kind).first.last"}
    says: Score your sets of like buildings
  - for: {tile: "sort(gold, it.name) + sort(silver, it.name)"}
    do:
      - let: {points: pays(tile) * times(tile)}
      - score: {bonus tiles: points}
      - tell: {event: bonus, tile: tile, side: tile.zone, count: times(tile), each: pays(tile), points: points, at: tile}
    says: Score your bonus tiles

# For the bots: the score if the game ended now, and a guess at what may still be put to use.
standing: >-
  score + building_sets + sum(gold + silver, pays(it) * times(it))
  + hand.count + arch_tiles.count + legionaries.count + workers.count
  + (hopes * min(rounds_left - 1, 2) / 2 + income * rounds_left - 8 * threat) / 10

define:
  # A player's things.
  own(kind): those(me.pieces, it.set == kind)
  general: those(camp + map.pieces + tokens, it.owner == me and it.set == 'generals').first
  disc: those(senate.pieces, it.owner == me).first
  arch_marker: those(slots.pieces + middle + tokens, it.set == 'arch-markers').first
  arch_tiles: those(slots.pieces, it.set == 'arches')
  jokers(kind): those(tiles, it.joker == kind)
  mine(things): count(things, it.owner == me)

  # Sowing, and the arch tiles.
  drop_a_stone(stone, bowl):
    - move: {piece: stone, to: bowl}
    - tell: {event: dropped, stone: stone, bowl: bowl, last: not held, from: bowl.previous, at: bowl}
  has_the_colours(bowl, tile): >-
    all(colour in tile.colours, count(bowl.pieces, it.name == colour) >= count(tile.colours, it == colour))
  gives_more(stack): stack.legionaries or stack.workers or stack.cards or stack.marker
  below(stack): "[legion_stack, guild_stack, trade_stack, favour_stack, triumph_stack, gift_stack][stack.number - 1]"
  take_an_arch_tile(stack, slot):
    - let: {tile: stack.top}
    - move: {piece: tile, to: slot}
    - tell: {event: carved, tile: tile, bowl: slot}
    - if: arch_marker.place == slot
      do:
        - let: {free: "those(each(1..5, ahead(slot, it)), it.is_empty).first"}
        - place_the_arch_marker: free
        - tell: {event: arch-marker, to: free.name}
    - if: below(stack)
      draw: {from: below(stack), to: stack}
  place_the_arch_marker(slot):
    - if: slot
      move: {piece: arch_marker, to: slot}
      else: {move: {piece: arch_marker, to: middle}}
  complete_a_tile(tile):
    - let: {slot: tile.place, points: "stacks[tile.kind].points"}
    - score: {arch tiles: points}
    - move: {piece: tile, to: kept if tile.meets else box}
    - tell: {event: completed, piece: tile, bowl: slot, points: points, at: slot}
    - if: tile.meets
      tell: {event: kept, tile: tile, need: tile.meets, at: tile}
    - if: middle
      do:
        - place_the_arch_marker: slot
        - tell: {event: arch-marker, to: slot.name}
  reward(stack):
    - repeat: min(stack.legionaries, supply.count)
      do: enlist_a_follower
    - repeat: min(stack.workers, supply.count)
      do: hire_a_follower
    - repeat: stack.cards
      do: take_a_card
    - if: stack.marker
      choose:
        mark:
          pick: {spot: marks}
          do:
            - move: {piece: markers, to: spot}
            - tell: {event: marked, action: spot}

  # An action, and the tiles that repeat it.
  act(bowl, may_repeat):
    - let: {has_acted: is_open(bowl)}
    - if: has_acted
      choose: bowl.offers + ['pass']
      else: {tell: {event: closed, action: bowl}}
    - if: has_acted and may_repeat and is_open(bowl)
      may:
        spend:
          pick: {tile: "those(tiles, it.action == bowl.name or it.joker == 'action')"}
          do:
            - let: {repeats: "1 if marks[bowl.name].is_empty else rules.marker_repeats"}
            - tell: {event: repeated, tile: tile, action: bowl, times: repeats, at: tile}
            - trash: tile
            - repeat: repeats - 1
              act: [bowl, no]
            - act: [bowl, rules.extra_after_any_action]
  is_open(bowl): >-
    (bowl == 'harbour' and (deck or piles.pieces or goods))
    or (bowl == 'forum' and on_sale)
    or (bowl == 'army' and (supply or roads or can_station))
    or (bowl == 'arch' and arch_marker in slots and stacks.pieces)
    or (bowl == 'senate' and disc.next)
    or (bowl == 'build' and (supply or (workers and any(site, is_in_reach(it) and has_room(it)))))

  # The harbour.
  buried_cards: those(piles.pieces, it not in each(piles, it.top))
  reshuffle_if_needed:
    - if: not deck and buried_cards
      do:
        - shuffle: {into: deck, from: buried_cards}
        - tell: reshuffled
  take_a_card:
    - reshuffle_if_needed
    - if: deck
      do: [draw: 1, tell: drew]
  turn_up(pile):
    - reshuffle_if_needed
    - if: deck
      do:
        - draw: {to: pile}
        - tell: {event: pile-refilled, pile: pile, card: drawn}
  take_a_discard(pile):
    - tell: {event: picked, pile: pile, card: pile.top, from: pile, at: hand}
    - move: {from: pile, to: hand}
    - if: pile.is_empty
      turn_up: pile
  display_a_card(card):
    - move: {piece: card, to: display}
    - tell: {event: displayed, piece: card}
  goods: hand + jokers('goods')
  twins(card): those(goods, it != card and (it.name == card.name or it.joker))
  fares(berth): berth.grey if berth.is_empty else berth.coloured
  goes_with(card, cargo, berth): >-
    card.joker or (all(cargo, it.joker or it.name == card.name) if berth == 'alike' else card.name not in cargo.name)
  load_a_ship(berth, first):
    - put_aboard: [first, berth]
    - let: {cargo: first, lots: 1}
    - while: lots < count(fares(berth))
      do:
        # The player is always asked: sailing unasked would tell the others what is not in the hand.
        - if: berth == 'pairs'
          choose:
            load: {pick: {card: goods, other: twins(card)}, do: {let: {lot: [card, other]}}}
            sail: stop
          else:
            choose:
              load:
                pick: {card: goods}
                only_if: goes_with(card, cargo, berth)
                because: A ship takes cards that are all different, or all alike.
                do: {let: {lot: [card]}}
              sail: stop
        - put_aboard: [lot, berth]
        - let: {cargo: cargo + lot, lots: lots + 1}
    - let: {points: "fares(berth)[lots - 1]", boat: "berth.top or grey_ships[berth.name].top"}
    - score: {ships: points}
    - tell: {event: shipped, piece: boat, cargo: cargo, points: points, grey: berth.is_empty, at: berth}
    - move: {piece: berth.pieces, to: "grey_ships[berth.name]"}
  put_aboard(lot, berth):
    - for: {card: lot}
      if: card.joker
      do:
        - tell: {event: joker-loaded, tile: card, ship: berth, at: card}
        - trash: card
      else:
        - move: {piece: card, to: display}
        - tell: {event: loaded, piece: card, ship: berth}

  # The forum, the army and the building site.
  on_sale: forum.pieces + extras.pieces
  enlist_a_follower:
    - move: {from: supply, to: legionaries}
    - tell: enlisted
  roads: general.neighbours if general in map else each(rules.camp_borders, map[it])
  garrison: garrisons[general.place.name]
  can_station: legionaries and general in map and not mine(garrison.pieces)
  hire_a_follower:
    - move: {from: supply, to: workers}
    - tell: hired
  is_in_reach(plot): mine(plot.neighbours.pieces) or not mine(site.pieces)
  has_room(plot): not (rules.one_own_worker_a_space and mine(plot.pieces))

  # The end of a quarter.
  means(need): those(tiles, it.meets == need or it.joker == 'demand')
  without(open, need): those(demand in open, demand != those(open, it.need == need).first)
  face_the_demands:
    - let: {open: demands.pieces, keeps_joker: no}
    - for: {tile: "sort(kept, it.name)"}
      if: tile.meets in open.need
      do:
        - let: {open: "without(open, tile.meets)"}
        - tell: {event: met, need: tile.meets, tile: tile, spent: no, at: tile}
    - while: any(open, means(it.need))
      do:
        - let: {need: "those(open, means(it.need)).first.need"}
        - let: {tile: means(need).first}
        # There is a choice only with a joker.
        - if: jokers('demand') and (rules.optional_demand_joker or different(open, it.need) + different(means(need), it.name) > 2)
          choose:
            meet:
              pick: {wanted: open.need, given: means(wanted)}
              do: {let: {need: wanted, tile: given}}
            keep_joker:
              only_if: [rules.optional_demand_joker, "not any(tiles, it.meets in open.need)"]
              because: [A demand joker must be spent., A demand that you can meet must be met first.]
              do: [let: {keeps_joker: yes}, stop]
        - let: {open: "without(open, need)"}
        - tell: {event: met, need: need, tile: tile, spent: yes, at: tile}
        - trash: tile
    - if: open
      do:
        - let: {points: "rules.unmet[open.count - 1]"}
        - score: {demands: -points}
        - tell: {event: unmet, needs: open, points: points, keeps_joker: keeps_joker, at: me}
  track_votes: rules.senate[disc.number - 2] if disc.number > 1 else 0
  votes: track_votes + sum(tiles, it.votes)
  discs_below: count(stretch(senate[disc.number].pieces, it != disc))
  vote:
    - let: {order: "sort(players, [-it.votes, -it.disc.number, -it.discs_below])"}
    - as: order
      tell: {event: voted, votes: votes, track: track_votes, tiles: votes - track_votes, at: disc}
    - for: {rank: "range(1, players.count)"}
      as: order[rank - 1]
      if: votes == order[rank].votes
      tell: {event: tie-broken, rival: "order[rank]", by: "'farther' if disc.number > order[rank].disc.number else 'on-top'"}
    - as: order[0]
      choose:
        choose: {pick: {tile: offered}, do: {award: [tile, gold]}}
    - for: {tile: offered}
      as: order[1]
      award: [tile, silver]
    - for: {rank: "range(players.count)"}
      move: {piece: "order[-1 - rank].disc", to: "senate[1]"}
    - tell: {event: discs-returned, top: order.first, bottom: order.last, at: nobody}
  award(tile, side):
    - move: {piece: tile, to: side}
    - tell: {event: awarded, piece: tile, side: tile.zone}
  start_a_quarter:
    - as: players
      trash: those(tiles, it.votes)
    - trash: on_sale + demands
    - for: {boat: grey_ships.pieces}
      move: {piece: boat, to: "harbour[boat.name]"}
    - gain: {quarter: 1}
    - tell: {event: refilled, quarter: quarter}
    - stock_the_board
  stock_the_board:
    - refill: {zone: offered, from: bonus_cup, to: 2}
    - refill: {zone: forum, from: forum_pile, to: rules.forum_tiles}
    - refill: {zone: extras, from: extra_pile, to: rules.forum_extras}
    - for: {province: spoils}
      if: province.is_empty and map[province.name].is_empty and garrisons[province.name].is_empty
      draw: {from: forum_pile, to: province}

  # The final score.
  building_sets: >-
    best(buildings.kind, sum(group in sets(it), in_sets(group.count, rules.end.sets)), count(jokers('building')),
    unique(buildings.kind) + ['any'])
  pays(tile): tile.gold if tile in gold else tile.silver
  times(tile): >-
    min(count(tiles, it.meets in tile.of), 1) if tile.counts == 'leftover'
    else count(display, it.name in tile.of) if tile.counts == 'goods'
    else gold.count if tile.counts == 'gold'
    else mine(garrisons.pieces) if tile.counts == 'legionaries'
    else mine(site.pieces) if tile.counts == 'workers'
    else different(buildings, it.kind) if tile.counts == 'buildings'
    else kept.count

  # Guesses for the bots. None of them is a rule. Hopes and income are in tenths of a point, as games between bots showed them.
  rounds_left: (rules.quarters - quarter + 1) * rules.rounds - demands.count
  provided(need): count(kept + tiles, it.meets == need)
  missing: >-
    demands.count - sum(need in unique(demands.need), min(count(demands, it.need == need), provided(need)))
    - count(jokers('demand'))
  threat: rules.unmet[missing - 1] if missing > 0 else 0
  income: 11 * kept.count + 6 * marks.pieces.count
  hopes: hopes_for_cards + hopes_for_tiles + hopes_for_followers + hopes_for_arches + 6 * votes + 3 * disc.number
  hopes_for_cards: 8 * min(hand.count, 5) + 11 * (hand.count - different(hand, it.name))
  hopes_for_tiles: >-
    47 * count(tiles, it.joker) + 17 * count(tiles, it.action) + 10 * count(tiles, it.meets)
    + 16 * different(those(kept + tiles, it.meets), it.meets) + 37 * count(group in sets(buildings, it.kind), group.count == 2)
  hopes_for_followers: >-
    15 * min(legionaries.count, 1) + 34 * min(workers.count, 1)
    + (4 * garrison.points if general in map and not mine(garrison.pieces) else 0)
  hopes_for_arches: >-
    4 * count(wheel, not it.is_empty)
    + sum(tile in arch_tiles, 5 * (7 if tile.meets else stacks[tile.kind].points) - 10 + 7 * colours_beside(tile))
  colours_beside(tile): count(colour in unique(tile.colours), colour in wheel[tile.place.name].pieces.name)
