"""The game of a copy: game.yaml, with the released engine's positions, summaries and spelling of moves."""

from collections.abc import Mapping, Sequence
from typing import Any

from generator.migrations.six_bowls import checks, positions, rules
from generator.migrations.six_bowls.box import PILES, GameBox
from generator.migrations.six_bowls.content import ACTIONS, CAMP, JOKER, Content
from rules_engine import Decision, Finding
from rules_engine.compiled.runtime import memory
from rules_engine.content import Json, KeyPath
from rules_engine.declared.rules import Rules
from rules_engine.declared.state import State
from rules_engine.declared.trial import Checked
from rules_engine.kit.zones import Place, Player


def game_of(content: Content) -> "CopiedGame":
    box = GameBox(content)
    game = CopiedGame(Rules(rules.content_of(box)))
    joker = next((tile.id for tile in content.forum if tile.joker == "goods" and tile.count), JOKER)
    game.box, game.former_words = box, {"deal": "draw", "reveal": "draw", "with": "", JOKER: joker}
    return game


class CopiedGame(Checked):
    box: GameBox

    def check(self) -> Sequence[Finding]:
        return checks.findings(self.box) or self.rules.findings

    def trial(self) -> tuple[Sequence[str], Sequence[Finding]]:
        """Plays no games, as a copy cannot change the steps."""
        return (), ()

    def entries(self) -> Mapping[str, KeyPath]:
        content, used = self.box.content, dict[str, KeyPath]()
        for index, arch in enumerate(content.arches):
            used.setdefault(f"arch {arch.kind}", ("arches", index, "kind"))
        for index, tile in enumerate(content.forum):
            if tile.joker:
                used.setdefault(f"joker {tile.joker}", ("forum", index, "joker"))
        for index, bonus in enumerate(content.bonuses):
            used.setdefault(f"bonus {bonus.counts}", ("bonuses", index, "counts"))
        return used

    def start(self, players: int, position: Mapping[str, Json] | None = None) -> State:
        if position is not None:
            position = positions.in_zones(self.box, players, positions.Position.model_validate(position))
        return super().start(players, position)

    def summary(self, state: State) -> dict[str, Json]:
        table = _Reading(self, state)
        seats = [{**table.seat(player), "supply": len(table.at(f"supply@{player}"))} for player in state.players]
        return {"scores": [seat["score"] for seat in seats], **table.shared(), "players": seats}

    def position(self, state: State) -> dict[str, Json] | None:
        if not isinstance(state.pending, Decision) or (state.turn and not state.pending.moves[0].startswith("sow ")):
            return None
        table, box = _Reading(self, state), self.box
        gone = sorted(name for name in table.at("box") if name in box.forum | box.extras | box.demands | box.arches)
        return {**table.shared(), "gone": gone, "players": [table.seat(player) for player in state.players]}


class _Reading:
    """Describes a table as the released engine did."""

    def __init__(self, game: CopiedGame, state: State) -> None:
        self.box, self.state, self.table = game.box, state, game.table(state)
        self.known: Any = game.view(state, None)
        self.names = self.table.rules.box.names

    def at(self, place: str) -> list[str]:
        return [self.names[piece] for piece in self.table.contents.get(Place(place), ())]

    def _one(self, place: str, among: Mapping[str, object]) -> str:
        return next((name for name in self.at(place) if name in among), "")

    def _where(self, zone: str, name: str) -> list[str]:
        """Gives the places of a zone on which a piece lies, once for each copy."""
        places = [place for place in self.table.contents if place.startswith(f"{zone}:")]
        return sorted(place.partition(":")[2] for place in places for other in self.at(place) if other == name)

    def shared(self) -> dict[str, Json]:
        box, state, tiles = self.box, self.state, self.box.forum | self.box.extras
        stalls = [f"forum:{number + 1}" for number in range(box.rules.forum_tiles[len(state.players)])]
        stalls += [f"extras:{number + 1}" for number in range(box.rules.forum_extras)]
        senate = [self.at(f"senate:{number + 1}") for number in range(len(box.rules.senate) + 1)]
        seats = {rules.token("discs", player - 1): player - 1 for player in state.players}
        discs = [seats[disc] for space in senate for disc in space]
        return {
            "turn": state.turn,
            "active": max(state.saved[memory.ACTIVE] - 1, 0),
            "quarter": self.table.read("quarter"),
            "time": self.table.read("time") % box.rules.time[len(state.players)],
            "demands": self.at("demands"),
            "discs": sorted(discs, key=lambda seat: self.table.read(rules.ARRIVAL, Player(seat + 1))),
            "offered": self.at("offered"),
            "forum": [self._one(stall, tiles) for stall in stalls],
            "grey": sorted(ship for ship in box.ships if self.at(f"grey_ships:{ship}")),
            "piles": [self.at(f"piles:{pile}") for pile in PILES],
            "provinces": {name: self._one(f"spoils:{name}", tiles) for name in box.provinces},
            "site": {name: self._one(f"site:{name}", box.buildings) for name in box.spaces},
            "stacks": {kind: self._one(f"stacks:{kind}", box.arches) for kind in box.kinds},
        }

    def seat(self, player: Player) -> dict[str, Json]:
        def where(zone: str, kind: str) -> list[str]:
            return self._where(zone, rules.token(kind, player - 1))

        hand = self.table.contents.get(Place(f"hand@{player}"), ())
        # An onlooker knows a card that they have followed, or that a position shows them.
        seen = (card for card, known in zip(hand, self.known["hand"][player - 1], strict=True) if known)
        return {
            "score": self.table.read("score", player),
            "general": [*where("map", "generals"), CAMP][0],
            "legionaries": len(self.at(f"legionaries@{player}")),
            "workers": len(self.at(f"workers@{player}")),
            "senate": int([*where("senate", "discs"), "1"][0]) - 1,
            "bowls": {action: sorted(self.at(f"wheel@{player}:{action}")) for action in ACTIONS},
            "slots": {action: self._one(f"slots@{player}:{action}", self.box.arches) for action in ACTIONS},
            "arch_marker": [*where(f"slots@{player}", "arch-markers"), "middle"][0],
            "markers": self._where(f"marks@{player}", "markers"),
            "seen": sorted(self.names[card] for card in seen),
            **{name: sorted(self.at(f"{name}@{player}")) for name in positions.PILES_OF_A_PLAYER},
            "stationed": where("garrisons", "followers"),
            "built": where("site", "followers"),
        }
