"""What the bundled games give to pick up and to click."""

from collections import Counter
from itertools import chain

import pytest

from generator.project import Choices, load
from rules_engine import Decision
from rules_engine.bots import bot_named
from rules_engine.play import play, random_bot

FOREST = {"build", "walk"}, {"end", "decline"}
ROME = (
    {"drop", "take", "discard", "ship", "march", "build", "advance"},
    {"pass", "done", "leave", "draw", "sail", "keep joker"},
)


@pytest.mark.parametrize(
    ("name", "bot", "verbs"), [("last-fairy-tale", "heuristic", FOREST), ("six-bowls", "random", ROME)]
)
def test_every_move_but_a_few_is_made_on_the_table(name, bot, verbs):
    project = load(name, Choices())
    game, carried, buttons = project.game, set(), set()
    # One game need not come to every kind of move.
    seeds = (seed for seed in range(5, 10) if not carried >= verbs[0])
    games = (play(game, game.start(2), [bot_named(game, bot), random_bot], seed) for seed in seeds)
    drawn = Counter()
    for step in chain.from_iterable(games):
        if not isinstance(pending := game.pending(step.state), Decision):
            continue
        drawn[question := frozenset(move.split()[0] for move in pending.moves)] += 1
        if drawn[question] > 4:
            continue
        scene = project.plugin.table(project.stage, step.state, pending.seat)
        assert scene.turns.keys() <= scene.starts.keys() <= scene.spots.keys() <= set(pending.moves)
        for x, y, width, height in (*scene.starts.values(), *scene.spots.values()):
            assert 0 <= x < x + width <= scene.size[0] and 0 <= y < y + height <= scene.size[1]
        for move in pending.moves:
            if " turned " in move:
                assert move.endswith(f" turned {scene.turns[move]}")
        carried |= {move.split()[0] for move in scene.starts}
        buttons |= {move for move in pending.moves if move not in scene.spots}
    assert carried >= verbs[0] and buttons <= verbs[1]


@pytest.mark.parametrize("name", ["last-fairy-tale", "six-bowls"])
def test_like_pieces_are_twins_of_the_one_that_a_move_starts_from(name):
    project = load(name, Choices())
    game, verbs = project.game, set()
    games = (play(game, game.start(2), [game.bots()["heuristic"]] * 2, seed) for seed in range(5, 9))
    wanted = {"take", "drop"} if name == "six-bowls" else {"build"}
    for step in (step for steps in games for step in steps):
        if verbs >= wanted:
            break
        if isinstance(pending := game.pending(step.state), Decision):
            scene = project.plugin.table(project.stage, step.state, pending.seat)
            firsts = [alike[0] for alike in scene.twins if len(set(alike)) > 1]
            verbs |= {move.split()[0] for move, start in scene.starts.items() if start in firsts}
            assert not {box for alike in scene.twins for box in alike[1:]} & set(scene.starts.values())
    assert verbs >= wanted
