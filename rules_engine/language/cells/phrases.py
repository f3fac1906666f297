"""What one phrase of a cell does, as a step, and what its amounts and conditions are, as formulas."""

import json
import re
from typing import Any

from rules_engine.content import Json
from rules_engine.language.cells.grammar import Node
from rules_engine.language.cells.tokens import Token
from rules_engine.language.cells.vocabulary import Vocabulary
from rules_engine.language.faults import Misrule, unknown
from rules_engine.language.formulas import parsed

_USUAL_SOURCES = {"draw": "deck", "discard": "hand", "trash": "hand"}


def _not_understood(node: Node, hint: str) -> Misrule:
    return Misrule(f'"{node.text}" is not understood', hint)


class Phrases:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.words = vocabulary

    def step(self, deed: Node | Token, verb: str) -> dict[str, Json]:
        """`verb` is the phrase's own, or else that of the phrase before it."""
        if isinstance(deed, Token):
            return (
                {"call": {"name": deed.meaning, "with": list(deed.given)}}
                if deed.kind == "CALL"
                else {deed.meaning: ""}
            )
        if deed.rule == "roll":
            return {"roll": self._dice(deed.parts[0])}
        if deed.rule == "signed":
            _, how_many, name, each = deed.parts
            is_cards = (
                verb == "gain" and name and self.words.is_pieces(name.meaning) and not self.words.counter(name.meaning)
            )
            return self._counted(deed, "draw" if is_cards else verb, how_many, name, None, each)
        return self._counted(deed, verb, *deed.parts[-4:])

    def _dice(self, name: Token | None) -> str:
        if name is None:
            return ""
        is_any = name.meaning.lower() in ("die", "dice") and not self.words.zone(name.meaning)
        return self.words.die(name.meaning) or ("" if is_any else name.meaning)

    def _counted(self, deed: Node, verb: str, how_many: Any, name: Any, source: Any, each: Any) -> dict[str, Json]:
        parts = [] if not how_many else [how_many] if how_many.rule == "amount" else how_many.parts
        manner = parts[0].kind if parts and isinstance(parts[0], Token) else ""
        amount = parts[-1].parts[0].meaning if parts and isinstance(parts[-1], Node) else ""
        amount = f"-{amount}" if manner == "SIGN" and parts[0].meaning == "lose" else amount
        if each and (manner not in ("", "SIGN") or (each.rule == "equal_to" and amount)):
            raise _not_understood(deed, f'write "{verb} 1 … for each …"')
        amount = self._times(amount or "1", each)
        word = name.meaning if name else ""
        if verb in _USUAL_SOURCES:
            return self._moving(deed, verb, manner, amount, word, source)
        if source or manner in ("UP_TO", "DOWN_TO", "THIS") or (manner == "ALL" and verb not in ("lose", "pay")):
            raise _not_understood(deed, f'write "{verb} 2 …"; for more, define a step of your own')
        if verb == "score":
            if word and not self.words.is_points(word):
                raise _not_understood(deed, 'write "score 2", or "gain" for a counter')
            return {"score": amount}
        counter = self.words.counter(word)
        if not counter:
            raise (
                unknown("counter", word, self.words.counters) if word else _not_understood(deed, f"say what to {verb}")
            )
        return {verb: {counter: f"max({counter}, 0)" if manner == "ALL" else amount}}

    def _moving(
        self, deed: Node, verb: str, manner: str, amount: str, word: str, source: Node | None
    ) -> dict[str, Json]:
        zone = self._zone(source.parts[0]) if source else _USUAL_SOURCES[verb]
        origin: dict[str, Json] = {"from": zone} if zone != _USUAL_SOURCES[verb] else {}
        if verb != "draw" and manner == "THIS" and not word and not source:
            return {verb: {"piece": "piece"}}
        if verb != "draw" and manner == "ALL" and self.words.zone(word) and not source:
            return {verb: {"count": "all", "from": self.words.zone(word)}}
        is_plain = not word or self.words.is_pieces(word)
        if not is_plain or manner == "THIS" or (verb == "draw" and manner not in ("", "SIGN")):
            raise _not_understood(deed, f'write "{verb} 2"; for more, define a step of your own')
        if manner == "UP_TO":
            one: Json = {"pick": {"_chosen": zone}, "do": {verb: {"piece": "_chosen"}}}
            return {"repeat": amount, "may": {verb: one}}
        if manner == "ALL" and not deed.text.lower().split()[1].startswith("all"):
            raise _not_understood(deed, f'write "{verb} 1", or "{verb} your hand"')
        count = {"ALL": "all", "DOWN_TO": f"{zone}.count - {amount}"}.get(manner, amount)
        return {verb: {"count": count, **origin}}

    def _zone(self, name: Token) -> str:
        zone = self.words.zone(name.meaning)
        if not zone:
            raise unknown("zone", name.meaning, self.words.zones)
        return zone

    def _times(self, amount: str, each: Node | None) -> str:
        if each is None:
            return amount
        count = f"count({self.things(each.parts[-1])})"
        if each.rule == "equal_to":
            return count
        group = each.parts[1]
        return f"{amount} * ({count} // {group.meaning})" if group and group.meaning != "1" else f"{amount} * {count}"

    def things(self, node: Node) -> str:
        """What goes into count( )."""
        if node.rule == "formula":
            return str(node.parts[0].meaning)
        words = self.words
        first, second, _, place = node.parts
        word = first.meaning
        if not second and not place:
            exact = next((name for name in (*words.zones, *words.formulas, *words.dice) if name == word), "")
            named = exact or words.counter(word) or words.formula(word) or (not words.tag(word) and words.zone(word))
            if named:
                return named
        if second and not (words.is_pieces(second.meaning) or words.set(second.meaning)):
            raise _not_understood(node, 'name one kind of piece, as in "farm card in your town"')
        tests = [self._test_for(one.meaning) for one in (first, second) if one and not words.is_pieces(one.meaning)]
        if not tests and not place:
            raise _not_understood(node, 'say where they lie, as in "card in your hand"')
        pieces = self._pieces_in(node, place)
        return ", ".join([pieces, " and ".join(tests)]) if tests else pieces

    def _pieces_in(self, node: Node, place: Node | None) -> str:
        name = place.parts[0] if place else None
        if name and (name.meaning.lower() != "play" or self.words.zone("play")):
            return self._zone(name)
        if len(self.words.active) != 1:
            raise _not_understood(node, 'say where they lie, as in "… in your hand"')
        return self.words.active[0]

    def _test_for(self, word: str) -> str:
        words, tag = self.words, self.words.tag(word)
        columns = sorted(words.tags.get(tag, ()))
        if not columns and words.set(word):
            return f"it.set == {json.dumps(words.set(word))}"
        if not columns:
            raise unknown("counter, zone or tag", word, [*words.counters, *words.zones, *words.formulas, *words.tags])
        text = json.dumps(tag, ensure_ascii=False)
        tests = [f"it.name == {text}" if column == "name" else f"{text} in it.{column}" for column in columns]
        if len(tests) > 1:
            hint = f"write which, as in (count(…, {tests[0]}))"
            raise Misrule(f'"{word}" stands in the columns {" and ".join(columns)}', hint)
        return tests[0]

    def condition(self, node: Node | Token) -> str:
        if isinstance(node, Token):
            try:
                parsed(node.meaning)
            except Misrule as fault:
                hint = fault.hint if "=" in node.meaning else 'write "if you have 3 or more wood", or "if wood >= 3"'
                raise Misrule(f'the condition "{node.meaning[:60]}" is not understood', hint) from None
            return node.meaning
        if node.rule == "emptiness":
            return f"{node.parts[1].meaning}{self._zone(node.parts[0])}.is_empty"
        *tokens, things = node.parts
        signs = [token.meaning for token in tokens if token.kind in ("BOUND", "OR_MORE")]
        if len(signs) > 1:
            raise _not_understood(node, 'write "at least 3", or "3 or more"')
        counted = self.things(things)
        counted = (
            counted if self.words.counter(counted) == counted and re.fullmatch(r"\w+", counted) else f"count({counted})"
        )
        number = next((token.meaning for token in tokens if token.kind == "NUMBER"), "")
        return f"{counted} {signs[0] if signs else '>='} {number}" if number else f"{counted} <= 0"
