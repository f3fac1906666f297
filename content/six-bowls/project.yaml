format: 1
title: {en: Six Bowls, nl: Zes Schalen}
game: rome
icons: art/icons
include: [layouts/styles.yaml, layouts/boards.yaml, layouts/cards.yaml, layouts/tiles.yaml, layouts/tokens.yaml]
