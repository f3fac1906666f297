"""Following saves, without a server."""

import threading

import openpyxl
import pytest
from preview import card_game
from preview.harness import edit, rows
from support import ROOT, write

from generator.preview.live.live_project import LiveProject
from generator.preview.live.snapshot import FaceView, Snapshot
from generator.project import Choices


def opened(project, *allowed):
    live = LiveProject(project, Choices(allowed=allowed))
    assert live.refresh()
    return live


@pytest.fixture
def drawn(monkeypatch):
    """The pieces that were really drawn."""
    found, draw = [], Snapshot.draw
    monkeypatch.setattr(Snapshot, "draw", lambda self, piece, look: found.append(piece) or draw(self, piece, look))
    return found


def faces(live, count=5):
    live.refresh()
    return [live.face(f"goods/#{number}", FaceView())["svg"] for number in range(1, count + 1)]


def test_only_the_changed_row_is_drawn_again(deck, drawn):
    before = faces(live := opened(deck))
    drawn.clear()
    edit(deck / "goods.csv", "Card 3,", "Salt,")
    assert 'aria-label="Salt"' in faces(live)[2]
    assert drawn == ["goods/#3"]
    edit(deck / "goods.csv", "Card 1,", "Wool,red,1,1\nCard 1,")
    assert faces(live)[1:3] == before[:2]
    assert drawn == ["goods/#3", "goods/#1"]


@pytest.mark.parametrize(
    ("element", "file", "old", "new"),
    [
        ("rect: {size: 9, fill: gold}", "project.yaml", "gold", "pink"),
        ("image: {file: mark.svg, size: 9}", "mark.svg", "gold", "pink"),
        ("text: {value: '{{ rules.hand }}', at: [9, 30]}", "rules.yaml", "5", "6"),
        (
            "text: {value: '{{ number }}', at: [9, 30]}",
            "goods.csv",
            "Card 1,blue,1,2\nCard 2,red,2,1",
            "Card 2,red,2,1\nCard 1,blue,1,2",
        ),
        ("piece: {name: Card 9, size: 20, if: name == 'Card 2'}", "goods.csv", "Card 9,blue", "Card 9,gold"),
    ],
)
def test_a_face_follows_all_that_it_is_drawn_from(deck, element, file, old, new):
    mark = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="gold"/></svg>'
    write(deck, {"mark.svg": mark, "rules.yaml": "hand: 5"})
    edit(deck / "project.yaml", "    back:", f"      - {element}\n    back:")
    before = faces(live := opened(deck))
    edit(deck / file, old, new)
    assert faces(live) == faces(opened(deck)) != before


def test_a_file_in_an_allowed_folder_is_followed(deck, tmp_path):
    write(tmp_path, {"common/goods.csv": rows()})
    edit(deck / "project.yaml", "goods.csv", "../common/goods.csv")
    faces(live := opened(deck, tmp_path / "common"))
    edit(tmp_path / "common/goods.csv", "Card 1,", "Salt,")
    assert "Salt" in faces(live)[0]


def test_lock_and_scratch_files_are_no_saves(deck):
    live = opened(deck)
    names = ["~$goods.xlsx", ".~lock.goods.csv#", ".goods.csv.swp", "goods.csv~", "4913", "A3F0C100", "goods.tmp"]
    write(deck, dict.fromkeys(names, "x"))
    assert not live.refresh()


def test_a_half_written_file_is_not_shown(deck):
    live = opened(deck)
    (deck / "goods.csv").write_text(rows(7))
    (rest := threading.Timer(0.03, (deck / "goods.csv").write_text, [rows(61)])).start()
    live.refresh()
    rest.join()
    assert (live.version, len(live.snapshot.pieces)) == (2, 61)


def test_an_error_keeps_the_last_good_snapshot_and_quotes_its_line(deck):
    before = faces(live := opened(deck))
    edit(deck / "project.yaml", "size: [50, 12]", "sise: [50, 12]")
    assert faces(live) == before
    [problem] = live.described()["problems"]
    assert (problem["place"], problem["hint"]) == ("project.yaml:9:49", 'did you mean "size"?')
    assert dict(problem["source"]["lines"])[9][48:].startswith("sise")


def test_a_bad_cell_keeps_the_last_good_face_and_quotes_its_row(deck):
    edit(deck / "goods.csv", "Card 1,", '"Two\nlines",')
    before = faces(live := opened(deck))
    edit(deck / "goods.csv", "Card 2,red", "Card 2,rde")
    assert faces(live) == before
    face = live.face("goods/#2", FaceView())
    assert face["is_stale"]
    assert 'goods "Card 2" (goods.csv:3)' in face["problems"][0]["message"]
    edit(deck / "goods.csv", "rde,2,1", "red,2,many")
    live.refresh()
    assert live.described()["problems"][0]["source"]["rows"][1] == (3, ["Card 2", "red", "2", "many"])


