"""The bots of rules from data."""

from random import Random

import pytest
from rules.small_games import CLASSICS, project
from support import run

import punchboard
from rules_engine.compiled.runtime import search, thinking
from rules_engine.declared.bots.lessons import Mind
from rules_engine.declared.bots.series import Table
from rules_engine.play import play

FOUR_IN_A_ROW = next(folder for folder in CLASSICS if folder.name == "four-in-a-row")
FARM = {
    "cards": "name,count,tags,effect\nGoose,12,farm,each round: score 5\nHut,12,house,score 1\n",
    "zones": "town: {each: player, active: effect}",
    "setup": "[deal: 12]",
    "round": "[turns: 2]",
    "turn": "[choose: {build: {pick: {card: hand}, do: [move: {piece: card, to: town}, resolve: card.effect]}, "
    "work: [score: 2]}]",
    "end": "{when: round == 5, after: round}",
}


def after(game, *moves):
    state = game.start(2)
    for move in moves:
        state, _ = game.apply(state, move)
    return state


def choices(game, bot, state):
    pending = game.pending(state)
    return {bot(game.imagine(state, pending.seat, Random(seed)), pending, Random(seed)) for seed in range(4)}


def test_with_no_standing_both_seats_build_their_engines(tmp_path):
    found = run("simulate", project(tmp_path, **FARM), "--games", 400, "--jobs", 1, "--no-advice", "--json").json
    geese = next(row for row in found["pieces"] if row["piece"] == "Goose")
    assert geese["actions"]["build"] > 11.5
    assert all(row["within_noise"] for row in found["by_seat"])


def test_the_public_bot_is_the_one_that_has_practised(tmp_path):
    game = punchboard.load(project(tmp_path, **FARM)).game
    steps = list(play(game, game.start(2), [punchboard.bot(game), game.bots()["heuristic"]], 1))
    assert game.pending(steps[-1].state).winners == (0,)
    with pytest.raises(ValueError, match='did you mean "search"'):
        punchboard.bot(game, "serch")


def test_every_bot_takes_the_one_win_among_225_moves(tmp_path):
    do = "[{if: \"spot == board['h8']\", end_game: {outcome: won}}, end_game: {outcome: lost}]"
    turn = f"[choose: {{put: {{pick: {{spot: board}}, do: {do}}}}}]"
    game = punchboard.load(project(tmp_path, zones="board: {grid: square, size: 15}", turn=turn)).game
    for bot in (game.bots()["heuristic"], punchboard.bot(game), punchboard.bot(game, "search")):
        assert choices(game, bot, game.start(2)) == {"put h8"}


def test_the_bots_block_a_row_and_the_search_sees_a_fork_coming():
    game = punchboard.load(FOUR_IN_A_ROW).game
    threat = after(game, "drop a6", "drop g6", "drop a5", "drop g5", "drop a4")
    for bot in (game.bots()["heuristic"], punchboard.bot(game)):
        assert choices(game, bot, threat) == {"drop a3"}
    fork = after(game, "drop c6", "drop c5", "drop d6")
    assert choices(game, punchboard.bot(game, "search"), fork) <= {"drop b6", "drop e6"}


@pytest.mark.parametrize(
    ("typed", "built"),
    [
        ("prefer work", set()),
        ("prefer houses; never farm", {"Hut"}),
        ("Never work, but prefer to build a Goose.", {"Goose", "Hut"}),
        ("never Hut or work", {"Goose"}),
    ],
)
def test_a_strategy_keeps_to_its_habit(tmp_path, typed, built):
    folder = project(tmp_path, **(FARM | {"end": "{when: round == 4, after: round}"}), strategies=f'{{own: "{typed}"}}')
    game = punchboard.load(folder).game
    moves = [step.move for step in play(game, game.start(2), [game.bots()["own"]] * 2, 3)]
    first_of_each = [move for move in moves if not move.startswith("deal")][:6]
    assert {move.removeprefix("build ") for move in first_of_each if move != "work"} <= built
    assert ("work" in first_of_each) == (not built)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("{own: prefer bild}", 'did you mean "build"?'),
        ("{own: prefer build Gose}", 'did you mean "goose"?'),
        ("{own: always build}", 'write "prefer" or "never"'),
        ("{own: prefer work Goose}", "picks no piece"),
        ("{search: prefer build}", "cannot be called"),
    ],
)
def test_a_strategy_that_is_not_understood_is_an_error_with_its_line(tmp_path, typed, message):
    ran = run("check", project(tmp_path, **FARM, strategies=typed))
    assert (ran.code, "game.yaml:7:" in ran.err, message in ran.err) == (1, True, True), ran.err


