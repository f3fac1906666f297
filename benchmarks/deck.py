"""Writes the deck that the speed figures are about: python benchmarks/deck.py FOLDER CARDS

Every card differs. It has a rounded frame, a title, a cost, one of 20 JPEGs and 30 words of wrapped text.
"""

import csv
import sys
from pathlib import Path
from random import Random

from PIL import Image

PICTURES = 20
TINTS = ("#f6e7c8", "#dcebd5", "#dbe4f5", "#f5dede")
PHRASES = (
    "at the start of your turn, draw two cards and keep one",
    "each rival may pay a coin to trade wool for salt",
    "when played, reveal the top of the deck or lose three points",
    "ships in this harbour score amber after every round",
    "you must discard another market card to gain it",
)
MANIFEST = """format: 1
title: Benchmark
pieces:
  goods:
    data: goods.csv
    size: standard
    front:
      - rect: {at: [2, 2], size: [59, 84], radius: 3, fill: "{{ colour }}", stroke: black}
      - image: {file: "art/{{ art }}", at: [5, 14], size: [53, 36], fit: cover}
      - text: {style: head, value: "{{ name }}", at: [5, 5], size: [44, 8], shrink_to: 7}
      - text: {style: head, value: "{{ cost }}", at: [50, 5], size: 8, align: center}
      - text: {value: "{{ text }}", at: [5, 53], size: [53, 30], font_size: 9, shrink_to: 6}
styles:
  head: {font: Kavoon, font_size: 12}
"""


def write_deck(folder: Path, cards: int) -> Path:
    luck, words = Random(cards), sorted(set(" ".join(PHRASES).replace(",", "").split()))
    (folder / "art").mkdir(parents=True, exist_ok=True)
    for index in range(PICTURES):
        noise = Image.frombytes("RGB", (53, 36), luck.randbytes(3 * 53 * 36))
        noise.resize((636, 432), Image.Resampling.BICUBIC).save(folder / f"art/{index}.jpg", quality=85)
    rows = (
        {
            "name": f"{luck.choice(words).title()} No{index}",
            "cost": luck.randint(0, 9),
            "colour": luck.choice(TINTS),
            "art": f"{index % PICTURES}.jpg",
            "text": f"{' '.join(luck.choices(words, k=30)).capitalize()}.",
        }
        for index in range(cards)
    )
    with (folder / "goods.csv").open("w", newline="") as file:
        table = csv.DictWriter(file, ("name", "cost", "colour", "art", "text"))
        table.writeheader()
        table.writerows(rows)
    (folder / "project.yaml").write_text(MANIFEST)
    return folder


if __name__ == "__main__":
    write_deck(Path(sys.argv[1]), int(sys.argv[2]))
