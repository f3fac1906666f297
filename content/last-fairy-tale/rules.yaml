# Every number of the rules. The engine plays by these, and the rulebook prints them.

# Set-up
start_tiles: 4          # drawn and laid against the oak
diamonds: 3             # to destroy; the deck is split into as many piles
pile_tiles: 8           # at most, so that modules do not make the game longer; the rest goes under the deck. 0 deals all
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
monsters_flee: true     # one that would end its step on a tile that was full leaves the forest; false: it stays
oak_falls_at: 3
arrivals_count: true    # a monster that reaches the oak counts for good; false: only those that stand there at once
idle_turns: 12          # in a row, with no tile laid and no diamond destroyed

# Symbols and special tiles
order_when_full: true     # a fixed order counts only if the exit toward the oak is full; false: whenever it is not taken
walls_in_line: true       # walls join only end to end; false: any wall tiles that touch
walls_add_no_haste: true  # a short wall breaks early, but its tile is full no sooner than others
chest_draws_round: true   # a chest also draws its neighbours along a road that goes round

# Characters
stride_steps: 4
builder_tiles: 3
homing_both_ways: true    # one step also leads from the oak to any tile that a road leads to
shortcut_more_fight: 1    # monsters that her fight removes beyond the usual
wishes: 3
wishes_in_any_turn: true

# fire-and-water
fire_kills: 1           # monsters that each fire removes a round
fire_limit: 8           # the game is lost when this many tiles burn

# heights-and-river
boulder_kills: 1        # on each tile that a boulder rolls over

# quests
message_reward: 7       # monsters that a delivered message removes

# monster-kinds
village_folk: 4
giant_steps: 2
witches_freeze: true    # a player on a witch's tile cannot walk

# town-works
twins_hold: 2           # fewer new monsters while both twins are manned
tower_length: 2         # places that a toppled watchtower covers
soldiers: 4
loose_arrows: 2         # that players can lay

# own-tiles
hand_tiles: 2

# other-endings: each is one more way to win; false or 0 switches it off
win_by_tiles: true
win_rounds: 20
win_rounds_by_turn: true  # each player's turn counts, so that any number of players must last as long
win_defeated: 18
win_needs_tiles: 21     # lasting and defeating win only once the forest has this many
