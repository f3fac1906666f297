"""Redraws the manual's pictures: PYTHONPATH=tests python -m product.pictures"""

import re
import tempfile
from pathlib import Path

from hosting.harness import hosting
from PIL import Image, ImageChops, ImageOps
from preview.harness import browsing, previewing
from product.examples import DOCS, GALLERY, TABLE, blocks, faces_picture, gallery_picture
from support import build, picture, run, write

PICTURES = DOCS / "pictures"
PIXELS_HIGH, EDGE = 700, 6
MILLISECONDS_TO_SETTLE = 8000


def starter(folder, name):
    assert run("new", folder / name, "--starter", name).code == 0
    return folder / name


def pages(pdf, *numbers):
    """Lays pages of a PDF side by side."""
    shown = [picture(pdf, number, per_mm=10) for number in numbers]
    width = round(shown[0].width * PIXELS_HIGH / shown[0].height)
    table = Image.new("RGB", (len(shown) * (width + EDGE) + EDGE, PIXELS_HIGH + 2 * EDGE), TABLE)
    for place, page in enumerate(shown):
        table.paste(page.resize((width, PIXELS_HIGH), Image.LANCZOS), (EDGE + place * (width + EDGE), EDGE))
    return table


def figure(project, text):
    """Prints one figure with its caption, without the page round it."""
    shown = picture(build(write(project, {"rulebook.md": text})).with_name("rulebook.pdf"), 1, per_mm=5)
    body = shown.crop((0, shown.height // 13, shown.width, shown.height * 3 // 4)).convert("RGB")
    paper = Image.new("RGB", body.size, body.getpixel((EDGE, body.height // 2)))
    return ImageOps.expand(body.crop(ImageChops.difference(body, paper).getbbox()), 2 * EDGE, paper.getpixel((0, 0)))


def redraw_figures(folder):
    cards = starter(folder, "cards")
    anatomy = re.search(r"(?s)\{\{ anatomy.*?\) \}\}", (cards / "rulebook.md").read_text("utf-8"))[0]
    figure(cards, anatomy).save(PICTURES / "callouts.png")
    figure(starter(folder, "worker-placement"), blocks("figures", "markdown")[-1]).save(PICTURES / "played.png")


def screenshot(browser, address, name, clicked=None):
    page = browser.new_page(viewport={"width": 1400, "height": 860})
    page.goto(address)
    if clicked:
        page.get_by_role("treeitem").filter(has_text=clicked).first.click()
    page.wait_for_timeout(MILLISECONDS_TO_SETTLE)
    page.screenshot(path=PICTURES / name)
    page.close()


def redraw(folder):
    for number, (file, example) in enumerate(GALLERY.items()):
        gallery_picture(folder / str(number), example).save(DOCS / file, optimize=True)
    names = {"cards.csv": "csv", "project.yaml": "yaml", "icons/drop.svg": "xml"}
    potions = write(folder / "potions", {name: blocks("tutorial", language)[0] for name, language in names.items()})
    faces_picture(potions).save(PICTURES / "potions.png")

    cards = starter(folder, "cards")
    pages(build(cards), 0).save(PICTURES / "sheet.png")
    book = build(starter(folder, "tile-laying")).with_name("rulebook.pdf")
    pages(book, 1, 2).save(PICTURES / "spread.png")

    redraw_figures(folder / "figures")

    with browsing() as browser:
        with previewing(cards) as address:
            screenshot(browser, f"{address}#design", "design.png", clicked="name")
        with previewing("last-fairy-tale") as address:
            screenshot(browser, address, "preview.png")
        with hosting(starter(folder, "route-building"), "--seed", 1) as host:
            for guest in host.guests[:2] * 3:
                if guest.legal():
                    guest.play()
            screenshot(browser, host.links["Player 1"], "seat.png")
    for file in PICTURES.glob("*.png"):
        Image.open(file).convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=5).save(file, optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        redraw(Path(name))
