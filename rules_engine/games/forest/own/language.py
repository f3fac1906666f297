"""The forest's own nouns in formulas. Compiled code asks its host for each of them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from rules_engine.compiled.formulas import functions
from rules_engine.compiled.formulas.values import NOTHING, Value, expected
from rules_engine.compiled.formulas.writer import SPELLINGS, Formulas, Scope
from rules_engine.games.forest.grid import OAK, SIDES, around
from rules_engine.games.forest.own.view import ALLOWANCES, FACTS, Land, View
from rules_engine.games.forest.state import State
from rules_engine.kit.zones import Player
from rules_engine.language.faults import Findings, Misrule, unknown
from rules_engine.language.kinds import MAYBE_NUMBER, NUMBER, PLAYER, TRUTH, WORD, Kind, list_of

TILE, MONSTER = Kind("tile"), Kind("monster")
Question = Callable[..., object]
"""It takes the view, and then its values."""
_Answers = Mapping[str, tuple[Kind, Question]]


def _laid(view: View, land: Land) -> Any:
    return view.state.board.tiles[land.square]


def _beside(direction: int, view: View, land: Land) -> Land | None:
    return view.land(around(land.square)[direction])


def _seat(steps: int, view: View, player: Player) -> Player:
    return view.players[(player - 1 + steps) % len(view.players)]


def _reading(read: Callable[[State], int], view: View) -> int:
    return read(view.state)


_NOUNS: _Answers = {
    "oak": (TILE, lambda view: Land(OAK)),
    "forest": (list_of(TILE), View.forest),
    **{name: (NUMBER, partial(_reading, read)) for name, read in {**ALLOWANCES, **FACTS}.items()},
}
_OF_A_TILE: _Answers = {
    "place": (TILE, lambda view, land: land),
    "name": (WORD, lambda view, land: _laid(view, land).tile.id),
    "symbols": (list_of(WORD), lambda view, land: sorted(_laid(view, land).features)),
    "tokens": (list_of(WORD), lambda view, land: sorted(_laid(view, land).tokens)),
    "x": (MAYBE_NUMBER, lambda view, land: land.square[0]),
    "y": (MAYBE_NUMBER, lambda view, land: land.square[1]),
    **{side: (TILE, partial(_beside, direction)) for direction, side in enumerate(SIDES)},
    "neighbours": (list_of(TILE), lambda view, land: list(filter(None, map(view.land, around(land.square))))),
    "links": (list_of(TILE), lambda view, land: list(map(Land, view.state.board.links(land.square)))),
    "monsters": (list_of(MONSTER), lambda view, land: view.monsters(land.square)),
    "players": (
        list_of(PLAYER),
        lambda view, land: [one for one in view.players if view.square(one) == land.square],
    ),
    "is_full": (TRUTH, lambda view, land: view.state.is_full(land.square)),
}
_OF_A_MONSTER: _Answers = {
    "place": (TILE, lambda view, monster: view.land(monster.at)),
    "previous": (TILE, lambda view, monster: view.land(monster.origin)),
    "kind": (WORD, lambda view, monster: monster.kind),
}
_OF_A_PLAYER: _Answers = {
    "place": (TILE, lambda view, player: Land(view.square(player))),
    "name": (WORD, lambda view, player: view.state.players[player - 1].character),
    "holds": (list_of(WORD), lambda view, player: view.state.players[player - 1].holds),
    "number": (MAYBE_NUMBER, lambda view, player: int(player)),
    "left": (PLAYER, partial(_seat, 1)),
    "right": (PLAYER, partial(_seat, -1)),
}
ATTRIBUTES = {"tile": _OF_A_TILE, "monster": _OF_A_MONSTER, "player": _OF_A_PLAYER}
_OF_A_LIST: Mapping[str, Callable[[Formulas, Value], Value]] = {
    "count": functions.count,
    "is_empty": lambda w, things: Value(f"(not {w.truth(things)})", TRUTH),
    "first": lambda w, things: w.item_at(things, "0"),
    "last": lambda w, things: w.item_at(things, "-1"),
}


class ForestFormulas(Formulas):
    """`questions` are what the code asks its host by number, each with the kinds that it takes and gives."""

    def __init__(self, rules: Any, modules: Sequence[str], findings: Findings) -> None:
        super().__init__(rules, modules, findings)
        self.functions = {**functions.FUNCTIONS, "distance": functions.Function(_distance, 2, 2, False)}
        self.questions: list[tuple[Question, Sequence[Kind], Kind]] = []

    @property
    def names(self) -> set[str]:
        return {*super().names, *_NOUNS}

    def asked(self, kind: Kind, question: Question, *given: Value) -> Value:
        """Writes a question to the host. If any of the values is nothing, so is the answer."""
        values = [self.whole_value(value) for value in given]
        self.questions.append((question, [value.kind for value in values], kind))
        call = ", ".join([str(len(self.questions) - 1), *(value.code for value in values)])
        return Value(self.code.temp(f"host.answer({call})", makes_a_list=kind.is_list), kind)

    def noun(self, name: str, scope: Scope) -> Value | None:
        return self.asked(*_NOUNS[name]) if name in _NOUNS else None

    def dot(self, value: Value, name: str) -> Value:
        """Writes what follows a dot. A list gives one list for all its items, and a monster or a player its tile's."""
        name, kind = SPELLINGS.get(name, name), value.kind
        known = {*_OF_A_LIST, *(word for own in ATTRIBUTES.values() for word in own)}
        if name not in known:
            raise unknown("name after a dot:", name, known)
        if kind.name == "nothing":
            return NOTHING
        if kind.is_list:
            return _OF_A_LIST[name](self, value) if name in _OF_A_LIST else self.of_each(value, name)
        if name in ATTRIBUTES.get(kind.name, ()):
            return self.asked(*ATTRIBUTES[kind.name][name], value)
        if kind.name in ATTRIBUTES and name in ATTRIBUTES["tile"]:
            return self.dot(self.tile(value), name)
        return super().dot(value, name)

    def tile(self, value: Value) -> Value:
        """Writes a value as a tile. For a monster or a player, it is the tile on which that stands."""
        if value.kind.name not in (*ATTRIBUTES, "nothing"):
            raise expected("a tile is", value, 'name one, as in "place" or "me.place"')
        return value if value.kind == TILE else self.dot(value, "place")


def _steps_between(view: View, one: Land, other: Land) -> int:
    return sum(abs(here - there) for here, there in zip(one.square, other.square, strict=True))


def _distance(w: ForestFormulas, one: Value, other: Value) -> Value:
    return w.asked(MAYBE_NUMBER, _steps_between, w.tile(one), w.tile(other))


def among(w: ForestFormulas, value: Value, *kinds: Kind) -> Value:
    """Gives a value of one of those kinds as a list, whether it is nothing, one or several."""
    item = value.kind.items if value.kind.is_list else value.kind
    if item.name not in ("nothing", *(kind.name for kind in kinds)):
        raise Misrule(
            f"{' or '.join(map(str, kinds))} is expected here, not {value.kind}", "see docs/forest-effects.md"
        )
    return w.as_list(value)
