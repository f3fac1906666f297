"""What passes between players: picks, offers, hands, teams, secrets, characters and modules."""

from collections import Counter
from random import Random

import pytest
from rules.small_games import PROJECT, Sitting, project
from support import refusal, run

GOODS = "{coins: {each: player, start: 3}, wood: {each: player}}"
HANDS = {"hand": [["Axe", "Bow", "Cap"], ["Dart"], ["Cap", "Bow"]]}


def three(folder, turn, position=HANDS, **parts):
    return Sitting(folder, position, 3, players=3, turn=turn, **parts)


def test_picks_are_made_one_by_one(tmp_path):
    game = three(
        tmp_path, "[pick: {rival: others, card: hand, only_if: card.rank < 3}, move: {piece: card, to: rival.hand}]"
    )
    assert game.moves == ["rival player 2", "rival player 3"]
    assert game.play("rival player 2").moves == ["card Axe", "card Bow"]
    assert game.play("card Bow")["hand"][1] == ["Dart", "Bow"]


def test_a_list_is_picked_an_item_at_a_time(tmp_path):
    game = three(
        tmp_path, "[pick: {cards: hand, up_to: 2, only_if: it.rank > 1}, discard: cards, score: sum(cards.rank)]"
    )
    assert game.play("cards Cap").moves == ["cards Bow", "done"]
    assert (game.play("cards Bow")["hand"][0], game["score"][0]) == (["Axe"], 5)


@pytest.mark.parametrize(
    ("deal", "answer", "coins", "hand"),
    [
        ("give: {coins: 2}, get: hand.first", "accept", [1, 5, 3], ["Axe", "Bow", "Cap", "Dart"]),
        ("give: {coins: 2}, get: hand.first", "refuse", [3, 3, 3], ["Axe", "Bow", "Cap"]),
        ("give: hand.first, get: {coins: 3}", "accept", [6, 0, 3], ["Bow", "Cap"]),
    ],
)
def test_an_offer(tmp_path, deal, answer, coins, hand):
    game = three(
        tmp_path, f"[choose: {{trade: [offer: {{to: me.left, {deal}}}, {{if: accepted, score: 1}}]}}]", counters=GOODS
    )
    assert (game.play("trade").pending.seat, game.moves) == (1, ["accept", "refuse"])
    assert (game.play(answer)["coins"], game["hand"][0], game["score"][0]) == (coins, hand, answer == "accept")


def test_nobody_trades_what_they_lack(tmp_path):
    def after(deal):
        return (
            three(tmp_path, f"[choose: {{trade: [offer: {{to: me.left, {deal}}}]}}]", counters=GOODS)
            .play("trade")
            .moves
        )

    assert after("give: {coins: 1}, get: {wood: 1}") == ["refuse"]
    assert after("give: {coins: 9}, get: {coins: 1}") == ["trade"]


def test_hands_are_passed_round_and_remembered(tmp_path):
    game = three(tmp_path, "[choose: {left: [pass_on: hand], right: [pass_on: {to: right}]}]")
    assert game.play("left")["hand"] == [["Cap", "Bow"], ["Axe", "Bow", "Cap"], ["Dart"]]
    assert all(sorted(guessed(game, 0, seed)["hand"][1]) == ["Axe", "Bow", "Cap"] for seed in range(20))
    assert len({guessed(game, 0, seed)["hand"][2][0] for seed in range(20)}) > 1
    assert game.play("right")["hand"] == HANDS["hand"]


def guessed(sitting, seat, seed):
    return sitting.game.summary(sitting.game.imagine(sitting.state, seat, Random(seed)))


def test_a_secret_bid_is_known_only_to_its_player(tmp_path):
    turn = "[choose: {bid: {pick: {n: 0..3}, secret: yes, do: [set: {bid: n}, pay: {purse: n}]}}]"
    counters = "{bid: {each: player, seen_by: owner}, purse: {each: player, seen_by: owner, start: 3}}"
    one, other = (three(tmp_path, turn, counters=counters).play(f"bid {n}") for n in (1, 3))
    assert one.events == other.events
    assert [one.game.view(one.state, seat)["bid"][0] for seat in (0, 1)] == [1, None]
    guesses = [[guessed(game, 1, seed) for seed in range(40)] for game in (one, other)]
    assert guesses[0] == guesses[1]
    assert {(guess["bid"][0], guess["purse"][0]) for guess in guesses[0]} == {(0, 3), (1, 2), (2, 1), (3, 0)}
    assert guessed(one, 0, 1)["bid"][0] == 1


