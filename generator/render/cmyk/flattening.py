"""A page without transparency. Only what is partly clear becomes pixels, and letters never do.

From the bottom up, the page then has: the opaque marks that lie under something clear; patches of pixels, masked to
where something is clear; the text that is clear or lies under such a mark; and all the rest.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from generator.faces.geometry import IDENTITY, Box, bounds, inverse
from generator.render.cmyk.ink_pictures import Mask, Original
from generator.render.cmyk.page_reader import PageMark, Paint, overlap
from generator.render.cmyk.painting import PIXEL, InInk, OnScreen, levels_of, moving
from generator.render.cmyk.separation import Levels, Separation

_CELL = 2
_MASKS_KEPT = 12
_PATCH = 1500
"""The most pixels along a patch's side, which bounds the memory on a large board."""


class _Area(NamedTuple):
    """A box on the page's grid of pixels."""

    box: Box
    size: tuple[int, int]

    @property
    def placing(self) -> bytes:
        left, bottom, right, top = self.box
        return moving(IDENTITY, (right - left, 0, 0, top - bottom, left, bottom))


def _area(box: Box) -> _Area:
    left, bottom = (math.floor(side / PIXEL) - 1 for side in box[:2])
    right, top = (math.ceil(side / PIXEL) + 1 for side in box[2:])
    return _Area((left * PIXEL, bottom * PIXEL, right * PIXEL, top * PIXEL), (right - left, top - bottom))


def _within(marks: Sequence[PageMark], box: Box) -> list[PageMark]:
    return [mark for mark in marks if overlap(mark.box, box)]


