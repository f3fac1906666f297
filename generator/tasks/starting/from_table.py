"""Makes a project of a spreadsheet: a set for each of its tables, with a layout in which every row fits."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any

import yaml

from generator import bundled
from generator.faces.colouring.paints import css_colour
from generator.faces.text.styling import markup, parsing
from generator.project import Project, load
from generator.project.drawing.renderer import FaceRenderer
from generator.project.sets.pieces import NAME_COLUMNS, Piece, PieceSet, by_piece
from generator.source.diagnostics import Failed, Problem, Report, counted, quoted
from generator.source.values import Value
from generator.system.file_names import FileNames
from generator.tasks.starting import layout
from generator.tasks.starting.columns import Column, roles_of
from generator.tasks.starting.layout import ROOMS, Content
from generator.tasks.starting.nearby import Nearby
from generator.tasks.starting.new_project import NewProject
from generator.tasks.starting.tables import Table, tables_in
from generator.tasks.starting.typefaces import add_fonts

LOOKS = ("modern", "classic", "low-ink")
_TILE_SIZES = (45.0, 45.0, 50.0, 60.0, 70.0, 90.0, 120.0)
"""One for each of the ROOMS."""
_ROWS_TRIED, _ENOUGH_TOO_FULL = 150, 3
_OTHER = "any other"
_DARK_ENOUGH = 0.5


@dataclass
class _Set:
    """A set as it is worked out. `reading` are its options for the data, and `room` indexes the ROOMS."""

    pieces: PieceSet
    reading: dict[str, Value]
    content: Content
    room: int = 0


def from_table(file: str, sheets: Sequence[str], look_name: str, nearby: Nearby, draft: NewProject) -> None:
    """Writes the project for a table that is in the draft already."""
    look = yaml.safe_load((bundled.TEMPLATES / "looks" / f"{look_name}.yaml").read_text("utf-8"))
    names, sets = FileNames(), dict[str, _Set]()
    tables = tables_in(file, sheets, draft)
    for table in tables:
        found = _read(table, nearby, look, draft)
        plain = "tiles" if found.content.roles.edges else "cards"
        sets[names(table.pieces.options.sheet[0] if len(tables) > 1 else plain)] = found
    cells = (cell for found in sets.values() for piece in found.pieces.pieces for cell in piece.cells.items())
    letters = {letter for column, cell in cells for letter in column + column.upper() + cell}
    add_fonts(letters, list({style["font"] for style in look["styles"].values() if "font" in style}), draft)
    has_its_fonts = not draft.report.failed
    colours = _colours(sets, look)
    if look_name == "low-ink" and any(found.content.roles.edges for found in sets.values()):
        draft.options["print"] = {"low_ink": True}

    def loaded() -> Project:
        draft.describe(_sections(sets, colours, look))
        return load(draft.folder, report=Report())

    project = loaded()
    for name, found in sets.items():
        errors = _errors_in_drawing(project, name)
        while _need_room(errors) and found.room + 1 < len(ROOMS):
            found.room += 1
            project = loaded()
            errors = _errors_in_drawing(project, name)
        if _need_room(errors):
            found.room = 0  # No size helps.
            project = loaded()
        # With a font missing, each cell would only say so again.
        draft.report.add(errors if has_its_fonts else ())
    draft.said[:0] = [line for name, found in sets.items() for line in _summary(name, found, project)]


def _read(table: Table, nearby: Nearby, look: Mapping[str, Any], draft: NewProject) -> _Set:
    pieces, reading = table
    rows = [piece.cells for piece in pieces.pieces]
    columns = [Column(name, [row.get(name, "") for row in rows]) for name in pieces.blank]
    roles = roles_of(columns, nearby.find)
    content = Content(roles, look["accents"][0])
    if roles.name and not set(NAME_COLUMNS) & set(pieces.blank):
        reading["name_column"] = roles.name.heading
    if roles.colour:
        content.accent = "{{ " + f"{layout.variable(roles.colour)} or '{content.accent}'" + " }}"
    elif roles.kind:
        content.accent = (
            "{{ " + f"lookup('colours', {layout.variable(roles.kind)}, otherwise='{_OTHER}').colour" + " }}"
        )
    named_art = roles.name if roles.name and roles.name.share(nearby.find) >= 0.3 else None
    if art := roles.art or named_art:
        content.art, missing = nearby.copy_art(art, layout.variable(art), draft)
        if missing:
            draft.options["placeholders"] = True
            draft.said.append(f"No file was found for {counted(missing, 'picture')}; a placeholder prints for each.")
    for column in filter(None, (roles.name, *roles.texts, *roles.details)):
        icons = _icons_in(column)
        if icons is None:
            content.unmarked.add(column)
        elif column is not roles.name and (missing_icons := nearby.copy_icons(icons, draft)):
            draft.options["placeholders"] = True
            draft.said.append(f"These icons print as their names, until you add them: {', '.join(missing_icons)}.")
        elif column is roles.name and icons:
            content.unmarked.add(column)
    return _Set(pieces, reading, content)


def _icons_in(column: Column) -> list[str] | None:
    """Lists the icons that a column's markup names, or gives None if its signs are not all markup of ours."""
    icons: dict[str, None] = {}
    for cell in filter(markup.has_signs, dict.fromkeys(column.filled)):
        try:
            spans = parsing.parse(cell)
        except Failed:
            return None
        has_fonts = parsing.named(cell, "font")
        if has_fonts or markup.doubt(cell, is_on=True) or markup.unknown(parsing.as_it_prints(cell), is_on=True):
            return None
        icons |= {span.text.lower(): None for span in spans if span.kind == "icon"}
    return list(icons)


