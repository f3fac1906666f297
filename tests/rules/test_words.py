"""Generated text says all of a rule as a card would, or the build asks for its words."""

import re
from random import Random

import pytest
from rules.random_rules import random_project
from rules.readings import reading
from rules.small_games import CLASSICS, PROJECT, STARTERS, project
from rules.worded import MEANINGS, READ, names
from support import ROOT, boxes, build, page_texts, run

from generator.declared.summary import RulesSummary
from generator.declared.summary.phrasebook import Phrasebook
from generator.project.loading import load
from generator.source.diagnostics import Failed
from rules_engine.language.faults import Misrule

CODE = re.compile(r"[{}\[\]_=<>*/|#]|\w\.\w|\w\(|\bnone\b|\s[,.]|  ", re.IGNORECASE)
POLDERLAND = ROOT / "examples/advanced/polderland"


@pytest.fixture(scope="module")
def english(tmp_path_factory):
    return names(tmp_path_factory.mktemp("en"))["in_words"]


@pytest.fixture(scope="module")
def dutch(tmp_path_factory):
    return names(tmp_path_factory.mktemp("nl"), "nl")["in_words"]


def is_beyond_the_grammar(text):
    """Formulas and the game's own words are spelled out, and a negative score is a loss."""
    return bool(
        re.search(
            r"steal\(|build\(|count\(power|\(die|piece\.level|those\(|score -|always.*count\(.*energy", MEANINGS[text]
        )
    )


@pytest.mark.parametrize("text", [text for text in READ if not is_beyond_the_grammar(text)])
def test_english_is_read_back_to_the_same_steps(english, text):
    assert reading(english(text)) == MEANINGS[text], english(text)


def test_effects_that_are_joined_at_random_are_read_back_too(english):
    rng, tried, wrong = Random(1), 0, []
    parts = [text for text in {MEANINGS[t]: t for t in READ}.values() if not is_beyond_the_grammar(text)]
    for _ in range(1500):
        one, other = rng.sample(parts, 2)
        text = one.rstrip(".") + rng.choice([". ", ", then ", " and ", ", or ", " or ", " to "]) + other
        if " ".join(english(other).lower().split()[:3]).strip(".,") in english(one).lower():
            continue  # Two options that are the same are one.
        if MEANINGS[one][:12] == MEANINGS[other][:12]:
            continue  # Two sentences for one moment are joined.
        try:
            meaning, words = reading(text), english(text)
        except (Misrule, Failed):
            continue
        try:
            again = reading(words)
        except Misrule:
            continue  # Words may go beyond the grammar, but must never be read as something else.
        tried += 1
        wrong += [(text, words)] if again != meaning else []
    assert tried > 400 and not wrong, "\n".join(map(str, wrong))


@pytest.mark.parametrize("text", [text for text in READ if MEANINGS[text] != "nothing"])
def test_every_effect_has_its_numbers_and_no_code_in_both_languages(english, dutch, text):
    for words in (english(text), dutch(text)):
        assert re.fullmatch(r"[A-Z].*\.", words) and not CODE.search(words), words
        assert set(re.findall(r"\d+", MEANINGS[text])) - {"0", "1"} <= set(re.findall(r"\d+", words))
    assert not re.search(r"\b(the|you|your|gain|each|and|or|if|card|cards)\b", dutch(text))


