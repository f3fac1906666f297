"""Every recipe in the cookbook passes `check`, and its moves lead to the result that the page shows."""

import json
import re

import pytest
import yaml
from support import ROOT, run, write

PAGE = (ROOT / "docs/cookbook.md").read_text("utf-8")


def files_in(text):
    """The code blocks that stand under a file's name, by that name."""
    return dict(re.findall(r"^`([\w.]+)`\n\n```\w+\n(.*?)^```", text, re.M | re.S))


INTRODUCTION, *SECTIONS = re.split(r"^### ", PAGE, flags=re.M)
RECIPES = {section.splitlines()[0]: files_in(section) for section in SECTIONS}


def save(folder, files):
    """Writes a recipe into a folder, with the files that the introduction adds to it."""
    common = files_in(INTRODUCTION)
    table = next((name for name in files if name.endswith(".csv")), "cards.csv")
    project = common["project.yaml"].replace("cards", table.removesuffix(".csv"))
    return write(folder, {table: common["cards.csv"], **files, "project.yaml": project})


@pytest.mark.parametrize("recipe", RECIPES)
def test_a_recipe_passes_check_and_plays_as_shown(tmp_path, recipe):
    project = save(tmp_path, RECIPES[recipe])
    checked = run("check", project, "--strict")
    assert (checked.code, checked.err) == (0, "")

    played = run("replay", project, project / "examples.yaml", "--json")
    assert (played.code, played.err) == (0, "")
    examples = yaml.safe_load(RECIPES[recipe]["examples.yaml"])
    for example, line in zip(examples, played.out.splitlines(), strict=True):
        assert "expect" in example or "refused" in example
        end = json.loads(line)
        expected = example.get("expect", {})
        assert {name: end[name] for name in expected} == expected


def test_the_table_at_the_top_lists_every_recipe():
    listed = re.findall(r"\[([^]]+)\]\(#", INTRODUCTION)
    assert [name.lower() for name in listed] == [name.lower() for name in RECIPES]
