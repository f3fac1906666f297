"""Converts a Word file to HTML with Mammoth, and keeps its pictures apart."""

import io
import json
import zipfile
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, tostring

import mammoth
from defusedxml.ElementTree import fromstring
from mammoth import documents, transforms
from PIL import Image

from generator import limits
from generator.rulebook.reading.word import marking
from generator.rulebook.reading.word.lines import as_lines
from generator.source.diagnostics import Failed, Place, Report, error

_BODY = "word/document.xml"
_STYLES = """
p[style-name='Title'] => h1.title:fresh
p[style-name='Subtitle'] => p.subtitle:fresh
p[style-name^='toc '] => p.contents:fresh
p[style-name='TOC Heading'] => !
p[style-name='Quote'] => blockquote > p:fresh
p[style-name='Intense Quote'] => blockquote > p:fresh
p[style-name='Block Text'] => blockquote > p:fresh
p[style-name='Caption'] => p > em
p[style-name='Centred'] => p.centred:fresh
r[style-name='Emphasis'] => em
u => u
highlight => mark
br[type='page'] => hr.page-break
"""
_ONLY_ABOUT_LOOKS = (
    "Unrecognised",
    "Image of type",
    "was referenced but not defined",
    "w:tblPrEx",
    "v:",
    "office-word:",
    "urn:schemas-microsoft-com:office:office",
)
_LONGEST_HEADING = 60


class WordText(NamedTuple):
    """A Word file, with one paragraph a line. Its pictures are named by their `src`."""

    text: str
    about: dict[str, str]
    pictures: dict[str, bytes]


def read_word(data: bytes, file: str, report: Report, *, has_templates: bool) -> WordText:
    place = Place(file)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise error(place, "this is an old or a password-protected Word file", "save it as DOCX, with no password")
    pictures: dict[str, bytes] = {}

    def picture(image: Any) -> dict[str, str]:
        name = f"word:{file}:{len(pictures)}"
        placing = json.loads(image.alt_text) if (image.alt_text or "").startswith('{"words"') else {}
        with image.open() as opened:
            pictures[name] = _cropped(opened.read(), placing.get("crop", ()))
        styles = {"width": placing.get("width") and f"{placing['width']:.1f}mm", "float": placing.get("float")}
        style = ";".join(f"{key}:{value}" for key, value in styles.items() if value)
        return {"src": name, "alt": placing.get("words", image.alt_text) or " ", "style": style}

    try:
        marked, lost = _marked(data, place)
        converted = mammoth.convert_to_html(
            marked,
            style_map=_STYLES,
            include_embedded_style_map=False,
            convert_image=mammoth.images.img_element(picture),
            transform_document=_with_plain_styles,
        )
        text, about = as_lines(converted.value, has_templates=has_templates)
    except (Failed, MemoryError):
        raise
    except Exception as failure:  # A damaged archive fails in every way that zip and XML readers can.
        raise error(
            place, "the Word file is damaged, or only half saved", "open it, and save it again as DOCX"
        ) from failure
    for what in lost:
        report.warn(place, f"{what} is left out", "in Word, paste it as a picture")
    for note in converted.messages:
        if not any(part in note.message for part in _ONLY_ABOUT_LOOKS):
            what = "an equation" if "oMath" in note.message else f"something ({note.message})"
            report.warn(place, f"{what} is left out", "in Word, type it as text or paste it as a picture")
    return WordText(text, about, pictures)


