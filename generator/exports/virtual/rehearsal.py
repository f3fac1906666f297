"""Lays the virtual table for `check`, as every export to one does, but makes no pictures and no files."""

from generator.exports.batch import Batch, ExportOptions
from generator.exports.virtual.laying import Table
from generator.project import Project
from generator.project.drawing.renderer import FaceRenderer
from generator.project.options.printing import PrintSettings
from generator.project.sets.pieces import Piece
from generator.source.diagnostics import Problem, Report


def table_errors(project: Project, *, is_sound: bool) -> list[Problem]:
    """Finds what all the tables would refuse. The limits of any one table are left to its export.

    Unless the project `is_sound`, nothing is drawn: that would only repeat the errors of its faces.
    """
    pieces = _worth_trying(project)
    if not pieces or not all(each.layouts for each in project.sets.values()):
        return []
    report = Report()
    with report.gather():
        # Which backs are alike decides how pieces lie, and never whether they can.
        table = Table(Batch(FaceRenderer(project), dict.fromkeys(pieces), PrintSettings(), ExportOptions(), report))
        if is_sound:
            for face in table.own_faces():
                face.draw(False)
    return [problem for problem in report.problems if problem.severity == "error"]


def _worth_trying(project: Project) -> list[Piece]:
    """Picks the pieces to try. Only rules and the templates of `virtual:` can fail on one row and not another."""
    if project.engine:
        return project.printed
    pieces, seen = [], set()
    for piece in project.printed:
        if piece.set not in seen or piece.set.options.virtual.changes():
            pieces.append(piece)
            seen.add(piece.set)
    return pieces
