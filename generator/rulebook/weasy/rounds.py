"""Wraps WeasyPrint's rounds of making pages. A later round makes only the pages whose page numbers have changed."""

from collections.abc import Callable, Iterator
from typing import Any

from generator.rulebook.weasy.types import LaidBox, Pagination


def one_round(
    make_pages: Callable[..., Iterator[LaidBox]],
    pagination: Pagination,
    root: LaidBox,
    source: Any,
    earlier: list[LaidBox],
) -> list[LaidBox]:
    """Makes the pages, and lets the source's `index` follow that. `earlier` has those of the round before."""
    if not hasattr(source, "index"):  # The program that calls Punchboard uses WeasyPrint too.
        return list(make_pages(pagination, root, source, earlier))
    if not earlier:
        source.index.begin(root)
    pages = list(_with_floats(make_pages(pagination, root, source, earlier), pagination, earlier))
    source.index.follow(pages, pagination)
    return pages


def _with_floats(pages: Iterator[LaidBox], pagination: Pagination, earlier: list[LaidBox]) -> Iterator[LaidBox]:
    """Carries a float over from a kept page to a new one and back. WeasyPrint would drop its end, or print it twice."""
    for position, page in enumerate(pages):
        if earlier[position : position + 1] == [page]:
            pagination.broken_out_of_flow = page.running_on
        else:
            page.running_on = pagination.broken_out_of_flow
            if position + 1 < len(earlier) and (page.running_on or earlier[position].running_on):
                pagination.page_maker[position + 1][-1]["content_changed"] = True
        yield page
