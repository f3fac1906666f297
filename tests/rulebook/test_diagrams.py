"""Callouts, arrangements, labels and refused moves."""

import itertools
import json
import math
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from rulebook.books import RED, book, built, project, size
from support import ROOT, boxes, extent, page_texts, picture, refusal, run, write

from generator.faces.drawing import Form, Mark, Shape, ink_box
from generator.faces.geometry import rectangle
from generator.rulebook.figures.labels import with_labels_placed

MARKS = (191, 38, 26)


def middle(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def test_callouts_lead_from_beside_the_piece_to_their_elements(tmp_path):
    made = book(tmp_path, '{{ anatomy("Axe", {"cost": "The *price*.", "name": "Its name."}, "A card") }}')
    assert "Figure 1 A card 1 The *price*. 2 Its name." in made.text
    card, cost, image = made.patch(RED), made.patch((0, 0, 255)), picture(made.pdf, 1)
    one, two = (min(boxes(made.pdf, 1, number)) for number in "12")
    assert one[2] < card[0] and middle(one)[1] == pytest.approx(middle(cost)[1], abs=1)
    assert two[3] < card[1] or two[0] > card[2]
    line = extent(image.crop((int(card[0] * 4), int(cost[1] * 4), int(cost[2] * 4), int(cost[3] * 4))), MARKS)
    assert cost[0] - 3 < card[0] + line[2] <= cost[0] + 0.3


def test_an_id_that_is_gone_is_an_error(tmp_path):
    said = refusal(project(tmp_path, 'Hi\n{{ anatomy("Axe", {"cots": "Price"}) }}'))
    assert 'rulebook.md:2: error: no element that shows here has the id "cots"\n  hint: did you mean "cost"?' in said


def test_pieces_arrange_themselves(tmp_path):
    calls = [f'{{{{ {how}(["Axe", "Bow", "Axe"]) }}}}' for how in ("row", "fan", "hand", "stack")]
    made = book(tmp_path, "\n\n\\newpage\n\n".join([*calls, '{{ stack("Axe") }}']))
    row, fan, hand, stack = (size(made.patch(RED, page)) for page in (1, 2, 3, 4))
    assert row[0] > fan[0] > hand[0] > stack[0] > 27
    assert row == pytest.approx((0.45 * (180 + 2 * 60 / 14), 0.45 * 80), abs=0.7)
    assert [page.count("Axe") for page in made.pages[1:]] == [2] * 5


def test_a_diagram_needs_no_coordinates(tmp_path):
    options = """diagrams: {d: {elements: [piece: {name: Axe, id: a}, pieces: {names: [Bow, Bow], arrange: fan, id: b}],
      arrows: [{from: a, to: b, text: Swap.}], callouts: {a.cost: Pay this.}}}""".replace("\n", "")
    made = book(tmp_path, '{{ diagram("d") }}', options)
    assert "1 Swap. 2 Pay this." in made.text
    one, two = (min(boxes(made.pdf, 1, number), key=lambda box: box[1]) for number in "12")
    assert two[2] < made.box("Axe")[0] < made.box("Axe")[2] < one[0] < one[2] < made.box("Bow")[0]


def test_the_discs_of_crossing_arrows_step_aside(tmp_path):
    arrows = "arrow: {points: [[10, 10], [90, 90]], label: 7}, arrow: {points: [[10, 90], [90, 10]], label: 8}"
    elements = f"[{arrows}, label: {{value: 9, at: [88, 88], anchor: center, size: 5}}]"
    made = book(tmp_path, '{{ diagram("d", width=100) }}', f"diagrams: {{d: {{size: 100, elements: {elements}}}}}")
    seven, eight, nine = (middle(made.box(number)) for number in "789")
    assert math.dist(seven, eight) > 4.8
    assert math.dist(nine, (55 + 89, made.patch(MARKS)[1] - 9.6 + 89)) > 3.5


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 30)), min_size=2, max_size=6))
def test_no_label_hides_another_or_leaves_the_picture(spots):
    marks = [Mark([Shape(rectangle(x - 2, y - 2, 4, 4))], spot=(x, y), radius=2, places=[(x, y)]) for x, y in spots]
    placed = [middle(ink_box([node])) for node in with_labels_placed(Form(marks, (0, 0, 30, 30))).children]
    assert all(math.dist(*pair) > 3.9 for pair in itertools.combinations(placed, 2))
    assert all(1.8 < value < 28.2 for spot in placed for value in spot)


