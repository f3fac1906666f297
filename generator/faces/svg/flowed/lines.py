"""Breaks Inkscape's flowed text into lines as Inkscape does, and writes them as plain SVG text, which resvg draws."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from generator.faces.svg.document import Document, Loader
from generator.faces.svg.flowed.frames import ANCHORS, FlowFrame, Stretch, frames_of
from generator.faces.svg.flowed.words import (
    OUTERMOST,
    Extent,
    FlowParagraph,
    FlowReader,
    FlowStyle,
    FlowWord,
    style_of,
    text_of,
)
from generator.faces.svg.fonts import LiveText
from generator.faces.svg.markup import SPACE
from generator.faces.svg.values import NotExact, length
from generator.source import effort
from generator.source.diagnostics import quoted

_ZOOMS = [percent / 100 for percent in range(100, 59, -4)]
_INKED = 0.9
"""Inkscape lets a tenth of a line's height stick out of the frame, above and below."""
_SAME_PLACE = 0.15
_ALIGNS = {"left": "start", "center": "middle", "right": "end"}
_MIRRORED = {"start": "end", "end": "start"}


class _Line(NamedTuple):
    words: list[FlowWord]
    room: Stretch
    baseline: float
    paragraph: FlowParagraph
    is_last: bool

    @property
    def width(self) -> float:
        return sum(word.step for word in self.words[:-1]) + self.words[-1].width

    @property
    def text(self) -> str:
        return "".join(text_of(word.letters) for word in self.words)


def set_flowed_text(document: Document, fonts: LiveText, loader: Loader) -> None:
    """Rewrites each flowed text that shows, in the pictures that the file holds too."""
    for text, style in list(_texts(document.root, OUTERMOST, document)):
        words = quoted(" ".join(text.itertext()), 30)
        try:
            frames = frames_of(text, document, style.inherited)
        except NotExact:
            frames = []
        is_vertical = style.inherited.get("writing-mode", "").startswith(("tb", "vertical"))
        if frames and not is_vertical:
            fault = _set(text, style, frames, document, fonts)
        elif text.tag == "flowRoot":
            fault = "is vertical or has no frame, and does not print"
        else:
            continue
        if fault:
            hint = 'enlarge its frame in Inkscape, or add its own font under "fonts:"'
            loader.warn(document.name, f"the SVG file's flowed text {words} {fault}", hint)
    for inner in document.images.values():
        if isinstance(inner, Document):
            set_flowed_text(inner, fonts, loader)


def _texts(node: Element, outer: FlowStyle, document: Document) -> Iterator[tuple[Element, FlowStyle]]:
    style = style_of(node, outer, document, is_in_the_text=False)
    if node.tag not in ("text", "flowRoot"):
        for child in node:
            if len(child) or child.tag in ("text", "flowRoot"):
                yield from _texts(child, style, document)
    elif node in document.flow_styles and "".join(node.itertext()).strip():
        yield node, style


def _set(text: Element, style: FlowStyle, frames: Sequence[FlowFrame], document: Document, fonts: LiveText) -> str:
    """Says what is wrong, if the text does not fit. Inkscape would hide the rest, but a card must not lose a rule."""
    paragraphs = FlowReader(document, fonts, style).paragraphs(text)
    if not paragraphs:
        return ""
    if all(frame.box[3] - frame.box[1] < _INKED * sum(paragraphs[0].line) for frame in frames):
        _write(text, [], 1, is_anchored=False)
        return "has no room for one line, and is left out as it is in Inkscape"
    for zoom in _ZOOMS:
        lines = _broken(paragraphs, frames, zoom)
        if lines is not None:
            if zoom < 1 or not _has_these_lines(text, lines, frames[0].is_endless):
                _write(text, lines, zoom, frames[0].is_endless)
            return f"does not fit its frame, and prints at {zoom:.0%}" if zoom < 1 else ""
    left, top, right, _ = frames[0].box
    endless = FlowFrame((left, top + paragraphs[0].line.above * zoom, right, math.inf))
    _write(text, _broken(paragraphs, [endless], zoom) or [], zoom, is_anchored=False)
    return f"runs out of its frame, even at {zoom:.0%}"


def _broken(paragraphs: Sequence[FlowParagraph], frames: Sequence[FlowFrame], zoom: float) -> list[_Line] | None:
    """Fills the frames in turn. Gives None if words are left over."""
    lines: list[_Line] = []
    later_frames = deque(frames)
    frame = later_frames.popleft()
    top = frame.box[1]
    is_first = True
    for paragraph in paragraphs:
        waiting = deque(paragraph.words)
        while True:
            effort.spend(20 if frame.area is None else 200)
            rows, extent = _one_line(waiting, paragraph, frame, top, zoom)
            if is_first and frame.is_endless:
                top -= extent.above
            is_first = False
            if waiting and top + extent.above > frame.box[3]:
                if not later_frames:
                    return None
                frame = later_frames.popleft()
                top = frame.box[1]
                continue
            for room, words in rows:
                for _ in words:
                    waiting.popleft()
                lines.append(_Line(words, room, top + extent.above, paragraph, not waiting))
            height = extent.above + extent.below
            # A line that found no room tries again lower down, even if lines have no height.
            top += height if rows or not waiting else max(height, (frame.box[3] - frame.box[1]) / 100)
            if not waiting:
                break
    return lines


