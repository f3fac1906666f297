"""Keys of --set, written into the files."""

import csv
import io
import random
import shutil

import openpyxl
import pytest
from editing.test_yaml_file import BUNDLED, TEXTS
from support import deck, full_disk, write

from generator.editing.csv_file import CsvFile
from generator.editing.draft import Change, Draft
from generator.editing.draft import write as write_changes
from generator.editing.settings import apply_settings
from generator.project import Choices, load
from generator.source.diagnostics import Failed, Report
from generator.source.folder import Folder
from generator.source.tables.rows import RowSource

FRONT = '[text: "{{ name }}"]'


def files_of(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def applied(tmp_path, name, data, settings, choices=None, **options):
    project = deck(tmp_path, FRONT, data=name, files={name: data}, **options)
    apply_settings(load(project, choices), settings)
    return (project / name).read_bytes()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("name,cost\nGoose,@\nHen,1", "utf-8"),
        ('\ufeffName;Cost;Text\r\nHen;1;"a\nb"\r\nGoose;"@";Crème\r\n', "utf-8"),
        ("name;cost;text\r\nGoose;@;Crème brûlée à côté\r\n", "cp1252"),
        ("\ufeffname\tcost\nGoose\t@\n", "utf-16-be"),
        ("sep=|\nMy cards\n\nname  | cost\nGoose |  @  \n\n", "utf-8"),
        ("```csv\nname,cost\nGoose,@\n```\n", "utf-8"),
    ],
)
def test_a_cell_changes_and_nothing_else(tmp_path, text, encoding):
    before, after = (text.replace("@", cost).encode(encoding) for cost in "14")
    assert applied(tmp_path, "cards.csv", before, {"cards.Goose.cost": "4"}) == after


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.csv", b"name,Qty\nGoose,\n", b"name,Qty\nGoose,3\n"),
        ("a.csv", b"name,text\nGoose,a\nHen,b\n", b"name,text,count\nGoose,a,3\nHen,b,\n"),
        (
            "a.yaml",
            b"- name: Goose  # c\n- {name: Hen, Qty: 2}\n",
            b"- name: Goose  # c\n  Qty: 3\n- {name: Hen, Qty: 2}\n",
        ),
    ],
)
def test_a_count(tmp_path, name, before, after):
    assert applied(tmp_path, name, before, {"cards.Goose.count": "3"}) == after


def test_a_translated_cell(tmp_path):
    before = b"name,text,text.nl\nGoose,Honk,Gak\n"
    after = applied(tmp_path, "a.csv", before, {"cards.Goose.text": "Toet"}, Choices(language="nl"))
    assert after == before.replace(b"Gak", b"Toet")


def test_a_formula_stays_text_in_a_spreadsheet(tmp_path):
    after = applied(tmp_path, "a.csv", b"name,a,b\nGoose,,\n", {"cards.Goose.a": "=1+1", "cards.Goose.b": "-2"})
    assert after == b'name,a,b\nGoose," =1+1",-2\n'
    assert load(tmp_path).piece("Goose").cell("a") == "=1+1"


def test_parameters_and_the_preset_that_overrules_one(tmp_path):
    rules = "hand: 5  # cards\nprices: {wood: 1}\nrounds: 9\n"
    project = deck(tmp_path, FRONT, data="[name: A]", files={"rules.yaml": rules}, top="presets: {short: {rounds: 3}}")
    apply_settings(load(project, Choices(preset="short")), {"hand": "6", "rules.prices.wood": "2", "rounds": "4"})
    assert (project / "rules.yaml").read_text() == "hand: 6  # cards\nprices: {wood: 2}\nrounds: 9\n"
    assert "{rounds: 4}" in (project / "project.yaml").read_text()


def test_a_row_that_moved_since_the_load_is_found(tmp_path):
    project = load(deck(tmp_path, FRONT, data="a.csv", files={"a.csv": "name,cost\nGoose,1\n"}))
    write(tmp_path, {"a.csv": "name,cost\nHen,1\nGoose,1\n"})
    apply_settings(project, {"cards.Goose.cost": "4"})
    assert (tmp_path / "a.csv").read_text() == "name,cost\nHen,1\nGoose,4\n"


