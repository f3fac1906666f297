"""Pictures that explain the table itself: the set-up, the piles, the die's sides, and how the forest is measured."""

from collections.abc import Callable, Mapping, Sequence

from pydantic import ConfigDict

from generator.games.forest import tabletop
from generator.games.forest.drawing import (
    BLUE,
    EDGES,
    HEADINGS,
    RED,
    TILE,
    Extent,
    arrow,
    badge,
    centred,
    cloth,
    label,
    moved,
    tag,
)
from generator.games.forest.marks import framed, veiled
from generator.games.forest.telling import sentence
from generator.plugin import Element, Scene, Stage
from generator.scene.areas import Point
from generator.scene.panels import Panel, beside
from rules_engine import Event, IllegalMove, Model, Played
from rules_engine.content import Json
from rules_engine.games.forest import DIE_SIDES, Square, State, ring

RULED = ("south", "west")


class _DieFaces(Model):
    """`face` is the side of a die, and `inset` how far its middle is from the edge, in mm."""

    model_config = ConfigDict(extra="ignore")

    size: tuple[float, float]
    face: float
    inset: float


def die_faces(stage: Stage, options: Mapping[str, Json]) -> Sequence[Element]:
    """Draws the oak's art: on each edge, the face of the die that stands for that side."""
    given = _DieFaces.model_validate(options)
    half = given.size[0] / 2
    return [
        centred("image", moved((half, half), HEADINGS[direction], half - given.inset), given.face, icon=f"die{die}")
        for die, direction in DIE_SIDES.items()
    ]


def set_up(stage: Stage, played: Played) -> Scene:
    """Draws the table when the set-up is over."""
    state = played.end
    extent = Extent.around(state.board.tiles, 0)
    laid = [event.data["at"] for event in played.events if event.kind == "built"]
    numbers = [part for square in laid for part in badge(1, moved(extent.middle(square), (17, 17)))]
    pieces = [*tabletop.tiles(stage, state, extent), *tabletop.standing(stage, state, extent)]
    forest = Panel(*extent.size, [*pieces, *numbers, *badge(4, moved(extent.middle((0, 0)), (17, 17)))])
    supply = tabletop.supply(stage, state.market, state.deck.size)
    market = (supply.size[0] + TILE + 5) / 2
    cards = [
        centred("piece", (24 + 50 * seat, 103), (46, 64), name=f"characters/{player.character}")
        for seat, player in enumerate(state.players)
    ]
    size = (max(supply.size[0], 50 * len(cards)), 136.0)
    stock = Panel(*size, [supply.at(0, 14), *badge(2, (TILE / 2, 6)), *badge(3, (market, 6)), *cards])
    whole = beside([forest, stock], 18)
    size = (whole.size[0] + 14, whole.size[1] + 14)
    counts = {"cross": len(laid), "deck": state.deck.size, "market": len(state.market), "players": len(state.players)}
    caption = [(n, stage.say(f"lessons.{key}", n=count)) for n, (key, count) in enumerate(counts.items(), 1)]
    return Scene(size, [cloth(size), whole.at(7, 7)], caption)


def piles(stage: Stage, played: Played) -> Scene:
    """Draws the deck as the engine split it: a diamond goes into each pile, and the piles into one."""
    states = [played.start, *(step.state for step in played.steps)]
    stacked = next((state for state in reversed(states) if not state.market), played.start)
    sizes, step = [sum(pile) for pile in stacked.deck.piles], TILE + 10
    diamonds = [tile for tile in stage.content.tiles if tile.special == "diamond" for _ in range(tile.count)]
    elements: list[Element] = []
    for index, count in enumerate(sizes):
        x = 31 + step * index
        elements += [*tabletop.pile(stage, (x, 98), count), *tag(count, (x + 17, 115))]
        # Tiles that are left over make a last pile, which gets no diamond.
        if index < len(diamonds):
            elements += [
                tabletop.face(stage, diamonds[index], (x, 31)),
                arrow((x, 56), (x, 76), RED),
                *badge(1, (x - 11, 64)),
            ]
    x = 31 + step * len(sizes) + 28
    elements += [*tabletop.pile(stage, (x, 98), sum(sizes)), *tag(sum(sizes), (x + 17, 115))]
    elements += [arrow((x - 59, 98), (x - 27, 98), RED), *badge(2, (x - 45, 88))]
    size = (x + 31, 133)
    caption = [(1, sentence(stage, Event("piled", {"piles": sizes}))), (2, stage.say("lessons.stack", n=sum(sizes)))]
    return Scene(size, [cloth(size), *elements], caption)


