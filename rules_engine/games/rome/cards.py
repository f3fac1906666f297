"""The deck, the two discard piles and the hands."""

from random import Random

from rules_engine.games.rome.box import PILES
from rules_engine.games.rome.state import Bag, State, bag, minus, plus, put
from rules_engine.games.rome.work import Moves, Offer, Work, lots, task


def drawable(state: State) -> Bag:
    """The deck. When it has run out, all discards but the top two are shuffled into a new one."""
    return state.deck or bag(card for pile in state.piles for card in pile[:-1])


def draw(work: Work, seat: int) -> Offer | None:
    return lots("deal", drawable(work.state), lambda card: task(_drawn, seat, card))


def turn_up(work: Work, pile: int) -> Offer | None:
    return lots("reveal", drawable(work.state), lambda card: task(_turned_up, pile, card))


def _off_the_deck(work: Work, card: str) -> None:
    state = work.state
    if not state.deck:
        work.set(deck=drawable(state), piles=tuple(pile[-1:] for pile in state.piles))
        work.tell("reshuffled")
    work.set(deck=minus(work.state.deck, card))


def _drawn(work: Work, seat: int, card: str) -> None:
    _off_the_deck(work, card)
    work.change(seat, hand=plus(work.state.players[seat].hand, card))
    work.tell("drew", seat=seat)  # Events are public, so this one does not name the card.


def _turned_up(work: Work, pile: int, card: str) -> None:
    _off_the_deck(work, card)
    work.set(piles=put(work.state.piles, pile, (card,)))
    work.tell("pile-refilled", pile=PILES[pile], card=card)


def picks(state: State, seat: int) -> Moves:
    return {f"pick {side}": task(_pick, seat, pile) for pile, side in enumerate(PILES) if state.piles[pile]}


def _pick(work: Work, seat: int, pile: int) -> None:
    player, (*rest, card) = work.state.players[seat], work.state.piles[pile]
    work.set(piles=put(work.state.piles, pile, tuple(rest)))
    work.change(seat, hand=plus(player.hand, card), seen=plus(player.seen, card))
    work.tell("picked", seat=seat, pile=PILES[pile], card=card)
    if not rest:
        work.then(task(turn_up, pile))


def play(work: Work, seat: int, card: str) -> None:
    """Takes a card out of a hand, in everybody's sight."""
    player = work.state.players[seat]
    work.change(
        seat, hand=minus(player.hand, card), seen=minus(player.seen, card) if card in player.seen else player.seen
    )


def imagine(state: State, seat: int, rng: Random) -> State:
    """Deals anew the cards that `seat` has not seen. Nothing else is secret, for a bag has no order."""
    unseen = list(state.deck)
    rivals = [(other, player) for other, player in enumerate(state.players) if other != seat]
    for _, player in rivals:
        hidden = list(player.hand)
        for card in player.seen:
            hidden.remove(card)
        unseen += hidden
    unseen.sort()  # Their order would betray where they were.
    players = list(state.players)
    for other, player in rivals:
        dealt = [unseen.pop(rng.randrange(len(unseen))) for _ in range(len(player.hand) - len(player.seen))]
        players[other] = player._replace(hand=plus(player.seen, *dealt))
    return state._replace(players=tuple(players), deck=tuple(unseen))
