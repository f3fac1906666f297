"""A hosted table without rules."""

import asyncio
import copy
from collections import Counter
from random import Random
from typing import get_args

import pytest
from hosting.harness import hosting, logged
from preview import card_game
from preview.card_game import NAMES
from preview.harness import edit
from support import ROOT

from generator.hosting.box import Box
from generator.hosting.free import FreeGame
from generator.hosting.requests import Handling
from generator.hosting.saved import SavedGame
from generator.project import load
from generator.project.drawing.renderer import FaceRenderer
from rules_engine import IllegalMove


@pytest.fixture(params=["with a back", "with no back"])
def deck(tmp_path, request):
    project = card_game.project_in(tmp_path / "deck")
    edit(project / "project.yaml", "game: game.yaml\n", "")
    if request.param == "with no back":
        edit(project / "project.yaml", "    back:\n      - background: teal\n", "")
    return project


def table(guest):
    return guest.look()["free"]


def test_a_plain_deck_is_dealt_played_counted_and_resumed_and_hands_stay_secret(deck):
    with hosting(deck, is_killed=True) as host:
        ann, bob, onlooker = host.guests
        [pile] = table(ann)["piles"]
        ann.do("handle", does="shuffle", pile=pile["id"])
        ann.do("handle", does="deal", pile=pile["id"], number=3)
        hands = [table(guest)["hand"] for guest in host.guests]
        assert list(map(len, hands)) == [3, 3, 0]
        face = f"faces/{hands[0][0]['face']}"
        assert hands[0][0]["name"] in ann.client.get(face).text
        assert bob.client.get(face).status_code == 404

        ann.do("handle", does="put", card=0, x=200, y=200, is_face_down=True)
        ann.do("handle", does="put", card=0, x=300, y=200)
        bob.do("handle", does="tuck", card=0, goal=pile["id"])
        bob.do("handle", does="throw", number=2, sides=8)
        bob.do("handle", does="count", goal=1, number=5)
        seen = table(onlooker)
        assert [one["top"]["name"] for one in seen["piles"]] == ["", "", hands[0][1]["name"]]
        assert seen["piles"][0]["top"] == seen["piles"][1]["top"]
        assert (seen["hand_sizes"], seen["counters"][1]["value"]) == ([1, 2], 5)
        before = table(bob)
    for guest, hand in zip(host.guests, hands, strict=True):
        assert {name for name in NAMES if name in " ".join(guest.told)} == {c["name"] for c in [*hand, hands[0][1]]}

    with hosting(deck) as host:
        ann, bob, _ = host.guests
        assert table(bob) == before
        bob.do("propose", proposal="undo")
        ann.agree()
        assert table(bob)["counters"][1]["value"] == 0
        ann.do("propose", proposal="end")
        if bob.look()["proposal"]:
            bob.agree()
        bob.do("form", won=True, score=12, fun=5)
    [game] = logged(deck)
    assert (game["where"], game["players"][1]["score"], game.get("finished", True)) == ("free table", 12, True)
    assert "Player 2 rolls 2d8: " in (deck / "playtests" / game["transcript"]).read_text("utf-8")


def game_of(project, seed="1"):
    box = Box(FaceRenderer(load(project)), 2)
    return FreeGame(box, SavedGame(name="", seed=seed, version="", seconds=[]))


@pytest.mark.parametrize("starter", ["cards", "hexes", "board", "worker-placement", "deck-building"])
def test_any_handling_keeps_every_piece_and_a_refused_one_changes_nothing(starter):
    game, rng = game_of(ROOT / "templates/starters" / starter), Random(starter)

    def state():
        return copy.deepcopy((game.table.piles, game.table.hands, game.table.counters))

    def census():
        heaps = [*(pile.copies for pile in game.table.piles.values()), *game.table.hands]
        return Counter(one.item for heap in heaps for one in heap)

    box, moves, done = census(), [], set()
    for _ in range(500):
        piles = [*game.table.piles, 999]
        source = {"card": rng.randrange(3)} if rng.random() < 0.3 else {"pile": rng.choice(piles)}
        asked = Handling(
            does=rng.choice(get_args(Handling.model_fields["does"].annotation)),
            is_whole=rng.random() < 0.2,
            is_face_down=rng.choice([None, True, False]),
            goal=rng.choice([0, 1, rng.choice(piles)]),
            x=rng.uniform(-100, 2000),
            number=rng.randrange(-1, 3),
            name=rng.choice(["", "gold"]),
            **source,
        )
        before = state()
        try:
            moves += game.make(rng.randrange(2), asked.model_dump_json())
            done.add(asked.does)
        except IllegalMove:
            assert state() == before
        assert census() == box
    assert len(done) >= 10 and all(0 <= pile["x"] <= game.table.size[0] for pile in game.view(0)["piles"])
    end = state()
    game.follow(moves)
    assert state() == end


def test_each_game_has_a_shuffle_of_its_own(deck):
    orders = [[one.item for one in game_of(deck, seed).table.piles[1].copies] for seed in ("a", "b", "a")]
    assert orders[0] == orders[2] != orders[1]


def test_other_work_gets_its_turn_while_a_large_hand_is_drawn(deck):
    game = game_of(deck)
    game.make(0, '{"does": "give", "pile": 1, "is_whole": true}')

    async def drawn_at_the_first_pause():
        drawing = asyncio.create_task(game.draw_ahead(0))
        await asyncio.sleep(0)
        drawn = len(game.box.pictures)
        await drawing
        return drawn

    assert asyncio.run(drawn_at_the_first_pause()) == 1 < len(game.box.pictures)
