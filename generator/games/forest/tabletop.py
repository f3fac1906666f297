"""One state, laid out with the real pieces."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import lru_cache

from generator.games.forest.drawing import BLUE, EDGES, HEADINGS, INK, TILE, Extent, centred, moved, tag
from generator.plugin import Element, Stage
from generator.scene.areas import Area, Point
from generator.scene.panels import Panel
from rules_engine.games.forest import BaseTile, Square, State
from rules_engine.games.forest.effects import RESOURCES
from rules_engine.games.forest.grid import SIDES

_TOKEN = 16.0
_STANDEE = (17.0, 24.0)
_MOST_SHOWN = 5
_HUDDLES: dict[int, list[Point]] = {1: [(0, 0)], 2: [(-8.5, 0), (8.5, 0)], 3: [(0, -8.5), (-8.5, 8.5), (8.5, 8.5)]}
_ARROWS = {f"arrow-{side}": side for side in SIDES}
_TOKEN_SPOTS = {"fire": (-14, -3), "soldier": (-14, -3)}


def _look(tile: BaseTile, turned: int) -> Hashable:
    """Gives what a tile shows when it is turned, but for its resources and its cost."""
    turn = str.maketrans("NESW", ("NESW" * 2)[turned // 90 :][:4])
    edges = tuple(part.translate(turn) for part in (tile.order, tile.gate, tile.wall, tile.arrow))
    symbols = frozenset(tile.symbols).difference(RESOURCES)
    return frozenset(tile.roads.translate(turn)), edges, tile.special, symbols, tile.capacity


@lru_cache(8)
def _by_look(deck: tuple[BaseTile, ...]) -> Mapping[Hashable, Sequence[tuple[BaseTile, int]]]:
    found = defaultdict(list)
    for turned in (0, 90, 180, 270):
        for tile in deck:
            found[_look(tile, turned)].append((tile, turned))
    return dict(found)


def printed(stage: Stage, tile: BaseTile, turned: int, *, exact: bool) -> tuple[BaseTile, int] | None:
    """Finds the printed tile that looks like one which an example only describes, and how that is turned.

    Unless it must be `exact`, that may show resources or a cost on which the example is silent.
    """
    alike = [(tile, turned)] if tile in stage.content.tiles else _by_look(stage.content.tiles).get(_look(tile, turned))
    for real, turn in alike or ():
        unsaid = Counter(real.symbols) - Counter(tile.symbols) or real.cost != tile.cost
        said = not Counter(tile.symbols) - Counter(real.symbols) and tile.cost in ({}, real.cost)
        if said and not (exact and unsaid):
            return real, turn
    return None


def face(stage: Stage, tile: BaseTile, middle: Point, turned: int = 0, *, exact: bool = True) -> Element:
    if found := printed(stage, tile, turned, exact=exact):
        return centred("piece", middle, TILE, name=f"tiles/{found[0].id}", rotate=found[1])
    drawn: Element = {"group": {"elements": "tile", "with": {"tile": tile.model_dump(mode="json")}}}
    edge = {"rect": {"stroke": "#33241c8c"}}
    return centred("group", middle, TILE, elements=[drawn, edge], rotate=turned)


def costs_matter(state: State) -> bool:
    return any(tile.cost for tile in (*state.market, *(laid.tile for laid in state.board.tiles.values())))


def token(stage: Stage, kind: str, middle: Point, side: float = _TOKEN, turned: int = 0) -> Element:
    kind = "monster" if kind == "wolf" else kind
    spare = () if kind == "monster" else stage.game.spare_tokens()
    if row := next((row for row in stage.content.tokens if row.kind == kind and row.id not in spare), None):
        halo: Element = {"rect": {"radius": side / 4, "stroke": "white", "stroke_width": side / 9}}
        piece: Element = {"piece": {"name": f"tokens/{row.id}", "size": side}}
        return centred("group", middle, side, elements=[halo, piece], rotate=turned)
    return centred("image", middle, side, icon=kind, rotate=turned)


def standee(stage: Stage, character: str, middle: Point, size: Point = _STANDEE) -> Element:
    if character:
        return centred("piece", middle, size, name=f"standees/{character}")
    card: Element = {"rect": {"radius": 2.5, "fill": "#fff6dc", "stroke": BLUE, "stroke_width": 0.9}}
    return centred("group", middle, size, elements=[card, {"image": "art/characters/player.svg"}])


def tiles(stage: Stage, state: State, extent: Extent) -> list[Element]:
    exact, board = costs_matter(state), sorted(state.board.tiles.items())
    return [face(stage, laid.tile, extent.middle(square), laid.turned, exact=exact) for square, laid in board]


def backdrop(stage: Stage, state: State, extent: Extent) -> list[Element]:
    """Draws the tiles, and those with no rule of their own a little pale, so that pieces and arrows stand out."""
    plain = [square for square, laid in sorted(state.board.tiles.items()) if set(laid.tile.features) <= {*RESOURCES}]
    veils = [centred("rect", extent.middle(square), TILE - 0.4, fill="#ffffff61") for square in plain]
    return [*tiles(stage, state, extent), *veils]


def standing(stage: Stage, state: State, extent: Extent, *, players: bool = True) -> Iterator[Element]:
    """Draws all that stands on the tiles."""
    for square, laid in sorted(state.board.tiles.items()):
        for kind in sorted(laid.tokens - _ARROWS.keys()):
            offset = moved((0, 0), EDGES[laid.look.gate], 18) if kind == "gate" else _TOKEN_SPOTS.get(kind, (0, -4))
            yield token(stage, kind, moved(extent.middle(square), offset), 12 if kind == "gate" else _TOKEN)
    for square in sorted(state.monsters):
        yield from _monsters(
            stage, state, square, extent.middle(square), crowded=players and bool(state.players_on(square))
        )
    for seat, player in enumerate(state.players if players else ()):
        spot = _stand(state, seat, extent)
        yield standee(stage, player.character, spot)
        for index, kind in enumerate(player.holds):
            yield token(stage, kind, moved(spot, (4 - 4.5 * index, 13)), 9)
    for square, laid in sorted(state.board.tiles.items()):
        for side in (_ARROWS[kind] for kind in sorted(laid.tokens & _ARROWS.keys())):
            yield token(stage, "arrow", moved(extent.middle(square), HEADINGS[side], 20), 13, 90 * SIDES.index(side))


def _stand(state: State, seat: int, extent: Extent) -> Point:
    square = state.players[seat].at
    company = [other for other, there in enumerate(state.players) if there.at == square]
    step = min(15, 32 / max(len(company) - 1, 1))
    return moved(extent.middle(square), (14.5 - step * company.index(seat), -11.5))


def standee_box(state: State, seat: int, extent: Extent) -> Area:
    return Area(*moved(_stand(state, seat, extent), _STANDEE, -0.5), *_STANDEE)


def _monsters(stage: Stage, state: State, square: Square, middle: Point, *, crowded: bool) -> Iterator[Element]:
    count, others = state.monsters[square], state.kinds.get(square, ())
    kinds = [*others, *["wolf"] * (count - len(others))][:_MOST_SHOWN]
    spots = _HUDDLES.get(count)
    if not spots or crowded or state.board.tiles[square].tile.special:
        # In a row at the foot, where they leave a landmark or a player in view.
        step = min(14, 31 / max(len(kinds) - 1, 1))
        spots = [(step * (index - (len(kinds) - 1) / 2), 11) for index in range(len(kinds))]
    yield from (token(stage, kind, moved(middle, spot)) for kind, spot in zip(kinds, spots, strict=False))
    if count > 3:
        yield from tag(f"{count}×", moved(middle, (0, -2)))


def supply(stage: Stage, offered: tuple[BaseTile, ...], deck: int | None) -> Panel:
    """Draws a row of tiles, after the deck with its number of tiles."""
    step, elements = TILE + 5, []
    if deck is not None:
        elements += [*pile(stage, (TILE / 2, TILE / 2), deck), *tag(deck, (TILE - 7, TILE - 7))]
    first = deck is not None
    elements += [
        face(stage, tile, (TILE / 2 + step * (first + n), TILE / 2), exact=False) for n, tile in enumerate(offered)
    ]
    return Panel(step * max(first + len(offered), 1) - 5, TILE, elements)


def pile(stage: Stage, top: Point, count: int) -> list[Element]:
    """Draws a pile of face-down tiles."""
    below = [moved(top, (0, 0.9), layer) for layer in range(min(count // 4, 5), 0, -1)]
    edges = [centred("rect", spot, TILE, fill="#fff6dc", stroke=INK, stroke_width=0.25) for spot in below]
    return [*edges, centred("piece", top, TILE, name="tiles", side="back", opacity=1 if count else 0.2)]
