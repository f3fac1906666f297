"""Effects that wait for an action, or for a piece that enters or leaves a zone."""

from collections.abc import Mapping
from functools import partial

from rules_engine.compiled.formulas.values import ME, Value
from rules_engine.compiled.steps.effects import carry_out_all, columns_with, due_of, entries_of, gather_due
from rules_engine.compiled.steps.game import GameWriter
from rules_engine.language import kinds
from rules_engine.language.cells.heads import action_moment
from rules_engine.language.kinds import Kind


def waits_for(s: GameWriter, action: str) -> bool:
    moments = (
        action_moment(when, who, action) for when in ("before", "after", "instead") for who in ("me", "rival", "anyone")
    )
    return any(columns_with(s, moment) for moment in moments)


def names_for(s: GameWriter, picks: Mapping[str, Value]) -> dict[str, Value]:
    """An effect sees the action's picks, the first of them also as `picked`, and who acts."""
    names = {"actor": s.keep(ME), **{name: s.keep(value) for name, value in picks.items() if name != "piece"}}
    names |= {"picked": s.keep(next(iter(picks.values())))} if picks else {}
    return {name: value for name, value in names.items() if name not in s.w.names}


def on_an_action(s: GameWriter, when: str, action: str, names: Mapping[str, Value]) -> Value | None:
    """Gives the effects that are due, in turn order from the player who acts."""
    w, moments = s.w, {who: action_moment(when, who, action) for who in ("me", "rival", "anyone")}
    if not any(columns_with(s, moment) for moment in moments.values()):
        return None
    is_for_others = any(columns_with(s, moments[who]) for who in ("rival", "anyone"))
    with w.gathering() as finish:
        with w.over(w.made_list("players_from(me)", kinds.PLAYER) if is_for_others else ME) as (player, _):
            is_rival = w.holds(s.rival_test, {"me": player, "actor": ME})
            tests = {moments["me"]: f"{player.code} == me", moments["rival"]: is_rival, moments["anyone"]: "1"}
            gather_due(s, tests, player, names)
        return finish(Kind("record"))


def fire_on_an_action(s: GameWriter, when: str, action: str, names: Mapping[str, Value]) -> None:
    waiting = on_an_action(s, when, action, names)
    if waiting:
        carry_out_all(s, waiting, names)


def _zones_of(s: GameWriter, moment: str) -> list[str]:
    zone = moment.rpartition(" ")[2]
    return [zone] if zone in s.w.zones else list(s.active)


def movements(s: GameWriter) -> list[str]:
    moments = (moment for effect in s.script.effects.values() for moment in effect.moments)
    return [moment for moment in dict.fromkeys(moments) if moment.startswith(("this ", "a piece "))]


def watch_zones(s: GameWriter) -> None:
    """The runtime notes each piece that enters or leaves one of these."""
    for moment in movements(s):
        for zone in _zones_of(s, moment):
            s.w.layout.watch(zone)


def fire_on_movements(s: GameWriter) -> None:
    if movements(s):
        routine = s.once("movements", lambda: s.routine("movements", {}, partial(_movements, s), s.code.path))
        s.branch("heap[cells[MOVED]]", lambda: s.call(routine, "me", "0"))


def _movements(s: GameWriter) -> None:
    """A record has the piece, where it came from and where it went. Leaving comes first, and a piece's own effect."""
    code, w = s.code, s.w
    moved = Value(code.temp("cells[MOVED]"), kinds.list_of(Kind("record")))
    code.line("cells[MOVED] = EMPTY_LIST")
    with s.over("for", moved) as record:
        at = code.temp(record.code)
        piece = s.keep(Value(f"heap[{at} + 1]", kinds.PIECE))
        names = {name: value for name, value in {"actor": s.keep(ME), "picked": piece}.items() if name not in w.names}
        ends = {"leaves": code.temp(f"heap[{at} + 3]"), "enters": code.temp(f"heap[{at} + 5]")}
        with w.gathering() as finish:
            for moment in sorted(movements(s), key=lambda one: (" enters " in one, not one.startswith("this "))):
                here, there = (ends[way] for way in (ends if " leaves " in moment else reversed(ends)))
                numbers = [w.layout.zone_numbers[zone] for zone in _zones_of(s, moment)]
                is_in, was_in = (" or ".join(f"zone_of[{one}] == {n}" for n in numbers) or "0" for one in (here, there))
                with code.nest(f"if ({is_in}) and not (({was_in}) and place_owner[{here}] == place_owner[{there}])"):
                    _gather(s, moment, piece, here, names)
            waiting = finish(Kind("record"))
        carry_out_all(s, waiting, names)


def _gather(s: GameWriter, moment: str, piece: Value, place: str, names: Mapping[str, Value]) -> None:
    code, w = s.code, s.w
    if moment.startswith("this "):
        for column in dict.fromkeys(key[0] for key, effect in s.script.effects.items() if moment in effect.moments):
            due_of(s, entries_of(s, column, kinds.PIECE, moment, names), f"place_owner[{place}] or me", piece.code)
        return
    with w.over(w.made_list("players_from(me)", kinds.PLAYER)) as (player, _):
        code.open(f"if not place_owner[{place}] or place_owner[{place}] == {player.code}")
        gather_due(s, {moment: "1"}, player, names)
