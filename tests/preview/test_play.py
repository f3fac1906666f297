"""Matches: in the terminal, at the page's table, and saved as examples."""

import io
import json
import shutil
import sys

import pytest
from preview.harness import edit
from support import ROOT, full_disk, run, write

from generator.preview.api.requests import PlayRequest
from generator.preview.live.live_project import LiveProject
from generator.preview.play_tab import PlayTab
from generator.project import Choices


@pytest.fixture
def play(monkeypatch):
    def typed(project, lines, *words):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return run("play", project, "--seed", 1, *words)

    return typed


def table_of(project):
    (live := LiveProject(project, Choices())).refresh()
    return PlayTab(live)


def test_a_game_is_played_by_number_and_by_text(climb, play):
    ran = play(climb, ["2", "fly", "99", " Walk "], "--set", "goal=2")
    assert ran.code == 0
    assert ran.out.count("Not allowed") == 2
    assert "Now at height 2." in ran.out
    assert "The game is won: at the top." in ran.out


def test_undo_goes_back_past_the_bots_and_does_not_roll_again(climb, play):
    out = play(climb, ["leap", ":undo", "leap"], "--players", 2).out
    first, second = (part.split("> ")[0] for part in out.split("Player 1: leap")[1:])
    assert "Player 2 (heuristic): leap" in first
    assert first == second


def test_bots_alone_play_to_the_end(guess, play):
    assert "all have played. Scores: " in play(guess, [], "--seats", "random,search:10").out


def test_luck_does_not_tell_a_player_the_rivals_card(guess, play):
    assert "draw" not in play(guess, [":look"]).out
    table, moves = table_of(guess), ["draw moss", "draw fern"]
    view = table.play(PlayRequest(seats=["human", "random"], moves=moves))
    assert ('aria-label="moss"' in view["svg"], 'aria-label="fern"' in view["svg"]) == (True, False)
    assert "draw" not in str(view["log"])
    assert (
        'aria-label="fern"' not in table.peek(PlayRequest(seats=["human"] * 2, moves=moves, move="take a coin"))["svg"]
    )
    assert 'aria-label="fern"' in table.play(PlayRequest(seats=["human", "random"], moves=moves, shows_all=True))["svg"]


def test_a_transcript_is_saved_and_stepped_through(climb, play, tmp_path):
    file = tmp_path / "game.txt"
    ran = play(climb, ["walk", "walk", f":save {file}", f":save {file}"], "--preset", "easy")
    assert "exists already" in ran.out
    out = play(climb, ["", ":next 2", ":back"], "--transcript", file).out
    assert out.index("Move 1 of 3") < out.index("The game is won") < out.index("Move 2 of 3")
    edit(file, "walk\nwalk", "walk\nswim")
    assert 'game.txt:6: error: "swim" is not allowed' in play(climb, [], "--transcript", file).err


@pytest.mark.parametrize("old", [None, "", "# Ours.\n- name: first", "  - {name: first}\r\n", "\ufeff- name: first\n"])
def test_a_position_is_added_to_the_examples(climb, play, old):
    if old is not None:
        (climb / "examples.yaml").write_bytes(old.encode())
    lines = ["meet hen", "walk", "leap", "draw moss", ":example no 2"]
    assert "Added to examples.yaml" in play(climb, lines, "--pick-luck", "--preset", "easy").out
    assert (climb / "examples.yaml").read_bytes().startswith((old or "").encode())
    last = json.loads(run("replay", climb, climb / "examples.yaml", "--json").out.splitlines()[-1])
    assert last == {"name": "no", "outcome": "won", "characters": ["hen"], "height": 2, "events": ["Now at height 2."]}


@pytest.mark.parametrize(
    ("old", "name", "message"),
    [
        ("- name: taken\n", "taken", "there is already an example"),
        ("[{name: first}]\n", "second", "would not read back"),
        ("- name: first\n", "{{x}}", "is no name for an example"),
    ],
)
def test_an_example_that_would_spoil_the_file_is_not_saved(climb, play, old, name, message):
    write(climb, {"examples.yaml": old})
    assert message in play(climb, [f":example {name}"]).err
    assert (climb / "examples.yaml").read_text() == old


def test_a_full_disk_leaves_the_examples_whole(climb, play):
    old = "- name: first\n"
    write(climb, {"examples.yaml": old})
    with full_disk(len(old) + 9):
        assert "free some space" in play(climb, [":example second"]).err
    assert (climb / "examples.yaml").read_text() == old


def test_an_example_is_never_saved_outside_the_project(climb, play, tmp_path):
    edit(climb / "project.yaml", "presets:", "rulebook: {examples: ../examples.yaml}\npresets:")
    assert "lies outside the project" in play(climb, [":example one"]).err
    assert not (tmp_path / "examples.yaml").exists()


def test_a_game_goes_on_under_edited_rules_as_far_as_they_allow(climb):
    table, asked = table_of(climb), PlayRequest(seats=["human"], moves=["meet hen", "walk", "walk", "walk"])
    assert table.play(asked)["waits_for"] == "person"
    write(climb, {"rules.yaml": "goal: 2"})
    table.live.refresh()
    view = table.play(asked)
    assert (len(view["moves"]), view["refusal"]) == (3, 'Move 4, "walk", is not allowed: the game is over.')


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        (["--players", 7], 2, "for 1 to 3 players"),
        (["--seats", "human,robot"], 2, 'unknown bot "robot"'),
        (["--seats", "human,human", "--players", 1], 2, "disagree"),
        (["--seats", "walker", "--set", "fault=crash"], 1, "error: KeyError('rope')"),
    ],
)
def test_bad_requests(climb, play, words, code, message):
    ran = play(climb, [], *words)
    assert (ran.code, message in ran.err) == (code, True)


@pytest.mark.parametrize(("game", "bot"), [("last-fairy-tale", "heuristic"), ("six-bowls", "random")])
def test_positions_of_the_bundled_games_are_drawn_and_saved(game, bot, tmp_path):
    project = shutil.copytree(ROOT / "content" / game, tmp_path / game, ignore=shutil.ignore_patterns("examples.yaml"))
    table, moves = table_of(project), []
    while (view := table.play(PlayRequest(seats=[bot] * 2, moves=moves, advance="all")))["waits_for"]:
        moves = view["moves"]
    assert (view["problems"], view["svg"][:4]) == ([], "<svg")
    ends = (1, len(view["moves"]) // 2, len(view["moves"]))
    for end in ends:
        table.save(PlayRequest(seats=["human"] * 2, moves=view["moves"][:end], name=f"after-{end}", shown=1))
    ran = run("replay", project, project / "examples.yaml", "--json")
    assert [json.loads(line)["outcome"] is None for line in ran.out.splitlines()] == [True, True, False]
