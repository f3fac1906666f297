"""What a guest can reach, and how much they can send."""

import http.client
import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import httpx
import pytest
from hosting.harness import Guest, hosting
from preview import card_game
from support import write

from generator.hosting.links import home_address


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    project = write(card_game.project_in(tmp_path_factory.mktemp("guests")), {"rulebook.md": "# Rules\n\nEat well."})
    with hosting(project, "--players", 4, "--trial") as running:
        yield running


def status_of(link, path):
    """Sends the path as it is, which a client that tidies paths would not."""
    parts = urlsplit(link)
    connection = http.client.HTTPConnection(parts.netloc)
    connection.request("GET", parts.path + path)
    return connection.getresponse().status


def test_a_link_reaches_its_page_and_the_rulebook_and_nothing_else(host):
    guest = host.guests[0]
    page = guest.client.get("")
    assert (page.headers["referrer-policy"], "seat/main.js" in page.text) == ("no-referrer", True)
    book = guest.client.get("rulebook")
    assert "Eat well." in book.text and book.headers["content-security-policy"].startswith("sandbox ")
    for path in ("project.yaml", "cards.csv", "../game.yaml", "%2e%2e/game.yaml", "play/../main.js", "main.js"):
        assert status_of(guest.link, path) == 404
    for name in ("project", "face", "pdf", "play", "save", "transcript", "choose"):
        assert (status_of(guest.link, f"api/{name}"), guest.send(name).status_code) == (404, 404)
    assert httpx.get(guest.link.rstrip("/"), follow_redirects=True, trust_env=False).text == page.text


def test_it_listens_on_this_machine_only(host):
    with pytest.raises(OSError):
        socket.create_connection(("127.0.0.2", urlsplit(host.guests[0].link).port), 2)


def test_wrong_keys_get_nothing_and_do_not_lock_a_seat_out(host):
    guest = host.guests[1]
    stranger = Guest(guest.link[:-2] + "x/")
    assert {stranger.client.get("api/view").status_code for _ in range(120)} == {404, 429}
    assert guest.look()["seat"] == 1


def test_requests_that_are_too_large_or_not_valid_are_refused(host):
    guest, json = host.guests[2], {"content-type": "application/json"}
    assert guest.send("mark", kind="unfun", text="x" * 20_000).status_code == 413
    assert guest.client.post("api/mark", content=iter([b" " * 9000] * 3), headers=json).status_code == 413
    assert guest.client.post("api/name", content='{"name": "a"}').status_code == 415
    for body in (b"", b"[" * 5000, b'{"name": 1}', b'{"name": "a", "seat": 0}', b'{"name": "\\ud800"}', b"\xff"):
        assert guest.client.post("api/name", content=body, headers=json).status_code == 400
    assert guest.send("name", name="n" * 41).status_code == 400
    assert guest.send("mark", kind="unfun", piece="../project.yaml").status_code == 409
    assert guest.send("handle", does="throw").status_code == 409


def test_a_flood_from_one_seat_is_slowed_and_the_others_play_on(host):
    flooder = host.guests[3]
    with ThreadPoolExecutor(4) as pool:
        statuses = set(pool.map(lambda _: flooder.send("peek", position="", move="").status_code, range(80)))
    assert statuses == {409, 429}
    host.guests[0].play()


def test_a_link_for_the_home_network_names_its_address():
    assert home_address(["127.0.0.1", "172.17.0.1", "192.168.1.20", "10.8.0.2"]) == "192.168.1.20"
    assert home_address(["127.0.0.1", "169.254.3.3"]) is None
