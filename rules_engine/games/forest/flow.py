"""Runs the course of a game: set-up, the three phases of a turn, and the question that play stops at."""

from collections.abc import Mapping, Sequence
from functools import partial

from rules_engine.games.forest.content.library import Library
from rules_engine.games.forest.content.models import Character
from rules_engine.games.forest.effect import Power, power_of
from rules_engine.games.forest.effects import TILE_EFFECTS
from rules_engine.games.forest.grid import ALL, OAK, SIDES, around, spelled
from rules_engine.games.forest.parts.deck import Bag
from rules_engine.games.forest.parts.laid import Laid
from rules_engine.games.forest.play import Action, Play
from rules_engine.games.forest.state import Player, State
from rules_engine.games.forest.turn import actions, monsters
from rules_engine.games.forest.turn.hooks import Hooks
from rules_engine.kit import bags


def proceed(play: Play, hooks: Hooks, cast: Sequence[Character]) -> None:
    """Does all that needs no decision and no luck, until `state.ask` names what does."""
    state = play.state
    while not state.ask:
        if state.phase == "actions" and not state.waiting:
            state.ask = _next_action(state)
        elif state.phase == "set-up":
            _set_up(play, hooks, cast)
        elif state.rolled:
            state.rolled = False
            if state.phase == "monsters":
                monsters.call_march(play, hooks)
            else:
                monsters.call_wave(play, hooks)
        elif state.waiting:
            if state.waiting[0].at:
                first, state.waiting = state.waiting[0], state.waiting[1:]
                monsters.place(play, hooks, first)
            else:
                state.ask = "side"
        elif state.queue:
            monsters.march(play, hooks)
        elif state.phase == "new-monsters" and not state.skip and _power(state).before_turn(state):
            state.ask = "before-turn"
        elif state.rolls:
            state.ask, state.die = "roll", 0
        elif state.phase == "new-monsters":
            state.phase, state.die = "actions", 0
        else:
            _end_turn(play, hooks)


def _power(state: State) -> Power:
    return power_of(state.players[state.seat])


def _next_action(state: State) -> str:
    while state.offers:
        name, square = state.offers[0]
        if any(TILE_EFFECTS[name].choices(state, square)):
            return "offer"
        state.offers = state.offers[1:]
    if state.draws and not (state.deck.piles or state.deck.bottom):
        state.draws, state.owed = 0, ()
    return "draw" if state.draws else "act"


def _set_up(play: Play, hooks: Hooks, cast: Sequence[Character]) -> None:
    state = play.state
    if "piled" not in state.used:
        if state.draws and odds(state):
            state.ask = "draw"
        elif state.drawn:
            state.ask, state.draws = "start", 0
        elif hooks.hand_size and not state.hands:
            state.hands, state.owed = ((),) * len(state.players), tuple(range(len(state.players))) * hooks.hand_size
            state.draws = len(state.owed)
        else:
            state.deck, state.owed = state.deck.split(state.rules.pile_tiles), ()
            state.draws, state.used = state.rules.market, frozenset({"piled"})
            play.tell("piled", piles=[sum(pile) for pile in state.deck.piles], piece=play.piece(OAK))
    elif state.draws and state.deck.piles:
        state.ask = "draw"
    elif state.seat < min(len(state.players), len(cast)):
        state.ask = "take"
    else:
        state.draws = 0
        _begin_turn(play, 0)


def _begin_turn(play: Play, seat: int) -> None:
    state = play.state
    state.turn += 1
    state.seat, state.phase, state.rolls, state.die = seat, "new-monsters", 1, 0
    state.steps, state.builds, state.used, state.skip, state.extra = 0, 0, frozenset(), "", {}
    play.tell("turn", turn=state.turn, seat=seat, character=state.players[seat].character)
    for signal in ("always", "turn start"):
        play.signal(signal, state.player.at)


