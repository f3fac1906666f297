format: 2
title: {en: Six Bowls, nl: Zes Schalen}
game: rome
icons: art/icons
include:
  - layouts/styles.yaml
  - layouts/boards.yaml
  - layouts/cards.yaml
  - layouts/tiles.yaml
  - layouts/tokens.yaml
  - layouts/book.yaml

presets:
  cubes: {}   # Leaves out what cubes and discs replace: see the counts in layouts/tokens.yaml.

rulebook:
  subtitle:
    en: A year in Rome, for 2 to 4 players
    nl: Een jaar in Rome, voor 2 tot 4 spelers
  cover: cover
  page: page
  style: rulebook.css
  heading_font: Bellefair
  colour: "#9e2b25"
