"""Writes the first draft of a rulebook from a game.yaml: Markdown whose rules, numbers and figures follow the game."""

import json
import re
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath

from generator.declared import telling
from generator.declared.set_up import set_up
from generator.declared.summary import RulesSummary
from generator.declared.summary.phrasebook import Phrasebook
from generator.editing.draft import Draft, write
from generator.project import Project
from generator.project.options.manifest import FILE, is_declared
from generator.project.sets.pieces import PieceSet
from generator.project.words import built_in
from generator.source.diagnostics import Failed, Place, error, quoted
from rules_engine.example_search import Find, actions_taken

_MOST_IN_A_GALLERY = 60
_MOST_COLUMNS = 2
_PARTS = ("turn", "round", "scoring", "setup", "end", "players")
_GAMES = 4
"""So many games at random and with the bot are searched for a figure of each action."""


def write_draft(project: Project, name: str | None) -> tuple[str, list[str]]:
    """Writes a new file, and never over one. Gives its name, and what the designer has still to write."""
    if not is_declared(project.manifest.game):
        hint = 'write its rules in game.yaml, and add "game: game.yaml"'
        raise error(Place(FILE), "a draft is made from the rules in a game.yaml", hint)
    name = name or _usual_file(project)
    if not name.endswith(".md"):
        raise error(None, f"a draft is Markdown, and {quoted(name)} is not", "write it --to draft.md")
    if (project.folder.root / name).exists():
        raise error(Place(name), "the file exists, and is left as it is", "write the draft --to another, as draft.md")
    writer, draft = _Writer(project), Draft(project.folder)
    draft.add(name, ("\n\n".join(writer.blocks()) + "\n").encode())
    write(project.folder, draft.changes())
    return name, writer.gaps


def _usual_file(project: Project) -> str:
    file = PurePosixPath(project.book.file)
    is_a_translation = project.language != project.manifest.language
    return str(file.with_suffix(f".{project.language}{file.suffix}") if is_a_translation else file)


def _typed(text: str) -> str:
    """Spells a text for a template."""
    return json.dumps(text, ensure_ascii=False)


def _plain(text: str) -> str:
    """Spells a designer's words so that neither Markdown nor the template reads them."""
    text = text[:1].upper() + text[1:]
    return text if re.fullmatch(r"[^\W_]([^\W_]|[ ,'’-])*", text) else f"{{{{ {_typed(text)} }}}}"


def _cell(column: str) -> str:
    return f"row.{column}" if column.isidentifier() and not hasattr(dict, column) else f"row[{_typed(column)}]"


