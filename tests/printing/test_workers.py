import operator
import os
import subprocess
import sys

import pytest
from support import boxes, deck, page_texts, refusal, write

import punchboard
from generator.system import workers
from generator.system.workers import Workers


@pytest.fixture(autouse=True)
def always_fork(monkeypatch):
    monkeypatch.setattr(workers, "_WORTH_A_FORK", 1e-9)
    monkeypatch.setattr(workers, "can_fork", lambda: not os.environ.get("PUNCHBOARD_NO_FORK"))


@pytest.mark.parametrize(("count", "most", "jobs"), [(0, 5, 2), (7, 2, 3), (100, 20, 2), (3000, 1, 4), (50, 7, 1)])
def test_each_item_is_done_once_and_in_order(count, most, jobs):
    with Workers(1, jobs) as some:
        done = list(some.in_shares(operator.mul, list(range(count)), most, "counting"))
    assert [item for share in done for item in share] == list(range(count))
    assert all(0 < len(share) <= most for share in done)


def test_a_fault_in_every_row_gives_the_same_message_with_any_number_of_processes(tmp_path):
    rows = "name\n" + "".join(f"Card {number}\n" for number in range(900))
    project = deck(tmp_path, "[text: {value: '{{ name }}', size: [1, 1]}]", data="a.csv", files={"a.csv": rows})
    assert refusal(project, "--jobs", 1) == refusal(project, "--jobs", 3)


@pytest.mark.parametrize("no_fork", ["", "1"])
def test_processes_agree_on_the_size_that_a_late_row_holds_down(tmp_path, monkeypatch, no_fork):
    monkeypatch.setenv("PUNCHBOARD_NO_FORK", no_fork)
    monkeypatch.setattr(workers, "_WORTH_A_NEW_PYTHON", 1e-9)
    rows = "name\n" + "".join(f"HA{' long' * 6 * (number == 31)}\n" for number in range(40))
    front = "[text: {value: '{{ name }}', at: [9, 9], size: [30, 5], shrink_to: 5, shared_size: true}]"
    project = deck(tmp_path, front, data="a.csv", files={"a.csv": rows})
    alone, shared = (punchboard.build(project, tmp_path / f"out{jobs}", jobs=jobs).files[0] for jobs in (1, 2))
    assert shared.read_bytes() == alone.read_bytes()
    _, top, _, bottom = boxes(shared, 0, "HA")[0]
    assert bottom - top < 2


def test_another_python_does_not_print_rows_that_changed_since_the_project_was_loaded(tmp_path, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_NO_FORK", "1")
    monkeypatch.setattr(workers, "_WORTH_A_NEW_PYTHON", 1e-9)
    rows = "name\n" + "".join(f"Old {number}\n" for number in range(20))
    front = "[text: {value: '{{ name }}', at: [9, 9]}]"
    loaded = punchboard.load(deck(tmp_path, front, data="a.csv", files={"a.csv": rows}))
    write(tmp_path, {"a.csv": rows.replace("Old", "New")})
    with pytest.raises(punchboard.Failed, match="has changed since it was read"):
        punchboard.build(loaded, tmp_path / "out", jobs=2)


def python(script, folder):
    (folder / "script.py").write_text(script)
    line = [sys.executable, str(folder / "script.py")]
    return subprocess.run(line, cwd=folder / "game", capture_output=True, text=True, timeout=120)


def test_another_python_runs_neither_the_callers_script_nor_the_projects_files(tmp_path, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_NO_FORK", "1")
    planted = dict.fromkeys(["pickle.py", "signal.py", "multiprocessing/__init__.py"], "print('planted')")
    deck(tmp_path / "game", "[text: {value: Axe, at: [9, 9]}]", files={"rulebook.md": "Chop.", **planted})
    ran = python("import punchboard\nprint('once')\npunchboard.build('.', 'out', jobs=2)", tmp_path)
    assert (ran.stdout, ran.stderr) == ("once\n", "")
    assert "Chop." in " ".join(page_texts(tmp_path / "game/out/rulebook.pdf"))


def test_a_worker_that_is_killed_while_it_hands_in_a_result_is_an_error_and_not_a_hang(tmp_path):
    (tmp_path / "game").mkdir()
    script = """
import os
from multiprocessing.connection import Connection
from generator.system.workers import Workers

def half_a_result(_):
    Connection._send_bytes = lambda pipe, data: (os.write(pipe.fileno(), b"\\0\\1\\0\\0half"), os._exit(1))

import __main__ as module, sys
sys.modules["trial"], half_a_result.__module__ = module, "trial"
with Workers(None, 2) as workers:
    workers.start(half_a_result)()
"""
    assert "a worker process died" in python(script, tmp_path).stderr
