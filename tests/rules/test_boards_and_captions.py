"""Zones on a designer's own boards, their own captions, and figures that can be read in print."""

import math
import random
import re
from itertools import pairwise

import pytest
from rules.small_games import PROJECT, Sitting, project
from support import boxes, build, page_texts, refusal, run

import punchboard
from generator.scene.areas import Area, Room, Taken, around
from generator.scene.arrows import WORD, route
from rules_engine import examples

BOARDS = """
      town:
        size: [240, 100]
        shape: board
        front:
          - background: green
          - text: {value: Corner, at: [4, 2], size: [30, 8]}
          - rect: {id: stall, at: [20, 20], size: [40, 60], fill: white}
          - rect: {id: stall, at: [SECOND, 30], size: [40, 60], fill: white}
      mats:
        data: [name: Farm]
        count: 2
        size: [120, 80]
        front:
          - text: {value: Home, at: [4, 2], size: [30, 8]}
          - rect: {id: barn, at: [70, 10], size: [40, 60], fill: white}
    rulebook: {size: a4}
"""
ANCHORED = "market: {on: stall, track: 2, limit: 1}, barn: {each: player, on: barn}"
BUYING = "[choose: {buy: {pick: {card: market.pieces}, do: [move: {piece: card, to: barn}, TOLD]}, rest: []}]"


def town(folder, text="", example="", *, second=180, zones=ANCHORED, told="score: 1", words="{}", **parts):
    files = {
        "project.yaml": PROJECT.rstrip() + BOARDS.replace("SECOND", str(second)),
        "rulebook.md": text or "Rules.",
        "examples.yaml": f"[{example}]",
        "words/en.yaml": words,
    }
    turn = BUYING.replace("TOLD", told)
    return project(folder, zones=zones, files=files, picture="{board: town, mat: mats}", turn=turn, **parts)


def book_of(folder):
    return build(folder, "--only", "rulebook").with_name("rulebook.pdf")


def page_with(book, words):
    return next(number for number, text in enumerate(page_texts(book)) if words in text)


@pytest.mark.parametrize("second", [100, 180])
def test_places_lie_on_the_elements_of_the_board_and_follow_them(tmp_path, second):
    example = "{name: a, position: {market: {1: Axe, 2: Bow}}, figure: {zones: all}}"
    book = book_of(town(tmp_path, "{{ figure('a', width=170) }}", example, second=second))
    page = page_with(book, "Corner")
    (corner,), (axe,), (bow,) = (boxes(book, page, word) for word in ("Corner", "Axe", "Bow"))
    zoom = (axe[0] - corner[0]) / 20
    assert (bow[0] - axe[0]) / zoom == pytest.approx(second - 20, rel=0.04)
    assert (bow[1] - axe[1]) / zoom == pytest.approx(10, abs=1)


def test_each_player_has_their_zone_on_their_own_mat(tmp_path):
    example = "{name: a, position: {barn: [[Cap], [Dart]]}, figure: {zones: all}}"
    book = book_of(town(tmp_path, "{{ figure('a', width=170) }}", example))
    page = page_with(book, "Corner")
    (cap,), (dart,), homes = (boxes(book, page, word) for word in ("Cap", "Dart", "Home"))
    assert [cap[0] - homes[0][0], cap[1] - homes[0][1]] == pytest.approx(
        [dart[0] - homes[1][0], dart[1] - homes[1][1]], abs=0.5
    )


def test_a_figure_shows_only_the_part_of_the_board_that_its_move_touches(tmp_path):
    example = "{name: a, position: {market: {2: Bow}}, moves: [buy Bow at 2]}"
    found = " ".join(page_texts(book_of(town(tmp_path, "{{ figure('a') }}", example))))
    assert "Player 2" not in found
    assert "Player 1 moves Bow from" in found


@pytest.mark.parametrize(
    ("zones", "words"),
    [
        (ANCHORED.replace("on: stall", "on: stal"), ('has the id "stal"', 'did you mean "stall"')),
        (ANCHORED.replace("on: stall", "on: [stall]"), ("this is no id",)),
        (ANCHORED.replace("track: 2", "track: 3"), ("needs 3 spaces, and the element shows 2",)),
        (ANCHORED.replace("on: stall", "on: {3: stall}"), ("no id for 2 players",)),
    ],
)
def test_check_finds_a_zone_that_has_no_place_on_the_board(tmp_path, zones, words):
    said = refusal(town(tmp_path, zones=zones))
    assert "game.yaml:2" in said
    assert all(part in said for part in words)


