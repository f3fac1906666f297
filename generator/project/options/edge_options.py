"""Defines what a set may say about its tiles' edges."""

from collections.abc import Mapping

from generator.source import options
from generator.source.options import FLAG, NAMES, Kind
from generator.source.records import Record, option


class EdgeOptions(Record):
    column: tuple[str, ...] = option(NAMES, "The column that lists the edges clockwise, or one column an edge.")
    match: Mapping[str, tuple[str, ...]] = option(
        options.each(NAMES), "Kinds that meet another kind and not their own, as in {plug: socket}.", default={}
    )
    wild: tuple[str, ...] = option(NAMES, "Kinds that meet any other.", default=())
    parts: int = option(options.whole(1, 9), "How many letters make one edge.", default=1)
    marks: tuple[str, ...] = option(
        NAMES, "Two kinds: the cell names the sides that have the first, as in NES.", default=()
    )
    turn: bool = option(FLAG, "Whether the tiles may be turned.", default=True)
    must_join: tuple[str, ...] = option(NAMES, "A tile must be laid against one of these kinds.", default=())
    laid_with: tuple[str, ...] = option(NAMES, "Other sets that are laid on the same map.", default=(), key="with")


_RECORD = EdgeOptions.kind()
EDGES = Kind(
    lambda value: _RECORD.read(value if isinstance(value, Mapping) else {"column": value}),
    {"anyOf": [NAMES.schema, _RECORD.schema]},
)
