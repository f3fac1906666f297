"""Tabletop Simulator: a saved object with all the pieces, and for a game.yaml a saved game that is set up."""

import json
from collections.abc import Iterator, Sequence
from itertools import count

from generator.exports.batch import Batch, Export
from generator.exports.virtual.items import Face
from generator.exports.virtual.laying import Table
from generator.exports.virtual.sprites import Sprites, prefix_of
from generator.exports.virtual.tts_pieces import MM_A_UNIT, Pieces, Thing, card_scale, moved, thing
from generator.faces.cut.cutting import Cutting
from generator.faces.drawing import Colour, Form, Shape
from generator.faces.geometry import Point, rectangle
from generator.set_out import Pile, SetOut

_LONGEST_SIDE = 4096
_TABLE_UNITS, _TABLE_TOP, _LAYER = (88, 52), 1.0, 0.12
_COLOURS = ("Blue", "Orange", "Green", "Purple", "Yellow", "White", "Teal", "Red", "Pink", "Brown")
"""The first eight are nearest to the players' colours on the mat."""
_IN_ORDER, _AT_RANDOM = 0, 2
_FELT = Face("felt", lambda cut_out: Form([Shape(rectangle(0, 0, 22, 13), Colour(0.2, 0.33, 0.27))], (0, 0, 22, 13)))


def _files(batch: Batch) -> dict[str, bytes]:
    if not batch.options.url.startswith(("http://", "https://", "file:")):
        batch.report.warn(None, "--url is no web address, so other players see no pictures", "start it with https://")
    table, sprites = Table(batch), Sprites(batch, "tts", _LONGEST_SIDE)
    pieces = Pieces(table, sprites)
    saved: Thing = {"SaveName": table.project.title, "GameMode": ""}
    saves = {f"{sprites.prefix}.json": saved | {"ObjectStates": _Save(pieces, table.unpacked).piles()}}
    if table.mat:
        saves[f"{sprites.prefix}-table.json"] = saved | _Save(pieces, table.ready).game(table.mat)
    texts = {name: json.dumps(_with_ids(save, count(1)), indent=1).encode() for name, save in saves.items()}
    return texts | sprites.files()


def _with_ids(what: Thing, numbers: Iterator[int]) -> Thing:
    done = what | {"GUID": f"{next(numbers):06x}"} if "Name" in what else dict(what)
    for key in ("ObjectStates", "ContainedObjects"):
        inside = what.get(key)
        if isinstance(inside, list):
            done[key] = [_with_ids(each, numbers) for each in inside]
    return done


