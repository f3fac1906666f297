import io
import json

import pytest
from fontTools.ttLib import TTFont
from hypothesis import given
from hypothesis import strategies as st
from support import deck, extent, faces, picture, refusal, run

from generator.faces.fonts.families import bundled_files, unpacked
from generator.faces.painting.iconify import IconSet

FONT = unpacked(bundled_files("Handlee")[0].read_bytes())


def with_font(folder, data):
    return deck(folder, "[text: {value: Hello World, font: own.ttf, at: [5, 5]}]", files={"own.ttf": data})


def test_a_whole_font_is_taken(tmp_path):
    assert run("check", with_font(tmp_path, FONT))[::2] == (0, "")


@given(st.integers(0, len(FONT) - 100))
def test_a_font_that_is_cut_anywhere_is_refused(tmp_path_factory, length):
    assert "own.ttf: error: cards: the font is damaged" in refusal(
        with_font(tmp_path_factory.mktemp("f"), FONT[:length])
    )


def test_a_font_with_zeros_for_half_its_outlines_is_refused(tmp_path):
    table = TTFont(io.BytesIO(FONT)).reader.tables["glyf"]
    half = table.length // 2
    data = FONT[: table.offset] + bytes(half) + FONT[table.offset + half :]
    assert "its outlines fail their checksum" in refusal(with_font(tmp_path, data))


def test_a_wrong_checksum_alone_is_no_damage(tmp_path):
    entry = FONT.index(b"glyf")
    assert run("check", with_font(tmp_path, FONT[: entry + 4] + bytes(4) + FONT[entry + 8 :])).code == 0


CORNER = '<path fill="red" d="M0 0H8V4H0Z"/>'
ICONS = {"plain": {"body": CORNER}, "flipped": {"body": CORNER, "hFlip": True}, "turned": {"body": CORNER, "rotate": 1}}
ALIASES = {
    "chain": {"parent": "twice", "rotate": 1},
    "twice": {"parent": "turned", "rotate": 1},
    "back": {"parent": "flipped", "hFlip": True},
    "plain": {"parent": "turned"},
    "loop": {"parent": "pool"},
    "pool": {"parent": "loop"},
    "orphan": {"parent": "gone"},
    "degrees": {"parent": "plain", "rotate": "90deg"},
}


def with_icon(folder, name):
    files = {"set.json": json.dumps({"icons": ICONS, "aliases": ALIASES}, indent=1)}
    return deck(folder, f"[image: {{icon: {name}, at: [0, 0], size: 16}}]", top="icons: set.json", files=files)


@pytest.mark.parametrize(
    ("name", "box"),
    [
        ("plain", (0, 0, 8, 4)),
        ("flipped", (8, 0, 16, 4)),
        ("back", (0, 0, 8, 4)),
        ("twice", (8, 12, 16, 16)),
        ("chain", (0, 8, 4, 16)),
    ],
)
def test_an_alias_adds_to_its_parent(tmp_path, name, box):
    assert extent(picture(faces(with_icon(tmp_path, name))), "red") == pytest.approx(box, abs=0.3)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("loop", 'set.json:31: error: cards: "loop" is an alias that leads back to itself'),
        ("orphan", 'has the unknown parent "gone"'),
        ("degrees", 'has a "rotate" that is no number'),
    ],
)
def test_a_faulty_alias_is_refused(tmp_path, name, message):
    assert message in refusal(with_icon(tmp_path, name))


@given(st.lists(st.tuples(st.booleans(), st.booleans(), st.integers(0, 3)), min_size=1, max_size=8), st.randoms())
def test_a_chain_in_any_order_is_the_sum_of_its_steps(steps, random):
    keys = ("hFlip", "vFlip", "rotate")
    aliases = [(f"i{n + 1}", {"parent": f"i{n}", **dict(zip(keys, step, strict=True))}) for n, step in enumerate(steps)]
    random.shuffle(aliases)
    across, down, turns = map(sum, zip(*steps, strict=True))
    total = {"body": CORNER, "hFlip": across % 2 == 1, "vFlip": down % 2 == 1, "rotate": turns % 4}
    whole = {"width": 24, "icons": {"i0": {"body": CORNER}, "sum": total}, "aliases": dict(aliases)}
    icons = IconSet(json.dumps(whole), "set.json")
    assert icons.svg(f"i{len(steps)}") == icons.svg("sum")
