"""A table without rules: piles that anyone may handle, a hand for each seat, dice and counters."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from generator.exports.virtual.laying import Table
from generator.hosting.answers import FreeCounter
from generator.hosting.requests import Handling
from generator.hosting.words import SeatWords
from rules_engine import IllegalMove

_LEAST_WIDTH, _ROOM_TO_PLAY = 640, 300
_MOST_COUNTERS, _MOST_DICE = 60, 20


@dataclass
class Copy:
    """One piece. `item` is its row's reference, and `rolled` the index of a die's side."""

    item: str
    is_face_down: bool = False
    turn: float = 0
    rolled: int = 0


@dataclass
class Pile:
    """One piece, or several from the bottom to the top. (`x`, `y`) is its middle."""

    x: float
    y: float
    copies: list[Copy] = field(default_factory=list)
    name: str = ""
    is_fixed: bool = False


def _from(source: str, what: str) -> str:
    return source.replace("{what}", what, 1) or what


class FreeTable:
    """Holds what lies where. `piles` are by a number that tells nothing of their pieces, and go from the bottom up."""

    def __init__(self, laid: Table, labels: list[str], seed: str, say: SeatWords) -> None:
        self.items, self.labels, self.seed, self.say = laid.items, labels, seed, say
        self.piles: dict[int, Pile] = {}
        self.hands: list[list[Copy]] = [[] for _ in labels]
        self.last_moved: int | None = None
        self._numbers = self._moves = 0
        ready = laid.ready
        self.size = ready.size
        self.counters: list[FreeCounter] = [{"name": c.name, "value": c.value, "at": c.at} for c in ready.counters]
        if not laid.mat:
            self.size = max(ready.size[0], _LEAST_WIDTH), ready.size[1] + _ROOM_TO_PLAY
            self.counters = [{"name": say("points", who=label), "value": 0, "at": None} for label in labels]
        for number, pile in enumerate(sorted(ready.piles, key=lambda pile: (not pile.is_fixed, pile.layer))):
            copies = [
                Copy(one.piece, one.is_face_down, one.turn, self._side(one.piece, one.rolled)) for one in pile.copies
            ]
            is_hidden = not laid.mat and self._is_a_bare_deck(copies)
            for copy in copies if is_hidden else ():
                copy.is_face_down = True
            if pile.is_shuffled or is_hidden:
                Random(f"{seed} pile {number}").shuffle(copies)
            if pile.hand:
                self.hands[pile.hand - 1] += copies
            else:
                self._add(Pile(*pile.at, copies, pile.name if copies[1:] else "", pile.is_fixed))

    def _is_a_bare_deck(self, copies: list[Copy]) -> bool:
        """Says whether these are cards whose back is not designed yet. They are meant to lie face down all the same."""
        items = {self.items[copy.item] for copy in copies}
        return len(items) > 1 and all(item.kind == "card" and not item.back and not item.is_open for item in items)

    def _side(self, item: str, value: str) -> int:
        values = self.items[item].values
        return values.index(value) if value in values else 0

    def _add(self, pile: Pile) -> int:
        self._numbers += 1
        self.piles[self._numbers] = pile
        return self._numbers

    def handle(self, seat: int, asked: Handling) -> str:
        """Does what is asked, and tells it in words that everyone may hear. Raises IllegalMove, and changes nothing."""
        ways: dict[str, Callable[[int, Handling], str]] = {
            "put": self._put,
            "stack": self._stack,
            "tuck": self._stack,
            "give": self._give,
            "flip": self._flip,
            "turn": self._turn,
            "shuffle": self._shuffle,
            "deal": self._deal,
            "roll": self._roll,
            "throw": self._throw,
            "count": self._count,
            "add counter": self._add_counter,
        }
        words = ways[asked.does](seat, asked)
        if asked.does in ("flip", "turn", "shuffle", "deal", "roll", "give"):
            self.last_moved = asked.pile
        self._moves += 1
        self.piles = {number: pile for number, pile in self.piles.items() if pile.copies}
        return f"{self.labels[seat]} {words}."

    def _luck(self) -> Random:
        """Gives the luck of this move, which is the same again after a restart."""
        return Random(f"{self.seed} {self._moves}")

    def _pile(self, number: int | None) -> Pile:
        if number is None or number not in self.piles:
            raise IllegalMove(self.say("off-the-table"))
        return self.piles[number]

    def _called(self, copies: list[Copy]) -> str:
        """Names pieces by what everyone sees of them."""
        if copies[1:]:
            return self.say("pieces", n=len(copies))
        item = self.items[copies[0].item]
        if not copies[0].is_face_down:
            return item.name
        return self.say("card" if item.kind == "card" else "piece")

    def _pile_called(self, pile: Pile) -> str:
        if not pile.copies[1:]:
            return self._called(pile.copies)
        return self.say("named-pile", what=pile.name) if pile.name else self.say("pile", n=len(pile.copies))

    def _taken(self, seat: int, asked: Handling) -> tuple[list[Copy], str]:
        """Lifts pieces off their pile or out of the hand. With them comes a phrase of where `{what}` came from."""
        if asked.card is not None:
            if asked.card >= len(self.hands[seat]):
                raise IllegalMove(self.say("out-of-hand"))
            copy = self.hands[seat].pop(asked.card)
            copy.is_face_down = True
            return [copy], self.say("from-hand")
        pile = self._pile(asked.pile)
        if pile.is_fixed:
            raise IllegalMove(self.say("fixed"))
        kept = 0 if asked.is_whole else len(pile.copies) - 1
        source = self.say("from", where=self._pile_called(pile)) if kept else ""
        taken, pile.copies = pile.copies[kept:], pile.copies[:kept]
        return taken, source

    def _lay(self, copies: list[Copy], is_face_down: bool | None) -> str:
        """Lays pieces one way up, if that is asked, and names them by what was or now is in sight."""
        was_seen = not copies[-1].is_face_down
        before = self._called(copies)
        for copy in copies if is_face_down is not None else ():
            copy.is_face_down = bool(is_face_down) and not self.items[copy.item].sides
        return before if was_seen else self._called(copies)

    def _put(self, seat: int, asked: Handling) -> str:
        source_pile = self.piles.get(asked.pile or 0) if asked.card is None else None
        copies, source = self._taken(seat, asked)
        from_hand = asked.card is not None
        what = self._lay(copies, bool(asked.is_face_down) if from_hand else asked.is_face_down)
        x, y = (min(max(at, 0), side) for at, side in zip((asked.x, asked.y), self.size, strict=True))
        name = source_pile.name if source_pile and copies[1:] else ""
        self.last_moved = self._add(Pile(x, y, copies, name))
        return self.say("puts" if source else "moves", what=_from(source, what))

    def _stack(self, seat: int, asked: Handling) -> str:
        goal = self._pile(asked.goal)
        if goal.is_fixed or (
            asked.card is None and asked.pile == asked.goal and (asked.is_whole or not goal.copies[1:])
        ):
            raise IllegalMove(self.say("no-stack"))
        there, top = self._pile_called(goal), goal.copies[-1]
        copies, source = self._taken(seat, asked)
        # Pieces go the way up of the pile that they join, and lie square with it.
        what = self._lay(copies, top.is_face_down if asked.is_face_down is None else asked.is_face_down)
        for copy in copies:
            copy.turn = top.turn
        is_under = asked.does == "tuck"
        goal.copies = [*copies, *goal.copies] if is_under else [*goal.copies, *copies]
        self.last_moved = asked.goal
        return self.say("tucks" if is_under else "stacks", what=_from(source, what), where=there)

    def _give(self, seat: int, asked: Handling) -> str:
        if asked.goal >= len(self.hands):
            raise IllegalMove("nobody sits there")
        copies, source = self._taken(seat, asked)
        what = _from(source, self._called(copies))
        self._into_hand(asked.goal, copies)
        return self.say("takes" if asked.goal == seat else "gives", what=what, who=self.labels[asked.goal])

    def _into_hand(self, seat: int, copies: list[Copy]) -> None:
        self.hands[seat] += [Copy(copy.item, rolled=copy.rolled) for copy in copies]

    def _flip(self, seat: int, asked: Handling) -> str:
        pile = self._pile(asked.pile)
        if asked.is_whole and pile.copies[1:]:
            pile.copies.reverse()
            for copy in pile.copies:
                self._lay([copy], not copy.is_face_down)
            return self.say("turns-over", what=self._pile_called(pile))
        top = pile.copies[-1]
        what = self._lay([top], not top.is_face_down)
        return self.say("turns-down" if top.is_face_down else "turns-up", what=what)

    def _turn(self, seat: int, asked: Handling) -> str:
        pile = self._pile(asked.pile)
        step = 60 if self.items[pile.copies[-1].item].cutting.shape.startswith("hex") else 90
        turn = (pile.copies[-1].turn + step) % 360
        for copy in pile.copies:
            copy.turn = turn
        return self.say("turns", what=self._pile_called(pile), n=step)

    def _shuffle(self, seat: int, asked: Handling) -> str:
        pile = self._pile(asked.pile)
        # One piece that lay the other way up, or askew, could be followed through the shuffle.
        top = pile.copies[-1]
        is_face_down, turn = any(copy.is_face_down for copy in pile.copies), top.turn
        for copy in pile.copies:
            self._lay([copy], is_face_down)
            copy.turn = turn
        self._luck().shuffle(pile.copies)
        return self.say("shuffles", what=self._pile_called(pile))

    def _deal(self, seat: int, asked: Handling) -> str:
        pile = self._pile(asked.pile)
        if pile.is_fixed or not 0 < asked.number * len(self.hands) <= len(pile.copies):
            raise IllegalMove(self.say("too-small"))
        source = self._pile_called(pile)
        for turn in range(asked.number * len(self.hands)):
            self._into_hand((seat + 1 + turn) % len(self.hands), [pile.copies.pop()])
        return self.say("deals", n=asked.number, where=source)

    def _roll(self, seat: int, asked: Handling) -> str:
        die = self._pile(asked.pile).copies[-1]
        item = self.items[die.item]
        if not item.sides:
            raise IllegalMove("that is no die")
        die.rolled = self._luck().randrange(len(item.sides))
        return self.say("rolls", what=item.name, n=item.values[die.rolled])

    def _throw(self, seat: int, asked: Handling) -> str:
        if not 0 < asked.number <= _MOST_DICE:
            raise IllegalMove(f"roll 1 to {_MOST_DICE} dice")
        luck = self._luck()
        rolls = [luck.randint(1, asked.sides) for _ in range(asked.number)]
        total = f" = {sum(rolls)}" if rolls[1:] else ""
        return self.say("rolls", what=f"{asked.number}d{asked.sides}", n=" + ".join(map(str, rolls)) + total)

    def _count(self, seat: int, asked: Handling) -> str:
        if asked.goal >= len(self.counters):
            raise IllegalMove("there is no such counter")
        counter = self.counters[asked.goal]
        counter["value"] += asked.number
        return self.say("counts", what=counter["name"], n=f"{asked.number:+}", where=counter["value"])

    def _add_counter(self, seat: int, asked: Handling) -> str:
        if not asked.name or sum(counter["at"] is None for counter in self.counters) >= _MOST_COUNTERS:
            raise IllegalMove(f"a counter needs a name, and a table has at most {_MOST_COUNTERS}")
        self.counters.append({"name": asked.name, "value": 0, "at": None})
        return self.say("adds", what=asked.name)
