"""Seeded properties of the kit."""

from collections import Counter
from random import Random

import pytest

from rules_engine import BadPosition, Chance, Decision
from rules_engine.kit import bags
from rules_engine.kit.agenda import Agenda, Offer, lots, nothing, task
from rules_engine.kit.edges import Matching, Tile, hole_at
from rules_engine.kit.grids import GRIDS, HEX
from rules_engine.kit.regions import regions_of
from rules_engine.kit.stock import Stock, require_known
from rules_engine.kit.zones import hexagon

seeded = pytest.mark.parametrize("seed", range(20))
each_grid = pytest.mark.parametrize("grid", GRIDS.values(), ids=GRIDS)


def random_tile(rng, grid):
    return Tile.of([rng.choice(["road", "field"])] for _ in range(grid.sides))


@each_grid
@seeded
def test_the_turns_that_fit_are_those_without_a_clash(grid, seed):
    rng, matching = Random(seed), Matching()
    laid = {spot: random_tile(rng, grid) for spot in rng.sample(grid.around((0, 0)), 2)}
    tile, hole = random_tile(rng, grid), hole_at(grid, laid, (0, 0))
    fitting = tuple(steps for steps in tile.turns if not matching.clashes(tile.turned(steps), hole))
    assert matching.turns_that_fit(tile, hole) == fitting


@seeded
def test_each_area_is_in_one_region(seed):
    rng = Random(seed)
    laid = {spot: random_tile(rng, HEX) for spot in hexagon(3).values()}
    found = [area for region in regions_of(HEX, Matching(), laid) for area in region.areas]
    assert sorted(found) == sorted({(spot, parts[0]) for spot, tile in laid.items() for parts in tile.areas})


def test_an_agenda_stops_at_a_choice_and_goes_on_with_the_answer():
    def say(work, word):
        work.tell(word)

    def ask(work):
        return Offer(1, "word", {"speak": task(say, "spoken"), "pass": task(nothing)})

    work = Agenda([task(say, "last")])
    work.then(task(say, "first"), task(ask))
    offer = work.settle()
    assert offer.pending() == Decision(1, ("speak", "pass"))
    assert work.answer(offer, "speak") is None
    assert [event.kind for event in work.events] == ["first", "spoken", "last"]


def test_lots_weigh_like_items():
    assert lots("draw", "aab", lambda _: task(nothing)).pending() == Chance(("draw a", "draw b"), (2, 1))
    assert lots("draw", "", lambda _: task(nothing)) is None


@seeded
def test_bags_count_as_counters_do(seed):
    rng = Random(seed)
    one, other = (bags.bag(rng.choices("abcd", k=6)) for _ in range(2))
    assert bags.plus(one, *other) == tuple(sorted((Counter(one) + Counter(other)).elements()))
    assert bags.minus(bags.plus(one, other[0]), other[0]) == one
    assert Counter(bags.lacking(one, other)) == Counter(one) - Counter(other)
    assert bags.census([one, ("",), other]) == Counter(one + other)


@seeded
def test_hands_that_are_dealt_anew_depend_only_on_what_is_known(seed):
    cards, found = list("aabbccdef"), []
    for luck in range(5):
        Random(luck).shuffle(cards)
        hands = [bags.Hand(("a", "z"), ("a", "z")), bags.Hand(bags.bag([*cards[:3], "b"]), ("b",))]
        found.append(bags.redealt(bags.bag(cards[3:]), hands, Random(seed)))
    deck, (mine, theirs) = found[0]
    assert found == found[:1] * 5
    assert (mine, len(theirs), "b" in theirs) == (("a", "z"), 4, True)
    assert bags.census([deck, theirs]) == Counter([*cards, "b"])


def test_a_stock_deals_what_a_position_does_not_name():
    stock = Stock({"deck": tuple("aabcd")})
    named = stock.named({"left": "b", "right": ""}, ("row",), "deck")
    row = stock.fill(["left", "middle", "right"], named, "deck")
    assert row == ("b", "a", "")
    assert bags.census([row, stock.several("deck", 9)]) == Counter("aabcd")
    assert stock.deal("deck") == ""


@pytest.mark.parametrize(("pieces", "message"), [("az", "no piece that can lie here"), ("aa", "more of")])
def test_a_stock_refuses_a_piece_that_it_lacks(pieces, message):
    with pytest.raises(BadPosition, match=message) as refusal:
        Stock({"deck": ("a", "b")}).take(pieces, ("hand",), "deck")
    assert refusal.value.path == ("hand", 1)


@pytest.mark.parametrize(("names", "step"), [(["a", "z"], 1), ({"z": 0}, "z")])
def test_an_unknown_name_is_refused_with_its_path(names, step):
    with pytest.raises(BadPosition) as refusal:
        require_known(names, ["a"], ("row",))
    assert refusal.value.path == ("row", step)
