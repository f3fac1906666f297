"""Two games that differ only in what a seat cannot know are the same to that seat."""

from collections import Counter
from itertools import islice
from random import Random

import pytest
from rules.random_rules import random_project
from rules.small_games import ADVANCED, CLASSICS, MAGPIE, STARTERS, Sitting

import punchboard
from generator.source.diagnostics import Failed
from rules_engine import Chance, Decision, Finished
from rules_engine.bots import bots_of
from rules_engine.play import choose, play, random_bot

DECLARED = [*CLASSICS, *STARTERS, MAGPIE, *ADVANCED]


def in_sight(game, state, seat):
    """What the seat sees at this moment, worked out from the table alone, and its moves."""
    table, names, pending = state.table, game.rules.box.names, game.pending(state)

    def look(piece):
        return (names[piece], table.values.get(("#rolled", piece))) if table.is_seen(piece, seat + 1) else None

    piles = {place: [look(piece) for piece in pieces] for place, pieces in table.contents.items()}
    dice = [table.read(name) for name in game.rules.dice]
    return piles, dice, pending.moves if isinstance(pending, Decision) and pending.seat == seat else type(pending)


def twins(game, players, rng):
    """Plays a game, and then again with one move of luck changed, for as long as some seat sees no difference."""
    steps = list(islice(play(game, game.start(players), [random_bot] * players, rng.random()), 120))
    before = [game.start(players), *(step.state for step in steps)]
    lucky = [n for n in range(len(steps)) if isinstance(before[n].pending, Chance) and before[n].pending.moves[1:]]
    for start in rng.sample(lucky, min(len(lucky), 8)):
        other = rng.choice([move for move in before[start].pending.moves if move != steps[start].move])
        state, seats = before[start], set(range(players))
        for index, step in enumerate(steps[start : start + 25]):
            move = step.move if index else other
            move = steps[start].move if index and move == other and move not in state.answers else move
            if move not in state.answers:
                break
            state, events = game.apply(state, move)
            seats = {seat for seat in seats if in_sight(game, state, seat) == in_sight(game, step.state, seat)}
            if not seats:
                break
            yield seats, (step.state, step.events), (state, events)


def assert_the_same_to(game, seat, one, other, *, with_the_bot):
    guesses = [game.imagine(state, seat, Random(5)) for state in (one, other)]
    assert game.summary(guesses[0]) == game.summary(guesses[1])
    pending = game.pending(one)
    if with_the_bot and isinstance(pending, Decision) and pending.seat == seat:
        bot = bots_of(game)["heuristic"]
        assert choose(game, one, pending, bot, Random(1)) == choose(game, other, game.pending(other), bot, Random(1))


@pytest.mark.parametrize("folder", DECLARED, ids=lambda folder: folder.name)
def test_what_a_seat_did_not_see_changes_neither_its_view_nor_the_log_nor_its_bot(folder):
    game, rng, pairs = punchboard.load(folder).game, Random(1), 0
    for _ in range(2):
        for seats, (one, told), (other, also_told) in twins(game, game.players[-1], rng):
            if isinstance(one.pending, Finished) or not game.rules.has_secrets:
                continue
            assert told == also_told
            pairs += 1
            for seat in seats:
                assert game.view(one, seat) == game.view(other, seat)
                assert_the_same_to(game, seat, one, other, with_the_bot=pairs % 10 == 0)
    assert pairs or not any(zone.seen_by == "owner" for zone in game.rules.zones.values()) or folder.name == "goofspiel"


@pytest.mark.parametrize(
    "name", [*DECLARED, "last-fairy-tale", "six-bowls"], ids=lambda name: getattr(name, "name", name)
)
def test_a_guess_is_a_game_that_its_seat_cannot_tell_from_the_true_one(name):
    game, rng = punchboard.load(name).game, Random(2)
    players = game.players[-1]
    for number, step in enumerate(islice(play(game, game.start(players), [random_bot] * players, 4), 150)):
        if number % 5 == 0 and isinstance(pending := game.pending(step.state), Decision):
            guess = game.imagine(step.state, pending.seat, rng)
            assert_the_same_to(game, pending.seat, step.state, guess, with_the_bot=number % 50 == 0)
            if name in DECLARED:
                assert game.view(guess, pending.seat) == game.view(step.state, pending.seat)


