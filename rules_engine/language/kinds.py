"""The kinds of value that a formula can have. The checker knows the kind of every name before a game starts."""

from dataclasses import dataclass, replace

_NUMERIC = ("number", "truth", "player")
_SCALAR = (*_NUMERIC, "fraction", "word", "cell")
_PLACES = ("place", "board", "zone")
_DESCRIBED = {
    "truth": "a yes or no",
    "cell": "a word or a number",
    "board": "a zone with places",
    "nothing": "nothing",
}


@dataclass(frozen=True)
class Kind:
    """A "cell" is a number or a word. A "place" is a pile or a place on a board, and a "zone" may also be a board.

    `item` is the kind of a list's items. `zones` are those that a place may be in. `words` are those that a value may
    be, if that is known. A number that `may_lack` can be nothing. A list that `is_shuffled` has no order yet.
    """

    name: str
    item: "Kind | None" = None
    zones: frozenset[str] = frozenset()
    words: frozenset[str] | None = frozenset()
    may_lack: bool = False
    is_shuffled: bool = False

    @property
    def is_numeric(self) -> bool:
        return self.name in _NUMERIC

    @property
    def is_scalar(self) -> bool:
        return self.name in _SCALAR

    @property
    def is_text(self) -> bool:
        return self.name in ("word", "cell")

    @property
    def is_place(self) -> bool:
        return self.name in _PLACES

    @property
    def is_list(self) -> bool:
        return self.name == "list"

    @property
    def nothing_is_zero(self) -> bool:
        """Numbers and words need 0 for themselves."""
        return self.name == "player" or not (self.is_scalar or self.name == "nothing")

    @property
    def items(self) -> "Kind":
        return self.item or NOTHING

    def __str__(self) -> str:
        if self.is_list and self.items.name not in ("nothing", "list", *_DESCRIBED):
            return f"a list of {self.items.name}s"
        return _DESCRIBED.get(self.name, f"a {self.name}")


NUMBER, TRUTH, FRACTION, NOTHING = Kind("number"), Kind("truth"), Kind("fraction"), Kind("nothing")
PLAYER, PIECE, REGION = Kind("player"), Kind("piece"), Kind("region")
MAYBE_NUMBER = Kind("number", may_lack=True)
WORD, CELL = Kind("word", words=None), Kind("cell", words=None)


def list_of(item: Kind) -> Kind:
    return Kind("list", item)


def joined(one: Kind, other: Kind) -> Kind | None:
    """The kind that can hold values of both, if there is one."""
    if "nothing" in (one.name, other.name):
        kept = other if one.name == "nothing" else one
        return replace(kept, may_lack=True) if kept.is_scalar and kept.name != "player" else kept
    names = {one.name, other.name}
    if one.is_scalar and other.is_scalar:
        return _joined_scalars(one, other)
    if one.is_place and other.is_place:
        return Kind(one.name if len(names) == 1 else "zone", zones=one.zones | other.zones)
    if names == {"mapping"}:
        item = joined(one.items, other.items)
        return item and Kind("mapping", item, words=_either(one.words, other.words))
    if "list" in names:
        item = joined(item_kind(one), item_kind(other))
        return item and Kind("list", item, is_shuffled=one.is_shuffled or other.is_shuffled)
    return one if len(names) == 1 else None


def _joined_scalars(one: Kind, other: Kind) -> Kind | None:
    may_lack = one.may_lack or other.may_lack
    if one.name == other.name:
        name = one.name
    elif one.is_text or other.is_text:
        name = "cell"
    else:
        name = "fraction" if "fraction" in (one.name, other.name) else "number"
    if name == "cell" and "fraction" in (one.name, other.name):
        return None
    return Kind(name, words=_either(one.words, other.words), may_lack=may_lack)


def _either(one: frozenset[str] | None, other: frozenset[str] | None) -> frozenset[str] | None:
    return None if one is None or other is None else one | other


def item_kind(kind: Kind) -> Kind:
    """A pile is its pieces, a board its places, and a mapping its keys. Any other value stands for itself."""
    if kind.is_list:
        return kind.items
    if kind.name == "mapping":
        return Kind("cell", words=kind.words)
    if kind.name == "board":
        return Kind("place", zones=kind.zones)
    return PIECE if kind.name == "place" else kind


def family(kind: Kind) -> str:
    """Names of one family can share their room."""
    if kind.is_list:
        return f"list of {family(kind.items)}"
    if kind.is_place:
        return f"{kind.name} in {sorted(kind.zones)}"
    return kind.name
