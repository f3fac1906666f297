"""A workbook reads the same in every form that its format allows."""

import io
import re
import zipfile

import pytest
from reading.test_workbooks import fields, ods, xlsx
from support import deck, refusal, run

SHEET = "xl/worksheets/sheet1.xml"
ROWS = [["name", "cost", "art"], ["Wolf", 7, "a"], ["Bear", 3, "b"]]


def edited(*changes, added=()):
    """Each change is a part's name (or "" for all), a pattern and its replacement."""
    source = zipfile.ZipFile(io.BytesIO(xlsx(Cards=ROWS)))
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        for name in source.namelist():
            text = source.read(name).decode()
            for part, pattern, new in changes:
                text = re.sub(pattern, new, text) if part in ("", name) else text
            archive.writestr(name, text)
        for name, text in added:
            archive.writestr(name, text)
    return saved.getvalue()


def cell(name, xml):
    return SHEET, f'<c r="{name}".*?</c>', xml


PREFIXED = [(SHEET, r"<(/?)(\w)", r"<\1x:\2"), (SHEET, "xmlns=", "xmlns:x=")]
STRICT = [("", r"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006", r"purl.oclc.org/ooxml/\1")]
SINGLE_QUOTES = [(SHEET, '"', "'")]
UNNUMBERED = [(SHEET, r' r="\w+"', "")]
FORMS = pytest.mark.parametrize("form", [[], PREFIXED, STRICT, SINGLE_QUOTES, UNNUMBERED], ids=range(5))


@FORMS
def test_merged_cells_and_escapes(tmp_path, form):
    merge = SHEET, "</sheetData>", '</sheetData><mergeCells><mergeCell ref="B2:B3"/></mergeCells>'
    escaped = cell("C2", '<c r="C2" t="inlineStr"><is><t>a_x000d_b_x005F_x0041_</t></is></c>')
    assert fields(tmp_path, edited(merge, escaped, *form)) == [
        {"name": "Wolf", "cost": "7", "art": "a\nb_x0041_"},
        {"name": "Bear", "cost": "7", "art": "b"},
    ]


@FORMS
@pytest.mark.parametrize("result", ["", "<v/>", "<v>0</v>"])
def test_a_formula_that_was_never_worked_out_is_an_error(tmp_path, form, result):
    data = edited(cell("B2", f'<c r="B2"><f>1+4</f>{result}</c>'), *form)
    said = refusal(deck(tmp_path, "[]", data="a.xlsx", files={"a.xlsx": data}))
    assert "a.xlsx:2:2: error: row 2, column B: the formula was saved without its result" in said


def test_a_formula_may_really_give_zero(tmp_path):
    worked_out = "xl/workbook.xml", ' fullCalcOnLoad="1"', ""
    assert fields(tmp_path, edited(cell("B2", '<c r="B2"><f>1-1</f><v>0</v></c>'), worked_out))[0]["cost"] == "0"


def test_a_date_that_is_stored_as_text(tmp_path):
    day = cell("B2", '<c r="B2" t="d" s="1"><v>2031-02-01</v></c>')
    style = "xl/styles.xml", "</cellXfs>", '<xf numFmtId="14"/></cellXfs>'
    assert fields(tmp_path, edited(day, style, *STRICT))[0]["cost"] == "2031-02-01"


RICH_LINK = '<Relationship Id="r9" Type="a/rdRichValueStructure" Target="rich.xml"/></Relationships>'
IN_EXCEL = edited(
    cell("C2", '<c r="C2" t="e" vm="1"><v>#VALUE!</v></c>'),
    ("xl/_rels/workbook.xml.rels", "</Relationships>", RICH_LINK),
    added=[("xl/rich.xml", '<rvStructures><s t="_localImage"/></rvStructures>')],
)
BY_A_FORMULA = edited(cell("C2", '<c r="C2" t="e"><f>_xlfn.IMAGE("owl.png")</f><v>#NAME?</v></c>'))


@pytest.mark.parametrize("data", [IN_EXCEL, BY_A_FORMULA], ids=range(2))
def test_a_picture_in_a_cell_matters_only_if_its_column_is_used(tmp_path, data):
    options = {"data": "a.xlsx", "files": {"a.xlsx": data}}
    assert run("check", deck(tmp_path, '[text: {value: "{{ cost }}", at: [9, 9]}]', **options))[::2] == (0, "")
    said = refusal(deck(tmp_path, '[text: {value: "{{ art }}", at: [9, 9]}]', **options))
    assert 'a.xlsx:2:3: error: row 2, column "art": the cell holds a picture' in said


def test_true_and_false_in_any_language(tmp_path):
    text = "<table:table-cell><text:p>{}</text:p></table:table-cell>".format
    truth = '<table:table-cell office:boolean-value="{}"><text:p>{}</text:p></table:table-cell>'.format
    data = ods([text("name") + text("ok"), text("A") + truth("false", "ONWAAR"), text("B") + truth("true", "VRAI")])
    assert fields(tmp_path, data, "a.ods", where="ok") == [{"name": "B", "ok": "TRUE"}]
