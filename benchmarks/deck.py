"""Writes a deck that the speed figures are about: python benchmarks/deck.py FOLDER CARDS [illustrated]

Every card differs, and has a title, a cost and 30 words of wrapped text. A plain one has a rounded frame and one of 20
JPEGs. An illustrated one has a PNG of its own, of 825 × 1125 pixels, under one PNG frame.
"""

import csv
import sys
from pathlib import Path
from random import Random

from PIL import Image, ImageChops, ImageDraw

PICTURES = 20
TINTS = ("#f6e7c8", "#dcebd5", "#dbe4f5", "#f5dede")
PHRASES = (
    "at the start of your turn, draw two cards and keep one",
    "each rival may pay a coin to trade wool for salt",
    "when played, reveal the top of the deck or lose three points",
    "ships in this harbour score amber after every round",
    "you must discard another market card to gain it",
)
# The last release reads format 1.
MANIFEST = """format: 1
title: Benchmark
pieces:
  goods:
    data: goods.csv
    size: standard
    front:
      - %s
      - %s
      - text: {style: head, value: "{{ name }}", at: [5, 5], size: [44, 8], shrink_to: 7}
      - text: {style: head, value: "{{ cost }}", at: [50, 5], size: 8, align: center}
      - text: {value: "{{ text }}", at: [5, 53], size: [53, 30], font_size: 9, shrink_to: 6}
styles:
  head: {font: Kavoon, font_size: 12}
"""


PLAIN = (
    'rect: {at: [2, 2], size: [59, 84], radius: 3, fill: "{{ colour }}", stroke: black}',
    'image: {file: "art/{{ art }}", at: [5, 14], size: [53, 36], fit: cover}',
)
ILLUSTRATED = ('image: {file: "art/{{ art }}", fit: cover}', "image: {file: art/frame.png, fit: stretch}")
PHOTOGRAPHED = (ILLUSTRATED[0], 'rect: {at: [3, 51], size: [57, 34], radius: 2, fill: "#ffffffc0"}')
PIXELS = (825, 1125)
PHOTO_PIXELS = (1500, 2100)


def _paintings(folder: Path, count: int, luck: Random) -> None:
    """Soft colours with a fine grain. Every second has an opaque alpha channel, as painting programs save."""
    pen = ImageDraw.Draw(frame := Image.new("RGBA", PIXELS, "#281e14"))
    pen.rounded_rectangle((30, 30, 795, 1095), 30, fill="#0000")
    for top, bottom in ((50, 170), (660, 1075)):
        pen.rounded_rectangle((50, top, 775, bottom), 20, fill="#fffaebe1")
    frame.save(folder / "frame.png")
    grain = Image.frombytes("L", PIXELS, luck.randbytes(PIXELS[0] * PIXELS[1])).point(lambda level: level % 4)
    for index in range(count):
        colours = Image.frombytes("RGB", (11, 15), luck.randbytes(3 * 11 * 15)).resize(PIXELS, Image.Resampling.BICUBIC)
        painting = ImageChops.add(colours, grain.convert("RGB")).convert("RGBA" if index % 2 else "RGB")
        painting.save(folder / f"{index}.png", compress_level=1)


def write_deck(folder: Path, cards: int, *, illustrated: bool = False) -> Path:
    luck, words = Random(cards), sorted(set(" ".join(PHRASES).replace(",", "").split()))
    (folder / "art").mkdir(parents=True, exist_ok=True)
    if illustrated:
        _paintings(folder / "art", cards, luck)
    for index in range(0 if illustrated else PICTURES):
        noise = Image.frombytes("RGB", (53, 36), luck.randbytes(3 * 53 * 36))
        noise.resize((636, 432), Image.Resampling.BICUBIC).save(folder / f"art/{index}.jpg", quality=85)
    rows = (
        {
            "name": f"{luck.choice(words).title()} No{index}",
            "cost": luck.randint(0, 9),
            "colour": luck.choice(TINTS),
            "art": f"{index}.png" if illustrated else f"{index % PICTURES}.jpg",
            "text": f"{' '.join(luck.choices(words, k=30)).capitalize()}.",
        }
        for index in range(cards)
    )
    with (folder / "goods.csv").open("w", newline="") as file:
        table = csv.DictWriter(
            file, ("name", "cost", *["colour"] * (not illustrated), "art", "text"), extrasaction="ignore"
        )
        table.writeheader()
        table.writerows(rows)
    (folder / "project.yaml").write_text(MANIFEST % (ILLUSTRATED if illustrated else PLAIN))
    return folder


def write_photo_deck(folder: Path, cards: int) -> Path:
    """Gives each card a JPEG of about 1 MB under a translucent panel. The rulebook shows them all, 60 mm wide."""
    luck = Random(cards)
    (folder / "art").mkdir(parents=True)
    noise = Image.frombytes("L", PHOTO_PIXELS, luck.randbytes(PHOTO_PIXELS[0] * PHOTO_PIXELS[1]))
    grain = noise.point(lambda level: level % 18).convert("RGB")
    rows, book = ["name,cost,art,text"], ["# Photos"]
    for index in range(cards):
        colours = Image.frombytes("RGB", (30, 42), luck.randbytes(3 * 30 * 42))
        photo = ImageChops.add(colours.resize(PHOTO_PIXELS, Image.Resampling.BICUBIC), grain)
        photo.save(folder / f"art/{index}.jpg", quality=90)
        rows.append(f"Photo {index},{index % 10},{index}.jpg,Draw {index} cards and keep one.")
        book.append(f"![Photo {index}](art/{index}.jpg){{width=60mm}}")
    (folder / "goods.csv").write_text("\n".join(rows))
    (folder / "rulebook.md").write_text("\n\n".join(book))
    (folder / "project.yaml").write_text(MANIFEST % PHOTOGRAPHED)
    return folder


if __name__ == "__main__":
    write_deck(Path(sys.argv[1]), int(sys.argv[2]), illustrated="illustrated" in sys.argv)
