"""Reads a whole project."""

import os
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator import bundled, limits
from generator.faces.cutting import cutting_of
from generator.faces.layout import Layouts
from generator.project import settings
from generator.project.assertions import check_assertions
from generator.project.choices import Choices
from generator.project.manifest import FILE, SET, read_manifest
from generator.project.sets import Piece, PieceSet
from generator.project.words import Words
from generator.source.cells import as_cells
from generator.source.diagnostics import Place, Report, error, quoted, suggest
from generator.source.folder import Folder
from generator.source.options import read_options
from generator.source.values import place_of
from generator.source.yaml_file import read_yaml

if TYPE_CHECKING:
    from generator.plugin import Plugin, Stage


def locate(name: str | Path) -> Path:
    """A folder with a project.yaml, that file itself, or the name of a bundled game."""
    path = Path(name)
    games = sorted(game.name for game in bundled.CONTENT.iterdir() if (game / FILE).exists())
    if path.name == FILE and os.path.isfile(path):
        return path.parent
    if os.path.lexists(path / FILE):
        return path
    if str(name) in games:
        return bundled.CONTENT / name
    if os.path.isdir(path):
        raise error(Place(str(name)), f"the folder has no {FILE}", 'start a project with "punchboard new FOLDER"')
    raise error(None, f"there is no project {quoted(name)}", suggest(name, games, "give a folder, or one of"))


def load(name: str | Path, choices: Choices | None = None, report: Report | None = None) -> "Project":
    """Raises Failed. Given a report, it raises only if nothing more can be checked, and notes the rest there."""
    notes = report or Report()
    with notes.gather():
        project = Project(locate(name), choices or Choices(), notes)
        if report or not notes.failed:
            return project
    notes.stop_if_failed()
    raise AssertionError("a failure was gathered")


