"""A colour, with each part from 0 to 1."""

from typing import NamedTuple, Self

from generator.source.diagnostics import Place


class Colour(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1.0

    @property
    def lightness(self) -> float:
        """On white paper, from 0 to 1."""
        return 1 - self.alpha * (1 - 0.3 * self.red - 0.59 * self.green - 0.11 * self.blue)

    def as_typed(self) -> str:
        return "#" + bytes(round(part * 255) for part in (self if self.alpha < 1 else self[:3])).hex()


class Inks(Colour):
    """A colour typed as CMYK. A PDF gets its `inks`, from 0 to 1, and all else its look on screen."""

    inks: tuple[float, ...] = ()
    place: Place | None = None

    def of(self, inks: tuple[float, ...], place: Place | None) -> Self:
        self.inks, self.place = inks, place
        return self

    def _replace(self, **changes: float) -> Self:
        """Copies the colour with another alpha. Any other change would belie its inks."""
        assert changes.keys() == {"alpha"}
        return type(self)(*self[:3], changes["alpha"]).of(self.inks, self.place)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Inks) and (self.inks, self.alpha) == (other.inks, other.alpha)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((self.inks, self.alpha))

    def __repr__(self) -> str:
        alpha = f" / {self.alpha:g}" if self.alpha < 1 else ""
        return f"cmyk({' '.join(f'{ink * 100:g}%' for ink in self.inks)}{alpha})"
