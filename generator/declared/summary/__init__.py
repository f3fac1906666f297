"""Puts rules into words: a card's text from its effect, and a summary of a part of the game.

A formula is worded from its tree (`trees`) by `things`, `values`, `conditions` and `amounts`. `steps` and `deeds` make
clauses of steps, and `clauses` joins those into sentences. Whatever has no words raises NoWords: nothing is left out.
"""

from collections.abc import Callable, Iterator
from functools import partial

from jinja2.nodes import Const

from generator.declared import telling
from generator.declared.summary.clauses import NOTHING, Clause, sentences
from generator.declared.summary.deeds import taking
from generator.declared.summary.endings import ending
from generator.declared.summary.moments import at_moment, joined
from generator.declared.summary.phrasebook import NoWords, Phrasebook, standing_at
from generator.declared.summary.steps import LOOPS, StepWords
from generator.declared.summary.trees import Mention, Scope
from generator.declared.telling import capital, sentence
from generator.source.diagnostics import Failed, Place, Problem, error, quoted, suggest
from generator.source.values import place_of
from rules_engine.language.faults import Findings
from rules_engine.language.steps import Action, Step, StepReader, Steps, declinable

_HINTS = {
    "says": 'add "says:" beside it, with the words to print',
    "because": 'add "because:" beside it, with the rule in words',
    "define": 'name it under "define", and add "effects: {NAME: its words}" to FILE',
    "cell": 'name it under "define", use that name here, and add "effects: {NAME: its words}" to FILE',
}


