"""Checks the designer's own claims about a set, under `assert:`."""

import re
from collections import Counter
from contextlib import suppress
from typing import TYPE_CHECKING

from generator.project.sets.pieces import Piece, PieceSet
from generator.source.diagnostics import Failed, Place, Report, counted, quoted
from generator.source.effort import Budget
from generator.source.tables.cells import is_true
from generator.source.templates.template import Scope, expression
from generator.source.values import place_of

if TYPE_CHECKING:
    from generator.project.tiles.decks import TileDeck

_EITHER = "change the data, or the assertion"


def check_assertions(pieces: PieceSet, shared: Scope, deck: "TileDeck | None", report: Report) -> None:
    claims, column = pieces.options.claims, pieces.column
    if not claims.changes():
        return
    printed = [piece for piece in pieces.pieces if piece.count]
    if claims.total not in (None, pieces.total):
        message = f"the set {quoted(pieces.name)} has {pieces.total} pieces, not {claims.total}"
        report.error(claims.place_of("total"), message, _EITHER)
    for typed in claims.unique:
        with report.gather():
            name = column(typed)
            first: dict[str, Piece] = {}
            for piece in printed:
                value = piece.cell(name)
                twin = first.setdefault(value.casefold(), piece)
                if value and twin is not piece:
                    message = f"{piece.row.where(name)}: {quoted(value)} also stands at {twin.row.place_of(name)}"
                    report.error(piece.row.place_of(name), message, f"the project says that each {name} is unique")
    for typed in claims.filled:
        with report.gather():
            for piece in printed:
                name = column(typed)
                if not piece.cell(name):
                    report.error(piece.row.place_of(name), f"{piece.row.where(name)} is empty", "fill it in")
    for typed, wanted in claims.counts.items():
        with report.gather():
            found: Counter[str] = Counter()
            for piece in printed:
                found[piece.cell(column(typed)).casefold()] += piece.count
            for value, count in wanted.items():
                real = found[value.casefold()]
                if real != count:
                    report.error(place_of(value), f"{real} pieces have {typed} {quoted(value)}, not {count}", _EITHER)
    budget = Budget()
    for words, claim in claims.each.items():
        with report.gather(place_of(claim)):
            for piece in printed:
                budget.check(claim, len(printed))
                if not is_true(expression(claim, place_of(claim))(piece.scope(shared))):
                    message = f"{quoted(words, 100)} does not hold for {quoted(piece.name)}"
                    report.error(piece.row.place, message, _EITHER)
    for words, claim in claims.that.items():
        with report.gather(place_of(claim)):
            if not is_true(expression(claim, place_of(claim))({**shared, "total": pieces.total})):
                report.error(place_of(claim), f"{quoted(words, 100)} does not hold{_figure(claim, shared)}", _EITHER)
    if claims.fills_holes:
        place = claims.place_of("fills_holes")
        if not pieces.options.edges:
            report.error(place, "only tiles with edges have holes", 'name their column under "edges"')
        elif deck and deck.pieces:
            _check_holes(deck, claims.fills_holes, place, report)


def _figure(claim: str, shared: Scope) -> str:
    """Words the value of a comparison's left side, for a message."""
    if sides := re.fullmatch(r"(.*\))\s*[<>=!]=?\s*[\d.]+\s*", claim):
        with suppress(Failed, ValueError):
            return f": it is {float(str(expression(sides[1], None)(shared))):.4g}"
    return ""


def _check_holes(deck: "TileDeck", neighbours: int, place: Place | None, report: Report) -> None:
    from rules_engine.kit.edges import spelled_hole
    from rules_engine.kit.holes import Fillers

    fillers = Fillers(deck.counted, deck.matching)
    for holes in map(fillers.holes, range(1, min(neighbours, deck.grid.sides) + 1)):
        if dead := holes.dead:
            others = f", nor {counted(len(dead) - 1, 'other hole')} with as many neighbours" if dead[1:] else ""
            hint = 'add such a tile; "punchboard analyse" says which would mend the most'
            report.error(place, f"no tile fills the hole {quoted(spelled_hole(dead[0]))}{others}", hint)
            return
        if holes.is_sample:
            message = f"there are too many holes with {holes.neighbours} neighbours to try all; a sample can be filled"
            report.warn(place, message, "claim fewer neighbours")
