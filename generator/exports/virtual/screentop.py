"""Screentop: sprite sheets, tables of their grids and cells, and a script that fills in each component's variants."""

import json
from collections.abc import Sequence
from dataclasses import replace

from generator.exports.batch import Batch, Export
from generator.exports.virtual.items import Face, Item, framed
from generator.exports.virtual.laying import Table
from generator.exports.virtual.listing import set_up_files
from generator.exports.virtual.sprites import COLUMNS, ROWS, Sprites, grid_for, prefix_of
from generator.faces.geometry import Point
from generator.spreadsheet import csv_bytes

_LONGEST_SIDE = 4096
_LEAST_PER_MM = 150 / 25.4
_FIELDS = ("name", "frontAsset", "frontAssetIndex", "backAsset", "backAssetIndex")
_HEADER = (
    *("component", "kind", "shape", "width", "height", "corner", "name", "count"),
    *("front asset", "front index", "back asset", "back index", "description", "tags"),
)
Cell = tuple[str, int]


def _files(batch: Batch) -> dict[str, bytes]:
    table, sprites = Table(batch), Sprites(batch, "screentop", _LONGEST_SIDE)
    assets: list[Sequence[object]] = [("asset", "file", "columns", "rows", "faces")]
    cells: dict[Face, Cell] = {}
    table.items = _of_one_size(table)
    for family, items in table.families().items():
        size = items[0].cutting.size
        faces = list(dict.fromkeys([*(f for item in items for f in item.sides or [item.front]), *map(_back, items)]))
        most = max((count for count in range(1, COLUMNS * ROWS + 1) if _is_sharp(count, size)), default=1)
        for start in range(0, len(faces), most):
            part = faces[start : start + most]
            grid = grid_for(len(part), size)
            file = sprites.sheet(family, part, size, grid, cut_out=True)
            asset = file.removeprefix(f"{sprites.prefix}-").removesuffix(".png")
            assets.append((asset, file, *grid, len(part)))
            cells |= {face: (asset, index) for index, face in enumerate(part, 1)}
    rows: list[Sequence[object]] = [_HEADER]
    scripts = {}
    for component, items in _components(table).items():
        variants = []
        for item in items:
            cutting = item.cutting
            shape = (cutting.shape, round(cutting.width, 1), round(cutting.height, 1), cutting.radius)
            named = [(f"{item.name}: {value}", side, side) for value, side in zip(item.values, item.sides, strict=True)]
            for name, front, back in named or [(item.name, item.front, _back(item))]:
                faces_at = (*cells[front], *cells[back])
                rows.append(
                    (component, item.kind, *shape, name, item.count, *faces_at, item.description, ", ".join(item.tags))
                )
                variants += [dict(zip(_FIELDS, (name, *faces_at), strict=True))] * (1 if named else item.count)
        scripts[f"{sprites.name(f'{component} variants')}.js"] = _script(variants)
    tables = {f"{sprites.prefix}-assets.csv": csv_bytes(assets), f"{sprites.prefix}-components.csv": csv_bytes(rows)}
    return tables | scripts | set_up_files(table, sprites) | sprites.files()


def _of_one_size(table: Table) -> dict[str, Item]:
    """Puts the pieces of a set with several shapes in clear pictures of one size, as a component has only one."""
    items = dict(table.items)
    for name, item in table.items.items():
        piece = table.project.by_reference.get(name)
        if piece and piece.polyomino and piece.cutting != piece.set.cutting and not item.sides:
            box = piece.set.cutting
            front, back = framed(item.front, box.size), framed(_back(item), box.size)
            items[name] = replace(item, cutting=box, front=front, back=back)
    return items


def _is_sharp(count: int, size: Point) -> bool:
    """Says whether so many faces on one sheet still get enough pixels."""
    columns, rows = grid_for(count, size)
    return max(columns * size[0], rows * size[1]) * _LEAST_PER_MM <= _LONGEST_SIDE


def _back(item: Item) -> Face:
    if item.sides:
        return item.sides[0]
    return item.back or (item.blank if item.kind in ("card", "tile") else item.front)


def _components(table: Table) -> dict[str, list[Item]]:
    """Joins the sets of one size that share a pile, as Screentop shuffles only pieces of one component."""
    families = table.families()
    leader = {name: name for name in families}
    for pile in table.piles:
        firsts: dict[object, str] = {}
        for item in dict.fromkeys(table.items[copy.piece] for copy in pile.copies):
            first = firsts.setdefault((item.kind, item.cutting.shape, item.cutting.size), item.family)
            kept, gone = leader[first], leader[item.family]
            leader = {name: kept if old == gone else old for name, old in leader.items()}
    joined = [[name for name in families if leader[name] == head] for head in dict.fromkeys(leader.values())]
    return {" + ".join(names): [item for name in names for item in families[name]] for names in joined}


def _script(variants: Sequence[object]) -> bytes:
    listed = "".join(f"  {json.dumps(variant)},\n" for variant in variants)
    body = "export default function (variant, index) {\n  return variants[index - 1];\n}\n"
    return f"// For {len(variants)} variants.\nconst variants = [\n{listed}];\n\n{body}".encode()


SCREENTOP = Export(_files, ("dpi", "players", "seed"), lambda project: [f"{prefix_of(project, 'screentop')}-"])
