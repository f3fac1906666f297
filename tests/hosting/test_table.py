"""A hosted game under rules: its seats, its undo, its restarts and its log."""

import json
import re
import time

import pytest
from hosting.harness import hosting, logged
from jsonschema import Draft7Validator
from preview.card_game import NAMES
from preview.harness import edit
from support import full_disk, run, write

from generator.preview.schema import api_schema


def names_in(text):
    return {name for name in NAMES if name in text}


def test_two_people_and_a_bot_play_a_game_and_no_message_holds_a_secret(larder):
    schema = api_schema()
    validator = Draft7Validator({"$ref": "#/$defs/SeatAnswer", "$defs": schema["$defs"]})
    with hosting(larder, "--seats", "human,human,random") as host:
        assert list(host.links) == ["Player 1", "Player 2", "Onlookers"]
        assert all(re.fullmatch(r"http://127\.0\.0\.1:\d+/[0-9a-f]{32}/", link) for link in host.links.values())
        ann, bob, onlooker = host.guests
        hands = [names_in(str(guest.look())) for guest in host.guests]
        assert list(map(len, hands)) == [3, 3, 0]
        assert bob.look()["ruled"]["view"]["prompt"] == "Waiting for Player 1"
        ann.do("name", name=" Ann\n\x1b[2J\u202e ")
        for _ in range(2):
            for guest in (ann, bob):
                answer = guest.until(lambda answer: answer["ruled"]["view"]["legal"])
                guest.do("peek", position=answer["position"], move=answer["ruled"]["view"]["legal"][0])
                guest.play()
                assert not list(validator.iter_errors(onlooker.look()))
        ann.do("mark", kind="unclear", piece="cards/#1", text="What is “worth”?")
        ann.until(lambda answer: answer["is_over"])
        bob.do("form", fun=4, length="long", again=True, change="key: [value", won=True, score=999)
        ends = [guest.look() for guest in host.guests]

    [game] = logged(larder)
    transcript = (larder / "playtests" / game["transcript"]).read_text()
    played = names_in(" ".join(line for line in transcript.splitlines() if line.startswith("play ")))
    for guest, hand in zip(host.guests, hands, strict=True):
        told = " ".join(guest.told)
        assert names_in(told) == hand | played
        assert not any(link.split("/")[-2] in told for link in host.links.values())
    assert "worth”" not in " ".join(bob.told)

    scores = ends[0]["ruled"]["view"]["scores"][-1]["points"]
    assert [player["score"] for player in game["players"]] == scores
    assert [player.get("name") or player.get("bot") for player in game["players"]] == ["Ann [2J", None, "random"]
    assert {"fun": 4, "change": "key: [value"}.items() <= game["players"][1].items()
    assert (game["version"], game["turns"], game["notes"][0]["card"]) == (ends[0]["version"], 6, "cards/Zqa0x")
    assert sum(game["played"].values()) == 4 and game["started"] <= game["ended"]
    assert run("replay", larder, larder / "playtests" / game["transcript"]).code == 0
    assert "cards/Zqa0x (1×)" in run("playtest", "report", larder, "--out", larder.parent / "out").out


def test_the_bots_play_a_version_while_it_is_hosted_so_an_edit_does_not_lose_their_figures(larder):
    with hosting(larder) as host:
        host.guests[0].play()
        for _ in range(1200):
            kept = [json.loads(path.read_text()) for path in larder.glob("playtests/versions/*.json")]
            if kept and kept[0]["bots"]:
                break
            time.sleep(0.1)
    edit(larder / "game.yaml", "round == 2", "round == 3")
    assert run("playtest", "report", larder, "--json").code == 0
    assert [json.loads(path.read_text()) for path in larder.glob("playtests/versions/*.json")] == kept
    assert kept[0]["bots"]["2"]["turns"] == [4, 4, 4]


def test_every_move_is_checked_and_an_undo_needs_consent(larder):
    with hosting(larder, "--players", 3, "--trial") as host:
        ann, bob, cat, onlooker = host.guests
        start = ann.look()
        position, own = start["position"], start["ruled"]["view"]["legal"][0]
        for guest, move in ((bob, "rest"), (bob, own), (ann, "play Nothing"), (ann, "deal Zqa0x")):
            refusal = guest.send("move", position=position, move=move)
            assert (refusal.status_code, refusal.text) == (409, "Not possible: that is not one of your moves now.")
        assert bob.send("peek", position=position, move=own).status_code == 409
        assert onlooker.send("move", position=position, move="rest").status_code == 403
        assert ann.send("propose", proposal="undo").status_code == 409
        ann.play(own)
        assert bob.send("move", position=position, move="rest").text == "The game has moved on."

        ann.do("propose", proposal="undo")
        ann.agree()
        bob.agree()
        assert ann.look()["proposal"]["waits_for"] == [2] and not ann.legal()
        cat.agree(False)
        assert ann.look()["proposal"] is None and not ann.legal()

        # Consent is for the game as it stood.
        ann.do("propose", proposal="undo")
        number = cat.look()["proposal"]["number"]
        bob.play("rest")
        assert cat.send("reply", number=number, agrees=True).status_code == 409

        ann.do("propose", proposal="undo")
        bob.agree()
        cat.agree()
        assert ann.look()["ruled"] == start["ruled"]
    assert (logged(larder)[0]["undos"], logged(larder)[0]["trial"]) == (1, True)


