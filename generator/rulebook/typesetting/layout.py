"""Lays HTML out as pages, through WeasyPrint, which can fetch nothing but our fonts."""

import contextlib
import tempfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from generator.rulebook.reading.sources import Sources
from generator.rulebook.style.sheets import Styles
from generator.rulebook.typesetting import columns, losses, proofing
from generator.rulebook.typesetting.boxes import read_page
from generator.rulebook.typesetting.fitting import Fitter
from generator.rulebook.typesetting.index import Index
from generator.rulebook.weasy.library import fetcher_of, weasyprint
from generator.rulebook.weasy.notices import listening
from generator.rulebook.weasy.types import Finisher, TypesetDocument
from generator.source.diagnostics import Place, Report, error

_MOST_PASSES = 12
_HIDING = (("display", ("none",)), ("visibility", "hidden"), ("visibility", "collapse"))
_FAILURES = (AssertionError, AttributeError, LookupError, TypeError, ValueError, ArithmeticError, RecursionError)


@contextlib.contextmanager
def laid_out(
    html: str, styles: Styles, images: Mapping[str, object], sources: Sources, report: Report, *, has_columns: bool
) -> Iterator[TypesetDocument]:
    """Lays the text out, and again for as long as that makes it fit better. `images` are by their address.

    The document can be written until the block ends, which removes the copies that WeasyPrint makes of the fonts.
    """
    engine = weasyprint()
    fonts = {f"punchboard:font/{face.font.key}": face.font.data for face in styles.faces}
    faces = "".join(face.rule(f"punchboard:font/{face.font.key}") for face in styles.faces)
    fetcher, place = fetcher_of(fonts), Place(sources.first)
    with listening(report, place):
        known = engine.text.fonts.FontConfiguration()

    def parsed(file: str, text: str) -> Any:
        with listening(report, Place(file)):
            return engine.CSS(string=text, base_url="punchboard:/", url_fetcher=fetcher, font_config=known)

    source = engine.HTML(string=html, url_fetcher=fetcher)
    source.index = Index(source.etree_element)

    def render() -> TypesetDocument | None:
        with listening(report, place, sources.place_of), contextlib.suppress(*_FAILURES):
            document: TypesetDocument = source.render(font_config=known, stylesheets=sheets, cache=dict(images))
            return document
        return None

    def hidden() -> list[Element]:
        found = []
        for element in source.wrapper_element.iter_subtree():
            rules = (match[3][0] for sheet in sheets for match in sheet.matcher.match(element) if not match[2])
            if any(declaration[:2] in _HIDING for rule in rules for declaration in rule):
                found.append(element.etree_element)
        return found

    if has_columns:
        columns.put_in_columns(source.etree_element.find("body/main"))
    # WeasyPrint leaves its own folder to the garbage collector, which a worker never gets round to.
    with tempfile.TemporaryDirectory(prefix="punchboard-fonts-", ignore_cleanup_errors=True) as folder:
        known._folder = Path(folder)
        sheets = [parsed(file, text) for file, text in {"project.yaml": faces + styles.rules, **styles.sheets}.items()]
        yield _fitted(source.etree_element, source.index, render, hidden, sources, report)


def _fitted(
    root: Element,
    index: Index,
    render: Callable[[], TypesetDocument | None],
    hidden: Callable[[], list[Element]],
    sources: Sources,
    report: Report,
) -> TypesetDocument:
    fitter = Fitter(root)
    for left in reversed(range(_MOST_PASSES)):
        columns.regroup(root)
        document = render()
        pages = list(map(read_page, document.pages)) if document else []
        lost = losses.lost(root, pages, hidden)
        if document and left > 3 and fitter.improve(pages):
            continue
        simpler = losses.simplified(root, lost) if left else []
        if simpler:
            for part in filter(columns.has_columns, simpler):
                message = "the typesetter cannot set this part in columns, so it has one"
                hint = 'put its large tables and pictures in "::: wide"'
                report.warn(sources.place(losses.line_of(root, part)), message, hint)
        elif not document or index.is_settled:
            break
    else:
        message = "the index keeps moving the text that it points to, so some of its page numbers are wrong"
        report.warn(Place(sources.first), message, "put the index at the end")
    if not document or lost:
        place = sources.place(losses.line_of(root, lost[0]) if document else None)
        message = "the typesetter drops what stands here" if document else "the typesetter fails on this text"
        raise error(place, message, "give it a simpler style, with no floats, columns or fixed heights")
    report.add(proofing.faults(pages, fitter, sources.place))
    return document


def written(document: TypesetDocument, finisher: Finisher, report: Report, place: Place, *, tagged: bool) -> bytes:
    document.fonts.clear()
    variant = "pdf/ua-1" if tagged else None
    # The identifier takes two more copies of the PDF in memory, so the first one goes to a file.
    with listening(report, place), tempfile.TemporaryFile() as file:
        document.write_pdf(file, finisher=finisher, pdf_identifier=True, pdf_variant=variant)
        file.seek(0)
        return file.read()
