"""Each finding of the deck check, on a deck that has the fault and on a near twin that does not."""

import json

import pytest
from forest.helpers import acting, content, forest, rows, tile

from rules_engine.games.forest import MODULES, Forest
from rules_engine.games.forest.checks.trial import stuck
from rules_engine.testing import replay

OAK = {"id": "oak", "roads": "NESW", "special": "oak"}
DIAMONDS = {"id": "diamond", "roads": "NS", "special": "diamond", "count": 3}
FORKS = {"id": "fork", "roads": "NES", "count": 8}


def deck(*more, oak=OAK, diamonds=DIAMONDS, forks=FORKS, **rest):
    return Forest(content(tiles=[row for row in (oak, diamonds, forks, *more) if row], **rest))


def one(**fields):
    return {"id": "x", "roads": "NS", **fields}


def two(**fields):
    return {"id": "y", "roads": "NE", **fields}


TOWN, QUESTS = {"modules": ("town-works",)}, {"modules": ("quests",)}
SIX = [{"id": f"c{number}"} for number in range(6)]
STRIDERS = [{**one, "power": "stride"} for one in SIX]
CASES = {
    "no road": (deck(one(roads="")), deck(one(roads="N")), (3, "roads"), "can never be laid"),
    "too dear": (
        deck(one(cost="gold gold"), two(symbols="gold")),
        deck(one(cost="gold gold"), two(symbols="gold", count=2)),
        (3, "cost"),
        "costs 2 gold, and the forest can show 1 at most",
    ),
    "pays for itself": (
        deck(one(cost="gold", symbols="gold", count=2)),
        deck(one(cost="gold", symbols="gold"), oak=OAK | {"symbols": "gold"}),
        (3, "cost"),
        'the other gold is on "x"',
    ),
    "cycle": (
        deck(one(cost="gold", symbols="magic"), two(cost="magic", symbols="gold")),
        deck(one(cost="gold", symbols="magic"), two(cost="magic", symbols="gold"), forks=FORKS | {"symbols": "gold"}),
        (3, "cost"),
        'the other gold is on "y"',
    ),
    "chain": (
        deck(one(cost="gold"), two(cost="wood", symbols="gold")),
        deck(one(cost="gold"), two(cost="wood", symbols="gold"), forks=FORKS | {"symbols": "wood"}),
        (3, "cost"),
        'the other gold is on "y"',
    ),
    "supplier left out": (
        deck(one(cost="gold"), two(symbols="gold", count=0)),
        deck(one(cost="gold", count=0), two(symbols="gold", count=0)),
        (3, "cost"),
        "can show 0",
    ),
    "diamonds": (
        deck(diamonds=DIAMONDS | {"count": 2}),
        deck(diamonds=DIAMONDS | {"count": 2}, rules={"diamonds": 2}),
        (1, "count"),
        "ask for 3 diamonds, and the deck has 2",
    ),
    "two oaks": (deck(oak=OAK | {"count": 2}), deck(), (0, "count"), "one oak"),
    "no oak": (deck(oak=None), deck(), (), "the deck has 0"),
    "oak's roads": (deck(oak=OAK | {"roads": "NES"}), deck(), (0, "roads"), "four roads"),
    "few tiles": (deck(forks=FORKS | {"count": 6}), deck(forks=FORKS | {"count": 7}), (), "set-up takes 7 tiles"),
    "few free": (
        deck(one(cost="wood", count=5), forks=FORKS | {"count": 3, "symbols": "wood"}),
        deck(one(cost="wood", count=5), forks=FORKS | {"count": 4, "symbols": "wood"}),
        (),
        "4 tiles without a cost",
    ),
    "dead ends": (deck(forks=FORKS | {"roads": "N"}), deck(one(), forks=FORKS | {"roads": "N"}), (), "dead ends"),
    "many tiles": (deck(one(count=989)), deck(one(count=988)), (), "the limit is 1,000"),
    "gate": (deck(one(gate="E")), deck(one(gate="S")), (3, "gate"), "east edge, which has no road"),
    "wall": (deck(one(wall="W")), deck(one(wall="N")), (3, "wall"), "west edge"),
    "order": (deck(one(order="NE")), deck(one(order="NS")), (3, "order"), "fixed order names the east edge"),
    "arrow": (deck(one(arrow="E"), **TOWN), deck(one(arrow="N"), **TOWN), (3, "arrow"), "east edge"),
    "arrow at a gate": (
        deck(one(arrow="N", gate="N"), **TOWN),
        deck(one(arrow="N", gate="S"), **TOWN),
        (3, "arrow"),
        "contradict",
    ),
    "palace and lair": (
        deck(one(special="palace", symbols="wood lair")),
        deck(one(special="palace", symbols="wood bomb")),
        (3, "symbols", 1),
        "no monster enters a palace",
    ),
    "hold and haste": (
        deck(one(special="quagmire", symbols="haste")),
        deck(one(special="catapult", symbols="haste")),
        (3, "symbols", 0),
        "contradict",
    ),
    "wall and capacity": (
        deck(one(wall="N", capacity=4)),
        deck(one(gate="N", capacity=4)),
        (3, "capacity"),
        "both say",
    ),
    "symbol twice": (deck(one(symbols="bomb bomb")), deck(one(symbols="wood wood")), (3, "symbols", 0), "twice"),
    "rotated": (deck(two(), one(roads="SW")), deck(two(), one(roads="SW", symbols="wood")), (4,), "once rotated"),
    "rotated gate": (
        deck(two(gate="N"), one(roads="ES", gate="E")),
        deck(two(gate="N"), one(roads="ES", gate="S")),
        (4,),
        "once rotated",
    ),
    "same id": (deck(one(), two(id="x")), deck(one(), two()), (4, "id"), "two tiles have the id"),
    "module off": (deck(one(special="owl")), deck(one(special="owl"), **QUESTS), (3, "special"), "which is off"),
    "half an errand": (
        deck(one(special="mill"), **QUESTS),
        deck(one(special="mill"), two(special="cottage"), **QUESTS),
        (3, "special"),
        "needs a tile with cottage",
    ),
    "one twin": (
        deck(one(special="twin"), **TOWN),
        deck(one(special="twin", count=2), **TOWN),
        (3, "special"),
        "only with 2",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_a_fault_of_the_tiles(name):
    faulty, twin, path, words = CASES[name]
    found = faulty.check()[0]
    assert (found.path, twin.check()) == (("tiles", *path), [])
    assert words in found.message and found.hint


@pytest.mark.parametrize(
    ("faulty", "twin", "path"),
    [
        ({"rules": {"monsters_least": 3, "monsters_most": 2}}, {"rules": {"monsters_least": 3}}, "monsters_least"),
        ({"rules": {"steps": 0}}, {"rules": {"steps": 1}}, "steps"),
        (
            {"rules": {"steps": 4}, "characters": STRIDERS},
            {"rules": {"steps": 3}, "characters": STRIDERS},
            "stride_steps",
        ),
        ({"characters": SIX[:5]}, {"characters": SIX}, "characters"),
    ],
)
def test_a_fault_of_the_rest(faulty, twin, path):
    assert ([found.path[-1] for found in deck(**faulty).check()], deck(**twin).check()) == ([path], [])


@pytest.mark.parametrize("modules", [(), *((module,) for module in MODULES), MODULES])
def test_the_bundled_deck_has_no_fault(modules):
    assert forest(*modules).check() == []


def test_the_bundled_deck_passes_its_trial_with_all_modules():
    assert forest(*MODULES).trial()[1] == []


def test_entries_are_the_features_in_use_with_their_first_place():
    entries = deck(one(symbols="wood lair", gate="N"), two(special="chest", count=0)).entries()
    assert entries == {
        "oak": ("tiles", 0, "special"),
        "diamond": ("tiles", 1, "special"),
        "wood": ("tiles", 3, "symbols", 0),
        "lair": ("tiles", 3, "symbols", 1),
        "gate": ("tiles", 3, "gate"),
    }


def test_the_deck_at_a_glance():
    assert deck(one(cost="wood wood", symbols="wood"), two(symbols="wood", count=2)).glance()[:3] == [
        "Deck: the oak and 14 tiles, 13 of them free",
        "Roads: straights 4, bends 2, forks 8",
        "Wood: 3 supplied, 2 on free tiles; asked by 1, 2 at most",
    ]


MILD = {"monsters_minus": 99, "idle_turns": 4}


@pytest.mark.parametrize(
    ("faulty", "twin", "why"),
    [
        (deck(one(roads="N", count=30), rules=MILD), deck(one(roads="N"), rules=MILD), "the roads closed"),
        (
            deck(diamonds=DIAMONDS | {"cost": "gold"}, characters=[], rules=MILD),
            deck(one(cost="gold"), characters=[], rules=MILD),
            "the market jammed",
        ),
    ],
)
def test_the_trial_finds_games_that_get_stuck_and_shows_one(faulty, twin, why):
    lines, (found,) = faulty.trial()
    assert why in found.message and found.severity == "warning"
    shown = json.loads(next(line for line in lines if line.startswith("{")))
    assert stuck(replay(faulty, shown["players"], shown["moves"])) == why
    assert twin.trial()[1] == []


@pytest.mark.parametrize(("roads", "why"), [("N", "the roads closed"), ("S", "")])
def test_a_diamond_that_no_road_leads_to_is_no_hope_once_the_tiles_are_used_up(roads, why):
    assert stuck(acting(tile(0, 1, roads, special="diamond")).state) == why


def test_the_trial_counts_the_tokens_that_play_needs():
    def findings(count):
        tokens = [
            row | {"count": count} if row["id"] == "gate" else row for row in rows("tokens") if row["id"] != "wish"
        ]
        return {
            found.path: found.message for found in deck(one(gate="N", count=2), tokens=tokens, rules=MILD).trial()[1]
        }

    assert 'had 2 "gate" tokens in use at once, and 1 are printed' in findings(1)["tokens", 1, "count"]
    assert list(findings(2)) == [("tokens",)] and '"wish"' in findings(2)["tokens",]
