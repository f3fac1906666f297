"""Analyses every set of a project."""

from contextlib import suppress

from generator.analysis.findings import SetAnalysis
from generator.analysis.joins import art_problems
from generator.analysis.tiles import TileAnalysis, analyse_tiles
from generator.analysis.values import analyse_values
from generator.project.drawing.renderer import FaceRenderer
from generator.project.options.set_options import Comparison
from generator.source.diagnostics import Failed, Problem, error, quoted


def analyse(renderer: FaceRenderer, runs: int, seed: int, asked: Comparison) -> list[SetAnalysis]:
    """Analyses the sets. `asked` overrules the comparison of each set that has its columns."""
    project, found = renderer.project, []
    named = [*asked.better, *asked.cost, *asked.within]
    tiles: dict[str, TileAnalysis] = {}
    is_used = not named
    for name, pieces in project.sets.items():
        if not pieces.total:
            continue
        comparison, art = pieces.options.compare, list[Problem]()
        with suppress(Failed):
            if [pieces.column(column) for column in named]:
                comparison, is_used = asked, True
        deck = project.tile_decks.get(name)
        if deck and name not in tiles:
            deck = deck._replace(sets=[name, *(other for other in deck.sets if other != name)])
            tiles |= dict.fromkeys(deck.sets, analyse_tiles(deck, runs, seed))
            with suppress(Failed):  # A fault in a face is for `check` to report.
                art = art_problems(renderer, deck)
        values = analyse_values(pieces, comparison)
        found.append(SetAnalysis(pieces, project.set_title(pieces), values, tiles.get(name), art))
    if not is_used:
        message = f"no set has all of the columns {quoted(', '.join(named))}"
        raise error(None, message, '"punchboard list --json" shows them')
    return found
