"""Tabletop Simulator's object for each kind of piece. docs/exports.md says where the figures come from."""

from collections.abc import Sequence
from functools import partial
from urllib.parse import quote, unquote

from generator.exports.virtual.items import Face, Item, framed
from generator.exports.virtual.laying import Table
from generator.exports.virtual.secrecy import covers
from generator.exports.virtual.sprites import COLUMNS, ROWS, Sprites, grid_for
from generator.faces.cut.cutting import Cutting
from generator.faces.drawing import WHITE, Form, Group, Node, Shape
from generator.faces.geometry import rectangle, scale, shift, then, turn
from generator.set_out import Copy
from generator.source.diagnostics import quoted

Thing = dict[str, object]
MM_A_UNIT = 29
_POKER_HEIGHT, _TILE_UNITS, _TOKEN_UNITS = 88.9, 2, 3.7
_CARD_TYPES = {"hex": 3, "hex-pointy": 3, "circle": 4}
_TILE_TYPES = {"hex": 1, "hex-pointy": 1, "circle": 2}
_TOKEN_BORDER = 1.04
_NUMBERED_DICE = (4, 6, 8, 10, 12, 20)
_CUBE_CELLS = ((0, 2, 180), (0, 1, 0), (1, 2, 0), (1, 1, 0), (2, 1, 0), (2, 2, 180))
"""For the sides 1 to 6: the column and row on the game's template of 3 × 3, and the turn."""
_CUBE_SIDE = 0.308
_CUBE_TURNS = ((-90, 0), (0, 0), (0, -90), (0, 90), (0, -180), (90, 0))
"""The turns about x and z that bring each side to the top."""


def harmless(text: str) -> str:
    """Replaces [brackets], which the game reads as markup."""
    return text.replace("[", "(").replace("]", ")")


def thing(kind: str, name: str, size: float = 1, *, is_flat: bool = True, **more: object) -> Thing:
    size = round(size, 4)
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    transform = place | {"scaleX": size, "scaleY": 1 if is_flat else size, "scaleZ": size}
    white = {"r": 1, "g": 1, "b": 1}
    return {"Name": kind, "Nickname": harmless(name), "Transform": transform, "ColorDiffuse": white, **more}


def moved(what: Thing, **values: float) -> Thing:
    transform = what["Transform"]
    assert isinstance(transform, dict)
    return what | {"Transform": transform | {key: round(value, 4) for key, value in values.items()}}


def card_scale(cutting: Cutting) -> float:
    return cutting.height / _POKER_HEIGHT


