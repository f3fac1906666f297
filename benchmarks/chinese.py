"""3,000 cards of 60 Chinese letters, in a font that you give: python benchmarks/chinese.py FONT"""

import shutil
import sys
import tempfile
from pathlib import Path
from random import Random

from measure import PUNCHBOARD, measure, median

MANIFEST = """format: 2
pieces:
  cards:
    data: cards.csv
    size: poker
    front:
      - text: {value: "{{ text }}", at: [5, 5], size: [53, 40], font: font.ttf, shrink_to: 6, markup: true}
"""


def write_deck(folder: Path, font: Path) -> None:
    luck, letters = Random(1), [chr(code) for code in range(0x4E00, 0x4E00 + 2500)]
    texts = (
        "".join("".join(luck.choices(letters, k=9)) + luck.choice("，。、") for _ in range(6)) for _ in range(3000)
    )
    (folder / "cards.csv").write_text("name,text\n" + "".join(f"{n},{t}\n" for n, t in enumerate(texts)), "utf-8")
    (folder / "project.yaml").write_text(MANIFEST)
    shutil.copy(font, folder / "font.ttf")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        write_deck(Path(name), Path(sys.argv[1]))
        runs = [measure([PUNCHBOARD, "build", ".", "--out", "out", "--jobs", "1"], Path(name)) for _ in range(3)]
        print(f"{median(runs).seconds:.1f} s")
