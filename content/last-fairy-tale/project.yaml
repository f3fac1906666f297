format: 2
game: forest
title: {en: The Last Fairy Tale, nl: Het Laatste Sprookje}

# Switch on any of: fire-and-water, heights-and-river, quests, monster-kinds, town-works, own-tiles, other-endings.
# "punchboard build --expansion quests" prints only what one of them adds.
modules: []

# Changes to rules.yaml, for --preset. The rulebook prints the levels, and lists where rules.yaml differs from the draft.
presets:
  easy: {pile_tiles: 5}
  normal: {}
  hard: {monsters_least: 2}
  draft:
    start_tiles: 4
    diamonds: 3
    pile_tiles: 0
    market: 3
    monsters_minus: 2
    monsters_least: 0
    monsters_most: 0
    steps: 2
    builds: 1
    fight: 1
    capacity: 3
    monsters_flee: true
    oak_falls_at: 3
    arrivals_count: true
    order_when_full: true
    walls_in_line: true
    walls_add_no_haste: true
    chest_draws_round: true
    stride_steps: 4
    builder_tiles: 3

include:
  - layouts/styles.yaml
  - layouts/tiles.yaml
  - layouts/characters.yaml
  - layouts/tokens.yaml
  - layouts/aids.yaml
  - layouts/book.yaml
icons:
  - art/tokens
  - art/icons
  - fire-and-water: art/tokens/fire.svg
    heights-and-river: art/tokens/raised.svg
    quests: art/tokens/message.svg
    monster-kinds: art/tokens/witch.svg
    town-works: art/places/watchtower.svg
    other-endings: art/tokens/round-marker.svg
    oak-marker: art/places/oak.svg

pieces:
  tiles:
    title: "{{ say('sets.tiles') }}"
    data: tiles.yaml
    stock: thick card
    size: 48
    safe: 2
    edges: {column: roads, marks: [road, forest], must_join: road}
    front:
      - group:
          elements: tile
          scale: "{{ face_width / 48 }}"    # the layout is drawn for 48 mm
          with: {tile: "{{ content.tiles | selectattr('id', 'eq', id) | first }}"}
    back: tile-back
  characters:
    title: "{{ say('sets.characters') }}"
    data: characters.yaml
    stock: thin card
    size: standard
    corner_radius: 3
    front: character
    back: character-back
  standees:
    title: "{{ say('sets.standees') }}"
    data: characters.yaml
    stock: thin card
    shape: standee
    size: [19, 27]
    corner_radius: 3
    front: standee
  tokens:
    title: "{{ say('sets.tokens') }}"
    data: tokens.yaml
    where: id not in spare_tokens
    stock: thick card
    size: 16
    corner_radius: 4
    front: token
  aid:
    title: "{{ say('sets.aid') }}"
    stock: thin card
    size: [94, 130]
    corner_radius: 3
    data: [{id: turn}, {id: symbols}]
    front: "aid-{{ id }}"
    back: "aid-{{ id }}-back"
  own-aids:
    title: "{{ say('sets.own-aids') }}"
    stock: thin card
    size: [94, 130]
    corner_radius: 3
    data: [{id: own-1, first: 0}, {id: own-2, first: 7}, {id: own-3, first: 14}, {id: own-4, first: 21}]
    where: own | length > first
    front: aid-own
  counters:
    title: "{{ say('sets.counters') }}"
    stock: thin card
    size: [188, 86]
    corner_radius: 3
    front: counters
  module-aids:
    title: "{{ say('sets.module-aids') }}"
    stock: thin card
    size: [94, 86]
    corner_radius: 3
    data:
      - {id: fire-and-water, module: fire-and-water, lists: [fire, well, stone]}
      - {id: heights-and-river, module: heights-and-river, lists: [boulder, hatch, sluice, river, bridge]}
      - {id: quests, module: quests, lists: [mill, cottage, inn, castle, curse, owl]}
      - {id: monster-kinds, module: monster-kinds, lists: [giants, witches, ice, den, village]}
      - {id: town-works, module: town-works, lists: [arrow, loose-arrows, secret-door, twin, watchtower, barracks]}
    where: lists | select('in', in_the_box) | list
    front: aid-module
  track:
    title: "{{ say('sets.track') }}"
    module: other-endings
    stock: thin card
    size: [188, 130]
    corner_radius: 3
    front: track

rulebook:
  examples: examples.yaml
  style: rulebook/style.css
  colour: "#2c6340"
  subtitle: "{{ say('book.subtitle') }}"
  cover: cover
  page: page
