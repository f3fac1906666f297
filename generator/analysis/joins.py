"""Whether tiles' pictures agree with their edges.

A strip along each edge is sampled. The usual colours of a kind are the medians over the other tiles. Only the places
count where two kinds look different, so that scenery, texture and frames raise no doubt.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from statistics import median
from typing import NamedTuple

from PIL import Image, ImageFilter

from generator.faces import geometry
from generator.faces.cut.cutting import Cutting
from generator.faces.drawing import WHITE, Form, Group, Shape
from generator.project.drawing.renderer import FaceRenderer
from generator.project.sets.pieces import Piece
from generator.project.tiles.decks import TileDeck
from generator.render.pixels import pixels
from generator.source.diagnostics import Problem, quoted
from rules_engine.kit.edges import Edge, spelled

Rgb = tuple[float, ...]
Strip = Sequence[Rgb]
_PIXELS = 120
_SAMPLES = 33
_CORNER = 0.1
_DEPTHS = (0.018, 0.05, 0.09)
"""As shares of the tile's width. A deeper strip is tried where a frame hides the art."""
_DIFFERENT = 45
_AGREEING = 0.6
_FEW_TILES = 12
_AT_ONCE = 100


class _Seen(NamedTuple):
    piece: Piece
    side: int
    strip: Strip


class _Usual(NamedTuple):
    """A kind's colours, and at which samples most of its edges have them. At `road`, they stand out from the rest."""

    colours: Strip
    is_steady: Sequence[bool]
    road: Set[int]


def art_problems(renderer: FaceRenderer, deck: TileDeck) -> list[Problem]:
    """Warns of tiles whose pictures do not agree with their edges. The faces must have no errors."""
    strips = dict(_strips(renderer, deck.pieces))
    best: tuple[float, list[Problem]] = (0, [])
    for depth in range(len(_DEPTHS)):
        seen: defaultdict[Edge, list[_Seen]] = defaultdict(list)
        for piece, sides in strips.items():
            for side, edge in enumerate(deck.tiles[piece].edges):
                if not deck.matching.is_wild(edge):
                    seen[edge].append(_Seen(piece, side, sides[side][depth]))
        usual = {edge: _usual(edges) for edge, edges in seen.items()}
        clarity = sum(
            math.dist(a.colours[at], b.colours[at])
            for a in usual.values()
            for b in usual.values()
            for at in _telling(a, b)
        )
        if not depth or clarity > 3 * best[0]:
            best = clarity, [*_odd_edges(deck, seen, usual), *_lopsided(deck, seen, usual)]
    return best[1]


def _strips(renderer: FaceRenderer, pieces: Sequence[Piece]) -> Iterator[tuple[Piece, list[list[Strip]]]]:
    for start in range(0, len(pieces), _AT_ONCE):
        part, forms = pieces[start : start + _AT_ONCE], []
        for piece in part:
            cutting, drawing = piece.cutting, renderer.face(piece)
            paper = Shape(cutting.outline(), WHITE)
            forms.append(Form([Group([paper, *(drawing.or_fail() if drawing else ())])], (0, 0, *cutting.size)))
        dpi = _PIXELS * 25.4 / min(part[0].cutting.size)
        for piece, image in zip(part, pixels(forms, [dpi] * len(forms)), strict=True):
            yield piece, _sampled(image.filter(ImageFilter.BoxBlur(1)), piece.cutting)


def _sampled(image: Image.Image, cutting: Cutting) -> list[list[Strip]]:
    """Samples the colours of each side at each depth, clockwise."""
    data, width = image.tobytes(), image.width
    corners = [(x * width / cutting.width, y * image.height / cutting.height) for x, y in cutting.corners()]
    shares = [_CORNER + (1 - 2 * _CORNER) * index / (_SAMPLES - 1) for index in range(_SAMPLES)]
    found = []
    for (x0, y0), (x1, y1) in geometry.sides(corners):
        dx, dy, length = x1 - x0, y1 - y0, math.hypot(x1 - x0, y1 - y0)
        strips: list[Strip] = []
        for depth in _DEPTHS:
            inward = depth * _PIXELS / length
            points = ((int(x0 + dx * share - dy * inward), int(y0 + dy * share + dx * inward)) for share in shares)
            strips.append([tuple(data[3 * (y * width + x) : 3 * (y * width + x) + 3]) for x, y in points])
        found.append(strips)
    return found


