"""Why a piece's face differs between two copies of a project, apart from its own cells."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from generator.analysis.inputs import Cause, Inputs
from generator.faces.colour import Colour
from generator.faces.drawing import Read
from generator.faces.element import Element
from generator.faces.painting.painter import Drawing
from generator.project.drawing.fingerprints import Designs
from generator.project.sets.pieces import Piece, changed_cells
from generator.source.differences import difference
from generator.source.options import Share
from generator.source.tables.rows import variable_name

_LAYOUT = "the layout"
_UNSEEN = {"id", "style", "if", "repeat", "as", "with", "elements", "low_ink"}
"""Options that show only through other options, or through which elements there are."""


class _Edit(NamedTuple):
    """One option of one element that differs. With no `option`, the whole element came or went."""

    element: Element
    option: str
    old: object
    new: object

    @property
    def part(self) -> str:
        name = self.element.element_name
        article = "an" if name[0] in "aei" else "a"
        label = f'the {name} "{self.element.id}"' if self.element.id else f"{article} {name}"
        return f'"{self.option}" of {label}' if self.option else label

    @property
    def how(self) -> str:
        if not self.option:
            return "added" if self.new else "removed"
        if isinstance(self.old, str) and isinstance(self.new, str):
            return str(difference(self.old, self.new))
        old, new = _shown(self.old), _shown(self.new)
        return f"{old} → {new}" if old and new else ""


class Causes:
    """Explains changed faces. `edited` are the rows, of either copy, that were added, removed or changed."""

    def __init__(self, old: Designs, new: Designs, edited: Collection[Piece]) -> None:
        self.old, self.new, self.edited = old, new, edited
        self._inputs = cache(lambda name: Inputs(old.renderer.project, new.renderer.project, name))

    def of(self, old: Piece, new: Piece) -> list[Cause]:
        """Finds why a face differs, for a piece that both copies can draw."""
        inputs = self._inputs(new.set.name)
        # A running number that changes only digits does not count.
        number = old.number if self.new.renumbered(new, old.number) else None
        sides = list(zip_longest(self.old.sides(old, None), self.new.sides(new, number)))
        found = list(self._of_the_cut(old, new))
        is_own = self._shows_an_edited_cell(old, new, inputs)
        edits: list[_Edit] = []
        for side, (before, after) in zip((*new.set.sides, *old.set.sides), sides, strict=False):
            if before and after:
                found += self._of_what_is_read(before, after)
                edits += self._edits(before, after)
            elif (before or after) and not is_own:
                found.append(Cause(_LAYOUT, f"the {side}", "added" if after else "removed"))
        read = inputs.read_by(new, self.new) if edits else []
        found += read
        for edit in edits:
            found += self._of_an_element(edit, old, new, is_explained=is_own or bool(read))
        is_restyled = any(not cause.follows for cause in found)
        for before, after in sides:
            if before and after:
                found += self._of_shared_sizes(old, new, before, after, is_restyled=is_restyled)
        if not found and not is_own:
            found.append(Cause(_LAYOUT) if inputs.options else Cause("the project's words, rules or settings"))
        return list(dict.fromkeys(found))

    def _shows_an_edited_cell(self, old: Piece, new: Piece, inputs: Inputs) -> bool:
        columns = set(changed_cells(old.cells, new.cells))
        if columns and (new.set.options.edges or "row" in inputs.words):
            return True
        if old.count != new.count:
            columns.add("count")
        return any(variable_name(column) in inputs.words for column in columns)

    def _of_the_cut(self, old: Piece, new: Piece) -> Iterator[Cause]:
        before, after, options = old.cutting, new.cutting, new.set.options
        subject = f'the set "{new.set.name}"'
        if before.shape != after.shape:
            yield Cause(subject, "shape", f"{before.shape} → {after.shape}")
        elif before.path != after.path:
            yield Cause(subject, "outline")
        if before.size != after.size:
            how = f"{before.width:.4g} × {before.height:.4g} → {after.width:.4g} × {after.height:.4g} mm"
            if options.holds and not options.size and not old.set.options.size:
                yield Cause("the box fits cards of another size", "", how, follows=True)
            else:
                yield Cause(subject, "size", how)
        if before.depth == after.depth or before.shape != after.shape:
            return
        how = f"{before.depth:.4g} → {after.depth:.4g} mm"
        if (old.set.options.holds, old.set.options.card_thickness) != (options.holds, options.card_thickness):
            yield Cause(subject, "depth", how)
            return
        was, now = (
            sum(each.renderer.project.sets[name].total for name in options.holds) for each in (self.old, self.new)
        )
        way = "deeper" if after.depth > before.depth else "shallower"
        yield Cause(f"the box is {way}, as it holds {now:,} cards and not {was:,}", "", how, follows=True)

    def _of_what_is_read(self, before: Drawing, after: Drawing) -> Iterator[Cause]:
        for read in sorted(self.old.reads(before) & self.new.reads(after)):
            if self.old.source(read) != self.new.source(read):
                yield _changed(read)

    def _edits(self, before: Drawing, after: Drawing) -> Iterator[_Edit]:
        olds, news = ([element for element, *_ in drawing.shown] for drawing in (before, after))
        prints = [self.old.element(element) for element in olds], [self.new.element(element) for element in news]
        for tag, old_from, old_to, new_from, new_to in SequenceMatcher(None, *prints).get_opcodes():
            if tag == "equal":
                continue
            for old, new in _counterparts(olds[old_from:old_to], news[new_from:new_to]):
                if old and new:
                    yield from self._options(old, new)
                elif element := old or new:
                    yield _Edit(element, "", old, new)

    def _options(self, old: Element, new: Element) -> Iterator[_Edit]:
        is_reworded = False
        for key, option in new.OPTIONS.items():
            before, after = getattr(old, option.field), getattr(new, option.field)
            if key not in _UNSEEN and not callable(after) and before != after:
                is_reworded = is_reworded or key == "value"
                yield _Edit(new, key, before, after)
        if not is_reworded and self.old.keywords(old) != self.new.keywords(new):
            yield _Edit(new, "its keywords", None, None)

    def _of_an_element(self, edit: _Edit, old: Piece, new: Piece, *, is_explained: bool) -> list[Cause]:
        """Explains one edit. Where something that templates read has changed, only a sure cause counts besides."""
        inputs = self._inputs(new.set.name)
        before, after = self.old.renderer.project.numbers(old), self.new.renderer.project.numbers(new)
        before["number"], after["number"] = old.number, new.number
        moved = {name: (before.get(name), n) for name, n in after.items() if name in inputs.words}
        moved = {name: pair for name, pair in moved.items() if pair[0] != pair[1]}
        numbering = Cause("the numbering has changed", follows=True)
        in_the_layout = Cause(_LAYOUT, edit.part, edit.how)
        if edit.option == "its keywords":
            return inputs.keywords
        if _is_renumbered(edit, moved.values()):
            return [numbering]
        if edit.option in inputs.options:
            return [in_the_layout]
        if not edit.option and (edit.element.element_name in inputs.keys or inputs.options & {"if", "repeat"}):
            return [in_the_layout]
        if is_explained:
            return []
        if inputs.options:
            return [in_the_layout]
        return [numbering] if moved else []

    def _of_shared_sizes(
        self, old: Piece, new: Piece, before: Drawing, after: Drawing, *, is_restyled: bool
    ) -> Iterator[Cause]:
        if len(before.sizes) != len(after.sizes):
            return
        for (old_name, was), (new_name, now) in zip(before.sizes, after.sizes, strict=True):
            if was == now:
                continue
            if now < was:
                tightest = self.new.renderer.tightest(new.set, new_name)
            else:
                tightest = self.old.renderer.tightest(old.set, old_name)
            # An edit of the layout or a font changes the size by itself, and is named already.
            if not tightest or tightest in (old, new) or (is_restyled and tightest not in self.edited):
                continue
            if now < was:
                subject = f'a shared text size is smaller, so that "{tightest.name}" fits'
            else:
                subject = f'a shared text size is larger, as "{tightest.name}" no longer holds it down'
            yield Cause(subject, f"{was:.3g} → {now:.3g} pt", follows=True)


def _changed(read: Read) -> Cause:
    if read.what == "piece":
        return Cause(f'"{read.name}" has changed, and is shown on another piece', follows=True)
    return Cause(f'the {read.what} "{read.name}"')


def _counterparts(olds: Sequence[Element], news: Sequence[Element]) -> Iterator[tuple[Element | None, Element | None]]:
    """Pairs elements of one kind and id, in their order."""
    kinds = [(old.element_name, old.id) for old in olds], [(new.element_name, new.id) for new in news]
    for tag, old_from, old_to, new_from, new_to in SequenceMatcher(None, *kinds).get_opcodes():
        if tag == "equal":
            yield from zip(olds[old_from:old_to], news[new_from:new_to], strict=True)
        else:
            yield from ((old, None) for old in olds[old_from:old_to])
            yield from ((None, new) for new in news[new_from:new_to])


def _is_renumbered(edit: _Edit, moved: Collection[tuple[int | None, int]]) -> bool:
    """Says whether a text differs in nothing but numbers that have moved."""
    if not (isinstance(edit.old, str) and isinstance(edit.new, str)):
        return False
    olds, news = re.split(r"(\d{1,9})", edit.old), re.split(r"(\d{1,9})", edit.new)
    if olds[::2] != news[::2]:
        return False
    return all(was == now or (int(was), int(now)) in moved for was, now in zip(olds[1::2], news[1::2], strict=True))


def _shown(value: object) -> str:
    """Writes an option's value as a designer would type it, or "" if it has no short form."""
    if value is None or isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Colour):
        return value.as_typed()
    if isinstance(value, Share):
        return f"{100 * value:.4g}%"
    if isinstance(value, int | float):
        return f"{value:.4g}"
    if type(value) is tuple and len(value) <= 4:
        items = [_shown(item) for item in value]
        return f"[{', '.join(items)}]" if all(items) else ""
    return value if isinstance(value, str) else ""
