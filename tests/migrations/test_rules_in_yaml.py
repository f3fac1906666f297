"""The first release of game.yaml: its games, each with three that it played. Never edit rules-in-yaml/games.zip."""

import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from support import run

import punchboard

STORED = Path(__file__).parent / "rules-in-yaml" / "games.zip"
NAMES = [name.removesuffix(".json") for name in ZipFile(STORED).namelist() if "/" not in name]


@pytest.mark.parametrize("name", NAMES)
def test_a_game_plays_its_transcripts_and_examples_as_it_did(tmp_path, name):
    shutil.unpack_archive(STORED, tmp_path)
    game = punchboard.load(tmp_path / name).game
    for stored in json.loads((tmp_path / f"{name}.json").read_text("utf-8")):
        state, told = game.start(stored["players"]), 0
        for move in stored["moves"]:
            state, events = game.apply(state, move)
            told += len(events)
        end = game.pending(state)
        assert (end.outcome, list(end.scores), told) == (stored["outcome"], stored["scores"], stored["events"])
        assert game.summary(state) == stored["summary"]
    for examples in (tmp_path / name).glob("examples.yaml"):
        assert run("replay", tmp_path / name, examples)[::2] == (0, "")
