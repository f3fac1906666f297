and: "{{ others }} and {{ last }}"
points: "{{ n }} point{{ '' if n == 1 else 's' }}"
time-and-age: 60 to 120 minutes · ages 12 and up
seats: {0: Aulus, 1: Balbina, 2: Cato, 3: Drusilla}
needs: {bread: bread, games: games, religion: religion}
stones: {red: red, yellow: yellow, green: green, blue: blue, purple: purple, white: white}
sides: {gold: gold, silver: silver}
kinds: {legion: Legion, guild: Guild, trade: Trade, favour: Favour, triumph: Triumph, gift: Gift}
cargo: {pairs: Pairs, different: All different, alike: All alike}
buildings: {lighthouse: lighthouse, market: market, tower: tower, aqueduct: aqueduct, temple: temple}
goods:
  {wine: wine, oil: oil, grain: grain, fish: fish, salt: salt, honey: honey, marble: marble, glass: glass,
   cloth: cloth, pepper: pepper}

labels:
  harbour: Harbour
  forum: Forum
  army: Army
  arch: Arch
  senate: Senate
  build: Build
  time: Time
  camp: Army camp
  works: Work camp
  quarter: Quarter
  demand: Demand
  unmet: Unmet
  offered: Bonus tiles for the vote
  deck: Deck
  left: Left discard pile
  right: Right discard pile

stores:
  supply: Followers
  tiles: Forum tiles and extra-action tiles
  kept: Gifts
  buildings: Buildings, a stack for each kind
  bonuses: Bonus tiles

tiles:
  meets: a {{ need }} tile
  votes: a senate tile of {{ votes }} votes
  extra: an extra-action tile ({{ action }})
  arch: a {{ kind }} tile
  bonus: the bonus tile for {{ what }}
  joker: {goods: a goods joker, demand: a demand joker, building: a building joker, action: an action joker}

reward: >-
  {% if reward.legionaries %}Move {{ reward.legionaries }} of your followers from the supply to the army camp. {% endif
  %}{% if reward.workers %}Move {{ reward.workers }} of your followers from the supply to the work camp. {% endif
  %}{% if reward.cards %}Draw {{ reward.cards }} card{{ 's' if reward.cards > 1 else '' }}. {% endif
  %}{% if reward.marker %}Lay a +{{ rules.marker_repeats }} marker under one of your actions that has none. {% endif
  %}{% if kept %}Keep the tile: in each quarter it meets one demand that it shows. {% endif
  %}{% if not (reward.legionaries or reward.workers or reward.cards or reward.marker or kept) %}Only the points.{% endif %}

# "name" is for captions, "text" for the tile and "rule" for the rulebook.
bonus:
  leftover:
    name: "spare {% for need in of %}{{ say('needs.' ~ need) }}{{ '' if loop.last else ' or ' }}{% endfor %}"
    text: once, if you have this forum tile left
    rule: Once, if you have a forum tile of this kind left. Gift tiles and jokers do not count.
  goods:
    name: "{% for id in of %}{{ say('goods.' ~ id) }}{{ '' if loop.last else ' and ' }}{% endfor %}"
    text: for each such card in your display
    rule: For each card of these goods in your display.
  gold:
    name: gold tiles
    text: for each of your gold bonus tiles
    rule: For each of your bonus tiles that lies gold side up, this one too.
  legionaries:
    name: legionaries
    text: for each legionary in a province
    rule: For each of your legionaries in a province.
  workers:
    name: workers
    text: for each worker on the building site
    rule: For each of your workers on the building site.
  buildings:
    name: kinds of building
    text: for each kind of building you have
    rule: For each kind of building that you have. Jokers do not count.
  kept:
    name: gifts
    text: for each Gift tile that you have kept
    rule: For each Gift tile that you have completed.

