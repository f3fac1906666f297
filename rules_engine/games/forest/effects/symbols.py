"""The symbols that any tile may carry."""

from collections.abc import Iterable
from functools import partial

from rules_engine.games.forest.effect import Clash, Effect, Moves
from rules_engine.games.forest.effects.shared import FIREPROOF
from rules_engine.games.forest.grid import ALL, LETTERS, SIDES, Square, around
from rules_engine.games.forest.parameters import Parameter
from rules_engine.games.forest.parts.board import Board
from rules_engine.games.forest.parts.design import BaseDesign, Look
from rules_engine.games.forest.parts.laid import Laid
from rules_engine.games.forest.parts.tile import BaseTile
from rules_engine.games.forest.parts.traits import ExitRule, Surroundings, TileToken
from rules_engine.games.forest.play import Action, Monster, Play
from rules_engine.games.forest.state import Source, State

_TOO_LATE = "a bomb or switch is used only at once, when its tile is built"


class _Resource(Effect):
    kind, supplies, passive = "symbol", True, True


class Wood(_Resource):
    name = "wood"


class Gold(_Resource):
    name = "gold"


class Magic(_Resource):
    name = "magic"


class Cost(Effect):
    """A tile's cost, which `State.affords` holds against what the forest shows."""

    name, kind, field = "cost", "field", "cost"
    passive = True


class Distraction(Effect):
    name, kind, for_monsters = "distraction", "symbol", True
    draws = 4


class Bomb(Effect):
    name, kind = "bomb", "symbol"
    refusals = {"bomb": _TOO_LATE}
    awaited = "the bomb must first be declined, or hit a tile beside it, no oak or diamond, that has no player"

    def choices(self, state: State, square: Square) -> Moves:
        for side, near in zip(SIDES, around(square), strict=True):
            laid = state.board.tiles.get(near)
            if laid and not laid.rooted and not state.players_on(near):
                yield f"bomb {side}", Action(partial(self.explode, target=near, square=square), near)

    def explode(self, play: Play, target: Square, square: Square) -> None:
        piece = play.state.board.tiles[square].tile.id
        play.tell("bombed", origin=square, at=target, monsters=play.remove_tile(target), piece=piece)
        play.signal("explosion", square)


class Switch(Effect):
    name, kind = "switch", "symbol"
    refusals = {"rotate": _TOO_LATE, "swap": _TOO_LATE}
    awaited = "the switch must first be declined, or change a tile beside it, no oak or diamond, so that the roads fit"

    def choices(self, state: State, square: Square) -> Moves:
        board, piece = state.board, state.board.tiles[square].tile.id
        for side, near in zip(SIDES, around(square), strict=True):
            old = board.tiles.get(near)
            if not old or old.rooted:
                continue
            edges = board.edges(near)
            looks = {old.look}
            for by in (90, 180, 270):
                new = old.rotated(by)
                if new.fits(edges) and new.look not in looks:
                    looks.add(new.look)
                    rotate = partial(self.rotate, square=near, new=new, by=by, piece=piece)
                    yield f"rotate {side} by {by}", Action(rotate, near)
            for offered in state.stalls:
                if not state.affords(offered) or (offered.tile.special == "diamond" and state.players_on(near)):
                    continue
                for new in offered.fitting(edges):
                    if not (new.barred and near in state.monsters):
                        swap = partial(self.swap, square=near, new=new, piece=piece)
                        yield f"swap {side} for {new.tile.id}{new.suffix}", Action(swap, near)

    def rotate(self, play: Play, square: Square, new: Laid, by: int, piece: str) -> None:
        play.tell("rotated", at=square, by=by, piece=piece)
        play.put(square, new)

    def swap(self, play: Play, square: Square, new: Laid, piece: str) -> None:
        state = play.state
        old, place = state.board.tiles[square], state.stalls.index(new.blank)
        state.stalls = (*state.stalls[:place], old.blank, *state.stalls[place + 1 :])
        play.tell("swapped", at=square, old=old.tile.id, new=new.tile.id, piece=piece)
        play.put(square, new)


class Haste(Effect):
    name, kind, for_monsters = "haste", "symbol", True

    def arrived(self, play: Play, monster: Monster) -> None:
        monster.haste = monster.haste or "symbol"


class FixedOrder(Effect):
    name, kind, field, for_monsters = "fixed-order", "field", "order", True

    def exits(self, look: Look, tokens: frozenset[str]) -> ExitRule:
        return ExitRule(order=look.order)


class Capacity(Effect):
    name, kind, field, for_monsters = "capacity", "field", "capacity", True

    def capacity(self, design: BaseDesign, square: Square, board: Surroundings) -> int | None:
        return design.capacity


class Gate(Effect):
    name, kind, field, for_monsters = "gate", "field", "gate", True
    leaves = (TileToken("gate", from_the_start=True, hint='give it one, as in "gate: S"', survives_wreck=False),)
    contradicts = {"wall": "a wall is a gate already"}

    def exits(self, look: Look, tokens: frozenset[str]) -> ExitRule:
        return ExitRule(closed=look.gate if "gate" in tokens else "")

    def strength(self, board: Board, square: Square) -> int:
        """Gives the number of monsters at which it breaks."""
        return board.capacity(square)

    def crowded(self, play: Play, square: Square) -> None:
        board, count = play.state.board, play.state.monsters.get(square, 0)
        if "gate" not in board.tiles[square].tokens:
            return
        strength = self.strength(board, square)
        if count >= strength:
            play.tell("gate-broke", at=square, piece=play.piece(square), what=self.name, strength=strength)
            play.unmark(square, "gate")

    def clashes(self, tile: BaseTile) -> Iterable[Clash]:
        if tile.gate and self.name != "gate":
            return  # A tile with a gate and a wall is reported once.
        if tile.arrow and tile.arrow in (tile.gate, tile.wall):
            yield Clash(self.name, "arrow", "the arrow points at the closed exit")
        if tile.gate and tile.capacity == 1:
            yield Clash(self.name, "capacity", "the first monster would break the gate")


class Wall(Gate):
    name, field = "wall", "wall"
    tags = (FIREPROOF,)
    contradicts = {"capacity": "both say when the tile is full"}
    in_line = Parameter("walls_in_line", True)
    no_haste = Parameter("walls_add_no_haste", True)

    def strength(self, board: Surroundings, square: Square) -> int:
        joined = [square]
        for part in joined:
            joined += [near for near in around(part) if near not in joined and self._meet(board, part, near)]
        return len(joined)

    def _meet(self, board: Surroundings, one: Square, other: Square) -> bool:
        own, beside = board.look(one, self.name), board.look(other, self.name)
        if not (own and beside and self.in_line.of(board.rules)):
            return bool(beside)
        is_along = (around(one).index(other) - LETTERS.index(own.gate)) % 2
        return bool(is_along) and own.gate == beside.gate

    def capacity(self, design: BaseDesign, square: Square, board: Surroundings) -> int:
        return max(self.strength(board, square), board.rules.capacity if self.no_haste.of(board.rules) else 0)


class Lair(Effect):
    name, kind, for_monsters = "lair", "symbol", True

    def source(self, play: Play) -> Source | None:
        if play.state.die != ALL:
            return None
        if lairs := play.state.board.entrances_showing(self.name):
            return Source(self.name, self.name, lairs)
        play.tell("no-lair")
        return None
