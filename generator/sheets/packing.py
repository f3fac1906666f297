"""Packs pieces on sheets in blocks of one size, so that every cut is straight and has room for its marks."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from generator.faces.cut.cutting import Cutting
from generator.faces.geometry import Point

GUTTER = 5.0
_SLACK = 1e-6
_NARROWEST_GAP = 3
_SMALLEST_CARD, _LARGEST_CARD = 38, 145
_LEAST_SHARES = (1, 0.5, 0.25, 0)


class Footprint(NamedTuple):
    """What pieces must have in common to share a block. `fold` marks a front and back side by side.

    `gap` lies between the cells, across and down the paper, and `rim` round the block.
    One that `is_alone` shares no sheet.
    """

    cutting: Cutting
    bleed: float
    fold: bool = False
    gap: Point = (0, 0)
    rim: float = 0
    is_alone: bool = False

    @property
    def cell(self) -> Point:
        across, down = self.cutting.margin(self.bleed)
        return self.cutting.width + 2 * across, self.cutting.height + 2 * down


class Block(NamedTuple):
    """Pieces of one size. `cells` are the corners of their boxes, bleed included, from the block's corner `at`."""

    footprint: Footprint
    turned: bool
    at: Point
    size: Point
    cells: tuple[Point, ...]


class Gap(NamedTuple):
    """A part of a sheet that is still empty."""

    x: float
    y: float
    width: float
    height: float


@dataclass(slots=True, eq=False)
class Sheet:
    """One sheet. `extent` gets centred on the paper; if it `is_fixed`, that stays its first block's whole grid."""

    gaps: list[Gap]
    blocks: list[Block] = field(default_factory=list)
    extent: Point = (0, 0)
    is_fixed: bool = False


class _Placement(NamedTuple):
    """One way to use a gap. `cells` are all that it would hold."""

    gap: Gap
    turned: bool
    cells: tuple[Point, ...]


def fits(footprint: Footprint, room: Point, grid: Point | None = None) -> bool:
    return bool(_in_a_grid(footprint, room, grid) if grid else _capacity(footprint, room))


def pack(counts: Mapping[Footprint, int], room: Point, grid: Point | None = None) -> list[Sheet]:
    """Packs pieces, which must each fit. A deck has one grid on all its sheets; other sizes mix to save paper."""
    own = [f for f, count in counts.items() if len(counts) == 1 or grid or f.is_alone or _is_a_deck(f, count, room)]
    others = {footprint: count for footprint, count in counts.items() if footprint not in own}

    def started() -> list[Sheet]:
        return [sheet for footprint in own for sheet in _own_sheets(footprint, counts[footprint], room, grid)]

    if not others:
        return started()
    left_over = {footprint: count % _capacity(footprint, room) for footprint, count in others.items()}
    full = [s for f, count in others.items() for s in _own_sheets(f, count - left_over[f], room, None)]
    packings = []
    for least_share in _LEAST_SHARES:
        packings.append(_mixed(left_over, room, least_share, started() + full))
        packings.append(_mixed(others, room, least_share, started()))
    return min(packings, key=_cost)


def upright_capacity(footprint: Footprint, room: Point) -> int:
    return len(_cells(footprint, False, *room))


def _is_a_deck(footprint: Footprint, count: int, room: Point) -> bool:
    """Says whether these are cards, and enough for half a sheet."""
    short, long = sorted(footprint.cutting.size)
    is_a_card = footprint.cutting.shape == "rect" and short >= _SMALLEST_CARD and short + 5 < long <= _LARGEST_CARD
    return is_a_card and 2 * count >= _capacity(footprint, room)


def _in_a_grid(footprint: Footprint, room: Point, grid: Point) -> tuple[Point, ...]:
    """Gives the cells of a chosen grid, or none at all if it does not fit."""
    cell, gap, rim = footprint.cell, footprint.gap, footprint.rim
    if any(grid[way] * (cell[way] + gap[way]) - gap[way] + 2 * rim > room[way] + _SLACK for way in (0, 1)):
        return ()
    columns, rows = map(int, grid)
    return tuple(
        (rim + x * (cell[0] + gap[0]), rim + y * (cell[1] + gap[1])) for y in range(rows) for x in range(columns)
    )


def _own_sheets(footprint: Footprint, count: int, room: Point, grid: Point | None) -> list[Sheet]:
    """Puts one block on a sheet, upright unless turning saves paper. The last is cut as a full one is."""
    ways = (
        [_in_a_grid(footprint, room, grid)] if grid else [_cells(footprint, turned, *room) for turned in (False, True)]
    )
    _, turned = min((math.ceil(count / len(cells)), turned) for turned, cells in enumerate(ways) if cells)
    cells, sheets = ways[turned], []
    extent = _span(cells, footprint, bool(turned))
    for done in range(0, count, len(cells)):
        whole = Gap(0, 0, *extent)
        sheet = Sheet([whole], extent=extent, is_fixed=True)
        sheets.append(sheet)
        _add_block(sheet, footprint, _Placement(whole, bool(turned), cells), count - done)
        if grid or footprint.is_alone or count - done >= len(cells):
            sheet.gaps.clear()
    return sheets


