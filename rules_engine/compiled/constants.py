"""Works out a formula that needs no game, such as `2 * rules.hand`, and reads values back from a machine."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from rules_engine.compiled.data import Data
from rules_engine.compiled.formulas.values import NOT_KNOWN
from rules_engine.compiled.formulas.writer import Formulas
from rules_engine.compiled.machine import Machine, Room
from rules_engine.compiled.runtime import memory
from rules_engine.language.faults import LONGEST_LIST, SLIPS, Findings, Misrule, finding_of
from rules_engine.language.kinds import Kind


class PlainHost:
    """Reads numbers, words and lists of them, and words the faults that any formula can have."""

    def __init__(self, machine: Machine, data: Data) -> None:
        self.m, self.data = machine, data
        machine.host = self

    def items(self, at: int) -> list[int]:
        items: list[int] = self.m.heap[at + 1 : at + 1 + self.m.heap[at]]
        return items

    def decoded(self, value: int, kind: Kind) -> Any:
        if value == (0 if kind.nothing_is_zero else memory.NOTHING):
            return None
        if kind.is_list:
            return tuple(self.decoded(item, kind.items) for item in self.items(value))
        if kind.name == "mapping":
            keys, values = map(self.items, self.items(value))
            return {
                self.data.scalar(key): self.decoded(item, kind.items) for key, item in zip(keys, values, strict=True)
            }
        if kind.name == "fraction":
            exact = Fraction(self.m.numerator(value), self.m.denominator(value))
            return int(exact) if exact.denominator == 1 else float(exact)
        return bool(value) if kind.name == "truth" else self.data.scalar(value)

    def quoted(self, value: int) -> str:
        word = self.data.scalar(value)
        return "nothing" if word is None else "an empty cell" if word == "" else f'"{str(word)[:40]}"'

    def too_long(self) -> Misrule:
        message = f"the rules take more than {self.m.MOST_STEPS:,} steps without a move"
        return Misrule(message, "look for a loop whose condition never changes")

    def too_many_items(self) -> Misrule:
        return Misrule(f"a list has more than {LONGEST_LIST:,} items", "make it shorter")

    def not_whole(self, upper: int, lower: int) -> Misrule:
        return Misrule(
            f"{upper / lower:g} is no whole number", "round it: write a // b for a / b rounded down, or int(…)"
        )

    def not_a_number(self, value: int) -> Misrule:
        if value == memory.NOTHING:
            return Misrule(
                "a number is needed here, and there is nothing", "test first that the piece or the place is there"
            )
        return Misrule(f"a number is needed here, not {self.quoted(value)}", "check the name or the column")

    def no_entry(self, key: int, keys: int) -> Misrule:
        known = ", ".join(str(self.data.scalar(one)) for one in self.items(keys)[:30])
        return Misrule(f"there is no entry for {self.quoted(key)}", f"add one beside those for {known}")

    def no_player(self, number: int) -> Misrule:
        hint = "name one, as in me.left or piece.owner"
        return Misrule(
            f"there is no player {number}" if number else "a player is needed here, and there is nobody", hint
        )


class Constants:
    def __init__(self, rules: Any, modules: Sequence[str]) -> None:
        self.rules, self.modules = rules, modules

    def __call__(self, typed: object) -> Any:
        w = Formulas(self.rules, self.modules, Findings())
        with w.code.function("constant"):
            value = w.whole_value(w.read(typed, {}))
            w.code.line(f"return {value.code}")
        if value.known is not NOT_KNOWN:
            return value.known
        if w.used - {"rules", "modules", "yes", "no"} - {name for name in w.used if name.endswith("()")}:
            raise Misrule("this must be known before the game starts", "use only numbers, and those of rules.yaml")
        w.data.finish_words()
        host = PlainHost(Machine(w.code, w.data, Room(3 * LONGEST_LIST), tells=False), w.data)
        try:
            host.m.afresh()
            return host.decoded(host.m.constant(), value.kind)
        except SLIPS as slip:
            finding = finding_of(slip, ())
            raise Misrule(finding.message, finding.hint) from None

    def whole(self, typed: object) -> int:
        value = self(typed)
        if not isinstance(value, int):
            raise Misrule(
                f'a whole number is expected here, not "{str(value)[:40]}"', "write one, or name one of rules.yaml"
            )
        return int(value)
