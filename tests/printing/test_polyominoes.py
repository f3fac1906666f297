"""A set with `squares`: each piece has the outline that its cell draws."""

import csv

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps
from printing.test_cutters import dxf_lines
from support import build, colour_at, deck, extent, faces, page_texts, picture, refusal, run

ROWS = 'name,shape,paint\nEll,X./X./XX,"red, lime, blue, yellow"\nRing,XXX/X.X/XXX,red\nDot,,blue\nEss,.XX/XX.,lime\n'
PAINTED = '[rect: {repeat: squares, at: "{{ item.at }}", size: "{{ item.size }}", fill: "{{ item.paint }}"}]'
RED, LIME, BLUE, YELLOW, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0), (255, 255, 255)


def patches(folder, front=PAINTED, rows=ROWS, **options):
    options = {"data": "rows.csv", "size": 15, "squares": "shape", **options}
    return deck(folder, front, files={"rows.csv": rows}, **options)


def exported(project, to):
    ran = run("export", project, "--to", to, "--out", project / "out")
    assert ran.code == 0, ran.err
    return project / "out"


def squares_in(image, per_mm=4):
    across, down = (round(side / per_mm / 15) for side in image.size)
    return [[colour_at(image, 15 * x + 7, 15 * y + 7, per_mm) for x in range(across)] for y in range(down)]


def test_each_square_has_its_value_on_both_sides(tmp_path):
    printed = faces(patches(tmp_path, back=PAINTED))
    assert squares_in(picture(printed, 0)) == [[RED, WHITE], [LIME, WHITE], [BLUE, YELLOW]]
    assert squares_in(picture(printed, 1)) == [[WHITE, RED], [WHITE, LIME], [YELLOW, BLUE]]
    assert squares_in(picture(printed, 4)) == [[BLUE]]
    assert len(page_texts(printed.parent / "die-lines.pdf")) == 4


def test_the_bleed_follows_the_outline(tmp_path):
    page = picture(build(patches(tmp_path), "--shop", "generic", "--bleed", "3"))
    assert colour_at(page, 3 + 17, 3 + 7) == RED
    assert colour_at(page, 3 + 24, 3 + 28) == YELLOW
    assert colour_at(page, 3 + 24, 3 + 15) == WHITE


def cyan(image):
    red, green, _ = image.split()
    return ImageChops.subtract(green, red).point(lambda value: 255 * (value > 127))


def are_alike(one, other):
    return one.getbbox() and not ImageChops.difference(one, other).filter(ImageFilter.MinFilter(3)).getbbox()


def test_the_backs_lie_behind_the_fronts(tmp_path):
    printed = build(patches(tmp_path, "[background: cyan]", back="[background: cyan]", count=2), "--backs", "duplex")
    assert are_alike(cyan(picture(printed, 0)), ImageOps.mirror(cyan(picture(printed, 1))))


def test_the_cut_file_lies_on_the_pieces(tmp_path):
    printed = build(patches(tmp_path, "[background: cyan]", count=2), "--cutter", "silhouette", "--gap", "1")
    pieces = cyan(picture(printed, per_mm=8))
    cut = Image.new("L", pieces.size)
    for line in dxf_lines(printed.parent / "cut/sheet-1.dxf", "CUT"):
        ring = Image.new("L", pieces.size)
        ImageDraw.Draw(ring).polygon([(x * 8 - 0.5, y * 8 - 0.5) for x, y in line], fill=255)
        cut = ImageChops.difference(cut, ring)
    assert are_alike(pieces, cut)
    assert pieces.histogram()[255] / 64 == pytest.approx(2 * 17 * 15 * 15, rel=0.02)


def test_pictures_are_clear_beside_the_squares_and_shapes_share_no_back(tmp_path):
    out = exported(
        patches(tmp_path, back="[background: red]", rows="name,shape,paint\nA,X./XX,red\nB,XX/X.,red\n"), "png"
    )
    clear = {}
    for path in out.rglob("*.png"):
        alpha = Image.open(path).getchannel("A").resize((2, 2), Image.Resampling.NEAREST)
        clear[path.stem] = list(alpha.tobytes()).index(0)
    assert clear == {"cards-a": 1, "cards-a-back": 0, "cards-b": 3, "cards-b-back": 2}


@pytest.mark.parametrize("to", ["svg", "contact", "tts", "playingcards"])
def test_the_other_exports_take_it(tmp_path, to):
    assert any(exported(patches(tmp_path, back=PAINTED), to).rglob("*.*"))


def test_screentop_gets_all_shapes_at_one_scale(tmp_path):
    out = exported(patches(tmp_path), "screentop")
    (asset,) = csv.DictReader(next(out.rglob("*-assets.csv")).read_text("utf-8-sig").splitlines())
    sheet = Image.open(next(out.rglob(asset["file"])))
    per_mm = sheet.width / int(asset["columns"]) / 45
    left, top, right, bottom = extent(sheet.convert("RGB").crop((0, 0, 45 * per_mm, 45 * per_mm)), "yellow", per_mm)
    assert (right - left, bottom - top) == pytest.approx((15, 15), abs=0.3)


def test_a_piece_element_shows_it_at_its_own_size(tmp_path):
    top = "  aid: {size: [30, 45], front: [piece: {name: Ell, mirror: true}]}"
    project = patches(tmp_path)
    (project / "project.yaml").write_text((project / "project.yaml").read_text().rstrip() + f"\n{top}\n")
    assert squares_in(picture(faces(project), 4)) == [[WHITE, RED], [WHITE, LIME], [YELLOW, BLUE]]


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("A,XO,red", "is no shape"),
        ("A,X./.X,red", "do not hang together"),
        ('A,XXX,"red, blue"', "2 items for 3 squares"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, said):
    message = refusal(patches(tmp_path, rows=f"name,shape,paint\nGood,X,red\n{row}\n"))
    assert said in message
    assert "rows.csv:3" in message


@pytest.mark.parametrize(("options", "said"), [({"squares": "shap"}, "no column"), ({"shape": "hex"}, 'no "shape"')])
def test_bad_options_are_named(tmp_path, options, said):
    assert said in refusal(patches(tmp_path, **options))
