"""A rulebook for a project with no engine."""

import pikepdf
import pypdfium2
import pytest
from layouts.fonts import block_font
from PIL import Image
from support import boxes, build, deck, extent, image_bytes, page_texts, picture, refusal, run, write

FRONT = "[background: red, text: {value: '{{ name }}', at: [5, 5]}]"
ROWS = "name,name.nl,count\nAxe,Bijl,2\n*Bow* <b>,Boog,3\n"
BOOK = """
    {{ contents() }}

    # Parts
    {{ components() }}

    Draw {{ rules.hand }} cards; see [the end](#end).
    {% for card in pieces("cards") %}
    - {{ card.count }} of {{ card.name }}
    {% endfor %}

    ::: new-page
    # Ending {#end}
    :::

    {{ piece("Axe", width=30) }}

    ::: new-page
    {{ diagram("row", "Two in a row") }}
    :::
    """
TOP = "rulebook: {diagrams: {row: {size: [130, 80], elements: [piece: {name: Axe, repeat: 2, step: [70, 0]}]}}}"


def project(folder, book=BOOK, top=TOP, **files):
    files = {"c.csv": ROWS, "rulebook.md": book, "rules.yaml": "hand: 5", **files}
    return deck(folder, FRONT, data="c.csv", top=top, files=files)


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    return build(project(tmp_path_factory.mktemp("book")), "--booklet", "--set", "hand=7").parent


def test_cover_contents_bookmarks_and_lists_come_from_the_project(out):
    cover, parts, *_ = page_texts(out / "rulebook.pdf")
    assert "Trial" in cover
    for text in ("5 cards", "Draw 7 cards; see the end (page 3).", "2 of Axe", "3 of *Bow* <b>"):
        assert text in parts
    entry = boxes(out / "rulebook.pdf", 1, "Ending")[0]
    assert any(abs(box[3] - entry[3]) < 2 for box in boxes(out / "rulebook.pdf", 1, "3"))
    document = pypdfium2.PdfDocument(out / "rulebook.pdf")
    assert [(mark.get_title(), mark.get_dest().get_index()) for mark in document.get_toc()] == [
        ("Parts", 1),
        ("Ending", 2),
    ]
    with pikepdf.open(out / "rulebook.pdf") as opened:
        assert opened.check_pdf_syntax() == []


def test_pieces_and_diagrams_are_the_real_faces(out):
    for page, size in ((2, (30, 40)), (3, (130, 80))):
        left, top, right, bottom = extent(picture(out / "rulebook.pdf", page), (255, 0, 0))
        assert (right - left, bottom - top) == pytest.approx(size, abs=0.8)
    assert page_texts(out / "rulebook.pdf")[3].count("Axe") == 2
    assert sorted(path.name for path in (out / "figures").iterdir()) == ["row.png", "row.svg"]


def test_a_booklet_folds_into_reading_order(out):
    booklet = out / "rulebook-booklet.pdf"
    assert len(page_texts(booklet)) == 2
    found = [(0, "Two in a row"), (0, "Trial"), (1, "Draw 7"), (1, "Ending")]
    assert [boxes(booklet, page, text)[-1][0] > 148.5 for page, text in found] == [False, True, False, True]


def test_a_booklet_is_padded_to_four_pages(tmp_path):
    out = build(project(tmp_path, "# One"), "--booklet").parent
    assert (len(page_texts(out / "rulebook.pdf")), len(page_texts(out / "rulebook-booklet.pdf"))) == (2, 2)


