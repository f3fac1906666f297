"""How good a state is for each player, by a weighted sum of what they have, and how the weights are learnt.

A weight changes through the game: it has a value at each of `KNOTS` moments, with straight lines between them.
All is in whole numbers, so that every machine learns the same.
"""

from rules_engine.compiled.runtime.flow import run
from rules_engine.compiled.runtime.memory import *
from rules_engine.compiled.runtime.search import UNIT, worths
from rules_engine.language.faults import SLIPS

KNOTS, BETWEEN = 8, 64
SIXTEENTHS = 16
"""Points are counted in these."""
LEVELS = 16
"""A number has a trait for each of the `levels` that it reaches, so the tenth coin can be worth less than the first."""

# The first traits. The others start where `lesson` says.
BY_POINTS, BY_STANDING, BY_SEAT, BY_TEMPO, FIRST_FREE_TRAIT = 0, 1, 2, 16, 32
# The entries of `lesson`. `SPREAD` is that of a player's lead. The length of a game follows, by number of players.
# One that `TRUSTS` the designer's `standing` looks neither at the pieces nor at the scoring, which halves its work.
SPREAD, GOES_BY_ROUNDS, TRUSTS = range(3)
BY_QUESTION, BY_COUNTER, BY_PILE, BY_SORT, BY_SORT_IN_ZONE, BY_SPOT, LENGTHS = range(3, 10)
# A description in `trace` has these, then three numbers for each player, and then the traits with their players.
_END, _MOMENT, _BEFORE, _DESCRIPTION_HEAD = range(4)
_POINTS, _STANDING, _TEAM = range(3)
_FINE = 10
_PLAYER_BITS = 4
_FARTHEST = 200 << _FINE
_A_WIN_BESIDE_POINTS, _A_WIN_ALONE = UNIT, 3 * UNIT

lesson: list[int] = []
weights: list[int] = []
levels: list[int] = []
trace: list[int] = []
repeats: list[int] = []  # By trait.
piles: list[int] = []  # By player and zone.
# By player.
assets: list[int] = []
teams: list[int] = []
returns: list[int] = []


def value_the_state(at: int) -> None:
    """Fills `worths`. It spoils the state, and leaves its description at `at` in `trace`."""
    if game[STATUS] == OVER:
        value_the_end()
    else:
        describe(at)
        value_the_description(at)


