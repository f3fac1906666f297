"""No output carries a picture's metadata."""

import base64
import io
import re
import zipfile

import pikepdf
import pytest
from PIL import Image, ImageCms, PngImagePlugin
from support import deck, image_bytes, run

from generator.faces.images.metadata import bare_jpeg, bare_png

SECRET = b"Secret Lane 7"
ART = Image.radial_gradient("L").resize((200, 150)).convert("RGB")


def exif(orientation=1):
    tags = Image.Exif()
    tags[0x013B], tags[0x0112] = SECRET.decode(), orientation
    tags.get_ifd(0x8825)[0x001C] = SECRET
    return tags


def jpeg(image=ART, orientation=1, **options):
    return image_bytes(image, "JPEG", exif=exif(orientation), comment=SECRET, xmp=SECRET, **options)


def png(image=ART):
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Author", SECRET.decode())
    notes.add(b"prVt", SECRET, after_idat=True)
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return image_bytes(image, pnginfo=notes, icc_profile=profile) + SECRET


PICTURES = {
    "photo.jpg": jpeg(),
    "only-a-comment.jpg": image_bytes(ART, "JPEG", comment=SECRET),
    "with-a-video.jpg": image_bytes(ART, "JPEG") + SECRET + jpeg(),
    "between-scans.jpg": jpeg(progressive=True)[:-2] + b"\xff\xfe\0\x0f" + SECRET + b"\xff\xd9",
    "turned.jpg": jpeg(orientation=6),
    "scaled.jpg": jpeg(ART.resize((3000, 2000))),
    "inks.jpg": jpeg(ART.convert("CMYK")),
    "notes.png": png(),
    "clear.png": png(ART.convert("RGBA")),
    "web.webp": image_bytes(ART, "WEBP", exif=exif(), xmp=SECRET),
    "old.gif": image_bytes(ART, "GIF", comment=SECRET),
    "wrapped.svg": b'<svg xmlns="http://www.w3.org/2000/svg" width="20" height="15"><metadata>%b</metadata>'
    b'<image width="20" height="15" href="data:image/jpeg;base64,%b"/></svg>' % (SECRET, base64.b64encode(jpeg())),
}


def contents(data):
    """The file, and all that is packed inside it."""
    yield data
    if data.startswith(b"%PDF"):
        with pikepdf.open(io.BytesIO(data)) as pdf:
            yield from [item.read_raw_bytes() for item in pdf.objects if isinstance(item, pikepdf.Stream)]
    if data.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(data))
        yield from map(archive.read, archive.namelist())
    yield from map(base64.b64decode, re.findall(rb"data:image/\w+;base64,([\w+/=]+)", data))


@pytest.mark.parametrize(
    "command", ["build --html", "build --small", "build --cmyk", "export --to svg", "export --to contact --dpi 30"]
)
def test_no_output_tells_where_a_picture_came_from(tmp_path, command):
    rows = "name\n" + "\n".join(PICTURES)
    book = "# Photos\n\n" + "\n\n".join(f'![Our table]({name} "15mm")' for name in PICTURES)
    front = "[image: {file: '{{ name }}', at: [5, 5], size: [16, 12]}]"
    project = deck(tmp_path / "game", front, data="a.csv", files={"a.csv": rows, "rulebook.md": book, **PICTURES})
    ran = run(*command.split(), project, "--out", tmp_path / "out")
    assert ran.code == 0, ran.err
    files = [path for path in (tmp_path / "out").rglob("*.*") if path.is_file()]
    assert len(files) > 1
    assert [path.name for path in files if any(SECRET in part for part in contents(path.read_bytes()))] == []


@pytest.mark.parametrize("name", [name for name in PICTURES if name.endswith((".jpg", ".png"))])
def test_the_pixels_stay_as_they_were(name):
    bare = (bare_jpeg if name.endswith(".jpg") else bare_png)(PICTURES[name])
    before, after = (Image.open(io.BytesIO(data)) for data in (PICTURES[name], bare))
    assert (after.mode, after.tobytes()) == (before.mode, before.tobytes())
    assert SECRET not in bare
