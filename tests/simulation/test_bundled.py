"""The bundled games, through the same commands."""

import json
import os
import subprocess
import sys

import pytest
from support import run

GAMES = {"last-fairy-tale": ("cooperative", "by_character"), "six-bowls": ("competitive", "points")}


@pytest.mark.parametrize("game", GAMES)
def test_a_report_is_the_same_in_any_process_and_replays(game, tmp_path):
    words = ["simulate", game, "--games", "2", "--players", "2", "--bot", "heuristic,random", "--json"]
    words += ["--no-advice"] if game == "six-bowls" else []  # Its twin games take minutes.
    found = run(*words, "--jobs", 1, "--out", tmp_path).json
    kind, rows = GAMES[game]
    assert (found["kind"], bool(found[rows]), bool(found["pieces"])) == (kind, True, True)
    assert (tmp_path / "report.html").read_text("utf-8").count("<img") == 2
    assert (
        run("replay", game, tmp_path / "typical.txt", "--json").json["outcome"]
        == found["examples"]["typical"]["outcome"]
    )
    # A bot that walks through a set of texts would play differently under another hash seed.
    command, environment = [sys.executable, "-m", "generator", *words], {**os.environ, "PYTHONHASHSEED": "77"}
    assert json.loads(subprocess.check_output(command, env=environment)) == found
