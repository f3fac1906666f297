"""From some row on, a text is drawn the short way. Nothing may show it."""

import csv
import io
from random import Random

import pytest
from support import deck, run

WORDS = [
    "Salt",
    "To",
    "AVA",
    "wool,",
    "fi",
    "é",
    "ł",
    "a-b",
    "“x”",
    "0",
    "no",
    "",
    " ",
    "\n",
    "**x**",
    "[b]",
    "{a}",
    "\xad",
]
OPTIONS = [
    "size: [40, 20]",
    "size: [30, 9], shrink_to: 3, align: justify, valign: middle, hyphenate: true",
    "size: [auto, auto], wrap: false, font_size: 5, outline: red, bold: true",
    "size: [40, auto], anchor: left, letter_spacing: 0.1, font: Cinzel",
    "size: [40, 20], rotate: 5, id: words",
    "size: [40, 20], markup: true, grow: true",
    "size: [12, 5], font: Kavoon",
    "size: [40, 20], colour: '{{ ink }}'",
]


def outcome(project, out):
    ran = run("build", project, "--out", out, "--jobs", 1, "--mark-printed")
    return ran.code, ran.err.replace(str(out), ""), {path.name: path.read_bytes() for path in out.glob("*.[pj]*")}


@pytest.mark.parametrize("options", OPTIONS)
def test_the_short_way_gives_the_same_sheets_messages_and_record(tmp_path, monkeypatch, options):
    luck, table = Random(options), io.StringIO()
    texts = [" ".join(luck.choices(WORDS[: 4 if row < 25 else None], k=luck.randint(1, 5))) for row in range(90)]
    csv.writer(table).writerows([("text", "ink"), *((text, luck.choice(["red", "blue"])) for text in texts)])
    text = f"text: {{value: '{{{{ text }}}}', at: [5, 15], {options}}}"
    front = f"[{text}, group: {{at: [0, 35], elements: [{text}]}}]"
    project = deck(tmp_path / "game", front, data="a.csv", files={"a.csv": table.getvalue()})
    short = outcome(project, tmp_path / "short")
    monkeypatch.setattr("generator.faces.painting.filling._MANY", 10**6)
    assert short == outcome(project, tmp_path / "long")
    assert short[2] or "does not fit" in short[1]
