"""Brings new monsters in, and moves the monsters."""

from rules_engine.games.forest.effect import effects_on
from rules_engine.games.forest.grid import ALL, OAK, PICK, SIDES, Square, around, depth, marching_order, toward_oak
from rules_engine.games.forest.parameters import CoreRules
from rules_engine.games.forest.parts.board import Board
from rules_engine.games.forest.parts.exits import Exit, Pull, PulledExit
from rules_engine.games.forest.play import Monster, Play
from rules_engine.games.forest.state import Source, State, Waiting
from rules_engine.games.forest.turn.hooks import Hooks

_WOLF = Waiting()


def wave_size(rules: CoreRules, board: Board, extra: int = 0) -> int:
    count = max(board.longest_side - rules.monsters_minus, rules.monsters_least)
    return max(min(count, rules.monsters_most or count) + extra, 0)


def new_monsters(state: State, hooks: Hooks) -> int:
    count = wave_size(state.rules, state.board, state.extra.get("new_monsters", 0))
    for effect in hooks.fewer_monsters:
        if fewer := effect.fewer_monsters(state):
            count -= fewer.monsters
    return max(count, 0)


def source(board: Board, direction: int) -> Source:
    """Says where monsters enter that come from a side: on it, or on the next side clockwise, or on the oak."""
    for quarters in range(4):
        side = (direction + quarters) % 4
        if squares := board.entrances(side):
            return Source(SIDES[direction], SIDES[side], squares)
    return Source(SIDES[direction], "oak", (OAK,))


def moving(state: State, direction: int | None) -> list[Square]:
    """Gives the tiles whose monsters move, in their order: those on one side, or all."""
    if direction is None:
        squares = [square for square in state.monsters if square != OAK]
    else:
        squares = [square for square in state.monsters if depth(square, direction) > 0]
    return sorted(squares, key=marching_order)


def call_wave(play: Play, hooks: Hooks) -> None:
    """Calls the new monsters, once the roll for them stands."""
    state = play.state
    count = wave_size(state.rules, state.board, state.extra.get("new_monsters", 0))
    for effect in hooks.fewer_monsters:
        fewer = effect.fewer_monsters(state)
        if fewer and fewer.monsters and count:
            away = min(fewer.monsters, count)
            count -= away
            play.tell(fewer.event, count=away)
    if not count:
        play.tell("calm", longest=state.board.longest_side)
        return
    state.waiting = (_WOLF,) * count
    state.entered += count
    for effect in hooks.wave:
        effect.wave(play)
    if all(monster.at for monster in state.waiting):
        return
    if state.die < PICK:
        come_from(play, state.die - 1)
        return
    for effect in hooks.source:
        if found := effect.source(play):
            _choose(play, found)
            return
    state.ask = "side"


def come_from(play: Play, direction: int) -> None:
    _choose(play, source(play.state.board, direction))


def _choose(play: Play, found: Source) -> None:
    if len(found.squares) > 1:
        play.state.source = found
        play.state.ask = "entrance"
    else:
        enter_at(play, found, found.squares[0])


def enter_at(play: Play, found: Source, square: Square) -> None:
    state = play.state
    state.source = None
    # Only a monster that an effect has put back has seen a tile, and that is no wave.
    if not state.waiting[0].seen:
        count = sum(monster.at is None for monster in state.waiting)
        play.tell("wave", count=count, longest=state.board.longest_side, side=found.side, asked=found.asked, at=square)
    state.waiting = tuple(Waiting(kind, at or square, seen) for kind, at, seen in state.waiting)


def place(play: Play, hooks: Hooks, waiting: Waiting) -> None:
    assert waiting.at
    monster = Monster(waiting.kind, waiting.at, waiting.seen)
    play.tell("entered", at=monster.at, monster=monster.kind, haste=play.state.is_full(monster.at))
    play.arrive(monster)
    if monster.haste and not monster.gone:
        run(play, hooks, monster)


