"""A deck whose art is far too large, with an empty cache and with a full one: python benchmarks/large_art.py"""

import tempfile
from pathlib import Path

from deck import write_deck
from measure import PUNCHBOARD, measure
from PIL import Image

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        folder = write_deck(Path(home), 100)
        for path in folder.glob("art/*.jpg"):
            Image.open(path).resize((4240, 2880)).save(path, quality=90)
        art = sum(path.stat().st_size for path in folder.glob("art/*"))
        command = ["env", f"PUNCHBOARD_CACHE={home}/.cache", PUNCHBOARD, "build", "--out", "out"]
        for cache in ("empty", "full"):
            print(f"{cache} cache: {measure(command, folder).seconds:.2f} s")
        print(f"art: {art / 1e6:.0f} MB; PDF: {(folder / 'out/sheets.pdf').stat().st_size / 1e6:.1f} MB")
