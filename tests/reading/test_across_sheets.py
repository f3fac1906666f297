"""Several worksheets, tables, look-ups, numbering, and the bold and colour of cells."""

import io
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Color, Font
from reading.test_workbooks import xlsx
from support import build, deck, faces, page_texts, picture, refusal, run

from generator.source.tables import rows

BOOK = xlsx(
    Spells=[["name", "count", "suit"], ["Zap", 2, "Fire"], ["Gone", 0, "fire"]],
    Beasts=[["qty", "name", "legs"], [1, "Ox", 4]],
    Suits=[["suit", "motto", "letter"], ["fire", "Burn", "F"], ["ice", "Chill", "F"]],
)
SUITS = "tables: {suits: {data: b.xlsx, sheet: Suits}}"


def showing(value, markup=False):
    return f'[text: {{value: "{value}", at: [5, 5], size: [50, 50], markup: {markup}}}]'


def cards(folder, value, top=SUITS, sheet="[Spells, Beasts]", **options):
    return deck(folder, showing(value), data="b.xlsx", sheet=sheet, files={"b.xlsx": BOOK}, top=top, **options)


def test_one_set_from_several_worksheets_with_a_look_up(tmp_path):
    made = cards(tmp_path, "{{ sheet }} {{ name }} {{ legs }} {{ lookup('suits', suit).motto }}")
    assert list(dict.fromkeys(page_texts(faces(made)))) == ["Spells Zap Burn", "Beasts Ox 4"]
    assert [p["count"] for p in run("list", cards(tmp_path, "a", sheet="'*e*'"), "--json").json] == [2, 0, 1]


def test_one_set_from_several_files(tmp_path):
    files = {"a.csv": "name,cost\nA,1", "b.yaml": "- name: B"}
    made = deck(tmp_path, showing("{{ sheet }} {{ name }} {{ number }}"), data="[a.csv, b.yaml]", files=files)
    assert page_texts(faces(made)) == ["a A 1", "b B 2"]


@pytest.mark.parametrize(
    ("value", "said"),
    [
        ("{{ lookup('suits', 'fyre') }}", 'did you mean "fire"'),
        ("{{ lookup('suit', 'fire') }}", "no table or set"),
        ("{{ lookup('suits', 'f', by='letter') }}", "several rows"),
        ("{{ 1 / (legs - 4) }}", "b.xlsx (Beasts):2"),
    ],
)
def test_a_fault_names_its_cause(tmp_path, value, said):
    assert said in refusal(cards(tmp_path, value))


def test_numbers_by_row_copy_set_and_game(tmp_path):
    whole = "{{ serial }}/{{ set_total }} {{ game_serial }}/{{ game_total }}"
    more = f"  more: {{size: [60, 80], data: [{{count: 3}}, {{count: 1}}], numbered: rows, front: {showing(whole)}}}"
    made = cards(tmp_path, "{{ copy }}/{{ count }} " + whole, top=f"{more}\n{SUITS}", numbered="copies")
    pages = [page for pdf in sorted(build(made).parent.glob("*.pdf")) for page in page_texts(pdf)]
    for shown in ("1/2 1/3 1/5", "2/2 2/3 2/5", "1/1 3/3 3/5", "2/2 5/5"):
        assert " ".join(pages).count(shown) == 1
    assert " ".join(pages).count("1/2 4/5") == 3
    assert run("export", made, "--to", "svg", "--out", tmp_path / "svg").code == 0
    assert len(list(tmp_path.glob("svg/cards*.svg"))) == 3


def test_sets_that_share_a_table_read_it_once_and_keep_their_own_rows(tmp_path, monkeypatch):
    calls, read = [], rows.read_delimited
    monkeypatch.setattr(rows, "read_delimited", lambda *given: calls.append(1) or read(*given))
    more = "  more: {size: 9, data: a.csv, front: []}\ntables: {all: a.csv}"
    made = deck(tmp_path, "[]", data="a.csv", files={"a.csv": "name,count\nA,3"}, top=more)
    assert ([piece["count"] for piece in run("list", made, "--json").json], calls) == ([3, 3], [1])


