"""A game as it is set out on a table, for exports. Lengths are millimetres from the top left corner."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol, runtime_checkable

if TYPE_CHECKING:  # A plain deck has a table too, and must not wait for the engine to load.
    from generator.plugin import Element, Stage

Point = tuple[float, float]


class Copy(NamedTuple):
    """`piece` is the reference of its row. `turn` is in degrees clockwise, and `note` tells its counters.

    `home` is the middle of the face-down pile that it lies in, or was dealt from.
    """

    piece: str
    is_face_down: bool = False
    turn: float = 0
    note: str = ""
    rolled: str = ""
    home: Point | None = None


class Pile(NamedTuple):
    """One piece, or several from the bottom to the top. `at` is its middle. A higher `layer` lies on a lower one.

    A `hand` is the number of the player who holds it.
    """

    at: Point
    copies: Sequence[Copy]
    name: str = ""
    is_shuffled: bool = False
    is_bag: bool = False
    is_fixed: bool = False
    layer: int = 1
    hand: int = 0


class PileSpot(NamedTuple):
    """Where pieces come to lie."""

    at: Point
    size: Point
    is_pile: bool = False


class Seat(NamedTuple):
    """A player's hand lies at the near edge of the table, or at the far one."""

    hand: PileSpot
    is_far: bool


class Count(NamedTuple):
    at: Point
    name: str
    value: int


class Die(NamedTuple):
    at: Point
    key: str
    name: str
    faces: tuple[str, ...]
    rolled: str = ""


class SetOut(NamedTuple):
    """The `mat` is layout elements that name and outline the zones. `held` are the sets that come into hands.

    `unfinished` says why the set-up stopped early.
    """

    size: Point
    piles: Sequence[Pile]
    mat: Sequence["Element"] = ()
    spots: Sequence[PileSpot] = ()
    seats: Sequence[Seat] = ()
    counters: Sequence[Count] = ()
    dice: Sequence[Die] = ()
    held: Sequence[str] = ()
    unfinished: str = ""


@runtime_checkable
class SetsOut(Protocol):
    """A plug-in that gives the table of so many players after a set-up with a seed. Unlike Plugin, this is private."""

    @property
    def set_out(self) -> Callable[["Stage", int, int], SetOut]: ...
