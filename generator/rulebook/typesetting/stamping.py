"""Puts the real faces on the typeset pages, gives those their bleed, and folds them into a booklet."""

from collections.abc import Sequence

import pydyf

from generator.faces.drawing import Form, Group, Node
from generator.faces.geometry import Point
from generator.render.pdf.document import array, embed, in_millimetres
from generator.render.pdf.ink import Inker, Resources, placing
from generator.render.pdf.objects import Entry, Stream, added, stream
from generator.rulebook.figures.pictures import ADDRESS
from generator.rulebook.style.pages import PageFormat
from generator.rulebook.typesetting.boxes import PIXEL
from generator.rulebook.weasy.types import PageStream, TypesetPdf, object_at
from generator.source.options import PT


class Stamp:
    """What WeasyPrint takes for an image. Where it draws one, the face's own operators go into the page."""

    def __init__(self, form: Form, stamper: "Stamper") -> None:
        self.form, self.stamper = form, stamper

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        width, height = self.form.box[2:]
        return width / PIXEL, height / PIXEL, width / height

    def draw(self, page: PageStream, width: float, height: float, style: object) -> None:
        width, height, (own_width, own_height) = width * PIXEL, height * PIXEL, self.form.box[2:]
        zoom = min(width / own_width, height / own_height)
        x, y = (width - own_width * zoom) / 2, (height - own_height * zoom) / 2
        inked = self.stamper.inker.ink([Group([self.form], (zoom, 0, 0, zoom, x, y))])
        page.stream.append(b"%.7f 0 0 %.7f 0 0 cm %b" % (1 / PIXEL, 1 / PIXEL, inked))
        self.stamper.shown.append((page._resources["XObject"], inked.rpartition(b"/")[2].split()[0].decode()))


class Stamper:
    """Draws the faces into one PDF. `shown` has the name of each drawn form, with the dictionary that must hold it."""

    def __init__(self, forms: Sequence[Form], page: PageFormat, backdrop: Sequence[Node], *, is_small: bool) -> None:
        self.page, self.backdrop = page, backdrop
        self.inker = Inker(Resources(is_small=is_small))
        self.shown: list[tuple[dict[str, Entry], str]] = []
        self.images = {f"{ADDRESS}{number}": Stamp(form, self) for number, form in enumerate(forms)}

    def _box(self, margin: float) -> tuple[float, float, float, float]:
        width, height = self.page.size
        return -margin / PT, -margin / PT, (width + margin) / PT, (height + margin) / PT

    def _artifact(self, nodes: Sequence[Node], names: dict[str, Entry]) -> bytes:
        """Inks nodes as something that a screen reader passes over."""
        operators = in_millimetres(self.page.size[1]) + self.inker.ink(nodes)
        shown = self.inker.resources.form(operators, self._box(self.page.margin))
        self.shown.append((names, shown[1:-3].decode()))  # From "/name Do".
        return b"/Artifact BMC %b EMC" % shown

    def finish(self, pdf: TypesetPdf) -> None:
        pages = _pages(pdf)
        names = object_at(pdf, pages[0]["Resources"])["XObject"]
        names = names if isinstance(names, dict) else object_at(pdf, names)
        under = [self._artifact(self.page.bled(self.backdrop), names)] if self.backdrop else []
        over = [self._artifact(self.page.crop_marks(), names)] if self.page.has_marks else []
        left, bottom, right, top = self._box(self.page.bleed)
        clip = b"q %.3f %.3f %.3f %.3f re W n" % (left, bottom, right - left, top - bottom)
        for number, page in enumerate(pages):
            contents: Stream = object_at(pdf, page["Contents"])
            backdrop = under if number else []  # The cover has none.
            contents.stream = [*backdrop, clip, *contents.stream, b"Q", *over]
            for name, margin in (("MediaBox", self.page.margin), ("BleedBox", self.page.bleed), ("TrimBox", 0)):
                page[name] = array(self._box(margin))
        ours = embed(pdf, self.inker.resources, shown={name for _, name in self.shown})["XObject"]
        for dictionary, name in self.shown:
            dictionary[name] = ours[name]
        self.shown.clear()
        pdf.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None", "DisplayDocTitle": "true"})


def _pages(pdf: TypesetPdf) -> list[dict[str, bytes]]:
    return [object_at(pdf, reference) for reference in pdf.page_references]


def fold(pdf: TypesetPdf, size: Point, paper: Point) -> None:
    """Sets two pages a side, in the order in which a folded stack reads from first to last."""
    forms: list[bytes | None] = []
    for page in _pages(pdf):
        contents: Stream = object_at(pdf, page["Contents"])
        contents.extra.update({"Subtype": "/Form", "BBox": page["TrimBox"], "Resources": page["Resources"]})
        forms.append(page["Contents"])
        page.clear()
    forms += [None] * (-len(forms) % 4)
    width, height = max(paper) / PT, min(paper) / PT
    zoom = min(max(paper) / 2 / size[0], min(paper) / size[1], 1)
    bottom = (height - size[1] / PT * zoom) / 2
    corners = [(width / 2 - size[0] / PT * zoom, bottom), (width / 2, bottom)]
    pdf.pages.update({"Kids": pydyf.Array(), "Count": 0})
    for side in range(len(forms) // 2):
        pair = (forms[side], forms[-1 - side]) if side % 2 else (forms[-1 - side], forms[side])
        names = {f"P{index}": form for index, form in enumerate(pair) if form}
        shown = [b"q %b/P%d Do Q" % (placing((zoom, 0, 0, zoom, *corners[i])), i) for i in (0, 1) if pair[i]]
        entries = {"Type": "/Page", "Parent": pdf.pages.reference, "MediaBox": array((0, 0, width, height))}
        resources = pydyf.Dictionary({"XObject": pydyf.Dictionary(names)})
        contents_reference = added(pdf, stream(b" ".join(shown)))
        pdf.add_page(pydyf.Dictionary({**entries, "Resources": resources, "Contents": contents_reference}))
    for key in ("Outlines", "Names"):
        pdf.catalog.pop(key, None)
    pdf.catalog["ViewerPreferences"]["Duplex"] = "/DuplexFlipShortEdge"
