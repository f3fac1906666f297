"""Finds the rows that decide the sets' shared text sizes, on all cores. Each process would else draw every row."""

from collections.abc import Iterable, Mapping, Sequence

from generator import limits
from generator.project.drawing.renderer import FaceRenderer
from generator.project.sets.pieces import PieceSet
from generator.source.diagnostics import OverLimit
from generator.source.effort import Budget
from generator.system.workers import Workers

_AT_ONCE = 200
Deciding = Mapping[str, Sequence[str]]
"""For each set's name, the references of its deciding rows."""
_Need = tuple[str, float, str]
"""The name of a shared size, the size that a row needs, and that row's reference."""


def deciding_rows(workers: Workers[FaceRenderer], sets: Iterable[PieceSet]) -> Deciding:
    """Leaves out a set whose first row shares no size, and one that is too much work: the renderer reports that."""
    renderer = workers.shared
    if workers.jobs > 1 and renderer.project.manifest.may_use("shared_size"):
        for pieces in sets:
            first = next((row for row in pieces.pieces if row.count), None)
            if pieces not in renderer.deciding and first and renderer.needs(first):
                adopt(renderer, _deciding_in(workers, pieces))
    return {pieces.name: [row.reference for row in rows] for pieces, rows in renderer.deciding.items()}


def adopt(renderer: FaceRenderer, deciding: Deciding) -> None:
    project = renderer.project
    for name, references in deciding.items():
        renderer.deciding[project.sets[name]] = [project.by_reference[reference] for reference in references]


def _deciding_in(workers: Workers[FaceRenderer], pieces: PieceSet) -> Deciding:
    smallest: dict[str, tuple[float, str]] = {}
    steps = 0
    for needs, spent in workers.in_shares(_needs, [row.reference for row in pieces.pieces], _AT_ONCE, "sizing texts"):
        steps += spent
        if steps > limits.STEPS:
            return {}
        for name, size, reference in needs:
            if name not in smallest or size < smallest[name][0]:
                smallest[name] = size, reference
    return {pieces.name: [reference for _, reference in smallest.values()]}


def _needs(references: Sequence[str], renderer: FaceRenderer) -> tuple[list[_Need], int]:
    """Gives what some rows need, and the steps that finding it took."""
    needs, budget = [], Budget()
    try:
        for reference in references:
            row = renderer.project.by_reference[reference]
            needs += [(name, size, reference) for name, size in renderer.needs(row)]
            budget.check(row.set, len(row.set.rows))
    except OverLimit:
        return [], limits.STEPS + 1
    return needs, budget.spent
