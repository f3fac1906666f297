"""Writes the first draft of a rulebook from a game.yaml: Markdown whose rules, numbers and figures follow the game."""

import json
import math
import re
from collections.abc import Iterator, Sequence
from itertools import product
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
from generator.source.diagnostics import Failed, Place, Problem, error, quoted
from rules_engine.example_search import Find, actions_taken
from rules_engine.language.steps import every_step

_MOST_IN_A_GALLERY = 60
_MOST_COLUMNS = 2
_UNSEEN = ("let", "say", "tell", "pass", "stop", "end_turn")
_TELLING_COLUMNS = ("cost", "price", "points")
_GALLERY_AREA, _GALLERY_HEIGHT = 12_000, 30
"""In millimetres: a set's gallery takes about half a page at most."""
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
    return name, list(dict.fromkeys(writer.gaps))


def _usual_file(project: Project) -> str:
    file = PurePosixPath(project.book.file)
    is_a_translation = project.language != project.manifest.language
    return str(file.with_suffix(f".{project.language}{file.suffix}") if is_a_translation else file)


def _typed(text: str) -> str:
    """Spells a text for a template."""
    return json.dumps(text, ensure_ascii=False)


def _plain(text: str) -> str:
    """Spells a designer's words so that neither Markdown nor the template reads them."""
    text = telling.capital(text)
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

    def blocks(self) -> Iterator[str]:
        yield f"<!-- {self.words['advice']} -->"
        yield from self._section("game", ['{{ summary("players") | join(" ") }}', f"<!-- {self.words['aim']} -->"])
        yield from self._section("components", ["{{ components() }}"])
        yield from self._section("setup", self._set_up())
        if self.rules.file.round:
            yield from self._section("round", self._part("round"))
        yield from self._turn_and_actions()
        yield from self._section("scoring", self._part("scoring"))
        yield from self._section("end", self._part("end"))
        for pieces in self.project.sets.values():
            if reference := self._reference(pieces):
                yield from (f"# {_plain(self.project.set_title(pieces))}", reference)

    def _section(self, key: str, blocks: list[str]) -> list[str]:
        return [f"# {self.words[key]}", *blocks] if blocks else []

    def _summary(self) -> RulesSummary:
        return RulesSummary(self.book, is_brief=True, otherwise=self.words["unwritten"])

    def _option_for(self, gaps: Sequence[Problem]) -> str:
        """Notes the gaps, and gives the option that marks them in the book until the rule has words."""
        self.gaps += (f"{gap.place or FILE}: {gap.message}; {gap.hint}" for gap in gaps)
        return f", otherwise={_typed(self.words['unwritten'])}" if gaps else ""

    def _set_up(self) -> list[str]:
        try:
            set_up(self.stage, self.game.players[0])
        except Failed as failure:
            self._option_for(failure.problems[:1])
            return self._part("setup")
        return [f"{{{{ setup({self.game.players[0]}) }}}}"]

    def _part(self, name: str) -> list[str]:
        summary = self._summary()
        lines = summary.part(name)
        is_shortened = lines != RulesSummary(self.book, otherwise=summary.otherwise).part(name)
        call = f"summary({_typed(name)}{', brief=true' if is_shortened else ''}{self._option_for(summary.gaps)})"
        if len(lines) < 2:
            return [f'{{{{ rich({call} | join(" ")) }}}}'] if lines else []
        item = "{{ rich(line) }}\n" if name == "end" else "1. {{ rich(line) }}"
        return [f"{{% for line in {call} %}}\n{item}\n{{% endfor %}}"]

    def _turn_and_actions(self) -> Iterator[str]:
        """Gives the turn in brief, and then each action with its rule and its figure."""
        turn, actions, taken = self._part("turn"), [], self._taken()
        for name in self.game.main_actions:
            title = telling.capital(telling.action_name(self.stage, name))
            figure = [f"{{{{ figure({_typed(name)}, {_typed(title)}) }}}}"] if name in taken else []
            if self._summary().part(name) == self._summary().part("turn"):
                turn += figure
            else:
                actions += [f"## {_plain(title)}", *self._part(name), *figure]
        yield from self._section("turn", turn)
        yield from self._section("actions", actions)

    def _taken(self) -> set[str]:
        """Gives the actions that seeded play comes to, and that have something to show."""
        steps = {name: every_step(self.game.named_actions[name].steps) for name in self.game.main_actions}
        wanted = {name for name, own in steps.items() if any(step.verb not in _UNSEEN for step in own)}
        taken = set()
        for name, _ in actions_taken(self.game, self.game.start(self.game.players[0]), Find(games=_GAMES)):
            taken.add(name)
            if taken >= wanted:
                break
        return taken & wanted

    def _reference(self, pieces: PieceSet) -> str:
        """Gives a table for a set with effects, and a gallery for any other whose pieces differ."""
        rows = [piece for piece in pieces.pieces if piece.count]
        columns = dict(zip(pieces.variables, pieces.blank, strict=True))
        effects = [
            column
            for variable, column in columns.items()
            if variable in self.rules.effect_columns and any(row.cell(column) for row in rows)
        ]
        has_copies = any(row.count > 1 for row in rows)
        if effects:
            return self._table(pieces, effects, has_copies=has_copies)
        is_of_the_players = "player" in columns or pieces.name == self.rules.file.picture.mat
        # The set-up shows the pieces that are places.
        is_laid_out = any(zone.printed_places == pieces.name for zone in self.rules.file.zones.values())
        if is_of_the_players or is_laid_out or not 1 < len(rows) <= _MOST_IN_A_GALLERY:
            return ""
        width, height = pieces.cutting.size
        height = min(0.7 * height, _GALLERY_HEIGHT, math.sqrt(_GALLERY_AREA / len(rows) * height / width))
        label = ', label="count"' if has_copies else ""
        return f"{{{{ gallery({_typed(pieces.name)}, height={round(height)}{label}) }}}}"

    def _table(self, pieces: PieceSet, effects: list[str], *, has_copies: bool) -> str:
        # The columns that the rules read say most about a card.
        read = set(re.findall(r"\w+", self.rules.file.model_dump_json()))
        others = [
            column
            for variable, column in zip(pieces.variables, pieces.blank, strict=True)
            if variable in read and column not in (*effects, "name", "id", "count", "text")
        ]
        others.sort(key=lambda column: column.casefold() not in _TELLING_COLUMNS)
        first = _cell("name") if "name" in pieces.blank else "piece(row, 14)"
        table = {self.words["name"]: f"{{{{ {first} }}}}"}
        table |= {self.words["copies"]: "{{ row.count }}"} if has_copies else {}
        table |= {_plain(column): f"{{{{ {_cell(column)} }}}}" for column in others[:_MOST_COLUMNS]}
        table[self.words["does"]] = self._effect_cell(pieces, effects)
        head, row_of_cells = (f"| {' | '.join(cells)} |" for cells in (table, table.values()))
        loop = f"{{% for row in pieces({_typed(pieces.name)}) %}}"
        return "\n".join([head, "|---" * len(table) + "|", loop, row_of_cells, "{% endfor %}"])

    def _effect_cell(self, pieces: PieceSet, effects: list[str]) -> str:
        """Gives the designer's own column "text" where there is one, and else the effects in words."""
        gaps = []
        for row, column in product(pieces.pieces, effects):
            summary = self._summary()
            if not ("text" in pieces.blank and row.cell("text")):
                summary.effect(row.cell(column))
            gaps += [gap._replace(place=row.row.place_of(column)) for gap in summary.gaps]
        option = self._option_for(gaps)
        words = ' ~ " " ~ '.join(f"in_words({_cell(column)}{option})" for column in effects)
        return f"{{{{ rich({'row.text or ' if 'text' in pieces.blank else ''}{words}) }}}}"