def test_a_game_and_its_links_outlast_a_kill_and_an_edit_that_fits(larder):
    with hosting(larder, "--trial", is_killed=True) as first:
        move = first.guests[0].play()
        before = first.guests[1].look()["ruled"]
    with hosting(larder, "--trial") as second:
        assert second.links == first.links
        assert second.guests[1].look()["ruled"] == before
    assert "goes on after 7 moves" in second.err
    assert not any(first.links["Player 1"].split("/")[-2] in path.read_text() for path in larder.rglob("*.*"))

    edit(larder / "game.yaml", "deal: 3", "deal: 2")
    refused = run("host", larder, "--trial", "--port", 0)
    assert (refused.code, "does not fit the project" in refused.err, "--new" in refused.err) == (1, True, True)
    edit(larder / "game.yaml", "deal: 2", "deal: 3")
    edit(larder / "game.yaml", "round == 2", "round == 3")
    with hosting(larder, "--trial") as third:
        assert third.guests[1].look()["ruled"]["view"]["log"][-1]["words"][0].count(move.removeprefix("play ")) == 1
    assert [game["edited"] for game in logged(larder)] == [True]
    with hosting(larder, "--trial", "--new") as fourth:
        assert not set(fourth.links.values()) & set(first.links.values())
        assert fourth.guests[0].legal()


def test_a_game_is_ended_early_and_played_again_with_the_same_links(larder):
    with hosting(larder, "--trial") as host:
        ann, bob, _ = host.guests
        ann.play()
        bob.look()
        ann.do("propose", proposal="end")
        if bob.look()["proposal"]:
            bob.agree()
        answer = bob.look()
        assert answer["is_cut_short"]
        assert bob.send("move", position=answer["position"], move="rest").text == "The game is over."
        bob.do("propose", proposal="again")
        if ann.look()["proposal"]:
            ann.agree()
        assert ann.look()["game"] != answer["game"]
        ann.play()
    assert [game["finished"] for game in logged(larder)] == [False, False]


def test_a_page_is_sent_only_the_definitions_that_it_lacks(larder):
    with hosting(larder, "--trial") as host:
        ann, bob, _ = host.guests
        old = bob.look()
        assert bob.look(has=old["position"])["ruled"] is None
        ann.play()
        sent, whole = bob.look(has=old["position"])["ruled"]["definitions"], bob.look()["ruled"]["definitions"]
        assert {name: text or old["ruled"]["definitions"][name] for name, text in sent.items()} == whole
        assert 0 < sum(map(bool, sent.values())) < len(sent) / 2


def test_a_rule_that_fails_is_told_to_the_host_alone_and_the_game_goes_on(larder):
    edit(larder / "game.yaml", "rest: []", "rest: [score: 1 // crumbs]")
    with hosting(larder, "--trial") as host:
        ann = host.guests[0]
        refusal = ann.send("move", position=ann.look()["position"], move="rest")
        assert (refusal.status_code, "game.yaml" in refusal.text) == (409, False)
        ann.play()
    assert "game.yaml:" in host.err


def test_the_log_never_follows_a_link_out_of_the_project(larder, tmp_path):
    (larder / "playtests").symlink_to(write(tmp_path / "home", {"precious.yaml": "x"}))
    for words in (["host", larder], ["playtest", "report", larder]):
        ran = run(*words)
        assert (ran.code, "is a link" in ran.err) == (1, True)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--seats", "human"], "for 2 to 4 players"),
        (["--seats", "human,robot"], 'unknown bot "robot"'),
        (["--seats", "human,human,human", "--players", 2], "names 3 seats"),
        (["--seats", "human,random", "--free"], "no rules for a bot"),
        (["--url", "example.org"], "--url takes"),
        (["--listen", "everyone"], "--listen"),
    ],
)
def test_wrong_usage(larder, words, message):
    ran = run("host", larder, *words)
    assert (ran.code, message in ran.err) == (2, True)


def test_a_game_that_ends_on_a_full_disk_is_saved_and_logged_once_there_is_room(larder):
    with hosting(larder, "--seats", "human,random", "--trial") as host:
        ann = host.guests[0]
        with full_disk(10, host.pid):
            ann.play()
            ann.do("propose", proposal="end")
            assert "could not be recorded" in ann.send("propose", proposal="again").text
            assert not list(larder.glob("playtests/*"))
    assert host.err.count("free some space") == 2
    [game] = logged(larder)
    assert game["finished"] is False
    with hosting(larder, "--seats", "human,random", "--trial") as host:
        assert host.guests[0].look()["is_over"]


def test_a_game_that_the_log_missed_enters_it_after_a_kill(larder):
    (larder / "playtests").touch()
    with hosting(larder, "--seats", "human,random", "--trial", is_killed=True) as host:
        host.guests[0].play()
        host.guests[0].do("propose", proposal="end")
    (larder / "playtests").unlink()
    with hosting(larder, "--seats", "human,random", "--trial") as host:
        host.guests[0].look()
    assert len(logged(larder)) == 1
