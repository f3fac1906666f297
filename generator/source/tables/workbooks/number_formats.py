"""Shows a number as one section of a format code asks."""

import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from generator.source.tables.workbooks.format_codes import Unsupported, literal, literals

_SLOTS = ("0", "#", "?")
_EXACT = Context(prec=1200, rounding=ROUND_HALF_UP)


def number_text(value: Decimal, tokens: Sequence[str]) -> str:
    """Gives the text for a number, which must not be negative: the caller shows the sign."""
    if tokens.count("%") > 1:
        raise Unsupported
    value = value.scaleb(2 * tokens.count("%"))
    lowered = [token.lower() for token in tokens]
    if not any(token in _SLOTS for token in tokens):
        return "".join(_general(value) if token.lower() in ("general", "@") else literal(token) for token in tokens)
    if "/" in tokens:
        return _fraction(value, tokens)
    if marks := [index for index, token in enumerate(lowered) if token in ("e+", "e-")]:
        return _scientific(value, tokens[: marks[0]], tokens[marks[0]], tokens[marks[0] + 1 :])
    return _fixed(value, tokens)


def _general(value: Decimal) -> str:
    if value and not -10 < value.adjusted() < 16:
        return _scientific(value, "0.#####", "E+", "00")
    digits = Context(prec=max(10, value.adjusted() + 1), rounding=ROUND_HALF_UP)
    return f"{digits.create_decimal(value).normalize():f}"


def _slots(tokens: Sequence[str]) -> list[int]:
    return [index for index, token in enumerate(tokens) if token in _SLOTS]


def _split(tokens: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    """Gives the tokens before the decimal point, and those after it."""
    point = tokens.index(".") if "." in tokens else len(tokens)
    return tokens[:point], tokens[point + 1 :]


def _rounded(value: Decimal, places: int) -> Decimal:
    return value.quantize(Decimal(1).scaleb(-places), context=_EXACT)


def _fixed(value: Decimal, tokens: Sequence[str]) -> str:
    slots = _slots(tokens)
    if not slots:
        raise Unsupported
    # Each comma after the last digit divides by a thousand.
    tokens = list(tokens)
    while tokens[slots[-1] + 1 : slots[-1] + 2] == [","]:
        value = value.scaleb(-3)
        del tokens[slots[-1] + 1]
    before, after = _split(tokens)
    places = _slots(after)
    if places and "," in (*before[-1:], *after[: places[-1]]):
        raise Unsupported
    whole, _, decimals = f"{_rounded(value, len(places)):f}".partition(".")
    needed = max((number for number, index in enumerate(places, 1) if after[index] == "0"), default=0)
    decimals = decimals.rstrip("0").ljust(needed, "0")
    point = "." if decimals or ("." in tokens and not places) else ""
    digits = iter(decimals)
    tail = "".join(next(digits, "") if token in _SLOTS else literal(token) for token in after)
    return _whole(whole.lstrip("0"), before) + point + tail


def _whole(digits: str, tokens: Sequence[str]) -> str:
    """Fills the slots from the right. The first slot takes the digits that are left."""
    slots = _slots(tokens)
    if not slots:
        return literals(tokens) + digits
    inner = tokens[slots[0] : slots[-1] + 1]
    kinds = "".join(tokens[index] for index in slots)
    digits = digits.zfill(len(kinds.lstrip("#?")))
    if "," in inner:
        if any(token not in (*_SLOTS, ",") for token in inner):
            raise Unsupported
        filled = ",".join(re.findall(".{1,3}", digits[::-1]))[::-1]
    else:
        left, filled = list(digits), ""
        for token in reversed(inner):
            if token not in _SLOTS:
                filled = literal(token) + filled
            elif left:
                filled = left.pop() + filled
        filled = "".join(left) + filled
    return literals(tokens[: slots[0]]) + filled + literals(tokens[slots[-1] + 1 :])


def _scientific(value: Decimal, before: Sequence[str], mark: str, after: Sequence[str]) -> str:
    whole, decimals = (len(_slots(part)) for part in _split(before))
    if not whole or not _slots(after) or "," in before:
        raise Unsupported
    # With three slots before the point, the exponent is a multiple of three.
    exponent = value.adjusted() // whole * whole if value else 0
    if _rounded(value.scaleb(-exponent), decimals) >= 10**whole:
        exponent += whole
    sign = "-" if exponent < 0 else mark[1].replace("-", "")
    return _fixed(value.scaleb(-exponent), before) + mark[0] + sign + _whole(str(abs(exponent)), after)


def _fraction(value: Decimal, tokens: Sequence[str]) -> str:
    # One character for each token, so that a match gives their positions.
    spaces = {"\\ ": " ", '" "': " "}
    shape = "".join(token if len(token) == 1 else spaces.get(token, "x") for token in tokens)
    parts = re.fullmatch(r"[^0#?]*?(?:([#0?,]+) +)?([#?]*[#?0])/([#?]{0,5}[#?0]|[1-9]\d{0,5})[^\d#?]*", shape)
    if not parts:
        raise Unsupported
    if parts[3][0] in _SLOTS:
        near = Fraction(value).limit_denominator(10 ** len(parts[3]) - 1)
        above, below = near.numerator, near.denominator
    else:
        below = int(parts[3])
        above = int(_rounded(value * below, 0))
    text = f"{above}/{below}"
    if parts[1]:
        whole, above = divmod(above, below)
        digits = _whole(str(whole).lstrip("0"), parts[1])
        text = f"{digits} {above}/{below}".strip() if above else digits or "0"
    return literals(tokens[: parts.start(1 if parts[1] else 2)]) + text + literals(tokens[parts.end(3) :])
