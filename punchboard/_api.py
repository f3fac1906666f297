"""Hands Python's arguments to `generator.tasks`, which the commands call too."""

import json
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from generator import project as projects
from generator.editing.settings import apply_settings
from generator.exports.batch import ExportOptions
from generator.play.seats import check_bot
from generator.project import Choices
from generator.project.options.printing import PrintSettings
from generator.simulation.aiming import Aim
from generator.simulation.lineups import practised_bot
from generator.source import options as kinds
from generator.source.diagnostics import Failed, Problem, Report, UsageError, quoted, suggest, system_error
from generator.source.records import Option
from generator.source.values import Value, plain
from generator.system.garbage import seldom_collected
from generator.system.machine import cores
from generator.tasks import balance as balancing
from generator.tasks import build as building
from generator.tasks import check as checking
from generator.tasks import export as exporting
from generator.tasks import simulate as simulating
from rules_engine import Bot, Game

FilePath = str | PathLike[str]
_VERSION = ("language", "preset", "modules", "settings", "expansion", "allow")


class Project:
    """A project that has been read and checked, in one version. `load` makes it."""

    _loaded: projects.Project
    _warnings: Sequence[Problem]

    @property
    def title(self) -> str:
        return self._loaded.title

    @property
    def folder(self) -> Path:
        return self._loaded.folder.root

    @property
    def language(self) -> str:
        return str(self._loaded.language)

    @property
    def game(self) -> Game[Any] | None:
        """Gives the rules, or None for a plain deck."""
        return self._loaded.engine.game if self._loaded.engine else None

    @property
    def pieces(self) -> list[dict[str, Value]]:
        """Gives the pieces as `punchboard list --json` prints them."""
        return [piece.described() for piece in self._loaded.pieces]

    def __repr__(self) -> str:
        return f"<Project {self.title!r}>"


class Output(NamedTuple):
    """What was written, and the warnings."""

    files: list[Path]
    problems: list[Problem]


def load(
    project: FilePath,
    *,
    language: str | None = None,
    preset: str | None = None,
    modules: Iterable[str] = (),
    settings: Mapping[str, Value] | Iterable[str] = (),
    expansion: str | None = None,
    allow: FilePath | Iterable[FilePath] = (),
) -> Project:
    """Reads a folder, or a bundled game by its name. Raises Failed."""
    choices = _choices(language, preset, modules, settings, expansion, allow)
    opened = Project()
    report = Report()
    opened._loaded = projects.load(Path(project), choices, report)
    report.stop_if_failed()
    opened._warnings = report.problems
    return opened


@seldom_collected()
def check(
    project: FilePath | Project, *, only: str | None = None, jobs: int | None = None, **options: Any
) -> list[Problem]:
    """Gives every error and warning, errors first. It writes nothing."""
    flags, report = _flags(options, PrintSettings.OPTIONS), Report()
    try:
        loaded = _opened(project, options, report)
        checking.check(loaded, loaded.manifest.printing.overruled(flags), _only(only), _jobs(jobs), report)
    except Failed as failure:
        report.add(failure.problems)
    except OSError as failure:
        report.add(system_error(failure).problems)
    return sorted(report.problems, key=lambda problem: (problem.severity != "error", problem.place or ()))


@seldom_collected()
def build(
    project: FilePath | Project,
    out: FilePath | None = None,
    *,
    only: str | None = None,
    select: Iterable[str] = (),
    changed: bool = False,
    mark_printed: bool = False,
    unmark: bool = False,
    renumber: bool = False,
    jobs: int | None = None,
    **options: Any,
) -> Output:
    """Writes the sheets and the rulebook. Raises Failed."""
    flags = _flags(options, PrintSettings.OPTIONS)
    report = Report()
    loaded = _opened(project, options, report)
    folder, settings = Path(out or loaded.output_folder()), loaded.manifest.printing.overruled(flags)
    order = building.Order(settings, _only(only), _texts(select), changed, mark_printed, unmark, folder, _jobs(jobs))
    made = building.build(loaded, order._replace(renumber=renumber), report)
    if made.lacking:
        raise Failed(*made.lacking)
    return Output([folder / name for name in made.files], report.problems)


@seldom_collected()
def export(
    project: FilePath | Project,
    to: str,
    out: FilePath | None = None,
    *,
    select: Iterable[str] = (),
    jobs: int | None = None,
    **options: Any,
) -> Output:
    """Writes the faces for another program. Raises Failed."""
    flags = _flags(
        options, {**ExportOptions.OPTIONS, **{name: PrintSettings.OPTIONS[name] for name in exporting.PRINT_OPTIONS}}
    )
    report = Report()
    loaded = _opened(project, options, report)
    folder = Path(out or loaded.output_folder(to))
    names = exporting.export(loaded, to, folder, _texts(select), flags, _jobs(jobs), report)
    return Output([folder / name for name in names], report.problems)