aid:
  turn: 1. Sow   2. Move time   3. Arch tile   4. Action
  actions: The six actions
  harbour: >-
    **Harbour.** Draw {{ rules.cards_drawn }} and discard 1; or take a top discard; or display up to
    {{ rules.cards_displayed }} cards and draw as many; or ship cards.
  forum: "**Forum.** Take any tile from the forum."
  army: >-
    **Army.** Enlist a follower; or march your general and take the tile; or station a legionary with him
    ({{ rules.rival_penalty }} points less for each rival).
  arch: "**Arch.** Lay a top arch tile at your arch marker, and move the marker on to the next free slot."
  senate: "**Senate.** Move one space on, and score it."
  build: "**Build.** Hire a follower; or place a worker beside one of yours and score the tile. The first of a kind gives its action."
  quarter: >-
    **After each quarter.** Meet the demands, or lose {{ rules.unmet | join(' / ') }} points. Vote: the winner picks a
    gold bonus tile, the second gets the other in silver. Refill.
  end: >-
    **At the end.** Card in hand {{ rules.end.card }}, legionary in camp {{ rules.end.legionary }}, worker in camp
    {{ rules.end.worker }}, unfinished arch tile {{ rules.end.arch }}.
    {% for size, points in rules.end.sets.items() %}{{ size }} like buildings {{ points }}{{ '.' if loop.last else ',' }} {% endfor %}Bonus tiles.

# What sentences and pictures call the places and the zones of game.yaml.
names:
  harbour: harbour
  forum: forum
  army: army
  arch: arch
  senate: senate
  build: build
  left: left
  right: right
  pairs: the ship for pairs
  different: the ship for different goods
  alike: the ship for like goods
  gallia: Gallia
  raetia: Raetia
  dalmatia: Dalmatia
  hispania: Hispania
  germania: Germania
  pannonia: Pannonia
  achaia: Achaia
  britannia: Britannia
  dacia: Dacia
  lusitania: Lusitania
  wheel: bowl
  slots: slot
  marks: marker
  held: to sow
  display: display
  supply: followers
  tiles: tiles
  kept: gifts
  buildings: buildings
  gold: gold bonus
  silver: silver bonus

# What sentences call a piece of each set.
pieces:
  goods: "{{ say('goods.' ~ id) }}"
  stones: "{{ say('stones.' ~ id) }}"
  ships: "{{ say('names.' ~ id) }}"
  demands: "{{ say('needs.' ~ need) }}"
  buildings: "{{ say('buildings.' ~ kind) }}"
  arches: "{{ say('tiles.arch', kind=say('kinds.' ~ kind)) }}"
  extras: "{{ say('tiles.extra', action=say('names.' ~ action)) }}"
  bonuses: "{{ say('tiles.bonus', what=say('bonus.' ~ counts ~ '.name', of=of)) }}"
  forum: >-
    {{ say('tiles.meets', need=say('needs.' ~ meets)) if meets else
    say('tiles.votes', votes=votes) if votes else say('tiles.joker.' ~ joker) }}

play:
  player: "{{ say('seats.' ~ (number - 1)) }}"
  before: Before
  after: After

asks:
  sow: pick a bowl to sow
  drop: drop a stone in the next bowl
  complete: complete the arch tile
  complete_without_reward: complete it for its points alone
  leave: leave it
  mark: place a +{{ rules.marker_repeats }} marker
  draw: draw
  pick: take a discard
  discard: discard a card
  display: display a card
  ship: ship cards
  ship_pairs: ship pairs
  load: load more
  sail: sail
  take: take a tile from the forum
  enlist: enlist
  march: march
  station: station a legionary
  carve: take an arch tile
  advance: advance in the senate
  hire: hire
  build: place a worker
  spend: spend a tile to take the action again
  meet: meet a demand
  keep_joker: keep the joker
  choose: pick a bonus tile
  pass: pass

table:
  total: Total
  sources:
    {head start: Head start, arch tiles: Arch tiles, ships: Ships, provinces: Provinces, senate: Senate, buildings: Buildings,
     demands: Unmet demands, leftovers: "Hand, camps and slots", building sets: Sets of buildings, bonus tiles: Bonus tiles}

