"""Pieces of several squares, and places on corners, sides and links, as pictures and virtual tables show them."""

import csv
import math
import shutil
from itertools import islice

import pytest
from support import ROOT, colour_at, run, write

from generator.project.choices import Choices
from generator.project.drawing.renderer import FaceRenderer
from generator.project.loading import load
from generator.render.pixels import pixels
from generator.source.diagnostics import Report
from rules_engine import Decision
from rules_engine.play import play, random_bot

ADVANCED = ROOT / "examples/advanced"
RED, LIME, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
PAINTED = '[rect: {repeat: squares, at: "{{ item.at }}", size: 10, fill: "{{ item.paint }}"}]'
QUILT = """
    players: 1
    zones:
      row: {holds: patches}
      quilt: {grid: square, size: 5, shapes: shape, laid: turned or flipped}
    turn:
      - choose:
          sew: {pick: {patch: row, spot: quilt}, do: [lay: {piece: patch, on: spot}]}
    end: {when: row.is_empty}
"""
ROUTES = """
    players: 1
    zones:
      supply: {holds: patches}
      towns: {places: {Ash: {x: 0, y: 0}, Bay: {x: 1, y: 1}}}
      routes:
        links_of: towns
        places: {one: {from: Ash, to: Bay, colour: lime}, two: {from: Bay, to: Ash, colour: blue}}
    turn:
      - choose:
          claim: {pick: {route: routes}, do: [lay: {from: supply, on: route}]}
    end: {when: supply.is_empty}
"""


class Opened:
    def __init__(self, folder):
        self.project = load(folder, Choices(), Report())
        self.plugin, self.stage, _ = self.project.engine
        self.game, self.renderer = self.project.game, FaceRenderer(self.project)

    def scene(self, state, seat=0):
        return self.plugin.table(self.stage, state, seat)

    def picture(self, state):
        (image,) = pixels([self.renderer.scene(self.scene(state))], [4 * 25.4])
        return image

    def first_choice(self, players):
        states = (step.state for step in play(self.game, self.game.start(players), [random_bot] * players, 1))
        return next(state for state in states if state.is_set_up and isinstance(self.game.pending(state), Decision))


def small(folder, rules, options):
    row = '{name: Ell, shape: X./X./XX, paint: "red, lime, blue, yellow"}'
    project = f"format: 2\ntitle: Trial\ngame: game.yaml\npieces:\n  patches: {{data: [{row}], {options}}}\n"
    return write(folder, {"project.yaml": project, "game.yaml": rules})


def middle(box):
    return box[0] + box[2] / 2, box[1] + box[3] / 2


@pytest.mark.parametrize("back", ["", f", back: {PAINTED}"])
def test_in_every_pose_each_square_lies_where_the_rules_have_it(tmp_path, back):
    opened = Opened(small(tmp_path, QUILT, f"squares: shape, size: 10, front: {PAINTED}{back}"))
    start = opened.game.start(1)
    scene = opened.scene(start)
    cells = {move.split()[2]: box for move, box in scene.spots.items()}
    moves = [move for move in scene.spots if move.startswith("sew Ell c3")]
    assert len(moves) == 8
    assert colour_at(opened.picture(start), *middle(scene.grips[moves[0]])) == RED
    for move in moves:
        state, _ = opened.game.apply(start, move)
        (piece,) = state.table.contents["quilt:c3"]
        image = opened.picture(state)
        places = (place.partition(":")[2] for place in state.table.covered(piece))
        assert [colour_at(image, *middle(cells[place])) for place in places] == [RED, LIME, BLUE, YELLOW], move
        assert (move in scene.flips) == move.endswith("flipped")


def test_a_piece_that_is_not_cut_to_its_shape_still_covers_its_squares(tmp_path):
    opened = Opened(small(tmp_path, QUILT, "size: 20, front: [background: red]"))
    start = opened.game.start(1)
    cells = {move.split()[2]: box for move, box in opened.scene(start).spots.items()}
    image = opened.picture(opened.game.apply(start, "sew Ell a1")[0])
    first, covered, free = (colour_at(image, *middle(cells[place])) for place in ("a1", "b3", "b2"))
    assert first == RED
    assert covered != free


