"""The first draft of a rulebook, from a game.yaml."""

import re
import shutil

import pytest
from rules.small_games import CARDS, PROJECT, project
from support import ROOT, build, page_texts, run, write

PARTS = {
    "counters": "{coins: {each: player, start: 2}}",
    "setup": "[deal: 2]",
    "turn": """[choose: {use: {pick: {card: hand}, do: [discard: card, resolve: card.effect]},
        rest: [gain: {coins: rules.wage}]}]""",
    "scoring": "[score: coins]",
}
FILES = {"rules.yaml": "wage: 3"}
EFFECTS = CARDS.replace("Axe,2,red,1,", "Axe,2,red,1,score 4")


def drafted(folder, *flags):
    ran = run("draft", folder, *flags)
    assert ran.code == 0, ran.err
    return ran.out


def book(folder, *flags):
    return " ".join(page_texts(build(folder, "--only", "rulebook", *flags).with_name("rulebook.pdf")))


def test_it_has_every_part_in_order_and_follows_the_numbers(tmp_path):
    drafted(folder := project(tmp_path, cards=EFFECTS, files=FILES, **PARTS))
    rest = book(folder)
    for words in (
        "A game for 2 players.",
        "8 cards",
        "Deal 2 cards to each player’s hand.",
        "Choose one: Use or Rest.",
        "then do what that card says.",
        "Figure 2 Use",
        "discards",
        "Gain 3 coins.",
        "Figure 3 Rest",
        "gains 3 coins.",
        "Score points equal to your coins.",
        "The game ends after round 9.",
        "Score 4 points.",
    ):
        assert words in rest
        rest = rest.partition(words)[2]
    changed = book(folder, "--set", "wage=7")
    assert "Gain 7 coins." in changed
    assert "gains 7 coins." in changed


def test_an_example_with_an_actions_name_takes_its_figure(tmp_path):
    drafted(folder := project(tmp_path, cards=EFFECTS, files=FILES, **PARTS))
    write(folder, {"examples.yaml": "- {name: use, position: {hand: [[Axe]]}, moves: [use Axe]}"})
    assert "Player 1 discards Axe and scores 4 points" in book(folder)


def test_it_never_replaces_a_file_or_leaves_the_project(tmp_path):
    folder = project(tmp_path / "game", files={**FILES, "rulebook.md": "Mine."}, **PARTS)
    for flags in ([], ["--to", "../out.md"], ["--to", "game.yaml"]):
        ran = run("draft", folder, *flags)
        assert (ran.code, "hint:" in ran.err) == (1, True)
    drafted(folder, "--to", "draft.md")
    assert (folder / "rulebook.md").read_text() == "Mine."
    assert sorted(path.name for path in tmp_path.rglob("*.md")) == ["draft.md", "rulebook.md"]


def test_actions_come_as_the_turn_reaches_them_and_their_details_get_no_heading(tmp_path):
    define = """{shop: [choose: {buy: {says: Buy a card, do: [draw: 1, may: {tip: [gain: {coins: 1}]}]}}],
        settle: [choose: {camp: [gain: {coins: 1}]}]}"""
    turn = "[choose: {work: [gain: {coins: 2}], rest: [gain: {coins: 1}]}, shop]"
    parts = {"define": define, **PARTS, "setup": "[each_player: [settle]]", "turn": turn}
    drafted(folder := project(tmp_path, **parts))
    assert re.findall("^## (.*)", (folder / "rulebook.md").read_text(), re.MULTILINE) == ["Work", "Rest", "Buy"]


def test_a_rule_with_no_words_is_marked_until_it_gets_some(tmp_path):
    wordless = "{gain: {coins: round * round + round * turn + turn // 2 + hand.count % 3}SAYS}"
    turn = f"[draw: 1, {wordless}, choose: {{rest: [gain: {{coins: 1}}]}}]"
    folder = project(tmp_path, **{**PARTS, "turn": turn.replace("SAYS", "")})
    assert "still to write: game.yaml:5:" in drafted(folder)
    assert re.search(r"Draw a card\..*Still to write\. \(game.yaml:5\)", book(folder))
    project(tmp_path, **{**PARTS, "turn": turn.replace("SAYS", ", says: Take your wages")})
    found = book(folder)
    assert ("Take your wages." in found, "Still to write" in found) == (True, False)


def test_one_card_with_no_words_leaves_the_others_in_the_table(tmp_path):
    cards = EFFECTS.replace(
        "Bow,2,red,2,", "Bow,2,red,2,score (coins * coins + round * turn + coins // 2 + hand.count % 3)"
    )
    folder = project(tmp_path, cards=cards, files=FILES, **PARTS)
    assert "still to write: cards.csv:3" in drafted(folder)
    assert re.search(r"Score 4 points\..*Still to write", book(folder))


def test_a_dutch_draft(tmp_path):
    words = "names: {coins: \"{{ 'munt' if n == 1 else 'munten' }}\", rest: rusten}"
    folder = project(tmp_path, files={**FILES, "words/nl.yaml": words}, **PARTS)
    drafted(folder)
    assert "rulebook.nl.md" in drafted(folder, "--language", "nl")
    found = book(folder, "--language", "nl")
    assert all(part in found for part in ("Een spel voor 2 spelers.", "Puntentelling", "krijgt 3 munten."))


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ("{attack: 6}", "Roll the attack."),
        ("{attack: {faces: 6, count: 2}}", "Roll 2 dice."),
        ("{attack: {faces: 6, count: 3}, defence: 6}", "Roll 3 dice for the attack."),
    ],
)
def test_a_roll_says_how_many_dice(tmp_path, dice, words):
    folder = project(tmp_path, dice=dice, turn="[roll: attack, choose: {rest: [score: 1]}]")
    drafted(folder)
    assert words in book(folder)


def test_a_title_stays_text(tmp_path):
    manifest = PROJECT.replace("data: cards.csv", "data: cards.csv\n        title: '<b>*Tools* | [x](y)'")
    drafted(folder := project(tmp_path, files={**FILES, "project.yaml": manifest}, **PARTS))
    assert book(folder).count("<b>*Tools* | [x](y)") >= 2


def test_a_deck_with_no_rules_is_told_what_it_needs(tmp_path):
    ran = run("draft", write(tmp_path, {"project.yaml": PROJECT.replace("game: game.yaml", ""), "cards.csv": CARDS}))
    assert (ran.code, "game: game.yaml" in ran.err) == (1, True)


@pytest.mark.parametrize("sample", ["templates/starters/tile-laying", "examples/advanced/duel"])
def test_the_draft_of_a_sample_builds(tmp_path, sample):
    folder = shutil.copytree(ROOT / sample, tmp_path / "game")
    (folder / "rulebook.md").unlink(missing_ok=True)
    drafted(folder)
    assert "Figure 2" in book(folder)
