"""A whole game as text: its moves, one a line, under comments that say which version of the game it was."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from generator.project import Choices
from generator.source.diagnostics import Place, error
from generator.source.encoding import read_text
from generator.source.values import Text, text_at

FORMAT = 1


class Transcript(NamedTuple):
    moves: list[Text]
    players: int | None
    choices: Choices


def write(moves: Iterable[str], players: int, choices: Choices) -> str:
    head = [
        ("format", FORMAT),
        ("players", players),
        ("modules", ", ".join(choices.modules)),
        ("preset", choices.preset),
    ]
    head += [("set", setting) for setting in choices.settings]
    return "\n".join([*(f"# {key}: {value}" for key, value in head if value), *moves, ""])


def read(text: str, file: str, choices: Choices) -> Transcript:
    """`choices` come from the command line, and overrule the transcript's."""
    moves, players = [], None
    settings: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        place = Place(file, number)
        if head := re.fullmatch(r"\s*#\s*(format|players|modules|preset|set):\s*(.*?)\s*", line):
            key, value = head.groups()
            if key in ("format", "players") and not re.fullmatch("[0-9]{1,3}", value):
                raise error(place, f"the {key} must be a number", f'write "# {key}: 1"')
            if key == "format" and int(value) > FORMAT:
                raise error(place, "the transcript comes from a newer Punchboard", "upgrade Punchboard")
            if key == "players":
                players = int(value)
            elif key == "modules":
                choices = choices._replace(modules=(*choices.modules, *value.replace(",", " ").split()))
            elif key == "preset":
                choices = choices._replace(preset=choices.preset or value)
            elif key == "set":
                settings.append(value)
        elif line.strip() and not line.lstrip().startswith("#"):
            moves.append(text_at(" ".join(line.split()), place))
    return Transcript(moves, players, choices._replace(settings=(*settings, *choices.settings)))


def read_file(path: Path, choices: Choices) -> Transcript:
    return read(read_text(path), str(path), choices)
