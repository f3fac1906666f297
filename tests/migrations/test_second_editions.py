"""Copies of the games' second editions, as they were released. Never edit the files in second-edition/."""

import re
import shutil
from pathlib import Path

import pytest
from support import ROOT, run, write

from generator.project import load

STORED = Path(__file__).parent / "second-edition"
FIRST = {
    "last-fairy-tale": ROOT / "tests/product/format-1/forest-game.txt",
    "six-bowls": ROOT / "tests/rome/edition-1.txt",
}
GAMES = pytest.mark.parametrize("game", FIRST)


def unpacked(game, folder):
    shutil.unpack_archive(STORED / f"{game}.zip", folder)
    return folder


def ending(project, transcript):
    found = run("replay", project, transcript, "--json").json
    return found["outcome"], found.get("scores")


@GAMES
def test_a_copy_plays_its_examples_and_the_transcripts_of_both_editions(tmp_path, game):
    copy = unpacked(game, tmp_path)
    assert run("replay", copy, copy / "examples.yaml")[::2] == (0, "")
    for transcript in (FIRST[game], STORED / f"{game}.txt"):
        assert ending(copy, transcript) == ending(game, transcript)
        assert ending(copy, transcript)[0]


@GAMES
def test_its_print_record_reprints_nothing(tmp_path, game):
    write(tmp_path, {"out/printed.json": (STORED / f"{game}-printed.json").read_bytes()})
    ran = run("build", unpacked(game, tmp_path), "--out", tmp_path / "out", "--only", "sheets", "--changed")
    assert "nothing to print" in ran.out


@pytest.mark.parametrize(
    ("game", "rule", "then", "now"),
    [
        ("last-fairy-tale", "monsters_flee", False, True),
        ("last-fairy-tale", "win_rounds", 12, 20),
        ("six-bowls", "optional_rewards", False, True),
    ],
)
def test_a_rule_that_is_left_out_keeps_its_old_value_until_the_format_is_raised(tmp_path, game, rule, then, now):
    copy = unpacked(game, tmp_path)
    rules, manifest = copy / "rules.yaml", copy / "project.yaml"
    rules.write_text(re.sub(f"(?m)^{rule}:.*", "", rules.read_text("utf-8")), "utf-8")
    assert load(copy).scope["rules"][rule] == then
    manifest.write_text(manifest.read_text("utf-8").replace("format: 1", "format: 2"), "utf-8")
    assert load(copy).scope["rules"][rule] == now
