"""Sorts what WeasyPrint logs: the author's fault, the machine's, or harmless."""

import logging
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.source.diagnostics import Place, Problem, Report

# After each of these the page is the same: the library took another way.
_HARMLESS = re.compile(r"Using fontTools instead|Unable to subset|Deprecated `")
# A style sheet that also serves a web site has these.
_FOR_BROWSERS = re.compile(
    r"Ignored `(-(webkit|moz|ms|o)-|(cursor|transition|animation|user-select|pointer-events|scroll|text-rendering))"
    r"|.*(@charset|@(-\w+-)?keyframes|::?(-webkit-|-moz-|selection|placeholder|focus-))"
    r"|(Expected a media type|Invalid media type).*(screen|width|prefers-|hover)",
    re.DOTALL,
)
_NOT_IN_PRINT = re.compile(
    r"Ignored `((text|box)-shadow|(backdrop-)?filter|mask|clip-path|mix-blend|aspect-ratio|text-(wrap|stroke)|shape-"
    r"|overflow-[xy]|backface|perspective|accent-color|color-scheme|print-color|color-adjust|writing-mode|will-change)"
    r"|Ignored `.*, (invalid value|property not supported yet)|Invalid media type|Expected a media type",
    re.DOTALL,
)
# The parts of WeasyPrint that judge a style sheet or a text. The others write the PDF.
_JUDGES = re.compile(
    r"weasyprint/((css|layout|formatting_structure|draw)/.*|urls|images|html|text/fonts|pdf/anchors|pdf/stream)\.py$"
)
_LINE = re.compile(r" at (\d+):(\d+)")
_LONGEST = 300
Finder = Callable[[str], Place]


def _problem(record: logging.LogRecord, place: Place, find: Finder | None) -> Problem | None:
    message = record.getMessage()
    if _HARMLESS.match(message) or _FOR_BROWSERS.match(message):
        return None
    line = _LINE.search(message)
    if line and find:
        value = re.search(r"`[^:`]*:\s*([^`]*)`", message)
        place = find(value[1]) if value else place
    elif line:
        place = Place(place.file, int(line[1]), int(line[2]))
    if (line and find) or _NOT_IN_PRINT.match(message):
        message = f"in print, this style changes nothing: {_LINE.sub('', message)[:_LONGEST]}"
        return Problem(place, message, "correct or remove it, or put it inside @media screen { }", "warning")
    if line or _JUDGES.search(Path(record.pathname).as_posix()):
        return Problem(place, _LINE.sub("", message)[:_LONGEST], "correct or remove it")
    hint = "this is about this machine, not your project; look over the rulebook before you print it"
    return Problem(None, f"the typesetter says: {message[:_LONGEST]}", hint, "warning")


class _Listener(logging.Handler):
    def __init__(self, report: Report, place: Place, find: Finder | None) -> None:
        super().__init__(logging.WARNING)
        self.report, self.place, self.find = report, place, find

    def emit(self, record: logging.LogRecord) -> None:
        if problem := _problem(record, self.place, self.find):
            self.report.add([problem])


@contextmanager
def listening(report: Report, place: Place, find: Finder | None = None) -> Iterator[None]:
    """Adds what is logged to `report`. `place` is the file that the author would have to correct.

    A style in the Markdown has no line of its own, so `find` looks for its words.
    """
    logger, listener = logging.getLogger("weasyprint"), _Listener(report, place, find)
    logger.addHandler(listener)
    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    try:
        # Its Python warnings are about system fonts and future versions, and a rulebook uses neither.
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logger.removeHandler(listener)
