"""Fills what art leaves blank at the cut that it is meant to reach: a hair along a side, and rounded corners.

Rays run inwards from all round the cut until they meet the art. Where a long run of them meets it soon enough, each
ray's stretch is painted in the colour that it met. The bleed then repeats art that has no gaps.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
import shapely

from generator.faces import geometry
from generator.faces.cut import contours
from generator.faces.cut.cutting import Cutting
from generator.faces.cut.sampling import Flags, Floats, colours_at
from generator.faces.drawing import Colour, Form, Group, Node, Shape, ink_box

WIDEST_GAP = 0.95
"""For art that touches the cut elsewhere. A millimetre or more is a margin that the designer meant."""
_WIDEST_GAP_ALL_ROUND = 0.48
_TOUCHING = 0.1
_FIRST_DEPTH = 0.03
_DEPTH_STEP = 0.05
_RAY_SPACING = 0.4
_MOST_RAYS = 1200
_CORNER_DEPTH = 0.42
"""How far the arc of a rounded corner lies from the square corner, as a share of its radius."""
# In steps past the art's edge: where its colour is taken, and how thick it must be to be more than an outline.
_PAST_THE_FRINGE, _PAST_AN_OUTLINE = 7, 16
_LAP = 0.26
_OUTSIDE = 0.4
_SLIVER = 3
_SOLID = _WHITE = 0.92
_SAME_COLOUR = 0.015


class _Rays(NamedTuple):
    """Rays in order round the cut. `slack` is how much deeper each may meet the art, as it starts in a corner."""

    starts: Floats
    ways: Floats
    slack: Floats

    def at(self, depths: Floats | float) -> Floats:
        points: Floats = self.starts + self.ways * np.reshape(depths, (-1, 1))
        return points


class _Met(NamedTuple):
    """How deep each ray met the art, infinitely if it did not, and the colour there."""

    depths: Floats
    colours: Floats


def filled(art: Node, cutting: Cutting, beneath: Sequence[Node]) -> Node:
    """Gives the art with its gaps filled, or itself if it has none. A background shows on in its clear corners."""
    rays = _rays(cutting)
    if not len(rays.starts) or (cutting.is_boxy and _is_an_overlay(art, rays, beneath)):
        return art
    seen = _seen(art, rays)
    solid = _met(seen, rays, seen[..., 3] >= _SOLID)
    inked = _met(seen, rays, ~_is_blank(seen))
    has_its_shape = not cutting.is_boxy and _has_the_shape_of_the_cut(art, rays, inked)
    # A picture with no transparency is white outside its shape, and that is painted over.
    if cutting.is_boxy:
        is_on_white = _in_white_corners(rays, solid, inked)
    else:
        is_on_white = np.full(len(rays.starts), has_its_shape and _is_opaque_round_the_cut(art, rays))
    depths = np.where(is_on_white, inked.depths, solid.depths)
    met = _Met(depths, np.where(is_on_white[:, None], inked.colours, solid.colours))
    is_meant = _meant_to_reach(depths, rays, cutting)
    is_clear = _to_fill(is_meant & ~is_on_white & (depths > _FIRST_DEPTH), art, met, rays, beneath)
    # The bleed takes the box of a picture for its ink, unless a clip tells it better.
    if has_its_shape and is_meant.all() and (is_on_white.any() or cutting.shape.startswith("hex")):
        art = Group([art], clip=cutting.outline())
    under = _as_one(_patches(is_clear, met, rays), cutting)
    over = _as_one(_patches(is_meant & is_on_white, met, rays), cutting)
    return Group([*under, art, *over]) if under or over else art


def _is_an_overlay(art: Node, rays: _Rays, beneath: Sequence[Node]) -> bool:
    """Says whether it lies on a background, with a box that reaches the cut and with no white corners."""
    rim = rays.at(_FIRST_DEPTH)
    if _is_beside(art, rim).any() or _is_blank(colours_at(beneath, rim)).any():
        return False
    tips = colours_at([art], rim[np.argsort(rays.slack)[-4:]])
    return not (_is_blank(tips) & (tips[:, 3] >= _SOLID)).all()


def _is_beside(art: Node, points: Floats) -> Flags:
    left, top, right, bottom = ink_box([art])
    x, y = points.T
    is_beside: Flags = (x < left) | (x > right) | (y < top) | (y > bottom)
    return is_beside


def _to_fill(is_gap: Flags, art: Node, met: _Met, rays: _Rays, beneath: Sequence[Node]) -> Flags:
    if not _is_blank(colours_at(beneath, rays.at(_FIRST_DEPTH)[is_gap])).all():
        return is_gap & _fell_short(art, met.depths, rays)
    is_white_art = _is_blank(met.colours[is_gap]).all()
    return np.zeros_like(is_gap) if is_white_art else is_gap


def _as_one(patches: Iterator[Shape], cutting: Cutting) -> list[Node]:
    """Puts patches in a form, as the bleed shows them several times."""
    shapes = list(patches)
    return [Form(shapes, (-1, -1, cutting.width + 1, cutting.height + 1))] if shapes else []


@lru_cache(64)
def _rays(cutting: Cutting) -> _Rays:
    """Aims each ray at the nearest point of the piece's core, so that those of a corner fan out round it."""
    largest_radius = 2 * WIDEST_GAP if cutting.path else min(min(cutting.size) / 6, 15)
    area = contours.area_of(cutting.outline())
    core = area.buffer(-largest_radius)
    if core.is_empty or not isinstance(area, shapely.Polygon):
        return _Rays(np.zeros((0, 2)), np.zeros((0, 2)), np.zeros(0))
    rim = shapely.segmentize(area.exterior, max(_RAY_SPACING, area.length / _MOST_RAYS))
    starts = shapely.get_coordinates(rim)[:-1]
    ways = shapely.get_coordinates(shapely.shortest_line(shapely.points(starts), core))[1::2] - starts
    lengths = np.hypot(*ways.T)
    return _Rays(starts, ways / lengths[:, None], np.clip(lengths - largest_radius, 0, _CORNER_DEPTH * largest_radius))


