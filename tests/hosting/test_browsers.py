"""Several real browsers at one table."""

import http.client
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
import yaml
from firefox import FIREFOX, firefox
from hosting.harness import hosting, logged
from playwright.sync_api import expect
from preview.card_game import NAMES
from preview.harness import BROWSER, edit
from preview.test_browser import browser, visiting
from support import ROOT, write

__all__ = ["browser"]
pytestmark = pytest.mark.skipif(not BROWSER, reason="needs Chromium")
PHONE = {"has_touch": True, "is_mobile": True}
MARKUP = "<img src=x onerror=alert(1)>"


@contextmanager
def proxy_to(address):
    """Stands in for a tunnel: it has another name and a path of its own, and holds an answer back until it is whole."""
    seen = SimpleNamespace(told={}, is_down=False)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            headers = {**self.headers, "Accept-Encoding": "identity", "X-Forwarded-Proto": "https"}
            connection = http.client.HTTPConnection(urlsplit(address).netloc)
            try:
                connection.request(self.command, self.path.removeprefix("/games"), body, headers)
                answer = connection.getresponse()
                data = answer.read()
                if seen.is_down:
                    return self.send_error(502)
                # The rulebook is the same for all, and its cover shows a few cards.
                if not self.path.endswith("/rulebook"):
                    seen.told.setdefault(self.path.split("/")[2], []).append(data.decode())
                self.send_response(answer.status)
                for header in answer.getheaders():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(data)
            except (OSError, IndexError):
                self.close_connection = True

        do_POST = do_GET

        def log_message(self, *words):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.block_on_close = False
        threading.Thread(target=server.serve_forever, daemon=True).start()
        seen.link = lambda link: f"http://127.0.0.1:{server.server_port}/games{urlsplit(link).path}"
        yield seen
        server.shutdown()


@pytest.mark.skipif(not FIREFOX, reason="needs Firefox")
def test_chromium_firefox_and_a_phone_play_a_game_behind_a_proxy(browser, larder):
    write(larder, {"rulebook.md": "# Rules\n\nEat well."})
    with (
        hosting(larder, "--seats", "human,human,human,random", "--trial") as host,
        proxy_to(host.links["Onlookers"]) as proxy,
        visiting(browser, proxy.link(host.links["Player 1"])) as ann,
        firefox() as other_browser,
        visiting(browser, proxy.link(host.links["Player 3"]), 390, **PHONE) as cat,
        visiting(browser, proxy.link(host.links["Onlookers"])) as onlooker,
    ):
        bob = other_browser.open(proxy.link(host.links["Player 2"]))
        hands = [{name for name in NAMES if name in str(guest.look())} for guest in host.guests]
        ann.get_by_label("Your name").fill(MARKUP)
        ann.keyboard.press("Enter")
        expect(cat.locator("#prompt")).to_have_text(f"Waiting for {MARKUP} (Player 1)")
        assert cat.evaluate("document.documentElement.scrollWidth") == 390
        with ann.expect_popup() as opened:
            ann.get_by_role("link", name="Rulebook").click()
        expect(opened.value.get_by_text("Eat well.")).to_be_visible()
        opened.value.close()

        ann.locator(".spot").first.click()
        bob.wait_for("document.querySelectorAll('.spot').length === 3")
        ann.get_by_role("button", name="Undo").click()
        bob.click("#agree")
        cat.get_by_role("button", name="Agree").tap()
        expect(ann.locator(".spot")).to_have_count(3)
        taken_back = {name for name in hands[0] if name in " ".join(proxy.told[host.guests[3].link.split("/")[-2]])}

        ann.locator(".spot").first.hover()
        card = ann.locator("#magnifier img").get_attribute("alt")
        ann.keyboard.press("m")
        ann.get_by_label("Why?").fill(MARKUP)
        ann.get_by_role("button", name="Save").click()
        expect(ann.locator("#toast")).to_have_text("Noted. Thank you.")

        for round_ in (1, 2):
            ann.locator(".spot").first.click()
            bob.wait_for("document.querySelector('#play').ariaBusy === 'false' && !!document.querySelector('.spot')")
            bob.click(".spot")
            if round_ == 1:
                expect(cat.locator(".spot")).to_have_count(3)
                proxy.is_down = True
                host.guests[0].do("name", name="Ann")
                expect(cat.locator("#trouble")).to_contain_text("cannot be reached")
                proxy.is_down = False
                expect(cat.locator("#players")).to_contain_text("Ann (Player 1)")
                expect(cat.locator("#trouble")).to_be_hidden()
                onlooker.reload()
                rest_a_finger(cat, cat.locator(".spot").first)
            cat.locator(".spot").first.tap()
            expect(ann.locator("#stage")).to_contain_text(f"Turn {min(4 * round_ + 1, 8)}")

        expect(onlooker.locator("#scores")).to_be_visible()
        expect(onlooker.locator("#form")).to_be_hidden()
        cat.get_by_role("group", name="How much fun").get_by_label("4").tap()
        cat.get_by_role("group", name="Would you play").get_by_label("No").tap()
        cat.get_by_role("button", name="Send").tap()
        expect(cat.locator("#thanks")).to_be_visible()
        bob.click("#form [name=length][value=long]")
        bob.click("#form button")
        bob.wait_for("!document.querySelector('#thanks').hidden")

    [game] = logged(larder)
    assert (game["notes"][0]["card"], game["notes"][0]["text"]) == (f"cards/{card}", MARKUP)
    assert (game["players"][1]["length"], game["players"][2]["fun"], game["players"][2]["again"]) == ("long", 4, False)
    moves = (larder / "playtests" / game["transcript"]).read_text().splitlines()
    public = taken_back | {move.removeprefix("play ") for move in moves if move.startswith("play ")}
    for link, hand in zip(host.links.values(), hands, strict=True):
        told = " ".join(proxy.told[link.split("/")[-2]])
        assert {name for name in NAMES if name in told} == hand | public


