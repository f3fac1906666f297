import json
from itertools import product

import pytest
from simulation import toys
from support import run, write


def simulate(project, *words):
    return run("simulate", project, "--json", "--jobs", 1, *words).json


def exact(goal, days=4, heights=(3, -1, 1, 1)):
    """The chance of the bot that always leaps."""
    draws = list(product(heights, repeat=days))
    return sum(any(sum(drawn[:day]) >= goal for day in range(1, days + 1)) for drawn in draws) / len(draws)


def said(found):
    return " ".join(found["findings"])


def test_the_interval_holds_the_true_rate(climb):
    found = simulate(climb, "--games", 2000, "--players", 2, "--seed", 7)
    low, high = found["win_rate_interval"]
    assert (found["games"], found["kind"]) == (2000, "cooperative")
    assert low < exact(5) < high < low + 0.05
    assert found["wins"] == sum(row["games"] for row in found["endings"] if row["outcome"] == "won")
    assert sum(games for _, games in found["length"]["counts"]) == 2000


def test_player_counts_share_the_games(climb):
    rows = simulate(climb, "--games", 100)["by_players"]
    assert [(row["players"], row["games"]) for row in rows] == [(1, 34), (2, 33), (3, 33)]
    assert simulate(climb, "--games", 4, "--players", "2..3")["players"] == [2, 3]


def test_another_seed_gives_other_games(climb):
    one, again, two = (simulate(climb, "--games", 200, "--seed", seed)["pieces"] for seed in (1, 1, 2))
    assert one == again != two


def test_a_strong_character_stands_out_and_equal_ones_do_not(climb):
    # One run in twenty may raise a false alarm.
    equal = [said(simulate(climb, "--games", 150, "--seed", seed)) for seed in range(20)]
    assert sum("characters are within noise" in words for words in equal) >= 17
    found = simulate(climb, "--games", 900, "--set", "goat=2")
    assert "Stronger than the other characters, in percentage points: goat (+" in said(found)
    assert "The number of players matters" in said(found)


def test_pieces_go_with_winning_or_losing(climb):
    found = simulate(climb, "--games", 600)
    assert "go with winning, in percentage points: ledge" in said(found)
    assert "go with losing, in percentage points: scree" in said(found)


def test_an_unused_piece_is_named(tmp_path):
    project = toys.project(tmp_path, "climb", "id,height,count\nmoss,1,9999\nrare,1,1\nnone,1,0\n")
    found = simulate(project, "--games", 10)
    assert [(row["piece"], row["uses_per_game"]) for row in found["pieces"]] == [("moss", 4), ("rare", 0)]
    assert "Never used in any game: rare." in found["findings"]


def test_a_set_that_only_shares_a_name_is_not_listed(climb):
    with open(climb / "project.yaml", "a") as manifest:
        manifest.write("  tokens: {data: [{id: moss}, {id: flag}], size: 15, front: [background: red]}\n")
    assert {row["set"] for row in simulate(climb, "--games", 20)["pieces"]} == {"cards"}


def test_seats_scores_and_points_of_a_competitive_game(guess):
    fair = simulate(guess, "--games", 600, "--bot", "random")
    assert fair["kind"] == "competitive"
    assert "differences between seats are within noise" in said(fair)
    for players in (2, 3):
        assert sum(row["win_rate"] for row in fair["by_seat"] if row["players"] == players) == pytest.approx(1, 1e-5)
    assert sum(row["mean"] for row in fair["points"]) == pytest.approx(fair["scores"]["all"]["mean"], 1e-5)
    unfair = simulate(guess, "--games", 100, "--players", 2, "--set", "head_start=3")
    assert [row["win_rate"] for row in unfair["by_seat"]] == [1, 0]
    assert unfair["points"][0] == {"source": "head start", "mean": 1.5, "winners_mean": 3}
    assert "the seats are not equal: seat 1 wins 100%" in said(unfair)


def test_a_bot_among_rivals_tries_every_seat(guess):
    found = simulate(guess, "--games", 60, "--players", 3, "--set", "head_start=3", "--against", "random")
    assert found["wins"] == 20


def test_a_sweep_follows_the_true_rates(climb):
    rows = simulate(climb, "--games", 500, "--sweep", "goal=3..7:2")["versions"]
    assert [row["version"] for row in rows] == ["goal=3", "goal=5", "goal=7"]
    assert [row["win_rate"] for row in rows] == pytest.approx([exact(3), exact(5), exact(7)], abs=0.06)
    assert [row["win_rate_difference"]["within_noise"] for row in rows] == [False, True, False]
    assert rows[1]["win_rate_difference"]["value"] == 0