def _is_blank(colours: Floats) -> Flags:
    """Says where paper that bears these colours still looks white."""
    on_paper = colours[..., :3] + 1 - colours[..., 3:]
    is_white: Flags = on_paper.min(axis=-1) >= _WHITE
    return is_white


def _seen(art: Node, rays: _Rays) -> Floats:
    """Gives the art's colours by ray and by step. If all rays meet ink at once, none is followed further."""
    first = colours_at([art], rays.at(_FIRST_DEPTH))
    is_open = _is_blank(first) | (first[:, 3] < _SOLID)
    beyond = WIDEST_GAP + (_PAST_AN_OUTLINE + 1) * _DEPTH_STEP
    depths = np.arange(_FIRST_DEPTH, rays.slack.max() + beyond + _DEPTH_STEP, _DEPTH_STEP)
    ray, step = np.nonzero(is_open.any() & (depths <= rays.slack[:, None] + beyond))
    seen = np.repeat(first[:, None], len(depths), axis=1)
    seen[ray, step] = colours_at([art], rays.starts[ray] + rays.ways[ray] * depths[step, None])
    return seen


def _met(seen: Floats, rays: _Rays, is_art: Flags) -> _Met:
    every, last = np.arange(len(seen)), seen.shape[1] - 1
    steps = is_art.argmax(axis=1)
    depths = _FIRST_DEPTH + steps * _DEPTH_STEP
    near, far = (seen[every, np.minimum(steps + past, last)] for past in (_PAST_THE_FRINGE, _PAST_AN_OUTLINE))
    is_met = is_art.any(axis=1) & (depths <= rays.slack + WIDEST_GAP + _DEPTH_STEP) & (far[:, 3] >= _SOLID)
    # A thin line round a white card must not blacken its corners.
    colours = np.where((_is_blank(far) | (near[:, 3] < _SOLID))[:, None], far, near)
    return _Met(np.where(is_met, depths, np.inf), colours)


def _has_the_shape_of_the_cut(art: Node, rays: _Rays, inked: _Met) -> bool:
    return bool(np.isfinite(inked.depths).all() and _is_blank(colours_at([art], rays.at(-_OUTSIDE))).all())


def _is_opaque_round_the_cut(art: Node, rays: _Rays) -> bool:
    return bool((colours_at([art], rays.at(-_OUTSIDE))[:, 3] >= _SOLID).any())


