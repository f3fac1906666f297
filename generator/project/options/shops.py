"""Lists what print shops sell, and how they want it. docs/shops.md says where each figure comes from."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.faces.cut.cutting import Cutting
from generator.faces.geometry import Point

_IN = 25.4
NEAR = 0.6
"""How far a piece's sides may be from a product's, in millimetres."""


class Product(NamedTuple):
    """A piece that a shop sells.

    `template` is its size with bleed, unless that is simply the shop's bleed all round.
    """

    cut: Point
    template: Point | None = None
    shape: str = "rect"


class Shop(NamedTuple):
    """A print shop. One with an `ink_limit` takes PDF/X-1a only."""

    bleed: float
    products: Mapping[str, Product] = {}
    backs_first: bool = False
    ink_limit: int | None = None


def _inches(width: float, height: float) -> Point:
    return width * _IN, height * _IN


_CARD_INCHES = {
    "poker": (2.5, 3.5),
    "bridge": (2.25, 3.5),
    "tarot": (2.75, 4.75),
    "mini": (1.75, 2.5),
    "business": (2, 3.5),
    "square": (3.5, 3.5),
    "small-square": (2.5, 2.5),
    "domino": (1.75, 3.5),
    "micro": (1.25, 1.75),
}


def _cards(*names: str) -> dict[str, Product]:
    return {name: Product(_inches(*_CARD_INCHES[name])) for name in names}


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
    """Says how a piece fits a product. `template` is upright, and a piece that `is_turned` lies sideways on it."""

    product: str
    template: Point
    is_turned: bool
    off: float


def nearest(shop: Shop, cutting: Cutting) -> ProductFit | None:
    """Finds the product of the piece's shape whose size is nearest."""
    shape, found = cutting.shape.removesuffix("-pointy").replace("board", "rect"), []
    for name, product in shop.products.items():
        if product.shape != shape:
            continue
        template = product.template or (product.cut[0] + 2 * shop.bleed, product.cut[1] + 2 * shop.bleed)
        for size, is_turned in ((cutting.size, False), (cutting.size[::-1], True)):
            off = max(abs(own - sold) for own, sold in zip(size, product.cut, strict=True))
            found.append(ProductFit(name, template, is_turned, off))
    return min(found, key=lambda match: (match.off, match.is_turned), default=None)
