"""From a save, or the end of a drag, to the screen, in Chromium: python benchmarks/preview.py [CARDS]

The clock starts before the file is written, or with the pointer's event.
It stops at the second frame after the page has put the new, decoded
picture in place, by which time the first has been painted.
"""

import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from deck import write_deck
from measure import PUNCHBOARD
from playwright.sync_api import Page, sync_playwright

SAVES = 20
WATCH = """(face) => {
    window.painted = new Promise((done) => new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => requestAnimationFrame(() => done(Date.now())));
    }).observe(face, { childList: true }));
}"""
NOTE_DROPS = "addEventListener('pointerup', (up) => { window.dropped = performance.timeOrigin + up.timeStamp }, true)"
PAINTED = "Promise.race([window.painted, new Promise((_, fail) => setTimeout(fail, 10000, 'no new face'))])"


def saves(page: Page, file: Path, old: str, new: str, pause: float) -> str:
    """`new` has a place for the number of the save, so that no face was ever drawn before."""
    face, text, times = page.locator(".tile[aria-current] .face"), file.read_text(), []
    for number in range(SAVES):
        time.sleep(pause)
        face.evaluate(WATCH)
        before, start = face.locator("img").get_attribute("src"), time.time()
        (scratch := file.with_suffix(".tmp")).write_text(text.replace(old, new.format(number), 1))
        scratch.replace(file)
        times.append(page.evaluate(PAINTED) - 1000 * start)
        assert face.locator("img").get_attribute("src") != before
    return f"median {statistics.median(times):.0f} ms, slowest of {SAVES} {max(times):.0f} ms"


def processor_ms(process: psutil.Process) -> float:
    return 1000 * sum(process.cpu_times()[:2])


def drops(page: Page, server: psutil.Process, pause: float) -> str:
    """Drags the rules text up and down. The server's face is an image, and the one that follows the pointer is not."""
    page.wait_for_selector("#design[aria-busy=false] #design-face > img")
    face, times = page.locator("#design-face"), []
    work = 0.0
    box = face.bounding_box()
    page.evaluate(NOTE_DROPS)
    for number in range(SAVES):
        time.sleep(pause)
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.75
        page.mouse.move(x, y)
        page.mouse.down()
        page.keyboard.down("Alt")
        page.mouse.move(x, y + (7 if number % 2 else -8), steps=3)
        version = face.get_attribute("data-version")
        face.evaluate(WATCH)
        work -= processor_ms(server)
        page.mouse.up()
        painted = page.evaluate(PAINTED)
        work += processor_ms(server)
        page.keyboard.up("Alt")
        times.append(painted - page.evaluate("window.dropped"))
        assert face.locator("img").count() == 1 and face.get_attribute("data-version") != version
    spread = f"median {statistics.median(times):.0f} ms, slowest of {SAVES} {max(times):.0f} ms"
    return f"{spread}; the server's processor time is {work / SAVES:.0f} ms on average"


def main(cards: int) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        deck, card = write_deck(Path(folder), cards), cards // 2
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1400, "height": 860})
        start = time.time()
        with subprocess.Popen(
            [PUNCHBOARD, "preview", deck, "--port", "0"], stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                page.goto(server.stdout.readline())
                page.wait_for_selector(".tile img")
                print(f"start to first card: {time.time() - start:.1f} s")
                page.evaluate("pieces.scrollTop = pieces.scrollHeight / 2")
                page.locator(".tile", has_text=f" No{card}").click()
                page.wait_for_selector(".tile[aria-current] img")
                # Its text is edited, as a card with another name is another card to the page.
                table = deck / "goods.csv"
                cells = re.search(rf" No{card},.*\.jpg,", table.read_text())[0]
                print("one card:", saves(page, table, cells, cells + "A{} ", pause=3))
                print("one card, while the deck is checked:", saves(page, table, cells, cells + "B{} ", pause=0.7))
                print("the layout:", saves(page, deck / "project.yaml", "radius: 3", "radius: 3.{}1", pause=3))
                page.click("#tab-design")
                process = psutil.Process(server.pid)
                print("a drag:", drops(page, process, pause=3))
                print("a drag, while the deck is checked:", drops(page, process, pause=0.7))
                manifest = deck / "project.yaml"
                manifest.write_text(manifest.read_text().replace("shrink_to: 6", "shrink_to: 6, shared_size: true"))
                time.sleep(10)
                print("a drag, with a shared font size:", drops(page, process, pause=0.7))
            finally:
                server.terminate()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
