"""Keeps a hidden piece hidden: neither its outline nor a missing back may tell which piece it is."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from generator.exports.virtual.items import Face, Item, framed
from generator.faces.cut.cutting import Cutting
from generator.faces.geometry import Point
from generator.set_out import Pile

Items = Mapping[str, Item]
"""By the name that a Copy gives."""
_ON_ITS_SIDE = {"rect": "rect", "circle": "circle", "hex": "hex-pointy", "hex-pointy": "hex"}


def mixes_of(piles: Iterable[Pile]) -> list[set[str]]:
    """Gives the groups of pieces that lie in one pile, or in one hand."""
    mixes: defaultdict[object, set[str]] = defaultdict(set)
    for number, pile in enumerate(piles):
        mixes[("hand", pile.hand) if pile.hand else number].update(copy.piece for copy in pile.copies)
    return list(mixes.values())


def turned_alike(items: Items, mixes: Sequence[Collection[str]]) -> dict[str, Item]:
    """Turns a set of landscape cards upright if it is mixed with upright cards of its size."""
    cuttings = {item.family: item.cutting for item in items.values() if item.kind == "card"}
    mixed_sets = {frozenset(items[name].family for name in mix).intersection(cuttings) for mix in mixes}
    turned: set[str] = set()

    def would_match(family: str, others: Iterable[str]) -> bool:
        cutting = cuttings[family]
        if cutting.width <= cutting.height or cutting.shape not in _ON_ITS_SIDE:
            return False
        return any(is_cut_alike(_upright(cutting), cuttings[other]) for other in others)

    # A set that is turned for one deck may share another with a set that must then follow.
    while found := {family for mix in mixed_sets for family in mix if would_match(family, mix)}:
        cuttings |= {family: _upright(cuttings[family]) for family in found}
        turned |= found
    return {name: _turned(item) if item.family in turned else item for name, item in items.items()}


def is_cut_alike(one: Cutting, other: Cutting) -> bool:
    return (one.shape, one.size) == (other.shape, other.size)


def _upright(cutting: Cutting) -> Cutting:
    return cutting._replace(shape=_ON_ITS_SIDE[cutting.shape], width=cutting.height, height=cutting.width)


def _turned(item: Item) -> Item:
    """Turns a card's two sides opposite ways, so that their tops lie at the same edge."""
    cutting = _upright(item.cutting)
    front = framed(item.front, cutting.size, -90)
    back = item.back and framed(item.back, cutting.size, 90)
    return replace(item, cutting=cutting, front=front, back=back, is_turned=True)


def concealed(items: Items, piles: Sequence[Pile], held: Collection[str]) -> dict[str, Item]:
    """Marks the sets of which a piece is hidden, and gives them a blank back if they have none."""
    hidden = {items[c.piece].family for pile in piles for c in pile.copies if c.is_face_down or pile.hand}
    hidden.update(held)
    return {
        name: replace(item, is_secret=True, back=item.back or item.blank) if item.family in hidden else item
        for name, item in items.items()
    }


def covers(items: Items, piles: Sequence[Pile]) -> dict[Item, Face]:
    """Picks what hides each card with a back of its own: the usual back of those it is mixed with, or a blank one."""
    cards = {name: item for name, item in items.items() if item.kind == "card"}
    rows_by_back = Counter(back for back, _ in {(card.back_print, card.row) for card in cards.values()})
    families: defaultdict[str, list[str]] = defaultdict(list)
    for name, card in cards.items():
        families[card.family].append(name)
    found: dict[Item, Face] = {}
    for mix in (*mixes_of(piles), *families.values()):
        mixed = [cards[name] for name in sorted(mix) if name in cards]
        if len({card.row for card in mixed}) < 2:
            continue
        usual: defaultdict[Point, Counter[Face]] = defaultdict(Counter)
        for card in mixed:
            if rows_by_back[card.back_print] > 1:
                usual[card.cutting.size][card.back or card.blank] += card.count
        for card in mixed:
            if rows_by_back[card.back_print] == 1:
                backs = usual[card.cutting.size]
                found.setdefault(card, max(backs, key=backs.__getitem__, default=card.blank))
    return found
