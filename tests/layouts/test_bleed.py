"""Art that fills a face has bleed all round, and art that brings its own prints at its true size."""

import pytest
from PIL import Image, ImageDraw
from support import build, colour_at, deck, extent, faces, image_bytes, picture, run

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
IN = 25.4


def saved(image, suffix, **options):
    if suffix == "png":
        return image_bytes(image, **options)
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")
    return image_bytes(flat, "JPEG", quality=95, **options)


def card(size, radius, kind):
    """A red card with a blue middle, as a file's suffix and its bytes."""
    width, height = size
    middle = (width * 0.2, height * 0.2, width * 0.8, height * 0.8)
    if "svg" in kind:
        text = '<text x="300" y="300">Hi</text>' if "text" in kind else ""
        shapes = f'<rect width="{width}" height="{height}" rx="{radius}" fill="red"/>'
        shapes += f'<circle cx="{width / 2}" cy="{height / 2}" r="99" fill="blue"/>{text}'
        return "svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{shapes}</svg>'
    image = Image.new("RGBA", size)
    ImageDraw.Draw(image).rounded_rectangle((0, 0, width - 1, height - 1), radius, "red")
    ImageDraw.Draw(image).rectangle(middle, "blue")
    return kind, saved(image, kind)


def shop_picture(project, shop="game-crafter"):
    ran = run("export", project, "--to", "png", "--shop", shop, "--out", project / "png")
    assert ran.code == 0, ran.err
    return Image.open(next((project / "png").rglob("*.png"))).convert("RGBA")


def pale(image):
    """The box of the pixels through which paper shows. The art is red and blue, so any green is paper."""
    return image.getchannel("G").point(lambda green: 255 * (green > 100)).getbbox()


@pytest.mark.parametrize("kind", ["png", "jpg", "svg", "svg with text"])
@pytest.mark.parametrize(
    ("piece", "pixels", "radius"),
    [("poker", (745, 1040), 0), ("poker", (750, 1050), 36), ("tarot", (815, 1425), 60), ("standard", (750, 1050), 30)],
)
def test_art_that_falls_short_or_has_round_corners_bleeds_all_round(tmp_path, kind, piece, pixels, radius):
    suffix, data = card(pixels, radius, kind)
    project = deck(tmp_path, f"[image: a.{suffix}]", size=piece, files={f"a.{suffix}": data})
    assert pale(shop_picture(project)) is None
    sheet = picture(build(project, "--bleed", "3mm", "--marks", "none"), per_mm=10)
    left, top, right, bottom = (round(side * 10) for side in extent(sheet, RED, 10))
    assert pale(sheet.crop((left + 2, top + 2, right - 2, bottom - 2))) is None


@pytest.mark.parametrize("suffix", ["png", "jpg"])
@pytest.mark.parametrize("shape", ["circle", "hex"])
def test_other_shapes_that_fall_short(tmp_path, shape, suffix):
    image = Image.new("RGBA", (800, 800 if shape == "circle" else 693))
    if shape == "circle":
        ImageDraw.Draw(image).ellipse((4, 4, 795, 795), "red")
    else:
        ImageDraw.Draw(image).regular_polygon((400, 346, 395), 6, fill="red")
    project = deck(tmp_path, f"[image: a.{suffix}]", size=40, shape=shape, files={f"a.{suffix}": saved(image, suffix)})
    printed = shop_picture(project, "generic")
    solid = printed.getchannel("A").point(lambda alpha: 255 * (alpha == 255))
    inside = Image.composite(printed, Image.new("RGBA", printed.size, "red"), solid)
    assert sum(inside.getchannel("G").histogram()[128:]) < 20
    assert extent(printed.convert("RGB"), RED, 300 / IN)[1] < 0.3


@pytest.mark.parametrize(
    "front",
    [
        "rect: {radius: 3, fill: red}",
        "rect: {size: [63, 88], fill: red}",
        "image: {file: a.png, fit: cover, radius: 4}",
    ],
)
def test_shapes_and_rounded_images_of_a_layout_bleed_too(tmp_path, front):
    project = deck(tmp_path, f"[{front}]", size="poker", files={"a.png": card((900, 900), 0, "png")[1]})
    assert pale(shop_picture(project)) is None


