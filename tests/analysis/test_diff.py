import re
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st
from preview.harness import edit
from support import build, deck, page_texts, run

from generator.source.differences import difference

FRONT = "[text: {value: '{{ name }} {{ cost }}', at: [5, 5]}, text: {value: '{{ number }}/60', at: [5, 60]}]"
OLD = "name,cost,note,count\nSalt,3,,1\nFish,2,,1\nWool,4,,1\nGem,5,,1\n"


def goods(folder, rows, front=FRONT):
    return deck(folder, front, data="g.csv", files={"g.csv": rows})


def diff(folder, old, new, *flags, front=FRONT):
    return run("diff", goods(folder / "old", old), goods(folder / "new", new, front), "--json", *flags).json


def test_added_removed_and_changed(tmp_path):
    new = "name,count,note,cost\nAle,1,,1\nSalt,1,,9\nGem,2,rare,5\nFish,1,,2\n"
    assert [
        (c["name"], c["change"], c["fields"], c["face"]) for c in diff(tmp_path, OLD, new, "--out", tmp_path / "d")
    ] == [
        ("Ale", "added", {}, True),
        ("Salt", "changed", {"cost": ["3", "9"]}, True),
        ("Gem", "changed", {"note": ["", "rare"], "count": ["1", "2"]}, False),
        ("Wool", "removed", {}, True),
    ]
    page = (tmp_path / "d/diff.html").read_text("utf-8")
    assert ('alt="Salt, front, before"' in page, 'alt="Salt, front, after"' in page) == (True, True)


def test_the_same_project_and_a_changed_layout(tmp_path):
    assert diff(tmp_path, OLD, OLD) == []
    assert [(c["fields"], c["face"]) for c in diff(tmp_path, OLD, OLD, front=FRONT.replace("5, 5", "6, 5"))] == [
        ({}, True)
    ] * 4


def test_namesakes_are_paired_by_likeness(tmp_path):
    old, new = "name,cost,note\nOrc,1,a\nOrc,2,b\nOrc,3,c\n", "name,cost,note\nOrc,3,c\nOrc,7,b\n"
    assert [(c["change"], c["fields"]) for c in diff(tmp_path, old, new)] == [
        ("changed", {"cost": ["2", "7"]}),
        ("removed", {}),
    ]


def test_an_error_names_its_copy(tmp_path):
    ran = run("diff", goods(tmp_path / "old", OLD), goods(tmp_path / "new", "name,count\nA,x\n"))
    assert (ran.code, "new/g.csv:2" in ran.err) == (1, True)


@pytest.mark.parametrize("marks", [1, 2])
def test_a_running_number_alone_reprints_nothing(tmp_path, marks):
    build(goods(tmp_path, OLD), "--mark-printed")
    goods(tmp_path, OLD.replace("Salt,3", "Ale,1,,1\nSalt,9"))
    ran = run("build", tmp_path, "--out", tmp_path / "out", "--changed", *["--mark-printed"] * (marks - 1))
    assert ("sheets.pdf: 2 pieces" in ran.out, "3 rows with only another running number" in ran.out) == (True, True)
    assert '1 × cards: Ale: new\n  1 × cards: Salt: cost "3" → "9"' in ran.out
    assert "Gem 5 5/60" in page_texts(build(tmp_path, "--changed", "--renumber"))[0]


def test_a_number_that_changes_more_than_digits_is_a_change(tmp_path):
    front = "[text: {value: '{{ name }}', at: [5, 5]}, rect: {at: [5, 20], size: ['{{ number * 5 }}', 5]}]"
    build(goods(tmp_path, OLD, front), "--mark-printed")
    goods(tmp_path, OLD.replace("Salt", "Ale,1,,1\nSalt"), front)
    assert "sheets.pdf: 5 pieces" in run("build", tmp_path, "--out", tmp_path / "out", "--changed").out


def starter_diff(folder, *edits):
    """The lines of the terminal, for edits to the default starter."""
    run("new", folder / "old")
    shutil.copytree(folder / "old", folder / "new")
    for file, old, new in edits:
        edit(folder / "new" / file, old, new)
    ran = run("diff", folder / "old", folder / "new", "--out", folder / "d")
    assert ran.code == 0, ran.err
    return [" ".join(line.split()) for line in ran.out.splitlines()[:-2] if line]


def test_three_edits_stand_apart_from_what_follows(tmp_path):
    edits = [("Tea,4,food,1", "Tea,4,food,2"), ("Fan,3", "Fan,5"), ("Lucky Koi", "The Very Lucky Koi of the East")]
    lines = starter_diff(tmp_path, *(("goods.csv", *pair) for pair in edits))
    assert lines[:4] == [
        'changed goods: Green Tea: cost: "1" → "2"',
        'changed goods: Silk Fan: count: "3" → "5"',
        'changed goods: The Very Lucky Koi of the East: name: "Lucky Koi" → "The Very Lucky Koi of the East"',
        "what follows from that:",
    ]
    assert lines[4].startswith('a shared text size is smaller, so that "The Very Lucky Koi of the East" fits: 13 → ')
    assert lines[5:] == ["the box is deeper, as it holds 20 cards and not 18: 6.94 → 7.6 mm (box)"]
    rows = run("diff", tmp_path / "old", tmp_path / "new", "--json").json
    assert [row["name"] for row in rows if row["follows"]] == ["Honey Peach", "Red Lantern", "Festival Kite", "box"]
    assert all(row["face"] and row["causes"] for row in rows if row["follows"])
    back = run("diff", tmp_path / "new", tmp_path / "old", "--out", tmp_path / "d").out
    assert 'larger, as "The Very Lucky Koi of the East" no longer holds it down' in back


