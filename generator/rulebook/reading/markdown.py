"""Parses Markdown to a tree of elements. What the author wrote as HTML is still in it: `harmless` sorts that."""

import re
from collections.abc import Sequence
from functools import cache
from html import escape
from xml.etree.ElementTree import Element

import tinyhtml5
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererProtocol
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import emphasis, strikethrough
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.attrs import attrs_plugin
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from generator import limits
from generator.rulebook.markup import harmless
from generator.rulebook.markup.tree import LINE, Places
from generator.rulebook.reading import html_blocks, inline_rules, pipe_tables, ruled_tables
from generator.rulebook.reading.html_blocks import TAG
from generator.rulebook.reading.table_tokens import line_text

BOXES = ("note", "tip", "example", "important", "warning", "caution", "info", "danger", "sidebar")
_BOX = re.compile(
    rf"""(?x) \s* (?: (?P<kind>{"|".join(BOXES)}) (?: \[(?P<a>.*)\] | \s+"(?P<b>.*)" | \s+(?P<c>[^\Wa-z].*) )
    | \{{ (?P<dotted>[^{{}}]*) \}} \s* :* | (?P<classes>[\w -]+) ) \s*"""
)
_TIGHT_HEADING = re.compile(r"(#{2,6})([^\W\d].*)")
_BREAK = re.compile(r"\\(newpage|pagebreak(?:Num)?|clearpage|page|column(?:break)?)(?: ?\{[^{}]*\})?")
_LOOKS_LIKE_MARKDOWN = re.compile(r"\*[^\s*][^*]*\*|\]\(|`[^`]+`|~~|(?<!\w)_\w[^_]*_(?!\w)")
_ENDS_TEXT = ["paragraph", "reference", "blockquote"]
_NEED_NO_END = {"p", "li", "dt", "dd", "tr", "td", "th", "br", "hr", "img", "wbr", "input", "col", "option", "source"}


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"typographer": True, "maxNesting": 100})
    parser.enable(["table", "smartquotes", "strikethrough"])
    for plugin in (admon_plugin, deflist_plugin, footnote_plugin, gfm_autolink_plugin):
        parser.use(plugin)
    parser.use(container_plugin, "box", validate=lambda info, *_: bool(_BOX.fullmatch(info)), render=_box)
    parser.block.ruler.after("heading", "tight_heading", _tight_heading, {"alt": ["paragraph", "blockquote"]})
    parser.use(attrs_plugin, after=(), spans=True)
    blocks, inline = parser.block.ruler, parser.inline.ruler
    blocks.at("html_block", html_blocks.html_until_markdown, {"alt": _ENDS_TEXT})
    blocks.at("table", pipe_tables.pipe_table, {"alt": ["paragraph", "reference"]})
    blocks.before("table", "dashed_table", ruled_tables.dashed_table)
    blocks.before("table", "grid_table", ruled_tables.grid_table, {"alt": ["paragraph"]})
    blocks.before("code", "indented_in_html", html_blocks.indented_in_html)
    blocks.after("code", "page_break", _page_break, {"alt": _ENDS_TEXT})
    inline.at("emphasis", inline_rules.beside_punctuation(emphasis.tokenize))
    inline.at("strikethrough", inline_rules.beside_punctuation(strikethrough.tokenize))
    inline.push("superscript", inline_rules.superscript)
    parser.core.ruler.before("smartquotes", "dashes", inline_rules.dashes)
    parser.add_render_rule("footnote_anchor", lambda *_: "")
    parser.add_render_rule("footnote_block_open", lambda *_: '<div class="footnotes"><ol>')
    parser.add_render_rule("footnote_block_close", lambda *_: "</ol></div>")
    parser.add_render_rule("footnote_ref", _footnote_mark)
    parser.normalizeLink = lambda url: url  # type: ignore[method-assign]
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    return parser


