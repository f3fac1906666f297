"""Whole games at random, for a simulation. Each leaves a row of numbers in `results`."""

from rules_engine.compiled.runtime.flow import choose, close_the_turn, run
from rules_engine.compiled.runtime.grids import neighbours_of, rays_from
from rules_engine.compiled.runtime.guessing import imagine, key_of_the_ways
from rules_engine.compiled.runtime.memory import *
from rules_engine.compiled.runtime.numbers import below_at_random, scrambled
from rules_engine.language.faults import MOST_STEPS
from rules_engine.play import LONGEST_GAME

# A row goes on with each player's score, character, uses of each sort, and points by source.
ROW_ENDING, ROW_OUTCOME, ROW_WINNERS, ROW_TURNS, ROW_MOVES, ROW_LONGEST_TURN, ROW_HEAD = range(7)
_GUESSES = 20
_MOST_PLACES_WITH_RAYS = 1000


def prepare(has_rays: int) -> None:
    """Works out the lists about fixed places that are asked for again and again."""
    for place in range(1, FIXED_PLACES):
        if place_number[place]:
            neighbour_lists[place] = neighbours_of(place)
            if has_rays and sides_of[place] and FIXED_PLACES < _MOST_PLACES_WITH_RAYS:
                ray_lists[place] = rays_from(place)


def afresh() -> None:
    """Forgets what an earlier move left in `work`, even if it failed."""
    work[STEPS], work[IDLE], work[GATHERED], work[DEPTH], work[IS_ANSWERED] = MOST_STEPS, 0, 0, 0, 0
    work[UNNAMED], work[JUDGED] = 0, 0
    work[LAYOUT] += 1


def seed_game(seed: int, number: int) -> None:
    """Draws, rolls and choices have streams of their own, so two versions of a game get the same fifth roll."""
    own = scrambled(scrambled(seed) + number)
    work[DRAWING], work[ROLLING], work[CHOOSING] = scrambled(own + 1), scrambled(own + 2), scrambled(own + 3)


def random_way() -> int:
    return below_at_random(CHOOSING, game[WAYS]) if game[WAYS] > 1 else 0


def play_games(seed: int, first: int, count: int, stride: int, row_size: int) -> int:
    """Plays the games first, first + stride and so on, from the state in `saved`. `work[ROW]` shows how far it came."""
    work[IS_LUCKY], work[TRACKS] = 1, 0
    for index in range(count):
        restore(0)
        afresh()
        seed_game(seed, first + index * stride)
        row = index * row_size
        work[ROW] = row + ROW_HEAD + 2 * game[PLAYERS]
        work[MOVES], work[MOVES_OF_THE_TURN], work[LONGEST_TURN] = 0, 0, 0
        run(game[RESUME])
        while game[STATUS] == ASKS and work[MOVES] < LONGEST_GAME:
            choose(random_way())
        close_the_turn()
        results[row + ROW_ENDING], results[row + ROW_OUTCOME] = game[ENDING], game[OUTCOME]
        results[row + ROW_WINNERS], results[row + ROW_TURNS] = game[WINNERS], game[TURN]
        results[row + ROW_MOVES], results[row + ROW_LONGEST_TURN] = work[MOVES], work[LONGEST_TURN]
        results[row + ROW_HEAD : row + ROW_HEAD + game[PLAYERS]] = final[1 : 1 + game[PLAYERS]]
        for piece in characters[0 : len(characters)]:
            if owner[piece]:
                results[row + ROW_HEAD + game[PLAYERS] + owner[piece] - 1] = sort_of[piece]
    return 0


def try_a_way(index: int, seed: int, turns: int, most_moves: int) -> int:
    """Takes a way, and plays on at random for so many turns, declining nothing. Gives the steps that this took."""
    seed_game(seed, 0)
    work[IS_LUCKY], work[MOVES], work[WORTH] = 1, 0, 0
    work[JUDGED], work[LAST_TURN] = game[CHOOSER], game[TURN] + turns
    choose(index)
    steps = MOST_STEPS - work[STEPS]
    while game[STATUS] == ASKS and game[TURN] < work[LAST_TURN] and work[MOVES] < most_moves:
        game[WAYS] -= declines[ways[(game[WAYS] - 1) * WAY_SIZE + ACTION]]
        choose(random_way())
        steps += MOST_STEPS - work[STEPS]
    work[IS_LUCKY], work[JUDGED] = 0, 0
    return steps


def guess(seat: int, at: int) -> None:
    """Imagines the state that is saved at `at`. A rule may let a seat's moves depend on what it cannot see.

    Those moves are something that it knows, so a guess that gives the same ones is better than any other.
    """
    for _ in range(_GUESSES):
        restore(at)
        afresh()
        is_asked = game[STATUS] == ASKS and game[CHOOSER] == seat
        imagine(seat)
        if not is_asked:
            return
        offered = key_of_the_ways()
        OFFERS[game[QUESTION]]()
        if key_of_the_ways() == offered:
            return
    restore(at)
    afresh()
    imagine(seat)
    work[IS_ANSWERED] = 1
