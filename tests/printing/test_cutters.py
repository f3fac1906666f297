"""The cut file, laid over the rendered sheet."""

import ezdxf
import pytest
from fontTools.pens.boundsPen import BoundsPen
from fontTools.svgLib.path import parse_path
from lxml import etree
from PIL import Image, ImageChops, ImageDraw, ImageFilter
from support import build, colour_at, deck, extent, picture, run

PER_MM = 20
SHAPES = {
    "card": {"size": "standard", "count": 7},
    "hex": {"size": 40, "shape": "hex", "count": 9},
    "circle": {"size": 25, "shape": "circle", "count": 9},
    "outline": {"outline": "M0 0H20V40C40 20 60 40 60 80H0Z", "count": 7},
}


def svg_paths(path, layer):
    return etree.parse(path).xpath(f"//*[@id='{layer}']/*/@d")


def dxf_lines(path, layer, height=297):
    lines = ezdxf.readfile(path).modelspace().query(f'POLYLINE[layer=="{layer}"]')
    return [[(point.x, height - point.y) for point in line.points()] for line in lines]


@pytest.mark.parametrize("cutter", ["silhouette", "cricut"])
@pytest.mark.parametrize("shape", SHAPES)
def test_the_cuts_lie_on_the_pieces_to_a_tenth_of_a_millimetre(tmp_path, shape, cutter):
    printed = build(deck(tmp_path, "[background: cyan]", **SHAPES[shape]), "--cutter", cutter, "--gap", "1")
    red, green, _ = picture(printed, per_mm=PER_MM).split()
    pieces = ImageChops.subtract(green, red).point(lambda value: 255 * (value > 127))
    lines, cut = dxf_lines(printed.parent / "cut/sheet-1.dxf", "CUT"), Image.new("L", pieces.size)
    for line in lines:
        ImageDraw.Draw(cut).polygon([(x * PER_MM - 0.5, y * PER_MM - 0.5) for x, y in line], fill=255)
    apart = ImageChops.difference(pieces, cut)
    assert pieces.getbbox()
    assert not apart.crop(apart.getbbox()).filter(ImageFilter.MinFilter(3)).getbbox()
    for data, line in zip(svg_paths(printed.parent / "cut/sheet-1.svg", "cut"), lines, strict=True):
        parse_path(data, pen := BoundsPen(None))
        xs, ys = zip(*line, strict=True)
        assert pen.bounds == pytest.approx((min(xs), min(ys), max(xs), max(ys)), abs=0.03)


def test_a_silhouette_finds_its_marks_and_nothing_near_them(tmp_path):
    page = picture(build(deck(tmp_path, "[background: red]", size=15, count=400), "--cutter", "silhouette"))
    assert {colour_at(page, *at) for at in ((12.5, 12.5), (195, 10), (200, 15), (10, 282), (15, 287))} == {(0, 0, 0)}
    left, top, right, bottom = extent(page, "red")
    assert (top >= 20 and bottom <= 277) or (left >= 20 and right <= 190)


def test_a_cricut_gets_a_picture_within_its_print_area(tmp_path):
    printed = build(deck(tmp_path, "[background: red]", size=20, count=200), "--cutter", "cricut", "--paper", "letter")
    image = Image.open(printed.parent / "cut/sheet-1.png")
    assert [side / 300 * 25.4 for side in image.size] == pytest.approx((180, 240), abs=0.1)
    assert image.convert("RGB").crop((2, 2, image.width - 2, image.height - 2)).getcolors()[0][1] == (255, 0, 0)


@pytest.mark.parametrize(
    ("paper", "inches"), [("letter", (7.44, 9.94)), ("a4", (7.2, 10.62)), ("both", (7.2, 9.937)), ("a3", (7.2, 10.62))]
)
@pytest.mark.parametrize("flags", [(), ("--landscape",)])
def test_a_cricuts_area_goes_by_the_paper(tmp_path, paper, inches, flags):
    def fits(wider, taller):
        size = [inches[0] * 25.4 + wider, inches[1] * 25.4 + taller]
        return not run("check", deck(tmp_path, "[]", size=size), "--cutter", "cricut", "--paper", paper, *flags).code

    assert [fits(-0.05, -0.05), fits(0.1, -0.05), fits(-0.05, 0.1)] == [True, False, False]


def test_folds_lie_apart_and_no_line_is_printed(tmp_path):
    project = deck(tmp_path, "[background: red]", size="[20, 30]", shape="standee")
    printed = build(project, "--cutter", "plain")
    folds = dxf_lines(printed.parent / "cut/sheet-1.dxf", "FOLD")
    left, top, right, bottom = extent(page := picture(printed), "red")
    assert [line[0][1] for line in folds] == pytest.approx([top, (top + bottom) / 2, bottom], abs=0.25)
    assert len(svg_paths(printed.parent / "cut/sheet-1.svg", "fold")) == 1
    assert len(page.crop([4 * side for side in (left + 1, top + 1, right - 1, bottom - 1)]).getcolors()) <= 2