def test_languages(tmp_path):
    assert "the rulebook has no translation" in refusal(project(tmp_path), "--language", "nl")
    write(
        tmp_path,
        {
            "rulebook.nl.md": "{{ contents() }}\n# {{ say('goal') }}\n{{ diagram('row') }}",
            "words/en.yaml": "goal: Goal",
        },
    )
    assert "words/nl.yaml" in refusal(tmp_path, "--language", "nl")
    sheets = build(write(tmp_path, {"words/nl.yaml": "goal: Doel"}), "--language", "nl")
    assert "Bijl Bijl Boog" in page_texts(sheets)[0]
    assert "Inhoud Doel" in page_texts(sheets.with_name("rulebook.pdf"))[1]
    write(tmp_path, {"c.csv": ROWS + "Cap,,1\n"})
    assert 'c.csv:4:2: error: row 4, column "name.nl": "Cap" has no translation' in refusal(
        tmp_path, "--language", "nl"
    )
    assert 'no text in "fr"' in refusal(tmp_path, "--language", "fr")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{{ piece('Axx') }}", 'rulebook.md:3: error: there is no piece "Axx"\n  hint: did you mean "Axe"?'),
        ("{{ rules.hnad }}", 'rulebook.md:3: error: unknown name "hnad"'),
        ("{{ say('sheets.number', number=rules.hnad, total=2) }}", 'rulebook.md:3: error: unknown name "hnad"'),
        ("![](map.png)", 'rulebook.md:3: error: there is no file "map.png"'),
        ("{{ row([]) }}", "rulebook.md:3: error: the list has no piece to show"),
        ("{% if %}", "rulebook.md:3: error: the template is not valid"),
        ("{{ gallery('cards', label='nmae') }}", 'rulebook.md:3: error: there is no column "nmae"'),
    ],
)
def test_faults_name_their_line(tmp_path, line, message):
    assert message in refusal(project(tmp_path, f"# Rules\n\n{line}\n"))


def test_a_fault_in_a_style_sheet_is_an_error(tmp_path):
    assert "book.css:2:" in refusal(
        project(tmp_path, "Hi", "rulebook: {style: book.css}", **{"book.css": "p {\n colr: red }"})
    )


def test_a_translation_that_would_not_be_used_gets_a_warning(tmp_path):
    project = deck(tmp_path, "[]", data="[{name: Axe, name_fi: Kirves}]", files={"words/fi.yaml": "book: {page: sivu}"})
    said = run("check", project, "--language", "fi").err
    assert ('call it "name.fi"' in said, "book.contents" in said, "book.page" in said) == (True, True, False)


def test_a_picture_that_was_cut_short_is_still_refused_after_a_rulebook_was_set(out, tmp_path):
    data = image_bytes(Image.radial_gradient("L"), "JPEG")[:-400]
    assert "the image is damaged" in refusal(project(tmp_path, "![](a.jpg)", **{"a.jpg": data}))


@pytest.mark.parametrize("lines", [14, 15, 16, 17])
def test_a_floating_piece_stays_beside_its_text_at_a_page_break(tmp_path, lines):
    section = (
        "::: keep\n# End {#end}\n\n{{ piece('Axe', width=30, float='right') }} Beside\n\n" + "More\n\n" * 6 + ":::"
    )
    book = "[See](#end)\n\n" + "Line\n\n" * lines + section
    pdf = build(project(tmp_path, book, "rulebook: {size: a5}")).with_name("rulebook.pdf")
    assert extent(picture(pdf, 2), (255, 0, 0))[1] == pytest.approx(boxes(pdf, 2, "Beside")[0][1], abs=2)


def test_a_hebrew_rulebook_runs_from_the_right(tmp_path):
    top, files = "language: he\nfonts: {Block: b.ttf}", {"b.ttf": block_font("אב"), "rulebook.md": "א **2** ב"}
    book = build(deck(tmp_path, "[]", top=top, files=files)).with_name("rulebook.pdf")
    assert boxes(book, 1, "א")[0][0] > boxes(book, 1, "ב")[0][0] > 150


def test_only(tmp_path):
    for part in ("sheets", "rulebook"):
        assert run("build", project(tmp_path, "Hi"), "--only", part, "--out", tmp_path / part).code == 0
        assert [path.name for path in (tmp_path / part).glob("*.pdf")] == [f"{part}.pdf"]
