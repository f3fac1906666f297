"""A position of a match, saved as a rulebook example."""

import json
import re
from typing import NamedTuple

import yaml
from pydantic import ValidationError

from generator import limits
from generator.editing.draft import Change, check_writable, write
from generator.migrations import editions
from generator.play.match import Match
from generator.project import Project, load
from generator.project.loading import playable
from generator.project.replays.examples import Examples, by_name, mismatches
from generator.source.diagnostics import Failed, Place, Report, error, quoted
from generator.source.encoding import decode
from generator.source.values import Value, plain
from generator.source.yaml.reading import parse_yaml
from rules_engine import BadPosition, Chance, Decision, Finished
from rules_engine.examples import result

_NAME = re.compile(r"\w[\w -]{0,79}")


class Saved(NamedTuple):
    """Says where an example went. `is_all_moves` is true if it starts from the closed box, for want of a position."""

    file: str
    is_all_moves: bool

    @property
    def caution(self) -> str:
        if not self.is_all_moves:
            return ""
        return "It has no position to start from, so it holds all moves so far. A change of the rules may break it."


def _last_position(match: Match, moves: int) -> tuple[dict[str, Value] | None, int]:
    """Gives the last position that the game can write within the first `moves`, and how many moves lead to it."""
    for count in range(moves, 0, -1):
        position = match.game.position(match.entries[count - 1].state)
        if position:
            return position, count
    return None, 0


def example_of(match: Match, name: str, shown: int, *, by_position: bool) -> str:
    """Writes the example as one item of YAML. Its figure shows the last `shown` moves.

    Half-way through a step, as after a roll that asks for a side, it is the position before it and the moves since.
    """
    earlier, later = match.entries[: len(match.entries) - shown], match.entries[len(match.entries) - shown :]
    project, choices = match.project, match.project.choices
    example: dict[str, Value] = {"name": name, "players": len(match.seats)}
    settings = plain(project.manifest.presets.get(choices.preset or "", {}))
    settings |= dict(setting.split("=", 1) for setting in choices.settings)
    position, reached = _last_position(match, len(earlier)) if by_position else (None, 0)
    kinds = [event.kind for entry in later for event in entry.events]
    example |= {
        "edition": project.edition if project.edition < editions.newest(project.folder) else None,
        "modules": list(dict.fromkeys(map(str, choices.modules))),
        "set": settings,
        "position": position,
        "before": [entry.move for entry in earlier[reached:]],
        "moves": [entry.move for entry in later],
        "expect": {"events": kinds} if kinds else None,
    }
    # By way of JSON, so that tuples are lists and nothing becomes an alias.
    given = json.loads(json.dumps([{key: value for key, value in example.items() if value}]))
    return yaml.safe_dump(given, sort_keys=False, default_flow_style=None, allow_unicode=True, width=116)


def _in_any_order(pending: Decision | Chance | Finished) -> list[tuple[str, int]] | tuple[int, list[str]] | Finished:
    """Sorts the moves that are open, as their order depends on how a position lists its pieces."""
    if isinstance(pending, Chance):
        return sorted(zip(pending.moves, pending.weights or [1] * len(pending.moves), strict=True))
    return (pending.seat, sorted(pending.moves)) if isinstance(pending, Decision) else pending


def _leads_there(base: Project, match: Match, data: bytes, file: str, name: str) -> bool:
    """Says whether a build would read the example back, and play it to the very position of the match."""
    report = Report()
    try:
        typed = by_name(parse_yaml(decode(data, file, report, "utf-8"), file, report), report)
        report.stop_if_failed()
        project, played = Examples(base).play(typed[name])
        ends = [
            (result(game, state), _in_any_order(game.pending(state)))
            for game, state in ((project.game, played.end), (match.game, match.state))
        ]
        return ends[0] == ends[1] and not any(mismatches(project, played, typed[name]))
    except (Failed, BadPosition, ValidationError, KeyError):
        return False


def _as_next_item(item: str, old: str) -> str:
    """Gives the text to append to a YAML list: an empty line, and the item indented as the others are."""
    first = re.search(r"^( *)- ", old, re.MULTILINE)
    indent = first[1] if first else ""
    indented = "".join(f"{indent}{line}\n" for line in item.splitlines())
    if not old:
        return indented
    return ("\n" if old.endswith("\n") else "\n\n") + indented


def add_example(match: Match, name: str, shown: int) -> Saved:
    """Adds the example at the end of the project's file of examples. Nothing is overwritten."""
    project, name = match.project, " ".join(name.split())
    folder, file = project.folder, str(project.book.examples)
    if not _NAME.fullmatch(name):
        raise error(None, f"{quoted(name)} is no name for an example", "use letters, digits and hyphens")
    path = folder.find(file) if folder.has(file) else (folder.root / file).resolve()
    check_writable(folder, path)
    before = folder.read(path, limits.YAML_BYTES) if path.exists() else None
    data = before or b""
    report = Report()
    old = decode(data, file, report)
    if name in by_name(parse_yaml(old, file, report), report):
        raise error(Place(file), f"there is already an example {quoted(name)}", "choose another name")
    report.stop_if_failed()
    base = playable(folder.root, project.choices._replace(modules=(), preset=None, settings=(), edition=None))
    if project.choices != base.choices:
        # The example is played in this version, so its errors are the reason to give.
        load(folder.root, project.choices)
    hidden = max(len(match.entries) - shown, 0)
    has_position = bool(_last_position(match, hidden)[0])
    attempts = [True, False] if has_position else [False]
    for by_position in attempts:
        added = _as_next_item(example_of(match, name, len(match.entries) - hidden, by_position=by_position), old)
        added_bytes = added.replace("\n", "\r\n" if b"\r\n" in data else "\n").encode()
        if _leads_there(base, match, data + added_bytes, file, name):
            write(folder, [Change(path, before, data + added_bytes)])
            return Saved(file, bool(match.entries) and not by_position)
    hint = 'it must be UTF-8, and a list whose items start with "- name:"'
    raise error(Place(file), "the example would not read back from this file, so it was not saved", hint)