class Pieces:
    def __init__(self, table: Table, sprites: Sprites) -> None:
        self.table, self.sprites = table, sprites
        self.cards: dict[Item, tuple[int, dict[str, Thing]]] = {}
        self._made: dict[Item, Thing | None] = {}
        self._sheets = 0
        self._covers = covers(table.items, table.piles)
        self._backs: dict[str, set[Face]] = {}
        for family, items in table.families().items():
            self._backs[family] = {item.back or item.blank for item in items}
            if items[0].kind == "card":
                self._add_cards(items)

    def url(self, file: str) -> str:
        address = self.table.batch.options.url.rstrip("/")
        # The game takes a path on this computer as it stands, with its spaces.
        return f"{unquote(address)}/{file}" if address.startswith("file:") else f"{address}/{quote(file)}"

    def of(self, copy: Copy) -> Thing | None:
        """Makes the object for a copy, or None for a die that the game cannot make."""
        item = self.table.items[copy.piece]
        if item not in self._made:
            self._made[item] = self._new(item)
        if not (made := self._made[item]):
            return None
        lines = (item.description, made.get("Description"), copy.note)
        made = made | {"Description": harmless("\n".join(map(str, filter(None, lines)))), "Tags": list(item.tags)}
        made |= self._discretion(item)
        if made["Name"] == "Custom_Dice":
            x, z = _CUBE_TURNS[item.values.index(copy.rolled) if copy.rolled in item.values else 0]
            return moved(made, rotX=x, rotZ=z)
        is_turned = made["Name"] == "Custom_Tile" and item.cutting.shape == "hex-pointy"
        is_flipped = copy.is_face_down and item.kind not in ("die", "figure")
        if is_flipped and made["Name"] == "Custom_Token":
            made, is_flipped = self._other_state(made), False
        upright = 90 if is_turned else 180
        return moved(made, rotY=(upright + copy.turn) % 360, rotZ=180 if is_flipped else 0)

    def tile(self, name: str, cutting: Cutting, front: Face, back: Face | None) -> Thing:
        size, sides = cutting.size, [front, back or front]
        if cutting.shape.startswith("hex"):
            size = (max(size),) * 2
            sides = [framed(face, size, 90 if cutting.shape == "hex-pointy" else 0) for face in sides]
        urls = [self.url(self.sprites.single(face, size, cut_out=False)) for face in sides]
        shape = _TILE_TYPES.get(cutting.shape, 3 if cutting.radius else 0)
        tile = {"Type": shape, "Thickness": 0.1, "Stackable": False, "Stretch": True}
        image = {"ImageURL": urls[0], "ImageSecondaryURL": urls[1], "CustomTile": tile}
        return thing("Custom_Tile", name, size[1] / MM_A_UNIT / _TILE_UNITS, CustomImage=image)

    def _discretion(self, item: Item) -> Thing:
        """Keeps a face-down object's name from whoever points at it. The game's own way hides its back too."""
        if item.kind in ("die", "figure") or not (item.kind == "card" or item.is_secret):
            return {}
        must_show_its_back = item in self._covers if item.kind == "card" else len(self._backs[item.family]) > 1
        if must_show_its_back:
            return {"HideWhenFaceDown": False, "Tooltip": item.is_open and not item.is_secret}
        return {"HideWhenFaceDown": True}

    def _new(self, item: Item) -> Thing | None:
        cutting, back = item.cutting, item.back
        if item.kind == "card":
            number, sheet = self.cards[item]
            card = thing("CardCustom", item.name, card_scale(cutting), CardID=number, CustomDeck=sheet, Hands=True)
            return card | {"SidewaysCard": item.is_turned}
        if item.kind == "die":
            return self._die(item)
        if item.kind == "figure":
            urls = [self.url(self.sprites.single(face, cutting.size)) for face in (item.front, back or item.front)]
            image = {"ImageURL": urls[0], "ImageSecondaryURL": urls[1]}
            return thing("Figurine_Custom", item.name, cutting.width / MM_A_UNIT, is_flat=False, CustomImage=image)
        if cutting.shape == "outline" or (item.kind == "token" and cutting.shape != "circle"):
            token = self._token(item.name, cutting, item.front)
            if not back:
                return token
            if item.is_secret:
                return token | {"States": {"2": self._token(item.title, cutting, back)}}
            words = {"Description": harmless(item.description), "Tags": list(item.tags)}
            return token | {"States": {"2": self._token(item.name, cutting, back) | words}}
        return self.tile(item.name, cutting, item.front, back)

    def _add_cards(self, items: Sequence[Item]) -> None:
        """Puts cards that share a back on one sheet. Those that their backs would give away get their own."""
        groups: dict[tuple[Face, bool, Cutting], list[Item]] = {}
        for item in items:
            cover = self._covers.get(item) or item.back or item.blank
            groups.setdefault((cover, item in self._covers, item.cutting), []).append(item)
        for (cover, has_own_backs, _), alike in groups.items():
            most = COLUMNS * ROWS - 1 if has_own_backs else COLUMNS * ROWS
            for start in range(0, len(alike), most):
                self._sheet(alike[start : start + most], cover, has_own_backs=has_own_backs)

    def _sheet(self, items: Sequence[Item], cover: Face, *, has_own_backs: bool) -> None:
        """Adds a sheet. Copies repeat a card's id, and rivals see the `cover` on both sides of a hidden card."""
        self._sheets += 1
        first, cutting = items[0], items[0].cutting
        add = partial(self.sprites.sheet, size=cutting.size, cut_out=False)
        fronts = [item.front for item in items]
        if has_own_backs:
            # The game takes the last cell of each of the two sheets for a hidden card.
            grid = grid_for(len(items) + 1, cutting.size, 2)
            spare = [cover] * (grid[0] * grid[1] - len(items))
            front = add(first.family, fronts + spare, grid=grid)
            back = add(f"{first.family} back", [item.back or item.blank for item in items] + spare, grid=grid)
        else:
            # A lone card has a picture of its own; a deck's sheet is at least 2 × 2.
            is_lone = len(items) == 1 and first.count == 1
            grid = grid_for(len(items), cutting.size, 1 if is_lone else 2)
            front = add(first.family, fronts, grid=grid)
            back = add(f"{first.family} back", [cover], grid=(1, 1))
        sheet: Thing = {
            "FaceURL": self.url(front),
            "BackURL": self.url(back),
            "NumWidth": grid[0],
            "NumHeight": grid[1],
            "BackIsHidden": not has_own_backs,
            "UniqueBack": has_own_backs,
            "Type": _CARD_TYPES.get(cutting.shape, 0 if cutting.radius else 1),
        }
        self.cards |= {item: (100 * self._sheets + n, {str(self._sheets): sheet}) for n, item in enumerate(items)}

    def _token(self, name: str, cutting: Cutting, face: Face) -> Thing:
        # The game cuts along the clear pixels, and finds the edge only with some all round.
        size = (cutting.width * _TOKEN_BORDER, cutting.height * _TOKEN_BORDER)
        token = {"Thickness": 0.1, "MergeDistancePixels": 5, "StandUp": False, "Stackable": False}
        url = self.url(self.sprites.single(framed(face, size), size))
        image = {"ImageURL": url, "ImageSecondaryURL": "", "CustomToken": token}
        return thing("Custom_Token", name, max(size) / MM_A_UNIT / _TOKEN_UNITS, CustomImage=image)

    def _other_state(self, token: Thing) -> Thing:
        """Turns a token over. It has one picture, so its back is a second state."""
        states = token["States"]
        assert isinstance(states, dict)
        back: Thing = states["2"]
        return back | {"States": {"1": {key: value for key, value in token.items() if key != "States"}}}

    def _die(self, item: Item) -> Thing | None:
        count, size = len(item.values), min(item.cutting.size) / MM_A_UNIT
        if item.is_plain and _is_numbered(item.values):
            return thing(f"Die_{count}", item.name)
        if 6 % count == 0:
            stem = item.family if item.is_plain else item.front.stem.removesuffix(" front")
            url = self.url(self.sprites.single(Face(stem, partial(_cube, list(item.sides) * (6 // count))), (90, 90)))
            sides = zip(list(item.values) * (6 // count), _CUBE_TURNS, strict=True)
            values = [{"Value": harmless(value), "Rotation": {"x": x, "y": 0, "z": z}} for value, (x, z) in sides]
            image = {"ImageURL": url, "ImageSecondaryURL": "", "CustomDice": {"Type": 1}}
            return thing("Custom_Dice", item.name, size, is_flat=False, CustomImage=image, RotationValues=values)
        if _is_numbered(item.values):
            return thing(f"Die_{count}", item.name)
        report, said = self.table.batch.report, f"the die {quoted(item.name)} has {count} faces"
        if not (able := [sides for sides in _NUMBERED_DICE if sides >= count]):
            report.warn(None, f"{said}, and is left out: the game's dice have at most 20", "roll several smaller dice")
            return None
        sides_of = min(able, key=lambda sides: sides % count > 0)
        used = sides_of - sides_of % count
        again = self.table.project.say("virtual.again", otherwise="roll again")
        key = "\n".join(f"{n + 1}: {item.values[n % count] if n < used else again}" for n in range(sides_of))
        report.warn(None, f"{said}, and gets numbers: only a cube shows pictures", "its description has the key")
        return thing(f"Die_{sides_of}", item.name, Description=key)


def _is_numbered(values: Sequence[str]) -> bool:
    return len(values) in _NUMBERED_DICE and list(values) == [str(n + 1) for n in range(len(values))]


def _cube(sides: Sequence[Face], cut_out: bool) -> Form:
    """Draws the picture that the game wraps round a die. Each side lies on a larger copy, which colours the edges."""
    nodes: list[Node] = [Shape(rectangle(0, 0, 90, 90), WHITE)]
    for face, (column, row, degrees) in zip(sides, _CUBE_CELLS, strict=True):
        form = face.draw(False)
        width, height = form.size
        for side in (30, 90 * _CUBE_SIDE):
            fitted = then(shift(-width / 2, -height / 2), scale(side / width, side / height), turn(degrees))
            nodes.append(Group([form], then(fitted, shift(30 * column + 15, 30 * row + 15))))
    return Form(nodes, (0, 0, 90, 90))
