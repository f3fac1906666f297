"""The whole game: its rules with their bot, and what `check` finds by playing them."""

import json
import pickle
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property, lru_cache
from itertools import islice
from random import Random

from rules_engine.compiled.machine import Remember
from rules_engine.content import Finding
from rules_engine.declared.bots.coach import Coach
from rules_engine.declared.bots.strategies import strategies_of
from rules_engine.declared.game import BrokenRule, DeclaredGame
from rules_engine.declared.host.watch import Watch
from rules_engine.declared.rules import Rules
from rules_engine.declared.state import State
from rules_engine.language.faults import Findings
from rules_engine.language.game_file import Content
from rules_engine.play import play, random_bot
from rules_engine.protocol import Bot, Decision, Finished

_GAMES, _BOT_GAMES, _LONGEST_GAME = 60, 4, 3_000
_ENOUGH_CHANCES = 20
_WORK, _BOT_WORK = 1_500_000, 150_000
"""In steps. While something is in doubt, the bot gets as much as random play."""


def as_example(players: int, moves: Sequence[str]) -> str:
    """For `punchboard replay`."""
    return json.dumps({"name": "fault", "players": players, "moves": list(moves)}, ensure_ascii=False)


def with_transcript(broken: BrokenRule) -> Finding:
    finding = broken.finding
    how = (
        f"; it fails at the last move of this example: {as_example(broken.players, broken.moves)}"
        if broken.moves
        else ""
    )
    return Finding(finding.path, f"with {broken.players} players, {finding.message}", finding.hint + how)


