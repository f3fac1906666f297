"""A game is the same through the protocol, as Python without words, and as machine code."""

import json
import runpy
import sys

import numpy as np
import pytest
from rules.random_rules import random_project
from rules.small_games import ADVANCED, CLASSICS, MAGPIE, STARTERS, project
from support import ROOT, run

import punchboard
from generator.project import Choices, load
from generator.simulation import records
from generator.simulation.lineups import Lineup, rules_of
from generator.simulation.tally import Tally
from generator.source.diagnostics import Failed
from rules_engine.compiled import native
from rules_engine.compiled.runtime import thinking
from rules_engine.declared.bots.lessons import Mind
from rules_engine.declared.bots.series import Table

MINDS = [
    Mind(thinking.BY_LOOKS, glances=2_000, finishes=thinking.WITH_CARE),
    Mind(thinking.BY_FORESIGHT, thought=3_000),
    Mind(thinking.BY_PLAY_OUTS, thought=6_000),
]


def outcome(series, table, count):
    try:
        return [np.asarray(column).tolist() for column in series.play(table, 7, range(count))]
    except Failed as fault:
        return str(fault)


def assert_all_ways_agree(folder, count, mind=None):
    game = punchboard.load(folder).game
    series, table = game.coach.series, Table(game.players[-1], mind or Mind(), takes_notes=bool(mind))
    plain = outcome(series, table, count)
    assert series.arena.compile()
    assert outcome(series, table, count) == plain
    return plain


@pytest.mark.parametrize("seed", range(6))
def test_random_rules_play_alike_as_python_and_as_machine_code(tmp_path, seed):
    assert_all_ways_agree(random_project(tmp_path, seed), 40)
    assert_all_ways_agree(tmp_path, 1, MINDS[seed % 3])


@pytest.mark.parametrize("folder", [*CLASSICS, *STARTERS, MAGPIE, *ADVANCED], ids=lambda folder: folder.name)
def test_a_bundled_game_plays_alike_and_its_rows_are_those_of_its_events(folder):
    assert isinstance(assert_all_ways_agree(folder, 6), list)
    loaded = load(folder)
    lineup = Lineup(rules_of(loaded), (loaded.game.players[-1],), "random")
    from_rows = records.played(lineup, 3, range(3))
    by_events = [records._record(lineup, 3, number) for number in range(3)]
    from_events = records._from_records(by_events, lineup.players[0], from_rows.numbers, from_rows.seat)
    assert counts(from_rows) == counts(from_events)


def counts(games):
    tally = Tally()
    tally.note(games, in_detail=True)
    # Events say nothing of what a piece was picked for, or of which piece scored.
    kept = vars(tally).keys() - {"notes", "uses", "games_using", "sides_by_piece", "sides_by_stratum"}
    found = {name: getattr(getattr(tally, name), "__dict__", getattr(tally, name)) for name in kept}
    return found | {"points": tally.points.total(), "winners_points": tally.winners_points.total()}


@pytest.mark.parametrize("classic", CLASSICS, ids=lambda folder: folder.name)
def test_a_classic_agrees_with_open_spiel(classic):
    pytest.importorskip("pyspiel")
    assert len(runpy.run_path(ROOT / "benchmarks/classics.py")["compare"](classic.name, 20)) == 20


FAULTS = {
    'score: "1 // (die - 6)"': "this divides by 0",
    'score: "10 ** (2 * die + 1)"': "a number has passed",
    "{while: die == 6, gain: {pot: 0}}": "more than 2,000,000 steps",
    'score: "range(10000 * (die - 4)).count"': "more than 10,000 items",
    "{if: die == 6, again: }": "call each other without end",
    "{if: die == 6, score: hand.top.rank}": "there is nothing",
    '{if: die == 6, move: {from: supply, to: "road[9]"}}': "no such place",
}


@pytest.mark.parametrize(("number", "step"), list(enumerate(FAULTS)))
def test_a_rule_that_fails_in_machine_code_gives_its_line_and_an_example(tmp_path, number, step):
    parts = {"counters": "{pot: 0}", "dice": "{die: 6}", "define": "{again: [again: ]}", "zones": "road: {track: 3}"}
    # A number chooses the fault, so that all cases are compiled as one.
    steps = "".join(f"\n  - {{if: rules.fault == {n}, do: [{one}]}}" for n, one in enumerate(FAULTS))
    folder = project(tmp_path, **parts, turn=f"\n  - roll: die{steps}", files={"rules.yaml": f"fault: {number}"})
    said = assert_all_ways_agree(folder, 5)
    assert FAULTS[step] in said
    assert said.startswith(f"game.yaml:{5 if 'again' in step else 8 + number}:")
    (tmp_path / "fault.yaml").write_text(f"- {said[said.index('{') :]}")
    assert FAULTS[step] in run("replay", folder, tmp_path / "fault.yaml").err


def test_without_llvm_the_report_is_the_same(monkeypatch):
    flags = ("simulate", STARTERS[1], "--bot", "random", "--games", 300, "--jobs", 1, "--json")
    monkeypatch.setattr("rules_engine.declared.bots.series._SECONDS_TO_LOAD", 0)
    monkeypatch.setattr("rules_engine.declared.bots.series._SECONDS_TO_COMPILE", -99)
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "rules_engine.compiled.native", None)
        plain = run(*flags).json
    lineup = Lineup(rules_of(load(STARTERS[1])), (2,), "random")
    assert not lineup.coach.series.arena.native
    assert run(*flags).json == plain
    assert lineup.coach.series.arena.native


def test_a_changed_number_count_or_word_compiles_nothing_again():
    def key(*settings):
        game = load(STARTERS[1], Choices(settings=settings)).game
        return native.key_of(game.coach.series.m)

    assert key() == key("cards.Clover.cost=3", "cards.Scout.count=9", "cards.Clover.effect=gain 5 nectar", "hand=6")
    assert key() != key("cards.Clover.effect=draw 2")


def test_nothing_that_a_designer_typed_is_in_the_code(tmp_path):
    cards = "name,count,zq_column,effect\nzq_card,4,zq_word,gain 7731 zq_coins\n"
    action = (
        "{pick: {zq_pick: hand}, only_if: \"zq_pick.zq_column == 'zq_word'\", "
        "because: zq_why, do: [resolve: zq_pick.effect]}"
    )
    parts = {"counters": "{zq_coins: 0}", "define": "{zq_own: 7732}", "zones": "zq_zone: {}"}
    turn = f"[draw: 1, say: zq_text, score: {{zq_source: zq_own}}, choose: {{zq_action: {action}}}]"
    program = punchboard.load(project(tmp_path, cards=cards, **parts, turn=turn)).game.rules.program
    text = json.dumps(program.code.source(tells=True).text)
    assert "offers_" in text
    assert "zq" not in text and "773" not in text


@pytest.mark.parametrize("command", [("check",), ("build", "--only", "sheets"), ("play", "--seats", "random,random")])
def test_other_commands_never_wait_for_the_compiler(tmp_path, command, monkeypatch):
    monkeypatch.setattr(native.Native, "__init__", None)
    monkeypatch.chdir(tmp_path)
    assert run(command[0], CLASSICS[0], *command[1:]).code == 0