@pytest.mark.parametrize(
    ("end", "scores", "outcome", "winners"),
    [
        ("most: score", [5, 4, 0, 3], "decided", (1, 3)),
        ("most: score", [5, 4, 2, 3], "tied", (0, 1, 2, 3)),
        ("winner: me", [0, 0, 0, 0], "decided", (0, 2)),
        ("loser: me", [0, 0, 0, 0], "decided", (1, 3)),
    ],
)
def test_partners_win_together(tmp_path, end, scores, outcome, winners):
    parts = {"teams": "me.number % 2", "turn": "[choose: {go: [score: 0]}]", "end": f"{{when: turn == 1, {end}}}"}
    ended = Sitting(tmp_path, {"score": scores}, 4, players=4, **parts).play("go").pending
    assert (ended.outcome, ended.winners, ended.is_a_teams) == (outcome, winners, outcome == "decided")


def test_hidden_roles_make_teams_that_a_seat_must_guess(tmp_path):
    parts = {
        "teams": "hand.top.suit",
        "counters": GOODS,
        "cards": "name,suit,effect\nAxe,red,Each rival loses 1 coin\nBow,red,\nCap,blue,\n",
    }
    game = three(tmp_path, "[choose: {go: [resolve: hand.top.effect]}]", {"hand": [["Axe"], ["Bow"], ["Cap"]]}, **parts)
    guesses = [game.game.apply(game.game.imagine(game.state, 0, Random(seed)), "go")[0] for seed in range(20)]
    assert {tuple(game.game.summary(guess)["coins"]) for guess in guesses} == {(3, 3, 2), (3, 2, 3)}
    assert game.play("go")["coins"] == [3, 3, 2]


CAST = {
    "project.yaml": PROJECT + "  heroes: {data: heroes.csv, size: 40, front: [background: gold]}\n",
    "heroes.csv": "name,effect\nKing,Gain 4 coins; each turn: score 9\nFool,\nMonk,\n",
}
WORK = "[choose: {work: [score: 1], idle: []}]"


def test_characters_are_dealt_have_their_powers_and_are_reported(tmp_path):
    game = Sitting(tmp_path, files=CAST, characters="heroes", counters=GOODS, turn=WORK).play("draw King", "draw Monk")
    assert (game["characters"], game["coins"], game["score"]) == (["King", "Monk"], [7, 3], [9, 0])
    for bot in ("random", "heuristic"):
        rows = run("simulate", tmp_path, "--games", 12, "--bot", bot, "--no-advice", "--jobs", 1, "--json").json[
            "by_character"
        ]
        assert {row["character"]: row["win_rate"] for row in rows}["King"] == 1


def test_characters_are_chosen(tmp_path):
    game = Sitting(tmp_path, files=CAST, characters="{set: heroes, choose_from: all}", counters=GOODS, turn=WORK)
    assert game.play("be Monk").moves == ["be Fool", "be King"]
    game = Sitting(tmp_path, files=CAST, characters="{set: heroes, choose_from: 2}", counters=GOODS, turn=WORK)
    assert game.play("draw King", "draw Fool").moves == ["be Fool", "be King"]
    assert Counter(game.play("be Fool").odds) == {"draw King": 1, "draw Monk": 1}


MODULES = (
    "{pirates: {counters: {rum: 0}, define: {wage: 5}, "
    "actions: {plunder: [gain: {rum: 2}]}, scoring: [score: rum], end: {when: rum > 3}}}"
)


