"""What the figures draw, read from their elements."""

from math import dist

import pytest
import yaml
from support import ROOT

from generator.games.forest.drawing import DISC, RED
from generator.project import Choices, load
from generator.project.replays.examples import Examples, by_name
from generator.source.diagnostics import Report
from generator.source.yaml.reading import read_yaml
from rules_engine.games.forest import MODULES

TYPED = yaml.safe_load((ROOT / "content/last-fairy-tale/examples.yaml").read_text())
PLAYED = [one["name"] for one in TYPED if one.get("figure", {}).get("show") not in ("set-up", "piles", "sides")]


@pytest.fixture(scope="module")
def scenes():
    project = load("last-fairy-tale", Choices(modules=MODULES))
    typed, examples = by_name(read_yaml(project.folder, "examples.yaml", Report()), Report()), Examples(project)
    played = {name: examples.play(typed[name]) for name in PLAYED}
    return {name: version.plugin.figure(version.stage, example) for name, (version, example) in played.items()}


def flat(elements, x=0, y=0):
    """Each element as its kind, its options and its middle. A token counts as one."""
    for element in elements:
        ((kind, options),) = element.items()
        dx, dy = options.get("at", (0, 0))
        inner = options.get("elements") if kind == "group" else None
        if inner and options.get("anchor") != "center":
            yield from flat(inner, x + dx, y + dy)
        elif inner and "piece" in inner[-1]:
            yield inner[-1]["piece"]["name"], options, (x + dx, y + dy)
        else:
            yield options.get("name", kind), options, (x + dx, y + dy)


def test_each_number_of_a_caption_is_drawn_once_in_its_colour_and_hides_no_piece(scenes):
    for name, scene in scenes.items():
        drawn = list(flat(scene.elements))
        discs = [index for index, (kind, _, _) in enumerate(drawn) if kind == "ellipse"]
        assert sorted(int(drawn[index + 1][1]["value"]) for index in discs) == [n for n, _ in scene.caption if n], name
        pieces = [(options["size"], at) for kind, options, at in drawn if kind.startswith(("tokens/", "standees/"))]
        for _, options, spot in (drawn[index] for index in discs):
            assert options["fill"] == RED
            for size, at in pieces:
                across = size if isinstance(size, int | float) else min(size)
                assert dist(spot, at) > (across + DISC) / 2 - 2, name


def test_the_monsters_that_enter_are_drawn(scenes):
    for name, count in (("longest-side", 3), ("lair", 2), ("ice", 2)):
        assert sum(kind in ("tokens/monster", "tokens/witch") for kind, _, _ in flat(scenes[name].elements)) == count


@pytest.mark.parametrize("name", [name for name in PLAYED if "sample" in name])
def test_a_strip_has_a_panel_a_phase_and_the_first_has_the_forest_that_its_caption_measures(scenes, name):
    panels = [list(flat([panel])) for panel in scenes[name].elements[0]["group"]["elements"][::2]]
    assert [panel[0][1]["value"] for panel in panels] == ["New monsters", "Actions", "Monsters move"]
    tiles = [at for kind, _, at in panels[0] if kind.startswith("tiles/")]
    longest = max(max(axis) - min(axis) for axis in zip(*tiles, strict=True)) / 48 + 1
    assert f"The longest side is {longest:.0f}," in " ".join(text for _, text in scenes[name].caption)
