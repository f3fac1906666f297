"""The words of a cell. Which token a word is depends on what the grammar can take next."""

import re
from collections.abc import Container, Iterator
from itertools import pairwise
from typing import NamedTuple

from rules_engine.language.cells.vocabulary import Vocabulary

_START, _END = r"at (?:the )?(?:start|beginning) of", r"at (?:the )?end of"
_MOMENTS = {
    "turn start": rf"(?:each|every) turn|at turn start|{_START} (?:your|each of your) turns?",
    "turn end": rf"at turn end|{_END} (?:your|each of your) turns?",
    "round start": rf"(?:each|every) round|at round start|{_START} (?:each|every) round",
    "round end": rf"at round end|{_END} (?:each|every) round",
    "game end": rf"{_END} (?:the )?game|at game end|at end|end of (?:the )?game|game end",
    "always": "always",
}
_VERBS = {
    "gain": "gains?|takes?|gets?|receives?|collects?",
    "lose": "loses?",
    "pay": "pays?|spends?",
    "score": "scores?",
    "draw": "draws?",
    "discard": "discards?",
    "trash": "trash(?:es)?",
    "steal": "steals?",
}
_STEPS = {
    "extra_turn": r"(?:(?:takes?|gets?|gains?) )?(?:(?:an )?extra[ _-]turn|another turn)(?: after this one)?",
    "skip_turn": r"(?:skips?|miss(?:es)?|loses?)[ _-](?:(?:a|your|their)(?: next)? )?turn",
    "reverse_order": r"reverse[ _-](?:the )?(?:turn order|(?:order|direction)(?: of play)?)",
    "end_turn": r"ends?[ _-](?:your |the )?turn",
    "end_phase": r"ends?[ _-](?:the )?phase",
    "eliminate": r"eliminate(?: yourself)?|(?:is|are) (?:eliminated|out(?: of the game)?)|loses? the game",
    "pass": "pass(?:es)?",
    "stop": "stop",
    "turns": "turns",
}
_RIVAL = "(?:other player|opponent|rival)"
_WHO = {
    "others": r"others|(?:each|every) other player|(?:all )?other players",
    "rivals": r"(?:each|every) (?:opponent|rival)|(?:all )?(?:your )?(?:opponents|rivals)",
    "everyone": r"everyone|everybody|(?:each|every) player|all players",
    "me.left": r"(?:the )?player (?:to|on) your left|your left neighbou?r",
    "me.right": r"(?:the )?player (?:to|on) your right|your right neighbou?r",
    "me.next": r"(?:the )?next player",
    "me": "you",
    "#chosen": rf"(?:an?|one|another) {_RIVAL} of your choice|(?:an?|target) (?:opponent|rival)",
}
_ACTORS = {
    "me": "(?: you)?",
    "rival": rf" (?:(?:an?|any) )?(?:{_RIVAL}|another player)",
    "anyone": " (?:anyone|anybody|(?:a|any) player)",
}
_TIMES = {"after": "after|when(?:ever)?|each time", "before": "before", "instead": "instead of"}
_BOUND = {"me": "you", "rival": rf"others|(?:your )?{_RIVAL}s", "anyone": "players|everyone"}
_CANNOT = "(?:cannot|can['’]t|can not|may not)"
_NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_BOUNDS = {
    ">=": "at least",
    "<=": "at most|no more than",
    ">": "more than",
    "<": "(?:fewer|less) than",
    "==": "exactly",
}