def test_a_workbooks_row_is_quoted(deck):
    book = openpyxl.Workbook()
    for row in (["name", "colour", "count"], ["Salt", "red", "lots"]):
        book.active.append(row)
    book.save(deck / "goods.xlsx")
    edit(deck / "project.yaml", "goods.csv", "goods.xlsx")
    described = opened(deck).described()
    assert described["project"] is None
    assert described["problems"][0]["source"]["rows"][1] == (2, ["Salt", "red", "lots"])


def test_nothing_outside_the_project_is_quoted(deck, tmp_path):
    write(tmp_path, {"private.csv": "name,count\nsecret,many\n"})
    (deck / "goods.csv").unlink()
    (deck / "goods.csv").symlink_to(tmp_path / "private.csv")
    described = str(opened(deck).described())
    assert ("lies outside the project" in described, "secret" in described) == (True, False)


@pytest.mark.parametrize("starter", ["board", "cards", "hexes"])
def test_every_shape_is_drawn_at_the_size_that_its_guides_have(starter):
    live = opened(ROOT / "templates/starters" / starter)
    for pieces in live.described()["project"]["sets"]:
        (width, height), (across, down) = pieces["size"], pieces["margin"]
        for look in (FaceView(bleed=True), FaceView("back" if pieces["has_back"] else "front", True, True)):
            face = live.face(pieces["pieces"][0]["id"], look)
            box = [float(side) for side in face["svg"].split('viewBox="')[1].split('"')[0].split()]
            assert box == pytest.approx([-across, -down, width + 2 * across, height + 2 * down], abs=0.01)
            assert not face["problems"]


@pytest.mark.parametrize("claim", ["total: 61", "unique: name", "counts: {colour: {red: 30}}", "each: ['cost < 5']"])
def test_a_failed_assertion_is_an_error_that_holds_nothing_back(deck, claim):
    edit(deck / "project.yaml", "    back:", f"    assert: {{{claim}}}\n    back:")
    assert not (live := opened(deck)).problems
    edit(deck / "goods.csv", "Card 1,", "Card 9,red,7,1\nCard 1,")
    assert 'aria-label="Card 9"' in faces(live)[0]
    assert [problem.severity for problem in live.problems] == ["error"]
    edit(deck / "goods.csv", "Card 9,red,7,1", "Salt,red,7,many")
    assert 'aria-label="Card 9"' in faces(live)[0]


@pytest.mark.parametrize("header", ["name", "id", "label"])
@pytest.mark.parametrize("change", ["Salt,rde,1,1\nCard 2,red,2,1", "Salt,rde,1,1"])
def test_a_new_row_with_an_error_gets_no_other_rows_picture(deck, header, change):
    edit(deck / "goods.csv", "name,", f"{header},")
    edit(deck / "project.yaml", "{{ name }}", f"{{{{ {header} }}}}")
    before = faces(live := opened(deck))
    edit(deck / "goods.csv", "Card 2,red,2,1", change)
    assert faces(live)[:2] == [before[0], None]
    edit(deck / "goods.csv", "Card 1,blue", "Card 1,bleu")
    assert faces(live)[:2] == [before[0], None]


def test_a_row_that_moves_takes_its_last_good_picture_along(deck):
    before = faces(live := opened(deck))
    edit(deck / "goods.csv", "Card 2,red", "Salt,red,1,1\nCard 2,rde")
    assert faces(live)[2] == before[1]


def test_the_survey_finds_printed_words_and_every_piece_with_a_fault(deck):
    edit(deck / "project.yaml", '"{{ name }}"', '"Lot {{ number * 11 }}"')
    edit(deck / "project.yaml", "- background: lime", "- text: {value: 'Back {{ cost }}', at: [9, 9]}")
    write(deck, {"goods.csv": rows().replace("red,0", "rde,0")})
    live = opened(deck)
    while not (found := live.surveyed()):
        pass
    identities = list(live.snapshot.identities.values())
    assert found["pieces"][identities[6]] == {"words": "Lot 77 Back 1", "severities": []}
    assert [problem["pieces"] for problem in found["problems"]] == [identities[5::6]]


def test_the_rules_are_compiled_again_only_if_they_changed(tmp_path):
    live = opened(card_game.project_in(tmp_path))
    first = live.current().project.game
    (tmp_path / "game.yaml").write_text("# A line more.\n" + (tmp_path / "game.yaml").read_text())
    live.refresh()
    second = live.current().project.game
    assert second.rules.program is first.rules.program
    assert second.content.lines["game/turn"][1] == first.content.lines["game/turn"][1] + 1
    edit(tmp_path / "game.yaml", "deal: 3", "deal: 2")
    live.refresh()
    assert live.current().project.game.rules.program is not first.rules.program
