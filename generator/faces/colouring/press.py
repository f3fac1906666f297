"""The colour that four inks give on a SWOP press, on coated paper.

This is the Yule-Nielsen form of Neugebauer's equations. Its figures are fitted to the characterisation data of
ANSI CGATS/SWOP TR 003-2007; benchmarks/press.py measures the fit.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray

Share = TypeVar("Share", float, "NDArray[float64]")

PAPER = (0.789, 0.8183, 0.6753)
# For X, Y and Z, in ten-thousandths of the paper's: every overprint of solid inks, counting CMYK as a binary number.
_SOLIDS = (
    (10000, 309, 8507, 250, 4094, 195, 3748, 191, 2086, 146, 1172, 125, 816, 112, 534, 106),
    (10000, 309, 8799, 266, 2037, 136, 1944, 148, 3044, 180, 2475, 178, 616, 92, 532, 108),
    (10000, 311, 1157, 129, 2214, 139, 388, 96, 7610, 307, 1213, 139, 2523, 166, 543, 105),
)
# For X, Y and Z, and each ink: how its dots spread.
_GAIN = (
    ((0.19, 0.02), (0.26, 0.22), (0.42, -0.04), (0.14, -0.05)),
    ((0.27, -0.08), (0.16, 0.28), (-0.08, 0.4), (0.13, -0.04)),
    ((0.17, 0.11), (0.01, 0.29), (0.03, 0.29), (0.08, -0.02)),
)
# From X, Y and Z as shares of D50 to linear sRGB.
_TO_SRGB = ((3.0217, -1.6169, -0.4048), (-0.9437, 1.9161, 0.0276), (0.0694, -0.229, 1.1596))
_DARKEST = 0.0105


def reflected(inks: Sequence[Share]) -> list[Share]:
    """Gives X, Y and Z as shares of the paper's, for inks from 0 to 1."""
    found = []
    for solids, gains in zip(_SOLIDS, _GAIN, strict=True):
        roots = [inks[0] * 0 + (solid / 10000) ** 0.5 for solid in solids]
        for ink, (low, high) in zip(inks[::-1], gains[::-1], strict=True):
            area = ink + ink * (1 - ink) * (low + high * ink)
            roots = [bare + (inked - bare) * area for bare, inked in zip(roots[::2], roots[1::2], strict=True)]
        found.append(roots[0] * roots[0])
    return found


def on_screen(inks: Sequence[float]) -> list[float]:
    """Gives the sRGB colour of four inks, with the paper as white and the darkest print as black."""
    shares = [(share - _DARKEST) / (1 - _DARKEST) for share in reflected(inks)]
    linear = (min(max(sum(a * b for a, b in zip(row, shares, strict=True)), 0), 1) for row in _TO_SRGB)
    return [round(255 * (12.92 * v if v <= 0.0031308 else 1.055 * v ** (1 / 2.4) - 0.055)) / 255 for v in linear]
