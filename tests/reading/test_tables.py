"""A table as people save it reads like the clean one."""

import csv
import io
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import deck, refusal, run

ROWS = [
    ["name", "count", "cost", "text"],
    ["Café crème", "2", "1,5", "Pay 2, then rest."],
    ["Rope", "", "", "Pull.\nPull again."],
    ["R&D <lab>", "0", "007", 'Shout "{{ 6*7 }}"; wait.'],
]
PIECES = [
    {"set": "cards", "count": int(count or 1), "fields": {"name": name, "cost": cost, "text": text}}
    for name, count, cost, text in ROWS[1:]
]


def saved(rows=ROWS, **dialect):
    csv.writer(text := io.StringIO(), **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


def listed(folder, data, name="cards.csv", **options):
    data = data if isinstance(data, bytes) else data.encode()
    return run("list", deck(folder, "[]", data=name, files={name: data}, **options), "--json")


SAVED = {
    "clean": saved(),
    "BOM and CRLF": saved().replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac line ends": saved().replace("\n", "\r"),
    "semicolons in Windows-1252": saved(delimiter=";").encode("cp1252"),
    "tabs in UTF-16": saved(delimiter="\t").encode("utf-16"),
    "UTF-16 with no mark": saved().encode("utf-16-be"),
    "bars": saved(delimiter="|"),
    "sep line": "sep=;\n" + saved(delimiter=";"),
    "all quoted": saved(quoting=csv.QUOTE_ALL),
    "loose accents": unicodedata.normalize("NFD", saved()),
    "title": saved([["My game, second try"], [], *ROWS]),
    "empty rows and columns": saved([x for row in ROWS for x in (["", *row[:2], "", *row[2:], ""], [""] * 7)]),
    "headers in any case": saved([[" Name", "QTY ", "Cost", "TEXT"], *ROWS[1:]]),
    "copies": saved([["name", "Copies", "cost", "text"], *ROWS[1:]]),
    "header again": saved([*ROWS[:2], ROWS[0], *ROWS[2:]]),
    "count with decimals": saved().replace(",2,", ",2.0,"),
    "count with exponent": saved().replace(",2,", ",2.000E+00,"),
    "total": saved([*ROWS, ["Total", "3", "8,5", ""]]),
    "bare sum": saved([*ROWS, ["", "3", "", ""]]),
    "pasted with its fence": f"```csv\n{saved()}```\n",
}


@pytest.mark.parametrize("way", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, way):
    assert listed(tmp_path, SAVED[way]).json == PIECES


def test_a_total_is_left_out_aloud_and_a_card_called_total_is_kept(tmp_path):
    assert "cards.csv:5: warning: row 5 looks like a total" in listed(tmp_path, SAVED["total"]).err
    assert len(listed(tmp_path, saved([*ROWS, ["Total", "3", "1", "Win."]])).json) == 4


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("name,count\nA,1\nB,some\n", 'cards.csv:3:2: error: row 3, column "count": "some" is not a number of copies'),
        ("name,count\nA,-1\n", '"-1" is not a number of copies'),
        ("name,count\nA,1.5\n", '"1.5" is not a number of copies'),
        ("name,count\nA,1.000\n", '"1.000" is not a number of copies'),
        ("name,Cost,cost\nA,1,2\n", 'cards.csv:1:3: error: the column "cost" stands twice'),
        ("name,count,Qty\nA,1,2\n", 'the columns "count" and "qty" both give'),
        ("name,text\nA,Pay\nB,Pay, then rest\nC,Go\n", 'row 3, column 3: "then rest" stands under no heading'),
        ('name,text\nA,"Pay\nB,Go\n', "row 2: a cell's opening quote is never closed"),
        ("", "the table is empty"),
    ],
)
def test_a_faulty_table_gets_one_message_with_its_cause(tmp_path, data, message):
    ran = listed(tmp_path, data)
    assert (ran.code, ran.out, ran.err.count("error:")) == (1, "", 1)
    assert message in ran.err


