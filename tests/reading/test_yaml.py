import pytest
from support import deck, refusal, run, write


def test_scalars_stay_as_typed(tmp_path):
    rows = "[{a: no, b: 010, c: 1:30, d: 1.0, e: null, f: 2031-02-01}, {a: on}]"
    first, second = run("list", deck(tmp_path, "[]", data=rows), "--json").json
    assert list(first["fields"].values()) == ["no", "010", "1:30", "1.0", "null", "2031-02-01"]
    assert second["fields"] == {"a": "on", **dict.fromkeys("bcdef", "")}


def test_a_line_separator_pasted_into_a_text_does_not_upset_later_lines(tmp_path):
    files = {"c.yaml": '- {text: "a\u2028b\u2028c"}\n- {text: , cost: 1}\n'}
    assert run("list", deck(tmp_path, "[]", data="c.yaml", files=files), "--json").json[1]["fields"]["cost"] == "1"


def test_anchors_merges_and_a_windows_editor(tmp_path):
    data = "---\r\n- &axe {name: Axe, cost: 2}\r\n- {<<: *axe, name: Adze, Count: 3}\r\n".encode("utf-8-sig")
    pieces = run("list", deck(tmp_path, "[]", data="c.yaml", files={"c.yaml": data}), "--json").json
    assert pieces[1] == {"set": "cards", "count": 3, "fields": {"name": "Adze", "cost": "2"}}


def test_one_run_reports_every_fault_with_its_place_and_a_hint(tmp_path):
    text = """
        format: 1
        titel: Trial
        pieces:
          cards:
            size: pokr
            front:
              - rect: {fil: red}
              - rect: {fill: rde}
              - txt: {value: A}
              - text: {value: A, value: B}
              - rect: {at: [1, far]}
        """
    said = refusal(write(tmp_path, {"project.yaml": text}))
    for expected in (
        'project.yaml:2:1: error: unknown field "titel"\n  hint: did you mean "title"?',
        'project.yaml:5:11: error: unknown size "pokr"\n  hint: did you mean "poker"?',
        'project.yaml:7:16: error: unknown field "fil"\n  hint: did you mean "fill"?',
        'project.yaml:8:22: error: "rde" is not a colour\n  hint: did you mean "red"?',
        'project.yaml:9:9: error: unknown element "txt"\n  hint: did you mean "text"?',
        'project.yaml:10:26: error: duplicate key "value"',
        'project.yaml:11:24: error: expected a length, not "far"',
    ):
        assert expected in said
    assert said.count("error:") == said.count("hint:") == 7


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the file describes no project"),
        ("format: 3\npieces: {}", "upgrade Punchboard"),
        ("format: 1\npieces: {a: {size: 9, front: [], data: [{name: A, count:3}]}}", "put a space after the colon"),
        ("format: 1\npieces: {a: {size: 9, front: [], data: [{text: Pay, rest}]}}", '"rest" stands inside { }'),
        ("title: A", 'the field "format" is missing'),
        ("format: 1\npieces:\n\tcards: {}", "indent with spaces, not tabs"),
        ("format: 1\ntitle: {{ name }}", "in quotes"),
        ("format: 1\ntitle: !!python/name:os.system ''", "is not allowed"),
        (
            "format: 1\npieces:\n  a:\n    size: 9\n    front:\n    - rect:\n        fill: #ff0000\n",
            "reads #ff0000 as a comment",
        ),
        ("format: 1\npieces:\n  a:\n    size: 9\n    front:\n    - rect:\n      fill: red\n", "beside the element"),
        (
            "format: 1\npieces: {a: {size: 9, front: [text: {value: Pay, then rest}]}}",
            "put text that holds a comma in quotes",
        ),
    ],
)
def test_usual_slips(tmp_path, text, message):
    assert message in refusal(write(tmp_path, {"project.yaml": text}))


def test_a_setting_reaches_into_a_cell(tmp_path):
    project = deck(tmp_path, "[]", data="[{name: St. Elmo, cost: {wood: 1, gold: 2}}]")
    (piece,) = run("list", project, "--json", "--set", "cards.St. Elmo.cost.wood=3").json
    assert piece["fields"]["cost"] == {"wood": "3", "gold": "2"}


def test_an_alias_of_an_empty_value(tmp_path):
    rows = '[{name: Axe, a: &none "", b: *none}]'
    assert run("list", deck(tmp_path, "[]", data=rows), "--json").json[0]["fields"]["b"] == ""


def test_a_no_break_space_after_a_colon_is_named(tmp_path):
    assert "no-break space" in refusal(write(tmp_path, {"project.yaml": "format:\u00a02\ntitle: Trial\n"}))
