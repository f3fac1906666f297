"""Whole games: the conformance kit over mixes of modules and odd decks, the bots, and committed playthroughs."""

import json
import os
from pathlib import Path
from random import Random

import pytest
from forest.helpers import content, forest, rows
from forest.test_pairs import PROBES, can_meet, face

from generator.project import Choices, load
from rules_engine.examples import result
from rules_engine.games.forest import MODULES, Forest
from rules_engine.games.forest.parts.board import Board
from rules_engine.play import play, random_bot
from rules_engine.testing import check_game, check_playthrough, replay

# Random play loses within a few turns of the usual rules, long before the modules' tiles are out.
LONG = {"monsters_most": 2, "oak_falls_at": 25, "village_folk": 4, "win_rounds": 20}


def test_the_base_game_conforms():
    check_game(forest(), games=1, tries=3)


def test_every_listed_move_applies():
    check_playthrough(forest(*MODULES), 3, seed=1, tries=None)


@pytest.mark.parametrize("seed", range(10))
def test_a_random_mix_of_modules_conforms(seed):
    rng = Random(seed)
    game = forest(*rng.sample(MODULES, rng.randint(1, 6)), **LONG)
    check_playthrough(
        game, rng.randint(1, 6), seed, bot=game.bots()["heuristic"] if seed % 3 == 0 else random_bot, tries=2
    )


def odd_game(rng):
    """Every tile has two effects."""
    pairs = (
        (one, other) for _ in range(200) for one, other in [rng.sample(sorted(PROBES.keys() - {"cost", "diamond"}), 2)]
    )
    faces = [face(*pair) for pair in pairs if can_meet(*pair)][:30]
    tiles = [*rows("tiles")[:2], *({"id": f"t{number}", **shown} for number, shown in enumerate(faces))]
    return Forest(content(MODULES, LONG | {"capacity": rng.randint(1, 3), "monsters_most": 4}, tiles=tiles))


@pytest.mark.parametrize("seed", range(30))
def test_an_odd_deck_keeps_its_pieces_and_its_board_true(seed):
    game = odd_game(Random(seed))
    census = game.census(start := game.start(players := seed % 6 + 1))
    bot = game.bots()["heuristic"] if seed % 3 == 0 else random_bot
    for _, events, state in play(game, start, [bot] * players, seed):
        if len(events) < 2 and state.ask != "draw":
            continue
        board, fresh = state.board, Board(state.board.tiles, state.rules)
        assert game.census(state) == census
        assert {*state.monsters, *(player.at for player in state.players)} <= set(board.tiles)
        assert not any(board.tiles[cell].barred for cell in state.monsters)
        assert state.ending or all(count <= board.capacity(cell) for cell, count in state.monsters.items())
        assert all(len(kinds) <= state.monsters[cell] for cell, kinds in state.kinds.items())
        # What a board carries over from the last one is what it would work out anew.
        for name in ("bounds", "frontier", "reach", "limits"):
            assert getattr(board, name) == getattr(fresh, name)
        assert {name: count for name, count in board.supply.items() if count} == fresh.supply
        assert [board.entrances(side) for side in range(4)] == [fresh.entrances(side) for side in range(4)]
        assert (board.entrances_showing("lair"), [*map(board.exits, board.tiles)]) == (
            fresh.entrances_showing("lair"),
            [*map(fresh.exits, board.tiles)],
        )
    assert state.ending


def wins(game, bot, games):
    ends = (list(play(game, game.start(3), [bot] * 3, seed))[-1].state for seed in range(games))
    return sum(state.ending[0] == "won" for state in ends)


def test_skill_matters():
    assert wins(forest(), forest().bots()["heuristic"], 60) >= 20
    assert wins(forest(), random_bot, 200) < 10


PLAYTHROUGHS = {"base": ((), 2), "solo": ((), 1), "all-modules": (MODULES, 4)}


def record(game, players, moves):
    state, lines = game.start(players), []
    for move in moves:
        choices = len(game.pending(state).moves)
        state, events = game.apply(state, move)
        lines.append(f"{move} | {choices} | {' '.join(event.kind for event in events)}".strip())
    end = result(game, replay(game, players, moves))
    return [*lines, json.dumps({key: end[key] for key in ("outcome", "reason", "turn", "defeated", "monsters")})]


@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_a_committed_playthrough_replays(name):
    """After a deliberate change to the rules or the deck, run this with REWRITE_PLAYTHROUGHS=1."""
    (modules, players), path = PLAYTHROUGHS[name], Path(__file__).parent / "playthroughs" / f"{name}.txt"
    game = forest(*modules)
    if os.environ.get("REWRITE_PLAYTHROUGHS"):
        steps = play(game, game.start(players), [game.bots()["heuristic"]] * players, 1)
        path.write_text("\n".join(record(game, players, [step.move for step in steps])) + "\n")
    committed = path.read_text().splitlines()
    assert record(game, players, [line.partition(" | ")[0] for line in committed[:-1]]) == committed


@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_a_playthrough_of_the_first_edition_has_the_same_choices_and_events(name):
    """These are never rewritten."""
    (modules, players), path = PLAYTHROUGHS[name], Path(__file__).parent / "edition-1" / f"{name}.txt"
    game = load("last-fairy-tale", Choices(edition=1, modules=tuple(one for one in modules if one != "own-tiles"))).game
    committed = path.read_text().splitlines()
    assert record(game, players, [line.partition(" | ")[0] for line in committed[:-1]]) == committed
