"""Works out from a table's values what each column is for. A well-known heading only settles what values cannot."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import mean

from generator.faces.painting.art import SUFFIXES
from generator.project.sets.count_columns import COUNT_COLUMNS
from generator.source.tables.rows import variable_name, words_in

_HEADINGS = {
    "copies": " ".join(COUNT_COLUMNS) + " anzahl aantal antal cantidad copias quantité exemplaires quantità quantidade"
    " how_many ilość počet количество 数量 枚数",
    "cost": "cost price mana kosten preis prijs coût prix coste costo precio custo koszt cena kostnad цена стоимость"
    " 费用 コスト",
    "name": "name title naam titel nom titre nombre nome título nazwa název namn navn nimi имя название 名称 名前",
    "kind": "type kind suit category class faction typ soort tipo тип 类型 種類",
    "text": "text description effect ability rule rules tekst texte texto testo",
    "flavour": "flavour flavor lore quote",
    "number": "id no nr nummer numéro número index version",
}
_SIDES = ("n north top up", "e east right", "s south bottom down", "w west left")
_AMOUNT = re.compile(r"[-+−$€£]?\d[\d.,/+*%x×-]{0,5}|\W{1,3}|[xX]")
_YES_OR_NO = {"true", "false", "yes", "no", "y", "n", "x", "-"}
_ADDRESS = re.compile(r"https?://\S+")
_LONGEST_NAME = 40
_LONGEST_KIND = 28
_LONGEST_LABEL = 18
_MOST_KINDS = 16
_MOST_KINDS_OF_EDGE = 10


@dataclass(eq=False)
class Column:
    heading: str
    cells: Sequence[str]

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @cached_property
    def values(self) -> Counter[str]:
        return Counter(cell.casefold() for cell in self.filled)

    @cached_property
    def width(self) -> float:
        """Gives the mean length of its filled cells."""
        return mean(map(width_of, self.filled))

    @cached_property
    def widest(self) -> int:
        return max(map(width_of, self.filled))

    @property
    def is_mostly_filled(self) -> bool:
        return len(self.filled) >= 0.6 * len(self.cells)

    @property
    def variety(self) -> float:
        return len(self.values) / len(self.filled)

    @cached_property
    def is_numbers(self) -> bool:
        return self.share(_AMOUNT.fullmatch) >= 0.8

    @property
    def is_words(self) -> bool:
        return not self.is_numbers and not self.values.keys() <= _YES_OR_NO

    def share(self, holds: Callable[[str], object]) -> float:
        return sum(bool(holds(cell)) for cell in self.filled) / len(self.filled)

    def is_headed(self, role: str) -> bool:
        return is_heading_of(role, self.heading)


@dataclass
class Roles:
    """What a set's columns are for. Each column that has a value is in one role."""

    name: Column | None = None
    cost: Column | None = None
    kind: Column | None = None
    art: Column | None = None
    colour: Column | None = None
    edges: list[Column] = field(default_factory=list)
    sides: int = 0
    texts: list[Column] = field(default_factory=list)
    numbers: list[Column] = field(default_factory=list)
    details: list[Column] = field(default_factory=list)
    small_print: list[Column] = field(default_factory=list)

    def in_words(self) -> list[tuple[str, list[Column]]]:
        single = {"name": self.name, "cost": self.cost, "kind": self.kind, "art": self.art, "colour": self.colour}
        several = {"edges": self.edges, "text": self.texts, "numbers": self.numbers, "details": self.details}
        listed = {role: [column] for role, column in single.items() if column} | several
        return [(role, columns) for role, columns in {**listed, "small print": self.small_print}.items() if columns]


def is_heading_of(role: str, heading: str) -> bool:
    return not set(words_in(heading.replace("_", " "))).isdisjoint(_HEADINGS[role].split())


def copies_among(headings: Sequence[str]) -> str | None:
    """Finds the column of copies. Only its heading can tell it from other numbers, and "coin count" is no such one."""
    known = _HEADINGS["copies"].split()
    found = [name for name in headings if re.sub("^(card|tile)s?_", "", variable_name(name)) in known]
    return found[0] if found else None


def width_of(text: str) -> int:
    """Counts letters, and a Chinese or Japanese one as two."""
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(c) == "W" else 1 for c in text)


def roles_of(columns: Iterable[Column], is_a_picture: Callable[[str], object]) -> Roles:
    """Gives each column its role. `is_a_picture` says whether a picture of that name lies near the table."""
    left = [column for column in columns if column.filled]
    roles = Roles()

    def take_all(fits: Callable[[Column], object]) -> list[Column]:
        taken = [column for column in left if fits(column)]
        left[:] = [column for column in left if column not in taken]
        return taken

    def take(fits: Callable[[Column], object], merit: Callable[[Column], float] = lambda column: 0) -> Column | None:
        best = max(filter(fits, left), key=merit, default=None)
        take_all(lambda column: column is best)
        return best

    roles.small_print = take_all(lambda column: column.share(_ADDRESS.fullmatch) > 0.5)
    roles.art = take(lambda column: column.share(lambda cell: cell.lower().endswith(SUFFIXES)) > 0.5)
    roles.colour = take(lambda column: column.share(re.compile(r"#([0-9a-fA-F]{3}){1,2}").fullmatch) == 1)
    roles.edges, roles.sides = _edges(left)
    take_all(roles.edges.__contains__)
    roles.name = take(lambda column: variable_name(column.heading) in _HEADINGS["name"].split())
    roles.name = roles.name or take(_could_name, _merit_as_a_name)
    roles.art = roles.art or take(lambda column: column.is_words and column.share(is_a_picture) > 0.5, _variety)
    roles.cost = take(lambda column: column.is_headed("cost") and column.widest <= 60, lambda column: column.is_numbers)
    roles.small_print += take_all(_only_identifies)
    roles.kind = take(_could_be_the_kind, _merit_as_the_kind)
    roles.cost = roles.cost or take(_could_be_the_cost)
    roles.texts = take_all(lambda column: _is_running_text(column) or (column.is_headed("text") and column.is_words))
    roles.texts.sort(key=lambda column: (column.is_headed("flavour"), not column.is_mostly_filled))
    if not roles.texts:
        roles.texts = list(filter(None, [take(lambda column: column.is_words and column.width > 10, _letters)]))
    roles.numbers = take_all(_fits_a_box)
    roles.details = left
    return roles


