"""A picture's ICC profile is honoured."""

import io
import struct

import pikepdf
import pytest
import resvg_py
from PIL import Image, ImageCms
from support import colour_at, deck, faces, image_bytes, picture, run

# One colour in Adobe RGB (1998), and in sRGB.
STORED, MEANT = (173, 62, 53), (200, 60, 50)
ADOBE = {"r": (0.60974, 0.31111, 0.01947), "g": (0.20528, 0.62567, 0.06087), "b": (0.14919, 0.06322, 0.74457)}
D50 = (0.9642, 1, 0.8249)


def xyz(values):
    return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(value * 65536) for value in values))


def gamma(value):
    return b"curv\0\0\0\0" + struct.pack(">IH2x", 1, round(value * 256))


def profile(space, tags):
    tags, table, body = {"wtpt": xyz(D50), **tags}, b"", b""
    for name, data in tags.items():
        table += name.encode() + struct.pack(">II", 132 + 12 * len(tags) + len(body), len(data))
        body += data
    head = struct.pack(
        ">I4xI4s4s4s12x4s28x12s48x", 132 + len(table + body), 0x02100000, b"mntr", space, b"XYZ ", b"acsp", xyz(D50)[8:]
    )
    return head + struct.pack(">I", len(tags)) + table + body


WIDE = profile(b"RGB ", {f"{c}XYZ": xyz(ADOBE[c]) for c in "rgb"} | {f"{c}TRC": gamma(2.2) for c in "rgb"})
LINEAR_GREY = profile(b"GRAY", {"kTRC": gamma(1)})


def project(folder, data, file="a.img"):
    files = {
        "a.img": data,
        "a.svg": '<svg viewBox="0 0 9 9"><image width="9" height="9" href="a.img" filter="opacity(1)"/></svg>',
    }
    return deck(folder, f"[image: {{file: {file}, size: 20}}]", files=files)


@pytest.mark.parametrize(
    ("kind", "mode", "file"),
    [("JPEG", "RGB", "a.img"), ("PNG", "RGB", "a.img"), ("PNG", "P", "a.img"), ("PNG", "RGBA", "a.svg")],
)
def test_adobe_rgb(tmp_path, kind, mode, file):
    image = Image.new("RGB", (200, 200), STORED).convert(mode, palette=Image.Palette.ADAPTIVE)
    project(tmp_path, image_bytes(image, kind, icc_profile=WIDE), file)
    assert colour_at(picture(faces(tmp_path)), 10, 10) == pytest.approx(MEANT, abs=4)
    assert run("export", tmp_path, "--to", "svg", "--out", tmp_path / "svg").code == 0
    png = resvg_py.svg_to_bytes(next((tmp_path / "svg").rglob("*.svg")).read_text(), dpi=101.6, skip_system_fonts=True)
    assert colour_at(Image.open(io.BytesIO(png)), 10, 10) == pytest.approx(MEANT, abs=4)


def test_grey_with_transparency(tmp_path):
    image = Image.new("LA", (200, 200), (55, 255))
    image.paste((0, 0), (100, 0, 200, 200))
    page = picture(faces(project(tmp_path, image_bytes(image, icc_profile=LINEAR_GREY))))
    assert [colour_at(page, x, 10)[0] for x in (5, 15)] == pytest.approx([128, 255], abs=2)


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_jpeg_in_srgb_is_untouched_and_a_damaged_profile_is_named(tmp_path, is_damaged):
    icc = WIDE[:99] if is_damaged else ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    data = image_bytes(Image.new("RGB", (200, 200), MEANT), "JPEG", icc_profile=icc)
    with pikepdf.open(faces(project(tmp_path, data))) as pdf:
        streams = [item.read_raw_bytes() for item in pdf.objects if isinstance(item, pikepdf.Stream)]
    pixels = data[data.rindex(b"\xff\xda") :]  # Its metadata is left out.
    assert any(stream.endswith(pixels) for stream in streams)
    assert ("colour profile is damaged" in run("check", tmp_path).err) == is_damaged
