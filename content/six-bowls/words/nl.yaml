and: "{{ others }} en {{ last }}"
points: "{{ n }} punt{{ '' if n == 1 else 'en' }}"
time-and-age: 60 tot 120 minuten · vanaf 12 jaar
stocks: {paper: papier, thin card: dun karton, thick card: dik karton, sticker paper: stickerpapier}
seats: {0: Aulus, 1: Balbina, 2: Cato, 3: Drusilla}
needs: {bread: brood, games: spelen, religion: religie}
stones: {red: rood, yellow: geel, green: groen, blue: blauw, purple: paars, white: wit}
sides: {gold: goud, silver: zilver}
kinds: {legion: Legioen, guild: Gilde, trade: Handel, favour: Gunst, triumph: Triomf, gift: Schenking}
cargo: {pairs: Paren, different: Verschillend, alike: Gelijk}
buildings: {lighthouse: vuurtoren, market: markt, tower: toren, aqueduct: aquaduct, temple: tempel}
goods:
  {wine: wijn, oil: olie, grain: graan, fish: vis, salt: zout, honey: honing, marble: marmer, glass: glas,
   cloth: stof, pepper: peper}

labels:
  harbour: Haven
  forum: Forum
  army: Leger
  arch: Boog
  senate: Senaat
  build: Bouw
  time: Tijd
  camp: Legerkamp
  works: Bouwkeet
  quarter: Kwartaal
  demand: Eis
  unmet: Niet voldaan
  offered: Bonustegels voor de stemming
  deck: Trekstapel
  left: Linker aflegstapel
  right: Rechter aflegstapel

stores:
  supply: Volgelingen
  tiles: Forumtegels en extra-actietegels
  kept: Schenkingen
  buildings: Gebouwen, per soort een stapel
  bonuses: Bonustegels

tiles:
  meets: een {{ need }}tegel
  votes: een senaatstegel met {{ votes }} stemmen
  extra: een tegel voor een extra {{ action }}actie
  arch: een boogtegel ({{ kind }})
  bonus: de bonustegel voor {{ what }}
  joker: {goods: een goederenjoker, demand: een eisjoker, building: een gebouwjoker, action: een actiejoker}

reward: >-
  {% if reward.legionaries %}Zet {{ reward.legionaries }} van je volgelingen uit je voorraad in het legerkamp. {% endif
  %}{% if reward.workers %}Zet {{ reward.workers }} van je volgelingen uit je voorraad in de bouwkeet. {% endif
  %}{% if reward.cards %}Trek {{ reward.cards }} kaart{{ 'en' if reward.cards > 1 else '' }}. {% endif
  %}{% if reward.marker %}Leg een +{{ rules.marker_repeats }}-fiche bij een actie waar je nog geen fiche hebt. {% endif
  %}{% if kept %}Bewaar de tegel: je voldoet er elk kwartaal één keer mee aan de afgebeelde eis. {% endif
  %}{% if not (reward.legionaries or reward.workers or reward.cards or reward.marker or kept) %}Alleen de punten.{% endif %}

bonus:
  leftover:
    name: "een overgehouden {% for need in of %}{{ say('needs.' ~ need) }}{{ 'tegel' if loop.last else '- of ' }}{% endfor %}"
    text: eenmalig, als je deze tegel overhoudt
    rule: Eenmalig, als je zo’n forumtegel overhoudt. Schenkingen en jokers tellen niet mee.
  goods:
    name: "{% for id in of %}{{ say('goods.' ~ id) }}{{ '' if loop.last else ' en ' }}{% endfor %}"
    text: per uitgestalde kaart van deze soorten
    rule: Per uitgestalde kaart met een van deze goederen.
  gold:
    name: gouden tegels
    text: per gouden bonustegel die je hebt
    rule: Per bonustegel die bij jou met de gouden zijde boven ligt, deze meegeteld.
  legionaries:
    name: legionairs
    text: per legionair in een provincie
    rule: Per eigen legionair in een provincie.
  workers:
    name: arbeiders
    text: per arbeider op de bouwplaats
    rule: Per eigen arbeider op de bouwplaats.
  buildings:
    name: soorten gebouwen
    text: per soort gebouw die je hebt
    rule: Per soort gebouw die je hebt. Jokers tellen niet mee.
  kept:
    name: schenkingen
    text: per bewaarde Schenking
    rule: Per Schenking die je hebt voltooid.

