"""Reads what GitHub, Jekyll, MkDocs and Pandoc add to Markdown, and finds the slips that would show as source."""

import re
from collections.abc import Callable
from html import escape
from xml.etree.ElementTree import Element

from generator.rulebook.markup import tree
from generator.rulebook.markup.harmless import tick_box
from generator.rulebook.markup.slots import Slots
from generator.rulebook.reading.markdown import BOXES
from generator.source.diagnostics import Report, quoted

_ATTRIBUTE = re.compile(r"""([.#])([\w-]+)|([\w-]+)=(?:["“”]([^"“”]*)["“”]|['‘’]([^'‘’]*)['‘’]|([^\s}"“”'‘’]+))""")
_LIST = rf"\{{(?:-|:\s*(?:toc|no_toc)|:?(?:\s*(?>{_ATTRIBUTE.pattern}))+)\s*\}}"
_AFTER_A_TAG = re.compile(_LIST)
_AT_THE_END = re.compile(rf"\s?{_LIST}\s*\Z")
_ON_ITS_OWN_LINE = re.compile(rf"(?:\A|\n){_LIST}\s*\Z")
_AT_THE_START = re.compile(rf"{_LIST}\n")
_CONTENTS = re.compile(r"(?i)\[toc\]|\[\[_?toc_?\]\]")
_CAPTION = re.compile(r"(?:[Tt]able)?: +")
_ALERT = re.compile(r"\[!(\w+)\][+-]?[ \t]*([^\n]*)\n?")
_TASK = re.compile(r"\[([ xX])\]\s")
_SHORT_NAME = (
    r"(?<![\w:]):[a-z][a-z_]{2,40}:(?!\w)",
    "is no icon of this project",
    "type the emoji itself, or add icons",
)
_SLIPS = (
    (r"\$\$[^$]{1,200}\$\$|\$[^$\n]{0,80}\\[a-z]{2,}[^$\n]{0,80}\$", "is maths", "use plain signs, such as × and ½"),
    (r"(?m)^#[A-Z][a-z]\S*", "is no heading", "put a space after the #"),
    (
        r"\*\*\w[^*\n]{0,200}\*\*|\[[^\]\n]{1,200}\]\([^)\s]{1,200}\)",
        "is Markdown that is not read here",
        "leave no space just inside its signs, and no tag between them",
    ),
    (r"\[\^[^\]\s]{1,200}\](?!:)", "has no footnote", "write the note on a line of its own, as in [^1]: The note."),
    (r"(?m)^:::.*", "opens or closes no box", "to nest boxes, give the outer one more colons"),
    (r"(?m)(?<=[^:\n]):::+$", "is joined to the line above", "leave a blank line after {% endif %} or {% endfor %}"),
    (r"\{:[^}\n]{0,200}\}", "belongs to nothing", "put it right after a picture or a link, or under a paragraph"),
    (r"(?m)^\+[-=:]{3,}\+.*|^-{3,} +-{3,}.*", "makes no table", "put blank lines round the table, and close it"),
    (r"(?m)^\|? *:?-{3,}:? *\|.*", "makes no table", "give this line as many cells as the one above it"),
    (
        r"!\[[^\]\n]{0,200}\][(\[][^)\]\n]{0,200}[)\]]|!\[\[.{1,200}?\]\]",
        "shows no picture",
        "write ![](<my picture.png>)",
    ),
)


