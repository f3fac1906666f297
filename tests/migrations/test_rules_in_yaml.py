"""The games of each release of game.yaml, with some that it played. Never edit the archives in rules-in-yaml/."""

import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from support import run

import punchboard

ARCHIVES = sorted(Path(__file__).with_name("rules-in-yaml").glob("*.zip"))
STORED = {name.removesuffix(".json"): file for file in ARCHIVES for name in ZipFile(file).namelist() if "/" not in name}


@pytest.mark.parametrize("name", STORED)
def test_a_game_plays_its_transcripts_and_examples_as_it_did(tmp_path, name):
    shutil.unpack_archive(STORED[name], tmp_path)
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
