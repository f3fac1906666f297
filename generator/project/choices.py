"""What the command line may change about a project."""

from pathlib import Path
from typing import NamedTuple


class ChosenVersion(NamedTuple):
    """The version of a game that is loaded: what was chosen, or else what project.yaml says."""

    language: str
    preset: str | None
    modules: tuple[str, ...]
    settings: tuple[str, ...]


class Choices(NamedTuple):
    """`settings` are KEY=VALUE texts. `expansion` switches a module on, and leaves the base game out of the print.

    `edition` comes from a transcript. With none, or one that the project does not keep, it is the game as it is.
    """

    language: str | None = None
    modules: tuple[str, ...] = ()
    preset: str | None = None
    settings: tuple[str, ...] = ()
    expansion: str | None = None
    allowed: tuple[Path, ...] = ()
    edition: int | None = None

    def version(self, language: str, preset: str | None, modules: tuple[str, ...]) -> ChosenVersion:
        """The arguments are the project's own defaults."""
        switched_on = dict.fromkeys(filter(None, (*modules, *self.modules, self.expansion)))
        return ChosenVersion(self.language or language, self.preset or preset, tuple(switched_on), self.settings)
