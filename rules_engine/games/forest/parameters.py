"""The numbers of the rules: those of the core, and the way for an effect to add its own."""

from typing import Annotated, NamedTuple

from pydantic import Field
from pydantic.fields import FieldInfo

from rules_engine import Model

Number = Annotated[int, Field(ge=0, le=999)]
Positive = Annotated[int, Field(ge=1, le=999)]


class CoreRules(Model):
    """The numbers of the core rules. `Rules` adds a field for each parameter of an effect or a power."""

    start_tiles: int = Field(default=4, ge=0, le=4)
    diamonds: int = Field(default=3, ge=1, le=20)
    pile_tiles: Number = 8
    market: int = Field(default=3, ge=1, le=20)
    monsters_minus: int = Field(default=2, ge=-20, le=999)
    monsters_least: int = Field(default=0, ge=0, le=50)
    monsters_most: Number = 0
    steps: Number = 2
    builds: Number = 1
    fight: Positive = 1
    capacity: Positive = 3
    oak_falls_at: Positive = 3
    arrivals_count: bool = True
    monsters_flee: bool = True
    order_when_full: bool = True
    idle_turns: Positive = 12


class Parameter(NamedTuple):
    """A number of the rules. As an attribute of an effect or a power, it becomes a key of rules.yaml."""

    name: str
    default: int
    least: int = 0
    most: int = 999

    def of(self, rules: CoreRules) -> int:
        value: int = getattr(rules, self.name)
        return value

    def field(self) -> tuple[type[int], FieldInfo]:
        if isinstance(self.default, bool):
            return bool, FieldInfo(default=self.default)
        return int, FieldInfo(default=self.default, ge=self.least, le=self.most)
