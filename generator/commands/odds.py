"""punchboard odds"""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Mapping
from fractions import Fraction

from generator.commands import common
from generator.project.loading import playable
from generator.project.sets import odds
from generator.project.sets.pieces import set_named
from generator.source.diagnostics import Place, UsageError, printable, quoted

_WANT = Place("--want")


def arguments(parser: ArgumentParser) -> None:
    common.project_arguments(parser, optional=True)
    add = parser.add_argument
    add("pieces", metavar="SET", nargs="?", help="the set to draw from")
    add("--draw", type=_sizes, metavar="N", help="how many pieces are drawn, as in 5 or 3..7 (default: 1)")
    add("--dice", metavar="DICE", help="in place of a set: dice to add up, as in 2d6 or '3d[0,0,1,2] + 1'")
    summary = "as in 'cost == 1', '2: suit == \"food\"' or, with dice, 'sum >= 7' (may be repeated; all must hold)"
    add("--want", action="append", default=[], metavar="CONDITION", help=summary)
    add("--json", action="store_true", help="print JSON")


def _sizes(typed: str) -> range:
    sizes = common.span(typed, digits=6)
    if not sizes:
        raise ArgumentTypeError(f"expected a number of pieces, not {quoted(typed)}; write 5 or 3..7")
    return sizes


def _exactly(chance: Fraction) -> dict[str, float | str]:
    exact: dict[str, float | str] = {"probability": float(chance)}
    if chance.denominator.bit_length() < 4000:
        exact["fraction"] = f"{chance.numerator}/{chance.denominator}"
    return exact


def _in_words(chance: Fraction) -> str:
    digits = f"{100 * float(chance):.4g}"
    words = "over 99.99%" if digits == "100" and chance < 1 else f"{digits}%"
    return f"{words} ({chance})" if 1 < chance.denominator < 10_000 else words


def _show(given: Namespace, heading: str, key: str, chances: Mapping[int, Fraction]) -> None:
    """Prints the chances by their `key`. With no key, there is just one."""
    if given.json:
        rows = [{key: number, **_exactly(chance)} for number, chance in chances.items()]
        print(json.dumps({f"by_{key}": rows} if key else _exactly(*chances.values())))
    elif key:
        print(printable("\n".join([heading, *(f"{key} {n:3}: {_in_words(chance)}" for n, chance in chances.items())])))
    else:
        print(printable(f"{_in_words(*chances.values())}: {heading}"))


def run(given: Namespace) -> int:
    name, root = given.pieces, given.project
    if given.dice:
        if name or given.draw:
            raise UsageError("--dice takes no set and no --draw")
        if not given.want:
            _show(given, given.dice, "sum", odds.dice_sums(given.dice))
            return 0
        scope = playable(root, common.choices(given)).scope if root != "." or "rules" in str(given.want) else {}
        chance = odds.dice_odds(given.dice, given.want, scope, _WANT)
        _show(given, f"{given.dice} with {' and '.join(given.want)}", "", {0: chance})
        return 0
    if not name and common.is_in_a_project():
        # Inside a project, a single word is the set.
        name = None if root == "." else root
        root = "."
    if not name or not given.want:
        raise UsageError("give a project, a set and --want; or --dice")
    project, sizes = playable(root, common.choices(given)), given.draw or range(1, 2)
    pieces, wants = set_named(project.sets, name), [odds.Want.read(typed) for typed in given.want]
    drawn = f"{sizes[0]} of" if len(sizes) == 1 else "from"
    heading = f"drawing {drawn} {pieces.total} {name}, {' and '.join(map(str, wants))}"
    _show(given, heading, "draw" if sizes[1:] else "", odds.draw_odds(pieces, project.scope, sizes, wants, _WANT))
    return 0