@pytest.mark.parametrize(
    ("effect", "en", "nl"),
    [
        ("others discard 1", "Each other player discards a card.", "Iedere andere speler legt een kaart af."),
        ("score 2 for each ship", "Score 2 points for each ship in your town.", "Scoor 2 punten per schip in je stad."),
        (
            "score (coins // 3)",
            "Score 1 point for every 3 coins you have.",
            "Scoor 1 punt per 3 munten in je bezit.",
        ),
        ("steal 2", "Take 2 coins from the player to your left.", "Neem 2 munten van de speler links van jou."),
        (
            "pay 1 coin: discard 2",
            "You may pay 1 coin to discard 2 cards.",
            "Je mag 1 munt betalen om 2 kaarten af te leggen.",
        ),
        (
            "if wood >= rules.fee: others draw 1",
            "If you have 3 or more wood, each other player draws a card.",
            "Als je 3 of meer hout hebt, trekt iedere andere speler een kaart.",
        ),
        (
            "after you build a ship: score 2",
            "After you build a ship, score 2 points.",
            "Nadat je een schip bouwt, scoor je 2 punten.",
        ),
        (
            "each round: gain 1 coin; each round: score 2",
            "At the start of each round, gain 1 coin and score 2 points.",
            "Aan het begin van elke ronde: ontvang 1 munt en scoor 2 punten.",
        ),
        ("always: +1 energy", "Your energy is 1 higher.", "Je energie is 1 hoger."),
    ],
)
def test_the_style_of_a_published_card(english, dutch, effect, en, nl):
    assert (english(effect), dutch(effect)) == (en, nl)


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (
            "{if: 'any(hand, it.cost > 4)', lose: {coins: 2}}",
            "If you have a card in your hand with a cost of more than 4, lose 2 coins.",
        ),
        (
            "may: {cash: {pick: {card: hand}, only_if: card.cost >= 5, do: [trash: card]}}",
            "You may trash a card from your hand, but only if that card’s cost is 5 or more.",
        ),
        (
            "may: {cash: {only_if: coins > wood + 1, says: 'pay {{ rules.fee }} coins', do: [pay: {coins: 3}]}}",
            "You may pay 3 coins, but only if the number of coins you have is more than your wood plus 1.",
        ),
        (
            "may: {cash: {only_if: coins > 6, because: Only the rich may., do: [score: 1]}}",
            "You may score 1 point, but only if you have more than 6 coins.",
        ),
        (
            "may: {cash: {only_if: coins > rules.fee, because: 'You need over {{ rules.fee }}.', do: [score: 1]}}",
            "You may score 1 point. You need over 3.",
        ),
        (
            "{as: others, if: hand.count > 3, discard: 1}",
            "Each other player discards a card if they have more than 3 cards in their hand.",
        ),
        (
            "{for: {v: others}, do: [let: {n: 'min(2, v.coins)'}, lose: {v.coins: n}, gain: {coins: n}]}",
            "Take 2 coins from each other player.",
        ),
        (
            "may: {a: {pick: {x: hand, y: hand}, do: [swap: {piece: x, with: y}]}}",
            "You may choose a card from your hand twice and swap the first card with the second card.",
        ),
        ("draw: {from: market, count: 2 * town.count}", "Draw 2 cards from the market for each card in your town."),
        ("take: {coins: 2}", "Take 2 coins from each other player."),
        (
            "each_player: [pick: {some: hand, up_to: 3}, discard: some]",
            "Each player chooses up to 3 cards from their hand and discards those cards.",
        ),
        (
            "offer: {to: me.left, give: {wood: 1}, get: {coins: 2}}",
            "Offer the player to your left 1 wood in exchange for 2 coins. They may refuse.",
        ),
        ("pass_on: hand", "Each player passes their hand to the player to their left."),
        ("{once: round, gain: {coins: 1}}", "Once per round, gain 1 coin."),
        ("{if: \"'sea' in modules\", draw: 1, else: [draw: 2]}", "Draw 2 cards."),
    ],
)
def test_a_summary_says_all_of_a_step(tmp_path, step, words):
    assert names(tmp_path, turn=f"[{step}]")["summary"]() == [words]


def test_every_tie_break_is_said(tmp_path):
    end = "{when: round == 3, after: round, most: [score, wood], least: hand.count, because: winter comes}"
    assert names(tmp_path, end=end)["summary"]("end") == [
        "The game ends after round 3. The player with the most points wins. "
        "In a tie, the tied player with the most wood wins. "
        "If still tied, the tied player with the fewest cards in their hand wins."
    ]


def test_a_line_never_breaks_between_a_number_and_its_icon(tmp_path):
    icon = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'
    layout = PROJECT.replace("{{ name }}", "{{ in_words(effect, icons=true) }}").replace(
        "game: game.yaml", "game: game.yaml\n    icons: icons"
    )
    # Some of these widths have room for "Gain 22", but not for the icon after it.
    layout = layout.replace("size: [32, 12]", 'size: ["{{ width }}", 40], markup: true, font_size: 10')
    cards = "name,width,effect\n" + "".join(f"C{width},{width},gain 22 coins\n" for width in (12, 12.5, 13, 13.5))
    files = {"project.yaml": layout, "icons/coins.svg": icon}
    printed = build(project(tmp_path, cards=cards, files=files, counters="{coins: {each: player}}"))
    gains, numbers = (sorted(boxes(printed, 0, word)) for word in ("Gain", "22"))
    assert len(gains) == len(numbers) == 4
    assert all(number[1] > gain[3] for gain, number in zip(gains, numbers, strict=True))


@pytest.mark.parametrize("seed", range(12))
def test_each_step_of_random_rules_is_worded_or_asked_about(tmp_path, seed):
    stage = load(random_project(tmp_path, seed)).stage
    for step in stage.game.rules.script.every_step:
        try:
            words = RulesSummary(Phrasebook(stage, icons=False)).step(step)
        except Failed as failure:
            assert "there are no words for this" in failure.problems[0].message and failure.problems[0].place
        else:
            assert not CODE.search(words), words