class Dialects:
    """Applies the dialects to a tree. `contents` gives a table of contents, and `title` names a kind of box."""

    def __init__(self, slots: Slots, contents: Callable[[], str], title: Callable[[str], str]) -> None:
        self.slots, self.contents, self.title = slots, contents, title

    def apply(self, root: Element) -> None:
        for element in root.iter():
            found = _AFTER_A_TAG.match(element.tail or "")
            if found and element.tag in ("img", "a", "span", "em", "strong", "code"):
                _give(element, found[0])
                element.tail = found.string[found.end() :]
        for parent, element in tree.pairs(root):
            if element.tag in tree.HEADINGS:
                _take_last(element, _AT_THE_END, element)
            elif element.tag == "p":
                self._paragraph(parent, element)
            elif element.tag == "blockquote":
                self._alert(element)
            elif element.tag in ("ul", "ol"):
                self._list(parent, element)
            elif element.tag == "tbody" and len(element) and "".join(element[-1].itertext()).strip().startswith("{:"):
                _give(parent, "".join(element[-1].itertext()))
                element.remove(element[-1])
            if "admonition" in tree.classes(element) and not set(BOXES) & set(tree.classes(element)):
                tree.add_class(element, "note")

    def _paragraph(self, parent: Element, paragraph: Element) -> None:
        whole = "" if len(paragraph) else (paragraph.text or "").strip()
        if _CONTENTS.fullmatch(whole):
            paragraph.text = self.contents()
        elif _CAPTION.match(paragraph.text or ""):
            _caption(parent, paragraph)
        elif _AFTER_A_TAG.fullmatch(whole) and (index := list(parent).index(paragraph)):
            _give(parent[index - 1], whole)
            tree.replace(parent, paragraph)
        elif found := _AT_THE_START.match(paragraph.text or ""):
            _give(paragraph, found[0])
            paragraph.text = found.string[found.end() :]
        else:
            _take_last(paragraph, _ON_ITS_OWN_LINE, parent if parent.tag == "blockquote" else paragraph)

    def _alert(self, quote: Element) -> None:
        if len(quote) and (found := _ALERT.match(quote[0].text or "")):
            kind = found[1].lower() if found[1].lower() in BOXES else "note"
            quote.tag, quote[0].text = "div", found.string[found.end() :]
            quote.set("class", kind)
            if not quote[0].text and not len(quote[0]):
                quote.remove(quote[0])
            title = Element("p", {"class": "box-title"})
            title.text = found[2] or self.slots.add(escape(self.title(kind)))
            quote.insert(0, title)

    def _list(self, parent: Element, items: Element) -> None:
        if len(items) == 1 and re.search(r"\{:\s*toc\s*\}", "".join(items.itertext())):
            tree.replace(parent, items, self.contents())
            return
        for item in items:
            first = item[0] if len(item) and item[0].tag == "p" and not (item.text or "").strip() else item
            if found := _TASK.match(first.text or ""):
                first.text = self.slots.add(tick_box(found[1] != " ")) + found.string[found.end() :]
                tree.add_class(item, "task")
        if len(items):
            _take_last(items[-1], _ON_ITS_OWN_LINE, items)


def _caption(parent: Element, paragraph: Element) -> None:
    """Moves Pandoc's "Table: Prices" into the table above or below it, if there is one."""
    index = list(parent).index(paragraph)
    for table in [*parent[max(index - 1, 0) : index], *parent[index + 1 : index + 2]]:
        if table.tag == "table" and table.find("caption") is None:
            tree.replace(parent, paragraph)
            paragraph.tag, paragraph.tail = "caption", None
            paragraph.text = _CAPTION.sub("", paragraph.text or "", count=1)
            _take_last(paragraph, _AT_THE_END, table)
            table.insert(0, paragraph)
            return


def _take_last(element: Element, pattern: re.Pattern[str], owner: Element) -> None:
    last = tree.TextNode(element[-1], True, None) if len(element) else tree.TextNode(element, False, None)
    if "{" in last.value and (found := pattern.search(last.value)):
        _give(owner, found[0])
        last.value = last.value[: found.start()]


def _give(element: Element, attributes: str) -> None:
    """Gives an element the attributes of a list such as {.wide #map}. They have yet to pass the filter."""
    for sign, word, name, *values in _ATTRIBUTE.findall(attributes):
        if sign == ".":
            tree.add_class(element, word)
        else:
            element.set(name or "id", word or "".join(values))


def warn_of_slips(root: Element, place: tree.Places, report: Report, *, has_icons: bool) -> None:
    """Warns of markup that prints as it is. A cell's punctuation is still hidden, so only the author's is found."""
    for code in root.iter("code"):
        if not {"language-mermaid", "language-math"}.isdisjoint(tree.classes(code)):
            hint = "save it as a picture, and show that"
            report.warn(place(code.get(tree.LINE)), "this block is not drawn, and prints as it is", hint)
    slips = _SLIPS if has_icons else (*_SLIPS, _SHORT_NAME)
    for text in tree.texts(root, but=tree.CODE):
        if not re.search(r"[#\[:|*$]", text.value):
            continue
        for pattern, fault, hint in slips:
            if found := re.search(pattern, text.value):
                message = f"{quoted(found[0])} {fault}, and prints as it is"
                report.warn(place(text.line_at(found.start())), message, hint)
