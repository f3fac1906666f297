"""What `check` says of rules that are wrong."""

import json
import os
import re
import shutil
from itertools import islice
from random import Random

import pytest
from rules.small_games import CARDS, CLASSICS, STARTERS, project
from support import refusal, run, write

import punchboard
from rules_engine.play import play, random_bot

WAIT = "[choose: {wait: []}]"


@pytest.mark.parametrize(
    ("parts", "message", "hint"),
    [
        ({"turn": "[drow: 1]"}, 'unknown step "drow"', '"draw"'),
        ({"turn": "[draw: {form: deck}]"}, '"form"', '"from"'),
        ({"turn": "[draw: {from: dek}]"}, 'unknown name "dek"', '"deck"'),
        ({"turn": "[score: sum(hand.rnak)]"}, '"rnak"', '"rank"'),
        ({"turn": "[gain: {gold: 1}]"}, 'unknown counter "gold"', '"counters"'),
        ({"turn": "[{if: hand.top.suit == 'rde', score: 1}]"}, '"rde"', '"red"'),
        ({"turn": "[{if: hand.count = 1, score: 1}]"}, "not a valid expression", "=="),
        ({"turn": "[score: me.__class__]"}, '"__class__"', ""),
        ({"turn": "[score: eval('1')]"}, 'unknown function "eval"', ""),
        ({"turn": "[{while: true, gain: {score: 1}}]"}, "more than 2,000,000 steps", "loop"),
        ({"turn": "[score: range(10 ** 9).count]"}, "more than 10,000 items", ""),
        ({"turn": "[score: 1 // hand.count]"}, "divides by 0", ""),
        ({"turn": "[discard: deck.top]"}, "luck has not yet said", '"drawn"'),
        ({"turn": "[{if: hand.top.name == 'Drat', score: 1}]"}, '"Drat"', '"Dart"'),
        ({"turn": "[choose: {go: {pick: {c: hand}}, do: [discard: c]}]"}, "name of an action", "indent"),
        ({"turn": "[{choose: {go: []}, shop: []}]"}, '"shop"', "indent"),
        ({"setup": "[deal: 5]"}, 'with 2 players, set-up runs out of "deck"', "raise the counts"),
        ({"define": "{a: b + 1, b: a}"}, "defined by itself", ""),
    ],
)
def test_a_fault_has_its_line(tmp_path, parts, message, hint):
    said = refusal(project(tmp_path, **parts))
    assert re.search(rf"game\.yaml:3:\d+: error: .*{re.escape(message)}.*\n.*hint: .*{re.escape(hint)}", said), said


def test_a_fault_in_a_cell_has_that_cells_line(tmp_path):
    cards = CARDS.replace("Bow,2,red,2,", "Bow,2,red,2,drw 2")
    assert 'cards.csv:3:5: error: unknown step "drw"' in refusal(
        project(tmp_path, cards=cards, turn="[resolve: hand.top.effect]")
    )


def test_a_fault_in_play_gives_an_example_that_shows_it(tmp_path):
    turn = "[choose: {wait: [], go: [draw: 1, score: 6 // (hand.top.rank - 5)]}]"
    example = re.search(r"of this example: (.*)", refusal(project(tmp_path, turn=turn)))[1]
    assert json.loads(example)["moves"][-1] == "draw Dart"
    ran = run("replay", write(tmp_path, {"fault.yaml": f"- {example}"}), tmp_path / "fault.yaml")
    assert (ran.code, "game.yaml:3" in ran.err, "divides by 0" in ran.err) == (1, True, True)


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"turn": "[choose: {wait: [], win: {only_if: score > 0}}]"}, 'the action "win" is never possible'),
        (
            {"setup": "[deal: 4]", "turn": "[choose: {wait: [], use: {pick: {c: hand}, only_if: c.rank < 5}}]"},
            'cards.csv:5: warning: "Dart" is never playable',
        ),
        ({"turn": "[draw: 1, choose: {wait: []}]"}, '"deck" runs out'),
        ({"turn": "[choose: {go: [draw: 1]}]", "end": "{when: score > 1}"}, "error: the game stalls"),
        ({"turn": WAIT, "end": "{when: score > 1}"}, "error: the game does not end"),
    ],
)
def test_seeded_play_finds(tmp_path, parts, message):
    ran = run("check", project(tmp_path, **parts), "--strict")
    assert (ran.code, message in ran.err) == (1, True), ran.err


def test_a_figure_of_an_illegal_position_stops_the_build(tmp_path):
    files = {"examples.yaml": "- {name: a, position: {altar: [Cap]}}", "rulebook.md": "{{ figure('a') }}"}
    zones = "altar: {accepts: piece.suit == 'red', because: Only red pleases the gods.}"
    assert re.search("examples.yaml:1.*Only red pleases", refusal(project(tmp_path, zones=zones, files=files)))


@pytest.mark.parametrize("folder", [*CLASSICS[2:5], *STARTERS], ids=lambda folder: folder.name)
def test_damaged_rules_give_no_traceback(tmp_path, folder):
    """A word is swapped for another of the file. Whatever still loads must play, or fail with a line."""

    copy, typed = shutil.copytree(folder, tmp_path / "game"), (folder / "game.yaml").read_text("utf-8")
    words = list(re.finditer(r"[\w.]+|[{}\[\]]", typed))
    for seed in range(int(os.environ.get("FUZZ_RUNS", "8"))):
        old, new = Random(seed).sample(words, 2)
        (copy / "game.yaml").write_text(typed[: old.start()] + new[0] + typed[old.end() :], "utf-8")
        problems = []
        try:
            game = punchboard.load(copy).game
            list(islice(play(game, game.start(players := game.players[0]), [random_bot] * players, seed), 300))
        except punchboard.Failed as failure:
            problems = failure.problems
        assert all(problem.line and problem.hint for problem in problems), (old, new, problems)
