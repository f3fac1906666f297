# Articles default to "de". A project gives another under `places`, and plurals under `names`.
play:
  player: Speler {{ number }}
  one: "{{ name }}"
  many: "{{ name }}"
  amount: "{{ n }} {{ name }}"
  times: "{{ n }} × {{ name }}"
  and: "{{ one }} en {{ other }}"
  clauses: "{{ one }}{{ ',' if ' en ' in one or ' en ' in other }} en {{ other }}"
  or: "{{ one }} of {{ other }}"
  then: "{{ one }} en {{ other }}"
  at: "{{ what }} op {{ where }}"
  in: "{{ what }} in {{ where }}"
  share: "{{ n }} voor {{ name }}"
  repeated: "{{ what }} ({{ n }} keer)"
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
    character: personage
    spare_characters: stapel personages
    offered_characters: keuze aan personages
    die: dobbelsteen
    spaces: "{{ 'veld' if n == 1 else 'velden' }}"
    areas: "{{ 'deel' if n == 1 else 'delen' }}"
    regions: "{{ 'gebied' if n == 1 else 'gebieden' }}"
    region: gebied
    owner: eigenaar
    place: veld
    number: nummer
  places:
    shared: de {{ name }}
    own: de eigen {{ name }}
    other: de {{ name }} van {{ who }}
    each: ieders {{ name }}
    numbered: "{{ name }} {{ spot }}"
    area: "{{ name }}"
  shared:
    rose: verhoogt de {{ name }} met {{ n }}
    fell: verlaagt de {{ name }} met {{ n }}
  events:
    chose: "{{ who }} kiest {{ action }}{{ ' (' ~ what ~ ')' if what }}"
    picked: "{{ who }} kiest {{ what or 'een ' ~ action }}"
    chose-secretly: "{{ who }} kiest in het geheim"
    moved: "{{ who }} verplaatst {{ what }} van {{ source }} naar {{ goal }}"
    played: "{{ who }} speelt {{ what }} naar {{ goal }}"
    laid: "{{ who }} legt {{ what }} op {{ goal }}"
    drew: "{{ who }} trekt {{ what }}"
    took: "{{ who }} pakt {{ what }} van {{ source }}"
    turned_up: "{{ what }} {{ 'gaat' if n == 1 else 'gaan' }} van {{ source }} naar {{ goal }}"
    returned: "{{ what }} {{ 'gaat' if n == 1 else 'gaan' }} terug"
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
    rose: "{{ where ~ ' krijgt ' ~ what if where else who ~ ' ' ~ change }}"
    fell: "{{ where ~ ' verliest ' ~ what if where else who ~ ' ' ~ change }}"
    set: "{{ whose ~ ' heeft nu ' ~ value ~ ' ' ~ name if whose else who ~ ' zet de ' ~ name ~ ' op ' ~ value }}"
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
    points: "{{ result }} met {{ n }} {{ 'punt' if n == 1 else 'punten' }}"
    tied: "{{ who }} delen de winst"
    draw: Het spel eindigt onbeslist
    won: Het spel is gewonnen
    lost: Het spel is verloren
    stalled: Niemand kan nog iets doen
  asks:
    choice: "{{ who }}: {{ what }}."
    action: "{{ action }}{{ ' (kies ' ~ what ~ ')' if what }}"
    pick: "{{ name }}"
    only_a_pick: kies {{ name }}
    decline: stop
    luck: Het lot beslist
    free: Verplaats wat je wilt
  setup:
    title: Voorbereiding{{ ' voor ' ~ n ~ (' speler' if n == 1 else ' spelers') if n }}
    bag: Schud {{ what }} en leg ze gedekt neer als {{ goal }}
    bags: "Schud deze stapels en leg ze gedekt neer: {{ what }}"
    pile: Leg {{ what }} klaar als {{ goal }}
    board: Leg {{ goal }} op tafel
    own: Iedere speler neemt {{ what }}{{ ' als ' ~ name if name not in what }}{{ ', geschud en gedekt' if is_bag }}
    counters: Iedere speler begint met {{ what }}
    deal: Geef iedere speler {{ what }}
    move: Leg {{ what }} van {{ source }} {{ 'op' if is_board else 'in' }} {{ goal }}
  steps:
    # In a deed, the bars part the particle of a verb, and what follows the verb: leg een kaart|af|tot ….
    verb_forms: "{{ verb }}t {{ verb }}en"
    moods:
      order: "{{ verb }} {{ 'je' if is_led }} {{ 'daarna' if then }} {{ rest }} {{ particle }} {{ tail }}"
      you: "{{ verb ~ ' ' ~ who if is_led else who ~ ' ' ~ third }} {{ 'daarna' if then }} {{ rest }} {{ particle }} {{ tail }}"
      they: "{{ third ~ ' ' ~ who if is_led else who ~ ' ' ~ third }} {{ 'daarna' if then }} {{ rest }} {{ particle }} {{ tail }}"
      third: "{{ third ~ ' ' ~ who if is_led else who ~ ' ' ~ third }} {{ 'daarna' if then }} {{ rest }} {{ particle }} {{ tail }}"
      bare: "{{ 'daarna' if then }} {{ rest }} {{ particle }}{{ infinitive }} {{ tail }}"
      to: "{{ 'daarna' if then }} {{ rest }} {{ particle }} te {{ infinitive }} {{ tail }}"
    verbs:
      ontvang: ontvangt ontvangen
      verlies: verliest verliezen
      betaal: betaalt betalen
      scoor: scoort scoren
      neem: neemt nemen
      haal: haalt halen
      leg: legt leggen
      lig: ligt liggen
      zet: zet zetten
      verplaats: verplaatst verplaatsen
      trek: trekt trekken
      deel: deelt delen
      vul: vult vullen
      schud: schudt schudden
      toon: toont tonen
      kies: kiest kiezen
      speel: speelt spelen
      sla: slaat slaan
      pas: past passen
      stop: stopt stoppen
      geef: geeft geven
      bied: biedt bieden
      vraag: vraagt vragen
      verhoog: verhoogt verhogen
      verlaag: verlaagt verlagen
    gain: ontvang {{ what }}
    lose: verlies {{ what }}
    pay: betaal {{ what }}
    score: scoor {{ what }}
    take: neem {{ what }} van {{ who }}
    shared:
      gain: verhoog {{ name }} met {{ n }}
      lose: verlaag {{ name }} met {{ n }}
      pay: betaal {{ what }} uit {{ name }}
    on_piece:
      gain: leg {{ what }} op {{ where }}
      lose: haal {{ what }} van {{ where }}
      pay: betaal {{ what }} van {{ where }}
    set: zet {{ name }} op {{ what }}
    take_over: neem {{ what }}|over
    first_player: word startspeler
    first_player_left: de speler links van de startspeler wordt startspeler
    move: verplaats {{ what }} {{ source }} {{ goal }}{{ manner }}
    lay: leg {{ what }} {{ source }} {{ goal }}{{ manner }}
    draw: trek {{ what }} {{ source }} {{ goal }}{{ manner }}
    deal: deel {{ what }} {{ source }}|uit|{{ goal or 'aan iedere speler' }}{{ manner }}
    discard: leg {{ what }} {{ source }}|af|{{ goal }}{{ manner }}
    trash: vernietig {{ what }} {{ source }}
    discard_down: leg {{ name }}|af|tot {{ 'er ' ~ n ~ ' over ' ~ ('is' if n == '1' else 'zijn') if is_known else n }}
    trash_down: vernietig {{ name }}||tot {{ 'er ' ~ n ~ ' over ' ~ ('is' if n == '1' else 'zijn') if is_known else n }}
    manner: "{{ ', open' if face == 'up' }}{{ ', gedekt' if face == 'down' }}{{ ', ' ~ turn ~ ' graden gedraaid' if turn }}"
    return: leg {{ what }}|terug
    refill: vul {{ what }} {{ source }}|aan|{{ 'tot ' ~ size if size }}
    shuffle: schud {{ other ~ ' door' if other }} {{ what }}
    swap: verwissel {{ what }} met {{ other }}
    advance: zet {{ what }} {{ by or 1 }}|vooruit
    flip: draai {{ what }}|om
    rotate: draai {{ what }} {{ by or 90 }} graden met de klok mee
    reveal: toon {{ what }} {{ 'aan ' ~ who if who }}
    roll: gooi met {{ what }}
    roll_several: "gooi met {{ what if what.endswith('stenen') else n ~ ' dobbelstenen' ~ ('' if is_the_only else ' voor ' ~ what) }}"
    resolve: voer {{ column or 'het effect' }} van {{ what }}|uit
    offer: "{{ 'bied ' ~ who ~ ' ' ~ give ~ '|aan|' ~ ('in ruil voor ' ~ get if get else '') if give else 'vraag ' ~ who ~ ' om ' ~ get }}"
    may_refuse: die speler mag weigeren
    pass_on: geef {{ what }}|door|aan {{ who }}
    pick: kies {{ 'in het geheim' if is_secret }} {{ what }}
    extra_turn: speel na deze beurt nog een beurt
    skip_turn: sla {{ 'je' if person == 'you' else 'de' }} volgende beurt|over
    next_player: speel de volgende beurt
    reverse_order: draai de speelrichting|om
    pass: pas
    stop: stop
    eliminate: lig uit het spel
    you_are_out: je ligt uit het spel
    end_turn: beëindig {{ 'je' if person == 'you' else 'de' }} beurt
    end_phase: beëindig de fase
    turns: speel om de beurt{{ ', te beginnen bij ' ~ who if who }}{{ ', tot iedereen ' ~ each ~ ' keer aan de beurt is geweest' if each }}{{ (' of ' if each else ', tot ') ~ until if until }}{{ ', tot iedereen heeft gepast' if not each and not until }}
    led: "{{ lead }}{{ ':' if is_loose else ',' }} {{ steps }}"
    if: als {{ what }}
    otherwise: anders{{ ':' if is_loose }} {{ steps }}
    if_you_do: als {{ 'je' if is_you else 'die speler' }} dat doet
    only_if: "{{ steps }}, maar alleen als {{ what }}"
    accepts: dit mag alleen als {{ what }}
    exchange: "{{ price }} om {{ 'naar keuze' if is_either }} {{ steps }}"
    or_else: "{{ one }}, of {{ other }}"
    may: "{{ 'mag ' ~ who if is_led else who ~ ' mag' }} {{ 'daarna' if then }} {{ steps }}"
    may_do: "{{ who }} mag dit doen: {{ steps }}"
    together: iedereen tegelijk en in het geheim
    or_if: (of {{ other }} als {{ what }})
    once_when: "{{ once }}, {{ when }}"
    action_does: "{{ '' }}"
    action_doing: "{{ verb }} {{ rest }}"
    characters: iedere speler {{ 'kiest ' ~ one if n == 'all' else 'trekt ' ~ n ~ ' ' ~ many ~ ', houdt er één' if n else 'trekt ' ~ one }} en doet wat erop staat
    later: aan het begin van {{ 'je' if person == 'you' else 'de eigen' }} volgende beurt
    on_your_turn: in je beurt
    for: per {{ what }}
    repeat: "{{ n ~ ' keer' if is_known else 'zo vaak als ' ~ n }}"
    repeat_any: zo vaak als {{ 'je wilt' if person == 'you' else 'die speler wil' }}
    repeat_on: steeds opnieuw
    while: zolang {{ what }}
    until: één keer, en opnieuw tot {{ what }}
    menus:
      choose: kies één actie
      may: je mag één actie kiezen
      together: iedereen kiest in het geheim één actie
      named: uit de acties op {{ what }}
    moments:
      after: nadat {{ 'je' if who == 'me' else 'een speler' if who == 'anyone' else 'een tegenstander' if has_teams else 'een andere speler' }} {{ what ~ ' ' ~ does if does else 'de actie ' ~ action ~ (' met ' ~ what if what else '') ~ ' uitvoert' }}
      turn_start: aan het begin van je beurt
      turn_end: aan het einde van je beurt
      round_start: aan het begin van elke ronde
      round_end: aan het einde van elke ronde
      game_end: aan het einde van het spel
      before: voordat {{ 'je' if who == 'me' else 'een speler' if who == 'anyone' else 'een tegenstander' if has_teams else 'een andere speler' }} {{ what ~ ' ' ~ does if does else 'de actie ' ~ action ~ (' met ' ~ what if what else '') ~ ' uitvoert' }}
      instead: in plaats van {{ what }} {{ doing }}
      enters: wanneer {{ what }} {{ inside or 'in het spel' }} komt
      leaves: wanneer {{ what }} {{ where or 'het spel' }} verlaat
    once:
      turn: eenmaal per beurt
      round: eenmaal per ronde
      game: eenmaal per spel
    lasting:
      extra: je hebt {{ what }}
      one_extra: extra {{ name }}
      higher: "{{ subject }} {{ 'zijn' if is_plural else 'is' }} {{ what ~ (' hoger' if is_more else ' lager') if is_known else ('verhoogd' if is_more else 'verlaagd') ~ ' met ' ~ what }}"
      forbid: "{{ 'je mag' if who == 'me' else 'spelers mogen' if who == 'anyone' else 'tegenstanders mogen' if has_teams else 'andere spelers mogen' }} {{ what ~ ' niet' if what.startswith('deze ') or what.startswith('dit ') else 'geen ' ~ what if what else 'niet' }} {{ action }}"
      action_costs: "{{ doing }} kost {{ 'je' if who == 'me' else 'iedereen' if who == 'anyone' else 'tegenstanders' if has_teams else 'andere spelers' }} {{ what }} {{ 'minder' if is_less else 'meer' }}"
      pieces_cost: "{{ pieces }} kosten {{ 'je' if who == 'me' else 'iedereen' if who == 'anyone' else 'tegenstanders' if has_teams else 'andere spelers' }} {{ what }} {{ 'minder' if is_less else 'meer' }}"
      waive: je mag de regel ‘{{ rule or name }}’ negeren
      protect: andere spelers kunnen je geen {{ what }} afpakken
      instead: als je {{ one }} zou ontvangen, ontvang je in plaats daarvan evenveel {{ other }}
    ends:
      game: het spel eindigt {{ 'na ronde ' ~ last_round if last_round }}{{ ('aan het einde van de ronde, zodra ' if after == 'round' else 'zodra ') ~ what if what }}
      because: "het spel eindigt{{ ' aan het einde van de ronde' if after == 'round' }}: {{ what }}"
      now: het spel eindigt meteen
      best: "{{ 'het team met samen' if has_teams else 'de speler met' }} {{ what }} wint"
      tie: "{{ 'bij een gelijke stand' if is_first else 'is het dan nog gelijk, dan' }} wint van hen {{ 'het team' if has_teams else 'de speler' }} met {{ what }}"
      most: de hoogste waarde voor {{ what }}
      least: de laagste waarde voor {{ what }}
      winner: "{{ 'jij' if is_you else who }} wint{{ ', samen met de rest van dat team' if has_teams }}"
      loser: "{{ 'jij' if is_you else who }} verliest, en alle {{ 'andere teams' if has_teams else 'anderen' }} winnen"
      won: jullie winnen samen
      lost: jullie verliezen samen
      draw: het is gelijkspel
    most: "{{ 'het' if is_mass else 'de' }} meeste {{ what }}"
    least: "{{ 'het' if is_mass else 'de' }} minste {{ what }}"
    plural: "{{ name }}"
    a: een {{ name }}
    the: "{{ 'het' if name in ['stuk', 'veld', 'gebied', 'gebouw', 'fiche', 'bord', 'land', 'dorp', 'schip', 'aanbod', 'niveau', 'nummer', 'deel'] else 'de' }} {{ name }}"
    this: "{{ 'dit' if name in ['stuk', 'veld', 'gebied', 'gebouw', 'fiche', 'bord', 'land', 'dorp', 'schip', 'aanbod', 'niveau', 'nummer', 'deel'] else 'deze' }} {{ name }}"
    that: "{{ 'dat' if name in ['stuk', 'veld', 'gebied', 'gebouw', 'fiche', 'bord', 'land', 'dorp', 'schip', 'aanbod', 'niveau', 'nummer', 'deel'] else 'die' }} {{ name }}"
    own: "{{ 'je' if person == 'you' else 'zijn of haar' }} {{ name }}"
    its: "{{ 'het' if name in ['stuk', 'veld', 'gebied', 'gebouw', 'fiche', 'bord', 'land', 'dorp', 'schip', 'aanbod', 'niveau', 'nummer', 'deel'] else 'de' }} {{ name }} van {{ owner }}"
    all: alle {{ what }}
    all_of: al {{ what }}
    drawn: de getrokken {{ name }}
    top: de bovenste {{ name }} van {{ what }}
    bottom: de onderste {{ name }} van {{ what }}
    space: veld {{ spot }} van {{ what }}
    in: "{{ 'op' if is_board else 'in' }} {{ where }}"
    from: "{{ 'van' if is_board or where.endswith('stapel') else 'uit' }} {{ where }}"
    to: "{{ 'op' if verb == 'lay' else 'voor' if verb == 'draw' or verb == 'deal' else 'naar' }} {{ where }}"
    to_bottom: naar de onderkant van {{ where }}
    sets: "{{ 'set' if n == 1 else 'sets' }} van {{ what }}"
    different: verschillende {{ name }}
    for_players: Een spel voor {{ least ~ ' tot ' if least < most }}{{ most }} speler{{ 's' if most > 1 }}
    among: onder de {{ what }}
    of_a_kind: "{{ noun }} van de soort {{ kind }}"
    held: "{{ what }} {{ 'in je bezit' if person == 'you' else 'van ' ~ who }}"
    tagged: "{{ tag ~ ' ' ~ noun if column in ['colour', 'color', 'kleur', 'size', 'rarity', 'suit'] else names }}"
    near:
      neighbours: naast {{ what }}
      surrounding: rond {{ what }}
      areas: van {{ what }}
      regions: van {{ what }}
      tiles: van {{ what }}
    kinds:
      is_empty: "{{ noun }} {{ 'zonder' if holds else 'met' }} iets erop"
      is_full: "{{ noun }} {{ 'zonder' if holds else 'met' }} vrije plaats"
      is_closed: "{{ noun }} {{ 'zonder' if holds else 'met' }} open rand"
      is_flipped: "{{ 'gedekte' if holds else 'open' }} {{ noun }}"
      is_out: "{{ noun }} {{ 'uit' if holds else 'in' }} het spel"
      has_passed: "{{ noun }} die {{ 'niet' if not holds }} heeft gepast"
    traits:
      tag: "{{ 'en tevens' if holds else 'anders dan' }} {{ what }}"
      with: "{{ 'met' if holds else 'zonder' }} {{ what }}"
      column: met {{ name }} van {{ what }}
      other: behalve {{ what }}
      owner: "{{ 'niet' if not holds }} van {{ 'jou' if person == 'you' else who }}"
      own: van {{ 'jou' if person == 'you' else 'die speler' }}
    players:
      subject: "{{ 'je' if person == 'you' else 'die speler' }}"
      object: "{{ 'jou' if person == 'you' else 'die speler' }}"
      others: iedere andere speler
      players: iedere speler
      active: de speler die aan de beurt is
      nobody: niemand
      first_player: de startspeler
      left: de speler links van {{ who }}
      right: de speler rechts van {{ who }}
      next: de {{ 'volgende speler' if person == 'you' else 'speler na ' ~ who }}
      a: een speler
      another: een andere speler
      that: die speler
      last: de speler die het laatst aan de beurt was
      each: iedere {{ what }}
      with: iedere speler met {{ what }}
      counted_others: andere {{ 'speler' if n == 1 else 'spelers' }}
      counted_players: "{{ 'speler' if n == 1 else 'spelers' }}"
      in_all_others: in de {{ name }} van de andere spelers
      in_all_players: in de {{ name }} van alle spelers
      rivals: iedere tegenstander
      partners: iedere teamgenoot
      counted_rivals: "{{ 'tegenstander' if n == 1 else 'tegenstanders' }}"
      counted_partners: "{{ 'teamgenoot' if n == 1 else 'teamgenoten' }}"
      chosen: een tegenstander naar keuze
    picks:
      number: een getal van {{ least }} tot en met {{ most }}
      some: "{{ least if least == most else least ~ ' tot ' ~ most if most else least ~ ' of meer' }} {{ what }}"
      those: die {{ name }}
      that_number: dat getal
      nth: de {{ index + 1 }}e {{ name }}
      chosen: van je keuze
      times: "{{ n ~ ' keer' if n > 1 }} {{ what }}"
    for_each: "{{ amount }} {{ each }}"
    each: per {{ what }}
    every: per {{ what }}
    up_to: maximaal {{ what }}
    plus: "{{ one }}, plus {{ other }}"
    that_many: zoveel {{ name }}
    as_many: evenveel {{ name }} als {{ 'je ' ~ has ~ ' hebt' if has else what }}
    amount_if: "{{ amount }} (alleen als {{ what }}{{ '; anders ' ~ other if other }})"
    amounts:
      none: geen {{ what }}
      some: minstens {{ n }}
      gteq: "{{ n }} of meer"
      lteq: hoogstens {{ n }}
      gt: meer dan {{ n }}
      lt: minder dan {{ n }}
      eq: precies {{ n }}
      ne: niet precies {{ n }}
    bounds:
      gteq: "{{ n }} of meer"
      lteq: "{{ n }} of minder"
      gt: meer dan {{ n }}
      lt: minder dan {{ n }}
      eq: "{{ n }}"
      ne: iets anders dan {{ n }}
    compared:
      gteq: minstens {{ what }}
      lteq: hoogstens {{ what }}
      gt: meer dan {{ what }}
      lt: minder dan {{ what }}
    than:
      gteq: minstens evenveel {{ what }} als {{ 'jij' if other == 'jou' else other }}
      lteq: niet meer {{ what }} dan {{ 'jij' if other == 'jou' else other }}
      gt: meer {{ what }} dan {{ 'jij' if other == 'jou' else other }}
      lt: minder {{ what }} dan {{ 'jij' if other == 'jou' else other }}
      eq: evenveel {{ what }} als {{ 'jij' if other == 'jou' else other }}
      ne: niet evenveel {{ what }} als {{ 'jij' if other == 'jou' else other }}
    values:
      roll: "{{ 'de worp' if is_the_only else 'de worp met ' ~ what }}"
      round: het nummer van de ronde
      turn: het nummer van de beurt
      shared: de gezamenlijke voorraad {{ name }}
      count: het aantal {{ what }}
      plus: "{{ one }} plus {{ other }}"
      minus: "{{ one }} min {{ other }}"
      times: "{{ one }} keer {{ other }}"
      divided: "{{ one }} gedeeld door {{ other }}"
      rounded: "{{ 'de helft van ' ~ one if other == '2' else one ~ ' gedeeld door ' ~ other }}, naar beneden afgerond"
      max_bound: "{{ what }} (minstens {{ n }})"
      min_bound: "{{ what }} (hoogstens {{ n }})"
      max: het hoogste van {{ what }}
      min: het laagste van {{ what }}
      difference: het verschil tussen {{ one }} en {{ other }}
      distance: de afstand van {{ one }} tot {{ other }}
      sum: het totaal aan {{ name }} van de {{ what }}
      run: de lengte van de langste reeks in {{ name }} van de {{ what }}
      alike: het grootste aantal {{ what }} met gelijke {{ name }}
      raised: "{{ what }} (normaal {{ usual }})"
      line: de lengte van de langste rij {{ what }} {{ 'op' if is_a_board else 'door' }} {{ where }}
    tests:
      has: "{{ 'je ' ~ what ~ ' hebt' if person == 'you' else who ~ ' ' ~ what ~ ' heeft' }}"
      there: er {{ what }} {{ 'is' if is_one else 'zijn' }}
      is: "{{ subject }} {{ what if holds else 'g' ~ what if what.startswith('een ') else 'niet ' ~ what }} is"
      owns: "{{ what }} {{ 'niet' if not holds }} van {{ who }} is"
      own: "{{ 'het niet zo is dat' if not holds }} {{ what }}"
      picked: "{{ what }} {{ 'niet' if not holds }} is gekozen"
      even: even
      odd: oneven
      is_empty: "{{ subject }} {{ 'niet' if not holds }} leeg is"
      is_full: "{{ subject }} {{ 'niet' if not holds }} vol is"
      is_closed: "{{ subject }} {{ 'niet' if not holds }} af is"
      is_flipped: "{{ subject }} {{ 'niet' if not holds }} is omgedraaid"
      is_out: "{{ 'je' if person == 'you' else subject }} {{ 'niet' if not holds }} uit het spel ligt"
      has_passed: "{{ 'je' if person == 'you' else subject }} {{ 'niet' if not holds }} gepast {{ 'hebt' if person == 'you' else 'heeft' }}"
      accepted: het aanbod is {{ 'aangenomen' if holds else 'geweigerd' }}
    rounds:
      eq: het ronde {{ n }} is
      ne: het niet ronde {{ n }} is
      gteq: het ronde {{ n }} of later is
      gt: ronde {{ n }} voorbij is
      lteq: het ronde {{ n }} of eerder is
      lt: het ronde {{ n - 1 }} of eerder is
    file: words/{{ language }}.yaml
    numbers: nul één twee/dubbel/helft/tweemaal drie/driemaal vier vijf zes zeven acht negen tien elf twaalf dertien veertien vijftien zestien zeventien achttien negentien twintig