def styled_xlsx(*, shared):
    book = openpyxl.Workbook()
    book.active.append(["name", "text"])
    bold, blue = InlineFont(b=True), InlineFont(i=True, color=Color(theme=4))
    book.active.append(["Mole", CellRichText(" Dig ", TextBlock(bold, "twice"), " or ", TextBlock(blue, "nap"))])
    book.active["A2"].font = Font(bold=True, color="FF0000")
    book.save(saved := io.BytesIO())
    if not shared:
        return saved.getvalue()
    # Excel keeps all text in a table of its own.
    files = {name: zipfile.ZipFile(saved).read(name).decode() for name in zipfile.ZipFile(saved).namelist()}
    head, rest = files["xl/worksheets/sheet1.xml"].split('<c r="B2"')
    runs, tail = rest.split("<is>")[1].split("</is></c>")
    strings = files.get(
        "xl/sharedStrings.xml", '<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"></sst>'
    )
    files["xl/worksheets/sheet1.xml"] = f'{head}<c r="B2" t="s"><v>{strings.count("<si>")}</v></c>{tail}'
    files["xl/sharedStrings.xml"] = strings.replace("</sst>", f"<si>{runs}</si></sst>")
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    override = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
    files["[Content_Types].xml"] = files["[Content_Types].xml"].replace("</Types>", override)
    return zipped(files)


def zipped(files):
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return saved.getvalue()


def styled_ods():
    spaces = {name: name for name in ("office", "table", "text", "style")} | {"fo": "xsl-fo-compatible"}
    names = " ".join(f'xmlns:{a}="urn:oasis:names:tc:opendocument:xmlns:{b}:1.0"' for a, b in spaces.items())
    looks = {
        "B": 'fo:font-weight="bold"',
        "I": 'fo:font-style="italic" fo:color="#4f81bd"',
        "C": 'fo:font-weight="bold" fo:color="#ff0000"',
    }
    styles = "".join(
        f'<style:style style:name="{n}"><style:text-properties {v}/></style:style>' for n, v in looks.items()
    )
    cell = '<table:table-cell table:style-name="{}"><text:p>{}</text:p></table:table-cell>'.format
    span = '<text:span text:style-name="{}">{}</text:span>'.format
    lines = [
        cell("", "name") + cell("", "text"),
        cell("C", "Mole") + cell("", f"Dig {span('B', 'twice')} or {span('I', 'nap')}"),
    ]
    table = "".join(f"<table:table-row>{line}</table:table-row>" for line in lines)
    return zipped({"content.xml": f"<office:body {names}>{styles}<table:table>{table}</table:table></office:body>"})


PARTS = "Dig **twice** or *[colour=#4f81bd]nap[/colour]*"


@pytest.mark.parametrize("book", [styled_xlsx(shared=False), styled_xlsx(shared=True), styled_ods()], ids=range(3))
@pytest.mark.parametrize(
    ("value", "keep", "markup"),
    [
        ("{{ name }}: {{ text }}", "parts", f"Mole: {PARTS}"),
        ("{{ name | upper }}: {{ row.text }}", "all", f"**[colour=red]MOLE[/colour]**: {PARTS}"),
        ("{{ lookup('cards', name).text }}", "parts", PARTS),
        ("{{ text }}", "none", "Dig twice or nap"),
        ("{{ text | length }} {{ text == 'Dig twice or nap' }}", "parts", "16 True"),
    ],
)
def test_a_cell_s_formatting_prints_as_the_same_markup_does(tmp_path, book, value, keep, markup):
    front = f'[group: {{with: {{body: "{value}"}}, elements: {showing("{{ body }}", True)}}}]'
    kept = deck(tmp_path / "a", front, data="b.xlsx", files={"b.xlsx": book}, cell_formatting=keep)
    typed = deck(tmp_path / "b", f"[group: {showing(markup, True)}]")
    assert picture(faces(kept)).tobytes() == picture(faces(typed)).tobytes()
    assert run("list", kept, "--json").json[0]["fields"]["text"] == "Dig twice or nap"


def test_default_stands_in_for_a_column_that_is_not_there(tmp_path):
    assert page_texts(faces(deck(tmp_path, showing("{{ flavour | default('none') }}")))) == ["none"]
    assert "unknown name" in refusal(deck(tmp_path, showing("{{ flavour | upper }}")))
