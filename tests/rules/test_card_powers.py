"""Triggers, and cards that change the rules."""

import pytest
from rules.small_games import Sitting, project
from support import refusal

from rules_engine import IllegalMove

TURN = """[choose: {
    build: {pick: {card: hand}, do: [pay: {coins: card.cost}, move: {piece: card, to: town}, resolve: card.effect]},
    sail: {only_if: {harbour: wood > 0}, because: You need wood, do: [pay: {coins: 2}, score: 1]},
    scrap: {pick: {old: town}, do: [discard: old]},
    raid: [take: {coins: 2}], cut: [gain: {wood: 1}], measure: [score: reach + limit], rest: []}]""".replace("\n", "")
PARTS = {
    "zones": "town: {each: player, active: effect}",
    "counters": "{coins: {each: player, start: 3}, wood: {each: player}, stone: {each: player}, reach: {each: player}}",
    "define": "{limit: 10}",
    "turn": TURN,
}


def sitting(folder, effect, other="", **position):
    """The first player has the card in town, and each has a ship and a farm in hand."""
    cards = (
        f'name,count,tags,cost,effect\nPower,2,,0,"{effect}"\nOther,1,,0,"{other}"\nBoat,4,ship,2,\nBarn,4,farm,2,\n'
    )
    table = {"town": [["Power"]], "hand": [["Boat", "Barn"], ["Boat", "Barn"]], **position}
    return Sitting(folder, table, cards=cards, **PARTS)


@pytest.mark.parametrize(
    ("effect", "moves", "key", "value"),
    [
        ("After you build a ship: score 2", ["build Boat", "build Boat"], "score", [2, 0]),
        ("After you build a ship: score 2", ["build Barn"], "score", [0, 0]),
        ("after build: if 'ship' in card.tags: score 2", ["build Boat"], "score", [2, 0]),
        ("After a rival builds: gain 1 coin", ["build Boat", "build Barn"], "coins", [2, 1]),
        ("After anyone builds: score card.cost", ["build Boat", "build Barn"], "score", [4, 0]),
        ("After a rival builds: score actor.number", ["rest", "build Barn"], "score", [2, 0]),
        ("Before you build: score 1 for each ship in town", ["build Boat"], "score", [0, 0]),
        ("After you build: score 1 for each ship in town", ["build Boat"], "score", [1, 0]),
        ("Before a rival builds: take 2 coins from each rival", ["rest", "build Boat"], "town", [["Power"], []]),
        ("When a ship enters your town: score 3", ["build Boat", "build Boat"], "score", [3, 0]),
        ("When this leaves play: score 4", ["scrap Power"], "score", [4, 0]),
        ("When this enters the discard pile: score 4", ["scrap Power"], "score", [4, 0]),
        ("Once a game, after you rest: score 1", ["rest"] * 5, "score", [1, 0]),
        ("Once a round, after anyone rests: score 1", ["rest"] * 5, "score", [3, 0]),
        ("Once a turn, after anyone rests: score 1", ["rest"] * 5, "score", [5, 0]),
        ("Always: +1 reach for each ship in town", ["build Boat", "rest", "measure"], "score", [11, 0]),
        ("Your limit is 3 higher", ["measure", "measure"], "score", [13, 10]),
        ("Your ship cards cost 1 coin less", ["build Boat", "build Boat"], "coins", [2, 1]),
        ("Your ship cards cost 1 coin less", ["build Barn"], "coins", [1, 3]),
        ("Your cards cost 5 coins less", ["build Barn"], "coins", [3, 3]),
        ("Rivals' cards cost 1 coin more", ["build Barn", "build Barn"], "coins", [1, 0]),
        ("If you have a ship, your cards cost 1 coin less", ["build Boat", "rest", "build Barn"], "coins", [0, 3]),
        ("Sailing costs you 1 coin less; ignore the harbour rule", ["sail"], "coins", [2, 3]),
        ("Your cards cost 1 coin less; ignore the harbour rule", ["sail"], "coins", [1, 3]),
        ("Rivals cannot take your coins", ["rest", "raid"], "coins", [3, 3]),
        ("Rivals cannot take your coins", ["raid", "rest", "raid"], "coins", [6, 0]),
        ("When you would gain wood, gain stone instead", ["cut", "cut"], "stone", [1, 0]),
        ("When you cut, gain 3 coins instead", ["cut", "cut"], "wood", [0, 1]),
        ("Instead of cutting: gain 3 coins", ["cut", "cut"], "coins", [6, 3]),
    ],
)
def test_a_card_in_town(tmp_path, effect, moves, key, value):
    assert sitting(tmp_path, effect).play(*moves)[key] == value


def test_an_action_that_a_card_forbids_is_not_offered(tmp_path):
    game = sitting(tmp_path, "Always: you cannot rest; rivals cannot build ships")
    assert {"rest", "build Boat"} & set(game.moves) == {"build Boat"}
    with pytest.raises(IllegalMove, match="a piece in play forbids it"):
        game.play("rest")
    assert {"rest", "build Boat", "build Barn"} & set(game.play("cut").moves) == {"rest", "build Barn"}


def test_a_discount_decides_what_can_be_afforded(tmp_path):
    moves = sitting(tmp_path, "Your ships cost 1 coin less", coins=[1]).moves
    assert [move for move in moves if move.startswith("build")] == ["build Boat"]


def test_triggers_happen_in_turn_order_from_the_player_who_acts(tmp_path):
    town = [["Other", "Power"], ["Power"]]
    game = sitting(tmp_path, "After anyone rests: score 1", "After anyone rests: score 2", town=town, player=2).play(
        "rest"
    )
    assert [(data["seat"], data["points"]) for kind, data in game.events if kind == "scored"] == [
        (1, 1),
        (0, 2),
        (0, 1),
    ]


@pytest.mark.parametrize(
    ("effect", "said"),
    [
        ("After you biuld: score 1", 'did you mean "build"'),
        ("After you rest: score card.cost", 'unknown name "card"'),
        ("Ignore the harbor rule", 'did you mean "harbour"'),
        ("Your shps cost 1 coin less", 'did you mean "ship"'),
        ("Always: draw 1", '"always" can only'),
    ],
)
def test_a_slip_in_a_power_has_its_cell(tmp_path, effect, said):
    told = refusal(project(tmp_path, cards=f'name,tags,cost,effect\nAxe,ship,1,"{effect}"\n', **PARTS))
    assert "cards.csv:2:4:" in told
    assert said in told
