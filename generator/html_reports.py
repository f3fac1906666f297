"""Fills in the HTML reports, from their templates. Every value is escaped."""

from collections.abc import Mapping
from typing import Any

import jinja2

from generator import bundled
from generator.source.diagnostics import counted


def page(name: str, filters: Mapping[str, Any], **values: object) -> str:
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(bundled.TEMPLATES / "report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {"counted": counted, **filters}
    return pages.get_template(name).render(values)
