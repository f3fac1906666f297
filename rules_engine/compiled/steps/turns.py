"""Turns, their order, and the end of the game."""

from collections.abc import Callable
from functools import partial

from pydantic import ValidationError

from rules_engine.compiled.formulas.values import ME, Value
from rules_engine.compiled.runtime import flow
from rules_engine.compiled.steps.effects import fire, run_what_waited
from rules_engine.compiled.steps.game import GameWriter, Phase, Verdict
from rules_engine.compiled.steps.writer import Label
from rules_engine.content import KeyPath
from rules_engine.language import kinds
from rules_engine.language.faults import Misrule
from rules_engine.language.game_file import Ending
from rules_engine.language.kinds import Kind
from rules_engine.language.steps import Step

_OUTCOMES = {"won": "WON", "lost": "LOST", "draw": "DRAW"}


def _turns(s: GameWriter, step: Step) -> None:
    """Turns inside a turn, as in an auction, set off no effects and do not end the game."""
    code, w = s.code, s.w
    if not step.body and not s.script.file.turn:
        raise Misrule('"turns" has no steps', 'add "turn:" to the game, or "do:" here')
    cell = s.cells(flow.TURNS_CELLS)
    at, is_outer = f"f + {cell}", f"not cells[f + {cell + flow.IS_INNER}]"
    each = f"max({s.whole(step, 'each')}, 0)" if "each" in step.given else "ENDLESS"
    first = f"checked_player({w.first(w.players(s.value(step, 'from'))).code})" if "from" in step.given else "0"
    code.line(f"begin_turns({at}, {each}, {first}, {int('#onward' in step.given)}, me)")
    starting, ending, end = Label(), Label(), Label()
    choosing = s.resumable()
    player = code.temp(f"player_to_move({at})")
    code.line(f"if not {player}: return {s.number(end)}")
    s.become(player)
    if "until" in step.given:
        with s.at(step.path), code.nest(f"if {s.test(step, 'until')}"):
            code.line("game[EXTRA] = 0")
            s.goto(end)
    code.line(f"return {choosing} if is_skipped({at}, me) else {s.number(starting)}")

    s.start(starting)
    given = s.named_values() if step.body else {}
    phase = _phase(s, step, cell, starting) if s.scope.keys() <= {"me", "drawn"} else None
    code.line(f"if not start_turn({at}, me, {s.number(ending)}): return HALT")
    code.tell(f"if {is_outer}: host.turn_began(me, {phase}, cells[{at} + LEFT])")
    if s.has_waiting_steps:
        s.branch(is_outer, partial(_begin_the_turn, s))
    kinds_given = {name: value.kind for name, (value, _) in given.items()}
    key = (s.frame.key, step.path) if step.body else "turn"
    steps = step.body or s.script.turn
    body = s.once(key, lambda: s.routine(key, kinds_given, partial(s.block, steps), step.path))
    values = "".join(f", {value.code}, {recipe or 0}" for value, recipe in given.values())
    code.line(f"return {body}({s.number(ending)}, me, 0{values})")

    s.start(ending)
    code.line(f"game[TURN_FRAME], game[TURN_END] = cells[{at} + OUTER_FRAME], cells[{at} + OUTER_END]")
    s.branch(is_outer, partial(fire, s, "turn end"))
    code.line("if not game[NEXT]: game[NEXT] = next_player(me)")
    code.line(f"return ({is_outer} and {end_check(s, 'turn')}(me)) or {choosing}")
    s.start(end)
    s.become(f"leave_turns({at}, me)")


def _begin_the_turn(s: GameWriter) -> None:
    run_what_waited(s)
    fire(s, "turn start")


def _phase(s: GameWriter, step: Step, cell: int, starting: Label) -> int | None:
    if not any(step is other for other in s.top_level):
        return None
    each = ""
    if "each" in step.given:
        each, outer = s.code.name("each"), s.scope
        s.scope = {"me": ME}
        with s.code.function(each, "me"):
            s.code.line(f"return {s.whole(step, 'each')}")
        s.scope = outer
    s.phases.append(Phase(cell, starting.number, each))
    return len(s.phases) - 1


