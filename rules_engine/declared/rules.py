"""A whole game.yaml: its names, its steps as trees, and the program that they compile to."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from rules_engine.compiled.constants import Constants
from rules_engine.compiled.data import listed_in
from rules_engine.compiled.formulas.table import Counter, Nouns
from rules_engine.compiled.formulas.writer import BUILT_IN
from rules_engine.compiled.program import program_of
from rules_engine.compiled.steps.game import Effect, Routine, Script
from rules_engine.content import Json, KeyPath
from rules_engine.kit.zones import Places, Zone
from rules_engine.language.assembly import CHARACTER, Assembly
from rules_engine.language.box import Box, faces_of, value_of
from rules_engine.language.cells import EffectReader, Vocabulary
from rules_engine.language.faults import Findings, Misrule, unknown
from rules_engine.language.game_file import Content
from rules_engine.language.networks import Network, linked, network_of
from rules_engine.language.shapes import shapes_of
from rules_engine.language.steps import VERBS, StepReader, Steps, once_counter, with_actions
from rules_engine.language.zones import BOX, PlaceColumns, unreached, zone_of

MOST_PLAYERS = 12
_MOST_NAMES, _MOST_PLACES, _MOST_WRITTEN_STEPS = 500, 100_000, 5_000
_DEFINED = re.compile(r"(\w+)\s*(?:\(([\w\s,]*)\))?")
_RESERVED = (*BUILT_IN, BOX, "it", "drawn", "piece", "place")
_LONGEST_TAG = 40


class Rules:
    """With an error among its `findings`, it cannot be played. One with no turns is a free table."""

    def __init__(self, content: Content) -> None:
        self.content, self.file, self.findings = content, content.game, Findings()
        self.players = range(1, 2)
        self.is_free = not (self.file.turn or self.file.round)
        self.constant = Constants(value_of(content.rules or {}), content.modules)
        self.zones: dict[str, Zone] = {BOX: Zone(BOX)}
        self.place_columns: dict[str, PlaceColumns] = {}
        self.counters: dict[str, Counter] = {}
        self.dice: dict[str, tuple[Sequence[Any], int]] = {}
        self.has_secrets = False
        self._taken = set(_RESERVED)
        with self.findings.at(("game",)):
            self.box = Box(content.sets)
            self.assembly = Assembly(self.file, content.modules, self.box)
            self.file = self.assembly.file
            self._read_the_names()
            # Each step that uses a faulty zone or counter would be reported too.
            if not self.findings.failed:
                self._compile()
            self.findings[:] = [replace(one, path=self.assembly.typed_at(one.path)) for one in self.findings]

    @property
    def used(self) -> set[str]:
        """The names that some formula or step reads."""
        return self.program.formulas.used

    @property
    def actions(self) -> Mapping[KeyPath, str]:
        return {
            option.action.path: option.word
            for option in self.program.writer.options
            if option.action and not option.action.is_a_pick
        }

    @property
    def named_actions(self) -> set[str]:
        """Without the choices in effects, such as "gain 1 wood or 1 stone"."""
        actions = filter(None, (option.action for option in self.program.writer.options))
        return {action.word for action in actions if not (action.is_a_pick or action.is_worded)}

    @property
    def goods(self) -> list[Counter]:
        """The numbers that each player keeps and sees, apart from the score."""
        valued = self.program.data.arrays["valued_counters"]
        own = [one for one in self.counters.values() if one.each and one.number in valued and one.name != "score"]
        return [one for one in own if one.is_shown or one.is_private]

    @property
    def reshuffles(self) -> Mapping[str, str]:
        return {name: zone.reshuffle for name, zone in self.file.zones.items() if zone.reshuffle}

    def _read_the_names(self) -> None:
        with self.findings.at(("game", "players")):
            self.players = self._players()
        if len(self.file.zones) + len(self.file.counters) > _MOST_NAMES:
            raise Misrule(
                f"the game has more than {_MOST_NAMES} zones and counters", 'join some, with "places" or "each"'
            )
        places = 0
        for name, given in self.file.zones.items():
            with self.findings.at(("game", "zones", name)):
                self._claim(name)
                self.zones[name], self.place_columns[name] = zone_of(name, given, self.box, self.constant)
                places += len(self.zones[name].spots) * (self.players[-1] if given.each else 1)
            if places > _MOST_PLACES:
                raise Misrule(f"the game has more than {_MOST_PLACES:,} places", "make its boards smaller")
        self._read_the_networks()
        self.shape_table = shapes_of(self.file.zones, self.box)
        self.shapes = {name: self.shape_table.squares for name, zone in self.zones.items() if zone.poses}
        self.places = Places(list(self.zones.values()))
        for name in self.file.zones.keys() & self.zones.keys():
            self._check_zone(name)
        for name in self.file.counters:
            with self.findings.at(("game", "counters", name)):
                self._claim(name)
                self._counter(name)
        self._add_counter("score", each="player", least=None)
        self._add_counter("first_player", is_shown=False)
        for name in self.file.dice:
            with self.findings.at(("game", "dice", name)):
                self._claim(name)
                self._die(name)

    def _read_the_networks(self) -> None:
        self.networks: dict[str, Network] = {}
        for name, given in self.file.zones.items():
            with self.findings.at(("game", "zones", name)):
                if given.lies_on and name in self.zones:
                    self.zones[name], network = network_of(
                        self.zones[name], given, self.zones, self.place_columns[name]
                    )
                    self.zones[network.on], self.networks[name] = linked(self.zones[network.on], network), network

    def _players(self) -> range:
        ends = [self.constant.whole(end) for end in re.split(r"\.\.|[-–]| to ", self.file.players, maxsplit=1)]
        if not 1 <= ends[0] <= ends[-1] <= MOST_PLAYERS:
            raise Misrule(f"a game is for 1 to {MOST_PLAYERS} players", "write it as 2, or as 2..4")
        return range(ends[0], ends[-1] + 1)

    def _claim(self, name: str, also: Sequence[str] = ()) -> None:
        if not name.isidentifier():
            raise Misrule(f'the name "{name}" must be one word', "join its words with _")
        if name in self._taken or name in self.counters or name in also:
            raise Misrule(f'the name "{name}" is taken already', "choose another")
        self._taken.add(name)

    def _check_zone(self, name: str) -> None:
        given, zone, path = self.file.zones[name], self.zones[name], ("game", "zones", name)
        with self.findings.at(path):
            for index, held in enumerate(given.holds):
                if held not in self.box.sets:
                    raise unknown("set", held, self.box.sets, (*path, "holds", index))
            if (given.where or given.count) and not given.holds:
                raise Misrule('"where" and "count" belong to "holds"', 'add it; for a most, write "limit"')
        with self.findings.at((*path, "reshuffle")):
            if given.reshuffle and given.reshuffle not in (*self.file.zones, BOX):
                raise unknown("zone", given.reshuffle, self.zones)
            if given.reshuffle and (zone.seen_by != "nobody" or zone.is_board):
                raise Misrule("only a face-down pile can be shuffled", 'add "face: down"')
        if given.reached_from:
            with self.findings.at((*path, "reached_from")):
                if not zone.spots or zone.grid or given.track or given.ring:
                    raise Misrule('"reached_from" belongs to places with links', 'remove it, or add "places"')
                self.findings.extend(unreached(zone, given, self.constant))
        for column in given.active:
            if column not in self.box.columns:
                self.findings.append(unknown("column", column, self.box.columns).finding((*path, "active")))

    def _add_counter(self, name: str, **options: Any) -> None:
        self.counters.setdefault(name, Counter(name, len(self.counters) + 1, **options))

    def _counter(self, name: str) -> None:
        given = self.file.counters[name]
        holders = ["player", "piece", *(zone.name for zone in self.zones.values() if zone.is_board)]
        if given.each and given.each not in holders:
            raise unknown('value of "each":', given.each, holders, ("game", "counters", name, "each"))
        has_floor = given.least not in (None, "none") and (name != "score" or "least" in given.model_fields_set)
        least = self.constant.whole(given.least) if has_floor else None
        most = self.constant.whole(given.most) if given.most else None
        is_private = given.seen_by == "owner"
        if is_private and given.each != "player":
            raise Misrule("only a player's counter has an owner", 'add "each: player"')
        seen = {"is_shown": given.show and not is_private, "is_private": is_private}
        self._add_counter(name, each=given.each, least=least, most=most, **seen)

    def _die(self, name: str) -> None:
        given = self.file.dice[name]
        is_named = len(given.faces) == 1 and given.faces[0].startswith("rules.")
        count = self.constant.whole(given.count)
        if not 1 <= count <= 100:
            raise Misrule("a roll takes 1 to 100 dice", "choose a number in that range")
        self.dice[name] = faces_of(self.constant(given.faces[0]) if is_named else " ".join(given.faces)), count
        self._add_counter(name, is_shown=False)

    def _compile(self) -> None:
        self.script = script = self._script()
        steps = script.every_step
        hides = any(step.verb in ("together", "flip") or "face" in step.given for step in steps)
        hides = hides or any(action.is_secret for action in script.every_action)
        hides = hides or any(counter.is_private for counter in self.counters.values())
        for step in (step for step in steps if step.verb == "once"):
            self._add_counter(once_counter(step), each="piece" if step.path[0] == "sets" else "player", is_shown=False)
        self.has_secrets = not self.is_free and (hides or any(zone.seen_by != "all" for zone in self.zones.values()))
        content = self.constant
        named = (self.box, self.zones, self.place_columns, self.counters, self.dice)
        nouns = Nouns(
            *named, self.players[-1], content.rules, content.modules, self.has_secrets, self.shape_table, self.networks
        )
        self.program = program_of(script, nouns, self.effects.amounts)
        self.findings += [finding for finding in self.program.findings if finding not in self.findings]
        self._check_the_whole({step.verb for step in steps})

    def _script(self) -> Script:
        formulas, typed_routines = self._definitions()
        parameters = {name: found[0] for name, found in typed_routines.items()}
        zones = self.file.zones
        words = Vocabulary(
            counters=list(self.counters),
            routines=parameters,
            formulas=[name for name, (given, _) in formulas.items() if not given],
            dice=self.dice,
            zones=self.zones,
            active=[name for name, given in zones.items() if given.active and given.each and name != CHARACTER],
            sets=self.box.sets,
            tags=self._tag_columns(),
            boards=[name for name, zone in self.zones.items() if zone.is_board],
            shared=[name for name, zone in self.zones.items() if not zone.each_player],
            has_teams=bool(self.file.teams),
        )
        self.effects = EffectReader(words)
        reader = StepReader(self.effects, self.findings)
        reader.library = {name: (typed, ("game", "actions", name)) for name, typed in self.file.actions.items()}
        routines = {
            name: Routine(own, reader.steps(typed, path), path) for name, (own, typed, path) in typed_routines.items()
        }
        setup, turn, round_, scoring = (self._part(reader, part) for part in ("setup", "turn", "round", "scoring"))
        added = tuple(reader.action(name, *given) for name, given in self.assembly.actions.items())
        script = Script(self.file, setup, with_actions(turn, added), round_, scoring, routines, formulas, {})
        if len(script.every_step) > _MOST_WRITTEN_STEPS:
            raise Misrule(f"the rules have more than {_MOST_WRITTEN_STEPS:,} steps", 'use "repeat", "for" or "define"')
        # A cell can also name the actions, and their conditions.
        actions = [action for action in script.every_action if not action.is_worded]
        conditions = [name for action in actions for name in action.conditions]
        self.effects.vocabulary = replace(words, actions={action.word for action in actions}, conditions=conditions)
        resolved = (str(step.given.get("effect")) for step in script.every_step if step.verb == "resolve")
        self.effect_columns = {typed.rpartition(".")[2] for typed in resolved}
        self.effect_columns.update(*(given.active for given in self.file.zones.values()))
        return replace(script, effects=self._cells(reader))

    def _part(self, reader: StepReader, part: str) -> Steps:
        lists = [(getattr(self.file, part), ("game", part)), *self.assembly.steps[part]]
        return tuple(step for typed, path in lists for step in reader.steps(typed, path))

    def _definitions(
        self,
    ) -> tuple[dict[str, tuple[Sequence[str], str]], dict[str, tuple[Sequence[str], Json, KeyPath]]]:
        """The formulas, and the lists of steps."""
        formulas: dict[str, tuple[Sequence[str], str]] = {}
        routines: dict[str, tuple[Sequence[str], Json, KeyPath]] = {}
        for key, typed in self.file.define.items():
            path = ("game", "define", key)
            with self.findings.at(path):
                found = _DEFINED.fullmatch(key.strip())
                if not found:
                    raise Misrule(f'"{key}" is no name', "write name, or name(a, b)")
                parameters = (found[2] or "").replace(",", " ").split()
                is_steps = isinstance(typed, list | dict)
                self._claim(found[1], [name for name, verb in VERBS.items() if not verb.yields] if is_steps else ())
                if is_steps:
                    routines[found[1]] = parameters, typed, path
                else:
                    formulas[found[1]] = parameters, str(typed)
        return formulas, routines

    def _tagged(self) -> Iterator[tuple[str, str, str]]:
        """The words by which a cell can count pieces, each with the column in which it stands, and the piece."""
        for sort in self.box.sorts.values():
            for column, cell in sort.columns.items():
                words = listed_in(cell) if isinstance(cell, str) else cell if isinstance(cell, tuple) else ()
                for word in words if column.isidentifier() and column not in ("name", "art") else ():
                    if isinstance(word, str) and len(word) <= _LONGEST_TAG:
                        yield word.casefold(), column, sort.name

    def _tag_columns(self) -> Mapping[str, set[str]]:
        columns = defaultdict(set)
        for word, column, _ in self._tagged():
            columns[word].add(column)
        return {name.casefold(): {"name"} for name in self.box.sorts} | columns

    @cached_property
    def piece_counters(self) -> list[Counter]:
        """Those that the designer gave to each piece."""
        return [one for one in self.counters.values() if one.each == "piece" and one.name[0] != "#"]

    @cached_property
    def tags(self) -> Mapping[str, set[str]]:
        """The pieces that each name, tag or set stands for."""
        found = defaultdict(set)
        for word, _, name in self._tagged():
            found[word].add(name)
        for sort in self.box.sorts.values():
            found[sort.set.casefold()].add(sort.name)
        return {**found, **{name.casefold(): {name} for name in self.box.sorts}}

    def _cells(self, reader: StepReader) -> dict[tuple[str, str, str], Effect]:
        """Reads the columns that are resolved, or that a zone calls active."""
        effects, by_text = {}, dict[str, Effect]()
        for key, cell, path in self._effect_cells():
            with self.findings.at(path):
                text = cell_text(cell)
                if text not in by_text:
                    by_text[text] = Effect(path, {})
                    by_text[text] = Effect(path, self._moments(reader, text, path))
                effects[key] = by_text[text]
        return effects

    def _moments(self, reader: StepReader, text: str, path: KeyPath) -> dict[str, Steps]:
        moments: dict[str, Steps] = {}
        for moment, typed in self.effects.clauses(text):
            moments[moment] = moments.get(moment, ()) + reader.steps(typed, path)
        for doubt in self.effects.doubts(text):
            self.findings.warn(path, doubt.message, doubt.hint)
        if any(moment and not moment.startswith("this ") for moment in moments) and not any(
            given.active for given in self.file.zones.values()
        ):
            raise Misrule("the effect waits, but no zone is active", f"give a zone active: {path[-1]}")
        return moments

    def _effect_cells(self) -> Iterator[tuple[tuple[str, str, str], Any, KeyPath]]:
        for column in sorted(self.effect_columns):
            for sort in self.box.sorts.values():
                if sort.columns.get(column):
                    yield (column, "", sort.name), sort.columns[column], (*sort.path, "cells", column)
            for zone, places in self.place_columns.items():
                for name, columns in places.items():
                    if columns.get(column):
                        yield (column, zone, name), columns[column], self._path_of(zone, name, column)

    def _path_of(self, zone: str, place: str, column: str) -> KeyPath:
        if self.file.zones[zone].printed_places:
            return (*self.box.sorts[place].path, "cells", column)
        return "game", "zones", zone, "places", place, column

    def _check_the_whole(self, verbs: set[str]) -> None:
        script = self.script
        with self.findings.at(("game", "round")):
            if script.round and script.turn and "turns" not in verbs:
                raise Misrule("the round has no turns", 'add the step "turns: 1" to it')
        with self.findings.at(("game", "turn" if script.turn else "round")):
            if not (self.is_free or self.file.end or verbs & {"end_game", "eliminate"} or self.findings.failed):
                raise Misrule(
                    "the game has no end", "add one, as in end: {when: round == 10, after: round, most: score}"
                )
        with self.findings.at(("game", "end" if self.file.end else "scoring")):
            if self.is_free and (self.file.end or script.scoring):
                raise Misrule("the game has an end, but no turns", 'add "turn:" with its steps')


def cell_text(cell: Any) -> str:
    if isinstance(cell, dict) or (isinstance(cell, tuple) and not all(isinstance(item, str) for item in cell)):
        raise Misrule("an effect is text", 'write it as "draw 2; gain 1 coin", or define a step of your own')
    return "; ".join(cell) if isinstance(cell, tuple) else str(cell)
