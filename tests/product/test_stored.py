"""What users store around a playtest must always open. Never edit the files in format-2/: add a migration."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest
from product import terminal
from support import build, page_texts, run, write

STORED = Path(__file__).with_name("format-2")
VERSION = "8dcf62"


@pytest.fixture
def town(tmp_path, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_CACHE", str(tmp_path / "cache"))
    terminal.seal(monkeypatch)
    return shutil.copytree(STORED / "town", tmp_path.resolve() / "town")


def digest(key):
    """The files in the user's cache are found by these names, which a release must not change either."""
    return hashlib.sha256(key.encode()).hexdigest()


def test_a_project_keeps_its_version_its_placeholders_and_its_credits(town):
    sheets = build(town)
    assert f"version 0.3 {VERSION}" in page_texts(sheets)[0] and "Mill.png" in page_texts(sheets)[0]
    assert "Sample Shapes" in page_texts(sheets.with_name("rulebook.pdf"))[-1]


def test_a_log_of_playtests_is_reported_whole(town):
    (town / "cards.csv").write_text("name,count,cost,points\nMill,6,1,3\nTower,6,2,5\n")
    versions = run("playtest", "report", town, "--json").json["versions"]
    (old,) = (version for version in versions if version["version"] == VERSION)
    assert [game["where"] for game in old["games"]] == ["hosted", "paper", "hosted", "free table"]
    assert (old["name"], old["fun"], old["results"][0]["bots"]["games"]) == ("0.3", {"count": 2, "mean": 4}, 100)
    assert {"Does it grind?", "too dear", "Slow start"} <= {remark["text"] for remark in old["remarks"]}


def test_a_hosted_games_transcript_replays(town):
    assert run("replay", town, min(town.glob("playtests/*.txt")), "--json").json["score"] == [7, 7]


@pytest.mark.parametrize(("file", "flags", "moves"), [("ruled-table.json", [], 8), ("free-table.json", ["--free"], 4)])
def test_a_hosted_game_goes_on_with_its_links(town, file, flags, moves):
    sitting = [str(town), [None, [], None, []], ["human", "human"], str(town / "playtests"), bool(flags), False, None]
    folder = town.parent / "cache/private" / digest(f"host {json.dumps(sitting)} 0")[:24]
    write(folder, {"table-1.json": (STORED / file).read_bytes()})
    ran = run("host", town, "--port", 0, *flags)
    assert (ran.code, f"goes on after {moves} moves" in ran.err) == (0, True)
    assert all(key in ran.out for key in json.loads((STORED / file).read_bytes())["keys"])


def test_an_address_that_was_agreed_to_is_pulled_without_a_question(town, monkeypatch):
    table, new = town / "cards.csv", b"name,count,cost,points\nMill,6,1,2\nTower,6,3,5\n"
    monkeypatch.setitem(terminal.ANSWERS, "/cards.csv", {"content": new})
    assert "was not fetched" in run("pull", town).err
    note = digest(f"pull {table} https://example.org/cards.csv")
    write(town.parent / "cache/notes", {note: hashlib.sha256(table.read_bytes()).digest()})
    assert 'Tower: cost: "2" → "3"' in run("pull", town).out
    assert (table.read_bytes(), list(town.glob("*before-pull*"))) == (new, [])
