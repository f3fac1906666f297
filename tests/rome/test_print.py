"""The sheets, the rulebook and the simulation report, as a user gets them."""

import re
from itertools import combinations

import pytest
from support import ROOT, boxes, page_texts, run, write

from generator.declared.anchors import Anchors
from generator.project import Choices, load


def built(tmp_path_factory, *options):
    out = tmp_path_factory.mktemp("six-bowls")
    ran = run("build", "six-bowls", "--out", out, "--jobs", 1, *options)
    assert (ran.code, "warning" in ran.err) == (0, False), ran.err
    return out


@pytest.fixture(scope="module")
def english(tmp_path_factory):
    return built(tmp_path_factory)


def test_the_board_comes_in_four_parts_and_the_cards_are_all_there(english):
    pages = page_texts(english / "sheets.pdf")
    assert re.findall(r"sticker paper .* board ([AB][12])", "\n".join(pages))[::2] == ["A1", "B1", "A2", "B2"]
    apart = [page for file in english.glob("sheets-*.pdf") for page in page_texts(file)]
    assert (len(pages), len(apart)) == (30, 21)
    assert " ".join(pages).count("PEPPER") == 6


def overlap(one, other):
    return all(one[n] < other[n] + other[n + 2] - 0.01 and other[n] < one[n] + one[n + 2] - 0.01 for n in (0, 1))


def test_no_seam_crosses_a_track_a_province_or_a_district(six_bowls):
    parts = Anchors(six_bowls.stage, 4).surfaces[None].parts
    provinces, tracks = [*parts["province"], *parts["tents"]], [*parts["hour-4"], *parts["seat"]]
    districts = ("army", "time", "arch", "senate", "harbour", "forum", "build", "score")
    panels = [area for name in districts for area in parts[name]]
    for seam in ((248, 0, 4, 380), (0, 188, 500, 4)):
        assert not [area for area in (*provinces, *panels, *tracks) if overlap(area, seam)]
    for areas in (provinces, panels):
        assert not [pair for pair in combinations(areas, 2) if overlap(*pair)]


@pytest.mark.parametrize("options", [["--paper", "letter"], ["--paper", "both"], ["--bleed", "3mm"]])
def test_the_seams_lie_in_the_same_place_on_other_paper(tmp_path, options):
    ran = run("build", "six-bowls", "--only", "sheets", "--select", "board,wheels", "--out", tmp_path, *options)
    assert ran.code == 0, ran.err
    parts = re.findall(r"board ([A-Z]\d)", " ".join(page_texts(tmp_path / "sheets.pdf")))
    assert sorted(set(parts)) == ["A1", "A2", "B1", "B2"]


def test_player_boards_have_places_and_the_book_a_time_and_an_age(english):
    sheets = " ".join(page_texts(english / "sheets.pdf"))
    assert [sheets.count(label) for label in ("Followers", "Gifts", "Buildings, a stack", "Forum tiles and")] == [4] * 4
    assert "60 to 120 minutes · ages 12 and up" in page_texts(english / "rulebook.pdf")[0]


def test_a_print_for_those_who_have_cubes_and_discs(six_bowls):
    cubes = load("six-bowls", Choices(preset="cubes"))
    left_out = {piece.set.name for piece in six_bowls.printed} - {piece.set.name for piece in cubes.printed}
    assert left_out == {"stones", "followers", "discs", "time-marker"}


def test_cards_stand_a_card_apart(english):
    page = next(n for n, text in enumerate(page_texts(english / "sheets.pdf")) if "WINE" in text)
    lefts = sorted({round(box[0], 1) for box in boxes(english / "sheets.pdf", page, "WINE")})
    assert lefts[1] - lefts[0] == pytest.approx(44, abs=0.11)


def test_the_figures_are_captioned_by_what_the_engine_did(english):
    pages = page_texts(english / "rulebook.pdf")
    book = " ".join(pages)
    for line in (
        "Aulus takes all 3 stones from the harbour bowl.",
        "Aulus completes a Legion tile for 5 points.",
        "sails with 3 aboard, for 12 points, and turns grey.",
        "Aulus takes a bread tile from the forum.",
        "for 3 points: it is worth 6, but a rival is there already.",
        "The arch marker moves to the free slot by the army bowl.",
        "Aulus advances in the senate, for 4 points.",
        "It is the first temple of Aulus, and gives the senate action at once.",
        "Aulus cannot give bread, and loses 4 points.",
        "Balbina wins the tie with Aulus, by the disc that is farther along.",
        "Aulus wins the tie with Cato, by the disc that lies on top.",
        "Aulus wins with 139 points.",
    ):
        assert line in book
    assert book.count("Trajan") == 1 and "no tie" in book
    assert len(pages) == 12


