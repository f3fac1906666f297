"""The classics, the starters and Magpie."""

import sys
from collections import deque

import jsonschema
import pytest
import yaml
from rules.small_games import CLASSICS, MAGPIE, STARTERS
from support import ROOT, page_texts, run

import punchboard
from rules_engine import Finished
from rules_engine.play import play, random_bot
from rules_engine.testing import check_playthrough

ALL = [*CLASSICS, *STARTERS, MAGPIE]


def each(folders):
    return pytest.mark.parametrize("folder", folders, ids=lambda folder: folder.name)


@each(ALL)
def test_it_conforms_is_short_and_fits_the_schema(folder):
    assert run("list", folder).err == ""
    game = punchboard.load(folder).game
    for players in {game.players[0], game.players[-1]}:
        check_playthrough(game, players, 1, tries=2)
    typed = (folder / "game.yaml").read_text("utf-8")
    assert len(typed.splitlines()) < (80 if folder in CLASSICS else 120 if folder in STARTERS else 40)
    # To editors, as to Punchboard, "on" is a word. PyYAML would read it as true.
    jsonschema.validate(yaml.safe_load(typed.replace(" on:", ' "on":')), run("schema", "--game").json)


@pytest.mark.parametrize(
    "slip",
    [
        "zone: {}",
        "zones: {a: {face: back}}",
        "turn: [draw: {form: deck}]",
        "turn: [choose: {a: {pick: {b: c}, onlyif: d}}]",
        "end: {wen: a}",
    ],
)
def test_the_schema_finds_a_slip(slip):
    assert not jsonschema.Draft7Validator(run("schema", "--game").json).is_valid(yaml.safe_load(f"players: 2\n{slip}"))


# The number of ways to play the first moves, luck's included. OpenSpiel gives the same: see benchmarks/classics.py.
@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("noughts-and-crosses", [9, 72, 504, 3024]),
        ("four-in-a-row", [7, 49, 343]),
        ("kalah", [6, 35, 185, 942]),
        ("kuhn-poker", [3, 6, 12, 24, 12, 0]),
        ("pig", [2, 8, 20, 68]),
        ("goofspiel", [13, 169, 2197]),
        ("hearts", [4, 208]),
    ],
)
def test_move_counts(name, counts):
    game = punchboard.load(ROOT / "examples/classics" / name).game
    states, found = [game.start(game.players[0])], []
    for _ in counts:
        waiting = ((state, game.pending(state)) for state in states)
        states = [
            game.apply(s, move)[0] for s, asked in waiting if not isinstance(asked, Finished) for move in asked.moves
        ]
        found.append(len(states))
    assert found == counts


def test_magpie_gives_the_transcripts_of_the_python_one(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples/magpie")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    from punchboard_magpie.rules import Content, Magpie

    ours = punchboard.load(MAGPIE).game
    rows = [row.cells | {"count": row.count} for row in ours.content.sets["trinkets"].rows]
    theirs = Magpie(Content(trinkets=rows, rules=ours.content.rules))
    for seed in range(30):
        players = 2 + seed % 3
        a, b = (list(play(game, game.start(players), [random_bot] * players, seed)) for game in (ours, theirs))
        assert [step.move for step in a] == [step.move for step in b]
        one, other = ours.pending(a[-1].state), theirs.pending(b[-1].state)
        assert (one.winners, one.scores) == (other.winners, other.scores)


@each(STARTERS)
def test_a_starter_is_a_whole_game(tmp_path, folder):
    assert run("new", tmp_path, "--starter", folder.name).code == 0
    assert (tmp_path / "game.schema.json").exists()
    ran = run("check", tmp_path, "--strict")
    assert ran.code == 0, ran.err
    assert run("build", tmp_path, "--out", tmp_path / "out", "--only", "rulebook").code == 0
    book = " ".join(page_texts(tmp_path / "out/rulebook.pdf"))
    assert "Set-up for 2 players" in book
    assert "Figure 4" in book
    game = punchboard.load(tmp_path).game
    played = play(game, game.start(2), [random_bot, game.bots()["heuristic"]], 1)
    assert game.pending(deque(played, 1)[0].state).winners == (1,)


def test_a_sweep_on_several_cores_and_on_a_cluster():
    distributed = pytest.importorskip("distributed")
    words = ["simulate", MAGPIE, "--json", "--bot", "random", "--games", 40, "--players", 2, "--sweep", "bonus=0,50"]
    alone = run(*words, "--jobs", 1).json
    assert len({version["mean_score"] for version in alone["versions"]}) == 2
    assert run(*words, "--jobs", 2).json == alone
    local = {"threads_per_worker": 1, "dashboard_address": None, "host": "127.0.0.1"}
    with distributed.LocalCluster(n_workers=1, **local) as cluster:
        assert run(*words, "--cluster", cluster.scheduler_address).json == alone
