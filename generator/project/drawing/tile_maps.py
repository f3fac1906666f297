"""Lays tiles on their grid, as layout elements: a designer's own placing, checked, or a legal sample."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from generator.faces.geometry import Point, moved, shift
from generator.project.options.manifest import LaidTile
from generator.project.project import Project
from generator.project.sets.pieces import Piece
from generator.project.tiles.decks import TileDeck
from generator.source.diagnostics import Failed, Report, error, quoted, suggest
from generator.source.values import Value, place_of
from rules_engine.kit.edges import Tile, hole_at, spelled
from rules_engine.kit.grids import Spot
from rules_engine.kit.laying import Layer

_RED = "#c4261d"
_TRIES = 20


class OnMap(NamedTuple):
    """A tile on a map. A forbidden one has `clashes`: the sides at which it does not match."""

    piece: Piece
    spot: Spot
    steps: int
    clashes: Sequence[int] | None = None
    label: str | None = None


class TileMap(NamedTuple):
    deck: TileDeck
    tiles: Sequence[OnMap]

    def drawn(self) -> tuple[list[Value], Point]:
        """Gives the elements, and the size that they take."""
        cutting, grid = self.tiles[0].piece.cutting, self.deck.grid
        flats = min(cutting.size)
        middles = [grid.middle(tile.spot) for tile in self.tiles]
        edge = flats / 10 if any(tile.clashes is not None for tile in self.tiles) else 0
        left, top = min(x for x, _ in middles), min(y for _, y in middles)
        corners = [((x - left) * flats + edge, (y - top) * flats + edge) for x, y in middles]
        pieces: list[Value] = []
        marks: list[Value] = []
        for tile, corner in zip(self.tiles, corners, strict=True):
            turn = 360 / grid.sides * tile.steps
            pieces.append({"piece": {"name": tile.piece.reference, "at": corner, "rotate": turn}})
            marks += _marks(tile, corner)
        width, height = (max(corner[way] for corner in corners) + cutting.size[way] + edge for way in (0, 1))
        return pieces + marks, (width, height)


def _marks(tile: OnMap, corner: Point) -> list[Value]:
    cutting = tile.piece.cutting
    unit = min(cutting.size) / 45
    points = [moved(shift(*corner), *point) for point in cutting.corners()]
    middle = (corner[0] + cutting.width / 2, corner[1] + cutting.height / 2)
    marks: list[Value] = []
    if tile.clashes is not None:
        marks.append({"polygon": {"points": points, "stroke": _RED, "stroke_width": 1.2 * unit, "join": "round"}})
        ends = [(points[side], points[(side + 1) % len(points)]) for side in tile.clashes]
        for x, y in [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in ends] or [middle]:
            marks.append(_disc((x, y), 11 * unit, _RED))
            for reach in (2.2 * unit, -2.2 * unit):
                line = [(x - reach, y - abs(reach)), (x + reach, y + abs(reach))]
                marks.append({"line": {"points": line, "stroke": "white", "stroke_width": 1.4 * unit, "cap": "round"}})
    if tile.label:
        box: dict[str, Value] = {"at": middle, "anchor": "center", "size": 10 * unit}
        words: dict[str, Value] = {"value": tile.label, "font": "Kavoon", "font_size": 20 * unit, "shrink_to": 4}
        text = {**box, "align": "center", "valign": "middle", **words, "colour": "white"}
        marks += [_disc(middle, 12 * unit, "#2b2118"), {"text": text}]
    return marks


def _disc(at: Point, size: float, colour: str) -> Value:
    paint: dict[str, Value] = {"fill": colour, "stroke": "white", "stroke_width": size / 14}
    return {"ellipse": {"at": at, "anchor": "center", "size": size, **paint}}


def deck_named(project: Project, name: str) -> TileDeck:
    if name not in project.tile_decks:
        hint = 'name their column under "edges"' if name in project.sets else suggest(name, project.tile_decks)
        raise error(place_of(name), f"there is no set {quoted(name)} with edges", hint)
    return project.tile_decks[name]


def sample_map(deck: TileDeck, count: int, seed: int) -> TileMap:
    """Lays a compact map, which has all `count` tiles if one of a few tries lays that many."""
    pieces = deck.pieces
    if not pieces:
        raise error(None, "the set has no tiles to lay", "give a row a count above 0")
    layer, rng = Layer(deck.grid, deck.matching, deck.counted), Random(f"map {seed}")
    layings = [layer.lay(rng, count, looked_at=60).placed for _ in range(_TRIES if count <= 100 else 1)]

    def sprawl(spots: Sequence[Spot]) -> float:
        xs, ys = zip(*map(deck.grid.middle, spots), strict=True)
        return math.hypot(max(xs) - min(xs), 1.6 * (max(ys) - min(ys)))

    best = min(layings, key=lambda placed: (-len(placed), sprawl([tile.spot for tile in placed])))
    return TileMap(deck, [OnMap(pieces[number], spot, steps) for number, spot, steps in best])


def checked_map(project: Project, typed: Sequence[LaidTile]) -> TileMap:
    """Lays the designer's tiles. Raises Failed where edges clash, or where a tile is wrongly called forbidden."""
    deck = deck_named(project, project.piece(typed[0].name).set.name)
    laid: dict[Spot, Tile] = {}
    shown: dict[Spot, OnMap] = {}
    report = Report()
    for given in sorted(typed, key=lambda tile: tile.forbidden):
        with report.gather(place_of(given.name)):
            placed = _placed(project.piece(given.name), given, deck, laid, shown)
            shown[placed.spot] = placed
            if not given.forbidden:
                laid[placed.spot] = deck.tiles[placed.piece].turned(placed.steps)
    report.stop_if_failed()
    return TileMap(deck, list(shown.values()))


