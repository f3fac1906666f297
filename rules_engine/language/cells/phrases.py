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
        self.is_lasting = False
        """Under "always", a number that the game defines can be raised as a counter can."""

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
        victim = source.parts[0].meaning if source and source.parts[0].kind == "WHO" else ""
        if victim or verb == "steal":
            if verb not in ("gain", "steal") or manner or not victim:
                raise _not_understood(deed, 'write "take 2 coins from each rival"')
            return self._taking(deed, word, amount, victim)
        if verb in _USUAL_SOURCES:
            return self._moving(deed, verb, manner, amount, word, source)
        if source or manner in ("UP_TO", "DOWN_TO", "THIS") or (manner == "ALL" and verb not in ("lose", "pay")):
            raise _not_understood(deed, f'write "{verb} 2 …"; for more, define a step of your own')
        if verb == "score":
            if word and not self.words.is_points(word):
                raise _not_understood(deed, 'write "score 2", or "gain" for a counter')
            return {"score": amount}
        counter = self.words.counter(word) or (self.is_lasting and self.words.formula(word))
        if not counter:
            raise (
                unknown("counter", word, self.words.counters) if word else _not_understood(deed, f"say what to {verb}")
            )
        return {verb: {counter: f"max({counter}, 0)" if manner == "ALL" else amount}}

    def _moving(
        self, deed: Node, verb: str, manner: str, amount: str, word: str, source: Node | None
    ) -> dict[str, Json]:
        zone = self.zone(source.parts[0]) if source else _USUAL_SOURCES[verb]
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

    def zone(self, name: Token) -> str:
        zone = self.words.zone(name.meaning)
        if not zone:
            raise unknown("zone", name.meaning, self.words.zones)
        return zone

    def _times(self, amount: str, each: Node | None) -> str:
        if each is None:
            return amount
        things = each.parts[-1]
        count = self.things(things) if things.rule in ("sets", "different") else f"count({self.things(things)})"
        if each.rule == "equal_to":
            return count
        group = each.parts[1]
        return f"{amount} * ({count} // {group.meaning})" if group and group.meaning != "1" else f"{amount} * {count}"

    def things(self, node: Node) -> str:
        """What goes into count( )."""
        if node.rule == "formula":
            return str(node.parts[0].meaning)
        words, (*named, held, place) = self.words, node.parts
        if node.rule == "sets":
            pieces, owned = self._pieces_in(node, held, place)
            counts = (f"count({pieces}, {' and '.join([self._test_for(tag, 'it'), *owned])})" for tag in named[0].given)
            return f"min([{', '.join(counts)}])"
        word = named[0].meaning
        if node.rule == "different":
            pieces, owned = self._pieces_in(node, held, place)
            column = "name" if words.is_pieces(word) else words.column(word)
            if not column:
                raise unknown("column", word, {one for columns in words.tags.values() for one in columns})
            return f"different({f'those({pieces}, {owned[0]})' if owned else pieces}, it.{column})"
        if not named[1] and not place:
            exact = next((name for name in (*words.zones, *words.formulas, *words.dice) if name == word), "")
            own = exact or words.counter(word) or words.formula(word) or (not words.tag(word) and words.zone(word))
            if own:
                return own
        tests = self.tests(node, *named, item="it")
        if not place and not any(words.tag(one.meaning) for one in named if one):
            raise _not_understood(node, 'say where they lie, as in "card in your hand"')
        pieces, owned = self._pieces_in(node, held, place)
        return ", ".join([pieces, " and ".join(tests + owned)]) if tests or owned else pieces

    def tests(self, node: Node, first: Token, second: Token | None, *, item: str) -> list[str]:
        """For a kind of piece, such as "ship" or "farm card"."""
        words = self.words
        if second and not (words.is_pieces(second.meaning) or words.set(second.meaning)):
            raise _not_understood(node, 'name one kind of piece, as in "farm card"')
        return [
            self._test_for(one.meaning, item) for one in (first, second) if one and not words.is_pieces(one.meaning)
        ]

    def _pieces_in(self, node: Node, held: Token | None, place: Node | None) -> tuple[str, list[str]]:
        """Gives the pieces, and the test for the player's own where others' lie there too."""
        name = place.parts[0] if place else None
        zones = (
            [self.zone(name)]
            if name and (name.meaning.lower() != "play" or self.words.zone("play"))
            else self.words.active
        )
        if not zones:
            raise _not_understood(node, 'say where they lie, as in "… in your hand"')
        is_yours = held or (place and re.search(r"(?i)\b(your|their)\b", place.text))
        owned = ["it.owner == me"] if is_yours and any(zone in self.words.shared for zone in zones) else []
        return " + ".join(f"{zone}.pieces" if zone in self.words.boards else zone for zone in zones), owned

    def _test_for(self, word: str, item: str) -> str:
        words, tag = self.words, self.words.tag(word)
        columns = sorted(words.tags.get(tag, ()))
        if not columns and words.set(word):
            return f"{item}.set == {json.dumps(words.set(word))}"
        if not columns:
            raise unknown("counter, zone or tag", word, [*words.counters, *words.zones, *words.formulas, *words.tags])
        text = json.dumps(tag, ensure_ascii=False)
        tests = [f"{item}.name == {text}" if column == "name" else f"{text} in {item}.{column}" for column in columns]
        if len(tests) > 1:
            raise Misrule(f'"{word}" stands in the columns {" and ".join(columns)}', f"write which, as in {tests[0]}")
        return tests[0]

    def players(self, who: str) -> str:
        """Without teams, all others are rivals."""
        return (
            "others" if who in ("rivals", "#chosen") and not self.words.has_teams else who.replace("#chosen", "rivals")
        )

    def _taking(self, deed: Node, word: str, amount: str, who: str) -> dict[str, Json]:
        counter = self.words.counter(word)
        if not counter or who in ("me", "everyone"):
            raise _not_understood(deed, 'write "take 2 coins from each rival"')
        if who != "#chosen":
            return {"#take": {counter: amount, "from": self.players(who)}}
        return {"do": [{"#pick": {"_rival": self.players(who)}}, {"#take": {counter: amount, "from": "_rival"}}]}

    def condition(self, node: Node | Token) -> str:
        if isinstance(node, Token):
            try:
                parsed(node.meaning)
            except Misrule as fault:
                hint = fault.hint if "=" in node.meaning else 'write "if you have 3 or more wood", or "if wood >= 3"'
                raise Misrule(f'the condition "{node.meaning[:60]}" is not understood', hint) from None
            return node.meaning
        if node.rule == "emptiness":
            return f"{node.parts[1].meaning}{self.zone(node.parts[0])}.is_empty"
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
