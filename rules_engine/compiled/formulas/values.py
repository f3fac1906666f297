"""Values in generated code, and the ways to turn one into what a formula or a step needs."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from rules_engine.compiled.code import Code, Cursor, Line, Nest
from rules_engine.compiled.data import Data, kind_of
from rules_engine.compiled.runtime import memory
from rules_engine.kit.zones import Zone
from rules_engine.language import kinds
from rules_engine.language.faults import Findings, Misrule
from rules_engine.language.kinds import Kind

NOT_KNOWN: Any = object()


@dataclass(frozen=True)
class Value:
    """`code` has no side effects. A list may have a `loop` instead, which gives each item in turn as `item`.

    `known` is the value itself, if it is fixed before the game. A sum that `is_raw` may lie beyond the largest number.
    Players who `may_tie` are the best at something. `recipe` is where a name keeps how it was worked out from secrets.
    """

    code: str
    kind: Kind
    known: Any = NOT_KNOWN
    is_raw: bool = False
    may_tie: bool = False
    recipe: str = ""
    loop: Cursor | None = None
    item: "Value | None" = None
    is_typed: bool = False
    """It is a word that stands in the formula itself."""

    @property
    def is_zero(self) -> bool:
        """A plain 0 also stands for no player and no piece."""
        return type(self.known) is int and self.known == 0


NOTHING = Value("NOTHING", kinds.NOTHING, None)
ME = Value("me", kinds.PLAYER)


def holds_of(kind: Kind) -> int:
    """What a cell with such a value holds, for the code that tidies the heap."""
    if kind.is_list:
        return memory.LIST + holds_of(kind.items)
    return {"piece": memory.PIECE, "record": memory.RECORD, "choice": memory.CHOICE}.get(kind.name, memory.PLAIN)


def nothing_of(kind: Kind) -> str:
    return "0" if kind.nothing_is_zero else "NOTHING"


def expected(what: str, value: Value, hint: str) -> Misrule:
    return Misrule(f"{what} expected here, not {value.kind}", hint)


class Values:
    """`reads_a_secret` is set whenever code depends on which piece something is."""

    def __init__(self, findings: Findings) -> None:
        self.code, self.data, self.findings = Code(), Data(), findings
        self.zones: Mapping[str, Zone] = {}
        self.reads_a_secret = False
        self.is_peeking = False

    def constant(self, known: Any) -> Value:
        if known is None:
            return NOTHING
        try:
            kind = kind_of(known)
        except Misrule:
            if not isinstance(known, Mapping):
                raise
            return Value("0", Kind("mapping", words=frozenset(map(str, known))), known)  # Only a name picks from it.
        return Value(self.data.number(self.data.encoded(known, kind)), kind, known)

    def zones_of(self, value: Value) -> list[Zone]:
        return [self.zones[name] for name in sorted(value.kind.zones)]

    def is_pile(self, value: Value) -> bool:
        return value.kind.name == "place" and not any(zone.is_board for zone in self.zones_of(value))

    def pinned(self, value: Value) -> Value:
        value = self.whole_value(value)
        return replace(value, code=self.code.pin(value.code))

    def whole_value(self, value: Value) -> Value:
        """A value that can be stored: a list is made, and a sum is checked."""
        if value.loop:
            return self.as_list(value)
        return replace(value, code=f"bounded({value.code})", is_raw=False) if value.is_raw else value

    def made_list(self, call: str, item: Kind) -> Value:
        return Value(self.code.temp(call, makes_a_list=True), kinds.list_of(item))

    def identity(self, piece: Value, peek: str = "peek") -> str:
        """The code for a piece whose name or column is read."""
        self.reads_a_secret = True
        return f"{peek}({piece.code})" if self.is_peeking else piece.code

    def name_of(self, value: Value) -> Value:
        """A piece or a place is compared with a word by its name."""
        return value

    # Going through items.

    def each(self, value: Value) -> Value:
        """Opens a loop over the items, up to the end of the enclosing nest, and gives the item."""
        code, kind = self.code, value.kind
        if value.loop and value.item:
            code.splice(value.loop)
            return value.item
        item = code.name("t")
        if kind.name == "zone":
            raise Misrule("this is sometimes a pile and sometimes a board", 'add ".pieces" to get its pieces')
        if kind.name == "place" and not self.may_be_shuffled(value):
            place = code.pin(value.code)
            ahead = code.temp(f"bottom[{place}]")
            code.line(f"if {ahead}: spend(size[{place}])")
            code.open(f"while {ahead}")
            code.line(f"{item} = {ahead}")
            code.line(f"{ahead} = above[{item}]")
        elif kind.is_list or kind.is_place or kind.name in ("mapping", "word"):
            items = code.pin(self.as_list(value).code)
            code.line(f"spend(heap[{items}])")
            code.open(f"for {item} in heap[{items} + 1 : {items} + 1 + heap[{items}]]")
        else:
            single = self.pinned(value)
            is_there = f"{single.code} != {nothing_of(kind)} and {single.code} != FIRST_WORD"
            code.open(f"for {item} in range({is_there})")
            return single
        item_kind = replace(kind, name="cell") if kind.name == "word" else kinds.item_kind(kind)
        return Value(item, item_kind, is_typed=value.is_typed)

    @contextmanager
    def over(self, value: Value) -> Iterator[tuple[Value, Nest]]:
        with self.code.nest() as nest:
            yield self.each(value), nest

    def may_be_shuffled(self, value: Value) -> bool:
        if value.kind.name == "place":
            return any(zone.seen_by == "nobody" and not zone.is_board for zone in self.zones_of(value))
        return value.kind.is_shuffled

    def streamed(self, source: Value, step: Callable[[Value], Value]) -> Value:
        """A list that is never made unless it has to be. `step` turns an item into the new one, and may open blocks."""
        with self.code.aside() as loop:
            item = self.pinned(step(self.each(source)))
        kind = Kind("list", item.kind, is_shuffled=self.may_be_shuffled(source))
        return Value("", kind, loop=loop, item=item)

    @contextmanager
    def gathering(self) -> Iterator[Callable[[Kind], Value]]:
        """Gives the function that makes a list of all that is gathered from now on."""
        start = self.code.temp("work[GATHERED]")
        yield lambda item: self.made_list(f"gathered_list({start})", item)

    def as_list(self, value: Value) -> Value:
        kind = value.kind
        if kind.is_list and not value.loop:
            return value
        if kind.name == "mapping":
            return Value(f"item_at({value.code}, 0, 0)", kinds.list_of(kinds.item_kind(kind)))
        if kind.name == "word":
            return Value(f"word_items[word_index({value.code})]", kinds.list_of(replace(kind, name="cell")))
        if kind.name == "board":
            return self.made_list(f"places_of({value.code})", kinds.item_kind(kind))
        if kind.name == "place":
            made = self.made_list(f"pieces_in({value.code})", kinds.PIECE)
        else:
            with self.gathering() as finish:
                with self.over(value) as (item, _):
                    self.code.line(f"gather({item.code})")
                made = finish(item.kind)
        return replace(made, kind=replace(made.kind, is_shuffled=self.may_be_shuffled(value)), may_tie=value.may_tie)

    def releasing(self, make: Callable[[], Value]) -> Value:
        """Frees the lists that were only needed to work out a single value."""
        cursor = self.code.cursor
        start, depth = len(cursor.lines), cursor.depth
        value = make()
        if value.kind.is_list or not any(line.makes_a_list for line in cursor.lines[start:]):
            return value
        mark = self.code.name("t")
        cursor.lines[start:] = [line._replace(makes_a_list=False) for line in cursor.lines[start:]]
        cursor.lines.insert(start, Line(depth, f"{mark} = game[HEAP]", self.code.path))
        value = replace(value, code=self.code.pin(value.code))
        self.code.line(f"game[HEAP] = {mark}")
        return value

    # Turning one kind into another.

    def converted(self, value: Value, kind: Kind) -> str:
        """`kind` must be one that can hold the value."""
        own = value.kind
        if own.name == "nothing":
            return nothing_of(kind)
        if value.is_zero and kind.nothing_is_zero:
            return "0"
        if kind.name == "fraction" and own.name != "fraction":
            number = self.code.pin(value.code)
            return f"({number} if {number} == NOTHING else fraction({number}, 1))"
        if kind.is_list:
            item = kinds.item_kind(own)
            if item.name not in (kind.items.name, "nothing") or item.is_list or (item == kinds.NOTHING and value.loop):
                value = self.streamed(value, lambda one: Value(self.converted(one, kind.items), kind.items))
            return self.as_list(value).code
        return self.whole_value(value).code

    def common(self, values: list[Value]) -> Kind | None:
        found: Kind | None = None
        plain = [value for value in values if not value.is_zero]
        for value in plain if any(value.kind.nothing_is_zero for value in plain) else values:
            found = kinds.joined(found, value.kind) if found else value.kind
            if found is None:
                return None
        return found or kinds.NOTHING

    def either(self, test: str, then: Callable[[], Value], otherwise: Callable[[], Value]) -> Value:
        """Only the side that is taken is worked out."""
        code = self.code
        with code.aside() as first:
            one = then()
        with code.aside() as second:
            other = otherwise()
        kind = self.common([one, other])
        if kind is None:
            raise Misrule(f"this is sometimes {one.kind} and sometimes {other.kind}", "make both sides the same kind")
        sides = []
        for written, value in ((first, one), (second, other)):
            with code.aside() as more:
                sides.append(self.converted(value, kind))
            written.lines += more.lines
        may_tie = one.may_tie or other.may_tie
        if not first.lines and not second.lines:
            return Value(f"({sides[0]} if {test} else {sides[1]})", kind, may_tie=may_tie)
        result = code.name("t")
        for header, written, side in zip((f"if {test}", "else"), (first, second), sides, strict=True):
            with code.nest(header):
                code.splice(written)
                code.line(f"{result} = {side}")
        return Value(result, kind, may_tie=may_tie)

    def truth(self, value: Value) -> str:
        """An empty pile or list is false. A place on a board is true, if there is one."""
        kind = value.kind
        if kind.name == "nothing":
            return "0"
        if kind.name == "mapping":
            return self.truth(self.as_list(value))
        if value.loop:
            found = self.code.temp("0")
            with self.over(value) as (_, nest):
                self.stop_with(nest, found, "1")
            return found
        if kind.is_list:
            return f"(heap[{value.code}] != 0)"
        if self.is_pile(value):
            return f"(top[{value.code}] != 0)"
        if kind.name in ("place", "zone"):
            place = self.code.pin(value.code)
            return f"(is_spot[{place}] or spot_count[{place}] != 0 or top[{place}] != 0)"
        if kind.is_text or kind.may_lack or kind.name == "fraction":
            cell = self.code.pin(value.code)
            is_zero = f"numerator({cell}) == 0" if kind.name == "fraction" else f"{cell} == 0"
            return f"(not ({is_zero} or {cell} == NOTHING or {cell} == FIRST_WORD))"
        return value.code if kind.name == "truth" else f"({value.code} != 0)"

    def stop_with(self, nest: Nest, result: str, value: str) -> None:
        """Leaves the nest's loops, with a result that was not its value before."""
        self.code.line(f"{result} = {value}")
        self.code.line("break")
        nest.done = f"{result} == {value}"

    def is_nothing(self, value: Value) -> str:
        return "0" if value.loop else f"({value.code} == {nothing_of(value.kind)})"

    def by_players(self, value: Value) -> Value:
        """A table such as {2: 7, 3: 5} stands for its entry for the number of players."""
        if value.kind.name == "mapping" and value.kind.item and all(map(str.isdecimal, value.kind.words or "x")):
            return Value(f"entry_at({value.code}, game[PLAYERS])", value.kind.items)
        return value

    def number(self, value: Value) -> Value:
        """Gives a whole number or a fraction that is really there."""
        value = self.by_players(value)
        kind = value.kind
        if not (kind.is_scalar or kind.name == "nothing") or kind.name == "word":
            hint = "count it, or name a column" if kind.is_list or kind.is_place else "check the name or the column"
            raise expected("a number is", value, hint)
        plain = kinds.FRACTION if kind.name == "fraction" else kinds.NUMBER
        if not (kind.may_lack or kind.name in ("cell", "nothing")):
            return replace(value, kind=plain)
        cell = self.code.pin(value.code)
        self.code.line(f"if {cell} >= NOTHING: raise host.not_a_number({cell})")
        return Value(cell, plain)

    def whole(self, value: Value) -> str:
        """Gives a whole number. A fraction is never rounded silently."""
        if isinstance(value.known, float):
            raise not_whole(str(value.known))
        number = self.whole_value(self.number(value))
        return f"exactly_whole({number.code})" if number.kind.name == "fraction" else number.code

    def key(self, value: Value) -> str:
        """A number that is the same for equal values."""
        if value.kind.is_list:
            return f"key_of_pick({self.as_list(self.streamed(value, self._as_key)).code}, LIST)"
        return f"folded({value.code})" if value.kind.is_text else self.whole_value(value).code

    def _as_key(self, value: Value) -> Value:
        return Value(self.key(value), kinds.NUMBER)

    def rank(self, value: Value) -> Value:
        """A number or a fraction by which values of one kind are put in order."""
        if value.kind.is_text:
            return Value(f"in_order({value.code})", kinds.NUMBER)
        if value.kind.name == "piece":
            return Value(f"sort_of[{self.identity(value)}]", kinds.NUMBER)
        return Value(value.code, kinds.NUMBER) if value.kind.name == "place" else self.whole_value(self.number(value))

    def ordered(self, one: Value, sign: str, other: Value) -> str:
        """Compares two numbers or fractions."""
        if "fraction" not in (one.kind.name, other.kind.name):
            return f"({one.code} {sign} {other.code})"
        return (
            f"(fraction_order({self.converted(one, kinds.FRACTION)}, {self.converted(other, kinds.FRACTION)}) {sign} 0)"
        )

    def players(self, value: Value) -> Value:
        """Gives a list of players, from players or their numbers."""

        def player(item: Value) -> Value:
            if item.kind.name == "player":
                self.code.open(f"if {item.code}")
                return item
            if not (item.kind.is_scalar or item.kind.name == "nothing") or item.kind.name == "word":
                raise expected("a player is", item, "name one, as in me.left or piece.owner")
            return Value(f"checked_player({self.whole(item)})", kinds.PLAYER)

        return replace(self.streamed(value, player), may_tie=value.may_tie)

    def mask(self, value: Value) -> str:
        """Gives some players as a mask."""
        mask = self.code.temp("0")
        with self.over(self.players(value)) as (player, _):
            self.code.line(f"{mask} |= 1 << {player.code}")
        return mask

    def first(self, value: Value) -> Value:
        found = self.code.name("t")
        item = kinds.joined(kinds.item_kind(value.kind), kinds.NOTHING) or kinds.NOTHING
        self.code.line(f"{found} = {nothing_of(item)}")
        is_found = self.code.temp("0")
        with self.over(value) as (one, nest):
            self.code.line(f"{found} = {one.code}")
            self.stop_with(nest, is_found, "1")
        return Value(found, item)


def not_whole(typed: str) -> Misrule:
    return Misrule(f"{typed} is no whole number", "round it: write a // b for a / b rounded down, or int(…)")
