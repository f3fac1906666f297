"""The table that the Play tab shows, and the words for what happens."""

import re
from itertools import combinations

import pytest
from support import ROOT

from generator.project.choices import Choices
from generator.project.drawing.renderer import FaceRenderer
from generator.project.loading import load
from rules_engine import Decision, Example, Played
from rules_engine.play import play, random_bot


@pytest.fixture(scope="module")
def steps(rome):
    bots = [rome.bots()["heuristic"], random_bot] * 2
    return list(play(rome, rome.start(4), bots, 5))


def scene_of(project, state, seat):
    return project.plugin.table(project.stage, state, seat)


def test_a_seat_sees_its_own_hand_and_no_other(six_bowls, acting):
    def seen_by(seat, hand):
        return scene_of(six_bowls, acting("harbour", {"hand": hand}, piles=[["fish"], ["glass"]]).state, seat)

    assert seen_by(1, ["wine", "wine"]) == seen_by(1, ["salt", "oil"])
    assert seen_by(1, ["wine", "wine"]) != seen_by(1, ["wine"])
    for seat in (0, None):
        assert "goods/wine" in str(seen_by(seat, ["wine"]).elements)
        assert "display wine" in seen_by(seat, ["wine"]).spots


def test_spots_are_legal_moves_and_their_pieces_lie_apart(six_bowls, rome, steps):
    verbs, without = set(), set()
    for number, step in enumerate(steps):
        pending = rome.pending(step.state)
        if isinstance(pending, Decision) and (number % 2 or pending.moves[0].split()[0] not in verbs):
            scene = scene_of(six_bowls, step.state, pending.seat)
            assert set(scene.spots) <= set(pending.moves)
            verbs |= {move.split()[0] for move in scene.spots}
            without |= {move for move in pending.moves if move not in scene.spots and "joker" not in move}
            for x, y, width, height in scene.spots.values():
                assert 0 <= x < x + width <= scene.size[0] and 0 <= y < y + height <= scene.size[1]
            for (x, y, width, height), (a, b, across, down) in combinations(set(scene.starts.values()), 2):
                middle = (a + across / 2, b + down / 2)
                assert not (x < middle[0] < x + width and y < middle[1] < y + height)
    assert without == {"pass", "done", "leave"}
    assert {"sow", "drop", "complete", "take", "march", "carve", "advance", "build", "ship", "choose"} <= verbs


def test_the_status_says_who_is_asked_what(six_bowls, acting):
    status = scene_of(six_bowls, acting("senate", {"score": 1}, quarter=2, time=4).state, 0).status
    clock = "Quarter 2 of 4, round 1 of 4, time 5 of 12"
    assert status[:4] == ["Aulus may advance in the senate.", clock, "Aulus: 1 point", "Balbina: 0 points"]
    assert status[4] == "Harbour: blue, purple, yellow"


@pytest.mark.parametrize("language", ["en", "nl"])
def test_a_whole_game_can_be_told_and_drawn(rome, steps, language):
    project = load("six-bowls", Choices(language=language))
    for event in (event for step in steps for event in step.events):
        line = project.plugin.tell(project.stage, event)
        assert event.kind == "revealed" or (line[0].isupper() and line.endswith(".")), line
    renderer = FaceRenderer(project)
    for state in (rome.start(2), *(step.state for step in steps[::90]), steps[-1].state):
        assert renderer.scene(scene_of(project, state, 1)).box[2] == 773


def test_every_event_has_words_and_no_words_are_spare(six_bowls):
    source = " ".join(path.read_text("utf-8") for path in (ROOT / "rules_engine/games/rome").rglob("*.py"))
    kinds = set(re.findall(r'(?:work\.tell|work\.score|Line)\(\s*"([\w-]+)"', source)) | {"revealed"}
    assert kinds == {key.removeprefix("events.") for key in six_bowls.words.own if key.startswith("events.")}


SMALLEST = """quarters=1; rounds=2; unmet=[4]; time={2: 1, 3: 1, 4: 1}; forum_tiles={2: 0, 3: 0, 4: 0}; forum_extras=0;
    senate=[8]; site_columns=1; site_rows=1; start.slots=[]; start.cards=0; start.followers=2; end.sets={}"""
LARGEST = """quarters=2; rounds=5; unmet=[9, 19, 39, 99]; time={2: 36, 3: 36, 4: 36}; forum_tiles={2: 12, 3: 12, 4: 12};
    forum_extras=6; senate=[1, 2, 3, 4, 5, 6, 7, 8, 9, 99]; site_columns=6; buildings.tower-2.count=5; cards_drawn=6;
    start.slots=[1, 2, 3, 4, 5, 6]; marker_repeats=4; ships.alike.coloured=[1, 2, 3, 4, 99]; cards_displayed=6;
    ships.alike.grey=[1, 2, 3, 4, 5]; arches.gift-1.colours=[red, red, blue];
    bonuses.wine-and-oil.of=[wine, oil, fish]"""


@pytest.mark.parametrize("settings", [SMALLEST, LARGEST], ids=["smallest", "largest"])
def test_the_ends_of_the_allowed_ranges_play_and_draw(settings):
    project = load("six-bowls", Choices(settings=tuple(setting.strip() for setting in settings.split(";"))))
    game, renderer = project.game, FaceRenderer(project)
    *_, last = play(game, game.start(4), [game.bots()["heuristic"], random_bot] * 2, 1)
    assert last.events[-1].kind == "ended"
    assert renderer.scene(scene_of(project, last.state, None)).children
    assert all(renderer.face(piece) for piece in project.printed)


@pytest.mark.parametrize(
    "framing",
    [
        {"before": ["wheel", "everyone", "harbour", "time"], "after": ["army", "senate", "build", "holdings"]},
        {"after": ["forum", "arch", "ships", "demands"]},
    ],
)
def test_any_moves_make_a_figure_whose_marks_match_its_caption(six_bowls, steps, framing):
    example = Example(name="any", figure=framing)
    for start in range(0, len(steps) - 1, 12):
        played = Played(example, steps[start].state, tuple(steps[start + 1 : start + 13]))
        scene = six_bowls.plugin.figure(six_bowls.stage, played)
        drawn = [next(iter(element.items())) for element in scene.elements[0]["group"]["elements"]]
        labels = [str(given.get("label", given.get("value"))) for kind, given in drawn if kind in ("arrow", "label")]
        numbers = [str(number) for number, _ in scene.caption if number]
        assert [label for label in labels if label.isdigit()] == numbers == [str(n + 1) for n in range(len(numbers))]
        assert len(scene.caption) == sum(event.kind != "revealed" for event in played.events)
