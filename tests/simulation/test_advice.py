"""What the report says of rules from data with known faults, and what `balance` makes of them."""

import csv
import json
import re
import runpy

import pytest
from rules.small_games import project
from support import ROOT, run

from generator.system.progress import Progress

SHOP = {
    "zones": "town: {each: player}",
    "counters": "{coins: {each: player, start: 3}}",
    "setup": "[deal: 4]",
    "turn": """[choose: {
        build: {pick: {card: hand}, do: [pay: {coins: card.cost}, move: {piece: card, to: town}, score: card.points]},
        sell: {pick: {card: hand}, do: [discard: card, gain: {coins: 1}]},
        work: [gain: {coins: 3}],
        nap: [lose: {coins: 1}]}]""".replace("\n", " "),
    "end": "{when: round == 4, after: round}",
    "strategies": "{idler: prefer work, 'no goose': never build Goose}",
}
ALIKE = "name,count,cost,points\nHut,5,2,3\nBarn,3,2,3\nMill,4,2,3\nWell,2,2,3\nShed,1,2,3\n"
FAULTY = ALIKE + "Goose,2,1,9\nPalace,2,99,50\n"


def simulate(folder, *words):
    ran = run("simulate", folder, "--games", 300, "--jobs", 1, "--json", *words)
    assert ran.code == 0, ran.err
    return ran.json


def piece(found, name):
    return next(row for row in found["pieces"] if row["piece"] == name)


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    return project(tmp_path_factory.mktemp("faulty"), cards=FAULTY, **SHOP)


@pytest.fixture(scope="module")
def report(faulty):
    return simulate(faulty, "--out", faulty / "out")


def test_the_advice_names_the_faults_first_with_a_change_that_works(faulty, report):
    goose, palace = report["advice"]
    assert (goose["set"], goose["piece"], goose["verdict"]) == ("cards", "Goose", "too strong")
    assert (palace["piece"], palace["verdict"], palace["basis"]) == ("Palace", "too weak", "never playable")
    assert re.match(r"Goose is too strong; at (cost|points) \d+ it is in line\.", report["findings"][0])
    mended = simulate(faulty, "--set", "{key}={value}".format(**goose["change"]), "--seed", 2)
    assert "Goose" not in [advice["piece"] for advice in mended["advice"]]


@pytest.mark.parametrize(("points", "verdict"), [(3, "too strong"), (-4, "too weak")])
def test_a_usual_card_that_the_bots_happen_to_shun_is_not_blamed(tmp_path, points, verdict):
    planted = runpy.run_path(ROOT / "benchmarks/planted.py")
    assert planted["named"](tmp_path, planted["GAMES"]["bought from a market"], points, 0) == {"Card 0": verdict}


def test_a_piece_is_worth_what_it_scores_beyond_the_next_best_move(report):
    # With four turns and four cards, a player who is denied the goose mostly builds a card of 3 points.
    assert 6 <= piece(report, "Goose")["worth"]["points"]["value"] <= 9
    assert abs(piece(report, "Shed")["worth"]["points"]["value"]) < 2
    assert piece(report, "Palace")["worth"]["points"]["value"] == 0


def test_points_go_by_card_and_a_sold_card_is_not_used(faulty):
    found = simulate(faulty, "--bot", "random")
    assert (found["advice"], found["trust"]) == ([], None)
    palace = piece(found, "Palace")
    assert (palace["share"], list(palace["actions"])) == (0, ["sell"])
    assert "Never played in any game: Palace." in found["findings"]
    assert {row["source"] for row in found["points"]} == {"Hut", "Barn", "Mill", "Well", "Shed", "Goose"}
    assert piece(found, "Goose")["points"] == pytest.approx(9 * piece(found, "Goose")["actions"]["build"], 1e-4)
    assert '"Palace" is never playable' in run("check", faulty).err


