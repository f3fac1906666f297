"""How many of resvg's public tests print right: python benchmarks/svg_suite.py FOLDER [--chromium PROGRAM]

FOLDER is a checkout of https://github.com/linebender/resvg-test-suite. Each test is the image of a piece; its PDF is
turned into pixels by PDFium, and compared with the suite's reference picture. Some references were made with other
fonts or another default size, so a print that differs is then compared with Chromium's picture, given the same fonts.
"""

import argparse
import csv
import io
import json
import os
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageFilter

from generator.faces.drawing import BLACK, Bitmap
from generator.project import load
from generator.project.drawing.renderer import FaceRenderer
from generator.render.pdf.document import forms_pdf
from generator.render.pixels import render
from generator.source.diagnostics import Failed, Report

PASSED = "1"
GENERIC = {
    "serif": "NotoSerif-Regular",
    "sans-serif": "NotoSans-Regular",
    "cursive": "Yellowtail-Regular",
    "fantasy": "SedgwickAveDisplay-Regular",
    "monospace": "NotoMono-Regular",
}
CHROMIUM_FONTS = {
    "Noto Serif": ("serif", "Times New Roman"),
    "Noto Sans": ("sans-serif", "Arial"),
    "Yellowtail": ("cursive", "Comic Sans MS"),
    "Sedgwick Ave Display": ("fantasy", "Impact"),
    "Noto Mono": ("monospace", "Monospace"),
}
Browser = Callable[[str, tuple[int, int]], Image.Image]
WIDTH_MM = 60
FINER = 3
LEVELS = 40
SHARE = 0.005


def write_project(suite: Path, folder: Path) -> None:
    for part in ("tests", "resources", "fonts"):
        shutil.copytree(suite / part, folder / part)
    files = {path.stem: path.stem for path in sorted((suite / "fonts").glob("*.ttf"))} | GENERIC
    fonts = {name: {"regular": f"fonts/{stem}.ttf"} for name, stem in files.items()}
    fonts["sans-serif"]["bold"] = "fonts/NotoSans-Bold.ttf"
    pieces = {"blank": {"size": 50, "front": []}}
    (folder / "project.yaml").write_text(json.dumps({"format": 1, "fonts": fonts, "pieces": pieces}))


@contextmanager
def chromium(program: str | None, folder: Path) -> Iterator[Browser | None]:
    if not program:
        yield None
        return
    from playwright.sync_api import sync_playwright

    aliases = "".join(
        f'<alias binding="same"><family>{name}</family><prefer><family>{family}</family></prefer></alias>'
        for family, names in CHROMIUM_FONTS.items()
        for name in names
    )
    (config := folder / "fonts.conf").write_text(
        f"<fontconfig><dir>{folder}/fonts</dir><cachedir>{folder}/seen</cachedir>{aliases}</fontconfig>"
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, env={**os.environ, "FONTCONFIG_FILE": str(config)}
        )
        page = browser.new_page(device_scale_factor=FINER, offline=True)

        def shown(test: str, size: tuple[int, int]) -> Image.Image:
            page.set_viewport_size({"width": size[0], "height": size[1]})
            page.goto((folder / "tests" / test).as_uri())
            return Image.open(io.BytesIO(page.screenshot())).convert("RGBA").reduce(FINER)

        yield shown


def difference(printed: Image.Image, reference: Image.Image) -> float:
    """The share of pixels that differ by more than LEVELS, after a blur that evens out the smoothing of edges."""
    paper = Image.alpha_composite(Image.new("RGBA", reference.size, "white"), reference).convert("RGB")
    red, green, blue = ImageChops.difference(
        *(one.filter(ImageFilter.GaussianBlur(1.5)) for one in (printed, paper))
    ).split()
    counts = ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()
    return sum(counts[LEVELS + 1 :]) / sum(counts)


def outcome(
    renderer: FaceRenderer, folder: Path, test: str, browser: Browser | None, keep: Path | None
) -> tuple[str, str]:
    reference = Image.open((folder / "tests" / test).with_suffix(".png")).convert("RGBA")
    size, report = (WIDTH_MM, WIDTH_MM * reference.height / reference.width), Report()
    try:
        pdf = forms_pdf([renderer.drawing([{"image": f"tests/{test}"}], size, report=report)], "")
    except Failed as failure:
        return "refused", failure.problems[0].message
    # PDFium moves a picture's edges to whole pixels, so it gets finer ones than are compared.
    printed = render(pypdfium2.PdfDocument(pdf)[0], FINER * reference.width, FINER * reference.height).reduce(FINER)
    shown = renderer.art.image(f"tests/{test}", BLACK).children[0]
    kind = "pixels" if isinstance(shown, Bitmap) else "vectors"
    if (share := difference(printed, reference)) <= SHARE:
        return f"right by the reference, as {kind}", ""
    detail = f"as {kind}, {share:.1%} from the reference"
    if browser:
        if (share := difference(printed, browser(test, reference.size))) <= SHARE:
            return "right by Chromium", detail
        detail += f", {share:.1%} from Chromium"
    if keep:
        printed.save(keep / f"{test.replace('/', ' ')}.png")
    return "wrong with a warning" if report.problems else "wrong", detail


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path)
    parser.add_argument("--chromium", metavar="PROGRAM", help="a second judge")
    parser.add_argument("--only", default="", help="the tests whose path holds this")
    parser.add_argument("--keep", type=Path, help="a folder for the pictures that are wrong")
    given = parser.parse_args()
    with (given.suite / "results.csv").open() as table:
        rows = [row for row in csv.DictReader(table) if row["chrome"] == row["resvg"] == PASSED]
    tests = [row["title"] for row in rows if given.only in row["title"]]
    counts = Counter[str]()
    with tempfile.TemporaryDirectory() as name:
        os.environ.setdefault("PUNCHBOARD_CACHE", f"{name}/cache")
        write_project(given.suite, folder := Path(name, "project"))
        renderer = FaceRenderer(load(folder))
        with chromium(given.chromium, folder) as browser:
            for test in tests:
                result, detail = outcome(renderer, folder, test, browser, given.keep)
                counts[result] += 1
                if detail:
                    print(f"{test}: {result}: {detail}", flush=True)
    for result, count in sorted(counts.items()):
        print(f"{count:5} {count / len(tests):6.1%} {result}")
    print(f"{len(tests):5} in all")


if __name__ == "__main__":
    main()
