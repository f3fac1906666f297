"""Reads and writes positions: a moment of a game as plain data, for examples and figures."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field
from pydantic_core import PydanticKnownError

from rules_engine import BadPosition, Model
from rules_engine.content import Json, KeyPath
from rules_engine.games.forest.content.faults import design_faults, nearest
from rules_engine.games.forest.content.library import BUILT_IN
from rules_engine.games.forest.content.models import Content, Design, PowerName, Tile
from rules_engine.games.forest.effects import EFFECTS, POWERS
from rules_engine.games.forest.grid import OAK, Square, around, marching_order, turned
from rules_engine.games.forest.parameters import Number, Positive
from rules_engine.games.forest.parts.board import Board
from rules_engine.games.forest.parts.deck import Deck, deck_of
from rules_engine.games.forest.parts.design import EDGE_FIELDS
from rules_engine.games.forest.parts.laid import Laid, lay
from rules_engine.games.forest.parts.tile import BaseTile
from rules_engine.games.forest.state import Player, State

if TYPE_CHECKING:
    OnTile = str
    Holding = str
    MonsterKind = str
else:
    OnTile = Literal[tuple(sorted(BUILT_IN.tile_tokens))]
    Holding = Literal[tuple(sorted({token.name for owner in (*EFFECTS, *POWERS.values()) for token in owner.gives}))]
    MonsterKind = Literal[BUILT_IN.monsters]

_ONCE = ("fight", "progress", *(name for effect in EFFECTS for name in effect.once_a_turn))


def _used(name: str) -> str:
    """Checks the name of what is used once a turn. Those of effects.yaml are written "entry: action"."""
    if name not in _ONCE and ": " not in name:
        raise PydanticKnownError("literal_error", {"expected": ", ".join(_ONCE)})
    return name


Used = Annotated[str, AfterValidator(_used)]
Coordinate = Annotated[int, Field(ge=-99, le=99)]
Coordinates = tuple[Coordinate, Coordinate]

_NO_SUCH_TILE = "take it out of this position, describe it by its roads, or put its row back"


class Named(Design):
    """A tile of the deck, by its id, or one that is described here."""

    id: str = ""


Loose = Annotated[Named, BeforeValidator(lambda typed: {"id": typed} if isinstance(typed, str) else typed)]


class Placed(Design):
    at: Coordinates
    tile: str = ""
    turned: int | None = Field(None, multiple_of=90)
    monsters: int = Field(0, ge=0, le=200)
    kinds: tuple[MonsterKind, ...] = ()
    tokens: tuple[OnTile, ...] | None = None


class Seated(Model):
    character: str = ""
    power: PowerName = ""
    at: Coordinates = OAK
    holds: tuple[Holding, ...] | None = None
    hand: tuple[Loose, ...] = ()


class Position(Model):
    phase: Literal["set-up", "new-monsters", "actions", "monsters"] = "new-monsters"
    tiles: tuple[Placed, ...] = Field((), max_length=400)
    players: tuple[Seated, ...] = Field((), max_length=6)
    seat: Number = 0
    market: tuple[Loose, ...] | None = None
    deck: tuple[Loose, ...] | None = None
    piles: tuple[tuple[Number, Number], ...] | None = None
    bottom: tuple[Loose, ...] = ()
    turn: int = Field(1, ge=1)
    idle: Number = 0
    destroyed: Number = 0
    defeated: int = Field(0, ge=0)
    arrivals: int | None = Field(None, ge=0)
    steps: Number = 0
    builds: Number = 0
    extra: dict[Literal["steps", "builds", "fights", "new_monsters"], Coordinate] = Field(default_factory=dict)
    used: tuple[Used, ...] = ()
    skip: Literal["", "nothing", "new-monsters", "movement"] = ""
    rolls: Positive | None = Field(None, le=2)


class Reader:
    """Turns a position into a state. It may hold more copies of a tile than the deck, and edges need not match."""

    def __init__(self, content: Content) -> None:
        self.content, self.library = content, content.library
        self.rows = {tile.id: tile for tile in content.tiles}

    def read(self, typed: Mapping[str, Json], players: int) -> State:
        given, rules = Position.model_validate(typed, context=self.library), self.content.rules
        tiles: dict[Square, Laid] = {}
        for index, placed in enumerate(given.tiles):
            if placed.at in tiles:
                raise BadPosition(f"two tiles lie at {list(placed.at)}", ("tiles", index, "at"), "move one of them")
            tiles[placed.at] = self._laid(placed, ("tiles", index))
        board = Board({OAK: lay(self.content.oak()), **tiles}, rules)
        seated = (*given.players, *[Seated()] * (players - len(given.players)))
        if given.seat >= len(seated):
            raise BadPosition(f"there is no seat {given.seat}", ("seat",), "seats are counted from 0")
        hands = tuple(tuple(self._loose(one.hand, "players", seat, "hand")) for seat, one in enumerate(seated))
        stalls, deck = self._supply(given, [*board.tiles.values(), *chain(*hands)])
        people = tuple(self._player(one, board, ("players", seat)) for seat, one in enumerate(seated))
        state = State(rules, self.library, board, deck, people, given.phase, stalls=stalls, used=frozenset(given.used))
        state.hands = hands if any(hands) else ()
        for name in ("seat", "turn", "idle", "destroyed", "defeated", "steps", "builds", "extra", "skip"):
            setattr(state, name, getattr(given, name))
        for placed in given.tiles:
            if count := max(placed.monsters, len(placed.kinds)):
                state.monsters[placed.at] = count
            if others := sorted((kind for kind in placed.kinds if kind != "wolf"), key=BUILT_IN.monsters.index):
                state.kinds[placed.at] = tuple(others)
        state.entered = sum(state.monsters.values()) + state.defeated
        state.arrivals = max(given.arrivals or 0, state.monsters.get(OAK, 0))
        state.rolls = 0 if given.phase == "actions" else given.rolls or state.rolls_for(given.phase)
        if given.phase == "set-up":
            self._set_up(state, given)
        return state

    def _set_up(self, state: State, given: Position) -> None:
        """Sets up a game in which the seats before `seat` have characters.

        With no piles, the market is the start tiles.
        """
        state.turn = state.rolls = 0
        cast = Counter({character.id: character.count for character in self.content.characters})
        if Counter(player.character for player in state.players[: state.seat]) - cast:
            raise BadPosition("each earlier seat needs a character of its own", ("seat",), "name them under players")
        if given.piles != ():
            state.used = frozenset({"piled"})
            return
        state.drawn, state.stalls = state.stalls, ()
        free = [square for square in around(OAK) if square not in state.board.tiles]
        if len(state.drawn) > len(free) or not all(laid.mask for laid in state.drawn):
            raise BadPosition("these start tiles do not fit against the oak", ("market",), "list fewer, with roads")

    def _row(self, name: str, path: KeyPath) -> Tile:
        if name not in self.rows:
            raise BadPosition(f'the deck has no tile "{name}"', path, nearest(name, self.rows, _NO_SUCH_TILE))
        return self.rows[name]

    def _described(self, design: Design, name: str, path: KeyPath) -> Tile:
        if "roads" not in design.model_fields_set:
            raise BadPosition("the tile has no roads and no name", path, 'add "roads: NS", or "tile:" and an id')
        tile = Tile.model_construct(id=name, **{field: getattr(design, field) for field in Design.model_fields})
        tile.model_post_init(self.library)
        for fault in design_faults(tile, self.content.modules):
            if fault.severity == "error":
                raise BadPosition(fault.message, (*path, *fault.path), fault.hint)
        return tile

    def _laid(self, placed: Placed, path: KeyPath) -> Laid:
        said = placed.model_fields_set & set(Design.model_fields)
        if placed.at == OAK:
            tile = self.content.oak()
            if placed.tile not in ("", tile.id) or any(getattr(placed, name) != getattr(tile, name) for name in said):
                raise BadPosition("the oak is always at [0, 0]", path, 'give it only "at" and "monsters"')
        elif placed.tile:
            tile = self._row(placed.tile, (*path, "tile"))
            if extra := sorted(said - {"roads"}):
                hint = f'remove "{extra[0]}", or describe the whole tile without "tile"'
                raise BadPosition("a tile of the deck cannot be changed", (*path, extra[0]), hint)
        else:
            tile = self._described(placed, "", path)
        if tile.special == "oak" and placed.at != OAK:
            raise BadPosition("the oak is always at [0, 0]", (*path, "at"), "put another tile here")
        ways = [lay(tile, degrees) for degrees in (range(0, 360, 90) if placed.turned is None else [placed.turned])]
        ways = [laid for laid in ways if "roads" not in said or laid.roads == placed.roads]
        if not ways:
            hint = f'as printed it has {tile.roads}; give "turned" or "roads", not both'
            raise BadPosition(f"the tile cannot lie with its roads {placed.roads}", (*path, "roads"), hint)
        laid = ways[0] if placed.tokens is None else ways[0].with_tokens(frozenset(placed.tokens))
        if laid.barred and (placed.monsters or placed.kinds):
            raise BadPosition(f"no monster can stand on this {laid.barred}", (*path, "monsters"), "remove them")
        for name in sorted(laid.tokens):
            token = BUILT_IN.tile_tokens[name]
            if token.from_the_start and not any(token in effect.leaves for effect in laid.effects):
                raise BadPosition(f"the tile has no {name}", (*path, "tokens"), token.hint)
        return laid

    def _player(self, seated: Seated, board: Board, path: KeyPath) -> Player:
        powers = {"": "", **{character.id: character.power for character in self.content.characters}}
        if seated.character not in powers:
            hint = nearest(seated.character, powers, "see characters.yaml")
            raise BadPosition(f'there is no character "{seated.character}"', (*path, "character"), hint)
        if seated.at not in board.tiles:
            raise BadPosition(f"no tile lies at {list(seated.at)}", (*path, "at"), "put the player on a tile")
        power = seated.power or powers[seated.character]
        character = seated.character or next((name for name in powers if powers[name] == power), "")
        can = self.library.power(power)
        holds = can.first_tokens(self.content.rules) if seated.holds is None else tuple(sorted(seated.holds))
        return Player(character, can, seated.at, holds)

    def _loose(self, tiles: tuple[Named, ...], *path: str | int) -> list[Laid]:
        found = []
        for index, named in enumerate(tiles):
            if named.model_fields_set == {"id"}:
                tile = self._row(named.id, (*path, index))
            else:
                tile = self._described(named, named.id or named.special or named.roads, (*path, index))
            if tile.special == "oak":
                raise BadPosition("the oak is always at [0, 0]", (*path, index), "name another tile")
            found.append(lay(tile))
        return found

    def _supply(self, given: Position, in_play: Iterable[Laid]) -> tuple[tuple[Laid, ...], Deck]:
        stalls, bottom = self._loose(given.market or (), "market"), self._loose(given.bottom, "bottom")
        if given.deck is None:
            whole = deck_of(self.content.tiles)
            seen = [*(laid.blank for laid in in_play), *stalls, *bottom]
            rest = list((Counter(whole.plain) - Counter(seen)).elements())
            hidden = self.content.rules.diamonds - given.destroyed - sum("diamond" in laid.features for laid in seen)
            rest += list((Counter(whole.diamonds) - Counter(seen)).elements())[: max(hidden, 0)]
        else:
            rest = self._loose(given.deck, "deck")
        if given.market is None and given.deck is None:
            stalls = list(dict.fromkeys(laid for laid in rest if not (laid.cost or laid.rooted)))
            stalls = stalls[: self.content.rules.market]
            rest = list((Counter(rest) - Counter(stalls)).elements())
        diamonds = Counter(laid for laid in rest if laid.tile.special == "diamond")
        deck = Deck(dict(Counter(rest) - diamonds), dict(diamonds), bottom=tuple(bottom))
        if given.piles is None:
            return tuple(stalls), deck.split(self.content.rules.pile_tiles)
        if given.phase == "set-up" and not given.piles:
            return tuple(stalls), deck
        piled = (sum(plain for plain, _ in given.piles), sum(diamonds for _, diamonds in given.piles))
        if piled != (sum(deck.plain.values()), sum(deck.diamonds.values())):
            raise BadPosition("the piles do not add up to the deck", ("piles",), "correct them, or leave them out")
        return tuple(stalls), deck._replace(piles=tuple(filter(any, given.piles)))


def write(state: State, content: Content) -> dict[str, Json]:
    """Gives the position of a state that waits for a roll, an action, or a choice of the set-up."""

    def loose(tiles: Iterable[Laid]) -> list[Json]:
        return [
            laid.tile.id if laid.tile in content.tiles else {"id": laid.tile.id, **_design(laid.tile)} for laid in tiles
        ]

    def placed(square: Square, laid: Laid) -> dict[str, Json]:
        found: dict[str, Json] = {"at": list(square)}
        if laid.tile in content.tiles or square == OAK:
            found |= {"tile": laid.tile.id, **_said(turned=laid.turned)}
        else:
            found |= _design(laid.tile, laid.turned)
        found |= _said(monsters=state.monsters.get(square), kinds=list(state.kinds.get(square, ())))
        if laid.tokens != laid.blank.tokens:
            found["tokens"] = sorted(laid.tokens)
        return found

    squares = sorted(state.board.tiles, key=marching_order)
    used = sorted(state.used - {"piled"})
    counters = ("seat", "turn", "idle", "destroyed", "defeated", "arrivals", "steps", "builds", "skip")
    return {
        "phase": state.phase,
        "tiles": [
            placed(square, state.board.tiles[square]) for square in squares if square != OAK or square in state.monsters
        ],
        "players": [
            {
                **_said(character=player.character, power=player.power),
                "at": list(player.at),
                "holds": list(player.holds),
                **_said(hand=loose(state.hands[seat] if state.hands else ())),
            }
            for seat, player in enumerate(state.players)
        ],
        "market": loose(state.drawn or state.stalls),
        "deck": loose(state.deck.tiles()),
        "piles": [list(pile) for pile in state.deck.piles],
        **_said(bottom=loose(state.deck.bottom), used=used, rolls=state.rolls if state.skip else 0),
        **_said(**{name: getattr(state, name) for name in counters}),
        **({"extra": dict(state.extra)} if content.effects else {}),
    }


def _design(tile: BaseTile, degrees: int = 0) -> dict[str, Json]:
    """Gives the fields that describe the tile as it lies."""
    found: dict[str, Json] = tile.model_dump(mode="json", include=set(Design.model_fields), exclude_defaults=True)
    if "roads" in found:
        found["roads"] = tile.look(degrees).roads
    for field in EDGE_FIELDS:
        if field in found:
            found[field] = turned(getattr(tile, field), degrees // 90)
    return found


def _said(**values: Json) -> dict[str, Json]:
    return {name: value for name, value in values.items() if value}
