"""The forest as an entry sees it: its tiles, monsters and players, and what a turn has left."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from rules_engine.games.forest.grid import Square, marching_order, spelled
from rules_engine.games.forest.play import Monster
from rules_engine.games.forest.state import State
from rules_engine.games.forest.turn.monsters import wave_size
from rules_engine.kit.zones import Player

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


class Land(NamedTuple):
    """A tile of the forest, which is also a place."""

    square: Square


class View:
    """`live` are the monsters in mid-step, which keep their identity."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.live: list[Monster] = []
        self.busy: set[object] = set()

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(map(Player, range(1, len(self.state.players) + 1)))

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

    def square(self, value: Land | Monster | Player) -> Square:
        """Gives the square of a tile, or of what stands on one."""
        if isinstance(value, Land):
            return value.square
        return value.at if isinstance(value, Monster) else self.state.players[value - 1].at


def label(value: object) -> str:
    """Gives what a move calls a value."""
    if isinstance(value, Land):
        return spelled(value.square)
    if isinstance(value, Monster):
        return f"{value.kind} at {spelled(value.at)}"
    if type(value) is tuple:
        return " and ".join(map(label, value)) or "nothing"
    return f"player {value}" if isinstance(value, Player) else " ".join(str(value).split())
