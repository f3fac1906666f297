"""Defines what the YAML files say: tiles, characters, tokens and the numbers of the rules."""

import re
from functools import cache, partial
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PrivateAttr,
    TypeAdapter,
    ValidationInfo,
    create_model,
    field_validator,
    model_validator,
)
from pydantic_core import PydanticKnownError

from rules_engine import Model
from rules_engine.content import Json
from rules_engine.games.forest import effects
from rules_engine.games.forest.content.library import BUILT_IN, Library, library_of
from rules_engine.games.forest.grid import LETTERS
from rules_engine.games.forest.own.entries import Entry
from rules_engine.games.forest.parameters import CoreRules, Number
from rules_engine.games.forest.parts.design import BaseDesign, Roads
from rules_engine.games.forest.parts.tile import BaseTile

if TYPE_CHECKING:
    Resource = str
    Module = str
else:
    Resource = Literal[effects.RESOURCES]
    Module = Literal[("", *effects.MODULES)]


def _known(kind: str, name: str, info: ValidationInfo) -> str:
    """Checks a name against the project's library, which is the context. That is False where the library has errors."""
    names = (info.context or BUILT_IN).named(kind)
    if name not in names and (name or kind == "symbol") and info.context is not False:
        raise PydanticKnownError("literal_error", {"expected": ", ".join(names)})
    return name


Special = Annotated[str, AfterValidator(partial(_known, "special"))]
Symbol = Annotated[str, AfterValidator(partial(_known, "symbol"))]
PowerName = Annotated[str, AfterValidator(partial(_known, "power"))]


def _word(typed: str) -> str:
    if not re.fullmatch(r"[\w.'-]+", typed):
        raise ValueError("an id is one word, because moves name it; write it as in old-mill")
    return typed


def _names(typed: Json) -> Json:
    return typed.replace(",", " ").split() if isinstance(typed, str) else typed


def _cost(typed: Json) -> Json:
    """Reads a cost. A spreadsheet has no mappings, so it may also name each symbol as often as that is asked."""
    names = _names(typed)
    if isinstance(names, list | tuple) and all(isinstance(name, str) for name in names):
        return {name: names.count(name) for name in names}
    return typed


Id = Annotated[str, AfterValidator(_word)]
Cost = Annotated[
    dict[Resource, Number],
    BeforeValidator(_cost),
    AfterValidator(lambda cost: {name: cost[name] for name in effects.RESOURCES if cost.get(name)}),
]


class Design(BaseDesign):
    """What a tile shows."""

    special: Special = ""
    symbols: Annotated[tuple[Symbol, ...], BeforeValidator(_names)] = ()
    cost: Cost = Field(default_factory=dict)


class Tile(Design, BaseTile):
    id: Id
    roads: Roads
    count: Number = 1
    module: Module = ""
    _library: Library = PrivateAttr()

    def model_post_init(self, library: Library | None) -> None:
        self._library = library or BUILT_IN

    @property
    def catalogue(self) -> Library:
        return self._library

    __hash__ = BaseTile.__hash__


class Character(Model):
    id: Id
    power: PowerName = ""
    count: Number = 1
    module: Module = ""


class Token(Model):
    """A row of tokens. Its `kind` lets two modules each print tokens of one kind."""

    id: Id
    kind: str = ""
    count: Number = 1
    module: Module = ""

    @model_validator(mode="before")
    @classmethod
    def _kind_is_id(cls, row: Json) -> Json:
        return {**row, "kind": row.get("kind") or row.get("id", "")} if isinstance(row, dict) else row


if TYPE_CHECKING:
    Rules = CoreRules
else:
    Rules = create_model(
        "Rules",
        __base__=CoreRules,
        __module__=__name__,
        __doc__="Every number of the rules. The bundled rules.yaml explains each.",
        **{parameter.name: parameter.field() for parameter in effects.PARAMETERS},
    )


@cache
def _rows(name: str) -> TypeAdapter[object]:
    return TypeAdapter(tuple[Tile, ...] if name == "tiles" else tuple[Character, ...])


class Content(Model):
    """All that a project says of the game.

    The order counts, as tiles and characters may name what `effects` defines.
    """

    modules: tuple[Module, ...] = ()
    rules: Rules = Field(default_factory=Rules)
    effects: dict[Id, Entry] = Field(default_factory=dict, max_length=200)
    tiles: tuple[Tile, ...]
    characters: tuple[Character, ...] = ()
    tokens: tuple[Token, ...] = ()
    source_lines: dict[str, tuple[str, int, int]] = Field(default={}, exclude=True)

    @field_validator("tiles", "characters", mode="wrap")
    @classmethod
    def _with_own_names(cls, rows: object, _: object, info: ValidationInfo) -> object:
        given = info.data
        is_whole = {"modules", "rules", "effects"} <= given.keys()
        library = library_of(given["effects"], given["rules"], given["modules"]) if is_whole else False
        return _rows(str(info.field_name)).validate_python(rows, context=library)

    @property
    def library(self) -> Library:
        return library_of(self.effects, self.rules, self.modules)

    def oak(self) -> Tile:
        stand_in = Tile(id="oak", roads=LETTERS, special="oak")
        return next((tile for tile in self.tiles if tile.special == "oak" and tile.count), stand_in)
