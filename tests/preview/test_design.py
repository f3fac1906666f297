"""The Design tab's edits, as they reach the files."""

import base64
import difflib
import random
import re
import shutil

import pytest
from editing.test_yaml_file import BUNDLED, TEXTS
from preview.designing import MANIFEST, TABLE, files_of, harbour, png
from support import build, deck, page_texts, picture, write

from generator.faces.elements import ELEMENTS
from generator.preview.api.design import DesignQuery, EditRequest
from generator.preview.design.design_tab import DesignTab
from generator.preview.design.palette import palette
from generator.preview.live.live_project import LiveProject
from generator.preview.live.snapshot import FaceView
from generator.project import Choices
from generator.source.diagnostics import Failed


def flat(elements):
    return [one for element in elements for one in (element, *flat(element["children"] or []))]


class Designer:
    def __init__(self, root, choices=None):
        self.root, self.live = root, LiveProject(root, choices or Choices())
        self.tab = DesignTab(self.live)
        self.live.refresh()
        self.go(next(iter(self.live.current().pieces)))

    def go(self, piece, side="front"):
        self.view = self.tab.view(DesignQuery(id=piece, side=side))

    def key(self, name):
        return next(element["key"] for element in flat(self.view["elements"]) if element["name"] == name)

    def box(self, name):
        return next(box for box in self.view["boxes"] if box["element"] == self.key(name))

    def do(self, do, **edit):
        asked = {key: self.view[key] for key in ("id", "side", "version")}
        self.view = self.tab.edit(EditRequest.model_validate({**asked, "edits": [{"do": do, **edit}]}))

    def set(self, name, option, value, **more):
        self.do("set", elements=[self.key(name)], option=option, value=value, **more)

    def drop(self, name, data, **target):
        self.do("file", name=name, data=base64.b64encode(data), **target)

    @property
    def text(self):
        return (self.root / "project.yaml").read_text()


@pytest.fixture
def designer(tmp_path):
    return Designer(harbour(tmp_path / "harbour"))


@pytest.mark.parametrize(
    ("name", "edit", "old", "new"),
    [
        ("title", {"move": (2.5, 0)}, "at: [5, 5], size: [40", "at: [7.5, 5], size: [40"),
        ("gem", {"move": (5, 8)}, "[1cm, 25%]", "[1.5cm, 35%]"),
        ("gem", {"grow": (2, 2)}, "size: 10,", "size: 12,"),
        ("gem", {"grow": (2, 0)}, "size: 10,", "size: [12, 10],"),
        ("gem", {"turn": 200}, "fill: red}", "fill: red, rotate: -160}"),
        ("dot", {"move": (-1, -1), "grow": (1, 1)}, "size: 6", "size: 7"),
        ("background", {"move": (1, 0)}, ": ivory", ": {fill: ivory, at: [1, 0], size: [60, 80]}"),
    ],
)
def test_a_drag_keeps_the_units(designer, name, edit, old, new):
    designer.do("reshape", element=designer.key(name), **edit)
    assert designer.text == MANIFEST.replace(old, new)


def test_a_resize_keeps_the_far_corner_whatever_the_anchor(designer):
    designer.set("gem", "anchor", "center")
    designer.do("reshape", element=designer.key("gem"), grow=(4, 0))
    assert designer.box("gem")["box"] == pytest.approx((5, 15, 14, 10))


def test_a_template_is_not_dragged_away(designer):
    designer.set("gem", "at", "{{ count * 5 }}", part=0)
    designer.do("reshape", element=designer.key("gem"), move=(0, 8))
    with pytest.raises(Failed, match="worked out for each row"):
        designer.do("reshape", element=designer.key("gem"), move=(1, 0))
    assert designer.text == MANIFEST.replace("[1cm, 25%]", '["{{ count * 5 }}", 35%]')


