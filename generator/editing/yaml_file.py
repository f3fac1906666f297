"""Edits a YAML or JSON file in place. A change counts only if the text then parses to just what was asked for."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

import yaml

from generator.editing.text_file import Splice, TextFile, spliced
from generator.editing.yaml_nodes import Alias, Node, Step, Way, Written, parse, past_gap, place_in
from generator.editing.yaml_spelling import in_block, indented, key_of, spelled
from generator.source.diagnostics import Place, Report, error
from generator.source.yaml.reading import parse_yaml

_INDENT = 2


class Item(NamedTuple):
    """An item for a list, with the `source` that it was typed as, if it comes from a file."""

    value: Written
    source: str = ""
    comments: str = ""


class YamlFile(TextFile):
    """A file whose values are found by their way from its `top`."""

    def __init__(self, data: bytes, name: str, named: str | None = None) -> None:
        super().__init__(data, name, named)
        self._is_json = name.lower().endswith(".json")
        try:
            self.top = parse(self.text)
        except yaml.YAMLError:
            parse_yaml(self.text, name, Report())  # For its error.
            raise self.cannot_change(0) from None

    def encoded(self) -> bytes:
        for node in self.top.walk():
            if node.kind == "alias" and not node.target:
                message = f"*{node.text} would no longer have its anchor above it"
                raise error(self.place_of(node.start), message, "change that line first")
        return super().encoded()

    def place_of(self, offset: int) -> Place:
        return place_in(self.text, offset, self.name)

    def find(self, way: Way) -> Node | None:
        """Finds a value, also through aliases and merges. Its own `way` says where it was typed."""
        node = self.top
        for step in way:
            child = node.members().get(step)
            if child is None:
                return None
            node = child
        return node

    def node(self, way: Way) -> Node:
        found = self.find(way)
        if found is None:
            raise self.cannot_change(0)
        return found

    def mapping_at(self, place: Place) -> Node:
        """Finds the innermost mapping that starts at a place."""
        lines = self.text.split("\n")
        first = sum(len(line) + 1 for line in lines[: place.line - 1])
        last = first + len("".join(lines[place.line - 1 : place.line]))
        near = (node for node in self.top.walk() if node.kind == "mapping" and first <= node.start <= last)
        found = [node for node in near if self.place_of(node.start) == place]
        if not found:
            raise self.cannot_change(place.line)
        return found[-1]

    def set(self, way: Way, value: Written) -> None:
        """Sets a value, and makes the mappings on the way. What an alias or a merge gives is overruled here only."""
        node, rest = self.top, way
        while rest and rest[0] in node.children:
            node, rest = node.children[rest[0]], rest[1:]
        if not rest:
            self._replace(node, value)
        elif node.kind == "mapping":
            merged = node.members().get(rest[0])
            self._add_key(node, str(rest[0]), _overruled(merged, rest[1:], value))
        else:
            self._replace(node, _overruled(node, rest, value))

    def remove(self, way: Way) -> None:
        """Removes a key or an item. The comments on lines of their own stay."""
        parent = self.node(way[:-1])
        if way[-1] not in parent.children:
            raise self.cannot_change(self.place_of(parent.start).line)
        node, old = parent.children[way[-1]], parent.written()
        others = [child for child in parent.children.values() if child is not node]
        kept: Written = [child.written() for child in others]
        if isinstance(old, Mapping):
            kept = {key: item for key, item in old.items() if key != way[-1]}
        splices = self._out_of_flow(node, others) if parent.is_flow else self._out_of_block(node, parent, others)
        self._first_that_gives(parent, kept, iter([splices]))

    def change_keys(self, way: Way, is_meant: Callable[[str], bool], new: str | None) -> None:
        """Renames a key in each mapping of a list, or with no `new` name removes it."""
        rows, splices = self.node(way), []
        expected = [row.written() for row in rows.children.values()]
        for index, row in enumerate(rows.children.values()):
            for key, node in row.children.items():
                if not is_meant(str(key)):
                    continue
                others = [child for child in row.children.values() if child is not node]
                if new:
                    splices.append(Splice(node.entry, node.opening, f"{key_of(new, self._is_json)}:"))
                else:
                    splices += self._out_of_flow(node, others) if row.is_flow else self._out_of_block(node, row, others)
                kept = {str(child.way[-1]): child.written() for child in others}
                expected[index] = {**kept, new: node.written()} if new else kept
        self._first_that_gives(rows, expected, iter([splices]))

    def item(self, way: Way, *, is_copy: bool = False) -> Item:
        """Gives an item of a list as it was typed. A copy has neither anchors nor the comments above it."""
        node = self.node(way)
        end = node.end if node.is_in_flow else self._line_end(node.end)
        anchors = [self._anchor(inner) for inner in node.walk() if inner.anchor and is_copy]
        source = spliced(self.text[:end], anchors)[node.start :]
        comments = "" if is_copy else self.text[self._above(node) : self._line_start(node.entry)]
        source = indented(source, -self._column(node.start))
        return Item(node.written(), source, re.sub(r"(?m)^ +", "", comments))

    def insert(self, way: Way, index: int, item: Item) -> None:
        """Puts an item into a list, in the style of its neighbours."""
        node = self.node(way)
        if node.kind != "list" and not node.is_empty:
            raise self.cannot_change(self.place_of(node.start).line)
        items = [child.written() for child in node.children.values()]
        items.insert(index, item.value)
        self._first_that_gives(node, items, self._insertions(node, index, item))

    def take(self, way: Way) -> Item:
        """Removes an item with the comments above it, to be inserted elsewhere."""
        item, node = self.item(way), self.node(way)
        comments = Splice(self._above(node), self._line_start(node.entry))
        self._first_that_gives(node, item.value, iter([[comments]]))
        self.remove(way)
        return item

    def nest(self, way: Way, key: str) -> None:
        """Puts a value under a new key, as in {key: value}."""
        node = self.node(way)
        source = self.text[node.start : node.end]
        in_braces = f"{{{key}: {source}}}"
        under = f"{key}:\n" + " " * (self._column(node.start) + _INDENT) + indented(source, _INDENT)
        deeper = " " * _INDENT + indented(under, _INDENT)  # For a list that is not indented under its key.
        value = {key: node.written()}
        ways = [under, deeper] if node.children and not node.is_flow else [in_braces, self._spelled(value)]
        attempts = [[Splice(node.start, node.end, text)] for text in ways]
        if node.style in ("|", ">"):
            below = "\n" + " " * (self._column(node.entry) + _INDENT) + f"{key}: {indented(source, _INDENT)}"
            attempts.insert(0, [Splice(node.opening, node.end, below)])
        self._first_that_gives(node, value, iter(attempts))

    def _first_that_gives(self, node: Node, value: Written, attempts: Iterator[list[Splice]]) -> None:
        expected = _with(self.top, node.way, value)
        for splices in attempts:
            with suppress(yaml.YAMLError):
                top = parse(spliced(self.text, splices))
                if top.written() == expected:
                    self.change(splices)
                    self.top = top
                    return
        raise self.cannot_change(self.place_of(node.start).line)

    def _replace(self, node: Node, value: Written) -> None:
        if node.written() == value:
            return
        if node.kind == "list" and isinstance(value, list) and len(value) == len(node.children):
            for index, item in enumerate(value):
                self.set((*node.way, index), item)
        else:
            self._first_that_gives(node, value, self._replacements(node, value))

    def _replacements(self, node: Node, value: Written) -> Iterator[list[Splice]]:
        # An empty text has its quotes of necessity, and not by the user's choice.
        quote = node.style if node.text else ""
        text = spelled(value, is_json=self._is_json, is_in_flow=node.is_in_flow, quote=quote)
        if node.style in ("|", ">"):
            header_end = self._line_end(node.body)
            if isinstance(value, str):
                yield from self._blocks_of_text(node, header_end, value)
            remark = re.sub(r"^\S+", "", self.text[node.body : header_end])
            text += remark
        if node.is_empty:
            text = f" {text}" if node.way else self._on_new_line(node.end, in_block(value), 0) + "\n"
        elif node.children and not node.is_flow and node.way and not node.anchor:
            yield [Splice(node.opening, node.opening, f" {text}"), Splice(self._line_end(node.opening), node.end)]
        yield [Splice(node.body, node.end, text)]

    def _blocks_of_text(self, node: Node, header_end: int, value: str) -> Iterator[list[Splice]]:
        margin = "\n" + " " * self._column(past_gap(self.text, header_end))
        text = value.removesuffix("\n")
        if node.style == ">":
            text = text.replace("\n", "\n\n")
        lines = Splice(header_end, node.end, margin + indented(text, len(margin) - 1))
        yield [lines]
        yield [Splice(node.body + 1, node.body + 1, "-"), lines]

    def _add_key(self, node: Node, key: str, value: Written) -> None:
        old = node.written()
        assert isinstance(old, Mapping)
        pair = f"{key_of(key, self._is_json)}: {spelled(value, is_json=self._is_json, is_in_flow=node.is_flow)}"
        if not node.is_flow:
            end = self._line_end(node.end)
            splices = [Splice(end, end, self._on_new_line(end, pair, self._column(node.body)))]
        elif self.text[node.body] == "{":
            splices = [self._into_flow(node, len(old), pair)]
        else:
            splices = [Splice(node.body, node.body, "{"), Splice(node.end, node.end, f", {pair}}}")]
        self._first_that_gives(node, {**old, key: value}, iter([splices]))

    def _insertions(self, node: Node, index: int, item: Item) -> Iterator[list[Splice]]:
        siblings = list(node.children.values())
        is_flow = node.is_in_flow or self._is_json or (node.is_flow and bool(siblings))
        one_line = self._spelled(item.value)
        has_braces = bool(siblings) and siblings[-1].is_flow
        fresh = one_line if is_flow or has_braces else in_block(item.value)
        for source in filter(None, (item.source, fresh)):
            if is_flow and node.is_empty:
                yield [Splice(node.end, node.end, f" [{source}]")]
            elif is_flow:
                column = self._column(siblings[0].start) if siblings else 0
                yield [self._into_flow(node, index, indented(source, column))]
            else:
                yield self._into_block(node, index, f"{item.comments}- {indented(source, _INDENT)}")

    def _into_block(self, node: Node, index: int, lines: str) -> list[Splice]:
        siblings = list(node.children.values())
        if not siblings:
            column = self._column(node.entry) + _INDENT if node.way else 0
            end = self._line_end(node.end)
            start = len(self.text[: node.body].rstrip(" "))
            return [Splice(start, node.end), Splice(end, end, self._on_new_line(end and start, lines, column))]
        column = self._column(siblings[0].entry)
        if index:
            end = self._line_end(siblings[index - 1].end)
            return [Splice(end, end, self._on_new_line(end, lines, column))]
        start = self._above(siblings[0])
        return [Splice(start, start, " " * column + indented(lines, column) + "\n")]

    def _into_flow(self, node: Node, index: int, text: str) -> Splice:
        siblings = list(node.children.values())
        if not siblings:
            return Splice(node.body + 1, node.body + 1, text)
        comma = ", "
        if all(self._starts_its_line(sibling.entry) for sibling in siblings):
            comma = ",\n" + self.text[self._line_start(siblings[0].entry) : siblings[0].entry]
        if index < len(siblings):
            return Splice(siblings[index].entry, siblings[index].entry, text + comma)
        return Splice(siblings[-1].end, siblings[-1].end, comma + text)

    def _out_of_flow(self, node: Node, others: list[Node]) -> list[Splice]:
        earlier = [other for other in others if other.entry < node.entry]
        comma = past_gap(self.text, node.end)
        if earlier and "#" not in self.text[earlier[-1].end : node.entry]:
            return [Splice(earlier[-1].end, node.end)]
        if self.text[comma] == ",":
            spaces = len(self.text) - comma - len(self.text[comma + 1 :].lstrip())
            is_comment_next = self.text[comma + spaces] == "#"
            return [Splice(node.entry, node.end), Splice(comma, comma + (1 if is_comment_next else spaces))]
        return [Splice(node.entry, node.end)]

    def _out_of_block(self, node: Node, parent: Node, others: list[Node]) -> list[Splice]:
        end = self._line_end(node.end)
        nothing = "[]" if parent.kind == "list" else "{}"
        if not self._starts_its_line(node.entry) or not (others or parent.way):
            if not others:
                return [Splice(node.entry, node.end, nothing)]
            is_next_below = not self.text[end : others[0].entry].strip()
            return [Splice(node.entry, others[0].entry if is_next_below else end)]
        start = self._line_start(node.entry)
        lines = Splice(start - 1, end) if start else Splice(0, end + 1)
        if others:
            return [lines]
        opening = self._anchor(parent).end - 1 if parent.anchor else parent.opening
        return [Splice(opening, opening, f" {nothing}"), lines]

    def _anchor(self, node: Node) -> Splice:
        """Spans a node's anchor with the character behind it, which it puts back if that ends the line."""
        start = self.text.index(f"&{node.anchor}", node.start)
        end = start + len(f"&{node.anchor} ")
        return Splice(start, end, self.text[end - 1 : end].strip(" "))

    def _above(self, node: Node) -> int:
        """Finds the start of the comments that stand right above an entry, or else that of its line."""
        start = self._line_start(node.entry)
        comment = " " * self._column(node.entry) + "#"
        while start and not node.is_in_flow and self.text.startswith(comment, self._line_start(start - 1)):
            start = self._line_start(start - 1)
        return start

    def _spelled(self, value: Written) -> str:
        return spelled(value, is_json=self._is_json)

    def _on_new_line(self, offset: int, lines: str, column: int) -> str:
        return ("\n" if self._column(offset) else "") + " " * column + indented(lines, column)

    def _line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def _line_end(self, offset: int) -> int:
        end = self.text.find("\n", offset)
        return len(self.text) if end < 0 else end

    def _column(self, offset: int) -> int:
        return offset - self._line_start(offset)

    def _starts_its_line(self, offset: int) -> bool:
        return not self.text[self._line_start(offset) : offset].strip()


def _with(node: Node, way: Way, value: Written) -> Written:
    """Gives what a node holds, with another value at the end of `way`."""
    if not way:
        return value
    return _of_parts(node, way[0], _with(node.children[way[0]], way[1:], value))


def _of_parts(node: Node, step: Step, value: Written) -> Written:
    parts = {key: value if key == step else child.written() for key, child in node.children.items()}
    return list(parts.values()) if node.kind == "list" else {str(key): part for key, part in parts.items()}


def _overruled(shared: Node | None, way: Way, value: Written) -> Written:
    """Gives a value to stand for one that others share, with a change at the end of `way`."""
    if not way:
        return value
    step = way[0]
    inner = _overruled(shared.members().get(step) if shared else None, way[1:], value)
    if shared and shared.real.kind == "list":
        return _of_parts(shared.real, step, inner)
    if shared and shared.real.kind == "mapping":
        base = {"<<": Alias(shared.real.anchor)} if shared.real.anchor else shared.real.written()
        assert isinstance(base, Mapping)
        return {**base, str(step): inner}
    return {str(step): inner}
