"""The module other-endings: more ways to win, beside the diamonds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules_engine.games.forest.effects.hooks import Effect

if TYPE_CHECKING:
    from rules_engine.games.forest.table import Table


class Endings(Effect):
    kind, module = "module", "other-endings"

    def watch(self, table: Table) -> None:
        state, rules = table.state, table.state.rules
        if 0 < rules.win_defeated <= state.defeated:
            table.finish("won", "defeated")
        if rules.win_by_tiles and not (state.stalls or state.deck.size):
            table.finish("won", "tiles")

    def round_ended(self, table: Table) -> None:
        state = table.state
        self.watch(table)
        if 0 < state.rules.win_rounds <= state.turn // len(state.players):
            table.finish("won", "rounds")


EFFECTS: tuple[Effect, ...] = (Endings(),)
