# Articles default to "de". A project gives another under `places`, and plurals under `names`.
play:
  player: Speler {{ number }}
  one: "{{ name }}"
  many: "{{ name }}"
  amount: "{{ n }} {{ name }}"
  times: "{{ n }} × {{ name }}"
  and: "{{ one }} en {{ other }}"
  or: "{{ one }} of {{ other }}"
  then: "{{ one }} en {{ other }}"
  at: "{{ what }} op {{ where }}"
  in: "{{ what }} in {{ where }}"
  before: Vooraf
  after: Daarna
  names:
    pieces: "{{ 'stuk' if n == 1 else 'stukken' }}"
    cards: "{{ 'kaart' if n == 1 else 'kaarten' }}"
    tiles: "{{ 'tegel' if n == 1 else 'tegels' }}"
    points: "{{ 'punt' if n == 1 else 'punten' }}"
    score: "{{ 'score' if n is none else 'punt' if n == 1 else 'punten' }}"
    deck: trekstapel
    discard: aflegstapel
    box: doos
    die: dobbelsteen
  places:
    shared: de {{ name }}
    own: de eigen {{ name }}
    other: de {{ name }} van {{ who }}
    each: ieders {{ name }}
    numbered: "{{ name }} {{ spot }}"
    area: "{{ name }}"
  events:
    chose: "{{ who }} kiest {{ action }}{{ ': ' ~ what if what }}"
    picked: "{{ who }} kiest {{ what or 'een ' ~ action }}"
    chose-secretly: "{{ who }} kiest in het geheim"
    moved: "{{ who }} verplaatst {{ what }} van {{ source }} naar {{ goal }}"
    laid: "{{ who }} legt {{ what }} op {{ goal }}"
    drew: "{{ who }} trekt {{ what }}"
    took: "{{ who }} pakt {{ what }} van {{ source }}"
    turned_up: "Van {{ source }} naar {{ goal }}: {{ what }}"
    returned: "Terug naar de voorraad: {{ what }}"
    discarded: "{{ who }} legt {{ what }} af"
    trashed: "{{ who }} doet {{ what }} terug in de doos"
    shuffled: "{{ source ~ ' wordt door ' ~ goal ~ ' geschud' if source else goal ~ ' wordt geschud' }}"
    flipped: "{{ who }} draait {{ what }} {{ 'open' if face == 'up' else 'dicht' }}"
    rotated: "{{ who }} draait {{ what }} {{ degrees }} graden"
    taken: "{{ what }} is nu van {{ who or 'niemand' }}"
    took_over: "{{ who }} neemt over wat er op {{ where }} ligt"
    turned_over: "{{ who }} draait om wat er op {{ where }} ligt"
    revealed: "{{ what }} wordt aan {{ viewers }} getoond"
    rolled: "{{ who }} gooit {{ what }}"
    rolled_secretly: "{{ who }} gooit {{ 'een dobbelsteen' if n == 1 else n ~ ' dobbelstenen' }} in het geheim"
    missed: "{{ who }} is te laat: die keuze kan niet meer"
    gained: "{{ who }} krijgt {{ what }}"
    lost: "{{ who }} verliest {{ what }}"
    paid: "{{ who }} betaalt {{ what }}"
    rose: "{{ where ~ ' krijgt ' ~ what if where else 'erbij: ' ~ what }}"
    fell: "{{ where ~ ' verliest ' ~ what if where else 'eraf: ' ~ what }}"
    set: "{{ whose ~ ' heeft nu ' ~ value ~ ' ' ~ name if whose else name ~ ': ' ~ value }}"
    scored: "{{ who }} scoort {{ n }} {{ 'punt' if n == 1 else 'punten' }}{{ ' (' ~ why ~ ')' if why }}"
    unscored: "{{ who }} verliest {{ n }} {{ 'punt' if n == 1 else 'punten' }}{{ ' (' ~ why ~ ')' if why }}"
    round: Ronde {{ number }} begint
    again: "{{ who }} is nog een keer aan de beurt"
    reversed: De speelrichting draait om
    will-skip: "{{ who }} moet een beurt overslaan"
    skipped: "{{ who }} slaat een beurt over"
    passed: "{{ who }} past"
    eliminated: "{{ who }} ligt uit het spel"
  ends:
    decided: "{{ who }} wint"
    team: "{{ who }} winnen samen"
    tied: "{{ who }} delen de winst"
    draw: Het spel eindigt onbeslist
    won: Het spel is gewonnen
    lost: Het spel is verloren
    stalled: Niemand kan nog iets doen
  asks:
    choice: "{{ who }}: {{ what }}."
    action: "{{ action }}{{ ' (kies ' ~ what ~ ')' if what }}"
    decline: stop
    luck: Het lot beslist
    free: Verplaats wat je wilt
  setup:
    title: Voorbereiding{{ ' voor ' ~ n ~ (' speler' if n == 1 else ' spelers') if n }}
    bag: Schud {{ what }} en leg ze gedekt neer als {{ goal }}
    pile: Leg {{ what }} klaar als {{ goal }}
    board: Leg {{ goal }} op tafel
    own: Iedere speler neemt {{ what }} als {{ name }}{{ ', geschud en gedekt' if is_bag }}
    counters: Iedere speler begint met {{ what }}
    deal: Geef iedere speler {{ what }}
    move: Leg {{ what }} van {{ source }} {{ 'op' if is_board else 'in' }} {{ goal }}
  steps:
    move: verplaats {{ what }}{{ ' van ' ~ source if source }} naar {{ goal }}
    lay: leg {{ what }} op {{ goal }}
    draw: trek {{ what }}{{ ' van ' ~ source if source }}{{ ' voor ' ~ goal if goal }}
    deal: deel {{ what }} uit aan iedere speler
    discard: leg {{ what }} af
    trash: doe {{ what }} terug in de doos
    return: neem {{ what }} terug
    refill: vul {{ what }} aan{{ ' tot ' ~ size if size }}
    shuffle: schud {{ what or 'de trekstapel' }}
    swap: verwissel {{ what }} met {{ other }}
    advance: zet {{ what }} {{ by or 1 }} vooruit
    flip: draai {{ what }} om
    rotate: draai {{ what }}
    reveal: laat {{ what }} zien
    pick: kies {{ what }}
    picked: "een {{ name }}{{ ' uit ' ~ what if what }}"
    points_for: scoor punten voor {{ what }}
    where_it_applies: "waar van toepassing: {{ steps }}"
    repeat_on: "steeds opnieuw: {{ steps }}"
    roll: gooi met {{ what or 'de dobbelsteen' }}
    gain: neem {{ what }}
    lose: lever {{ what }} in
    pay: betaal {{ what }}
    score: scoor {{ what }}
    set: zet {{ name }} op {{ what }}
    resolve: doe wat er op {{ what }} staat
    exchange: "{{ price }} en {{ steps }}"
    choose: "{{ steps }}"
    may: "als je wilt: {{ steps }}"
    choose_one: kies één actie
    may_one: je mag één actie kiezen
    together: iedereen kiest in het geheim{{ (':' ~ ' ' ~ steps) if steps is defined }}
    each_player: "iedere speler: {{ steps }}"
    others: "iedere andere speler: {{ steps }}"
    as: "{{ what }}: {{ steps }}"
    later: "in je volgende beurt: {{ steps }}"
    if: "{{ what }}? Dan: {{ steps }}"
    else: "{{ first }}; anders: {{ steps }}"
    for: "per {{ item }} in {{ what }}: {{ steps }}"
    repeat: "{{ n }} keer: {{ steps }}"
    repeat_any: "zo vaak als je wilt: {{ steps }}"
    while: "zolang dit geldt ({{ what }}): {{ steps }}"
    until: "totdat dit geldt ({{ what }}): {{ steps }}"
    turns: speel om de beurt{{ ', ieder ' ~ each ~ ' keer' if each }}{{ ', totdat dit geldt (' ~ until ~ ')' if until else '' if each else ', tot iedereen heeft gepast' }}
    extra_turn: speel nog een beurt
    skip_turn: "{{ what ~ ' slaat' if what else 'sla' }} een beurt over"
    reverse_order: draai de speelrichting om
    pass: pas
    eliminate: "{{ what or 'je' }} ligt uit het spel"
    end_turn: beëindig je beurt
    end_phase: beëindig de fase
    end_game: het spel eindigt{{ ' na de ronde' if after == 'round' }}{{ ':' ~ ' ' ~ what if what }}. {{ result }}
    ends:
      most: de hoogste {{ what }} wint
      least: de laagste {{ what }} wint
      winner: "{{ 'die speler' if is_me else what }} wint"
      loser: "{{ 'die speler' if is_me else what }} verliest"
      won: jullie winnen samen
      lost: jullie verliezen samen
      draw: het is gelijkspel
    after: "na de actie {{ action }}: {{ steps }}"
    turn_start: "aan het begin van je beurt: {{ steps }}"
    turn_end: "aan het einde van je beurt: {{ steps }}"
    round_start: "aan het begin van elke ronde: {{ steps }}"
    round_end: "aan het einde van elke ronde: {{ steps }}"
    game_end: "aan het einde van het spel: {{ steps }}"
    always: "zolang dit in het spel is: {{ steps }}"
    for_each: "{{ amount }} per {{ item }} in {{ what }}"
    as_many: "evenveel {{ name }} als {{ what }}"
    all: alles uit {{ what }}
    your: je {{ name }}
    the: de {{ name }}
    its: de {{ what }} van de {{ owner }}
    count: het aantal in {{ what }}
    empty: is leeg
    full: is vol
    closed: is af
    at_least: is minstens
    at_most: is hoogstens
    is: is
    is_not: is niet
    more: is meer dan
    less: is minder dan
    and: en
    or: of
    not: niet
