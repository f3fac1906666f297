import csv
import io
import json
import zipfile
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image
from support import deck, run, write

RED, BLUE, LIME, WHITE = (255, 0, 0), (0, 0, 255), (0, 255, 0), (255, 255, 255)
TABLES = ("tts", "screentop", "tabletopia", "playingcards")
BOX = """
format: 1
title: Trial
pieces:
  goods:
    data: [{name: "Salt [raw]", count: 2, text: "**Gain** 2.", tags: "food, dry"}, {name: Wool, text: "*dyed"}]
    size: poker
    front: [background: red]
    back: [background: blue]
    virtual: {deck: Market}
  storms:
    size: poker
    front: [background: lime]
    back: [background: blue]
    virtual: {deck: Market, name: Storm, description: "{{ count }} in all", tags: [bad, "n{{ number }}"]}
  aid: {size: poker, front: [background: red]}
  coins: {count: 20, shape: circle, size: 18, front: [background: lime], back: [background: red]}
  lands: {data: [name: A, name: B], shape: hex-pointy, size: 40, front: [background: red], back: [background: blue]}
  drop: {outline: M0 0H20L10 20Z, front: [background: red], back: [background: blue]}
  die: {shape: die, size: 20, front: [background: "#{{ face }}00000"]}
  pawn: {shape: standee, size: [20, 30], front: [background: red], back: [background: blue]}
  box: {shape: tuck-box, holds: goods, front: []}
"""
SETS = """
format: 1
game: game.yaml
pieces:
  cards:
    data: [{name: A, count: 9}, {name: B, count: 9}, {name: C}]
    size: poker
    front: [background: red]
    back: [background: blue]
  cubes: {data: [{name: Red, count: 5}, {name: Blue, count: 5}], size: 10, front: [background: lime]}
  pawns: {data: [name: Pawn], shape: circle, size: 20, front: [background: red]}
  spare: {size: poker, front: []}
"""
GAME = """
players: 2..3
zones:
  deck: {holds: cards, face: down}
  bag: {holds: cubes, face: down}
  market: {limit: 2}
  discard: {}
  hand: {each: player, seen_by: owner}
  board: {grid: square, size: [3, 2], cell: 29}
counters:
  coins: {each: player, start: 3}
  bank: 40
dice:
  die: {faces: 6, count: 2}
  weather: [sun, sun, rain]
setup:
  - move: {piece: C, to: market}
  - deal: 3
  - lay: {piece: Pawn, on: "board['c1']"}
turn: [draw: 1]
end: {when: deck.is_empty}
"""


def export(project, to, *flags, warning=""):
    ran = run("export", project, "--to", to, "--out", project / "my out", "--dpi", "25", *flags)
    assert ran.code == 0, ran.err
    assert warning in ran.err if warning else not ran.err
    return project / "my out"


def game(folder, rules=GAME, sets=SETS):
    return write(folder / "g", {"project.yaml": sets, "game.yaml": rules})


def saved(out, ending="tts"):
    return json.loads(next(out.glob(f"*-{ending}.json")).read_bytes())


def named(save, kind):
    return [thing for thing in save["ObjectStates"] if thing["Name"] == kind]


def table(out, ending):
    return list(csv.DictReader(next(out.glob(f"*-{ending}.csv")).read_text("utf-8-sig").splitlines()))


def colour(file, x=0.5, y=0.5):
    with Image.open(file.removeprefix("file://") if isinstance(file, str) else file) as image:
        pixel = image.convert("RGBA").getpixel((int(x * image.width), int(y * image.height)))
    return pixel[:3] if pixel[3] else None


def census(things):
    return sum(
        (census(t["ContainedObjects"]) if "ContainedObjects" in t else Counter([t["Nickname"]]) for t in things),
        Counter(),
    )


def spot(thing):
    return thing["Transform"]["posX"], thing["Transform"]["posZ"]


@pytest.fixture(scope="module")
def box(tmp_path_factory):
    return saved(export(write(tmp_path_factory.mktemp("box"), {"project.yaml": BOX}), "tts"))