aid:
  turn: 1. Zaaien   2. Tijd   3. Boogtegel   4. Actie
  actions: De zes acties
  harbour: >-
    **Haven.** Trek {{ rules.cards_drawn }} kaarten en leg er 1 af; of pak een afgelegde kaart; of stal hoogstens
    {{ rules.cards_displayed }} kaarten uit en trek evenveel nieuwe; of verscheep kaarten.
  forum: "**Forum.** Pak een tegel naar keuze van het forum."
  army: >-
    **Leger.** Werf een legionair; of marcheer met je veldheer en pak de tegel; of stationeer een legionair bij hem
    ({{ rules.rival_penalty }} punten minder per tegenstander).
  arch: "**Boog.** Leg de bovenste tegel van een stapel op het vak van je boogmarker. Die gaat naar het volgende vrije vak."
  senate: "**Senaat.** Ga één veld vooruit. Je krijgt de punten van dat veld."
  build: "**Bouw.** Neem een arbeider aan; of zet er een naast een eigen arbeider en pak de tegel. Je eerste gebouw van een soort geeft een actie."
  quarter: >-
    **Na elk kwartaal.** Voldoe aan de eisen, of verlies {{ rules.unmet | join(' / ') }} punten. Stemming: de winnaar kiest een
    gouden bonustegel, de tweede krijgt de andere, in zilver. Vul aan.
  end: >-
    **Aan het eind.** Handkaart {{ rules.end.card }}, legionair in het kamp {{ rules.end.legionary }}, arbeider in de keet
    {{ rules.end.worker }}, onvoltooide boogtegel {{ rules.end.arch }}.
    {% for size, points in rules.end.sets.items() %}{{ size }} gelijke gebouwen {{ points }}{{ '.' if loop.last else ',' }} {% endfor %}Bonustegels.

# What sentences and pictures call the places and the zones of game.yaml.
names:
  harbour: haven
  forum: forum
  army: leger
  arch: boog
  senate: senaats
  build: bouw
  left: linker
  right: rechter
  pairs: het schip voor paren
  different: het schip voor verschillende goederen
  alike: het schip voor dezelfde goederen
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
  display: uitgestald
  supply: volgelingen
  tiles: tegels
  wheel: schaal
  slots: vak
  marks: fiche
  held: te zaaien
  time: tijd
  quarter: kwartaal
  kept: schenkingen
  buildings: gebouwen
  gold: gouden bonus
  silver: zilveren bonus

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
  before: Ervoor
  after: Erna

asks:
  sow: kies een schaal om uit te zaaien
  drop: leg een steen in de volgende schaal
  complete: voltooi de boogtegel
  complete_without_reward: voltooi hem alleen voor de punten
  leave: laat hem liggen
  mark: leg een +{{ rules.marker_repeats }}-fiche neer
  draw: trek
  pick: pak een afgelegde kaart
  discard: leg een kaart af
  display: stal een kaart uit
  ship: verscheep kaarten
  ship_pairs: verscheep paren
  load: laad nog iets in
  sail: vaar uit
  take: pak een tegel van het forum
  enlist: werf een legionair
  march: marcheer
  station: stationeer een legionair
  carve: pak een boogtegel
  advance: ga een veld vooruit in de senaat
  hire: neem een arbeider aan
  build: zet een arbeider in
  spend: lever een tegel in om de actie te herhalen
  meet: voldoe aan een eis
  keep_joker: houd de joker
  choose: kies een bonustegel
  pass: pas

table:
  total: Totaal
  sources:
    {head start: Voorsprong, arch tiles: Boogtegels, ships: Schepen, provinces: Provincies, senate: Senaat, buildings: Gebouwen,
     demands: Onvervulde eisen, leftovers: "Hand, kampen, vakken", building sets: Gebouwensets, bonus tiles: Bonustegels}

