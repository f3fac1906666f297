"""==, <, and `in`. A comparison that could never hold is a slip, and is reported."""

from collections.abc import Iterable
from difflib import get_close_matches

from rules_engine.compiled.data import folded, listed_in, words_in
from rules_engine.compiled.formulas.values import Value, Values
from rules_engine.language import kinds
from rules_engine.language.faults import Misrule, unknown

_SIGNS = {"lt": "<", "lteq": "<=", "gt": ">", "gteq": ">="}


def compared(w: Values, left: Value, operator: str, right: Value) -> str:
    if operator in _SIGNS:
        return _ordered(w, left, _SIGNS[operator], right)
    if operator in ("in", "notin"):
        test = _contains(w, left, right)
    else:
        _check_words(w, left, right)
        test = _equal(w, w.by_players(left), w.by_players(right))
    return test if operator in ("eq", "in") else f"(not {test})"


def _ordered(w: Values, left: Value, sign: str, right: Value) -> str:
    one, other = (w.name_of(side) if side.kind.name == "piece" else side for side in (left, right))
    if "piece" in (left.kind.name, right.kind.name) and "word" in (one.kind.name, other.kind.name):
        raise Misrule("a piece is not more or less than anything", "compare one of its columns, as in card.rank")
    if one.kind.is_text and other.kind.is_text:
        return w.ordered(w.rank(one), sign, w.rank(other))
    return w.ordered(w.number(one), sign, w.number(other))


def _equal(w: Values, left: Value, right: Value) -> str:
    for one, other in ((left, right), (right, left)):
        if one.kind.name == "nothing" or (one.is_zero and other.kind.nothing_is_zero and not other.kind.is_list):
            return w.is_nothing(other)
        if one.kind.is_text and any(zone.grows for zone in w.zones_of(other)) and other.kind.name == "place":
            place = w.code.pin(other.code)
            return f"({place} != 0 and place_called(board_of[{place}], {one.code}) == {place})"
    if left.kind.is_scalar != right.kind.is_scalar and "player" not in (left.kind.name, right.kind.name):
        left, right = w.name_of(left), w.name_of(right)
    kind = kinds.joined(left.kind, right.kind)
    names = {left.kind.name, right.kind.name}
    if kind is None or left.kind.is_list != right.kind.is_list or ("word" in names and not names <= {"word", "cell"}):
        hint = 'to look among several, write "in"' if "list" in names else "check both sides"
        raise Misrule(f"{left.kind} is never equal to {right.kind}", hint)
    one, other = (Value(w.converted(side, kind), kind) for side in (left, right))
    if "word" in names:
        return f"({one.code} | SPELLINGS == {other.code} | SPELLINGS)"
    if kind.is_list or (left.kind.is_text and right.kind.is_text):
        return f"({w.key(one)} == {w.key(other)})"
    return f"({one.code} == {other.code})"


def _contains(w: Values, item: Value, among: Value) -> str:
    if among.kind.is_text:
        # A cell is searched for whole words, so that "ship" is not in "worship".
        item = w.name_of(item)
        if not (item.kind.is_scalar or item.kind.name == "nothing"):
            raise Misrule(f"{item.kind} is never in {among.kind}", 'put one word before "in"')
        _check_among(w, item, among.kind.words and {word for cell in among.kind.words for word in words_in(cell)})
        cell, key = w.code.pin(among.code), w.code.pin(f"folded({item.code})")
        return f"({cell} == {key} or has_item(word_parts[word_index({cell})], {key}))"
    item = w.pinned(item)
    if item.kind.name == "piece" and among.kind.name in ("place", "board"):
        place = f"where[{item.code}]" if among.kind.name == "place" else f"board_of[spot_of(where[{item.code}])]"
        return f"({item.code} != 0 and {place} == {among.code})"
    if item.kind.name == "place" and among.kind.name == "board":
        return f"is_place_of({item.code}, {among.code})"
    found = w.code.temp("0")
    with w.over(among) as (one, nest):
        _check_words(w, item, one)
        is_a_cell = isinstance(item.known, str) and one.kind.is_text and among.kind.is_list and among.loop
        with w.code.nest(f"if {_contains_whole(w, item, one) if is_a_cell else _equal(w, item, one)}"):
            w.stop_with(nest, found, "1")
    return found


def _contains_whole(w: Values, item: Value, cell: Value) -> str:
    """Among the cells of several pieces, as in hand.tags, a word is also found as one item of a cell."""
    return f"({_equal(w, item, cell)} or has_item(word_items[word_index({cell.code})], folded({item.code})))"


def _check_words(w: Values, left: Value, right: Value) -> None:
    for typed, other in ((left, right), (right, left)):
        if typed.is_typed and not other.is_typed:
            with w.code.aside():
                _check_among(w, typed, w.name_of(other).kind.words)


def _check_among(w: Values, typed: Value, words: Iterable[str] | None) -> None:
    """A word that is near to a real one is a slip. Any other may belong to rows that are left out for now."""
    if not words or not typed.is_typed:
        return
    known = {folded(part) for word in words for part in (word, *listed_in(word))}
    for word in sorted(typed.kind.words or ()):
        if word and folded(word) not in known:
            fault = unknown("value", word, [word for word in words if word])
            # "wod" is "wood" mistyped, but "ship" is not "worship".
            if get_close_matches(folded(word), [other for other in known if abs(len(other) - len(word)) <= 1]):
                raise fault
            w.findings.warn(w.code.path, f'nothing has the value "{word}"', fault.hint)
