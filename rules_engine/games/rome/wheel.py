"""A player's six bowls: sowing, time, and the arch tile beside the target."""

from collections.abc import Sequence

from rules_engine.games.rome import cards
from rules_engine.games.rome.actions import army, build
from rules_engine.games.rome.content import ACTIONS
from rules_engine.games.rome.state import minus, plus, put
from rules_engine.games.rome.work import Moves, Offer, Work, nothing, task


def clockwise(bowl: int, steps: int = 1) -> int:
    return (bowl + steps) % len(ACTIONS)


def lacking(colours: Sequence[str], stones: Sequence[str]) -> list[str]:
    """The colours of an arch tile that these stones do not supply."""
    missing = list(colours)
    for stone in stones:
        if stone in missing:
            missing.remove(stone)
    return missing


def sowings(work: Work, seat: int) -> Moves:
    bowls = work.state.players[seat].bowls
    return {f"sow {action}": task(_sow, seat, bowl) for bowl, action in enumerate(ACTIONS) if bowls[bowl]}


def _sow(work: Work, seat: int, bowl: int) -> None:
    bowls = work.state.players[seat].bowls
    stones = bowls[bowl]
    work.change(seat, bowls=put(bowls, bowl, ()))
    work.set(held=stones, bowl=bowl)
    work.tell("sowed", seat=seat, bowl=ACTIONS[bowl], stones=len(stones))
    work.then(*[task(_choose_stone, seat)] * len(stones), task(_pass_time, len(stones)), task(_offer_arch, seat))


def _choose_stone(work: Work, seat: int) -> Offer | None:
    held = work.state.held
    if len(set(held)) > 1:
        return Offer(seat, "drop", {f"drop {stone}": task(_drop, seat, stone) for stone in held})
    _drop(work, seat, held[0])
    return None


def _drop(work: Work, seat: int, stone: str) -> None:
    assert work.state.bowl is not None
    bowl, bowls = clockwise(work.state.bowl), work.state.players[seat].bowls
    work.change(seat, bowls=put(bowls, bowl, plus(bowls[bowl], stone)))
    work.set(held=minus(work.state.held, stone), bowl=bowl)
    work.tell("dropped", seat=seat, stone=stone, bowl=ACTIONS[bowl], last=not work.state.held)


def _pass_time(work: Work, steps: int) -> None:
    before = work.state.time
    laps, time = divmod(before + steps, work.rules.time[len(work.state.players)])
    work.set(time=time, round_ends=laps > 0)
    work.tell("time", steps=steps, origin=before, to=time, round_ends=laps > 0)


def _offer_arch(work: Work, seat: int) -> Offer | None:
    player, target = work.state.players[seat], work.state.bowl
    assert target is not None
    tile = player.slots[target]
    if not tile or lacking(work.box.arches[tile].colours, player.bowls[target]):
        return None
    return Offer(seat, "complete", {"complete": task(_complete, seat, target), "leave": task(nothing)})


def _complete(work: Work, seat: int, slot: int) -> None:
    player = work.state.players[seat]
    tile = work.box.arches[player.slots[slot]]
    reward = work.rules.rewards[tile.kind]
    work.change(seat, slots=put(player.slots, slot, ""))
    work.score("completed", seat, reward.points, "arch tiles", piece=tile.id, bowl=ACTIONS[slot])
    if tile.meets:
        work.change(seat, kept=plus(player.kept, tile.id))
        work.tell("kept", seat=seat, tile=tile.id, need=tile.meets)
    else:
        work.set(gone=plus(work.state.gone, tile.id))
    if player.arch_marker is None:
        work.change(seat, arch_marker=slot)
        work.tell("arch-marker", seat=seat, origin=None, to=ACTIONS[slot])
    work.then(
        *[task(army.enlist, seat)] * reward.legionaries,
        *[task(build.hire, seat)] * reward.workers,
        *[task(cards.draw, seat)] * reward.cards,
        *[task(_offer_marker, seat)] * reward.marker,
    )


def _offer_marker(work: Work, seat: int) -> Offer | None:
    markers = work.state.players[seat].markers
    moves = {f"mark {action}": task(_mark, seat, action) for action in ACTIONS if action not in markers}
    return Offer(seat, "mark", moves) if moves else None


def _mark(work: Work, seat: int, action: str) -> None:
    work.change(seat, markers=plus(work.state.players[seat].markers, action))
    work.tell("marked", seat=seat, action=action)
