"""What a cell was read as, in a short notation that has one way to say each thing."""

from rules_engine.language.cells import EffectReader, Vocabulary

READER = EffectReader(
    Vocabulary(
        counters=["coins", "wood", "stone", "food", "actions", "buys", "energy", "health", "star_dust", "score"],
        routines={"steal": ["n"], "build": []},
        formulas=["power"],
        dice=["die"],
        zones=["hand", "deck", "discard", "town", "market"],
        active=["town"],
        sets=["cards"],
        shared=["market"],
        actions=["build", "rest", "gather"],
        conditions=["touching"],
        tags={"farm": ["tags"], "ship": ["tags"], "red": ["colour"], "sawmill": ["name"], "gold": ["colour", "metal"]},
    )
)


def reading(text, reader=READER):
    parts = (f"@{moment} {{{_all(steps)}}}" if moment else _all(steps) for moment, steps in reader.clauses(text))
    return "; ".join(parts) or "nothing"


def _all(steps):
    return "; ".join(map(_one, steps))


def _one(step):
    verb, given = next(iter(step.items()))
    if verb == "do":
        return f"{'buy' if '#priced' in step else 'all'} {{{_all(given)}}}"
    if verb == "once":
        return f"once {given} {{{_all(step['do'])}}}"
    if verb == "#pick":
        return "pick {} of {}".format(*next(iter(given.items())))
    if verb == "#take":
        return "take {1} {0} from {2}".format(*next(iter(given.items())), given["from"])
    if verb.startswith("#"):
        return " ".join(filter(None, [verb[1:], *given.values()]))
    if verb == "if":
        return f"if {given} {{{_all(step['do'])}}}" + (f" else {{{_all(step['else'])}}}" if "else" in step else "")
    if verb == "as":
        return f"{given} {{{_all(step['do'])}}}"
    if verb == "repeat":
        return f"{next(iter(step['may']))} up to {given}"
    if verb in ("each_player", "later"):
        return f"{verb} {{{_all(given)}}}"
    if verb in ("choose", "may"):
        # An option is only offered if its price can be paid, so there the price needs no mark.
        options = (option["do"][0].get("do") if _is_bought(option["do"]) else option["do"] for option in given.values())
        return f"{verb} {{{' / '.join(map(_all, options))}}}"
    if verb == "call":
        return f"{given['name']}({', '.join(given['with'])})"
    if verb in ("gain", "lose", "pay"):
        return " ".join([verb, *(f"{amount} {counter}" for counter, amount in given.items())])
    values = (
        [f"from {value}" if key == "from" else value for key, value in given.items()]
        if isinstance(given, dict)
        else [given]
    )
    return " ".join([verb, *values]).strip()


def _is_bought(steps):
    return len(steps) == 1 and "#priced" in steps[0]
