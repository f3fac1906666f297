"""The output is the old or the new, whole, and nothing of the user's is lost."""

import errno
import itertools
import os
import subprocess
import sys

import psutil
import pytest
from PIL import Image
from support import build, deck, full_disk, image_bytes, page_texts, run, write

from generator.system import output

OLD = {"sheets.pdf": b"old sheets", "rulebook.pdf": b"old book", "figures/a.png": b"old a", "figures/b.png": b"b"}
NEW = {"sheets.pdf": b"new sheets", "rulebook.pdf": b"new book", "figures/b.png": b"b", "figures/c.png": b"new c"}


def visible(folder):
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {name: path.read_bytes() for name, path in paths.items() if not name.startswith(".")}


def command(*words, **environment):
    line = [sys.executable, "-m", "generator", *map(str, words)]
    return subprocess.Popen(line, env={**os.environ, **environment}, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def dies_at(step, folder):
    """Publishes in a process that vanishes at its `step`th use of the file system. False if it got to the end."""
    if not (child := os.fork()):
        steps = itertools.count()
        sys.addaudithook(
            lambda event, _: event.startswith(("open", "os.", "ctypes.dl")) and next(steps) == step and os._exit(9)
        )
        try:
            output.publish(folder, NEW, ["figures/"])
        finally:
            os._exit(0)
    return bool(os.waitpid(child, 0)[1])


@pytest.mark.parametrize("mine", [{}, {"notes.txt": b"mine"}], ids=["own folder", "shared folder"])
def test_a_kill_at_any_step(tmp_path, mine):
    outcomes = []
    for step in itertools.count():
        output.publish(folder := write(tmp_path / str(step) / "out", mine), OLD)
        if not dies_at(step, folder):
            break
        outcomes.append(found := visible(folder))
        if mine:
            assert all(data in (OLD.get(name), NEW.get(name), mine.get(name)) for name, data in found.items())
            assert {"sheets.pdf", "rulebook.pdf", "notes.txt"} <= found.keys()
        else:
            assert found in (OLD, NEW)
        output.publish(folder, NEW, ["figures/"])
        assert visible(folder) == NEW | mine
        assert not list(folder.parent.rglob(".punchboard-staging*"))
    assert OLD | mine in outcomes
    assert NEW | mine in outcomes


def test_a_full_disk_and_a_faulty_project_leave_the_last_output(tmp_path, monkeypatch):
    before = visible(out := build(deck(tmp_path, "[]")).parent)
    assert run("build", deck(tmp_path, "[image: gone.png]"), "--out", out).code == 1

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    ran = run("build", deck(tmp_path, "[background: red]"), "--out", out)
    assert (ran.code, visible(out)) == (1, before)
    assert "No space left on device\n  hint: free some space" in ran.err


def test_builds_at_once_leave_one_whole_output(tmp_path):
    projects = [deck(tmp_path / name, f"[text: {{value: {name}, at: [9, 9]}}]") for name in ("Ash", "Elm", "Oak")]
    running = [command("build", project, "--out", tmp_path / "out") for project in projects]
    assert [(process.communicate()[1], process.returncode) for process in running] == [(b"", 0)] * 3
    assert (tmp_path / "out/sheets.pdf").read_bytes() in [build(project).read_bytes() for project in projects]


def test_a_file_of_the_user_is_never_replaced(tmp_path):
    project, out = deck(tmp_path, "[]"), write(tmp_path / "theirs", {"sheets.pdf": "mine"})
    assert "Punchboard did not write this file" in run("build", project, "--out", out).err
    build(project).write_text("annotated")
    assert run("build", project, "--out", project / "out").code == 1
    (link := tmp_path / "links/sheets.pdf").parent.mkdir()
    link.symlink_to(out / "sheets.pdf")
    assert run("build", project, "--out", link.parent).code == 1
    assert (visible(out), visible(project / "out")) == ({"sheets.pdf": b"mine"}, {"sheets.pdf": b"annotated"})
    assert "exists already" in run("new", project).err
    assert page_texts(build(deck(tmp_path / "other", "[]")))


def test_a_damaged_cache_only_costs_time_and_check_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    art = image_bytes(Image.radial_gradient("L").resize((1500, 1500)))
    project = deck(tmp_path / "game", "[image: {file: a.png, size: 20}]", files={"a.png": art})
    before = set(tmp_path.rglob("*"))
    assert (run("check", project).code, set(tmp_path.rglob("*"))) == (0, before)
    first, entries = build(project).read_bytes(), list((tmp_path / "cache").iterdir())
    assert entries
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:-3] + b"bad")
    assert build(project).read_bytes() == first