class Flattener:
    """Takes the transparency out of pages. `painter` collects the resources of the page at hand."""

    def __init__(self, separation: Separation) -> None:
        self.separation, self.painter = separation, InInk(separation)
        self._masks: dict[str, Mask] = {}

    def operators(self, marks: Sequence[PageMark], page: Box) -> bytes:
        self.painter = painter = InInk(self.separation)
        under, over = _parted(marks, page)
        art = [mark for mark, _ in under if mark.kind != "text"]
        letters = [
            self._letters(mark, under, index) if is_veiled else painter.operators([mark])
            for index, (mark, is_veiled) in enumerate(under)
            if mark.kind == "text"
        ]
        opaque = painter.operators([mark for mark in art if mark.is_plain])
        return b"\n".join([opaque, *self._patches(art, page), *letters, painter.operators(over)])

    def _patches(self, art: Sequence[PageMark], page: Box) -> Iterator[bytes]:
        clear, step = [mark for mark in art if not mark.is_plain], _PATCH * PIXEL
        for x in np.arange(page[0], page[2], step).tolist():
            for y in np.arange(page[1], page[3], step).tolist():
                tile = (x, y, x + step, y + step)
                if own := _within(clear, tile):
                    whole = bounds(corner for mark in own for corner in (mark.box[:2], mark.box[2:]))
                    area = _area(overlap(whole, tile) or whole)
                    yield b"q %b%b Do Q" % (area.placing, self._patch(own, _within(art, area.box), area))

    def _patch(self, clear: Sequence[PageMark], art: Sequence[PageMark], area: _Area) -> bytes:
        scene = OnScreen(self.separation, art, area.box)

        def original() -> Original:
            mask, image = self._covered(clear, area), scene.pixels(area.size)
            # A viewer that scales the patch blends in its neighbours, so those keep their colour.
            image.paste("white", mask=Image.fromarray(~_grown(_grown(mask))))
            return Original(image, mask, self._typed(art))

        return self.painter.picture(scene.key.encode(), original)

    def _covered(self, marks: Sequence[PageMark], area: _Area) -> Mask:
        """Finds the pixels that marks paint. Pages of cards in one frame are alike, so the last answers are kept."""
        scene = OnScreen(self.separation, marks, area.box)
        if scene.key not in self._masks:
            if len(self._masks) >= _MASKS_KEPT:
                self._masks.clear()
            self._masks[scene.key] = np.array(scene.pixels(area.size, transparent=True).getchannel("A")) > 0
        return self._masks[scene.key]

    def _typed(self, marks: Sequence[PageMark]) -> dict[Levels, Levels]:
        """Maps the look of each colour that was typed as inks to those inks, which it gets back where unmixed."""
        paints = (paint for mark in marks for paint in (mark.style.fill, mark.style.stroke))
        typed = {levels_of(paint.parts): None for paint in paints if len(paint.parts) == 4}
        return {self.separation.on_screen(inks): self.separation.colour(inks) for inks in typed}

    def _letters(self, text: PageMark, under: Sequence[tuple[PageMark, bool]], index: int) -> bytes:
        """Fills the outlines of letters with the colours that a block in their place would show."""
        style, area = text.style, _area(text.box)
        left, bottom, right, top = area.box
        block = b"%f %f %f %f re f" % (left, bottom, right - left, top - bottom)
        stand_in = PageMark("path", style._replace(matrix=IDENTITY), text.box, block)
        marks = [
            stand_in if n == index else mark for n, (mark, _) in enumerate(under) if mark.kind != "text" or n == index
        ]
        marks = _within(marks, area.box)
        scene = OnScreen(self.separation, marks, area.box)
        clips = tuple(scope for scope in style.scopes if scope.is_plain)
        bare = text._replace(style=style._replace(scopes=clips, fill=Paint(), stroke=Paint()))
        image = scene.pixels(area.size)
        pixels = np.array(image)
        seen = pixels[self._covered([bare], area)]
        known = self._typed(marks)
        if style.fill.space is None:
            own = levels_of(style.fill.parts)
            known[self.separation.on_screen(own)] = self.separation.colour(own, is_fine=text.is_fine)
        if not len(seen) or np.ptp(seen, axis=0).max() <= 1:
            levels = tuple((seen[len(seen) // 2] if len(seen) else pixels[0, 0]).tolist())
            inks = known.get(levels) or self.separation.colour(levels, is_fine=text.is_fine and not text.is_plain)
            paint = Paint(tuple(level / 255 for level in inks))
            return self.painter.operators([bare._replace(style=bare.style._replace(fill=paint, stroke=paint))])
        name = self.painter.picture(scene.key.encode() + b" letters", lambda: Original(image, None, known))
        filling = b" %b%b%b Do" % (moving(IDENTITY, inverse(style.matrix)), area.placing, name)
        clip = bare._replace(style=bare.style._replace(mode=7), fills=False, strokes=False, filling=filling)
        return self.painter.operators([clip])


def _grown(mask: Mask) -> Mask:
    wide = np.pad(mask, 1)
    return mask | wide[:-2, 1:-1] | wide[2:, 1:-1] | wide[1:-1, :-2] | wide[1:-1, 2:]


def _parted(marks: Sequence[PageMark], page: Box) -> tuple[list[tuple[PageMark, bool]], list[PageMark]]:
    """Parts the marks that go before the patches, each with whether it may change colour, from the others."""
    shape = [math.ceil((page[axis + 2] - page[axis]) / _CELL) + 1 for axis in (0, 1)]
    taken, by_art = np.zeros(shape, bool), np.zeros(shape, bool)
    under, over = list[tuple[PageMark, bool]](), list[PageMark]()
    for mark in reversed(marks):
        cells = tuple(
            slice(int((mark.box[axis] - page[axis]) / _CELL), int((mark.box[axis + 2] - page[axis]) / _CELL) + 1)
            for axis in (0, 1)
        )
        is_plain = mark.is_plain
        if is_plain and (mark.style.mode == 3 or not taken[cells].any()):
            over.append(mark)
            continue
        under.append((mark, not is_plain or bool(by_art[cells].any())))
        taken[cells] = True
        by_art[cells] |= mark.kind != "text"
    return under[::-1], over[::-1]
