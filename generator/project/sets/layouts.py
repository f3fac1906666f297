"""Gives each set its cut and its compiled layouts."""

from dataclasses import replace

from generator.faces.painting.layout import Layouts
from generator.project.sets.pieces import DIE_FACES, Sets, set_named
from generator.source.diagnostics import Report
from generator.source.folder import Folder
from generator.source.values import place_of


def with_layouts(sets: Sets, folder: Folder, layouts: Layouts, unread: set[str], report: Report) -> Sets:
    """Compiles the sets' layouts. A set whose layouts have errors, or that lacks its data, is left without any."""
    done = dict(sets)
    # A box is measured from what it holds, so boxes come last.
    for pieces in sorted(sets.values(), key=lambda pieces: bool(pieces.options.holds)):
        own, given = Report(), pieces.options
        with own.gather(place_of(pieces.name)):
            boxed = [set_named(done, name) for name in given.holds]
            held = [(other.cutting, other.total) for other in boxed]
            pieces = replace(pieces, cutting=given.cutting(held, folder))
            if given.squares and pieces.rows:
                from generator.project.sets.polyominoes import cut_to_squares  # It needs Shapely and the engine.

                pieces = cut_to_squares(pieces, given.squares, own)
        sides = {}
        for side, typed in (("front", given.front), ("back", given.back), ("side", given.side)):
            if typed is not None:
                with own.gather(place_of(typed)):
                    sides[side] = layouts.compile(typed)
        if given.shape == "die" and "front" in sides:
            sides = dict.fromkeys(DIE_FACES, sides["front"])
        is_sound = not own.failed and not unread & {pieces.name, *given.holds}
        done[pieces.name] = replace(pieces, layouts=sides) if is_sound else pieces
        report.add(own.problems)
    return done
