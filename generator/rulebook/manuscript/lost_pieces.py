"""Finds plain text that still names a piece which the last print had and the game has lost."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from xml.etree.ElementTree import Element

from generator.project import Project, load
from generator.rulebook.markup import tree
from generator.source.diagnostics import Failed, Report, quoted


def _names(project: Project) -> set[str]:
    pieces = [piece for piece in project.pieces if piece.count]
    names = [*(piece.name for piece in pieces), *(piece.cell("name") for piece in pieces), *project.sets]
    return {" ".join(name.split()).casefold() for name in (*names, *(word.name for word in project.keywords))} - {""}


def _pattern(names: Iterable[str]) -> re.Pattern[str]:
    """Matches the names as whole words, the longest first, with either apostrophe and with a plural's s."""
    spelled = (r"\s+".join(map(re.escape, name.split())) for name in sorted(names, key=len, reverse=True))
    any_name = "|".join(spelled).replace("'", "[’']")
    return re.compile(rf"(?i)(?<!\w)({any_name})(?:e?s)?(?!\w)")


def warn_of_lost_pieces(
    root: Element, project: Project, printed: Collection[str], place: tree.Places, report: Report
) -> None:
    if not printed:
        return
    kept = _names(project)
    lost = {name.casefold(): name for name in printed if name.casefold() not in kept and re.search(r"[^\W\d]{2}", name)}
    if lost and set(project.offered_modules) - set(project.modules):
        # A piece of a module that is off today is not lost.
        with suppress(Failed):
            kept |= _names(load(project.folder.root, project.choices._replace(modules=tuple(project.offered_modules))))
    lost = {key: name for key, name in lost.items() if key not in kept}
    if not lost:
        return
    # "Salt" is not named by "Salt Mine", if that is still a piece.
    pattern = _pattern({*lost, *(name for name in kept if " " in name or "-" in name)})
    for text in tree.texts(root):
        for found in pattern.finditer(text.value):
            plain = " ".join(found[1].replace("’", "'").split())
            name = lost.get(plain.casefold()) or lost.get(found[1].casefold())
            if name:
                message = f"the text names {quoted(name)}, which the last print had and the game has lost"
                hint = 'rewrite it; {{ mention("…") }} keeps a name checked'
                report.warn(place(text.line_at(found.start())), message, hint)
