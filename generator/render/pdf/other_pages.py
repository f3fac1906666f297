"""Copies pages of other PDF files into ours, so that their text, vectors and pictures stay as they are."""

from collections.abc import Mapping
from itertools import groupby

import pikepdf
import pydyf

from generator.faces.geometry import Matrix, then
from generator.faces.pdf.pages import PdfPart, opened
from generator.render.pdf.hidden_marks import remove_hidden_marks
from generator.render.pdf.objects import Entry, Pdf, added, stream
from generator.source.options import PT

# These lead out of what a page shows: to other pages, to private notes, or to other files.
_LEFT_OUT = {"/Parent", "/P", "/Metadata", "/PieceInfo", "/StructParent", "/StructParents", "/AF", "/Ref", "/OPI"}
_LEFT_OUT |= {"/Length", "/F", "/Alternates"}


def embed_parts(pdf: Pdf, parts: Mapping[str, PdfPart]) -> dict[str, bytes]:
    """Adds each part as a form that fills the unit square, as an image does. A page is stored once.

    A part is left out if its page cannot be copied without something that the crops hide.
    """
    references = {}
    ordered = sorted(parts.items(), key=lambda item: (item[1].file.key, item[0]))
    for file, own in groupby(ordered, lambda item: item[1].file):
        with opened(file.data(), file.name) as source:
            copier, pages = _Copier(pdf), dict[int, bytes]()
            listed = dict(own)
            by_page: dict[int, list[PdfPart]] = {}
            for part in sorted(listed.values(), key=lambda part: (part.page, part.crop)):
                by_page.setdefault(part.page, []).append(part)
            hiding = remove_hidden_marks(source, by_page)
            for key, part in listed.items():
                if part.page in hiding:
                    continue
                if part.page not in pages:
                    # Pages may share one list of all the file's pictures.
                    source.pages[part.page].remove_unreferenced_resources()
                    form = source.pages[part.page].as_form_xobject(handle_transformations=False)
                    form.BBox = pikepdf.Array(part.sheet.box)
                    pages[part.page] = copier.copied(form)
                shown = b"%.9f %.9f %.9f %.9f %.9f %.9f cm /Page Do" % _to_the_unit_square(part)
                # The page expects the colours and lines that a PDF starts with.
                shown = b"0 g 0 G 1 w 0 J 0 j 10 M [] 0 d 0 Tc 0 Tw 0 Tr " + shown
                entries: dict[str, Entry] = {"Type": "/XObject", "Subtype": "/Form", "BBox": "[0 0 1 1]"}
                entries["Resources"] = b"<</XObject<</Page %b>>>>" % pages[part.page]
                references[key] = added(pdf, stream(shown, entries))
    return references


def _to_the_unit_square(part: PdfPart) -> Matrix:
    x, y, width, height = (side / PT for side in part.crop)
    return then(part.sheet.to_seen, (1 / width, 0, 0, -1 / height, -x / width, 1 + y / height))


class _Copier:
    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        self._known: dict[tuple[int, int], bytes] = {}

    def copied(self, item: object) -> bytes:
        """Gives an object as PDF syntax, after adding those that it refers to."""
        if not isinstance(item, pikepdf.Stream | pikepdf.Dictionary | pikepdf.Array):
            return bytes(
                pikepdf.Array([item]).unparse()[1:-1] if not isinstance(item, pikepdf.Object) else item.unparse(True)
            )
        if isinstance(item, pikepdf.Array):
            return b"[%b]" % b" ".join(map(self.copied, item))
        if not item.is_indirect:
            return bytes(pydyf.Dictionary(self._entries(item)).data)
        if item.objgen not in self._known:
            # A form may list itself among its resources, but it cannot show itself.
            self._known[item.objgen] = b"null"
            if isinstance(item, pikepdf.Stream):
                made = pydyf.Stream([item.read_raw_bytes()], self._entries(item))
            else:
                made = pydyf.Dictionary(self._entries(item))
            self._known[item.objgen] = added(self._pdf, made)
        return self._known[item.objgen]

    def _entries(self, item: pikepdf.Object) -> dict[str, bytes]:
        # In a dictionary of resources, such as that of the fonts, any name may stand.
        names = sorted(item.keys() - _LEFT_OUT if isinstance(item, pikepdf.Stream) or "/Type" in item else item.keys())
        return {pikepdf.Name(name).unparse().decode("ascii")[1:]: self.copied(item[name]) for name in names}
