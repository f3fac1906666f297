"""The Python that is being written, line by line.

Nothing that a designer typed gets into it: numbers, words and tables are `Data`, and all names are made here.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from rules_engine.content import KeyPath


class Line(NamedTuple):
    """`path` leads to the rule that it comes from. One that `is_told` only reports to the host."""

    depth: int
    text: str
    path: KeyPath
    makes_a_list: bool = False
    is_told: bool = False


@dataclass
class Cursor:
    """A place to write at. `loops` has the depths of the loops that are open there."""

    lines: list[Line] = field(default_factory=list)
    depth: int = 0
    loops: list[int] = field(default_factory=list)


@dataclass
class Nest:
    """Loops that are closed together. When `done` holds, an inner `break` leaves them all."""

    done: str = ""


class Source(NamedTuple):
    """`paths` has the rule behind each line."""

    text: str
    paths: list[KeyPath]


class Code:
    def __init__(self) -> None:
        self.cursor = Cursor()
        self.path: KeyPath = ()
        self.functions: dict[str, tuple[Sequence[str], list[Line]]] = {}
        self.tables: dict[str, list[str]] = {}
        self._numbers = count(1)

    def name(self, stem: str) -> str:
        return f"{stem}_{next(self._numbers)}"

    def line(self, text: str, *, makes_a_list: bool = False) -> None:
        self.cursor.lines.append(Line(self.cursor.depth, text, self.path, makes_a_list))

    def tell(self, text: str) -> None:
        self.cursor.lines.append(Line(self.cursor.depth, text, self.path, is_told=True))

    def temp(self, value: str, *, makes_a_list: bool = False) -> str:
        name = self.name("t")
        self.line(f"{name} = {value}", makes_a_list=makes_a_list)
        return name

    def pin(self, value: str) -> str:
        """Gives a name for a value, so that it is worked out once, and now."""
        return value if value.isidentifier() or value.isdecimal() else self.temp(value)

    def open(self, header: str) -> None:
        """Starts a block that lasts to the end of the enclosing `nest`."""
        self.line(f"{header}:")
        if header.startswith(("for ", "while ")):
            self.cursor.loops.append(self.cursor.depth)
        self.cursor.depth += 1

    @contextmanager
    def nest(self, header: str = "") -> Iterator[Nest]:
        cursor, nest = self.cursor, Nest()
        depth, outer = cursor.depth, len(cursor.loops)
        if header:
            self.open(header)
        try:
            yield nest
        finally:
            for inner in reversed(cursor.loops[outer + 1 :] if nest.done else ()):
                cursor.lines.append(Line(inner, f"if {nest.done}: break", self.path))
            cursor.depth = depth
            del cursor.loops[outer:]

    @contextmanager
    def aside(self) -> Iterator[Cursor]:
        """Writes elsewhere for a while. `splice` puts such lines in."""
        outer, self.cursor = self.cursor, Cursor()
        try:
            yield self.cursor
        finally:
            self.cursor = outer

    def splice(self, written: Cursor) -> None:
        """Whatever blocks those lines leave open stay open."""
        here = self.cursor
        here.lines += [line._replace(depth=line.depth + here.depth) for line in written.lines]
        here.loops += [depth + here.depth for depth in written.loops]
        here.depth += written.depth

    @contextmanager
    def function(self, name: str, *parameters: str) -> Iterator[None]:
        with self.aside() as body:
            yield
        self.functions[name] = parameters, body.lines

    @contextmanager
    def at(self, path: KeyPath) -> Iterator[None]:
        outer, self.path = self.path, path
        try:
            yield
        finally:
            self.path = outer

    def numbered(self, table: str, function: str) -> int:
        """Puts a function into a table of them, and gives its number there. None has the number 0."""
        functions = self.tables.setdefault(table, [])
        functions.append(function)
        return len(functions)

    def source(self, *, tells: bool) -> Source:
        found: list[Line] = []
        for name, (parameters, body) in self.functions.items():
            found.append(Line(-1, f"def {name}({', '.join(parameters)}):", ()))
            found += [line for line in body if tells or not line.is_told]
        texts, paths = [], []
        for line, following in zip(found, [*found[1:], None], strict=True):
            is_empty = line.text.endswith(":") and (following is None or following.depth <= line.depth)
            texts.append(f"{'    ' * (line.depth + 1)}{line.text}{' pass' if is_empty else ''}")
            paths.append(line.path)
        texts += [f"{table} = (None, {', '.join(functions)})" for table, functions in self.tables.items()]
        return Source("\n".join(texts) + "\n", paths)
