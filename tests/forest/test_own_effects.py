"""Symbols, special tiles and powers from effects.yaml."""

import pickle
import re
from pathlib import Path
from random import Random

import pytest
import yaml
from forest.helpers import acting, column, content, entered, marched, player, rows, tile
from support import ROOT

from rules_engine import IllegalMove
from rules_engine.games.forest import MODULES, Forest
from rules_engine.games.forest.own import effects, language, steps
from rules_engine.games.forest.own.entries import BrokenEffect, Entry
from rules_engine.play import play, random_bot
from rules_engine.testing import check_playthrough

TYPED = yaml.load((Path(__file__).parent / "own" / "effects.yaml").read_text("utf-8"), yaml.BaseLoader)
TILES = [
    {"id": "mirror", "count": 2, "roads": "NS", "special": "mirror"},
    {"id": "spring", "count": 3, "roads": "NES", "symbols": ["spring", "riddle"]},
]
GAME = Forest(content(effects=TYPED, tiles=rows("tiles") + TILES, characters=[{"id": "imp", "power": "changeling"}]))
MANUAL = (ROOT / "docs" / "forest-effects.md").read_text("utf-8")


def game_with(kind="symbol", **typed):
    return Forest(content(effects={"x": {"kind": kind, "name": "X", "text": "X.", **typed}}))


def test_the_mirror_sends_a_monster_back_the_way_it_came():
    scene = marched(tile(0, 1, "NS", special="mirror"), tile(0, 2, "S", 2), game=GAME)
    assert (scene.monsters, scene.told("sent", "origin", "to")) == ({(0, 2): 2}, [((0, 1), (0, 2))] * 2)
    assert entered(tile(0, 1, "S", special="mirror"), tile(0, -1, "N"), game=GAME).monsters == {(0, 1): 1}


def test_two_mirrors_are_done_with_a_monster():
    scene = marched(tile(0, 1, "NS", special="mirror"), tile(0, 2, "S", 1, special="mirror"), game=GAME)
    assert (len(scene.told("sent", "to")), scene.state.turn) == (2, 2)


def test_a_player_swaps_places_with_another_once_a_turn():
    scene = acting(*column(0, 0), players=[player(power="changeling"), player(), player(0, 2)], game=GAME)
    assert scene.offered("swap") == ["swap player 3"]
    with pytest.raises(IllegalMove, match="must stand on another tile"):
        scene.play("swap player 2")
    assert [one.at for one in scene.play("swap player 3").state.players] == [(0, 2), (0, 0), (0, 0)]
    assert not scene.offered("swap") and not scene.play("end", "roll 3", "roll 3").offered("swap")


def test_a_tile_gives_one_more_step_once_a_turn():
    scene = acting(tile(0, 1, "S", symbols="spring"), game=GAME).play("walk north", "walk south", "walk north")
    assert (scene.moves, scene.told("changed", "counter", "amount")) == (["end"], [("steps", 1)])


def test_the_bot_uses_all_three():
    bots = [GAME.bots()["heuristic"]] * 3
    events = [event for seed in range(12) for step in play(GAME, GAME.start(3), bots, seed) for event in step.events]
    assert {event.data.get("effect") for event in events} == {None, "mirror", "changeling", "spring"}


def test_the_bot_swaps_to_reach_a_diamond_and_not_for_nothing():
    def choice(*more):
        players = [player(power="changeling"), player(0, 4)]
        scene = acting(*column(0, 0, 0, 0), *more, players=players, game=GAME)
        return GAME.bots()["heuristic"](scene.state, GAME.pending(scene.state), Random(1))

    assert (choice(tile(0, 5, "S", special="diamond")), choice()) == ("swap player 2", "end")


def test_the_game_conforms_and_its_states_can_be_pickled():
    check_playthrough(GAME, 3, seed=2, bot=GAME.bots()["heuristic"], tries=3)
    state = acting(tile(0, 1, tile="mirror"), players=[player(power="changeling")], game=GAME).state
    assert pickle.loads(pickle.dumps(state)) == state


