"""What each row is on a virtual table: its kind, its words and its faces."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from generator.exports.batch import Batch, PieceSide
from generator.faces.colouring.low_ink import LowInk
from generator.faces.cut.cutting import Cutting
from generator.faces.drawing import WHITE, Form, Group, Shape
from generator.faces.geometry import Point, shift, then, turn
from generator.faces.text.styling.parsing import parse
from generator.project import Project
from generator.project.drawing.fingerprints import Designs
from generator.project.options.manifest import is_declared
from generator.project.sets.pieces import DIE_FACES, Piece, PieceSet
from generator.project.words import Wording
from generator.set_out import Die
from generator.source.diagnostics import Failed, error
from generator.source.templates.template import template
from generator.source.values import Value, place_of

_BY_SHAPE = {"die": "die", "standee": "figure", "board": "board", "tuck-box": "none", "outline": "token"}
_NARROWEST_CARD, _SMALLEST_SQUARE_CARD, _LONGEST_CARD = 35, 60, 140
_MOST_PICTURES, _A_DECK = 70, 10
_DIE = Cutting("die", 20, 20)


class Face(NamedTuple):
    """A side that is drawn late, by the process that makes its pixels. Unless `cut_out`, it has square corners."""

    stem: str
    draw: Callable[[bool], Form]


@dataclass(frozen=True, eq=False)
class Item:
    """A piece on the table. `family` is its set's name, and `title` the players'. A die's `sides` have `values`.

    A die `is_plain` if no set prints it. Numbered copies share a `row`, and backs of one design a `back_print`.
    A landscape card `is_turned` to fit an upright deck. A piece `is_secret` if any of its set lies face down or in a
    hand, and `is_open` if the designer says that it lies face up.
    """

    kind: str
    family: str
    title: str
    name: str
    cutting: Cutting
    front: Face
    back: Face | None = None
    count: int = 1
    description: str = ""
    tags: Sequence[str] = ()
    sides: Sequence[Face] = ()
    values: Sequence[str] = ()
    is_plain: bool = False
    row: str = ""
    back_print: str = ""
    is_turned: bool = False
    is_secret: bool = False
    is_open: bool = False

    @property
    def blank(self) -> Face:
        """The back of a piece that is printed on one side."""
        return Face(f"{self.family} back", _Blank(self.cutting))


@dataclass(frozen=True)
class _Blank:
    cutting: Cutting

    def __call__(self, cut_out: bool) -> Form:
        return Form([Shape(self.cutting.seen_from("back").outline(rounded=cut_out), WHITE)], (0, 0, *self.cutting.size))


@dataclass(frozen=True)
class _Framed:
    face: Face
    size: Point
    degrees: float

    def __call__(self, cut_out: bool) -> Form:
        form, (width, height) = self.face.draw(cut_out), self.size
        middle = shift((width - form.size[0]) / 2, (height - form.size[1]) / 2)
        return Form([Group([form], then(middle, turn(self.degrees, width / 2, height / 2)))], (0, 0, width, height))


@dataclass(frozen=True)
class _Mirrored:
    face: Face

    def __call__(self, cut_out: bool) -> Form:
        form = self.face.draw(cut_out)
        return Form([Group([form], (-1, 0, 0, 1, form.size[0], 0))], form.box)


def mirrored(face: Face) -> Face:
    return Face(f"{face.stem} mirrored", _Mirrored(face))


def framed(face: Face, size: Point, degrees: float = 0) -> Face:
    """Puts a face in the middle of a clear picture of that size, turned clockwise."""
    return Face(face.stem, _Framed(face, size, degrees))


def fills_a_card(item: Item) -> bool:
    """Says whether it is a card with no clear pixels round it, apart from rounded corners."""
    return item.kind == "card" and item.cutting.is_boxy


def kind_of(project: Project, pieces: PieceSet) -> str:
    given, cutting = pieces.options.virtual, pieces.cutting
    if given.made_as or (given.deck and cutting.shape not in ("die", "tuck-box")):
        return given.made_as or "card"
    if cutting.shape in _BY_SHAPE:
        return _BY_SHAPE[cutting.shape]
    if is_declared(project.manifest.game) and pieces.pieces and all(piece.cell("faces") for piece in pieces.pieces):
        return "die"
    # Each tile is a picture to download, and cards share a sheet.
    if len(pieces.rows) > _MOST_PICTURES:
        return "card"
    if cutting.shape != "rect" or pieces.options.edges or pieces.options.squares:
        return "token" if cutting.shape == "circle" else "tile"
    is_small = min(cutting.size) < (_SMALLEST_SQUARE_CARD if _is_square(cutting) else _NARROWEST_CARD)
    return "tile" if is_small or (max(cutting.size) > _LONGEST_CARD and pieces.total < _A_DECK) else "card"


def _is_square(cutting: Cutting) -> bool:
    return max(cutting.size) < 1.15 * min(cutting.size)


def filled(project: Project, wording: Wording, piece: Piece) -> Value:
    """Fills in a text of `virtual:` for this row."""
    if isinstance(wording, Mapping):
        wording = wording[project.language] if project.language in wording else project.words.wording(wording)
    return template(wording, place_of(wording))(project.numbers(piece) | piece.scope(project.scope))


def plain(text: Value) -> str:
    """Takes the markup out of a text, and writes each icon as its name."""
    try:
        spans = parse(str(text))
    except Failed:
        # Then it was not meant as markup, as in "*terms apply".
        return str(text).strip()
    return "".join(span.text + " " if span.kind == "item" else span.text for span in spans).strip()


def items_of(batch: Batch) -> dict[Piece, Item]:
    project, designs, items = batch.renderer.project, Designs(batch.renderer), {}
    for pieces, chosen in batch.sets.items():
        kind = kind_of(project, pieces)
        if kind == "none":
            continue
        backs, title = _backs(batch, chosen), project.set_title(pieces)
        back_prints: dict[Piece, str] = {}
        for group in batch.by_back(chosen):
            back_prints |= dict.fromkeys(group, designs.shown_on(group[0], "back"))
        for piece in chosen:
            with batch.report.gather(piece.row.place):
                name, description, tags = _words(project, piece, title)
                sides, values = _sides(batch, piece) if kind == "die" else ((), ())
                front, back = _face(batch, piece, "front"), backs.get(piece)
                items[piece] = Item(
                    kind,
                    pieces.name,
                    title,
                    name,
                    piece.cutting,
                    front,
                    back,
                    piece.count,
                    description,
                    tags,
                    sides,
                    values,
                    row=(piece.of or piece).reference,
                    back_print=back_prints.get(piece, ""),
                    is_open=pieces.options.virtual.face == "up",
                )
    batch.report.stop_if_failed()
    return items


def _words(project: Project, piece: Piece, title: str) -> tuple[str, str, list[str]]:
    given = piece.set.options.virtual
    # A piece with no name of its own goes by that of its set, or by its number.
    own = {str(piece.number): f"{title} {piece.name}", piece.set.name: title}.get(piece.name, "")
    name = filled(project, given.name, piece) if given.name else piece.cell("name") or piece.cell("title")
    description: Value = piece.cell("description") or piece.cell("text") or _effect(project, piece)
    if given.description is not None:
        description = filled(project, given.description, piece)
    found = [piece.cells.get("tags", "")] if given.tags is None else [filled(project, t, piece) for t in given.tags]
    parts = (part for tags in found for part in (tags if isinstance(tags, list | tuple) else str(tags).split(",")))
    tags = dict.fromkeys(filter(None, (str(part).strip() for part in (piece.set.name, *parts))))
    return " ".join(plain(name).split()) or own or piece.name, plain(description), list(tags)


def _effect(project: Project, piece: Piece) -> str:
    """Gives a row's effect in the words that a card would print, where the rules have any."""
    in_words = project.scope.get("in_words")
    if callable(in_words) and piece.cell("effect"):
        with suppress(Failed):
            return str(in_words(piece.cell("effect")))
    return piece.cell("effect")