def test_each_set_is_its_own_kind_of_object(box):
    kinds = ["DeckCustom", "CardCustom", "Bag", "Bag", "Custom_Token", "Custom_Dice", "Figurine_Custom"]
    assert [thing["Name"] for thing in box["ObjectStates"]] == kinds
    assert sum(census(box["ObjectStates"]).values()) == 30


def test_a_deck_joins_sets_and_its_cards_have_words(box):
    (pile,) = named(box, "DeckCustom")
    cards = pile["ContainedObjects"]
    assert (pile["Nickname"], pile["Transform"]["rotZ"], pile["DeckIDs"]) == ("Market", 180, [100, 100, 101, 200])
    assert [(card["Nickname"], card["Description"], card["Tags"]) for card in cards[1:]] == [
        ("Salt (raw)", "Gain 2.", ["goods", "food", "dry"]),
        ("Wool", "*dyed", ["goods"]),
        ("Storm", "1 in all", ["storms", "bad", "n1"]),
    ]
    assert [colour(sheet["FaceURL"], 0.2, 0.2) for sheet in pile["CustomDeck"].values()] == [RED, LIME]
    assert "/my out/" in pile["CustomDeck"]["1"]["FaceURL"]


def test_tokens_tiles_and_figures_have_both_sides_and_their_size(box):
    coins, lands = named(box, "Bag")
    coin, land = coins["ContainedObjects"][0], lands["ContainedObjects"][0]
    assert [bag["Bag"]["Order"] for bag in (coins, lands)] == [0, 2]
    assert [tile["CustomImage"]["CustomTile"]["Type"] for tile in (coin, land)] == [2, 1]
    assert coin["Transform"]["scaleX"] * 2 * 29 == pytest.approx(18, abs=0.01)
    for thing, sides in ((coin, [LIME, RED]), (land, [RED, BLUE]), (*named(box, "Figurine_Custom"), [RED, BLUE])):
        assert [colour(thing["CustomImage"][key]) for key in ("ImageURL", "ImageSecondaryURL")] == sides
    # The game's hexagon has a side on top, so the picture is turned one way and the tile the other.
    picture = land["CustomImage"]["ImageURL"]
    assert (colour(picture, 0.06), colour(picture, 0.5, 0.01), land["Transform"]["rotY"]) == (RED, None, 90)
    (drop,) = named(box, "Custom_Token")
    front, back = (state["CustomImage"]["ImageURL"] for state in (drop, drop["States"]["2"]))
    assert (colour(front), colour(back), colour(front, 0.1, 0.9)) == (RED, BLUE, None)