def test_a_value_of_a_style_changes_here_or_for_all(designer):
    designer.set("title", "font_size", "15", for_all=True)
    assert designer.text == MANIFEST.replace("font_size: 12", "font_size: 15")
    designer.set("title", "font", "Cookie")
    assert "size: [40, 10], font: Cookie}   # on top" in designer.text and "{font: Kavoon" in designer.text
    designer.set("title", "font", None)
    assert designer.text == MANIFEST.replace("font_size: 12", "font_size: 15")


def test_a_layout_that_extends_another_is_changed_in_its_own_lines(tmp_path):
    layouts = """
        layouts:
          card: [text: {id: name, value: Hi, at: [5, 5], color: red}]
          rare: {extends: card, elements: [text: {id: name, bold: true}]}
        """
    designer = Designer(deck(tmp_path, "\"{{ 'rare' }}\"", top=layouts))
    before = designer.text
    designer.do("reshape", element=designer.key("name"), move=(1, 0))
    assert designer.text == before.replace("true}", "true, at: [6, 5], size: [55, 75]}")
    designer.do("duplicate", elements=[designer.key("name")])
    assert designer.view["elements"][1]["values"]["colour"]["text"] == "red"


def test_the_tree_is_rearranged(designer):
    designer.do("move", element=designer.key("title"), to={"element": designer.key("rules"), "where": "after"})
    lines = MANIFEST.splitlines()
    assert designer.text.splitlines() == [*lines[:9], *lines[11:13], *lines[9:11], *lines[13:]]
    designer.do("move", element=designer.key("gem"), to={"element": designer.key("side"), "where": "in"})
    assert "            - rect: {id: gem, size: 10, fill: red}\n" in designer.text
    designer.do("move", element=designer.key("gem"), to={"element": designer.key("side"), "where": "after"})
    assert designer.box("gem")["box"] == (45, 26, 10, 10)
    designer.do("duplicate", elements=[designer.key("gem"), designer.key("rules")])
    assert designer.view["chosen"] == [designer.key("rules-2"), designer.key("gem-2")]
    designer.do("remove", elements=[designer.key(name) for name in ("dot", "side", "rules")])
    assert [one["name"] for one in designer.view["elements"]] == ["background", "rules-2", "title", "gem", "gem-2"]
    assert "      # The title.\n" in designer.text


@pytest.mark.parametrize("kind", sorted(ELEMENTS.keys() - {"art", "edges"}))
def test_each_kind_of_element_can_be_added(tmp_path, kind):
    designer = Designer(deck(tmp_path, "[]", top="  other: {size: 20, front: [background: red]}\nlanguage: en"))
    designer.do("add", kind=kind, to={})
    assert (designer.view["chosen"], designer.view["problems"]) == (["0"], [])
    assert designer.view["boxes"][0]["box"][2] > 0


def test_a_new_column_has_a_line_for_each_of_its_elements(tmp_path):
    designer = Designer(deck(tmp_path, "[]"))
    designer.do("add", kind="column", to={})
    designer.do("add", kind="text", to={"element": "0"})
    lines = ["- column:", "    at: [15, 25]", "    size: [30, 30]", "    gap: 1", "    elements:"]
    assert [line[6:] for line in designer.text.splitlines()[6:12]] == [
        *lines,
        "      - text: {value: Text, shrink_to: 6}",
    ]


def test_the_palette_has_every_option_of_every_element(designer):
    kinds = palette(designer.live.current().tracer)["kinds"]
    offered = {kind["name"]: {option["key"]: option["control"] for option in kind["options"]} for kind in kinds}
    assert {name: list(options) for name, options in offered.items()} == {
        name: list(kind.OPTIONS) for name, kind in ELEMENTS.items()
    }
    controls = [offered["text"][key] for key in ("font", "colour", "shadow", "align", "bold", "at", "font_size")]
    assert controls == ["font", "colour", "colour", "choice", "flag", "pair", "number"]


