"""The analysis of a project for the Statistics tab. It runs in a process of its own."""

from pathlib import Path
from typing import NamedTuple

from generator.project import Choices
from generator.project.drawing.renderer import FaceRenderer
from generator.project.loading import playable
from generator.project.options.set_options import Comparison
from generator.source.faults import as_problems

_TILES_LAID = 10_000
_FEWEST_RUNS, _MOST_RUNS = 5, 100


class Analysed(NamedTuple):
    findings: dict[str, list[str]]
    page: str


@as_problems()
def analysed(root: Path, choices: Choices, with_page: bool) -> Analysed:
    from generator.analysis.report import report_page
    from generator.tasks.analyse import analyse

    project = playable(root, choices)
    renderer = FaceRenderer(project)
    tiles = sum(project.sets[name].total for name in project.tile_decks)
    runs = min(max(_TILES_LAID // max(tiles, 1), _FEWEST_RUNS), _MOST_RUNS)
    sets = analyse(renderer, runs, 1, Comparison())
    findings = {str(found.pieces.name): found.findings for found in sets}
    return Analysed(findings, report_page(renderer, sets) if with_page else "")