@pytest.mark.parametrize(
    ("sweep", "flags"),
    [("cards.ledge.count=3", ["--set", "cards.ledge.count=3"]), ("preset=hard", ["--preset", "hard"])],
)
def test_a_version_plays_as_it_would_alone(climb, sweep, flags):
    found = simulate(climb, "--games", 200, "--sweep", sweep)
    assert found["wins"] != found["versions"][0]["wins"] == simulate(climb, "--games", 200, *flags)["wins"]


def test_paired_seeds_show_what_separate_runs_would_miss(climb, tmp_path):
    other = toys.project(tmp_path / "other", "climb", goat=1)
    found = simulate(climb, "--games", 400, "--players", 1, "--compare", other, "--compare", "days=4")
    changed, same = found["versions"]
    assert changed["win_rate_interval"][0] < found["win_rate_interval"][1]
    assert not changed["win_rate_difference"]["within_noise"]
    assert same["win_rate_difference"]["within_noise"]
    assert "the change in win rate is within noise" in said(found)


def test_the_search_finds_the_target_and_confirms_it_on_fresh_seeds(climb):
    found = simulate(climb, "--games", 500, "--sweep", "goal=1,3,5,7,9,11", "--target", f"{exact(7):.1%}")
    assert (found["target"]["settings"], found["target"]["reached"], found["set"]) == ({"goal": "7"}, True, ["goal=7"])
    assert min(example["game"] for example in found["examples"].values()) > 500
    assert sum(row["games"] for row in found["versions"]) < 6 * 500 / 2


def test_a_target_out_of_reach_is_said_to_be(climb):
    found = simulate(climb, "--games", 200, "--sweep", "goal=8,9", "--target", "0.9")
    assert not found["target"]["reached"]
    assert "That misses it" in said(found)


def test_a_sweep_leaves_out_what_the_game_refuses(climb):
    ran = run("simulate", climb, "--json", "--games", 5, "--jobs", 1, "--sweep", "goal=0,1")
    assert [row["version"] for row in ran.json["versions"]] == ["goal=1"]
    assert "left out goal=0: the goal must lie above the start" in ran.err


def test_a_game_that_never_ends_is_cut_off(climb):
    found = simulate(climb, "--games", 1, "--set", "fault=loop")
    assert (found["win_rate"], found["endings"][0]["outcome"]) == (0, "unfinished")
    assert "1 game of 1 (100%) did not end" in found["findings"][0]


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        (["--games", 0], 2, "a whole number from 1"),
        (["--players", 9], 2, "for 1 to 3 players, not 9"),
        (["--players", "3..1"], 2, "expected numbers of players"),
        (["--bot", "serch"], 2, 'did you mean "search"?'),
        (["--sweep", "goal"], 2, "expected KEY=VALUES"),
        (["--sweep", "goal=5..1"], 2, "does not count up"),
        (["--sweep", "goal=1..x"], 2, "is not a range"),
        (["--sweep", "goal=1..999999999"], 2, "more than 2,000 values"),
        (["--sweep", "goal=1..99", "--sweep", "days=1..99"], 2, "9,801 versions"),
        (["--sweep", "goal=1", "--sweep", "goal=2"], 2, "names a key twice"),
        (["--target", "50%"], 2, "searches the ranges of --sweep"),
        (["--target", "50", "--sweep", "goal=1"], 2, "write 50% or 0.5"),
        (["--sweep", "gaol=1,2"], 1, 'did you mean "goal"?'),
        (["--compare", "nowhere"], 1, 'there is no project "nowhere"'),
        (["--set", "fault=crash"], 1, "error: game 1 of seed 1 broke at move"),
    ],
)
def test_bad_requests(climb, words, code, message):
    ran = run("simulate", climb, "--json", "--jobs", 1, *words)
    assert (ran.code, ran.out) == (code, "")
    assert message in ran.err


def test_a_plain_deck_has_nothing_to_simulate(tmp_path):
    deck = {"format": 1, "pieces": {"cards": {"size": "poker", "front": [{"background": "red"}]}}}
    ran = run("simulate", write(tmp_path, {"project.yaml": json.dumps(deck)}))
    assert (ran.code, "the project has no rules that" in ran.err) == (1, True)
