"""Rules as code: no files, no drawing and no randomness. The names below are public; the modules are not."""

from rules_engine.content import Finding, Model
from rules_engine.examples import Example, Played
from rules_engine.play import Step
from rules_engine.protocol import BadPosition, Bot, Chance, Decision, Event, Finished, Game, IllegalMove

__all__ = [
    "BadPosition",
    "Bot",
    "Chance",
    "Decision",
    "Event",
    "Example",
    "Finding",
    "Finished",
    "Game",
    "IllegalMove",
    "Model",
    "Played",
    "Step",
]