def test_a_large_deck_gets_no_warning_for_cards_that_only_came_at_bad_moments(tmp_path):
    rows = [f"Card {number},1,{number % 9 + 1},score 1" for number in range(160)]
    cards = "\n".join(["name,count,cost,effect", *rows, "Palace,20,99,score 1\n"])
    buy = "{pick: {card: market}, do: [pay: {coins: card.cost}, discard: card, resolve: card.effect]}"
    turn = f"[choose: {{buy: {buy}, work: [gain: {{coins: 2}}]}}, discard: market, refill: market]"
    parts = {"zones": "market: {limit: 3}", "counters": "{coins: {each: player}}", "setup": "[refill: market]"}
    ran = run("check", project(tmp_path, cards=cards, **parts, turn=turn))
    assert (ran.err.count("never playable"), '"Palace" is never playable' in ran.err) == (1, True)


def test_a_rule_that_fails_in_practice_gives_its_line_and_an_example(tmp_path):
    turn = "[roll: die, choose: {rest: [score: 1], leap: [score: 9 // (score + die - 12)]}]"
    ran = run("simulate", project(tmp_path, dice="{die: 6}", turn=turn), "--jobs", 1, "--json")
    assert (ran.code, "game.yaml:4:" in ran.err, "this divides by 0" in ran.err) == (1, True, True)
    (tmp_path / "fault.yaml").write_text(f"- {ran.err[ran.err.index('{') :]}")
    assert "this divides by 0" in run("replay", tmp_path, tmp_path / "fault.yaml").err


def test_a_game_with_no_luck_and_many_like_stones_is_not_one_game_over_and_over(tmp_path):
    rules = """
        players: 2
        zones: {board: {grid: square, size: 6}, bowl: {each: player, holds: cards}}
        turn: [choose: {put: {pick: {spot: board}, do: [lay: {from: bowl, on: spot}]}}]
        end: [{when: "line(board, it.owner == me) >= 4", winner: me}, {when: board.is_full, outcome: draw}]
        """
    cards = "name,count,player\nBlack,110,1\nWhite,110,2\n"
    coach = punchboard.load(project(tmp_path, cards=cards, files={"game.yaml": rules})).game.coach
    assert max(map(abs, coach.lesson.weights)) < 20 * search.UNIT
    looking = Mind(thinking.BY_LOOKS, wavers=search.UNIT // 6)
    table = Table(2, looking, looking, coach.lesson)
    games = {tuple(step.move for step in coach.series.steps(table, 1, number)) for number in range(10)}
    assert len(games) > 5


CARGO = {
    "cards": "name,count\nWine,8\n",
    "setup": "[deal: 4]",
    "standing": "score + hand.count",
    "turn": "[choose: {left: [let: {side: 1}], right: [let: {side: 2}]}, choose: {slow: [score: 0], fast: [score: 0]}, "
    "{if: side == 1, choose: {fish: [score: 2], rest: [score: 0]}, else: {choose: {rest: [score: 0], "
    "ship: [discard: hand.top, let: {load: 1}, "
    "{while: hand, choose: {load: [discard: hand.top, let: {load: load + 1}], sail: stop}}, score: load * load]}}}]",
    "end": "{when: turn == 2}",
}


def test_an_opponent_sees_what_a_long_turn_pays_after_its_first_losses(tmp_path):
    game = punchboard.load(project(tmp_path, **CARGO)).game
    start = game.start(2, {"hand": [["Wine"] * 4] * 2})
    assert choices(game, game.opponents()["heuristic"], start) == {"right"}
