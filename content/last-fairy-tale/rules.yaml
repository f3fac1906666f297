# Every number of the rules. The engine plays by these, and the rulebook prints them.

# Set-up
start_tiles: 4          # drawn and laid against the oak
diamonds: 3             # to destroy; the deck is split into as many piles
pile_tiles: 0           # tiles in a pile at most, the rest going under the deck; 0 deals them all
market: 3               # tiles that lie face up

# New monsters: the longest side of the forest minus a number, within bounds
monsters_minus: 2
monsters_least: 0
monsters_most: 0        # 0 sets no upper bound

# Actions in a turn
steps: 2
builds: 1
fight: 1                # monsters that a fight removes

# Monsters, and losing
capacity: 3             # a tile is full at this many
oak_falls_at: 3
arrivals_count: false   # true: a monster that reaches the oak counts for good, even if it is fought
idle_turns: 12          # in a row, with no tile laid and no diamond destroyed

# Characters
stride_steps: 4
builder_tiles: 3
wishes: 3

# fire-and-water
fire_kills: 1           # monsters that each fire removes a round
fire_limit: 8           # the game is lost when this many tiles burn

# heights-and-river
boulder_kills: 1        # on each tile that a boulder rolls over

# quests
message_reward: 5       # monsters that a delivered message removes

# monster-kinds
village_folk: 2

# town-works
twins_hold: 2           # fewer new monsters while both twins are manned
tower_length: 2         # places that a toppled watchtower covers
soldiers: 4

# other-endings: each is one more way to win; false or 0 switches it off
win_by_tiles: true
win_rounds: 12
win_defeated: 30