def test_an_edit_that_would_stop_the_project_is_not_written(designer):
    for option, value in (("font_size", "huge"), ("style", "none such"), ("value", "{{ name"), ("at", "[1,")):
        with pytest.raises(Failed):
            designer.set("title", option, value)
    with pytest.raises(Failed, match="not a number of copies"):
        designer.do("cell", id="goods/#1", column=None, value="many")
    assert files_of(designer.root) == {"project.yaml": MANIFEST.encode(), "goods.csv": TABLE.encode()}


def test_typed_text_stays_text(designer):
    typed = '<b>a: b; "c" #d {{ e }}'
    designer.do("cell", id="goods/#1", column="text", value=typed)
    designer.set("title", "value", "[a]: *b #c")
    assert f"[a]: *b #c {typed}" in page_texts(build(designer.root))[0]


def test_rows_and_columns(designer):
    designer.do("new column", name="Victory Points")
    designer.do("duplicate row")
    designer.do("cell", id=designer.view["id"], column="victory points", value="3")
    designer.do("new row")
    designer.go("goods/#4")
    designer.do("remove row")
    lines = ["Name;Count;Text;Victory Points", "Salt;2;Draw.;", "Salt 2;2;Draw.;3", "New;;;", "Crème;1;Pass.;", ""]
    assert (designer.root / "goods.csv").read_bytes() == "\r\n".join(lines).encode()


@pytest.mark.parametrize(
    ("file", "before", "renamed", "removed"),
    [
        (
            "a.csv",
            'Name;Cost;Text\nFox;"1";Go\nOwl;2\n',
            'Name;Coin Price;Text\nFox;"1";Go\nOwl;2\n',
            "Name;Text\nFox;Go\nOwl\n",
        ),
        ("a.csv", "cost, name\n1, Fox\n" * 2, "Coin Price, name\n1, Fox\n" * 2, "name\nFox\n" * 2),
        ("a.csv", "name,cost,cost.nl\nFox,1,2\n", "name,Coin Price,Coin Price.nl\nFox,1,2\n", "name\nFox\n"),
        (
            "a.yaml",
            "- Cost: 1\n  name: Fox\n- {name: Owl, cost: 2}  # wise\n- name: Elk\n",
            "- Coin Price: 1\n  name: Fox\n- {name: Owl, Coin Price: 2}  # wise\n- name: Elk\n",
            "- name: Fox\n- {name: Owl}  # wise\n- name: Elk\n",
        ),
        ("a.json", '[{"name": "Fox", "cost": 1}]', '[{"name": "Fox", "Coin Price": 1}]', '[{"name": "Fox"}]'),
    ],
    ids=range(5),
)
def test_a_column_is_renamed_with_its_uses_and_removed(tmp_path, file, before, renamed, removed):
    front = """[text: {if: cost, value: "cost {{ cost + 1 }} {{ 'cost' }}"}, group: badge]"""
    top = 'layouts: {badge: [text: {value: "{{ cost }}", at: [5, 30]}]}'
    designer = Designer(deck(tmp_path, front, data=file, count_column="none", top=top, files={file: before}))
    with pytest.raises(Failed, match="already a column"):
        designer.do("column", column="cost", name="NAME")
    designer.do("column", column="cost", name="Coin Price")
    assert (tmp_path / file).read_text() == renamed
    assert page_texts(build(tmp_path))[0].startswith("cost 2 cost 1")
    designer.do("column", column="coin price", name=None)
    assert (tmp_path / file).read_text() == removed


def test_rows_in_yaml(tmp_path):
    rows = "- {name: Spark, cost: [wood]}  # cheap\n"
    designer = Designer(deck(tmp_path, "[]", data="rows.yaml", files={"rows.yaml": rows}))
    designer.do("cell", id="cards/#1", column="cost", value="[wood, gold]")
    designer.do("new column", name="text")
    designer.do("new row")
    designer.do("cell", id="cards/#2", column="text", value="[a]: b")
    expected = '- {name: Spark, cost: [wood, gold], text: ""}  # cheap\n- {name: New, text: "[a]: b"}\n'
    assert (tmp_path / "rows.yaml").read_text() == expected


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"data": "a.csv", "top": "pull: {a.csv: 'https://example.org/a'}"}, "edit it at https://example.org/a"),
        ({"data": "art/*.png"}, "made from files"),
        ({"data": "../a.csv"}, "outside the project"),
    ],
)
def test_some_data_is_only_read(tmp_path, options, said):
    files = {"a.csv": "name\nA\n", "../a.csv": "name\nA\n", "art/a.png": png("red")}
    designer = Designer(deck(tmp_path / "deck", "[]", files=files, **options), Choices(allowed=(tmp_path,)))
    assert said in designer.view["read_only"]
    with pytest.raises(Failed, match=said):
        designer.do("cell", id="cards/#1", column="name", value="B")


