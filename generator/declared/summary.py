"""Steps in words: a card's text from its effect, and a summary of the turn."""

import re
from collections.abc import Sequence
from contextlib import suppress

from generator.declared import telling
from generator.declared.telling import listed, name, sentence
from generator.plugin import Stage
from generator.source.diagnostics import error, quoted, suggest
from rules_engine.content import Json
from rules_engine.language.faults import Findings, Misrule
from rules_engine.language.steps import Action, Step, StepReader, Steps, declinable, destination

_SIGNS = {">=": "at_least", "<=": "at_most", "==": "is", "!=": "is_not", ">": "more", "<": "less"}
_UNSAID = ("let", "stop", "say", "next_player")


class _Unworded(Exception):
    """An expression that would come out as nonsense."""


class RulesSummary:
    """With `icons`, a counter is written as the icon of its name."""

    def __init__(self, stage: Stage, *, icons: bool) -> None:
        self.stage, self.icons, self.rules = stage, icons, telling.game_at(stage).rules
        self._is_a_card = False
        self._depth, self._piles = 0, [name for name, zone in self.rules.zones.items() if not zone.is_board]

    def say(self, key: str, /, **values: object) -> str:
        return self.stage.say(f"play.steps.{key}", **values)

    def effect(self, cell: object) -> str:
        reader, self._is_a_card = StepReader(self.rules.effects, findings := Findings()), True
        typed, lines = "; ".join(map(str, cell)) if isinstance(cell, list) else str(cell), []
        with findings.at(()):
            for moment, steps in self.rules.effects.clauses(typed):
                words = self._series(reader.steps(steps, ()))
                if moment.startswith("after "):
                    words = self.say("after", action=name(self.stage, moment[6:]), steps=words)
                elif moment:
                    words = self.say(moment.replace(" ", "_"), steps=words)
                lines.append(sentence(words))
        if findings:
            raise error(None, findings[0].message, findings[0].hint)
        return " ".join(lines)

    def part(self, which: str) -> list[str]:
        """A line for each step; under a choice, one for each action. It has **markup**."""
        parts = {part: getattr(self.rules.script, part) for part in ("turn", "round", "scoring", "setup")}
        parts |= {word: routine.steps for word, routine in self.rules.script.routines.items()}
        if which == "end":
            return [sentence(self._ending(ending.model_dump())) for ending in self.rules.file.end]
        if which not in parts:
            raise error(None, f"the game has no part {quoted(which)}", suggest(which, [*parts, "end"]))
        lines = []
        for step in parts[which]:
            choice = step.body[0] if step.verb in ("repeat", "until", "while") and len(step.body) == 1 else step
            if choice is not step and step.given["value"] == "any":
                choice = declinable(step.body)[0]
            if choice.actions and (choice.actions[1:] or choice is not step):
                head = self.say(
                    "may_one" if choice.verb == "may" else "choose_one" if choice.verb == "choose" else "together"
                )
                with suppress(_Unworded):
                    head = self._looped(step, head) if choice is not step else head
                lines += [sentence(f"{head}:"), *(f"• {self._titled(action)}" for action in choice.actions)]
            elif words := self.step(step):
                lines.append(sentence(words))
        return lines

    def _titled(self, action: Action) -> str:
        heading, words = name(self.stage, action.name), self._action(action)
        heading = f"**{heading[:1].upper()}{heading[1:]}**"
        return f"{heading}: {words.rstrip('.')}." if words else f"{heading}."

    def _action(self, action: Action) -> str:
        if action.says:
            return telling.text(self.stage, action.says)
        picks = [
            self.say("picked", name=name(self.stage, pick), what=self._where(among) if among in self._piles else "")
            for pick, among in action.picks.items()
        ]
        words = self._series(action.steps)
        if picks:
            words = listed(self.stage, filter(None, [self.say("pick", what=listed(self.stage, picks)), words]), "then")
        reasons = [sentence(telling.text(self.stage, reason)).rstrip(".") for reason in dict.fromkeys(action.because)]
        return ". ".join(filter(None, [words, *reasons]))

    def _series(self, steps: Steps) -> str:
        """In "gain 1 wood and 2 stone", the verb stands once."""
        merged: list[Step] = []
        for step in steps:
            last = merged[-1] if merged else None
            if last and last.verb == step.verb in ("gain", "lose", "pay") and last.given.keys().isdisjoint(step.given):
                merged[-1] = last._replace(given={**last.given, **step.given})
            else:
                merged.append(step)
        words = [found for step in merged if (found := self.step(step))]
        if len(words) > 1 and merged[0].verb == "pay":
            return self.say("exchange", price=words[0], steps=listed(self.stage, words[1:]))
        return listed(self.stage, words, "then" if len(words) > 2 else "and")

    def _number(self, typed: Json) -> int | None:
        try:
            value = self.rules.constant(typed)
        except Misrule:
            return None
        return value if type(value) is int else None

    def _expression(self, typed: Json) -> str:
        """As near to words as its signs allow. A step's `says` does better."""
        if (number := self._number(typed)) is not None:
            return str(number)
        typed = re.sub(r"^\(([^()]*)\)$", r"\1", str(typed))
        if typed in self.rules.file.dice:
            return self.say("the", name=name(self.stage, typed))
        words = re.sub(r"\brules(\.\w+)+", lambda found: str(self._number(found[0]) or found[0]), str(typed))
        words = re.sub(r"count\(([\w.]+)\)|([\w.]+)\.count\b", lambda f: self.say("count", what=f[1] or f[2]), words)
        if re.search(r"[(\[~]|\.\w+\.|\b(it|me)\.|\bif\b|\.(is_(?!empty|full|closed)|top|first|last)", words):
            raise _Unworded()
        words = re.sub(r"\.is_(empty|full|closed)", lambda found: " " + self.say(found[1]), words)
        words = re.sub(
            r"(\w+)\.(\w+)", lambda f: self.say("its", owner=name(self.stage, f[1]), what=name(self.stage, f[2])), words
        )
        words = re.sub(r"[<>=!]=|[<>]", lambda found: self.say(_SIGNS[found[0]]), words)
        words = re.sub(r"\b(and|or|not)\b", lambda found: self.say(found[0]), words)
        return words.replace("_", " ").replace("*", "×")

    def _amount(self, typed: Json, word: str, *, is_counter: bool = False) -> str:
        if each := re.fullmatch(r"(\S+) \* count\((.*)\)", str(typed)):
            amount = self._amount(each[1], word, is_counter=is_counter)
            return self.say(
                "for_each", amount=amount, item=telling.noun(self.stage, each[2], 1), what=self._where(each[2])
            )
        number = self._number(typed)
        called = f":{word}:" if self.icons and is_counter else name(self.stage, word, 2 if number is None else number)
        if number is None:
            return self.say("as_many", name=called, what=self._expression(typed))
        return self.stage.say("play.amount", n=number, name=called)

    def _where(self, typed: Json) -> str:
        if zone := self.rules.zones.get(str(typed)):
            usual = self.say("your" if zone.each_player else "the", name=name(self.stage, zone.name))
            return self.stage.say(f"places.{zone.name}", otherwise=usual) if not zone.each_player else usual
        if typed in self.rules.box.sorts:
            return telling.title(self.stage, str(typed))
        return (
            self.say("the", name=name(self.stage, str(typed))) if str(typed).isidentifier() else self._expression(typed)
        )

    def _looped(self, step: Step, body: str) -> str:
        value = step.given["value"]
        if step.verb == "repeat" and value == "any":
            is_free = any(inner.verb == "may" for inner in declinable(step.body))
            return self.say("repeat_any" if is_free else "repeat_on", steps=body)
        if step.verb == "repeat":
            return self.say("repeat", n=self._expression(value), steps=body)
        return self.say(step.verb, what=self._expression(value), steps=body)

    def step(self, step: Step) -> str:
        """A summary may stay vague where an expression has no words. A card's text may not."""
        try:
            return self._step(step)
        except _Unworded:
            if self._is_a_card:
                hint = 'define a step of your own, and give it words under "effects"'
                raise error(None, "this effect is too involved to put in words", hint) from None
        names = listed(self.stage, (name(self.stage, key.rpartition(".")[2], 2) for key in step.given if key[0] != "#"))
        if step.verb == "score":
            return (
                self.say("points_for", what=names) if names else self.say("score", what=name(self.stage, "points", 2))
            )
        if step.verb in ("gain", "lose", "pay"):
            return names and self.say(step.verb, what=names)
        body = listed(self.stage, filter(None, map(self._series, (step.body, step.otherwise))), "or")
        return body and self.say("where_it_applies", steps=body)

    def _step(self, step: Step) -> str:
        verb, given = step.verb, step.given
        if step.says:
            return "" if step.says == "nothing" else telling.text(self.stage, step.says).rstrip(".")
        if verb in _UNSAID:
            return ""
        if step.actions:
            words = [
                self._action(a) if a.is_worded or not step.actions[1:] else name(self.stage, a.name)
                for a in step.actions
            ]
            return self.say(
                verb,
                steps=listed(
                    self.stage, [w or name(self.stage, a.name) for w, a in zip(words, step.actions, strict=True)], "or"
                ),
            )
        if verb in ("do", "if", "for", "as", "each_player", "later", "repeat", "while", "until"):
            return self._around(step)
        if verb in ("gain", "lose", "pay"):
            if "#price" in given:
                return self.say(verb, what=self._expression(given["#price"]))
            parts = [self._amount(n, key.rpartition(".")[2], is_counter=True) for key, n in given.items()]
            return self.say(verb, what=listed(self.stage, parts))
        if verb == "score":
            return self.say(verb, what=listed(self.stage, [self._amount(n, "points") for n in given.values()]))
        if verb == "call":
            return self._call(str(given["name"]), given["with"])
        if verb in ("move", "lay", "draw", "deal", "discard", "trash"):
            return self._move(step)
        if verb == "set":
            return listed(
                self.stage,
                [self.say("set", name=self._expression(k), what=self._expression(v)) for k, v in given.items()],
            )
        if verb == "end_game":
            return self._ending(given)
        values = {key: self._expression(given[key]) if key in given else "" for key in ("by", "each", "until")}
        values["size"] = self._expression(given["to"]) if "to" in given else ""
        subject = next(
            (given[key] for key in ("piece", "zone", "into", "dice", "effect", "player") if key in given), ""
        )
        subject = str(subject).rpartition(".")[0] if verb == "resolve" else subject
        values |= {
            "what": self._where(subject) if subject else "",
            "other": self._where(given.get("with", given.get("from", "deck"))),
        }
        return self.say(verb, **values)

    def _around(self, step: Step) -> str:
        if not (body := self._series(step.body)) or step.verb == "do":
            return body
        value = step.given.get("value", "")
        if step.verb == "if":
            words = self.say("if", what=self._expression(value), steps=body)
            return self.say("else", first=words, steps=other) if (other := self._series(step.otherwise)) else words
        if step.verb == "for" and isinstance(value, dict):
            item = next(iter(value))
            return self.say("for", item=name(self.stage, item), what=self._where(value[item]), steps=body)
        if step.verb == "as":
            return self.say("others" if value == "others" else "as", what=self._expression(value), steps=body)
        return self.say(step.verb, steps=body) if step.verb in ("each_player", "later") else self._looped(step, body)

    def _move(self, step: Step) -> str:
        given, (key, usual) = step.given, destination(step)
        source = given.get("from", "deck" if step.verb in ("draw", "deal") else "hand")
        if "piece" in given:
            what = self._where(given["piece"])
        elif given.get("count") == "all":
            what = self.say("all", what=self._where(source))
        else:
            count = self._number(given.get("count", "1"))
            noun = telling.noun(self.stage, str(source), 2 if count is None else count)
            what = self.stage.say("play.amount", n=self._expression(given.get("count", "1")), name=noun)
        goal = "" if given.get(key, usual) == usual else self._where(given[key])
        origin = (
            self._where(source)
            if "from" in given and source not in ("deck", "hand") and given.get("count") != "all"
            else ""
        )
        return self.say(step.verb, what=what, goal=goal, source=origin)

    def _call(self, word: str, typed: Json) -> str:
        """By the phrase `effects.<name>`, or else by its steps."""
        routine, given = self.rules.script.routines[word], typed if isinstance(typed, Sequence) else ()
        values = dict(zip(routine.parameters, map(str, given), strict=False))
        if own := self.stage.say(f"effects.{word}", **values, otherwise=""):
            return own.rstrip(".")
        if self._depth > 5:
            return name(self.stage, word)
        self._depth += 1
        try:
            return self._series(_with_values(routine.steps, values))
        finally:
            self._depth -= 1

    def _ending(self, given: dict[str, Json] | object) -> str:
        assert isinstance(given, dict)
        because, when = given.get("because"), given.get("when")
        why, result = telling.text(self.stage, str(because or "")).rstrip("."), ""
        key = next((key for key in ("most", "least", "winner", "loser", "outcome") if given.get(key)), "most")
        value = given.get(key) or "score"
        first = value[0] if isinstance(value, list | tuple) else value
        with suppress(_Unworded):
            why = why or (self._expression(when) if when else "")
        with suppress(_Unworded):
            phrase = f"ends.{first}" if key == "outcome" else f"ends.{key}"
            result = self.say(phrase, what=self._expression(first), is_me=first == "me")
        return self.say("end_game", what=why, result=sentence(result), after=given.get("after", "")).strip()


def _with_values(steps: Steps, values: dict[str, str]) -> Steps:
    """With what a call gives in place of its parameters."""

    def filled(typed: Json) -> Json:
        return (
            re.sub(r"(?<![.\w])\w+", lambda found: values.get(found[0], found[0]), typed)
            if isinstance(typed, str)
            else typed
        )

    return tuple(
        step._replace(
            given={key: filled(value) for key, value in step.given.items()},
            body=_with_values(step.body, values),
            otherwise=_with_values(step.otherwise, values),
            actions=tuple(action._replace(steps=_with_values(action.steps, values)) for action in step.actions),
            says=re.sub(r"\{(\w+)\}", lambda found: values.get(found[1], found[0]), step.says),
        )
        for step in steps
    )
