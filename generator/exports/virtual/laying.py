"""What lies where: the set-up of a game.yaml, and beside it the decks, bags and loose pieces of the box."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from random import Random

from generator.exports.batch import Batch
from generator.exports.virtual import secrecy
from generator.exports.virtual.items import Face, Item, die_item, filled, items_of, mirrored, plain
from generator.project.sets.pieces import Piece
from generator.set_out import Copy, Pile, Point, SetOut, SetsOut
from generator.source.diagnostics import Place, UsageError, error, quoted
from generator.source.values import Value

_MOST_LOOSE, _MOST_SUPPLIES = 12, 12
_GAP, BAG = 12, 60
_MAT = "#e9e2d2"


class Table:
    """A virtual table. `unpacked` has all pieces as they come out of the box, and `ready` is what a game starts from.

    `items` are by the name that a Copy gives. The `mat` of a game that is set up lies at the top left.
    """

    def __init__(self, batch: Batch) -> None:
        self.batch, self.project = batch, batch.renderer.project
        rows = items_of(batch)
        if not rows:
            hint = 'tuck boxes are left out, and so is a set with "as: none"'
            raise error(Place("project.yaml"), "there is nothing to put on the table", hint)
        self._pieces = list(rows)
        self.items = {piece.reference: item for piece, item in rows.items()}
        self._random = Random(batch.options.seed or 1)
        self._groups = self._grouped()
        game = self._game()
        dice = self._dice(game) if game else []
        laid = self._exported([*game.piles, *dice]) if game else []
        decks = [[piece.reference for piece in group] for (way, _), group in self._groups.items() if way != "set"]
        self.items = secrecy.turned_alike(self.items, [*decks, *secrecy.mixes_of(laid)])
        self.mat: Face | None = None
        self.mat_size: Point = game.size if game else (0, 0)
        loose = [die for die in dice if die.copies[0].piece.startswith("dice/")]
        self.unpacked = self.ready = self._arranged([*self._from_the_box(Counter()), *loose], SetOut((0, 0), ()))
        if game:
            game = game._replace(piles=[self._as_it_lies(pile) for pile in laid if pile.copies])
            used = Counter(copy.piece for pile in laid for copy in pile.copies)
            self.ready = self._arranged(list(self._from_the_box(used)), game)
            elements: list[Value] = [{"background": _MAT}, *game.mat]
            size = game.size
            self.mat = Face("mat", lambda cut_out: batch.renderer.drawing(elements, size))
        self.piles = [*self.unpacked.piles, *self.ready.piles]
        self.items = secrecy.concealed(self.items, self.piles, self.ready.held)
        for piece in self._pieces:
            item = self.items[piece.reference]
            # A polyomino must be able to lie either way up. One that is secret has a blank back by now.
            if piece.polyomino and piece.cutting.path and not item.back:
                self.items[piece.reference] = replace(item, back=mirrored(item.front))

    def own_faces(self) -> list[Face]:
        """Gives what the table draws besides the printed faces: the mat, and the sides of dice."""
        sides = [side for item in self.items.values() for side in item.sides]
        return [*sides, self.mat] if self.mat else sides

    def families(self) -> dict[str, list[Item]]:
        found: dict[str, list[Item]] = {}
        for item in self.items.values():
            found.setdefault(item.family, []).append(item)
        return found

    def is_a_deck(self, pile: Pile) -> bool:
        items = {self.items[copy.piece] for copy in pile.copies}
        is_even = len({(item.kind, item.cutting.shape, item.cutting.size) for item in items}) == 1
        return is_even and not pile.is_bag and items.pop().kind == "card"

    def size_of(self, pile: Pile) -> Point:
        width, height = (max(self.items[copy.piece].cutting.size[way] for copy in pile.copies) for way in (0, 1))
        least = BAG if pile.is_bag or (pile.copies[1:] and not self.is_a_deck(pile)) else 0
        return max(width, least), max(height, least)

    def _game(self) -> SetOut | None:
        project, options, report = self.project, self.batch.options, self.batch.report
        if not isinstance(project.plugin, SetsOut) or not project.stage:
            if options.players:
                report.warn(None, "--players changes nothing without a game.yaml", "leave it out")
            return None
        if sum(map(len, self.batch.sets.values())) < sum(len(p.copies()) for p in project.pieces if p.count):
            report.warn(None, "the table is not set up, as only some of the pieces are exported", "export them all")
            return None
        counts = project.game.players
        if options.players and options.players not in counts:
            span = f"{counts[0]} to {counts[-1]}" if counts[1:] else counts[0]
            raise UsageError(f"--players {options.players}: the game is for {span} players")
        game = project.plugin.set_out(project.stage, options.players or counts[-1], options.seed or 1)
        if game.unfinished:
            report.warn(Place(str(project.manifest.game)), game.unfinished, "finish it by hand at the table")
        return game

    def _dice(self, game: SetOut) -> list[Pile]:
        """Lays the dice. A set that has the name of a die of the rules stands for it, as far as its copies go."""
        piles, counts = [], Counter(die.key for die in game.dice)
        printed: dict[str, list[str]] = {key: [] for key in counts}
        for reference, item in self.items.items():
            if item.kind == "die" and item.family in printed:
                printed[item.family] += [reference] * item.count
        for die in game.dice:
            if printed[die.key]:
                name = printed[die.key].pop(0)
                counts[die.key] -= 1
            else:
                name = f"dice/{die.key}"
                self.items.setdefault(name, die_item(self.batch, die, counts[die.key]))
            piles.append(Pile(die.at, [Copy(name, rolled=die.rolled)]))
        return piles

    def _exported(self, piles: Sequence[Pile]) -> list[Pile]:
        """Lets numbered copies take the places of their row in turn, as the rules know only rows."""
        numbered: dict[str, list[str]] = {}
        for piece in self._pieces:
            if piece.of:
                numbered.setdefault(piece.of.reference, []).append(piece.reference)
        turns = {row: cycle(copies) for row, copies in numbered.items()}

        def exported(pile: Pile) -> Pile:
            copies = (c._replace(piece=next(turns[c.piece])) if c.piece in turns else c for c in pile.copies)
            return pile._replace(copies=[copy for copy in copies if copy.piece in self.items])

        return [exported(pile) for pile in piles]

    def _as_it_lies(self, pile: Pile) -> Pile:
        """Takes the name of what is in it off a hidden pile, and turns an open card so that it can be read."""
        top = pile.copies[-1]
        if top.is_face_down:
            piece = self.project.by_reference[top.piece]
            names = (piece.name, piece.cell("name"), piece.cell("title"))
            return pile._replace(name="") if pile.name in names and piece.name != piece.set.name else pile
        if self.items[top.piece].is_turned and len(pile.copies) == 1 and not pile.hand:
            return pile._replace(copies=[top._replace(turn=top.turn + 90)])
        return pile

    def _grouped(self) -> dict[tuple[str, str], list[Piece]]:
        """Groups the pieces by the deck or the bag that they are given, and the others by set."""
        groups: dict[tuple[str, str], list[Piece]] = {}
        for piece in self._pieces:
            given = piece.set.options.virtual
            named = given.deck or given.bag
            name = plain(filled(self.project, named, piece)) if named else ""
            way = "deck" if given.deck else "bag"
            groups.setdefault((way, name) if name else ("set", piece.set.name), []).append(piece)
        return groups

    def _from_the_box(self, used: Mapping[str, int]) -> Iterator[Pile]:
        """Piles of the copies that are not `used`, with no place yet."""
        for (way, name), group in self._groups.items():
            pieces = [piece for piece in group for _ in range(piece.count - used.get(piece.reference, 0))]
            if pieces:
                yield from self._piles(way, name, pieces)

    def _piles(self, way: str, name: str, pieces: Sequence[Piece]) -> Iterator[Pile]:
        rows = Counter(pieces)
        items = {piece: self.items[piece.reference] for piece in rows}
        first = items[pieces[0]]
        for piece in rows:
            if way == "deck" and not secrecy.is_cut_alike(items[piece].cutting, first.cutting):
                both = f"{first.family} and {piece.set.name}"
                message = f"the deck {quoted(name)} has cards of two sizes or shapes: {both}"
                raise error(piece.set.options.virtual.place_of("deck"), message, 'make them alike, or use a "bag"')
        backs = {item.back for item in items.values()}
        # Pieces that each have a back of their own are two-sided, and keep no secret.
        is_secret = len(rows) > 1 and None not in backs and (len(backs) < len(rows) or way != "set")
        faces = {piece: piece.set.options.virtual.face or ("down" if is_secret else "up") for piece in rows}
        copies = [Copy(piece.reference, faces[piece] == "down") for piece in pieces]
        is_secret = "down" in faces.values()
        is_deck = way == "deck" or (way == "set" and first.kind == "card")
        if way == "set" and not is_deck and not (is_secret and len(pieces) > 1):
            if len(pieces) <= _MOST_LOOSE or first.kind in ("board", "figure", "die"):
                yield from (Pile((0, 0), [copy], is_fixed=first.kind == "board") for copy in copies)
                return
            if len(rows) <= _MOST_SUPPLIES:
                for piece, count in rows.items():
                    yield Pile((0, 0), [Copy(piece.reference)] * count, items[piece].name, is_bag=count > 1)
                return
        is_shuffled = is_secret or (not is_deck and len(rows) > 1)
        if is_shuffled and (not is_deck or self.batch.options.seed):
            self._random.shuffle(copies)
        # The first row is the top card.
        yield Pile((0, 0), copies[::-1], first.title if way == "set" else name, is_shuffled, not is_deck)

    def _arranged(self, piles: Sequence[Pile], game: SetOut) -> SetOut:
        """Lays piles in rows, to the right of the game."""
        sizes = [self.size_of(pile) for pile in piles]
        area = sum((width + _GAP) * (height + _GAP) for width, height in sizes)
        room = max([area / game.size[1] if game.mat else math.sqrt(2.2 * area), *(width for width, _ in sizes)])
        left = game.size[0] + _GAP
        x, y, right, bottom, placed = left, float(_GAP), game.size[0], 0.0, []
        for pile, (width, height) in zip(piles, sizes, strict=True):
            if x > left and x + width > left + room:
                x, y = left, bottom + _GAP
            placed.append(pile._replace(at=(x + width / 2, y + height / 2)))
            x += width + _GAP
            right, bottom = max(right, x), max(bottom, y + height)
        return game._replace(size=(right, max(bottom + _GAP, game.size[1])), piles=[*game.piles, *placed])
