"""What the tests share: running the command line, writing small projects, and reading PDFs back."""

import contextlib
import io
import json
import textwrap
from pathlib import Path
from typing import NamedTuple

import pikepdf
import pypdfium2 as pdfium
from PIL import Image, ImageChops

from generator.cli import main

ROOT = Path(__file__).parent.parent
MM = 72 / 25.4


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


def run(*words):
    """Runs `punchboard WORDS` in this process."""
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            code = main([str(word) for word in words])
        except SystemExit as stop:
            code = stop.code
    return Ran(code, out.getvalue(), err.getvalue())


def write(folder, files):
    """Writes a mapping of relative names to text or bytes, and returns the folder."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
    return folder


@contextlib.contextmanager
def full_disk(room, process=0):
    """Lets no file of this process, or of another, grow beyond `room` bytes."""
    import resource

    before = resource.prlimit(process, resource.RLIMIT_FSIZE)
    resource.prlimit(process, resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.prlimit(process, resource.RLIMIT_FSIZE, before)


def page_texts(path):
    """The text of each page, with white space made single."""
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pdfium.PdfDocument(path)]


def boxes(path, page, text):
    """Where `text` stands on a page: (left, top, right, bottom) in millimetres from the top left, for each match."""
    sheet = pdfium.PdfDocument(path)[page]
    words, height, found = sheet.get_textpage(), sheet.get_height(), []
    search = words.search(text, match_case=True)
    while match := search.get_next():
        left, bottom, right, top = zip(*(words.get_charbox(match[0] + i) for i in range(match[1])), strict=True)
        found.append((min(left) / MM, (height - max(top)) / MM, max(right) / MM, (height - min(bottom)) / MM))
    return found


def picture(path, page=0, per_mm=4):
    """A page as an RGB image with `per_mm` pixels to the millimetre."""
    return pdfium.PdfDocument(path)[page].render(scale=per_mm / MM).to_pil().convert("RGB")


def deck(folder, front, *, files=None, top="", **options):
    """A project with one set, "cards". `front` and each option are YAML in flow style; `top` follows the set."""
    lines = "".join(f"    {name}: {value}\n" for name, value in {"size": "[60, 80]", **options, "front": front}.items())
    text = f"format: 1\ntitle: Trial\npieces:\n  cards:\n{lines}{textwrap.dedent(top)}\n"
    return write(folder, {"project.yaml": text.encode(), **(files or {})})


def build(project, *flags):
    """Builds into the project's own folder "out", and gives the path of the sheets."""
    ran = run("build", project, "--out", project / "out", *flags)
    assert ran.code == 0, ran.err
    return project / "out" / "sheets.pdf"


def faces(project, *flags):
    """Each face alone on a page of its own size, so that a position on the page is a position on the face."""
    return build(project, "--shop", "generic", "--bleed", "0", *flags)


def refusal(project, *flags):
    """What `check` says about a project that it must refuse."""
    ran = run("check", project, *flags)
    assert ran.code == 1, ran.out + ran.err
    assert "hint:" in ran.err
    return ran.err


def colour_at(image, x, y, per_mm=4):
    return image.getpixel((int(x * per_mm), int(y * per_mm)))[:3]


def picture_widths(path):
    """Of the pictures that a PDF stores, in pixels."""
    with pikepdf.open(path) as pdf:
        streams = [item for item in pdf.objects if isinstance(item, pikepdf.Stream)]
        return [int(item.Width) for item in streams if item.get("/Subtype") == "/Image"]


def extent(image, colour, per_mm=4):
    """The box, in millimetres, of the pixels that are near `colour`; None if there are none."""
    apart = ImageChops.difference(image, Image.new("RGB", image.size, colour)).split()
    box = ImageChops.lighter(ImageChops.lighter(*apart[:2]), apart[2]).point(lambda d: 255 * (d < 40)).getbbox()
    return box and tuple(edge / per_mm for edge in box)


def image_bytes(image, kind="PNG", **options):
    image.save(saved := io.BytesIO(), kind, **options)
    return saved.getvalue()
