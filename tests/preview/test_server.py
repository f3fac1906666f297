import io
import signal
import socket

import httpx
import psutil
import pytest
from PIL import Image
from preview.harness import deck_in, previewing
from support import run, write


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return write(deck_in(tmp_path_factory.mktemp("served") / "deck"), {"../private.txt": "secret"})


@pytest.fixture(scope="module")
def client(project):
    with previewing(project) as address, httpx.Client(base_url=address, trust_env=False, timeout=60) as opened:
        yield opened


def test_it_listens_on_loopback_only(client):
    client.get("/")
    sockets = [found for child in psutil.Process().children() for found in child.net_connections()]
    assert [
        found.laddr.ip for found in sockets if found.status == "LISTEN" and found.laddr.port == client.base_url.port
    ] == ["127.0.0.1"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_sites_are_refused(client, headers):
    assert client.get("/api/project", headers=headers).status_code == 403
    assert client.post("/api/choose", json={}, headers=headers).status_code == 403


@pytest.mark.parametrize("wrong", ["", "/0123456789abcdef0123456789abcdef", "/é", "{short}", "{key}0"])
def test_without_the_key_it_shows_and_changes_nothing(client, wrong):
    key = client.base_url.path.rstrip("/")
    start = str(client.base_url.join("/")).rstrip("/") + wrong.format(key=key, short=key[:-1])
    answers = [client.get(start + path) for path in ("/", "/main.js", "/api/project", "/api/pdf?part=sheets")]
    answers.append(client.post(f"{start}/api/choose", json={"name": "language", "value": "nl"}))
    for answer in answers:
        assert answer.status_code == 403
        assert "Harbour" not in answer.text and key[1:] not in answer.text
    assert client.get("/api/project").json()["versions"]["chosen"]["language"] is None


def test_each_start_has_its_own_key_and_can_be_stopped_at_once(client, deck):
    # What a script starts in the background ignores Ctrl-C, until it has a handler of its own.
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        with previewing(deck) as address:
            pass
    finally:
        signal.signal(signal.SIGINT, usual)
    assert len(httpx.URL(address).path) == 34
    assert httpx.URL(address).path != client.base_url.path


def test_its_own_page_is_let_in(client):
    answer = client.get("/api/project", headers={"Host": "localhost:9000", "Origin": "http://localhost:9000"})
    assert answer.json()["project"]["title"] == "Harbour"
    assert "default-src 'self'" in client.get("/").headers["content-security-policy"]


@pytest.mark.parametrize("path", ["/goods.csv", "/..%2fprivate.txt", "/%2e%2e/%2e%2e/pyproject.toml", "/api/"])
def test_no_file_is_served_by_name(client, path):
    assert client.get(path).status_code == 404


def test_bad_requests_are_refused(client):
    assert client.post("/api/choose", content="{}").status_code == 415
    assert client.post("/api/play", json={"seats": []}).status_code == 400
    assert client.get("/api/page?part=../private.txt").status_code == 400
    assert client.get("/api/face?id=../private.txt").status_code == 409
    assert client.get("/api/proof?part=sheets&paper=papyrus").status_code == 409
    assert "no rules that" in client.post("/api/play", json={"seats": ["human"]}).text


def test_the_download_is_what_a_build_writes(client, project, tmp_path):
    assert run("build", project, "--out", tmp_path, "--paper", "letter", "--jobs", 1).code == 0
    assert client.get("/api/pdf?part=sheets&paper=letter").content == (tmp_path / "sheets.pdf").read_bytes()
    assert sorted(path.name for path in project.iterdir()) == ["goods.csv", "project.yaml"]


def test_a_port_that_is_taken(deck):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = run("preview", deck, "--port", taken.getsockname()[1])
    assert (ran.code, "cannot listen on port" in ran.err) == (1, True)


def test_each_way_to_print_keeps_its_own_pages(client):
    serials = {
        paper: client.get(f"/api/proof?part=sheets&paper={paper}").json()["serial"] for paper in ("a4", "letter")
    }
    for paper, height in (("a4", 141), ("letter", 129)):
        page = client.get(f"/api/page?part=sheets&width=100&serial={serials[paper]}")
        assert Image.open(io.BytesIO(page.content)).size == (100, height)
    # A proof that is no longer kept is built again.
    page = client.get("/api/page?part=sheets&width=100&serial=1&paper=a4")
    assert Image.open(io.BytesIO(page.content)).size == (100, 141)
