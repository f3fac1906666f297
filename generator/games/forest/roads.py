"""The art that a tile's roads decide: the winding roads themselves, and the woods that grow between them."""

from cmath import rect
from collections.abc import Iterator, Mapping, Sequence
from math import pi
from random import Random

from pydantic import Field, JsonValue, SkipValidation

from generator.plugin import Element, Stage
from rules_engine import Model
from rules_engine.content import Json

# Points are complex numbers, in tiles from the middle of the tile, with y down the page.
OUTWARD = {"N": -1j, "E": 1 + 0j, "S": 1j, "W": -1 + 0j}
# Every road leaves its tile square to the edge, in the middle and this wide, so that any two meet.
_WIDTH = 0.19
_VERGE = 0.014
_TRIES = 60

Curve = tuple[complex, complex, complex, complex]


class _Course(Model):
    """`seed` picks one of the ways to wind. `clearing` is the radius of an open place in the middle, in mm."""

    size: tuple[float, float]
    row: SkipValidation[Mapping[str, JsonValue] | None] = None
    roads: str = Field(pattern="^[NESW]*$")
    seed: str = ""
    clearing: float = 0


class _Roads(_Course):
    fill: str
    verge: str


class _Plant(Model):
    """Up to `count` of these `files`, each about `size` mm large."""

    files: tuple[str, ...] = Field(min_length=1)
    size: float = Field(gt=0)
    count: int = Field(ge=0, le=20)


class _Woods(_Course):
    """`keep_clear` has circles (x, y, radius) in which nothing grows."""

    plants: tuple[_Plant, ...] = Field(max_length=10)
    keep_clear: tuple[tuple[float, float, float], ...] = ()


def _course(given: _Course) -> tuple[complex, list[list[Curve]]]:
    """Gives the point where the roads meet, and each road from its edge to there."""
    rng = Random(f"roads {given.seed} {given.roads}")
    outs = [OUTWARD[edge] for edge in given.roads]
    sway = rng.choice((-1, 1)) * (0.025 if given.clearing else 0.06)
    bends = [out * (0.26 + 1j * sway * rng.uniform(0.7, 1.1)) for out in outs]
    hub = sum(outs) * 0.045 if len(outs) > 1 and not given.clearing else 0j
    arms = []
    for out, bend in zip(outs, bends, strict=True):
        # Two roads are one, and pass through the middle without a kink.
        heading = 2 * bend - sum(bends) if len(outs) == 2 else bend - hub
        arms.append(
            [
                (out * 0.47, out * 0.38, bend + out * 0.1, bend),
                (bend, bend - out * 0.09, hub + heading / abs(heading) * 0.1, hub),
            ]
        )
    return hub, arms


def _along(curve: Curve, share: float) -> complex:
    rest = 1 - share
    return rest**3 * curve[0] + 3 * rest * share * (rest * curve[1] + share * curve[2]) + share**3 * curve[3]


def _middle_radius(given: _Course) -> float:
    return max(given.clearing / given.size[0], 0.16 if len(given.roads) == 1 else _WIDTH / 2)


def _on_tile(point: complex, side: float) -> tuple[float, float]:
    return round((point.real + 0.5) * side, 2), round((point.imag + 0.5) * side, 2)


def roads(stage: Stage, options: Mapping[str, Json]) -> Sequence[Element]:
    given = _Roads.model_validate(options)
    side, (hub, arms) = given.size[0], _course(given)

    def written(*points: complex) -> str:
        return " ".join("{} {}".format(*_on_tile(point, side)) for point in points)

    course = " ".join(
        f"M{written(OUTWARD[edge] / 2)} L{written(arm[0][0])} C{written(*arm[0][1:], *arm[1][1:])}"
        for edge, arm in zip(given.roads, arms, strict=True)
    )
    elements: list[Element] = []
    for colour, more in ((given.verge, _VERGE), (given.fill, 0)):
        across = 2 * (_middle_radius(given) + more) * side
        elements += [
            {"path": {"d": course, "stroke": colour, "stroke_width": (_WIDTH + 2 * more) * side, "join": "round"}},
            {"ellipse": {"at": _on_tile(hub, side), "anchor": "center", "size": across, "fill": colour}},
        ]
    rng = Random(f"grit {given.seed}")
    grit = [
        _along(curve, share) + rect(rng.uniform(0.02, 0.065), rng.uniform(0, 2 * pi))
        for arm in arms
        for curve in arm
        for share in (0.4, 0.65, 0.9)
    ]
    specks = " ".join(f"M{written(speck)} h{rng.choice((0.1, 0.3, 0.8))}" for speck in grit)
    return [*elements, {"path": {"d": specks, "stroke": given.verge, "stroke_width": side / 110, "cap": "round"}}]


def woods(stage: Stage, options: Mapping[str, Json]) -> Sequence[Element]:
    given = _Woods.model_validate(options)
    side = given.size[0]
    # What stands lower on the tile is nearer, and is drawn last.
    grown = sorted(_grown(given), key=lambda plant: plant[1].imag + plant[2] / 2)
    return [
        {"image": {"file": file, "at": _on_tile(spot, side), "anchor": "center", "size": round(size * side, 1)}}
        for file, spot, size in grown
    ]


def _grown(given: _Woods) -> Iterator[tuple[str, complex, float]]:
    side, (hub, arms) = given.size[0], _course(given)
    rng = Random(f"woods {given.seed} {given.roads}")
    taken = [(_along(curve, share), _WIDTH / 2) for arm in arms for curve in arm for share in (0, 0.33, 0.66)]
    taken.append((hub, _middle_radius(given)))
    taken += [(complex(x, y) / side - 0.5 - 0.5j, radius / side) for x, y, radius in given.keep_clear if radius]
    for plant in given.plants:
        left = plant.count
        for _ in range(_TRIES if left else 0):
            size = plant.size / side * rng.uniform(0.85, 1.1)
            reach = 0.49 - size / 2
            spot = complex(rng.uniform(-reach, reach), rng.uniform(-reach, reach))
            if all(abs(spot - other) > radius + size * 0.4 for other, radius in taken):
                # Less than its true radius, so that crowns overlap as they do in a wood.
                taken.append((spot, size * 0.22))
                yield rng.choice(plant.files), spot, size
                if not (left := left - 1):
                    break