class Project:
    """`plugin` and `stage` are None for a plain deck; `stage` also if the game's content has errors."""

    def __init__(self, root: Path, choices: Choices, report: Report) -> None:
        self.choices = choices
        self.folder = Folder(root, choices.allowed)
        self.name = self.folder.root.name
        self.manifest = manifest = read_manifest(self.folder, report)
        self.language: str = choices.language or manifest["language"]
        wanted = (*manifest["modules"], *choices.modules, *filter(None, [choices.expansion]))
        self.modules = tuple(dict.fromkeys(wanted))
        self.scope: dict[str, Any] = {"language": self.language, "modules": list(map(str, self.modules))}
        self.preset: str | None = choices.preset or manifest["preset"]
        self.scope |= {"presets": manifest["presets"], "preset": self.preset or ""}
        self.plugin: Plugin | None = None
        self.stage: Stage | None = None
        self.typed_content: Any = None
        self.sets: dict[str, PieceSet] = {}
        self._unread: set[str] = set()
        self.layouts = Layouts(manifest["styles"], manifest["layouts"])
        if manifest["game"]:
            from generator.project.engine import find_plugin

            self.plugin = find_plugin(manifest["game"])
        self._read_sets(data := Report())
        report.add(data.problems)
        self.languages = self._languages()
        self.words = Words(self.folder, self.language, manifest["language"], self.scope, report)
        self.say = self.scope["say"] = self.words.say
        files = self._read_files(data)
        self._switch_modules(data)
        if self.plugin and not data.failed:
            with data.gather():
                self._start_game(self.plugin, files, data)
        elif "rules" in files:
            self.scope["rules"] = as_cells(files["rules"])
        report.add(data.problems)
        self.title = self.scope["project_title"] = self.name
        if self.is_drawable:
            with report.gather():
                self.title = self.scope["project_title"] = self.words.wording(manifest["title"] or "") or self.name
            self._count(report, complete=not data.failed)
        self._compile(report)

    @property
    def is_drawable(self) -> bool:
        return self.plugin is None or self.stage is not None

    @property
    def game(self) -> Any:
        if self.stage is None:
            raise error(Place(FILE), "the project has no rules engine", 'name one, as in "game: forest"')
        return self.stage.game

    @property
    def offered_modules(self) -> Sequence[str]:
        """The modules that can be switched on: the game's, or in a plain deck those that its sets name."""
        return self.plugin.modules if self.plugin else self._modules_of_sets()

    def _modules_of_sets(self) -> list[str]:
        return [pieces.options["module"] for pieces in self.sets.values() if pieces.options["module"]]

    @property
    def pieces(self) -> Iterator[Piece]:
        return (piece for pieces in self.sets.values() for piece in pieces.pieces)

    @property
    def printed(self) -> list[Piece]:
        """The pieces that belong on this build's sheets."""
        expansion = self.choices.expansion
        return [piece for piece in self.pieces if piece.count and (not expansion or piece.module == expansion)]

    def piece(self, name: str) -> Piece:
        """By "name", "set/name" or "set/#row"; a set's name gives its first piece."""
        found = self._index.get(" ".join(name.split()).casefold(), [])
        if len({piece.set for piece in found}) > 1:
            hint = f'put its set in front: "{found[0].set.name}/{name}"'
            raise error(place_of(name), f"several sets have a piece {quoted(name)}", hint)
        if not found:
            hint = suggest(name, [piece.name for piece in self.pieces][:2000])
            raise error(place_of(name), f"there is no piece {quoted(name)}", hint)
        return found[0]

    def set_title(self, pieces: PieceSet) -> str:
        return self.words.wording(pieces.options["title"] or pieces.name.replace("_", " ").replace("-", " "))

    @cached_property
    def _index(self) -> Mapping[str, list[Piece]]:
        index: dict[str, list[Piece]] = {}
        for piece in self.pieces:
            for name in {piece.name, " ".join(str(piece.row.fields.get("name", "")).split())} - {""}:
                index.setdefault(name.casefold(), []).append(piece)
                index.setdefault(f"{piece.set.name}/{name}".casefold(), []).append(piece)
            index[piece.reference.casefold()] = [piece]
        return {name.casefold(): pieces.pieces[:1] for name, pieces in self.sets.items()} | index

    def _read_sets(self, report: Report) -> None:
        for name, typed in self.manifest["pieces"].items():
            own = Report()
            pieces = PieceSet(name, read_options(typed, SET, own, place_of(name)), has_modules=bool(self.plugin))
            with own.gather(place_of(name)):
                pieces.read(self.folder, self.language, self.manifest["language"], own)
            self.sets[name] = pieces
            if own.failed and not pieces.pieces:
                self._unread.add(name)
            report.add(own.problems)

    def _languages(self) -> list[str]:
        known = {self.manifest["language"], *(code for pieces in self.sets.values() for code in pieces.languages)}
        known |= {path.stem for path in self.folder.root.glob("words/*.yaml")}
        known |= {path.suffixes[-2][1:] for path in self.folder.root.glob("*.??.md")}
        known |= set(self.manifest["title"]) if isinstance(self.manifest["title"], dict) else set()
        if self.language.lower() not in map(str.lower, known):
            hint = f"it has {', '.join(sorted(known))}; to translate it, see docs/languages.md"
            raise error(Place(FILE), f"the project has no text in {quoted(self.language)}", hint)
        return sorted(known)

    def _read_files(self, report: Report) -> dict[str, Any]:
        """rules.yaml and the game's other files, with the preset and the settings applied."""
        names = self.plugin.content.model_fields if self.plugin else ["rules"]
        files: dict[str, Any] = {}
        for name in names:
            if name not in self.sets and self.folder.has(f"{name}.yaml"):
                with report.gather():
                    files[name] = read_yaml(self.folder, f"{name}.yaml", report) or {}
        with report.gather():
            for key, value in settings.changes(self.manifest["presets"], self.preset, self.choices.settings, report):
                with report.gather(place_of(key)):
                    settings.apply(key, value, self.sets, files, checked=bool(self.plugin))
        return files

    def _switch_modules(self, report: Report) -> None:
        used, known = self._modules_of_sets(), self.offered_modules
        if self.plugin:
            used += [piece.row.fields["module"] for piece in self.pieces if piece.row.fields.get("module")]
        for module in (*self.modules, *used):
            if module not in known:
                report.error(place_of(module), f"unknown module {quoted(module)}", suggest(module, known))
        for pieces in self.sets.values():
            if self.plugin or pieces.options["module"]:
                pieces.pieces = [piece for piece in pieces.pieces if not piece.module or piece.module in self.modules]

    def _start_game(self, plugin: "Plugin", files: Mapping[str, Any], report: Report) -> None:
        from generator.plugin import Stage
        from generator.project import engine
        from generator.source.models import validate

        self.typed_content = engine.content_of(plugin, self.sets, files, self.modules)
        content = validate(plugin.content, self.typed_content)
        game = plugin.game(content)
        report.add(engine.problems(game.check(), self.typed_content))
        if not report.failed:
            self.stage = Stage(game, content, self.say)
            self.scope["content"] = as_cells(content.model_dump(mode="json"))
            self.scope["rules"] = self.scope["content"].get("rules", {})
            self.scope["entries"] = sorted(game.entries())

    def _count(self, report: Report, *, complete: bool) -> None:
        for pieces in self.sets.values():
            pieces.select(self.scope, report)
            if complete:
                check_assertions(pieces, self.scope, report)
        if (total := sum(pieces.total for pieces in self.sets.values())) > limits.COPIES:
            message = f"the project has {total:,} pieces, and the limit is {limits.COPIES:,}"
            raise error(Place(FILE), message, "lower the counts, or split the project")

    def _compile(self, report: Report) -> None:
        """A set whose layouts have errors, or that lacks its data, is left without any, and is not drawn."""
        self.layouts.check(report)
        for pieces in sorted(self.sets.values(), key=lambda pieces: bool(pieces.options["holds"])):
            own = Report()
            with own.gather(place_of(pieces.name)):
                held = []
                for name in pieces.options["holds"]:
                    if name not in self.sets:
                        raise error(place_of(name), f"there is no set {quoted(name)}", suggest(name, self.sets))
                    held.append((self.sets[name].cutting, self.sets[name].total))
                typed = self.manifest["pieces"][pieces.name]
                if pieces.options["size"] is None and isinstance(typed, dict) and "size" in typed:
                    pieces.options = {**pieces.options, "size": (1000.0, 1000.0)}  # The fault is reported already.
                pieces.cutting = cutting_of(pieces.options, held)
            layouts = {}
            for side in ("front", "back", "side"):
                if pieces.options[side] is not None:
                    with own.gather(place_of(pieces.options[side])):
                        layouts[side] = self.layouts.compile(pieces.options[side])
            pieces.layouts = {} if own.failed or self._unread & {pieces.name, *pieces.options["holds"]} else layouts
            report.add(own.problems)