# The sentence for each "tell" of game.yaml.
events:
  bonus-dealt: "{{ seat }} draws {{ piece }}."
  sowed: "{{ seat }} takes {{ 'the one stone' if stones == 1 else 'both stones' if stones == 2 else 'all ' ~ stones ~ ' stones' }} from the {{ bowl }} bowl."
  dropped: "{{ stone }} goes into the {{ bowl }} bowl{{ ', which is the target' if last else '' }}."
  time: "Time moves {{ steps }} step{{ '' if steps == 1 else 's' }}{{ ', and the round ends after this turn' if round_ends else '' }}."
  completed: "The {{ bowl }} bowl holds the right colours: {{ seat }} completes {{ piece }} for {{ say('points', n=points) }}."
  kept: "{{ seat }} keeps the tile, to meet demands for {{ say('needs.' ~ need) }}."
  marked: "{{ seat }} lays a +{{ rules.marker_repeats }} marker under the {{ action }} action."
  arch-marker: >-
    {% if to %}The arch marker moves to the free slot by the {{ say('names.' ~ to) }} bowl.{% else
    %}No slot is free, so the arch marker waits in the middle.{% endif %}
  closed: "{{ seat }} cannot take the {{ action }} action now."
  passed: "{{ seat }} passes on the {{ action }} action."
  repeated: "{{ seat }} spends {{ tile }} to act {{ 'again' if times == 1 else times ~ ' more times, thanks to the marker' }}."
  drew: "{{ seat }} draws a card."
  reshuffled: The discards under the top cards become a new deck.
  pile-refilled: "The {{ pile }} pile is refilled with {{ card }}."
  picked: "{{ seat }} takes {{ card }} from the {{ pile }} pile."
  discarded: "{{ seat }} discards {{ card }} to the {{ pile }} pile."
  displayed: "{{ seat }} lays {{ piece }} in the display."
  loaded: "{{ seat }} loads {{ piece }}, which goes to the display."
  joker-loaded: "{{ seat }} loads {{ tile }}, which leaves the game."
  shipped: >-
    {{ piece }} sails with {{ cargo | length }} aboard, for {{ say('points', n=points) }}{{ ' on its grey side' if grey else ', and turns grey' }}.
  took: "{{ seat }} takes {{ piece }} from the forum."
  enlisted: "{{ seat }} sends a follower to the army camp."
  marched: "The general of {{ seat }} marches to {{ province }}."
  seized: "{{ seat }} takes {{ piece }} there."
  stationed: >-
    {{ seat }} stations a legionary in {{ province }} for {{ say('points', n=points) }}{% if rivals %}: it is worth {{ worth }}, but
    {{ 'a rival is' if rivals == 1 else rivals ~ ' rivals are' }} there already{% endif %}.
  carved: "{{ seat }} takes {{ tile }} and lays it by the {{ bowl }} bowl."
  advanced: "{{ seat }} advances in the senate, for {{ say('points', n=points) }}."
  hired: "{{ seat }} sends a follower to the work camp."
  worker-placed: "{{ seat }} places a worker on {{ space }}, where no tile is left."
  built: "{{ seat }} places a worker on {{ space }} and takes the {{ piece }}, for {{ say('points', n=points) }}."
  first-of-kind: "It is the first {{ tile }} of {{ seat }}, and gives the {{ action }} action at once."
  demanded: "The round ends. The people demand {{ tile }}."
  quarter-ended: "Quarter {{ quarter }} ends."
  met: "{{ seat }} meets the demand for {{ say('needs.' ~ need) }} with {{ tile }}, which {{ 'is spent' if spent else 'stays' }}."
  unmet: "{{ seat }} {{ 'keeps the joker, does not' if keeps_joker else 'cannot' }} give {{ say('and', others=needs[:-1] | join(', '), last=needs[-1]) if needs[1:] else needs[0] }}, and loses {{ say('points', n=points) }}."
  voted: "{{ seat }} has {{ votes }} vote{{ '' if votes == 1 else 's' }}: {{ track }} from the track and {{ tiles }} from tiles."
  tie-broken: >-
    {{ seat }} wins the tie with {{ rival }}, by the disc that {{ 'is farther along' if by == 'farther' else 'lies on top' }}.
  awarded: "{{ seat }} gets {{ piece }}, {{ say('sides.' ~ side) }} side up."
  discs-returned: "The discs return to the start, {{ bottom }} at the bottom and {{ top }} on top."
  refilled: "The board is refilled for quarter {{ quarter }}."
  leftovers: >-
    {{ seat }} scores {{ say('points', n=points) }} for cards in hand ({{ cards }}), legionaries ({{ legionaries }}) and
    workers ({{ workers }}) in camp, and unfinished arch tiles ({{ arches }}).
  sets: "{{ seat }} scores {{ say('points', n=points) }} for sets of buildings{{ ', jokers included' if jokers else '' }}."
  bonus: "{{ seat }} scores {{ say('points', n=points) }} with {{ tile }} ({{ say('sides.' ~ side) }}: {{ count }} × {{ each }})."
