"""The bundled games at the page's table: their words, their secrets, and their saved positions."""

import shutil

import pytest
import yaml
from preview.harness import edit
from support import ROOT, run, write

from generator.play.match import Match
from generator.play.saving import _leads_there, example_of
from generator.preview.api.requests import PlayRequest
from generator.preview.live.live_project import LiveProject
from generator.preview.play_tab import PlayTab
from generator.project import Choices, load
from generator.project.replays.examples import Examples, by_name
from generator.source.diagnostics import Failed, Report
from generator.source.yaml.reading import parse_yaml
from rules_engine import BadPosition, Decision, Finished

FOREST, ROME = "last-fairy-tale", "six-bowls"


def table_of(project, **choices):
    (live := LiveProject(project, Choices(**choices))).refresh()
    return PlayTab(live)


def played(game, seed=1, **choices):
    match = Match(load(game, Choices(**choices)), ["random" if game == ROME else "heuristic"] * 2, seed)
    while not isinstance(match.pending, Finished):
        match.make(match.suggestion())
    return match


@pytest.fixture(scope="module")
def games():
    return {game: played(game) for game in (FOREST, ROME)}


@pytest.fixture(scope="module")
def rome():
    return table_of(ROOT / "content" / ROME)


def one_of_each_question(whole):
    """The match as it stood when each kind of choice first came up, and at its end."""
    match, seen = Match(whole.project, whole.seats, 1), set()
    for entry in whole.entries:
        match.entries.append(entry)
        pending = match.pending
        kind = pending.moves[-1].split()[0] if isinstance(pending, Decision) else type(pending)
        if (isinstance(pending, Decision) or entry.turn) and (kind, bool(entry.turn)) not in seen:
            seen.add((kind, bool(entry.turn)))
            yield match


@pytest.mark.parametrize("game", [FOREST, ROME])
def test_every_kind_of_moment_is_saved_as_a_position(games, game):
    for match in one_of_each_question(games[game]):
        text = example_of(match, "here", 0, by_position=True)
        [example] = yaml.safe_load(text)
        # The set-up of a game.yaml is saved by its moves.
        if game == FOREST or match.state.turn:
            assert "position" in example and len(example.get("before", ())) < 25
        assert _leads_there(match.project, match, text.encode(), "examples.yaml", "here"), match.pending


def test_saved_positions_outlive_a_larger_market_and_are_one_picture(games, tmp_path):
    project = shutil.copytree(ROOT / "content" / FOREST, tmp_path / "game")
    write(project, {"examples.yaml": ""})
    table, moves = table_of(project), games[FOREST].moves
    acting = max(count for count, move in enumerate(moves) if move == "end")
    for count in (5, 11, 12, acting):
        assert not table.save(PlayRequest(seats=["human"] * 2, moves=moves[:count], name=f"at-{count}"))["caution"]
    edit(project / "rules.yaml", "market: 3", "market: 4")
    assert run("replay", project, project / "examples.yaml").code == 0
    typed = by_name(parse_yaml((project / "examples.yaml").read_text(), "examples.yaml", Report()), Report())
    version, example = Examples(load(project)).play(typed[f"at-{acting}"])
    drawn = str(version.plugin.figure(version.stage, example).elements)
    assert drawn.count("'tiles/oak'") == 1
    assert (
        drawn.count("'tiles/") == len(example.end.board.tiles) + len(example.end.market) > len(example.end.board.tiles)
    )


@pytest.mark.parametrize("position", [{"seat": 1}, {"piles": [], "market": ["bend"] * 5}])
def test_a_set_up_that_cannot_be_is_refused(games, position):
    with pytest.raises(BadPosition):
        games[FOREST].game.start(2, {"phase": "set-up", **position})


@pytest.mark.parametrize("language", ["en", "nl"])
def test_every_question_of_the_forest_has_words(games, language):
    project = load(FOREST, Choices(language=language))
    state = games[FOREST].entries[20].state
    for ask in (
        "roll",
        "draw",
        "start",
        "take",
        "before-turn",
        "after-roll",
        "side",
        "entrance",
        "act",
        "bomb",
        "switch",
    ):
        (asked := state.copy()).ask = "offer" if ask in ("bomb", "switch") else ask
        asked.offers = ((ask, (0, 1)),)
        assert project.plugin.ask(project.stage, asked).endswith((".", "?"))
    assert project.plugin.ask(project.stage, games[FOREST].state).endswith((".", "!"))