def test_nothing_is_written_through_a_link_that_leaves_the_project(designer, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (designer.root / "art").symlink_to(tmp_path / "elsewhere")
    before = files_of(tmp_path)
    with pytest.raises(Failed, match="outside the project"):
        designer.drop("a.png", png("red"))
    assert files_of(tmp_path) == before


def test_a_dropped_picture_is_that_cards_art_until_it_is_undone(designer):
    before = files_of(designer.root)
    designer.drop("../My Salt.PNG", png("lime"))
    assert files_of(designer.root).keys() - before.keys() == {"art/my-salt.png"}
    assert (0, 255, 0) in {colour for _, colour in picture(build(designer.root, "--select", "Salt")).getcolors(10**6)}
    assert (0, 255, 0) not in {
        colour for _, colour in picture(build(designer.root, "--select", "Wool")).getcolors(10**6)
    }
    shutil.rmtree(designer.root / "out")
    designer.do("undo")
    assert files_of(designer.root) == before
    for name, data in (("a.png", b"no picture"), ("a.svg", b"<svg"), ("a.exe", png("red"))):
        with pytest.raises(Failed):
            designer.drop(name, data)
    assert files_of(designer.root) == before


def test_a_png_joins_cards_whose_layout_names_svg_files(tmp_path):
    designer = Designer(
        shutil.copytree(next(path.parent for path in BUNDLED if path.parent.name == "cards"), tmp_path / "p")
    )
    designer.drop("tea.png", png("lime"))
    designer.go("goods/#2")
    assert designer.view["problems"] == [] and "image/png" not in designer.view["svg"]
    designer.drop("tea.png", png("red"))
    assert re.findall(r"tea\S*?png", (designer.root / "goods.csv").read_text()) == ["tea.png", "tea-2.png"]
    assert designer.view["problems"] == [] and "image/png" in designer.view["svg"]


def test_a_file_that_was_changed_elsewhere_is_never_overwritten(designer):
    designer.set("gem", "fill", "green")
    theirs = designer.text.replace("      - background: ivory\n", "")
    write(designer.root, {"project.yaml": theirs})
    for attempt in (lambda: designer.set("gem", "fill", "blue"), lambda: designer.do("undo")):
        with pytest.raises(Failed, match="changed elsewhere"):
            attempt()
    assert designer.text == theirs


def test_a_project_with_errors_is_not_edited(designer):
    write(designer.root, {"goods.csv": "name,count\nSalt,many\n"})
    with pytest.raises(Failed, match="the project has errors"):
        designer.set("gem", "fill", "blue")
    assert designer.text == MANIFEST


def test_advice_is_applied_only_to_the_files_that_it_is_about(designer):
    version = designer.live.version
    assert designer.tab.apply_setting("goods.Salt.count", "5", version) == ["goods.csv"]
    with pytest.raises(Failed, match="advice is old"):
        designer.tab.apply_setting("goods.Salt.count", "6", version)
    assert "Salt;5;" in (designer.root / "goods.csv").read_text()
    designer.do("undo")
    assert (designer.root / "goods.csv").read_bytes() == TABLE.encode()


def test_a_cell_that_is_overruled_says_so(tmp_path):
    designer = Designer(harbour(tmp_path), Choices(settings=("goods.Salt.text=Rest.",)))
    with pytest.raises(Failed, match="overrules the cell"):
        designer.do("cell", id="goods/#1", column="text", value="Go.")


def test_what_does_not_fit_is_drawn_running_over(designer):
    designer.set("rules", "size", "6", part=1)
    assert not designer.box("rules")["has_failed"]
    designer.go("goods/#2")
    assert designer.box("rules")["has_failed"] and designer.box("rules")["box"] == (5, 50, 50, 6)
    assert "does not fit" in designer.view["problems"][0]["message"]
    assert "every rival" in designer.view["svg"] and "#d91a1a" in designer.view["svg"]


def test_a_large_set_gets_its_true_shared_size(tmp_path):
    rows = "name\n" + "A\n" * 20 + "A much longer name than fits\n"
    front = '[text: {id: name, value: "{{ name }}", size: [30, 6], shrink_to: 4, shared_size: true}]'
    designer = Designer(deck(tmp_path, front, data="a.csv", files={"a.csv": rows}))
    while not (survey := designer.live.surveyed()):
        pass
    assert survey["was_resized"]
    designer.do("reshape", element="0", move=(5, 5))
    assert drawn(designer.view["svg"]) == drawn(designer.live.face("cards/#1", FaceView())["svg"])


def drawn(svg):
    """Leaves out the groups that change nothing, and the names that follow from them."""
    return re.sub(r'<g>|<g class="element">|</g>|(?<=["#])d\w{8,}', "", svg).replace("-0 ", "0 ")


def copied(project, tmp_path):
    return Designer(shutil.copytree(project.parent, tmp_path / "copy"))


EDITABLE = [path for path in BUNDLED if path.parent.name not in ("project", "calibration")]


@pytest.mark.parametrize("project", EDITABLE, ids=lambda path: path.parent.name)
def test_the_face_in_the_editor_is_the_one_that_prints(project):
    designer = Designer(project.parent)
    for pieces in designer.live.current().project.sets.values():
        for piece in pieces.pieces[:1]:
            if piece.cutting.shape not in ("tuck-box", "die") and not piece.polyomino:
                designer.go(piece.reference)
                assert drawn(designer.view["svg"]) == drawn(designer.live.face(piece.reference, FaceView())["svg"])
                assert designer.view["boxes"]


@pytest.mark.parametrize("project", EDITABLE, ids=lambda path: path.parent.name)
def test_any_edit_changes_few_lines_and_undo_brings_back_every_byte(project, tmp_path):
    designer, luck = copied(project, tmp_path), random.Random(project.parent.name)
    states = [files_of(designer.root)]
    for kind in ("reshape", "set", "duplicate", "add"):
        designer.go(luck.choice(list(designer.live.current().pieces)))
        plain = [
            one for one in flat(designer.view["elements"]) if "{" not in str(one["values"].get("at", {}).get("text"))
        ]
        shown = {box["element"] for box in designer.view["boxes"] if not box["is_in_flow"]}
        key = luck.choice([one["key"] for one in plain if one["key"] in shown])
        edits = {
            "reshape": {"element": key, "move": (luck.randint(1, 9), -0.5)},
            "set": {"elements": [key], "option": "id", "value": luck.choice(TEXTS[:5])},
            "duplicate": {"elements": [key]},
            "add": {"kind": "rect", "to": {"element": key, "where": "before"}},
        }
        designer.do(kind, **edits[kind])
        states.append(files_of(designer.root))
        (name,) = [name for name in states[-1] if states[-1][name] != states[-2][name]]
        before, after = (state[name].decode() for state in states[-2:])
        lost = [line for line in difflib.ndiff(before.splitlines(), after.splitlines()) if line.startswith("- ")]
        assert len(lost) <= 3
        for kept in re.findall(r"\s# .*|\{\{.*?\}\}|[&*]\w+", "\n".join(lost)):
            assert kept in after
    for state in reversed(states[:-1]):
        designer.do("undo")
        assert files_of(designer.root) == state
    designer.do("redo")
    assert files_of(designer.root) == states[1]