@pytest.fixture
def island(tmp_path):
    folder = shutil.copytree(ROOT / "templates/starters/worker-placement", tmp_path / "game")
    example = (
        "- {name: full, position: {island: {Quarry: Orange worker}}, refused: send Quarry, figure: {zones: island}}"
    )
    return write(folder, {"rulebook.md": '{{ figure("full") }}', "examples.yaml": example})


def test_a_refused_move_is_crossed_out_with_the_engine_s_reason(island):
    made = built(island)
    assert "Not allowed: That site has no room left." in made.text
    image = Image.open(island / "out/figures/full.png").convert("RGB")
    # The quarry is the second of the sites, which stand three in a row.
    sites = image.crop((0, 0, image.width, image.height // 3))
    left, _, right, _ = extent(sites, (39, 96, 127), 1)
    # The cross lies on its right half, so that the worker who is in the way stays in sight.
    first, _, last, _ = extent(sites, MARKS, 1)
    assert (left + right) / 2 < first < last < left + (right - left) * 2 / 3
    replayed = run("replay", island, island / "examples.yaml", "--json").out
    assert json.loads(replayed)["refused"] == "That site has no room left"


def test_of_two_copies_the_one_that_the_move_would_take_is_crossed_out(tmp_path):
    folder = shutil.copytree(ROOT / "templates/starters/engine-building", tmp_path / "game")
    example = """
- name: twins
  position: {workshop: [[Hen]], catalogue: [Hen, Rabbit, Turtle, Goldfish, Elephant]}
  refused: build Hen
  figure: {zones: [catalogue, workshop]}
"""
    built(write(folder, {"rulebook.md": '{{ figure("twins") }}', "examples.yaml": example}))
    image = Image.open(folder / "out/figures/twins.png").convert("RGB")
    crossed = [(x, y) for x in range(image.width) for y in range(image.height) if image.getpixel((x, y)) == MARKS]
    # The catalogue is the upper row, and its first card is the Hen.
    assert all(x < image.width / 4 and y < image.height / 2 for x, y in crossed)
    assert crossed


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("send Quarry", "send Forest", '"send Forest" is shown as refused, and the rules allow it'),
        ("figure:", "expect: {refused: too dear}, figure:", "the rules give refused: That site has no room left"),
    ],
)
def test_a_refusal_is_held_against_the_rules(island, old, new, message):
    write(island, {"examples.yaml": (island / "examples.yaml").read_text().replace(old, new)})
    assert message in refusal(island, "--only", "rulebook")


def test_any_game_can_show_a_refusal_in_the_project_s_words(tmp_path):
    folder = shutil.copytree(ROOT / "content/six-bowls", tmp_path / "game")
    files = {
        "rulebook.md": '{{ figure("early") }}',
        "examples.yaml": "- {name: early, refused: sow forum, figure: {parts: wheel}}",
        "words/en.yaml": (folder / "words/en.yaml").read_text("utf-8") + "\nrefusals: {early: Set the game up first.}",
    }
    made = built(write(folder, files))
    assert "Not allowed: Set the game up first." in made.text
    assert min(size(made.patch(MARKS))) > 40


def with_a_diagram_called_laying(folder, text):
    copy = shutil.copytree(ROOT / "templates/starters/tile-laying", folder / "game")
    diagram = "rulebook:\n  diagrams: {laying: {size: 40, elements: [background: teal], caption: Drawn by me.}}\n"
    manifest = (copy / "project.yaml").read_text().replace("rulebook:\n", diagram)
    return write(copy, {"project.yaml": manifest, "rulebook.md": text})


def test_a_diagram_does_not_stand_in_for_the_example_that_has_its_name(tmp_path):
    game = with_a_diagram_called_laying(tmp_path, '{{ diagram("laying") }}\n\n{{ figure("laying") }}')
    assert run("build", game, "--only", "rulebook", "--out", tmp_path / "out").code == 0
    assert " ".join(page_texts(tmp_path / "out/rulebook.pdf")).count("Drawn by me.") == 1
    assert {path.name for path in tmp_path.glob("out/figures/*.svg")} == {"laying.svg", "laying-diagram.svg"}


def test_an_example_is_still_played_if_a_diagram_has_its_name(tmp_path):
    game = with_a_diagram_called_laying(tmp_path, '{{ diagram("laying") }}')
    write(game, {"examples.yaml": "- {name: laying, players: 2, moves: [fly away]}"})
    assert "examples.yaml:1" in refusal(game)
