"""Forum: take any tile that lies there."""

from rules_engine.games.rome.state import plus, put
from rules_engine.games.rome.work import Moves, Work, task


def moves(work: Work, seat: int) -> Moves:
    return {f"take {tile}": task(_take, seat, tile) for tile in work.state.forum if tile}


def _take(work: Work, seat: int, tile: str) -> None:
    stall = work.state.forum.index(tile)
    work.set(forum=put(work.state.forum, stall, ""))
    work.change(seat, tiles=plus(work.state.players[seat].tiles, tile))
    work.tell("took", seat=seat, piece=tile, stall=stall)
