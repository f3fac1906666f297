"""Reads a project, checks it, and gives it as one value. Each step takes sets and gives new ones."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from generator import bundled
from generator.faces.layout import Layouts
from generator.project import settings
from generator.project.assertions import check_assertions
from generator.project.choices import Choices
from generator.project.column_use import check_columns
from generator.project.manifest import FILE, Manifest, is_declared, read_manifest
from generator.project.narrowing import narrowed
from generator.project.project import Project
from generator.project.set_options import SetOptions
from generator.project.set_reading import with_rows
from generator.project.sets import DIE_FACES, PieceSet
from generator.project.template_functions import template_functions
from generator.project.words import Words
from generator.source.cells import as_cells
from generator.source.diagnostics import Failed, Place, Report, error, quoted, suggest
from generator.source.folder import Folder
from generator.source.options import resolution
from generator.source.rows import RowReader
from generator.source.values import Value, place_of
from generator.source.yaml_file import read_yaml

if TYPE_CHECKING:
    from generator.faces.text.keywords import Keyword
    from generator.plugin import Plugin
    from generator.project.tile_decks import TileDeck

Sets = Mapping[str, PieceSet]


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


def load(
    name: str | Path, choices: Choices | None = None, report: Report | None = None, claims: Report | None = None
) -> Project:
    """Raises Failed. Given a `report`, it raises only if nothing can be drawn, and notes the other problems there.

    Failed assertions go to `claims`, if that is given.
    """
    notes = report or Report()
    with notes.gather():
        choices = choices or Choices()
        folder = Folder(root := locate(name), choices.allowed)
        manifest = read_manifest(folder, notes)
        with resolution(manifest.dpi):
            project = _read(root, folder, manifest, choices, notes, claims or notes)
        check_columns(project, notes)
        if report or not notes.failed:
            return project
    raise Failed(*notes.problems)


def _read(root: Path, folder: Folder, manifest: Manifest, choices: Choices, report: Report, claims: Report) -> Project:
    language, preset = choices.language or manifest.language, choices.preset or manifest.preset
    modules = tuple(dict.fromkeys((*manifest.modules, *choices.modules, *filter(None, [choices.expansion]))))
    plugin, edition, content_files = None, 1, ["rules"]
    kept: Mapping[str, Value] = {}
    if manifest.game:
        from generator.project import editions
        from generator.project import engine as engines

        # Rules from data take the sets as they are printed, so they start last.
        plugin = None if is_declared(manifest.game) else engines.find_plugin(manifest.game)
        content_files = list(plugin.content.model_fields) if plugin else content_files
        newest = editions.newest(folder)
        edition = min(choices.edition or newest, newest)
        kept = editions.read(folder, edition, report) if edition < newest else {}
        manifest = editions.applied(manifest, kept, content_files) if kept else manifest

    # A fault in the data makes whatever is checked against the data meaningless, so it has a report of its own.
    data = Report()
    reader = RowReader(folder)
    sets, unread = _read_sets(reader, manifest, language, data, has_modules=bool(plugin))
    tables, keywords = _read_tables(reader, manifest, language, data)
    report.add(data.problems)
    languages = _languages(folder, manifest, [*sets.values(), *tables.values()], language)
    # Phrases see the scope, and the scope holds what the engine makes with the phrases: so it is filled in steps.
    scope: dict[str, object] = {"language": language, "modules": list(map(str, modules))}
    scope |= {"presets": manifest.presets, "preset": preset or ""}
    words = Words(folder, language, manifest.language, scope, report)
    scope["say"] = words.say
    files = _read_files(folder, content_files, sets, data)
    files |= {name: value or {} for name, value in kept.items() if name in content_files and name not in sets}
    if manifest.game and not plugin:
        with data.gather():
            files["game"] = _game_file(folder, manifest.game, words, data)
    with data.gather():
        changes = settings.changes(manifest.presets, preset, choices.settings, data)
        sets, files = settings.applied(changes, sets, files, data, checked=bool(plugin))
    offered = plugin.modules if plugin else _modules_of(sets)
    sets = _switched(sets, modules, offered, plugin, data)

    if tables or manifest.may_use("lookup"):
        from generator.project.tables import template_names

        scope |= template_names(tables, sets)

    engine = None
    if plugin and not data.failed:
        with data.gather():
            engine = engines.start(plugin, engines.content_of(plugin, sets, files, modules), words.say, data)
            for key, wording in engine.phrases():
                with data.gather():
                    words.own.setdefault(key, words.chosen(wording))
            scope |= engine.names
    elif "rules" in files:
        scope["rules"] = as_cells(files["rules"])
    report.add(data.problems)

    layouts = Layouts(manifest.styles, manifest.layouts)
    layouts.check(report)
    if plugin and not engine:
        _compiled(sets, folder, layouts, unread, report)
        raise Failed()
    title = scope["project_title"] = root.resolve().name
    with report.gather():
        title = scope["project_title"] = words.wording(manifest.title or "") or title
    sets = _compiled(narrowed(sets, scope, report), folder, layouts, unread, report)
    scope |= template_functions(sets, dict(scope))
    decks: dict[str, TileDeck] = {}
    if any(pieces.options.edges for pieces in sets.values()):
        from generator.project.tile_decks import tile_decks

        decks = {name: deck for deck in tile_decks(sets, report) for name in deck.sets}
        if any(pieces.options.edges and name not in decks for name, pieces in sets.items()):
            raise Failed()
    if manifest.game and not plugin:
        from generator.project.declared import declared_content

        if data.failed:
            raise Failed()
        content = declared_content(files, sets, decks, modules)
        try:
            engine = engines.start(engines.find_plugin(manifest.game), content, words.say, data)
        finally:
            report.add(data.problems)
        scope |= engine.names
    for name, pieces in sets.items() if not data.failed else ():
        check_assertions(pieces, scope, decks.get(name), claims)
    return Project(
        folder=folder,
        choices=choices,
        manifest=manifest,
        title=title,
        language=language,
        languages=languages,
        edition=edition,
        preset=preset,
        modules=modules,
        offered_modules=offered,
        sets=sets,
        tile_decks=decks,
        layouts=layouts,
        words=words,
        scope=scope,
        engine=engine,
        tables=tables,
        keywords=keywords,
        has_cell_styles=reader.has_cell_styles,
        has_pictures_in_cells=reader.has_pictures_in_cells,
    )


def _read_sets(
    reader: RowReader, manifest: Manifest, language: str, report: Report, *, has_modules: bool
) -> tuple[Sets, set[str]]:
    """The sets, and the names of those whose data could not be read."""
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
) -> tuple[Sets, Sequence["Keyword"]]:
    """The keywords are also the table of that name."""
    sources = {**manifest.tables, **({"keywords": manifest.keywords} if manifest.keywords else {})}
    if not sources:
        return {}, ()
    from generator.project.keywords import keywords_of
    from generator.project.tables import read_table

    for name in manifest.tables:
        if name in manifest.pieces or (name == "keywords" and manifest.keywords):
            report.error(place_of(name), f"{quoted(name)} names a table and something else", "rename the table")
    base = manifest.language
    tables = {name: read_table(name, source, reader, language, base, report) for name, source in sources.items()}
    with report.gather():
        return tables, keywords_of(tables["keywords"], report) if manifest.keywords else ()
    return tables, ()


def _languages(folder: Folder, manifest: Manifest, sets: Sequence[PieceSet], chosen: str) -> list[str]:
    known = {manifest.language, *(code for pieces in sets for code in pieces.languages)}
    known |= {path.stem for path in folder.root.glob("words/*.yaml")}
    known |= {path.suffixes[-2][1:] for path in folder.root.glob("*.??.md")}
    known |= set(manifest.title) if isinstance(manifest.title, Mapping) else set()
    if chosen.lower() not in map(str.lower, known):
        hint = f"it has {', '.join(sorted(known))}; to translate it, see docs/languages.md"
        raise error(Place(FILE), f"the project has no text in {quoted(chosen)}", hint)
    return sorted(known)


def _read_files(folder: Folder, names: Iterable[str], sets: Sets, report: Report) -> dict[str, Value]:
    """rules.yaml, and the game's other files."""
    files: dict[str, Value] = {}
    for name in names:
        if name not in sets and folder.has(f"{name}.yaml"):
            with report.gather():
                files[name] = read_yaml(folder, f"{name}.yaml", report) or {}
    return files


