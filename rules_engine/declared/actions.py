"""The actions of a game.yaml in the order in which a rulebook explains them."""

from collections.abc import Iterator

from rules_engine.compiled.steps.game import Script
from rules_engine.language.steps import Action, Step, Steps, every_step


def named_actions(script: Script) -> dict[str, Action]:
    """Gives the actions that have a name and steps, but for those of the set-up, as a turn comes to them."""
    met = [action for action, _ in _Walk(script).whole()]
    found: dict[str, Action] = {}
    for action in filter(_is_named, [*met, *script.every_action]):
        found.setdefault(action.name, action)
    return found


def main_actions(script: Script) -> list[str]:
    """Names the actions that need a rule of their own. The others are details of a rule that is told already."""
    is_main: dict[str, bool] = {}
    for action, is_a_detail in _Walk(script).whole():
        is_main[action.name] = is_main.get(action.name, False) or not is_a_detail
    return [name for name in named_actions(script) if is_main.get(name)]


def _is_named(action: Action) -> bool:
    is_in_play = action.path[:1] == ("game",) and action.path[1] != "setup"
    return is_in_play and bool(action.steps) and not (action.is_worded or action.is_a_pick)


class _Walk:
    """Goes through the turn, the round and the pieces' effects, and into each step that the designer has defined."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self._entered: set[tuple[str, bool]] = set()

    def whole(self) -> Iterator[tuple[Action, bool]]:
        """Gives each action, and whether it is a detail."""
        yield from self._steps((*self.script.turn, *self.script.round, *self.script.scoring), is_told=False)
        for effect in self.script.effects.values():
            for steps in effect.moments.values():
                yield from self._steps(steps, is_told=True)

    def _steps(self, steps: Steps, *, is_told: bool) -> Iterator[tuple[Action, bool]]:
        for step in steps:
            if step.says and not is_told:
                yield from ((action, False) for action in _worded_by(step))
            is_inside = is_told or bool(step.says)
            for action in step.actions:
                yield action, is_inside and not action.says
                yield from self._steps(action.steps, is_told=is_inside or _is_named(action))
            yield from self._steps((*step.body, *step.otherwise), is_told=is_inside)
            if step.verb == "call" and (step.given["name"], is_inside) not in self._entered:
                name = str(step.given["name"])
                self._entered.add((name, is_inside))
                yield from self._steps(self.script.routines[name].steps, is_told=is_inside)


def _worded_by(step: Step) -> list[Action]:
    """Gives the actions of the choice that a step's "says" is about. A lone one takes those words for its own."""
    choice = next((inner for inner in every_step(step.body) if inner.actions), None)
    actions = list(filter(_is_named, choice.actions)) if choice else []
    if len(actions) == 1 and not actions[0].says:
        return [actions[0]._replace(says=step.says)]
    return actions
