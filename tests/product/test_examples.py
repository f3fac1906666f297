"""Every fenced block of the README, CONTRIBUTING.md and docs/ is run. `WAYS` says how; a block that it misses fails."""

import csv
import dataclasses
import json
import re
import shutil
import sys
import tomllib
from collections import defaultdict
from importlib.metadata import EntryPoints
from pathlib import Path
from types import ModuleType
from unittest import mock

import docx
import pytest
import yaml
from PIL import Image
from product import terminal
from product.examples import BLOCKS, DOCS, blocks, example_project
from product.terminal import assert_shown, typed
from support import ROOT, build, image_bytes, page_texts, run, write

import punchboard
from generator.render.cmyk.own_profile import own_profile

HERE, GAME = Path(), Path("my-game")
SMALL_GAME = Path(__file__).with_name("small-game")
MAGPIE = ROOT / "examples/magpie"


def passes(*words):
    ran = run(*words)
    assert (ran.code, ran.err) == (0, "")
    return ran.out


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def printed(project, name="sheets.pdf"):
    return " ".join(page_texts(build(project).with_name(name)))


# Commands


def plain_starter():
    """Writes the cards of the `cards` starter as `my-game`, without the art that would take most of the time."""
    faces = "front: [text: {value: '{{ name }}', at: [5, 5]}], back: [background: teal]"
    project = f"format: 2\npieces: {{goods: {{data: goods.csv, size: poker, {faces}}}}}"
    write(GAME, {"project.yaml": project, "goods.csv": terminal.CARDS, "rulebook.md": "Play a card."})


def commands(*section):
    """Runs a section's commands, on the plain starter unless they make a project. A `text` block is what they print."""
    if not GAME.exists() and not any("new my-game" in block.text for block in section):
        plain_starter()
    said = ""
    for block in section:
        if block.language == "sh":
            said = typed(block.text)
        else:
            assert_shown(block.text, said)


def commands_on_your_files(*section):
    card = Image.new("RGB", (750, 1050), "teal")
    files = {"pictures/fox.png": image_bytes(card), "sheets.pdf": image_bytes(card, "PDF", resolution=300)}
    write(HERE, {"cards.xlsx": terminal.WORKBOOK, **files})
    shutil.copytree(ROOT / "templates/starters/cards/art", "art")
    commands(*section)


def commands_with_rules(*section):
    shutil.copytree(SMALL_GAME, GAME)
    commands(*section)


def commands_with_a_profile(*section):
    write(HERE, {"press.icc": own_profile(300)})
    commands(*section)


def differences(block, output):
    for name in ("my-old-game", GAME):
        passes("new", name)
    edit(GAME / "goods.csv", "Silk Fan,3", "Silk Fan,5")
    edit(GAME / "stalls.csv", "#2b3380", "#2b7380")
    commands(block, output)


def a_problem(output):
    assert_shown(output.text, run("check", write(GAME, {"project.yaml": "format: 2\ntitel: Stew"})).err)


def an_address(block):
    passes("new", GAME, "--starter", "blank")
    edit(GAME / "project.yaml", "pieces:", block.text + "pieces:")
    passes("pull", GAME, "--yes")
    assert (GAME / "cards.xlsx").exists()


def playtests(block, dialogue, stored):
    plain_starter()
    said = typed(block.text)
    for line in dialogue.text.splitlines():
        assert_shown(line.split(":")[0], said)
    write(GAME, {"playtests/mine.yaml": stored.text})
    run("playtest", "report", GAME, "--out", "report")
    report = Path("report/report.html").read_text("utf-8")
    assert "may it draw twice?" in report and "May it draw twice?" in report


# Projects


def project_file(block):
    """Builds a layout, or a part of project.yaml, with no warning."""
    presets = example_project(GAME, block.text).get("presets")
    passes("build", GAME, *(["--preset", *presets] if presets else []))


def shared_file(block):
    """Requires that the project of the examples has this file, so that they build with it."""
    example_project(GAME, "[]")
    assert block.text.encode() in [file.read_bytes() for file in GAME.rglob("*.*")]


def rulebook(block):
    example_project(GAME, "[text: {id: cost, value: A, at: [5, 5], size: 9}, text: {id: text, value: B, at: [5, 50]}]")
    edit(GAME / "project.yaml", "    data:", "    back: [background: teal]\n    data:")
    write(GAME, {"rulebook.md": block.text})
    passes("build", GAME, "--only", "rulebook")


def word_file(options, text):
    example_project(GAME, options.text)
    document = docx.Document()
    for line in text.text.splitlines():
        document.add_paragraph(line)
    document.save(GAME / "rules.docx")
    (GAME / "rulebook.md").unlink()
    assert "Deal 5 cards. Whoever holds Salt pays" in printed(GAME, "rulebook.pdf")


def words(block):
    example_project(GAME, """[text: {value: '{{ say("back.motto") }}, {{ say("draw", n=2) }}', at: [5, 5]}]""")
    assert "Fair winds, Draw 2 cards" in printed(write(GAME, {"words/en.yaml": block.text}))