def test_the_check_names_what_is_only_printed():
    assert GAME.glance()[-1].endswith("ignore them: riddle")


def test_the_same_tile_means_another_thing_in_another_project():
    for gain in (1, 3):
        game = game_with(effect=f"after walk: gain {gain} steps")
        assert acting(tile(0, 1, "S", symbols="x"), game=game).play("walk north").state.steps_left == 1 + gain


def test_what_lasts_counts_from_the_build_and_in_every_turn():
    game, market = game_with(effect="always: +1 step"), [{"id": "new", "roads": "S", "symbols": "x"}]
    scene = acting(market=market, game=game).play("build new at 0,1")
    assert (scene.state.steps_left, scene.play("end", "roll 1", "roll 1").state.steps_left) == (3, 3)
    assert game.start(1, game.position(scene.state)).steps_left == 3
    assert entered(
        *column(0, 0), tile(0, 3, "S", symbols="x"), game=game_with(effect="always: -1 new monsters")
    ).monsters == {(0, 3): 1}


def test_a_power_can_have_a_second_fight_and_pay_for_an_action():
    actions = {
        "shoot": {"pick": {"foe": "place.neighbours.monsters"}, "do": [{"pay": {"fights": "1"}}, {"trash": "foe"}]}
    }
    game = game_with("power", effect="always: +1 fight", actions=actions)
    scene = acting(*column(3, 1), players=[player(0, 1, "x")], game=game)
    assert not acting(*column(3, 1), players=[player(0, 1, "x")], game=game).play("fight", "fight").offered("shoot")
    assert (scene.play("fight", "shoot wolf at 0,2").monsters, scene.offered("fight")) == ({(0, 1): 2}, [])


@pytest.mark.parametrize(
    ("typed", "monsters"),
    [
        ({"monsters": "barred"}, {(0, 2): 2}),
        (
            {
                "monsters_stay": "die != 6",
                "effect": {"after arrive": [{"trash": "monster", "if": "place.monsters.count > 1"}]},
            },
            {(0, 1): 1},
        ),
        ({"effect": {"after arrive": [{"trash": {"count": "all", "from": "place.north"}}]}}, {(0, 1): 1}),
        (
            {"effect": {"after arrive": [{"move": {"from": "box", "count": "9", "to": "place"}}, {"flip": "piece"}]}},
            {(0, 1): 3, (0, 0): 1},
        ),
        (
            {"effect": {"at turn end": [{"for": {"one": "place.monsters"}, "move": {"piece": "one", "to": "oak"}}]}},
            {(0, 0): 2},
        ),
    ],
)
def test_steps_with_monsters(typed, monsters):
    assert marched(tile(0, 1, "NS", symbols="x"), tile(0, 2, "S", 2), game=game_with(**typed)).monsters == monsters


def test_an_effect_can_end_the_game():
    game = game_with(effect={"after arrive": [{"end_game": {"outcome": "lost", "because": "the egg broke"}}]})
    scene = marched(tile(0, 1, "NS", symbols="x"), tile(0, 2, "S", 1), game=game)
    assert (game.pending(scene.state).outcome, game.pending(scene.state).reason) == ("lost", "the egg broke")


@pytest.mark.parametrize(
    ("typed", "path", "said"),
    [
        ({"effect": "gain 1 step"}, ("effect",), "waits for no moment"),
        ({"effect": "after wolk: gain 1 step"}, ("effect",), 'did you mean "after walk"'),
        ({"effect": "after walk: gain 1 coin"}, ("effect",), 'unknown counter "coin"'),
        ({"effect": "after walk: draw 2"}, ("effect", 0, "draw"), 'no step "draw"'),
        ({"effect": "after walk: may gain 1 step"}, ("effect", 0, "may"), 'goes under "actions:"'),
        (
            {"effect": {"after walk": [{"trash": "monster"}]}},
            ("effect", "after walk", 0, "trash", "piece"),
            'unknown name "monster"',
        ),
        (
            {"effect": {"after walk": [{"move": {"piece": "place", "to": "oak"}}]}},
            ("effect", "after walk", 0, "move", "piece"),
            "a monster or a player is expected here, not a tile",
        ),
        ({"monsters_stay": "place.monstres"}, ("monsters_stay",), 'did you mean "monsters"'),
        ({"monsters_stay": "place.__class__"}, ("monsters_stay",), "unknown name after a dot"),
        ({"monsters_stay": "rules.stepz"}, ("monsters_stay",), 'did you mean "steps"'),
        ({"actions": {"walk far": ["gain 1 step"]}}, ("actions", "walk far"), 'start with "walk"'),
        ({"kind": "power", "monsters": "drawn"}, ("monsters",), "only a symbol"),
    ],
)
def test_a_mistake_is_found_on_loading(typed, path, said):
    (finding,) = game_with(**typed).check()
    assert finding.path == ("effects", "x", *path) and said in f"{finding.message} {finding.hint}"


