"""`new --from` a spreadsheet gives a project that builds, and shows every cell."""

import csv
import io
import random
import re

import openpyxl
import pytest
from PIL import Image, ImageStat
from support import ROOT, boxes, build, extent, faces, image_bytes, page_texts, picture, run, write

from generator.tasks.starting import typefaces

FINNISH = """
    Tunnus,Laji,Kortti,Hinta,Voima,Vaikutus,Piirros
    K-1,Eläin,Kettu,2,3,Nosta kaksi korttia.,kettu.png
    K-2,Eläin,Susi,4,5,"Hyökkää kahdesti, ja **poista** tämä kortti.",susi.png
    K-3,Loitsu,Myrsky,3,,Kaikki menettävät kolikon.,
    K-4,Loitsu,Sumu,1,,Kukaan ei hyökkää tällä vuorolla.,
    K-5,Eläin,Karhu,6,8,Nukkuu talven yli.,
    K-6,Paikka,Pesä,0,0,Saat yhden munan.,
"""
RED = image_bytes(Image.new("RGB", (600, 400), "red"))


def started(folder, files, *flags):
    write(folder / "mine", files)
    ran = run("new", folder / "game", "--from", folder / "mine" / next(iter(files)), *flags)
    assert ran.code == 0, ran.err
    return folder / "game", ran


def roles(ran):
    return {role: re.findall('"(.*?)"', rest) for role, rest in re.findall(r'^  (\w[\w ]*?) +(".*)', ran.out, re.M)}


