"""A number or a date as Excel's format code shows it. XLSX stores the value and the code, but not what is shown."""

import calendar
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_TOKEN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|e[+-]0+|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL)


def shown(value: object, code: str) -> str | None:
    """None for a code that is beyond this module, so that nothing prints wrongly."""
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    if isinstance(value, date | time | timedelta):
        return _moment(value, sections[0])
    if not isinstance(value, int | float) or re.search(r"\[[<>=]", code):
        return None
    index = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    text = _number(Decimal(f"{abs(value):.15g}"), sections[index])
    return text and ("-" if value < 0 and index == 0 and re.search("[1-9]", text) else "") + text.strip()


def _literal(token: str) -> str:
    if token[0] == "[":
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": ""}.get(token[0], token)


def _number(value: Decimal, tokens: list[str]) -> str | None:
    value *= 100 ** tokens.count("%")
    slots = [index for index, token in enumerate(tokens) if token in "0#?"]
    if not slots:
        general = f"{Context(prec=max(10, value.adjusted() + 1)).create_decimal(value).normalize():f}"
        return "".join(general if token.lower() in ("general", "@") else _literal(token) for token in tokens)
    start = slots[0] - (tokens[slots[0] - 1 : slots[0]] == ["."])
    before, after = ("".join(map(_literal, part)) for part in (tokens[:start], tokens[slots[-1] + 1 :]))
    pattern = "".join(map(_literal, tokens[start : slots[-1] + 1]))
    if fraction := re.fullmatch(r"(# )?\?+/(\?+)", pattern):
        near = Fraction(value).limit_denominator(10 ** len(fraction[2]) - 1)
        whole, rest = divmod(near, 1) if fraction[1] else (0, near)
        return before + (" ".join(str(part) for part in (whole, rest) if part) or "0") + after
    if not (parts := re.fullmatch(r"([#?0,]*)(?:\.([0#?]*))?", pattern)) or after.startswith(","):
        return None
    whole_slots, places = parts[1], parts[2] or ""
    if scientific := re.match(r"E[+-](0+)", after, re.IGNORECASE):
        exponent = value.adjusted() if value else 0
        value, after = value.scaleb(-exponent), f"E{exponent:+0{len(scientific[1]) + 1}d}{after[scientific.end() :]}"
    rounded = value.quantize(Decimal(1).scaleb(-len(places)), ROUND_HALF_UP, Context(prec=400))
    digits, _, decimals = f"{rounded:f}".partition(".")
    digits = digits.lstrip("0").zfill(whole_slots.count("0"))
    if "," in whole_slots:
        digits = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", digits)
    decimals = decimals.rstrip("0").ljust(places.count("0"), "0")
    return before + digits + (f".{decimals}" if decimals else "") + after


def _moment(value: date | time | timedelta, tokens: list[str]) -> str | None:
    codes = [token.lower() for token in tokens]
    hours = 0
    if isinstance(value, timedelta):
        hours, value = int(value.total_seconds() // 3600), (datetime.min + abs(value)).time()
    if isinstance(value, time):
        value = datetime.combine(date(1900, 1, 1), value)
    moment = value if isinstance(value, datetime) else datetime.combine(value, time())
    # Excel's short date is stored under this code, but shown as the reader's country writes dates.
    if "".join(codes) == "mm-dd-yy":
        return moment.date().isoformat()
    hour = (moment.hour % 12 or 12) if "am/pm" in codes else moment.hour
    numbers = {"y": moment.year % 100, "m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    words = {
        "yyyy": str(moment.year),
        "mmm": calendar.month_abbr[moment.month],
        "mmmm": calendar.month_name[moment.month],
        "ddd": calendar.day_abbr[moment.weekday()],
        "dddd": calendar.day_name[moment.weekday()],
        "am/pm": "AM" if moment.hour < 12 else "PM",
        "[h]": str(hours),
        "[hh]": f"{hours:02}",
    }
    parts = []
    for index, code in enumerate(codes):
        if code in words:
            parts.append(words[code])
        elif code[0] in numbers and len(code) <= 2:
            minutes = code[0] == "m" and ":" in codes[max(index - 1, 0) : index + 2]
            parts.append(str(moment.minute if minutes else numbers[code[0]]).zfill(len(code)))
        elif code[0] in numbers or code in ("0", "[m]", "[mm]", "[s]", "[ss]"):
            return None
        else:
            parts.append(_literal(tokens[index]))
    return "".join(parts)
