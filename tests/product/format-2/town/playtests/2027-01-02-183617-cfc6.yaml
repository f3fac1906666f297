format: 1
version: 8dcf62
date: '2027-01-02'
where: paper
minutes: 20.0
turns: 4
players:
- fun: 4
  clarity: 3
  length: right
  again: true
  name: North
  score: 7
  won: true
- clarity: 3
  length: long
  again: true
  name: South
  score: 4
  won: false
notes:
- kind: unfun
  card: cards/Tower
  text: too dear
