"""Reads a project's data: its sets' rows, its tables and its game's files, in the version that was chosen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.faces.text.styling.keywords import Keyword
from generator.migrations.editions import Edition
from generator.migrations.projects import FormerSpellings
from generator.project.choices import ChosenVersion
from generator.project.options.manifest import Manifest, is_declared
from generator.project.options.set_options import SetOptions
from generator.project.sets import settings
from generator.project.sets.keywords import keywords_of
from generator.project.sets.look_ups import read_table
from generator.project.sets.pieces import PieceSet, Sets
from generator.project.sets.reading import with_rows
from generator.source.diagnostics import Place, Report, error, quoted, suggest
from generator.source.folder import Folder
from generator.source.tables.rows import RowReader
from generator.source.values import Value, place_of
from generator.source.yaml.reading import read_yaml


class Needs(NamedTuple):
    """What a game in Python takes: the `files` that it reads, without their ending, and the `modules` that it has."""

    files: Sequence[str]
    modules: Sequence[str]


class Data(NamedTuple):
    """All that was read. `unread` names the sets whose rows could not be read."""

    sets: Sets
    unread: set[str]
    tables: Sets
    keywords: Sequence[Keyword]
    files: Mapping[str, Value]
    offered_modules: Sequence[str]
    has_cell_styles: bool
    has_pictures_in_cells: bool


def read_data(
    folder: Folder, manifest: Manifest, version: ChosenVersion, edition: Edition, needs: Needs | None, report: Report
) -> Data:
    reader = RowReader(folder)
    sets, unread = _read_sets(reader, manifest, version.language, report, has_modules=bool(needs))
    tables, keywords = _read_tables(reader, manifest, version.language, report)
    names = [name for name in (needs.files if needs else ["rules"]) if name not in sets]
    files = _read_files(folder, names, edition, report)
    if manifest.game and is_declared(manifest.game):
        with report.gather():
            files["game"] = _game_file(folder, manifest.game, report)
    with report.gather():
        changes = settings.changes(manifest.presets, version.preset, version.settings, report)
        sets, files = settings.applied(changes, sets, files, report, checked=bool(needs))
    spellings = FormerSpellings(folder, manifest.format)
    sets, tables = _with_former_spellings(sets, spellings), _with_former_spellings(tables, spellings)
    offered = needs.modules if needs else list(dict.fromkeys([*_modules_of(sets), *_modules_in(files.get("game"))]))
    sets = _switched(sets, version.modules, offered, report)
    return Data(sets, unread, tables, keywords, files, offered, reader.has_cell_styles, reader.has_pictures_in_cells)


def _read_sets(
    reader: RowReader, manifest: Manifest, language: str, report: Report, *, has_modules: bool
) -> tuple[Sets, set[str]]:
    """Gives the sets, and the names of those whose data could not be read."""
    sets, unread = {}, set()
    for name, typed in manifest.pieces.items():
        own = Report()
        sets[name] = PieceSet(name, SetOptions.read(typed, own, place_of(name)), has_modules)
        if not own.failed:
            own.add(sets[name].options.warnings())
        with own.gather(place_of(name)):
            sets[name] = with_rows(sets[name], reader, language, manifest.language, own)
        if own.failed and not sets[name].rows:
            unread.add(name)
        report.add(own.problems)
    return sets, unread


def _read_tables(
    reader: RowReader, manifest: Manifest, language: str, report: Report
) -> tuple[Sets, Sequence[Keyword]]:
    """Reads the tables and the keywords, which are also the table of that name."""
    sources = dict(manifest.tables)
    for name in sources:
        if name in manifest.pieces or (name == "keywords" and manifest.keywords):
            report.error(place_of(name), f"{quoted(name)} names a table and something else", "rename the table")
    if manifest.keywords:
        sources["keywords"] = manifest.keywords
    base = manifest.language
    tables = {name: read_table(name, source, reader, language, base, report) for name, source in sources.items()}
    keywords: Sequence[Keyword] = ()
    if manifest.keywords:
        with report.gather():
            keywords = keywords_of(tables["keywords"], report)
    return tables, keywords


def _read_files(folder: Folder, names: Sequence[str], edition: Edition, report: Report) -> dict[str, Value]:
    """Reads rules.yaml, and the game's other files."""
    files: dict[str, Value] = {}
    for name in names:
        if name in edition.kept:
            files[name] = edition.kept[name] or {}
        elif folder.has(f"{name}.yaml"):
            with report.gather():
                files[name] = read_yaml(folder, f"{name}.yaml", report) or {}
    return files


def _game_file(folder: Folder, name: str, report: Report) -> Value:
    typed = read_yaml(folder, name, report)
    if not isinstance(typed, Mapping):
        raise error(Place(name, 1), "the file describes no game", 'start it with "players:" and "zones:"')
    return typed


def _with_former_spellings(sets: Sets, spellings: FormerSpellings) -> Sets:
    """Repeats a column under the name that an older project's templates have for it."""
    done = dict(sets)
    for name, pieces in sets.items():
        former = spellings.of(pieces.blank)
        for row in pieces.rows:
            row.row.fields.update({old: row.row.fields.get(column, "") for old, column in former.items()})
        done[name] = replace(pieces, blank={**pieces.blank, **dict.fromkeys(former, "")})
    return done


def _modules_of(sets: Sets) -> list[str]:
    return [pieces.options.module for pieces in sets.values() if pieces.options.module]


def _modules_in(game: Value) -> list[str]:
    """Lists the modules to which a game.yaml gives rules."""
    modules = game.get("modules") if isinstance(game, Mapping) else None
    return list(map(str, modules)) if isinstance(modules, Mapping) else []


def _switched(sets: Sets, on: Sequence[str], offered: Sequence[str], report: Report) -> Sets:
    """Leaves out the pieces of the modules that are off."""
    used: list[Value] = [*on, *_modules_of(sets)]
    switched = dict(sets)
    for name, pieces in sets.items():
        if pieces.has_modules:
            used += filter(None, (row.row.fields.get("module") for row in pieces.rows))
        if pieces.has_modules or pieces.options.module:
            pairs = zip(pieces.rows, pieces.pieces, strict=True)
            switched[name] = replace(pieces, rows=[row for row, piece in pairs if piece.module in ("", *on)])
    for module in used:
        if module not in offered:
            report.error(place_of(module), f"unknown module {quoted(module)}", suggest(module, offered))
    return switched