def simulate(
    project: FilePath | Project,
    *,
    games: int = 1000,
    players: int | Iterable[int] = (),
    seed: int = 1,
    bot: Iterable[str] = (),
    against: str | None = None,
    sweep: Iterable[str] = (),
    compare: Iterable[str] = (),
    target: float | None = None,
    advice: bool = True,
    out: FilePath | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    **options: Any,
) -> Mapping[str, Any]:
    """Gives what `punchboard simulate --json` prints. With `out`, it also writes the report. Raises Failed."""
    _flags(options, {})
    report = Report()
    loaded = _opened(project, options, report)
    report.stop_if_failed()
    wishes = simulating.Wishes(
        _games(games),
        _players(players),
        seed,
        _texts(bot),
        against,
        _texts(sweep),
        _texts(compare),
        None if target is None else _read("target", kinds.number(0, 1), target),
        _jobs(jobs),
        cluster,
        Path(out) if out else None,
        advice,
    )
    done = simulating.simulate(loaded, wishes, report)
    if wishes.out:
        simulating.write_report(done, wishes.out)
    summary: Mapping[str, Any] = json.loads(json.dumps(done.summary))
    return summary


def balance(
    project: FilePath | Project,
    vary: Iterable[str],
    *,
    target: float | None = None,
    length: int | None = None,
    apply: bool = False,
    games: int = 1000,
    players: int | Iterable[int] = (),
    seed: int = 1,
    jobs: int | None = None,
    cluster: str | None = None,
    **options: Any,
) -> Mapping[str, Any]:
    """Gives what `punchboard balance --json` prints. With `apply`, it also writes the changes. Raises Failed."""
    _flags(options, {})
    report = Report()
    loaded = _opened(project, options, report)
    report.stop_if_failed()
    if apply and loaded.choices.settings:
        raise UsageError("apply does not go with settings: the changes would only hold with those")
    aim = _aim(target, length)
    wishes = balancing.Wishes(_texts(vary), aim, _games(games), _players(players), seed, _jobs(jobs), cluster)
    found = balancing.balance(loaded, wishes)
    if apply and found["changes"] and not found["interrupted"]:
        apply_settings(loaded, {change["key"]: change["to"] for change in found["changes"]})
    return found


def bot(game: Game[Any], name: str = "heuristic") -> Bot:
    """Gives the bot that `simulate` plays under that name. For rules in YAML, it practises before its first move."""
    check_bot(game, name)
    return practised_bot(game, name)


def _opened(project: FilePath | Project, options: Mapping[str, Any], report: Report) -> projects.Project:
    version = {name: value for name, value in options.items() if name in _VERSION}
    if not isinstance(project, Project):
        return projects.load(Path(project), _choices(**version), report)
    if version:
        raise TypeError(f"give {next(iter(version))} to load(); a loaded project is one version already")
    report.add(project._warnings)
    return project._loaded


def _choices(
    language: str | None = None,
    preset: str | None = None,
    modules: Iterable[str] = (),
    settings: Mapping[str, Value] | Iterable[str] = (),
    expansion: str | None = None,
    allow: FilePath | Iterable[FilePath] = (),
) -> Choices:
    if isinstance(settings, Mapping):
        settings = [f"{key}={v if isinstance(v, str) else json.dumps(v)}" for key, v in plain(settings).items()]
    changes = _texts(settings or ())
    if wrong := [change for change in changes if "=" not in change]:
        raise UsageError(f"a setting is KEY=VALUE, not {quoted(wrong[0])}")
    folders = [allow] if isinstance(allow, str | PathLike) else allow
    return Choices(language, _texts(modules or ()), preset, changes, expansion, tuple(map(Path, folders)))


def _texts(given: Iterable[str]) -> tuple[str, ...]:
    """Takes one text for a list of one."""
    return (given,) if isinstance(given, str) else tuple(given)


def _flags(options: Mapping[str, Value], known: Mapping[str, Option]) -> dict[str, object]:
    for name in options.keys() - known.keys() - set(_VERSION):
        raise TypeError(f"unknown option {quoted(name)}; {suggest(name, [*known, *_VERSION])}")
    given = {name: value for name, value in options.items() if name in known and value is not None}
    return {name: _read(name, known[name].kind, value) for name, value in given.items()}


def _read(name: str, kind: kinds.Kind[kinds.T], value: Value) -> kinds.T:
    try:
        return kind.read(value)
    except Failed as failure:
        raise UsageError(f"{name}: {failure.problems[0].message}; {failure.problems[0].hint}") from None


def _only(only: str | None) -> str | None:
    return only and _read("only", kinds.choice("sheets", "rulebook"), only)


def _aim(target: float | None, length: int | None) -> Aim | None:
    if target is not None and length is not None:
        raise UsageError("give either target or length")
    if target is not None:
        return Aim("win_rate", _read("target", kinds.number(0, 1), target))
    if length is not None:
        return Aim("length", _read("length", kinds.whole(1, 50_000), length))
    return None


def _games(games: int) -> int:
    return _read("games", kinds.whole(1, 10**9), games)


def _players(players: int | Iterable[int]) -> list[int]:
    return [players] if isinstance(players, int) else sorted(set(players))


def _jobs(jobs: int | None) -> int:
    return cores() if jobs is None else _read("jobs", kinds.whole(1, 256), jobs)
