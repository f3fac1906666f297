"""Tells many warnings of one kind as one, with a count. Errors are always told one by one."""

import re
from collections.abc import Iterable, Sequence

from generator.source.diagnostics import Problem

_FEWEST = 3
_NAMED = 12
_QUOTED = r'"[^"]*"'
# What differs between like warnings: names in quotes, file names, and numbers.
_DETAIL = re.compile(rf"{_QUOTED}|(?<![\w./-])[\w./-]+\.[a-zA-Z]\w{{1,4}}\b(?::\d+)*|\d+(?:[.,]\d+)*")
# A warning about a face starts with its piece, and ends with the other pieces that have it.
_PIECE = re.compile(rf'^[^:"]{{1,60}}?(?: ({_QUOTED}) \(.*?\))?: ')
_OTHER_PIECES = re.compile(r'; also ".*$')


def alike(problems: Iterable[Problem]) -> list[list[Problem]]:
    """Groups the problems that are to be told as one, in the order of each group's first."""
    problems = list(problems)
    kinds = [_kind(problem) for problem in problems]
    by_kind: dict[object, list[Problem]] = {}
    for kind, problem in zip(kinds, problems, strict=True):
        by_kind.setdefault(kind, []).append(problem)
    groups = []
    for kind, problem in zip(kinds, problems, strict=True):
        if problem.severity == "error" or len(by_kind[kind]) < _FEWEST:
            groups.append([problem])
        elif problem is by_kind[kind][0]:
            groups.append(by_kind[kind])
    return groups


def as_one(group: Sequence[Problem]) -> Problem:
    """Gives the first warning, with the count and with what sets the others apart from it."""
    first, *others = group
    if not others:
        return first
    # Of sixty files that lack one font and one that lacks another, that one must not be among those left unnamed.
    seen = {_cause(first)}
    repeats: dict[Problem, bool] = {}
    for other in others:
        repeats[other] = _cause(other) in seen
        seen.add(_cause(other))
    others.sort(key=repeats.__getitem__)
    named = ", ".join(_difference(other, first) for other in others[:_NAMED])
    if len(others) > _NAMED:
        named += f" and {len(others) - _NAMED:,} more"
    return first._replace(message=f"{first.message}; {len(group):,} like this, the others: {named}")


def condensed(problems: Iterable[Problem]) -> list[Problem]:
    return [as_one(group) for group in alike(problems)]


def _cause(problem: Problem) -> str:
    return _OTHER_PIECES.sub("", _PIECE.sub("", problem.message))


def _kind(problem: Problem) -> tuple[str, str, str]:
    # A suggested spelling is of use only beside its own word.
    hint = problem.hint if problem.hint.startswith("did you mean") else _DETAIL.sub("…", problem.hint)
    return problem.severity, _DETAIL.sub("…", _cause(problem)), hint


def _difference(problem: Problem, first: Problem) -> str:
    details = zip(_DETAIL.findall(_cause(problem)), _DETAIL.findall(_cause(first)), strict=False)
    own = [detail for detail, other in details if detail != other]
    names = [detail for detail in own if not detail[0].isdigit()]
    numbers = [detail for detail in own if detail[0].isdigit()]
    piece = _PIECE.match(problem.message)
    if problem.place != first.place:
        names.insert(0, str(problem.place or ""))
    elif piece and not any((piece[1] or "").strip('"') in name for name in names):
        names.insert(0, piece[1] or piece[0].removesuffix(": "))
    if numbers:
        names.append(f"({', '.join(numbers)})")
    return " ".join(names)