def _end_turn(play: Play, hooks: Hooks) -> None:
    state = play.state
    seat = (state.seat + 1) % len(state.players)
    for effect in hooks.turn_ended:
        effect.turn_ended(play)
    if not seat:
        for effect in hooks.round_ended:
            effect.round_ended(play)
    state.idle = 0 if "progress" in state.used else state.idle + 1
    if state.idle >= state.rules.idle_turns:
        play.finish("lost", "idle")
    _begin_turn(play, seat)


def odds(state: State) -> Bag:
    if state.phase == "set-up" and "piled" not in state.used:
        return state.deck.plain if state.owed else state.deck.free()
    return state.deck.odds()


def _draw(laid: Laid, play: Play) -> None:
    state = play.state
    state.deck = state.deck.take(laid)
    state.draws -= 1
    if state.owed:
        seat, state.owed = state.owed[0], state.owed[1:]
        state.hands = bags.put(state.hands, seat, (*state.hands[seat], laid))
        play.tell("dealt", seat=seat, tile=laid.tile.id)
    elif state.phase == "set-up" and "piled" not in state.used:
        state.drawn += (laid,)
        play.tell("drew", tile=laid.tile.id, to="hand")
    else:
        state.stalls += (laid,)
        play.tell("drew", tile=laid.tile.id, to="market")


def _roll(die: int, play: Play) -> None:
    state = play.state
    state.die, state.rolled = die, True
    state.rolls -= 1
    play.tell("rolled", die=die, purpose=state.phase)
    for seat in (*range(state.seat, len(state.players)), *range(state.seat)):
        if power_of(state.players[seat]).after_roll(state, seat):
            state.ask, state.asked = "after-roll", seat
            break


def _pick(play: Play, direction: int) -> None:
    play.tell("picked", seat=play.state.seat, side=SIDES[direction])
    if play.state.waiting:
        monsters.come_from(play, direction)
    else:
        monsters.line_up(play, direction)


def _take(character: Character, library: Library, play: Play) -> None:
    state = play.state
    power = library.power(character.power)
    play.change(state.seat, Player(character.id, power, state.player.at, power.first_tokens(state.rules)))
    play.tell("took", seat=state.seat, character=character.id)
    state.seat += 1


def _answer(play: Play, chosen: Action | None = None) -> None:
    play.state.offers = play.state.offers[1:]
    if chosen:
        chosen.run(play)


ROLLS: Mapping[str, Action] = {f"roll {die}": Action(partial(_roll, die)) for die in range(1, ALL + 1)}
_SIDES: Mapping[str, Action] = {
    f"side {side}": Action(partial(_pick, direction=direction)) for direction, side in enumerate(SIDES)
}


def options(state: State, hooks: Hooks, cast: Sequence[Character], library: Library) -> Mapping[str, Action]:
    """Gives the legal moves, each with what it does. Listing a move and allowing it are this one thing."""
    found: dict[str, Action] = {}
    match state.ask:
        case "act":
            return actions.options(state, hooks)
        case "roll":
            return ROLLS
        case "draw":
            return {laid.drawing: Action(partial(_draw, laid)) for laid in odds(state)}
        case "side":
            return _SIDES
        case "entrance" if state.source:
            for square in state.source.squares:
                enter = partial(monsters.enter_at, found=state.source, square=square)
                found[f"enter at {spelled(square)}"] = Action(enter, square)
        case "before-turn":
            return _power(state).before_turn(state)
        case "after-roll":
            return power_of(state.players[state.chooser]).after_roll(state, state.chooser)
        case "offer":
            name, square = state.offers[0]
            for move, action in TILE_EFFECTS[name].choices(state, square):
                found[move] = Action(partial(_answer, chosen=action), action.target)
            found["decline"] = Action(_answer)
        case "start":
            for square in around(OAK):
                if square not in state.board.tiles:
                    for laid in state.drawn:
                        found.update(actions.builds(laid, square, state.board.frontier[square]))
        case "take":
            taken = [player.character for player in state.players[: state.seat]]
            for character in cast:
                if character.id in taken:
                    taken.remove(character.id)
                else:
                    found[f"take {character.id}"] = Action(partial(_take, character, library))
    return found
