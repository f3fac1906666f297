format: 1
version: 8dcf62
date: '2027-01-02'
where: hosted
started: '2027-01-02 18:36:07+00:00'
ended: '2027-01-02 18:36:08+00:00'
minutes: 0.0
turns: 4
transcript: 2027-01-02-183606-50da.txt
players:
- fun: 4
  clarity: 3
  length: short
  again: true
  best: Towers
  change: More rounds
  score: 7
  won: true
  minutes: 0.0
- score: 7
  won: true
  minutes: 0.0
notes:
- kind: unclear
  card: cards/Mill
  text: Does it grind?
  player: 1
  turn: 4
  move: 10
  moment: Player 2 pays 1 coin, scores 2 points and moves Mill from their hand to their town. Player 1 and Player 2 share
    the win.
played:
  Mill: 2
  Tower: 2