def test_a_margin_and_a_background_that_are_meant_stay(tmp_path):
    files = {"a.png": card((750, 1050), 40, "png")[1]}
    inset = deck(tmp_path / "a", "[image: {file: a.png, at: [1, 1], size: [61.5, 86.9]}]", size="poker", files=files)
    assert extent(picture(build(inset, "--shop", "generic"), per_mm=10), RED, 10)[0] == pytest.approx(4, abs=0.2)
    backed = deck(tmp_path / "b", "[background: blue, image: a.png]", size="poker", files=files)
    assert colour_at(picture(build(backed, "--shop", "generic"), per_mm=10), 3.3, 3.3, 10) == BLUE


def with_bleed(cut, bleed, dpi):
    """Blue inside the cut, and red outside."""
    image = Image.new("RGB", [round((side + 2 * bleed) / IN * dpi) for side in cut], "red")
    margin = round(bleed / IN * dpi)
    image.paste(BLUE, (margin, margin, image.width - margin, image.height - margin))
    return image


def assert_true_size(project, cut):
    blue = extent(picture(build(project, "--shop", "generic", "--bleed", "1.5"), per_mm=10), BLUE, 10)
    assert blue == pytest.approx((1.5, 1.5, cut[0] + 1.5, cut[1] + 1.5), abs=0.3)
    assert run("check", project, "--strict").code == 0


@pytest.mark.parametrize(
    ("cut", "bleed", "dpi", "suffix", "stated"),
    [
        ((63.5, 88.9), 3.175, 300, "png", False),
        ((63.5, 88.9), 3.048, 800, "jpg", False),
        ((88.9, 63.5), 2, 600, "jpg", False),
        ((63, 88), 3, 300, "png", False),
        ((57.15, 88.9), 3.175, 300, "png", False),
        ((69.85, 120.65), 3.175, 300, "jpg", False),
        ((44, 68), 5, 350, "png", True),
        ((63.5, 63.5), 3.175, 300, "jpg", True),
    ],
)
def test_a_picture_with_its_own_bleed_prints_at_its_true_size(tmp_path, cut, bleed, dpi, suffix, stated):
    data = saved(with_bleed(cut, bleed, dpi), suffix, **({"dpi": (dpi, dpi)} if stated else {}))
    assert_true_size(deck(tmp_path, f"[image: a.{suffix}]", size=list(cut), files={f"a.{suffix}": data}), cut)


@pytest.mark.parametrize(("cut", "head"), [((63, 88), ""), ((50, 50), 'width="56mm" height="56mm"')])
def test_an_svg_file_with_its_own_bleed(tmp_path, cut, head):
    svg = f'<svg viewBox="0 0 {cut[0] + 6} {cut[1] + 6}" {head}><circle r="999" fill="red"/>'
    svg += f'<rect x="3" y="3" width="{cut[0]}" height="{cut[1]}" fill="blue"/></svg>'
    assert_true_size(deck(tmp_path, "[image: a.svg]", size=list(cut), files={"a.svg": svg}), cut)


def test_a_square_picture_may_or_may_not_have_bleed(tmp_path):
    files = {"a.png": image_bytes(with_bleed((63.5, 63.5), 3.175, 300))}
    assert '"bleed: 3.17"' in run("check", deck(tmp_path, "[image: a.png]", size=63.5, files=files)).err
    assert_true_size(deck(tmp_path, "[image: {file: a.png, bleed: 1/8in}]", size=63.5), (63.5, 63.5))
    project = deck(tmp_path, "[image: {file: a.png, bleed: 0}]", size=63.5)
    assert extent(picture(faces(project)), RED) == pytest.approx((0, 0, 63.5, 63.5), abs=0.3)
    assert run("check", project, "--strict").code == 0


def test_an_odd_bleed_at_an_odd_resolution_is_asked_about(tmp_path):
    files = {"a.png": image_bytes(with_bleed((63.5, 88.9), 4, 250))}
    assert '"bleed: 4' in run("check", deck(tmp_path, "[image: a.png]", size="poker", files=files)).err


@pytest.mark.parametrize("pixels", [(750, 1050), (825, 1155), (1024, 1536), (1500, 2100), (768, 1024), (2480, 3508)])
def test_art_of_usual_sizes_is_not_taken_to_have_bleed(tmp_path, pixels):
    project = deck(tmp_path, "[image: a.jpg]", size="poker", files={"a.jpg": card(pixels, 0, "jpg")[1]})
    left, _, right, _ = extent(picture(faces(project)), BLUE)
    assert right - left == pytest.approx(0.6 * min(63.5, 88.9 * pixels[0] / pixels[1]), abs=0.6)
    assert run("check", project, "--strict").code == 0
