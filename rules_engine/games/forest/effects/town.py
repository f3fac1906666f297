"""The module town-works."""

from collections.abc import Collection
from functools import partial

from rules_engine.games.forest.effect import Effect, Fewer, Moves
from rules_engine.games.forest.grid import ALL, LETTERS, OAK, SIDES, Square, around, spelled
from rules_engine.games.forest.parameters import CoreRules, Parameter
from rules_engine.games.forest.parts.design import Look
from rules_engine.games.forest.parts.traits import RUBBLE, ExitRule, PlayerToken, TileToken
from rules_engine.games.forest.play import Action, Monster, Play
from rules_engine.games.forest.state import State

MODULE = "town-works"


class Arrow(Effect):
    name, kind, field, module, for_monsters = "arrow", "field", "arrow", MODULE, True

    def exits(self, look: Look, tokens: frozenset[str]) -> ExitRule:
        return ExitRule(forced=look.arrow, rank=2)


class LooseArrows(Effect):
    """Arrows that the players lay themselves."""

    name, kind, module = "loose-arrows", "module", MODULE
    leaves = tuple(
        TileToken(f"arrow-{side}", survives_wreck=False, printed_as="arrow", exits=ExitRule(forced=letter, rank=2))
        for side, letter in zip(SIDES, LETTERS, strict=True)
    )
    supply = Parameter("loose_arrows", 2)
    refusals = {
        "point": "an arrow takes the turn's fight, a spare token, and a link of a tile that has no arrow and is no oak"
    }

    def moves(self, state: State) -> Moves:
        at, board = state.player.at, state.board
        is_free = state.may_fight and at != OAK and not board.tiles[at].ways_out.forced
        if is_free and len(self.lying(state)) < self.supply.of(state.rules):
            for direction, side in enumerate(SIDES):
                if near := board.link(at, direction):
                    yield f"point {side}", Action(partial(self.point, direction=direction), near)

    def is_of_use(self, rules: CoreRules, in_the_box: Collection[str]) -> bool:
        return bool(self.supply.of(rules))

    def lying(self, state: State) -> list[tuple[Square, str]]:
        marked = [(square, laid.tokens) for square, laid in state.board.tiles.items() if laid.tokens]
        return [(square, token.name) for square, tokens in marked for token in self.leaves if token.name in tokens]

    def point(self, play: Play, direction: int) -> None:
        at = play.state.player.at
        play.use_fight()
        play.mark(at, self.leaves[direction].name)
        play.tell("pointed", seat=play.state.seat, at=at, direction=SIDES[direction])

    def marching(self, play: Play) -> None:
        if play.state.die == ALL:
            for square, token in self.lying(play.state):
                play.unmark(square, token)
                play.tell("trampled", at=square)


class SecretDoor(Effect):
    name, module, copies = "secret-door", MODULE, 2
    other_way = "a secret door"

    def moves_here(self, state: State, square: Square) -> Moves:
        if state.may_walk:
            for other, laid in state.board.tiles.items():
                if other != square and self.name in laid.features and laid.walkable:
                    yield f"walk to {spelled(other)}", Action(partial(self.go, square=other), other)

    def go(self, play: Play, square: Square) -> None:
        play.walk(square, "door")


class Twin(Effect):
    name, module, copies = "twin", MODULE, 2
    hold = Parameter("twins_hold", 2)

    def fewer_monsters(self, state: State) -> Fewer | None:
        manned = {player.at for player in state.players if state.board.shows(player.at, self.name)}
        return Fewer(self.hold.of(state.rules), "twins") if len(manned) >= self.copies else None


class Watchtower(Effect):
    name, module, leaves = "watchtower", MODULE, (RUBBLE,)
    length = Parameter("tower_length", 2, least=1, most=20)
    refusals = {"topple": "a watchtower takes the turn's fight, and must fall on monsters"}

    def moves_here(self, state: State, square: Square) -> Moves:
        if state.may_fight:
            for direction, side in enumerate(SIDES):
                line = [square]
                for _ in range(self.length.of(state.rules)):
                    line.append(around(line[-1])[direction])
                if any(place in state.monsters for place in line[1:]):
                    yield f"topple {side}", Action(partial(self.topple, line=line), line[1])

    def topple(self, play: Play, line: list[Square]) -> None:
        play.use_fight()
        count = sum(map(play.defeat, line[1:]))
        play.tell("toppled", origin=line[0], to=line[-1], count=count, piece=play.piece(line[0]))
        play.wreck(line[0])


class Barracks(Effect):
    name, module = "barracks", MODULE
    soldiers = Parameter("soldiers", 4)
    refusals = {
        "train": "training takes the turn's fight on the barracks, and a soldier who is not in play",
        "post": "a trained soldier is posted on a tile that has none, and not on the oak",
    }
    leaves = (TileToken("soldier"),)
    gives = (PlayerToken("soldier"),)

    def moves_here(self, state: State, square: Square) -> Moves:
        if (
            state.may_fight
            and "soldier" not in state.player.holds
            and state.tokens()["soldier"] < self.soldiers.of(state.rules)
        ):
            yield "train soldier", Action(self.train, square)

    def train(self, play: Play) -> None:
        play.use_fight()
        play.gain("soldier")

    def moves(self, state: State) -> Moves:
        at = state.player.at
        if "soldier" in state.player.holds and at != OAK and "soldier" not in state.board.tiles[at].tokens:
            yield "post soldier", Action(partial(self.post, square=at), at)

    def post(self, play: Play, square: Square) -> None:
        play.spend("soldier")
        play.mark(square, "soldier")
        play.tell("posted", at=square)

    def guarded(self, play: Play, monster: Monster) -> None:
        square = monster.at
        if "soldier" in play.state.board.tiles[square].tokens:
            play.tell("guarded", at=square)
            play.swallow(monster)
            play.unmark(square, "soldier")
