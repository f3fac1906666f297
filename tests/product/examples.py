"""Reads the manual's examples, and makes projects of them."""

import re
from pathlib import Path
from typing import NamedTuple

import yaml
from layouts.fonts import block_font, emoji_font
from markdown_it import MarkdownIt
from PIL import Image
from reading.test_workbooks import xlsx
from support import ROOT, run, write

DOCS = ROOT / "docs"
SAMPLES = Path(__file__).parent / "samples"
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(DOCS.glob("*.md"))]
TABLE, GAP = "#d9d4c9", 12


class Block(NamedTuple):
    """A fenced block. `before` and `after` are the paragraphs next to it."""

    page: str
    heading: str
    language: str
    text: str
    line: int
    before: str
    after: str


def blocks_of(page):
    tokens, heading = MarkdownIt().parse(page.read_text("utf-8")), ""
    for place, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = tokens[place + 1].content
        if token.type in ("fence", "code_block"):
            before = tokens[place - 2].content
            after = "".join(following.content for following in tokens[place + 2 : place + 3])
            yield Block(page.stem, heading, token.info, token.content, token.map[0] + 1, before, after)


BLOCKS = [block for page in PAGES for block in blocks_of(page)]
GALLERY = {file: block.text for block in BLOCKS for file in re.findall(r"\((pictures/gallery/.*?)\)", block.after)}
"""Each picture that stands under an example, with that example."""


def blocks(page, language):
    return [block.text for block in BLOCKS if (block.page, block.language) == (page, language)]


def example_project(folder, text):
    """An example that is only a layout becomes the front of a set of cards."""
    typed = yaml.load(text, yaml.BaseLoader)
    goods = {"data": "goods.csv", "size": "poker", "front": typed if isinstance(typed, list) else []}
    whole = {"format": 2, "icons": "icons", "pieces": {"goods": goods}, **({} if isinstance(typed, list) else typed)}
    files = {"project.yaml": yaml.dump(whole), "goods.csv": blocks("data", "csv")[0], "rules.yaml": "hand: 5"}
    files |= {file.relative_to(SAMPLES).as_posix(): file.read_bytes() for file in SAMPLES.glob("*/*")}
    files |= {f"fonts/{name}.ttf": block_font("a") for name in ("Title", "Body", "Body-Bold")}
    files["fonts/Emoji.ttf"] = emoji_font("colr0")
    files["cards.xlsx"] = xlsx(**{name: [["name", "text"], [name[:-1], "Draw."]] for name in ("Spells", "Beasts")})
    files["art/banner.svg"] = blocks("art", "xml")[0]
    files["tiles.csv"] = blocks("tiles", "csv")[0]
    if "rulebook" in whole:
        shown = "".join(f"\n{{{{ diagram('{name}') }}}}" for name in whole["rulebook"].get("diagrams", ()))
        files["rulebook.md"] = blocks("rulebooks", "markdown")[0] * ("goods" in whole["pieces"]) + shown
    write(folder, files)
    return whole


def gallery_picture(folder, example):
    """The faces of an example, side by side."""
    example_project(folder, example)
    return faces_picture(folder)


def faces_picture(folder):
    assert run("export", folder, "--to", "png", "--dpi", 90, "--out", folder / "out").code == 0
    files = sorted((folder / "out").rglob("*.png"), key=lambda file: ("back" in file.name, file))
    faces = [Image.open(file).convert("RGBA") for file in {file.read_bytes(): file for file in files}.values()][:3]
    height = max(face.height for face in faces) + 2 * GAP
    picture, left = Image.new("RGB", (sum(face.width + GAP for face in faces) + GAP, height), TABLE), GAP
    for face in faces:
        picture.paste(face, (left, (height - face.height) // 2), face)
        left += face.width + GAP
    return picture
