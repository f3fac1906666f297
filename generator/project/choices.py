"""What the command line may change about a project."""

from pathlib import Path
from typing import NamedTuple


class Choices(NamedTuple):
    """`settings` are KEY=VALUE texts. `expansion` switches a module on, and leaves the base game out of the print."""

    language: str | None = None
    modules: tuple[str, ...] = ()
    preset: str | None = None
    settings: tuple[str, ...] = ()
    expansion: str | None = None
    allowed: tuple[Path, ...] = ()
