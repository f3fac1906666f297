"""Lays the pieces of one stock on sheets, with each back behind its own front."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice

from generator.faces import geometry
from generator.faces.drawing import Group, Node
from generator.faces.geometry import IDENTITY, Box, Matrix, Point, shift, then
from generator.project.drawing.renderer import FaceRenderer
from generator.project.options.printing import PrintSettings
from generator.project.sets.pieces import Piece
from generator.render.pdf.document import Page
from generator.render.pdf.ink import Inker, placing, tracing
from generator.sheets import cutters, margins
from generator.sheets.cutouts import Cutout, cutouts
from generator.sheets.inking import Inked
from generator.sheets.packing import Block, Footprint, Sheet, fits, pack, upright_capacity
from generator.source.diagnostics import Failed, error

_MARK_ROOM = 1.0
_FOOT, _SIDE, _NOWHERE = range(3)


class Imposition:
    """The sheets of one stock, which the margin calls `stock`. With `has_backs`, each gets a page for its back."""

    def __init__(
        self,
        renderer: FaceRenderer,
        faces: Sequence[tuple[Piece, Inked]],
        counts: Mapping[Piece, int],
        inker: Inker,
        settings: PrintSettings,
        stock: str = "",
    ) -> None:
        self.inker, self.settings, self.say, self.stock = inker, settings, cache(renderer.project.say), stock
        self.pieces = [piece for piece, _ in faces]
        where, footprints, self.sheets = self._best_packing(faces, counts)
        self.margin = None
        if where != _NOWHERE:
            inset = 20 if settings.cutter == "silhouette" else 5
            self.margin = margins.Margin(renderer, settings.page, settings.margin, sideways=where == _SIDE, inset=inset)
        queues = {footprint: iter(items) for footprint, items in footprints.items()}
        self.loads = [[list(islice(queues[b.footprint], len(b.cells))) for b in sheet.blocks] for sheet in self.sheets]
        self.has_backs = any(item.back is not None for items in footprints.values() for item in items)
        self._furniture = cache(self._furnish)
        self._places = cache(self._place)

    def _rooms(self) -> list[Point]:
        """Gives the room with the margin's line at the foot, at the side, and for a chosen grid without it."""
        settings = self.settings
        width, height = (side - 2 * settings.margin for side in settings.page)
        rooms = [(width - 2 * a, height - 2 * b) for a, b in ((_MARK_ROOM, margins.STRIP), (margins.STRIP, _MARK_ROOM))]
        if settings.cutter:
            rooms = cutters.rooms(settings.cutter, settings.page, rooms)
        elif settings.grid:
            rooms.append((width, height))
        if settings.grid and settings.origin:
            edges = [[(side - has) / 2 for side, has in zip(settings.page, room, strict=True)] for room in rooms]
            start = [at - settings.reach for at in settings.origin]
            if any(at < least - 1e-6 for at, least in zip(start, edges[-1], strict=True)):
                raise error(settings.place_of("origin"), '"origin" lies in the margin', 'lower "margin", or the bleed')
            rooms = [
                (settings.page[0] - x - start[0], settings.page[1] - y - start[1])
                if start[0] >= x - 1e-6 and start[1] >= y - 1e-6
                else (0, 0)
                for x, y in edges
            ]
        return rooms

    def _best_packing(
        self, faces: Sequence[tuple[Piece, Inked]], counts: Mapping[Piece, int]
    ) -> tuple[int, dict[Footprint, list[Cutout]], list[Sheet]]:
        """Packs with the margin's line at the foot, unless the side saves paper or holds more pieces upright."""
        found, failures, grid = [], [], self.settings.grid
        footprints: dict[Footprint, list[Cutout]] = {}
        has_boards = any(pieces.cutting.shape == "board" for pieces in {piece.set for piece in self.pieces})
        for where, room in enumerate(self._rooms()):
            try:
                # Only a board is cut otherwise in another room.
                if has_boards or not footprints or not all(fits(footprint, room, grid) for footprint in footprints):
                    footprints = cutouts(faces, counts, self.inker, self.settings, room) if min(room) > 0 else {}
            except Failed as failure:
                failures.append(failure)
                continue
            if footprints:
                sheets = pack({footprint: len(items) for footprint, items in footprints.items()}, room, grid)
                upright = 0 if grid else upright_capacity(sheets[0].blocks[0].footprint, room)
                found.append(((len(sheets), sheets[0].blocks[0].turned, -upright, where), footprints, sheets))
        if not found and failures:
            raise failures[-1] if grid else failures[0]
        if not found:
            raise error(None, "the margin leaves no room", "lower it")
        merit, footprints, sheets = min(found, key=lambda packing: packing[0])
        return merit[-1], footprints, sheets

    def order(self, *, with_backs: bool) -> list[tuple[int, bool]]:
        """Gives each page as its sheet, and whether it is that sheet's back."""
        fronts = [(index, False) for index in range(len(self.sheets))]
        backs = [(index, True) for index, _ in fronts] if with_backs else []
        if self.settings.backs == "duplex":
            return sorted(fronts + backs)
        return fronts + (backs[::-1] if self.settings.backs == "manual-reversed" else backs)

    def _origin(self, sheet: Sheet) -> Point:
        origin = self.settings.origin
        if self.settings.grid and origin:
            footprint = sheet.blocks[0].footprint
            across, down = footprint.cutting.margin(footprint.bleed)
            return origin[0] - across - footprint.rim, origin[1] - down - footprint.rim
        return (self.settings.page[0] - sheet.extent[0]) / 2, (self.settings.page[1] - sheet.extent[1]) / 2

    def placed(self, index: int) -> Iterator[tuple[Cutout, Matrix, bool]]:
        """Gives each piece on a sheet, with its place and whether its back lies beside it."""
        sheet = self.sheets[index]
        origin = self._origin(sheet)
        for block, load in zip(sheet.blocks, self.loads[index], strict=True):
            for cell, item in zip(block.cells, load, strict=True):
                yield item, margins.placement(block, cell, origin), block.footprint.fold

    def covered(self, index: int) -> Box:
        """Gives what the pieces of a sheet cover, with their bleed."""
        sheet = self.sheets[index]
        x, y = self._origin(sheet)
        right, bottom = (max(block.at[way] + block.size[way] for block in sheet.blocks) for way in (0, 1))
        return x, y, x + right, y + bottom

    def page(self, index: int, is_back: bool) -> Page:
        sheet, loads = self.sheets[index], self.loads[index]
        origin, parts = self._origin(sheet), []
        for block, load in zip(sheet.blocks, loads, strict=True):
            for place, item in zip(self._places(block, origin, is_back), load, strict=True):
                if (face := item.back if is_back else item.front) is not None:
                    parts.append(b"q %b\n%b Q" % (place, face))
        parts.append(self._furniture(tuple(sheet.blocks), origin, is_back))
        if self.margin:
            line = self.margin.line(self._notes(index, is_back, [item for load in loads for item in load]))
            parts.append(self.inker.ink([Group(line, self.margin.matrix)]))
        return Page(self.settings.page, b"\n".join(parts))

    def _notes(self, index: int, is_back: bool, items: Sequence[Cutout]) -> list[str]:
        notes = [self.stock, self.say("sheets.number", number=str(index + 1), total=str(len(self.sheets)))]
        if self.has_backs:
            notes.append(self.say("sheets.backs" if is_back else "sheets.fronts"))
            notes.append(self.say(f"sheets.{self.settings.flip}"))
        if any(block.footprint.fold for block in self.sheets[index].blocks):
            notes.append(self.say("sheets.fold"))
        parts = [item.part[-30:] for item in items if item.part]
        return [*notes, *parts[:2], self.say("sheets.scale")]

    @property
    def _turned_over(self) -> Matrix:
        width, height = self.settings.page
        sheet = (-1, 0, 0, 1, width, 0) if self.settings.flips_sideways else (1, 0, 0, -1, 0, height)
        return then(sheet, shift(*self.settings.offset))

    def _place(self, block: Block, origin: Point, is_back: bool) -> list[bytes]:
        """Places each cell. A back is its front's mirror image, on a sheet that is itself seen mirrored."""
        sheet, found = self._turned_over if is_back else IDENTITY, []
        for cell in block.cells:
            matrix, clip = margins.placement(block, cell, origin), b""
            if block.footprint.rim:
                clip = tracing(geometry.transformed(_own_part(block, cell, matrix), sheet)) + b" W n "
            mirrored = (-1, 0, 0, 1, block.footprint.cutting.width, 0)
            found.append(clip + placing(then(mirrored, matrix, sheet) if is_back else matrix))
        return found

    def _furnish(self, blocks: tuple[Block, ...], origin: Point, is_back: bool) -> bytes:
        settings, nodes = self.settings, list[Node]()
        if settings.cutter == "silhouette" and not is_back:
            nodes = cutters.registration(settings.page)
        elif not settings.cutter and settings.marks != "none" and (settings.back_marks or not is_back):
            nodes = margins.cut_marks(blocks, origin, lines=settings.marks == "lines")
            nodes = [Group(nodes, self._turned_over)] if is_back else nodes
        if self.margin:
            nodes.append(Group(self.margin.scale_bar(), self.margin.matrix))
        return self.inker.resources.form(self.inker.ink(nodes), (0, 0, *settings.page))


def _own_part(block: Block, cell: Point, matrix: Matrix) -> geometry.Path:
    """Gives a piece's box, grown by the outer bleed where it has no neighbour, and into half a gap elsewhere."""
    footprint = block.footprint
    left, top, right, bottom = geometry.bounds(geometry.corners((0, 0, *footprint.cutting.size), matrix))
    pitch = (right - left + footprint.gap[0], bottom - top + footprint.gap[1])
    taken = {
        (round(x / pitch[0] - cell[0] / pitch[0]), round(y / pitch[1] - cell[1] / pitch[1])) for x, y in block.cells
    }
    west, north, east, south = (
        min(footprint.rim, footprint.gap[abs(step[1])] / 2) if step in taken else footprint.rim
        for step in ((-1, 0), (0, -1), (1, 0), (0, 1))
    )
    return geometry.rectangle(left - west, top - north, right - left + west + east, bottom - top + north + south)