def _usual(edges: Sequence[_Seen]) -> _Usual:
    colours, is_steady = [], []
    for samples in zip(*(edge.strip for edge in edges[:: len(edges) // 200 + 1]), strict=True):
        middle = _middle(samples)
        colours.append(middle)
        is_steady.append(sum(math.dist(s, middle) < _DIFFERENT for s in samples) >= _AGREEING * len(samples))
    ground = _middle(colours)
    road = [at for at, colour in enumerate(colours) if is_steady[at] and math.dist(colour, ground) > _DIFFERENT]
    # One edge cannot tell a road from a tree that happens to stand there.
    return _Usual(colours, is_steady, set(_in_runs(road)) if edges[1:] else set())


def _middle(colours: Sequence[Rgb]) -> Rgb:
    return tuple(map(median, zip(*colours, strict=True)))


def _in_runs(samples: Sequence[int]) -> list[int]:
    return [at for at in samples if at - 1 in samples or at + 1 in samples]


def _telling(own: _Usual, other: _Usual) -> list[int]:
    """Gives the samples that tell two kinds apart."""
    sure = (
        at
        for at in range(_SAMPLES)
        if (own.is_steady[at] and other.is_steady[at]) or at in own.road or at in other.road
    )
    return _in_runs([at for at in sure if math.dist(own.colours[at], other.colours[at]) > _DIFFERENT])


def _odd_edges(deck: TileDeck, seen: Mapping[Edge, Sequence[_Seen]], usual: Mapping[Edge, _Usual]) -> Iterator[Problem]:
    for edge, edges in seen.items():
        judge = _Judge(edge, usual)
        for piece, side, strip in edges:
            if len(deck.pieces) <= _FEW_TILES:
                # Among few, a wrong tile would bend the medians its own way.
                rest = {kind: [one for one in ones if one.piece is not piece] for kind, ones in seen.items()}
                if not rest[edge]:
                    continue
                judge = _Judge(edge, {kind: _usual(ones) for kind, ones in rest.items() if ones})
            if verdict := judge.verdict(strip):
                message = f"{piece}: the picture does not join up at its {deck.grid.side_names[side]} edge"
                message += f", which is {quoted(spelled(edge))} and {verdict}"
                yield Problem(piece.row.place, message, "correct the picture or the edges", "warning")


class _Judge:
    def __init__(self, edge: Edge, usual: Mapping[Edge, _Usual]) -> None:
        self.own = usual[edge]
        every = ((kind, other, _telling(self.own, other)) for kind, other in usual.items())
        self.others = [(kind, other, telling) for kind, other, telling in every if telling]
        self.road = [at for at in self.own.road if any(at in telling for *_, telling in self.others)]

    def verdict(self, strip: Strip) -> str:
        off = [math.dist(*pair) for pair in zip(strip, self.own.colours, strict=True)]
        if max(off) <= _DIFFERENT:
            return ""
        shares, ground = [], _middle(strip)
        # A tile with a ground of its own says nothing by its colour, only by what stands out from that.
        has_own_ground = math.dist(ground, _middle(self.own.colours)) > _DIFFERENT
        for kind, other, telling in self.others:
            like = [
                at for at in telling if other.is_steady[at] and 3 * math.dist(strip[at], other.colours[at]) < off[at]
            ]
            if has_own_ground and not math.dist(ground, _middle(other.colours)) < _DIFFERENT / 2:
                like = [at for at in like if math.dist(strip[at], ground) > _DIFFERENT / 2]
            shares.append((len(_in_runs(like)) / len(telling), kind))
        share, kind = max(shares, default=(0, ()))
        if share >= 0.7:
            return f"looks like {quoted(spelled(kind))}"
        lost = sum(off[at] > 1.5 * _DIFFERENT for at in self.road) / max(len(self.road), 1)
        is_moved = share >= 0.35 and lost >= 0.35
        return "does not look like the other tiles'" if is_moved or (len(self.road) > 1 and lost >= 0.75) else ""


def _lopsided(deck: TileDeck, seen: Mapping[Edge, Sequence[_Seen]], usual: Mapping[Edge, _Usual]) -> Iterator[Problem]:
    """Finds tiles that all agree and still do not join, as when each has its road left of the middle."""
    for edge, own in usual.items():
        other = usual.get(edge[::-1])
        if other and edge <= edge[::-1] and deck.matching.meets(edge, edge[::-1]) and len(seen[edge]) > 1:
            mirrored = _Usual(other.colours[::-1], other.is_steady[::-1], set())
            apart = [at for at in _telling(own, mirrored) if own.is_steady[at] and mirrored.is_steady[at]]
            # What every edge has, such as a mark in one corner, is no part of this kind.
            others = [kind for name, kind in usual.items() if name not in (edge, edge[::-1])]
            if len(apart) >= _SAMPLES // 6 and all(len(set(apart) & set(_telling(own, kind))) > 1 for kind in others):
                piece, side, _ = seen[edge][0]
                message = f"{piece}: the picture at its {deck.grid.side_names[side]} edge is not the mirror image"
                message += f" of that at the other {quoted(spelled(edge[::-1]))} edges, so they do not join up"
                yield Problem(piece.row.place, message, "centre it, or give the edge parts, as in a/b", "warning")
