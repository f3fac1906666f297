format: 1
title: Six Bowls
game: rome
pieces:
  stones: {data: pieces/stones.yaml, size: 22, front: [text: {value: '{{ id }}', at: [2, 2], font_size: 7}]}
  goods: {data: pieces/goods.yaml, size: 22, front: [text: {value: '{{ id }}', at: [2, 2], font_size: 7}]}
  ships: {data: pieces/ships.yaml, size: 22, front: [text: {value: '{{ id }}', at: [2, 2], font_size: 7}]}
  forum: {data: pieces/forum.yaml, size: 22, front: [text: {value: '{{ id }}', at: [2, 2], font_size: 7}]}
  extras: {data: pieces/extras.yaml, size: 22, front: [text: {value: '{{ id }}', at: [2, 2], font_size: 7}]}
  demands: {data: pieces/demands.yaml, size: 22, front: [text: {value: '{{ id }}', at: [2, 2], font_size: 7}]}
  arches: {data: pieces/arches.yaml, size: 22, front: [text: {value: '{{ id }}', at: [2, 2], font_size: 7}]}
  buildings: {data: pieces/buildings.yaml, size: 22, front: [text: {value: '{{ id }}', at: [2, 2], font_size: 7}]}
  bonuses: {data: pieces/bonuses.yaml, size: 22, front: [text: {value: '{{ id }}', at: [2, 2], font_size: 7}]}