@pytest.mark.parametrize("seed", range(25))
def test_a_guess_agrees_with_the_view_under_random_rules(tmp_path, seed):
    game, rng = punchboard.load(random_project(tmp_path, seed)).game, Random(seed)
    try:
        steps = list(islice(play(game, game.start(3), [random_bot] * 3, seed), 60))
    except Failed:
        steps = []
    for step in steps:
        if isinstance(step.state.pending, Decision):
            seat = step.state.pending.seat
            guess = game.imagine(step.state, seat, rng)
            assert game.view(guess, seat) == game.view(step.state, seat)
            assert game.census(guess) == game.census(step.state)
            assert guess.pending == step.state.pending


GUESS = "choose: {{guess: {{pick: {{n: 1..5}}, do: [{{if: 'n == {}', score: 1}}]}}}}"


@pytest.mark.parametrize(
    ("setup", "turn"),
    [
        ("[draw: {to: aside}]", GUESS.format("aside.pieces.first.rank")),
        ("[draw: {to: cup}, roll: cup]", GUESS.format("cup.top.rolled")),
        ("[draw: {to: cup}]", "let: {answer: cup.top.rank}, " + GUESS.format("answer")),
        ("[draw: {to: cup}, set: {memo: cup.top.rank}, shuffle: {from: cup}]", GUESS.format("memo")),
        ("[draw: {to: cup}, gain: {memo: cup.top.rank, score: 0}]", GUESS.format("memo")),
    ],
)
def test_a_blind_guess_is_a_matter_of_luck(tmp_path, setup, turn):
    cards = "name,rank,faces\n" + "".join(f"C{rank},{rank},5\n" for rank in range(1, 6))
    zones = "aside: {seen_by: nobody, places: [spot]}, cup: {seen_by: owner}"
    parts = {"zones": zones, "counters": "{memo: {show: no}}", "setup": setup, "end": "{when: turn == 1, most: score}"}
    game = Sitting(tmp_path, cards=cards, turn=f"[{turn}]", **parts).game
    games = [list(play(game, game.start(2), [bots_of(game)["heuristic"]] * 2, seed)) for seed in range(40)]
    assert 2 <= sum(steps[-1].state.pending.scores[0] for steps in games) <= 16
    told = [data for steps in games for step in steps[:-1] for _, data in step.events]
    assert not any(data.get("name") or any(data.get("faces", ())) for data in told)


def imagined(sitting, seat, key):
    guesses = (sitting.game.imagine(sitting.state, seat, Random(seed)) for seed in range(60))
    return [sitting.game.summary(guess)[key] for guess in guesses]


def test_the_giver_of_a_card_remembers_it_until_that_hand_plays_one_unseen(tmp_path):
    give = "give: {pick: {card: hand}, do: [move: {piece: card, to: me.left.hand}]}"
    hide = "hide: {pick: {card: hand}, do: [move: {piece: card, to: deck}]}"
    cards = "name\nAxe\nBow\nCap\nDart\nElm\nFir\n"
    game = Sitting(
        tmp_path,
        {"hand": [["Axe", "Bow"], ["Cap"], ["Dart"]]},
        3,
        players=3,
        cards=cards,
        turn=f"[choose: {{{give}, {hide}}}]",
    )
    game.play("give Axe")
    assert all("Axe" in hands[1] for hands in imagined(game, 0, "hand"))
    assert game.game.view(game.state, 0)["hand"] == [["Bow"], [None, "Axe"], [None]]
    assert game.game.view(game.state, 2)["hand"] == [[None], [None, None], ["Dart"]]
    assert len({tuple(hands[1]) for hands in imagined(game, 2, "hand")}) > 5
    game.play("hide Cap")
    holders = Counter(tuple("Axe" in hand for hand in hands) for hands in imagined(game, 0, "hand"))
    assert holders.keys() == {(False, True, False), (False, False, False)}


def test_a_guess_is_never_the_truth_for_want_of_another(tmp_path):
    """The moves tell the seat the suit of a hidden card, and few guesses agree with them."""
    cards = "name,suit\n" + "".join(f"C{n},{'red' if n < 2 else 'blue'}\n" for n in range(200))
    turn = "[choose: {wait: [], call: {only_if: \"me.left.hand.top.suit == 'red'\"}}]"
    one, other = (Sitting(tmp_path, {"hand": [[], [card]]}, cards=cards, turn=turn) for card in ("C0", "C1"))
    assert imagined(one, 0, "hand") == imagined(other, 0, "hand")
