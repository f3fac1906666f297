"""Gives each set its cut and its compiled layouts."""

from dataclasses import replace

from generator.faces.painting.layout import Layouts
from generator.project.sets.pieces import DIE_FACES, Sets
from generator.source.diagnostics import Report, error, quoted, suggest
from generator.source.folder import Folder
from generator.source.values import place_of


def with_layouts(sets: Sets, folder: Folder, layouts: Layouts, unread: set[str], report: Report) -> Sets:
    """A set whose layouts have errors, or that lacks its data, is left without any."""
    done = dict(sets)
    # A box is measured from what it holds, so boxes come last.
    for pieces in sorted(sets.values(), key=lambda pieces: bool(pieces.options.holds)):
        own, given = Report(), pieces.options
        with own.gather(place_of(pieces.name)):
            for name in given.holds:
                if name not in sets:
                    raise error(place_of(name), f"there is no set {quoted(name)}", suggest(name, sets))
            held = [(done[name].cutting, done[name].total) for name in given.holds]
            pieces = replace(pieces, cutting=given.cutting(held, folder))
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
