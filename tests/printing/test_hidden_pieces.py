"""Nothing of a hidden piece shows on a virtual table, and a landscape card joins an upright deck."""

import pytest
from PIL import Image
from printing.test_virtual_tables import BLUE, RED, TABLES, WHITE, colour, export, game, named, saved, table
from support import deck, write

TOP = "[background: blue, rect: {size: [100%, 9], fill: red}]"
SIDEWAYS = f"""
format: 1
pieces:
  goods: {{count: 2, size: poker, front: [], back: {TOP}, virtual: {{deck: Market}}}}
  events: {{size: poker-landscape, front: {TOP}, back: {TOP}, virtual: {{deck: Market}}}}
  maps: {{count: 2, size: poker-landscape, front: []}}
"""


def cell(sheet, side, index):
    columns, rows = (sheet["NumWidth"], sheet["NumHeight"]) if side == "FaceURL" or sheet["UniqueBack"] else (1, 1)
    index %= columns * rows
    return colour(sheet[side], (index % columns + 0.5) / columns, (index // columns + 0.5) / rows)


def as_rivals_see(card):
    """The two sides of a card in a hand."""
    (sheet,) = card["CustomDeck"].values()
    if sheet["BackIsHidden"]:
        return (cell(sheet, "BackURL", card["CardID"] % 100),) * 2
    return cell(sheet, "FaceURL", -1), cell(sheet, "BackURL", -1)


def cards_with(folder, backs, **options):
    rows = "name,shade,behind\n" + "".join(f"N{n},#{n:02x}0000,{back}\n" for n, back in enumerate(backs))
    front, back = "[background: '{{ shade }}']", "[background: '{{ behind }}']"
    project = deck(folder, front, back=back, data="c.csv", files={"c.csv": rows}, **options)
    return named(saved(export(project, "tts")), "DeckCustom")[0]["ContainedObjects"]


@pytest.mark.parametrize(("own", "shared"), [(2, 0), (4, 0), (69, 0), (70, 0), (1, 5), (3, 71)])
def test_no_card_in_a_hand_shows_a_back_of_its_own(tmp_path, own, shared):
    cards = cards_with(tmp_path, [*(f"#00{n:02x}00" for n in range(own)), *["blue"] * shared])
    assert len(cards) == own + shared
    for card in cards:
        (sheet,), n = card["CustomDeck"].values(), int(card["Nickname"][1:])
        assert as_rivals_see(card) == (BLUE if shared else WHITE,) * 2
        sides = [cell(sheet, side, card["CardID"] % 100) for side in ("FaceURL", "BackURL")]
        assert sides == [(n, 0, 0), (0, n, 0) if n < own else BLUE]
        # Face down, a two-sided card shows its back but not its name.
        assert (card["HideWhenFaceDown"], card.get("Tooltip", True)) == (n >= own, n >= own)


def test_sets_of_one_card_in_a_deck_do_not_show_their_own_backs(tmp_path):
    other = "  spy: {size: [60, 80], front: [], back: [background: red], virtual: {deck: Roles}}\nlanguage: en"
    project = deck(tmp_path, "[]", back="[background: blue]", virtual="{deck: Roles}", top=other)
    (pile,) = named(saved(export(project, "tts")), "DeckCustom")
    assert {as_rivals_see(card) for card in pile["ContainedObjects"]} == {(WHITE, WHITE)}


HIDDEN = """
format: 1
pieces:
  tiles: {data: [name: Trap, name: Gold], size: 30, front: [background: red], virtual: {face: down}}
  drops: {data: [{name: Poison, text: Lose.}], outline: M0 0H20L10 20Z, front: [background: red], virtual: {face: down}}
"""


def test_face_down_tiles_and_tokens_show_neither_name_nor_front(tmp_path):
    project = write(tmp_path, {"project.yaml": HIDDEN})
    bag, drop = saved(export(project, "tts"))["ObjectStates"]
    for tile in bag["ContainedObjects"]:
        assert (tile["HideWhenFaceDown"], colour(tile["CustomImage"]["ImageSecondaryURL"])) == (True, WHITE)
    shown = (drop["Nickname"], drop.get("Description"), colour(drop["CustomImage"]["ImageURL"]))
    assert (shown, drop["States"]["1"]["Nickname"]) == (("drops", None, WHITE), "Poison")
    out = export(project, "tabletopia")
    assert {colour(out / row["back"]) for row in table(out, "objects")} == {WHITE}
    rows = table(export(project, "screentop"), "components")
    assert all(row["front index"] != row["back index"] for row in rows)


def test_a_figure_that_is_hidden_lies_in_a_bag(tmp_path):
    sets = "format: 1\ngame: game.yaml\npieces: {spies: {data: [name: Mole], shape: standee, size: 20, front: []}}"
    rules = "players: 1\nzones: {lair: {holds: spies, face: down}}"
    (bag,) = named(saved(export(game(tmp_path, rules, sets), "tts"), "table"), "Bag")
    assert (bag["Nickname"], [spy["Nickname"] for spy in bag["ContainedObjects"]]) == ("lair", ["Mole"])


def test_a_landscape_card_is_turned_to_fit_its_deck(tmp_path):
    market, maps = named(saved(export(write(tmp_path, {"project.yaml": SIDEWAYS}), "tts")), "DeckCustom")
    *_, event = cards = market["ContainedObjects"]
    assert [card["SidewaysCard"] for card in cards] == [False, False, True]
    assert len({card["Transform"]["scaleX"] for card in cards}) == 1
    (sheet,) = event["CustomDeck"].values()
    assert (colour(sheet["FaceURL"], 0.05), colour(sheet["BackURL"], 0.95)) == (RED, RED)
    for pile, ratio in ((market, 2.5 / 3.5), (maps, 3.5 / 2.5)):
        for each in pile["CustomDeck"].values():
            with Image.open(each["BackURL"].removeprefix("file://")) as image:
                assert image.width / image.height == pytest.approx(ratio, abs=0.03)


@pytest.mark.parametrize("to", TABLES[1:3])
def test_the_other_tables_take_the_mixed_deck_too(tmp_path, to):
    rows = table(export(write(tmp_path, {"project.yaml": SIDEWAYS}), to), "set-up")
    assert [row["set"] for row in rows if (row["kind"], row["pile"]) == ("deck", "Market")] == ["goods", "events"]


def test_a_pile_of_the_rules_is_one_deck_with_its_landscape_cards(tmp_path):
    sets = SIDEWAYS.replace(", virtual: {deck: Market}", "") + "game: game.yaml"
    rules = "players: 1\nzones: {deck: {holds: [goods, events], face: down}}"
    save = saved(export(game(tmp_path, rules, sets), "tts"), "table")
    assert ([len(pile["DeckIDs"]) for pile in named(save, "DeckCustom")], named(save, "Bag")) == ([3, 2], [])
