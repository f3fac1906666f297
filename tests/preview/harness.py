"""A running `punchboard preview`, and a browser to look at it with."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

from support import ROOT, write

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
# The address bar's pop-ups cost a second for each window. This list replaces Playwright's, so the rest are from that.
_UNUSED = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "AimEnabled", "LensOverlay", "PaintHolding", "HttpsUpgrades"),
    *("MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch"),
)


def rows(count=60):
    cards = (f"Card {n},{('red', 'blue')[n % 2]},{n % 3},{2 if n == 1 else 1}\n" for n in range(1, count + 1))
    return "name,colour,cost,count\n" + "".join(cards)


def deck_in(folder):
    manifest = """
        format: 1
        title: Harbour
        pieces:
          goods:
            data: goods.csv
            size: [60, 80]
            front:
              - background: "{{ colour }}"
              - text: {value: "{{ name }}", at: [5, 5], size: [50, 12], colour: white}
            back:
              - background: lime
        """
    return write(folder, {"project.yaml": manifest, "goods.csv": rows()})


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))


@contextmanager
def previewing(project, *words, cwd=None):
    """Gives the address. Ctrl-C must then stop the preview, cleanly."""
    named = [str(project)] if project else []
    command = [sys.executable, "-m", "generator", "preview", *named, "--port", "0", *map(str, words)]
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, cwd=cwd, env=env, **pipes) as process:
        try:
            yield process.stdout.readline().strip()
            os.killpg(process.pid, signal.SIGINT)
            _, err = process.communicate(timeout=30)
            assert (process.returncode, err.splitlines()[1:]) == (0, []), err
        finally:
            process.kill()


@contextmanager
def browsing():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER, args=[f"--disable-features={','.join(_UNUSED)}"])
