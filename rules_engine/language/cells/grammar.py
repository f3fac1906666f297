"""The grammar of a cell. It leaves a sentence as a chain of phrases, as "and" and "or" have no fixed precedence."""

from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple

import lark

from rules_engine.language.cells.tokens import Scanner
from rules_engine.language.cells.vocabulary import Vocabulary
from rules_engine.language.faults import Misrule, unknown

_GRAMMAR = """
start: sentence? (_END sentence?)*
sentence: _THEN? [ONCE] [when] [test] chain [otherwise] [INSTEAD] | _THEN? [ONCE] [when] [test] rule -> lasting
when: (MOMENT | LATER) _PAUSE?
    | TRIGGER ACTION [object | THIS] _PAUSE -> acting
    | TRIGGER (object | THIS) MOVEMENT NAME _PAUSE -> moving
object: _ARTICLE? NAME [NAME]
rule: FORBID ACTION [object] -> forbidding
    | OWNERS NAME [NAME] _COST amount NAME WAY -> pieces_cost
    | COSTLY COSTS amount NAME WAY -> action_costs
    | _IGNORE NAME _RULE? -> ignoring
    | _GUARD NAME -> guarding
    | _WOULD_GAIN NAME _GAIN NAME INSTEAD -> replacing
    | OWNERS NAME _IS amount WAY -> raising
test: _IF _condition _PAUSE
otherwise: OTHERWISE chain
chain: phrase ((JOINT | IF_YOU_DO) phrase | signed_phrase)*

phrase: [WHO] [MAY] [EITHER] _deed [only_if]
signed_phrase: signed
only_if: _IF _condition
_deed: counted | more | signed | roll | STEP | CALL
counted: VERB [how_many] [NAME] [source] [each]
more: amount [NAME] [source] [each]
signed: SIGN amount [NAME] [each]
roll: _ROLL [NAME | FORMULA]
how_many: (UP_TO | DOWN_TO | SIGN)? amount | ALL | THIS
amount: NUMBER | FORMULA
source: _FROM (NAME | WHO)
each: FOR_EACH [NUMBER] things -> for_each | _EQUAL_TO things -> equal_to

things: FORMULA -> formula | RIVALS -> formula | NAME [NAME] [HELD] [zone]
    | SETS [HELD] [zone] -> sets | _DIFFERENT NAME [HELD] [zone] -> different
zone: _IN NAME
_condition: CONDITION | holding | emptiness
holding: _HAVE (NO | BOUND? NUMBER OR_MORE?) things
emptiness: _WHOSE NAME IS_EMPTY

%declare _END _THEN _PAUSE _IF _ROLL _FROM _IN _EQUAL_TO _HAVE _WHOSE MOMENT LATER OTHERWISE JOINT IF_YOU_DO WHO MAY
%declare EITHER STEP CALL VERB NAME SIGN UP_TO DOWN_TO ALL THIS NUMBER FORMULA FOR_EACH RIVALS HELD CONDITION NO BOUND
%declare OR_MORE IS_EMPTY TRIGGER ONCE MOVEMENT INSTEAD ACTION FORBID OWNERS COSTLY COSTS WAY SETS
%declare _ARTICLE _GUARD _IGNORE _RULE _WOULD_GAIN _GAIN _COST _IS _DIFFERENT
"""
_FIRST_WORDS = ("draw", "discard", "trash", "gain", "lose", "pay", "score", "roll", "may", "others", "everyone", "if")


class Node(NamedTuple):
    """A rule of the grammar with its parts, which are None where they are left out, and the `text` that it covers."""

    rule: str
    parts: list[Any]
    text: str
    start: int
    end: int


class Sentence(NamedTuple):
    """Its `chain` is a rule if it `is_lasting`. `head` is what it waits for, and `once` how often it may happen."""

    text: str
    head: Node | None
    once: str
    test: Node | None
    chain: Node
    otherwise: Node | None
    is_instead: bool
    is_lasting: bool
    cell: str

    @property
    def is_later(self) -> bool:
        return bool(self.head and self.head.parts[0].kind == "LATER")

    @property
    def has_a_moment(self) -> bool:
        return self.is_lasting or (self.head is not None and not self.is_later)

    @property
    def waits(self) -> bool:
        return self.is_lasting or self.head is not None


class _Fed(lark.lexer.Lexer):
    """The scanner feeds the parser itself."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, *_: object) -> Any:
        return iter(())


@cache
def _parser() -> lark.Lark:
    return lark.Lark(_GRAMMAR, parser="lalr", lexer=_Fed, propagate_positions=True)


def sentences_of(text: str, vocabulary: Vocabulary) -> list[Sentence]:
    scanner, parser = Scanner(text, vocabulary), _parser().parse_interactive("")
    try:
        while scanner.rest:
            start = scanner.at
            token = scanner.next(parser.choices())
            if token is None:
                raise _not_understood(scanner, start, parser.choices())
            parser.feed_token(lark.Token(token.kind, token, token.start, 1, 1, 1, 1, token.end))
        start = scanner.at
        tree = parser.feed_eof()
    except lark.UnexpectedToken as failure:
        raise _not_understood(scanner, start, failure.expected) from None
    return [_sentence(node, scanner.text) for node in _node(tree, scanner.text).parts]


def _node(tree: Any, text: str) -> Any:
    if not isinstance(tree, lark.Tree):
        return tree and tree.value
    start, end = (0, 0) if tree.meta.empty else (tree.meta.start_pos, tree.meta.end_pos)
    return Node(str(tree.data), [_node(child, text) for child in tree.children], text[start:end], start, end)


def _sentence(node: Node, cell: str) -> Sentence:
    parts: list[Any] = [*node.parts, None, None]
    once, head, test, chain, otherwise, instead = parts[:6]
    if otherwise and not test:
        raise Misrule('"otherwise" follows no "if"', 'write it as "if coins > 3: score 2; otherwise draw 1"')
    otherwise = otherwise and otherwise.parts[1]
    return Sentence(
        node.text, head, once and once.meaning, test, chain, otherwise, bool(instead), node.rule == "lasting", cell
    )


def _not_understood(scanner: Scanner, at: int, wanted: Collection[str]) -> Misrule:
    before, rest = scanner.text[:at].strip(), scanner.text[at:].strip()
    word = rest.partition(" ")[0].strip(".,;:")
    if "VERB" in wanted and word.isidentifier():
        fault = unknown("step", word, [*_FIRST_WORDS, *scanner.vocabulary.routines])
        if word.lower() not in _FIRST_WORDS:
            return fault
    hint = 'see "Effects in a cell" in docs/rules.md; for more, define a step of your own'
    if not rest:
        return Misrule(f'the effect stops short after "{before[-40:]}"', hint)
    where = f' after "{before[-40:]}"' if before else ""
    return Misrule(f'"{rest[:40]}" is not understood{where}', hint)
