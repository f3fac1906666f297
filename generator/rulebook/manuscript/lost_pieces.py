"""Finds plain text that still names a piece which the last print had and the game has lost."""

import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from xml.etree.ElementTree import Element

from generator.project import Project, load
from generator.rulebook.markup import tree
from generator.source.diagnostics import Failed, Place, Report, quoted


def _names(project: Project) -> set[str]:
    pieces = [piece for piece in project.pieces if piece.count]
    names = [*(piece.name for piece in pieces), *(piece.cell("name") for piece in pieces), *project.sets]
    return {" ".join(name.split()).casefold() for name in (*names, *(word.name for word in project.keywords))} - {""}


def _pattern(names: Iterable[str]) -> re.Pattern[str]:
    """Whole words, the longest first, with a plural's s."""
    spelled = (r"\s+".join(map(re.escape, name.split())) for name in sorted(names, key=len, reverse=True))
    return re.compile(rf"(?i)(?<!\w)({re.sub(chr(39), '[’' + chr(39) + ']', '|'.join(spelled))})(?:e?s)?(?!\w)")


def warn_of_lost_pieces(
    root: Element, project: Project, printed: Collection[str], place: Callable[[str | None], Place], report: Report
) -> None:
    if not printed:
        return
    kept = _names(project)
    lost = {name.casefold(): name for name in printed if name.casefold() not in kept and re.search(r"[^\W\d]{2}", name)}
    if lost and set(project.offered_modules) - set(project.modules):
        # A piece of a module that is off today is not lost.
        with suppress(Failed):
            kept |= _names(load(project.folder.root, project.choices._replace(modules=tuple(project.offered_modules))))
    if not (lost := {key: name for key, name in lost.items() if key not in kept}):
        return
    # "Salt" is not named by "Salt Mine", if that is still a piece.
    pattern = _pattern({*lost, *(name for name in kept if " " in name or "-" in name)})
    for text in tree.texts(root):
        for found in pattern.finditer(text.value):
            if name := lost.get(" ".join(found[1].replace("’", "'").split()).casefold()) or lost.get(
                found[1].casefold()
            ):
                line = text.line and str(int(text.line) + text.value.count("\n", 0, found.start()))
                message = f"the text names {quoted(name)}, which the last print had and the game has lost"
                report.warn(place(line), message, 'rewrite it; {{ mention("…") }} keeps a name checked')