def moved_by(stage: Stage, state: State, die: int) -> str:
    """Gives the side that moves if this is rolled now, or an empty text."""
    try:
        _, events = stage.game.apply(state, f"roll {die}")
    except IllegalMove:
        return ""
    return next((str(event.data["side"]) for event in events if event.kind == "moving"), "")


def sides(stage: Stage, played: Played) -> Scene:
    """Draws the forest for each face of the die, with a frame round the side that the engine then moves."""
    state, panels, caption = played.end, [], []
    extent = Extent.around(state.board.tiles, 6)
    forest = tabletop.tiles(stage, state, extent)
    for die in DIE_SIDES:
        side = moved_by(stage, state, die)
        width, height = extent.size
        heading = [
            centred("image", (width / 2 - 34, height + 13), 17, icon=f"die{die}"),
            label(stage.say(f"sides.{side}"), (width / 2 + 12, height + 13), (66, 17)),
        ]
        others = veiled(extent, side)
        panels.append(
            Panel(width, height + 24, [cloth(extent.size), *forest, *others, *framed(extent, side), *heading])
        )
        caption.append(stage.say("lessons.side", die=die, side=side))
    whole = beside(panels, 8)
    return Scene(whole.size, whole.elements, caption=[(None, f"{', '.join(caption)}.")])


PICTURES: dict[str, Callable[[Stage, Played], Scene]] = {"set-up": set_up, "piles": piles, "sides": sides}


def _ruled(extent: Extent, corner: Point, across: int, up: int, sides: Sequence[str]) -> list[Element]:
    """Draws rulers on two `sides`, for so many tiles east and north of a point. The longer is red."""
    near, far = (
        moved(extent.middle(extent.low), (-1, 1), TILE / 2 + 9),
        moved(extent.middle(extent.high), (1, -1), TILE / 2 + 9),
    )
    left, bottom = (near if "west" in sides else far)[0], (near if "south" in sides else far)[1]
    elements: list[Element] = []
    for count, start, along in ((across, (corner[0], bottom), EDGES["E"]), (up, (left, corner[1]), EDGES["N"])):
        colour = RED if count == max(across, up) else BLUE
        ticks = [moved(start, along, TILE * n) for n in range(count + 1)]
        lines = [(start, ticks[-1]), *((moved(t, along[::-1], -3), moved(t, along[::-1], 3)) for t in ticks)]
        elements += [{"line": {"points": line, "stroke": colour, "stroke_width": 1.2}} for line in lines]
        elements += tag(count, moved(start, along, TILE * count / 2), 14)
    return elements


def rulers(state: State, extent: Extent, sides: Sequence[str] = RULED) -> list[Element]:
    """Draws rulers for the forest's width and height."""
    left, bottom, right, top = state.board.bounds
    return _ruled(
        extent, moved(extent.middle((left, bottom)), (-1, 1), TILE / 2), right - left + 1, top - bottom + 1, sides
    )


def axes(square: Square, extent: Extent) -> list[Element]:
    """Draws rulers for the columns and the rows between a place and the oak."""
    x, y = square
    return _ruled(extent, extent.middle((min(x, 0), min(y, 0))), abs(x), abs(y), RULED)


def rings(state: State, extent: Extent) -> list[Element]:
    """Writes each tile's height on it, counted down from the oak."""
    return [
        part
        for square in sorted(state.board.tiles)
        if ring(square)
        for part in tag(f"-{ring(square)}", moved(extent.middle(square), (17, 18)), 10, "#6e4526")
    ]