def _one_line(
    waiting: deque[FlowWord], paragraph: FlowParagraph, frame: FlowFrame, top: float, zoom: float
) -> tuple[list[tuple[Stretch, list[FlowWord]]], Extent]:
    """Gives the words for each stretch of the next line, and its height. A taller word may narrow the line."""
    extent = paragraph.line.joined(waiting[0].line) if waiting else paragraph.line
    while True:
        scaled = Extent(extent.above * zoom, extent.below * zoom)
        height = scaled.above + scaled.below
        rooms = frame.stretches(top + (1 - _INKED) * height, top + _INKED * height)
        rows = list(_filled(waiting, rooms, zoom, frame.is_endless))
        needed = extent
        for word in (word for _, words in rows for word in words):
            needed = needed.joined(word.line)
        if needed == extent:
            return rows, scaled
        extent = needed


def _filled(
    waiting: deque[FlowWord], rooms: Sequence[Stretch], zoom: float, may_stick_out: bool
) -> Iterator[tuple[Stretch, list[FlowWord]]]:
    later = iter(waiting)
    word = next(later, None)
    for left, right in rooms:
        words: list[FlowWord] = []
        x = left
        while word and (x + word.width * zoom <= right + 1e-6 or (may_stick_out and not words)):
            words.append(word)
            x += word.step * zoom
            word = next(later, None)
        if words:
            yield (left, right), words


def _has_these_lines(text: Element, lines: Sequence[_Line], is_anchored: bool) -> bool:
    """Says whether the lines that Inkscape 1 stored for other programs still suit the words and the fonts."""
    stored = [line for line in text if "".join(line.itertext()).strip()]
    lines = [line for line in lines if line.text.strip()]
    if len(stored) != len(lines):
        return False
    return all(_is_the_same(one, line, is_anchored) for one, line in zip(stored, lines, strict=True))


def _is_the_same(stored: Element, line: _Line, is_anchored: bool) -> bool:
    if "".join(stored.itertext()).strip() != line.text.strip():
        return False
    try:
        x, y = length(stored.get("x", "")), length(stored.get("y", ""))
    except NotExact:
        return False
    (left, right), style = line.room, line.words[0].letters[0].style
    stored_start = x - line.width * ANCHORS.get(style.inherited.get("text-anchor", ""), 0)
    start = left + (right - left - line.width) * ANCHORS[_anchor(line.paragraph.style, is_anchored)]
    return math.dist((stored_start, y), (start, line.baseline)) <= _SAME_PLACE * style.size


def _anchor(style: FlowStyle, is_anchored: bool) -> str:
    """Gives the alignment: by its anchor for a text with an inline-size, and else by text-align."""
    align = style.inherited.get("text-anchor" if is_anchored else "text-align", "start")
    if align in _ALIGNS:
        return _ALIGNS[align]
    anchor = align if align in ANCHORS else "start"
    return _MIRRORED.get(anchor, anchor) if style.inherited.get("direction") == "rtl" else anchor


def _write(text: Element, lines: Sequence[_Line], zoom: float, is_anchored: bool) -> None:
    # A group, with a text for each line, keeps the transform and the filters of the whole.
    text.tag, text.text = "g", None
    del text[:]
    for name in ("x", "y", "dx", "dy", "rotate"):
        text.attrib.pop(name, None)
    for line in lines:
        letters = [letter for word in line.words for letter in word.letters][: len(line.text.rstrip(" "))]
        (left, right), style = line.room, line.paragraph.style
        anchor, spread = _anchor(style, is_anchored), 0.0
        spaces = line.text.rstrip(" ").count(" ")
        if style.inherited.get("text-align") == "justify" and spaces and not line.is_last:
            spread = (right - left - line.width * zoom) / spaces
        x = left + (right - left) * ANCHORS[anchor]
        row = SubElement(text, "text", {"x": str(x), "y": str(line.baseline), "text-anchor": anchor, SPACE: "preserve"})
        for own, alike in groupby(letters, lambda letter: letter.style):
            measures = {
                "font-size": own.size * zoom,
                "letter-spacing": own.spacing("letter-spacing") * zoom,
                "word-spacing": own.spacing("word-spacing") * zoom + spread,
            }
            span = SubElement(row, "tspan", {**own.own, **{name: str(value) for name, value in measures.items()}})
            if "text-decoration" in style.inherited:
                span.attrib.setdefault("text-decoration", style.inherited["text-decoration"])
            span.text = text_of(alike)
