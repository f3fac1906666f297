"""The kinds of counters and of names follow from all that is stored in them, wherever that stands.

So the rules are read again until a reading has learnt nothing that an earlier line needed.
"""

from collections.abc import Hashable, Iterator

from rules_engine.language import kinds
from rules_engine.language.faults import Misrule
from rules_engine.language.kinds import Kind

_MOST_READINGS = 12


class Facts:
    """`merged` are the names that hold values of several families, and so need one cell for all of them."""

    def __init__(self) -> None:
        self.merged: set[Hashable] = set()
        self._kinds: dict[Hashable, Kind] = {}
        self._assumed: dict[Hashable, Kind | None] = {}
        self._is_stale = False

    def kind(self, key: Hashable) -> Kind:
        """A name that has only ever been 0 is a number."""
        self._assumed.setdefault(key, self._kinds.get(key))
        return self._kinds.get(key, kinds.NUMBER)

    def widen(self, key: Hashable, kind: Kind) -> bool:
        """Says whether the name can hold values of this kind too."""
        wider = kinds.joined(self._kinds[key], kind) if key in self._kinds else kind
        if wider:
            self._kinds[key] = wider
        return wider is not None

    def merge(self, key: Hashable) -> None:
        self._is_stale |= key not in self.merged
        self.merged.add(key)

    def readings(self) -> Iterator[None]:
        """Yields once for each reading that is needed."""
        for _ in range(_MOST_READINGS):
            yield
            if not self._need_another_reading():
                return
        raise Misrule("a name holds ever deeper lists", "keep each name to one kind")

    def _need_another_reading(self) -> bool:
        is_stale = self._is_stale or any(
            self._kinds.get(key, kinds.NUMBER) != (kind or kinds.NUMBER) for key, kind in self._assumed.items()
        )
        self._assumed, self._is_stale = {}, False
        return is_stale
