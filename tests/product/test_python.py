import pytest
from support import deck, page_texts, picture, run

import punchboard

FRONT = "[text: {value: '{{ name }} {{ rules.hand }}', at: [5, 5]}]"
FILES = {"c.csv": "name,count\nAxe,2\nBow,1\n", "rules.yaml": "hand: 5"}


@pytest.fixture
def folder(tmp_path):
    return deck(tmp_path, FRONT, data="c.csv", files=FILES)


def test_load(folder):
    project = punchboard.load(folder)
    assert (project.title, project.game) == ("Trial", None)
    assert project.pieces == run("list", folder, "--json").json
    game = punchboard.load("last-fairy-tale", language="nl", settings={"steps": 3}).game
    assert isinstance(game, punchboard.Game)


def test_check_lists_problems_and_load_raises_them(folder):
    assert punchboard.check(folder) == []
    (folder / "c.csv").write_text("name,count\nAxe,many\n")
    (problem,) = punchboard.check(str(folder))
    assert (problem.file, problem.line, problem.severity) == ("c.csv", 2, "error")
    assert ("many" in problem.message, "whole number" in problem.hint) == (True, True)
    with pytest.raises(punchboard.Failed) as raised:
        punchboard.load(folder)
    assert raised.value.problems == (problem,)
    assert "there is no project" in punchboard.check(folder / "nowhere")[0].message


def test_build_gives_what_the_command_gives(folder, capsys):
    output = punchboard.build(folder, out=folder / "a", paper="letter", bleed="2mm", settings={"hand": 7})
    assert (output.files, capsys.readouterr().out) == ([folder / "a/sheets.pdf"], "")
    run("build", folder, "--out", folder / "b", "--paper", "letter", "--bleed", "2", "--set", "hand=7")
    assert output.files[0].read_bytes() == (folder / "b/sheets.pdf").read_bytes()
    assert picture(output.files[0], per_mm=1).width == 216
    assert page_texts(output.files[0])[0].count("Axe 7") == 2


def test_a_loaded_project_can_be_used_again(folder):
    project = punchboard.load(folder)
    names = [path.name for path in punchboard.export(project, "png", folder / "p", dpi=50, select="Axe").files]
    assert names == ["cards-axe.png", "pieces.csv"]
    assert "Bow" in page_texts(punchboard.build(project, folder / "b").files[0])[0]


def test_wrong_arguments(folder):
    with pytest.raises(TypeError, match='did you mean "paper"'):
        punchboard.build(folder, papre="a4")
    with pytest.raises(ValueError, match="paper: unknown choice"):
        punchboard.build(folder, paper="huge")
    with pytest.raises(ValueError, match="unknown export"):
        punchboard.export(folder, "gif")
    with pytest.raises(punchboard.Failed, match="no rules that"):
        punchboard.simulate(folder)


def test_simulate_gives_what_the_command_prints():
    printed = run("simulate", "last-fairy-tale", "--games", 4, "--players", 2, "--jobs", 1, "--json").json
    assert punchboard.simulate("last-fairy-tale", games=4, players=2, jobs=1) == printed


def test_balance_gives_what_the_command_prints_and_applies_it_only_when_asked(tmp_path):
    rules = "players: 2\nturn: [may: {work: [score: 1]}]\nend: {when: round == rules.rounds, after: round}"
    deck(tmp_path, "[]", top="game: game.yaml", files={"game.yaml": rules, "rules.yaml": "rounds: 3  # short\n"})
    printed = run("balance", tmp_path, "--vary", "rounds", "--length", 8, "--games", 20, "--jobs", 1, "--json").json
    wishes = {"vary": "rounds", "length": 8, "games": 20, "jobs": 1}
    assert punchboard.balance(tmp_path, **wishes) == printed
    assert (tmp_path / "rules.yaml").read_text() == "rounds: 3  # short\n"
    punchboard.balance(tmp_path, **wishes, apply=True)
    assert (tmp_path / "rules.yaml").read_text() == "rounds: 4  # short\n"
    with pytest.raises(ValueError, match="either target or length"):
        punchboard.balance(tmp_path, **wishes, target=0.5)
    with pytest.raises(ValueError, match="does not go with settings"):
        punchboard.balance(tmp_path, **wishes, apply=True, settings={"rounds": 2})
    assert "the game is for 2 players, not 3" in run("play", tmp_path, "--players", 3).err
