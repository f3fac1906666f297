"""HTML to pages, through WeasyPrint. Whatever it logs is an error, and it can fetch nothing but our fonts."""

import contextlib
import io
import logging
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from generator.source.diagnostics import Place, Problem, Report, Unavailable

_INSTALL = {
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 (Fedora: sudo dnf install pango)",
    "darwin": "brew install pango",
    "win32": "in MSYS2, run pacman -S mingw-w64-x86_64-pango, and set WEASYPRINT_DLL_DIRECTORIES to its bin folder",
}


def weasyprint() -> Any:
    try:
        # It prints advice of its own before it fails.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
    except (OSError, ImportError) as failure:
        hint = f"{_INSTALL.get(sys.platform, _INSTALL['linux'])}; sheets build without it"
        raise Unavailable(Problem(None, "the rulebook needs the Pango library, which is missing", hint)) from failure
    return weasyprint


@contextlib.contextmanager
def complaints(report: Report, place: Place) -> Iterator[None]:
    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            message = record.getMessage()
            at = re.search(r" at (\d+):(\d+)", message)
            where = Place(place.file, int(at[1]), int(at[2])) if at else place
            report.error(where, re.sub(r" at \d+:\d+", "", message)[:300], "correct or remove it")

    logger, listener = logging.getLogger("weasyprint"), Listener(logging.WARNING)
    logger.addHandler(listener)
    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        logger.removeHandler(listener)


def lay_out(html: str, styles: Mapping[str, str], fonts: Mapping[str, bytes], report: Report, place: Place) -> Any:
    """`styles` are style sheets by the file to blame for them. Gives WeasyPrint's document."""
    engine = weasyprint()

    class Fetcher(engine.urls.URLFetcher):  # type: ignore[name-defined,misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            return engine.urls.URLFetcherResponse(url, *_served(url, fonts))

    fetcher, known = Fetcher(), engine.text.fonts.FontConfiguration()
    sheets = []
    for file, text in styles.items():
        with complaints(report, Place(file)):
            sheets.append(engine.CSS(string=text, base_url="punchboard:/", url_fetcher=fetcher, font_config=known))
    with complaints(report, place):
        return engine.HTML(string=html, url_fetcher=fetcher).render(font_config=known, stylesheets=sheets)


def _served(url: str, fonts: Mapping[str, bytes]) -> tuple[bytes, dict[str, str]]:
    if blank := re.fullmatch(r"punchboard:blank/([\d.]+)/([\d.]+)", url):
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{blank[1]}mm" height="{blank[2]}mm"/>'
        return svg.encode(), {"Content-Type": "image/svg+xml"}
    if url in fonts:
        return fonts[url], {}
    raise ValueError('a style sheet loads no files; use the rulebook\'s "page" layout, or "fonts:"')


def written(document: Any, finisher: Callable[[Any, Any], None], report: Report, place: Place) -> bytes:
    with complaints(report, place):
        return bytes(document.write_pdf(finisher=finisher, pdf_identifier=True))