def _cost(sheets: list[Sheet]) -> tuple[int, int]:
    """Ranks a packing by its paper, and then by the blocks to cut."""
    blocks = sum(len(sheet.blocks) for sheet in sheets)
    return len(sheets), blocks


def _mixed(counts: Mapping[Footprint, int], room: Point, least_share: float, sheets: list[Sheet]) -> list[Sheet]:
    """Packs the largest pieces first. Smaller ones fill a gap if it holds `least_share` of those that are left."""
    for footprint in sorted(counts, key=_area, reverse=True):
        left = counts[footprint]
        index = 0
        while left:
            if index == len(sheets):
                sheets.append(Sheet([Gap(0, 0, *room)]))
            sheet = sheets[index]
            placement = _best_placement(sheet, footprint, left)
            needed = least_share * left if sheet.blocks else 0
            if placement and len(placement.cells) >= needed:
                block = _add_block(sheet, footprint, placement, left)
                left -= len(block.cells)
            else:
                index += 1
    return sheets


def _area(footprint: Footprint) -> float:
    width, height = footprint.cell
    return width * height


def _best_placement(sheet: Sheet, footprint: Footprint, wanted: int) -> _Placement | None:
    """Picks the placement with the most pieces; then an upright one; then the one in the smallest gap."""

    def merit(placement: _Placement) -> tuple[int, bool, float]:
        gap_area = placement.gap.width * placement.gap.height
        return min(len(placement.cells), wanted), not placement.turned, -gap_area

    placements = []
    for gap in sheet.gaps:
        for turned in (False, True):
            if cells := _cells(footprint, turned, gap.width, gap.height):
                placements.append(_Placement(gap, turned, cells))
    return max(placements, key=merit) if placements else None


def _add_block(sheet: Sheet, footprint: Footprint, placement: _Placement, wanted: int) -> Block:
    gap = placement.gap
    cells, turned = placement.cells[:wanted], placement.turned
    block = Block(footprint, turned, at=(gap.x, gap.y), size=_span(cells, footprint, turned), cells=cells)
    sheet.blocks.append(block)
    if len(sheet.blocks) == 1:
        # A sheet that is partly filled is then cut at the same places as a full one.
        sheet.extent = _span(placement.cells, footprint, turned)
    elif not sheet.is_fixed:
        sheet.extent = _extent(sheet.blocks)
    sheet.gaps.remove(gap)
    sheet.gaps += _gaps_around(block, gap)
    return block


def _extent(blocks: list[Block]) -> Point:
    right = max(block.at[0] + block.size[0] for block in blocks)
    bottom = max(block.at[1] + block.size[1] for block in blocks)
    return right, bottom


def _gaps_around(block: Block, gap: Gap) -> list[Gap]:
    """Gives the strips that a block leaves beside and below it. The larger keeps the corner that they share."""
    width, height = block.size
    beside = Gap(gap.x + width + GUTTER, gap.y, gap.width - width - GUTTER, gap.height)
    below = Gap(gap.x, gap.y + height + GUTTER, gap.width, gap.height - height - GUTTER)
    if below.width * below.height >= beside.width * beside.height:
        beside = Gap(beside.x, beside.y, beside.width, height)
    else:
        below = Gap(below.x, below.y, width, below.height)
    return [strip for strip in (beside, below) if min(strip.width, strip.height) >= _NARROWEST_GAP]


def _capacity(footprint: Footprint, room: Point) -> int:
    return max(len(_cells(footprint, turned, *room)) for turned in (False, True))


def _cell_size(footprint: Footprint, turned: bool) -> Point:
    width, height = footprint.cell
    return (height, width) if turned else (width, height)


@lru_cache(256)
def _cells(footprint: Footprint, turned: bool, width: float, height: float) -> tuple[Point, ...]:
    """Fills a room with cells. Hexagons meet corner to corner in shifted rows, so that all cuts are straight."""
    cell, gap, rim = _cell_size(footprint, turned), footprint.gap, footprint.rim
    is_hexagon = footprint.cutting.shape.startswith("hex")
    pitch, room = (cell[0] + gap[0], cell[1] + gap[1]), (width - 2 * rim + gap[0], height - 2 * rim + gap[1])
    if is_hexagon and cell[1] > cell[0]:
        # Their corners point up and down, so the columns are shifted, and not the rows.
        return tuple((x, y) for y, x in _rows(pitch[::-1], *room[::-1], shifted=True))
    return tuple((x + rim, y + rim) for x, y in _rows(pitch, *room, shifted=is_hexagon))


def _rows(cell: Point, width: float, height: float, *, shifted: bool) -> list[Point]:
    cell_width, cell_height = cell
    corners: list[Point] = []
    for row in range(int(height / cell_height + _SLACK)):
        indent = cell_width / 2 if shifted and row % 2 else 0
        columns = int((width - indent) / cell_width + _SLACK)
        corners += [(indent + column * cell_width, row * cell_height) for column in range(columns)]
    return corners


@lru_cache(256)
def _span(cells: tuple[Point, ...], footprint: Footprint, turned: bool) -> Point:
    width, height = _cell_size(footprint, turned)
    return max(x for x, _ in cells) + width + footprint.rim, max(y for _, y in cells) + height + footprint.rim
