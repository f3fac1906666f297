import subprocess
import sys

import pytest
from support import deck, page_texts, run


def in_a_process(script, *words):
    return subprocess.run([sys.executable, "-c", script, *map(str, words)], capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    "words",
    [
        "",
        "print",
        "build",
        "build . --paper b5",
        "build . --bleed wide",
        "build . --jobs 0",
        "build . --set walk",
        "build . --only rulebook --changed",
        "export . --to gif",
        "export . --to tts --bleed 3",
    ],
)
def test_wrong_usage_exits_with_2(words):
    ran = run(*words.split())
    assert (ran.code, ran.out, "usage:" in ran.err) == (2, "", True)


def test_a_project_that_is_not_there(tmp_path):
    assert 'did you mean "last-fairy-tale"?' in run("build", "last-fairytale").err
    assert "has no project.yaml" in run("build", tmp_path).err
    assert "has no rules that" in run("simulate", deck(tmp_path, "[]")).err


def test_the_output_goes_under_output_by_default(tmp_path, monkeypatch):
    monkeypatch.chdir(deck(tmp_path / "mon jeu à moi", "[]"))
    assert run("build", ".") == (0, "output/mon jeu à moi/sheets.pdf: 1 piece on 1 page\n", "")


def test_help_and_a_plain_deck_import_nothing_heavy(tmp_path):
    script = "import atexit, sys; atexit.register(lambda: print(*sys.modules)); from generator.cli import main; main()"
    assert not {"yaml", "PIL", "uharfbuzz"} & set(in_a_process(script, "--help").stdout.split())
    project = deck(tmp_path, "[text: {value: '{{ name }}', at: [9, 9]}]", data="[name: Axe]")
    loaded = set(in_a_process(script, "build", project, "--out", tmp_path / "out").stdout.split())
    assert loaded & {"weasyprint", "pydantic", "jinja2", "pydyf"} == {"pydyf"}
    assert not {"weasyprint", "pydantic", "jinja2"} & set(in_a_process(script, "check", project).stdout.split())


def test_without_pango_the_sheets_still_build(tmp_path, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_CACHE", str(tmp_path / ".cache"))
    script = """if True:
        import sys, cffi
        def missing(*_): raise OSError("cannot load library")
        cffi.FFI.dlopen = missing
        from generator.cli import main
        sys.exit(main())"""
    project = deck(tmp_path, "[text: {value: Axe, at: [9, 9]}]", files={"rulebook.md": "Hi"})
    ran = in_a_process(script, "build", project, "--out", tmp_path / "out")
    assert (ran.returncode, "install -y libpango" in ran.stderr, "Traceback" in ran.stderr) == (1, True, False)
    assert "Axe" in page_texts(tmp_path / "out/sheets.pdf")[0]
    assert in_a_process(script, "build", project, "--out", tmp_path / "out", "--only", "sheets").returncode == 0
