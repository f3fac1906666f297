"""The words for what a rule cannot do, and for why a move is refused."""

import inspect

from rules_engine.compiled.runtime import memory
from rules_engine.declared.host.reader import Reader
from rules_engine.kit.edges import hole_at, spelled
from rules_engine.kit.zones import Piece
from rules_engine.language.faults import MOST_STEPS, Misrule, unknown

_REASONS = {
    memory.APART: "a piece must be laid beside another",
    memory.OVERLAPS: "it would cover another piece",
    memory.STICKS_OUT: "it would stick out of the board",
}


class Complainer(Reader):
    """`lack` says what was missing when a price last could not be paid."""

    lack = ""

    def too_long(self) -> Misrule:
        if not self.m.is_asking(inspect.currentframe()):
            return super().too_long()
        message = f"the choice has too many combinations: trying them takes more than {MOST_STEPS:,} steps"
        return Misrule(message, "pick one thing at a time, in a choice of its own")

    def lacking(self, counter: int, total: int, has: int) -> None:
        self.lack = f"it costs {total} {self.counters[counter].name}, and there are only {has}"

    def cannot_pay(self) -> Misrule:
        return Misrule(f"this cannot be paid: {self.lack}", 'put "pay" first in an action, or use "lose"')

    def no_price(self, word: int) -> Misrule:
        return Misrule(f"{self.quoted(word)} is no price", 'write it as "2 wood, 1 stone", with your counters\' names')

    def no_counter(self, word: int) -> Misrule:
        return Misrule(f"{self.quoted(word)} is no counter", f"use one of: {', '.join(self.rules.counters)}")

    def no_holder(self, counter: int, holder: int) -> Misrule:
        own = self.counters[counter]
        what = self.label(self.place(holder)) if holder and own.each in self.rules.zones else "nothing"
        return Misrule(f'{what} has no "{own.name}"', "check what stands before the dot")

    def no_such_piece(self, word: int) -> Misrule:
        return unknown("piece", self.data.scalar(word), self.rules.box.sorts)

    def off_the_track(self, piece: int) -> Misrule:
        return Misrule(f"{self.label(Piece(piece))} is on no track or ring", "move it onto one first")

    def too_secret(self) -> Misrule:
        message = "a hidden value is worked out from too long a chain of other hidden values"
        return Misrule(message, "keep the pieces in a hidden zone, and count them when they are shown")

    def endless_bonus(self, note: int) -> Misrule:
        key = self.notes[note]
        name = key if isinstance(key, str) else "a rule"
        return Misrule(f'what "always" adds to "{name}" depends on "{name}" itself', "let it depend on something else")

    def no_piece_or_place(self, goal: int) -> str:
        return "there is no piece to move" if goal else "there is no such place"

    def objection(self, place: int, reason: int) -> str:
        if reason in _REASONS:
            return _REASONS[reason]
        zone = self.layout.spots[place].zone
        if reason == memory.FULL:
            return f"{self.label(self.place(place))} is {'taken' if zone.limit == 1 else 'full'}"
        return self.program.reasons[zone.name]

    def clash(self, piece: int, place: int, steps: int) -> str:
        """Why a tile cannot lie there in that way; empty if it can."""
        m, tile, zone = self.m, self.rules.box.tiles[piece], self.layout.spots[place].zone
        if zone.poses and steps >= zone.poses:
            return "it may not be flipped" if zone.poses > 1 else "it may not be turned"
        if zone.poses:
            reason = m.pose_objection(piece, place, m.cells[m.game[memory.FRAME] + memory.ME] or 1, steps)
            return self.objection(place, reason) if reason else ""
        if not (m.is_laid_by_edges(piece, place) and tile and zone.grid and zone.matching):
            return ""
        if m.fitting_turns(piece, place) >> steps & 1:
            return ""
        if steps not in tile.turns:
            return "it may not be turned"
        around = {}
        for other in self.items(m.neighbours_of(place)):
            laid = self.rules.box.tiles[m.bottom[other]]
            if laid:
                around[m.xs[other], m.ys[other]] = laid.turned(m.turned[m.bottom[other]])
        hole, tile = hole_at(zone.grid, around, (m.xs[place], m.ys[place])), tile.turned(steps)
        for side in zone.matching.clashes(tile, hole):
            return f"its {spelled(tile.edges[side])} would meet {spelled(hole[side] or ())}"
        return f"it must join a {' or '.join(sorted(zone.matching.must_join))}"

    def cannot_go(self, piece: int, place: int, reason: int, steps: int) -> Misrule:
        why = self.objection(place, reason) if reason else self.clash(piece, place, steps)
        message = f"{self.names[piece]} cannot go to {self.label(self.place(place))}: {why}"
        return Misrule(message, 'guard the step with "if" or "only_if"')
