"""The tiles in pixels, and the table that the browser plays on."""

from itertools import combinations, islice

import pytest
from PIL import Image, ImageChops, ImageStat

from generator.project import Choices
from generator.project.drawing.renderer import FaceRenderer
from generator.project.loading import load
from generator.render.pixels import pixels
from rules_engine import Decision
from rules_engine.games.forest import MODULES
from rules_engine.play import play, random_bot

PER_MM = 10
ROAD = (0xFB, 0xEE, 0xC6)


@pytest.fixture(scope="module")
def renderer():
    return FaceRenderer(load("last-fairy-tale", Choices(modules=MODULES)))


def drawn(renderer, layouts, side, per_mm=PER_MM):
    forms = [renderer.drawing(layout, (side, side)) for layout in layouts]
    return list(pixels(forms, [per_mm * 25.4] * len(forms)))


def test_every_road_meets_the_edge_in_the_middle_and_equally_wide(renderer):
    tiles = renderer.project.stage.content.tiles
    faces = [[{"group": {"elements": "tile", "with": {"tile": tile.model_dump(mode="json")}}}] for tile in tiles]
    spans = set()
    for tile, image in zip(tiles, drawn(renderer, faces, 48), strict=True):
        for edge in "NESW":
            road = [x for x in range(image.width) if max(map(abs, map(int.__sub__, image.getpixel((x, 0)), ROAD))) < 12]
            assert bool(road) == (edge in tile.roads), (tile.id, edge)
            spans |= {(road[0], road[-1], len(road))} if road else set()
            image = image.transpose(Image.Transpose.ROTATE_90)
    [(first, last, width)] = spans
    assert first + last == 48 * PER_MM - 1
    assert width == last - first + 1 > 8 * PER_MM


def test_all_tiles_have_one_back(renderer):
    backs = [renderer.form(piece, "back") for piece in renderer.project.sets["tiles"].pieces]
    assert len({image.tobytes() for image in pixels(backs, [20] * len(backs))}) == 1


def test_symbols_differ_in_grey_and_from_afar(renderer):
    tiles = renderer.project.stage.content.tiles
    names = sorted({"gate", "wall", "fixed-order", *(symbol for tile in tiles for symbol in tile.symbols)})
    icons = drawn(renderer, [[{"image": {"icon": name}}] for name in names], 8, per_mm=2)
    for (one, first), (other, second) in combinations(zip(names, icons, strict=True), 2):
        difference = ImageStat.Stat(ImageChops.difference(first.convert("L"), second.convert("L"))).mean[0]
        assert difference > 25, (one, other)


@pytest.mark.parametrize("language", ["en", "nl"])
def test_every_event_of_whole_games_is_told(language):
    project = load("last-fairy-tale", Choices(language=language, modules=MODULES))
    game, kinds = project.game, set()
    for seed in range(4):
        for step in play(game, game.start(5), [game.bots()["heuristic"], random_bot] * 3, seed):
            for event in step.events:
                kinds.add(event.kind)
                line = project.plugin.tell(project.stage, event)
                assert line[0].isupper() or line[0].isdigit()
                assert " ," not in line and "  " not in line and "None" not in line
    assert {"stepped", "wave", "built", "walked"} < kinds


def test_each_move_on_a_place_can_be_clicked_there(renderer):
    project = renderer.project
    game, verbs = project.game, set()
    for index, step in enumerate(islice(play(game, game.start(3), [game.bots()["heuristic"]] * 3, 1), 70)):
        scene = project.plugin.table(project.stage, step.state, 0)
        moves = pending.moves if isinstance(pending := game.pending(step.state), Decision) else ()
        assert scene.spots.keys() <= set(moves) and scene.status
        for x, y, width, height in scene.spots.values():
            assert 0 <= x < x + width <= scene.size[0] and 0 <= y < y + height <= scene.size[1]
        places = {
            (game.target(step.state, move), scene.spots.get(move)) for move in moves if game.target(step.state, move)
        }
        assert len(places) == len({cell for cell, _ in places}) == len({spot for _, spot in places} - {None})
        verbs |= {move.split()[0] for move in scene.spots}
        if index % 10 == 0:
            assert renderer.scene(scene).children
    assert {"build", "walk", "take"} <= verbs
