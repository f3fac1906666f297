"""What a game from data prints by itself."""

import pytest
import yaml
from rules.small_games import CARDS, PROJECT, project
from support import ROOT, boxes, build, page_texts

PARTS = {
    "counters": "{coins: {each: player, start: 2}}",
    "setup": "[deal: 2]",
    "turn": """[choose: {use: {pick: {card: hand}, do: [pay: {coins: 1}, discard: card, score: card.rank]},
        rest: [gain: {coins: 2}]}, refill: {zone: hand, to: 1}]""",
}


def book(folder, text, examples="[]", *flags, **parts):
    files = {"rulebook.md": text, "examples.yaml": examples}
    return " ".join(
        page_texts(build(project(folder, files=files, **{**PARTS, **parts}), *flags).with_name("rulebook.pdf"))
    )


def test_the_set_up_a_figure_and_the_summary(tmp_path):
    text = "{{ setup(2) }}\n\n{{ figure('a') }}\n\n{% for line in summary() %}{{ rich(line) }} {% endfor %}"
    found = book(tmp_path, text, "- {name: a, position: {hand: [[Cap, Axe]]}, moves: [use Cap]}")
    for words in (
        "Shuffle 8 cards into the deck, face down.",
        "Each player takes 4 pawns as their supply.",
        "Each player starts with 2 coins.",
        "Deal 2 cards to each player’s hand.",
        "Player 1 pays 1 coin, discards Cap and scores 3 points.",
        "Rest: gain 2 coins.",
        "Refill your hand to 1 card.",
    ):
        assert words in found


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "Draw 2 cards. Gain 1 coin. At the end of the game, score 3 points."),
        ("nl", "Trek 2 kaarten. Ontvang 1 munt. Aan het einde van het spel: scoor 3 punten."),
    ],
)
def test_a_cards_text_comes_from_its_effect(tmp_path, language, words):
    files = {
        "project.yaml": PROJECT.replace("{{ name }}", "{{ in_words(effect) }}").replace("[32, 12]", "[32, 50]"),
        "words/nl.yaml": "names: {coins: \"{{ 'munt' if n == 1 else 'munten' }}\"}",
    }
    cards = CARDS.replace("Axe,2,red,1,", "Axe,2,red,1,draw 2; +1 coin; at game end: score 3")
    folder = project(tmp_path, cards=cards, files=files, zones="yard: {active: effect}", **PARTS)
    assert words in " ".join(page_texts(build(folder, "--language", language)))


def test_the_dutch_phrases_are_all_there():
    def keys(words, prefix=""):
        return {
            k
            for key, value in words.items()
            for k in (keys(value, f"{prefix}{key}.") if isinstance(value, dict) else [prefix + key])
        }

    english, dutch = (
        yaml.load((ROOT / f"templates/words/play/{code}.yaml").read_bytes(), yaml.BaseLoader) for code in ("en", "nl")
    )
    assert {key for key in keys(english) if ".verbs." not in key} <= keys(dutch)


def test_zones_lie_where_the_designer_puts_them_on_a_board(tmp_path):
    board = "  mat: {size: [200, 100], shape: board, front: [background: green, text: {value: Corner, at: [4, 4]}]}\n"
    files = {"project.yaml": PROJECT.rstrip(" ") + "    " + board, "rulebook.md": "{{ figure('a', width=200) }}"}
    files["examples.yaml"] = "- {name: a, position: {left: [Axe], right: [Bow]}, figure: {zones: [left, right]}}"
    files["project.yaml"] += "    rulebook: {size: a3}\n"
    folder = project(
        tmp_path, zones="left: {at: [10, 30]}, right: {at: [130, 20]}", picture="{board: mat}", files=files
    )
    printed = build(folder).with_name("rulebook.pdf")
    corner, axe, bow = (boxes(printed, 1, word)[0] for word in ("Corner", "Axe", "Bow"))
    scale = (bow[0] - axe[0]) / 120
    assert (axe[0] - corner[0], axe[1] - bow[1]) == pytest.approx((10 * scale, 10 * scale), abs=0.7)
