"""Earlier editions of a game, which a project keeps so that their transcripts still replay.

editions/1.yaml holds what the first edition had in place of today's presets, rows and files. In a game from
game.yaml, its `moves` has today's spelling for each word of a move that was spelled otherwise.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from generator.source import options
from generator.source.diagnostics import Report, error, quoted, suggest
from generator.source.folder import Folder
from generator.source.values import Fields, Value, place_of
from generator.source.yaml.reading import read_yaml


class Edition(NamedTuple):
    """`kept` is what it had, by the name of a set, of a file or "presets". The newest edition keeps nothing."""

    number: int = 1
    kept: Mapping[str, Value] = {}
    is_earlier: bool = False

    def check(self, sets: Collection[str], files: Collection[str]) -> None:
        known = ["presets", "moves", *sets, *files]
        for name in self.kept:
            if name not in known:
                raise error(place_of(name), f"an edition cannot have {quoted(name)}", suggest(name, known))

    @property
    def former_words(self) -> dict[str, str]:
        typed = options.mapping(self.kept.get("moves", {}))
        return {str(word): options.TEXT.read(today) if today else "" for word, today in typed.items()}

    def sets(self, typed: Mapping[str, Value]) -> dict[str, Value]:
        """Gives the sets of project.yaml, each with this edition's rows if it had others."""
        sets = dict(typed)
        for name in typed.keys() & self.kept.keys():
            sets[name] = with_rows = Fields({**options.mapping(typed[name]), "data": self.kept[name]})
            with_rows.place = place_of(typed[name])
        return sets

    def presets(self, typed: Mapping[str, Mapping[str, Value]]) -> Mapping[str, Mapping[str, Value]]:
        if "presets" not in self.kept:
            return typed
        return {name: options.mapping(changes) for name, changes in options.mapping(self.kept["presets"]).items()}


def newest(folder: Folder) -> int:
    """Gives the edition of the game as it is: one more than the last that is kept."""
    number = 1
    while folder.has(_file(number)):
        number += 1
    return number


def chosen(folder: Folder, wanted: int | None, report: Report) -> Edition:
    """With no wish, or one that the project does not keep, it is the game as it is."""
    last = newest(folder)
    if not wanted or wanted >= last:
        return Edition(last)
    return Edition(wanted, options.mapping(read_yaml(folder, _file(wanted), report)), is_earlier=True)


def _file(number: int) -> str:
    return f"editions/{number}.yaml"
