"""A save redraws the faces that read what it changed, and no others."""

import json
import shutil

import pytest
from PIL import Image
from preview.harness import edit
from preview.test_live_project import opened
from support import ROOT, write

from generator.preview.live.snapshot import FaceView

MARK = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="gold"/></svg>'
LINKS = '<svg viewBox="0 0 40 40"><image href="photo.png"/><text y="20" font-family="Own">A</text></svg>'
ICON_SET = json.dumps({"prefix": "set", "icons": {"moon": {"body": '<rect width="9" height="9" fill="gold"/>'}}})
KAVOON, COOKIE = ROOT / "fonts/kavoon/Kavoon_400Regular.ttf", ROOT / "fonts/cookie/Cookie_400Regular.ttf"
MANIFEST = """
    format: 1
    icons: [HERE/icons, HERE/set.json]
    fonts: {Own: HERE/own.ttf}
    pieces:
      plain: {size: 30, front: [text: {value: Plain}]}
      drawing: {size: 30, front: [image: {file: HERE/mark.svg}]}
      photo: {size: 30, front: [image: {file: HERE/photo.png, size: 2}]}
      linking: {size: 30, front: [image: {file: HERE/links.svg, shadow: true}]}
      icon: {size: 30, front: [image: {icon: sun}]}
      markup: {size: 30, front: [text: {value: "A :sun:", markup: true}]}
      from_set: {size: 30, front: [image: {icon: moon}]}
      font: {size: 30, front: [text: {value: Own, font: Own}]}
      goods: {size: 30, data: HERE/goods.csv, front: [background: "{{ colour }}"]}
      shows_salt: {size: 30, front: [piece: {name: Salt}]}
      shows_drawing: {size: 30, front: [piece: {name: drawing}]}
    """
USERS = {
    "mark.svg": {"drawing", "shows_drawing"},
    "photo.png": {"photo", "linking"},
    "icons/sun.svg": {"icon", "markup"},
    "set.json": {"from_set"},
    "own.ttf": {"font", "linking"},
    "goods.csv": {"Salt", "shows_salt"},
    "icons/unused.svg": set(),
    "notes.md": set(),
}


@pytest.fixture(params=[".", "../common"], ids=["own", "allowed"])
def folders(request, tmp_path):
    """The project, and the folder of the files that it reads."""
    project = write(tmp_path / "game", {"project.yaml": MANIFEST.replace("HERE", request.param)})
    texts = dict.fromkeys(("mark.svg", "icons/sun.svg", "icons/unused.svg"), MARK)
    texts |= {"set.json": ICON_SET, "goods.csv": "name,colour\nSalt,gold\nWool,red\n", "notes.md": "gold"}
    texts["links.svg"] = LINKS
    files = write((project / request.param).resolve(), texts)
    Image.new("RGB", (40, 40), "gold").save(files / "photo.png")
    shutil.copy(KAVOON, files / "own.ttf")
    return project, files


def faces(live):
    live.refresh()
    return {piece.name: live.face(reference, FaceView()) for reference, piece in live.current().pieces.items()}


def differing(before, after, part):
    return {name for name in before if before[name][part] != after[name][part]}


def failing(live):
    return {name for name, face in faces(live).items() if face["is_stale"]}


def change(path):
    if path.suffix == ".ttf":
        shutil.copy(COOKIE, path)
    elif path.suffix == ".png":
        Image.new("RGB", (40, 40), "pink").save(path)
    else:
        edit(path, "gold", "pink")


@pytest.mark.parametrize("file", USERS)
def test_a_file_redraws_the_faces_that_use_it(folders, file):
    before = faces(live := opened(*folders))
    assert not failing(live)
    change(folders[1] / file)
    after = faces(live)
    assert differing(before, after, "key") == differing(before, after, "svg") == USERS[file]
    assert not differing(after, faces(opened(*folders)), "svg")


