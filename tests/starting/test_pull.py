"""A table at an address: `new --from` and `pull`, against a local server."""

import gzip
import shutil

import pytest
from starting.test_from_tables import workbook
from support import build, deck, page_texts, run

from generator import limits
from generator.tasks.pulling.addresses import export_address

OLD = b"Name,Cost,Text\nFox,1,Draw a card.\nOwl,2,Look ahead.\nElk,3,Rest.\n"
NEW = b"Name,Cost,Text,Rarity\nFox,4,Draw a card.,rare\nOwl,2,Look ahead.,\nBat,1,Fly off.,\n"


@pytest.fixture
def game(tmp_path, server):
    server.answers["/t"] = OLD
    ran = run("new", tmp_path / "game", "--from", f"{server.url}/t")
    assert ran.code == 0, ran.err
    return tmp_path / "game"


def test_pull_shows_what_changed_and_a_build_fetches_nothing(game, server):
    assert "no row has changed" in run("pull", game).out
    server.answers["/t"] = (200, {"Content-Encoding": "gzip"}, gzip.compress(NEW))
    assert "Bat" not in page_texts(build(game))[0] and len(server.asked) == 2
    assert run("pull", game).out.splitlines()[1:] == [
        'added    cards: the column "rarity"',
        'changed  cards: Fox: cost: "1" → "4"',
        "added    cards: Bat",
        "removed  cards: Elk",
    ]
    assert "Bat" in page_texts(build(game))[0]
    assert not list(game.glob("*before*"))


def test_a_google_sheet_comes_as_a_workbook_with_its_tabs(tmp_path, server):
    tabs = {"Spells": [["Name", "Text"], ["Spark", "Deal one."]], "Beasts": [["Name", "Power"], ["Boar", 3]]}
    server.answers["/spreadsheets/d/K-1/export?format=xlsx"] = (307, {"Location": "/file"}, b"")
    server.answers["/file"] = workbook(tabs)
    assert run("new", tmp_path / "g", "--from", f"{server.url}/spreadsheets/d/K-1/edit?gid=5#gid=5").code == 0
    tabs["Beasts"][1][1] = 5
    server.answers["/file"] = workbook(tabs)
    assert 'beasts: Boar: power: "3" → "5"' in run("pull", tmp_path / "g").out
    server.answers["/file"] = workbook({"Spells": tabs["Spells"]})
    assert 'no worksheet "Beasts"' in run("pull", tmp_path / "g").err


@pytest.mark.parametrize(
    ("path", "export"),
    [
        ("/u/1/d/KEY/edit?usp=sharing", "/d/KEY/export?format=xlsx"),
        ("/d/KEY", "/d/KEY/export?format=xlsx"),
        ("/d/e/2PACX-1/pubhtml", "/d/e/2PACX-1/pub?output=xlsx"),
        ("/d/e/2PACX-1/pub?output=csv", "/d/e/2PACX-1/pub?output=csv"),
        ("/d/KEY/export?format=csv&gid=7", "/d/KEY/export?format=csv&gid=7"),
    ],
)
def test_googles_addresses(path, export):
    home = "https://docs.google.com/spreadsheets"
    assert export_address(home + path) == home + export


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ((401, {}, b""), "is private"),
        ((302, {"Location": "/ServiceLogin?continue=x"}, b""), "is private"),
        (b"\n<!DOCTYPE html><html>Sign in</html>", "gives a web page"),
        ((302, {"Location": "/t"}, b""), "keeps redirecting"),
        ((200, {"Content-Length": 5000}, NEW), "broke off"),
        ((500, {}, b""), "answers 500"),
        (b"", "is empty"),
        (b"PK\x03\x04 half a workbook", "damaged"),
        (b"Not found", "has no rows"),
        (b"a,b\n1,2\n", "none of the columns"),
        (b"Name,name\nx,y\n", "stands twice"),
        (b"x" * (limits.TABLE_BYTES + 1), "larger than the limit"),
        ((200, {"Content-Encoding": "gzip"}, gzip.compress(bytes(limits.TABLE_BYTES + 1), 1)), "larger than the limit"),
        ((200, {"Content-Encoding": "gzip"}, gzip.compress(NEW)[:-12]), "broke off"),
        ((200, {"Content-Encoding": "gzip, gzip"}, gzip.compress(gzip.compress(NEW))), "unasked"),
    ],
    ids=range(15),
)
def test_a_bad_answer_keeps_the_last_table(game, server, answer, message):
    server.answers["/t"] = answer
    ran = run("pull", game)
    assert ran.code == 1 and message in ran.err and "the last table is kept" in ran.err
    assert (game / "cards.csv").read_bytes() == OLD


def test_a_redirect_to_another_server_is_not_followed(game, server):
    server.answers["/t"] = (302, {"Location": f"http://localhost:{server.server_port}/other"}, b"")
    assert "redirects to another server" in run("pull", game).err
    assert "/other" not in server.asked


def test_an_address_that_came_with_a_project_is_confirmed_first(game, server, tmp_path, monkeypatch):
    copy = shutil.copytree(game, tmp_path / "downloaded")
    server.asked.clear()
    ran = run("pull", copy)
    assert ran.code == 1 and f"{server.url}/t" in ran.out and "--yes" in ran.err
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda question: "")
    assert run("pull", copy).code == 1 and not server.asked
    monkeypatch.setattr("builtins.input", lambda question: "y")
    assert run("pull", copy).code == 0
    monkeypatch.setattr("builtins.input", lambda question: "")
    assert run("pull", copy).code == 0
    manifest = copy / "project.yaml"
    manifest.write_text(manifest.read_text("utf-8").replace('/t"', '/u"'), "utf-8")
    assert run("pull", copy).code == 1 and "/u" not in server.asked


def test_edits_of_the_copy_are_kept(game, server):
    (game / "cards.csv").write_bytes(OLD + b"Mine,1,Typed here.\n")
    assert "kept as cards-before-pull-1.csv" in run("pull", game).out
    assert b"Mine" in (game / "cards-before-pull-1.csv").read_bytes()


@pytest.mark.parametrize("file", ["../out.csv", "project.yaml", ".git/x.csv"])
def test_only_a_table_of_the_project_can_be_replaced(tmp_path, server, file):
    ran = run("pull", deck(tmp_path / "p", "[]", top=f"pull: {{{file}: '{server.url}/t'}}"), "--yes")
    assert ran.code == 1 and not server.asked


def test_a_table_that_is_not_there_yet(tmp_path, server):
    server.answers["/t"] = OLD
    project = deck(tmp_path, "[]", data="data/c.csv", top=f"pull: {{data/c.csv: '{server.url}/t'}}")
    assert "added    cards: 3 rows" in run("pull", project, "--yes").out
