"""Punchboard from Python. docs/python.md describes these names; all else is private."""

from generator.plugin import Element, Plugin, Say, Scene, Stage
from generator.scene.areas import Area
from generator.scene.marks import Marks
from generator.scene.panels import Panel
from generator.source.diagnostics import Failed, Problem
from punchboard._api import Output, Project, balance, bot, build, check, export, load, simulate
from rules_engine import (
    BadPosition,
    Bot,
    Chance,
    Decision,
    Event,
    Example,
    Finding,
    Finished,
    Game,
    IllegalMove,
    Model,
    Played,
    Step,
)
from rules_engine.testing import Nonconformance, check_game, check_playthrough, replay

__all__ = [
    "Area",
    "BadPosition",
    "Bot",
    "Chance",
    "Decision",
    "Element",
    "Event",
    "Example",
    "Failed",
    "Finding",
    "Finished",
    "Game",
    "IllegalMove",
    "Marks",
    "Model",
    "Nonconformance",
    "Output",
    "Panel",
    "Played",
    "Plugin",
    "Problem",
    "Project",
    "Say",
    "Scene",
    "Stage",
    "Step",
    "balance",
    "bot",
    "build",
    "check",
    "check_game",
    "check_playthrough",
    "export",
    "load",
    "replay",
    "simulate",
]
