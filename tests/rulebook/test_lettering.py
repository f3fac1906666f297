"""Bold, italics and fonts, read back from the page."""

import ctypes
from functools import lru_cache
from itertools import groupby

import pypdfium2
import pytest
from layouts.fonts import block_font
from PIL import ImageStat
from rulebook.books import book, project
from support import boxes, picture, refusal

WORDS = ("hand", "pięć", "tři", "Nguyễn", "карты", "φύλλα")


def fonts_of_words(pdf):
    page = pypdfium2.PdfDocument(pdf)[1].get_textpage()
    letters = []
    for index in range(page.count_chars()):
        name = ctypes.create_string_buffer(99)
        pypdfium2.raw.FPDFText_GetFontInfo(page, index, name, 99, None)
        letters.append((chr(pypdfium2.raw.FPDFText_GetUnicode(page, index)), name.value))
    words = (list(word) for is_word, word in groupby(letters, lambda letter: letter[0].isalpha()) if is_word)
    return [("".join(letter for letter, _ in word), {font for _, font in word}) for word in words]


@lru_cache(1)
def inked_page(pdf):
    return picture(pdf, 1, 20).convert("L").point(lambda grey: 255 * (grey < 150))


def inks(made, word):
    """For each time that the word stands on the page: its ink, and how far its top is right of its foot."""
    page, found = inked_page(made.pdf), []
    for box in boxes(made.pdf, 1, word):
        image = page.crop([round(side * 20) for side in box])
        halves = (image.crop((0, top, image.width, top + image.height // 2)) for top in (0, image.height // 2))
        upper, lower = (half.getbbox()[0] for half in halves)
        found.append((ImageStat.Stat(image).sum[0], upper - lower))
    return found


@pytest.mark.parametrize("theme", ["plain", "classic", "modern", "storybook"])
@pytest.mark.parametrize("english", [0, 1500])
def test_emphasis_shows_in_every_script_and_no_word_changes_font(tmp_path, theme, english):
    text = "\n\n".join(f"{word}, **{word}**, *{word}*" for word in WORDS)
    made = book(tmp_path, f"# Rozgrywkę připrav\n\n{text}\n\n\\newpage\n\n{'so ' * english}", f"theme: {theme}")
    fonts = fonts_of_words(made.pdf)
    assert [word for word, own in fonts if len(own) > 1] == []
    for word in WORDS:
        regular, bold, italic = (own.pop() for found, own in fonts if found == word)
        assert b"Bold" in bold and b"Bold" not in regular and (b"Italic" in italic or b"Oblique" in italic)
        assert inks(made, word)[1][0] > 1.15 * inks(made, word)[0][0]


@pytest.mark.parametrize("kind", ["ttf", "otf", "variable"])
def test_a_font_of_one_file_is_thickened_and_slanted(tmp_path, kind):
    files = {"a.ttf": block_font("注意：手札", kind)}
    made = book(tmp_path, "注意\n\n**注意：**手札\n\n*注意*", top="fonts: {Own: a.ttf}", files=files)
    regular, bold, italic = inks(made, "注意")
    assert bold[0] > 1.15 * regular[0] and italic[1] > regular[1] + 3
    assert (made.said, "*" in made.text) == ("", False)


def test_a_sign_that_no_font_has_gets_a_stand_in(tmp_path):
    made = book(tmp_path, "# States\n\nYour ship starts at |0〉, with the dealer (親).")
    assert "at |0⟩, with the dealer (\ufffd)" in made.text
    assert 'rulebook.md:3: warning: no font of the rulebook has a glyph for "〉"' in made.said


def test_a_book_that_no_font_can_set_is_refused(tmp_path):
    assert "rulebook.md:1: error: no font" in refusal(project(tmp_path, "手札は誰にも見せないでください"))


@pytest.mark.parametrize("style", ["float: left; font-size: 36pt; line-height: 1", "initial-letter: 3"])
@pytest.mark.parametrize("start", ["Huge", "**Huge**"])
def test_the_text_stands_beside_a_drop_cap(tmp_path, style, start):
    files = {"a.css": f"h1 + p::first-letter {{ {style} }}"}
    made = book(tmp_path, f"# One\n\n{start} {'caravans move on ' * 30}", "style: a.css", files=files)
    capital, rest = made.box("H"), made.box("uge")
    assert (made.said, capital[3] - capital[1] > 8) == ("", True)
    assert rest[0] > capital[2] - 1 and rest[1] < capital[3]
