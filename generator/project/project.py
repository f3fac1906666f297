"""A project that has been read and checked. It does not change."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator import limits
from generator.faces.painting.layout import Layouts
from generator.faces.text.styling.keywords import Keyword
from generator.project.choices import Choices
from generator.project.options.manifest import FILE, BookOptions, Manifest, is_declared
from generator.project.sets.pieces import Piece, PieceSet
from generator.project.version import Version, described, digest, flattened
from generator.project.words import Words
from generator.source.diagnostics import Failed, Place, Report, error, quoted, suggest
from generator.source.folder import Folder
from generator.source.templates.template import Scope
from generator.source.values import place_of

if TYPE_CHECKING:
    from generator.plugin import Plugin, Stage
    from generator.project.game.engine import LoadedGame
    from generator.project.tiles.decks import TileDeck
    from rules_engine import Game


@dataclass(frozen=True, eq=False, repr=False)
class Project:
    """A loaded project. `scope` is what every template can use. A plain deck has no `engine`."""

    folder: Folder
    choices: Choices
    manifest: Manifest
    title: str
    language: str
    languages: Sequence[str]
    edition: int
    preset: str | None
    modules: Sequence[str]
    offered_modules: Sequence[str]
    sets: Mapping[str, PieceSet]
    tile_decks: Mapping[str, "TileDeck"]
    layouts: Layouts
    words: Words
    scope: Scope
    engine: "LoadedGame | None"
    tables: Mapping[str, PieceSet]
    keywords: Sequence[Keyword]
    has_cell_styles: bool
    has_pictures_in_cells: bool
    read_again: Callable[[Report], "Project"]

    @property
    def name(self) -> str:
        return self.folder.root.name

    def output_folder(self, job: str = "") -> Path:
        """Says where a build, or another job, writes unless it is told otherwise."""
        return Path("output", f"{self.name}-{job}" if job else self.name)

    @property
    def plugin(self) -> "Plugin | None":
        return self.engine.plugin if self.engine else None

    @property
    def stage(self) -> "Stage | None":
        return self.engine.stage if self.engine else None

    @property
    def required_engine(self) -> "LoadedGame":
        if self.engine is None:
            hint = (
                'write them in game.yaml, and add "game: game.yaml" here; '
                '"punchboard host" lets people play without them'
            )
            raise error(Place(FILE), "the project has no rules that Punchboard can play", hint)
        return self.engine

    @property
    def game(self) -> "Game[Any]":
        return self.required_engine.game

    @property
    def book(self) -> BookOptions:
        """Gives the options of its rulebook, or else the defaults."""
        return self.manifest.rulebook or BookOptions()

    @property
    def sources(self) -> list[str]:
        """Lists the files that the manifest names, and that were read with it."""
        tables = (name for pieces in (*self.sets.values(), *self.tables.values()) for name in pieces.options.files)
        rules = [str(self.manifest.game)] if is_declared(self.manifest.game) else []
        return [*rules, *self.manifest.include, *tables]

    @cached_property
    def version(self) -> Version:
        """Gives what decides how the game plays. Without an engine, the rulebook's own file stands for the rules."""
        rules: dict[str, str] = {}
        for name, typed in self.engine.typed.items() if self.engine else ():
            if name not in (*self.sets, "sets", "lines", "source_lines"):
                rules.update(flattened(typed, name))
        if self.manifest.rulebook and not self.engine:
            with suppress(Failed):
                text = self.folder.read(self.folder.find(self.book.file), limits.RULEBOOK_BYTES)
                rules["rulebook"] = digest(" ".join(text.decode("utf-8-sig", "replace").split()))
        return Version(self.manifest.version or "", described(self.pieces), rules)

    def say(self, key: str, /, **values: object) -> str:
        return self.words.say(key, **values)

    @property
    def pieces(self) -> Iterator[Piece]:
        return (piece for pieces in self.sets.values() for piece in pieces.pieces)

    @property
    def printed(self) -> list[Piece]:
        """Lists the pieces that belong on this build's sheets."""
        expansion = self.choices.expansion
        pieces = [piece for piece in self.pieces if piece.count and piece.set.is_printed]
        pieces = [piece for piece in pieces if not expansion or piece.module == expansion]
        return [copy for piece in pieces for copy in piece.copies()] if self._serials else pieces

    def numbers(self, piece: Piece) -> dict[str, int]:
        """Gives the serials that templates see in a `numbered` set. A row has those of its first copy."""
        if not piece.set.options.numbered:
            return {}
        firsts, before, own = self._serials[piece.set]
        serial = firsts[piece.number] + max(piece.copy - 1, 0)
        numbers = {"serial": serial, "set_total": own, "game_serial": before + serial}
        numbers["game_total"] = sum(total for _, _, total in self._serials.values())
        return numbers | ({"copy": piece.copy or 1} if piece.set.options.numbered == "copies" else {})

    @cached_property
    def _serials(self) -> Mapping[PieceSet, tuple[Mapping[int, int], int, int]]:
        """Gives for each numbered set its rows' first serials, how many earlier sets use, and how many it uses."""
        serials, before = {}, 0
        for pieces in (pieces for pieces in self.sets.values() if pieces.options.numbered):
            firsts, used = {}, 0
            for row in pieces.rows:
                firsts[row.number] = used + 1
                used += row.copies if pieces.options.numbered == "copies" else min(row.copies, 1)
            serials[pieces], before = (firsts, before, used), before + used
        return serials

    def piece(self, name: str) -> Piece:
        """Finds a piece by "name", "set/name" or "set/#row". A set's name gives its first piece that has copies."""
        if name in self.by_reference:
            return self.by_reference[name]
        found = self._index.get(" ".join(name.split()).casefold(), [])
        if len({piece.set for piece in found}) > 1:
            hint = f'put its set in front: "{found[0].set.name}/{name}"'
            raise error(place_of(name), f"several sets have a piece {quoted(name)}", hint)
        if not found:
            hint = suggest(name, [piece.name for piece in self.pieces][:2000])
            raise error(place_of(name), f"there is no piece {quoted(name)}", hint)
        return found[0]

    @cached_property
    def by_reference(self) -> Mapping[str, Piece]:
        """Indexes the rows and their numbered copies."""
        return {one.reference: one for piece in self.pieces for one in (piece, *piece.copies())}

    def set_title(self, pieces: PieceSet) -> str:
        return self.words.wording(pieces.options.title or pieces.name.replace("_", " ").replace("-", " "))

    @cached_property
    def _index(self) -> Mapping[str, list[Piece]]:
        index: dict[str, list[Piece]] = {}
        for piece in self.pieces:
            for name in {piece.name, " ".join(str(piece.row.fields.get("name", "")).split())} - {""}:
                index.setdefault(name.casefold(), []).append(piece)
                index.setdefault(f"{piece.set.name}/{name}".casefold(), []).append(piece)
            index[piece.reference.casefold()] = [piece]
        firsts = {
            name.casefold(): sorted(pieces.pieces, key=lambda piece: not piece.count)[:1]
            for name, pieces in self.sets.items()
        }
        return firsts | index
