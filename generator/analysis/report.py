"""The page of an analysis, with pictures of the real tiles."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from generator.analysis.findings import SetAnalysis
from generator.analysis.thumbnails import thumbnails
from generator.analysis.tiles import TileAnalysis
from generator.faces.drawing import Form, Group
from generator.faces.geometry import Point
from generator.html_reports import page
from generator.project.drawing.renderer import FaceRenderer
from generator.project.drawing.tile_maps import OnMap, sample_map
from generator.project.sets.pieces import Piece
from generator.simulation.phrases import percent
from generator.source.diagnostics import Failed
from generator.source.values import Value
from rules_engine.kit.edges import Edge, Hole, spelled, spelled_hole

MOST_SHOWN = 24
_MOST_SHAPES = 120


class TilePicture(NamedTuple):
    """A picture, by its number, with its middle and its turn."""

    picture: int
    x: float
    y: float
    degrees: float


class Cluster(NamedTuple):
    """Tiles that lie together. `gap` are the corners of a hole between them."""

    box: tuple[float, float, float, float]
    size: Point
    tiles: Sequence[TilePicture]
    gap: Sequence[Point] = ()


class _Pictures:
    """What the template asks for. Each face is stored once."""

    def __init__(self, renderer: FaceRenderer) -> None:
        self.renderer = renderer
        self.forms: list[Form] = []
        self._numbers: dict[Piece, int] = {}

    def _add(self, form: Form) -> int:
        self.forms.append(form)
        return len(self.forms) - 1

    def _number(self, piece: Piece) -> int:
        if piece not in self._numbers:
            form = Form([], (0, 0, *piece.cutting.size))
            with suppress(Failed):  # A fault in the art is for `check` to report.
                form = self.renderer.form(piece)
            self._numbers[piece] = self._add(form)
        return self._numbers[piece]

    def one(self, piece: Piece) -> Cluster:
        return _alone(self._number(piece), piece.cutting.size)

    def new_tile(self, found: TileAnalysis, edges: Sequence[Edge]) -> Cluster:
        cutting = found.deck.pieces[0].cutting
        drawn = self.renderer.drawing([{"edges": {"of": " ".join(map(spelled, edges))}}], cutting.size)
        return _alone(self._add(Form([Group(drawn.children, clip=cutting.outline())], drawn.box)), cutting.size)

    def sample(self, found: TileAnalysis) -> Cluster:
        return self._cluster(found, sample_map(found.deck, 30, 1).tiles)

    def hole(self, found: TileAnalysis, hole: Hole) -> Cluster:
        """Shows a hole, with a tile that has each of its edges as the neighbour."""
        deck, grid, tiles = found.deck, found.deck.grid, []
        for side, edge in enumerate(hole):
            ways = ((piece, steps) for piece in deck.pieces for steps in deck.tiles[piece].turns)
            fitting = (way for way in ways if deck.tiles[way[0]].turned(way[1]).edges[grid.opposite(side)] == edge)
            way = next(fitting, None) if edge else None
            if way:
                tiles.append(OnMap(way[0], grid.steps[side], way[1]))
        cutting = deck.pieces[0].cutting
        gap = [(x - cutting.width / 2, y - cutting.height / 2) for x, y in cutting.corners()]
        reach = 3.05 * min(cutting.size)
        return self._cluster(found, tiles)._replace(gap=gap, box=(-reach / 2, -reach / 2, reach, reach))

    def _cluster(self, found: TileAnalysis, tiles: Sequence[OnMap]) -> Cluster:
        grid, size = found.deck.grid, found.deck.pieces[0].cutting.size
        laid = []
        for tile in tiles:
            x, y = grid.middle(tile.spot)
            laid.append(
                TilePicture(self._number(tile.piece), x * min(size), y * min(size), 360 / grid.sides * tile.steps)
            )
        xs, ys = [0, *(tile.x for tile in laid)], [0, *(tile.y for tile in laid)]
        box = (min(xs) - size[0] / 2, min(ys) - size[1] / 2, max(xs) - min(xs) + size[0], max(ys) - min(ys) + size[1])
        return Cluster(box, size, laid)


def _alone(picture: int, size: Point) -> Cluster:
    return Cluster((-size[0] / 2, -size[1] / 2, *size), size, [TilePicture(picture, 0, 0, 0)])


def as_json(sets: Sequence[SetAnalysis]) -> dict[str, Value]:
    return {"format": 1, "sets": {str(found.pieces.name): found.as_json() for found in sets}}


def report_page(renderer: FaceRenderer, sets: Sequence[SetAnalysis]) -> str:
    pictures = _Pictures(renderer)
    return page(
        "analysis.html",
        {"percent": percent, "edge": spelled, "hole": spelled_hole, "extract": lambda key, table: table[key]},
        title=renderer.project.title,
        sets=sets,
        most=MOST_SHOWN,
        most_shapes=_MOST_SHAPES,
        pictures=pictures,
        # The template calls this last, when it has asked for all its pictures.
        stored=lambda: list(zip(pictures.forms, thumbnails(pictures.forms, 240), strict=True)),
    )


def report_files(renderer: FaceRenderer, sets: Sequence[SetAnalysis]) -> dict[str, bytes]:
    return {
        "report.html": report_page(renderer, sets).encode(),
        "report.json": json.dumps(as_json(sets)).encode() + b"\n",
    }
