"""The designer's printed board and mats, with the pieces that lie on them."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from generator.declared.anchors import Anchors, Surface, packed
from generator.declared.zones.drawer import ZoneDrawer
from generator.scene.areas import Area, around, spanning
from generator.scene.panels import Panel
from rules_engine.kit.zones import Piece

_SMALLEST = 0.7
"""Copies are heaped where they would have to shrink below this share of their size."""


def surface_panel(drawer: ZoneDrawer, anchors: Anchors, surface: Surface) -> Panel:
    rules, table = drawer.rules, drawer.table
    panel = Panel(*surface.area[2:], [{"piece": {"name": surface.sort.row.reference}}])
    lying: defaultdict[Area, list[Piece]] = defaultdict(list)
    wholes: defaultdict[str, list[Area]] = defaultdict(list)
    for place, (own, spaces) in anchors.spaces.items():
        if own is surface:
            panel.areas[place] = spanning(spaces)
            wholes[rules.places[place].board or place] += spaces
            for index, piece in enumerate(table.contents.get(place, ())):
                lying[spaces[min(index, len(spaces) - 1)]].append(piece)
    panel.areas |= {whole: spanning(spaces) for whole, spaces in wholes.items()}
    for space, pieces in lying.items():
        about = rules.places[table.where[pieces[0]]]
        if about.is_bag or rules.file.zones[about.zone.name].show == "pile":
            _stacked(drawer, panel, pieces, space)
        else:
            _side_by_side(drawer, panel, pieces, space)
    for place, (own, spaces) in anchors.spaces.items():
        if own is surface:
            drawer.counters(panel, rules.places[place].zone.name, place, spaces[0])
    _markers(drawer, anchors, surface, panel)
    if not surface.owner:
        for name, given in rules.file.zones.items():
            if given.at and not given.each and name not in rules.networks:
                panel.add(drawer.panel(rules.zones[name], None), *given.at)
    return panel


def _stacked(drawer: ZoneDrawer, panel: Panel, pieces: Sequence[Piece], space: Area) -> None:
    """Cards that fill their space show only the top one. Smaller pieces overlap, so that their order shows."""
    (area,) = packed([drawer.size(pieces[-1])], space)
    if area.width * area.height > 0.7 * space.width * space.height or len(pieces) > 6:
        panel.areas |= {("piece", piece): area for piece in pieces}
        drawer.piece(panel, pieces[-1], area)
        if pieces[1:]:
            drawer.count(panel, len(pieces), area)
        return
    lowest = (space.height - area.height) / 2 + area.height / 6
    for depth, piece in enumerate(pieces):
        drawer.piece(panel, piece, area.moved(0, lowest - depth * area.height / 2))


def _side_by_side(drawer: ZoneDrawer, panel: Panel, pieces: Sequence[Piece], space: Area) -> None:
    pieces = sorted(pieces, key=lambda piece: (drawer.table.where[piece], drawer.order(piece)))
    heaps = [[piece] for piece in pieces]
    areas = packed(list(map(drawer.size, pieces)), space)
    if areas[0].width < _SMALLEST * drawer.size(pieces[0])[0]:
        heaps = drawer.heaps(pieces, 0)
        areas = packed([drawer.size(heap[-1]) for heap in heaps], space)
    for heap, area in zip(heaps, areas, strict=True):
        panel.areas |= {("piece", piece): area for piece in heap}
        drawer.piece(panel, heap[-1], area)
        if heap[1:]:
            drawer.count(panel, len(heap), area)


def _markers(drawer: ZoneDrawer, anchors: Anchors, surface: Surface, panel: Panel) -> None:
    """Draws each marker on the space of its counter's value, counted from 0 and round again."""
    standing = Counter[Area]()
    for (name, owner), (own, spaces) in anchors.tracks.items():
        value, marker = drawer.table.read(name, owner), str(drawer.rules.file.counters[name].marker)
        if own is not surface or type(value) is not int or not drawer.may_read(name, owner):
            continue
        space = spaces[value % len(spaces)]
        sort = anchors.row_of(marker, owner or value)
        width, height = drawer.box.sets[marker].size
        shift = standing[space] * width / 5
        standing[space] += 1
        area = around(space.middle, width, height).moved(shift, shift)
        panel.elements.append({"piece": {"name": sort.row.reference, **area.placed}})
        panel.areas["counter", name, owner] = area
