"""What can be wrong with a designer's rules."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from rules_engine.content import Finding, KeyPath

MOST_STEPS = 2_000_000
"""Steps and items looked at between two moves."""
MOST_MOVES = 20_000
LONGEST_LIST = 10_000
MOST_PIECES = 5_000


class Misrule(Exception):
    """A rule that cannot be read or followed. Whoever knows where it stands adds the `path`."""

    def __init__(self, message: str, hint: str, path: KeyPath = ()) -> None:
        super().__init__(message, hint, path)
        self.message, self.hint, self.path = message, hint, path

    def at(self, path: KeyPath) -> "Misrule":
        """The same fault, which stands there unless it has a place already."""
        return Misrule(self.message, self.hint, self.path or path)

    def finding(self, path: KeyPath = ()) -> Finding:
        return Finding(self.path or path, self.message, self.hint)


SLIPS = (Misrule, ZeroDivisionError, IndexError, RecursionError)
"""What a rule can raise while it is followed."""


def finding_of(slip: BaseException, path: KeyPath) -> Finding:
    if isinstance(slip, Misrule):
        return slip.finding(path)
    if isinstance(slip, ZeroDivisionError):
        return Finding(path, "this divides by 0", "test for that first")
    return Finding(path, "the rules build more lists than there is room for", "work with fewer or shorter lists")


def unknown(what: str, name: object, known: Iterable[str], path: KeyPath = ()) -> Misrule:
    names = sorted({word for word in known if not word.startswith(("#", "_"))})
    close = get_close_matches(str(name)[:100], names, 1)
    listed = f"use one of: {', '.join(names[:30])}{', …' * bool(names[30:])}" if names else "remove it"
    return Misrule(f'unknown {what} "{str(name)[:60]}"', f'did you mean "{close[0]}"?' if close else listed, path)


class Findings(list[Finding]):
    @property
    def failed(self) -> bool:
        return any(finding.severity == "error" for finding in self)

    def warn(self, path: KeyPath, message: str, hint: str) -> None:
        finding = Finding(path, message, hint, "warning")
        if finding not in self:
            self.append(finding)

    @contextmanager
    def at(self, path: KeyPath) -> Iterator[None]:
        """Notes a Misrule, and goes on."""
        try:
            yield
        except Misrule as fault:
            if (finding := fault.finding(path)) not in self:
                self.append(finding)
        except RecursionError:
            self.append(Finding(path, "this is nested too deeply", "split it into simpler parts"))
