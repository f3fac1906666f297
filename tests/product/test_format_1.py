"""What users stored with format 1 must always open. Never edit the files in format-1/: add a migration."""

import shutil
from pathlib import Path

from support import page_texts, run

STORED = Path(__file__).parent / "format-1"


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