def test_the_report_says_how_far_to_trust_it(report):
    assert sum(row["per_game"] for row in report["actions"]) == pytest.approx(8)
    said = " ".join(report["findings"])
    assert "Bots with more thought also find that Goose is too strong" in said
    assert "Bots do not bluff, bargain" in said
    assert report["actions"][0]["action"] == "build"
    assert not report["actions"][0]["worth"]["points"]["within_noise"]


def test_strategies_play_each_other(report):
    rates = {(row["bot"], row["against"]): row["win_rate"] for row in report["strategies"]}
    assert len(rates) == 6
    assert rates["idler", "heuristic"] < 0.05 < rates["no goose", "heuristic"] < 0.45
    assert rates["heuristic", "idler"] > 0.95


def test_the_page_leads_with_the_card_and_the_tables_agree(faulty, report):
    page = (faulty / "out/report.html").read_text("utf-8")
    assert re.findall("<h2>(.*?)</h2>", page)[0] == "What to change"
    assert '<img src="data:image/svg+xml' in page.split("What stands out")[0]
    assert "Goose: costs 1, worth" in page
    rows = {
        row["piece"]: row for row in csv.DictReader((faulty / "out/pieces.csv").read_text("utf-8-sig").splitlines())
    }
    assert float(rows["Goose"]["worth_in_points"]) == piece(report, "Goose")["worth"]["points"]["value"]


def test_a_bot_among_its_equals_wins_its_share_and_not_the_first_seats(report):
    assert [(row["bot"], row["against"]) for row in report["by_bot"]] == [
        ("heuristic", "heuristic"),
        ("random", "heuristic"),
    ]
    assert report["by_bot"][0]["win_rate"] == 0.5


def test_the_advice_is_the_same_with_any_number_of_jobs(faulty, report):
    assert run("simulate", faulty, "--games", 300, "--jobs", 2, "--json", "--bot", "heuristic,random").json == report


def test_no_advice_leaves_the_other_figures_as_they_are(faulty, report):
    found = simulate(faulty, "--no-advice")
    assert (found["advice"], found["goods"], found["by_seat"]) == ([], [], report["by_seat"])


def test_cards_that_are_all_alike_get_no_advice(tmp_path):
    found = simulate(project(tmp_path, cards=ALIKE, **(SHOP | {"strategies": "{}"})))
    assert (found["advice"], found["findings"][0]) == ([], "No piece is clearly too strong or too weak.")


def test_a_version_shows_the_worth_of_the_card_that_it_changes(faulty):
    found = simulate(faulty, "--sweep", "cards.Goose.points=3", "--compare", "cards.Goose.count=0")
    weaker, gone = found["versions"]
    assert weaker["changed_pieces"] == ["Goose"]
    assert piece(weaker, "Goose")["worth"]["points"]["value"] < 4 < piece(found, "Goose")["worth"]["points"]["value"]
    assert gone["scores"]["all"]["mean"] < found["scores"]["all"]["mean"]
    assert "and not in play with cards.Goose.count=0." in " ".join(found["findings"])


def test_ctrl_c_among_the_extra_games_still_gives_a_report(faulty, monkeypatch):
    def press(progress, steps=1):
        if progress.label == "suspects":
            raise KeyboardInterrupt

    monkeypatch.setattr(Progress, "advance", press)
    ran = run("simulate", faulty, "--games", 300, "--jobs", 1, "--json")
    found = json.loads(ran.out)
    assert (ran.code, found["interrupted"], found["advice"]) == (130, True, [])
    assert piece(found, "Goose")["worth"]


def test_balance_changes_only_what_it_may_and_only_with_apply(tmp_path):
    cards = ALIKE + "Goose,2,2,9\n"
    folder = project(tmp_path, cards=cards, **SHOP)
    words = ("balance", folder, "--vary", "cards.points", "--games", 300, "--jobs", 1)
    found = run(*words, "--json").json
    (change,) = found["changes"]
    assert (change["key"], change["from"], found["confirmed"]) == ("cards.Goose.points", "9", True)
    assert change["to"] in ("3", "4")
    assert (folder / "cards.csv").read_text() == cards
    assert "cards.Goose.points  9 → " in run(*words, "--apply").out
    assert (folder / "cards.csv").read_text() == cards.replace("2,2,9", f"2,2,{change['to']}")


