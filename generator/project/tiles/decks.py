"""Groups the sets with edges that are laid together, and finds the faults that their edges show."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from generator import limits
from generator.project.options.edge_options import EdgeOptions
from generator.project.sets.pieces import Piece, PieceSet, by_piece
from generator.project.tiles.edge_cells import typed_edges
from generator.source.diagnostics import Problem, Report, error, quoted, suggest
from generator.source.values import place_of
from rules_engine.kit.edges import Edge, Matching, Tile, kind_of, spelled
from rules_engine.kit.grids import GRIDS, Grid


class TileDeck(NamedTuple):
    """The sets that are laid together. `tiles` also has the pieces of which no copy is printed."""

    sets: Sequence[str]
    grid_name: str
    matching: Matching
    tiles: Mapping[Piece, Tile]

    @property
    def grid(self) -> Grid:
        return GRIDS[self.grid_name]

    @property
    def pieces(self) -> list[Piece]:
        return [piece for piece in self.tiles if piece.count]

    @property
    def counted(self) -> list[tuple[Tile, int]]:
        """Gives each tile with its copies, in the order of `pieces`."""
        return [(self.tiles[piece], piece.count) for piece in self.pieces]

    @property
    def supply(self) -> Counter[Edge]:
        found: Counter[Edge] = Counter()
        for tile, copies in self.counted:
            for edge in tile.edges:
                found[edge] += copies
        return found


def tile_decks(sets: Mapping[str, PieceSet], report: Report) -> list[TileDeck]:
    edged = {name: pieces.options.edges for name, pieces in sets.items() if pieces.options.edges and pieces.layouts}
    groups = {name: {name} for name in edged}
    for name, given in edged.items():
        for other in given.laid_with:
            if other in edged:
                joined = groups[name] | groups[other]
                groups |= dict.fromkeys(joined, joined)
            elif other not in sets or not sets[other].options.edges:
                hint = 'give it "edges" too' if other in sets else suggest(other, edged)
                report.error(place_of(other), f"there is no set {quoted(other)} with edges", hint)
    decks = []
    for names in dict.fromkeys(tuple(name for name in edged if name in group) for group in groups.values()):
        own = Report()
        with own.gather(sets[names[0]].options.place_of("edges")):
            deck = _deck({sets[name]: edged[name] for name in names}, own)
            if not own.failed:
                own.add(by_piece(_lone_edges(deck)))
                decks.append(deck)
        report.add(own.problems)
    return decks


def _grid_name(pieces: PieceSet) -> str:
    cutting = pieces.cutting
    if cutting.shape in GRIDS:
        return cutting.shape
    if cutting.shape != "rect" or abs(cutting.width - cutting.height) > 0.01:
        raise error(None, "only square and hex tiles have edges", 'give one length as the size, or "shape: hex"')
    return "square"


def _deck(group: Mapping[PieceSet, EdgeOptions], report: Report) -> TileDeck:
    first, *others = group
    grid = _grid_name(first)
    for other in others:
        if _grid_name(other) != grid or abs(other.cutting.width - first.cutting.width) > 0.01:
            message = f"{quoted(first.name)} and {quoted(other.name)} are laid together, but differ in shape or size"
            raise error(None, message, 'make them alike, or remove "with"')
    spelling = _Spelling(list(group.values()))
    tiles = {}
    for pieces, given in group.items():
        columns = [pieces.column(name) for name in given.column] if pieces.rows else ["none"]
        if len(columns) not in (1, GRIDS[grid].sides):
            message = f"the tiles have {GRIDS[grid].sides} edges, and {len(columns)} columns are named"
            raise error(None, message, "name one column, or one for each edge")
        if len(given.marks) not in (0, 2):
            raise error(given.place_of("marks"), '"marks" takes two kinds', "write marks: [road, field]")
        for piece in pieces.pieces:
            with report.gather():
                edges = typed_edges(piece, columns, given, grid)
                tiles[piece] = Tile.of([list(map(spelling.of, parts)) for parts in edges], may_turn=given.turn)
    kinds = {kind for tile in tiles.values() for edge in tile.edges for kind in edge}

    if len({edge for tile in tiles.values() for edge in tile.edges}) > limits.KINDS_OF_EDGE:
        raise error(None, f"the tiles have more than {limits.KINDS_OF_EDGE} kinds of edge", "check the column's name")

    def named(typed: Sequence[str]) -> list[str]:
        for word in typed:
            if spelling.of(word) not in kinds and not report.failed:
                report.warn(place_of(word), f"no tile has an edge {quoted(word)}", suggest(word, sorted(kinds)))
        return list(map(spelling.of, typed))

    pairs = {named([kind])[0]: named(partners) for given in group.values() for kind, partners in given.match.items()}
    wild = [kind for given in group.values() for kind in named(given.wild)]
    must_join = [kind for given in group.values() for kind in named(given.must_join)]
    if mirrored := _mirrored_words(kinds):
        message = f"{mirrored} and {mirrored[::-1]} are read as two kinds, each of which meets itself"
        report.warn(first.options.place_of("edges"), message, f"if each letter is a part, add parts: {len(mirrored)}")
    return TileDeck([str(pieces.name) for pieces in group], grid, Matching(pairs, wild, must_join), tiles)


def _mirrored_words(kinds: set[str]) -> str:
    if len(set(map(len, kinds))) > 1 or not all(map(str.isupper, kinds)):
        return ""
    return next((kind for kind in sorted(kinds) if kind != kind[::-1] and kind[::-1] in kinds), "")


class _Spelling:
    """Gives each kind of edge one spelling. Case counts only where `match` sets two words apart by it, as in {A: a}."""

    def __init__(self, options: Sequence[EdgeOptions]) -> None:
        paired = {word for given in options for kind, partners in given.match.items() for word in (kind, *partners)}
        folded = Counter(word.casefold() for word in paired)
        self._exact = {word for word, times in folded.items() if times > 1}
        self._first: dict[str, str] = {}

    def of(self, area: str) -> str:
        kind = str(kind_of(area))
        known = kind if kind.casefold() in self._exact else self._first.setdefault(kind.casefold(), kind)
        return known + area[len(kind) :].casefold()


def _lone_edges(deck: TileDeck) -> Iterator[tuple[Piece, Problem]]:
    """Warns of tiles that can never be laid, and of edges that no other tile meets."""
    grid, matching = deck.grid, deck.matching
    if sum(piece.count for piece in deck.pieces) < 2:
        return

    def shown(tile: Tile) -> set[tuple[Edge, int | None]]:
        """Gives a tile's edges, each with its side if it must stay there."""
        return {(edge, None if tile.may_turn else side) for side, edge in enumerate(tile.edges)}

    holders: Counter[tuple[Edge, int | None]] = Counter()
    for tile, copies in deck.counted:
        holders.update(dict.fromkeys(shown(tile), copies))

    def is_met(tile: Tile, side: int) -> bool:
        own = shown(tile)
        return any(
            copies > (key in own)
            and (tile.may_turn or key[1] in (None, grid.opposite(side)))
            and matching.meets(tile.edges[side], key[0])
            for key, copies in holders.items()
        )

    kinds = [spelled(edge) for edge, _ in deck.supply.most_common()]
    for piece in deck.pieces:
        tile = deck.tiles[piece]
        lone = [side for side in range(grid.sides) if not is_met(tile, side)]
        given = piece.set.options.edges
        place = piece.row.place_of(piece.set.column(given.column[0])) if given else None
        if not any(matching.leads_on(edge) for side, edge in enumerate(tile.edges) if side not in lone):
            message = "the tile can never be laid, as no other tile joins any of its edges"
            yield piece, Problem(place, message, "correct its edges, or add a tile that meets one", "warning")
        else:
            for edge in dict.fromkeys(spelled(tile.edges[side]) for side in lone):
                hint = suggest(edge, [kind for kind in kinds if kind != edge])
                hint = hint if hint.endswith("?") else "correct it, or add a tile that meets it"
                yield piece, Problem(place, f"no other tile meets its edge {quoted(edge)}", hint, "warning")
