"""Each numbered copy is a face of its own, whichever way it leaves Punchboard."""

import json
import os

import pytest
from support import build, deck, page_texts, run, write

from generator.system import workers

FRONT = "[text: {value: 'No{{ serial }}', at: [9, 9]}]"
NUMBERS = [f"No{serial}" for serial in range(1, 13)]


def numbered(folder):
    return deck(folder, FRONT, data="[{name: A, count: 9}, {name: B, count: 3}]", numbered="copies")


def exported(project, to):
    ran = run("export", project, "--to", to, "--out", project / to, *["--dpi", "40"] * (to != "svg"))
    assert ran.code == 0, ran.err
    return project / to


def numbers_in(pdf):
    return [word for page in page_texts(pdf) for word in page.split() if word.startswith("No")]


def test_on_sheets_without_fork(tmp_path, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_NO_FORK", "1")
    monkeypatch.setattr(workers, "_WORTH_A_NEW_PYTHON", 1e-9)
    monkeypatch.setattr(os, "fork", None)
    assert sorted(numbers_in(build(numbered(tmp_path), "--jobs", 2))) == sorted(NUMBERS)


@pytest.mark.parametrize("to", ["png", "svg"])
def test_as_pictures(tmp_path, to):
    assert len({path.read_bytes() for path in exported(numbered(tmp_path), to).glob(f"*.{to}")}) == 12


def test_on_a_contact_sheet(tmp_path):
    assert numbers_in(exported(numbered(tmp_path), "contact") / "contact.pdf") == NUMBERS


def test_a_row_or_one_copy_can_be_selected(tmp_path):
    assert numbers_in(build(numbered(tmp_path), "--select", "cards/#2")) == NUMBERS[9:]
    assert numbers_in(build(tmp_path, "--select", "cards/#1.4")) == ["No4"]


def card_ids(things):
    inside = (card_ids(t["ContainedObjects"]) if "ContainedObjects" in t else [t.get("CardID")] for t in things)
    return [card for cards in inside for card in cards if card]


def test_on_a_virtual_table_that_is_set_up(tmp_path):
    rules = """
        players: 2
        zones: {deck: {holds: cards, face: down}, hand: {each: player}}
        setup: [deal: 2]
        turn: [draw: 1]
        end: {when: deck.is_empty}
    """
    manifest = (numbered(tmp_path) / "project.yaml").read_text() + "game: game.yaml\n"
    out = exported(write(tmp_path, {"project.yaml": manifest, "game.yaml": rules}), "tts")
    for ending in ("tts", "table"):
        cards = card_ids(json.loads(next(out.glob(f"*-{ending}.json")).read_bytes())["ObjectStates"])
        assert (len(cards), len(set(cards))) == (12, 12)


def test_in_a_rulebook(tmp_path):
    build(write(numbered(tmp_path), {"rulebook.md": "{{ row('B') }}"}))
    assert [word for word in page_texts(tmp_path / "out/rulebook.pdf")[-1].split() if "No" in word] == NUMBERS[9:]


def test_a_reprint_says_that_the_number_may_be_why(tmp_path):
    build(numbered(tmp_path), "--mark-printed")
    write(tmp_path, {"project.yaml": (tmp_path / "project.yaml").read_text().replace("count: 9", "count: 12")})
    assert "B: its number, layout or art" in run("build", tmp_path, "--out", tmp_path / "out", "--changed").out


def test_a_name_on_a_virtual_table_can_have_the_number(tmp_path):
    project = deck(tmp_path, FRONT, count=3, numbered="copies", virtual="{name: 'No{{ serial }}'}")
    saved = json.loads(next(exported(project, "tts").glob("*-tts.json")).read_bytes())
    assert sorted(card["Nickname"] for card in saved["ObjectStates"][0]["ContainedObjects"]) == NUMBERS[:3]