def _in_white_corners(rays: _Rays, solid: _Met, inked: _Met) -> Flags:
    """Picks the rays that cross white corners. A cloud may fill one corner, but not all four to the same depth."""
    crosses_white = np.isfinite(inked.depths) & (inked.depths > solid.depths)
    tips = np.argsort(rays.slack)[-4:]
    if not crosses_white[tips].all() or np.ptp(inked.depths[tips]) > _OUTSIDE:
        return np.zeros_like(crosses_white)
    is_shallow = inked.depths <= inked.depths[tips].max() + _LAP
    in_corners = crosses_white & is_shallow & (rays.slack > _FIRST_DEPTH)
    # An arc ends in a sliver that is too thin for the rays to see.
    widened = np.any([np.roll(in_corners, rays_on) for rays_on in range(-_SLIVER, _SLIVER + 1)], axis=0)
    chosen: Flags = widened & is_shallow
    return chosen


def _runs(chosen: Flags) -> list[list[int]]:
    """Groups the chosen rays into neighbours, round the end of the list too."""
    order = np.roll(np.arange(len(chosen)), -int(chosen.argmin())).tolist()
    return [list(run) for is_chosen, run in groupby(order, lambda ray: chosen[ray]) if is_chosen]


def _meant_to_reach(depths: Floats, rays: _Rays, cutting: Cutting) -> Flags:
    """Picks the rays along which the art follows the cut for a long way. A curve that only grazes it does not."""
    is_met = np.isfinite(depths)
    if (depths <= _FIRST_DEPTH).all():
        return is_met
    rim = shapely.LinearRing(rays.starts)
    gaps = np.asarray(shapely.distance(rim, shapely.points(rays.at(np.where(is_met, depths, 0)))))
    widest = WIDEST_GAP if (gaps[is_met] <= _TOUCHING).any() else _WIDEST_GAP_ALL_ROUND
    widest += _DEPTH_STEP / 2
    is_near = is_met & (depths <= rays.slack + widest)
    if is_near.all():
        return is_near if gaps.min() <= widest else ~is_near

    def from_where_it_is_level(run: list[int]) -> list[int]:
        for index, (ray, later) in enumerate(zip(run, run[5:], strict=False)):
            if gaps[ray] <= min(gaps[later] + _DEPTH_STEP / 2, widest):
                return run[index:]
        return []

    meant = np.zeros_like(is_near)
    for run in _runs(is_near):
        level = from_where_it_is_level(from_where_it_is_level(run)[::-1])
        if len(level) * rim.length / len(depths) >= min(cutting.size) / 4:
            meant[level] = True
    return meant


def _fell_short(art: Node, depths: Floats, rays: _Rays) -> Flags:
    """Picks the rays beside art that was fitted to the cut one way, and so falls short of it the other way."""
    is_beside = _is_beside(art, rays.at(_FIRST_DEPTH))
    is_short: Flags = is_beside & (depths <= WIDEST_GAP * (1 + _CORNER_DEPTH)) & (depths.min() <= _TOUCHING)
    return is_short


def _patches(chosen: Flags, met: _Met, rays: _Rays) -> Iterator[Shape]:
    """Paints the chosen rays. Neighbours of one colour share a shape, which reaches the next ray to hide the seam."""
    outer = rays.at(-_LAP)
    inner = rays.at(np.where(chosen, met.depths, 0) + _LAP)
    colours = (met.colours[:, :3] / np.maximum(met.colours[:, 3:], _SOLID)).clip(0, 1).round(3).tolist()
    for run in _runs(chosen):
        for part in _by_colour(run, colours):
            around = [part[0] - 1, *part, (part[-1] + 1) % len(chosen)]
            line = shapely.LineString([*outer[around], *inner[around[::-1]]]).simplify(0.01)
            points = [(x, y) for x, y in shapely.get_coordinates(line).round(3).tolist()]
            yield Shape(geometry.polyline(points, closed=True), Colour(*colours[part[0]]))


def _by_colour(run: Sequence[int], colours: Sequence[Sequence[float]]) -> Iterator[list[int]]:
    part = [run[0]]
    for ray in run[1:]:
        if max(abs(own - first) for own, first in zip(colours[ray], colours[part[0]], strict=True)) > _SAME_COLOUR:
            yield part
            part = []
        part.append(ray)
    yield part