def test_the_dutch_game_on_letter_paper(tmp_path_factory):
    out = built(tmp_path_factory, "--language", "nl", "--paper", "letter")
    pages = page_texts(out / "rulebook.pdf")
    text = " ".join(pages + page_texts(out / "sheets.pdf"))
    assert "Aulus pakt alle 3 stenen uit de havenschaal." in text
    assert "Aulus wint met 139 punten." in text
    assert "LEGERKAMP" in text and "HONING" in text
    assert not re.findall(r"(?i)\b(the|and|points|tile|each|bowls?)\b", text)
    assert len(pages) == 12


def test_an_owner_can_type_in_other_values(tmp_path):
    settings = ["time={2: 9, 3: 14, 4: 20}", "senate=[2, 3, 4, 5, 6, 7, 8]", "unmet=[5, 11, 23]", "rival_penalty=2"]
    settings += ["ships.alike.coloured=[3, 7, 13, 21]", "rewards.legion.points=6", "forum_tiles.2=7", "end.card=2"]
    options = [word for setting in settings for word in ("--set", setting)]
    ran = run("build", "six-bowls", "--only", "rulebook", "--out", tmp_path, "--preset", "cubes", *options)
    assert (ran.code, "warning" in ran.err) == (0, False), ran.err
    book = " ".join(page_texts(tmp_path / "rulebook.pdf"))
    assert "Add your own: 48 cubes as stones" in book
    for prose, caption in (
        ("You lose 5 points for 1 unmet demand, 11 for 2, 23 for 3", "loses 5 points"),
        ("less 2 for each rival", "Hispania for 4 points"),
        ("3 / 7 / 13 / 21", "3 aboard, for 13 points"),
        ("Legion 6", "Legion tile for 6 points"),
        ("7, 8 or 10 forum tiles", "in the senate, for 5 points"),
        ("Each card in your hand 2", "Aulus scores 7 points for cards in hand"),
    ):
        assert prose in book
        assert caption in book


def test_a_misspelt_part_of_a_figure_is_an_error_at_its_line(edited, tmp_path):
    folder = edited("examples.yaml", "{parts: army}", "{parts: amry}")
    write(folder, {"rulebook.md": '{{ figure("army") }}'})
    ran = run("build", folder, "--only", "rulebook", "--out", tmp_path / "out")
    assert ran.code == 1
    assert re.search(r'examples.yaml:\d+:\d+: error: .*"amry"\n  hint: did you mean "army"', ran.err)


def test_simulate_reports_seats_scores_and_sources(tmp_path):
    options = ["--games", 4, "--players", 3, "--jobs", 1, "--out", tmp_path, "--json", "--no-advice"]
    found = run("simulate", "six-bowls", *options).json
    assert (found["kind"], len(found["by_seat"])) == ("competitive", 3)
    assert sum(seat["win_rate"] for seat in found["by_seat"]) == pytest.approx(1, abs=1e-4)
    means = {row["source"]: row["mean"] for row in found["points"]}
    assert sum(means.values()) == pytest.approx(found["scores"]["all"]["mean"], abs=0.01)
    assert means["demands"] < 0 < means["arch tiles"] and len(means) == 10
    assert found["practice_games"] is None  # In so long a game, practice would only spoil the standing.
    assert "building sets" in (tmp_path / "report.html").read_text("utf-8")


def test_the_example_in_the_docs_plays(tmp_path):
    example = (ROOT / "docs" / "rome.md").read_text("utf-8").split("```yaml\n")[1].split("```")[0]
    found = run("replay", "six-bowls", write(tmp_path, {"example.yaml": example}) / "example.yaml", "--json").json
    assert (found["score"], found["events"]) == ([4, 2], ["Aulus advances in the senate, for 4 points."])
