# yaml-language-server: $schema=game.schema.json
# What each toy and each maker does stands in its own row, in toys.csv and makers.csv.
players: 2..4
characters: makers

zones:
  deck: {holds: toys, face: down}
  catalogue: {limit: rules.catalogue}
  workshop: {each: player, active: effect}    # a toy's effect counts while it lies here

counters:
  cogs: {each: player, start: rules.cogs}
  springs: {each: player, start: 2}

setup:
  - refill: catalogue

turn:
  - choose:
      rummage:
        do:
          - gain: {cogs: 3, springs: 1}
      build:
        pick: {toy: catalogue}
        only_if:
          twins: toy.name not in workshop.name    # the Apprentice waives this rule by its name
        because: No two of your toys may be alike.
        do:
          - pay: {cogs: toy.cogs, springs: toy.springs}
          - move: {piece: toy, to: workshop}
          - score: {toys: toy.points}
          - if: deck
            refill: catalogue
        says: Pay for a toy from the catalogue, put it in your workshop and score its points.
      wind:
        do:
          - pay: {springs: 1}
          - score: {winding: 1}

scoring:
  - score: {spare_parts: (cogs + springs) // 4}
    says: Score 1 point for every 4 cogs and springs that you have left.

end:
  when: round == rules.rounds
  after: round
  most: [score, workshop.count]
  because: the toy fair opens

# The bot does not plan, so it is told that a toy is worth more the earlier it is built.
standing: >-
  score + min(cogs, 8) / 3 + min(springs, 3) / 2
  + sum(workshop, it.cogs + 3) * (rules.rounds - round) / rules.rounds