def _tight_heading(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Reads "##Scoring" as a heading, as Jekyll does. With one sign it may be a number or a tag."""
    found = _TIGHT_HEADING.fullmatch(state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line])
    if not found or state.is_code_block(line):
        return False
    if not silent:
        tag, state.line = f"h{len(found[1])}", line + 1
        state.push("heading_open", tag, 1).map = [line, state.line]
        words = state.push("inline", "", 0)
        words.content, words.map, words.children = found[2].rstrip("# \t"), [line, state.line], []
        state.push("heading_close", tag, -1)
    return True


def _page_break(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Reads a new page or column, as LaTeX and the Homebrewery write it."""
    found = _BREAK.fullmatch(line_text(state, line))
    if not found:
        return False
    if not silent:
        state.line = line + 1
        opening = state.push("break_open", "div", 1)
        opening.map = [line, state.line]
        opening.attrs["class"] = "column-break" if found[1].startswith("column") else "page-break"
        state.push("break_close", "div", -1)
    return True


def parsed(source: str, place: Places) -> Element:
    parser = _parser()
    env: dict[str, object] = {}
    tokens = parser.parse(source, env)
    line = 0
    for token in tokens:
        line = token.map[0] if token.map else line
        if token.type == "fence" and token.info.strip() == "{=html}":
            token.type = "html_block"
        if token.type == "html_block":
            token.content = _html_block(token.content, line, env.get("references", {}))
        elif token.type == "inline":
            _place_inline(token.children or (), line)
        elif token.nesting >= 0:
            token.attrs[LINE] = line
    html = f"<body>{parser.renderer.render(tokens, parser.options, env)}"
    _refuse_deep_nesting(html, place)
    body: Element = tinyhtml5.parse(html, namespace_html_elements=False).find("body")
    return body


def _refuse_deep_nesting(html: str, place: Places) -> None:
    """Refuses absurd nesting before it can slow the parser. The filter has the exact limit."""
    depth = 0
    for tag in TAG.finditer(html):
        if tag[2].lower() not in _NEED_NO_END:
            depth = max(depth - 1, 0) if tag[1] else depth + 1
            if depth > 50 * limits.NESTING:
                line = re.search(rf'{LINE}="(\d{{1,9}})"', tag[3])
                raise harmless.too_deep(place(line and line[1]))


def _html_block(html: str, line: int, references: object) -> str:
    """Reads the emphasis, links and pictures that are written in Markdown between the tags."""
    parser, parts = _parser(), []
    verbatim = 0
    for part in re.split(r"(<[a-zA-Z/!][^<>]*>)", html):
        tag = TAG.match(part)
        if tag and tag[2].lower() in (*html_blocks.VERBATIM, "code", "kbd"):
            verbatim += -1 if tag[1] else 1
        if verbatim > 0 or part.startswith("<") or not _LOOKS_LIKE_MARKDOWN.search(part):
            parts.append(_with_lines(part, line))
        else:
            tokens = parser.parseInline(part, {"references": references})[:1]
            _place_inline(tokens[0].children or (), line)
            parts.append(parser.renderer.render(tokens, parser.options, {}))
        line += part.count("\n")
    return "".join(parts)


def _place_inline(tokens: Sequence[Token], line: int) -> None:
    for token in tokens:
        if token.type == "html_inline":
            token.content = _with_lines(token.content, line)
        elif token.type in ("image", "link_open"):
            token.attrs |= {LINE: line, harmless.OF_MARKDOWN: ""}
        line += token.type in ("softbreak", "hardbreak") or token.content.count("\n")


def _with_lines(html: str, line: int) -> str:
    """Gives each tag its line. A word in angle brackets that is no tag, such as <player>, is set apart as text."""
    counted = 0

    def placed(tag: re.Match[str]) -> str:
        nonlocal line, counted
        line, counted = line + html.count("\n", counted, tag.start()), tag.start()
        if tag[2].lower() not in harmless.TAGS:
            return f'<{harmless.NO_TAG} {LINE}="{line}">{escape(tag[0])}</{harmless.NO_TAG}>'
        # The end of a form would not close what was left open in it.
        name = "section" if tag[2].lower() == "form" else tag[2]
        return f"</{name}{tag[3]}" if tag[1] else f'<{name} {LINE}="{line}" {tag[3]}'

    return TAG.sub(placed, html)


def _footnote_mark(renderer: RendererProtocol, tokens: Sequence[Token], index: int, *unused: object) -> str:
    number = tokens[index].meta["id"] + 1
    return f'<sup class="footnote"><a href="#fn{number}">{number}</a></sup>'


def _box(renderer: RendererProtocol, tokens: Sequence[Token], index: int, *unused: object) -> str:
    token = tokens[index]
    box = _BOX.fullmatch(token.info)
    if token.nesting != 1 or not box:
        return "</div>"
    classes = box["kind"] or box["classes"] or " ".join(re.findall(r"(?:^|[\s.])([\w-]+)(?=[\s.]|$)", box["dotted"]))
    anchor = re.search(r"(?:^|\s)#([\w-]+)", box["dotted"] or "")
    named = f' id="{anchor[1]}"' if anchor else ""
    title = box["a"] or box["b"] or box["c"]
    heading = f'<p class="box-title">{_parser().renderInline(title)}</p>' if title else ""
    return f'<div class="{classes.strip()}"{named} {LINE}="{token.attrs[LINE]}">{heading}'
