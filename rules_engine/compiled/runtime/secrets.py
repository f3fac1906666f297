"""What each seat knows: what it sees, and what it saw and could follow.

`known` has the seats that know which piece this is. When a seat loses track of some pieces, their identities become a
`group` (one bit), and each hidden piece has the groups that it `could_be` of. Nothing here depends on what is hidden.
"""

from rules_engine.compiled.runtime.memory import *

LAST_GROUP = 1 << 58
# The values of a recipe, which says how a named value was worked out. What it was worked out from follows.
RECIPE_AT, KNOWERS_AT, DEPTH_AT, RESULT_AT, GIVEN_AT = 1, 3, 5, 7, 9


def viewers(piece: int) -> int:
    """The seats that see a piece now."""
    place = where[piece]
    if side[piece] == UP or (seen_by[place] == BY_ALL and not side[piece]):
        return game[EVERYONE]
    if seen_by[place] == BY_OWNER and owner[piece] and not side[piece]:
        return shown[piece] | 1 << owner[piece]
    return shown[piece]


def look_at(piece: int) -> None:
    """Whoever sees the piece knows it from now on."""
    seats = viewers(piece)
    roll_known[piece] |= seats
    new = seats & ~known[piece]
    if new:
        for seat in range(game[PLAYERS] + 1):
            if (new >> seat) & 1:
                identify(seat, piece)


def identify(seat: int, piece: int) -> None:
    """Copies look the same, so the seat takes this for the one that could be in the fewest places."""
    at, sort = seat * PIECES, sort_of[piece]
    best = piece
    for twin in range(first_copy[sort], first_copy[sort] + copies[sort]):
        bit, best_bit = group[at + twin], group[at + best]
        if bit & could_be[at + piece] and bit != best_bit:
            order = room_for(seat, bit) - room_for(seat, best_bit)
            if order < 0 or (order == 0 and bit < best_bit) or not best_bit & could_be[at + piece]:
                best = twin
    group[at + best] = group[at + piece]
    group[at + piece], could_be[at + piece] = 0, 0
    known[piece] |= 1 << seat


def room_for(seat: int, bit: int) -> int:
    room = 0
    for mask in could_be[seat * PIECES : (seat + 1) * PIECES]:
        room += mask & bit != 0
    return room


def lose_track(place: int, watching: int) -> None:
    """The hidden pieces of a pile can no longer be told apart, by any seat but those that are `watching`."""
    for seat in range(game[PLAYERS] + 1):
        if not (watching >> seat) & 1:
            mix_for(seat, place)


def mix_for(seat: int, place: int) -> None:
    at = seat * PIECES
    mask, count, followed = 0, 0, 0
    piece = bottom[place]
    while piece:
        if not pinned[piece] and not (viewers(piece) >> seat) & 1:
            mask |= could_be[at + piece]
            followed |= (known[piece] >> seat) & 1
            count += 1
        piece = above[piece]
    if count < 2:
        return
    bit = new_group(seat) if followed else 0
    piece = bottom[place]
    while piece:
        if not pinned[piece] and not (viewers(piece) >> seat) & 1:
            group[at + piece] = group[at + piece] or bit
            could_be[at + piece] = mask | bit
            known[piece] &= ~(1 << seat)
            roll_known[piece] &= ~(1 << seat)
        piece = above[piece]


def new_group(seat: int) -> int:
    """If all bits are in use, the last group grows. The seat then forgets a little, and learns nothing."""
    at, used = seat * PIECES, 0
    for bit in group[at : at + PIECES]:
        used |= bit
    bit = min((used + 1) & ~used, LAST_GROUP)
    if not bit & used:
        for piece in range(PIECES):
            could_be[at + piece] &= ~bit
    return bit


def peek(piece: int) -> int:
    """Notes that a value is worked out from which piece this is."""
    work[KNOWERS] &= known[piece]
    return piece


def peek_at_roll(piece: int) -> int:
    work[KNOWERS] &= roll_known[piece]
    return piece


def peek_at_recipe(recipe: int) -> None:
    if recipe:
        work[KNOWERS] &= heap[recipe + KNOWERS_AT]
