"""Joins a game.yaml's modules and characters to the rest of it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from rules_engine.content import Json, KeyPath
from rules_engine.language.box import Box
from rules_engine.language.faults import Misrule, unknown
from rules_engine.language.game_file import Characters, GameFile, ZoneEntry

CHARACTER, _SPARE, _OFFERED = "character", "spare_characters", "offered_characters"


class Assembly:
    """`file` has all names and endings. `steps` are added to each part, and `actions` to the turn."""

    def __init__(self, file: GameFile, modules: Sequence[str], box: Box) -> None:
        self.steps: defaultdict[str, list[tuple[Json, KeyPath]]] = defaultdict(list)
        self.actions: dict[str, tuple[Json, KeyPath]] = {}
        self._typed_at: dict[KeyPath, KeyPath] = {}
        self._parts: dict[str, Any] = {key: dict(getattr(file, key)) for key in ("zones", "counters", "dice", "define")}
        endings = list(file.end)
        for name, module in file.modules.items():
            path = ("game", "modules", name)
            if name not in modules:
                continue
            for part in self._parts:
                for key, given in getattr(module, part).items():
                    self._add(part, key, given, (*path, part, key))
            for part in ("setup", "turn", "scoring"):
                self.steps[part].append((getattr(module, part), (*path, part)))
            self.actions |= {key: (typed, (*path, "actions", key)) for key, typed in module.actions.items()}
            for index, ending in enumerate(module.end):
                self._typed_at["game", "end", len(endings)] = (*path, "end", index)
                endings.append(ending)
        if file.characters:
            self._add_characters(file.characters, box)
        if file.teams:
            self._add_teams(file.teams)
        self.file = file.model_copy(update={**self._parts, "end": tuple(endings)})

    def typed_at(self, path: KeyPath) -> KeyPath:
        return (*self._typed_at.get(path[:3], path[:3]), *path[3:])

    def _add(self, part: str, key: str, given: object, path: KeyPath) -> None:
        """A module's entry takes the place of the game's own."""
        self._parts[part][key], self._typed_at["game", part, key] = given, path

    def _add_new(self, part: str, key: str, given: object, path: KeyPath) -> None:
        if any(key in names for names in self._parts.values()):
            raise Misrule(f'"{path[-1]}" needs the name "{key}", which is taken', "rename your own", path)
        self._add(part, key, given, path)

    def _add_teams(self, team: str) -> None:
        named = {
            "team": team,
            "partners": "those(others, it.team == me.team)",
            "rivals": "those(others, it.team != me.team)",
        }
        for name, formula in named.items():
            self._add_new("define", name, formula, ("game", "teams"))

    def _add_characters(self, given: Characters, box: Box) -> None:
        path = ("game", "characters")
        if given.set not in box.sets:
            raise unknown("set", given.set, box.sets, path)
        is_open = given.choose_from == "all"
        columns = (given.power,) if given.power in box.sets[given.set].columns else ()
        if not columns and "power" in given.model_fields_set:
            raise unknown("column", given.power, box.sets[given.set].columns, (*path, "power"))
        spare = ZoneEntry(holds=(given.set,), face="up" if is_open else "down", show="row" if is_open else "nothing")
        self._add_new("zones", _SPARE, spare, path)
        self._add_new("zones", CHARACTER, ZoneEntry(each="player", active=columns), path)
        steps: list[Json] = [{"draw": {"from": _SPARE, "to": CHARACTER}}]
        if given.choose_from:
            take: Json = {"move": {"piece": "_one", "to": CHARACTER}}
            steps = [{"choose": {"be": {"pick": {"_one": _SPARE if is_open else _OFFERED}, "do": take}}}]
        if given.choose_from and not is_open:
            self._add_new("zones", _OFFERED, ZoneEntry(each="player", seen_by="owner", show="row"), path)
            drawing: Json = {"draw": {"count": given.choose_from, "from": _SPARE, "to": _OFFERED}}
            steps = [drawing, *steps, {"return": _OFFERED}]
        powers: list[Json] = [{"resolve": f"{CHARACTER}.{column}"} for column in columns]
        self.steps["setup"].append(({"each_player": steps + powers}, path))
