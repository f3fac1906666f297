"""Writes a project's faces as files for another program."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.exports import EXPORTS, export_named
from generator.exports.batch import Batch, ExportOptions
from generator.project import Project
from generator.project.drawing.renderer import FaceRenderer
from generator.project.options.printing import PrintSettings
from generator.project.sets.selection import selected
from generator.sheets.inking import ink_faces
from generator.sheets.shop_pages import unsold
from generator.source.diagnostics import Place, Problem, Report, UsageError, error, quoted, suggest
from generator.system.output import publish
from generator.system.workers import Workers

PRINT_OPTIONS = ("bleed", "shop", "low_ink", "paper", "landscape")


def flag_warnings(to: str, flags: Mapping[str, object]) -> list[Problem]:
    """Warns of flags that the export cannot use. Raises UsageError where the files would not be what was asked for."""
    if to not in EXPORTS:
        raise UsageError(f"unknown export {quoted(to)}; {suggest(to, EXPORTS)}")
    takes = ("low_ink", *export_named(to).takes)
    idle = [name for name in (*PRINT_OPTIONS, *ExportOptions.OPTIONS) if flags.get(name) and name not in takes]
    if {"bleed", "shop"} & set(idle):
        raise UsageError(f"--to {to} shows the pieces as they are cut, with no bleed")
    return [Problem(None, f"--{name} changes nothing with --to {to}", "leave it out", "warning") for name in idle]


def export(
    project: Project, to: str, out: Path, select: Sequence[str], flags: Mapping[str, object], jobs: int, report: Report
) -> list[str]:
    """Writes the files, and gives their names. `flags` are print options and ExportOptions. Raises Failed."""
    report.add(flag_warnings(to, flags))
    kind = export_named(to)
    given = {name: flags[name] for name in ExportOptions.OPTIONS if flags.get(name)}
    report.stop_if_failed()
    # How the project prints at home says nothing about its pictures.
    settings = PrintSettings(paper=project.manifest.printing.paper).overruled(flags)
    options = ExportOptions.of({"url": out.resolve().as_uri(), **given})
    renderer, pieces = FaceRenderer(project), selected(project.printed, select)
    with Workers(renderer, jobs) as workers:
        inked = ink_faces(workers, pieces, settings, report).faces
    report.stop_if_failed()
    if not pieces:
        raise error(Place("project.yaml"), "there is nothing to export", "give at least one row a count above 0")
    backs = {piece: inked[piece].back for piece in pieces}
    with TemporaryDirectory(prefix="punchboard-") as scratch:
        batch = Batch(renderer, backs, settings, options, report, jobs, Path(scratch))
        report.add([*settings.problems(), *unsold(batch.sets, settings)])
        files = kind.files(batch)
        publish(out, files, None if select else kind.earlier(project), job=f"{to} of {project.name}")
    return list(files)
