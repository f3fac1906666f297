"""What a sentence of a cell waits for, and the lasting rules that it can state."""

from typing import Any

from rules_engine.content import Json
from rules_engine.language.cells.grammar import Node
from rules_engine.language.cells.phrases import Phrases
from rules_engine.language.cells.tokens import Token
from rules_engine.language.faults import Misrule, unknown


def action_moment(when: str, who: str, action: str) -> str:
    """`when` is before, after or instead, and `who` is me, rival or anyone."""
    return f"{when} {action}" if who == "me" else f"{when} {who}:{action}"


def moment_of(head: Node | None, phrases: Phrases, *, is_instead: bool) -> tuple[str, str]:
    """Gives the moment, and a test that what was `picked` or moved must pass."""
    if head is None or head.rule == "when":
        return head.parts[0].meaning if head else "", ""
    when, who = head.parts[0].meaning.split()
    if head.rule == "acting":
        when = "instead" if is_instead and when == "after" else when
        if when == "instead" and who != "me":
            raise Misrule('"instead" is only for your own actions', 'write "instead of gathering: …"')
        return action_moment(when, who, head.parts[1].meaning), _filter(head.parts[2], phrases)
    _, thing, movement, name = head.parts
    if (when, who) != ("after", "me"):
        raise Misrule(f'"{head.text}" is not understood', 'write "when this enters your town: …"')
    zone = "play" if name.meaning.lower() == "play" and not phrases.words.zone("play") else phrases.zone(name)
    if isinstance(thing, Token):
        return f"this {movement.meaning} {zone}", ""
    return f"a piece {movement.meaning} {zone}", _filter(thing, phrases)


def _filter(thing: Node | Token | None, phrases: Phrases) -> str:
    if isinstance(thing, Node):
        return " and ".join(phrases.tests(thing, *thing.parts, item="picked"))
    return "picked == piece" if thing else ""


def lasting(rule: Node, phrases: Phrases) -> dict[str, Json]:
    """`who` is bound by a rule about actions, and `which` tests what they have picked."""
    words, parts = phrases.words, rule.parts
    if rule.rule == "forbidding":
        return {"#forbid": {"who": parts[0].meaning, "action": parts[1].meaning, "which": _filter(parts[2], phrases)}}
    if rule.rule in ("pieces_cost", "action_costs"):
        *_, amount, name, way = parts
        is_action = rule.rule == "action_costs"
        about = {"who": parts[1 if is_action else 0].meaning, "action": parts[0].meaning if is_action else ""}
        which = "" if is_action else " and ".join(phrases.tests(rule, parts[1], parts[2], item="picked"))
        change = {"counter": _counter(name, phrases), "less": _signed(amount, way)}
        return {"#discount": {**about, "which": which, **change}}
    if rule.rule == "ignoring":
        condition = words.condition(parts[0].meaning)
        if not condition:
            raise unknown("condition", parts[0].meaning, words.conditions)
        return {"#waive": {"condition": condition}}
    if rule.rule == "guarding":
        return {"#protect": {"counter": _counter(parts[0], phrases)}}
    if rule.rule == "replacing":
        return {"#instead": {"of": _counter(parts[0], phrases), "gain": _counter(parts[1], phrases)}}
    _, name, amount, way = parts
    number = words.counter(name.meaning) or words.formula(name.meaning) or _counter(name, phrases)
    return {"gain" if way.meaning == "more" else "lose": {number: amount.parts[0].meaning}}


def _signed(amount: Any, way: Token) -> str:
    return str(amount.parts[0].meaning) if way.meaning == "less" else f"-{amount.parts[0].meaning}"


def _counter(name: Token, phrases: Phrases) -> str:
    counter = phrases.words.counter(name.meaning)
    if not counter:
        raise unknown("counter", name.meaning, phrases.words.counters)
    return counter
