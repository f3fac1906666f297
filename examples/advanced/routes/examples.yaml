- name: claiming
  position:
    routes: {Aa-Ab: Blue flag, Ab-Bc: Blue flag, Cb-Db: Orange flag}
    hand: [[Green, Green, Green, Red], [Gold, Blue]]
  moves: ["claim Bc-Cc"]
