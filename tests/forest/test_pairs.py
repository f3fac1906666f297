"""Each pair of effects on one tile: both still work, or the deck check refuses the pair, or it is listed here."""

from itertools import permutations

import pytest
from forest.helpers import Scene, player, tile

from rules_engine.games.forest import MODULES, Tile
from rules_engine.games.forest.content.faults import design_faults
from rules_engine.games.forest.effects import TILE_EFFECTS

HERE = (0, 2)
FIELDS = {"cost": {"magic": 9}, "capacity": 5, "fixed-order": "N", "gate": "W", "wall": "W", "arrow": "E"}
SOUTH, NORTH, COMER = tile(0, 1, "NS"), tile(0, 3, "S"), tile(0, 3, "S", 1)

# The first does nothing for the monster of its probe, because the second acts first.
OVERRULED = {
    ("haste", "trapdoor"): "the monster is gone",
}


def face(*names):
    found = {"roads": "NESW", "symbols": []}
    for name in names:
        effect = TILE_EFFECTS[name]
        if effect.kind == "symbol":
            found["symbols"].append(name)
        else:
            found[effect.field or "special"] = FIELDS.get(name, name)
    return found


def scene(shown, phase, *others, monsters=0, tokens=None, holds=None, **position):
    own = {"at": HERE, "monsters": monsters, **shown, **({"tokens": tokens} if tokens else {})}
    position = {"market": ["bend"], "modules": MODULES, **position}
    if holds is not None:
        position["players"] = [player(*HERE, "", *holds)]
    return Scene(phase, own, *others, **position)


def marches(kind, *others, die=6, **position):
    return lambda shown: scene(shown, "monsters", *others, **position).play(f"roll {die}").told(kind)


def steps(why, *others, monsters=0):
    return lambda shown: (
        why in scene(shown, "monsters", *others, monsters=monsters).play("roll 6").told("stepped", "why")
    )


def stays(why, die):
    return lambda shown: scene(shown, "monsters", SOUTH, monsters=1).play(f"roll {die}").told("stayed", "why") == [why]


def offers(verb, *others, holds=(), **position):
    return lambda shown: scene(shown, "actions", *others, holds=holds, steps=1, **position).offered(verb)


def on_entering(kind):
    return lambda shown: scene(shown, "actions", SOUTH).play("walk north", "walk north").told(kind)


def on_building(verb):
    def probe(shown):
        market = [{"id": "new", **shown}, "bend"]
        built = Scene("actions", tile(0, 1, "NES"), market=market, players=[player(power="gift")], modules=MODULES)
        built.play("build new at 0,2")
        return built.offered(verb) or (built.offered("decline") and built.play("decline").offered(verb))

    return probe


def closes(name):
    def probe(shown):
        board = scene(shown, "actions", tile(-1, 2, "E")).state.board
        return ("west", name) in [(way.side, way.closed) for way in board.exits(HERE)]

    return probe


def enters(kind):
    def probe(shown):
        played = scene(shown, "new-monsters", SOUTH, tile(0, 3, "NS"), tile(0, 4, "S")).play("roll 6")
        played.play(*played.offered("side north"))
        return (HERE, kind) in played.told("entered", "at", "monster")

    return probe


def supplies(name):
    return lambda shown: scene(shown, "actions").state.board.supply[name] == 1


def twins(shown):
    other = tile(0, 5, "S", special="twin")
    return scene(shown, "new-monsters", other, players=[player(*HERE), player(0, 5)]).play("roll 1").told("twins")


def fireproof(shown):
    return HERE not in scene(shown, "monsters", SOUTH | {"tokens": ["fire"]}).play("roll 1").told("spread", "at")


PROBES = {
    **{name: supplies(name) for name in ("wood", "gold", "magic")},
    "cost": lambda shown: not Scene("actions", market=[shown], modules=MODULES).offered("build"),
    "distraction": steps("distraction", COMER),
    "bomb": on_building("bomb"),
    "switch": on_building("rotate"),
    "haste": marches("haste", COMER, SOUTH),
    "fixed-order": steps(
        "fixed-order", NORTH, SOUTH | {"monsters": 1, "roads": "N", "special": "quagmire", "capacity": 1}, monsters=2
    ),
    "capacity": lambda shown: scene(shown, "actions").state.board.capacity(HERE) == 5,
    "gate": closes("gate"),
    "wall": closes("wall"),
    "lair": enters("witch"),
    "diamond": on_entering("destroyed"),
    "quagmire": stays("quagmire", 6),
    "chest": marches("lured-away", COMER),
    "palace": marches("stayed", COMER),
    "catapult": offers("catapult", COMER),
    "candy-house": stays("candy-house", 1),
    "trapdoor": marches("trapped", COMER),
    "stone": fireproof,
    "well": offers("fetch"),
    "river": offers("fetch"),
    "boulder": offers("push", COMER),
    "hatch": marches("fell", tile(-1, 2, "E", 1), NORTH),
    "sluice": offers("open"),
    "bridge": lambda shown: scene(shown, "actions", SOUTH, players=[player(0, 1)]).offered("raise"),
    "mill": offers("take basket"),
    "cottage": offers("deliver", holds=["basket"]),
    "inn": offers("take message"),
    "castle": offers("deliver", holds=["message"]),
    "owl": offers("consult"),
    "curse": on_entering("gained"),
    "ice": enters("witch"),
    "den": marches("spawned", SOUTH, monsters=1),
    "village": marches("lost", tile(0, 3, "S", 3), rules={"village_folk": 0}),
    "arrow": steps("arrow", tile(1, 2, "W"), SOUTH, monsters=2),
    "secret-door": offers("walk to", tile(5, 5, "N", special="secret-door")),
    "twin": twins,
    "watchtower": offers("topple", COMER),
    "barracks": offers("train"),
}


def can_meet(one, other):
    if TILE_EFFECTS[one].kind == TILE_EFFECTS[other].kind == "special":
        return False
    return not any(design_faults(Tile(id="pair", **face(one, other)), MODULES))


def test_each_effect_has_a_probe_that_fails_on_a_bare_tile():
    assert set(PROBES) == set(TILE_EFFECTS) - {"oak"}
    assert [name for name, probe in PROBES.items() if not probe(face(name))] == []
    assert [name for name, probe in PROBES.items() if name not in ("wood", "gold", "magic") and probe(face())] == []


@pytest.mark.parametrize("name", PROBES)
def test_an_effect_works_beside_any_other(name):
    partners = [other for one, other in permutations(PROBES, 2) if one == name and can_meet(one, other)]
    failing = {other for other in partners if not PROBES[name](face(name, other))}
    assert partners and failing == {other for one, other in OVERRULED if one == name}