def call_march(play: Play, hooks: Hooks) -> None:
    """Calls the monsters to move, once the roll for that stands."""
    for effect in hooks.marching:
        effect.marching(play)
    die = play.state.die
    if die == PICK:
        play.state.ask = "side"
    else:
        line_up(play, None if die == ALL else die - 1)


def line_up(play: Play, direction: int | None) -> None:
    """Queues the monsters that stand on the side now. Only those will step, each once."""
    state = play.state
    state.queue = tuple((square, kind) for square in moving(state, direction) for kind in state.monsters_on(square))
    play.tell("moving", side="all" if direction is None else SIDES[direction], count=len(state.queue))


def march(play: Play, hooks: Hooks) -> None:
    """Lets the queue step, until it is done or an effect has sent a monster back to the edge."""
    state, done = play.state, 0
    for square, kind in state.queue:
        done += 1
        for _ in range(hooks.paces.get(kind, 1)):
            if kind not in state.monsters_on(square):
                break  # An effect has taken it away since the roll.
            monster = Monster(kind, square)
            run(play, hooks, monster)
            if monster.gone or monster.at == square:
                break
            square = monster.at
        if state.waiting:
            break
    state.queue = state.queue[done:]


def held(state: State, square: Square) -> str:
    """Says why a monster here cannot step, if it cannot."""
    for effect in effects_on(state.board.tiles[square]):
        if effect.holds(state, square):
            return effect.name
    for player in state.players:
        if player.at == square and player.can.blocks:
            return player.power
    return ""


def exits(state: State, hooks: Hooks, square: Square) -> tuple[Exit, ...]:
    board = state.board
    pulls = [pull for effect in hooks.pulls if (pull := effect.pulls(board, square))]
    for player in state.players:
        power = player.can
        if power.draws and (direction := power.pulls(board, player.at, square)) is not None:
            pulls.append(PulledExit(direction, Pull(power.draws, power.name)))
            break
    blocked = False
    if board.tiles[square].ways_out.order:
        wanted = around(square)[toward_oak(square)]
        blocked = state.is_full(wanted) and any(way.to == wanted and not way.closed for way in board.exits(square))
    return board.exits(square, tuple(pulls), blocked)


def run(play: Play, hooks: Hooks, monster: Monster) -> None:
    """Moves a monster one step, and one more for as long as it has haste."""
    start = monster.at
    while _step(play, hooks, monster) and monster.haste and not monster.gone:
        pass
    if not monster.gone and monster.at != start:
        for effect in hooks.stopped:
            effect.stopped(play, monster)


def _stay(play: Play, monster: Monster, why: str) -> None:
    if monster.haste == "full" and play.state.rules.monsters_flee:
        play.flee(monster, why)
    else:
        play.tell("stayed", at=monster.at, monster=monster.kind, why=why)


def _step(play: Play, hooks: Hooks, monster: Monster) -> bool:
    state, origin = play.state, monster.at
    if why := held(state, origin):
        if origin != OAK:
            _stay(play, monster, why)
        return False
    if monster.haste:
        play.tell("haste", at=origin, why=monster.haste)
    board, passed, crowded = state.board, [], None
    for way in exits(state, hooks, origin):
        side, to, why, closed = way
        if closed:
            passed.append((side, closed))
        elif to in monster.seen:
            passed.append((side, "visited"))
        elif state.is_full(to):
            passed.append((side, "full"))
            crowded = crowded or way
        else:
            crowded = None
            break
    else:
        if not crowded:
            _stay(play, monster, "no-exit")
            return False
        side, to, why, closed = crowded
        passed.remove((side, "full"))
    play.tell(
        "stepped",
        origin=origin,
        to=to,
        direction=side,
        monster=monster.kind,
        why=why,
        wanted=SIDES[toward_oak(origin)],
        passed=tuple(passed),
        full=crowded is not None,
        hasty=bool(monster.haste),
    )
    play.move(monster, to)
    for effect in effects_on(board.tiles[origin]):
        effect.left(play, origin, monster)
    return True