def test_the_project_can_say_what_the_file_does_not(tmp_path):
    data = "Wersja:2\nname:ile\nŁódź:3\n".encode("cp1250")
    ran = listed(tmp_path, data, encoding="cp1250", delimiter='":"', header_row=2, count_column="Ile")
    assert ran.json == [{"set": "cards", "count": 3, "fields": {"name": "Łódź"}}]


def test_where_and_count_choose_rows_and_copies(tmp_path):
    ran = listed(tmp_path, "name,level\nA,1\nB,2\nC,10\n", where="level > 1", count="level * 2")
    assert [(piece["fields"]["name"], piece["count"]) for piece in ran.json] == [("B", 4), ("C", 20)]


def test_a_missing_file_gets_the_nearest_name(tmp_path):
    said = refusal(deck(tmp_path, "[]", data="crds.csv", files={"cards.csv": "name\nA\n"}))
    assert 'project.yaml:6:11: error: there is no file "crds.csv"\n  hint: did you mean "cards.csv"?' in said


CELLS = st.text("abé€07 ,;\"'\n|{}", max_size=8).map(str.strip)


@given(
    st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=6),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-16", "utf-8-sig"]),
)
def test_any_cells_come_back_as_typed(tmp_path_factory, cells, delimiter, encoding):
    rows = [[f"n{index}", *pair] for index, pair in enumerate(cells)]
    data = saved([["name", "top", "foot"], *rows], delimiter=delimiter).encode(encoding)
    assert [list(piece["fields"].values()) for piece in listed(tmp_path_factory.mktemp("t"), data).json] == rows


@pytest.mark.parametrize(
    ("where", "copies"),
    [("Deck == 'a'", 7), ("deck == 'a' and number > 1", 6), ("row['name'] == 'Oak'", 2), ("count > 3", 12)],
)
def test_rows_that_agree_in_a_column_are_still_told_apart(tmp_path, where, copies):
    table = "name,deck,count\nElm,a,1\nOak,a,2\nAsh,a,4\nFir,b,8\n"
    project = deck(tmp_path, "[]", files={"t.csv": table}, data="t.csv", where=f'"{where}"')
    assert sum(piece["count"] for piece in run("list", project, "--json").json) == copies


@pytest.mark.parametrize(
    ("data", "cell"),
    [
        ("name,text\nA,Pay\nB,Pay, then rest\n", "Pay, then rest"),
        ("name,flavour\nB,One, two, three, four\n", "One, two, three, four"),
        ("dier,poten\nMol,vier, of drie, of twee\nMus,twee\n", "vier, of drie, of twee"),
        ("name,text,flavour\nA,Go,Hi\nB,Pay, then rest,\n", "Pay, then rest"),
        ("name,text,count\nB,Pay, then rest,2\n", "Pay, then rest"),
        ("name,text,\nB,Pay, then rest\n", "Pay, then rest"),
        ("My game\n\nname,text\nB,Pay, then rest\nC,Go\n", "Pay, then rest"),
        ("name;text\nA;Go\nB;Pay; then rest\n", "Pay; then rest"),
    ],
)
def test_a_stray_comma_is_named_with_the_cell_to_quote(tmp_path, data, cell):
    ran = listed(tmp_path, data)
    assert (ran.code, ran.err.count("error:")) == (1, 1)
    assert f"a {'semicolon' if ';' in cell else 'comma'} in an unquoted cell" in ran.err
    assert f'in quotes, as in "{cell}"' in ran.err
    assert listed(tmp_path, data.replace(cell, f'"{cell}"'))[::2] == (0, "")


@pytest.mark.parametrize("data", ["name,text\nA,Go,,\n", "name,text\nA, Go,\n", "name, text, cost\nA,Go, 2,\n"])
def test_spare_commas_at_the_end_of_a_row_are_no_fault(tmp_path, data):
    assert listed(tmp_path, data).json[0]["fields"]["text"] == "Go"