def rest_a_finger(page, card):
    """The card grows, and lifting the finger does not play it."""
    box, screen = card.bounding_box(), page.context.new_cdp_session(page)
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(page.locator("#magnifier")).to_be_visible()
    assert page.locator("#magnifier").bounding_box()["width"] > 250
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("#magnifier")).to_be_hidden()
    expect(page.locator(".spot")).to_have_count(3)


def choose(thing, words):
    thing.click()
    thing.page.get_by_role("menuitem", name=words).click()


@pytest.mark.skipif(not FIREFOX, reason="needs Firefox")
def test_a_free_table_in_two_browsers(browser, larder):
    edit(larder / "project.yaml", "game: game.yaml\n", "")
    with hosting(larder, "--trial") as host, visiting(browser, host.links["Player 1"]) as ann, firefox() as other:
        bob = other.open(host.links["Player 2"])
        deck, hand, things = ann.locator("#felt .piled").first, ann.locator("#hand .thing"), ann.locator("#felt .thing")
        choose(deck, "Deal 3 to each")
        deck.drag_to(ann.locator("#hand"))
        expect(hand).to_have_count(4)
        name = hand.first.get_attribute("aria-label")
        hand.first.drag_to(ann.locator("#felt"))
        bob.wait_for(f"document.querySelector('#felt [aria-label={name}] img')?.naturalWidth")

        start, goal = bob.box("#hand .thing"), bob.box(f"#felt [aria-label={name}]")
        bob.drag(*[(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in (start, goal, goal)])
        expect(ann.locator("#felt b")).to_have_text(["25", "2"])
        things.last.hover()
        expect(ann.locator("#magnifier")).to_be_visible()
        things.last.locator("b").drag_to(deck)
        expect(ann.locator("#felt b")).to_have_text(["27"])
        expect(deck).to_have_attribute("aria-label", "cards, a pile of 27, face down")

        hand.first.press("Enter")
        ann.get_by_role("menuitem", name="Put under a pile").click()
        deck.press("Enter")
        expect(ann.locator("#log")).to_contain_text("Player 1 puts a card from their hand under the pile “cards”.")
        ann.get_by_label("A new counter").fill(MARKUP)
        ann.keyboard.press("Enter")
        ann.get_by_role("button", name=f"{MARKUP} +5").click()
        bob.wait_for("document.querySelector('#counters li:last-child output').textContent === '5'")
        bob.click("#dice button")
        expect(ann.locator("#last-move")).to_contain_text("Player 2 rolls 1d6")


def test_a_seat_speaks_the_language_of_its_game(browser, larder):
    edit(larder / "project.yaml", "game: game.yaml\n", "language: nl\n")
    write(larder, {"words/nl.yaml": """seat: {draw: "Neem er '1' <b>"}"""})
    with hosting(larder, "--trial") as host, visiting(browser, host.links["Player 1"]) as ann:
        choose(ann.locator("#felt .piled").first, "Neem er '1' <b>")
        expect(ann.locator("#log")).to_contain_text("Speler 1 neemt een kaart van de stapel ‘cards’ in de hand.")
        ann.once("dialog", lambda dialog: dialog.accept())
        ann.get_by_role("button", name="Spel beëindigen").click()
        expect(ann.get_by_label("Goed")).to_be_visible()


def test_every_phrase_of_a_seat_is_translated_with_its_blanks():
    files = (ROOT / f"templates/words/seat/{language}.yaml" for language in ("en", "nl"))
    english, dutch = (
        {
            key: sorted(re.findall("{{.*?}}", phrase))
            for key, phrase in yaml.safe_load(file.read_bytes())["seat"].items()
        }
        for file in files
    )
    assert english == dutch
