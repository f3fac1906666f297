"""Asks WeasyPrint for the styles of a text before any page is laid out."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, tostring

from generator.rulebook.weasy.library import fetcher_of, weasyprint
from generator.rulebook.weasy.notices import listening
from generator.rulebook.weasy.types import StyleFor
from generator.source.diagnostics import Place, Report


class Cascade:
    """A text as a tree, with its style sheets. `main` may be changed, and styled again."""

    def __init__(self, head: str, body: str) -> None:
        self._engine = engine = weasyprint()

        self._fetcher = fetcher_of({})
        self._source = engine.HTML(string=f"{head}<main>{body}</main>", url_fetcher=self._fetcher)
        self.main: Element = self._source.etree_element.find("body/main")

    def styled(self, sheets: Iterable[str]) -> StyleFor:
        """Gives the styles of the tree as it is now. The faults of the sheets are for the layout to report."""
        engine, source = self._engine, self._source
        source.wrapper_element = type(source.wrapper_element).from_html_root(source.etree_element)
        with listening(Report(), Place("")):
            parsed = [engine.CSS(string=text, base_url="punchboard:/", url_fetcher=self._fetcher) for text in sheets]
            style_for: StyleFor = engine.css.get_all_computed_styles(source, parsed)
        return style_for

    @property
    def html(self) -> str:
        return tostring(self.main, "unicode", method="html").removeprefix("<main>").removesuffix("</main>")
