"""One state, laid out with the real pieces."""

from collections.abc import Iterator

from rules_engine.games.forest import State, Tile

from generator.games.forest.drawing import EDGES, INK, TILE, Cell, Frame, Panel, Point, badge, centred, moved
from generator.plugin import Element, Stage

_TOKEN = 15.0
_STANDEE = (15.5, 22.0)
_MOST_SHOWN = 5
_HUDDLES = {1: [(0, 0)], 2: [(-8, 0), (8, 0)], 3: [(0, -8), (-8, 7), (8, 7)]}
_TOKEN_SPOTS = {"fire": (-14, -3), "soldier": (-14, -3)}


def _look(tile: Tile, turned: int = 0) -> tuple[object, ...]:
    """What a tile shows when it is turned, but for its cost."""
    turn = str.maketrans("NESW", ("NESW" * 2)[turned // 90 :][:4])
    edges = [part.translate(turn) for part in (tile.order, tile.gate, tile.wall, tile.arrow)]
    return sorted(tile.roads.translate(turn)), edges, tile.special, sorted(tile.symbols), tile.capacity


def face(stage: Stage, tile: Tile, middle: Point, turned: int = 0, opacity: float = 1) -> Element:
    """An example may describe a tile and not name it. It gets the face of its like in the deck, if there is one."""
    alike = (
        (real, turn)
        for real in stage.content.tiles
        for turn in (0, 90, 180, 270)
        if real.special == tile.special and _look(real, turn) == _look(tile, turned) and tile.cost in ({}, real.cost)
    )
    real, turn = (tile, turned) if tile in stage.content.tiles else next(alike, (None, turned))
    if real:
        return centred("piece", middle, TILE, name=f"tiles/{real.id}", rotate=turn, opacity=opacity)
    drawn = [{"group": {"elements": "tile", "with": {"tile": tile.model_dump(mode="json")}}}]
    edge = {"rect": {"stroke": "#33241c8c"}}
    return centred("group", middle, TILE, elements=[*drawn, edge], rotate=turn, opacity=opacity)


def token(stage: Stage, kind: str, middle: Point, side: float = _TOKEN) -> Element:
    kind = "monster" if kind == "wolf" else kind
    if printed := next((row for row in stage.content.tokens if row.kind == kind), None):
        return centred("piece", middle, side, name=f"tokens/{printed.id}")
    return centred("image", middle, side, icon=kind)


def standee(stage: Stage, character: str, middle: Point, size: Point = _STANDEE) -> Element:
    if character:
        return centred("piece", middle, size, name=f"standees/{character}")
    return centred("image", middle, (size[0] * 1.2, size[1] * 1.1), file="art/characters/player.svg")


def character_of(stage: Stage, state: State, seat: int) -> str:
    """A position may give a player only a power."""
    player = state.players[seat]
    with_power = (row.id for row in stage.content.characters if row.power == player.power)
    return player.character or next(with_power, "")


def tiles(stage: Stage, state: State, frame: Frame) -> list[Element]:
    return [face(stage, laid.tile, frame.middle(cell), laid.turned) for cell, laid in sorted(state.board.tiles.items())]


def standing(stage: Stage, state: State, frame: Frame, *, players: bool = True) -> Iterator[Element]:
    """All that stands on the tiles."""
    for cell, laid in sorted(state.board.tiles.items()):
        for kind in sorted(laid.tokens):
            offset = moved((0, 0), EDGES[laid.gate], 18) if kind == "gate" else _TOKEN_SPOTS.get(kind, (0, -4))
            yield token(stage, kind, moved(frame.middle(cell), offset), 12 if kind == "gate" else _TOKEN)
    for cell in sorted(state.monsters):
        yield from _monsters(stage, state, cell, frame.middle(cell))
    for seat, player in enumerate(state.players if players else ()):
        company = [other for other, there in enumerate(state.players) if there.at == player.at]
        step = min(15, 32 / max(len(company) - 1, 1))
        spot = moved(frame.middle(player.at), (15.5 - step * company.index(seat), -12))
        yield standee(stage, character_of(stage, state, seat), spot)
        for index, kind in enumerate(player.holds):
            yield token(stage, kind, moved(spot, (4 - 4.5 * index, 13)), 9)


def _monsters(stage: Stage, state: State, cell: Cell, middle: Point) -> Iterator[Element]:
    count, others = state.monsters[cell], state.kinds.get(cell, ())
    kinds = [*others, *["wolf"] * (count - len(others))][:_MOST_SHOWN]
    spots: list[Point] = list(_HUDDLES.get(count, ()))
    if not spots or state.board.tiles[cell].tile.special:
        # In a row at the foot, where they leave a landmark in view.
        step = min(14, 31 / max(len(kinds) - 1, 1))
        spots = [(step * (index - (len(kinds) - 1) / 2), 11) for index in range(len(kinds))]
    yield from (token(stage, kind, moved(middle, spot)) for kind, spot in zip(kinds, spots, strict=False))
    if count > 3:
        yield from badge(f"{count}×", moved(middle, (0, -2)), INK, 12)


def supply(stage: Stage, offered: tuple[Tile, ...], deck: int | None) -> Panel:
    """A row of tiles, after the deck with its number of tiles."""
    step, elements = TILE + 5, []
    if deck is not None:
        elements += [*pile(stage, (TILE / 2, TILE / 2), deck), *badge(deck, (TILE - 7, TILE - 7), INK, 12)]
    first = deck is not None
    elements += [face(stage, tile, (TILE / 2 + step * (first + n), TILE / 2)) for n, tile in enumerate(offered)]
    return Panel((step * max(first + len(offered), 1) - 5, TILE), elements)


def pile(stage: Stage, top: Point, count: int) -> list[Element]:
    """Face-down tiles."""
    below = [moved(top, (0, 0.9), layer) for layer in range(min(count // 4, 5), 0, -1)]
    edges = [centred("rect", spot, TILE, fill="#fff6dc", stroke=INK, stroke_width=0.25) for spot in below]
    return [*edges, centred("piece", top, TILE, name="tiles", side="back", opacity=1 if count else 0.2)]
