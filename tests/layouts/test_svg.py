"""SVG files print as a browser shows them. The art is 40 units wide and fills a piece of 40 mm."""

import base64
import gzip
import io
import random
import subprocess

import pytest
import resvg_py
from layouts.fonts import block_font
from PIL import Image, ImageChops, ImageFilter
from support import build, colour_at, deck, extent, faces, image_bytes, picture, picture_widths, refusal, run, write

from generator import limits

RED, BLUE, WHITE, BLACK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
SQUARE = 'x="10" y="10" width="20" height="20"'
SAME = '<filter id="f"><feOffset/></filter>'
FILTERED = f'{SAME}<rect {SQUARE} fill="currentColor" filter="url(#f)"/>'


def svg(inside, head=""):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40" {head}>{inside}</svg>'


def piece(folder, inside, front="[image: {file: a.svg, colour: red}]", files=None, **options):
    return deck(folder, front, files={"a.svg": svg(inside), **(files or {})}, **{"size": 40, **options})


# The art, whether it stays vectors, and colours at points.
CASES = {
    "a line that lets the fill through": (
        f'<rect {SQUARE} fill="red" stroke="blue" stroke-opacity=".5" stroke-width="8"/>', True,
        {(12, 20): (127, 0, 128), (8, 20): (127, 127, 255)}),
    "miter limit": ('<path d="M2 16L22 20L2 24" fill="none" stroke="red" stroke-width="6"/>', True,
        {(20, 20): RED, (26, 20): WHITE}),
    "a higher miter limit": (
        '<path d="M2 16L22 20L2 24" fill="none" stroke="red" stroke-width="6" stroke-miterlimit="6"/>',
        True, {(26, 20): RED}),
    "switch": (f'<switch><foreignObject requiredExtensions="x"/><rect {SQUARE} fill="red"/><rect {SQUARE}/></switch>',
        True, {(20, 20): RED}),
    "dashes of a circle": (
        '<circle cx="20" cy="20" r="15" fill="none" stroke="red" stroke-width="4" stroke-dasharray="23 99"/>',
        True, {(30.5, 30.5): RED, (30.5, 9.5): WHITE}),
    "css": ('<style>svg{--ink:rgb(255 0 0)} rect{fill:var(--ink)!important; transform:translateX(5px)}</style>'
        f'<rect {SQUARE} style="fill:blue"/>', True, {(33, 20): RED, (12, 20): WHITE}),
    "what an editor leaves": ('<g xmlns:i="urn:i" i:label="x"><i:view/><image display="none" href="/gone.png"/>'
        f'<rect {SQUARE} style="fill:red;font-family:Gone;marker:none;-inkscape-stroke:none;solid-color:#000"/></g>',
        True, {(20, 20): RED}),
    "clip rule": ('<clipPath id="c"><path clip-rule="evenodd" d="M5 5H35V35H5ZM15 15H25V25H15Z"/></clipPath>'
        '<circle r="99" fill="red" clip-path="url(#c)"/>', False, {(10, 10): RED, (20, 20): WHITE}),
    "clips join": ('<clipPath id="c"><path d="M5 5H25V25H5Z"/><path d="M15 15V35H35V15Z"/></clipPath>'
        '<circle r="99" fill="red" clip-path="url(#c)"/>', False, {(20, 20): RED, (30, 10): WHITE}),
    "dash offset": ('<path d="M0 20H40" stroke="red" stroke-width="6" stroke-dasharray="40" stroke-dashoffset="20"/>',
        False, {(15, 20): RED, (25, 20): WHITE}),
    "transform origin": (f'<rect {SQUARE} fill="red" transform="rotate(45)" transform-origin="20 20"/>', False,
        {(20, 8): RED, (11, 11): WHITE}),
    "mask": (f'<mask id="m"><rect {SQUARE} fill="#fff"/></mask><circle r="99" fill="red" mask="url(#m)"/>', False,
        {(20, 20): RED, (5, 5): WHITE}),
    "blur": (
        f'<rect {SQUARE} fill="red" style="filter:blur(1px)"/>', False, {(20, 20): RED, (10, 20): (255, 115, 115)}),
    "marker": ('<marker id="m" overflow="visible"><circle r="4" fill="red"/></marker>'
        '<g style="marker:url(#m)"><path d="M5 5L30 30"/></g>', False, {(31, 31): RED}),
    "blend": (f'<rect {SQUARE} fill="yellow"/><rect {SQUARE} fill="#f0f" style="mix-blend-mode:multiply"/>', False,
        {(20, 20): RED}),
    "a gradient on a line": (
        '<linearGradient id="g"><stop offset=".4" stop-color="red"/><stop offset=".6" stop-color="blue"/>'
        f'</linearGradient><rect {SQUARE} fill="none" stroke="url(#g)" stroke-width="4"/>', False,
        {(10, 20): RED, (30, 20): BLUE}),
    "a path up to its fault": ('<path d="M10 10H30V30H10 ? H0V0" fill="red"/>', False, {(20, 20): RED, (5, 5): WHITE}),
    "displacement": (
        '<filter id="f" x="-1" y="-1" width="3" height="3"><feFlood flood-color="red" flood-opacity=".5"/>'
        '<feDisplacementMap in="SourceGraphic" scale="-8" xChannelSelector="R" yChannelSelector="G"/></filter>'
        f'<rect {SQUARE} fill="red" filter="url(#f)"/>', False,
        {(14.5, 6.5): RED, (33.5, 25.5): RED, (13.5, 20): WHITE, (20, 26.5): WHITE}),
    "newer colours": (f'<rect {SQUARE} fill="rgb(255 0 0 / 50%)" filter="drop-shadow(25px 0 0 hsl(240 100% 50%))"/>',
        False, {(20, 20): (255, 127, 127), (37, 20): (127, 127, 255)}),
    "currentColor": (FILTERED, False, {(20, 20): RED}),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_it_prints_as_in_a_browser(tmp_path, case):
    inside, is_vectors, colours = CASES[case]
    assert run("check", piece(tmp_path, inside), "--strict").code == 0
    image = picture(pdf := faces(tmp_path), per_mm=10)
    for point, colour in colours.items():
        assert colour_at(image, *point, 10) == pytest.approx(colour, abs=3 if is_vectors else 20), point
    assert (not picture_widths(pdf)) == is_vectors


def test_the_last_of_many_tiles_is_in_its_place(tmp_path):
    tile = '<pattern id="p" width="1" height="9" patternUnits="userSpaceOnUse"><rect width=".5" height="9"/></pattern>'
    image = picture(faces(piece(tmp_path, f'{tile}<rect width="40" height="40" fill="url(#p)"/>', size=10)), per_mm=40)
    assert [colour_at(image, x, 20, 10)[0] for x in (38.25, 38.75)] == pytest.approx([0, 255], abs=40)


def test_random_art_prints_as_resvg_draws_it(tmp_path):
    pick = random.Random(1).choice
    shapes = [f"rect {SQUARE} rx='4'", "ellipse cx='20' cy='20' rx='14' ry='8'", "path d='M5 9q30-9 28 20T8 30l20-4'"]
    looks = {
        "fill": ["red", "none", "url(#g)", "#00f8"],
        "stroke": ["teal", "none", "#0008"],
        "stroke-width": ["2", "8%"],
        "stroke-dasharray": ["none", "7 3"],
        "stroke-linejoin": ["miter", "round"],
        "opacity": ["1", ".6"],
        "paint-order": ["normal", "stroke"],
        "transform": ["rotate(20 20 20)", "skewX(10) scale(.8)"],
    }
    blend = (
        '<linearGradient id="g" y2="1"><stop stop-color="gold"/><stop offset="1" stop-color="navy"/></linearGradient>'
    )

    def shape():
        return f"<{pick(shapes)} " + " ".join(f'{name}="{pick(values)}"' for name, values in looks.items()) + "/>"

    files = {f"{number}.svg": svg(blend + shape() + shape()) for number in range(20)}
    rows = str([{"art": name} for name in files])
    pdf = faces(deck(tmp_path, "[image: '{{ art }}']", size=40, data=rows, files=files))
    assert picture_widths(pdf) == []
    for page, art in enumerate(files.values()):
        drawn = Image.open(
            io.BytesIO(resvg_py.svg_to_bytes(art, width=320, background="white", skip_system_fonts=True))
        )
        apart = ImageChops.difference(picture(pdf, page, 8).crop((0, 0, 320, 320)), drawn.convert("RGB"))
        assert apart.convert("L").filter(ImageFilter.BoxBlur(2)).getextrema()[1] < 60, art


def test_pixels_suit_the_printed_size_and_are_made_once(tmp_path, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_CACHE", str(tmp_path / "cache"))
    front = "[image: {file: a.svg, size: 1in}, group: {scale: 2, elements: [image: {file: a.svg, size: 2in}]}]"
    first = faces(piece(tmp_path, FILTERED, front, size=120))
    assert picture_widths(first) == [pytest.approx(1200, abs=1)] * 2  # The colours and the transparency.
    stored = first.read_bytes()
    monkeypatch.setattr(subprocess, "run", None)
    assert faces(tmp_path).read_bytes() == stored


def test_pixels_go_on_into_the_bleed_and_thin_out_in_low_ink(tmp_path):
    piece(tmp_path, f'{SAME}<rect width="40" height="40" fill="red" filter="url(#f)"/><rect {SQUARE} fill="#fff"/>')
    image = picture(build(tmp_path, "--shop", "generic", "--bleed", "3"))
    assert {colour_at(image, x, 23) for x in (0.5, 2.9, 3, 3.2, 45)} == {RED}
    image = picture(faces(tmp_path, "--low-ink"), per_mm=12)
    assert (colour_at(image, 5, 20, 12), colour_at(image, 9.85, 20, 12)) == (WHITE, pytest.approx(RED, abs=30))
    piece(tmp_path, FILTERED, "[background: navy, image: {file: a.svg, at: [10, 10], size: 8, colour: white}]")
    assert max(colour_at(picture(faces(tmp_path, "--low-ink")), 14, 14)) < 60


def test_pixels_show_as_an_icon_in_the_rulebook_and_in_exports(tmp_path):
    front = "[text: {value: ':a:', markup: true, colour: red, font_size: 40, at: [5, 5]}]"
    book = {"rulebook.md": "![](b.svg)", "b.svg": svg(FILTERED.replace("currentColor", "blue"))}
    pdf = faces(piece(tmp_path, FILTERED, front, book, top="icons: {a: a.svg}"))
    printed = extent(picture(pdf), RED)
    assert extent(picture(pdf.with_name("rulebook.pdf"), 1), BLUE)
    for kind in ("png", "svg"):
        assert run("export", tmp_path, "--to", kind, "--out", tmp_path / kind).code == 0
        data = next((tmp_path / kind).rglob(f"*.{kind}")).read_bytes()
        data = resvg_py.svg_to_bytes(data.decode(), dpi=300, skip_system_fonts=True) if kind == "svg" else data
        assert extent(Image.open(io.BytesIO(data)).convert("RGB"), RED, 300 / 25.4) == pytest.approx(printed, abs=0.4)


@pytest.mark.parametrize(("style", "kind"), [("font: 20px body", "ttf"), ("font: 20px Gone, 'Block', serif", "woff2")])
def test_live_text_finds_a_font_by_either_name(tmp_path, style, kind):
    inside = (
        f'<clipPath id="c"><text x="10" y="30" style="{style}">a</text></clipPath><circle r="99" clip-path="url(#c)"/>'
    )
    piece(tmp_path, inside, files={f"f.{kind}": block_font("a", kind)}, top=f"fonts: {{body: f.{kind}}}")
    assert run("check", tmp_path, "--strict").code == 0
    assert extent(picture(faces(tmp_path)), BLACK) == pytest.approx((12, 16, 16, 30), abs=0.4)


@pytest.mark.parametrize(
    ("inside", "warning"),
    [
        ('<text y="20" font-family="Futura, serif">Hi</text>', 'needs the font "Futura", and prints in Bellefair'),
        ('<text y="20" font-weight="bold">Hi</text>', "bold text prints regular"),
        ('<text y="20" font-style="italic">Hi</text>', "italic text prints regular"),
        ('<text y="20" style="text-shadow:1px 1px red">Hi</text>', '"text-shadow", which does not print'),
        ('<circle r="9" fill="oklch(.7 .2 140)"/>', "a colour written as oklch()"),
        ('<foreignObject width="9" height="9"/><circle r="9"/>', "HTML"),
        ('<path d="M0 0L9 9" stroke="#000" vector-effect="non-scaling-stroke"/>', "vector-effect"),
    ],
)
def test_what_cannot_print_as_in_a_browser_is_named(tmp_path, inside, warning):
    ran = run("check", piece(tmp_path, inside))
    assert (ran.code, "a.svg: warning" in ran.err, warning in ran.err) == (0, True, True)


def test_the_rulebook_names_a_missing_font_too(tmp_path):
    piece(tmp_path, '<text y="20" font-family="Futura">Hi</text>', "[]", {"rulebook.md": "![](a.svg)"})
    assert 'needs the font "Futura"' in run("check", tmp_path).err


def test_a_letter_comes_from_another_font_of_the_project_or_is_an_error(tmp_path):
    text = '<text x="10" y="30" font-size="20">一</text>'
    assert "U+4E00" in refusal(piece(tmp_path, text))
    piece(tmp_path, text, files={"f.ttf": block_font("一")}, top="fonts: {han: f.ttf}")
    assert extent(picture(faces(tmp_path)), BLACK) == pytest.approx((12, 16, 16, 30), abs=0.4)


@pytest.mark.parametrize("effect", ["", 'filter="url(#f)"'])
def test_a_linked_picture_prints_and_belongs_to_the_piece(tmp_path, effect):
    files = {"art/a.svg": svg(f'{SAME}<image {SQUARE} href="my%20b.png" {effect}/>')}
    deck(tmp_path, "[image: art/a.svg]", size=40, files=files)
    for colour in (RED, BLUE):
        write(tmp_path, {"art/my b.png": image_bytes(Image.new("RGB", (9, 9), colour))})
        assert run("check", tmp_path, "--strict").code == 0
        assert colour_at(picture(faces(tmp_path)), 20, 20) == colour
        assert (
            "nothing to print"
            not in run("build", tmp_path, "--out", tmp_path / "marked", "--changed", "--mark-printed").out
        )


RED_SQUARE = svg(f'<rect {SQUARE} fill="red"/>')
ENCODED = base64.b64encode(RED_SQUARE.encode()).decode()
SAVED = {
    "gzip": gzip.compress(RED_SQUARE.encode()),
    "utf-16": RED_SQUARE.encode("utf-16"),
    "entities": '<!DOCTYPE svg [<!ENTITY st0 "fill:red">]>' + svg(f'<rect {SQUARE} style="&st0;"/>'),
    "nested": svg(f'<image width="40" height="40" href="data:image/svg+xml;base64,{ENCODED}"/>'),
}


@pytest.mark.parametrize("form", SAVED)
def test_as_programs_save_it(tmp_path, form):
    pdf = faces(piece(tmp_path, "", files={"a.svg": SAVED[form]}))
    assert extent(picture(pdf), RED) == pytest.approx((10, 10, 30, 30), abs=0.4)


_NOISE = '<feTurbulence baseFrequency=".1" numOctaves="99999999"/>'
_DOUBLING = "".join(f'<!ENTITY e{n + 1} "&e{n};&e{n};">' for n in range(40))


@pytest.mark.parametrize(
    ("art", "message"),
    [
        (svg(f'<rect width="{"1" * 50_000}!"/>'), "hundreds of digits"),
        (svg('<image href="a.svg"/>'), "40 levels"),
        (svg('<image href="gone.png"/>'), 'a.svg: error: cards: there is no file "gone.png"'),
        (f'<!DOCTYPE svg [<!ENTITY e0 "a">{_DOUBLING}]>' + svg("&e40;"), "entities"),
        (gzip.compress(b" " * 11_000_000), "more than 10 MB"),
        (
            svg(f'<filter id="f">{_NOISE}</filter><rect {SQUARE} filter="url(#f)"/>'),
            "takes more than 1 second",
        ),
    ],
    ids=range(6),
)
def test_art_that_would_never_end_or_is_not_whole_is_refused(tmp_path, monkeypatch, art, message):
    monkeypatch.setattr(limits, "SVG_SECONDS", 1)
    ran = run("build", piece(tmp_path, "", files={"a.svg": art}), "--out", tmp_path / "out")
    assert (ran.code, message in ran.err, (tmp_path / "out/sheets.pdf").exists()) == (1, True, False)
    assert message in refusal(tmp_path)
