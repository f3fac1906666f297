"""Works out exact chances: of what a draw from a set holds, and of the sums of dice."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from generator import limits
from generator.project.sets.pieces import PieceSet
from generator.source.diagnostics import Failed, OverLimit, Place, Problem, error, quoted
from generator.source.tables.cells import is_true
from generator.source.templates.template import Scope, expression

_TIMES = re.compile(
    r"\s*(?P<exactly>==?|exactly\s)?\s*(?P<least>\d{1,6})\s*(?:\+|(?:\.\.|-)\s*(?P<most>\d{1,6}))?\s*:(?P<rest>.*)",
    re.DOTALL,
)
_DIE = re.compile(
    r"\s*(?P<sign>[-+−]?)\s*(?:(?P<times>\d{0,6})\s*d\s*(?:(?P<sides>\d{1,6})|[\[({](?P<faces>[-+−\d,;\s]+)[\])}])|(?P<bonus>\d{1,9}))\s*",
    re.IGNORECASE,
)


class Want(NamedTuple):
    """A wish that from `least` to `most` of the drawn pieces meet the condition."""

    condition: str
    least: int = 1
    most: int | None = None

    @classmethod
    def read(cls, typed: str) -> "Want":
        found = _TIMES.fullmatch(typed)
        if not found:
            return cls(typed.strip())
        least = int(found["least"])
        # "At least none" would say nothing.
        most = least if found["exactly"] or not least else None
        if found["most"]:
            most = int(found["most"])
        if most is not None and most < least:
            raise error(None, f"{quoted(typed)} counts down", "write the lower number first")
        return cls(found["rest"].strip(), least, most)

    @property
    def enough(self) -> int:
        """Gives the count beyond which more such pieces make no difference."""
        return self.least if self.most is None else self.most + 1

    def __str__(self) -> str:
        if self.most is None:
            return f"at least {self.least} with {self.condition}"
        times = f"{self.least} to {self.most}" if self.least < self.most else f"exactly {self.most}"
        return f"{times if self.most else 'none'} with {self.condition}"


def _too_much() -> Failed:
    message = f"the odds take more than {limits.ODDS_STEPS:,} steps to work out"
    return OverLimit(Problem(None, message, "use fewer conditions, dice or pieces"))


def draw_odds(
    pieces: PieceSet, shared: Scope, draws: range, wants: Sequence[Want], place: Place | None = None
) -> dict[int, Fraction]:
    """Gives, for each size of draw, the chance that it meets all the wants. A piece may count for several."""
    if draws[-1] > pieces.total:
        message = f"cannot draw {draws[-1]} of the {pieces.total} pieces in {quoted(pieces.name)}"
        raise error(place, message, "draw fewer")
    tests = [expression(want.condition, place) for want in wants]
    groups: Counter[tuple[bool, ...]] = Counter()
    for piece in pieces.pieces:
        if piece.count:
            scope = piece.scope(shared)
            groups[tuple(is_true(test(scope)) for test in tests)] += piece.count
    others = groups.pop((False,) * len(wants), 0)
    # The ways to have drawn so many pieces that meet any want, with so many for each.
    ways = Counter({(0, (0,) * len(wants)): 1})
    steps = 0
    for meets, size in groups.items():
        steps += len(ways) * (min(size, draws[-1]) + 1) * (len(wants) + draws[-1] // 100)
        if steps > limits.ODDS_STEPS:
            raise _too_much()
        picks = [math.comb(size, taken) for taken in range(min(size, draws[-1]) + 1)]
        after: Counter[tuple[int, tuple[int, ...]]] = Counter()
        for (drawn, held), count in ways.items():
            for taken, times in enumerate(picks[: draws[-1] - drawn + 1]):
                now = tuple(min(n + taken * met, w.enough) for n, met, w in zip(held, meets, wants, strict=True))
                after[drawn + taken, now] += count * times
        ways = after
    good: Counter[int] = Counter()
    for (drawn, held), count in ways.items():
        if all(want.least <= n and (want.most is None or n <= want.most) for n, want in zip(held, wants, strict=True)):
            good[drawn] += count
    if len(draws) * len(good) * (1 + draws[-1] // 20) > limits.ODDS_STEPS:
        raise _too_much()
    rest = cache(lambda taken: math.comb(others, taken))
    chances = {}
    for draw in draws:
        favourable = sum(count * rest(draw - drawn) for drawn, count in good.items() if drawn <= draw)
        chances[draw] = Fraction(favourable, math.comb(pieces.total, draw))
    return chances


def dice_sums(typed: str) -> dict[int, Fraction]:
    """Gives the chance of each sum of dice such as "2d6 + d[0,0,1,2] - 1"."""
    sums, steps, at = Counter({0: 1}), 0, 0
    while at < len(typed) or not at:
        found = _DIE.match(typed, at)
        faces = _faces(found) if found else None
        if not found or not faces or (at and not found["sign"]):
            raise error(None, f"{quoted(typed)} are no dice", "write them as 2d6, or 2d[0,0,1,2] + d6 + 1")
        sign, at = -1 if found["sign"] in ("-", "−") else 1, found.end()
        for _ in range(int(found["times"] or 1)):
            steps = steps + len(sums) * len(faces) + 10
            if steps > limits.ODDS_STEPS:
                raise _too_much()
            rolled: Counter[int] = Counter()
            for total, ways in sums.items():
                for face, times in faces.items():
                    rolled[total + sign * face] += ways * times
            sums = rolled
    everything = sums.total()
    return {total: Fraction(sums[total], everything) for total in sorted(sums)}


def _faces(die: re.Match[str]) -> Counter[int]:
    if die["sides"]:
        return Counter(range(1, int(die["sides"]) + 1))
    return Counter(map(int, re.findall(r"-?\d{1,9}", (die["faces"] or die["bonus"]).replace("−", "-"))))


def dice_odds(typed: str, wants: Sequence[str], shared: Scope, place: Place | None = None) -> Fraction:
    """Gives the chance of a roll. A want is a condition on `sum`, or short for one: 7, 7..9 or >= 7."""
    tests = [expression(_on_the_sum(want.strip()), place) for want in wants]
    sums = dice_sums(typed).items()
    return sum((p for total, p in sums if all(is_true(test({**shared, "sum": total})) for test in tests)), Fraction())


def _on_the_sum(want: str) -> str:
    if span := re.fullmatch(r"(-?\d+)\s*(?:\.\.\s*(-?\d+)|(\+))?", want):
        return f"{span[1]} <= sum" + ("" if span[3] else f" <= {span[2] or span[1]}")
    return f"sum {want}" if want.startswith(("<", ">", "==", "!=")) else want
