"""What the tests share: running the command line, writing small projects, and reading PDFs back."""

import contextlib
import io
import json
import textwrap
from pathlib import Path
from typing import NamedTuple

import pypdfium2 as pdfium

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
