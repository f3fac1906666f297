"""Finds all that a build or an export would report about the project, and what only takes longer to find."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from generator.exports.virtual.rehearsal import table_errors
from generator.faces.drawing import Read
from generator.project import Project
from generator.project.checks.preflight import unused_art
from generator.project.drawing.renderer import FaceRenderer
from generator.project.options.printing import PrintSettings
from generator.source.diagnostics import Report
from generator.system import cache
from generator.system.workers import Workers
from generator.tasks.build import Order, checked_texts, make

if TYPE_CHECKING:
    from rules_engine import Finding


def check(project: Project, settings: PrintSettings, only: str | None, jobs: int, report: Report) -> list[str]:
    """Adds the problems to `report`. Gives what the engine says of the deck, as lines."""
    engine = project.engine
    checked_texts(project, report)
    with Workers(FaceRenderer(project), jobs) as workers:
        trial = workers.start(_trial) if engine else None
        with report.gather(), cache.read_only():
            order = Order(settings, only, out=project.output_folder(), jobs=jobs, images=False, sheets="none")
            made = make(workers, order, report)
            report.add(made.lacking)
            if made.separation:
                from generator.tasks.in_ink import check_for_ink

                check_for_ink(made.files)
            if project.tile_decks and only != "rulebook":
                from generator.analysis.joins import art_problems

                for name, deck in project.tile_decks.items():
                    if name == deck.sets[0]:
                        report.add(art_problems(FaceRenderer(project), deck))
            if not only and not made.lacking:
                renderer = FaceRenderer(project)
                icons = renderer.files(Read("icon", name) for name in renderer.art.icons)
                report.add(unused_art(project, renderer.files(made.reads), icons))
        if only != "rulebook":
            with cache.read_only():
                report.add(table_errors(project, is_sound=not report.failed))
        if not engine or not trial:
            return []
        played, findings = trial()
        report.add(engine.problems(findings))
        return [*engine.game.glance(), *played]


def _trial(renderer: FaceRenderer) -> tuple[Sequence[str], Sequence["Finding"]]:
    return renderer.project.game.trial()
