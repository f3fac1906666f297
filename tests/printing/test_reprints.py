import re

from support import build, deck, page_texts, refusal, run

ROWS = "name,suit,count,cost\nAxe,red,2,1\nBow,blue,1,2\nCap,red,3,3\n"


def project(folder, rows=ROWS):
    return deck(folder, "[text: {value: '{{ name }}{{ cost }}', at: [5, 5]}]", data="c.csv", files={"c.csv": rows})


def printed(folder, *flags):
    return re.findall(r"[A-Z]\w\w\d", " ".join(page_texts(build(folder, *flags))))


def test_selection(tmp_path):
    assert printed(project(tmp_path), "--select", "bow", "--select", "A*") == ["Axe1", "Axe1", "Bow2"]
    assert printed(tmp_path, "--select", "Suit=blue") == ["Bow2"]
    assert (
        printed(tmp_path, "--select", "Bow, Axe") == printed(tmp_path, "--select", "cost<3") == ["Axe1", "Axe1", "Bow2"]
    )
    assert 'did you mean "Bow"?' in run("build", tmp_path, "--out", tmp_path / "out", "--select", "Bwo").err


def test_only_what_changed_since_the_last_print(tmp_path):
    build(project(tmp_path), "--mark-printed", "--bleed", "2")
    project(tmp_path, "name,suit,count,cost\nDie,red,1,4\nCap,blue,4,3\nAxe,red,2,9\n")
    build(tmp_path)
    assert printed(tmp_path, "--changed", "--mark-printed") == ["Die4", "Cap3", "Axe9", "Axe9"]
    assert (tmp_path / "out/throw-out.txt").read_text("utf-8") == "2 × cards: Axe\n1 × cards: Bow\n"
    assert "nothing to print" in run("build", tmp_path, "--out", tmp_path / "out", "--changed").out
    assert not (tmp_path / "out/sheets.pdf").exists()


def test_a_printed_selection_leaves_the_rest_to_print(tmp_path):
    build(project(tmp_path), "--mark-printed", "--select", "Cap")
    assert printed(tmp_path, "--changed") == ["Axe1", "Axe1", "Bow2"]


def test_a_deck_of_no_copies_is_refused(tmp_path):
    assert "nothing to print" in refusal(project(tmp_path, "name,cost,count\nAxe,1,0\n"))