@pytest.mark.parametrize(
    ("name", "data", "settings", "said"),
    [
        ("a.csv", "name,cost\nGoose,1\n", {"cards.Goose.cost": "2", "cards.Gose.cost": "4"}, 'did you mean "Goose"'),
        ("a.csv", "name,cost\nGoose,1\n", {"cards.Goose.count": "many"}, "not a number of copies"),
        ("a.csv", "name,text\nGoose,Crème brûlée à côté\n".encode("cp1252"), {"cards.Goose.text": "鵝"}, 'no "鵝"'),
        ("a.yaml", "- {name: Goose, cost: &c 1}\n- {name: Hen, cost: *c}", {"cards.Goose.cost": "2"}, "other values"),
        ("../a.csv", "name,cost\nGoose,1\n", {"cards.Goose.cost": "2"}, "outside the project"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, name, data, settings, said):
    project = load(deck(tmp_path / "p", FRONT, data=name, files={name: data}), Choices(allowed=(tmp_path,)))
    before = files_of(tmp_path)
    with pytest.raises(Failed, match=said):
        apply_settings(project, settings)
    assert files_of(tmp_path) == before


def test_a_workbook_says_where_to_edit_it(tmp_path):
    book = openpyxl.Workbook()
    for row in (["name", "cost"], ["Goose", 1]):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(Failed, match="in your spreadsheet program"):
        apply_settings(load(deck(tmp_path, FRONT, data="a.xlsx")), {"cards.Goose.cost": "2"})


def test_a_file_that_was_saved_meanwhile_stops_all(tmp_path):
    project = load(deck(tmp_path, FRONT, files={"rules.yaml": "hand: 5\n"}))
    draft = Draft(project.folder)
    draft.yaml("project.yaml").set(("title",), "New")
    draft.yaml("rules.yaml").set(("hand",), "6")
    before = files_of(write(tmp_path, {"rules.yaml": "hand: 7\n"}))
    with pytest.raises(Failed, match="changed elsewhere"):
        write_changes(project.folder, draft.changes())
    assert files_of(tmp_path) == before


@pytest.mark.parametrize("name", ["last-fairy-tale", "deck-building"])
def test_a_game_then_reads_as_it_did_with_set(tmp_path, name):
    folder = shutil.copytree(next(path.parent for path in BUNDLED if path.parent.name == name), tmp_path / name)
    project = load(folder)
    piece = next(piece for piece in project.pieces if piece.count > 1 and not piece.cell("special"))
    parameter, number = next((key, value) for key, value in project.scope["rules"].items() if str(value).isdecimal())
    settings = {f"{piece.set.name}.{piece.name}.count": str(piece.count + 1), parameter: str(int(number) - 1)}
    expected = load(folder, Choices(settings=tuple(map("=".join, settings.items()))), claims=Report())
    assert len(apply_settings(project, settings)) == 2
    found = load(folder, claims=Report())
    assert [one.described() for one in found.pieces] == [one.described() for one in expected.pieces]
    assert found.scope["rules"] == expected.scope["rules"] != project.scope["rules"]


@pytest.mark.parametrize(
    "path", [path for top in BUNDLED for path in sorted(top.parent.rglob("*.csv"))], ids=lambda path: path.stem
)
def test_any_edit_of_a_bundled_table_leaves_the_other_lines(path):
    luck, text = random.Random(path.name), path.read_text()
    for value in TEXTS:
        rows = list(csv.reader(io.StringIO(text)))
        row, column = luck.randrange(1, len(rows)), luck.randrange(1, len(rows[0]))
        file = CsvFile(text.encode(), path.name, RowSource())
        file.set(row + 1, column + 1, value)
        rows[row][column] = value
        after = list(csv.reader(io.StringIO(file.encoded().decode())))
        assert [[cell.strip() for cell in row] for row in after] == [[cell.strip() for cell in row] for row in rows]
        assert len(set(text.split("\n")) - set(file.text.split("\n"))) <= 1


def test_a_full_disk_changes_no_file_though_there_is_no_room_to_take_one_back(tmp_path):
    files = {"a.csv": b"long" * 50, "b.csv": b"short"}
    write(tmp_path, files)
    changes = [Change(tmp_path / "a.csv", files["a.csv"], b"short"), Change(tmp_path / "b.csv", b"short", b"long" * 50)]
    with full_disk(100), pytest.raises(Failed, match="nothing was changed"):
        write_changes(Folder(tmp_path), changes)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == files
