"""The two ways to arrange the boards, in millimetres. `board_plan` in rules.yaml picks one."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from generator.scene.areas import Area, around

TILE = 22.0
BOARD = Area(0, 0, 500, 380)
MAP = (290.0, 190.0)  # The units of the map's art, and of a province's `at`.
WHEEL = Area(0, 0, 196, 128)


def in_a_row(strip: Area, count: int, index: int, size: float, most: float) -> Area:
    """Centres spaces in a row, at a pitch of `most`. What does not fit shrinks."""
    pitch = min(strip.width / count, most)
    x, y = strip.middle
    return around((x + (index - (count - 1) / 2) * pitch, y), min(size, pitch))


class Lanes(NamedTuple):
    """Spaces for tiles, dealt round `lanes` rows or columns that lie `step` apart. `strip` is the first of them."""

    strip: Area
    lanes: int = 1
    step: float = 0
    pitch: float = 27

    def space(self, count: int, index: int) -> Area:
        (along, lane), length = divmod(index, self.lanes), math.ceil(count / self.lanes)
        if self.strip.width > self.strip.height:
            return in_a_row(self.strip.moved(0, self.step * lane), length, along, TILE, self.pitch)
        return self.strip.part(self.step * lane, min(self.strip.height / length, self.pitch) * along, TILE)


class Plan(NamedTuple):
    """`site` is the first row of the building site. With no `score` panel, the track goes round the edge.

    `stores` are a player board's places for followers and tiles, under its wheel.
    """

    districts: Mapping[str, Area]
    score: Area | None
    army_camp: Area
    work_camp: Area
    site: Area
    stalls: Lanes
    extra_stalls: Lanes
    stacks: Lanes
    offered: Area
    offered_label: Area
    skylines: Mapping[str, Area]
    player_board: Area
    stores: Mapping[str, Area]
    square_markers: bool


def _border() -> Plan:
    """Plans the board as one picture with the score track round it. Its seams cross whatever lies there."""
    districts = {
        "army": (army := Area(20, 20, 290, 190)),
        "time": Area(314, 20, 166, 112),
        "senate": (senate := Area(314, 136, 166, 74)),
        "harbour": Area(20, 214, 154, 146),
        "forum": (forum := Area(178, 214, 152, 91)),
        "arch": (arch := Area(178, 309, 152, 51)),
        "build": (build := Area(334, 214, 146, 146)),
    }
    return Plan(
        districts,
        score=None,
        army_camp=army.part(118, 126, 62, 44),
        work_camp=build.part(4, 119, 138, 23),
        site=build.part(2, 18, 142, TILE),
        stalls=Lanes(forum.part(2, 17, 148, TILE), 2, 24.5),
        extra_stalls=Lanes(forum.part(2, 66, 148, TILE)),
        stacks=Lanes(arch.part(2, 19, 148, TILE)),
        offered=senate.part(97, 5, 30),
        offered_label=senate.part(97, 36, 64, 5),
        skylines={
            "senate": senate.part(3, 23.5, 92, 18.4),
            "forum": forum.part(79, 2, 68, 13.6),
            "build": build.part(74, 2, 68, 13.6),
        },
        player_board=WHEEL,
        stores={},
        square_markers=False,
    )


def _panels() -> Plan:
    """Plans the board with each district in one quarter, so that the seams of its four sheets cross nothing."""
    districts = {
        "army": (army := Area(3, 3, 244, 184)),
        "time": Area(253, 3, 166, 112),
        "senate": (senate := Area(253, 119, 244, 68)),
        "harbour": Area(3, 193, 154, 146),
        "forum": (forum := Area(161, 193, 86, 184)),
        "arch": (arch := Area(423, 3, 74, 112)),
        "build": (build := Area(253, 193, 244, 105)),
    }
    return Plan(
        districts,
        score=Area(253, 302, 244, 75),
        army_camp=army.part(88, 130, 62, 44),
        work_camp=build.part(5, 50, 80, 49),
        site=build.part(90, 4, 150, TILE),
        stalls=Lanes(forum.part(5, 19, TILE, 104), 3, 27),
        extra_stalls=Lanes(forum.part(5, 128, TILE, 54), 3, 27),
        stacks=Lanes(arch.part(10, 18, TILE, 93), 2, 32, pitch=31),
        offered=senate.part(175, 3.5, 30),
        offered_label=senate.part(112, 13, 60, 11),
        skylines={
            "senate": senate.part(3, 17.5, 92, 18.4),
            "forum": forum.part(5, 166, 76, 15.2),
            "build": build.part(7, 29, 76, 15.2),
        },
        player_board=WHEEL._replace(height=192),
        stores={
            "buildings": Area(4, 130, 116, 24),
            "kept": Area(122, 130, 70, 24),
            "supply": Area(4, 156, 28, 32),
            "tiles": Area(34, 156, 92, 32),
            "bonuses": Area(128, 156, 64, 32),
        },
        square_markers=True,
    )


PLANS = {"border": _border(), "panels": _panels()}
