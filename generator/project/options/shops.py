"""What print shops sell, and how they want it. docs/shops.md says where each figure comes from."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.faces.cut.cutting import Cutting
from generator.faces.geometry import Point

_IN = 25.4
NEAR = 0.6
"""How far a piece's sides may be from a product's, in millimetres."""


class Product(NamedTuple):
    """`template` is the size with bleed, where that is not simply the shop's bleed on each side."""

    cut: Point
    template: Point | None = None
    shape: str = "rect"


class Shop(NamedTuple):
    """One with an `ink_limit` takes PDF/X-1a only."""

    bleed: float
    products: Mapping[str, Product] = {}
    backs_first: bool = False
    ink_limit: int | None = None


def _inches(width: float, height: float) -> Point:
    return width * _IN, height * _IN


def _cards(*names: str) -> dict[str, Product]:
    sizes = {
        "poker": (2.5, 3.5),
        "bridge": (2.25, 3.5),
        "tarot": (2.75, 4.75),
        "mini": (1.75, 2.5),
        "business": (2, 3.5),
    }
    sizes |= {"square": (3.5, 3.5), "small-square": (2.5, 2.5), "domino": (1.75, 3.5), "micro": (1.25, 1.75)}
    return {name: Product(_inches(*sizes[name])) for name in names}


SHOPS = {
    "generic": Shop(3.0),
    "game-crafter": Shop(
        3.175,
        {
            **_cards("poker", "bridge", "tarot", "mini", "business", "square", "small-square", "domino", "micro"),
            "euro-poker": Product((63, 88), _inches(2.75, 3.75)),
            "jumbo": Product(_inches(3.5, 5.5)),
            "hex": Product(_inches(3.75, 3.25), _inches(4, 3.5), "hex"),
            "circle": Product(_inches(3.5, 3.5), shape="circle"),
        },
    ),
    "drivethrucards": Shop(
        3.175,
        {**_cards("poker", "bridge", "tarot"), "euro-poker": Product((63, 88)), "mini": Product(_inches(1.625, 2.5))},
        backs_first=True,
        ink_limit=240,
    ),
    "makeplayingcards": Shop(
        3.048,
        {
            **_cards("poker", "bridge", "tarot", "mini", "business", "square"),
            "standard": Product((63, 88), _inches(2.72, 3.7)),
            "jumbo": Product(_inches(3.5, 5)),
        },
    ),
}


class ProductFit(NamedTuple):
    """`template` is upright. A piece that `is_turned` lies sideways on it."""

    product: str
    template: Point
    is_turned: bool
    off: float


def nearest(shop: Shop, cutting: Cutting) -> ProductFit | None:
    """The product of the piece's shape whose size is nearest."""
    shape, found = cutting.shape.removesuffix("-pointy").replace("board", "rect"), []
    for name, product in shop.products.items():
        for is_turned, size in enumerate((cutting.size, cutting.size[::-1]) if product.shape == shape else ()):
            off = max(abs(own - sold) for own, sold in zip(size, product.cut, strict=True))
            template = product.template or (product.cut[0] + 2 * shop.bleed, product.cut[1] + 2 * shop.bleed)
            found.append(ProductFit(name, template, bool(is_turned), off))
    return min(found, key=lambda match: (match.off, match.is_turned), default=None)
