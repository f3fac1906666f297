"""The widgets of a room of PlayingCards.io. docs/exports.md says where their form comes from."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from generator.exports.virtual.items import Face, Item, fills_a_card, framed
from generator.exports.virtual.laying import Table
from generator.exports.virtual.sprites import Sprites
from generator.faces.geometry import Point
from generator.set_out import Copy, Pile

Widget = dict[str, object]
ASSETS = "userassets"
_ROOM, _HAND = (1600, 810), {"x": 50, "y": 820}
_PIXELS_A_MM, _RIM, _BETWEEN_DICE = 1.8, 4, 2
_Home = Point | str
"""The place of the pile that recalls a piece; or the name of its set, if no pile does."""


class _Collection(NamedTuple):
    """The room's word for a deck. All in one have one size, and are all cards or all pieces."""

    id: object
    kind: str
    size: Point
    types: dict[str, object]


class RoomFile:
    """A pile recalls one collection, so that has all the pieces that lie in the pile or were dealt from it."""

    def __init__(self, table: Table, sprites: Sprites) -> None:
        self.table, self.sprites, size = table, sprites, table.ready.size
        self.zoom = min(_ROOM[0] / size[0], _ROOM[1] / size[1], _PIXELS_A_MM)
        self.numbers = {name: number for number, name in enumerate(table.items, 1)}
        self.made: list[Widget] = [{"id": "hand", "type": "hand", **_HAND, "z": 1}]
        self._holders: dict[_Home, Widget] = {}
        self._collections: dict[_Home, _Collection] = {}
        self._dice: dict[Item, object] = {}

    def widgets(self) -> list[Widget]:
        table, ready = self.table, self.table.ready
        if table.mat:
            width, height = table.mat_size
            self._board(table.mat, (width / 2, height / 2), table.mat_size)
        piles = []
        for pile in sorted(ready.piles, key=lambda pile: pile.layer):
            item = table.items[pile.copies[0].piece]
            if pile.is_fixed and not pile.copies[0].is_face_down:
                self._board(item.front, pile.at, item.cutting.size)
            else:
                piles.append(pile)
        self._add_holders(piles)
        self._add_collections(piles)
        for pile in piles:
            for copy in self._flat(pile):
                self._add_piece(copy, pile)
            self._add_dice(pile)
        for counter in ready.counters:
            x, y = (round(side * self.zoom) for side in counter.at)
            box = {"x": x - 46, "y": y - 18, "width": 92, "height": 36}
            self._add("counter", label="", counterValue=counter.value, **box)
        return self.made

    def _add(self, kind: str, **more: object) -> Widget:
        number = len(self.made) + 1
        self.made.append({"id": f"{kind}-{number}", "type": kind, "z": number, **more})
        return self.made[-1]

    def _box(self, at: Point, size: Point, rim: int = 0) -> dict[str, int]:
        width, height = (max(round(side * self.zoom), 1) + 2 * rim for side in size)
        x, y = round(at[0] * self.zoom - width / 2), round(at[1] * self.zoom - height / 2)
        return {"x": x, "y": y, "width": width, "height": height}

    def _picture(self, face: Face, size: Point, *, cut_out: bool = True) -> str:
        return f"package://{ASSETS}/{self.sprites.single(face, size, cut_out=cut_out)}"

    def _board(self, face: Face, at: Point, size: Point) -> None:
        self._add("board", boardImage=self._picture(face, size), **self._box(at, size))

    def _flat(self, pile: Pile) -> list[Copy]:
        """Gives all but the dice, which no pile can hold."""
        return [copy for copy in pile.copies if self.table.items[copy.piece].kind != "die"]

    def _add_holders(self, piles: Sequence[Pile]) -> None:
        spots = {spot.at: spot.size for spot in self.table.ready.spots if spot.is_pile}
        for pile in piles:
            items = [self.table.items[copy.piece] for copy in self._flat(pile)]
            if items and (len(items) > 1 or pile.is_bag or pile.at in spots):
                is_on_the_mat = self.table.mat and pile.at[0] < self.table.mat_size[0]
                label = "" if is_on_the_mat else pile.name
                box = self._box(pile.at, _largest(items), _RIM)
                self._holders[pile.at] = self._add("cardPile", label=label, hasShuffleButton=pile.is_shuffled, **box)
        for at, size in spots.items():
            if at not in self._holders:
                self._holders[at] = self._add("cardPile", label="", hasShuffleButton=False, **self._box(at, size))

    def _home(self, copy: Copy, pile: Pile) -> _Home:
        at = copy.home or pile.at
        return at if at in self._holders else self.table.items[copy.piece].family

    def _add_collections(self, piles: Sequence[Pile]) -> None:
        members: dict[_Home, list[Item]] = {}
        places: dict[_Home, Point] = {}
        for pile in piles:
            for copy in self._flat(pile):
                home = self._home(copy, pile)
                members.setdefault(home, []).append(self.table.items[copy.piece])
                places.setdefault(home, pile.at if isinstance(home, str) else home)
                if home in self._holders and home != pile.at:
                    self._holders[home]["hasShuffleButton"] = True
        for home, items in members.items():
            self._collections[home] = self._collection(items, places[home], self._holders.get(home))

    def _collection(self, items: Sequence[Item], at: Point, holder: Widget | None) -> _Collection:
        """Adds a collection. The room puts white behind a card, so whatever does not fill a rectangle is a piece."""
        size = _largest(items)
        are_cards = all(fills_a_card(item) and item.cutting.size == size for item in items)
        is_rounded = are_cards and any(item.cutting.radius for item in items)
        types: dict[str, object] = {}
        name = (holder and holder["label"]) or items[0].title
        deck = self._deck(str(name), types, at, size, is_rounded=is_rounded)
        deck |= {"parent": holder["id"] if holder else None, "enlarge": True, "showUnflipped": True}
        if are_cards or any(item.back for item in items):
            deck["backTemplate"] = _template("back", self._box(at, size), is_rounded)
        deck |= {"autoShuffle": False} if are_cards else {"collectionType": "pieces"}
        return _Collection(deck["id"], "card" if are_cards else "piece", size, types)

    def _deck(self, name: str, types: object, at: Point, size: Point, *, is_rounded: bool = False) -> Widget:
        box = self._box(at, size)
        place = {"x": box["x"], "y": box["y"], "cardWidth": box["width"], "cardHeight": box["height"]}
        face = _template("image", box, is_rounded)
        return self._add("cardDeck", collectionName=name, cardTypes=types, faceTemplate=face, **place)

    def _add_piece(self, copy: Copy, pile: Pile) -> None:
        item, collection = self.table.items[copy.piece], self._collections[self._home(copy, pile)]
        key = f"type-{self.numbers[copy.piece]}"
        if key not in collection.types:
            faces = {"image": item.front, "back": item.back or item.blank}
            if item.cutting.size != collection.size:
                faces = {side: framed(face, collection.size) for side, face in faces.items()}
            # The room rounds a card's corners itself.
            cut_out = collection.kind == "piece"
            pictures = {side: self._picture(face, collection.size, cut_out=cut_out) for side, face in faces.items()}
            collection.types[key] = {"label": item.name, **pictures}
        box, holder = self._box(pile.at, collection.size), self._holders.get(pile.at)
        place = {"x": box["x"], "y": box["y"], "r": round(copy.turn), "parent": holder["id"] if holder else None}
        # There is one hand, which shows each player their own cards. Dealt ones wait face down to be picked up.
        is_face_up = not (copy.is_face_down or pile.hand)
        self._add(collection.kind, deck=collection.id, cardType=key, faceup=is_face_up, owner=None, **place)

    def _add_dice(self, pile: Pile) -> None:
        """Lays the dice of a pile side by side round its place."""
        dice = [copy for copy in pile.copies if self.table.items[copy.piece].kind == "die"]
        across = math.ceil(math.sqrt(len(dice)))
        for number, copy in enumerate(dice):
            item = self.table.items[copy.piece]
            width, height = size = item.cutting.size
            if item not in self._dice:
                types = {
                    f"side-{side}": {"label": value, "image": self._picture(face, size)}
                    for side, (value, face) in enumerate(zip(item.values, item.sides, strict=True), 1)
                }
                deck = self._deck(item.name, types, pile.at, size)
                deck["collectionType"] = "dice"
                self._dice[item] = deck["id"]
            row, column = divmod(number, across)
            x = pile.at[0] + (column - (across - 1) / 2) * (width + _BETWEEN_DICE)
            y = pile.at[1] + (row - (across - 1) / 2) * (height + _BETWEEN_DICE)
            box = self._box((x, y), size)
            side = item.values.index(copy.rolled) + 1 if copy.rolled in item.values else 1
            self._add("dice", deck=self._dice[item], diceValue=f"side-{side}", x=max(box["x"], 0), y=max(box["y"], 0))


def _largest(items: Sequence[Item]) -> Point:
    return max(item.cutting.width for item in items), max(item.cutting.height for item in items)


def _template(field: str, box: dict[str, int], is_rounded: bool) -> Widget:
    """Makes a side that shows nothing but the picture in this field of a type."""
    picture = {"type": "image", "x": 0, "y": 0, "w": box["width"], "h": box["height"], "color": "transparent"}
    objects = [picture | {"valueType": "dynamic", "value": field}]
    return {"includeBorder": False, "includeRadius": is_rounded, "objects": objects}
