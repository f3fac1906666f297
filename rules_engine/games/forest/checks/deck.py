"""Checks a deck for the faults that show without playing, and describes it at a glance."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules_engine import Finding
from rules_engine.games.forest.content.faults import design_faults, path_to
from rules_engine.games.forest.content.models import Content, Tile
from rules_engine.games.forest.effects import POWERS, RESOURCES, TILE_EFFECTS
from rules_engine.games.forest.grid import LETTERS
from rules_engine.games.forest.parts.laid import lay
from rules_engine.games.forest.turn.hooks import Hooks

MOST_TILES = 1000
_SHAPES = {0: "without a road", 1: "dead ends", 3: "forks", 4: "crossings"}

Rows = Sequence[tuple[int, Tile]]


def check(content: Content, seats: int) -> list[Finding]:
    rows = [(index, tile) for index, tile in enumerate(content.tiles) if tile.count]
    total = sum(tile.count for _, tile in rows)
    if total > MOST_TILES:
        message = f"the deck has {total:,} tiles, and the limit is {MOST_TILES:,}"
        return [Finding(("tiles",), message, "lower the counts")]
    found = [*content.library.findings, *_ids(content), *_oak(rows), *_diamonds(content, rows), *_set_up(content, rows)]
    for index, tile in rows:
        found += [replace(fault, path=("tiles", index, *fault.path)) for fault in design_faults(tile, content.modules)]
        if not tile.roads:
            message = f'"{tile.id}" can never be laid: it has no road to link with'
            found.append(Finding(("tiles", index, "roads"), message, "give it a road"))
    return [
        *found,
        *_hands(content, rows, seats),
        *_costs(rows),
        *_duplicates(rows),
        *_partners(rows),
        *_numbers(content, seats),
    ]


def _ids(content: Content) -> Iterator[Finding]:
    for name in ("tiles", "characters", "tokens"):
        seen = set()
        for index, row in enumerate(getattr(content, name)):
            if row.id in seen:
                yield Finding((name, index, "id"), f'two {name} have the id "{row.id}"', "rename one, or use count")
            seen.add(row.id)


def _oak(rows: Rows) -> Iterator[Finding]:
    oaks = [(index, tile) for index, tile in rows if tile.special == "oak"]
    count = sum(tile.count for _, tile in oaks)
    if count != 1:
        path = ("tiles", oaks[-1][0], "count") if oaks else ("tiles",)
        hint = "keep one" if oaks else f'add "- {{id: oak, roads: {LETTERS}, special: oak}}"'
        yield Finding(path, f"the game starts with one oak, and the deck has {count}", hint)
    for index, tile in oaks:
        if tile.roads != LETTERS:
            yield Finding(("tiles", index, "roads"), "the oak has four roads", f"write {LETTERS}")


def _diamonds(content: Content, rows: Rows) -> Iterator[Finding]:
    diamonds = [(index, tile) for index, tile in rows if tile.special == "diamond"]
    count, wanted = sum(tile.count for _, tile in diamonds), content.rules.diamonds
    if count != wanted:
        path = ("tiles", diamonds[-1][0], "count") if diamonds else ("tiles",)
        hint = 'change the count of the tiles with "special: diamond", or "diamonds" in rules.yaml'
        yield Finding(path, f"the rules ask for {wanted} diamonds, and the deck has {count}", hint)


def _plain(rows: Rows) -> list[Tile]:
    return [tile for _, tile in rows if tile.special not in ("oak", "diamond")]


def _set_up(content: Content, rows: Rows) -> Iterator[Finding]:
    rules, plain = content.rules, _plain(rows)
    free = [tile for tile in plain if not tile.cost and tile.roads]
    count, free_count = sum(tile.count for tile in plain), sum(tile.count for tile in free)
    needed = rules.start_tiles + max(rules.market, rules.diamonds)
    if count < needed:
        message = (
            f"set-up takes {needed} tiles besides the oak and the diamonds, for {rules.start_tiles} start tiles,"
            f" {rules.diamonds} piles and a market of {rules.market}, and the deck has {count}"
        )
        yield Finding(("tiles",), message, "add tiles")
    elif free_count < rules.start_tiles:
        message = f"set-up takes {rules.start_tiles} tiles without a cost, and the deck has {free_count}"
        yield Finding(("tiles",), message, "add free tiles, or take the cost off some")
    elif rules.start_tiles == len(LETTERS) and all(len(tile.roads) == 1 for tile in free):
        message = "no tile can ever be built: all free tiles are dead ends, so set-up closes every road"
        yield Finding(("tiles",), message, "add free tiles with two roads or more")


def _hands(content: Content, rows: Rows, seats: int) -> Iterator[Finding]:
    rules, size = content.rules, Hooks(content.library.every, content.modules, content.rules).hand_size
    spare = sum(tile.count for tile in _plain(rows)) - rules.start_tiles - rules.market
    if size and size * seats > spare:
        message = f"hands of {size} for {seats} players take {size * seats} tiles, and set-up leaves {max(spare, 0)}"
        yield Finding(("tiles",), message, "add tiles, or make the hands smaller", "warning")


def _supply(tiles: Sequence[Tile]) -> Counter[str]:
    return Counter(name for tile in tiles for name in tile.symbols * tile.count if name in RESOURCES)


def _costs(rows: Rows) -> Iterator[Finding]:
    """Lays all that can be paid for, again and again. What is left can never be laid."""
    left = [(index, tile) for index, tile in rows if tile.roads]
    shown: Counter[str] = Counter()
    while paid := [tile for _, tile in left if Counter(tile.cost) <= shown or tile.special == "oak"]:
        shown += _supply(paid)
        left = [(index, tile) for index, tile in left if tile not in paid]
    for index, tile in left:
        name, asked = next((name, asked) for name, asked in tile.cost.items() if shown[name] < asked)
        message = (
            f'"{tile.id}" can never be laid: it costs {asked} {name}, and the forest can show {shown[name]} at most'
        )
        if locked := [f'"{other.id}"' for _, other in left if name in other.symbols]:
            message += f"; the other {name} is on {', '.join(locked)}, which cannot be paid for before it"
        yield Finding(("tiles", index, "cost"), message, f"lower the cost, or put {name} on a free tile")


def _duplicates(rows: Rows) -> Iterator[Finding]:
    """Warns of rows that are the same tile. A module may add copies of one, so only rows of one module are compared."""
    first: dict[object, Tile] = {}
    for index, tile in rows:
        laid = lay(tile)
        look = min(way.look for way in laid.rotations())
        key = (look, laid.features, tuple(sorted(tile.symbols)), laid.cost, tile.capacity, tile.module)
        other = first.setdefault(key, tile)
        if other is not tile:
            how = "the same tile" if lay(other).look == laid.look else "the same tile once rotated"
            hint = f'remove it, and give "{other.id}" count: {other.count + tile.count}'
            yield Finding(("tiles", index), f'"{tile.id}" and "{other.id}" are {how}', hint, "warning")


def _partners(rows: Rows) -> Iterator[Finding]:
    counts = Counter(feature for _, tile in rows for feature in tile.features * tile.count)
    for index, tile in rows:
        for feature in filter(TILE_EFFECTS.__contains__, tile.features):
            effect, path = TILE_EFFECTS[feature], ("tiles", index, *path_to(tile, feature))
            if effect.needs and not any(counts[other] for other in effect.needs):
                message = f'"{feature}" needs a tile with {" or ".join(effect.needs)}, and the deck has none'
                yield Finding(path, message, "add one, or remove this tile", "warning")
            if counts[feature] < effect.copies:
                message = f'"{feature}" works only with {effect.copies} such tiles, and the deck has {counts[feature]}'
                yield Finding(path, message, f"give it count: {effect.copies}", "warning")


def _numbers(content: Content, seats: int) -> Iterator[Finding]:
    rules = content.rules
    if 0 < rules.monsters_most < rules.monsters_least:
        message = f"at least {rules.monsters_least} and at most {rules.monsters_most} new monsters cannot both hold"
        yield Finding(("rules", "monsters_least"), message, "lower monsters_least, or raise monsters_most")
    for name, why in (("steps", "step on"), ("builds", "lay")):
        if not getattr(rules, name):
            message = f"with no {name}, a player without a power can never {why} a diamond"
            yield Finding(("rules", name), message, "allow 1 or more", "warning")
    powers = {character.power for character in content.characters if character.count}
    for name, power in POWERS.items():
        if name in powers:
            yield from power.check(rules)
    for index, character in enumerate(content.characters):
        module = content.library.power(character.power).module
        if character.count and module not in ("", *content.modules):
            message = f'"{character.power}" belongs to the module {module}, which is off'
            yield Finding(("characters", index, "power"), message, f'give the character "module: {module}"')
    count = sum(character.count for character in content.characters)
    if 0 < count < seats:
        message = f"the game is for up to {seats} players, and there are {count} characters"
        yield Finding(("characters",), message, "add characters; until then the last seats have no power", "warning")


def _shape(tile: Tile) -> str:
    return _SHAPES.get(len(tile.roads)) or ("straights" if tile.roads in ("NS", "EW") else "bends")


def glance(content: Content) -> list[str]:
    tiles = [tile for tile in content.tiles if tile.count and tile.special != "oak"]
    shapes = Counter(
        _shape(tile) for tile in sorted(tiles, key=lambda tile: len(tile.roads)) for _ in range(tile.count)
    )
    free = [tile for tile in tiles if not tile.cost]
    lines = [
        f"Deck: the oak and {shapes.total()} tiles, {sum(tile.count for tile in free)} of them free",
        "Roads: " + ", ".join(f"{shape} {count}" for shape, count in shapes.items()),
    ]
    supplied, on_free = _supply([tile for tile in content.tiles if tile.count]), _supply(free)
    for name in RESOURCES:
        asked = [tile.cost[name] for tile in tiles for _ in range(tile.count) if name in tile.cost]
        asking = f"asked by {len(asked)}, {max(asked)} at most" if asked else "asked by none"
        lines.append(f"{name.capitalize()}: {supplied[name]} supplied, {on_free[name]} on free tiles; {asking}")
    if printed := [name for name, entry in content.effects.items() if entry.is_print_only]:
        lines.append(f"Only printed, so play and simulations ignore them: {', '.join(printed)}")
    return lines
