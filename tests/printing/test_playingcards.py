"""The room of PlayingCards.io: its kinds of widget, what a pile recalls, and its limit."""

import io
import json
import zipfile
from collections import Counter

import pytest
from printing.test_hidden_pieces import SIDEWAYS
from printing.test_virtual_tables import BOX, GAME, RED, colour, export, game
from support import deck, run, write


class Room:
    def __init__(self, project, warning=""):
        (file,) = export(project, "playingcards", warning=warning).glob("*.pcio")
        self.zip = zipfile.ZipFile(io.BytesIO(file.read_bytes()))
        self.by_id = {widget["id"]: widget for widget in json.loads(self.zip.read("widgets.json"))}

    def all(self, *kinds):
        return [widget for widget in self.by_id.values() if widget["type"] in kinds]

    def type_of(self, widget):
        return self.by_id[widget["deck"]]["cardTypes"][widget.get("cardType") or widget["diceValue"]]

    def colour(self, address, *at):
        return colour(io.BytesIO(self.zip.read(address.removeprefix("package://"))), *at)

    def recalled(self):
        """What the button of each pile takes back. A pile can have only one collection."""
        found = []
        for pile in (pile for pile in self.all("cardPile") if pile["hasShuffleButton"]):
            (own,) = (each for each in self.all("cardDeck") if each.get("parent") == pile["id"])
            found.append([piece for piece in self.all("card", "piece") if piece["deck"] == own["id"]])
        return found


def test_cards_pieces_and_dice_are_widgets_of_their_own(tmp_path):
    room = Room(write(tmp_path, {"project.yaml": BOX}), warning="has no place")
    kinds = {
        (room.by_id[w["deck"]]["collectionName"], w["type"], room.by_id[w["deck"]].get("collectionType"))
        for w in room.all("card", "piece", "dice")
    }
    pieces = {(name, "piece", "pieces") for name in ("coins", "lands", "drop", "pawn")}
    assert kinds == {("Market", "card", None), ("aid", "card", None), ("die", "dice", "dice"), *pieces}
    land = next(room.type_of(piece) for piece in room.all("piece") if room.type_of(piece)["label"] == "A")
    assert (room.colour(land["image"]), room.colour(land["image"], 0.02, 0.02)) == (RED, None)
    sides = room.by_id[room.all("dice")[0]["deck"]]["cardTypes"].values()
    assert [(side["label"], room.colour(side["image"])[0] // 16) for side in sides] == [
        (str(n), n) for n in range(1, 7)
    ]


@pytest.mark.parametrize("shape", ["hex", "circle"])
def test_a_shaped_card_gets_no_white_corners(tmp_path, shape):
    room = Room(deck(tmp_path, "[background: red]", count=3, virtual="{as: card}", shape=shape, size=40))
    assert len(room.all("piece")) == 3


def test_the_room_rounds_a_cards_corners(tmp_path):
    room = Room(deck(tmp_path, "[background: red]", corner_radius=4))
    assert room.all("cardDeck")[0]["faceTemplate"]["includeRadius"]
    assert room.colour(room.type_of(room.all("card")[0])["image"], 0, 0) == RED


def test_each_pile_of_a_deck_builder_recalls_its_own_dealt_cards(tmp_path):
    run("new", tmp_path / "g", "--starter", "deck-building")
    room = Room(tmp_path / "g")
    *players, stock = sorted(room.recalled(), key=len)
    names = [Counter(room.type_of(card)["label"] for card in cards) for cards in players]
    assert names == names[:1] * 4
    assert [sum(card["parent"] is None for card in cards) for cards in (*players, stock)] == [4] * 5
    assert sum(map(len, (*players, stock))) == len(room.all("card")) - 1  # All but the player aid.


def test_a_pile_that_was_dealt_out_recalls_all(tmp_path):
    room = Room(game(tmp_path, GAME.replace("deal: 3", "deal: 6")))
    assert sorted(map(len, room.recalled())) == [10, 19]
    assert sorted(len(room.by_id[die["deck"]]["cardTypes"]) for die in room.all("dice")) == [3, 6, 6]


@pytest.mark.parametrize("sets", [SIDEWAYS, SIDEWAYS.replace("deck:", "bag:").replace("poker-landscape", "30", 1)])
def test_a_pile_of_several_sets_recalls_them_all(tmp_path, sets):
    assert list(map(len, Room(write(tmp_path, {"project.yaml": sets})).recalled())) == [3]


def test_a_room_past_the_limit_is_refused_by_that_export_only(tmp_path):
    assert len(Room(deck(tmp_path, "[]", count=1297)).by_id) == 1300
    ran = run("export", deck(tmp_path, "[]", count=1298), "--to", "playingcards", "--out", tmp_path / "more")
    assert (ran.code, (tmp_path / "more").exists()) == (1, False)
    assert "project.yaml:4:3: error: a room of PlayingCards.io holds 1,300 widgets, and this one needs 1,301" in ran.err
    assert run("check", tmp_path, "--strict").code == 0
