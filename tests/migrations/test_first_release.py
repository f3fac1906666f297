"""What users stored with format 1 must always open. Never edit the files in format-1/: add a migration."""

import shutil
from pathlib import Path

import pytest
from support import page_texts, run, write

STORED = Path(__file__).parent.parent / "product" / "format-1"


def built(out, *flags):
    ran = run("build", STORED / "deck", "--out", out, *flags)
    assert (ran.code, ran.err) == (0, "")
    return [" ".join(page_texts(out / name)) for name in ("sheets.pdf", "rulebook.pdf")]


def test_a_plain_project(tmp_path):
    sheets, book = built(tmp_path)
    assert [sheets.count(text) for text in ("Rope", "Sail", "Flagship", "Fair winds")] == [3, 2, 0, 5]
    assert "Deal 5 cards" in book
    sheets, book = built(tmp_path, "--language", "nl", "--set", "hand=3")
    assert (sheets.count("Touw"), "Deel 3 kaarten" in book) == (3, True)


def test_a_print_record_still_knows_its_pieces(tmp_path):
    shutil.copy(STORED / "printed.json", tmp_path)
    ran = run("build", STORED / "deck", "--out", tmp_path, "--only", "sheets", "--changed", "--set", "coins=6")
    assert "sheets.pdf: 2 pieces" in ran.out
    assert not (tmp_path / "throw-out.txt").exists()


def unpacked(game, folder):
    shutil.unpack_archive(STORED / f"{game}.zip", folder)
    return folder


@pytest.mark.parametrize(("game", "pieces"), [("last-fairy-tale", 200), ("six-bowls", 408)])
def test_a_copy_of_a_game_with_its_examples(tmp_path, game, pieces):
    ran = run("build", unpacked(game, tmp_path), "--out", tmp_path / "out")
    assert ran.code == 0, ran.err
    assert (f"{pieces} pieces" in ran.out, "rulebook.pdf" in ran.out) == (True, True)


def test_a_transcript(tmp_path):
    ran = run("replay", unpacked("last-fairy-tale", tmp_path), STORED / "forest-game.txt", "--json")
    assert ran.json["outcome"] == "won"


@pytest.mark.parametrize("form", [1, 2])
@pytest.mark.parametrize("game", ["last-fairy-tale", "six-bowls"])
def test_a_stored_record_of_a_whole_game_reprints_nothing(tmp_path, game, form):
    """The records of format 2 have lost their `look`, so only the design can match."""
    write(tmp_path, {"out/printed.json": (STORED.parent / "records" / f"{game}-{form}.json").read_bytes()})
    ran = run("build", unpacked(game, tmp_path), "--out", tmp_path / "out", "--only", "sheets", "--changed")
    assert "nothing to print" in ran.out