class RulesSummary:
    """Words one text. Many can share a `book`, which keeps what it has found out about the whole game.

    If it `is_brief`, a choice only names its actions. A rule that has no words stops the build, unless there is a text
    to print `otherwise`; the rule is then noted in `gaps`.
    """

    def __init__(self, book: Phrasebook, *, is_brief: bool = False, otherwise: str = "") -> None:
        self.book, self.is_brief, self.otherwise = book, is_brief, otherwise
        self.rules = self.book.rules
        self.words = StepWords(self.book)
        self.gaps: list[Problem] = []

    def effect(self, cell: object) -> str:
        findings = Findings()
        reader = StepReader(self.rules.effects, findings)
        typed = "; ".join(map(str, cell)) if isinstance(cell, list) else str(cell)
        clauses: list[tuple[str, Steps]] = []
        with findings.at(()):
            clauses = [(moment, reader.steps(steps, ())) for moment, steps in self.rules.effects.clauses(typed)]
        if findings.failed:
            raise error(place_of(cell), findings[0].message, findings[0].hint)
        this = Mention(self.book.say("this", name=self._noun_of(typed)))
        scope = Scope(self.book, names={"piece": Const(this)})

        def lines() -> list[str]:
            return [sentences(self.book, at_moment(self.words, when, steps, scope)) for when, steps in joined(clauses)]

        return " ".join(self._worded(lines, place_of(cell), typed))

    def _noun_of(self, effect: str) -> str:
        """Gives what the pieces that have this effect are called."""
        columns = self.rules.effect_columns
        sorts = self.rules.box.sorts.values()
        sets = {sort.set for sort in sorts if any(sort.columns.get(column) == effect for column in columns)}
        return self.book.name(min(sets), 1) if len(sets) == 1 else self.book.pieces("hand", 1)

    def part(self, which: str) -> list[str]:
        """Gives a line for each step, and under a choice one for each action. The lines have **markup**."""
        script, book = self.rules.script, self.book
        parts = {part: getattr(script, part) for part in ("turn", "round", "scoring", "setup")}
        parts |= {name: routine.steps for name, routine in script.routines.items()}
        actions = telling.game_at(book.stage).named_actions
        known = [*parts, "end", "players", *actions]
        if which not in known:
            raise error(None, f"the game has no part {quoted(which)}", suggest(which, known))
        if which == "end":
            endings = (self._worded(partial(self._ending, index)) for index in range(len(self.rules.file.end)))
            return [line for lines in endings for line in lines]
        if which == "players":
            return [sentence(book.say("for_players", least=self.rules.players[0], most=self.rules.players[-1]))]
        if which not in parts:
            return self._worded(lambda: [sentences(book, self.words.action(actions[which], Scope(book)))])
        parameters = script.routines[which].parameters if which in script.routines else ()
        names = {name: Const(Mention(book.name(name), is_a_value=True)) for name in parameters}
        return list(self._lines(parts[which], Scope(book, names={**names})))

    def step(self, step: Step) -> str:
        """Words one step of the set-up."""
        setup, scope = self.rules.script.setup, Scope(self.book)

        def lines() -> list[str]:
            self.words.skip(setup[: setup.index(step)] if step in setup else (), scope)
            return [sentences(self.book, self.words.steps([step], scope))]

        return " ".join(self._worded(lines))

    def _ending(self, index: int) -> list[str]:
        with standing_at(("game", "end", index)):
            return [ending(self.book, self.rules.file.end[index])]

    def _lines(self, steps: Steps, scope: Scope) -> Iterator[str]:
        left = list(steps)
        while left:
            yield from self._worded(partial(self._next_lines, left, scope))

    def _next_lines(self, left: list[Step], scope: Scope) -> list[str]:
        """Takes the first step off the list and words it, with the second if the two make one deed."""
        step = left.pop(0)
        with standing_at(step.path):
            menu = self._menu(step, scope)
            together = [step, left.pop(0)] if left and taking(step, left[0], scope) else [step]
        if menu:
            self.words.skip([step], scope)
        return menu or [sentences(self.book, self.words.steps(together, scope))]

    def _menu(self, step: Step, scope: Scope) -> list[str]:
        """Gives a heading and a line for each action, if the step is a choice between several."""
        is_a_loop = step.verb in LOOPS and len(step.body) == 1
        choice = step
        if is_a_loop:
            choice = (declinable(step.body) if step.given["value"] == "any" else step.body)[0]
        if len(choice.actions) < 2 or any(action.is_worded for action in choice.actions):
            return []
        heading = self.book.say(f"menus.{choice.verb}")
        if "#named" in choice.given:
            heading = f"{heading} ({self.words.on_offer(choice, scope)})"
        if is_a_loop:
            heading = self.book.say("led", lead=self.words.loop_lead(step, scope), steps=heading, is_loose=True)
        if self.is_brief:
            return [sentence(f"{heading}: {self.book.listed(map(self._title, choice.actions), 'or')}")]
        return [sentence(f"{heading}:"), *(f"• {self._titled(action, scope)}" for action in choice.actions)]

    def _title(self, action: Action) -> str:
        return f"**{capital(telling.action_name(self.book.stage, action.name))}**"

    def _titled(self, action: Action, scope: Scope) -> str:
        clause: Clause = self.words.action(action, scope)
        if clause == NOTHING:
            return f"{self._title(action)}."
        return f"{self._title(action)}: {sentences(self.book, clause, runs_on=True)}"

    def _worded(self, lines: Callable[[], list[str]], place: Place | None = None, effect: str = "") -> list[str]:
        """Gives the lines that are not empty. `place` is that of the cell with the `effect`."""
        try:
            return list(filter(None, lines()))
        except NoWords as fault:
            failure = self._failure(fault, place, effect)
        if not self.otherwise:
            raise failure
        self.gaps += failure.problems
        line = failure.problems[0].place
        where = f"{line.file}:{line.line}" if line and not effect else effect
        return [f"{self.otherwise} ({where})"]

    def _failure(self, fault: NoWords, place: Place | None, effect: str) -> Failed:
        """Says where a rule has no words, and what to type."""
        path = self.rules.assembly.typed_at(fault.path) if fault.path[:1] == ("game",) else ()
        file = self.book.say("file")
        hint = _HINTS[fault.key if path else "cell"].replace("FILE", file)
        if fault.defined:
            own = f'add "effects: {{{fault.defined}: its words}}" to {file}'
            hint = f"{own}; or {hint}" if path else own
        what = "this condition" if fault.key == "because" else "this rule"
        if effect:
            what = f"{what} of {quoted(effect)}" if path else quoted(effect)
        line = telling.line_of(self.rules.content, path) if path else place
        return error(line, f"there are no words for {what}", hint)
