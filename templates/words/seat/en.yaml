# What a hosted seat says. A project's own words overrule any of these keys.
seat:
  player: Player {{ n }}
  bot: "{{ who }} ({{ what }} bot)"
  you-are: You are {{ who }}
  watching: You are watching
  your-move: Your move
  you: you
  away: away
  in-hand: "{{ n }} in hand"
  players: The players
  your-name: Your name
  game: The game
  table: The table and your hand
  rulebook: Rulebook
  zoom-in: Zoom in
  zoom-out: Zoom out
  touch: Rest a finger on a card to read it.
  version: Version {{ what }}
  logged: Moves, names and notes go to the designer
  over: The game is over.
  ended-early: The game was ended early.
  # Undoing, ending and playing again
  undo: Undo
  undo-help: Ask the others to let you take back your last move
  end: End the game
  end-sure: End the game here, for everyone?
  again: Play again
  wishes-undo: "{{ who }} would like to take back their last move."
  wishes-end: "{{ who }} would like to end the game here."
  wishes-again: "{{ who }} would like to play again."
  awaited: Waiting for {{ who }} to agree.
  and: and
  agree: Agree
  refuse: Refuse
  withdraw: Withdraw
  not-agreed: Not agreed. The game stays as it is.
  # Notes
  note: Note
  note-help: Mark a card or this moment as unclear or unfun (M)
  note-moment: Leave a note on this moment
  note-piece: Leave a note…
  note-title: A note for the designer
  about: About
  moment: This moment
  kind: It is
  unclear: Unclear
  unfun: Unfun
  other: Something else
  why: Why? (if you like)
  private: The other players do not see it.
  cancel: Cancel
  save: Save
  noted: Noted. Thank you.
  # The form at the end
  form: How was it?
  score: Your score
  won: Did you win?
  "yes": "Yes"
  "no": "No"
  fun: How much fun was it? (5 is the most)
  clarity: How clear were the rules? (5 is the most)
  length: How was its length?
  short: Too short
  right: Just right
  long: Too long
  replay: Would you play it again?
  best: What was the best part?
  change: What would you change?
  send: Send
  thanks: Thank you. The designer has your answers.
  # What goes wrong
  offline: The host cannot be reached. Your game is kept, and this page keeps trying.
  moved-on: The game has moved on.
  still-open: Another question is still open.
  no-longer-open: That question is no longer open.
  rules-failed: The game cannot go on from here. The host can see why.
  move-failed: The rules cannot follow that move. The host can see why.
  not-drawn: The table cannot be drawn. The host can see why.
  not-recorded: The last game could not be recorded yet. The host can see why.
  not-possible: "Not possible: {{ what }}."
  off-the-table: that is no longer on the table
  out-of-hand: that is no longer in your hand
  fixed: a board stays where it is
  no-stack: nothing can be stacked there
  too-small: the pile is too small for that
  # The controls of a free table
  free: "A free table: no rules are checked."
  free-help: Drag a piece to move it, or a pile by its number. Click one to draw, flip, shuffle or deal.
  hand: Your hand
  hand-help: Your hand. Drag pieces here, where only you see them.
  drag-pile: Drag the whole pile
  face-down: face down
  counters: Counters
  points: "{{ who }}’s points"
  new-counter: A new counter
  add: Add
  how-many-dice: How many dice
  sides-of-a-die: Sides of a die
  dice-of: dice of
  sides: sides
  roll: Roll
  play-up: Play face up
  play-down: Play face down
  give: Give to {{ who }} (seat {{ n }})
  draw: Draw
  turn-up: Turn up the top one
  shuffle: Shuffle
  deal: Deal {{ n }} to each
  flip-pile: Flip the pile
  take-all: Take all into my hand
  take: Take into my hand
  flip: Flip
  turn: Turn
  stack: Put on a pile…
  tuck: Put under a pile…
  click-pile: Now click the pile.
  # The log of a free table. Each sentence starts with a player's name.
  card: a card
  piece: a piece
  pieces: "{{ n }} pieces"
  pile: a pile of {{ n }}
  named-pile: the pile “{{ what }}”
  from-hand: "{{ what }} from their hand"
  from: "{{ what }} from {{ where }}"
  puts: puts {{ what }} on the table
  moves: moves {{ what }}
  stacks: puts {{ what }} on {{ where }}
  tucks: puts {{ what }} under {{ where }}
  takes: takes {{ what }} into their hand
  gives: gives {{ what }} to {{ who }}
  turns-over: turns {{ what }} over
  turns-down: turns {{ what }} face down
  turns-up: turns {{ what }} face up
  turns: turns {{ what }} by {{ n }}°
  shuffles: shuffles {{ what }}
  deals: deals {{ n }} to each player from {{ where }}
  rolls: "rolls {{ what }}: {{ n }}"
  counts: changes “{{ what }}” by {{ n }}, to {{ where }}
  adds: adds the counter “{{ what }}”
