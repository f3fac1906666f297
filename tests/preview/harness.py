"""A running `punchboard preview`, and a browser to look at it with."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextmanager
def previewing(project, *words):
    """Gives the address. Ctrl-C must then stop the preview, cleanly."""
    command = [sys.executable, "-m", "generator", "preview", str(project), "--port", "0", *map(str, words)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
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
        yield playwright.chromium.launch(executable_path=BROWSER, args=["--no-sandbox"] * (os.geteuid() == 0))
