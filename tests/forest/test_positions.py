"""Positions and content as people type them, through the command line where the place of an error matters."""

import json
import shutil

import pytest
from forest.helpers import PROJECT, Scene, acting, forest, tile
from support import run, write

from rules_engine import BadPosition
from rules_engine.games.forest import Tile


def replayed(tmp_path, text):
    return run("replay", "last-fairy-tale", write(tmp_path, {"examples.yaml": text}) / "examples.yaml", "--json")


def test_the_documented_example(tmp_path):
    ran = replayed(
        tmp_path,
        """
        - name: blocked-exit
          position:
            phase: monsters
            tiles:
              - {at: [0, 1], roads: NS, monsters: 1}
              - {at: [0, 2], roads: SE, monsters: 2}
          moves: ["roll 6"]
          expect:
            monsters: [{at: [0, 0], count: 1}, {at: [0, 1], count: 2}]
        """,
    )
    assert (ran.json["name"], ran.json["outcome"]) == ("blocked-exit", None)
    assert ran.json["monsters"] == [{"at": [0, 0], "count": 1}, {"at": [0, 1], "count": 2}]
    assert ran.json["events"]


def test_the_oak_is_listed_for_its_monsters_with_or_without_roads(tmp_path):
    example = "- {{name: {}, position: {{phase: monsters, tiles: [{}, {}]}}, moves: [roll 4]}}"
    comer = "{at: [-1, 0], roads: e, monsters: 1}"
    oaks = {"bare": "{at: [0, 0], monsters: 2}", "roads": "{at: [0, 0], roads: NSEW, monsters: 2}"}
    ran = replayed(tmp_path, "\n".join(example.format(*item, comer) for item in oaks.items()))
    assert [json.loads(line)["outcome"] for line in ran.out.splitlines()] == ["lost", "lost"]


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("{at: [0, 1], roads: NX}", "not every letter names an edge"),
        ("{at: [0, 1], tile: bnd}", 'did you mean "bend"?'),
        ("{at: [0, 1], tile: bend, roads: NS}", "cannot lie with its roads NS"),
        ("{at: [0, 1], tile: bend, gate: N}", "cannot be changed"),
        ("{at: [0, 1]}", "no roads and no name"),
        ("{at: [0, 0], roads: NS}", "the oak is always at [0, 0]"),
        ("{at: [0, 1], tile: oak}", "the oak is always at [0, 0]"),
        ("{at: [0, 2], roads: NS}", "two tiles lie at [0, 2]"),
        ("{at: [0, 1], roads: NS, monsters: -1}", "monsters"),
        ("{at: [0, 1], roads: NS, special: palace, monsters: 1}", "no monster can stand"),
        ("{at: [0, 1], roads: NS, special: well}", "fire-and-water, which is off"),
        ("{at: [0, 1], roads: NS, symbols: [hast]}", 'did you mean "haste"?'),
        ("{at: [0, 1], rods: NS}", 'did you mean "roads"?'),
    ],
)
def test_a_bad_tile_is_reported_on_its_line(tmp_path, entry, said):
    ran = replayed(
        tmp_path, f"- name: bad\n  position:\n    tiles:\n      - {{at: [0, 2], roads: S}}\n      - {entry}\n"
    )
    assert ran.code == 1 and "examples.yaml:5:" in ran.err and said in ran.err


@pytest.mark.parametrize(
    ("position", "path"),
    [
        ({"players": [{"at": [1, 1]}]}, ("players", 0, "at")),
        ({"players": [{"character": "knigt"}]}, ("players", 0, "character")),
        ({"seat": 1}, ("seat",)),
        ({"market": ["oak"]}, ("market", 0)),
        ({"deck": ["bend"], "piles": [[2, 0]]}, ("piles",)),
    ],
)
def test_a_bad_position_says_where(position, path):
    with pytest.raises(BadPosition) as raised:
        forest().start(1, position)
    assert raised.value.path == path


def test_unless_it_is_said_one_player_without_a_power_stands_on_the_oak_and_the_deck_is_whole():
    game = forest()
    state = game.start(1, {"tiles": [tile(0, 1, tile="diamond")], "destroyed": 1})
    assert [(player.power, player.at) for player in state.players] == [("", (0, 0))]
    assert (len(state.market), sum(state.deck.diamonds.values())) == (3, 1)
    assert game.census(state) == game.census(game.start(1)) | {"tile diamond": 2}


def test_a_tile_of_the_deck_is_turned_to_the_roads_that_are_given():
    assert acting(tile(0, 1, "SW", tile="bend")).state.board.tiles[0, 1].turned == 180


def test_a_position_may_be_over_already():
    assert Scene("monsters", tile(0, 0, monsters=3)).ending == ("lost", "oak")


def test_a_described_tile_is_saved_as_it_lies():
    scene = acting(market=[{"id": "odd", "roads": "NE", "gate": "E", "order": "N"}]).play("build odd at 0,1 turned 180")
    assert scene.game.position(scene.state)["tiles"] == [{"at": [0, 1], "roads": "SW", "order": "S", "gate": "W"}]


@pytest.mark.parametrize("roads", ["SN", "n s", "north, south", ["N", "south"]])
def test_roads_may_be_typed_in_several_ways(roads):
    assert Tile(id="x", roads=roads).roads == "NS"


def test_a_fault_of_the_deck_is_reported_on_its_line_before_anything_is_drawn(tmp_path):
    project = shutil.copytree(PROJECT, tmp_path / "game")
    text = (project / "tiles.yaml").read_text() + "- {id: folly, roads: NS,\n   cost: {magic: 9}}\n"
    ran = run("build", write(project, {"tiles.yaml": text}), "--out", tmp_path / "out")
    assert ran.code == 1 and f"tiles.yaml:{len(text.splitlines())}:" in ran.err and "can never be laid" in ran.err
    assert not (tmp_path / "out").exists()