def _for_players(*lines: str, event: str = "") -> Callable[[GameWriter, Step], None]:
    """The lines have {0} for the player."""

    def write(s: GameWriter, step: Step) -> None:
        value = s.value(step, "player", "me")
        with s.w.over(value if value is ME else s.w.as_list(s.w.players(value))) as (player, _):
            for line in lines:
                s.code.line(line.format(player.code))
            if event:
                s.code.tell(f'host.about("{event}", {player.code})')

    return write


def _rejoin(s: GameWriter, step: Step) -> None:
    """With no player, all come back."""
    back = s.w.mask(s.value(step, "player")) if "player" in step.given else "game[OUT]"
    s.code.line(f"game[OUT] &= ~{back}")


def _end_turn(s: GameWriter, step: Step) -> None:
    if step.verb == "end_phase":
        s.code.line("game[PHASE_OVER] = 1")
    s.code.line("return end_turn()")


def scoring(s: GameWriter) -> str:
    def write() -> None:
        fire(s, "game end", for_all=True)
        if s.script.scoring:
            s.block((Step("each_player", {}, ("game", "scoring"), s.script.scoring),))

    return s.once("scoring", lambda: s.routine("scoring", {}, write, ("game", "scoring")))


def _end_game(s: GameWriter, step: Step) -> None:
    try:
        ending = Ending.model_validate(step.given)
    except ValidationError as failure:
        first = failure.errors()[0]
        raise Misrule(f'"{first["loc"][0]}" is not valid here', first["msg"].lower()) from None
    s.branch("1", partial(_end, s, ending, step.path))


def _end(s: GameWriter, ending: Ending, path: KeyPath) -> None:
    """Scores the game, and finds the winners."""
    code, w = s.code, s.w
    ranks = [(1, ("most", n), typed) for n, typed in enumerate(ending.most)]
    ranks += [(-1, ("least", n), typed) for n, typed in enumerate(ending.least)]
    if sum(map(bool, (ranks, ending.winner, ending.loser, ending.outcome))) > 1:
        raise Misrule("the ending names its winner in two ways", "keep one of most or least, winner, loser and outcome")
    code.line("game[TURN_FRAME] = 0")
    s.call(scoring(s), "1", "0")
    left = code.temp("game[EVERYONE] - 1 & ~game[OUT]")
    winners, may_tie, outcome = code.temp(left), True, "DECIDED"
    teams = _teams(s)
    for index, (sign, key, typed) in enumerate(ranks or [(1, (), "score")]):
        with s.reading((*path, *key)):
            _rank(s, typed, sign, winners, teams, is_first=not index, is_typed=bool(ranks))
    if not ranks:
        code.line(f"if not {s.is_scored}: {winners} = 0")
    if ending.outcome:
        outcome, winners = _OUTCOMES[ending.outcome], "game[EVERYONE] - 1" if ending.outcome == "won" else "0"
    elif ending.winner or ending.loser:
        with s.reading((*path, "winner" if ending.winner else "loser")):
            named = w.read(ending.winner or ending.loser, s.scope)
            mask = f"with_partners({w.mask(named)}, {teams})" if teams else w.mask(named)
            winners = code.temp(mask if ending.winner else f"{left} & ~{mask}")
        may_tie = named.may_tie and bool(ending.winner)
        outcome = f"DECIDED if game[PLAYERS] > 1 else (WON if {winners} else LOST)"
    s.verdicts.append(Verdict(ending, *_first_rank(s, ranks)))
    is_shared = str(int(may_tie))
    if teams:
        winners = code.temp(f"with_partners({winners}, {teams})")
        is_shared = f"{is_shared} and {winners} != with_partners({winners} & -{winners}, {teams})"
    code.line(f"return finish({len(s.verdicts) - 1}, {outcome}, {winners}, {is_shared})")


def _teams(s: GameWriter) -> str:
    """The list of each player's team, if the game has teams."""
    if not s.script.file.teams:
        return ""
    w, player = s.w, Value(s.code.name("t"), kinds.PLAYER)
    with w.gathering() as finish:
        with s.code.nest(f"for {player.code} in range(1, game[PLAYERS] + 1)"):
            s.code.line(f"gather({w.key(w.name_of(w.read('team', {'me': player})))})")
        return finish(kinds.NUMBER).code