class _Save:
    def __init__(self, pieces: Pieces, set_out: SetOut) -> None:
        self.pieces, self.table, self.set_out = pieces, pieces.table, set_out
        # A hand takes only cards, unless other pieces are marked for it.
        self.held = {name for name, item in self.table.items.items() if item.family in set_out.held}

    def piles(self) -> list[Thing]:
        found = ((pile, self._pile(pile)) for pile in self.set_out.piles)
        return [self._at(made, pile.at, self._height(pile)) for pile, made in found if made]

    def game(self, mat: Face) -> Thing:
        set_out, (width, height), report = self.set_out, self.table.mat_size, self.table.batch.report
        if any(side / MM_A_UNIT > most for side, most in zip(set_out.size, _TABLE_UNITS, strict=True)):
            size = " × ".join(f"{side:,.0f}" for side in set_out.size)
            report.warn(None, f"the set-up needs {size} mm, and reaches past the game's table", "try fewer --players")
        if len(set_out.seats) > len(_COLOURS):
            report.warn(None, f"the game has seats for {len(_COLOURS)} players only", "try fewer --players")
        ground = self.pieces.tile("", Cutting("rect", width, height), mat, None) | {"Locked": True, "Tooltip": False}
        things = [self._at(ground, (width / 2, height / 2), _TABLE_TOP - _LAYER / 2), *self.piles()]
        for counter in set_out.counters:
            made = thing("Counter", counter.name, Counter={"value": counter.value}, Locked=True)
            things.append(self._at(moved(made, rotY=0), counter.at, _TABLE_TOP + _LAYER))
        for seat, colour in zip(set_out.seats, _COLOURS, strict=False):
            across, down = (side / MM_A_UNIT for side in seat.hand.size)
            zone = thing("HandTrigger", "", FogColor=colour, Locked=True, ColorDiffuse={"r": 1, "g": 1, "b": 1, "a": 0})
            zone = moved(zone, scaleX=across, scaleY=5, scaleZ=down, rotY=180 if seat.is_far else 0)
            things.append(self._at(zone, seat.hand.at, _TABLE_TOP + 2.5))
        return {
            "GameMode": self.table.project.title,
            "VersionNumber": "v13.3",
            "Gravity": 0.5,
            "PlayArea": 1,
            "Table": "Table_Custom",
            "TableURL": self.pieces.url(self.pieces.sprites.single(_FELT, (22, 13))),
            "Sky": "Sky_Museum",
            "Hands": {"Enable": True, "DisableUnused": False, "Hiding": 0},
            "SnapPoints": [{"Position": self._point(spot.at, _TABLE_TOP + _LAYER / 2)} for spot in set_out.spots],
            "ObjectStates": things,
        }

    def _height(self, pile: Pile) -> float:
        """Gives a pile's height above the table. What is not fixed starts just above its place, and drops."""
        if pile.is_fixed:
            return _TABLE_TOP + _LAYER / 2 if self.set_out.mat else _TABLE_TOP
        return _TABLE_TOP + 2 if pile.hand else _TABLE_TOP + 0.5 + pile.layer * _LAYER + len(pile.copies) / 200

    def _point(self, at: Point, height: float) -> dict[str, float]:
        """Converts a place to the game's units, in which z runs away from the near edge."""
        across, down = ((at[way] - self.set_out.size[way] / 2) / MM_A_UNIT for way in (0, 1))
        return {"x": round(across, 4), "y": round(height, 4), "z": round(-down, 4)}

    def _at(self, what: Thing, at: Point, height: float) -> Thing:
        point = self._point(at, height)
        return moved(what, posX=point["x"], posY=point["y"], posZ=point["z"])

    def _pile(self, pile: Pile) -> Thing | None:
        found = ((copy, self.pieces.of(copy)) for copy in pile.copies)
        things = [made | {"Hands": True} if copy.piece in self.held else made for copy, made in found if made]
        if not things:
            return None
        top = pile.copies[-1]
        # A figure or a die shows itself from every side, so only a bag hides it.
        needs_a_bag = top.is_face_down and self.table.items[top.piece].kind in ("figure", "die")
        if not things[1:] and not pile.is_bag and not needs_a_bag:
            is_far = pile.hand and self.set_out.seats[pile.hand - 1].is_far
            lone = moved(things[0], rotY=0) if is_far and things[0]["Name"] == "CardCustom" else things[0]
            return lone | {"Locked": pile.is_fixed}
        if self.table.is_a_deck(pile):
            return self._deck(pile, things)
        order = {"Order": _AT_RANDOM if pile.is_shuffled else _IN_ORDER}
        return thing(
            "Bag", pile.name, ColorDiffuse={"r": 0.55, "g": 0.38, "b": 0.2}, Bag=order, ContainedObjects=things
        )

    def _deck(self, pile: Pile, cards: Sequence[Thing]) -> Thing:
        """Makes a deck, whose list of cards starts at the side of the backs."""
        is_face_down = pile.copies[-1].is_face_down
        items = [self.table.items[copy.piece] for copy in pile.copies]
        if is_face_down:
            cards, items = cards[::-1], items[::-1]
        deck = thing("DeckCustom", pile.name, card_scale(items[0].cutting), Hands=False)
        deck["HideWhenFaceDown"] = all(card["HideWhenFaceDown"] for card in cards)
        return moved(deck, rotZ=180 if is_face_down else 0) | {
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": {number: sheet for item in items for number, sheet in self.pieces.cards[item][1].items()},
            "ContainedObjects": [card | {"Name": "Card"} for card in cards],
        }


TTS = Export(_files, ("url", "dpi", "players", "seed"), lambda project: [f"{prefix_of(project, 'tts')}-"])