def test_a_rule_that_fails_in_play_names_its_place():
    game = game_with(effect={"after walk": ["gain 1 step", {"gain": {"steps": "1 // defeated"}}]})
    with pytest.raises(BrokenEffect) as failure:
        acting(tile(0, 1, "S", symbols="x"), game=game).play("walk north")
    assert failure.value.finding.path == ("effects", "x", "effect", "after walk", 1, "gain", "steps")


WILD = [
    {"move": {"piece": "forest.monsters", "to": "place.links.last"}},
    {"move": {"piece": "place.monsters", "to": "forest.last"}},
    {"move": {"piece": "players", "to": "place.neighbours.last"}},
    {"move": {"from": "box", "to": "place.links.last"}},
    {"trash": "place.neighbours.monsters"},
    {"trash": {"count": "1"}},
    {"flip": "place.neighbours"},
    {"flip": "place"},
    {"swap": {"piece": "me", "with": "me.left"}},
    "gain 1 step",
    "gain 1 build and 1 fight",
    "lose 2 steps",
]


@pytest.mark.parametrize("seed", range(25))
def test_any_mix_of_steps_keeps_the_game_whole(seed):
    rng = Random(seed)

    def entry(kind):
        moments = rng.sample(
            [when for when in effects.WHEN if when != "always" and (kind, when) != ("power", "after leave")], 3
        )
        return {
            "kind": kind,
            "name": "X",
            "text": "X.",
            "effect": {when: rng.sample(WILD, 2) for when in moments},
            "actions": {"use": rng.sample(WILD, 2)},
        }

    tiles = [
        {"id": f"own-{n}", "count": 6, "roads": "NESW", "symbols": [f"s{n}"], "capacity": 2 + 2 * n} for n in range(3)
    ]
    typed = {"s0": entry("symbol"), "s1": entry("symbol"), "s2": entry("symbol"), "p": entry("power")}
    rules, cast = {"oak_falls_at": 12, "village_folk": 9}, [{"id": "one", "power": "p", "count": 2}]
    game = Forest(content(MODULES, rules, effects=typed, tiles=rows("tiles", MODULES) + tiles, characters=cast))
    assert not [finding for finding in game.check() if finding.severity == "error"]
    census = game.census(start := game.start(3))
    for _, _, state in play(game, start, [game.bots()["heuristic"] if seed % 4 == 0 else random_bot] * 3, seed):
        assert game.census(state) == census
        assert state.ending or all(n <= state.board.capacity(square) for square, n in state.monsters.items())
    assert state.ending


def test_the_manual_has_the_whole_vocabulary_and_its_entries_are_sound():
    names = [*Entry.model_fields, *effects.WHEN, *steps.VERBS, *language.ALLOWANCES, *language.FACTS]
    names += [name for ways in language.ATTRIBUTES.values() for name in ways]
    assert [name for name in names if f"`{name}`" not in MANUAL] == []
    blocks = [yaml.load(block, yaml.BaseLoader) for block in re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)]
    entries = {name: entry for block in blocks if isinstance(block, dict) for name, entry in block.items()}
    assert {"mirror", "changeling", "spring"} <= entries.keys() and Forest(content(effects=entries)).check() == []
