# What a game from game.yaml says by itself. A project's own words overrule any of these keys.
play:
  player: Player {{ number }}
  one: "{{ name[:-3] ~ 'y' if name.endswith('ies') else name[:-1] if name.endswith('s') and not name.endswith('ss') else name }}"
  many: "{{ name }}"
  amount: "{{ n }} {{ name }}"
  times: "{{ n }} × {{ name }}"
  and: "{{ one }} and {{ other }}"
  or: "{{ one }} or {{ other }}"
  then: "{{ one }}, then {{ other }}"
  at: "{{ what }} on {{ where }}"
  in: "{{ what }} in {{ where }}"
  before: Before
  after: After
  names:
    pieces: "{{ 'piece' if n == 1 else 'pieces' }}"
    points: "{{ 'point' if n == 1 else 'points' }}"
    score: "{{ 'score' if n is none else 'point' if n == 1 else 'points' }}"
    discard: discard pile
    box: box
  places:
    shared: the {{ name }}
    own: their {{ name }}
    other: "{{ who }}’s {{ name }}"
    each: each player’s {{ name }}
    numbered: "{{ name }} {{ spot }}"
    area: the {{ name }}
  events:
    chose: "{{ who }} chooses to {{ action }}{{ ': ' ~ what if what }}"
    picked: "{{ who }} picks {{ what or 'a ' ~ action }}"
    chose-secretly: "{{ who }} chooses in secret"
    moved: "{{ who }} moves {{ what }} from {{ source }} to {{ goal }}"
    laid: "{{ who }} puts {{ what }} on {{ goal }}"
    drew: "{{ who }} draws {{ what }} into {{ goal }}"
    took: "{{ who }} takes {{ what }} from {{ source }}"
    turned_up: "{{ what }} comes from {{ source }} to {{ goal }}"
    returned: "These go back: {{ what }}"
    discarded: "{{ who }} discards {{ what }}"
    trashed: "{{ who }} returns {{ what }} to the box"
    shuffled: "{{ source ~ ' is shuffled into ' ~ goal if source else goal ~ ' is shuffled' }}"
    flipped: "{{ who }} turns {{ what }} face {{ face }}"
    rotated: "{{ who }} turns {{ what }} by {{ degrees }} degrees"
    taken: "{{ what }} now belongs to {{ who or 'nobody' }}"
    took_over: "{{ who }} takes over what lies on {{ where }}"
    turned_over: "{{ who }} turns over what lies on {{ where }}"
    revealed: "{{ what }} is shown to {{ viewers }}"
    rolled: "{{ who }} rolls {{ what }}"
    rolled_secretly: "{{ who }} rolls {{ 'a die' if n == 1 else n ~ ' dice' }} in secret"
    missed: "{{ who }} is too late: that choice is no longer possible"
    gained: "{{ who }} gains {{ what }}"
    lost: "{{ who }} loses {{ what }}"
    paid: "{{ who }} pays {{ what }}"
    rose: "{{ where ~ ' gets ' ~ what if where else 'add ' ~ what }}"
    fell: "{{ where ~ ' loses ' ~ what if where else 'take away ' ~ what }}"
    set: "{{ whose ~ ' now has ' ~ value ~ ' ' ~ name if whose else name ~ ': ' ~ value }}"
    scored: "{{ who }} scores {{ n }} {{ 'point' if n == 1 else 'points' }}{{ ' (' ~ why ~ ')' if why }}"
    unscored: "{{ who }} loses {{ n }} {{ 'point' if n == 1 else 'points' }}{{ ' (' ~ why ~ ')' if why }}"
    round: Round {{ number }} begins
    again: "{{ who }} gets another turn"
    reversed: The order of play turns round
    will-skip: "{{ who }} will miss a turn"
    skipped: "{{ who }} misses a turn"
    passed: "{{ who }} passes"
    eliminated: "{{ who }} is out"
  ends:
    decided: "{{ who }} wins"
    team: "{{ who }} win together"
    tied: "{{ who }} share the win"
    draw: The game is a draw
    won: The game is won
    lost: The game is lost
    stalled: Nobody has a move
  asks:
    choice: "{{ who }}: {{ what }}."
    action: "{{ action }}{{ ' (pick the ' ~ what ~ ')' if what }}"
    decline: be done
    luck: Luck decides
    free: Move any piece
  setup:
    title: Set-up{{ ' for ' ~ n ~ (' player' if n == 1 else ' players') if n }}
    bag: Shuffle {{ what }} into {{ goal }}, face down
    pile: Put {{ what }} in {{ goal }}
    board: Lay out {{ goal }}
    own: Each player takes {{ what }} as their {{ name }}{{ ', shuffled and face down' if is_bag }}
    counters: Each player starts with {{ what }}
    deal: Deal {{ what }} to {{ goal }}
    move: Put {{ what }} from {{ source }} {{ 'on' if is_board else 'in' }} {{ goal }}
  steps:
    move: move {{ what }}{{ ' from ' ~ source if source }} to {{ goal }}
    lay: lay {{ what }} on {{ goal }}
    draw: draw {{ what }}{{ ' from ' ~ source if source }}{{ ' into ' ~ goal if goal }}
    deal: deal {{ what }} to {{ goal or 'each player' }}
    discard: discard {{ what }}
    trash: return {{ what }} to the box
    return: take back {{ what }}
    refill: refill {{ what }}{{ ' to ' ~ size if size }}
    shuffle: shuffle {{ what or 'the deck' }}
    swap: swap {{ what }} with {{ other }}
    advance: move {{ what }} on by {{ by or 1 }}
    flip: turn {{ what }} over
    rotate: turn {{ what }}
    reveal: show {{ what }}
    pick: pick {{ what }}
    picked: "{{ 'an' if name[0] in 'aeiou' else 'a' }} {{ name }}{{ ' from ' ~ what if what }}"
    points_for: score points for {{ what }}
    where_it_applies: where it applies, {{ steps }}
    repeat_on: again and again, {{ steps }}
    roll: roll {{ what or 'the die' }}
    gain: gain {{ what }}
    lose: lose {{ what }}
    pay: pay {{ what }}
    score: score {{ what }}
    set: set {{ name }} to {{ what }}
    resolve: do what {{ what }} says
    exchange: "{{ price }} to {{ steps }}"
    choose: "{{ steps }}"
    may: you may {{ steps }}
    choose_one: choose one
    may_one: you may choose one
    together: all choose in secret{{ ', to ' ~ steps if steps is defined }}
    each_player: "each player: {{ steps }}"
    others: "each other player: {{ steps }}"
    as: "{{ what }} must {{ steps }}"
    later: on your next turn, {{ steps }}
    if: if {{ what }}, {{ steps }}
    else: "{{ first }}; otherwise {{ steps }}"
    for: for each {{ item }} in {{ what }}, {{ steps }}
    repeat: "{{ n }} times, {{ steps }}"
    repeat_any: as often as you like, {{ steps }}
    while: while {{ what }}, {{ steps }}
    until: until {{ what }}, {{ steps }}
    turns: take turns{{ ', ' ~ each ~ ' each' if each }}{{ ' until ' ~ until if until else '' if each else ' until all have passed' }}
    extra_turn: take another turn
    skip_turn: "{{ what ~ ' misses' if what else 'miss' }} a turn"
    reverse_order: reverse the order of play
    pass: pass
    eliminate: "{{ what ~ ' is' if what else 'you are' }} out"
    end_turn: end your turn
    end_phase: end the phase
    end_game: the game ends{{ ' after the round' if after == 'round' }}{{ ' when ' ~ what if what }}. {{ result }}
    ends:
      most: the highest {{ what }} wins
      least: the lowest {{ what }} wins
      winner: "{{ 'that player' if is_me else what }} wins"
      loser: "{{ 'that player' if is_me else what }} loses"
      won: you all win
      lost: you all lose
      draw: it is a draw
    after: after you {{ action }}, {{ steps }}
    turn_start: at the start of your turn, {{ steps }}
    turn_end: at the end of your turn, {{ steps }}
    round_start: at the start of each round, {{ steps }}
    round_end: at the end of each round, {{ steps }}
    game_end: at the end of the game, {{ steps }}
    always: while this is in play, {{ steps }}
    for_each: "{{ amount }} for each {{ item }} in {{ what }}"
    as_many: "{{ name }} equal to {{ what }}"
    all: all of {{ what }}
    your: your {{ name }}
    the: the {{ name }}
    its: the {{ owner }}’s {{ what }}
    count: the size of {{ what }}
    empty: is empty
    full: is full
    closed: is finished
    at_least: is at least
    at_most: is at most
    is: is
    is_not: is not
    more: is more than
    less: is less than
    and: and
    or: or
    not: not
