- name: laying
  players: 3
  before: [draw D19, draw D30, draw D42, claim D19, claim D30, claim D42, draw D5, draw D21, draw D37]
  moves: ["lay 1,1 turned 270"]
  figure: {zones: [claimed, land]}
