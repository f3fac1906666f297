"""How a bot chooses in compiled rules: it looks at each way, and may then have `search.py` try the best ones."""

from rules_engine.compiled.runtime.flow import afresh, choose, random_way, seed_game
from rules_engine.compiled.runtime.guessing import guess
from rules_engine.compiled.runtime.lists import key_of_both
from rules_engine.compiled.runtime.memory import *
from rules_engine.compiled.runtime.numbers import RANDOM_MASK, below_at_random, scrambled
from rules_engine.compiled.runtime.search import (
    DARING,
    FAVOURITE,
    PATIENCE,
    UNIT,
    candidates,
    gains,
    rank_candidates,
    search,
    sort_candidates,
    swap_candidates,
    trial,
    worths,
)
from rules_engine.compiled.runtime.secrets import viewers
from rules_engine.compiled.runtime.valuing import value_the_state
from rules_engine.language.faults import SLIPS

# A trial is valued at once, after a few turns of the moves that look best, or after random moves to the end.
AT_RANDOM, BY_LOOKS, BY_FORESIGHT, BY_PLAY_OUTS = range(4)
# A mind in `minds`. It spends `GLANCES` on more worlds for its looks, and `THOUGHT` on the trials of its style.
# `WHIM` is how many of 1,024 moves it makes at random. Its `tastes` start at `TASTES`, and 0 is for having none.
# Before it looks, it `FINISHES` the turn in one of the ways that follow. It `WAVERS` by up to that much worth.
STYLE, GLANCES, THOUGHT, WHIM, FINISHES, WAVERS, TASTES, MIND_SIZE = range(8)
NOT_AT_ALL, DECLINING_NOTHING, WITH_CARE, THROUGH_LOSSES = range(4)
# The entries of `thought`. The first three are indices in `saved`, and `SCRATCH` is one in `trace`.
TRUTH, WORLD, FREE, SCRATCH, SEAT, WORLD_SEED, JUDGED_BY, KEEN, TRIED_FROM, KILLER, FINISHING, WINS = range(12)
LOSSES_LEFT, THOUGHT_SIZE = range(12, 14)
MOST_LOSSES = 4

_FIRST_LOOK = 400_000
_A_SAFETY_CHECK = 4_000_000
_SURE_WORLDS = 12
_SHORTLIST, _TRIALS_A_CANDIDATE = 5, 3
_MOST_GLANCED = 24
_LONGEST_PLAY_OUT = 600
_LONGEST_TURN = 25
_ROUNDS_AHEAD = 2

minds: list[int] = []
thought: list[int] = []
tastes: list[int] = []  # By action and by the sort that it picks. A bot keeps to the ways that it likes most.
keenness: list[int] = []  # By action: what a bot that has not practised adds to its worth.
way_tastes: list[int] = []
kept_work: list[int] = []


def picked_piece(way: int) -> int:
    """The piece that a way picks first, if its chooser sees it."""
    at = way * WAY_SIZE
    pick = piece_picks[ways[at + ACTION]]
    piece = ways[at + pick] if pick else 0
    return piece if piece and viewers(piece) >> game[CHOOSER] & 1 else 0


def set_the_game_aside(at: int) -> None:
    """What follows is only imagined: it keeps no record, and takes none of the real game's luck."""
    kept_work[0:WORK_SIZE] = work[0:WORK_SIZE]
    thought[TRUTH], thought[SEAT] = at, game[CHOOSER]
    thought[WORLD], thought[FREE] = at, save(at)
    if HAS_SECRETS:
        thought[WORLD] = thought[FREE]
    work[ROW], work[NOTING], work[BARRED], work[IS_LUCKY], work[TRACKS] = 0, 0, 0, 1, 0


def take_the_game_up() -> None:
    kept_work[STAMP], kept_work[LAYOUT], kept_work[SPENT] = work[STAMP], work[LAYOUT], work[SPENT]
    work[0:WORK_SIZE] = kept_work[0:WORK_SIZE]
    go_back(thought[TRUTH])


def go_back(at: int) -> None:
    work[SPENT] += (restore(at) - at) // 16
    afresh()


def think(mind: int, seed: int, at: int) -> int:
    """Gives the way that a mind takes. It uses `saved` from `at` on.

    A taste changes nothing until it is crossed, so twin games with and without one are the same up to that move.
    """
    count, liked = game[WAYS], -1
    for way in range(count):
        own = minds[mind + TASTES] + ways[way * WAY_SIZE + ACTION] * SORTS + sort_of[picked_piece(way)]
        way_tastes[way] = tastes[own] if minds[mind + TASTES] else 0
        liked = max(liked, way_tastes[way])
    set_the_game_aside(at)
    try:
        way = best_way(mind, seed, count, -1) if liked <= 0 else -1
        if way < 0 or way_tastes[way] < liked:
            way = best_way(mind, seed, count, liked)
    except SLIPS:
        way = candidates[0]  # A rule may fail on a table that was only guessed.
    take_the_game_up()
    return way


