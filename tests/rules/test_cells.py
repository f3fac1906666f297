"""A cell is read as it is meant, or refused."""

import re
from pathlib import Path
from random import Random

import pytest
from rules.readings import READER, reading
from rules.small_games import Sitting, project
from support import run

import punchboard
from rules_engine.language.faults import Misrule
from rules_engine.testing import check_game

LINES = (Path(__file__).parent / "effects.txt").read_text("utf-8").splitlines()
EFFECTS = dict(line.split(" ⇒ ") for line in LINES if " ⇒ " in line)
READ = {text: meaning for text, meaning in EFFECTS.items() if meaning not in "?!"}
PLAY = "[may: {play: {pick: {card: hand}, do: [move: {piece: card, to: town}, resolve: card.effect]}}]"
ACTIONS = (
    "{build: {pick: {own: hand}, only_if: {touching: own.level}, do: [pay: {coins: own.cost}]}, rest: [], gather: []}"
)
GOODS = "{coins: {each: player}, wood: {each: player}, stone: {each: player}}"


def refused(text):
    with pytest.raises(Misrule) as failure:
        reading(text)
    return failure.value


@pytest.mark.parametrize("text", EFFECTS)
def test_an_effect_is_never_misread(text):
    if text in READ:
        assert reading(text) == READ[text]
    else:
        assert ("two ways" in refused(text).message) == (EFFECTS[text] == "?")


def test_both_readings_can_be_typed_as_the_hint_shows_them():
    for text in (text for text, meaning in EFFECTS.items() if meaning == "?"):
        one, other = re.findall(r'"(.+?)"', refused(text).hint)
        assert reading(one) != reading(other)


def test_case_spaces_and_a_full_stop_change_nothing():
    for text, meaning in READ.items():
        if not re.search(r"[(>]|\w\.\w", text):
            assert reading(f"  {text.upper().removesuffix('.').replace(' ', '  ')}. ").lower() == meaning.lower()


def test_any_jumble_is_read_or_refused_and_no_number_is_dropped():
    rng, words = Random(1), [word for text in EFFECTS for word in re.findall(r"\w+|\S", text)]
    starts, read = [re.findall(r"\w+|\S", text) for text in READ], 0
    for _ in range(6000):
        parts = [
            *rng.choice(starts),
            *rng.choice([[], [rng.choice(["and", "or", ", then", "to", ";"]), *rng.choice(starts)]]),
        ]
        for _ in range(rng.randrange(3)):
            parts[rng.randrange(len(parts))] = rng.choice([*rng.sample(words, 5), "", "(", '"', "\n", "\0", "٣"])
        text = " ".join(str(100 + n) if part.isdecimal() else part for n, part in enumerate(parts))
        try:
            meaning = reading(text)
        except Misrule as fault:
            assert fault.message and fault.hint
            continue
        read += 1
        assert set(re.findall(r"\d{3}", text)) <= set(re.findall(r"\d{3}", meaning)), text
    assert read > 1000


def test_all_that_is_read_compiles_and_plays(tmp_path):
    counters = ", ".join(f"{name}: {{each: player, start: 3}}" for name in READER.vocabulary.counters)
    rows = "".join(f'C{n},1,"farm, ship",red,1,2,"{text}"\n' for n, text in enumerate(READ))
    folder = project(
        tmp_path,
        cards=f"name,count,tags,colour,level,cost,effect\n{rows}Sawmill,1,,,1,1,\n",
        zones="town: {each: player, active: effect}, market: {}",
        counters=f"{{{counters}}}",
        dice="{die: 6}",
        define='{power: town.count, "steal(n)": [gain: {coins: n}], build: [score: 1]}',
        turn=f"[draw: 2, may: {ACTIONS}, {PLAY[1:]}",
    )
    check_game(punchboard.load(folder).game, games=2, tries=2)


@pytest.mark.parametrize(
    ("effect", "start", "moves", "after"),
    [
        ("Gain 1 coin for each wood", {"wood": [5]}, [], {"coins": 5}),
        ("Gain 1 coin for each wood", {}, [], {"coins": 0}),
        ("Pay 2 coins to gain 2 wood or 2 stone", {"coins": [2]}, ["gain 2 stone"], {"coins": 0, "stone": 2}),
        ("Pay 2 coins or 2 wood to score 3", {"coins": [2]}, ["pay 2 coins"], {"coins": 0, "score": 3}),
        ("Score 1; discard a card to gain 2 coins", {}, [], {"coins": 0, "score": 1}),
        ("Score 1; pay 9 coins to score 10; gain 1 wood", {"coins": [5]}, [], {"coins": 5, "score": 1, "wood": 1}),
        ("Score 2 for each red card in your town", {}, [], {"score": 2}),
    ],
)
def test_what_a_card_does(tmp_path, effect, start, moves, after):
    cards = f'name,count,suit,effect\nAxe,1,red,"{effect}"\n'
    game = Sitting(
        tmp_path, {"hand": [["Axe"]], **start}, cards=cards, zones="town: {each: player}", counters=GOODS, turn=PLAY
    )
    game.play("play Axe", *moves)
    assert {name: game[name][0] for name in after} == after


def test_a_card_is_not_discarded_to_pay_for_itself(tmp_path):
    cards = "name,count,effect\nAxe,1,Discard a card to gain 2 coins\nBow,1,\n"
    given = {"cards": cards, "zones": "town: {each: player}", "counters": GOODS, "turn": PLAY}
    assert "play Axe" in Sitting(tmp_path, {"hand": [["Axe", "Bow"]]}, **given).moves
    assert Sitting(tmp_path, {"hand": [["Axe"], ["Bow"]]}, **given).moves == ["done", "play Bow"]


def test_a_sentence_that_may_be_meant_to_wait_is_named_and_printed_first(tmp_path):
    cards = "name,count,effect\nFarm,4,each round: gain 1 coin; score 2\n"
    folder = project(
        tmp_path,
        cards=cards,
        zones="town: {each: player, active: effect}",
        counters=GOODS,
        turn=f"[draw: 1, {PLAY[1:]}",
    )
    assert 'cards.csv:2:3: warning: "score 2" happens at once' in run("check", folder).err
    assert reading("each round: gain 1 coin; score 2") == "score 2; @round start {gain 1 coins}"
