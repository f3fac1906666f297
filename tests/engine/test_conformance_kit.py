"""The kit passes a sound game, and names each way of breaking the protocol."""

import pytest

from rules_engine import Chance, Decision, Event, Finished, Game, IllegalMove
from rules_engine.examples import BadExample, Example, matches, run
from rules_engine.testing import Nonconformance, check_game, check_playthrough, replay


class Heap(Game):
    """Stones go from a heap to a hand: a player takes one or two, and then luck takes none or one."""

    players = range(1, 3)

    def start(self, players, position=None):
        return dict(position or {"heap": 9, "hand": 0, "step": 0})

    def pending(self, state):
        if not state["heap"]:
            return Finished("won", "the heap is empty", (0,))
        if state["step"] % 2:
            return Chance(["take 0", "take 1"], [1, 2])
        return Decision(0, ["take 1", "take 2"][: state["heap"]])

    def apply(self, state, move):
        if move not in getattr(Heap.pending(self, state), "moves", ()):
            raise IllegalMove("take one or two")
        count = int(move[-1])
        after = {"heap": state["heap"] - count, "hand": state["hand"] + count, "step": state["step"] + 1}
        return after, [Event("took" if count else "passed", {"count": count})]

    def turn(self, state):
        return state["step"] // 2 + 1

    def census(self, state):
        return {"stones": state["heap"] + state["hand"]}

    def summary(self, state):
        return dict(state)

    position = summary


def changed(**methods):
    return type("Changed", (Heap,), methods)()


def in_place(self, state, move):
    after, events = Heap.apply(self, state, move)
    state["touched"] = True
    return after, events


def forgetful(self, state, move):
    self.calls = getattr(self, "calls", 0) + 1
    return Heap.apply(self, state, move)[0], [Event("took", {"call": self.calls})]


def lenient(self, state, move):
    return Heap.apply(self, state, move) if move.startswith("take") else (state, [])


def test_a_sound_game_passes_and_its_transcript_replays():
    check_game(Heap(), tries=None)
    assert replay(Heap(), 1, check_playthrough(Heap(), 1, seed=4))["hand"] == 9


@pytest.mark.parametrize(
    ("methods", "said"),
    [
        ({"pending": lambda self, state: Decision(0, [])}, "lists no move"),
        ({"pending": lambda self, state: Decision(0, ["take 1", "take 1"])}, "listed twice"),
        ({"pending": lambda self, state: Decision(0, ["take  1"])}, "no tidy line"),
        ({"pending": lambda self, state: Decision(0, ["take 1", "take 3"])}, '"take 3" does not apply'),
        ({"pending": lambda self, state: Decision(2, ["take 1"])}, "no seat 2"),
        ({"pending": lambda self, state: Chance(["take 1"], [0])}, "weight above 0"),
        ({"pending": lambda self, state: Finished("won", "at once", (5,))}, "winner has no seat"),
        ({"pending": lambda self, state: Finished("won", "at once", (), (1, 2, 3))}, "one score a seat"),
        ({"census": lambda self, state: {"stones": state["heap"]}}, "changed the census of stones"),
        ({"apply": in_place}, "changed the state"),
        ({"apply": forgetful}, "other events in a replay"),
        ({"apply": lenient}, "not listed was accepted"),
        ({"position": lambda self, state: state | {"step": 0}}, "saved position"),
        ({"imagine": lambda self, state, seat, rng: state | {"step": 1}}, "imagines"),
        ({"evaluate": lambda self, state, seat: 7}, "not from 0 to 1"),
        ({"turn": lambda self, state: state["heap"]}, "went down"),
        ({"summary": lambda self, state: {"heap": {1}}}, "JSON"),
        ({"bots": lambda self: {"cheat": lambda *_: "take 9"}}, "not listed"),
    ],
)
def test_a_fault_is_named(methods, said):
    with pytest.raises(Nonconformance, match=said):
        check_game(changed(**methods))


def test_a_game_that_goes_on_too_long_fails_with_its_transcript():
    with pytest.raises(Nonconformance, match="does not end within 3 moves") as raised:
        check_playthrough(Heap(), 1, seed=1, max_moves=3)
    assert len(raised.value.transcript) == 3


def test_an_example_starts_after_its_before_moves():
    played = run(Heap(), Example(name="x", before=["take 2"], moves=["take  0", "take 1"]))
    assert (played.start["heap"], played.end["heap"]) == (7, 6)
    assert [event.kind for event in played.events] == ["passed", "took"]


def test_an_illegal_move_in_an_example_is_placed_and_the_legal_ones_are_listed():
    with pytest.raises(BadExample, match="take one or two") as raised:
        run(Heap(), Example(name="x", moves=["take 1", "take 2"]))
    assert (raised.value.path, raised.value.hint) == (("moves", 1), "the legal moves are: take 0; take 1")


def test_find_gives_one_whole_turn_that_shows_the_events():
    played = run(Heap(), Example(name="x", find={"shows": ["passed"], "from_turn": 2}))
    assert [event.kind for event in played.events] == ["took", "passed"] and played.start["step"] >= 2
    with pytest.raises(BadExample, match="no turn"):
        run(Heap(), Example(name="x", find={"shows": ["flew"]}))


def test_find_meets_its_wishes_or_comes_nearest():
    def found(**find):
        return [event.kind for event in run(Heap(), Example(name="x", find=find)).events]

    assert found(most_events=1) == ["took"]
    assert found(prefers=["passed"]) == found(prefers=["passed", "flew"], from_turn=99) == ["took", "passed"]
    with pytest.raises(BadExample, match="no turn"):
        found(from_turn=99)


@pytest.mark.parametrize(
    ("expected", "actual", "same"),
    [
        ("3", 3, True),
        ("3", 4, False),
        ("null", None, True),
        ("yes", True, True),
        (["1", "2"], [2, 1], False),
        ([{"a": "1"}, {"a": "1", "b": "2"}], [{"a": 1, "b": 2}, {"a": 1, "b": 3}], True),
        ([{"a": "1"}], [{"a": 1}, {"a": 2}], False),
    ],
)
def test_typed_text_is_held_against_values(expected, actual, same):
    assert matches(expected, actual) == same