def best_way(mind: int, seed: int, offered: int, least_taste: int) -> int:
    count, work[CHOOSING] = 0, scrambled(seed)
    for way in range(offered):
        if way_tastes[way] >= least_taste:
            candidates[count] = way
            swap_candidates(count, below_at_random(CHOOSING, count + 1))
            count += 1
    if count == 1 or below_at_random(CHOOSING, 1024) < minds[mind + WHIM]:
        return candidates[0]
    thought[JUDGED_BY], thought[KILLER], thought[FINISHING] = BY_LOOKS, 0, minds[mind + FINISHES]
    count = look_at_each(count, seed, minds[mind + WAVERS])
    if count == 1:
        return candidates[0]
    search[PATIENCE], search[FAVOURITE] = 0, 0
    if minds[mind + GLANCES] and work[IS_UNSURE]:
        rank_candidates(min(count, _SHORTLIST), minds[mind + GLANCES], seed)
    thought[JUDGED_BY] = minds[mind + STYLE]
    if minds[mind + STYLE] == BY_FORESIGHT:
        search[FAVOURITE] = 1
        rank_candidates(min(count, _SHORTLIST), minds[mind + THOUGHT], seed)
    elif minds[mind + STYLE] == BY_PLAY_OUTS:
        affordable = affordable_candidates(minds[mind + THOUGHT])
        search[PATIENCE], search[DARING], search[FAVOURITE] = 1, UNIT, affordable < count
        rank_candidates(min(count, affordable), minds[mind + THOUGHT], seed)
    return first_safe_way(count, seed) if ENDS_SUDDENLY and not HAS_SECRETS else candidates[0]


