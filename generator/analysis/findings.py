"""An analysis in words, and as JSON."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.analysis.tiles import TileAnalysis
from generator.analysis.values import ValueAnalysis
from generator.project.sets.pieces import Piece, PieceSet
from generator.simulation.phrases import listed, percent
from generator.source.diagnostics import Problem, counted, quoted
from generator.source.values import Value
from rules_engine.kit.edges import Edge, Hole, spelled, spelled_hole

_NAMED = 5
_MOST_IN_JSON = 50_000


class SetAnalysis(NamedTuple):
    """Holds what was found in one set. Sets that are laid together share one `tiles`."""

    pieces: PieceSet
    title: str
    values: ValueAnalysis
    tiles: TileAnalysis | None = None
    art: Sequence[Problem] = ()

    @property
    def own_tiles(self) -> TileAnalysis | None:
        """Gives the analysis of its tiles, unless another set of the same deck tells that."""
        return self.tiles if self.tiles and self.tiles.deck.sets[0] == self.pieces.name else None

    @property
    def findings(self) -> list[str]:
        lines: list[str] = []
        if tiles := self.own_tiles:
            lines += [*_edges(tiles), *_holes(tiles), *_layings(tiles)]
            lines += [problem.message + "." for problem in self.art]
        elif self.tiles:
            lines.append(f"These tiles are laid with {quoted(self.tiles.deck.sets[0])}, and are analysed there.")
        return [*lines, *_values(self.values)]

    def as_json(self) -> dict[str, Value]:
        values = self.values
        found: dict[str, Value] = {
            "pieces": self.pieces.total,
            "findings": self.findings,
            "columns": {
                column: {"values": dict(spread.in_order), "mean": spread.mean if spread.numbers else None}
                for column, spread in values.spreads.items()
            },
            "out_of_line": [{"name": odd.piece.name, "column": odd.column, "why": odd.why} for odd in values.oddities],
            "outdone": [{"name": one.piece.name, "better": one.better.name, "by": one.by} for one in values.outdone],
        }
        return found | {"edges": _tiles_json(self.tiles)} if self.tiles else found


def _names(pieces: Sequence[Piece]) -> str:
    return listed([quoted(piece.name) for piece in pieces], _NAMED)


def _tile(edges: Sequence[Edge]) -> str:
    return quoted(" ".join(map(spelled, edges)), 200)


def _edges(found: TileAnalysis) -> Iterator[str]:
    deck, supply = found.deck, found.deck.supply
    kinds = [f"{count:,} {spelled(edge)} ({percent(count / supply.total())})" for edge, count in supply.most_common()]
    others = listed([quoted(name) for name in deck.sets[1:]]) if deck.sets[1:] else ""
    tiles, shapes = counted(sum(piece.count for piece in deck.pieces), "tile"), counted(len(found.shapes), "shape")
    yield f"{f'With {others}, the' if others else 'The'} {tiles} come in {shapes}. Their edges are {listed(kinds, 12)}."
    for edge, count in sorted(supply.items()):
        other = deck.matching.partner(edge)
        if edge != other and count >= 1.5 * supply[other] and not deck.matching.is_wild(edge):
            yield f"There are {count} edges {spelled(edge)}, and only {supply[other]} {spelled(other)} to meet them."
    alike = [pieces for pieces in found.shapes.values() if pieces[1:]]
    for pieces in alike[:_NAMED]:
        when = " once turned" if deck.tiles[pieces[0]].may_turn else ""
        yield f"{_names(pieces)} have the same edges{when}."
    if alike[_NAMED:]:
        yield f"{counted(len(alike) - _NAMED, 'more shape')} stand in several rows."
    if pairs := [f"{quoted(one.name)} of {quoted(other.name)}" for one, other in found.mirrored]:
        yield f"Mirror images: {listed(pairs)}."


def _holes(found: TileAnalysis) -> Iterator[str]:
    whole = [holes.neighbours for holes in found.holes if not holes.dead and not holes.is_sample]
    if len(whole) == len(found.holes):
        yield "Every hole can be filled."
    elif whole:
        yield f"Every hole with up to {counted(whole[-1], 'neighbour')} can be filled."
    for holes in found.holes:
        dead, size = sorted(holes.dead, key=lambda hole: -found.layings.dead[hole]), len(holes.fillers)
        among = f"{counted(size, 'hole')} with {counted(holes.neighbours, 'neighbour')}"
        among = f"a sample of {among}" if holes.is_sample else f"the {among}"
        if dead:
            examples = [quoted(spelled_hole(hole), 200) for hole in dead[:3]]
            yield f"No tile fills {len(dead):,} of {among}{', such as' if dead[3:] else ':'} {listed(examples)}."
        elif holes.is_sample:
            yield f"A tile fills each of {among}."
    for index, (edges, holes_mended, share) in enumerate(found.additions):
        met = f", {percent(share)} of those that came up in laying" if share else ""
        mended = counted(holes_mended, "more hole" if index else "hole")
        yield f"{'Then a' if index else 'A new'} tile {_tile(edges)} would mend {mended}{met}."


def _layings(found: TileAnalysis) -> Iterator[str]:
    runs, closed, set_aside, regions, dead = found.layings
    intro = f"In {counted(runs, 'simulated laying')} of the whole deck,"
    if set_aside:
        shares = {piece: times / runs / piece.count for piece, times in set_aside.items()}
        worst = [
            f"{quoted(p.name)} ({percent(shares[p])} of its draws)" for p in sorted(shares, key=lambda p: -shares[p])
        ]
        lost = f"{set_aside.total() / runs:.2f} tiles a game"
        yield f"{intro} {lost} could not be placed: most often {listed(worst[:3])}."
    else:
        yield f"{intro} every tile could be placed."
    if closed:
        yield f"The map closed, with tiles left and no place for any, in {percent(closed / runs)} of them."
    else:
        yield "The map never closed."
    if dead.total() >= runs / 10:
        yield f"A finished map has {dead.total() / runs:.1f} holes that no tile fills."
    for kind, (started, finished, tiles) in regions.items():
        size = f", with {tiles / finished:.1f} tiles each" if finished else ""
        yield f"Of the {started / runs:.1f} areas of {kind} on a map, {percent(finished / started)} get finished{size}."


def _values(found: ValueAnalysis) -> Iterator[str]:
    for column, spread in found.spreads.items():
        if spread.numbers:
            least, most = min(spread.numbers.values()), max(spread.numbers.values())
            span = f"runs from {least:g} to {most:g}, with a mean of {spread.mean:.3g}"
            if least == most:
                span = f"is always {least:g}"
            empty = f"; it is empty in {spread.counts['']}" if spread.counts[""] else ""
            yield f"{quoted(column)} {span}{empty}."
        elif 1 < len(spread.counts) <= 12 and max(spread.counts.values()) > 1 and max(map(len, spread.counts)) <= 20:
            shares = [f"{count} {value or 'empty'}" for value, count in spread.in_order]
            yield f"{quoted(column)} has {listed(shares, 12)}."
    for odd in found.oddities[:20]:
        yield f"{quoted(odd.piece.name)} is out of line: its {odd.column} {odd.why}."
    for piece, better, by in found.outdone[:20]:
        facts = ", ".join(f"{c} {better.cell(c) or 0} against {piece.cell(c) or 0}" for c in found.compared)
        verb = "does" if by == 2 else "do"
        others = f" So {verb} {counted(by - 1, 'other')}." if by > 1 else ""
        yield f"{quoted(better.name)} outdoes {quoted(piece.name)}: {facts}.{others}"
    if more := len(found.oddities[20:]) + len(found.outdone[20:]):
        yield f"{counted(more, 'more row')} are out of line or outdone; the JSON lists them."
    if found.compared and not found.outdone:
        yield f"No piece outdoes another in {listed(found.compared, 8)}."


def _sides(hole: Hole) -> list[Value]:
    return [spelled(edge) if edge else None for edge in hole]


def _tiles_json(found: TileAnalysis) -> Mapping[str, Value]:
    deck, (runs, closed, set_aside, regions, _) = found.deck, found.layings
    every = [(holes.neighbours, *pair) for holes in found.holes for pair in holes.fillers.items()]
    return {
        "sets": deck.sets,
        "kinds": {spelled(edge): count for edge, count in deck.supply.items()},
        "shapes": len(found.shapes),
        "missing": [_sides(hole) for hole in found.holes[-1].dead],
        "same_when_turned": [[piece.name for piece in pieces] for pieces in found.shapes.values() if pieces[1:]],
        "mirrored": [[one.name, other.name] for one, other in found.mirrored],
        "by_neighbours": [
            {"neighbours": h.neighbours, "holes": len(h.fillers), "unfillable": len(h.dead), "is_sample": h.is_sample}
            for h in found.holes
        ],
        "holes": [{"neighbours": n, "edges": _sides(hole), "tiles": tiles} for n, hole, tiles in every[:_MOST_IN_JSON]],
        "laying": {
            "runs": runs,
            "closed": closed / runs,
            "not_placed": [{"name": p.name, "share": set_aside[p] / runs / p.count} for p in deck.pieces],
            "regions": {
                kind: {"per_map": started / runs, "finished": finished / started}
                for kind, (started, finished, _) in regions.items()
            },
        },
        "add": [{"edges": _sides(edges), "holes": holes, "share": share} for edges, holes, share in found.additions],
    }
