"""Projects that each pass one limit. The tests read the messages; benchmarks/refusals.py takes the time and memory."""

import io
import json
import struct
import zipfile
import zlib

from support import deck


def _zipped(name, data):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, data)
    return saved.getvalue()


def _png_head(side):
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0), b"IDAT" + zlib.compress(b""))
    return b"\x89PNG\r\n\x1a\n" + b"".join((len(c) - 4).to_bytes(4) + c + zlib.crc32(c).to_bytes(4) for c in chunks)


def _table(name, make):
    return lambda folder: deck(folder, "[]", data=name, files={name: make()})


def _text(template):
    return lambda folder: deck(
        folder, f"[text: {json.dumps(template)}]", data="c.csv", files={"c.csv": "n\n" + "1\n" * 500}
    )


def _sheet(rows):
    import openpyxl

    openpyxl.Workbook().save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(new := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name in old.namelist():
            archive.writestr(name, old.read(name).replace(b"<sheetData>", b"<sheetData>" + rows))
    return new.getvalue()


def _word(folder):
    files = {"a.docx": _zipped("word/document.xml", "<p/>" * 3_000_000)}
    return deck(folder, "[]", top="rulebook: {file: a.docx}", files=files)


def _game(setup="[]", count=1, effect="score 1", zones=""):
    rules = f"players: 2\nzones: {{pile: {{holds: cards}}, {zones}}}\nsetup: {setup}\n"
    rules += "end: {when: round == 2, most: score}\n"
    rules += "turn: [choose: {play: {pick: {card: pile}, do: [resolve: card.effect]}}]"
    files = {"game.yaml": rules, "c.csv": f"name,count,effect\nFox,{count},{effect}"}
    return lambda folder: deck(folder, "[]", data="c.csv", top="game: game.yaml", files=files)


_ALIASES = "- a0: &a0 [x]\n" + "".join(f"  a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))
_USES = "".join(f'<g id="g{n}">' + f'<use href="#g{n - 1}"/>' * 9 + "</g>" for n in range(1, 12))
_LAYOUTS = "layouts:\n  l0: [rect: {}]\n" + "".join(f"  l{n}: [{f'group: l{n - 1}, ' * 9}]\n" for n in range(1, 12))
_PIECES = (
    "  p0: {size: 9, count: 0, front: [rect: {}]}\n"
    + "".join(
        f"  p{n + 1}: {{size: 9, count: 0, front: [piece: {{name: p{n}, repeat: 9, step: [0.1, 0]}}]}}\n"
        for n in range(9)
    )
    + "styles: {}"
)
_ODS = '<t:table xmlns:t="urn:oasis:names:tc:opendocument:xmlns:table:1.0"'
_ODS += ' xmlns:o="urn:oasis:names:tc:opendocument:xmlns:office:1.0"><t:table-row t:number-rows-repeated="999999">'
_CELLS = '<t:table-cell o:value="1" t:number-columns-repeated="400"/></t:table-row>'

OVERSIZED = {
    "file size": (_table("c.csv", lambda: bytes(21_000_000)), "the limit is 20 MB"),
    "rows": (_table("c.csv", lambda: "n\n" + "1\n" * 5_000_000), "more than 50,000 rows"),
    "columns": (_table("c.csv", lambda: "a," * 5_000_000), "more than 500 columns"),
    "cell": (_table("c.csv", lambda: "n\n" + "x" * 200_000), "more than 10,000 characters"),
    "copies of a row": (_table("c.csv", lambda: "n,count\na,999999999"), "limit of 10,000"),
    "copies": (_table("c.csv", lambda: "n,count\n" + "a,10000\n" * 11), "the limit is 100,000"),
    "nesting": (_table("c.yaml", lambda: "[" * 100_000), "deeper than 40"),
    "aliases": (_table("c.yaml", lambda: _ALIASES), "with its aliases written out"),
    "values": (_table("c.yaml", lambda: "- 1\n" * 1_000_000), "values"),
    "unpacked workbook": (_table("c.xlsx", lambda: _zipped("a", bytes(101_000_000))), "unpacks to more than"),
    "workbook rows": (
        _table("c.xlsx", lambda: _sheet(b"<row><c><v>1</v></c><c><v>2</v></c></row>" * 300_000)),
        "more than 50,000 rows",
    ),
    "repeated cells": (_table("c.ods", lambda: _zipped("content.xml", f"{_ODS}{_CELLS}</t:table>")), "more than"),
    "pixels": (lambda folder: deck(folder, "[image: a.png]", files={"a.png": _png_head(60_000)}), "60,000 × 60,000"),
    "SVG shapes": (
        lambda folder: deck(
            folder, "[image: a.svg]", files={"a.svg": f'<svg viewBox="0 0 9 9"><g id="g0"/>{_USES}</svg>'}
        ),
        "more than 50,000 shapes",
    ),
    "hyphens": (lambda folder: deck(folder, f"[text: {{value: {'banana' * 99}, hyphenate: true}}]"), "200 letters"),
    "nested pieces": (lambda folder: deck(folder, "[piece: p9]", top=_PIECES), "200,000 shapes"),
    "repeats": (lambda folder: deck(folder, "[rect: {repeat: 999999999}]"), "from 0 to 1,000"),
    "elements": (lambda folder: deck(folder, "l11", top=_LAYOUTS), "more than 20,000 elements"),
    "board": (lambda folder: deck(folder, "[]", shape="board", size=999999), "up to 5,000 mm"),
    "board parts": (lambda folder: deck(folder, "[]", shape="board", size=5000, count=9999), "100,000 parts"),
    "SVG elements": (
        lambda folder: deck(folder, "[image: a.svg]", files={"a.svg": f"<svg>{'<g/>' * 2_000_000}</svg>"}),
        "more than 50,000 shapes",
    ),
    "loops": (_text("{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}"), "steps"),
    "output": (_text("{{ 'x' * 999999999 }}"), "more than 1,000,000 characters"),
    "doubling": (
        _text("{% set s = namespace(t='x') %}{% for a in range(99) %}{% set s.t = s.t ~ s.t %}{% endfor %}"),
        "characters",
    ),
    "powers": (_text("{{ 9 ** (9 ** 9) }}"), "too large"),
    "recursion": (_text("{% macro m() %}{{ m() }}{{ m() }}{% endmacro %}{{ m() }}"), "never ends"),
    "rulebook": (lambda folder: deck(folder, "[]", files={"rulebook.md": "{{ 'word\\n\\n' * 999999 }}"}), "characters"),
    "chapters": (lambda folder: deck(folder, "[]", files={"rulebook.md": "{{ chapter('rulebook.md') }}"}), "itself"),
    "Word tags": (_word, "more than 500,000 tags"),
    "pieces of a game": (_game(count=9_000), "the limit is 5,000"),
    "zones": (_game(zones="".join(f"z{n}: {{}}, " for n in range(20_000))), "more than 500 zones"),
    "places": (_game(zones="".join(f"z{n}: {{track: 9999}}, " for n in range(400))), "more than 100,000 places"),
    "table": (_game(zones="".join(f"z{n}: {{each: player}}, " for n in range(480))), "the table would be"),
    "steps": (_game("[" + "shuffle: deck, " * 6_000 + "]"), "more than 5,000 steps"),
    "nested formula": (_game("[each_player: [score: " + "round + " * 240 + "1]]"), "nested too deeply"),
    "effect": (_game(effect="score 1; " * 900), "more than 2,000 characters"),
    "steps of a game": (_game("[{while: 1 == 1, set: {first_player: first_player}}]"), "2,000,000 steps"),
}
