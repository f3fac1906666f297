"""Set-up, the deck, the three actions, and the ends of the game."""

from collections import Counter
from fractions import Fraction

import pytest
from forest.helpers import Scene, acting, column, forest, player, tile

from rules_engine import Chance, IllegalMove
from rules_engine.play import play, random_bot


def set_up(game, players, seed):
    steps = play(game, game.start(players), [random_bot] * players, seed)
    return next(step.state for step in steps if step.state.turn)


@pytest.mark.parametrize("seed", range(12))
def test_set_up(seed):
    state = set_up(forest(), players := seed % 6 + 1, seed)
    assert state.board.reach == {(0, 0), (0, 1), (1, 0), (0, -1), (-1, 0)} == set(state.board.tiles)
    assert not any(laid.cost or laid.tile.special == "diamond" for laid in state.board.tiles.values())
    assert (len(state.market), state.phase, state.seat) == (3, "new-monsters", 0)
    assert len({one.character for one in state.players}) == players
    assert {one.at for one in state.players} == {(0, 0)}


@pytest.mark.parametrize(("most", "piles"), [(0, [(4, 1), (3, 1), (3, 1)]), (2, [(2, 1), (2, 1), (2, 1), (4, 0)])])
def test_the_deck_is_split_with_a_diamond_in_each_pile(most, piles):
    scene = acting(deck=["bend"] * 10 + ["diamond"] * 3, rules={"pile_tiles": most})
    assert list(scene.state.deck.piles) == piles


def test_a_draw_has_the_odds_of_a_shuffled_pile():
    scene = acting(market=["bend"], deck=["bend"] * 4 + ["fork"] * 2 + ["diamond"] * 3).play("build bend at 0,-1")
    chance = scene.game.pending(scene.state)
    odds = {move: Fraction(weight, sum(chance.weights)) for move, weight in zip(*chance, strict=True)}
    assert odds == {"draw diamond": Fraction(1, 3), "draw bend": Fraction(4, 9), "draw fork": Fraction(2, 9)}


def test_each_pile_gives_exactly_one_diamond():
    deck, drawn = acting(deck=["bend"] * 6 + ["diamond"] * 3).state.deck, []
    while deck.size:
        drawn.append(laid := next(iter(deck.odds())))
        deck = deck.take(laid)
    assert [laid.tile.id for laid in drawn] == ["bend", "bend", "diamond"] * 3


def test_two_steps_may_be_split_around_a_fight():
    scene = acting(*column(2, 1, 0)).play("walk north", "fight", "walk north")
    assert (scene.monsters, scene.moves) == ({(0, 1): 1, (0, 2): 1}, ["end"])


def test_a_tile_is_built_where_every_shared_edge_matches_and_one_is_a_link():
    scene = acting(tile(0, 1, "SE"), tile(1, 0, "W"), tile(0, -1, "N"), tile(-1, 0, "E"), market=["bend"])
    assert scene.offered("build") == ["build bend at 1,1 turned 270"]


def test_turns_that_give_the_same_tile_are_listed_once_and_all_accepted():
    scene = acting(market=["straight"])
    assert len(scene.offered("build")) == 4
    assert scene.play("build straight at [1, 0] turned 270").state.board.tiles[1, 0].roads == "EW"


def test_the_market_is_refilled_unless_the_deck_is_empty():
    scene = acting(market=["bend", "fork"], deck=["straight"]).play("build bend at 0,-1")
    assert isinstance(scene.game.pending(scene.state), Chance)
    assert [one.id for one in scene.play("draw straight").state.market] == ["fork", "straight"]
    assert not scene.offered("build")
    assert "end" in acting(market=["bend"]).play("build bend at 0,-1").moves


DEAR = {"id": "dear", "roads": "NS", "cost": {"wood": 2}}


