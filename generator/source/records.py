"""Frozen records whose fields are options. One definition gives the reader, the JSON Schema and the reference."""

from collections.abc import Mapping
from enum import Enum
from typing import ClassVar, NamedTuple, NoReturn, Self, TypeVar, dataclass_transform, overload

from generator.source.diagnostics import Place, Report, error
from generator.source.options import Kind, Schema, Value, known, mapping, read_value
from generator.source.values import place_of

T = TypeVar("T")
D = TypeVar("D")
R = TypeVar("R", bound="Record")


class _Missing(Enum):
    DEFAULT = 0


class Option(NamedTuple):
    """One option of a record. Users type its `key`; its `field` differs where that is a word of Python."""

    kind: Kind[object]
    means: str
    default: object
    required: bool
    key: str
    field: str = ""


@overload
def option(kind: Kind[T], means: str, *, key: str = "") -> T: ...
@overload
def option(kind: Kind[T], means: str, *, default: D, key: str = "") -> T | D: ...
def option(kind: Kind[object], means: str, *, default: object = _Missing.DEFAULT, key: str = "") -> object:
    """Declares a field of a Record. One without a default is required."""
    required = default is _Missing.DEFAULT
    return Option(kind, means, None if required else default, required, key)


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(option,))
class Record:
    """A frozen group of options. It is like a dataclass, but knows which options were stated, and where."""

    OPTIONS: ClassVar[Mapping[str, Option]] = {}
    __slots__ = ("__dict__", "_places")

    def __init_subclass__(cls) -> None:
        options: dict[str, Option] = {}
        for base in cls.__bases__:
            options |= getattr(base, "OPTIONS", {})
        for field, found in list(vars(cls).items()):
            if isinstance(found, Option):
                options[found.key or field] = found._replace(key=found.key or field, field=field)
                setattr(cls, field, found.default)
        cls.OPTIONS = options

    def __init__(self, **values: object) -> None:
        self.__dict__.update(values)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed; use replaced()")

    def __getstate__(self) -> dict[str, object]:
        return self.__dict__

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and isinstance(other, Record) and self.changes() == other.changes()

    def __hash__(self) -> int:
        return hash(frozenset(self.changes().items()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"

    def changes(self) -> dict[str, object]:
        """Gives the options that are not at their default, by key."""
        values = ((option, getattr(self, option.field)) for option in self.OPTIONS.values())
        return {option.key: value for option, value in values if value != option.default}

    def states(self, key: str) -> bool:
        """Tells whether the option was given, even as its default."""
        return self.OPTIONS[key].field in self.__dict__

    def place_of(self, key: str) -> Place | None:
        """Gives the place at which the option was typed."""
        places: Mapping[str, Place | None] = getattr(self, "_places", {})
        return places.get(key)

    def replaced(self, **values: object) -> Self:
        copy = self.of(self.__dict__ | values)
        object.__setattr__(copy, "_places", getattr(self, "_places", {}))
        return copy

    def without(self, *keys: str) -> Self:
        """Gives a copy in which these options are not stated."""
        fields = {self.OPTIONS[key].field for key in keys}
        copy = self.of({field: value for field, value in self.__dict__.items() if field not in fields})
        places: Mapping[str, Place | None] = getattr(self, "_places", {})
        object.__setattr__(copy, "_places", {key: place for key, place in places.items() if key not in keys})
        return copy

    @classmethod
    def of(cls, values: Mapping[str, object]) -> Self:
        """Makes a record from values that are read already, by their fields' names."""
        record = cls.__new__(cls)
        record.__dict__.update(values)
        return record

    @classmethod
    def read(cls, typed: Value, report: Report, place: Place | None = None) -> Self:
        """Reads a record. An option with a problem is noted in `report`, and keeps its default."""
        values, places = {}, {}
        with report.gather(place_of(typed, place)):
            given = mapping(typed)
            for key, value in given.items():
                places[key] = place_of(key)
                with report.gather(place_of(key, place)):
                    found = known(key, cls.OPTIONS)
                    values[found.field] = read_value(found.kind, value)
            cls.require(given)
        record = cls.of(values)
        object.__setattr__(record, "_places", places)
        return record

    @classmethod
    def require(cls, typed: Mapping[str, Value]) -> None:
        for key, found in cls.OPTIONS.items():
            if found.required and key not in typed:
                raise error(place_of(typed), f'the field "{key}" is missing', f'add "{key}:" here')

    @classmethod
    def kind(cls: type[R]) -> Kind[R]:
        """Gives the kind of an option whose value is such a record."""

        def read(typed: Value) -> R:
            report = Report()
            record = cls.read(typed, report)
            report.stop_if_failed()
            return record

        return Kind(read, cls.schema())

    @classmethod
    def schema(cls) -> Schema:
        return {
            "type": "object",
            "properties": {key: described(found) for key, found in cls.OPTIONS.items()},
            "required": [key for key, found in cls.OPTIONS.items() if found.required],
            "additionalProperties": False,
        }


def described(found: Option) -> Schema:
    """Gives an option's schema, with what an editor shows of it."""
    # Whatever stands beside a $ref is ignored.
    schema = {"allOf": [found.kind.schema]} if "$ref" in found.kind.schema else dict(found.kind.schema)
    default = found.default
    if hasattr(default, "as_typed"):
        default = default.as_typed()
    if isinstance(default, str | int | float | tuple) and default != ():
        return {"description": found.means, "default": default, **schema}
    return {"description": found.means, **schema}