# The sentence for each "tell" of game.yaml.
events:
  bonus-dealt: "{{ seat }} trekt {{ piece }}."
  sowed: "{{ seat }} pakt {{ 'de enige steen' if stones == 1 else 'beide stenen' if stones == 2 else 'alle ' ~ stones ~ ' stenen' }} uit de {{ bowl }}schaal."
  dropped: "{{ stone }} komt in de {{ bowl }}schaal{{ ': dat is de doelschaal' if last else '' }}."
  time: "De tijdmarker gaat {{ steps }} veld{{ '' if steps == 1 else 'en' }} vooruit{{ '; na deze beurt eindigt de ronde' if round_ends else '' }}."
  completed: "In de {{ bowl }}schaal liggen de juiste kleuren: {{ seat }} voltooit {{ piece }} en krijgt {{ say('points', n=points) }}."
  kept: "{{ seat }} bewaart de tegel voor als het volk {{ say('needs.' ~ need) }} eist."
  marked: "{{ seat }} legt een +{{ rules.marker_repeats }}-fiche bij de {{ action }}actie."
  arch-marker: >-
    {% if to %}De boogmarker gaat naar het vrije vak bij de {{ say('names.' ~ to) }}schaal.{% else
    %}Er is geen vak vrij, dus de boogmarker wacht in het midden.{% endif %}
  closed: "{{ seat }} kan de {{ action }}actie nu niet uitvoeren."
  passed: "{{ seat }} slaat de {{ action }}actie over."
  repeated: "{{ seat }} levert {{ tile }} in en mag de actie {{ 'nog een keer' if times == 1 else 'dankzij het fiche nog ' ~ times ~ ' keer' }} uitvoeren."
  drew: "{{ seat }} trekt een kaart."
  reshuffled: De afgelegde kaarten worden tot een nieuwe trekstapel geschud; de bovenste blijven liggen.
  pile-refilled: "De {{ pile }}stapel wordt aangevuld met {{ card }}."
  picked: "{{ seat }} pakt {{ card }} van de {{ pile }}stapel."
  discarded: "{{ seat }} legt {{ card }} af op de {{ pile }}stapel."
  displayed: "{{ seat }} stalt {{ piece }} uit."
  loaded: "{{ seat }} laadt {{ piece }}; de kaart wordt uitgestald."
  joker-loaded: "{{ seat }} laadt {{ tile }}; die gaat uit het spel."
  shipped: >-
    {{ piece }} vaart uit met een lading van {{ cargo | length }} en levert {{ say('points', n=points) }} op{{ ' (grijze zijde)' if grey else '; daarna wordt het omgedraaid' }}.
  took: "{{ seat }} pakt {{ piece }} van het forum."
  enlisted: "{{ seat }} stuurt een volgeling naar het legerkamp."
  marched: "De veldheer van {{ seat }} marcheert naar {{ province }}."
  seized: "{{ seat }} pakt daar {{ piece }}."
  stationed: >-
    {{ seat }} stationeert een legionair in {{ province }} en krijgt {{ say('points', n=points) }}{% if rivals %}: de provincie is er {{ worth }} waard, maar
    er {{ 'staat al een tegenstander' if rivals == 1 else 'staan al ' ~ rivals ~ ' tegenstanders' }}{% endif %}.
  carved: "{{ seat }} pakt {{ tile }} en legt die bij de {{ bowl }}schaal."
  advanced: "{{ seat }} gaat een veld vooruit in de senaat en krijgt {{ say('points', n=points) }}."
  hired: "{{ seat }} stuurt een volgeling naar de bouwkeet."
  worker-placed: "{{ seat }} zet een arbeider op {{ space }}, waar geen tegel meer ligt."
  built: "{{ seat }} zet een arbeider op {{ space }}, bouwt een {{ piece }} en krijgt {{ say('points', n=points) }}."
  first-of-kind: "{{ seat }} had nog geen {{ tile }}, en mag dus meteen de {{ action }}actie uitvoeren."
  demanded: "De ronde eindigt. Het volk eist {{ tile }}."
  quarter-ended: "Kwartaal {{ quarter }} eindigt."
  met: "{{ seat }} voldoet met {{ tile }} aan de eis ‘{{ say('needs.' ~ need) }}’ en {{ 'levert die tegel in' if spent else 'houdt die tegel' }}."
  unmet: "{{ seat }} {{ 'houdt de joker, geeft' if keeps_joker else 'geeft' }} het volk geen {{ say('and', others=needs[:-1] | join(', '), last=needs[-1]) if needs[1:] else needs[0] }} en verliest {{ say('points', n=points) }}."
  voted: "{{ seat }} heeft {{ votes }} stem{{ '' if votes == 1 else 'men' }}: {{ track }} van het spoor en {{ tiles }} van tegels."
  tie-broken: >-
    {{ seat }} heeft evenveel stemmen als {{ rival }}, maar {{ 'staat verder' if by == 'farther' else 'ligt bovenop' }} en gaat dus voor.
  awarded: "{{ seat }} krijgt {{ piece }}, met de {{ say('sides.' ~ side) }}en zijde boven."
  discs-returned: "De schijven gaan terug naar de start, {{ bottom }} onderop en {{ top }} bovenop."
  refilled: "Het bord wordt aangevuld voor kwartaal {{ quarter }}."
  leftovers: >-
    {{ seat }} krijgt {{ say('points', n=points) }} voor handkaarten ({{ cards }}), legionairs in het kamp ({{ legionaries }}),
    arbeiders in de keet ({{ workers }}) en onvoltooide boogtegels ({{ arches }}).
  sets: "{{ seat }} krijgt {{ say('points', n=points) }} voor sets gelijke gebouwen{{ ', jokers meegeteld' if jokers else '' }}."
  bonus: "{{ seat }} krijgt {{ say('points', n=points) }} voor {{ tile }} ({{ say('sides.' ~ side) }}: {{ count }} × {{ each }})."