@pytest.mark.parametrize("file", ["mark.svg", "icons/sun.svg", "set.json", "own.ttf"])
def test_a_missing_file_that_appears_mends_its_faces(folders, tmp_path, file):
    whole, path = faces(opened(*folders)), folders[1] / file
    path.rename(tmp_path / "away")
    live = opened(*folders)
    for _ in range(2):
        assert failing(live) >= USERS[file]
        (tmp_path / "away").rename(path)
        assert not failing(live)
        assert not differing(whole, faces(live), "svg")
        path.rename(tmp_path / "away")


@pytest.mark.parametrize("table", [None, 'name,colour\n"Salt,gold\n'], ids=["missing", "broken"])
def test_a_table_that_cannot_be_read_at_the_start_is_followed(folders, table):
    path = folders[1] / "goods.csv"
    whole = path.read_text()
    path.write_text(table) if table else path.unlink()
    edit(folders[0] / "project.yaml", "format: 1", "format: 1\ninclude: " + str(folders[1] / "more.yaml"))
    assert not (live := opened(*folders)).snapshot
    write(folders[1], {"more.yaml": "styles: {}"})
    assert live.refresh() and not live.snapshot
    path.write_text(whole)
    assert not failing(live)


def test_a_font_is_followed_while_its_bold_is_missing(folders):
    edit(folders[0] / "project.yaml", "{Own: ", "{Own: {bold: none.ttf, regular: ")
    edit(folders[0] / "project.yaml", "own.ttf}", "own.ttf}}")
    faces(live := opened(*folders))
    change(folders[1] / "own.ttf")
    assert not differing(faces(live), faces(opened(*folders)), "svg")


def test_a_picture_that_only_the_rulebook_shows_counts_as_a_save(folders):
    write(folders[1], {"cover.svg": MARK})
    live = opened(*folders)
    change(folders[1] / "cover.svg")
    assert live.refresh()


@pytest.mark.parametrize("new", ["steps: many", "steps: [2"])
def test_a_game_with_an_error_at_the_start_shows_it_and_recovers(tmp_path, new):
    file, old = "rules.yaml", "steps: 2"
    game = shutil.copytree(ROOT / "content/last-fairy-tale", tmp_path / "game")
    edit(game / file, old, new)
    described = (live := opened(game)).described()
    assert described["project"] is None
    assert described["problems"][0]["place"].startswith(f"{file}:") and described["problems"][0]["source"]
    edit(game / file, new, old)
    assert live.refresh() and live.described()["project"]["game"] and not live.problems
    assert live.face(next(iter(live.current().pieces)), FaceView())["svg"]


@pytest.mark.parametrize(
    ("value", "more", "file", "old", "new"),
    [
        ("{{ text }}", "shrink_to: 5, shared_size: true", "a.csv", "Rest", "Rest and rest and rest again"),
        ("{{ lookup('a', 'Wool').text }}", "wrap: true", "a.csv", "Rest", "Nap"),
        ("{{ set_total }}", "wrap: true", "a.csv", "Rest,1", "Rest,2"),
        ("{{ text }}", "markup: true", "k.csv", "red", "blue"),
    ],
)
def test_a_face_follows_the_other_rows_and_tables_that_it_shows(tmp_path, value, more, file, old, new):
    front = f'[text: {{value: "{value}", at: [5, 5], size: [30, 5], {more}}}]'
    manifest = f"format: 1\nkeywords: k.csv\npieces:\n  a: {{size: 40, data: a.csv, numbered: copies, front: {front}}}"
    tables = {"a.csv": "name,text,count\nSalt,Dig,1\nWool,Rest,1\n", "k.csv": "keyword,colour\nDig,red\n"}
    before = faces(live := opened(write(tmp_path, {"project.yaml": manifest, **tables})))
    edit(tmp_path / file, old, new)
    after = faces(live)
    assert "Salt" in differing(before, after, "key") & differing(before, after, "svg")