def test_teams_win_together_and_have_rivals(tmp_path):
    words = names(tmp_path, players="4", teams="me.number % 2")
    assert "The team with the most points in all wins." in words["summary"]("end")[0]
    assert words["in_words"]("each rival discards 1") == "Each rival discards a card."


HARD = "count(unique(hand, it.cost % 3))"


@pytest.mark.parametrize(
    ("parts", "asked", "line", "hint"),
    [
        ({"turn": f"[{{if: '{HARD} > 1', score: 1}}]"}, "summary()", "game.yaml:3", '"says:"'),
        ({"turn": f"[may: {{a: {{only_if: '{HARD} > 1', do: []}}}}]"}, "summary()", "game.yaml:3", '"because:"'),
        ({"turn": "[draw: 1]", "end": f"{{when: '{HARD} > 1'}}"}, "summary('end')", "game.yaml:4", '"because:"'),
        (
            {"turn": "[draw: 1]", "end": f"{{when: round == 2, most: [score, '{HARD}']}}"},
            "summary('end')",
            "game.yaml:4",
            "effects:",
        ),
        (
            {"turn": "[draw: 1]", "define": f"{{odd: [score: '{HARD}']}}"},
            "in_words('odd')",
            "game.yaml:4",
            '"effects: {odd: its words}" to words/en.yaml',
        ),
        # By then the hand is no longer the one that was counted.
        ({"turn": "[let: {n: hand.count}, discard: hand, draw: n]"}, "summary()", "game.yaml:3", '"says:"'),
    ],
)
def test_a_rule_with_no_words_stops_the_build_at_its_line(tmp_path, parts, asked, line, hint):
    files = {"project.yaml": PROJECT.replace("{{ name }}", f"{{{{ {asked} | join }}}}")}
    cards = "name,count,cost\nAxe,8,2\n"
    ran = run("build", project(tmp_path, cards=cards, files=files, **parts), "--out", tmp_path / "out")
    assert ran.code == 1 and line in ran.err and "there are no words" in ran.err and hint in ran.err, ran.err


def test_own_words_stand_in_for_a_step_and_for_a_formula(tmp_path):
    define = (
        f"{{kinds: '{HARD}', 'odd(n)': [score: 'n * {HARD}'], 'tip(n)': [{{score: n, says: 'tip {{{{ n + 1 }}}}'}}]}}"
    )
    words = "effects: {kinds: kind of price you hold, odd: 'Score {{ n }} for each odd one.'}"
    in_words = names(tmp_path, words=words, define=define)["in_words"]
    assert in_words("odd 2; score 3 for each kinds; tip 4") == (
        "Score 2 for each odd one. Score 3 points for each kind of price you hold. Tip 5."
    )


def test_a_template_is_filled_in_for_a_refusal_too(tmp_path):
    turn = "[may: {buy: {only_if: coins > 9, because: 'It takes {{ rules.fee }} coins', do: []}, rest: []}]"
    files = {"rules.yaml": "fee: 3", "examples.yaml": "- {name: a, position: {}, moves: [buy]}"}
    files["rulebook.md"] = "{{ figure('a') }}"
    assert "It takes 3 coins" in run("check", project(tmp_path, counters="{coins: 0}", turn=turn, files=files)).err


def test_icons_keep_to_their_numbers_and_hidden_counters_have_none(english):
    assert english("gain 1 wood; draw 1", icons=True) == "Gain 1\xa0:wood:. Draw a card."
    assert (
        english("gain 2 coins and 1 discount; +1 VP", icons=True) == "Gain 2\xa0:coins: and 1 discount. Gain 1 point."
    )


@pytest.mark.parametrize("folder", [*CLASSICS, *STARTERS, *sorted(POLDERLAND.parent.iterdir())], ids=lambda f: f.name)
def test_a_bundled_game_is_worded_or_asked_about_and_never_printed_as_code(folder):
    summary = load(folder).scope["summary"]
    for part in ("setup", "round", "turn", "scoring", "end"):
        try:
            assert not CODE.search(" ".join(summary(part)).replace("**", ""))
        except Failed as failure:
            assert folder not in (*STARTERS, POLDERLAND)
            assert failure.problems[0].place.file == "game.yaml" and "no words for this" in failure.problems[0].message


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "At the end of the game, score 1 point for each polder you own on the land."),
        ("nl", "Nadat je een scheepskaart bouwt, scoor je 2 punten."),
    ],
)
def test_polderland_prints_from_its_effects(language, words, tmp_path):
    assert run("build", POLDERLAND, "--language", language, "--out", tmp_path).code == 0
    printed = " ".join(page_texts(tmp_path / "sheets.pdf")).split()
    assert set(words.split()) <= set(printed)