def test_each_edit_of_something_shared_names_its_own_pieces(tmp_path):
    assert starter_diff(
        tmp_path,
        ("art/tea.svg", "<svg ", '<svg opacity="0.5" '),
        ("stalls.csv", "#2b3380", "#2b7380"),
        ("keywords.csv", "when you buy it,#", "when bought,#"),
        ("project.yaml", 'background: "#f6c453"', "background: red"),
    ) == [
        'changed the file "art/tea.svg" (goods: Green Tea)',
        'changed the keywords: At once: reminder: "when you buy it" → "when bought" (goods: Silk Fan, Festival Kite)',
        'changed the table "stalls": luck: sky: "#2b3380" → "#2b7380" (goods: Festival Kite, Lucky Koi)',
        'changed the layout: "fill" of a background: #f6c453 → #ff0000 (coins)',
    ]


def test_a_smaller_font_is_not_blamed_on_a_row(tmp_path):
    edits = ("project.yaml", "font_size: 13,", "font_size: 11,"), ("goods.csv", "Tea,4,food,1", "Tea,4,food,2")
    _, layout = starter_diff(tmp_path, *edits)
    assert layout.startswith('changed the layout: "font_size" of the text "name": 13 → 11 (goods: Green Tea, ')


def test_a_row_that_goes_changes_the_numbering(tmp_path):
    lines = starter_diff(tmp_path, ("goods.csv", "Koi,2", "Koi,0"))
    assert "the numbering has changed (goods: Green Tea, Honey Peach, Red Lantern, Silk Fan, Festival Kite" in lines[2]


@pytest.mark.parametrize(
    ("shows", "cause"),
    [
        ("text: \"{{ lookup('cards', 'Salt').cost }}\"", 'a row that is looked up in "cards" has changed'),
        ("piece: Salt", '"Salt" has changed, and is shown on another piece'),
        ("text: \"{{ odds('cards', 1, 'cost > 4') }}\"", "the odds of a draw have changed"),
    ],
)
def test_a_piece_that_shows_another_follows_it(tmp_path, shows, cause):
    aid = f"  aid: {{size: 99, front: [{shows}]}}\nlanguage: en"
    old, new = (
        deck(tmp_path / name, FRONT, data="g.csv", files={"g.csv": rows}, top=aid)
        for name, rows in (("old", OLD), ("new", OLD.replace("Salt,3", "Salt,9")))
    )
    rows = run("diff", old, new, "--json").json
    assert [(row["name"], row["follows"], row["causes"]) for row in rows] == [
        ("Salt", False, []),
        ("aid", True, [cause]),
    ]


LONG = "When you play this card, each rival discards a card, then you draw two cards and gain one coin for each Food."


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        (LONG, LONG.replace("two", "three"), '"…then you draw three cards and gain'),
        (LONG, LONG.replace("When", "If").replace("Food", "Luck"), '"If you play this…one coin for each Luck."'),
        (LONG, LONG.replace(" and", "\nand"), "cards↵and"),
        ("山" * 200 + "一" + "川" * 200, "山" * 200 + "二" + "川" * 200, "山二川"),
    ],
)
def test_a_long_cell_shows_the_words_that_differ(tmp_path, old, new, shown):
    copies = (goods(tmp_path / name, f'name,cost,note\nA,1,"{cell}"\n') for name, cell in (("o", old), ("n", new)))
    assert shown in run("diff", *copies, "--out", tmp_path / "d").out


@given(*[st.lists(st.sampled_from(["gain", "a", " ", " ", "\n", "山" * 30]), max_size=80).map("".join)] * 2)
def test_texts_that_differ_have_a_marked_difference(old, new):
    assert any(stretch.is_changed for side in difference(old, new) for stretch in side) == (old != new)


@pytest.mark.parametrize("row", ["Salt,3", "Ale,1"])
def test_a_card_that_cannot_be_drawn_shows_its_error(tmp_path, row):
    front = "[text: {value: '{{ 6 // cost }}', at: [5, 5]}]"
    new = OLD.replace("Salt,3", row[:-1] + "many")
    ran = run("diff", goods(tmp_path / "old", OLD, front), goods(tmp_path / "new", new, front), "--out", tmp_path / "d")
    assert "cannot be drawn in the new copy: project.yaml:" in ran.out
    assert re.search("Cannot be drawn</b>\\s*<span>[^<]*many", (tmp_path / "d/diff.html").read_text("utf-8"))
