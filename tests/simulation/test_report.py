import csv
import json
import re

from simulation import toys
from support import run


def report(project, out, *words):
    ran = run("simulate", project, "--games", 150, "--jobs", 1, "--out", out, *words)
    assert ran.code == 0, ran.err
    return json.loads((out / "report.json").read_text()), (out / "report.html").read_text("utf-8")


def table(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_json_alone_writes_nothing_and_text_writes_the_report(climb, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("simulate", climb, "--games", 5, "--jobs", 1, "--json")
    assert not (tmp_path / "output").exists()
    ran = run("simulate", climb, "--games", 5, "--jobs", 1)
    assert "The heuristic bot wins" in ran.out
    assert (tmp_path / "output/climb-simulation/report.html").exists()


def test_page_json_and_tables_agree(climb, tmp_path):
    found, page = report(climb, tmp_path / "out", "--sweep", "goal=3..6", "--bot", "heuristic,random")
    titles = ["version", "number of players", "bot", "character"]
    assert re.findall("<h2>Win rate by (.*?)</h2>", page) == titles
    assert found["findings"][0] in page
    assert page.count("<circle") == 4 + 5 + 3 + 2 + 4 + 4
    rows = table(tmp_path / "out/win-rates.csv")
    assert float(rows[0]["win_rate"]) == found["win_rate"]
    swept = [int(row["wins"]) for row in rows if row["by"] == "version" and not row["players"]]
    assert swept == [row["wins"] for row in found["versions"]]
    assert sum(int(row["games"]) for row in table(tmp_path / "out/lengths.csv")) == 150


def test_a_competitive_page_needs_no_other_file(guess, tmp_path):
    _, page = report(guess, tmp_path / "out")
    assert {"Win rate by seat", "The spread of scores", "Points by source"} <= set(re.findall("<h2>(.*?)</h2>", page))
    links = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert len(links) == 4
    assert all(link.startswith("data:") for link in links)


def test_the_two_games_replay_to_the_stated_end(climb, tmp_path):
    found, _ = report(climb, tmp_path / "out", "--preset", "hard", "--set", "days=6")
    assert found["examples"]["typical"]["outcome"] == found["endings"][0]["outcome"]
    assert found["examples"]["extreme"]["length"] == found["length"]["least"]
    for name, example in found["examples"].items():
        assert run("replay", climb, tmp_path / f"out/{name}.txt", "--json").json["outcome"] == example["outcome"]


def test_a_name_is_neither_markup_nor_a_formula(tmp_path):
    project = toys.project(tmp_path / "game", "climb", "id,height,count\n=SUM(1),3,1\n<b>bold</b>,-1,1\n")
    _, page = report(project, tmp_path / "out")
    assert "<b>bold" not in page
    assert "&lt;b&gt;bold" in page
    rows = {row["piece"]: row for row in table(tmp_path / "out/pieces.csv")}
    assert set(rows) == {"'=SUM(1)", "<b>bold</b>"}
    assert float(rows["<b>bold</b>"]["difference"]) < 0


def test_a_second_run_removes_tables_that_no_longer_apply(climb, guess, tmp_path):
    report(guess, tmp_path / "out")
    assert (tmp_path / "out/scores.csv").exists()
    report(climb, tmp_path / "out")
    assert not (tmp_path / "out/scores.csv").exists()


def test_one_game_is_enough_for_a_report(climb, guess, tmp_path):
    for project in (climb, guess):
        found, _ = report(project, tmp_path / "out", "--games", 1, "--sweep", "days=3..5")
        assert all(row["win_rate_difference"]["within_noise"] for row in found["versions"])
