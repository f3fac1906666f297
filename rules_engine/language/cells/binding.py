"""How the phrases of a sentence belong together. Where English leaves that open, both readings are shown."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from rules_engine.content import Json
from rules_engine.language.cells.grammar import Node, Sentence
from rules_engine.language.cells.heads import lasting, moment_of
from rules_engine.language.cells.phrases import Phrases
from rules_engine.language.cells.tokens import Token
from rules_engine.language.cells.vocabulary import Vocabulary
from rules_engine.language.faults import Misrule

Step = dict[str, Json]
_COSTS = ("pay", "lose", "discard", "trash", "roll")
_ANDS = ("and", ", and", ",")


def two_readings(text: str, one: tuple[str, str], other: tuple[str, str]) -> Misrule:
    """Each reading is how to type it, and what it means."""
    hint = ", or ".join(f'"{typed}"' + (f" if {means}" if means else "") for typed, means in (one, other))
    return Misrule(f'"{text}" can be read in two ways', f"write {hint}")


class _Phrase(NamedTuple):
    """`joint` leads to it. `verb` is its own, or else it `is_more` of the one before, whose verb is typed as `said`."""

    joint: str
    typed_joint: str
    who: Token | None
    may: bool
    either: bool
    deed: Node | Token
    test: Node | None
    text: str
    verb: str
    said: str
    is_more: bool
    subject: str

    @property
    def has_each(self) -> bool:
        return isinstance(self.deed, Node) and self.deed.rule != "roll" and self.deed.parts[-1] is not None


Chain = Sequence[_Phrase]


def _phrases(chain: Node, cell: str) -> list[_Phrase]:
    found: list[_Phrase] = []
    joint, typed = "", ""
    for part in chain.parts:
        if isinstance(part, Token):
            joint, typed = part.meaning, cell[part.start : part.end]
            continue
        parts: list[Any] = part.parts if part.rule == "phrase" else [None, None, None, *part.parts, None]
        who, may, either, deed, test = parts
        first = deed if isinstance(deed, Token) else deed.parts[0]
        is_more = isinstance(deed, Node) and deed.rule == "more"
        if is_more and (not found or who or may or not found[-1].said or joint in ("to", ":")):
            raise Misrule(f'"{deed.text}" does not say what to do', f'start it with a verb, as in "gain {deed.text}"')
        if is_more:
            verb, said = found[-1].verb, found[-1].said
        elif isinstance(deed, Token) or deed.rule == "roll":
            verb, said = "roll" if isinstance(deed, Node) else "", ""
        else:
            verb, said = first.meaning, cell[first.start : first.end] if deed.rule == "counted" else ""
        text, subject = cell[deed.start : part.end], cell[who.start : who.end] if who else ""
        found.append(
            _Phrase(joint or "and", typed, who, bool(may), bool(either), deed, test, text, verb, said, is_more, subject)
        )
        joint, typed = "", ""
    return _with_lists_joined(found)


def _with_lists_joined(chain: list[_Phrase]) -> list[_Phrase]:
    """In "a, b or c" the comma means "or"."""
    for index in range(len(chain) - 2, 0, -1):
        phrase, following = chain[index], chain[index + 1]
        is_alike = phrase.is_more == following.is_more and not following.who
        if phrase.joint == "," and following.joint in ("or", ", or") and is_alike:
            chain[index], chain[index + 1] = phrase._replace(joint="or"), following._replace(joint="or")
    return chain


def _text(chain: Chain) -> str:
    text = f"{chain[0].said.lower()} {chain[0].text}" if chain[0].is_more else chain[0].text
    for phrase in chain[1:]:
        space = "" if phrase.typed_joint[:1] in (",", ":", ".", ";", "") else " "
        text += f"{space}{phrase.typed_joint} {'may ' * phrase.may}{phrase.text}"
    return text


def _split(chain: Chain, *joints: str, has_verb: bool = False) -> list[Chain]:
    """With `has_verb`, only before a phrase that has a verb of its own."""
    cuts = [n for n, phrase in enumerate(chain) if n and phrase.joint in joints and not (has_verb and phrase.is_more)]
    return [chain[start:end] for start, end in zip([0, *cuts], [*cuts, len(chain)], strict=True)]


def _index(chain: Chain, *joints: str) -> int:
    return next((n for n, phrase in enumerate(chain) if n and phrase.joint in joints), 0)


class Binder:
    """In a cell, a "pay" is the price of all that follows it."""

    def __init__(self, vocabulary: Vocabulary, *, is_a_cell: bool) -> None:
        self.phrases, self.is_a_cell = Phrases(vocabulary), is_a_cell
        self._text = ""

    def steps(self, sentences: Sequence[Sentence]) -> list[Json]:
        return [step for steps in self.by_sentence(sentences) for step in steps]

    def by_sentence(self, sentences: Sequence[Sentence]) -> list[list[Json]]:
        """The sentences from a bare "pay" on count as one."""
        self._text = "; ".join(sentence.text for sentence in sentences)
        own: list[list[Step]] = []
        for sentence in sentences:
            own.append(self._sentence(sentence, own.pop() if sentence.is_instead and own else None))
        whole = iter(self._scope([step for steps in own for step in steps]))
        return list(filter(None, (list(islice(whole, len(steps))) for steps in own)))

    def moment(self, sentence: Sentence) -> str:
        moment, _ = moment_of(sentence.head, self.phrases, is_instead=sentence.is_instead)
        if sentence.is_lasting and (sentence.is_later or sentence.once or moment not in ("", "always")):
            raise Misrule(
                f'"{sentence.chain.text}" changes a rule, and cannot wait', 'start its sentence with "always:"'
            )
        return "always" if sentence.is_lasting else moment

    def _sentence(self, sentence: Sentence, replaced: list[Step] | None) -> list[Step]:
        """`replaced` is the sentence before one that says "if …, … instead"."""
        moment, picked = moment_of(sentence.head, self.phrases, is_instead=sentence.is_instead)
        self.phrases.is_lasting = moment == "always"
        if sentence.is_lasting:
            steps = [lasting(sentence.chain, self.phrases)]
        else:
            steps = self._by_player(_phrases(sentence.chain, sentence.cell))
        if sentence.is_instead and not moment.startswith("instead") and not (replaced and sentence.test):
            raise Misrule('"instead" replaces nothing here', 'write "Gain 1 coin. If …, gain 3 coins instead"')
        if moment.startswith("instead") and (picked or sentence.test or sentence.once):
            raise Misrule(
                "an action is replaced always, or never", 'write "instead of gathering: …", with no condition'
            )
        if sentence.once:
            steps = [{"once": sentence.once, "do": self._scope(steps)}]
        if sentence.test:
            step: Step = {"if": self.phrases.condition(sentence.test.parts[0]), "do": self._scope(steps)}
            if sentence.otherwise:
                replaced = self._by_player(_phrases(sentence.otherwise, sentence.cell))
            steps = [{**step, "else": self._scope(replaced)} if replaced else step]
        if picked:
            steps = [{"if": picked, "do": self._scope(steps)}]
        return [{"later": self._scope(steps)}] if sentence.is_later else steps

    def _scope(self, steps: list[Step]) -> list[Json]:
        index = next((n for n, step in enumerate(steps) if "pay" in step), None)
        if index is None or not self.is_a_cell:
            return list(steps)
        beyond = next((n for n in range(index, len(steps)) if "pay" not in steps[n]), len(steps))
        if index and beyond == len(steps):
            raise self._price_or_loss()
        return [*steps[:index], {"do": [*steps[index:beyond], *self._scope(steps[beyond:])], "#priced": ""}]

    def _price_or_loss(self) -> Misrule:
        before, *_, price = re.split(r"(?i)(?:[;,]|\band\b|\bthen\b|\s)*\b(?:pay|spend)s?\b ?", self._text)
        bought = (f"pay {price} to {before[:1].lower()}{before[1:]}", "it is a price")
        return two_readings(self._text, bought, (f"{before}; lose {price}", "it takes what there is"))

    def _by_player(self, chain: Chain) -> list[Step]:
        """A subject such as "others" holds until the next one."""
        cut = next((n for n, phrase in enumerate(chain) if n and phrase.who and self._is_new(chain[0], phrase)), 0)
        own, rest = (chain[:cut], chain[cut:]) if cut else (chain, ())
        if rest and (rest[0].joint not in (*_ANDS, "then") or any(p.joint in ("to", ":") or p.may for p in own)):
            return self._as(own[0], self._chain(chain))
        if own[0].who and own[0].said.lower().endswith("s") and any(_is_an_order(phrase) for phrase in own):
            index = next(n for n, phrase in enumerate(own) if _is_an_order(phrase))
            theirs, order = f"{own[0].subject} {_text(own[:index])}", own[index]
            both = f"{theirs} and {_text(own[index:]).replace(order.said, order.said + 's', 1)}"
            raise two_readings(
                self._text, (both, "they do both"), (f"{theirs}; {_text(own[index:])}", "you do the last")
            )
        return self._as(own[0], self._chain(own)) + (self._by_player(rest) if rest else [])

    def _is_new(self, first: _Phrase, phrase: _Phrase) -> bool:
        return bool(phrase.who) and (phrase.who and phrase.who.meaning) != (first.who.meaning if first.who else "me")

    def _as(self, first: _Phrase, steps: list[Step]) -> list[Step]:
        who = first.who.meaning if first.who else "me"
        if who == "me":
            return steps
        if who == "everyone":
            return [{"each_player": self._scope(steps)}]
        if who == "#chosen":
            return [{"#pick": {"_rival": self.phrases.players(who)}}, {"as": "_rival", "do": self._scope(steps)}]
        return [{"as": self.phrases.players(who), "do": self._scope(steps)}]

    def _part(self, chain: Chain, whole: Chain) -> list[Step]:
        """A part of a chain, which may have a subject of its own."""
        if not any(self._is_new(whole[0], phrase) for phrase in chain if phrase is not whole[0]):
            return self._chain(chain)
        if whole[0].who and whole[0].who.meaning != "me":
            raise Misrule(f'"{self._text}" changes who acts in mid-sentence', "give each their own sentence")
        return self._by_player(chain)

    def _chain(self, chain: Chain) -> list[Step]:
        first = chain[0]
        if any(phrase.test for phrase in chain):
            return self._tested(chain)
        is_offer = first.may or (first.verb in _COSTS and _index(chain, ":") and not first.either)
        if is_offer:
            parts = self._alternatives([first._replace(may=False), *chain[1:]])
            return [{"may": self._options(parts, chain, is_offered=True)}]
        later = next((n for n, phrase in enumerate(chain) if phrase.may or (n and phrase.either)), 0)
        if later and chain[later].joint in (*_ANDS, "then") and not _index(chain[:later], "to", ":", "or", ", or"):
            return self._chain(chain[:later]) + self._part(chain[later:], chain)
        parts = self._alternatives(chain)
        if first.either and len(parts) == 1:
            raise Misrule(f'"{_text(chain)}" is a choice of one', 'put "or" between the options, and no full stop')
        return [{"choose": self._options(parts, chain)}] if len(parts) > 1 else self._sequence(chain)

    def _tested(self, chain: Chain) -> list[Step]:
        last = chain[-1]
        untested = [*chain[:-1], last._replace(test=None, text=last.text[: last.deed.end - last.deed.start])]
        if not last.test or any(phrase.test for phrase in chain[:-1]):
            raise Misrule(f'"{self._text}" has a condition in its middle', 'start a sentence with it: "if …: …"')
        if not all(phrase.is_more for phrase in chain[1:]):
            both = (f"{last.test.text}: {_text(untested)}", "it is for all")
            raise two_readings(_text(chain), both, (f"{_text(chain[:-1])}; {_text(chain[-1:])}", "it is for the last"))
        return [{"if": self.phrases.condition(last.test.parts[0]), "do": self._scope(self._chain(untested))}]

    def _alternatives(self, chain: Chain) -> list[Chain]:
        """The options of the whole chain, or else the chain itself."""
        loose = _split(chain, ", or")
        if len(loose) > 1:
            if index := _index(chain, "then"):
                raise self._mixed(chain, index, _index(chain, ", or"))
            return [part for one in loose for part in self._alternatives(one)]
        if index := _index(chain, "to", ":"):
            return self._priced_alternatives(chain, index)
        if _index(chain, "then", ", and") and not chain[0].either:
            return [chain]
        parts = _split(chain, "or", has_verb=True)
        if len(parts) > 1 and (index := next((n for n, p in enumerate(chain) if n and _joins(p, chain)), 0)):
            raise self._mixed(chain, index, _index(chain, "or"))
        if len(parts) == 1 and len(_split(chain, *_ANDS, "then", has_verb=True)) > 1:
            return [chain]
        for part in parts:
            if _index(part, "or") and _index(part, *_ANDS):
                raise self._mixed(part, _index(part, *_ANDS), _index(part, "or"))
            self._check_each(part)
        return _split(chain, "or")

    def _priced_alternatives(self, chain: Chain, index: int) -> list[Chain]:
        """An "or" with a verb of its own may stand within the price, within what it buys, or between two deals."""
        parts = _split(chain, "or", has_verb=True)
        while len(parts) > 1 and not _index(parts[0], "to", ":") and all(p.verb in _COSTS for p in parts[0]):
            parts[:2] = [[*parts[0], *parts[1]]]
        if len(parts) == 1 or chain[index].either:
            return [chain]
        has_price = [bool(_index(part, "to", ":")) for part in parts]
        if has_price != sorted(has_price) or _index(chain, "then"):
            inner = (f"{_text(chain[:index])} to either {_text(chain[index:])}", "the price is for both")
            raise two_readings(_text(chain), inner, (", or ".join(map(_text, parts)), "it is for one"))
        return parts

    def _mixed(self, chain: Chain, sequence: int, choice: int) -> Misrule:
        choice_first = (
            f"{_text(chain[:choice]).replace(' then ', ' and ')}, or {_text(chain[choice:]).replace(' then ', ' and ')}"
        )
        return two_readings(
            _text(chain), (choice_first, ""), (f"{_text(chain[:sequence])}; {_text(chain[sequence:])}", "")
        )

    def _check_each(self, group: Chain) -> None:
        """In "1 wood and 1 stone for each farm", the wood may or may not be for each farm."""
        if len(group) > 1 and group[-1].has_each and not all(phrase.has_each for phrase in group):
            assert isinstance(group[-1].deed, Node)
            each, joint = group[-1].deed.parts[-1].text, group[-1].typed_joint
            both = (f"{_text(group[:-1])} {each} {joint} {group[-1].text}", "it is for both")
            raise two_readings(
                _text(group), both, (f"{_text(group[:-1])} {joint} {_text(group[-1:])}", "it is for the last")
            )

    def _options(self, parts: Sequence[Chain], whole: Chain, *, is_offered: bool = False) -> Json:
        options: Step = {}
        for part in parts:
            is_new = part[0] is not whole[0] and self._is_new(whole[0], part[0])
            steps = self._part(part, whole) if is_new else self._sequence(part, is_offered=is_offered)
            name = f"{part[0].subject} {_text(part)}" if is_new else _text(part)
            options[name.lower().replace(":", ",")] = {"do": list(steps), "worded": "yes"}
        return options

    def _sequence(self, chain: Chain, *, is_offered: bool = False) -> list[Step]:
        if index := _index(chain, "to", ":"):
            return self._purchase(chain, index, is_offered=is_offered)
        parts = _split(chain, "then", ", and")
        parts = parts if len(parts) > 1 else _split(chain, *_ANDS, has_verb=True)
        if len(parts) > 1:
            return [step for part in parts for step in self._part(part, chain)]
        self._check_each(chain)
        return [self.phrases.step(phrase.deed, phrase.verb) for phrase in chain]

    def _purchase(self, chain: Chain, index: int, *, is_offered: bool) -> list[Step]:
        """The price is the costs that stand just before the "to", and it buys the rest of the sentence."""
        start = index
        while start and chain[start - 1].verb in _COSTS and (start == index or chain[start].joint != "then"):
            start -= 1
        bought = self._part(chain[index:], chain)
        before = self._chain(chain[:start]) if start else []
        if start == index:
            if is_offered and "do" in chain[index].typed_joint.lower().split()[-1]:
                return before + bought
            raise Misrule(
                f'"{_text(chain[:index])}" is no price', 'a price is to pay, discard or trash; else write "and"'
            )
        price = [phrase._replace(verb="pay") if phrase.verb == "lose" else phrase for phrase in chain[start:index]]
        costs = self._chain([price[0]._replace(may=False), *price[1:]])
        return [*before, {"do": [*map(_as_a_cost, costs), *self._scope(bought)], "#priced": ""}]


def _joins(phrase: _Phrase, chain: Chain) -> bool:
    return phrase.joint in (*_ANDS, "then") and not phrase.is_more and not chain[0].either


def _is_an_order(phrase: _Phrase) -> bool:
    """Whether its verb lacks the s of "each player draws"."""
    return bool(phrase.said) and not phrase.said.lower().endswith("s") and not phrase.may


def _as_a_cost(step: Step) -> Step:
    if "may" in step:
        raise Misrule('a price cannot be "up to" a number', "give the number")
    options = step.get("choose")
    if isinstance(options, dict):
        for option in options.values():
            assert isinstance(option, dict) and isinstance(option["do"], list)
            option["do"] = [_as_a_cost(inner) for inner in option["do"] if isinstance(inner, dict)]
    moved = step.get("discard", step.get("trash"))
    is_counted = isinstance(moved, dict) and moved.get("count", "all") != "all"
    return {**step, "#cost": ""} if options or is_counted else step