def test_a_caption_can_have_only_the_designers_own_sentences(tmp_path):
    folder = town(
        tmp_path,
        "{{ figure('a') }}",
        "{name: a, position: {market: {2: Bow}}, moves: [buy Bow at 2], expect: {events: [bought]}}",
        told="score: 1, tell: {event: bought, piece: card, rank: card.rank}",
        words='{events: {bought: "{{ seat }} buys {{ piece }} of rank {{ rank }}"}, pieces: {cards: "a {{ name }}"}}',
        log="own",
    )
    found = " ".join(page_texts(book_of(folder)))
    assert "Player 1 buys a Bow of rank 2." in found
    assert "scores" not in found


def test_an_event_with_no_sentence_is_refused(tmp_path):
    assert 'no words for the event "bought"' in refusal(town(tmp_path, told="tell: bought"))


def test_an_event_tells_no_secret(tmp_path):
    turn = "[choose: {peek: [tell: {event: peeked, card: hand.top, rank: hand.top.rank, cards: hand.count}]}]"
    files = {"words/en.yaml": "events: {peeked: Peeks}"}
    sitting = Sitting(tmp_path, {"hand": [["Dart"], []]}, turn=turn, files=files).play("peek")
    (told,) = (event.data["told"] for event in sitting.events if event.kind == "peeked")
    assert (told["card"].name, told["rank"], told["cards"]) == (None, None, 1)


def test_a_shared_counter_is_told_in_a_whole_sentence(tmp_path):
    files = {"rulebook.md": "{{ figure('a') }}", "examples.yaml": "[{name: a, position: {}, moves: [bet]}]"}
    folder = project(tmp_path, files=files, counters="{pot: 0}", turn="[choose: {bet: [gain: {pot: 4}], fold: []}]")
    assert "adds 4 to the pot" in " ".join(page_texts(book_of(folder)))


def test_words_that_print_too_small_get_a_warning(tmp_path):
    example = "{name: a, position: {hand: [[Cap], [Dart]]}, figure: {zones: all}}"
    wide = run("check", town(tmp_path / "wide", "{{ figure('a') }}", example))
    narrow = run("check", town(tmp_path / "narrow", "{{ figure('a', width=22) }}", example))
    assert "under 6 pt" not in wide.err
    assert "rulebook.md:1: warning" in narrow.err
    assert "under 6 pt" in narrow.err


@pytest.mark.parametrize("seed", range(20))
def test_an_arrow_goes_round_a_word_in_its_way(seed):
    luck = random.Random(seed)
    origin, goal = Area(10, luck.uniform(30, 60), 20, 30), Area(luck.uniform(70, 110), luck.uniform(30, 60), 20, 30)
    word = around(((origin.middle[0] + goal.middle[0]) / 2, (origin.middle[1] + goal.middle[1]) / 2), 14, 4)
    way = route(Room((140, 120), [Taken(word, WORD)]), origin, goal, 4)
    assert not any(word.holds(point) for point in way.points())
    assert way.length <= math.dist(origin.middle, goal.middle) + 15


def test_hops_along_a_track_all_pass_above_it():
    spaces, room, last = [Area(20 + 14 * n, 30, 12, 16) for n in range(4)], Room((100, 80), []), None
    room.taken += [Taken(around(space.middle, 5), WORD) for space in spaces]
    for origin, goal in pairwise(spaces):
        last = route(room, origin, goal, 4, last)
        assert max(y for _, y in last.points()) < origin.middle[1]


def test_a_way_that_is_too_long_is_shown_by_a_stub_from_its_direction():
    way = route(Room((400, 100), []), Area(10, 40, 20, 20), Area(370, 40, 20, 20), 3)
    assert way.is_a_stub and way.tail[0] < way.tip[0] and way.tail[1] == pytest.approx(way.tip[1])


def caption_of(folder, example, **parts):
    files = {"rulebook.md": "{{ figure('a') }}", "examples.yaml": f"[{{name: a, {example}}}]"}
    return " ".join(page_texts(book_of(project(folder, files=files, **parts))))


def test_an_action_is_one_sentence_and_its_counters_show_their_change(tmp_path):
    steps = "[pay: {coins: 2}, move: {piece: card, to: hand}, refill: market, score: 3]"
    parts = {"zones": "market: {limit: 1}, land: {grid: square, size: 3}", "counters": "{coins: {each: player}}"}
    parts["turn"] = f"[choose: {{buy: {{pick: {{card: market}}, do: {steps}}}, rest: []}}]"
    found = caption_of(tmp_path, "position: {market: Axe, coins: [5, 0]}, moves: [buy Axe, draw Bow]", **parts)
    assert "Player 1 pays 2 coins, takes Axe from the market and scores 3 points." in found
    assert ("Coins 3 (−2)" in found, "Score 3 (+3)" in found, "Land" in found) == (True, True, False)


