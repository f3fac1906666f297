"""A column's name works in templates in any script."""

import pytest
from support import deck, page_texts, run

from generator.source.tables.rows import variable_name

# The first two headings differ only in their vowel signs.
TABLE = "name,मूल,मेल,कुल मूल्य\nAxe,1,7,30\nBow,2,8,40\n"


def project(folder, value, project_format=2, **options):
    deck(folder, f"[text: {{value: '{value}', at: [9, 9]}}]", data="c.csv", files={"c.csv": TABLE}, **options)
    manifest = folder / "project.yaml"
    manifest.write_text(manifest.read_text("utf-8").replace("format: 1", f"format: {project_format}"), "utf-8")
    return folder


def printed(folder, *flags):
    ran = run("build", folder, "--out", folder / "out", *flags)
    assert ran.code == 0, ran.err
    return [word for word in " ".join(page_texts(folder / "out/sheets.pdf")).split() if word.startswith("=")]


@pytest.mark.parametrize(
    ("column", "name"),
    [
        ("Victory Points", "victory_points"),
        ("कुल मूल्य", "कुल_मूल्य"),
        ("ชื่อ", "ชื่อ"),
        ("விலை (₹)", "விலை"),
        ("❤️ HP", "hp"),
        ("1️⃣ first", "1_first"),
    ],
)
def test_a_name_keeps_its_letters_with_their_marks(column, name):
    assert variable_name(column) == name


@pytest.mark.parametrize("project_format", [1, 2])
def test_columns_that_differ_in_a_vowel_sign_are_told_apart(tmp_path, project_format):
    folder = project(tmp_path, "={{ मूल }}/{{ row.मेल }}/{{ कुल_मूल्य }}", project_format)
    assert printed(folder) == ["=1/7/30", "=2/8/40"]
    assert printed(folder, "--select", "मेल > 7") == ["=2/8/40"]
    assert list(run("list", folder, "--json").json[0]["fields"]) == ["name", "मूल", "मेल", "कुल मूल्य"]


def test_such_a_column_can_sift_the_rows(tmp_path):
    assert printed(project(tmp_path, "={{ name }}", where="मूल == 2")) == ["=Bow"]


def test_a_misspelt_one_gets_a_suggestion(tmp_path):
    assert 'did you mean "कुल_मूल्य"?' in run("check", project(tmp_path, "{{ कुल_मुल्य }}")).err


def test_format_1_still_knows_the_name_without_its_signs(tmp_path):
    assert printed(project(tmp_path / "old", "={{ क_ल_म_ल_य }}", 1)) == ["=30", "=40"]
    assert "कुल मूल्य" not in run("check", tmp_path / "old").err  # It counts as used.
    assert "unknown name" in run("check", project(tmp_path / "new", "={{ क_ल_म_ल_य }}")).err
