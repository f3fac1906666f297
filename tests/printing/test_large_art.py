"""Pictures that go into the PDF undecoded, small files, and work on several cores with no fork."""

import hashlib
import os
import zlib
from random import Random

import pikepdf
import pytest
from PIL import Image
from support import build, deck, image_bytes, picture_widths, refusal, run

from generator.render.pdf import images
from generator.system import cache, pool, workers


def noise(mode, size=(301, 403), seed=1):
    coarse = Image.frombytes(mode, (40, 50), Random(seed).randbytes(2000 * len(mode)))
    return Image.merge(mode, [band.resize(size, Image.Resampling.BICUBIC) for band in coarse.split()])


def with_art(folder, data):
    return deck(folder, "[image: a.png]", size=30, files={"a.png": data})


@pytest.mark.parametrize("mode", ["L", "LA", "RGB", "RGBA", "opaque"])
def test_every_pixel_arrives(tmp_path, mode):
    art = noise("RGB").convert("RGBA") if mode == "opaque" else noise(mode)
    with pikepdf.open(build(with_art(tmp_path, image_bytes(art)))) as pdf:
        assert pdf.check_pdf_syntax() == []
        [stored] = [item for item in pdf.pages[0].Resources.XObject.values() if item.Subtype == "/Image"]
        assert stored.read_bytes() == art.convert(art.mode.rstrip("A")).tobytes()
        alpha = stored.SMask.read_bytes() if "/SMask" in stored else None
        assert alpha == (art.getchannel("A").tobytes() if "A" in mode else None)


def rechunked(png, change):
    """With other rows, under a right checksum."""
    start = png.index(b"IDAT")
    end = start + 4 + int.from_bytes(png[start - 4 : start])
    body = b"IDAT" + change(png[start + 4 : end])
    return png[: start - 4] + (len(body) - 4).to_bytes(4) + body + zlib.crc32(body).to_bytes(4) + png[end + 4 :]


@pytest.mark.parametrize(("width", "stored"), [(720, 360), (1440, 360), (800, 355)])
def test_a_large_photo_keeps_a_few_more_pixels_if_it_decodes_straight_to_those(tmp_path, width, stored):
    photo = image_bytes(noise("RGB", (width, width)), "JPEG")
    assert picture_widths(build(deck(tmp_path, "[image: a.jpg]", size=30, files={"a.jpg": photo}))) == [stored]


DAMAGE = {
    "cut short": lambda png: png[:-40],
    "a changed byte": lambda png: png[:200] + bytes([png[200] ^ 1]) + png[201:],
    "rows missing": lambda png: rechunked(png, lambda data: zlib.compress(zlib.decompress(data)[:-500])),
    "no deflate": lambda png: rechunked(png, lambda data: data[:2] + b"\xff" * 99),
    "an unknown filter": lambda png: rechunked(png, lambda data: zlib.compress(b"\x09" + zlib.decompress(data)[1:])),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
def test_a_damaged_picture_is_refused(tmp_path, damage, mode):
    whole = image_bytes(noise("RGB", (60, 60)).convert(mode))
    assert "a.png: error" in refusal(with_art(tmp_path, DAMAGE[damage](whole)))
    built = run("build", tmp_path, "--out", tmp_path / "out")
    assert built.code == 1 and "a.png: error" in built.err and not (tmp_path / "out").exists()


def test_check_encodes_nothing_and_no_memory_leaves_the_last_output(tmp_path, monkeypatch):
    before = (printed := build(project := with_art(tmp_path, image_bytes(noise("RGB"))))).read_bytes()

    def exhausted(*_, **__):
        raise MemoryError

    monkeypatch.setattr(images, "encoded", exhausted)
    assert run("check", project).code == 0
    ran = run("build", project, "--out", printed.parent, "--paper", "a3")
    assert (ran.code, "ran out of memory" in ran.err, printed.read_bytes()) == (1, True, before)


def test_a_large_pdf_is_whole_and_a_small_one_is_a_flag_away(tmp_path):
    art = Image.frombytes("RGB", (1200, 1400), Random(1).randbytes(1200 * 1400 * 3))
    project = deck(tmp_path, "[image: a.png]", size=120, files={"a.png": image_bytes(art, compress_level=0)})
    large = build(project).stat().st_size
    with pikepdf.open(project / "out/sheets.pdf") as pdf:
        assert (pdf.check_pdf_syntax(), large > 5_000_000) == ([], True)
    assert sorted(os.listdir(project / "out")) == [".punchboard-output", "sheets.pdf"]
    assert build(project, "--small").stat().st_size < large / 10


@pytest.mark.parametrize("command", ["build", "export --to png --dpi 40"])
def test_without_fork_other_processes_give_the_same_bytes(tmp_path, monkeypatch, command):
    rows = "name\n" + "".join(f"Card {number}\n" for number in range(20))
    files = {"a.csv": rows, "rulebook.md": "{{ piece('Card 3') }}", "pickle.py": "raise SystemExit"}
    project = deck(tmp_path / "game", "[text: {value: '{{ name }}', at: [9, 9]}]", data="a.csv", files=files)
    assert run(*command.split(), project, "--out", tmp_path / "one", "--jobs", 1).code == 0
    started = []
    monkeypatch.chdir(project)
    monkeypatch.setenv("PUNCHBOARD_NO_FORK", "1")
    monkeypatch.setattr(workers, "_WORTH_A_NEW_PYTHON", 1e-9)
    monkeypatch.setattr(os, "fork", None)
    start = pool.Pool.start
    monkeypatch.setattr(pool.Pool, "start", lambda *given: started.append(given) or start(*given))
    ran = run(*command.split(), project, "--out", tmp_path / "two", "--jobs", 2)
    assert (ran.code, len(started) > 2) == (0, True), ran.err
    one, two = ({path.name: path.read_bytes() for path in (tmp_path / out).iterdir()} for out in ("one", "two"))
    assert one == two


def test_a_large_output_is_read_again_only_if_it_was_touched(tmp_path, monkeypatch):
    monkeypatch.setattr("generator.system.spool._WORTH_A_FILE", 1000)
    monkeypatch.setattr("generator.system.output._WORTH_REMEMBERING", 1000)
    read, file_digest = [], hashlib.file_digest
    monkeypatch.setattr(hashlib, "file_digest", lambda file, kind: (read.append(file.name), file_digest(file, kind))[1])
    sheets = build(project := with_art(tmp_path, image_bytes(noise("RGB"))))
    assert (build(project, "--paper", "letter"), read) == (sheets, [])
    before = sheets.stat()
    with open(sheets, "r+b") as file:
        file.write(b"%pdf")
    os.utime(sheets, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "was changed since" in run("build", project, "--out", project / "out").err


def test_many_writes_look_through_the_cache_once(tmp_path, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_CACHE", str(tmp_path))
    monkeypatch.setattr(cache, "_MOST_BYTES", 0)
    monkeypatch.setattr(cache, "_SECONDS_BETWEEN_TRIMS", 3600)
    for number in range(300):
        cache.remembered(f"entry {number}", lambda: b"data")
    assert 200 < len(os.listdir(tmp_path)) < 300
