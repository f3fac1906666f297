format: 1
game: forest
title: {en: The Last Fairy Tale, nl: Het Laatste Sprookje}

# Switch on any of: fire-and-water, heights-and-river, quests, monster-kinds, town-works, other-endings.
# "punchboard build --expansion quests" prints only what one of them adds.
modules: []

include: [layouts/styles.yaml, layouts/tiles.yaml, layouts/characters.yaml, layouts/tokens.yaml, layouts/aids.yaml, layouts/book.yaml]
icons:
  - art/tokens
  - art/icons
  - fire-and-water: art/tokens/fire.svg
    heights-and-river: art/tokens/raised.svg
    quests: art/tokens/message.svg
    monster-kinds: art/tokens/witch.svg
    town-works: art/places/watchtower.svg
    other-endings: art/tokens/round-marker.svg

pieces:
  tiles:
    title: "{{ say('sets.tiles') }}"
    data: tiles.yaml
    size: 48
    safe: 2
    front:
      - group: {elements: tile, with: {tile: "{{ content.tiles | selectattr('id', 'eq', id) | first }}"}}
    back: tile-back
  characters:
    title: "{{ say('sets.characters') }}"
    data: characters.yaml
    size: standard
    corner_radius: 3
    front: character
    back: character-back
  standees:
    title: "{{ say('sets.standees') }}"
    data: characters.yaml
    shape: standee
    size: [19, 27]
    corner_radius: 3
    front: standee
  tokens:
    title: "{{ say('sets.tokens') }}"
    data: tokens.yaml
    size: 16
    corner_radius: 4
    front: token
  aid:
    title: "{{ say('sets.aid') }}"
    size: [94, 130]
    corner_radius: 3
    data: [{id: turn}, {id: symbols}]
    front: "aid-{{ id }}"
    back: "aid-{{ id }}-back"
  module-aids:
    title: "{{ say('sets.module-aids') }}"
    size: [94, 86]
    corner_radius: 3
    data:
      - {id: fire-and-water, module: fire-and-water, lists: [fire, well, stone]}
      - {id: heights-and-river, module: heights-and-river, lists: [boulder, hatch, sluice, river, bridge]}
      - {id: quests, module: quests, lists: [mill, cottage, inn, castle, curse, owl]}
      - {id: monster-kinds, module: monster-kinds, lists: [giant, witch, ice, den, village]}
      - {id: town-works, module: town-works, lists: [arrow, secret-door, twin, watchtower, barracks]}
    front: aid-module
  track:
    title: "{{ say('sets.track') }}"
    module: other-endings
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
