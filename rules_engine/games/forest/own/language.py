"""The forest as expressions see it: its tiles, monsters and players, and what follows a dot."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from rules_engine.content import Json
from rules_engine.declared.box import Box, value_of
from rules_engine.declared.counters import KeptCounter
from rules_engine.declared.expressions import Language
from rules_engine.declared.faults import MOST_STEPS, Misrule, too_long, unknown
from rules_engine.declared.functions import FUNCTIONS, Function
from rules_engine.declared.values import Getter
from rules_engine.games.forest.grid import SIDES, Square, around, marching_order, spelled
from rules_engine.games.forest.play import Monster
from rules_engine.games.forest.state import State
from rules_engine.games.forest.turn.monsters import wave_size
from rules_engine.kit.zones import Player

T = TypeVar("T")
# What a turn has left, which steps can change.
ALLOWANCES: Mapping[str, Callable[[State], int]] = {
    "steps": lambda state: max(state.steps_left, 0),
    "builds": lambda state: max(state.builds_left, 0),
    "fights": lambda state: max(state.fights_left, 0),
    "new_monsters": lambda state: wave_size(state.rules, state.board, state.extra.get("new_monsters", 0)),
}
FACTS: Mapping[str, Callable[[State], int]] = {
    "die": lambda state: state.die,
    "longest_side": lambda state: state.board.longest_side,
    "arrivals": lambda state: state.at_the_oak,
    "destroyed": lambda state: state.destroyed,
    "defeated": lambda state: state.defeated,
    "idle": lambda state: state.idle,
}
_OF_ZONES = ("majority", "ahead", "rays", "between", "line", "group", "groups")


class Land(NamedTuple):
    """A tile of the forest, which is also a place."""

    square: Square


class View:
    """Stands in for the `Run` of rules as data. `live` are the monsters in mid-step, which keep their identity."""

    def __init__(self, state: State) -> None:
        self.state, self.turn, self._work = state, state.turn, MOST_STEPS
        self.live: list[Monster] = []
        self.busy: set[object] = set()

    @property
    def values(self) -> dict[tuple[str, None], int]:
        state = self.state
        return {("#active", None): Player(state.seat + 1), ("#round", None): -(-state.turn // len(state.players))}

    def spend(self, steps: int) -> None:
        self._work -= steps
        if self._work < 0:
            raise too_long()

    def still_in(self) -> tuple[Player, ...]:
        return tuple(map(Player, range(1, len(self.state.players) + 1)))

    def starting_with(self, player: Player) -> tuple[Player, ...]:
        return self.still_in()[player - 1 :] + self.still_in()[: player - 1]

    def land(self, square: Square | None) -> Land | None:
        return Land(square) if square and square in self.state.board.tiles else None

    def forest(self) -> tuple[Land, ...]:
        return tuple(map(Land, sorted(self.state.board.tiles, key=marching_order)))

    def monsters(self, square: Square) -> tuple[Monster, ...]:
        live = [monster for monster in dict.fromkeys(self.live) if monster.at == square and not monster.gone]
        kinds = list(self.state.monsters_on(square))
        for monster in live:
            kinds.remove(monster.kind)
        return (*(Monster(kind, square) for kind in kinds), *live)

    def square(self, value: object) -> Square:
        """Of a tile, or of what stands on one."""
        if isinstance(value, Land):
            return value.square
        if isinstance(value, Monster):
            return value.at
        if isinstance(value, Player):
            return self.state.players[value - 1].at
        raise Misrule(f"a tile is expected here, not {described(value)}", 'name one, as in "place" or "me.place"')

    def all(self, value: object, *kinds: type[T]) -> list[T]:
        """Nothing, one, or a list of them."""
        found: Sequence[object] = value if type(value) is tuple else () if value is None else (value,)
        for item in found:
            if item is not None and not isinstance(item, kinds):
                wanted = " or ".join(_KINDS[kind] for kind in kinds)
                raise Misrule(f"{wanted} is expected here, not {described(item)}", "see docs/forest-effects.md")
        self.spend(len(found))
        return [item for item in found if isinstance(item, kinds)]


_KINDS: Mapping[type, str] = {Land: "a tile", Monster: "a monster", Player: "a player", tuple: "a list"}


def described(value: object) -> str:
    return "nothing" if value is None else _KINDS.get(type(value)) or f'"{value}"'[:40]


def label(value: object) -> str:
    """What a move calls it."""
    if isinstance(value, Land):
        return spelled(value.square)
    if isinstance(value, Monster):
        return f"{value.kind} at {spelled(value.at)}"
    if type(value) is tuple:
        return " and ".join(map(label, value)) or "nothing"
    return f"player {value}" if isinstance(value, Player) else " ".join(str(value).split())


def _beside(direction: int, view: View, land: Land) -> Land | None:
    return view.land(around(land.square)[direction])


def _seat(steps: int, view: View, player: Player) -> Player:
    return view.starting_with(player)[steps % len(view.state.players)]


# A way takes the view and a value of its kind.
ATTRIBUTES: Mapping[type, Mapping[str, Callable[[View, Any], object]]] = {
    Land: {
        "place": lambda view, land: land,
        "name": lambda view, land: view.state.board.tiles[land.square].tile.id,
        "symbols": lambda view, land: tuple(sorted(view.state.board.tiles[land.square].features)),
        "tokens": lambda view, land: tuple(sorted(view.state.board.tiles[land.square].tokens)),
        "x": lambda view, land: land.square[0],
        "y": lambda view, land: land.square[1],
        **{side: partial(_beside, direction) for direction, side in enumerate(SIDES)},
        "neighbours": lambda view, land: tuple(filter(None, map(view.land, around(land.square)))),
        "links": lambda view, land: tuple(map(Land, view.state.board.links(land.square))),
        "monsters": lambda view, land: view.monsters(land.square),
        "players": lambda view, land: tuple(one for one in view.still_in() if view.square(one) == land.square),
        "is_full": lambda view, land: view.state.is_full(land.square),
    },
    Monster: {
        "place": lambda view, monster: view.land(monster.at),
        "previous": lambda view, monster: view.land(monster.origin),
        "kind": lambda view, monster: monster.kind,
    },
    Player: {
        "place": lambda view, player: Land(view.square(player)),
        "name": lambda view, player: view.state.players[player - 1].character,
        "holds": lambda view, player: view.state.players[player - 1].holds,
        "number": lambda view, player: int(player),
        "left": partial(_seat, 1),
        "right": partial(_seat, -1),
    },
    tuple: {
        "count": lambda view, things: len(things),
        "is_empty": lambda view, things: not things,
        "first": lambda view, things: things[0] if things else None,
        "last": lambda view, things: things[-1] if things else None,
    },
}


def _get(name: str, view: View, value: object) -> object:
    """A list answers with one list for all its items, and a monster or a player for its tile. Nothing has nothing."""
    view.spend(1)
    if way := ATTRIBUTES.get(type(value), {}).get(name):
        return way(view, value)
    if type(value) is tuple:
        answers = (_get(name, view, item) for item in value)
        return tuple(part for answer in answers for part in (answer if type(answer) is tuple else [answer]))
    if isinstance(value, Monster | Player) and name in ATTRIBUTES[Land]:
        return _get(name, view, view.land(view.square(value)))
    if value is None:
        return None
    raise Misrule(f'{described(value)} has no "{name}"', "check what stands before the dot")


def _distance(view: View, one: object, other: object) -> int:
    return sum(abs(here - there) for here, there in zip(view.square(one), view.square(other), strict=True))


def _reading(read: Callable[[State], int], view: Any, holder: object) -> int:
    return read(view.state)


class ForestLanguage(Language):
    def __init__(self, rules: Json, modules: Sequence[str]) -> None:
        super().__init__(Box({}), value_of(rules), modules)
        self.functions = {name: function for name, function in FUNCTIONS.items() if name not in _OF_ZONES}
        self.functions["distance"] = Function(_distance, 2, 2, False, "number")
        self.counters = {
            name: KeptCounter(name, bonus=partial(_reading, read)) for name, read in {**ALLOWANCES, **FACTS}.items()
        }

    def getter(self, name: str) -> Getter:
        if name not in (known := {name for ways in ATTRIBUTES.values() for name in ways}):
            raise unknown("name after a dot:", name, known)
        found: Callable[..., object] = partial(_get, name)
        return found