def test_the_picks_of_an_action_are_part_of_its_sentence(tmp_path):
    turn = "[choose: {guess: [pick: {low: 1..3, high: 4..6}, score: low + high], rest: []}]"
    found = caption_of(tmp_path, "position: {}, moves: [guess, low 2, high 5]", turn=turn)
    assert "Player 1 chooses to guess, picks 2 and 5, and scores 7 points." in found


def test_a_map_of_many_linked_places_with_no_coordinates_can_be_printed(tmp_path):
    places = ", ".join(f"p{n}: {{links: [p{(n + 1) % 90}]}}" for n in range(90))
    turn = "[choose: {go: {pick: {spot: map}, do: [move: {from: supply, to: spot}]}}]"
    files = {"rulebook.md": "{{ setup(2) }}\n\n{{ figure('go') }}"}
    folder = project(tmp_path, zones=f"map: {{places: {{{places}}}}}", turn=turn, files=files)
    assert "puts Pawn on p" in " ".join(page_texts(book_of(folder)))


def test_find_varies_a_turn_that_luck_alone_would_not_bring(tmp_path):
    """One turn in 1,296 has all four, and a game has 18 turns."""
    others = ", ".join(f"wait_{n}: []" for n in range(5))
    turn = ", ".join(f"choose: {{{name}: [gain: {{coins: 0}}], {others}}}" for name in "abcd")
    game = punchboard.load(project(tmp_path, counters="{coins: {each: player}}", turn=f"[{turn}]")).game
    played = examples.run(game, examples.Example(name="x", find={"shows": list("abcd"), "games": 3}))
    assert [step.move for step in played.steps] == list("abcd")


@pytest.mark.parametrize(
    ("places", "said"),
    [
        ("{a: [b], b: [], c: [d], d: []}", 'error: no link leads to "c" from a'),
        ("{a: [b], b: [b]}", 'error: "b" is linked with itself'),
        ("{x: [b], b: []}", 'error: unknown place "a"'),
        ("{a: []}", 'warning: no link leads away from "a"'),
    ],
)
def test_every_place_of_a_map_must_be_reached(tmp_path, places, said):
    folder = project(tmp_path, zones=f"map: {{places: {places}, reached_from: a}}")
    assert re.search(rf"game.yaml:2:\d+: {said}", run("list", folder).err)


def test_places_come_from_the_rules_and_sets_are_priced(tmp_path):
    files = {"rules.yaml": "towns: {Ash: {links: Bay, toll: 7}, Bay: {toll: 2}}\nsets: {3: 10, 4: 12}\n"}
    turn = "[choose: {go: {pick: {town: map}, do: [score: 'in_sets(town.toll, rules.sets)']}}]"
    sitting = Sitting(tmp_path, {}, zones="map: {places: rules.towns}", turn=turn, files=files)
    assert sitting.moves == ["go Ash", "go Bay"]
    assert sitting.play("go Ash", "go Bay")["score"] == [22, 0]


def test_a_position_can_start_from_a_played_set_up(tmp_path):
    parts = {"setup": "[deal: 2, draw: {from: deck, to: discard}]", "turn": "[choose: {rest: [score: 1]}]"}
    dealt = Sitting(tmp_path, {"set_up": 3}, **parts)
    changed = Sitting(tmp_path, {"set_up": 3, "score": [4, 0]}, **parts)
    assert [len(hand) for hand in dealt["hand"]] == [2, 2]
    assert (changed["hand"], changed["discard"], changed["score"]) == (dealt["hand"], dealt["discard"], [4, 0])
    assert isinstance(Sitting(tmp_path, {"turn": 0}, **parts).pending, punchboard.Chance)


def test_a_set_that_is_not_printed_is_still_in_the_game(tmp_path):
    manifest = PROJECT.replace("data: cards.csv", "data: cards.csv\n        print: 'false'")
    folder = project(tmp_path, files={"project.yaml": manifest, "rulebook.md": "{{ setup() }}"}, setup="[deal: 4]")
    sheets = build(folder)
    assert "Axe" not in " ".join(page_texts(sheets))
    assert "Axe" in " ".join(page_texts(sheets.with_name("rulebook.pdf")))


@pytest.mark.parametrize("look", ["colours: [red, rde]", "font: Rde"])
def test_a_look_that_does_not_exist_is_an_error_at_its_line(tmp_path, look):
    assert "game.yaml:3:" in refusal(project(tmp_path, picture=f"{{{look}}}"))
