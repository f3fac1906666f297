"""How long each action in the preview takes, in Chromium: python benchmarks/tabs.py [CARDS]

The project is the deck-building starter, with so many more cards.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import inputs
import psutil
from measure import PUNCHBOARD
from playwright.sync_api import Page, sync_playwright

DESIGNED = "#design[aria-busy=false] #design-face > img"
PLAYED = "#play[aria-busy=false] #scene:not([hidden])"


def actions(page: Page, address: str) -> dict[str, tuple[Callable[[], object], str]]:
    """Gives each action with the element that shows that it is done."""

    def enter(field: str, text: str) -> None:
        page.get_by_label(field, exact=True).fill(text)
        page.keyboard.press("Enter")

    def move_the_name() -> None:
        page.get_by_role("treeitem", name="name", exact=True).click()
        page.press("#design-stage", "ArrowRight")

    return {
        "Start, to the first card": (lambda: page.goto(address), ".tile img"),
        "Search": (lambda: page.fill("#search", "Clover"), ".tile:has-text('Clover') img"),
        "Open Design": (lambda: page.click("#tab-design"), DESIGNED),
        "Next row": (lambda: page.click("#row-next"), DESIGNED),
        "Move an element": (move_the_name, DESIGNED),
        "Open the data": (lambda: page.click("#deck-table"), "#design-table textarea"),
        "Change a cell": (lambda: enter("cost of Clover", "2"), DESIGNED),
        "Undo": (lambda: page.click("#design-undo"), DESIGNED),
        "Open Play": (lambda: page.click("#tab-play"), PLAYED),
        "Make a move": (lambda: page.locator("#few-moves button").first.click(), PLAYED),
        "Open Statistics": (lambda: page.click("#tab-statistics"), "#statistics svg, #statistics .chart"),
        "Open Sheets": (lambda: page.click("#tab-sheets"), "#sheets img"),
    }


def main(cards: int) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        inputs.game(Path(folder), cards)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1400, "height": 860})
        page.set_default_timeout(90_000)
        command = [PUNCHBOARD, "preview", folder, "--port", "0"]
        print("| Action | Seconds | The server's CPU |\n|---|---|---|")
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
            try:
                process = psutil.Process(server.pid)
                for name, (act, done) in actions(page, server.stdout.readline()).items():
                    start, work = time.perf_counter(), sum(process.cpu_times()[:2])
                    act()
                    page.evaluate("new Promise(requestAnimationFrame)")
                    page.wait_for_selector(done)
                    seconds, work = time.perf_counter() - start, sum(process.cpu_times()[:2]) - work
                    print(f"| {name} | {seconds:.2f} | {work:.2f} |", flush=True)
                    time.sleep(1)
            finally:
                server.terminate()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 0)
