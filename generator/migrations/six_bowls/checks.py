"""Faults of a copy's content that no single field shows."""

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.migrations.six_bowls.box import OFFERED, PILES, GameBox, copies
from generator.migrations.six_bowls.content import ACTIONS, CAMP, NEEDS, PLAYERS, Counted
from rules_engine.content import Finding
from rules_engine.kit.bags import lacking

_MOST = PLAYERS[-1]
_SETS = ("stones", "goods", "ships", "forum", "extras", "demands", "arches", "buildings", "bonuses")


def findings(box: GameBox) -> list[Finding]:
    return [finding for check in (_ids, _tables, _stock, _map, _wheel, _tiles) for finding in check(box)]


def needed(box: GameBox) -> dict[str, tuple[int, str]]:
    """Gives for each set the most pieces that a game can use up, and on what."""
    rules, quarters = box.rules, box.rules.quarters
    forum = max(rules.forum_tiles.values(), default=0)
    return {
        "forum": (quarters * (forum + len(box.provinces)), f"to fill the forum and the provinces {quarters} times"),
        "extras": (quarters * rules.forum_extras, f"to fill the forum {quarters} times"),
        "demands": (
            quarters * (rules.rounds - 1) + rules.unseen_demands,
            f"for {quarters} quarters and the unseen ones",
        ),
        "bonuses": (_MOST + quarters * OFFERED, f"for {_MOST} players and {quarters} votes"),
        "buildings": (len(box.spaces), "to fill the building site"),
        "goods": (_MOST * rules.start.cards + len(PILES), f"for {_MOST} hands and the discard piles"),
    }


def _ids(box: GameBox) -> Iterator[Finding]:
    for names in (_SETS, ("provinces",)):
        seen: dict[str, str] = {}
        for name in names:
            for index, row in enumerate(getattr(box.content, name)):
                if row.id in seen:
                    yield Finding((name, index, "id"), f'"{row.id}" is already an id in {seen[row.id]}', "rename one")
                seen.setdefault(row.id, name)


def _tables(box: GameBox) -> Iterator[Finding]:
    rules = box.rules
    for name, table in (("time", rules.time), ("forum_tiles", rules.forum_tiles)):
        for players in PLAYERS:
            if players not in table:
                yield Finding(("rules", name), f"{name} has no number for {players} players", f'add "{players}: …"')
        for players in sorted(table.keys() - set(PLAYERS)):
            yield Finding(("rules", name), f"{name} has a number for {players} players, who cannot play", "remove it")
    if len(rules.unmet) != rules.rounds - 1:
        message = f"a quarter has {rules.rounds - 1} demands, and unmet has {len(rules.unmet)} penalties"
        yield Finding(("rules", "unmet"), message, "give one for each number of unmet demands")
    for index, ship in enumerate(box.content.ships):
        if len(ship.grey) != len(ship.coloured):
            message = f"the coloured side has {len(ship.coloured)} scores and the grey side {len(ship.grey)}"
            yield Finding(("ships", index, "grey"), message, "give both sides a score for every load")
        elif any(grey > coloured for grey, coloured in zip(ship.grey, ship.coloured, strict=True)):
            message = "the grey side pays more than the coloured side"
            yield Finding(("ships", index, "grey"), message, "are the sides swapped?", "warning")
        if ship.count != 1:
            yield Finding(("ships", index), f"there are {ship.count} of this ship", "the game has one of each")
    for cargo in ("pairs", "different", "alike"):
        if cargo not in box.ships:
            yield Finding(("ships",), f'there is no ship for "{cargo}"', "add it, with its scores")
    if rules.start.legionaries + rules.start.workers > rules.start.followers:
        yield Finding(("rules", "start", "followers"), "more followers start in the camps than there are", "add some")