# By token, each meaning with its pattern. The longest match wins, and of equally long ones the first.
_TOKENS: dict[str, dict[str, str]] = {
    "IF_YOU_DO": {"to": r"[.;,]\s*if (?:you|they) do[,:]?"},
    "OTHERWISE": {"": r"[.;,]\s*(?:otherwise|else|if not)[,:]?"},
    "_END": {"": r"[;\n]|[.!](?=\s|$)"},
    "MOMENT": _MOMENTS,
    "LATER": {"": rf"(?:(?:on|{_START}) your )?next turn"},
    "TRIGGER": {
        f"{when} {who}": f"(?:{time}){actor}" for when, time in _TIMES.items() for who, actor in _ACTORS.items()
    },
    "ONCE": {span: rf"once (?:a|per|each|every) {span},?" for span in ("turn", "round", "game")},
    "MOVEMENT": {"enters": "enters(?: your| the)?|comes into", "leaves": "leaves(?: your| the)?"},
    "INSTEAD": {"": "instead"},
    "_ARTICLE": {"": "an?|any"},
    "FORBID": {who: f"(?:{words}) {_CANNOT}" for who, words in _BOUND.items()}
    | {"anyone": "(?:nobody|no one|no player) (?:can|may)"},
    "_GUARD": {"": f"(?:(?:{_BOUND['rival']}) {_CANNOT}|nobody (?:can|may)) (?:take|steal) your"},
    "_IGNORE": {"": "(?:you (?:may )?)?ignore(?: the rule(?: of)?| the)?"},
    "_RULE": {"": "rule"},
    "_WOULD_GAIN": {"": "(?:when(?:ever)?|if) you would (?:gain|take|get)"},
    "_GAIN": {"": "[,:]? ?(?:gain|take|get)(?: that much| as much| that many| as many)?"},
    "OWNERS": {"me": "your", "rival": rf"(?:your )?{_RIVAL}s['’]", "anyone": r"all(?= \w+( \w+)? cost)"},
    "_COST": {"": "costs?"},
    "COSTS": {"me": "costs(?: you)?", "rival": f"costs (?:{_BOUND['rival']})", "anyone": "costs everyone"},
    "_IS": {"": "is"},
    "WAY": {"less": "less|fewer|lower", "more": "more|higher"},
    "_DIFFERENT": {"": "different"},
    "_PAUSE": {"": "[,:]|,? ?then"},
    "JOINT": {
        "then": r"(?:, ?)?(?:and )?then,?",
        ", or": r"[,;]\s*or",
        "or": "or",
        "and": "and|&",
        ", and": ", ?and",
        ",": ",",
        "to": "(?:in order )?to|→|->",
        ":": ":",
    },
    "_THEN": {"": "then,?"},
    "_IF": {"": "if"},
    "WHO": {who: f"(?:{words}):?" for who, words in _WHO.items()},
    "MAY": {"": "may"},
    "EITHER": {"": "either|chooses?(?: one)?:"},
    "STEP": _STEPS,
    "VERB": _VERBS,
    "_ROLL": {"": "rolls?(?: (?:a|the|your))?"},
    "SIGN": {"gain": r"\+", "lose": "[-−–]"},
    "UP_TO": {"": "up to"},
    "DOWN_TO": {"": "down to"},
    "ALL": {"": "all(?: of)?(?: your| their)?|your|their"},
    "THIS": {"": "this(?: card| tile| piece)?"},
    "FOR_EACH": {"": "for (?:each|every)|per"},
    "_EQUAL_TO": {"": "equal to(?: the number of| your| their| the)?"},
    "_FROM": {"": "from(?: your| their| the)?"},
    "_IN": {"": "(?:in|on)(?: your| their| the)?"},
    "HELD": {"": "(?:that )?(?:you|they) (?:have|own|control|hold)"},
    "RIVALS": {"others": f"{_RIVAL}s?", "players": "players?"},
    "_HAVE": {"": "(?:you|they) have|there (?:is|are)"},
    "BOUND": _BOUNDS,
    "OR_MORE": {">=": "or more", "<=": "or (?:fewer|less)"},
    "NO": {"": "no"},
    "_WHOSE": {"": r"(?:your|their|the)(?= [\w ]+ is (?:not )?empty)"},
    "IS_EMPTY": {"": "is empty", "not ": "is not empty"},
    "NUMBER": {str(number): word for number, word in enumerate(_NUMBERS)} | {"1": "one|an?"},
}


def _compiled(words: str) -> re.Pattern[str]:
    """A word does not end in the middle of another."""
    return re.compile(rf"(?:{words})(?!(?<=\w)[\w'’])", re.IGNORECASE)


_PATTERNS = {name: {meaning: _compiled(words) for meaning, words in own.items()} for name, own in _TOKENS.items()}
_DIGITS = re.compile(r"\d+(?:[.,]\d+)?")
_WORD = re.compile(r"[^\W\d][\w'’-]*")
_WORDS = [re.compile(rf"[^\W\d][\w'’-]*(?: [^\W\d][\w'’-]*){{{more}}}") for more in (3, 2, 1)]
_AFTER = re.compile(r"(?i)after (?:you )?([^:,;]+)(?=[:,])")
_A_MOVEMENT = re.compile(r"(?i)[^:,;]+ (?:enters|leaves) ")
_SET_OF, _NEXT_OF_A_SET = re.compile(r"(?i)sets? of ([\w-]+)"), re.compile(r"(?i)(?:,? and |, ?)([\w-]+)")
_FORMULA = re.compile(r"(?:[^\W\d]\w*(?=\.\w|\0)|\0)(?:\0|\.\w+)*")
_CONDITION = re.compile(r"(?i)[^:;\n]+(?=:)|.+?(?=,|\sthen\s|[;\n]|\.(?:\s|$)|$)")
_ARGUMENTS = re.compile(r"(?i).*?(?=\s(?:and|or|then|to|if)\s|[,;:\n]|\.(?:\s|$)|$)")
_RESERVED = re.compile(r"(?i)(?:and|or|then|to|if|for|per|from|in|on|you|they|that|equal|is|instead|enters|leaves)$")


class Token(NamedTuple):
    kind: str
    meaning: str
    start: int
    end: int
    given: tuple[str, ...] = ()


def moment_called(words: str) -> str:
    """The one name of a moment, however it is typed. Other words stay as they are."""
    known = (moment for moment, pattern in _PATTERNS["MOMENT"].items() if pattern.fullmatch(words))
    return next(known, words.replace("after you ", "after "))


