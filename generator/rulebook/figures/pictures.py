"""Keeps the drawings that a rulebook shows, and the image files among them."""

import base64
import binascii
import re
from html import escape
from pathlib import PurePosixPath
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from generator import limits
from generator.faces.drawing import Bitmap, Colour, Form, Read, shapes_in
from generator.faces.geometry import scale
from generator.faces.images import checking, pictures
from generator.faces.images.pictures import Picture
from generator.project.drawing.renderer import FaceRenderer
from generator.rulebook.figures.beside import Beside, words_beside
from generator.rulebook.figures.labels import smallest_words
from generator.rulebook.markup import tree
from generator.rulebook.markup.harmless import OF_MARKDOWN
from generator.rulebook.markup.slots import Slots
from generator.rulebook.reading.sources import Sources
from generator.source import effort, options
from generator.source.diagnostics import Failed, OverLimit, Place, Report, error, located, quoted
from generator.source.values import Value

INK = Colour(0.17, 0.13, 0.1)
ADDRESS = "punchboard:drawing/"
_USUAL_DPI = 150
_IN_A_LIST = 25
_IN_A_KEY = 12
_WIDEST = 500
_LINE_HIGH = 1.15
_PIXELS_OF_AN_ICON = 256
_EMBEDDED = re.compile(r"(?s)data:image/(?:png|jpe?g|gif|webp);base64,(.*)")
_LENGTH = re.compile(r"([\d.]+)(px|mm|cm|in|pt|em|%)")
_MM = {**options.MM_PER, "px": 25.4 / 96}


def css_width(width: Value) -> str:
    """Gives the CSS for a width, which is a length or a percentage of the text's width."""
    size = options.or_share(options.EXTENT).read(width)
    return f"width:{size:.2%}" if isinstance(size, options.Share) else f"width:{size:.2f}mm"


