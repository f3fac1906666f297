"""Inkscape's flowed text prints as the plain SVG text that has the same lines, and finds the bundled fonts."""

import pytest
from PIL import ImageChops
from support import deck, extent, faces, picture, run

WORDS = "Draw two cards and keep one of them."
FRAME = 'x="5" y="5" width="40" height="50"'
RED = (255, 0, 0)


def printed(folder, inside):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 80" font-family="Lato" font-size="5">{inside}</svg>'
    return picture(faces(deck(folder, "[image: a.svg]", files={"a.svg": svg.encode()})), per_mm=8)


def flow_root(paragraphs, style="", frame=f"<rect {FRAME}/>"):
    return f'<flowRoot style="{style}"><flowRegion>{frame}</flowRegion>{paragraphs}</flowRoot>'


def lines(x, first, step, *texts, more=""):
    return "".join(f'<text x="{x}" y="{first + n * step}" {more}>{text}</text>' for n, text in enumerate(texts))


BROKEN = ("Draw two cards", "and keep one of", "them.")
# The baselines are where Inkscape 1.2 puts them.
CASES = {
    "flowRoot": (flow_root(f"<flowPara>{WORDS}</flowPara>"), lines(5, 9.65, 6.25, *BROKEN)),
    "centred paragraphs": (
        flow_root(f"<flowPara>{WORDS}</flowPara><flowPara> </flowPara><flowPara>End</flowPara>",
                  "text-align:center;line-height:200%"),
        lines(25, 11.525, 10, *BROKEN, "", "End", more='text-anchor="middle"')),
    "spans": (
        flow_root('<flowPara style="text-align:end">Pay <flowSpan style="fill:red;font-weight:bold">two</flowSpan>'
                  "</flowPara>"),
        lines(45, 9.65, 0, 'Pay <tspan fill="red" font-weight="bold">two</tspan>', more='text-anchor="end"')),
    "a linked frame": (
        f'<defs><rect id="r" {FRAME}/></defs>'
        + flow_root(f"<flowPara>{WORDS}</flowPara>", frame='<use href="#r" transform="translate(10 10)"/>'),
        lines(15, 19.65, 6.25, *BROKEN)),
    "shape-inside with stale lines": (
        f'<defs><rect id="r" {FRAME}/></defs>'
        f'<text style="shape-inside:url(#r);white-space:pre"><tspan x="5" y="9">{WORDS}\nEnd</tspan></text>',
        lines(5, 9.65, 6.25, *BROKEN, "End")),
    "a centred name that a script has changed": (
        f'<defs><rect id="r" {FRAME}/></defs>'
        '<text style="shape-inside:url(#r);text-align:center"><tspan x="8" y="9.65">Owl</tspan></text>',
        lines(25, 9.65, 0, "Owl", more='text-anchor="middle"')),
    "inline-size": (f'<text x="25" y="20" style="inline-size:40;text-anchor:middle;line-height:7px">{WORDS}</text>',
        lines(25, 20, 7, *BROKEN, more='text-anchor="middle"')),
    "a frame that is gone": ('<text x="5" y="9" style="shape-inside:url(#gone)">Stay</text>', lines(5, 9, 0, "Stay")),
    "the name of a style": (lines(5, 9, 0, "Owl", more='font-family="CrimsonText-Bold"'),
        lines(5, 9, 0, "Owl", more='font-family="\'Crimson Text\', serif" font-weight="bold"')),
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_it_prints_as_its_lines_do(tmp_path, name):
    flowed, plain = printed(tmp_path / "a", CASES[name][0]), printed(tmp_path / "b", CASES[name][1])
    assert extent(flowed, (0, 0, 0), 8)
    assert ImageChops.difference(flowed, plain).convert("L").getextrema()[1] < 100
    assert run("check", tmp_path / "a", "--strict").code == 0


def test_lines_stay_inside_a_round_frame(tmp_path):
    circle = '<circle cx="30" cy="30" r="24"/>'
    text = flow_root(f"<flowPara>{WORDS} {WORDS}</flowPara>", "fill:red;text-align:justify", circle)
    assert extent(printed(tmp_path, text), RED, 8)
    assert extent(printed(tmp_path, text + circle), RED, 8) is None


def test_text_that_overfills_its_frame_shrinks_and_loses_nothing(tmp_path):
    text = flow_root(f'<flowPara>{WORDS * 5} <flowSpan fill="red">last</flowSpan></flowPara>')
    assert extent(printed(tmp_path, text), RED, 8)[3] < 56
    assert "does not fit its frame, and prints at" in run("check", tmp_path).err


def test_a_sign_that_its_font_lacks_comes_from_a_bundled_one(tmp_path):
    assert extent(printed(tmp_path, flow_root("<flowPara>♈</flowPara>", "fill:red;font-size:20px")), RED, 8)


@pytest.mark.parametrize("font", ["Lato", "Cinzel", "Crimson Text", "DejaVu Sans", "DejaVu Sans Mono", "Kavoon"])
def test_svg_text_has_the_font_that_a_layout_has(tmp_path, font):
    drawn = extent(printed(tmp_path / "a", f'<text x="5" y="20" font-family="{font}">Market day</text>'), (0, 0, 0), 8)
    front = f"[text: {{value: Market day, at: [5, 10], font: {font}, font_size: {5 * 72 / 25.4}}}]"
    laid = extent(picture(faces(deck(tmp_path / "b", front)), per_mm=8), (0, 0, 0), 8)
    assert drawn[2] == pytest.approx(laid[2], abs=0.3)
    assert run("check", tmp_path / "a", "--strict").code == 0
