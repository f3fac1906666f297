"""Faults in the game's content. The project itself lacks them: its stock is just enough."""

import re

import pytest
from support import ROOT, run

from generator.project.choices import Choices
from generator.project.loading import load
from generator.source.diagnostics import Report

TODAY = [
    ("pieces/forum.yaml", "bread, count: 13", "bread, count: 12", "tiles for the forum and the provinces"),
    ("pieces/forum.yaml", "votes: 2,", "votes: 2, joker: goods,", 'does not hold for "votes-2"'),
    ("pieces/arches.yaml", "[red, red]", "[red, blue, blue, blue]", 'asks for" does not hold for "triumph-1"'),
    ("pieces/arches.yaml", "kind: legion", "kind: legio", "has a reward in rules.yaml"),
    ("pieces/stones.yaml", "red, each: 2", "red, each: 3", "fill the bowls evenly"),
    ("pieces/ships.yaml", "[1, 3, 7, 14]", "[1, 3, 7]", 'does not hold for "alike"'),
    ("pieces/ships.yaml", "[2, 6, 11]", "[12, 16, 21]", "The grey side pays no more"),
    ("pieces/buildings.yaml", "harbour, points: 3", "army, points: 3", 'action" does not hold for "lighthouse-3"'),
    ("rules.yaml", "[4, 9, 16]", "[4, 9]", "unmet demands has its penalty"),
    ("rules.yaml", "[2, 4, 6]", "[2, 4, 4]", "on different slots"),
    ("rules.yaml", "6, 7, 8]", "6, 7, 8, 9, 10, 11]", "room for 10 spaces"),
    ("rules.yaml", "rival_penalty: 3", "rival_penalty: -3", "without a minus"),
    ("rules.yaml", "cards_drawn: 2", "cards_drawn: 0", "repeats at least once"),
    ("rules.yaml", "at: [22, 167]", "at: [22, 367]", "lies on the map"),
]
# Each of these stops the rules from loading.
IN_THE_RULES = [
    ("links: [lusitania]", "links: [atlantis]", 'unknown place "atlantis"'),
    (", links: [lusitania]", "", 'no link leads to "lusitania"'),
    ("3: 18, ", "", 'there is no entry for "3"'),
    ("followers: 15", "followers: 1", 'runs out of "supply"'),
]
# In a copy of the edition whose rules were in Python.
FAULTS = [
    ("pieces/forum.yaml", "bread, count: 13", "bread, count: 12", "has 79 pieces, and needs 80"),
    ("pieces/extras.yaml", "harbour, count: 2", "harbour, count: 1", "has 11 pieces, and needs 12"),
    ("pieces/demands.yaml", "bread, count: 5", "bread, count: 4", "has 14 pieces, and needs 15"),
    ("pieces/buildings.yaml", "points: 2}", "points: 2, count: 0}", "to fill the building site"),
    (
        "provinces.yaml",
        "[26, 172]}",
        "[26, 172]}\n- {id: thule, points: 1, at: [30, 30]}",
        'no road leads from the camp to "thule"',
    ),
    ("provinces.yaml", "[lusitania]", "[lusitania, atlantis]", 'no province "atlantis"'),
    ("provinces.yaml", "[lusitania]", "[lusitania, hispania]", "borders itself"),
    ("rules.yaml", "[gallia, raetia,", "[galia, raetia,", 'no province "galia"'),
    ("pieces/arches.yaml", "[red, red]", "[red, red, red]", "asks for 3 red, and a player has 2"),
    ("pieces/arches.yaml", "[red, red]", "[red, pink]", "asks for 1 pink, and a player has 0"),
    ("pieces/arches.yaml", "kind: legion", "kind: legio", 'no reward for "legio"'),
    ("pieces/stones.yaml", "red, each: 2", "red, each: 3", "13 stones, and the bowls start with 12"),
    ("rules.yaml", "3: 18, ", "", "time has no number for 3 players"),
    ("rules.yaml", ", 4: 10}", "}", "forum_tiles has no number for 4 players"),
    ("rules.yaml", "[4, 9, 16]", "[4, 9]", "3 demands, and unmet has 2"),
    ("rules.yaml", "[2, 4, 6]", "[2, 4, 4]", "named twice"),
    ("rules.yaml", "followers: 15", "followers: 1", "more followers start in the camps"),
    ("pieces/ships.yaml", "[1, 3, 7, 14]", "[1, 3, 7]", "4 scores and the grey side 3"),
    ("pieces/forum.yaml", "votes: 2,", "votes: 2, joker: goods,", "does one thing"),
    ("pieces/forum.yaml", "id: votes-2,", "id: wine,", "already an id in goods"),
    ("pieces/forum.yaml", "id: votes-2,", "id: two votes,", "an id is one word"),
    ("pieces/buildings.yaml", "harbour, points: 3", "army, points: 3", "give the action harbour"),
    ("pieces/bonuses.yaml", "[wine, oil]", "[wine, silk]", "not in the game"),
]


