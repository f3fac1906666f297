"""Copies of the games' second editions, as they were released. Never edit the files in second-edition/."""

import re
import shutil
from pathlib import Path

import pytest
from support import ROOT, page_texts, run, write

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
        outcome, scores = ending(copy, transcript)
        assert outcome
        assert (outcome, scores) == ending(game, transcript)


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


def test_an_edited_copy_of_six_bowls_plays_by_its_edits(tmp_path):
    """The transcript and its scores are from the released engine, with the same edits."""
    copy = unpacked("six-bowls", tmp_path)
    for file, old, new in (
        ("pieces/arches.yaml", r".*kind: trade.*\n", ""),
        ("rules.yaml", r"  trade:.*\n", ""),
        ("rules.yaml", "quarters: 4", "quarters: 3"),
        ("rules.yaml", "forum_tiles:.*", "forum_tiles: {2: 9, 3: 8, 4: 7}"),
        ("rules.yaml", "forum_extras: 3", "forum_extras: 0"),
        ("rules.yaml", "site_columns: 5", "site_columns: 4"),
        ("pieces/forum.yaml", "goods-joker", "wild"),
        ("pieces/forum.yaml", r".*demand-joker.*\n", ""),
        ("pieces/forum.yaml", "bread, count: 13", "bread, count: 20"),
        ("provinces.yaml", r"\Z", "- {id: syria, points: 12, at: [260, 20], borders: [dacia]}\n"),
        ("words/en.yaml", "lusitania: Lusitania", "lusitania: Lusitania, syria: Syria"),
    ):
        (copy / file).write_text(re.sub(old, new, (copy / file).read_text("utf-8")), "utf-8")
    assert ending(copy, ROOT / "tests/rome/edited-copy.txt") == ("decided", [-9, 0, 25, 5])
    ran = run("build", copy, "--only", "sheets", "--select", "board", "--out", tmp_path / "out")
    assert ran.code == 0, ran.err
    assert "SYRIA" in " ".join(page_texts(tmp_path / "out/sheets.pdf"))
