"""Writes cSV for people to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Gives CSV with a byte-order mark, so that Excel reads the accents. No text can become a formula."""
    written = io.StringIO()
    csv.writer(written).writerows(map(_harmless, row) for row in rows)
    return written.getvalue().encode("utf-8-sig")


def _harmless(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    is_formula = cell.lstrip().startswith(tuple("=+-@＝＋－＠")) or cell.startswith(("\t", "\r"))
    return f"'{cell}" if is_formula else cell