def _game_file(folder: Folder, name: str, words: Words, report: Report) -> Value:
    if not isinstance(typed := read_yaml(folder, name, report), Mapping):
        raise error(Place(name, 1), "the file describes no game", 'start it with "players:" and "zones:"')
    words.add_built_in("play/", report)
    return typed


def _modules_of(sets: Sets) -> list[str]:
    return [pieces.options.module for pieces in sets.values() if pieces.options.module]


def _switched(sets: Sets, on: Sequence[str], offered: Sequence[str], plugin: "Plugin | None", report: Report) -> Sets:
    """Without the pieces of the modules that are off."""
    used: list[Value] = [*_modules_of(sets)]
    if plugin:
        used += [named for pieces in sets.values() for row in pieces.rows if (named := row.row.fields.get("module"))]
    for module in (*on, *used):
        if module not in offered:
            report.error(place_of(module), f"unknown module {quoted(module)}", suggest(module, offered))

    def kept(pieces: PieceSet) -> PieceSet:
        pairs = zip(pieces.rows, pieces.pieces, strict=True)
        return replace(pieces, rows=[row for row, piece in pairs if not piece.module or piece.module in on])

    return {name: kept(pieces) if plugin or pieces.options.module else pieces for name, pieces in sets.items()}


def _compiled(sets: Sets, folder: Folder, layouts: Layouts, unread: set[str], report: Report) -> Sets:
    """With their cuts and layouts. A set whose layouts have errors, or that lacks its data, is left without any."""
    done = dict(sets)
    for pieces in sorted(sets.values(), key=lambda pieces: bool(pieces.options.holds)):
        own, given = Report(), pieces.options
        with own.gather(place_of(pieces.name)):
            for name in given.holds:
                if name not in sets:
                    raise error(place_of(name), f"there is no set {quoted(name)}", suggest(name, sets))
            held = [(done[name].cutting, done[name].total) for name in given.holds]
            pieces = replace(pieces, cutting=given.cutting(held, folder))
        sides = {}
        for side, typed in (("front", given.front), ("back", given.back), ("side", given.side)):
            if typed is not None:
                with own.gather(place_of(typed)):
                    sides[side] = layouts.compile(typed)
        if given.shape == "die" and "front" in sides:
            sides = dict.fromkeys(DIE_FACES, sides["front"])
        is_sound = not own.failed and not unread & {pieces.name, *given.holds}
        done[pieces.name] = replace(pieces, layouts=sides) if is_sound else pieces
        report.add(own.problems)
    return done
