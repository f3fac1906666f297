"""What the writers of all the steps share: blocks, branches, loops, names and calls.

Code is cut into blocks wherever the game may have to wait. Each is a function that gives the number of the next, and
all that must outlast it lies in a frame of `cells`. A branch or a loop that never waits stays plain Python.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from rules_engine.compiled.code import Cursor
from rules_engine.compiled.facts import Facts
from rules_engine.compiled.formulas.recipes import recipe_of
from rules_engine.compiled.formulas.values import ME, Value, holds_of
from rules_engine.compiled.formulas.writer import Formulas
from rules_engine.compiled.runtime import memory
from rules_engine.content import KeyPath
from rules_engine.language import kinds
from rules_engine.language.faults import Misrule
from rules_engine.language.kinds import Kind
from rules_engine.language.steps import Step, Steps

W = TypeVar("W", bound=Formulas)
Names = dict[str, Value | Callable[[], Value]]


@dataclass
class Label:
    """A block that may be still to come. It gets its number when it is first needed."""

    number: int = 0
    function: str = ""


@dataclass
class Loop:
    """`leave` is the statement that leaves it. `outer_me` is the player before an "as"."""

    verb: str
    leave: str
    end: Label = field(default_factory=Label)
    outer_me: str = ""


@dataclass
class Frame:
    """`size` names the number of its cells, which is known when all its steps have been written."""

    key: Hashable
    size: str
    cells: int = memory.FRAME_HEAD
    names: dict[Hashable, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Name:
    """A name that a step gave. Its second cell holds its recipe."""

    key: Hashable
    cell: int
    facts: Facts
    has_recipe: bool

    def __call__(self) -> Value:
        recipe = f"cells[f + {self.cell + 1}]" if self.has_recipe else ""
        return Value(f"cells[f + {self.cell}]", self.facts.kind(self.key), recipe=recipe)


class StepWriter(Generic[W]):
    """`verbs` has the writer of each step. `notes` are texts and the like, which the code tells the host by number."""

    def __init__(self, formulas: W, facts: Facts, verbs: Mapping[str, Callable[[Any, Step], None]]) -> None:
        self.w, self.facts, self.verbs = formulas, facts, verbs
        self.code, self.data, self.findings = formulas.code, formulas.data, formulas.findings
        self.scope: Names = {"me": ME}
        self.frame = Frame(None, "")
        self.loops: list[Loop] = []
        self.notes: list[object] = []
        self.source = ""
        self.has_secrets = False
        self._waiting: list[Callable[[], None]] = []

    def note(self, thing: object) -> int:
        self.notes.append(thing)
        return len(self.notes) - 1

    @contextmanager
    def at(self, path: KeyPath) -> Iterator[None]:
        """A fault in here is noted at this path, and the steps that follow are still checked."""
        with self.findings.at(path), self.code.at(path):
            yield

    def block(self, steps: Steps) -> None:
        for step in steps:
            with self.at(step.path):
                self.write(step)

    def write(self, step: Step) -> None:
        self.verbs[step.verb](self, step)

    # A step's values.

    def typed(self, step: Step, key: str, default: str | None = None) -> object:
        typed = step.given.get(key, default)
        if typed is None:
            raise Misrule(f'"{step.verb}" needs "{key}"', f'add "{key}:" to it')
        return typed

    @contextmanager
    def reading(self, path: KeyPath) -> Iterator[None]:
        try:
            with self.code.at(path):
                yield
        except Misrule as fault:
            raise fault.at(path) from None

    def value(self, step: Step, key: str, default: str | None = None) -> Value:
        typed = self.typed(step, key, default)
        with self.reading((*step.path, key)):
            return self.w.read(typed, self.scope)

    def test(self, step: Step, key: str) -> str:
        with self.reading((*step.path, key)):
            return self.w.holds(self.typed(step, key), self.scope)

    def whole(self, step: Step, key: str, default: str | None = None) -> str:
        value = self.value(step, key, default)
        with self.reading((*step.path, key)):
            return self.code.pin(self.w.whole(value))

    # Blocks.

    def number(self, label: Label) -> int:
        if not label.number:
            label.function = self.code.name("block")
            label.number = self.code.numbered("BLOCKS", label.function)
        return label.number

    def goto(self, label: Label) -> None:
        self.code.line(f"return {self.number(label)}")

    def start(self, label: Label) -> None:
        self.number(label)
        self.code.cursor = Cursor()
        self.code.functions[label.function] = (), self.code.cursor.lines
        self.find_the_frame()

    def find_the_frame(self) -> None:
        self.code.line("f = game[FRAME]")
        self.code.line("me = cells[f + ME]")

    def resumable(self) -> int:
        """Starts a block here, to which the game can come back after it has waited."""
        label = Label()
        self.goto(label)
        self.start(label)
        return label.number

    def branch(self, test: str, then: Callable[[], object], otherwise: Callable[[], object] | None = None) -> None:
        code, end = self.code, Label()
        origin, before = code.cursor, self.scope
        scopes = [] if otherwise else [before]
        for header, write in ((f"if {test}", then), ("else", otherwise)):
            if write:
                self.scope = dict(before)
                with code.nest(header):
                    write()
                    if code.cursor is not origin:
                        self.goto(end)
                code.cursor = origin
                scopes.append(self.scope)
        if end.number:
            self.goto(end)
            self.start(end)
        self.merge(scopes)

    @contextmanager
    def loop(self, verb: str, outer_me: str = "") -> Iterator[Loop]:
        code, loop = self.code, Loop(verb, self.code.name("LEAVE") + "_", outer_me=outer_me)
        origin, before, head = code.cursor, dict(self.scope), Cursor()
        code.cursor = head
        self.loops.append(loop)
        try:
            yield loop
        finally:
            self.loops.pop()
            self._close(loop, origin, head)
            for name, bound in before.items():
                if self.scope.get(name) != bound and _can_share(bound, self.scope[name]):
                    self.facts.merge((self.frame.key, name))
            self.merge([before, self.scope])

    def _close(self, loop: Loop, origin: Cursor, head: Cursor) -> None:
        code, top = self.code, Label()
        is_plain = code.cursor is head and not loop.end.number
        leave = "break" if is_plain else f"return {self.number(loop.end)}"
        if not is_plain:
            self.goto(top)
        for lines in (head.lines, *(() if is_plain else [lines for _, lines in code.functions.values()])):
            for index, line in enumerate(lines):
                if loop.leave in line.text:
                    lines[index] = line._replace(text=line.text.replace(loop.leave, leave))
        code.cursor = origin
        if is_plain:
            with code.nest("while True"):
                code.line("spend(10)")
                code.line("if game[HEAP] > game[TIDY_AT]: tidy()")
                code.splice(head)
        else:
            self.goto(top)
            self.start(top)
            code.splice(head)
            self.start(loop.end)

    @contextmanager
    def over(self, verb: str, things: Value, outer_me: str = "") -> Iterator[Value]:
        """A loop that gives each item in turn."""
        items, index = self.keep(self.w.as_list(things)), self.keep(Value("0", kinds.NUMBER))
        with self.loop(verb, outer_me) as loop:
            self.code.line(f"if {index.code} >= heap[{items.code}]: {loop.leave}")
            self.code.line(f"{index.code} += 1")
            yield Value(f"heap[{items.code} + {index.code}]", items.kind.items)

    def become(self, player: str) -> None:
        self.code.line(f"me = {player}")
        self.code.line("cells[f + ME] = me")

    # Names.

    def cells(self, count: int) -> int:
        self.frame.cells += count
        return self.frame.cells - count

    def keep(self, value: Value, holds: int | None = None) -> Value:
        """Puts a value into a cell of its own, so that it outlasts the block."""
        value, cell = self.w.whole_value(value), self.cells(1)
        self._store(cell, value.code, holds_of(value.kind) if holds is None else holds)
        return Value(f"cells[f + {cell}]", value.kind)

    def _store(self, cell: int, code: str, holds: int) -> None:
        self.code.line(f"cells[f + {cell}] = {code}")
        if holds:
            self.code.line(f"holds[f + {cell}] = {holds}")

    def check_name(self, name: str, path: KeyPath) -> None:
        if name in self.w.names or not name.isidentifier():
            cause = "is taken already" if name.isidentifier() else "must be one word"
            raise Misrule(f'the name "{name}" {cause}', "choose another", path)

    def give_name(self, name: str, value: Value, recipe: str = "") -> None:
        """Values of different families get different cells, unless the name is read where it could be either."""
        key: tuple[Hashable, ...] = (self.frame.key, name)
        is_merged = key in self.facts.merged
        key = key if is_merged else (*key, kinds.family(value.kind))
        if not value.is_zero and not self.facts.widen(key, value.kind):
            raise Misrule(f'"{name}" is sometimes {self.facts.kind(key)}, and here {value.kind}', "use two names")
        if key not in self.frame.names:
            self.frame.names[key] = self.cells(2)
        cell, kind = self.frame.names[key], self.facts.kind(key)
        if recipe:
            self.facts.widen((key, "recipe"), kinds.TRUTH)
        has_recipe = self.facts.kind((key, "recipe")) == kinds.TRUTH
        self._store(cell, self.w.converted(value, kind), holds_of(kind))
        if has_recipe:
            self._store(cell + 1, recipe or "0", memory.RECIPE)
        self.scope[name] = Name(key, cell, self.facts, has_recipe)

    def worked_out(self, typed: object, path: KeyPath) -> tuple[Value, str]:
        """Gives a value that is to be stored, and its recipe if it may be a secret."""
        w = self.w
        with self.reading(path):
            tree = w.tree(typed, self.scope)
            w.reads_a_secret = False
            value = w.pinned(w.evaluate(tree, self.scope))
            if not (w.reads_a_secret and self.has_secrets):
                return value, ""
            return value, recipe_of(w, tree, self.scope, value.code, value.kind)

    def merge(self, scopes: Sequence[Names]) -> None:
        """Goes on with the names of all the ways that lead here."""
        self.scope = {}
        for scope in scopes:
            for name, bound in scope.items():
                known = self.scope.setdefault(name, bound)
                if known != bound:
                    self.scope[name] = _Unsure(name, self.frame.key, self.facts, (*_bindings(known), *_bindings(bound)))

    # Calls.

    def routine(self, key: Hashable, given: Mapping[str, Kind], write: Callable[[], object], path: KeyPath) -> str:
        """Gives the function that starts some steps in a frame of their own. They are written later.

        It takes the block to come back to, the player, the source of points, and each value with its recipe.
        """
        function = self.code.name("routine")

        def later() -> None:
            code, first = self.code, Label()
            self.frame = Frame(key, self.data.number(0))
            self.scope, self.loops, self.source = {"me": ME}, [], ""
            names = [(code.name("given"), code.name("recipe")) for _ in given]
            with self.at(path):
                with code.function(function, "back", "me", "source", *(name for pair in names for name in pair)):
                    code.line(f"f = enter({self.frame.size}, back, me, source)")
                    for (name, kind), (value, recipe) in zip(given.items(), names, strict=True):
                        is_secret = self.has_secrets and name != "piece"
                        self.give_name(name, Value(value, kind), recipe if is_secret else "")
                    self.goto(first)
                self.start(first)
                write()
                code.line("return leave()")
            self.data.scalars[self.frame.size] = self.frame.cells

        self._waiting.append(later)
        return function

    def call(self, function: str, player: str, source: str, given: Sequence[tuple[Value, str]] = ()) -> None:
        back = Label()
        values = [part for value, recipe in given for part in (value.code, recipe or "0")]
        self.code.line(f"return {function}({', '.join([str(self.number(back)), player, source, *values])})")
        self.start(back)

    def named_values(self) -> dict[str, tuple[Value, str]]:
        """The names so far, to hand to steps that run in a frame of their own."""
        found = {name: bound() for name, bound in self.scope.items() if isinstance(bound, Name)}
        return {name: (replace(value, recipe=""), value.recipe) for name, value in found.items()}

    def later(self, write: Callable[[], None]) -> None:
        self._waiting.append(write)

    def finish(self) -> None:
        while self._waiting:
            self._waiting.pop(0)()


@dataclass(frozen=True)
class _Unsure:
    """A name whose cell depends on the way that the game took. The next reading gives it one cell."""

    name: str
    frame: Hashable
    facts: Facts
    bindings: tuple[Name, ...]

    def __call__(self) -> Value:
        self.facts.merge((self.frame, self.name))
        raise Misrule(f'"{self.name}" has values of different kinds', "use two names")


def _bindings(bound: object) -> tuple[Name, ...]:
    if isinstance(bound, _Unsure):
        return tuple(dict.fromkeys(bound.bindings))
    return (bound,) if isinstance(bound, Name) else ()


def _can_share(before: object, after: object) -> bool:
    """Whether a loop gives a name a new value that could stand in for the one from before the loop."""
    if not isinstance(before, Name):
        return False
    kind = before().kind
    return any(one != before and (kind == kinds.NUMBER or kinds.joined(kind, one().kind)) for one in _bindings(after))