def _marked(data: bytes, place: Place) -> tuple[io.BytesIO, list[str]]:
    """Gives a marked copy of the file, and what cannot be printed of it."""
    archive, copy = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    texts = [entry for entry in archive.infolist() if entry.filename.endswith((".xml", ".rels"))]
    unpacked, text = (sum(entry.file_size for entry in entries) for entries in (archive.infolist(), texts))
    if unpacked > limits.UNPACKED_BYTES or text > limits.TABLE_BYTES:
        most = f"{limits.UNPACKED_BYTES // limits.MB} MB, or {limits.TABLE_BYTES // limits.MB} MB without its pictures"
        raise error(place, f"the Word file unpacks to more than {most}", "split it into chapters")
    if sum(archive.read(entry).count(b"<") for entry in texts) > limits.WORD_TAGS:
        raise error(place, f"the Word file's XML has more than {limits.WORD_TAGS:,} tags", "split it into chapters")
    # This also refuses entities, which Mammoth's own parser would expand.
    parts = {entry.filename: fromstring(archive.read(entry)) for entry in texts if entry.file_size}
    body = _BODY if _BODY in parts else next(name for name, root in parts.items() if root.tag.endswith("}document"))
    numbering, styles = (parts.get(f"word/{name}.xml", Element(name)) for name in ("numbering", "styles"))
    lost = list(marking.mark(parts[body], numbering, styles))
    with zipfile.ZipFile(copy, "w") as written:
        for name in dict.fromkeys(archive.namelist()):
            written.writestr(name, tostring(parts[body], "utf-8") if name == body else archive.read(name))
    return copy, lost


def _cropped(data: bytes, crop: list[float]) -> bytes:
    """Cuts a picture as Word shows it, and turns BMP and TIFF into PNG. What it cannot open is reported later."""
    if not any(crop) and not data.startswith((b"BM", b"II*", b"MM\0")):
        return data
    try:
        image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "BMP", "TIFF"))
        if image.width * image.height > limits.IMAGE_PIXELS:
            return data
        left, top, right, bottom = crop or (0, 0, 0, 0)
        box = (left * image.width, top * image.height, (1 - right) * image.width, (1 - bottom) * image.height)
        saved = io.BytesIO()
        kind = "JPEG" if image.format == "JPEG" else "PNG"
        image.crop(box).save(saved, kind, quality=92, compress_level=1, icc_profile=image.info.get("icc_profile"))
    except (OSError, ValueError):
        return data
    return saved.getvalue()


def _with_plain_styles(document: Any) -> Any:
    """Names a style for what was only formatted by hand: centred text, and headings in a file that styles none."""
    paragraphs = [child for child in document.children if isinstance(child, documents.Paragraph)]
    sizes: Counter[float | None] = Counter()
    for run in (run for paragraph in paragraphs for run in _runs(paragraph)):
        sizes[run.font_size] += len(_text(run))
    usual = (sizes.most_common(1)[0][0] if sizes else None) or 11
    if not any((paragraph.style_name or "").lower().startswith("heading") for paragraph in paragraphs):
        ranks = [(paragraph, rank) for paragraph in paragraphs if (rank := _rank_as_a_heading(paragraph, usual))]
        levels = sorted({rank for _, rank in ranks}, reverse=True)
        for paragraph, rank in ranks:
            paragraph.style_name = f"Heading {min(levels.index(rank) + 1, 4)}"
            for run in _runs(paragraph):
                run.is_bold = run.is_underline = False
    for paragraph in paragraphs:
        if paragraph.alignment == "center" and paragraph.style_name in (None, "Normal") and not paragraph.numbering:
            paragraph.style_name = "Centred"
    return document


def _rank_as_a_heading(paragraph: Any, usual: float) -> float:
    """Gives the size of a short line that is larger or bolder than the text, and 0 for any other."""
    runs, text = list(_runs(paragraph)), _text(paragraph).strip()
    is_short = 0 < len(text) <= _LONGEST_HEADING and not text.endswith((".", ",", "}"))
    if not is_short or paragraph.numbering or paragraph.style_name not in (None, "Normal", "normal"):
        return 0
    size: float = min(run.font_size or usual for run in runs)
    return size if size >= usual + 2 or (size >= usual and all(run.is_bold for run in runs)) else 0


def _runs(paragraph: Any) -> Iterator[Any]:
    return (run for run in transforms.get_descendants_of_type(paragraph, documents.Run) if _text(run).strip())


def _text(element: Any) -> str:
    return "".join(text.value for text in transforms.get_descendants_of_type(element, documents.Text))