def _face(batch: Batch, piece: Piece, side: str) -> Face:
    return Face(f"{piece.set.name} {piece.name[:30]} {side}", partial(_drawn, batch, piece, side))


def _drawn(batch: Batch, piece: Piece, side: str, cut_out: bool) -> Form:
    cutting = piece.cutting
    if not cutting.is_folded:
        return batch.picture(PieceSide(piece, "back" if side == "back" else "front"), cut_out=cut_out)
    drawing = batch.renderer.face(piece, side)
    nodes = drawing.nodes if drawing else ()
    nodes = LowInk(cutting).thinned(nodes) if batch.settings.low_ink else nodes
    outline = cutting.outline(rounded=cut_out)
    return Form([Group([Shape(outline, WHITE), *nodes], clip=outline)], (0, 0, *cutting.size))


def _backs(batch: Batch, chosen: Sequence[Piece]) -> dict[Piece, Face]:
    """Gives each piece its back. Those with the same back get the same Face."""
    groups: Iterable[Sequence[Piece]] = batch.by_back(chosen)
    if chosen[0].cutting.shape == "standee":
        groups = ([piece] for piece in chosen if batch.renderer.face(piece, "back"))
    backs: dict[Piece, Face] = {}
    for group in groups:
        face = _face(batch, group[0], "back")
        backs |= dict.fromkeys(group, face._replace(stem=f"{group[0].set.name} back") if group[1:] else face)
    return backs


