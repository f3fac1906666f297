"""A downloaded project runs no code, fetches no URL, and reads nothing outside the allowed folders."""

import json
import os
import socket

import pikepdf
import pytest
from PIL import Image
from support import build, colour_at, deck, faces, image_bytes, page_texts, picture, refusal, run, write

PNG = image_bytes(Image.new("RGB", (600, 600)))


@pytest.fixture
def home(tmp_path):
    """The project's folder, with things beside it that are none of its business."""
    write(
        tmp_path, {"outside/a.png": PNG, "outside/a.csv": "name\nSECRET", "outside/a.md": "SECRET", "outside/a.ttf": ""}
    )
    (tmp_path / "game").mkdir()
    (tmp_path / "game/link").symlink_to(tmp_path / "outside")
    return tmp_path / "game"


@pytest.fixture
def listener():
    """A port of our own, on which no call may arrive."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield f"http://127.0.0.1:{server.getsockname()[1]}"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


WAYS_OUT = {
    "data": lambda p: {"data": f"{p}/a.csv"},
    "image": lambda p: {"front": f"[image: '{p}/a.png']"},
    "cell": lambda p: {"front": "[image: '{{ art }}']", "data": f"[art: '{p}/a.png']"},
    "font": lambda p: {"front": f"[text: {{value: A, font: '{p}/a.ttf'}}]"},
    "icons": lambda p: {"front": "[image: {icon: a}]", "top": f"icons: {p}"},
    "include": lambda p: {"top": f"include: {p}/a.md"},
    "rulebook": lambda p: {"top": f"rulebook: {{file: '{p}/a.md'}}"},
    "chapter": lambda p: {"files": {"rulebook.md": f"{{{{ chapter('{p}/a.md') }}}}"}},
    "picture": lambda p: {"files": {"rulebook.md": f"![]({p}/a.png)"}},
    "style": lambda p: {"top": f"rulebook: {{style: '{p}/a.md'}}", "files": {"rulebook.md": "Hi"}},
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_no_path_link_or_url_leads_out(home, listener, way):
    for place in ("../outside", home.parent / "outside", "link", listener, f"file://{home.parent}/outside"):
        # A rulebook's picture on the web is left out with a warning, and not fetched.
        flags = ["--strict"] if (way, place) == ("picture", listener) else []
        said = refusal(deck(home, **{"front": "[]", **WAYS_OUT[way](place)}), *flags)
        assert "lies outside the project" in said or "is a URL" in said
        assert "SECRET" not in said


def test_the_user_can_allow_a_folder(home):
    assert run("check", deck(home, "[image: ../outside/a.png]"), "--allow", home.parent / "outside").code == 0


@pytest.mark.parametrize(
    "svg",
    [
        '<svg viewBox="0 0 9 9"><image href="URL/a.png"/></svg>',
        '<svg viewBox="0 0 9 9"><image href="../outside/a.png"/></svg>',
        '<svg viewBox="0 0 9 9"><image href="link/a.png" filter="blur(1px)"/></svg>',
        '<svg viewBox="0 0 9 9"><image href="%2e%2e/outside/a.png"/></svg>',
        '<svg viewBox="0 0 9 9"><image href="FOLDER/a.png"/></svg>',
        '<svg viewBox="0 0 9 9"><image href="file://FOLDER/a.png"/></svg>',
        '<svg viewBox="0 0 9 9"><filter id="f"><feImage href="FOLDER/a.png"/></filter><g filter="url(#f)"/></svg>',
        """<svg viewBox="0 0 9 9"><image href='data:,%3Csvg viewBox="0 0 9 9">%3Cimage href="URL"/>%3C/svg>'/></svg>""",
        '<svg viewBox="0 0 9 9"><circle r="9" style="fill:url(URL/a.svg#a)"/></svg>',
        '<svg viewBox="0 0 9 9"><use href="URL/a.svg#a"/></svg>',
        '<svg viewBox="0 0 9 9"><style>@import url(URL/a.css);</style></svg>',
        '<!DOCTYPE svg [<!ENTITY x SYSTEM "../outside/a.md">]><svg viewBox="0 0 9 9">&x;</svg>',
    ],
)
def test_an_svg_reaches_nothing(home, listener, svg):
    svg = svg.replace("URL", listener).replace("FOLDER", str(home.parent / "outside"))
    assert "a.svg" in refusal(deck(home, "[image: a.svg]", files={"a.svg": svg}))


@pytest.mark.parametrize(
    "inside",
    [
        '<image width="9" height="9" xml:href="FILE"/>',
        '<image width="9" height="9" xmlns:s="http://www.w3.org/2000/svg" s:href="FILE"/>',
        '<image width="9" height="9" style="href:FILE"/>',
        '<g requiredExtensions=""><image width="9" height="9" href="FILE"/></g>',
        '<style>@font-face { font-family: a; src: url(URL) }</style><text font-family="a">a</text>',
    ],
)
def test_a_link_that_is_not_followed_is_not_left_to_resvg(home, listener, inside):
    inside = inside.replace("FILE", str(home.parent / "outside/a.png")).replace("URL", listener)
    svg = f'<svg viewBox="0 0 9 9"><circle r="1" fill="red" filter="blur(1px)"/>{inside}</svg>'
    assert colour_at(picture(faces(deck(home, "[image: a.svg]", files={"a.svg": svg}))), 40, 50) == (255, 255, 255)


@pytest.mark.parametrize(
    "css", ["@import url(URL);", "p { background: url(URL) }", "@font-face { font-family: a; src: url(URL) }"]
)
def test_a_style_sheet_reaches_nothing(home, listener, css):
    for url in (f"{listener}/a", f"file://{home.parent}/outside/a.png"):
        files = {"rulebook.md": "Hi", "a.css": css.replace("URL", url)}
        assert "error" in refusal(deck(home, "[]", top="rulebook: {style: a.css}", files=files))


def test_html_in_markdown_fetches_and_attaches_nothing(home, listener):
    html = f'<img src="{listener}/a.png" alt="Map"> <a rel="attachment" href="../outside/a.md">x</a>'
    html += f'<b style="background: url({listener}/a)">!</b><link rel="stylesheet" href="{listener}/a.css">'
    pdf = build(deck(home, "[]", files={"rulebook.md": f"{html} [y](../outside/a.md)"})).with_name("rulebook.pdf")
    assert "Map x! y" in page_texts(pdf)[1]
    with pikepdf.open(pdf) as opened:
        assert (len(opened.attachments), opened.pages[1].get("/Annots")) == (0, None)


@pytest.mark.parametrize(
    "template",
    [
        "{{ ''.__class__.__mro__ }}",
        "{{ range.__globals__ }}",
        "{{ say.__self__.scope }}",
        "{{ '{0.__class__}'.format(row) }}",
        "{{ row | attr('__class__') }}",
        "{{ [row] | map(attribute='__class__') | join }}",
        "{% include '../outside/a.md' %}",
        "{{ self._TemplateReference__context }}",
    ],
)
def test_a_template_reaches_no_python(home, template):
    said = refusal(deck(home, f"[text: {json.dumps(template)}]"))
    assert "template" in said or "unknown name" in said


def test_a_pipe_is_no_file(home):
    os.mkfifo(home / "a.csv")
    assert "is not a file" in refusal(deck(home, "[]", data="a.csv"))


def test_a_cell_sends_no_escape_codes_to_the_terminal(home):
    deck(home, "[]", data="a.csv", files={"a.csv": "name,count\n\x1b[2J,\x1b[2J\n"})
    assert "\x1b" not in refusal(home)
