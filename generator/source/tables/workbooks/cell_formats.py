"""Shows a cell as its format code does in Excel. XLSX stores the value and the code, but not what is shown."""

import math
import re
from datetime import date, datetime, time, timedelta
from decimal import Decimal

from generator import limits
from generator.source.tables.workbooks.date_formats import date_text, is_date_format
from generator.source.tables.workbooks.format_codes import Unsupported, literal, sections
from generator.source.tables.workbooks.number_formats import number_text

# Excel's short date is stored under this code, but shown as the reader's country writes dates.
_SHORT_DATE = "mm-dd-yy"


def shown(value: object, code: str, from_1904: bool = False) -> str | None:
    """Gives the cell's text, or None for a code that is beyond this module, so that nothing prints wrongly."""
    if isinstance(value, date | time | timedelta):
        value, from_1904 = _days(value), False
    try:
        if isinstance(value, bool):
            return _text("TRUE" if value else "FALSE", code)
        if isinstance(value, str):
            return _text(value, code)
        if isinstance(value, int | float) and math.isfinite(value):
            return _number(value, "yyyy-mm-dd" if code == _SHORT_DATE else code, from_1904).strip()
    except (Unsupported, OverflowError):
        pass
    return None


def _days(value: date | time | timedelta) -> float:
    """Gives the number that stands for a date, which a few files store as text."""
    if isinstance(value, time):
        value = datetime.combine(date.min, value) - datetime.min
    elif isinstance(value, date):
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
        # Excel counts a 29 February 1900.
        value = moment.replace(tzinfo=None) - datetime(1899, 12, 30 if moment.date() >= date(1900, 3, 1) else 31)
    return value / timedelta(days=1)


def _text(value: str, code: str) -> str:
    if "@" not in code and code.count(";") < 3:
        return value
    parts = sections(code)
    if len(parts) < 4 and "@" not in parts[-1]:
        return value
    # A cell past the limit is refused later, so the rest of it need not be repeated.
    value = value[: limits.CELL_CHARACTERS + 1] if parts[-1].count("@") > 1 else value
    return "".join(value if token.lower() in ("@", "general") else literal(token) for token in parts[-1])


def _number(value: float, code: str, from_1904: bool) -> str:
    parts = sections(code)
    if len(parts) > 4 or any(re.match(r"\[[<>=]", token) for part in parts for token in part):
        raise Unsupported
    if len(parts) > 1 and "@" in parts[-1]:
        parts.pop()
    index = 0
    if value < 0 and len(parts) > 1:
        index = 1
    elif value == 0 and len(parts) > 2:
        index = 2
    tokens, size = parts[index], Decimal(f"{abs(value):.15g}")
    needs_sign = value < 0 and index == 0
    if is_date_format(tokens):
        if needs_sign and not any(re.match(r"\[[hms]", token, re.IGNORECASE) for token in tokens):
            raise Unsupported
        text = date_text(size, tokens, from_1904)
        return f"-{text}" if needs_sign else text
    text = number_text(size, tokens)
    # What rounds to zero has no sign.
    return f"-{text.strip()}" if needs_sign and text != number_text(Decimal(0), tokens) else text