def _sides(batch: Batch, piece: Piece) -> tuple[list[Face], list[str]]:
    values = [str(number) for number in DIE_FACES.values()]
    if piece.cell("faces") and is_declared(batch.renderer.project.manifest.game):
        values = _faces_in_the_rules(piece)
    if piece.cutting.shape == "die":
        sides = [_face(batch, piece, side) for side in DIE_FACES]
        return sides, values if len(values) == len(sides) else list(map(str, DIE_FACES.values()))
    stem = f"{piece.set.name} {piece.name[:30]}"
    return [Face(f"{stem} {value}", partial(_lettered, batch, value, piece)) for value in values], values


def _faces_in_the_rules(piece: Piece) -> list[str]:
    from rules_engine.language.box import faces_of, value_of
    from rules_engine.language.faults import Misrule

    try:
        return list(map(str, faces_of(value_of(piece.cells["faces"]))))
    except Misrule as fault:
        raise error(piece.row.place_of("faces"), fault.message, fault.hint) from None


def die_item(batch: Batch, die: Die, count: int) -> Item:
    """Makes a die of game.yaml that no set prints."""
    faces = {value: Face(f"{die.key} {value}", partial(_lettered, batch, value, None)) for value in die.faces}
    sides = [faces[value] for value in die.faces]
    family = f"dice {die.key}"
    return Item(
        "die", family, die.name, die.name, _DIE, sides[0], None, count, "", [die.key], sides, die.faces, is_plain=True
    )


def _lettered(batch: Batch, value: str, piece: Piece | None, cut_out: bool) -> Form:
    """Draws a side of a die. If the die is a piece, its front shows round the edge."""
    renderer, (width, height) = batch.renderer, piece.cutting.size if piece else _DIE.size
    edge = width / 8 if piece else 0
    ground: list[Value] = [{"piece": {"name": piece.reference}}] if piece else []
    box: dict[str, Value] = {"at": (edge, edge), "size": (width - 2 * edge, height - 2 * edge)}
    text = renderer.legible(value) or "?"
    size = min(0.6, 1.3 / len(text)) * (width - 2 * edge) * 72 / 25.4
    look: dict[str, Value] = {"font": renderer.any_font, "font_size": max(size, 1), "shrink_to": 0.5, "markup": False}
    centred: dict[str, Value] = {"align": "center", "valign": "middle", "line_height": 1}
    paper: Value = {"rect": {**box, "fill": "white", "radius": width / 8 if cut_out or piece else 0}}
    return renderer.drawing([*ground, paper, {"text": {"value": text, **box, **look, **centred}}], (width, height))