def tutorial(cards, project, icon, preview, book, printing):
    files = {"cards.csv": cards, "project.yaml": project, "icons/drop.svg": icon, "rulebook.md": book}
    write(Path("potions"), {name: block.text for name, block in files.items()})
    passes("check", "potions", "--strict")
    typed(preview.text + printing.text)
    assert " ".join(page_texts("output/potions/sheets.pdf")).count("Toad Tea") == 4


# Rules


def game_tutorial(cards, project, zones, pot, turn, examples, book, last):
    files = {"cards.csv": cards.text, "project.yaml": project.text, "game.yaml": zones.text}
    stew = write(Path("stew"), {**files, "rulebook.md": "{{ setup(3) }}"})
    passes("check", stew, "--strict")
    edit(stew / "game.yaml", "deal: 3", "deal: 7")
    assert "runs out" in run("check", stew).err
    rules = zones.text.replace("  pot: {}\n", pot.text) + turn.text
    write(stew, {"game.yaml": rules, "examples.yaml": examples.text, "rulebook.md": book.text})
    edit(stew / "project.yaml", 'value: ""', 'value: "{{ in_words(effect) }}"')
    assert "no errors, 0 warnings" in typed(last.text)
    assert "Pay 1 spoon to score 5 points." in " ".join(page_texts("output/stew/sheets.pdf"))


def save_recipe(folder, recipe):
    """Writes each block under the file's name that stands above it, with the files that the cookbook adds."""
    files = {block.before.strip("`"): block.text for block in recipe}
    table = next((name for name in files if name.endswith(".csv")), "cards.csv")
    project = blocks("cookbook", "yaml")[0].replace("cards", table.removesuffix(".csv"))
    assert files.keys() <= {table, "game.yaml", "rules.yaml", "examples.yaml"}
    write(folder, {table: blocks("cookbook", "csv")[0], **files, "project.yaml": project})


def recipe(*files):
    save_recipe(HERE, files)
    passes("check", "--strict")
    ends = passes("replay", ".", "examples.yaml", "--json").splitlines()
    for example, end in zip(yaml.safe_load(Path("examples.yaml").read_text("utf-8")), ends, strict=True):
        assert "expect" in example or "refused" in example
        expected = example.get("expect", {})
        assert {name: json.loads(end)[name] for name in expected} == expected
    assert f"[{files[0].heading.lower()}](#" in (DOCS / "cookbook.md").read_text("utf-8").lower()


def trying_a_recipe(project, table, block):
    save_recipe(HERE, [block for block in BLOCKS if (block.page, block.heading) == ("cookbook", "Push your luck")])
    assert [Path(name).read_text("utf-8") for name in ("project.yaml", "cards.csv")] == [project.text, table.text]
    typed(block.text)


def part_of_the_rules(block, words=None):
    """Adds a part of game.yaml to a small game, or steps to its one action, and has that played."""
    shutil.copytree(SMALL_GAME, GAME)
    rules, part = (yaml.load(text, yaml.BaseLoader) for text in ((GAME / "game.yaml").read_text("utf-8"), block.text))
    if isinstance(part, list):
        rules["turn"][0]["choose"]["build"]["do"] += part
    else:
        rules |= {key: rules[key] | value if key in ("zones", "counters") else value for key, value in part.items()}
    write(GAME, {"game.yaml": yaml.dump(rules, sort_keys=False), "words/en.yaml": words.text if words else "{}"})
    modules = [f"--module={name}" for name in rules.get("modules", ())]
    assert "no errors" in passes("check", GAME, *modules)
    if words:
        assert "builds Mill, for 2 points" in passes("replay", GAME, GAME / "examples.yaml")


def figure_of_the_starter(block):
    passes("new", GAME, "--starter", "tile-laying")
    write(GAME, {"examples.yaml": block.text, "rulebook.md": '{{ figure("scoring") }}'})
    assert "puts Copse on the land" in printed(GAME, "rulebook.pdf")


def figure_of_the_island(example, shown=None):
    passes("new", GAME, "--starter", "worker-placement")
    [name] = [one["name"] for one in yaml.safe_load(example.text)]
    write(GAME, {"examples.yaml": example.text, "rulebook.md": shown.text if shown else f'{{{{ figure("{name}") }}}}'})
    passes("build", GAME, "--only", "rulebook", "--out", "out")
    assert re.search("Player . puts a worker|Not allowed", " ".join(page_texts(Path("out/rulebook.pdf"))))


def played_example(block):
    game = {"rome": "six-bowls"}.get(block.page, block.page)
    assert "expect:" in block.text
    passes("replay", game, write(HERE, {"example.yaml": block.text}) / "example.yaml")


def part_of_the_forest(block):
    """Adds rows to the deck of a copy, or entries to its effects."""
    shutil.copytree(ROOT / "content/last-fairy-tale", GAME)
    with open(GAME / ("tiles.yaml" if block.text.startswith("-") else "effects.yaml"), "a", encoding="utf-8") as file:
        file.write(block.text)
    assert punchboard.load(GAME).game.check() == []


