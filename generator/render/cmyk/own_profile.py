"""The ICC profile for those who have none from their printer. It is worked out from the press model."""

import struct
from functools import lru_cache, partial
from itertools import product

import numpy as np
from numpy.typing import NDArray

from generator.faces.colouring import press
from generator.system import cache
from generator.system.workers import threaded

Numbers = NDArray[np.float64]
CONDITION = "CGATS TR 003"
_D50 = (0.9642, 1.0, 0.8249)
_LAB_STEPS, _INK_STEPS = 33, 11
_ROUNDS = 18
_PARTS = 4
_TO_CONES = np.array([(0.7784, 0.3619, -0.1403), (0.0314, 0.9293, 0.0393), (0.0458, 0.2644, 0.6898)])
_TO_OKLAB = np.array([(0.2105, 0.7936, -0.0041), (1.978, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087)])
# In units of colour difference, what it costs to stray from the wished black, or past the limit, by a whole ink.
_BLACK_WEIGHT, _LIMIT_WEIGHT = 7.0, 400.0


@lru_cache(4)
def own_profile(ink_limit: float) -> bytes:
    return cache.remembered(f"press profile 1 {ink_limit:g}", lambda: _profile(ink_limit))


def _as_seen(shares: Numbers) -> Numbers:
    return np.where(shares > 216 / 24389, np.cbrt(shares), shares * 841 / 108 + 4 / 29)


def lab(shares: Numbers) -> Numbers:
    x, y, z = _as_seen(shares)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], 1)


def lab_of(inks: Numbers) -> Numbers:
    return lab(np.array(press.reflected(list(inks.T))))


def _even(shares: Numbers) -> Numbers:
    """Gives Lab beside Oklab. By Lab alone the nearest print to a vivid blue is purple, and by Oklab alone azure."""
    return np.hstack([lab(shares) * (1, 0.6, 0.6), (_TO_OKLAB @ _as_seen(_TO_CONES @ shares)).T * (116, 240, 240)])


def _separated(colours: Numbers, limit: float) -> Numbers:
    """Gives the inks that come nearest to each colour. Dull, dark colours get black in place of the other three."""
    lightness, chroma = colours[:, 0], np.hypot(colours[:, 1], colours[:, 2])
    black = np.clip((80 - lightness) / 68, 0, 1) ** 1.4 * np.clip(1 - chroma / 55, 0, 1)

    roots = (lightness + 16) / 116 + np.array([colours[:, 1] / 500, 0 * lightness, -colours[:, 2] / 200])
    wanted = _even(np.where(roots > 6 / 29, roots**3, (roots - 4 / 29) * 108 / 841))

    def misses(inks: Numbers) -> Numbers:
        printed = _even(np.array(press.reflected(list(inks.T))))
        return np.column_stack([printed - wanted, _BLACK_WEIGHT * (inks[:, 3] - black)])

    inks = np.full((len(colours), 4), 0.4)
    for done in range(_ROUNDS):
        now = misses(inks)
        slopes = np.stack([(misses(inks + 1e-4 * ink) - now) / 1e-4 for ink in np.eye(4)], 2)
        excess = inks.sum(1) - limit
        pull = _LIMIT_WEIGHT * (excess > -0.01)
        now = np.column_stack([now, pull * np.maximum(excess, 0)])
        slopes = np.concatenate([slopes, (pull * (excess > 0))[:, None, None] * np.ones(4)], 1)
        downhill = -np.einsum("nmi,nm->ni", slopes, now)
        # An ink that presses against 0 or 100% stays there, and the others make up for it.
        is_free = ~((inks <= 0) & (downhill < 0) | (inks >= 1) & (downhill > 0))
        slopes *= is_free[:, None, :]
        curvature = np.einsum("nmi,nmj->nij", slopes, slopes) + np.eye(4) * 4
        step = np.linalg.solve(curvature, (downhill * is_free)[..., None])[..., 0]
        longest = 0.4 * 0.75**done
        inks = np.clip(inks + step * np.minimum(1, longest / (np.abs(step).max(1, keepdims=True) + 1e-9)), 0, 1)
    inks[(lightness >= 100) & (chroma < 1)] = 0
    return inks


def _grid(steps: int, sides: int) -> Numbers:
    return np.array(list(product(np.linspace(0, 1, steps), repeat=sides)))


def _fixed(*numbers: float) -> bytes:
    return struct.pack(f">{len(numbers)}i", *(round(number * 65536) for number in numbers))


def _table(values: Numbers, inputs: int, steps: int) -> bytes:
    """Writes a lut16Type. Its lightness runs to 0xFF00, so the first curve stretches that to the grid's last step."""
    straight = np.linspace(0, 1, 258)
    curves = [np.minimum(straight * 257 / 256, 1) if inputs == 3 else straight, *[straight] * (inputs - 1)]
    head = struct.pack(">4s4x3Bx", b"mft2", inputs, values.shape[1], steps) + _fixed(1, 0, 0, 0, 1, 0, 0, 0, 1)
    numbers = np.concatenate([*curves, values.ravel(), [0, 1] * values.shape[1]])
    return head + struct.pack(">2H", 258, 2) + np.round(np.clip(numbers, 0, 1) * 65535).astype(">u2").tobytes()


def _profile(ink_limit: float) -> bytes:
    colours = _grid(_LAB_STEPS, 3) * (100, 256, 256) - (0, 128, 128)
    parts = np.array_split(colours, _PARTS)
    inks = np.concatenate(list(threaded(partial(_separated, limit=ink_limit / 100), parts)))
    to_inks = _table(inks, 3, _LAB_STEPS)
    to_lab = _table((lab_of(_grid(_INK_STEPS, 4)) + np.array([0, 128, 128])) * (652.8, 256, 256) / 65535, 4, _INK_STEPS)
    beyond = np.maximum(np.linalg.norm(lab_of(inks) - colours, axis=1, keepdims=True) - 2, 0) / 100
    name = f"Punchboard SWOP coated, {ink_limit:g}% ink\0".encode()
    tags = {
        (b"desc",): struct.pack(">4s4xI", b"desc", len(name)) + name + bytes(78),
        (b"cprt",): b"text\0\0\0\0Fitted to the characterization data of ANSI CGATS/SWOP TR 003-2007\0",
        (b"wtpt",): b"XYZ \0\0\0\0" + _fixed(*press.PAPER),
        (b"A2B0", b"A2B1", b"A2B2"): to_lab,
        (b"B2A0", b"B2A1", b"B2A2"): to_inks,
        (b"gamt",): _table(beyond, 3, _LAB_STEPS),
    }
    count = sum(map(len, tags))
    index, body, start = struct.pack(">I", count), b"", 132 + 12 * count
    for names, data in tags.items():
        index += b"".join(struct.pack(">4s2I", tag, start + len(body), len(data)) for tag in names)
        body += data + bytes(-len(data) % 4)
    head = struct.pack(">I4x4s12s6H4s28x", start + len(body), b"\2\x40", b"prtrCMYKLab ", 2000, 1, 1, 0, 0, 0, b"acsp")
    return (head + _fixed(*_D50)).ljust(128, b"\0") + index + body