def test_balance_meets_a_win_rate_with_counts_and_a_length_with_a_rule(climb):
    words = ("--games", 400, "--jobs", 1, "--json")
    found = run("balance", climb, "--vary", "cards.count", "--target", "75%", *words).json
    assert found["confirmed"]
    assert {change["key"] for change in found["changes"]} <= {"cards.ledge.count", "cards.scree.count"}
    settings = [word for change in found["changes"] for word in ("--set", f"{change['key']}={change['to']}")]
    again = run("simulate", climb, *settings, "--seed", 9, "--no-advice", *words).json
    assert again["win_rate"] == pytest.approx(0.75, abs=0.08)
    short = run("balance", climb, "--vary", "days", "--length", 2, *words).json
    assert short["changes"] == [{"key": "days", "from": "4", "to": "2"}]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--vary", "cards.cots"], 'did you mean "cost"?'),
        (["--vary", "cards.Gose.cost"], 'did you mean "Goose"?'),
        (["--vary", "cards.cost=many"], "is not a range"),
        (["--vary", "nothing"], "is no rule"),
        (["--vary", "cards.count"], "names nothing that changes what a piece is worth"),
        (["--vary", "cards.name", "--length", "5"], "names no whole number"),
        (["--vary", "cards.cost", "--apply", "--set", "cards.Hut.cost=1"], "does not go with --set"),
    ],
)
def test_bad_requests_to_balance(faulty, words, message):
    ran = run("balance", faulty, *words)
    assert (ran.code, ran.out) == (2, "")
    assert message in ran.err


def test_a_dealt_character_is_the_first_finding(tmp_path):
    cast = "name,count,bonus\nKing,1,50\nCook,1,0\nFool,1,0\n"
    parts = {
        "dice": "{die: 6}",
        "setup": "[deal: 1]",
        "turn": "[choose: {gamble: [roll: die, score: die], work: [score: 3]}]",
    }
    folder = project(tmp_path, cards=cast, **parts, scoring="[score: hand.top.bonus]")
    (folder / "project.yaml").write_text((folder / "project.yaml").read_text().replace("  cards:", "  characters:"))
    (folder / "game.yaml").write_text((folder / "game.yaml").read_text().replace("holds: cards", "holds: characters"))
    found = simulate(folder)
    assert [(one["piece"], one["change"]["key"]) for one in found["advice"]] == [("King", "characters.King.bonus")]
    assert found["findings"][0].startswith("King is too strong")
    assert "King" in simulate(folder, "--bot", "random")["findings"][0]


def test_games_that_stall_are_the_first_finding_and_an_endless_one_is_given_up(tmp_path, climb):
    play = "{pick: {card: hand}, only_if: card.rank > 1, do: [discard: card]}"
    parts = {"setup": "[deal: 2]", "turn": f"[choose: {{play: {play}}}]", "end": "{when: hand.is_empty, winner: me}"}
    assert "stalled: nobody has a move" in simulate(project(tmp_path, **parts), "--bot", "random")["findings"][0]
    endless = simulate(climb, "--set", "fault=loop", "--games", 10**6)
    assert endless["findings"][0].startswith("4 games of 4 (100%) did not end")


def test_balance_does_not_price_one_card_after_another_out_of_the_game(tmp_path):
    folder = project(tmp_path, cards="name,count,cost,points\nHut,10,1,1\nHall,10,3,4\nGoose,2,1,400\n", **SHOP)
    found = run("balance", folder, "--vary", "cards.cost", "--games", 300, "--jobs", 1, "--json").json
    assert (found["changes"][0]["key"], found["confirmed"]) == ("cards.Goose.cost", False)
    assert all(int(change["to"]) < 13 for change in found["changes"][1:])
    assert "Goose" in [one["piece"] for one in found["left"]]
