"""The folder of a project's playtests: a YAML file for each game, its transcript, and a file for each version."""

import datetime
import json
import os
from pathlib import Path

import yaml

from generator import bundled, limits
from generator.playtests.records import FORMAT, KeptVersion, Playtest, Prediction
from generator.project import Project
from generator.project.version import Version
from generator.source.diagnostics import Failed, Place, Report, error, hint_for
from generator.source.folder import Folder
from generator.source.models import validate
from generator.source.values import Fields, place_of
from generator.source.yaml.reading import read_yaml
from generator.system.files import write_whole

FOLDER = "playtests"
_VERSIONS = "versions"


class Log:
    """Reads and writes the log. It lies in `chosen`, or else in the project; a bundled game's lies under output/."""

    def __init__(self, project: Project, chosen: Path | None = None) -> None:
        root = project.folder.root
        if not chosen and root.is_relative_to(bundled.CONTENT.resolve()):
            chosen = project.output_folder("playtest-log")
        self.path = chosen.resolve() if chosen else root / FOLDER
        self.shown = os.path.relpath(self.path) if self.path.is_relative_to(Path.cwd()) else str(self.path)
        self._folder = Folder(self.path.parent)
        self._inside(_VERSIONS)

    def _inside(self, name: str) -> Path:
        """Refuses a link, by which a downloaded project could have any file of the user's replaced."""
        path = self.path / name
        if path.resolve() != path:
            message = "the log of playtests, or a file in it, is a link"
            raise error(Place(f"{self.shown}/{name}"), message, "remove the link, or choose a folder with --log")
        return path

    def _read(self, name: str, report: Report) -> Playtest:
        file = f"{self.path.name}/{name}"
        typed, top = read_yaml(self._folder, file, report), Place(file, 1, 1)
        if not isinstance(typed, Fields):
            raise error(top, "the file describes no playtest", "compare it with docs/playtests.md, or move it away")
        if str(typed.get("format", "")).isdecimal() and float(str(typed["format"])) > FORMAT:
            raise error(place_of(typed["format"]), "the file comes from a newer Punchboard", "upgrade Punchboard")
        return validate(Playtest, _without_blanks(typed), top)

    def _write(self, name: str, text: str) -> None:
        try:
            write_whole(self._inside(name), text.encode())
        except OSError as failure:
            message = f"cannot write the log of playtests: {failure.strerror}"
            raise error(Place(self.shown), message, hint_for(failure)) from failure

    def playtests(self, report: Report) -> dict[str, Playtest]:
        """Reads every game, oldest first, by its file's name. Faults go to `report`."""
        found = {}
        for path in sorted(self.path.glob("[!.]*")):
            if path.suffix.lower() in (".yaml", ".yml"):
                with report.gather():
                    found[path.name] = self._read(path.name, report)
        return dict(sorted(found.items(), key=lambda pair: pair[1].date))

    def new_name(self, date: datetime.date) -> str:
        """Names a game by its day and time. The last letters keep apart two that start together."""
        return f"{date}-{datetime.datetime.now():%H%M%S}-{os.urandom(2).hex()}"

    def add(self, name: str, playtest: Playtest, transcript: str = "") -> str:
        """Writes a game, over what that name held before. Gives the file's path as messages show it."""
        if transcript:
            self._write(f"{name}.txt", transcript)
            playtest = playtest.model_copy(update={"transcript": f"{name}.txt"})
        stated = playtest.model_dump(mode="json", exclude_defaults=True)
        fields = {"format": FORMAT, "version": "", "date": "", "where": playtest.where, **stated}
        self._write(f"{name}.yaml", yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=116))
        return f"{self.shown}/{name}.yaml"

    def version(self, code: str, report: Report) -> KeptVersion | None:
        name = f"{_VERSIONS}/{code}.json"
        if not self._inside(name).exists():
            return None
        try:
            return KeptVersion.model_validate_json(self._folder.read(self._inside(name), limits.UNPACKED_BYTES))
        except (ValueError, Failed):
            hint = "restore it from a copy; without it, the report cannot say what that version was"
            report.warn(Place(f"{self.path.name}/{name}"), "the file is damaged", hint)
            return None

    def keep(self, version: Version, predictions: dict[int, Prediction] | None = None) -> KeptVersion:
        """Stores a version, with the predictions that it had and those that are given."""
        before = self.version(version.code, Report())
        bots = {**(before.bots if before else {}), **(predictions or {})}
        pieces = {key: dict(cells) for key, cells in version.pieces.items()}
        kept = KeptVersion(name=version.name, pieces=pieces, rules=dict(version.rules), bots=bots)
        if kept != before:
            text = json.dumps(kept.model_dump(mode="json"), indent=1, ensure_ascii=False)
            self._write(f"{_VERSIONS}/{version.code}.json", text + "\n")
        return kept


def _without_blanks(typed: Fields) -> Fields:
    """Leaves out the fields that someone left empty, here and in the lists of players and notes."""
    for key in [key for key, value in typed.items() if value == ""]:
        del typed[key]
    for items in typed.values():
        for item in items if isinstance(items, list) else ():
            if isinstance(item, Fields):
                _without_blanks(item)
    return typed
