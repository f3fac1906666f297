import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import deck, refusal, run

from generator.source.diagnostics import Report
from generator.source.yaml.json_file import parse_json


def project(folder, text):
    return deck(folder, "[]", data="c.json", files={"c.json": text.encode()})


def test_null_is_empty_and_escapes_are_read(tmp_path):
    text = '[{"a": null, "b": "null", "c": "\\ud83d\\ude00 \\/", "d": 1.50, "count": null,\n\t"e"\n:true}]'
    ran = run("list", project(tmp_path, text), "--json")
    fields = {"a": "", "b": "null", "c": "😀 /", "d": "1.50", "e": "true"}
    assert (ran.json, ran.err) == ([{"set": "cards", "count": 1, "fields": fields}], "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[\n{"name": "A"}\n{"name": "B"}]', "c.json:3:1: error: this is not valid JSON: expecting ','"),
        ('[{"name": "A"},\n {"count": "some"}]', 'c.json:2:12: error: column "count": "some" is not a number'),
        ('[{"name": "A",\n "name": "B"}]', 'c.json:2:2: error: duplicate key "name"'),
        ('[{"name": "\\ud83d"}]', "c.json:1:11: error: \\ud83d is not a character"),
        ('{"cards": [{"name": "A"}]}', "let the file hold just the list"),
        ("[" * 100 + "]" * 100, "the nesting is deeper"),
        ("[" * 100_000, "the nesting is deeper"),
    ],
    ids=range(7),
)
def test_a_fault_has_its_place(tmp_path, text, message):
    assert message in refusal(project(tmp_path, text))


def test_a_file_that_is_only_yaml_is_read_with_a_warning(tmp_path):
    ran = run("list", project(tmp_path, '[{"name": "A", "text": null},\n]'), "--json")
    assert ran.json[0]["fields"] == {"name": "A", "text": ""}
    assert "warning: this is not valid JSON" in ran.err


TEXTS = st.text(st.characters(exclude_categories=["Cs"], min_codepoint=1)).map(
    lambda text: unicodedata.normalize("NFC", text)
)
VALUES = st.recursive(TEXTS, lambda inner: st.lists(inner) | st.dictionaries(TEXTS, inner), max_leaves=10)


@given(VALUES, st.booleans(), st.sampled_from([None, 1, "\t"]))
def test_what_python_writes_comes_back(value, escaped, indent):
    assert parse_json(json.dumps(value, ensure_ascii=escaped, indent=indent), "c.json", Report()) == value
