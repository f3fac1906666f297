"""Steps that are said with others: picks one by one, and an offer to another player."""

from collections.abc import Mapping

from rules_engine.content import Json
from rules_engine.language.faults import Misrule

ALL_PICKED = "_all_picked"
"""The name that says whether a "pick" found something for each of its names."""
_OPTIONS_OF_A_PICK = ("only_if", "because", "secret", "up_to", "exactly")


def picking(given: Mapping[str, Json]) -> list[Json]:
    """Each name is a choice of its own. With "up_to" or "exactly" it is a list, which grows by one item a move."""
    names = [key for key in given if key not in _OPTIONS_OF_A_PICK]
    count = given.get("up_to") or given.get("exactly")
    if not names or (count and names[1:]):
        raise Misrule('"pick" names what is picked', "write pick: {card: hand}, or pick: {cards: hand, up_to: 3}")
    about: dict[str, Json] = {"secret": given.get("secret", ""), "#pick": ""}
    conditions = {key: given[key] for key in ("only_if", "because") if key in given}
    if not count:
        steps: Json = {"let": {ALL_PICKED: "true"}}
        for name in reversed(names):
            action: Json = {
                "pick": {name: given[name]},
                **about,
                **(conditions if name == names[-1] else {}),
                "do": steps,
            }
            steps = {"choose": {name.lstrip("_"): action}, "#cost": ""}
        return [{"let": {ALL_PICKED: "false"}}, steps]
    name = names[0]
    left: Json = f"those(_next in ({given[name]}), _next not in {name})"
    action = {"pick": {"it": left}, **about, **conditions, "do": {"let": {name: f"{name} + [it]"}}}
    return [
        {"let": {name: "[]", ALL_PICKED: "true"}},
        {"repeat": count, "may" if "up_to" in given else "choose": {name: action}},
    ]


def offering(given: Mapping[str, Json]) -> list[Json]:
    """What is given and what is asked for are each counters or pieces. Pieces go from hand to hand."""
    give, get = given.get("give"), given.get("get")
    if "to" not in given or not (give or get):
        raise Misrule('"offer" needs a player and what is offered', "write offer: {to: rival, give: …, get: …}")
    before: list[Json] = [{"let": {"_giver": "me", "accepted": "false"}}]
    theirs: list[Json] = []
    mine: list[Json] = []
    needs: list[Json] = []
    if isinstance(get, Mapping):
        theirs, mine = [{"pay": get}], [{"gain": get}]
    elif get:
        theirs, needs = [{"move": {"piece": get, "to": "_giver.hand"}}], [get]
    if isinstance(give, Mapping):
        theirs, mine = [*theirs, {"gain": give}], [{"pay": give}, *mine]
    elif give:
        before += [{"let": {"_given": give}}, {"reveal": {"piece": "_given", "to": given["to"]}}]
        theirs.append({"move": {"piece": "_given", "to": "hand"}})
    steps: list[Json] = [*theirs, {"as": "_giver", "do": mine}, {"let": {"accepted": "true"}}]
    answer: Json = {"if": "not accepted", "choose": {"accept": {"only_if": needs, "do": steps}, "refuse": []}}
    asking: Json = {"as": given["to"], "do": answer}
    return [*before, {"#affordable": give, "#then": asking} if isinstance(give, Mapping) else asking]
