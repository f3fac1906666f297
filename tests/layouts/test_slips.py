"""A newcomer's slips get one message that helps, and never a silently wrong print."""

import pytest
from support import build, deck, extent, faces, picture, refusal, run

ROWS = "[{name: Axe, kind: tool, cost: 'dot, dot', empty: ''}]"
DOT = {"icons/dot.svg": '<svg viewBox="0 0 8 8"><circle cx="4" cy="4" r="4" fill="red"/></svg>'}


@pytest.mark.parametrize(
    ("front", "message"),
    [
        ("[rect: {if: kind == tool}]", 'unknown name "tool"\n  hint: put text in quotes'),
        ("[rect: {if: kind != tool}]", 'unknown name "tool"'),
        ("[rect: {if: kind = 'tool'}]", "compare with =="),
        ("[text: '{% if kind %}A']", "with its end tag"),
        ("[rect: {repeat: cost}]", 'cost.split(",")'),
        ("[rect: {fill: #ffcc00}]", "project.yaml:7:26: error: YAML reads #ffcc00 as a comment"),
        ("[circle: {}]", 'did you mean "ellipse"?'),
        ("[rect: {width: 5}]", 'did you mean "size"?'),
        ("'{{ empty }}-front'", "is a cell empty?"),
    ],
)
def test_errors(tmp_path, front, message):
    said = refusal(deck(tmp_path, front, data=ROWS))
    assert (message in said, said.count("error:")) == (True, 1)


@pytest.mark.parametrize("value", ["**Pay**", "Pay :dot:", "<b>Pay</b>", "{name}"])
def test_markup_that_prints_as_typed_gets_a_warning_unless_it_is_meant(tmp_path, value):
    assert "prints as typed" in run("check", deck(tmp_path, f"[text: {{at: [9, 9], value: '{value}'}}]")).err
    assert run("check", deck(tmp_path, f"[text: {{at: [9, 9], value: '{value}', markup: false}}]")).err == ""


def test_pixels_taken_for_millimetres_and_inches_for_millimetres(tmp_path):
    assert "the rect lies outside the piece" in run("check", deck(tmp_path, "[rect: {at: [200, 300]}]")).err
    assert "write 0.125in" in run("check", tmp_path, "--bleed", "0.125").err


def test_one_cause_gives_one_error(tmp_path):
    assert (
        refusal(deck(tmp_path, "'{{ kind }}'", data=ROWS, top="layouts: {tool: [rect: {x: 1}]}")).count("error:") == 1
    )
    files = {"rulebook.md": "{{ piece('Axe') }}"}
    assert refusal(deck(tmp_path, "[]", data="gone.csv", files=files)).count("error:") == 1


def test_a_list_in_a_cell_or_in_the_layout_repeats(tmp_path):
    pips = "image: {icon: '{{ item }}', repeat: \"cost.split(',')\", size: 10, step: [10, 0]}"
    bars = "rect: {repeat: [[a, 30]], at: [0, 20], size: ['{{ item[1] / 2 }}', 5], fill: blue}"
    image = picture(faces(deck(tmp_path, f"[{pips}, {bars}]", data=ROWS, top="icons: icons", files=DOT)))
    assert [extent(image, colour)[2] for colour in ((255, 0, 0), (0, 0, 255))] == pytest.approx([20, 15], abs=0.3)


@pytest.mark.parametrize("shape", ["circle", "hex"])
def test_an_icon_whose_box_alone_crosses_the_cut_does_not_bleed(tmp_path, shape):
    front = "[image: {icon: dot, at: [50%, 50%], anchor: center, size: 16}]"
    project = deck(tmp_path, front, size=18, shape=shape, top="icons: icons", files=DOT)
    left, top, right, bottom = extent(picture(build(project, "--shop", "generic")), (255, 0, 0))
    assert (right - left, bottom - top) == pytest.approx((16, 16), abs=0.6)
