"""The half of a character's power that needs no game in progress."""

from rules_engine.games.forest.grid import Square
from rules_engine.games.forest.parameters import CoreRules
from rules_engine.games.forest.parts.board import Board


class PowerTraits:
    """A state sees only this much of a `Power`. This class itself is the player who has none."""

    name = ""
    pays = True
    blocks = False  # No monster steps off the player's tile.
    leaves_the_road = False
    draws = 0  # The rank of `pulls`, as for an effect that draws monsters.

    def first_tokens(self, rules: CoreRules) -> tuple[str, ...]:
        return ()

    def steps(self, rules: CoreRules) -> int:
        return rules.steps

    def builds(self, rules: CoreRules) -> int:
        return rules.builds

    def fight(self, rules: CoreRules, monsters: int) -> int:
        return rules.fight

    def pulls(self, board: Board, at: Square, monster: Square) -> int | None:
        """Gives the direction in which the player, standing `at`, draws a monster."""
        return None

    # By name, so that a state equals its unpickled copy.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, PowerTraits) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"<{self.name or 'no power'}>"