class Checked(DeclaredGame):
    remember: Remember = staticmethod(lambda key, make: make())
    """Keeps machine code and the bots' lessons between runs."""

    @cached_property
    def coach(self) -> Coach:
        return Coach(self, strategies_of(self.rules, Findings()), self.remember)

    def bots(self) -> Mapping[str, Bot]:
        """These play at once, without practice, so that nobody waits for them."""
        names = () if self.rules.is_free else ("heuristic", *self.coach.strategies)
        return {name: self.coach.bot(name, lambda: self.coach.unpractised) for name in names}

    def opponents(self) -> Mapping[str, Bot]:
        return {name: self.coach.bot(name, lambda: self.coach.at_a_table) for name in self.bots()}

    def searcher(self, effort: float) -> Bot | None:
        return None if self.rules.is_free else self.coach.bot("search", lambda: self.coach.lesson, effort)

    def _watched(self) -> tuple[DeclaredGame, Watch]:
        game = type(self)(self.rules)
        game.watch = watch = Watch()
        return game, watch

    def check(self) -> Sequence[Finding]:
        if self.rules.findings.failed:
            return self.rules.findings
        findings = Findings(self.rules.findings)
        strategies_of(self.rules, findings)
        with findings.at(("game",)):
            findings += self._set_up_faults()
        return findings

    def _set_up_faults(self) -> Sequence[Finding]:
        for players in reversed(self.players):
            game, watch = self._watched()
            try:
                steps = play(game, state := game.start(players), [random_bot] * players, "set-up")
                for _ in range(_LONGEST_GAME):
                    if state.is_set_up or isinstance(state.pending, Finished):
                        break
                    state = next(steps).state
            except BrokenRule as broken:
                return [with_transcript(broken)]
            hint = "raise the counts, or use fewer"
            short = [(path, name) for path, name in watch.run_out if path[:2] == ("game", "setup")]
            if short:
                return [
                    Finding(path, f'with {players} players, set-up runs out of "{name}"', hint) for path, name in short
                ]
        return ()

    def glance(self) -> Sequence[str]:
        rules, counts = self.rules, f"{self.players[0]} to {self.players[-1]}" if self.players[1:] else self.players[0]
        actions = ", ".join(dict.fromkeys(word for path, word in rules.actions.items() if path[0] == "game"))
        zones = ", ".join(rules.file.zones) or "none"
        return [
            f"For {counts} players. Zones: {zones}. "
            + ("No turns: a free table." if rules.is_free else f"Actions: {actions or 'none'}.")
        ]

    def trial(self) -> tuple[Sequence[str], Sequence[Finding]]:
        if self.rules.is_free:
            return (), ()
        game, watch = self._watched()
        ends: Counter[str] = Counter()
        examples: dict[str, str] = {}
        try:
            for players, moves, end in self._games(game, watch):
                ends[kind := "endless" if end is None else "stalled" if end.outcome == "stalled" else "ended"] += 1
                examples.setdefault(kind, as_example(players, moves))
        except BrokenRule as broken:
            return (), [with_transcript(broken)]
        games, findings, where = ends.total(), [], ("game", "end")
        if ends["stalled"]:
            message = f"the game stalls in {ends['stalled']} of {games} simulated games: nobody has a move"
            findings.append(
                Finding(where, message, f"add an ending, or a way to pass; replay this example: {examples['stalled']}")
            )
        if ends["endless"]:
            message = (
                f"the game does not end in {ends['endless']} of {games} simulated games, within {_LONGEST_GAME:,} moves"
            )
            findings.append(
                Finding(where, message, "check that the ending can be reached", "warning" if ends["ended"] else "error")
            )
        return [f"Played {games} simulated games: {ends['ended']} came to an end."], [
            *findings,
            *self._unused(watch, games),
        ]

    def _games(self, game: DeclaredGame, watch: Watch) -> Iterator[tuple[int, list[str], Finished | None]]:
        """At random, and then with the bot, which reaches what random play does not. It is slow, so it has a budget."""
        thinker, is_endless = self.bots()["heuristic"], False

        def thinking(state: State, decision: Decision, rng: Random) -> str:
            return (thinker if self.work + game.work < spent else random_bot)(state, decision, rng)

        for bot, count in ((random_bot, _GAMES), (thinking, _BOT_GAMES)):
            is_in_doubt = bot is random_bot or is_endless or any(self._unused(watch, 0))
            spent = self.work + game.work + (_WORK if is_in_doubt else _BOT_WORK)
            for number in range(count):
                players = self.players[number % len(self.players)]
                steps = list(islice(play(game, start := game.start(players), [bot] * players, number), _LONGEST_GAME))
                end = game.pending(steps[-1].state if steps else start)
                is_endless = is_endless or not isinstance(end, Finished)
                yield players, [step.move for step in steps], end if isinstance(end, Finished) else None
                if self.work + game.work >= spent:
                    break

    def _unused(self, watch: Watch, games: int) -> Iterator[Finding]:
        rules, seen = self.rules, f"in {games} simulated games"
        for path, word in rules.actions.items():
            if path not in watch.possible and (path[0] == "game" or path in watch.asked):
                hint = (
                    "check its picks, its conditions and its price"
                    if path in watch.asked
                    else "its choice never comes up"
                )
                yield Finding(path, f'the action "{word}" is never possible {seen}', hint, "warning")
        for name, actions in watch.considered.items():
            if name not in watch.playable and actions & watch.possible and _had_its_chances(watch, name):
                words = " or ".join(sorted({rules.actions[path] for path in actions}))
                sort = rules.box.sorts[name]
                # A sort that the rules never mean to be played, such as points, has nothing to resolve or to pay.
                if (
                    any(sort.columns.get(column) for column in (*rules.effect_columns, "cost", "price"))
                    or not rules.effect_columns
                ):
                    yield Finding(
                        sort.path, f'"{name}" is never playable {seen}', f"check what {words} asks of it", "warning"
                    )
        tested = " ".join(
            [
                *(end.when or "" for end in rules.file.end),
                *(str(s.given) for s in rules.script.every_step if s.verb in ("if", "while", "until", "turns")),
            ]
        )
        for (path, name), goal in watch.run_out.items():
            is_tested = re.search(rf"\b{re.escape(name)}\b", tested) or f"{goal or '#'}.is_empty" in tested
            if not is_tested and name not in rules.reshuffles:
                hint = 'add more, give the zone a "reshuffle", or end the game when it is empty'
                yield Finding(path, f'"{name}" runs out {seen}', hint, "warning")


def _had_its_chances(watch: Watch, name: str) -> bool:
    """In a few games, many a card of a large deck only turns up at bad moments."""
    price = watch.prices.get(name)
    if price:
        return any(amount > watch.most_held.get(counter, 0) for counter, amount in price.items())
    return watch.chances[name] >= _ENOUGH_CHANCES


@lru_cache(2)
def _compiled(content: bytes) -> Rules:
    """Compiles pickled content. The preview loads a project after each edit, and most edits change no rule."""
    return Rules(pickle.loads(content))


def game_of(content: Content, failure: Callable[[BrokenRule], Exception], remember: Remember) -> DeclaredGame:
    # An edit to a layout may move lines, which only messages read.
    rules = copy(_compiled(pickle.dumps(content.model_copy(update={"lines": {}}))))
    rules.content = content
    game = Checked(rules, failure)
    game.remember = remember
    return game
