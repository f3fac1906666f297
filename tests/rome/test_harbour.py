import pytest


def test_draw_two_and_discard_any_one_to_either_pile(acting):
    game = acting("harbour", {"hand": ["oil"]}, piles=[["salt"], ["fish"]]).play("draw", "deal wine", "deal honey")
    assert len(game.moves) == 6
    game.play("discard oil right")
    assert (game.me["hand"], game.seen["piles"]) == (["honey", "wine"], [["salt"], ["fish", "oil"]])
    assert game.pending.seat == 1


def test_take_the_top_of_a_pile(acting):
    game = acting("harbour", piles=[["salt", "oil"], ["fish"]]).play("pick left")
    assert (game.me["hand"], game.seen["piles"], game.pending.seat) == (["oil"], [["salt"], ["fish"]], 1)


@pytest.mark.parametrize(("moves", "laid"), [(["display oil", "done"], 1), (["display oil", "display wine"], 2)])
def test_display_one_or_two_and_draw_as_many(acting, moves, laid):
    game = acting("harbour", {"hand": ["oil", "wine", "fish"]}).play(*moves).luck()
    assert (len(game.me["display"]), len(game.told("drew")), len(game.me["hand"])) == (laid, laid, 3)
    assert (game.me["score"], game.pending.seat) == (0, 1)


@pytest.mark.parametrize(
    ("hand", "grey", "moves", "points"),
    [
        (["wine"] * 3, [], ["ship alike wine", "load wine", "load wine", "sail"], 12),
        (["wine"] * 3, ["alike"], ["ship alike wine", "load wine", "load wine", "sail"], 7),
        (["wine"] * 3, ["pairs"], ["ship alike wine", "load wine", "load wine", "sail"], 12),
        (["wine"] * 4, [], ["ship alike wine", "load wine", "load wine", "load wine"], 20),
        (["oil", "oil", "wine", "wine"], [], ["ship pairs wine wine", "load oil oil", "sail"], 10),
        (["fish", "oil", "wine"], [], ["ship different oil", "load wine", "load fish", "sail"], 6),
    ],
)
def test_ships_pay_and_turn_grey(acting, hand, grey, moves, points):
    game = acting("harbour", {"hand": hand}, grey=grey).play(*moves)
    assert (game.me["score"], game.me["hand"], game.me["display"]) == (points, [], hand)
    assert set(game.seen["grey"]) == {*grey, moves[0].split()[1]}
    assert game.pending.seat == 1


def test_each_ship_takes_only_its_cargo(acting):
    def harbour():
        return acting("harbour", {"hand": ["oil", "wine", "wine"]})

    assert harbour().refuses("ship pairs oil oil")
    assert harbour().refuses("ship alike goods-joker")
    assert harbour().play("ship alike wine").moves == ["load wine", "sail"]
    assert harbour().play("ship different wine").moves == ["load oil", "sail"]
    assert harbour().play("ship pairs wine wine").moves == ["sail"]


@pytest.mark.parametrize(
    ("moves", "points", "display"),
    [
        (["ship alike joker", "load wine", "load wine", "sail"], 12, ["wine", "wine"]),
        (["ship pairs oil joker", "load wine wine", "sail"], 10, ["oil", "wine", "wine"]),
        (["ship different oil", "load joker", "load wine", "sail"], 6, ["oil", "wine"]),
    ],
)
def test_a_joker_stands_for_any_card_and_is_gone(acting, moves, points, display):
    game = acting("harbour", {"hand": ["oil", "wine", "wine"], "tiles": ["goods-joker", "demand-joker"]}).play(*moves)
    assert (game.me["score"], game.me["display"], game.me["tiles"]) == (points, display, ["demand-joker"])


def test_an_empty_deck_is_made_anew_from_the_discards(acting, stored):
    others = [row.id for row in stored.stage.content.goods for _ in range(row.count) if row.id != "wine"]
    game = acting("harbour", {}, {"display": others}, piles=[["wine"] * 4, ["wine"] * 2]).play("draw").luck()
    assert (game.me["hand"], game.seen["piles"]) == (["wine"] * 2, [["wine"], ["wine"]])
    game = acting("harbour", {}, {"display": others + ["wine"] * 4}, piles=[["wine"], ["wine"]])
    assert "Drawing needs a card" in game.refuses("draw")
    assert game.play("pick left").seen["piles"] == [[], ["wine"]]