def test_a_die_is_drawn_on_the_games_template(box):
    picture = named(box, "Custom_Dice")[0]["CustomImage"]["ImageURL"]
    sides = [[colour(picture, x / 6, y / 6)[0] // 16 for x in (1, 3, 5)] for y in (3, 5)]
    assert sides == [[2, 4, 5], [1, 3, 6]]


def test_the_table_comes_set_up(tmp_path):
    out = export(game(tmp_path), "tts", "--players", "2")
    save = saved(out, "table")
    (pile,), (bag,), hands = named(save, "DeckCustom"), named(save, "Bag"), named(save, "HandTrigger")
    assert (len(pile["DeckIDs"]), pile["Transform"]["rotZ"], len(bag["ContainedObjects"])) == (12, 180, 10)
    assert pile["DeckIDs"] not in (sorted(pile["DeckIDs"]), sorted(pile["DeckIDs"], reverse=True))
    for hand, turn in zip(hands, (0, 180), strict=True):
        (x, z), size = spot(hand), hand["Transform"]
        inside = [c for c in named(save, "CardCustom") if abs(spot(c)[0] - x) < size["scaleX"] / 2 and spot(c)[1] == z]
        assert (len(inside), size["rotY"], z > 0) == (3, turn, bool(turn))
    counters = sorted((counter["Nickname"], counter["Counter"]["value"]) for counter in named(save, "Counter"))
    assert counters == [("bank", 40), ("coins", 3), ("coins", 3)]
    (weather,) = named(save, "Custom_Dice")
    assert Counter(side["Value"] for side in weather["RotationValues"]) == {"sun": 4, "rain": 2}
    assert len(named(save, "Die_6")) == 2
    x, z = spot(next(thing for thing in save["ObjectStates"] if thing["Nickname"] == "Pawn"))
    snaps = {(round(p["Position"]["x"] - x, 2), round(p["Position"]["z"] - z, 2)) for p in save["SnapPoints"]}
    assert {(across, down) for across in (-2, -1, 0) for down in (-1, 0)} <= snaps
    everything = {"A": 9, "B": 9, "C": 1, "Red": 5, "Blue": 5, "Pawn": 1, "spare": 1, "die": 2, "weather": 1}
    assert census(saved(out)["ObjectStates"]) == everything
    assert census(save["ObjectStates"]) == {**everything, "": 3, "bank": 1, "coins": 2}


@pytest.mark.parametrize("to", TABLES)
def test_the_files_are_the_same_each_time_and_a_seed_deals_anew(tmp_path, to):
    def files(*flags):
        return {path.name: path.read_bytes() for path in export(game(tmp_path), to, *flags).glob("g-*")}

    assert files() == files() != files("--seed", "2")


def test_a_board_tiles_and_dice_that_are_pieces(tmp_path):
    sets = """
    format: 1
    game: game.yaml
    pieces:
      map: {shape: board, size: [290, 145], front: []}
      tiles: {data: [{name: Bend, edges: a a b b}], edges: edges, size: 29, front: [background: red]}
      pawn: {shape: circle, size: 10, front: []}
      cubes: {data: [{name: Luck, faces: 0 0 1}], size: 16, front: [background: lime]}
      die: {shape: die, size: 20, front: []}
    """
    rules = """
    players: 1
    picture: {board: map}
    zones:
      road: {track: 3, at: [0, 0], cell: 29}
      land: {grid: square}
      cup: {holds: cubes}
    counters: {health: {each: piece, start: 2}}
    dice: {die: 6}
    setup:
      - lay: {piece: pawn, on: "road[2]"}
      - lay: {piece: Bend, on: land, turn: 90}
    """
    save = saved(export(game(tmp_path, rules, sets), "tts"), "table")
    things = {thing["Nickname"]: thing for thing in save["ObjectStates"]}
    (x, z), pawn = spot(things["map"]), things["pawn"]
    assert (things["map"]["Locked"], spot(pawn)) == (True, pytest.approx((x - 5 + 1.5, z + 2.5 - 0.5), abs=0.001))
    assert (pawn["Description"], things["Bend"]["Transform"]["rotY"]) == ("health 2", 270)
    assert [side["Value"] for side in things["Luck"]["RotationValues"]] == list("001001")
    assert [thing["Nickname"] for thing in save["ObjectStates"] if "Di" in thing["Name"]] == ["Luck", "die"]


@pytest.mark.parametrize(
    ("old", "new", "flags", "warning"),
    [
        ("[sun, sun, rain]", "[a, b, c, d]", (), '"weather" has 4 faces, and gets numbers'),
        ("[sun, sun, rain]", "100", (), "has 100 faces, and is left out"),
        ("- deal: 3", "- may: {start: [deal: 3]}", (), "the set-up has a choice for the players"),
        ("cell: 29", "cell: 900", (), "reaches past the game's table"),
        ("", "", ("--select", "cards"), "the table is not set up"),
        ("", "", ("--url", "example.org"), "--url is no web address"),
    ],
)
def test_what_cannot_be_set_up_is_said(tmp_path, old, new, flags, warning):
    export(game(tmp_path, GAME.replace(old, new)), "tts", *flags, warning=warning)


def test_flags_that_cannot_be_honoured(tmp_path):
    project = deck(tmp_path / "p", "[]", size="[5000, 50]", virtual="{tags: a}")
    export(project, "tts", "--players", "2", warning="--players changes nothing without a game.yaml")
    export(project, "tts", warning="less than --dpi 25")
    export(project, "screentop", "--url", "https://example.org", warning="--url changes nothing")
    export(project, "playingcards", warning='no place for a piece\'s "tags"')
    export(project, "png", "--seed", "3", warning="--seed changes nothing")
    ran = run("export", game(tmp_path), "--to", "tts", "--players", "5", "--out", tmp_path / "out")
    assert (ran.code, "the game is for 2 to 3 players" in ran.err) == (2, True)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{deck: Market}", "{deck: Market, bag: B}", "project.yaml:9:29: error: a piece lies in a deck or in a bag"),
        ("{deck: Market}", "{deck: Market, as: tile}", "a tile cannot lie in a deck"),
        ("{deck: Market}", "{name: '{{ nmae }}'}", 'did you mean "name"'),
        ("{deck: Market}", "{name: {nl: Zout}}", "no translation"),
        ("size: poker", "size: tarot", 'the deck "Market" has cards of two sizes'),
        ("{deck: Market}", "{description: '{{ 1 // (number - 2) }}'}", "zero"),
        ("{deck: Market}", "{tags: ['{{ nmae }}']}", 'did you mean "name"'),
        ("{deck: Market}", "{bag: '{{ nmae }}'}", 'did you mean "name"'),
        ("aid: {", "aid: {title: {nl: Hulp}, ", "no translation"),
        ("shape: die,", "shape: die, virtual: {as: card},", "a die cannot be a card"),
    ],
)
def test_faults_in_the_options(tmp_path, old, new, message):
    write(tmp_path, {"project.yaml": BOX.replace(old, new, 1)})
    ran = run("export", tmp_path, "--to", "tts", "--out", tmp_path / "out")
    assert (ran.code, (tmp_path / "out").exists()) == (1, False)
    assert message in ran.err
    assert run("check", tmp_path)[::2] == ran[::2]


