"""Writes what designers bring to Punchboard, in any size: spreadsheets, pictures, PDFs, Word files and playtests."""

import csv
import json
import shutil
import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random

import docx
import openpyxl
from deck import write_deck
from measure import ROOT
from PIL import Image
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *unused: object) -> None:
        pass


@cache
def served(folder: Path) -> str:
    """Serves a folder to this machine alone, and gives its address."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=str(folder)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


def workbook(folder: Path, rows: int) -> None:
    book = openpyxl.Workbook()
    with (write_deck(folder, rows) / "goods.csv").open() as table:
        for row in csv.reader(table):
            book.active.append(row)
    book.save(folder / "goods.xlsx")


def pictures(folder: Path, cards: int) -> None:
    (folder / "faces").mkdir()
    Image.effect_noise((750, 1050), 2).save(folder / "faces/back.jpg")
    for number in range(cards):
        shutil.copy(folder / "faces/back.jpg", folder / f"faces/card {number}.jpg")


def sheets(folder: Path, pages: int) -> None:
    pdf, luck = Canvas(str(folder / "sheets.pdf")), Random(pages)
    for number in range(9 * pages):
        x, y = (8 + number % 3 * 65) * mm, (10 + number // 3 % 3 * 91) * mm
        pdf.setFillColorRGB(*(luck.uniform(0.2, 0.8) for _ in "rgb"))
        pdf.rect(x, y, 63 * mm, 88 * mm, fill=True, stroke=False)
        pdf.setFillGray(0)
        pdf.drawString(x + 20, y + 20, f"Card {number}")
        if number % 9 == 8:
            pdf.showPage()
    pdf.save()


def changed_table(folder: Path, rows: int) -> None:
    """A project whose table has every name changed at its address."""
    table = (write_deck(folder, rows) / "goods.csv").read_text()
    (folder / "new.csv").write_text(table.replace(" No", " Nr"))
    with (folder / "project.yaml").open("a") as manifest:
        manifest.write(f"pull: {{goods.csv: {served(folder)}/new.csv}}\n")


def icon_server(folder: Path, icons: int) -> str:
    """Gives the words of a command that copies so many icons."""
    write_deck(folder, 1)
    about = {"name": "Shapes", "author": {"name": "Makers"}, "license": {"title": "MIT"}}
    (folder / "collections").write_text(json.dumps({"shapes": about}))
    drawn = {f"n{number}": {"body": f'<circle r="{number}"/>'} for number in range(icons)}
    (folder / "shapes.json").write_text(json.dumps({"icons": drawn}))
    return " ".join([*(f"shapes:{name}" for name in drawn), "--server", served(folder)])


def word_file(folder: Path, chapters: int) -> None:
    document = docx.Document()
    for number in range(chapters):
        document.add_heading(f"Chapter {number}", 1)
        for style in ("Normal", "List Number", "List Number", "List Bullet"):
            document.add_paragraph("Each rival may pay a coin to trade wool for salt. " * 12, style)
        for cell in document.add_table(4, 3)._cells:
            cell.text = "Wool"
        Image.effect_noise((300, 200), 9).save(folder / "figure.png")
        document.add_picture(str(folder / "figure.png"))
    document.save(write_deck(folder, 5) / "rules.docx")
    with (folder / "project.yaml").open("a") as manifest:
        manifest.write("rulebook: {file: rules.docx}\n")


def playtests(folder: Path, games: int) -> None:
    (write_deck(folder, 100) / "playtests").mkdir()
    for number in range(games):
        players = [{"name": name, "score": number % 30, "won": name == "Ann", "fun": 4} for name in ("Ann", "Bob")]
        notes = [{"kind": "unclear", "card": f"goods/Card {(number + n) % 100}", "text": "Why?"} for n in range(5)]
        game = {"version": f"a{number // 5:05}", "date": "2027-01-02", "players": players, "notes": notes}
        (folder / f"playtests/{number}.yaml").write_text(json.dumps(game))


def game(folder: Path, cards: int) -> None:
    """The deck-building starter with more cards, whose effects differ."""
    shutil.copytree(ROOT / "templates/starters/deck-building", folder, dirs_exist_ok=True)
    effects = ("gain {} nectar", "pay {} nectar to score {}", "gain {} nectar or score {}", "draw 1; score {}")
    with (folder / "cards.csv").open("a") as table:
        for number in range(cards):
            effect = effects[number % 4].format(1 + number // 4 % 9, 1 + number // 36)
            table.write(f"Weed {number},1,flower,{1 + number % 6},clover,{effect}\n")
    (folder / "examples.yaml").unlink()
    (folder / "rulebook.md").write_text("Play.\n")