def test_the_bundled_game_passes_without_a_warning():
    ran = run("check", "six-bowls")
    assert (ran.code, "warning:" in ran.err) == (0, False)


def test_each_assertion_finds_its_fault(edited):
    for file, old, new, _ in TODAY:
        folder = edited(file, old, new)
    found = run("list", folder).err
    assert [said for *_, said in TODAY if said not in found] == []


@pytest.mark.parametrize(("old", "new", "said"), IN_THE_RULES)
def test_a_fault_of_the_numbers_is_found(edited, old, new, said):
    assert said in run("list", edited("rules.yaml", old, new)).err


@pytest.mark.parametrize(("file", "old", "new", "said"), FAULTS, ids=[fault[3] for fault in FAULTS])
def test_a_fault_of_a_stored_copy_is_found_at_its_line(edited, stored, file, old, new, said):
    source = (stored.folder.root / file).read_text("utf-8")
    line = source.count("\n", 0, source.index(old)) + 1 + new.count("\n")
    ran = run("list", edited(file, old, new, is_stored=True))
    assert ran.code == 1
    assert re.search(rf"{file}:{line}:\d+: error: .*{re.escape(said)}.*\n  hint: ", ran.err), ran.err


def test_a_fifth_quarter_needs_more_of_everything():
    ran = run("list", "six-bowls", "--set", "quarters=5")
    assert ran.code == 1
    assert ran.err.count("does not hold") == 4


def test_every_number_is_marked_known_or_invented():
    folder = ROOT / "content" / "six-bowls"
    for line in (folder / "rules.yaml").read_text("utf-8").splitlines():
        assert not re.match(r" *\w+: [^ {]", line) or re.search("# (known|invented)", line), line
    for path in set(folder.glob("pieces/*.yaml")) - {folder / "pieces" / "seats.yaml"}:
        assert re.search("^#.*invented", path.read_text("utf-8"), re.MULTILINE), path


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        (["ships.pairs.grey=[5, 6, 11]"], "the grey side pays more"),
        (["forum.games.meets=bread", *(f"arches.gift-{n}.meets=bread" for n in (2, 5, 8))], "a demand for games"),
    ],
)
def test_what_is_odd_but_playable_is_a_warning(stored, settings, said):
    report = Report()
    load(stored.folder.root, Choices(settings=tuple(settings)), report)
    assert [(problem.severity, said in problem.message) for problem in report.problems] == [("warning", True)]


def test_a_province_that_only_the_camp_borders_is_a_dead_end(edited):
    edited("provinces.yaml", "borders: [lusitania]", "borders: []", is_stored=True)
    report = Report()
    load(edited("rules.yaml", "[gallia, raetia,", "[lusitania, raetia,"), report=report)
    assert [problem.message for problem in report.problems] == ['a general who marches to "lusitania" can never leave']
