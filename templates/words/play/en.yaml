# What a game from game.yaml says by itself. A project's own words overrule any of these keys.
play:
  player: Player {{ number }}
  one: "{{ name[:-3] ~ 'y' if name.endswith('ies') else name[:-2] if name[-4:] in ['ches', 'shes', 'sses', 'roes', 'noes', 'toes'] or name.endswith('xes') and name != 'axes' else name[:-1] if name.endswith('s') and not name.endswith('ss') else name }}"
  many: "{{ name }}"
  amount: "{{ n }} {{ name }}"
  times: "{{ n }} × {{ name }}"
  and: "{{ one }} and {{ other }}"
  clauses: "{{ one }}{{ ',' if ' and ' in one or ' and ' in other }} and {{ other }}"
  or: "{{ one }} or {{ other }}"
  then: "{{ one }}, then {{ other }}"
  at: "{{ what }} on {{ where }}"
  in: "{{ what }} in {{ where }}"
  share: "{{ n }} for {{ name }}"
  repeated: "{{ what }} ({{ 'twice' if n == 2 else n ~ ' times' }})"
  before: Before
  after: After
  names:
    pieces: "{{ 'piece' if n == 1 else 'pieces' }}"
    points: "{{ 'point' if n == 1 else 'points' }}"
    score: "{{ 'score' if n is none else 'point' if n == 1 else 'points' }}"
    discard: discard pile
    box: box
    spare_characters: character pile
    offered_characters: choice of characters
    spaces: "{{ 'space' if n == 1 else 'spaces' }}"
  places:
    shared: the {{ name }}
    own: their {{ name }}
    other: "{{ who }}’s {{ name }}"
    each: each player’s {{ name }}
    numbered: "{{ name }} {{ spot }}"
    area: the {{ name }}
  shared:
    rose: adds {{ n }} to the {{ name }}
    fell: takes {{ n }} from the {{ name }}
  events:
    chose: "{{ who }} chooses to {{ action }} {{ picks[0] if picks }}{{ ' (' ~ picks[1:] | join(', ') ~ ')' if picks[1:] }}"
    picked: "{{ who }} picks {{ what or 'a ' ~ action }}"
    chose-secretly: "{{ who }} chooses in secret"
    moved: "{{ who }} moves {{ what }} from {{ source }} to {{ goal }}"
    played: "{{ who }} plays {{ what }} to {{ goal }}"
    laid: "{{ who }} puts {{ what }} on {{ goal }}"
    drew: "{{ who }} draws {{ what }}{{ ' into ' ~ goal if not is_to_hand }}"
    took: "{{ who }} takes {{ what }} from {{ source }}"
    turned_up: "{{ what }} {{ 'comes' if n == 1 else 'come' }} from {{ source }} to {{ goal }}"
    returned: "{{ what }} {{ 'goes' if n == 1 else 'go' }} back"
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
    rose: "{{ where ~ ' gets ' ~ what if where else who ~ ' ' ~ change }}"
    fell: "{{ where ~ ' loses ' ~ what if where else who ~ ' ' ~ change }}"
    set: "{{ whose ~ ' now has ' ~ value ~ ' ' ~ name if whose else who ~ ' sets the ' ~ name ~ ' to ' ~ value }}"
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
    points: "{{ result }} with {{ n }} {{ 'point' if n == 1 else 'points' }}"
    tied: "{{ who }} share the win"
    draw: The game is a draw
    won: The game is won
    lost: The game is lost
    stalled: Nobody has a move
  asks:
    choice: "{{ who }}: {{ what }}."
    action: "{{ action }}{{ ' (choose ' ~ what ~ ')' if what and not is_object else ' ' ~ what if what }}"
    pick: "{{ name if name.endswith('s') else ('an ' if name[:1] in 'aeio' else 'a ') ~ name }}"
    only_a_pick: choose the {{ name }}
    decline: say “done”
    luck: Luck decides
    free: Move any piece
  setup:
    title: Set-up{{ ' for ' ~ n ~ (' player' if n == 1 else ' players') if n }}
    bag: Shuffle {{ what }} into {{ goal }}, face down
    bags: "Shuffle these piles, face down: {{ what }}"
    pile: Put {{ what }} in {{ goal }}
    board: Lay out {{ goal }}
    own: Each player takes {{ what }}{{ ' as their ' ~ name if name not in what }}{{ ', shuffled and face down' if is_bag }}
    counters: Each player starts with {{ what }}
    deal: Deal {{ what }} to {{ goal }}
    move: Put {{ what }} from {{ source }} {{ 'on' if is_board else 'in' }} {{ goal }}
  steps:
    # A deed is an order that starts with its verb. `moods` bend it; `verbs.NAME` lists a verb's third person and infinitive.
    verb_forms: "{{ verb ~ ('es' if verb.endswith('s') or verb.endswith('sh') or verb.endswith('o') else 's') }} {{ verb }}"
    moods:
      order: "{{ verb }} {{ rest }} {{ tail }}"
      you: "{{ who }} {{ verb }} {{ rest }} {{ tail }}"
      they: "{{ who }} {{ verb }} {{ rest }} {{ tail }}"
      third: "{{ who }} {{ third }} {{ rest }} {{ tail }}"
      bare: "{{ verb }} {{ rest }} {{ tail }}"
      to: "{{ verb }} {{ rest }} {{ tail }}"
    verbs:
      carry: carries carry
      be: is be
    # Deeds.
    gain: gain {{ what }}
    lose: lose {{ what }}
    pay: pay {{ what }}
    score: score {{ what }}
    take: take {{ what }} from {{ who }}
    shared:
      gain: increase {{ name }} by {{ n }}
      lose: reduce {{ name }} by {{ n }}
      pay: pay {{ what }} from {{ name }}
    on_piece:
      gain: put {{ what }} on {{ where }}
      lose: remove {{ what }} from {{ where }}
      pay: pay {{ what }} from {{ where }}
    set: set {{ name }} to {{ what }}
    take_over: take over {{ what }}
    first_player: become the first player
    first_player_left: the player to the left of the first player becomes the first player
    move: move {{ what }} {{ source }} {{ goal }}{{ manner }}
    lay: place {{ what }} {{ source }} {{ goal }}{{ manner }}
    draw: draw {{ what }} {{ source }} {{ goal }}{{ manner }}
    deal: deal {{ what }} {{ source }} {{ goal or 'to each player' }}{{ manner }}
    discard: discard {{ what }} {{ source }} {{ goal }}{{ manner }}
    trash: trash {{ what }} {{ source }}
    discard_down: discard down to {{ what }}
    trash_down: trash down to {{ what }}
    manner: "{{ ', face ' ~ face if face }}{{ ', turned ' ~ turn ~ ' degrees' if turn }}"
    return: put {{ what }} back
    refill: refill {{ what }} {{ 'to ' ~ size if size }} {{ source }}
    shuffle: shuffle {{ other ~ ' into' if other }} {{ what }}
    swap: swap {{ what }} with {{ other }}
    advance: move {{ what }} forward by {{ by or 1 }}
    flip: turn over {{ what }}
    rotate: turn {{ what }} {{ by or 90 }} degrees clockwise
    reveal: "{{ 'show ' ~ what ~ ' to ' ~ who if who else 'reveal ' ~ what }}"
    roll: roll {{ what }}
    roll_several: "roll {{ what if what.endswith('dice') else n ~ ' dice' ~ ('' if is_the_only else ' for ' ~ what) }}"
    resolve: "{{ 'carry out the ' ~ column ~ ' of ' ~ what if column else 'do what ' ~ what ~ ' says' }}"
    offer: "{{ 'offer ' ~ who ~ ' ' ~ give ~ (' in exchange for ' ~ get if get else '') if give else 'ask ' ~ who ~ ' for ' ~ get }}"
    may_refuse: they may refuse
    pass_on: pass {{ what }} to {{ who }}
    pick: choose {{ what }} {{ 'in secret' if is_secret }}
    extra_turn: take another turn after this one
    skip_turn: skip {{ 'your' if person == 'you' else 'their' }} next turn
    next_player: take the next turn
    reverse_order: reverse the order of play
    pass: pass
    stop: stop
    eliminate: be out of the game
    you_are_out: you are out of the game
    end_turn: end {{ 'your' if person == 'you' else 'the' }} turn
    end_phase: end the phase
    turns: take turns{{ ', starting with ' ~ who if who }}{{ ', until everyone has had ' ~ each ~ (' turn' if each == '1' else ' turns') if each }}{{ (' or ' if each else ', until ') ~ until if until }}{{ ', until everyone has passed' if not each and not until }}
    # What joins deeds. After a lead that `is_loose`, the words keep the order of a new sentence.
    led: "{{ lead }}, {{ steps }}"
    if: if {{ what }}
    otherwise: otherwise, {{ steps }}
    if_you_do: if {{ 'you' if is_you else 'they' }} do
    only_if: "{{ steps }}, but only if {{ what }}"
    accepts: this is allowed only if {{ what }}
    exchange: "{{ price }} to {{ 'either' if is_either }} {{ steps }}"
    or_else: "{{ one }}, or {{ other }}"
    may: "{{ who }} may {{ steps }}"
    may_do: "{{ who }} may {{ 'do this:' if not is_an_order }} {{ steps }}"
    together: all at once and in secret
    or_if: (or {{ other }} if {{ what }})
    once_when: "{{ once }}, {{ when }}"
    action_does: "{{ verb[:-1] ~ 'ies' if verb.endswith('y') and verb[-2:-1] not in 'aeou' else verb ~ 'es' if verb[-1] in 'sxo' or verb[-2:] in ['sh', 'ch'] else verb ~ 's' }} {{ rest }}"
    action_doing: "{{ verb[:-1] if verb.endswith('e') and not verb.endswith('ee') else verb ~ verb[-1] if verb | length in [3, 4] and verb[-1] not in 'aeiouwxy' and verb[-2] in 'aeiou' and verb[-3] not in 'aeiou' and verb[0] not in 'aeiou' else verb }}ing {{ rest }}"
    characters: each player {{ 'chooses ' ~ one if n == 'all' else 'draws ' ~ n ~ ' ' ~ many ~ ', keeps one' if n else 'draws ' ~ one }} and does what it says
    later: at the start of {{ 'your' if person == 'you' else 'their' }} next turn
    on_your_turn: on your turn
    for: for each {{ what }}
    repeat: "{{ n ~ ' times' if is_known else 'as many times as ' ~ n }}"
    repeat_any: as often as {{ person or 'they' }} like
    repeat_on: again and again
    while: as long as {{ what }}
    until: once, and again until {{ what }}
    menus:
      choose: choose one
      may: you may choose one
      together: everyone chooses one in secret
      named: of the actions on {{ what }}
    moments:
      after: after {{ 'you ' ~ action if who == 'me' else ('any player' if who == 'anyone' else 'a rival' if has_teams else 'another player') ~ ' ' ~ does }} {{ what }}
      turn_start: at the start of your turn
      turn_end: at the end of your turn
      round_start: at the start of each round
      round_end: at the end of each round
      game_end: at the end of the game
      before: before {{ 'you ' ~ action if who == 'me' else ('any player' if who == 'anyone' else 'a rival' if has_teams else 'another player') ~ ' ' ~ does }} {{ what }}
      instead: instead of {{ doing }} {{ what }}
      enters: when {{ what }} enters {{ where or 'play' }}
      leaves: when {{ what }} leaves {{ where or 'play' }}
    once:
      turn: once per turn
      round: once per round
      game: once per game
    lasting:
      extra: you have {{ what }}
      one_extra: extra {{ name }}
      higher: "{{ subject }} {{ 'are' if is_plural else 'is' }} {{ what ~ (' higher' if is_more else ' lower') if is_known else ('increased' if is_more else 'reduced') ~ ' by ' ~ (what[9:] if what.startswith('equal to ') else what) }}"
      forbid: "{{ 'you cannot' if who == 'me' else 'nobody may' if who == 'anyone' else 'rivals cannot' if has_teams else 'other players cannot' }} {{ action }} {{ what }}"
      action_costs: "{{ doing }} costs {{ 'you' if who == 'me' else 'everyone' if who == 'anyone' else 'rivals' if has_teams else 'other players' }} {{ what }} {{ 'less' if is_less else 'more' }}"
      pieces_cost: "{{ 'your' if who == 'me' else 'all' if who == 'anyone' else 'rivals’' if has_teams else 'other players’' }} {{ pieces }} cost {{ what }} {{ 'less' if is_less else 'more' }}"
      waive: you may ignore the {{ 'rule “' ~ rule ~ '”' if rule else name ~ ' rule' }}
      protect: other players cannot take your {{ what }}
      instead: when you would gain {{ one }}, gain that {{ 'much' if is_mass else 'many' }} {{ other }} instead
    ends:
      game: the game ends {{ 'after round ' ~ last_round if last_round else 'after any ' ~ after if not what }}{{ ('at the end of the round once ' if after == 'round' else 'when ') ~ what if what }}
      because: the game ends {{ 'at the end of the round once' if after == 'round' else 'when' }} {{ what }}
      now: the game ends at once
      best: the {{ 'team' if has_teams else 'player' }} with {{ what }} {{ 'in all' if has_teams }} wins
      tie: "{{ 'in a tie' if is_first else 'if still tied' }}, the tied {{ 'team' if has_teams else 'player' }} with {{ what }} wins"
      most: the highest {{ what[4:] if what.startswith('the ') else what[6:] if what.startswith('their ') else 'total of ' ~ what }}
      least: the lowest {{ what[4:] if what.startswith('the ') else what[6:] if what.startswith('their ') else 'total of ' ~ what }}
      winner: "{{ who }} {{ 'win' if is_you else 'wins' }}{{ ', and so does the rest of that team' if has_teams }}"
      loser: "{{ who }} {{ 'lose' if is_you else 'loses' }}, and {{ 'all other teams win' if has_teams else 'everyone else wins' }}"
      won: you all win
      lost: you all lose
      draw: it is a draw
    most: the most {{ what }}
    least: the {{ 'least' if is_mass else 'fewest' }} {{ what }}
    # Things.
    plural: "{{ name if name.endswith('s') else name ~ 'es' if name.endswith('ch') or name.endswith('sh') or name.endswith('x') else name[:-1] ~ 'ies' if name.endswith('y') and name[-2:-1] not in 'aeou' else name ~ 's' }}"
    a: "{{ 'an' if name[:1] in 'aeiouAEIOU' and not name.startswith('uni') else 'a' }} {{ name }}"
    the: the {{ name }}
    this: this {{ name }}
    that: that {{ name }}
    own: "{{ 'your' if person == 'you' else 'their' }} {{ name }}"
    its: "{{ owner ~ '’s ' ~ name if owner.split() | length < 4 else 'the ' ~ name ~ ' of ' ~ owner }}"
    all: all {{ what }}
    all_of: all {{ what }}
    drawn: the {{ name }} drawn
    top: the top {{ name }} of {{ what }}
    bottom: the bottom {{ name }} of {{ what }}
    space: space {{ spot }} of {{ what }}
    in: "{{ 'on' if is_board else 'in' }} {{ where }}"
    from: from {{ where }}
    to: "{{ 'on' if is_board and verb == 'lay' else 'into' if verb == 'draw' else 'to' }} {{ where }}"
    to_bottom: to the bottom of {{ where }}
    sets: "{{ 'set' if n == 1 else 'sets' }} of {{ what }}"
    different: different {{ name }}
    for_players: A game for {{ least ~ ' to ' if least < most }}{{ most }} player{{ 's' if most > 1 }}
    among: among the {{ what }}
    of_a_kind: "{{ kind }} {{ noun }}"
    held: "{{ what }} {{ person ~ ' have' if person else 'that ' ~ who ~ ' has' }}"
    tagged: "{{ tag ~ ' ' ~ noun if column in ['colour', 'color', 'size', 'rarity'] else noun ~ ' of ' ~ tag if column == 'suit' and tag.endswith('s') else tag ~ ' ' ~ noun if column == 'suit' else names }}"
    near:
      neighbours: next to {{ what }}
      surrounding: around {{ what }}
      areas: of {{ what }}
      regions: of {{ what }}
      tiles: of {{ what }}
    kinds:
      is_empty: "{{ 'empty' if holds else 'occupied' }} {{ noun }}"
      is_full: "{{ 'full ' ~ noun if holds else noun ~ ' with room' }}"
      is_closed: "{{ 'finished' if holds else 'unfinished' }} {{ noun }}"
      is_flipped: "{{ 'face-down' if holds else 'face-up' }} {{ noun }}"
      is_out: "{{ noun }} {{ 'out of' if holds else 'still in' }} the game"
      has_passed: "{{ noun }} who has {{ 'not' if not holds }} passed"
    traits:
      tag: "{{ 'that is also' if holds else 'other than' }} {{ what }}"
      with: "{{ 'with' if holds else 'with no' }} {{ what }}"
      column: with {{ name }} of {{ what }}
      other: other than {{ what }}
      owner: that {{ person or who }} {{ ('own' if person else 'owns') if holds else ('do' if person else 'does') ~ ' not own' }}
      own: "{{ person }} own"
    players:
      subject: "{{ person }}"
      object: "{{ 'you' if person == 'you' else 'them' }}"
      others: each other player
      players: each player
      active: the player whose turn it is
      nobody: nobody
      first_player: the first player
      left: the player to {{ 'your left' if person == 'you' else 'their left' if person else 'the left of ' ~ who }}
      right: the player to {{ 'your right' if person == 'you' else 'their right' if person else 'the right of ' ~ who }}
      next: the {{ 'next player' if person == 'you' else 'player after ' ~ who }}
      a: a player
      another: another player
      that: that player
      last: the player who took the last turn
      each: each {{ what }}
      with: each player with {{ what }}
      counted_others: other {{ 'player' if n == 1 else 'players' }}
      counted_players: "{{ 'player' if n == 1 else 'players' }}"
      in_all_others: in the other players’ {{ name }}
      in_all_players: in all players’ {{ name }}
      rivals: each rival
      partners: each teammate
      counted_rivals: "{{ 'rival' if n == 1 else 'rivals' }}"
      counted_partners: "{{ 'teammate' if n == 1 else 'teammates' }}"
      chosen: an opponent of your choice
    picks:
      number: a number from {{ least }} to {{ most }}
      some: "{{ least if least == most else least ~ ' to ' ~ most if most else least ~ ' or more' }} {{ what }}"
      those: those {{ name }}
      that_number: that number
      nth: the {{ ['first', 'second', 'third', 'fourth'][index] if index < 4 else (index + 1) ~ 'th' }} {{ name }}
      chosen: chosen
      times: "{{ what }} {{ 'twice' if n == 2 else n ~ ' times' if n > 2 }}"
    # Amounts and values.
    for_each: "{{ amount }} {{ each }}"
    each: for each {{ what }}
    every: for every {{ what }}
    up_to: up to {{ what }}
    plus: "{{ one }}, plus {{ other }}"
    that_many: that many {{ name }}
    as_many: "{{ name }} equal to {{ what }}"
    amount_if: "{{ amount }} ({{ 'or ' ~ other ~ ' unless' if other else 'only if' }} {{ what }})"
    amounts:
      none: no {{ what }}
      some: at least {{ n }}
      gteq: "{{ n }} or more"
      lteq: "{{ n }} or fewer"
      gt: more than {{ n }}
      lt: fewer than {{ n }}
      eq: exactly {{ n }}
      ne: more or fewer than {{ n }}
    bounds:
      gteq: "{{ n }} or more"
      lteq: "{{ n }} or less"
      gt: more than {{ n }}
      lt: less than {{ n }}
      eq: "{{ n }}"
      ne: anything but {{ n }}
    compared:
      gteq: at least {{ what }}
      lteq: at most {{ what }}
      gt: more than {{ what }}
      lt: less than {{ what }}
    than:
      gteq: at least as many {{ what }} as {{ other }}
      lteq: no more {{ what }} than {{ other }}
      gt: more {{ what }} than {{ other }}
      lt: fewer {{ what }} than {{ other }}
      eq: as many {{ what }} as {{ other }}
      ne: more or fewer {{ what }} than {{ other }}
    values:
      roll: "{{ 'the number rolled' if is_the_only else 'the number on ' ~ what }}"
      round: the number of the round
      turn: the number of the turn
      shared: the shared {{ name }}
      count: the number of {{ what }}
      plus: "{{ one }} plus {{ other }}"
      minus: "{{ one }} minus {{ other }}"
      times: "{{ 'twice' if one | string == '2' else one ~ ' times' }} {{ other }}"
      divided: "{{ one }} divided by {{ other }}"
      rounded: "{{ 'half of ' ~ one if other == '2' else one ~ ' divided by ' ~ other }}, rounded down"
      max_bound: "{{ what }} (at least {{ n }})"
      min_bound: "{{ what }} (at most {{ n }})"
      max: the highest of {{ what }}
      min: the lowest of {{ what }}
      difference: the difference between {{ one }} and {{ other }}
      distance: the distance from {{ one }} to {{ other }}
      sum: the total {{ name }} of the {{ what }}
      run: the length of the longest run by {{ name }} among the {{ what }}
      alike: the largest number of {{ what }} with the same {{ name }}
      raised: "{{ what }} (normally {{ usual }})"
      line: the length of the longest line of {{ what }} {{ 'on' if is_a_board else 'through' }} {{ where }}
    # Conditions, as they stand after "if".
    tests:
      has: "{{ person ~ ' have' if person else who ~ ' has' }} {{ what }}"
      there: there {{ 'is' if is_one else 'are' }} {{ what }}
      is: "{{ subject }} is {{ 'not' if not holds }} {{ what }}"
      owns: "{{ what }} {{ 'belongs' if holds else 'does not belong' }} to {{ who }}"
      own: "{{ 'it is not so that' if not holds }} {{ what }}"
      picked: "{{ what }} was {{ 'not' if not holds }} chosen"
      even: even
      odd: odd
      is_empty: "{{ subject }} {{ 'are' if subject.endswith('s') and not subject.endswith('ss') else 'is' }} {{ 'not' if not holds }} empty"
      is_full: "{{ subject }} {{ 'are' if subject.endswith('s') and not subject.endswith('ss') else 'is' }} {{ 'not' if not holds }} full"
      is_closed: "{{ subject }} is {{ 'finished' if holds else 'unfinished' }}"
      is_flipped: "{{ subject }} is {{ 'not' if not holds }} turned over"
      is_out: "{{ person ~ ' are' if person else subject ~ ' is' }} {{ 'out of' if holds else 'still in' }} the game"
      has_passed: "{{ person ~ ' have' if person else subject ~ ' has' }} {{ 'not' if not holds }} passed"
      accepted: the offer was {{ 'accepted' if holds else 'refused' }}
    rounds:
      eq: it is round {{ n }}
      ne: it is not round {{ n }}
      gteq: it is round {{ n }} or later
      gt: round {{ n }} is over
      lteq: it is round {{ n }} or earlier
      lt: it is round {{ n - 1 }} or earlier
    # For messages and checks: the project's own file of words, and the words for 0, 1, 2 and on.
    file: words/{{ language }}.yaml
    numbers: zero one/once two/twice/double/pair/half/second three/thrice/triple/third four five six seven eight nine ten eleven twelve/dozen thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty
