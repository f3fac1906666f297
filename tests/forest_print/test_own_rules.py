"""A designer goes on with the game: adds rules in effects.yaml, renames tiles and deletes them."""

import re
import shutil

import pytest
import yaml
from support import ROOT, page_texts, picture, run

from generator.project import Choices, load
from rules_engine.games.forest import MODULES


@pytest.fixture
def game(edited):
    edited(
        "tiles.yaml",
        "# Roads\n",
        "- {id: glass, count: 2, roads: NS, special: mirror}\n"
        "- {id: wet, count: 3, roads: NE, symbols: [spring, riddle]}\n",
    )
    folder = edited("characters.yaml", "- {id: huntsman", "- {id: imp, power: changeling}\n- {id: huntsman")
    return shutil.copytree(ROOT / "tests/forest/own", folder, dirs_exist_ok=True)


def test_an_entry_shows_on_its_tile_the_aid_and_in_the_book(game, write_book):
    ran = run("build", game, "--only", "sheets", "--out", game / "out")
    assert (ran.code, "warning" in ran.err) == (0, False), ran.err
    tiles, cards = (" ".join(page_texts(game / "out" / f"sheets-{stock}-card.pdf")) for stock in ("thick", "thin"))
    assert tiles.count("Magic mirror") == 2
    assert (0, 255, 255) in {colour[:3] for _, colour in picture(game / "out/sheets-thick-card.pdf").getcolors(10**7)}
    book = write_book(game).text
    for words in (
        "goes back the way it came",
        "you gain a step",
        "swap places with another",
        "tells a riddle",
        "Rumpelstiltskin",
    ):
        assert words in cards and words in book
    assert "not in the draft’s rules: Magic mirror, Trading places, Fresh spring, Riddle." in book


def test_the_log_of_a_simulation_tells_the_entries_in_dutch(game):
    ran = run("simulate", game, "--games", 4, "--players", 6, "--jobs", 1, "--json")
    assert {"glass", "wet"} <= {row["piece"] for row in ran.json["pieces"] if row["games"]}
    project = load(game, Choices(language="nl"))
    position = {
        "phase": "actions",
        "tiles": [{"at": [0, 1], "roads": "S"}],
        "players": [{"character": "imp"}, {"at": [0, 1]}],
    }
    _, events = project.game.apply(project.game.start(2, position), "swap player 2")
    assert project.engine.told(events) == ["Stuivertje wisselen: speler 1 en speler 2 wisselen van plaats. [0,0 > 0,1]"]


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        (
            "effects.yaml",
            "monster.previous",
            "monster.previuos",
            r"effects.yaml:8:\d+: error: unknown name after a dot",
        ),
        ("effects.yaml", "kind: special", "kind: tile", r'effects.yaml:2:\d+: error: unknown kind "tile"'),
        (
            "effects.yaml",
            "mirror:",
            "chest:",
            r'effects.yaml:\d+:\d+: error: the game has a "chest" already|unknown special "mirror"',
        ),
        (
            "tiles.yaml",
            "special: mirror",
            "special: miror",
            r'tiles.yaml:5:\d+: error: unknown special "miror"\s+hint: did you mean "mirror"',
        ),
        ("effects.yaml", "en: Magic mirror, ", "", r"effects.yaml:3:\d+: error: this text has no translation"),
        (
            "effects.yaml",
            "piece: monster,",
            "piece: place,",
            r"effects.yaml:8:\d+: error: a monster or a player is expected",
        ),
    ],
)
def test_a_mistake_is_reported_at_its_line(game, edited, file, old, new, said):
    ran = run("simulate", edited(file, old, new), "--games", 10, "--jobs", 1, "--json")
    assert ran.code == 1 and re.search(said, ran.err) and "Traceback" not in ran.err, ran.err


def test_a_project_of_format_1_may_have_a_set_called_effects(edited):
    edited("project.yaml", "format: 2", "format: 1")
    game = edited(
        "project.yaml", "pieces:\n", "pieces:\n  effects: {size: 20, data: [{name: Fog}], front: [text: x]}\n"
    )
    assert load(game).sets["effects"].total == 1


def printed(folder, write_book, language):
    flags = [word for module in MODULES for word in ("--module", module)]
    sets = ("--select", "aid,module-aids,characters,counters", "--language", language)
    ran = run("build", folder, "--only", "sheets", "--out", folder / "out", *flags, *sets)
    assert ran.code == 0, ran.err
    book = write_book(folder, modules=MODULES, language=language)
    return " ".join([book.text, *page_texts(folder / "out" / "sheets.pdf")])


def mentions(names, text):
    return re.findall(rf".{{0,30}}\b(?:{'|'.join(names)})s?\b.{{0,30}}", text, re.IGNORECASE)


def named(words):
    """The names of the special tiles, of the symbols that are things, and of the characters."""
    rows = yaml.safe_load((ROOT / "content/last-fairy-tale/tiles.yaml").read_text())
    things = {row.get("special") for row in rows} - {None, "oak", "diamond"}
    things |= {"bomb", "switch", "distraction", "gate", "wall", "lair", "boulder"}
    return {name: words["names"][name] for name in sorted(things)}


@pytest.mark.parametrize("language", ["en", "nl"])
def test_a_renamed_tile_or_character_leaves_no_old_name(edited, write_book, language):
    file = (folder := edited("tiles.yaml", "# Roads", "# Roads")) / f"words/{language}.yaml"
    words = yaml.load(file.read_text("utf-8"), yaml.BaseLoader)
    old = [*named(words).values(), *(one["who"] for one in words["characters"].values())]
    words["names"] |= {name: f"Thing{number}" for number, name in enumerate(named(words))}
    for one in words["characters"].values():
        one["name"] = one["who"] = "Someone"
    file.write_text(yaml.safe_dump(words), "utf-8")
    text = printed(folder, write_book, language)
    assert not mentions(old, text)
    assert "Thing3" in text


def test_deleted_tiles_and_characters_leave_no_name_and_no_token(edited, write_book):
    words = yaml.load((ROOT / "content/last-fairy-tale/words/en.yaml").read_text("utf-8"), yaml.BaseLoader)
    folder, gone = edited("tiles.yaml", "# Roads\n", "- {id: plain, count: 30, roads: NES}\n"), named(words)
    rows = yaml.safe_load((folder / "tiles.yaml").read_text())
    rows = [row for row in rows if not gone.keys() & {*row, row.get("special"), *row.get("symbols", ())}]
    (folder / "tiles.yaml").write_text(yaml.safe_dump(rows))
    (folder / "characters.yaml").write_text("- {id: huntsman, power: sweep, count: 6}\n")
    text = re.sub(r"but not in this box:.*?\.", "", printed(folder, write_book, "en"))
    old = [*gone.values(), "Knight", "Pied Piper", "Aladdin", "Messenger", "soldier"]
    assert not mentions(old, text)
    tokens = {piece.name for piece in load(folder, Choices(modules=MODULES)).sets["tokens"].pieces}
    assert {name for name in tokens if "marker" not in name} == {
        "monster",
        "witch",
        "giant",
        "rubble",
        "arrow",
        "curse",
    }