def test_parallel_links_lie_side_by_side_and_a_piece_lies_along_its_own(tmp_path):
    opened = Opened(small(tmp_path, ROUTES, "size: [24, 6], front: [background: red]"))
    start = opened.game.start(1)
    spots = opened.scene(start).spots
    (x, y), other = middle(spots["claim one"]), middle(spots["claim two"])
    image = opened.picture(start)
    assert [colour_at(image, x, y), colour_at(image, *other)] == [LIME, BLUE]
    image = opened.picture(opened.game.apply(start, "claim one")[0])
    assert colour_at(image, *other) == BLUE
    assert colour_at(image, x + 7, y + 7) == RED
    assert colour_at(image, x + 7, y - 7) != RED


def test_corners_lie_between_their_hexes():
    opened = Opened(ADVANCED / "hexes")
    states = (step.state for step in play(opened.game, opened.game.start(3), [random_bot] * 3, 1))
    state = next(state for state in states if isinstance(opened.game.pending(state), Decision))
    corners = [middle(box) for box in opened.scene(state).spots.values()]
    assert len(set(corners)) == 54
    nearest = [min(math.dist(one, other) for other in corners if other != one) for one in corners]
    assert max(nearest) == pytest.approx(min(nearest), rel=0.01)


def texts(elements):
    for element in elements:
        yield from texts(element.get("group", {}).get("elements", ()))
        if "text" in element:
            yield element["text"]["value"]


def test_a_private_counter_shows_only_to_its_seat():
    opened = Opened(ADVANCED / "hexes")
    state = opened.first_choice(3)

    def hidden(scene):
        return [text.endswith("?") for text in texts(scene.elements) if text.startswith("Wood ")]

    assert hidden(opened.scene(state, 1)) == [True, False, True]
    assert hidden(opened.scene(state, None)) == [False] * 3
    assert hidden(opened.plugin.watch(opened.stage, state)) == [True] * 3


@pytest.mark.parametrize(("name", "players"), [("polyomino", 2), ("dominoes", 3), ("hexes", 3), ("routes", 2)])
def test_every_move_to_a_place_has_a_box_on_the_table(name, players):
    opened, seen = Opened(ADVANCED / name), 0
    for step in islice(play(opened.game, opened.game.start(players), [random_bot] * players, 1), 0, 60, 3):
        pending = opened.game.pending(step.state)
        if isinstance(pending, Decision):
            scene = opened.scene(step.state, pending.seat)
            placing = {move for move in pending.moves if move.split()[0] in ("sew", "lay", "settle", "path", "claim")}
            assert placing <= scene.spots.keys()
            assert {move for move in placing if move.startswith(("sew", "lay"))} <= scene.grips.keys()
            seen += len(placing)
    assert seen


def set_up_rows(project):
    ran = run("export", project, "--to", "tabletopia", "--dpi", "30", "--out", project / "out")
    assert ran.code == 0, ran.err
    return list(csv.DictReader(next((project / "out").rglob("*-set-up.csv")).read_text("utf-8-sig").splitlines()))


def test_a_virtual_table_turns_a_piece_along_its_link(tmp_path):
    rules = ROUTES + "    setup: [lay: {from: supply, on: routes}]\n"
    (row,) = (row for row in set_up_rows(small(tmp_path, rules, "size: [24, 6], front: []")) if row["name"] == "Ell")
    assert row["turn"] == "45"


def test_a_virtual_table_lays_a_shape_over_its_squares(tmp_path):
    middles = []
    for turn in (0, 180):
        rules = QUILT + f"    setup: [lay: {{piece: Ell, on: \"quilt['c3']\", turn: {turn}}}]\n"
        rows = set_up_rows(small(tmp_path / str(turn), rules, "squares: shape, size: 10, front: []"))
        middles += [(int(row["x"]), int(row["y"])) for row in rows if row["name"] == "Ell"]
    assert (middles[0][0] - middles[1][0], middles[0][1] - middles[1][1]) == (10, 20)


@pytest.mark.parametrize("name", ["polyomino", "dominoes", "hexes", "routes"])
def test_the_samples_build_with_their_figures(tmp_path, name):
    project = shutil.copytree(ADVANCED / name, tmp_path / name)
    ran = run("build", project, "--out", tmp_path / "out")
    assert (ran.code, ran.err) == (0, "")
    assert len(list((tmp_path / "out/figures").glob("*.png"))) >= 2
