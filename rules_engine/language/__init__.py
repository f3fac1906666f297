"""What a designer types, read into trees: game.yaml, its steps, their formulas, and the effects in cells."""
