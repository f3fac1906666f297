"""New monsters, and how monsters move."""

from rules_engine.games.forest.board import Board
from rules_engine.games.forest.content import Rules
from rules_engine.games.forest.effects.hooks import Hooks
from rules_engine.games.forest.exits import Exit
from rules_engine.games.forest.grid import ALL, OAK, PICK, SIDES, Cell, depth, marching_order, toward_oak
from rules_engine.games.forest.state import State, Waiting
from rules_engine.games.forest.table import Monster, Table

_WOLF = Waiting()


def wave_size(rules: Rules, board: Board) -> int:
    count = max(board.longest_side - rules.monsters_minus, rules.monsters_least)
    return min(count, rules.monsters_most or count)


def new_monsters(state: State, hooks: Hooks) -> int:
    count = wave_size(state.rules, state.board)
    for effect in hooks.fewer_monsters:
        count -= effect.fewer_monsters(state)
    return max(count, 0)


def source(board: Board, direction: int) -> tuple[str, tuple[Cell, ...]]:
    """Where monsters enter that come from a side: on it, or on the next side clockwise, or on the oak."""
    for quarters in range(4):
        if cells := board.entrances(side := (direction + quarters) % 4):
            return SIDES[side], cells
    return "oak", (OAK,)


def moving(state: State, direction: int | None) -> list[Cell]:
    """The tiles whose monsters move, in their order: those on one side, or all."""
    cells = [cell for cell in state.monsters if (cell != OAK if direction is None else depth(cell, direction) > 0)]
    return sorted(cells, key=marching_order)


def call_wave(table: Table) -> None:
    """The roll for new monsters stands."""
    state = table.state
    count = new_monsters(state, table.hooks)
    if table.hooks.fewer_monsters and (held := wave_size(state.rules, state.board) - count):
        table.tell("twins", count=held)
    if not count:
        table.tell("calm", longest=state.board.longest_side)
        return
    state.waiting = (_WOLF,) * count
    state.entered += count
    for effect in table.hooks.wave:
        effect.wave(table)
    if all(monster.at for monster in state.waiting):
        return
    if state.die < PICK:
        come_from(table, state.die - 1)
    elif state.die == ALL and (lairs := state.board.lairs()):
        _choose(table, "lair", "lair", lairs)
    else:
        if state.die == ALL:
            table.tell("no-lair")
        state.ask = "side"


def come_from(table: Table, direction: int) -> None:
    _choose(table, SIDES[direction], *source(table.state.board, direction))


def _choose(table: Table, asked: str, side: str, cells: tuple[Cell, ...]) -> None:
    table.state.source = (asked, side, cells)
    if len(cells) > 1:
        table.state.ask = "entrance"
    else:
        enter_at(table, cells[0], None)


def enter_at(table: Table, cell: Cell, _: None) -> None:
    state = table.state
    assert state.source
    (asked, side, _cells), state.source = state.source, None
    # Only a monster that comes back from a chest has seen a tile, and that is no wave.
    if not state.waiting[0].seen:
        count = sum(monster.at is None for monster in state.waiting)
        table.tell("wave", count=count, longest=state.board.longest_side, side=side, asked=asked, at=cell)
    state.waiting = tuple(Waiting(kind, at or cell, seen) for kind, at, seen in state.waiting)


def place(table: Table, waiting: Waiting) -> None:
    assert waiting.at
    monster = Monster(waiting.kind, waiting.at, waiting.seen)
    table.tell("entered", at=monster.at, monster=monster.kind, haste=table.state.is_full(monster.at))
    table.arrive(monster)
    if monster.haste and not monster.gone:
        run(table, monster)


def call_march(table: Table) -> None:
    """The roll for movement stands."""
    for effect in table.hooks.marching:
        effect.marching(table)
    if (die := table.state.die) == PICK:
        table.state.ask = "side"
    else:
        line_up(table, None if die == ALL else die - 1)


def line_up(table: Table, direction: int | None) -> None:
    """Only those that stand on the side now will step, each once."""
    state = table.state
    state.queue = tuple([(cell, kind) for cell in moving(state, direction) for kind in state.monsters_on(cell)])
    table.tell("moving", side="all" if direction is None else SIDES[direction], count=len(state.queue))


def march(table: Table) -> None:
    """Lets the queue step, until it is done or a chest has sent a monster back to the edge."""
    state, done = table.state, 0
    for cell, kind in state.queue:
        done += 1
        run(table, Monster(kind, cell))
        if state.waiting:
            break
    state.queue = state.queue[done:]


def held(state: State, cell: Cell) -> str:
    """Why a monster here cannot step, if it cannot."""
    for effect in state.board.tiles[cell].effects:
        if effect.holds(state, cell):
            return effect.name
    for player in state.players:
        if player.at == cell and player.can.blocks:
            return player.power
    return ""


def exits(state: State, cell: Cell) -> tuple[Exit, ...]:
    for player in state.players:
        if player.power and (lured := player.can.lure(state.board, player.at, cell)) is not None:
            return state.board.exits(cell, lured)
    return state.board.exits(cell)


def run(table: Table, monster: Monster) -> None:
    """One step, and one more for as long as the monster has haste."""
    start = monster.at
    while _step(table, monster) and monster.haste and not monster.gone:
        pass
    if not monster.gone and monster.at != start:
        for effect in table.hooks.stopped:
            effect.stopped(table, monster)


def _step(table: Table, monster: Monster) -> bool:
    state, origin = table.state, monster.at
    if why := held(state, origin):
        if origin != OAK:
            table.tell("stayed", at=origin, monster=monster.kind, why=why)
        return False
    if monster.haste:
        table.tell("haste", at=origin, why=monster.haste)
    board, passed, crowded = state.board, [], None
    for way in exits(state, origin):
        side, to, why, closed = way
        if closed:
            passed.append((side, closed))
        elif to in monster.seen:
            passed.append((side, "visited"))
        elif state.monsters.get(to, 0) >= board.limits.get(to, board.usual):
            passed.append((side, "full"))
            crowded = crowded or way
        else:
            crowded = None
            break
    else:
        if not crowded:
            table.tell("stayed", at=origin, monster=monster.kind, why="no-exit")
            return False
        side, to, why, closed = crowded
        passed.remove((side, "full"))
    table.tell(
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
    table.move(monster, to)
    for effect in board.tiles[origin].effects:
        effect.left(table, origin)
    return True