# Python


def python(block):
    plain_starter()
    exec(block.text, {"__name__": "example"})


def plug_in(entry_point, content, table, figure, test):
    """Runs the excerpts in place of the example's own code, and builds its project with them."""
    own = tomllib.loads((MAGPIE / "pyproject.toml").read_text("utf-8"))["project"]["entry-points"]
    assert tomllib.loads(entry_point.text)["project"]["entry-points"] == own
    names = {name: getattr(punchboard, name) for name in punchboard.__all__}
    rules = sys.modules["magpie_rules"] = ModuleType("magpie_rules")  # The conformance kit pickles its states.
    exec((MAGPIE / "punchboard_magpie/rules.py").read_text("utf-8"), vars(rules))
    names |= vars(rules)
    for block in (content, table, figure, test):
        exec(block.text, names)
    plugin = dataclasses.replace(names["plugin"], figure=names["figure"])
    installed = mock.Mock(load=lambda: plugin)
    installed.name = "magpie"
    with mock.patch("generator.project.game.engine.entry_points", return_value=EntryPoints([installed])):
        project = shutil.copytree(MAGPIE / "project", GAME)
        assert "The magpie flies home." in printed(project, "rulebook.pdf")
    trinkets = list(csv.DictReader((project / "trinkets.csv").read_text("utf-8").splitlines()))
    names["content"] = names["Content"](trinkets=trinkets, rules={"beakful": 4, "bonus": 5})
    names["test_it_follows_the_protocol"]()


def not_run(block):
    """Stands for the two kinds of block that cannot be run: the sketches of the architecture, and nginx's settings."""


BY_PAGE, BY_SECTION, BY_BLOCK = 1, 2, 3
WAYS = [
    # Pages, heading and languages (none for any), which blocks are run together, and how.
    ("tutorial", "", "", BY_PAGE, tutorial),
    ("game-tutorial", "", "", BY_PAGE, game_tutorial),
    ("playtests", "", "", BY_PAGE, playtests),
    ("cookbook", "Trying a recipe", "", BY_SECTION, trying_a_recipe),
    ("cookbook", "", "csv yaml", BY_SECTION, recipe),
    ("README", "", "sh", BY_SECTION, commands_on_your_files),
    ("starting", "", "yaml", BY_BLOCK, an_address),
    ("starting", "", "sh text", BY_SECTION, commands_on_your_files),
    ("advice hosting simulation", "", "sh text", BY_SECTION, commands_with_rules),
    ("shops", "", "sh", BY_SECTION, commands_with_a_profile),
    ("analysis", "Differences", "sh text", BY_SECTION, differences),
    ("commands", "", "text", BY_BLOCK, a_problem),
    ("rulebooks", "Writing in Word", "", BY_SECTION, word_file),
    ("architecture", "", "text", BY_BLOCK, not_run),
    ("hosting", "", "nginx", BY_BLOCK, not_run),
    ("", "", "sh text", BY_SECTION, commands),
    ("rules", "Figures", "yaml", BY_BLOCK, figure_of_the_starter),
    ("rules", "Your own captions", "yaml", BY_SECTION, part_of_the_rules),
    ("rules", "", "yaml", BY_BLOCK, part_of_the_rules),
    ("figures", "An example of play", "", BY_SECTION, figure_of_the_island),
    ("figures", "Finding a turn", "", BY_SECTION, figure_of_the_island),
    ("figures", "A move that is not allowed", "", BY_SECTION, figure_of_the_island),
    ("rome", "", "yaml", BY_BLOCK, played_example),
    ("last-fairy-tale", "Positions", "yaml", BY_BLOCK, played_example),
    ("last-fairy-tale forest-effects", "", "yaml", BY_BLOCK, part_of_the_forest),
    ("languages", "Your words", "yaml", BY_BLOCK, words),
    ("", "", "yaml", BY_BLOCK, project_file),
    ("", "", "csv xml", BY_BLOCK, shared_file),
    ("", "", "markdown", BY_BLOCK, rulebook),
    ("plugins", "An agenda", "python", BY_BLOCK, python),
    ("plugins", "", "toml python", BY_PAGE, plug_in),
    ("", "", "python", BY_BLOCK, python),
]


def no_way(block):
    pytest.fail(f"nothing runs the block at line {block.line} of {block.page}.md: name its language, or add to WAYS")


def way_of(block):
    for pages, heading, languages, together, way in WAYS:
        is_its_page = not pages or block.page in pages.split()
        is_its_language = not languages or block.language in languages.split()
        if is_its_page and is_its_language and heading in ("", block.heading):
            return way, (block.page, block.heading, block.line)[:together]
    return no_way, (block.page, block.heading, block.line)


EXAMPLES = defaultdict(list)
for found in BLOCKS:
    EXAMPLES[way_of(found)].append(found)


@pytest.mark.parametrize(("way", "place"), EXAMPLES, ids=["-".join(map(str, place)) for _, place in EXAMPLES])
def test_an_example(way, place, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    terminal.seal(monkeypatch)
    way(*EXAMPLES[way, place])
