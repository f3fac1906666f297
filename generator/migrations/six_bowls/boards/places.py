"""Where things are on the two boards, in millimetres."""

import math

from generator.migrations.six_bowls.boards.plans import BOARD, MAP, PLANS, TILE, WHEEL, Plan, in_a_row
from generator.migrations.six_bowls.box import GameBox
from generator.migrations.six_bowls.content import ACTIONS, CAMP, PLAYERS
from generator.scene.areas import Area, Point, around

TOKEN, DISC = 11.0, 13.0
CARD, SHIP, PROVINCE = (44.0, 68.0), (48.0, 44.0), (41.0, 31.0)
RING = 12.0
LAP = 100
_ACROSS, _DOWN = 29, 23  # Spaces of a score track that goes round the edge.
_IN_A_LINE = 20  # Spaces in a line of one that has a panel.


def plan(box: GameBox) -> Plan:
    return PLANS[box.rules.board_plan]


def district(box: GameBox, name: str) -> Area:
    return plan(box).districts[name]


def polar(centre: Point, radius: float, turns: float) -> Point:
    """Gives a point on a circle, counted clockwise from the top."""
    return centre[0] + radius * math.sin(math.tau * turns), centre[1] - radius * math.cos(math.tau * turns)


def score(box: GameBox, points: int) -> Area:
    if panel := plan(box).score:
        y, x = divmod(points % LAP, _IN_A_LINE)
        width, height = panel.width / _IN_A_LINE, panel.height * _IN_A_LINE / LAP
        return panel.part(x * width, y * height, width, height)
    side, step = divmod(points % LAP, LAP // 2)
    x, y = min(step, _ACROSS - 1), max(step - _ACROSS + 1, 0)
    x, y = (_ACROSS - 1 - x, _DOWN - 1 - y) if side else (x, y)
    width, height = BOARD.width / _ACROSS, BOARD.height / _DOWN
    return Area(x * width, y * height, width, height)


def province(box: GameBox, name: str) -> Area:
    if name == CAMP:
        return plan(box).army_camp
    army, at = district(box, "army"), box.content.provinces[box.provinces.index(name)].at
    # The map shrinks to its district and a province does not, so one at the edge is pushed back in.
    x, y = (
        min(max(along * (room / whole), size / 2 + 0.5), room - size / 2 - 0.5)
        for along, room, whole, size in zip(at, army[2:], MAP, PROVINCE, strict=True)
    )
    return around((army.x + x, army.y + y), *PROVINCE)


def province_tile(box: GameBox, name: str) -> Area:
    return province(box, name).part(1.5, 1.5, TILE)


def dial(box: GameBox) -> Area:
    return district(box, "time").part(4, 4, 104)


def quarter(box: GameBox) -> Area:
    return district(box, "time").part(112, 20, TILE)


def ring(box: GameBox, players: int) -> float:
    """Gives the radius of the time track for that many players."""
    return dial(box).width / 2 - 1 - RING * (PLAYERS[-1] - players + 0.5)


def hour(box: GameBox, players: int, time: int) -> Area:
    return around(polar(dial(box).middle, ring(box, players), time / box.rules.time[players]), TOKEN)


def demand(box: GameBox, index: int) -> Area:
    return district(box, "time").part(140, 20 + index * min(26, 68 / max(box.rules.rounds - 2, 1)), TILE)


def senate(box: GameBox, space: int) -> Area:
    area = district(box, "senate")
    strip = area.part(3, area.height - 26, area.width - 6, 22)
    return in_a_row(strip, len(box.rules.senate) + 1, space, 16.4, 18 * area.width / 166)


def offered(box: GameBox, index: int) -> Area:
    return plan(box).offered.moved(34 * index, 0)


def ship(box: GameBox, index: int) -> Area:
    return district(box, "harbour").part(3 + 50 * index, 20, *SHIP)


def deck(box: GameBox) -> Area:
    return district(box, "harbour").part(55, 73, *CARD)


def pile(box: GameBox, index: int) -> Area:
    return deck(box).moved(100 * index - 50, 0)


def stall(box: GameBox, index: int, *, extra: bool) -> Area:
    if extra:
        return plan(box).extra_stalls.space(box.rules.forum_extras, index)
    return plan(box).stalls.space(max(box.rules.forum_tiles.values()), index)


def stack(box: GameBox, index: int) -> Area:
    return plan(box).stacks.space(len(box.kinds), index)


def site(box: GameBox, space: str) -> Area:
    x, y = box.spaces[space]
    return in_a_row(plan(box).site.moved(0, 25 * y), box.rules.site_columns, x, TILE, 27)


HUB = around(WHEEL.middle, 35)
_ROWS = (0, 1, 2, 2, 1, 0)


def bowl(index: int) -> Area:
    return around(polar(WHEEL.middle, 36, (index + 0.5) / len(ACTIONS)), 35)


def plaque(index: int) -> Area:
    """Gives the area with the name of a bowl's action, and the slot and the marker's place under it."""
    return Area(152 if index < 3 else 4, 5 + 40.5 * _ROWS[index], 40, 37)


def slot(index: int) -> Area:
    return plaque(index).part(2 if index < 3 else 16, 13, TILE)


def marker(index: int) -> Area:
    return plaque(index).part(25.5 if index < 3 else 1.5, 17.5, DISC)
