"""Describes problems with a project: where they are, what is wrong, and a likely fix."""

import errno
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import NamedTuple

from generator import limits

_IN_OTHER_TOOLS = {
    "at": ("x", "y", "position"),
    "size": ("width", "height"),
    "value": ("text", "str"),
    "rotate": ("angle",),
    "ellipse": ("circle", "oval"),
    "image": ("png", "svg", "icon"),
    "polygon": ("star", "triangle", "hexagon"),
}


class Place(NamedTuple):
    """A place in a file, which is named as the user names it. In a table, `line` is the row."""

    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part)


class Problem(NamedTuple):
    place: Place | None
    message: str
    hint: str = ""
    severity: str = "error"

    @property
    def file(self) -> str:
        return self.place.file if self.place else ""

    @property
    def line(self) -> int:
        return self.place.line if self.place else 0

    @property
    def column(self) -> int:
        return self.place.column if self.place else 0

    def __str__(self) -> str:
        head = f"{self.place or 'punchboard'}: {self.severity}: {self.message}"
        return printable(f"{head}\n  hint: {self.hint}" if self.hint else head)


def printable(text: str) -> str:
    """Spells out control characters, so that a cell cannot send escape codes to the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


class Failed(Exception):
    """The work cannot go on, because of `problems`."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class OverLimit(Failed):
    """A limit on work was passed. Trying the other elements and pieces would only pass it again, slowly."""


class Missing(Failed):
    """A file that the project names is not there."""


class UsageError(ValueError):
    """The flags or arguments do not go together. A command exits with 2."""


class Unavailable(Exception):
    """This machine lacks something that one part of a build needs. The project is not at fault."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


def error(place: Place | None, message: str, hint: str = "") -> Failed:
    return Failed(Problem(place, message, hint))


def too_deep(place: Place) -> Failed:
    return error(place, f"the nesting is deeper than {limits.NESTING} levels", "flatten it")


def out_of_memory() -> Failed:
    hint = "close other programs, try --jobs 1, or scale the largest pictures down; the last output is as it was"
    return error(None, "the computer ran out of memory", hint)


def system_error(failure: OSError) -> Failed:
    place = Place(str(failure.filename)) if failure.filename else None
    return error(place, failure.strerror or str(failure), hint_for(failure))


def hint_for(failure: OSError) -> str:
    if failure.errno in (errno.EFBIG, errno.ENOSPC, errno.EDQUOT):
        return "free some space on the disk, and try again"
    return "check the name and the permissions, and close programs that have the file open"


class Report:
    """Gathers problems, so that one run shows them all."""

    def __init__(self) -> None:
        self._seen: dict[Problem, None] = {}

    @property
    def problems(self) -> list[Problem]:
        return list(self._seen)

    @property
    def failed(self) -> bool:
        return any(problem.severity == "error" for problem in self._seen)

    def add(self, problems: Iterable[Problem]) -> None:
        self._seen.update(dict.fromkeys(problems))

    def error(self, place: Place | None, message: str, hint: str = "") -> None:
        self._seen[Problem(place, message, hint)] = None

    def warn(self, place: Place | None, message: str, hint: str = "") -> None:
        self._seen[Problem(place, message, hint, "warning")] = None

    @contextmanager
    def gather(self, place: Place | None = None) -> Iterator[None]:
        """Notes a failure and goes on. `place` stands in where a problem has none."""
        try:
            yield
        except Failed as failure:
            self.add(located(failure, place).problems)

    def stop_if_failed(self) -> None:
        if self.failed:
            raise Failed(*self._seen)


def located(failure: Failed, place: Place | None) -> Failed:
    return type(failure)(*(problem._replace(place=problem.place or place) for problem in failure.problems))


def inside(folder: str, failure: Failed) -> Failed:
    """Names a failure's files from outside their project, for a command that reads two projects."""
    problems = []
    for problem in failure.problems:
        place = problem.place and problem.place._replace(file=os.path.join(folder, problem.file))
        problems.append(problem._replace(place=place))
    return Failed(*problems)


def quoted(value: object, most: int = 60) -> str:
    text = " ".join(str(value).split())
    return f'"{text}"' if len(text) <= most else f'"{text[:most]}…"'


def suggest(typed: object, known: Iterable[object], what: str = "use one of") -> str:
    """Gives a hint: the nearest known word, or else the list of them."""
    names = {str(name).lower(): str(name) for name in known}
    meant = [name for name, others in _IN_OTHER_TOOLS.items() if name in names and str(typed).lower() in others]
    if close := meant or get_close_matches(str(typed).lower()[:100], names, 1):
        return f'did you mean "{names[close[0]]}"?'
    listed = list(names.values())
    if len(listed) > 24:
        listed[24:] = ["…"]
    return f"{what}: {', '.join(listed)}" if listed else "remove it"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def first_few(items: Sequence[str], most: int) -> list[str]:
    """Cuts a list short, with a last item that counts the rest."""
    return list(items) if len(items) <= most else [*items[:most], f"and {len(items) - most:,} more"]
