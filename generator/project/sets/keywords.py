"""Reads and checks the table of keywords."""

from generator.faces.colouring.paints import COLOUR
from generator.faces.text.styling import parsing
from generator.faces.text.styling.keywords import AMOUNT, Keyword
from generator.faces.text.styling.markup import Look
from generator.project.sets.pieces import Piece, PieceSet
from generator.source import options
from generator.source.diagnostics import Report, error, quoted, suggest
from generator.source.values import text_at

COLUMNS = ("keyword", "forms", "reminder", "icon", "icon_only", "colour", "bold", "italic", "underline", "font")
_SPELLINGS = {"color": "colour", "name": "keyword", "reminder_text": "reminder"}


def keywords_of(table: PieceSet, report: Report) -> tuple[Keyword, ...]:
    if not table.pieces:
        return ()
    columns = dict(zip(table.variables, table.blank, strict=True))
    columns = {_SPELLINGS[name]: column for name, column in columns.items() if name in _SPELLINGS} | columns
    first = table.pieces[0].row
    if "keyword" not in columns:
        raise error(first.place, 'the table of keywords has no column "keyword"', "give the words' column that name")
    for name, column in columns.items():
        hint = suggest(name, [known for known in COLUMNS if known not in columns])
        if name not in (*COLUMNS, *_SPELLINGS) and hint.endswith("?"):
            report.warn(first.place_of(column), f"the column {quoted(column)} does nothing for a keyword", hint)
    keywords: list[Keyword] = []
    taken: dict[str, Keyword] = {}
    for piece in table.pieces:
        with report.gather(piece.row.place):
            keyword = _keyword(piece, columns)
            keywords.append(keyword)
            for form in (keyword.name, *keyword.forms):
                other = taken.setdefault(form, keyword)
                if other is not keyword:
                    raise error(None, f"the keyword {quoted(form)} also stands at {other.place}", "remove one")
    return tuple(keywords)


def _keyword(piece: Piece, columns: dict[str, str]) -> Keyword:
    cells = piece.cells

    def cell(name: str) -> str:
        column = columns.get(name, name)
        return text_at(cells.get(column, ""), piece.row.place_of(column))

    def flag(name: str, usual: bool = False) -> bool:
        return options.flag(cell(name)) if cell(name) else usual

    name = " ".join(cell("keyword").split())
    if not name:
        raise error(None, "the row has no keyword", "fill it in, or remove the row")
    forms = tuple(" ".join(form.split()) for form in cell("forms").split(",") if form.strip())
    if any(form.count(AMOUNT) > 1 or form == AMOUNT for form in (name, *forms)):
        raise error(None, f"a keyword has words and at most one {AMOUNT}", f"write it as in Armour {AMOUNT}")
    if AMOUNT in cell("reminder") and any(AMOUNT not in form for form in (name, *forms)):
        message = f"the reminder of {quoted(name)} has {AMOUNT}, and the keyword or one of its forms has none"
        raise error(None, message, f"write it as in Armour {AMOUNT}")
    if flag("icon_only") and not cell("icon"):
        raise error(None, f"{quoted(name)} is to print as an icon, and has none", 'fill in its "icon"')
    reminder = str(getattr(piece.row.fields.get(columns.get("reminder", "")), "marked", cell("reminder")))
    parsing.parse(reminder)
    colour = options.read_value(COLOUR, cell("colour")) if cell("colour") else None
    look = Look(flag("bold", True), flag("italic"), colour, font=str(cell("font")), underline=flag("underline"))
    return Keyword(name, forms, reminder, cell("icon").strip(":"), flag("icon_only"), look, cells, piece.row.place)