class _Writer:
    """Tries each live part before it writes it, so that the draft builds. `gaps` says which had no words."""

    def __init__(self, project: Project) -> None:
        self.project, self.stage = project, project.required_engine.stage
        self.game = telling.game_at(self.stage)
        self.rules, self.book = self.game.rules, Phrasebook(self.stage, icons=False)
        _, self.words = built_in("draft/", project.language)
        self.gaps: list[str] = []
        self._lines: dict[str, list[str]] = {}

    def blocks(self) -> Iterator[str]:
        yield f"<!-- {self.words['advice']} -->"
        yield from self._section("game", ['{{ summary("players") | join(" ") }}', f"<!-- {self.words['aim']} -->"])
        yield from self._section("components", ["{{ components() }}"])
        yield from self._section("setup", self._tried(self._set_up))
        if self.rules.file.round:
            yield from self._section("round", self._part("round"))
        yield from self._section("turn", self._part("turn"))
        yield from self._section("actions", list(self._actions()))
        yield from self._section("scoring", self._part("scoring"))
        yield from self._section("end", self._part("end"))
        for pieces in self.project.sets.values():
            if reference := self._reference(pieces):
                yield from (f"# {_plain(self.project.set_title(pieces))}", *reference)

    def _section(self, key: str, blocks: list[str]) -> list[str]:
        return [f"# {self.words[key]}", *blocks] if blocks else []

    def _tried(self, blocks: Callable[[], list[str]]) -> list[str]:
        """Where a rule has no words, it leaves a note in their place."""
        try:
            return blocks()
        except Failed as failure:
            problem = failure.problems[0]
            gap = f"{problem.place or FILE}: {problem.message}; {problem.hint}"
            if gap in self.gaps:
                return []
            self.gaps.append(gap)
            rule = f"{{{{ {_typed(str(problem.place or FILE))} }}}}"
            return [f"::: note {self.words['unwritten']}\n{self.words['gap']} {rule}\n:::"]

    def _set_up(self) -> list[str]:
        set_up(self.stage, self.game.players[0])
        return [f"{{{{ setup({self.game.players[0]}) }}}}"]

    def _part(self, name: str) -> list[str]:
        def blocks() -> list[str]:
            lines = self._lines[name] = RulesSummary(self.book).part(name)
            call = f"summary({_typed(name)})"
            if len(lines) < 2:
                return [f'{{{{ rich({call} | join(" ")) }}}}'] if lines else []
            is_a_list = name != "end" and not any(line.startswith("•") for line in lines)
            item = "1. {{ rich(line) }}" if is_a_list else "{{ rich(line) }}\n"
            return [f"{{% for line in {call} %}}\n{item}\n{{% endfor %}}"]

        return self._tried(blocks)

    def _actions(self) -> Iterator[str]:
        """Gives a figure for each action that seeded play comes to. The rules come too, unless the turn has all."""
        names, shown = self.game.named_actions, set()
        for name, _ in actions_taken(self.game, self.game.start(self.game.players[0]), Find(games=_GAMES)):
            shown.add(name)
            if shown.issuperset(names):
                break
        said = " ".join(line for lines in self._lines.values() for line in lines).casefold()
        # A part of the game with the same name would be worded in the action's place.
        rules = {name: self._part(name) for name in names if name not in (*_PARTS, *self.rules.script.routines)}
        is_all_said = all(line.casefold() in said for name in rules for line in self._lines.get(name, ()))
        for name in names:
            title = telling.name(self.stage, name)
            figure = [f"{{{{ figure({_typed(name)}, {_typed(title[:1].upper() + title[1:])}) }}}}"]
            blocks = [*rules.get(name, ()), *(figure if name in shown else ())]
            if is_all_said:
                yield from (block for block in blocks if "summary(" not in block)
            elif blocks:
                yield from (f"## {_plain(title)}", *blocks)

    def _reference(self, pieces: PieceSet) -> list[str]:
        """Gives a table for a set with effects, and a gallery for any other whose pieces differ."""
        rows, name = [piece for piece in pieces.pieces if piece.count], _typed(pieces.name)
        columns = dict(zip(pieces.variables, pieces.blank, strict=True))
        effects = [
            column
            for variable, column in columns.items()
            if variable in self.rules.effect_columns and any(row.cell(column) for row in rows)
        ]
        if effects:
            return self._tried(lambda: [self._table(pieces, effects)])
        is_of_the_players = "player" in columns or pieces.name == self.rules.file.picture.mat
        if is_of_the_players or not 1 < len(rows) <= _MOST_IN_A_GALLERY:
            return []
        height = round(min(pieces.cutting.size[1] * 0.7, 30))
        return [f'{{{{ gallery({name}, height={height}, label="count") }}}}']

    def _table(self, pieces: PieceSet, effects: list[str]) -> str:
        for row in pieces.pieces:
            for column in effects:
                RulesSummary(self.book).effect(row.row.fields.get(column, ""))
        # The columns that the rules read say most about a card.
        read = set(re.findall(r"\w+", self.rules.file.model_dump_json()))
        others = [
            column
            for variable, column in zip(pieces.variables, pieces.blank, strict=True)
            if variable in read and column not in (*effects, "name", "id", "count")
        ]
        first = _cell("name") if "name" in pieces.blank else "piece(row, 14)"
        table = {self.words["name"]: f"{{{{ {first} }}}}", self.words["copies"]: "{{ row.count }}"}
        table |= {_plain(column): f"{{{{ {_cell(column)} }}}}" for column in others[:_MOST_COLUMNS]}
        table[self.words["does"]] = " ".join(f"{{{{ in_words({_cell(column)}) }}}}" for column in effects)
        head, row_of_cells = (f"| {' | '.join(cells)} |" for cells in (table, table.values()))
        loop = f"{{% for row in pieces({_typed(pieces.name)}) %}}"
        return "\n".join([head, "|---" * len(table) + "|", loop, row_of_cells, "{% endfor %}"])
