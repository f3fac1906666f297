# The headings and notes of the first draft of a rulebook.
advice: >-
  A first draft. Rewrite any of it: what stands in double braces follows the game, and the rest is yours.
  To choose what a figure shows, add an example with its name to examples.yaml.
game: The game
aim: Say here who the players are, and what they are after.
components: Components
setup: Set-up
round: A round
turn: Your turn
actions: The actions
scoring: Scoring
end: The end
unwritten: "**Still to write.**"
name: Name
copies: Copies
does: Effect
