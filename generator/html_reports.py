"""Fills in the HTML reports, from their templates. Every value is escaped."""

from collections.abc import Callable, Mapping

import jinja2

from generator import bundled


def page(name: str, filters: Mapping[str, Callable[..., object]], **values: object) -> str:
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(bundled.TEMPLATES / "report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= filters
    return pages.get_template(name).render(values)