def _masked(text: str) -> str:
    """Hides what stands in brackets and quotes, with the brackets."""
    masked, depth = "", 0
    for part in re.findall(r"\"[^\"]*\"|(?<!\w)'[^']*'|.", text, re.DOTALL):
        depth += part in ("(", "[")
        masked += "\0" * len(part) if depth else "\1" * len(part) if len(part) > 1 else part
        depth -= bool(depth) and part in (")", "]")
    return masked


def _parts(text: str, mark: str) -> tuple[str, ...]:
    cuts = [(0, 0), *(found.span() for found in re.finditer(mark, _masked(text))), (len(text), 0)]
    parts = (text[start:end].strip() for (_, start), (end, _) in pairwise(cuts))
    return tuple(str(_NUMBERS.index(part.lower())) if part.lower() in _NUMBERS else part for part in parts if part)


class Scanner:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text, self.vocabulary = re.sub(r"[^\S\n]+", " ", text).strip(), vocabulary
        self.at, self._masked = 0, _masked(self.text)

    @property
    def rest(self) -> str:
        return self.text[self.at :]

    def next(self, wanted: Container[str]) -> Token | None:
        """Takes the longest token of those that are wanted."""
        found = [token for token in self._tokens(wanted) if token.kind in wanted]
        is_natural = any(token.kind in ("_HAVE", "_WHOSE") for token in found)
        token = max((t for t in found if t.kind != "CONDITION" or not is_natural), key=lambda t: t.end, default=None)
        if token:
            self.at = token.end + self.text.startswith(" ", token.end)
        return token

    def _tokens(self, wanted: Container[str]) -> Iterator[Token]:
        text, at = self.text, self.at
        action = self._action(at) if "ACTION" in wanted or "COSTLY" in wanted else None
        is_a_price = action and text[action.end :].lower().startswith(" costs ")
        yield from self._calls() if "CALL" in wanted and not is_a_price else ()
        if action and is_a_price:
            yield action._replace(kind="COSTLY")
        for kind, patterns in _PATTERNS.items():
            for meaning, pattern in patterns.items() if kind in wanted else ():
                if found := pattern.match(text, at):
                    yield Token(kind, meaning, at, found.end())
        if action:
            yield action
        if "SETS" in wanted:
            yield from self._sets()
        if (found := _AFTER.match(text, at)) and not self._is_a_trigger():
            yield Token("MOMENT", f"after {found[1].strip().lower()}", at, found.end())
        for kind, pattern in (("NUMBER", _DIGITS), ("FORMULA", _FORMULA), ("CONDITION", _CONDITION)):
            if found := pattern.match(self._masked, at):
                yield Token(kind, text[at : found.end()].strip(), at, found.end())
        if "NAME" in wanted:
            names = (
                found for pattern in _WORDS if (found := pattern.match(text, at)) and self.vocabulary.knows(found[0])
            )
            name = next(names, None) or _WORD.match(text, at)
            if name and not _RESERVED.match(name[0]):
                yield Token("NAME", name[0], at, name.end())

    def _action(self, at: int) -> Token | None:
        """An action's first word may be inflected: build, builds, building."""
        for action in sorted(self.vocabulary.actions, key=len, reverse=True):
            verb, space, rest = action.partition(" ")
            stems = "|".join(map(re.escape, {verb, verb.removesuffix("e"), verb + verb[-1]}))
            forms = f"(?:{re.escape(verb)}(?:e?s)?|{re.escape(verb[:-1])}ies|(?:{stems})ing){space}{re.escape(rest)}"
            if found := _compiled(forms).match(self.text, at):
                return Token("ACTION", action, at, found.end())
        return None

    def _is_a_trigger(self) -> bool:
        """Whether "after" is followed by an action that the game has, or by a piece that moves."""
        starts = filter(None, (pattern.match(self.text, self.at) for pattern in _PATTERNS["TRIGGER"].values()))
        return any(self._action(found.end() + 1) for found in starts) or bool(_A_MOVEMENT.match(self.text, self.at))

    def _sets(self) -> Iterator[Token]:
        """In "set of farm, craft and ship", the list goes on for as long as its words are tags."""
        found, tags = _SET_OF.match(self.text, self.at), list[str]()
        end = self.at
        while found and self.vocabulary.tag(found[1]):
            tags.append(found[1])
            end, found = found.end(), _NEXT_OF_A_SET.match(self.text, found.end())
        if len(tags) > 1:
            yield Token("SETS", "", self.at, end, tuple(tags))

    def _calls(self) -> Iterator[Token]:
        """A step of the designer's own, with its values in brackets or between spaces."""
        for name in sorted(self.vocabulary.routines, key=len, reverse=True):
            called = re.compile(rf"{name.replace('_', '[_ ]')}\b", re.IGNORECASE).match(self.text, self.at)
            after = called and _ARGUMENTS.match(self._masked, called.end())
            if called and after:
                typed = self.text[called.end() : after.end()].strip()
                is_bracketed = typed.startswith("(") and not after[0].strip(" \0")
                given = _parts(typed[1:-1], ",") if is_bracketed else _parts(typed, r"\s")
                yield Token("CALL", name, self.at, after.end(), given)
