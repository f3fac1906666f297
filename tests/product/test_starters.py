import json

import jsonschema
import pytest
import yaml
from support import ROOT, build, page_texts, run


@pytest.fixture(scope="module")
def schema():
    jsonschema.Draft7Validator.check_schema(found := run("schema").json)
    return jsonschema.Draft7Validator(found)


@pytest.mark.parametrize(("starter", "text"), [("cards", "Lucky Koi"), ("hexes", "Village"), ("board", "Home")])
def test_a_starter_builds_with_no_warning(tmp_path, schema, starter, text):
    assert run("new", tmp_path, "--starter", starter).code == 0
    assert run("check", tmp_path, "--strict").code == 0
    assert text in " ".join(page_texts(build(tmp_path)))
    assert (tmp_path / "out/rulebook.pdf").exists()
    assert json.loads((tmp_path / "project.schema.json").read_bytes()) == schema.schema


@pytest.mark.parametrize(
    ("starter", "text"), [("engine-building", "The Birdwatcher"), ("route-building", "Silvermine")]
)
def test_a_starter_with_rules_prints_its_pieces(tmp_path, starter, text):
    assert run("new", tmp_path, "--starter", starter).code == 0
    assert text in " ".join(page_texts(build(tmp_path, "--only", "sheets")))


@pytest.mark.parametrize("path", sorted(ROOT.glob("[ct]*/**/project.yaml")), ids=lambda path: path.parent.name)
def test_the_schema_accepts_every_bundled_project(schema, path):
    assert [fault.message[:200] for fault in schema.iter_errors(yaml.safe_load(path.read_bytes()))] == []


@pytest.mark.parametrize("slip", ["titel: A", "pieces: {a: {front: [rect: {fil: red}]}}", "styles: {a: {fnt: B}}"])
def test_the_schema_finds_a_slip(schema, slip):
    assert not schema.is_valid(yaml.safe_load(f"format: 1\n{slip}"))


@pytest.mark.parametrize(
    ("starter", "file", "old", "new", "text", "copies"),
    [
        ("cards", "goods.csv", "Green Tea,4", "Green Tea,5", "Green Tea", 5),
        ("cards", "goods.csv", "Red Lantern,3", "Paper Lamp,3", "Paper Lamp", 3),
        ("cards", "goods.csv", "Silk Fan,", "Rice,2\nSilk Fan,1,luck,1,1,fan,Wave.\nSilk Fan,", "Rice", 2),
        ("hexes", "tiles.yaml", "Lake, count: 4", "Lake, count: 7", "Lake", 7),
        ("hexes", "tiles.yaml", "- {name: Lake", "- {name: Dune, colour: tan, points: 1}\n- {name: Lake", "Dune", 1),
    ],
)
def test_a_starter_takes_its_first_edit(tmp_path, starter, file, old, new, text, copies):
    assert run("new", tmp_path, "--starter", starter).code == 0
    typed = (tmp_path / file).read_text("utf-8")
    assert old in typed
    (tmp_path / file).write_text(typed.replace(old, new), "utf-8")
    assert " ".join(page_texts(build(tmp_path))).count(text) == copies
