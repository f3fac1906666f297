"""The steps of rules as data that mean something in the forest, and its actions, written as code."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from rules_engine.compiled.facts import Facts
from rules_engine.compiled.formulas.values import ME, Value
from rules_engine.compiled.steps import flow
from rules_engine.compiled.steps.writer import StepWriter
from rules_engine.games.forest.own.doing import Doing
from rules_engine.games.forest.own.language import MONSTER, TILE, ForestFormulas, among
from rules_engine.games.forest.own.view import ALLOWANCES, Land
from rules_engine.games.forest.play import Monster
from rules_engine.language.faults import Misrule, unknown
from rules_engine.language.kinds import NUMBER, PLAYER, Kind
from rules_engine.language.steps import Action, Step, Steps, unwrapped

# Each verb with the options that it takes here. With None, the designer names them.
VERBS: dict[str, tuple[str, ...] | None] = {
    **dict.fromkeys(("gain", "lose", "pay", "let")),
    "move": ("piece", "from", "count", "to"),
    "swap": ("piece", "with"),
    "trash": ("piece", "from", "count"),
    "flip": ("piece",),
    "say": ("text",),
    "end_game": ("outcome", "because"),
    **dict.fromkeys(("if", "for", "do")),
}
_MOST_CALLED = 1000
Deed = Callable[..., object]
"""It takes a `Doing`, and then its values."""


class ForestSteps(StepWriter[ForestFormulas]):
    """For one entry. `deeds` are what its code has the host do. `endings` are its reasons for ending the game."""

    def __init__(self, formulas: ForestFormulas, facts: Facts) -> None:
        super().__init__(formulas, facts, _WRITERS)
        self.deeds: list[tuple[Deed, list[Kind]]] = []
        self.verbs_used: set[str] = set()
        self.endings: dict[str, str] = {}

    def write(self, step: Step) -> None:
        if step.verb not in VERBS:
            is_choice = step.verb in ("choose", "may")
            hint = 'a choice goes under "actions:"' if is_choice else f"use one of: {', '.join(VERBS)}"
            raise Misrule(f'the forest has no step "{step.verb}"', hint)
        keys = VERBS[step.verb]
        for key in step.given:
            if keys and key not in keys:
                raise unknown(f'option of "{step.verb}" in the forest:', key, keys, (*step.path, key))
        self.verbs_used.add(step.verb)
        super().write(step)

    def do(self, deed: Deed, *given: Value) -> None:
        """Writes a step for the host to carry out. It is left undone if any of the values is nothing."""
        values = [self.w.whole_value(value) for value in given]
        self.deeds.append((deed, [value.kind for value in values]))
        self.code.line(f"host.do({', '.join([str(len(self.deeds) - 1), *(value.code for value in values)])})")

    def several(self, step: Step, key: str, *kinds: Kind, default: str | None = None) -> Value:
        value = self.value(step, key, default)
        with self.reading((*step.path, key)):
            return self.w.pinned(among(self.w, value, *kinds))

    def amounts(self, step: Step) -> Mapping[str, Value]:
        if not step.given or "#price" in step.given:
            raise Misrule(f'"{step.verb}" names what it changes', f"write {step.verb}: {{steps: 1}}")
        for name in step.given:
            if name not in ALLOWANCES:
                raise unknown("counter", name, ALLOWANCES, (*step.path, name))
        return {name: Value(self.whole(step, name), NUMBER) for name in step.given}

    def can_pay(self, steps: Steps) -> str:
        """Tests the price with which the steps open."""
        owed: dict[str, list[str]] = {}
        for step in unwrapped(steps):
            if step.verb != "pay":
                break
            for name, amount in self.amounts(step).items():
                owed.setdefault(name, []).append(amount.code)
        return (
            " and ".join(f"{self.w.read(name, {}).code} >= {' + '.join(parts)}" for name, parts in owed.items()) or "1"
        )

    def function(self, given: Mapping[str, Kind], write: Callable[[], object]) -> str:
        """Writes a function of the player and of these values."""
        function, names = self.code.name("rule"), {name: self.code.name("given") for name in given}
        self.scope = {"me": ME, **{name: Value(names[name], kind) for name, kind in given.items()}}
        with self.code.function(function, "me", *names.values()):
            write()
        return function

    def offers(self, action: Action, kinds: dict[str, Kind]) -> None:
        """Writes the loops that tell the host each way to take an action, and notes the `kinds` of its picks."""
        picks: dict[str, Value] = {}
        with self.code.nest():
            for name, typed in action.picks.items():
                with self.reading((*action.path, "pick", name)):
                    self.check_name(name, (*action.path, "pick", name))
                    picks[name] = self.w.each(self.w.as_list(self.w.read(typed, self.scope)))
                    self.code.open(f"if not {self.w.is_nothing(picks[name])}")
                    self.scope[name] = picks[name]
            for typed in action.only_if:
                with self.reading((*action.path, "only_if")):
                    self.code.open(f"if {self.w.holds(typed, self.scope)}")
            self.code.open(f"if {self.can_pay(action.steps)}")
            self.code.line(f"host.offer({', '.join(pick.code for pick in picks.values())})")
        kinds |= {name: pick.kind for name, pick in picks.items()}


def _do(s: ForestSteps, step: Step) -> None:
    s.branch(s.can_pay(step.body) if "#priced" in step.given else "1", lambda: s.block(step.body))


def _gain(s: ForestSteps, step: Step) -> None:
    sign = 1 if step.verb == "gain" else -1
    for name, amount in s.amounts(step).items():
        s.do(lambda doing, count, counter=name: doing.change(counter, sign * count), amount)


def _pieces(s: ForestSteps, step: Step, *kinds: Kind) -> Value:
    """Gives what a step acts on: those under `piece`, or `count` of the monsters on a tile."""
    if "piece" in step.given:
        if step.given.keys() & {"from", "count"}:
            raise Misrule('"piece" goes with neither "from" nor "count"', "remove one of them")
        return s.several(step, "piece", *kinds)
    monsters = s.w.as_list(s.w.dot(s.several(step, "from", TILE, default="place"), "monsters"))
    if step.given.get("count") == "all":
        return monsters
    count = Value(s.whole(step, "count", "1"), NUMBER)
    return s.w.asked(monsters.kind, lambda view, found, most: found[: max(most, 0)], monsters, count)


def _call(doing: Doing, count: int, goal: Land) -> None:
    for _ in range(min(count, _MOST_CALLED)):
        doing.call(goal.square)


def _send(doing: Doing, pieces: Iterable[Any], goal: Land) -> None:
    for piece in filter(None, pieces):
        (doing.send if isinstance(piece, Monster) else doing.carry)(piece, goal.square)


def _move(s: ForestSteps, step: Step) -> None:
    goal = s.value(step, "to")
    with s.reading((*step.path, "to")):
        goal = s.w.pinned(s.w.tile(goal))
    if step.given.get("from") == "box":
        s.do(_call, Value(s.whole(step, "count", "1"), NUMBER), goal)
    else:
        s.do(_send, _pieces(s, step, MONSTER, PLAYER), goal)


def _swap(s: ForestSteps, step: Step) -> None:
    s.do(Doing.trade, *(s.w.first(s.several(step, key, PLAYER)) for key in ("piece", "with")))


def _trash(s: ForestSteps, step: Step) -> None:
    with s.w.over(_pieces(s, step, MONSTER)) as (monster, _):
        s.do(Doing.remove, monster)


def _flip(s: ForestSteps, step: Step) -> None:
    with s.w.over(s.several(step, "piece", TILE)) as (tile, _):
        s.do(lambda doing, land: doing.wreck(land.square), tile)


def _say(s: ForestSteps, step: Step) -> None:
    text = step.given.get("text")
    if not isinstance(text, str):
        raise Misrule('"say" needs a sentence', "write say: The mirror cracks.")
    s.do(lambda doing: doing.tell("said", text=text, at=doing.home))


def _end_game(s: ForestSteps, step: Step) -> None:
    outcome, because = str(step.given.get("outcome")), step.given.get("because")
    if outcome not in ("won", "lost") or not because or not isinstance(because, str):
        raise Misrule("the game ends for all, and for a reason", "write end_game: {outcome: lost, because: …}")
    s.endings[because] = because
    s.do(lambda doing: doing.play.finish(outcome, because))


_WRITERS: Mapping[str, Callable[[ForestSteps, Step], None]] = {
    **{verb: flow.VERBS[verb] for verb in ("if", "for", "let")},
    **dict.fromkeys(("gain", "lose", "pay"), _gain),
    "do": _do,
    "move": _move,
    "swap": _swap,
    "trash": _trash,
    "flip": _flip,
    "say": _say,
    "end_game": _end_game,
}