def test_a_module_adds_rules_only_when_it_is_on(tmp_path):
    parts = {"define": "{wage: 1}", "modules": MODULES, "turn": "[choose: {work: [score: wage]}]"}
    assert Sitting(tmp_path, **parts).moves == ["work"]
    assert "plunder" in run("check", tmp_path, "--module", "pirates").out
    game = Sitting(tmp_path, files={"project.yaml": PROJECT + "modules: [pirates]\n"}, **parts)
    assert game.play("work", "plunder", "plunder").pending.scores == (9, 4)
    folder = project(tmp_path, **{**parts, "modules": MODULES.replace("wage: 5", "wage: rumm")})
    assert "game.yaml:4:" in refusal(folder, "--module", "pirates")


def test_an_action_is_a_value(tmp_path):
    parts = {
        "zones": "wheel: {places: {a: {action: farm}, b: {action: 'farm, sell'}}}",
        "actions": "{farm: [score: 1], sell: {pick: {card: hand}, do: [discard: card]}, rest: []}",
    }
    game = three(tmp_path, "[pick: {spot: wheel}, choose: spot.action, may: [rest]]", **parts)
    assert game.play("spot a").moves == ["farm"]
    assert game.play("farm").moves == ["done", "rest"]
    assert game.play("rest", "spot b").moves == ["farm", "sell Dart"]


def test_a_table_by_the_number_of_players(tmp_path):
    start = {"files": {"rules.yaml": "wage: {2: 7, 3: 5}"}, "counters": "{coins: rules.wage}"}
    assert three(tmp_path, "[choose: {go: [gain: {coins: 1}]}]", **start).play("go")["coins"] == 6
    parts = {
        "players": "2..3",
        "files": {"rules.yaml": "wage: {2: 7, 3: 5}"},
        "turn": "[choose: {go: [score: rules.wage]}]",
    }
    assert [Sitting(tmp_path, None, seats, **parts).play("go")["score"][0] for seats in (2, 3)] == [7, 5]


@pytest.mark.parametrize(
    ("formula", "points"),
    [
        ("best(hand.rank, run(it), 0, range(1, 9))", 2),
        ("best(hand.rank, run(it), 2, range(1, 9))", 5),
        ("best(hand.suit, different(it) * 10 + alike(it), 2, ['red', 'blue', 'green'])", 33),
    ],
)
def test_jokers_are_at_their_best(tmp_path, formula, points):
    game = Sitting(tmp_path, {"hand": [["Axe", "Bow", "Dart"]]}, turn=f'[choose: {{go: [score: "{formula}"]}}]')
    assert game.play("go")["score"][0] == points


def test_the_steps_after_a_pick_with_nothing_to_pick_are_left_out(tmp_path):
    turn = "[choose: {go: [pick: {card: discard, number: 0..1}, score: 5]}, score: 1]"
    assert three(tmp_path, turn).play("go")["score"] == [1, 0, 0]
    assert three(tmp_path, turn, {"discard": ["Axe"]}).play("go", "card Axe", "number 0")["score"] == [6, 0, 0]


@pytest.mark.parametrize(
    ("wood", "scores"), [([5, 2, 1], [6, 3, 0]), ([4, 4, 1], [4, 4, 0]), ([2, 1, 1], [6, 1, 1]), ([1, 0, 0], [6, 0, 0])]
)
def test_prizes_by_rank(tmp_path, wood, scores):
    turn = '[choose: {go: [each_player: [score: "prize(me, it.wood, [6, 3])"]]}]'
    assert three(tmp_path, turn, {"wood": wood}, counters=GOODS).play("go")["score"] == scores


def test_players_who_are_out_rejoin_for_the_next_hand(tmp_path):
    parts = {"round": "[turns: {until: players.count == 1}, {as: players, score: 1}, rejoin: ]"}
    game = three(tmp_path, "[choose: {fold: [You are out]}]", **parts).play("fold", "fold")
    assert (game["score"], game["round"], game["player"]) == ([0, 0, 1], 2, 1)


def test_a_position_in_a_game_that_has_no_turns(tmp_path):
    keep = "[together: {keep: {pick: {card: hand}, do: [reveal: card.name, score: card.rank]}}]"
    game = Sitting(tmp_path, {"hand": [["Axe"], ["Cap"]], "round": 4}, round=keep).play("keep Axe", "keep Cap")
    assert (game["score"], game["round"], game["hand"][1]) == ([1, 3], 5, [{"piece": "Cap", "shown_to": [1, 2]}])