def test_a_cost_is_met_by_what_the_forest_shows_and_nothing_is_spent():
    wood = tile(0, 1, "NS", symbols="wood")
    assert not acting(wood, market=[DEAR | {"symbols": "wood"}]).offered("build")
    scene = acting(wood, tile(5, 5, "N", symbols="wood"), market=[DEAR]).play("build dear at 0,2")
    assert scene.state.board.supply == {"wood": 2}


def test_only_a_jammed_market_allows_a_discard_and_it_goes_under_the_deck():
    assert not acting(market=[DEAR, "bend"]).offered("discard")
    scene = acting(market=[DEAR], deck=["bend"]).play("discard dear")
    assert scene.moves == ["draw bend"]
    assert not scene.play("draw bend").offered("build")
    assert scene.play("end", "roll 1", "roll 1", "build bend at 0,-1").moves == ["draw dear"]


def test_a_diamond_is_never_discarded():
    closed = [tile(0, 1, "S"), tile(1, 0, "W"), tile(0, -1, "N"), tile(-1, 0, "E")]
    assert acting(*closed, market=["diamond", "bend"]).offered("discard") == ["discard bend"]


def test_a_diamond_leaves_with_its_monsters_and_its_players_step_back():
    tiles = tile(0, 1, "NS"), tile(0, 2, "NS", 2, special="diamond"), tile(0, 3, "S", 1)
    scene = acting(*tiles, players=[player(0, 1), player(0, 2)]).play("walk north")
    assert set(scene.state.board.tiles) == {(0, 0), (0, 1), (0, 3)}
    assert [one.at for one in scene.state.players] == [(0, 1), (0, 1)]
    assert (scene.monsters, scene.state.destroyed, scene.ending) == ({(0, 3): 1}, 1, None)


def test_the_third_diamond_wins_for_all():
    scene = acting(tile(0, 1, tile="diamond"), destroyed=2, players=[player(), player()]).play("walk north")
    end = scene.game.pending(scene.state)
    assert (end.outcome, end.winners) == ("won", (0, 1))


def test_twelve_idle_turns_lose():
    scene, turn = Scene("new-monsters"), ("roll 1", "end", "roll 1")
    assert scene.play(*turn * 11).ending is None
    assert scene.play(*turn).ending == ("lost", "idle")


@pytest.mark.parametrize("move", ["build bend at 0,-1", "walk north"])
def test_a_tile_or_a_diamond_starts_the_count_anew(move):
    scene = acting(tile(0, 1, tile="diamond"), market=["bend"], idle=11).play(move, "end", "roll 1")
    assert (scene.ending, scene.state.idle) == (None, 0)


def test_seats_take_turns():
    scene = Scene("new-monsters", players=[player()] * 3).play(*("roll 1", "end", "roll 1") * 4)
    assert Counter(scene.told("turn", "seat")) == {1: 2, 2: 1, 0: 1}


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["walk east"], "no tile lies to the east"),
        (["walk south"], "no road links"),
        (["walk north", "walk south", "walk north"], "walks 2 steps"),
        (["fight"], "no monster stands"),
        (["walk north", "fight", "fight"], "once a turn"),
        (["build fork at 1,0"], "not in the market"),
        (["build dear at 0,2"], "costs 2 wood"),
        (["build bend at 0,1"], "already lies"),
        (["build bend at 4,4"], "against the forest"),
        (["build bend at 0,2"], "the south edge does not"),
        (["build bend at 1,-1"], "at least one road"),
        (["build bend at 0,2 turned 90", "build bend at 1,0"], "used up"),
        (["build bend"], "is written"),
        (["discard dear"], "no market tile can be laid"),
        (["roll 3"], "first end the actions"),
        (["end", "roll 7"], "from 1 to 6"),
        (["end", "roll 5", "roll 1"], "pick a side"),
        (["dance"], "no such action"),
    ],
)
def test_an_illegal_move_names_the_rule(moves, reason):
    scene = acting(tile(0, 1, "NS", 2), tile(0, -1, "S"), market=["bend", "bend", DEAR]).play(*moves[:-1])
    with pytest.raises(IllegalMove, match=reason):
        scene.play(moves[-1])
