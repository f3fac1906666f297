"""CSV for people to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """With a byte-order mark, so that Excel reads the accents. No text can become a formula."""
    csv.writer(written := io.StringIO()).writerows(map(_harmless, row) for row in rows)
    return written.getvalue().encode("utf-8-sig")


def _harmless(cell: object) -> object:
    is_formula = isinstance(cell, str) and (
        cell.lstrip().startswith(tuple("=+-@＝＋－＠")) or cell.startswith(("\t", "\r"))
    )
    return f"'{cell}" if is_formula else cell
