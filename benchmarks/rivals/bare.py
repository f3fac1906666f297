"""The deck in plain ReportLab, which checks, kerns and fits nothing: bare.py FONTS OUT.pdf, in the deck's folder."""

import csv
import sys

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

rl_config.useA85 = 0
for family in ("Bellefair", "Kavoon"):
    registerFont(TTFont(family, f"{sys.argv[1]}/{family.lower()}/{family}_400Regular.ttf"))
sheet = Canvas(sys.argv[2], pagesize=(210 * mm, 297 * mm))
with open("goods.csv") as table:
    cards = list(csv.DictReader(table))
for start in range(0, len(cards), 9):
    for slot, card in enumerate(cards[start : start + 9]):
        row, column = divmod(slot, 3)
        left, foot = (10.5 + 63 * column) * mm, (192.5 - 88 * row) * mm
        sheet.setFillColor(card["colour"])
        sheet.roundRect(left + 2 * mm, foot + 2 * mm, 59 * mm, 84 * mm, 3 * mm, fill=True)
        sheet.drawImage(f"art/{card['art']}", left + 5 * mm, foot + 38 * mm, 53 * mm, 36 * mm)
        sheet.setFillGray(0)
        sheet.setFont("Kavoon", 12)
        sheet.drawString(left + 5 * mm, foot + 78 * mm, card["name"])
        sheet.drawCentredString(left + 54 * mm, foot + 78 * mm, card["cost"])
        block = sheet.beginText(left + 5 * mm, foot + 32 * mm)
        block.setFont("Bellefair", 9)
        block.textLines(simpleSplit(card["text"], "Bellefair", 9, 53 * mm))
        sheet.drawText(block)
    sheet.showPage()
sheet.save()
