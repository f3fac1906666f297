"""The Last Fairy Tale as a Game."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain

from rules_engine import Bot, Event, Finding
from rules_engine.content import Json, KeyPath
from rules_engine.games.forest import positions
from rules_engine.games.forest.bots import BOTS
from rules_engine.games.forest.bots.danger import prospects
from rules_engine.games.forest.checks.deck import check, glance
from rules_engine.games.forest.checks.trial import Trial
from rules_engine.games.forest.content.faults import path_to
from rules_engine.games.forest.engine import Engine
from rules_engine.games.forest.grid import SIDES, Square
from rules_engine.games.forest.state import State
from rules_engine.games.forest.turn import monsters


class Forest(Engine):
    """Adds bots, checks and reports to the playable game."""

    def turn(self, state: State) -> int:
        return state.turn

    def census(self, state: State) -> Mapping[str, int]:
        tiles = (*state.board.tiles.values(), *state.stalls, *state.drawn, *state.deck.tiles(), *state.deck.bottom)
        tiles += tuple(chain(*state.hands))
        found = Counter(f"tile {name}" for name in (*(laid.tile.id for laid in tiles), *state.gone))
        # Monsters are not limited, so what is conserved is that each one that came is somewhere.
        missing = state.entered - sum(state.monsters.values()) - len(state.waiting) - state.defeated
        return {**found, "players": len(state.players), "missing monsters": missing}

    def summary(self, state: State) -> dict[str, Json]:
        return {
            "monsters": [{"at": list(square), "count": count} for square, count in sorted(state.monsters.items())],
            "kinds": [
                {"at": list(square), "kind": kind} for square, kinds in sorted(state.kinds.items()) for kind in kinds
            ],
            "reason": state.ending.reason if state.ending else None,
            "phase": state.phase,
            "turn": state.turn,
            "seat": state.seat,
            "tiles": [
                {
                    "at": list(square),
                    "tile": laid.tile.id,
                    "roads": laid.roads,
                    "turned": laid.turned,
                    "tokens": sorted(laid.tokens),
                }
                for square, laid in sorted(state.board.tiles.items())
            ],
            "players": [
                {"character": player.character, "at": list(player.at), "holds": list(player.holds)}
                for player in state.players
            ],
            "hands": [[laid.tile.id for laid in hand] for hand in state.hands],
            "arrivals": state.arrivals,
            "characters": [player.character for player in state.players],
            "market": [tile.id for tile in state.market],
            "deck": state.deck.size,
            "destroyed": state.destroyed,
            "defeated": state.defeated,
            "idle": state.idle,
            "longest_side": state.board.longest_side,
            "new_monsters": self.new_monsters(state),
        }

    def position(self, state: State) -> dict[str, Json] | None:
        # In set-up, a position with no piles is one whose start tiles are still to be laid.
        is_written = state.ask in ("roll", "act", "before-turn", "start") or (state.ask == "take" and state.deck.piles)
        return positions.write(state, self.content) if is_written else None

    def handwork(self, states: Sequence[State], events: Sequence[Event]) -> Mapping[str, int]:
        crowds = [state.monsters.values() for state in states if state.monsters]
        return {
            "monster steps in one turn": sum(event.kind == "stepped" for event in events),
            "monsters on the table": max(map(sum, crowds), default=0),
            "monsters on one tile": max(map(max, crowds), default=0),
        }

    def evaluate(self, state: State, seat: int) -> float:
        return prospects(state)

    def bots(self) -> Mapping[str, Bot]:
        return {name: bot(self) for name, bot in BOTS.items()}

    def check(self) -> Sequence[Finding]:
        return check(self.content, self.players[-1])

    def glance(self) -> Sequence[str]:
        return glance(self.content)

    def trial(self) -> tuple[Sequence[str], Sequence[Finding]]:
        return Trial(self).run()

    def entries(self) -> Mapping[str, KeyPath]:
        found: dict[str, KeyPath] = {}
        for index, tile in enumerate(self.content.tiles):
            if tile.count:
                for feature in tile.features:
                    found.setdefault(feature, ("tiles", index, *path_to(tile, feature)))
        return found

    def in_the_box(self) -> set[str]:
        """Gives the effects and powers that can take part in a game."""
        content = self.content
        found = {*self.entries(), *(character.power for character in content.characters if character.count)}
        modules = [one for one in self.library.every if one.kind == "module" and one.module in ("", *content.modules)]
        return found | {effect.name for effect in modules if effect.is_of_use(content.rules, found)}

    def spare_tokens(self) -> list[str]:
        """Gives the rows of tokens for which their module has no use, because their tiles or characters are gone."""
        rules, present = self.content.rules, self.in_the_box()
        known, needed = set[str](), set[tuple[str, str]]()
        for effect in self.library.every:
            kinds = {*(token.kind for token in effect.leaves), *(token.name for token in effect.gives)}
            known |= kinds
            needed |= {(effect.module, kind) for kind in kinds if effect.name in present}
        for name, power in self.library.powers.items():
            known |= {token.name for token in power.gives}
            needed |= {(power.module, kind) for kind in power.first_tokens(rules) if name in present}
        return [row.id for row in self.content.tokens if row.kind in known and (row.module, row.kind) not in needed]

    def new_monsters(self, state: State) -> int:
        """Says how many would come now."""
        return monsters.new_monsters(state, self.hooks)

    def entrances(self, state: State, side: str) -> tuple[Square, ...]:
        """Says where monsters from a side would enter; among several, the player picks."""
        return monsters.source(state.board, SIDES.index(side)).squares

    def moving(self, state: State, side: str) -> list[Square]:
        """Gives the tiles whose monsters would move for a side or for "all", in their order."""
        return monsters.moving(state, None if side == "all" else SIDES.index(side))

    def target(self, state: State, move: str) -> Square | None:
        """Gives the place that a legal move points at."""
        action = self.options(state).get(move)
        return action.target if action else None
