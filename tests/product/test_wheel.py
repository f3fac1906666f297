"""The wheel alone, with no checkout in reach, builds the bundled game and starts a project."""

import subprocess
import sys
import sysconfig

from support import ROOT, page_texts


def test_the_wheel_holds_all_that_it_needs(tmp_path):
    home = tmp_path / "chez Zoé"
    python, work = home / "env/bin/python", home / "mes jeux"
    work.mkdir(parents=True)

    def call(*words, folder=work):
        done = subprocess.run([*map(str, words)], cwd=folder, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    call(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", home, folder=ROOT)
    (wheel,) = home.glob("*.whl")
    call(sys.executable, "-m", "venv", "--without-pip", home / "env")
    call(sys.executable, "-m", "uv", "pip", "install", "--offline", "--no-deps", "--python", python, wheel)
    # The libraries come from this environment. Its link to the checkout is a .pth file, which is not loaded this way.
    (next(home.glob("env/lib/*/site-packages")) / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    assert call(python, "-c", "from generator import bundled; print(bundled.FONTS)").startswith(str(home))
    for words in (["new"], ["build", "my-game", "--only", "sheets"], ["calibrate"], ["build", "last-fairy-tale"]):
        call(python.with_name("punchboard"), *words)
    assert "Lucky Koi" in " ".join(page_texts(work / "output/my-game/sheets.pdf"))
    assert "The Last Fairy Tale" in page_texts(work / "output/last-fairy-tale/rulebook.pdf")[0]
