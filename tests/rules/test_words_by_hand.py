"""A text that is typed by hand is held against its row's effect."""

import pytest
from rules.small_games import PROJECT, project
from support import run

PARTS = {
    "counters": "{coins: {each: player, start: 9}, wood: {each: player, start: 9}}",
    "turn": "[draw: 1, may: {play: {pick: {card: hand}, do: [discard: card, resolve: card.effect]}}]",
    "end": "{when: round == 2, after: round}",
}


def told(folder, effect, text, *command, column="text", printed=None, tithe="gain: {wood: 2}"):
    """Writes the project anew, and gives the warnings of a command."""
    layout = PROJECT.replace("{{ name }}", printed or f"{{{{ {column} }}}}").replace("[32, 12]", "[32, 50]")
    cards = f'name,count,effect,{column}\nAxe,8,"{effect}","{text}"\n'
    project(folder / "game", cards=cards, files={"project.yaml": layout}, define=f"{{tithe: [{tithe}]}}", **PARTS)
    before = {path: path.read_bytes() for path in (folder / "game").iterdir()}
    name, *flags = command or ["build"]
    ran = run(name, folder / "game", *flags, *(["--out", folder / "out"] if name == "build" else []))
    assert ran.code == 0, ran.err
    assert {path: path.read_bytes() for path in (folder / "game").iterdir()} == before
    return ran.err


@pytest.mark.parametrize(
    ("effect", "text", "warning"),
    [
        ("score 9", "Score 1 point.", "says 1"),
        ("gain 1 coin", "Take two coins.", "says 2"),
        ("draw 2", "Draw a card.", "does not say 2"),
        ("pay 2 coins to gain 3 wood", "Pay 3 coins for 2 wood.", "has 3 where the rules have 2"),
        ("tithe", "Take 3 wood.", "says 3"),
        ("tithe", "Take 2 wood.", ""),
        ("draw 1; gain 2 coins", "Draw a card, and take two coins.", ""),
        ("if coins > 3: score 2", "With 4 or more coins, score 2.", ""),
    ],
)
def test_the_numbers_must_be_those_of_the_effect(tmp_path, effect, text, warning):
    found = told(tmp_path, effect, text)
    assert (f'the text of "Axe" {warning}' in found and "cards.csv:2" in found) if warning else not found, found


def test_only_printed_rules_text_is_held_against_the_effect(tmp_path):
    assert not told(tmp_path, "score 9", "Score 1 point.", printed="{{ name }}")
    assert not told(tmp_path, "score 9", "Built in 1612.", column="flavour_text")
    assert not told(tmp_path, "score 9", "A fine old axe.", printed="{{ in_words(effect) }} {{ text }}")
    assert "says 3" in told(tmp_path, "gain 2 coins", "Gain 3 coins.", "check", column="description")


def test_a_changed_meaning_is_named_until_the_text_changes_or_is_accepted(tmp_path):
    assert not told(tmp_path, "gain 2 coins", "Take 2 coins.")
    assert not told(tmp_path, "+2 Coins", "Take 2 coins.")
    for command in ("build", "build", "check"):
        assert 'has changed from "+2 Coins" to "gain 2 wood"' in told(tmp_path, "gain 2 wood", "Take 2 coins.", command)
    assert not told(tmp_path, "tithe", "Take 2 logs.")
    assert 'changed under "define"' in told(tmp_path, "tithe", "Take 2 logs.", tithe="lose: {wood: 2}")
    assert "Axe" not in told(tmp_path, "tithe", "Take 2 logs.", "check", "--accept-texts", tithe="lose: {wood: 2}")
    assert not told(tmp_path, "tithe", "Take 2 logs.", tithe="lose: {wood: 2}")
    assert "has changed" in told(tmp_path, "score 2", "Take 2 logs.")