def _variety(column: Column) -> float:
    return column.variety


def _fits_a_box(column: Column) -> bool:
    return column.widest <= (2 if column.is_words else 7) and width_of(column.heading) <= _LONGEST_LABEL


def _letters(column: Column) -> float:
    return column.width * len(column.filled)


def _is_running_text(column: Column) -> bool:
    is_a_sentence = re.compile(r"\w.*[.!?。！？]$", re.DOTALL).search
    return column.width > 24 or column.widest > 60 or column.share(is_a_sentence) > 0.5


def _could_name(column: Column) -> bool:
    is_short = column.width <= _LONGEST_NAME * 0.7 and column.widest <= 2 * _LONGEST_NAME
    return column.is_words and column.is_mostly_filled and is_short and column.variety > 0.5


def _merit_as_a_name(column: Column) -> float:
    """Prefers varied words to codes and to sentences. Of equals, the first column wins."""
    codes = column.share(re.compile(r"\S*[\d_]\S*").fullmatch)
    return round(column.variety * 2) / 2 - codes + column.is_headed("name") - 0.6 * _is_running_text(column)


def _only_identifies(column: Column) -> bool:
    """Tells whether it numbers the rows, or gives each a code."""
    if column.widest > 16:
        return False
    if column.is_headed("number"):
        return True
    if column.variety < 1 or len(column.filled) < 6:
        return False
    if column.share(str.isdecimal) < 1:
        return column.share(re.compile(r"[A-Za-z]+[-_]?\d+").fullmatch) == 1
    numbers = [int(cell) for cell in column.filled]
    return numbers == sorted(numbers) and len(numbers) >= 10


def _could_be_the_kind(column: Column) -> bool:
    if not column.is_words or column.width > _LONGEST_KIND or column.widest > 60 or column.is_headed("text"):
        return False
    if column.is_headed("kind"):
        return len(column.filled) >= len(column.cells) / 4
    recurs = column.variety < 1 and len(column.values) <= _MOST_KINDS
    return recurs and column.is_mostly_filled and not _is_running_text(column)


def _merit_as_the_kind(column: Column) -> float:
    return 2 * column.is_headed("kind") + (len(column.values) > 1) + (len(column.filled) == len(column.cells)) / 2


def _could_be_the_cost(column: Column) -> bool:
    return column.is_mostly_filled and column.widest <= 3 and _fits_a_box(column) and column.share(str.isdecimal) >= 0.8


def _edges(columns: Sequence[Column]) -> tuple[list[Column], int]:
    """Finds the column that lists four or six edges, or as many columns of one edge each, and says how many."""
    whole = [column for column in columns if len(column.filled) == len(column.cells) > 1 and column.is_words]
    for column in whole:
        tiles = [_edges_in(cell) for cell in column.filled]
        if _are_edges(tiles):
            return [column], len(tiles[0])
    by_side = [[column for column in whole if column.heading in side.split()] for side in _SIDES]
    runs = [[found[0] for found in by_side]] if all(by_side) else []
    runs += [whole[start : start + sides] for sides in (6, 4) for start in range(len(whole) - sides + 1)]
    for run in runs:
        tiles = [[cell.casefold() for cell in row] for row in zip(*(column.cells for column in run), strict=True)]
        shares_its_kinds = all(
            any(column.values & other.values for other in run if other is not column) for column in run
        )
        if shares_its_kinds and _are_edges(tiles):
            return run, len(run)
    return [], 0


def _edges_in(cell: str) -> list[str]:
    words = re.split(r"[\s,;|]+", cell.casefold().strip("[]()"))
    if len(words) > 1:
        return [re.sub(r"\.\w+", "", word) for word in words]
    return re.split("[-/]", words[0]) if re.search("[-/]", cell) else list(words[0])


def _are_edges(tiles: Sequence[Sequence[str]]) -> bool:
    """Tells edges from words: there are few kinds, most turn up on several sides, and some twice on one tile."""
    if set(map(len, tiles)) not in ({4}, {6}) or not any(len(set(tile)) < len(tile) for tile in tiles):
        return False
    sides_of = defaultdict(set)
    for tile in tiles:
        for side, kind in enumerate(tile):
            sides_of[kind].add(side)
    turning = sum(len(sides) > 1 for sides in sides_of.values())
    is_named = all(re.fullmatch(r"[^\W\d][\w/]*", kind) for kind in sides_of)
    return is_named and 1 < len(sides_of) <= _MOST_KINDS_OF_EDGE and turning >= 0.6 * len(sides_of)