def affordable_candidates(budget: int) -> int:
    """As many as can each have a few trials, going by what one takes."""
    begun = work[SPENT]
    trial(candidates[0])
    return max(budget // (_TRIALS_A_CANDIDATE * (work[SPENT] - begun)), _SHORTLIST)


def look_at_each(count: int, seed: int, wavering: int) -> int:
    """Sorts the candidates by how they look in one world, and gives how many are left. A sure win leaves one."""
    deal_world(seed)
    begun, wins, work[IS_UNSURE] = work[SPENT], 0, HAS_SECRETS
    for index in range(count):
        if work[SPENT] - begun > _FIRST_LOOK and not ENDS_SUDDENLY:
            count = index
            break
        gains[index] = look(candidates[index]) + scrambled(seed + candidates[index]) % (wavering + 1)
        if thought[WINS]:
            swap_candidates(wins, index)
            wins += 1
    sort_candidates(0, wins)
    for index in range(min(wins, _SHORTLIST)):
        if not work[IS_UNSURE] or always_wins(candidates[index], seed):
            swap_candidates(0, index)
            return 1
    sort_candidates(0, count)
    return count


def look(way: int) -> int:
    """Also notes whether the way `WINS` at once."""
    enter_world()
    thought[WINS] = 0
    try:
        take_option(way)
        thought[WINS] = has_won(thought[SEAT])
        judge()
        work[IS_UNSURE] |= work[MOVES] > 1
    except SLIPS:
        return 0
    return worths[thought[SEAT]]


def has_won(player: int) -> int:
    return game[STATUS] == OVER and game[OUTCOME] != TIED and game[WINNERS] >> player & 1


def always_wins(way: int, seed: int) -> int:
    for world in range(1, _SURE_WORLDS):
        deal_world(seed - world)
        look(way)
        if not thought[WINS]:
            return 0
    return 1


def first_safe_way(count: int, seed: int) -> int:
    """The best candidate after which no rival wins at once."""
    begun = work[SPENT]
    deal_world(seed)
    for way in candidates[0:count]:
        try:
            if work[SPENT] - begun > _A_SAFETY_CHECK:
                break
            if not is_refuted(way):
                return way
        except SLIPS:
            return way
    return candidates[0]


def is_refuted(way: int) -> int:
    enter_world()
    take_option(way)
    rival, replies = game[CHOOSER], option_count()
    if rival == thought[SEAT] or work[MOVES] > 1:
        return 0
    save(thought[FREE])
    for step in range(replies):
        # The reply that refuted the last candidate most likely refutes this one too.
        reply = (thought[KILLER] + step) % replies
        go_back(thought[FREE])
        work[MOVES] = 0
        choose(reply)
        if has_won(rival) and not has_won(thought[SEAT]) and work[MOVES] == 1:
            thought[KILLER] = max(reply - 1, 0)
            return 1
    return 0


# What `search.py` asks of a game.


def deal_world(seed: int) -> None:
    thought[WORLD_SEED] = seed & RANDOM_MASK
    if HAS_SECRETS:
        work[CHOOSING], work[TRACKS] = scrambled(seed), 1
        guess(thought[SEAT], thought[TRUTH], 1)
        work[TRACKS] = 0
        work[SPENT] += 12 * PIECES
        thought[FREE] = save(thought[WORLD])


def enter_world() -> None:
    go_back(thought[WORLD])
    seed_game(thought[WORLD_SEED], 0)
    work[MOVES], thought[TRIED_FROM] = 0, game[TURN]


def option_count() -> int:
    return game[WAYS] if game[STATUS] == ASKS else 0


def option_key(way: int) -> int:
    at = way * WAY_SIZE
    action = ways[at + ACTION]
    key = action * 64 + ways[at + TURNED] + 1
    for pick in range(WAY_HEAD, WAY_SIZE):
        what = pick_holds[action * WAY_SIZE + pick]
        if pick < pick_ends[action]:
            key = (key * 1_000_003 + key_of_a_pick(ways[at + pick], what)) & RANDOM_MASK
    return key


def key_of_a_pick(value: int, what: int) -> int:
    if what == PIECE:
        return sort_of[value] * PLACES + where[value]
    if what < LIST:
        return value & RANDOM_MASK
    key = 0
    for item in heap[value + 1 : value + 1 + heap[value]]:
        key = (key + scrambled(key_of_a_pick(item, what - LIST) + 1)) & RANDOM_MASK
    return key


def is_open(way: int) -> int:
    return not is_secret[ways[way * WAY_SIZE + ACTION]]


def mover() -> int:
    return game[CHOOSER]


def mover_sees() -> int:
    """These are the shared counters, dice among them, and the mover's own."""
    key = 0
    for counter in valued_counters[0 : len(valued_counters)]:
        key = key_of_both(key, cells[counter_at[counter] + 2 * min(game[CHOOSER], last_holder[counter])])
    return key


def take_option(way: int) -> None:
    if not work[MOVES]:
        thought[KEEN] = keenness[ways[way * WAY_SIZE + ACTION]]
    choose(way)


def judge() -> None:
    if thought[JUDGED_BY] == BY_PLAY_OUTS:
        while game[STATUS] == ASKS and work[MOVES] < _LONGEST_PLAY_OUT:
            choose(random_way())
    elif thought[JUDGED_BY] == BY_FORESIGHT:
        horizon = thought[TRIED_FROM] + _ROUNDS_AHEAD * game[PLAYERS]
        while game[STATUS] == ASKS and game[TURN] < horizon and work[MOVES] < _LONGEST_PLAY_OUT:
            choose(way_at_a_glance())
    elif thought[FINISHING]:
        finish_the_turn()
    value_the_state(thought[SCRATCH])
    worths[thought[SEAT]] += thought[KEEN]


def finish_the_turn() -> None:
    """In the middle of a turn, it is hard to tell what the rest of it will be worth."""
    while game[STATUS] == ASKS and game[TURN] == thought[TRIED_FROM] and work[MOVES] < _LONGEST_TURN:
        if thought[FINISHING] >= WITH_CARE:
            choose(way_at_a_glance())
        else:
            game[WAYS] -= declines[ways[(game[WAYS] - 1) * WAY_SIZE + ACTION]]
            choose(random_way())


def way_at_a_glance() -> int:
    """Plays on within a trial. Its looks have other luck than the trial, which it must not foresee."""
    count, me = game[WAYS], game[CHOOSER]
    if count == 1:
        return 0
    first = random_way()
    drawing, rolling, choosing, moves = work[DRAWING], work[ROLLING], work[CHOOSING], work[MOVES]
    best, highest, stride = -1, 0, (count - 1) // _MOST_GLANCED + 1
    free, before, losses = save(thought[FREE]), 0, 0
    if thought[FINISHING] == THROUGH_LOSSES:
        value_the_state(thought[SCRATCH])
        before, losses = worths[me], MOST_LOSSES
        go_back(thought[FREE])
    for step in range(0, count, stride):
        way = (first + step) % count
        seed_game(choosing, 1)
        thought[LOSSES_LEFT] = losses
        worth = glance(way, before, free)
        if best < 0 or worth > highest:
            best, highest = way, worth
        go_back(thought[FREE])
    work[DRAWING], work[ROLLING], work[CHOOSING], work[MOVES] = drawing, rolling, choosing, moves
    return best


def glance(way: int, before: int, at: int) -> int:
    """The worth of a way to its chooser. One that only costs, such as a first card on a ship, gets its sequel's.

    It uses `saved` from `at` on.
    """
    me, turn, keen = game[CHOOSER], game[TURN], keenness[ways[way * WAY_SIZE + ACTION]]
    choose(way)
    sequels = option_count() if thought[LOSSES_LEFT] and game[CHOOSER] == me and game[TURN] == turn else 0
    free = save(at) if sequels else at
    value_the_state(thought[SCRATCH])
    worth = worths[me]
    if not sequels or worth >= before:
        return worth + keen
    thought[LOSSES_LEFT] -= 1
    highest = 0
    for sequel in range(0, sequels, (sequels - 1) // _MOST_GLANCED + 1):
        go_back(at)
        later = glance(sequel, worth, free)
        highest = max(highest, later) if sequel else later
    return highest + keen


def effort() -> int:
    return work[SPENT]