def _colours(sets: Mapping[str, _Set], look: Mapping[str, Any]) -> list[Value]:
    """Gives each kind a colour. A kind that is a colour's name gets that, dark enough to read white letters on."""
    roles = [found.content.roles for found in sets.values()]
    kinds = [role.kind for role in roles if role.kind and not role.colour and not role.edges]
    named = {" ".join(cell.split()).casefold(): cell for column in kinds for cell in column.filled}
    other, *palette = look["accents"]
    rows: list[Value] = []
    for kind, accent in zip(list(named.values())[: 2 * len(palette)], cycle(palette)):
        own = css_colour(kind) if re.fullmatch("[A-Za-z ]+", kind) else None
        if own:
            dimmed = min(_DARK_ENOUGH / max(own.lightness, 0.01), 0.8)
            accent = type(own)(*(part * dimmed for part in own[:3])).as_typed()
        if kind.casefold() != _OTHER:
            rows.append({"id": " ".join(kind.split()), "colour": accent})
    return [*rows, {"id": _OTHER, "colour": other}] if kinds else []


def _sections(sets: Mapping[str, _Set], colours: list[Value], look: Mapping[str, Any]) -> dict[str, Value]:
    pieces: dict[str, Value] = {}
    for name, found in sets.items():
        roles, room = found.content.roles, ROOMS[found.room]
        cut: dict[str, Value]
        if roles.edges:
            size, headings = _TILE_SIZES[found.room], [column.heading for column in roles.edges]
            cut = {"shape": "hex"} if roles.sides == 6 else {}
            cut |= {"size": size, "edges": headings if headings[1:] else headings[0]}
            cut["front"] = layout.tile(found.content, size)
        else:
            cut = {"size": room.size, "corner_radius": 3, "front": layout.card(found.content, look, room)}
        pieces[name] = {**found.reading, **cut}
    used = set(_names_in(pieces))
    layouts = {"number": look["number"]} if "number" in used else {}
    used.update(_names_in(layouts))
    least = min(ROOMS[found.room].shrink_to for found in sets.values())
    styles = {name: _shrinking(style, least) for name, style in look["styles"].items() if name in used}
    return {"pieces": pieces, "tables": {"colours": colours} if colours else {}, "styles": styles, "layouts": layouts}


def _names_in(value: Value) -> Iterator[str]:
    """Gives the styles and layouts that some elements name."""
    if isinstance(value, Mapping):
        yield from (name for name in (value.get("style"), value.get("elements")) if isinstance(name, str))
    if isinstance(value, Mapping | list):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _names_in(item)


def _shrinking(style: Mapping[str, Any], least: float) -> Value:
    return {**style, "shrink_to": style.get("shrink_to", min(least, style["font_size"]))}


def _need_room(errors: Sequence[Problem]) -> bool:
    return any(re.search("does not fit|needs .* mm of", problem.message) for problem in errors)


def _errors_in_drawing(project: Project, name: str) -> list[Problem]:
    """Draws the rows that are likeliest not to fit: the longest in all, and the longest in each column."""
    pieces = project.sets[name].pieces
    cells = {piece: piece.cells for piece in pieces}

    def bulk(piece: Piece) -> int:
        return sum(len(cell) + 30 * cell.count("\n") + 20 for cell in cells[piece].values())

    tried = sorted(pieces, key=bulk, reverse=True)[:_ROWS_TRIED]
    tried += [max(pieces, key=lambda piece: len(piece.cell(column))) for column in project.sets[name].blank]
    renderer = FaceRenderer(project)
    found: list[tuple[Piece, Problem]] = []
    too_full = 0
    for piece in dict.fromkeys(tried):
        drawing = renderer.face(piece)
        errors = drawing.errors if drawing else []
        found += [(piece, problem) for problem in errors]
        too_full += _need_room(errors)
        if too_full == _ENOUGH_TOO_FULL:
            break
    return by_piece(found)


def _summary(name: str, found: _Set, project: Project) -> Iterator[str]:
    roles, copies = found.content.roles, found.reading["count_column"]
    pieces = project.sets[name]
    noun, size = ("tile", f"{_TILE_SIZES[found.room]:g} mm") if roles.edges else ("card", ROOMS[found.room].size)
    why = ", as the text needs the room" if ROOMS[found.room].size != ROOMS[0].size else ""
    yield f"{name}: {counted(pieces.total, noun)} from {counted(len(pieces.rows), 'row')}, size {size}{why}"
    taken = [(role, [column.heading for column in columns]) for role, columns in roles.in_words()]
    if found.content.art and not roles.art:
        taken.append(("art", [found.content.art]))
    if copies != "none":
        taken.append(("copies", [str(copies)]))
    shown = {heading for _, headings in taken for heading in headings}
    taken.append(("empty", [heading for heading in pieces.blank if heading not in shown]))
    yield from (f"  {role:<12} {', '.join(map(quoted, headings))}" for role, headings in taken if headings)
    if copies == "none":
        yield f'  {"copies":<12} one of each. If a column has the copies, call it "Count" and start again.'
    if roles.edges:
        yield from _deck_check(name, project)


def _deck_check(name: str, project: Project) -> Iterator[str]:
    from rules_engine.kit.edges import spelled_hole
    from rules_engine.kit.holes import Fillers

    deck = project.tile_decks[name]
    fillers = Fillers(deck.counted, deck.matching)
    for neighbours in range(1, deck.grid.sides + 1):
        if dead := fillers.holes(neighbours).dead:
            example = quoted(spelled_hole(dead[0]))
            holes = f"{counted(len(dead), 'hole')} with {counted(neighbours, 'neighbour')}"
            yield f"  No tile fills {holes}, such as {example}."
            yield '  "punchboard analyse" says which new tile would mend the most.'
            return
    yield "  No hole was found that the tiles cannot fill."
