format: 1
version: 8dcf62
date: '2027-01-02'
where: hosted
finished: false
started: '2027-01-02 18:36:28+00:00'
ended: '2027-01-02 18:36:29+00:00'
minutes: 0.0
turns: 3
transcript: 2027-01-02-183628-36c1.txt
players:
- minutes: 0.0
- minutes: 0.0
notes:
- kind: unfun
  text: Slow start
  player: 1
  move: 1
played:
  Mill: 2