def test_the_same_input_gives_the_same_bytes_anywhere_on_any_number_of_cores(tmp_path):
    for name, jobs in (("one", "1"), ("twø with spaces", "3")):
        run("new", project := tmp_path / name / "game")
        rows = "".join(f"Tea {n},1,food,{n % 5},1,{('tea', 'koi')[n > 300]},Take {n} :coin:\n" for n in range(460))
        write(
            project,
            {"goods.csv": "name,count,stall,cost,stars,art,text\n" + rows, "rulebook.md": "# A\n{{ components() }}"},
        )
        manifest = (project / "project.yaml").read_text("utf-8")
        write(project, {"project.yaml": manifest.replace("holds: goods", "holds: goods\n    card_thickness: 0.02")})
        process = command(
            "build",
            project,
            "--out",
            tmp_path / name / "out",
            "--jobs",
            jobs,
            PYTHONHASHSEED=jobs,
            PUNCHBOARD_CACHE=str(tmp_path / name / "cache"),
        )
        assert process.communicate()[0]
    assert visible(tmp_path / "one/out") == visible(tmp_path / "twø with spaces/out")


def test_a_renamed_set_leaves_no_pictures_and_other_exports_stay(tmp_path):
    project, out = deck(tmp_path / "game", "[background: red]"), write(tmp_path / "out", {"mine.png": "mine"})
    for kind in ("contact", "png", "svg"):
        assert run("export", project, "--to", kind, "--out", out, "--dpi", "20").code == 0
    write(project, {"project.yaml": (project / "project.yaml").read_text().replace("cards:", "spells:")})
    run("export", project, "--to", "png", "--out", out)
    assert set(visible(out)) == {"spells.png", "cards.svg", "pieces.csv", "contact.pdf", "contact-1.png", "mine.png"}


def test_changed_line_ends_do_not_make_a_text_the_users(tmp_path):
    output.publish(tmp_path, {"list.txt": b"a\nb\n", "table.csv": b"a\r\n"})
    write(tmp_path, {"list.txt": b"a\r\nb\r\n", "table.csv": b"a\n"})
    output.publish(tmp_path, new := {"list.txt": b"c\n", "table.csv": b"c\r\n"})
    assert visible(tmp_path) == new


@pytest.mark.parametrize("room", [0, 300, 1000])
def test_a_new_project_on_a_full_disk_leaves_nothing(tmp_path, room):
    with full_disk(room):
        assert "too large" in run("new", tmp_path / "games/mine").err
    assert not list(tmp_path.iterdir())
    assert run("new", tmp_path / "games/mine").code == 0


def test_a_new_project_that_was_cut_short_can_be_made_again(tmp_path):
    run("new", tmp_path)
    assert run("new", tmp_path).code == 1
    (tmp_path / "project.yaml").unlink()
    assert (run("new", tmp_path).code, run("check", tmp_path).code) == (0, 0)


@pytest.mark.parametrize(("channels", "code"), [(">&-", 0), ("2>&-", 0), ("<&- >&- 2>&-", 0), (">/dev/full", 1)])
def test_closed_and_full_channels(tmp_path, channels, code):
    line = ["sh", "-c", f'"$0" -m generator build . --out out {channels}', sys.executable]
    ran = subprocess.run(line, cwd=deck(tmp_path, "[text: {value: Axe, at: [9, 9]}]"), capture_output=True, text=True)
    assert (ran.returncode, "Traceback" in ran.stderr, "Exception" in ran.stderr) == (code, False, False)
    assert "Axe" in page_texts(tmp_path / "out/sheets.pdf")[0]


def test_a_worker_ends_with_its_parent():
    work = "lambda: (print(os.getpid(), flush=True), time.sleep(300))"
    imports = "import operator, os, time; from generator.system.workers import Workers"
    script = f"{imports}; Workers({work}, 2).start(operator.call)()"
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        assert psutil.Process(int(parent.stdout.readline())).ppid() == parent.pid
        parent.kill()
        # The pipe ends only when the worker, which holds it too, is gone.
        assert parent.communicate(timeout=60)[0] == b""


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_build_leaves_nothing_among_the_temporary_files(tmp_path, jobs):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    project = deck(tmp_path / "game", "[]", files={"rulebook.md": "# Rules"})
    folders = {"TMPDIR": str(temporary), "PUNCHBOARD_CACHE": str(tmp_path / "cache")}
    process = command("build", project, "--jobs", jobs, "--out", tmp_path / "out", **folders)
    process.communicate()
    assert (tmp_path / "out/rulebook.pdf").exists() and list(temporary.iterdir()) == []