def workbook(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize("look", ["modern", "classic", "low-ink"])
def test_columns_are_known_by_their_values_and_all_are_shown(tmp_path, look):
    files = {"kortit.csv": FINNISH, "kuvat/kettu.png": RED, "kuvat/susi.png": RED}
    game, ran = started(tmp_path, files, "--look", look)
    assert roles(ran) == {
        "name": ["kortti"],
        "cost": ["hinta"],
        "kind": ["laji"],
        "art": ["piirros"],
        "text": ["vaikutus"],
        "numbers": ["voima"],
        "small print": ["tunnus"],
    }
    assert run("check", game, "--strict").code == 0
    pdf = faces(game)
    wolf = page_texts(pdf)[1]
    for shown in ("K-2", "Eläin", "Susi", "4", "HINTA", "5 VOIMA", "Hyökkää kahdesti, ja poista tämä kortti."):
        assert shown in wolf
    assert "0 VOIMA" in page_texts(pdf)[5] and "VOIMA" not in page_texts(pdf)[2]
    assert extent(picture(pdf, 1), "red") and not extent(picture(pdf, 2), "red")
    assert run("list", game, "--json").json and "Susi" in run("list", game).out
    assert len((game / "project.yaml").read_text("utf-8").splitlines()) < 70
    ink = 1 - ImageStat.Stat(picture(pdf, 2).convert("L")).mean[0] / 255
    assert (ink < 0.05) == (look == "low-ink")


def test_a_new_kind_still_builds(tmp_path):
    game, _ = started(tmp_path, {"kortit.csv": FINNISH})
    with open(game / "kortit.csv", "a", encoding="utf-8") as table:
        table.write("K-7,Esine,Miekka,2,1,Terävä.,\n")
    assert "Esine" in page_texts(build(game, "--select", "Miekka"))[0]


def test_copies_come_only_from_a_heading_that_says_so(tmp_path):
    game, ran = started(tmp_path, {"k.csv": "Titel;Anzahl;Coin count\nFuchs;3;2\nEule;1;5\n"})
    assert roles(ran)["copies"] == ["anzahl"]
    assert len(page_texts(faces(game))) == 4


def test_odd_headings_and_cells_stay_text(tmp_path):
    table = "name,if,2nd,{{ 7*7 }},number,it's,text\nAnn,a1,b1,c1,d1,e1,Pay {R} or *more\n"
    table += "Bob,a2,b2,c2,d2,e2,{{ 6*7 }} or so.\n"
    game, _ = started(tmp_path, {"c.csv": table})
    ann, bob = page_texts(faces(game))
    assert all(cell in ann for cell in ("a1", "b1", "c1", "d1", "e1", "Pay {R} or *more"))
    assert "{{ 6*7 }}" in bob and "49" not in bob


def test_long_texts_get_a_larger_card(tmp_path):
    game, ran = started(tmp_path, {"c.csv": f"name,text\nSaga,{'Once upon a time. ' * 190}\nJoke,Short.\n"})
    assert "as the text needs the room" in ran.out
    assert page_texts(faces(game))[0].count("Once upon a time.") == 190


@pytest.mark.parametrize(
    ("table", "size"),
    [
        ("Tegel,Randen\nBocht,weg weg veld veld\nRecht,weg veld weg veld\n", "45"),
        ("tile,top,bottom,left,right\nBend,road,field,field,road\nRun,road,road,field,field\n", "45"),
        ("code,sides\nA,RRFFFF\nB,FRFRFF\nC,FFRFFR\n", "hex"),
    ],
)
def test_edges_give_tiles_and_their_check(tmp_path, table, size):
    game, ran = started(tmp_path, {"t.csv": table})
    assert "No tile fills" in ran.out and "edges" in roles(ran)
    assert size in (game / "project.yaml").read_text("utf-8")
    assert roles(ran)["edges"] in (["randen"], ["top", "right", "bottom", "left"], ["sides"])
    assert run("analyse", game, "--json").code == 0
    build(game)


def test_words_of_four_letters_are_no_edges(tmp_path):
    _, ran = started(tmp_path, {"c.csv": "name,suit\nWolf,Moon\nDeer,Tree\nBear,Moon\nToad,Pool\n"})
    assert roles(ran) == {"name": ["name"], "kind": ["suit"]}


def test_worksheets_become_sets(tmp_path):
    sheets = {
        "Spells": [["Name", "Text"], ["Spark", "Deal one.", None, "sum: 4"], [None, None, None, "mean: 2"]],
        "Charms": [["Name", "Text"], ["Ward", "Block one."]],
        "Beasts": [["Name", "Power"], ["Boar", 3]],
        "Broken": [["Name", "name"], ["a", "b"]],
        "Notes": [["Remember to playtest"]],
    }
    game, ran = started(tmp_path, {"deck.xlsx": workbook(sheets)})
    assert '"Broken" is left out' in ran.err and '"Notes"' in ran.out and "side notes" in ran.out
    texts = page_texts(faces(game))
    assert [re.search("Spark|Ward|Boar", text)[0] for text in texts] == ["Spark", "Ward", "Boar"]
    assert "sum" not in texts[0]
    assert run("new", tmp_path / "one", "--from", tmp_path / "mine/deck.xlsx", "--sheet", "beasts").code == 0
    assert len(page_texts(faces(tmp_path / "one"))) == 1


def test_a_font_for_other_letters_is_copied(tmp_path, monkeypatch):
    monkeypatch.setattr(typefaces, "_STAND_INS", ())
    monkeypatch.setattr(typefaces, "_FOLDERS", (ROOT / "fonts/dejavu-sans",))
    game, ran = started(tmp_path, {"c.csv": "name,text\nმელა,Draw.\n"})
    assert "Copied this computer's" in ran.out and list((game / "fonts").iterdir())
    assert "მელა" in page_texts(faces(game))[0]


def test_art_outside_the_folder_is_not_copied(tmp_path):
    write(tmp_path, {"secret.png": RED})
    game, ran = started(tmp_path, {"c.csv": "name,art\nSpy,../secret.png\n"})
    assert "placeholder" in ran.out and not list(game.rglob("*.png"))
    assert "secret.png" in page_texts(build(game))[0]


@pytest.mark.parametrize(
    ("table", "message"),
    [("name,count\nA,many\n", "c.csv:2:2"), ("name,text\n", "no rows"), ("name,name\na,b\n", "stands twice")],
)
def test_a_bad_table_leaves_nothing(tmp_path, table, message):
    write(tmp_path, {"c.csv": table})
    ran = run("new", tmp_path / "game", "--from", tmp_path / "c.csv")
    assert ran.code == 1 and message in ran.err and not (tmp_path / "game").exists()


@pytest.mark.parametrize("seed", range(12))
def test_any_table_builds_and_shows_its_cells(tmp_path, seed):
    rng = random.Random(seed)
    words = ["oak", "Ash", "élan", "река", "it's", "a_b", "50%", "#4", "x:y", "Q&A", "long" * 4]
    makers = [
        lambda: str(rng.randrange(-3, 120)),
        lambda: rng.choice(words),
        lambda: " ".join(rng.choices(words, k=rng.randrange(1, 25))),
        lambda: rng.choice(["", "X"]),
    ]
    columns = rng.choices(makers, k=rng.randrange(1, 14))
    rows = [[f"n{number}", *(make() for make in columns)] for number in range(rng.randrange(1, 7))]
    table = io.StringIO()
    csv.writer(table).writerows([["name", *(f"{rng.choice(words)} {n}" for n in range(len(columns)))], *rows])
    game, _ = started(tmp_path, {"c.csv": table.getvalue().encode()}, "--look", ("modern", "classic")[seed % 2])
    for row, text in zip(rows, page_texts(faces(game)), strict=True):
        assert all("".join(cell.split()) in "".join(text.split()) for cell in row), (row, text)


def test_letters_that_no_font_has_are_told_once(tmp_path, monkeypatch):
    monkeypatch.setattr(typefaces, "_installed", lambda wanted: ())
    write(tmp_path, {"c.csv": "name,text\nलोमड़ी,एक\nउल्लू,दो\n"})
    ran = run("new", tmp_path / "game", "--from", tmp_path / "c.csv")
    assert (ran.code, ran.err.count("error:")) == (1, 1) and "fallback_fonts" in ran.err
    assert (tmp_path / "game/project.yaml").exists()


def test_how_many_gives_the_copies_and_an_icon_that_is_added_later_is_found(tmp_path):
    (tmp_path / "cards.csv").write_text("Name,How many,Text\nNet,3,Catch one :fish: from the sea.\nBoat,2,Sail on.\n")
    assert "5 cards" in run("new", tmp_path / "game", "--from", tmp_path / "cards.csv").out
    waiting = run("check", tmp_path / "game")
    assert (waiting.code, "fish" in waiting.err) == (0, True)
    square = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'
    (tmp_path / "game/icons/fish.svg").write_text(square)
    assert "fish" not in run("check", tmp_path / "game").err


def test_art_comes_from_the_folder_that_has_most_of_it_and_never_from_another_project(tmp_path):
    blue = image_bytes(Image.new("RGB", (600, 400), "blue"))
    files = {"cards.csv": "name,art\nFox,fox.png\nOwl,owl.png\nElk,elk.png\n", "a-photo/fox.png": blue}
    files |= {"drawn/fox.png": RED, "drawn/owl.png": RED, "other/project.yaml": "format: 2", "other/art/elk.png": blue}
    started(tmp_path, files)
    assert {path.name: path.read_bytes() for path in tmp_path.glob("game/art/*")} == {"fox.png": RED, "owl.png": RED}


@pytest.mark.parametrize("label", ["HOW MANY", "MAXIMUM MOVEMENT"])
def test_a_label_keeps_clear_of_its_box(tmp_path, label):
    started(tmp_path, {"cards.csv": f"name,count,cost,{label},text\nFox,1,2,7,Draw two cards now.\n"})
    pdf = faces(tmp_path / "game")
    [(left, top, right, bottom)] = boxes(pdf, 0, label)
    for edge in (left - 0.9, right + 0.1):
        beside = picture(pdf, per_mm=20).crop([round(20 * side) for side in (edge, top, edge + 0.8, bottom)])
        assert beside.getcolors()[0][1] == (255, 255, 255) and len(beside.getcolors()) == 1


def test_art_that_is_too_large_is_not_copied(tmp_path):
    write(tmp_path, {"cards.csv": "name,art\nFox,fox.png\n"})
    with open(tmp_path / "fox.png", "wb") as file:
        file.truncate(101_000_000)
    ran = run("new", tmp_path / "game", "--from", tmp_path / "cards.csv")
    assert "the limit is 100 MB" in ran.err and not (tmp_path / "game").exists()
