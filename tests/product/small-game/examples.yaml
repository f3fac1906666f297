- name: building
  position: {hand: [[Mill], []]}
  moves: [build Mill]
