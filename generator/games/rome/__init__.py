"""The Roman wheel game's boards, table and figures."""

from generator.plugin import Plugin
from rules_engine.games.rome import Content, Rome

plugin = Plugin(content=Content, game=Rome)
