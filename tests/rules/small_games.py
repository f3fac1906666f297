"""Small games with a game.yaml, for the tests."""

from support import ROOT, write

import punchboard
from rules_engine import Chance

CLASSICS = sorted((ROOT / "examples/classics").iterdir())
STARTERS = [
    ROOT / "templates/starters" / name
    for name in ("tile-laying", "deck-building", "worker-placement", "engine-building", "route-building")
]
ADVANCED = sorted((ROOT / "examples/advanced").iterdir())
MAGPIE = ROOT / "examples/magpie-yaml"
CARDS = "name,count,suit,rank,effect\nAxe,2,red,1,\nBow,2,red,2,\nCap,2,blue,3,\nDart,2,blue,5,\n"
PROJECT = """
    format: 1
    game: game.yaml
    pieces:
      cards:
        data: cards.csv
        size: [40, 60]
        front: [background: wheat, text: {value: "{{ name }}", at: [4, 4], size: [32, 12]}]
        back: [background: navy]
      pawns: {data: [name: Pawn], count: 8, size: 12, shape: circle, front: [background: red]}
    """
ZONES = (
    "{deck: {holds: cards, face: down}, hand: {each: player, seen_by: owner}, discard: {}, "
    "supply: {each: player, holds: pawns}"
)


def project(folder, *, zones="", cards=CARDS, files=None, **parts):
    """Each part is YAML in flow style, on a line of its own: players, zones, then the rest in order."""
    parts = {"players": "2", "zones": f"{ZONES}, {zones}}}", **parts}
    if "turn" in parts or "round" in parts:
        parts.setdefault("end", "{when: round == 9, after: round}")
    rules = "".join(f"{key}: {value}\n" for key, value in parts.items())
    return write(folder, {"project.yaml": PROJECT, "cards.csv": cards, "game.yaml": rules.encode(), **(files or {})})


class Sitting:
    """A game in progress."""

    def __init__(self, folder, position=None, seats=2, **parts):
        self.game = punchboard.load(project(folder, **parts)).game
        self.state, self.events = self.game.start(seats, position), []

    def play(self, *moves):
        for move in moves:
            self.state, self.events = self.game.apply(self.state, move)
        return self

    @property
    def pending(self):
        return self.game.pending(self.state)

    @property
    def moves(self):
        return sorted(self.pending.moves)

    @property
    def odds(self):
        assert isinstance(self.pending, Chance)
        return dict(zip(self.pending.moves, self.pending.weights, strict=True))

    def __getitem__(self, key):
        return self.game.summary(self.state)[key]
