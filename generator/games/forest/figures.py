"""The rulebook's picture of a played example: the table with the events marked on it, and the table after them."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from pydantic import ValidationInfo, field_validator

from generator.games.forest import lessons, tabletop
from generator.games.forest.captions import Line, Teller, caption
from generator.games.forest.drawing import HEADINGS, INK, RED, Extent, cloth, label, moved
from generator.games.forest.marks import GATHERING, Marker, framed, places
from generator.games.forest.placing import area_of, printed_on
from generator.games.forest.telling import capital, sentence
from generator.plugin import Element, Scene, Stage
from generator.scene.panels import Panel, beside
from rules_engine import Event, IllegalMove, Model, Played, Step
from rules_engine.games.forest import DIE_SIDES, Laid, Square, State
from rules_engine.games.forest.turn.refusals import Misfit, misfit

# Of the real pieces' size. A page with less room shrinks the figure further.
_SCALE = 0.47
_NEXT = Panel(7, 16, [{"polygon": {"points": [(0, 0), (7, 8), (0, 16)], "fill": INK}}])
_HEADING = 17


class Options(Model):
    """What an example may say under `figure`.

    show      The table `before`, `after` or `both`; a `strip` with a panel for each phase; or a picture of its own:
              `set-up`, `piles` or `sides`. Moves that change nothing in the forest give one picture for `both`.
    measure   Rule the forest's width and height.
    market    Lay the market beside the forest, or the player's hand if that has tiles.
    rings     Number the rings around the oak.
    explain   Say with each monster's step its `distance`, its farther `axis`, or the `room` on its new tile.
    refused   Builds to show crossed out. The rules must refuse them.
    """

    show: Literal["both", "before", "after", "strip", "set-up", "piles", "sides"] = "both"
    measure: bool = False
    market: bool = False
    rings: bool = False
    explain: Literal["", "distance", "axis", "room"] = ""
    refused: tuple[str, ...] = ()

    @field_validator("show")
    @classmethod
    def _suits_the_example(cls, show: str, info: ValidationInfo) -> str:
        assert info.context
        stage, played = info.context["stage"], info.context["played"]
        if show in ("set-up", "piles") and (played.start.turn, played.end.turn) != (0, 1):
            raise ValueError("this picture is of the set-up; play it with find: {from_turn: 0, to_turn: 0}")
        if show == "sides" and not all(lessons.moved_by(stage, played.end, die) for die in DIE_SIDES):
            raise ValueError("this picture needs a roll for movement; give a position with phase: monsters")
        if show == "strip" and not played.steps:
            raise ValueError('this picture is of a turn; give the example "moves" or "find"')
        return show

    @field_validator("refused")
    @classmethod
    def _are_refused(cls, moves: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        assert info.context
        stage, state = info.context["stage"], info.context["played"].start
        for move in moves:
            if state.ask not in ("act", "start") or not misfit(state, move):
                raise ValueError(f'"{move}" builds no tile that is on offer; name one, in the phase "actions"')
            try:
                stage.game.apply(state, move)
            except IllegalMove:
                continue
            raise ValueError(f'the rules allow "{move}"; turn the tile, or lay it elsewhere')
        return moves


class _Part(NamedTuple):
    """What one marked panel shows."""

    start: State
    steps: Sequence[Step]
    lines: list[Line]

    @property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step.events]

    @property
    def waves(self) -> set[str]:
        return {event.data["side"] for event in self.events if event.kind == "wave"}

    @property
    def ruled(self) -> tuple[str, str]:
        """Gives the sides for the rulers, away from the monsters that come."""
        return "north" if "south" in self.waves else "south", "east" if "west" in self.waves else "west"


def figure(stage: Stage, played: Played) -> Scene:
    options = Options.model_validate(played.example.figure, context={"stage": stage, "played": played})
    own = lessons.PICTURES.get(options.show)
    scene = own(stage, played) if own else _Story(stage, played, options).scene()
    size = (scene.size[0] * _SCALE, scene.size[1] * _SCALE)
    return Scene(size, [{"group": {"scale": _SCALE, "elements": list(scene.elements)}}], scene.caption)


class _Story:
    def __init__(self, stage: Stage, played: Played, options: Options) -> None:
        self.stage, self.played, self.options = stage, played, options
        teller, start = Teller(stage, options.explain), played.start
        self.parts = [_Part(state, steps, list(teller.lines(state, steps))) for state, steps in self._split()]
        self.misfits = {next(teller.numbers): found for move in options.refused if (found := misfit(start, move))}
        self.lines = [line for part in self.parts for line in part.lines]
        self.lines += [Line((), self._refusal(found), number) for number, found in self.misfits.items()]
        if played.example.find and start.turn:
            opening = Event("turn", {"turn": start.turn, "seat": start.seat, "character": start.player.character})
            self.lines.insert(0, Line((), sentence(stage, opening), None))
        # The player whom a position need not mention would only hide the oak, unless they act.
        acts = any("seat" in event.data and event.kind not in ("turn", "picked", "built") for event in played.events)
        self.players = acts or any(player.power or player.at != (0, 0) for player in start.players)

    def _split(self) -> Iterator[tuple[State, Sequence[Step]]]:
        played = self.played
        if self.options.show != "strip":
            yield played.start, played.steps
            return
        origins = [played.start, *(step.state for step in played.steps)]
        for _, run in groupby(zip(origins, played.steps, strict=False), lambda pair: pair[0].phase):
            states, steps = zip(*run, strict=True)
            yield states[0], steps

    def _refusal(self, found: Misfit) -> str:
        return capital(self.stage.say(f"captions.refused.{found.why}", side=found.side))

    def _extent(self, part: _Part | None) -> Extent:
        """Gives the squares that all panels show. A part's panel has room for its rulers and the monsters that come."""
        played = self.played
        squares = {
            *played.start.board.tiles,
            *played.end.board.tiles,
            *(found.square for found in self.misfits.values()),
        }
        extent = Extent.around(squares | {square for event in played.events for square in places(event)}, 4)
        if not part:
            return extent
        rulers = part.ruled if self._measures(part) or self.options.explain == "axis" else ()
        room = dict.fromkeys(rulers, 14) | dict.fromkeys(part.waves, 28)
        return extent._replace(wider=tuple(room.get(side, 0) for side in HEADINGS))

    def _measures(self, part: _Part) -> bool:
        has_wave = any(event.kind in ("wave", "calm") for event in part.events)
        return self.options.measure or (self.options.show == "strip" and has_wave)

    def scene(self) -> Scene:
        played, options = self.played, self.options
        if options.show == "strip":
            panels = [self._headed(part) for part in self.parts]
            panels = [panel for one in panels for panel in (_NEXT, one)][1:]
        elif options.show == "both" and not self._shows_a_change():
            panels = self._position(played.end)
        else:
            offered = tuple(laid.tile for laid in played.start.in_hand) or played.start.market
            panels = [tabletop.supply(self.stage, offered, None)] if options.market else []
            panels += [self._marked(self.parts[0])] if options.show != "after" else []
            panels += [_NEXT] if options.show == "both" else []
            panels += [self._after()] if options.show != "before" else []
        whole = beside(panels, 3)
        return Scene(whole.size, whole.elements, caption=caption(self.lines))

    def _shows_a_change(self) -> bool:
        """Tells whether the forest before the moves, with its marks, would differ from the forest after them."""
        start, end = ((s.board.tiles, s.monsters, s.kinds, s.players) for s in (self.played.start, self.played.end))
        return start != end or any(line.number for line in self.lines)

    def _position(self, state: State) -> list[Panel]:
        """Draws the forest once with all who stand in it, and the tiles on offer unless the example says no."""
        stage, options, extent = self.stage, self.options, self._extent(self.parts[0])
        elements = [cloth(extent.size), *tabletop.tiles(stage, state, extent)]
        elements += tabletop.standing(stage, state, extent, players=state.phase != "set-up")
        elements += lessons.rulers(state, extent) if options.measure else []
        elements += lessons.rings(state, extent) if options.rings else []
        offered = (state.hand or state.market) if options.market or "market" not in options.model_fields_set else ()
        return [Panel(*extent.size, elements), *([tabletop.supply(stage, offered, None)] if offered else [])]

    def _headed(self, part: _Part) -> Panel:
        """Draws one forest of a strip under the name of its phase, level with the others."""
        panel, own = self._marked(part), self._extent(part).wider
        north, _, south, _ = map(max, zip(*(self._extent(other).wider for other in self.parts), strict=True))
        width, height = panel.size[0], panel.size[1] + north - own[0] + south - own[2]
        words = capital(self.stage.say(f"table.phases.{part.start.phase}"))
        heading = label(words, (width / 2, _HEADING / 2 - 1), (width, _HEADING - 3))
        under = Panel(width, height, [cloth((width, height)), panel.at(0, north - own[0])])
        return Panel(width, height + _HEADING, [heading, under.at(0, _HEADING)])

    def _marked(self, part: _Part) -> Panel:
        stage, start, options, extent = self.stage, part.start, self.options, self._extent(part)
        exact = tabletop.costs_matter(start)
        # Beside a market, the resources on plain tiles are the point of the picture.
        forest = tabletop.tiles if options.market else tabletop.backdrop
        elements: list[Element] = [cloth(extent.size), *forest(stage, start, extent)]
        # Tiles that are built on the way lie there already, so that no arrow points at nothing.
        new: dict[Square, Laid] = {
            square: laid for step in part.steps for square, laid in step.state.board.tiles.items()
        }
        new = {square: new[square] for square in sorted(new.keys() - start.board.tiles.keys())}
        new |= {found.square: found.laid for found in self.misfits.values()}
        elements += [
            tabletop.face(stage, one.tile, extent.middle(at), one.turned, exact=exact) for at, one in new.items()
        ]

        pieces = self._pieces(part, extent)
        pieces += lessons.rings(start, extent) if options.rings else []
        taken = [area_of(piece) for piece in pieces]
        for square, laid in {**start.board.tiles, **new}.items():
            shown = tabletop.printed(stage, laid.tile, laid.turned, exact=exact) or (laid.tile, laid.turned)
            taken += printed_on(*shown, extent.middle(square), resources=options.market)
        marker, rulers = (
            Marker(extent, taken),
            lessons.rulers(start, extent, part.ruled) if self._measures(part) else [],
        )
        for events, _, number in part.lines:
            for event in events:
                if number:
                    marker.mark(event, number)
                if event.kind == "moving" and event.data["side"] in HEADINGS:
                    elements += framed(extent, event.data["side"])
                if event.kind == "stepped" and options.explain == "axis" and not rulers:
                    rulers = lessons.axes(event.data["origin"], extent)
        for number, found in self.misfits.items():
            marker.frame(found.square, RED, number)
            for side in [found.side] if found.side else ():
                marker.cross(found.square, side)
        return Panel(*extent.size, [*elements, *marker.under, *rulers, *pieces, *marker.finished()])

    def _pieces(self, part: _Part, extent: Extent) -> list[Element]:
        """Draws all that stands on the tiles, and the monsters that enter: outside their side, or on their tile."""
        shown, outside, gate = part.start.copy(), dict[tuple[Square, str], list[str]](), None
        for kind, data in part.events:
            if kind in ("wave", "moving"):
                gate = (data["at"], data["side"]) if kind == "wave" and data["side"] in HEADINGS else None
            elif kind == "entered" and gate and gate[0] == data["at"]:
                outside.setdefault(gate, []).append(data["monster"])
            elif kind == "entered" and data["at"] in shown.board.tiles and self.options.show != "both":
                at, others = data["at"], () if data["monster"] == "wolf" else (data["monster"],)
                shown.monsters = {**shown.monsters, at: shown.monsters.get(at, 0) + 1}
                shown.kinds = {**shown.kinds, at: shown.kinds.get(at, ()) + others}
        pieces = list(tabletop.standing(self.stage, shown, extent, players=self.players))
        for (square, side), kinds in outside.items():
            middle, step = moved(extent.middle(square), HEADINGS[side], GATHERING), min(16, 36 / max(len(kinds) - 1, 1))
            row = [moved(middle, HEADINGS[side][::-1], step * (n - (len(kinds) - 1) / 2)) for n in range(len(kinds))]
            pieces += [tabletop.token(self.stage, kind, spot) for kind, spot in zip(kinds, row, strict=True)]
        return pieces

    def _after(self) -> Panel:
        stage, state, extent = self.stage, self.played.end, self._extent(None)
        pieces = [
            *tabletop.backdrop(stage, state, extent),
            *tabletop.standing(stage, state, extent, players=self.players),
        ]
        return Panel(*extent.size, [cloth(extent.size), *pieces])