def _stock(box: GameBox) -> Iterator[Finding]:
    for name, (need, reason) in needed(box).items():
        rows: Sequence[Counted] = getattr(box.content, name)
        if (total := len(copies(rows))) < need:
            yield Finding((name,), f"{name} has {total} pieces, and needs {need} {reason}", f"add {need - total}")
    slots = box.rules.start.slots
    if len(set(slots)) < len(slots):
        yield Finding(("rules", "start", "slots"), "a slot is named twice", "each holds one arch tile")
    stacks = Counter(box.arches[tile].kind for tile in copies(box.content.arches))
    if (ample := sum(stacks[kind] >= _MOST for kind in box.kinds)) < len(slots):
        message = f"each player starts with {len(slots)} kinds of arch tile, and only {ample} have enough for {_MOST}"
        yield Finding(("arches",), message, "add arch tiles")
    for kind in box.kinds:
        if not stacks[kind]:
            yield Finding(("rules", "rewards", kind), f'no arch tile is of the kind "{kind}"', "add some, or remove it")


def _map(box: GameBox) -> Iterator[Finding]:
    hint = f"use one of: {', '.join(box.provinces)}"
    for index, name in enumerate(box.rules.camp_borders):
        if name not in box.provinces:
            yield Finding(("rules", "camp_borders", index), f'there is no province "{name}"', hint)
    reached = [CAMP]
    for here in reached:
        reached += [there for there in box.neighbours[here] if there not in reached]
    for index, province in enumerate(box.content.provinces):
        for number, name in enumerate(province.borders):
            if name not in box.provinces:
                yield Finding(("provinces", index, "borders", number), f'there is no province "{name}"', hint)
            elif name == province.id:
                yield Finding(("provinces", index, "borders", number), "a province borders itself", "remove the border")
        if province.id not in reached:
            message = f'no road leads from the camp to "{province.id}"'
            yield Finding(("provinces", index), message, "give it a border with a province that can be reached")
        elif not box.neighbours[province.id]:
            message = f'a general who marches to "{province.id}" can never leave'
            yield Finding(("provinces", index), message, "give it a border with another province", "warning")


def _wheel(box: GameBox) -> Iterator[Finding]:
    if len(box.stones) != (room := len(ACTIONS) * box.rules.stones_per_bowl):
        message = f"a player has {len(box.stones)} stones, and the bowls start with {room}"
        yield Finding(("stones",), message, 'change "each", or stones_per_bowl in the rules')
    for index, tile in enumerate(box.content.arches):
        if tile.kind not in box.kinds:
            hint = f"use one of: {', '.join(box.kinds)}"
            yield Finding(("arches", index, "kind"), f'the rules have no reward for "{tile.kind}"', hint)
        # Sowing can gather any of a player's stones in any bowl, so having them is enough.
        for colour in dict.fromkeys(lacking(tile.colours, box.stones)):
            asked, own = tile.colours.count(colour), box.stones.count(colour)
            message = f"the tile can never be completed: it asks for {asked} {colour}, and a player has {own}"
            yield Finding(("arches", index, "colours"), message, f"use: {', '.join(dict.fromkeys(box.stones))}")


def _tiles(box: GameBox) -> Iterator[Finding]:
    content = box.content
    for index, tile in enumerate(content.forum):
        if sum(map(bool, (tile.meets, tile.votes, tile.joker))) != 1:
            yield Finding(("forum", index), "a forum tile does one thing", 'give one of "meets", "votes" and "joker"')
    supplied = {tile.meets for tile in content.forum if tile.count} | {t.meets for t in content.arches if t.count}
    for index, demand in enumerate(content.demands):
        if demand.count and demand.need not in supplied:
            yield Finding(("demands", index), f"no tile meets a demand for {demand.need}", "add one", "warning")
    actions: dict[str, str] = {}
    for index, building in enumerate(content.buildings):
        if (usual := actions.setdefault(building.kind, building.action)) != building.action:
            message = f'other buildings of the kind "{building.kind}" give the action {usual}'
            yield Finding(("buildings", index, "action"), message, "give a kind one action")
    nameable: dict[str, Sequence[str]] = {"goods": [row.id for row in content.goods if row.count], "leftover": NEEDS}
    for index, bonus in enumerate(content.bonuses):
        known = nameable.get(bonus.counts)
        if known is None and bonus.of:
            yield Finding(("bonuses", index, "of"), f'a tile that counts {bonus.counts} has no "of"', "remove it")
        elif known is not None and (not bonus.of or set(bonus.of) - set(known)):
            hint = f'under "of", name some of: {", ".join(known)}'
            yield Finding(("bonuses", index, "of"), "the bonus tile names something that is not in the game", hint)
