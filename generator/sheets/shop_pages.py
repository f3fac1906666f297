"""One face a page, upright on the template of the shop's product."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.faces.cut import folding
from generator.faces.cut.cutting import Cutting
from generator.faces.geometry import Matrix, Point, shift, then, turn
from generator.project.options import shops
from generator.project.options.printing import PrintSettings
from generator.project.sets.pieces import Piece, PieceSet
from generator.render.pdf.document import Page
from generator.render.pdf.ink import placing
from generator.sheets.inking import Inked
from generator.source.diagnostics import Problem, quoted
from generator.source.values import place_of


class Template(NamedTuple):
    """A page for one face. `trim` is the room round the cut; `front` and `back` place the piece on it."""

    size: Point
    trim: Point
    front: Matrix
    back: Matrix


def template_of(cutting: Cutting, settings: PrintSettings) -> Template:
    flat, match = folding.flat(cutting), settings.product(cutting)
    across, down = flat.margin(settings.bleed)
    size = match.template if match else (flat.width + 2 * across, flat.height + 2 * down)
    is_turned = bool(match and match.is_turned)
    cut = flat.size[::-1] if is_turned else flat.size
    trim = ((size[0] - cut[0]) / 2, (size[1] - cut[1]) / 2)
    if not is_turned:
        return Template(size, trim, shift(*trim), shift(*trim))
    # Turned opposite ways, the two sides have their tops at the same edge of the card.
    centred, middle = shift(-flat.width / 2, -flat.height / 2), shift(size[0] / 2, size[1] / 2)
    return Template(size, trim, then(centred, turn(90), middle), then(centred, turn(-90), middle))


def product_of(pieces: PieceSet, settings: PrintSettings) -> str:
    """Names what one order holds: a product, or else a size, of one stock."""
    match, cutting = settings.product(pieces.cutting), pieces.cutting
    own = f"{'' if cutting.shape == 'rect' else cutting.shape} {cutting.width:.0f}x{cutting.height:.0f}"
    return f"{pieces.options.stock or ''} {match.product if match else own}".strip()


def unsold(sets: Iterable[PieceSet], settings: PrintSettings) -> Iterator[Problem]:
    """Warns of the sets whose size the shop is not known to sell."""
    for pieces in sets:
        cutting = pieces.cutting
        if settings.shop and settings.fits_templates and not settings.product(cutting):
            shop, size = shops.SHOPS[settings.shop], f"{cutting.width:.4g} × {cutting.height:.4g} mm"
            hint = f"use its own template and --shop generic; Punchboard knows its {', '.join(shop.products)}"
            near = shops.nearest(shop, cutting)
            if near and near.off < 15:
                width, height = shop.products[near.product].cut
                hint = f"the nearest is its {near.product}: size: [{width:.4g}, {height:.4g}]"
            what = size if cutting.shape == "rect" else f"a {cutting.shape} of {size}"
            message = f"{quoted(pieces.name)} is {what}, which {settings.shop} is not known to sell"
            yield Problem(pieces.options.place_of("size") or place_of(pieces.name), message, hint, "warning")


def shop_pages(
    faces: Sequence[tuple[Piece, Inked]], counts: Mapping[Piece, int], settings: PrintSettings
) -> list[Page]:
    """Makes the pages. Where any piece has a back, or the shop takes pairs, one without gets a blank page."""
    backs_first = bool(settings.shop and shops.SHOPS[settings.shop].backs_first and settings.backs != "none")
    has_backs, pages = backs_first or any(face.back is not None for _, face in faces), list[Page]()
    templates = {cutting: template_of(cutting, settings) for cutting in {piece.cutting for piece, _ in faces}}
    for piece, face in faces:
        size, trim, front, back = templates[piece.cutting]
        sides = [(front, face.front)]
        if has_backs:
            sides.insert(0 if backs_first else 1, (back, face.back or b""))
        pages += [Page(size, placing(matrix) + b"\n" + side, trim) for matrix, side in sides] * counts[piece]
    return pages