def test_a_copy_of_the_game_that_lacks_the_questions_is_still_played(tmp_path):
    shutil.unpack_archive(ROOT / "tests/product/format-1" / f"{FOREST}.zip", tmp_path)
    view = table_of(tmp_path).play(PlayRequest(seats=["human"], advance="luck"))
    assert (view["prompt"], view["problems"]) == ("Player 1 to move", [])


def test_a_choice_with_an_and_in_it_is_set_off_from_the_next():
    view = table_of(ROOT / "templates/starters/route-building").play(PlayRequest(seats=["human"] * 2, advance="luck"))
    assert view["prompt"] == "Player 1: take a crew from the camp and gain its rope; or draw 2 tickets."


def test_one_name_the_whole_log_and_a_score_table(games, rome):
    view = rome.play(PlayRequest(seats=["human", "random"], moves=(whole := games[ROME]).moves))
    assert view["names"] == ["Aulus", "Balbina"]
    assert view["prompt"].startswith(view["names"][whole.pending.winners[0]])
    assert view["log"][-1]["number"] == len(whole.moves) > 400
    assert sum(entry["seat"] is not None for entry in view["log"]) == sum(e.seat is not None for e in whole.entries)
    *rows, total = view["scores"]
    assert [sum(row["points"][seat] for row in rows) for seat in (0, 1)] == total["points"] == [*whole.pending.scores]
    assert "Bonus tiles" in (labels := [row["label"] for row in rows]) and "Other" not in labels


def test_hands_stay_secret_with_no_person_seated(games, rome):
    moves = games[ROME].moves[:110]

    def seen(*seats, **switches):
        view = rome.play(PlayRequest(seats=seats, moves=moves, **switches))
        return view["svg"], any(line.startswith("Hand") for line in view["status"])

    nobody = seen("random", "random")
    others = [seen("human", "random"), seen("random", "human"), seen("random", "random", shows_all=True)]
    assert not nobody[1] and all(svg != nobody[0] and has_hand for svg, has_hand in others)


def test_a_game_with_no_table_for_onlookers_shows_only_the_hand_that_was_seen(guess):
    view = table_of(guess).play(PlayRequest(seats=["random"] * 2, moves=["draw moss", "draw fern"], last_person=1))
    assert ('aria-label="moss"' in view["svg"], 'aria-label="fern"' in view["svg"]) == (False, True)
    assert "draw" not in str(view["log"])


def test_only_this_games_transcripts_open(games, rome, tmp_path):
    forest, own = games[FOREST].transcript(), games[ROME].transcript()
    for text, reason in (
        ("<!doctype html>\n<p>Report", "is no transcript of Six Bowls: line 1"),
        (forest, 'is a transcript of the game "forest"'),
        (forest.replace("# game: forest", ""), "is no transcript of Six Bowls: line 4"),
        ("# modules: quests\ndraw bend", 'unknown module "quests"'),
        ("# players: 9\ndeal red", "not for 9 players"),
    ):
        with pytest.raises(Failed, match=f'"some.txt" .*{reason}'):
            rome.open(text, "some.txt")
    for text in (own, own.replace("# game: game.yaml", "# game: 12"), own + "one too many"):
        assert rome.open(text, "some.txt")["moves"][:400] == games[ROME].moves[:400]
    file = write(tmp_path, {"game.txt": forest}) / "game.txt"
    for words in (["replay", ROME, file], ["play", ROME, "--transcript", file]):
        assert 'is a transcript of the game "forest"' in run(*words).err


def test_a_line_for_each_action_and_sources_of_points_in_plain_words():
    table = table_of(ROOT / "templates/starters/tile-laying")
    match = Match(table.live.current().project, ["random"] * 2, 1)
    while not isinstance(match.pending, Finished):
        match.make(match.suggestion())
    view = table.play(PlayRequest(seats=["human", "random"], moves=match.moves))
    labels = [row["label"] for row in view["scores"]]
    assert len(labels) > 1 and "_" not in str(labels)
    choices = sum(entry.seat is not None for entry in match.entries)
    assert choices < len(view["log"]) <= choices + 1 < len(match.moves)
    assert "Player 1 draws 2 tiles." in view["log"][0]["words"]
