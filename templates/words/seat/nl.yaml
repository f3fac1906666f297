seat:
  player: Speler {{ n }}
  bot: "{{ who }} (bot {{ what }})"
  you-are: Jij bent {{ who }}
  watching: Je kijkt toe
  your-move: Jij bent aan zet
  you: jij
  away: weg
  in-hand: "{{ n }} in de hand"
  players: De spelers
  your-name: Je naam
  game: Het spel
  table: De tafel en je hand
  rulebook: Spelregels
  zoom-in: Inzoomen
  zoom-out: Uitzoomen
  touch: Houd een vinger op een kaart om die te lezen.
  version: Versie {{ what }}
  logged: Zetten, namen en notities gaan naar de ontwerper
  over: Het spel is afgelopen.
  ended-early: Het spel is voortijdig beëindigd.
  undo: Zet terug
  undo-help: Vraag de anderen of je je laatste zet mag terugnemen
  end: Spel beëindigen
  end-sure: Het spel hier voor iedereen beëindigen?
  again: Nog een keer
  wishes-undo: "{{ who }} wil de laatste zet terugnemen."
  wishes-end: "{{ who }} wil het spel hier beëindigen."
  wishes-again: "{{ who }} wil nog een keer spelen."
  awaited: Wachten op akkoord van {{ who }}.
  and: en
  agree: Akkoord
  refuse: Weigeren
  withdraw: Intrekken
  not-agreed: Geen akkoord. Het spel blijft zoals het is.
  note: Notitie
  note-help: Markeer een kaart of dit moment als onduidelijk of niet leuk (M)
  note-moment: Maak een notitie bij dit moment
  note-piece: Notitie maken…
  note-title: Een notitie voor de ontwerper
  about: Over
  moment: Dit moment
  kind: Het is
  unclear: Onduidelijk
  unfun: Niet leuk
  other: Iets anders
  why: Waarom? (als je wilt)
  private: De andere spelers zien dit niet.
  cancel: Annuleren
  save: Opslaan
  noted: Genoteerd. Dank je wel.
  form: Hoe was het?
  score: Je punten
  won: Heb je gewonnen?
  "yes": Ja
  "no": Nee
  fun: Hoe leuk was het? (5 is het leukst)
  clarity: Hoe duidelijk waren de regels? (5 is het duidelijkst)
  length: Hoe was de lengte?
  short: Te kort
  right: Goed
  long: Te lang
  replay: Zou je het nog eens spelen?
  best: Wat was het leukst?
  change: Wat zou je veranderen?
  send: Versturen
  thanks: Dank je wel. De ontwerper heeft je antwoorden.
  offline: Er is geen verbinding. Je spel is bewaard, en deze pagina blijft het proberen.
  moved-on: Het spel is al verder.
  still-open: Er staat nog een andere vraag open.
  no-longer-open: Die vraag staat niet meer open.
  rules-failed: Het spel kan hier niet verder. De organisator kan zien waarom.
  move-failed: De regels kunnen die zet niet volgen. De organisator kan zien waarom.
  not-drawn: De tafel kan niet worden getekend. De organisator kan zien waarom.
  not-recorded: Het vorige spel kon nog niet worden vastgelegd. De organisator kan zien waarom.
  not-possible: "Dat kan niet: {{ what }}."
  off-the-table: dat ligt niet meer op tafel
  out-of-hand: dat zit niet meer in je hand
  fixed: een bord blijft waar het ligt
  no-stack: daar kan niets op
  too-small: daarvoor is de stapel te klein
  free: "Een vrije tafel: niemand controleert de regels."
  free-help: Versleep een onderdeel, of een stapel aan zijn getal. Klik erop om te pakken, om te keren, te schudden of te delen.
  hand: Je hand
  hand-help: "Je hand. Sleep onderdelen hierheen: alleen jij ziet ze."
  drag-pile: Versleep de hele stapel
  face-down: dicht
  counters: Tellers
  points: Punten van {{ who }}
  new-counter: Een nieuwe teller
  add: Toevoegen
  how-many-dice: Aantal dobbelstenen
  sides-of-a-die: Zijden van een dobbelsteen
  dice-of: met
  sides: zijden
  roll: Gooien
  play-up: Open spelen
  play-down: Dicht spelen
  give: Aan {{ who }} geven (plaats {{ n }})
  draw: Pakken
  turn-up: De bovenste open leggen
  shuffle: Schudden
  deal: Ieder {{ n }} geven
  flip-pile: De stapel omkeren
  take-all: Alles in de hand nemen
  take: In de hand nemen
  flip: Omkeren
  turn: Draaien
  stack: Op een stapel leggen…
  tuck: Onder een stapel leggen…
  click-pile: Klik nu op de stapel.
  card: een kaart
  piece: een onderdeel
  pieces: "{{ n }} onderdelen"
  pile: een stapel van {{ n }}
  named-pile: de stapel ‘{{ what }}’
  from-hand: "{{ what }} uit de hand"
  from: "{{ what }} van {{ where }}"
  puts: legt {{ what }} op tafel
  moves: verplaatst {{ what }}
  stacks: legt {{ what }} op {{ where }}
  tucks: legt {{ what }} onder {{ where }}
  takes: neemt {{ what }} in de hand
  gives: geeft {{ what }} aan {{ who }}
  turns-over: keert {{ what }} om
  turns-down: legt {{ what }} dicht
  turns-up: legt {{ what }} open
  turns: draait {{ what }} {{ n }}°
  shuffles: schudt {{ what }}
  deals: geeft elke speler er {{ n }} van {{ where }}
  rolls: "gooit {{ what }}: {{ n }}"
  counts: verandert ‘{{ what }}’ met {{ n }}, naar {{ where }}
  adds: voegt de teller ‘{{ what }}’ toe