def _placed(piece: Piece, given: LaidTile, deck: TileDeck, laid: dict[Spot, Tile], shown: dict[Spot, OnMap]) -> OnMap:
    grid, spot, name = deck.grid, (int(given.place[0]), int(given.place[1])), quoted(piece.name)
    if piece not in deck.tiles:
        raise error(None, f"{name} is not laid with the first tile's set", 'join their sets by "with" under "edges"')
    if spot in shown:
        raise error(None, f"{name} and {quoted(shown[spot].piece.name)} lie on one place", "move one of them")
    steps, rest = divmod(given.turn % 360, 360 // grid.sides)
    if rest:
        raise error(None, f"{name} cannot be turned by {given.turn} degrees", f"use steps of {360 // grid.sides}")
    tile, hole = deck.tiles[piece], hole_at(grid, laid, spot)
    clashes = deck.matching.clashes(tile.turned(steps), hole)
    fitting = deck.matching.turns_that_fit(tile, hole)
    if given.forbidden:
        if steps in fitting and any(hole):
            raise error(None, f"{name} is shown as forbidden, but may lie there", 'turn it, or remove "forbidden"')
        return OnMap(piece, spot, steps, clashes, given.label)
    if steps not in tile.turns:
        raise error(None, f"{name} may not be turned", 'remove "turn", or add "forbidden: true"')
    if clashes:
        raise _clash(name, tile.turned(steps), clashes[0], shown[grid.around(spot)[clashes[0]]], deck, fitting)
    return OnMap(piece, spot, steps, None, given.label)


def _clash(name: str, tile: Tile, side: int, other: OnMap, deck: TileDeck, fitting: Sequence[int]) -> Failed:
    grid = deck.grid
    theirs = deck.tiles[other.piece].turned(other.steps).edges[grid.opposite(side)]
    message = (
        f"the edges do not match: {name} has {quoted(spelled(tile.edges[side]))} at its {grid.side_names[side]},"
        f" where {quoted(other.piece.name)} has {quoted(spelled(theirs))}"
    )
    mend = f"it fits with turn: {fitting[0] * 360 // grid.sides}" if fitting else "choose another tile"
    return error(None, message, f'{mend}; to show a forbidden placement, add "forbidden: true"')
