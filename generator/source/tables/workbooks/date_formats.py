"""Shows a date, a time or a duration as one section of a format code asks."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal

from generator.source.tables.workbooks.format_codes import Unsupported, language, literal

_MONTHS = {
    "en": "January February March April May June July August September October November December",
    "da": "januar februar marts april maj juni juli august september oktober november december",
    "de": "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    "es": "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "fr": "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "it": "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    "nb": "januar februar mars april mai juni juli august september oktober november desember",
    "nl": "januari februari maart april mei juni juli augustus september oktober november december",
    "pt": "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
    "sv": "januari februari mars april maj juni juli augusti september oktober november december",
}
_DAYS = {
    "en": "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    "da": "mandag tirsdag onsdag torsdag fredag lørdag søndag",
    "de": "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag",
    "es": "lunes martes miércoles jueves viernes sábado domingo",
    "fr": "lundi mardi mercredi jeudi vendredi samedi dimanche",
    "it": "lunedì martedì mercoledì giovedì venerdì sabato domenica",
    "nb": "mandag tirsdag onsdag torsdag fredag lørdag søndag",
    "nl": "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag",
    "pt": "segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado domingo",
    "sv": "måndag tisdag onsdag torsdag fredag lördag söndag",
}
_FIELD = re.compile(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)\]", re.IGNORECASE)
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_DAY = 86_400
_FIRST_SURE_DAY = 61  # Excel counts a 29 February 1900, and other programs do not.


def is_date_format(tokens: Sequence[str]) -> bool:
    return any(map(_FIELD.fullmatch, tokens))


def date_text(days: Decimal, tokens: Sequence[str], from_1904: bool) -> str:
    """Gives the text for a number of days, which must not be negative."""
    tokens = _with_decimals_joined(tokens)
    codes = [token.lower() for token in tokens]
    tongue = next((language(token) for token in tokens if token.startswith("[$")), "en")
    places = max((len(code) - 1 for code in codes if code.startswith(".0")), default=0)
    if not any(code.strip("[")[0] in "hs" or code.startswith("[m") for code in codes if _FIELD.fullmatch(code)):
        places = 3  # With no clock, the last moment of a day must not round to the next.
    ticks = int((days * _DAY).scaleb(places).to_integral_value(ROUND_HALF_UP))
    seconds, rest = divmod(ticks, 10**places)
    minutes = _minutes(codes)
    parts = []
    for index, (token, code) in enumerate(zip(tokens, codes, strict=True)):
        if code in ("am/pm", "a/p"):
            if tongue != "en":
                raise Unsupported
            parts.append((token.upper() if code == "am/pm" else token).split("/")[seconds % _DAY >= _DAY // 2])
        elif code.startswith(".0"):
            parts.append(f".{rest:0{places}}"[: len(code)])
        elif not _FIELD.fullmatch(code):
            parts.append(literal(token))
        elif code[0] == "[":
            parts.append(str(seconds // _SECONDS[code[1]]).zfill(len(code) - 2))
        elif code[0] in "hs" or index in minutes:
            parts.append(_clock(seconds, code, "am/pm" in codes or "a/p" in codes))
        else:
            parts.append(_calendar(_date(seconds // _DAY, from_1904), code, tongue))
    return "".join(parts)


def _with_decimals_joined(tokens: Sequence[str]) -> list[str]:
    """Joins the .00 of ss.00 to one token."""
    joined: list[str] = []
    for token in tokens:
        if token == "0" and len(joined) > 1 and joined[-1] in (".", ".0", ".00") and "s" in joined[-2].lower():
            joined[-1] += token
        else:
            joined.append(token)
    return joined


def _minutes(codes: Sequence[str]) -> set[int]:
    """Finds where m means minutes: after hours or beside seconds, whatever text stands between."""
    fields = [(index, code.strip("[")[0]) for index, code in enumerate(codes) if _FIELD.fullmatch(code)]
    letters = f" {''.join(letter for _, letter in fields)} "
    found: set[int] = set()
    for number, (index, _) in enumerate(fields):
        before, after = letters[number], letters[number + 2]
        if codes[index] in ("m", "mm") and (before == "h" or after == "s" or (before == "s" and not found)):
            found.add(index)
    return found


def _clock(seconds: int, code: str, twelve_hours: bool) -> str:
    if len(code) > 2:
        raise Unsupported
    number = seconds // _SECONDS[code[0]] % (24 if code[0] == "h" else 60)
    if code[0] == "h" and twelve_hours:
        number = number % 12 or 12
    return str(number).zfill(len(code))


def _date(days: int, from_1904: bool) -> date:
    if days == _FIRST_SURE_DAY - 1 and not from_1904:
        raise Unsupported
    start = date(1904, 1, 1) if from_1904 else date(1899, 12, 30 if days >= _FIRST_SURE_DAY else 31)
    if not (0 if from_1904 else 1) <= days <= (date.max - start).days:
        raise Unsupported
    return start + timedelta(days)


def _calendar(day: date, code: str, tongue: str) -> str:
    if code[0] == "y":
        return str(day.year) if len(code) > 2 else f"{day.year % 100:02}"
    if len(code) <= 2:
        return str(day.month if code[0] == "m" else day.day).zfill(len(code))
    # Outside English, each program shortens names in its own way.
    if tongue not in _MONTHS or (len(code) == 3 and tongue != "en") or len(code) > (5 if code[0] == "m" else 4):
        raise Unsupported
    name = _MONTHS[tongue].split()[day.month - 1] if code[0] == "m" else _DAYS[tongue].split()[day.weekday()]
    return {3: name[:3], 4: name, 5: name[0]}[len(code)]