def value_the_end() -> None:
    """Where points decide, the lead counts beside the win: it tells a good move from a bad one far sooner."""
    sign, winners = ending_signs[game[ENDING]], 0
    find_the_teams()
    for player in range(1, game[PLAYERS] + 1):
        winners += game[WINNERS] >> player & 1
    for player in range(1, game[PLAYERS] + 1):
        lead = sign * scaled(final[player] * SIXTEENTHS) * (UNIT >> _FINE)
        win = _A_WIN_BESIDE_POINTS if sign and not IS_COOPERATIVE else _A_WIN_ALONE
        if not game[WINNERS] >> player & 1:
            win = 0
        assets[player] = lead + (win // winners if game[OUTCOME] == TIED else win) // 2
    compare_the_assets()


def find_the_teams() -> None:
    for player in range(1, game[PLAYERS] + 1):
        teams[player] = 0 if IS_COOPERATIVE else team_of(player)


def compare_the_assets() -> None:
    """A player's worth is the mean of their team's assets, less the mean of the others'."""
    for player in range(1, game[PLAYERS] + 1):
        own, partners, theirs = 0, 0, 0
        for other in range(1, game[PLAYERS] + 1):
            if teams[other] == teams[player]:
                own, partners = own + assets[other], partners + 1
            else:
                theirs += assets[other]
        worths[player] = own // partners - theirs // max(game[PLAYERS] - partners, 1)


def scaled(sixteenths: int) -> int:
    return max(min((sixteenths << _FINE) // lesson[SPREAD], _FARTHEST), -_FARTHEST)


def clock() -> int:
    return game[ROUND] if lesson[GOES_BY_ROUNDS] else game[TURN]


def describe(at: int) -> None:
    last = (KNOTS - 1) * BETWEEN
    trace[at + _MOMENT] = min(max(clock() - 1, 0) * last // lesson[LENGTHS + game[PLAYERS]], last - 1)
    active = max(game[ACTIVE], 1)
    end = with_trait(at + _DESCRIPTION_HEAD + 3 * game[PLAYERS], game[CHOOSER], lesson[BY_QUESTION] + game[QUESTION])
    for player in range(1, game[PLAYERS] + 1):
        end = with_trait(end, player, BY_SEAT + player)
        end = with_trait(end, player, BY_TEMPO + (player - active) % game[PLAYERS])
    end = with_counters(end, active)
    if not lesson[TRUSTS]:
        end = with_pieces(end, active)
        work[SPENT] += PIECES // 4
    trace[at + _END] = end
    work[SPENT] += (end - at) // 4
    describe_the_points(at + _DESCRIPTION_HEAD - 3)


def with_trait(end: int, player: int, trait: int) -> int:
    trace[end] = trait * KNOTS << _PLAYER_BITS | player
    return end + 1


def trait_of(entry: int) -> int:
    return (entry >> _PLAYER_BITS) // KNOTS


def with_levels(end: int, player: int, first: int, value: int) -> int:
    for level in range(LEVELS):
        if not levels[level] <= value < NOTHING:
            break
        end = with_trait(end, player, first + level)
    return end


def with_counters(end: int, active: int) -> int:
    """A shared counter counts for the player whose turn it is."""
    for counter in valued_counters[0 : len(valued_counters)]:
        first = lesson[BY_COUNTER] + counter * LEVELS
        if not last_holder[counter]:
            end = with_levels(end, active, first, cells[counter_at[counter]])
        for player in range(1, min(game[PLAYERS], last_holder[counter]) + 1):
            end = with_levels(end, player, first, cells[counter_at[counter] + 2 * player])
    return end


def with_pieces(end: int, active: int) -> int:
    """Pieces that are nobody's count only where there are no rivals."""
    zones = len(spare_zone)
    nobody = active if IS_COOPERATIVE or game[PLAYERS] == 1 else 0
    for piece in range(1, PIECES):
        player = owner[piece] or nobody
        if player and player <= game[PLAYERS]:
            place, sort = where[piece], like_sorts[sort_of[piece]]
            piles[player * zones + zone_of[place]] += 1
            end = with_trait(end, player, lesson[BY_SORT] + sort)
            end = with_trait(end, player, lesson[BY_SORT_IN_ZONE] + zone_of[place] * SORTS + sort)
            if place_number[place]:
                end = with_trait(end, player, lesson[BY_SPOT] + like_spot(place))
    for player in range(1, game[PLAYERS] + 1):
        for zone in range(zones):
            end = with_levels(end, player, lesson[BY_PILE] + zone * LEVELS, piles[player * zones + zone])
            piles[player * zones + zone] = 0
    return end


def like_spot(place: int) -> int:
    """All players' boards share their weights, or each seat would learn to play its own way."""
    if not place_owner[place]:
        return place
    return place - board_of[place] + wholes[zone_of[place] * SEATS + 1]


def describe_the_points(at: int) -> None:
    """Notes each player's lead by the designer's `standing`, and if the game were scored now."""
    find_the_teams()
    for player in range(1, game[PLAYERS] + 1):
        assets[player] = scaled(standing_of(player))
    compare_the_assets()
    for player in range(1, game[PLAYERS] + 1):
        trace[at + 3 * player + _STANDING], trace[at + 3 * player + _TEAM] = worths[player], teams[player]
        assets[player] = 0
    try:
        if not lesson[TRUSTS]:
            score_the_game_now()
            for player in range(1, game[PLAYERS] + 1):
                assets[player] = scaled(points_of(player))
    except SLIPS:
        pass  # Scoring may count on something that only holds at the end.
    compare_the_assets()
    for player in range(1, game[PLAYERS] + 1):
        trace[at + 3 * player + _POINTS] = worths[player]


def score_the_game_now() -> None:
    game[TURN_FRAME], game[WAYS] = 0, 0
    run(start_scoring())


def weight_of(trait: int, moment: int) -> int:
    """Gives it times `BETWEEN`. `trait` is the index of its first knot."""
    at, along = trait + moment // BETWEEN, moment % BETWEEN
    return weights[at] * (BETWEEN - along) + weights[at + 1] * along


def value_the_description(at: int) -> None:
    moment, own = trace[at + _MOMENT], at + _DESCRIPTION_HEAD - 3
    for player in range(1, game[PLAYERS] + 1):
        assets[player], teams[player] = 0, trace[own + 3 * player + _TEAM]
    for entry in trace[at + _DESCRIPTION_HEAD + 3 * game[PLAYERS] : trace[at + _END]]:
        assets[entry & 15] += weight_of(entry >> _PLAYER_BITS, moment)
    compare_the_assets()
    for player in range(1, game[PLAYERS] + 1):
        points = weight_of(BY_POINTS * KNOTS, moment) * trace[own + 3 * player + _POINTS]
        standing = weight_of(BY_STANDING * KNOTS, moment) * trace[own + 3 * player + _STANDING]
        worths[player] = (worths[player] + (points + standing >> _FINE)) // BETWEEN


def keep_the_description(at: int, before: int) -> int:
    """Chains it to the one before, for `learn`. Gives where the next one goes."""
    trace[at + _BEFORE] = before
    return trace[at + _END]


def learn(last: int, states: int, rate: int) -> None:
    """Moves the worth of each state of a finished game towards what came of it (TD(λ)). `rate` is in 65,536ths."""
    value_the_end()
    returns[0:SEATS] = worths[0:SEATS]
    memory, at = max(states // 4, 3), last
    for _ in range(states):
        value_the_description(at)
        for player in range(1, game[PLAYERS] + 1):
            error = returns[player] - worths[player]
            assets[player] = error
            returns[player] -= error // memory
        correct(at, rate)
        at = trace[at + _BEFORE]


def correct(at: int, rate: int) -> None:
    """`assets` has each player's error. The step is shared out over the traits, so that it never overshoots."""
    moment, own = trace[at + _MOMENT], at + _DESCRIPTION_HEAD - 3
    first, end = at + _DESCRIPTION_HEAD + 3 * game[PLAYERS], trace[at + _END]
    for player in range(1, game[PLAYERS] + 1):
        points, standing = trace[own + 3 * player + _POINTS], trace[own + 3 * player + _STANDING]
        traits = (end - first) // game[PLAYERS] + (points * points + standing * standing >> 2 * _FINE)
        assets[player] = assets[player] * rate // (max(traits, 1) << 16)
        adjust(BY_POINTS * KNOTS, moment, assets[player] * points >> _FINE)
        adjust(BY_STANDING * KNOTS, moment, assets[player] * standing >> _FINE)
    # A trait of forty copies would take forty steps, and each would count forty times.
    for entry in trace[first:end]:
        repeats[trait_of(entry)] += 1
    for entry in trace[first:end]:
        each = (repeats[trait_of(entry)] - 1) // game[PLAYERS] + 1
        adjust(entry >> _PLAYER_BITS, moment, (2 * assets[entry & 15] + each) // (2 * each))
    for entry in trace[first:end]:
        repeats[trait_of(entry)] = 0
    work[SPENT] += end - at


def adjust(trait: int, moment: int, step: int) -> None:
    """A part of the step goes to all moments, as what is good now is most likely good at other times too."""
    at, along, shared = trait + moment // BETWEEN, moment % BETWEEN, step + 2 >> 2
    for knot in range(trait, trait + KNOTS):
        weights[knot] += shared
    later = step * along // BETWEEN
    weights[at] += step - later
    weights[at + 1] += later
