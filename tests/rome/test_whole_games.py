from collections import Counter
from random import Random

import pytest

from rules_engine import BadPosition
from rules_engine.play import play, random_bot
from rules_engine.testing import check_playthrough


@pytest.fixture(scope="module")
def games(rome):
    return [list(play(rome, rome.start(2 + seed % 3), [random_bot] * 4, seed)) for seed in range(3)]


def test_a_game_and_a_stored_copys_pass_the_conformance_kit(six_bowls, rome):
    for game in (six_bowls.game, rome):
        check_playthrough(game, 2, 7, tries=2)


def test_a_game_is_four_quarters_of_four_rounds_and_three_demands_stay_unseen(games):
    for steps in games:
        events = [event for step in steps for event in step.events]
        clock = [e.kind for e in events if e.kind in ("demanded", "quarter-ended")]
        assert clock == (["demanded"] * 3 + ["quarter-ended"]) * 4
        assert sum(e.kind == "time" and e.data["told"]["round_ends"] for e in events) == 16
        assert len(steps[-1].state.table.contents["demand_pile"]) == 3


def test_the_scoring_events_add_up_to_the_scores(rome, games):
    for steps in games:
        points = Counter()
        for event in (event for step in steps for event in step.events if "points" in event.data):
            points[event.data["seat"]] += event.data["points"]
        assert dict(points) == dict(enumerate(rome.pending(steps[-1].state).scores))


def test_the_bot_beats_random_play_from_either_seat(six_bowls):
    rome = six_bowls.game
    for seed in range(2):
        bots = [random_bot, random_bot]
        bots[seed % 2] = rome.bots()["heuristic"]
        *_, last = play(rome, rome.start(2), bots, seed)
        assert rome.pending(last.state).winners == (seed % 2,)


def test_more_points_look_better(rome, table):
    behind, level, ahead = (rome.evaluate(table({"score": score}).state, 0) for score in (-20, 0, 20))
    assert behind < level == 0.5 < ahead


def hands(rome, state, seat, seed):
    return [player["hand"] for player in rome.summary(rome.imagine(state, seat, Random(seed)))["players"]]


def test_what_a_seat_imagines_does_not_depend_on_what_it_cannot_see(rome, table):
    def with_hand(hand):
        return table({"hand": ["salt"]}, {"hand": hand}, piles=[["fish"], ["glass"]]).state

    one, other = with_hand(["wine", "wine", "oil"]), with_hand(["honey", "cloth", "salt"])
    guesses = [[hands(rome, state, 0, seed) for seed in range(5)] for state in (one, other)]
    assert guesses[0] == guesses[1]
    assert len(set(map(str, guesses[0]))) > 1
    assert hands(rome, one, 1, 1)[1] == ["oil", "wine", "wine"]


def test_a_card_taken_in_sight_is_remembered(rome, acting):
    state = acting("harbour", {"hand": ["salt"]}, piles=[["fish", "pepper"], ["glass"]]).play("pick left").state
    assert all("pepper" in hands(rome, state, 1, seed)[0] for seed in range(20))


def test_no_event_names_a_drawn_card(acting):
    assert "wine" not in str(acting("harbour").play("draw", "draw wine").events)


def test_a_saved_position_is_the_same_state(rome, games):
    saved = [(step.state, rome.position(step.state)) for step in games[2][::7]]
    assert sum(position is not None for _, position in saved) > 10
    assert all(rome.summary(rome.start(4, position)) == rome.summary(state) for state, position in saved if position)


@pytest.mark.parametrize(
    ("position", "path", "said"),
    [
        ({"players": [{"hand": ["wien"]}]}, ("players", 0, "hand", 0), "no piece"),
        ({"players": [{"hand": ["wine"] * 7}]}, ("players", 0, "hand", 6), "more of"),
        ({"players": [{"bowls": {"army": ["red"] * 3}}]}, ("players", 0, "bowls", "army", 2), "more of"),
        ({"players": [{"slots": {"army": "bread"}}]}, ("players", 0, "slots", "army"), "no piece"),
        (
            {"players": [{"slots": {"army": "gift-1"}, "arch_marker": "army"}]},
            ("players", 0, "arch_marker"),
            "free slot",
        ),
        ({"players": [{"workers": 15}]}, ("players", 0), "15 followers"),
        ({"players": [{"senate": 9}]}, ("players", 0, "senate"), "8 spaces"),
        ({"players": [{"built": ["z9"]}]}, ("players", 0, "built", 0), "unknown"),
        ({"players": [{"kept": ["legion-1"]}]}, ("players", 0, "kept", 0), "unknown"),
        ({"players": [{"stationed": ["dacia", "dacia"]}]}, ("players", 0, "stationed"), "twice"),
        ({"players": [{"seen": ["wine"]}]}, ("players", 0, "seen"), "not in the hand"),
        ({"players": [{}, {}, {}]}, ("players",), "too many"),
        ({"time": 12}, ("time",), "too many"),
        ({"discs": [0, 0]}, ("discs",), "each seat once"),
        ({"provinces": {"atlantis": "bread"}}, ("provinces", "atlantis"), "unknown"),
        ({"stacks": {"gift": "legion-1"}}, ("stacks", "gift"), "another kind"),
        ({"gone": ["want-bread"] * 4}, ("gone",), "too few demands"),
    ],
)
def test_an_impossible_position_is_refused(rome, position, path, said):
    with pytest.raises(BadPosition, match=said) as refusal:
        rome.start(2, position)
    assert refusal.value.path == path
    assert refusal.value.hint