@pytest.mark.parametrize("shape", ["board", "standee"])
def test_low_ink_reaches_every_kind(tmp_path, shape):
    (thing,) = saved(export(deck(tmp_path, "[background: navy]", shape=shape), "tts", "--low-ink"))["ObjectStates"]
    assert colour(thing["CustomImage"]["ImageURL"]) == WHITE


def test_screentop_cells_lead_to_the_right_faces(tmp_path):
    rows = "name,shade\n" + "".join(f"N{n},#{3 * n:02x}0000\n" for n in range(75))
    front = "[background: '{{ shade }}']"
    out = export(deck(tmp_path, front, back="[background: blue]", data="c.csv", files={"c.csv": rows}), "screentop")
    assets, pieces = {row["asset"]: row for row in table(out, "assets")}, table(out, "components")

    def cell(asset, index):
        columns, rows, n = int(assets[asset]["columns"]), int(assets[asset]["rows"]), int(index) - 1
        return colour(out / assets[asset]["file"], (n % columns + 0.5) / columns, (n // columns + 0.5) / rows)

    assert [cell(row["front asset"], row["front index"]) for row in pieces] == [(3 * n, 0, 0) for n in range(75)]
    assert {cell(row["back asset"], row["back index"]) for row in pieces} == {BLUE}
    for asset in assets.values():
        with Image.open(out / asset["file"]) as image:
            assert (image.width % int(asset["columns"]), image.height % int(asset["rows"])) == (0, 0)


def test_screentop_makes_one_component_of_a_joined_deck(tmp_path):
    out = export(write(tmp_path, {"project.yaml": BOX}), "screentop")
    lines = next(out.glob("*-goods-storms-variants.js")).read_text("utf-8").splitlines()
    variants = [json.loads(line.rstrip(",")) for line in lines if line.startswith("  {")]
    assert [(each["frontAsset"], each["frontAssetIndex"]) for each in variants] == [
        *[("goods", 1)] * 2,
        ("goods", 2),
        ("storms", 1),
    ]


def test_tabletopia_has_a_picture_a_side_within_its_limit(tmp_path):
    out = export(write(tmp_path, {"project.yaml": BOX}), "tabletopia")
    rows = {row["name"]: row for row in table(out, "objects")}
    assert [colour(out / rows["pawn"][side]) for side in ("front", "back")] == [RED, BLUE]
    assert [colour(out / rows[f"die: {n}"]["front"])[0] // 16 for n in range(1, 7)] == [1, 2, 3, 4, 5, 6]
    assert (rows["Wool"]["back"], rows["coins"]["count"]) == (rows["Salt [raw]"]["back"], "20")
    big = deck(tmp_path / "big", "[]", size="[500, 20]", shape="board")
    assert run("export", big, "--to", "tabletopia", "--out", big / "out").code == 0
    with Image.open(next((big / "out").glob("*.png"))) as image:
        assert image.size == (2000, 80)


def test_the_set_up_is_listed_for_tables_that_are_laid_by_hand(tmp_path):
    rows = table(export(game(tmp_path), "tabletopia"), "set-up")
    counts = Counter()
    for row in rows:
        counts[row["kind"], row["pile"], row["face"]] += int(row["count"])
    assert [counts["hand", player, "up"] for player in "123"] == [3, 3, 3]
    assert (counts["deck", "deck", "down"], counts["bag", "bag", "down"], counts["counter", "", ""]) == (9, 10, 49)


def test_a_playingcards_room_is_whole_and_fits(tmp_path):
    out = export(game(tmp_path), "playingcards", "--url", "https://example.org/g/")
    with zipfile.ZipFile(out / "g-playingcards.pcio") as room:
        widgets = json.loads(room.read("widgets.json"))
        by_id, seen = {widget["id"]: widget for widget in widgets}, Counter()
        for card in (widget for widget in widgets if widget["type"] in ("card", "piece")):
            kind = (its_deck := by_id[card["deck"]])["cardTypes"][card["cardType"]]
            shown = room.read(kind["image" if card["faceup"] else "back"].removeprefix("package://"))
            seen[kind["label"], colour(io.BytesIO(shown), 0.5, 0.1)] += 1
            assert card["parent"] is None or by_id[card["parent"]]["type"] == "cardPile"
            assert 0 <= card["x"] <= 1600 - its_deck["cardWidth"]
            assert 0 <= card["y"] <= 820 - its_deck["cardHeight"]
    assert len(by_id) == len(widgets)
    assert (seen["A", BLUE], seen["C", RED], seen["Red", WHITE]) == (9, 1, 5)
    assert sorted(widget["counterValue"] for widget in widgets if widget["type"] == "counter") == [3, 3, 3, 40]
    assert sum(widget["type"] == "cardPile" for widget in widgets) == 3
    header, first, *_ = (out / "g-playingcards-cards.csv").read_text("utf-8").splitlines()
    assert header == "image,label,item-count,item-key"
    assert first.startswith("https://example.org/g/g-playingcards-cards-a-front.png,A,9,")
    assert (out / Path(first.split(",")[0]).name).exists()


@pytest.mark.parametrize(
    ("rules", "sets", "message"),
    [
        (GAME + "picture: {board: mpa}", SETS, "mpa"),
        (GAME.replace("discard: {}", "discard: {}\n  捨て札: {}"), SETS, "捨"),
        (GAME.replace("deal: 3", "deal: 1 // (bank - 40)"), SETS, "divides by 0"),
        (GAME, SETS + "  luck: {data: [{name: L, faces: 100000}], size: 16, front: []}", "faces"),
    ],
    ids=["board", "mat", "set-up", "die"],
)
def test_check_finds_what_stops_a_table_from_being_set_up(tmp_path, rules, sets, message):
    project = game(tmp_path, rules, sets)
    exported, checked = run("export", project, "--to", "tts", "--out", tmp_path / "out"), run("check", project)
    assert (exported.code, checked.code) == (1, 1)
    assert message in exported.err
    assert checked.err.count("error:") == exported.err.count("error:")
    assert exported.err.splitlines()[0] in checked.err


def test_check_finds_a_table_with_nothing_on_it(tmp_path):
    assert "nothing to put on the table" in run("check", deck(tmp_path, "[]", virtual="{as: none}")).err
