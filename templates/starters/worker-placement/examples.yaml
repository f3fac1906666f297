# The rules play these at every build. The preview's Play tab saves more.
- name: fishing
  position: {island: {Forest: Orange worker}, plans: [Cottage, Sawmill, Lighthouse]}
  moves: [send Fishing boat, roll 5]
  expect: {fish: ["{{ rules.fish + 5 }}", "{{ rules.fish }}"]}

- name: building
  position: {wood: [3], stone: [1], plans: [Watchtower, Smokehouse, Lighthouse]}
  moves: [send Yard, build Smokehouse]
  expect: {village: [[Smokehouse], []], wood: [1, 0]}

- name: crowding
  position: {island: {Quarry: Orange worker}, plans: [Cottage, Sawmill, Lighthouse]}
  refused: send Quarry
  expect: {refused: no room}