class Drawings:
    """The drawings of one rulebook. In the HTML, each is an <img> whose address ends in its number."""

    def __init__(self) -> None:
        self.forms: list[Form] = []
        self.reads: set[Read] = set()
        self._budget = effort.Budget()

    def image(self, form: Form, words: str, kind: str = "", style: str = "", *, is_a_figure: bool = False) -> str:
        """Gives the <img> for a drawing. `words` are for those who cannot see it.

        A figure carries the size of its smallest words for each millimetre of its width, to be checked on the page.
        """
        if len(self.forms) >= limits.RULEBOOK_PICTURES:
            raise error(None, f"the rulebook has more than {limits.RULEBOOK_PICTURES:,} pictures", "show fewer pieces")
        effort.spend(shapes_in(form) // 4)
        self._budget.check()
        self.forms.append(form)
        self.reads |= form.reads
        more = "".join(f' {name}="{escape(value)}"' for name, value in (("class", kind), ("style", style)) if value)
        if smallest := is_a_figure and smallest_words(form):
            width, height = form.size
            more += f' {tree.SMALLEST}="{smallest[0] / width:.5f} {width / height:.4f} {escape(smallest[1][:30])}"'
        return f'<img src="{ADDRESS}{len(self.forms) - 1}" alt="{escape(" ".join(words.split()) or "-")}"{more}>'

    def boxed(self, form: Form, words: str, kind: str, style: str) -> str:
        """Gives an image in a box that may float. WeasyPrint's second pass would move an image that floats itself."""
        return f'<span class="{escape(kind)}" style="{escape(style)}">{self.image(form, words)}</span>'


class ImageFiles:
    """Puts the author's image files in. `tallest` is the most millimetres that one may measure down the page."""

    def __init__(
        self, renderer: FaceRenderer, sources: Sources, drawings: Drawings, tallest: float, report: Report
    ) -> None:
        self.art, self.sources, self.drawings = renderer.art, sources, drawings
        self.tallest, self.report = tallest, report

    def put_in(self, root: Element, slots: Slots) -> None:
        beside = words_beside(root)
        for parent, image in tree.pairs(root):
            if image.tag != "img":
                continue
            place, text = self.sources.place(image.get(tree.LINE)), image.get("alt", "")
            try:
                text = self._slot(image, place, slots, beside[image])
            except OverLimit as failure:
                raise located(failure, place) from None
            except Failed as failure:
                # A browser shows the words of an <img> that it cannot load, and goes on.
                is_on_the_web = re.match("(?i)(https?:)?//", image.get("src", ""))
                severity = "error" if OF_MARKDOWN in image.attrib and not is_on_the_web else "warning"
                self.report.add(problem._replace(severity=severity) for problem in located(failure, place).problems)
            tree.replace(parent, image, text)

    def _slot(self, image: Element, place: Place, slots: Slots, beside: Beside) -> str:
        address = image.get("src", "")
        form, natural = self._read(address, place)
        styles = dict(part.split(":", 1) for part in image.get("style", "").split(";") if ":" in part)
        side = styles.pop("float", "") or next((c for c in tree.classes(image) if c in ("left", "right")), "")
        side = side if side in ("left", "right") else ""
        width = self._stated_width(form, image.get("title", ""), styles.pop("width", ""), styles.pop("height", ""))
        if not width:
            is_named_an_icon = not {"icon", "emoji"}.isdisjoint(tree.classes(image))
            is_in_the_line = is_named_an_icon or (not side and beside.make_it_a_sign(_is_like_an_icon(form)))
            width = self._usual_width(form, natural, beside, is_in_the_line=is_in_the_line)
        style = ";".join([width, *map(":".join, styles.items())])
        kind = " ".join(dict.fromkeys([side or "picture", *tree.classes(image)]))
        name = (
            "" if address.startswith(("data:", "word:")) else re.sub("[-_]", " ", PurePosixPath(unquote(address)).stem)
        )
        html = self.drawings.boxed(form, image.get("alt") or name, kind, style)
        return slots.add(html, "float" if side else "inline")

    def _stated_width(self, form: Form, title: str, width: str, height: str) -> str:
        """Gives the width that the author asked for as CSS, or nothing."""
        if re.fullmatch(r'[\d.,/]+ ?(mm|cm|in|pt|px|%|")?', title):
            return css_width(title)
        for typed, factor in ((width, 1), (height, form.size[0] / form.size[1])):
            found = _LENGTH.fullmatch(typed)
            if found and found[1].replace(".", "", 1).isdecimal():
                if found[2] in _MM:
                    return self._on_the_page(form, float(found[1]) * factor * _MM[found[2]])
                if typed is width or found[2] == "em":
                    return f"width:{float(found[1]) * factor:.2f}{found[2]}"
        return ""

    def _usual_width(self, form: Form, natural: float | None, beside: Beside, *, is_in_the_line: bool) -> str:
        shape = form.size[0] / form.size[1]
        if is_in_the_line:
            return f"width:{_LINE_HIGH * shape:.2f}em"
        width = natural or form.size[0] * 25.4 / _USUAL_DPI
        if beside.is_in_a_list and (natural is None or _is_drawn(form)):
            if beside.has_words:
                width = min(width, _IN_A_LIST * shape)
            elif _is_like_an_icon(form):
                width = min(width, _IN_A_KEY * shape)
        return self._on_the_page(form, width)

    def _on_the_page(self, form: Form, width: float) -> str:
        return css_width(min(width, self.tallest * form.size[0] / form.size[1], _WIDEST))

    def _read(self, address: str, place: Place) -> tuple[Form, float | None]:
        """Reads a picture, with the width in millimetres that its file gives it, if any."""
        found: Picture | Form
        if address in self.sources.pictures:
            found = checking.read_picture(self.sources.pictures[address], str(place))
        elif embedded := _EMBEDDED.fullmatch(address):
            try:
                found = checking.read_picture(base64.b64decode(embedded[1]), place.file)
            except binascii.Error:
                raise error(place, "the picture that is embedded here is damaged", "export it again") from None
        else:
            read = Read("file", self._file(address, place))
            found = self.art.image(read.name, INK)
            self.drawings.reads.add(read)
            self.report.add(self.art.warnings(read))
        if isinstance(found, Form):
            return found, found.box[2] * _MM["px"]
        dpi = _dpi(found)
        return Form([Bitmap(found, scale(*found.size))], (0, 0, *found.size)), dpi and found.size[0] * 25.4 / dpi

    def _file(self, address: str, place: Place) -> str:
        name = re.sub(r"(?i)(\.(?:png|jpe?g|gif|webp|svgz?))[?#].*", r"\1", unquote(address))
        both = list(filter(self.sources.exists, self.sources.meanings(name, place.file)))
        if len(set(map(self.sources.folder.find, both))) > 1:
            message = f"{quoted(name)} could be {quoted(both[1])} too; the one in the project's folder is shown"
            self.report.warn(place, message, "rename one of the two")
        return self.sources.located(name, place.file)


def _is_drawn(form: Form) -> bool:
    return not (len(form.children) == 1 and isinstance(form.children[0], Bitmap))


def _is_like_an_icon(form: Form) -> bool:
    """Tells whether a picture is about square, and is a drawing or has few pixels."""
    width, height = form.size
    return 0.75 < width / height < 1.34 and (_is_drawn(form) or height <= _PIXELS_OF_AN_ICON)


def _dpi(picture: Picture) -> float | None:
    with pictures.decoding(picture.name):
        image = pictures.open_image(picture.data())
    # Pillow says 72 for a JPEG that says nothing, if it has EXIF.
    is_stated = image.format != "JPEG" or image.info.get("jfif_unit") in (1, 2) or 282 in image.getexif()
    stored = float(image.info.get("dpi", (0,))[0]) if is_stated else 0
    return stored if 30 <= stored <= 10_000 else None