def _counted(s: GameWriter, typed: str, player: Value) -> Value:
    """What counts for a player. Nothing counts as 0."""
    w = s.w
    value = w.pinned(w.read(typed, {**s.scope, "me": player}))
    if value.kind.may_lack or value.kind.name == "nothing":
        return w.either(w.is_nothing(value), lambda: Value("0", kinds.NUMBER), lambda: w.number(value))
    return w.number(value)


def _rank(s: GameWriter, typed: str, sign: int, winners: str, teams: str, *, is_first: bool, is_typed: bool) -> None:
    code, w = s.code, s.w
    player, was_used = Value(code.name("t"), kinds.PLAYER), "score" in w.used
    with w.gathering() as finish:
        with code.nest(f"for {player.code} in range(1, game[PLAYERS] + 1)"):
            value = w.pinned(_counted(s, typed, player))
            is_exact = value.kind.name == "fraction"
            code.line(f"gather({w.whole(value) if teams else value.code})")
            if is_first:
                code.line(f"final[{player.code}] = {f'rounded_down({value.code})' if is_exact else value.code}")
        values = finish(value.kind)
    if teams:
        values, is_exact = w.made_list(f"by_team({values.code}, {teams})", kinds.NUMBER), False
        if is_first:
            code.line(f"final[1 : 1 + game[PLAYERS]] = heap[{values.code} + 1 : {values.code} + 1 + game[PLAYERS]]")
    code.line(f"{winners} = leaders({winners}, {values.code}, {sign}, {int(is_exact)})")
    if not is_typed and not was_used:
        w.used.discard("score")


def _first_rank(s: GameWriter, ranks: list[tuple[int, tuple[str, int], str]]) -> tuple[tuple[str, Kind] | None, int]:
    """Bots read it in the middle of a game, so it can use no name that a step gave."""
    if not ranks:
        return None, 1
    try:
        return standing(s, ranks[0][2]), ranks[0][0]
    except Misrule:
        return None, 1


def standing(s: GameWriter, typed: str) -> tuple[str, Kind]:
    function, outer = s.code.name("standing"), s.scope
    s.scope = {"me": ME}
    try:
        with s.code.function(function, "me"):
            value = _counted(s, typed, ME)
            s.code.line(f"return {value.code}")
    finally:
        s.scope = outer
    return function, value.kind


def end_check(s: GameWriter, after: str) -> str:
    """Gives the function that looks at the endings, and gives the block that ends the game, or 0."""

    def write(function: str) -> None:
        code = s.code
        s.scope = {"me": ME}
        with code.function(function, "me"):
            for index, ending in enumerate(s.script.file.end):
                path = ("game", "end", index)
                if ending.after == after:
                    with s.at(path):
                        if not ending.when:
                            raise Misrule('the ending has no "when"', "add its condition, as in when: deck.is_empty")
                        with s.reading((*path, "when")):
                            _end_if(s, s.w.holds(ending.when, s.scope), ending, path)
            if s.may_eliminate and after == "turn":
                alone = Ending(winner="players", because="no other player is left")
                _end_if(s, "game[OUT] and players_left() < min(game[PLAYERS], 2)", alone, ("game",))
            code.line("return 0")

    def make() -> str:
        function = s.code.name("check")
        s.later(partial(write, function))
        return function

    return s.once(("check", after), make)


def _end_if(s: GameWriter, test: str, ending: Ending, path: KeyPath) -> None:
    s.code.line(f"if {test}: return {s.routine(path, {}, partial(_end, s, ending, path), path)}(HALT, me, 0)")


VERBS = {
    "turns": _turns,
    "next_player": _for_players("game[NEXT] = {0}"),
    "extra_turn": _for_players("game[NEXT], game[EXTRA] = {0}, 1", event="again"),
    "reverse_order": _for_players("game[REVERSED] ^= 1", event="reversed"),
    "skip_turn": _for_players("skips[{0}] += 1", event="will-skip"),
    "pass": _for_players("game[PASSED] |= 1 << {0}", event="passed"),
    "eliminate": _for_players("game[OUT] |= 1 << {0}", event="eliminated"),
    "rejoin": _rejoin,
    "end_turn": _end_turn,
    "end_phase": _end_turn,
    "end_game": _end_game,
}
