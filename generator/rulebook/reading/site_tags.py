"""Takes out the tags that were written for a site generator, such as Jekyll or Hugo, before the templates run."""

import re
from bisect import bisect
from collections.abc import Collection, Mapping

import jinja2

from generator.rulebook.markup import literal
from generator.source.diagnostics import Place, Report, quoted

_TAG = re.compile(
    r"(?s)\{%-?\s*(?P<whole>raw|comment)\s*-?%\}.*?(?:\{%-?\s*end(?P=whole)\s*-?%\}|\Z)"
    r"|\{%-?\s*(?P<statement>\w+)(?:(?!\{%).)*?%\}"
    r"|\{\{(?:(?!\{\{).)*?\}\}"
)
_CODE = re.compile(r"(?ms)^ *(```|~~~).*?(?:^ *\1|\Z)|`[^`\n]+`")
_QUOTED = re.compile(r""""([^"]*)"|'([^']*)'""")
_BLOCKS = ("for", "if", "macro", "call", "filter", "with", "block", "autoescape")
_OURS = {*_BLOCKS, *(f"end{block}" for block in _BLOCKS), "elif", "else", "set", "endset", "print"}
_OF_SITES = ("site", "page", "layout", "paginator", "include", "config")
_ADDRESS_FILTER = re.compile(r"\|\s*(relative_url|absolute_url|url|relURL|absURL|prepend:)")
_IN_AN_ADDRESS = re.compile(r"""(\]\(|\]: *|\b(href|src)=["']?)[^\s"'()<>]*\Z""")
_PICTURE = re.compile(r"(?i)(?<![\w./-])[\w./-]+\.(png|jpe?g|gif|webp|svg)\b")
_NAMED = re.compile(r"\{%-?\s*(?:set|for|macro|with|call)\b([^=%]*?)(?:=|\bin\b|%\})")
_HINT = "replace it with what it stands for, or keep it as text between {% raw %} and {% endraw %}"


def without_site_tags(text: str, file: str, scope: Collection[str], about: Mapping[str, object], report: Report) -> str:
    """Takes the tags out, and keeps every line where it is. `scope` has the names that templates know."""
    ours = {*scope, "loop", "range", "namespace", *re.findall(r"\w+", " ".join(_NAMED.findall(text)))}
    foreign = {*_OF_SITES, *re.findall(r"\{%-?\s*(?:assign|capture)\s+(\w+)", text)} - ours
    code_edges = [edge for code in _CODE.finditer(text) for edge in code.span()]
    line_ends = [found.start() for found in re.finditer("\n", text)]
    blocks: list[bool] = []  # For each open loop or condition, whether it is the site's.

    def replaced(found: re.Match[str]) -> str:
        tag, statement = found[0], found["statement"]
        newlines = "\n" * tag.count("\n")
        if found["whole"]:
            return tag if found["whole"] == "raw" else newlines
        is_in_an_address = bool(_IN_AN_ADDRESS.search(text[max(found.start() - 200, 0) : found.start()]))
        is_foreign = any(blocks[-1:]) or _is_foreign(tag, statement, ours, foreign, is_in_an_address)
        if statement in ("for", "if", "unless", "case"):
            blocks.append(is_foreign)
        elif statement in ("endfor", "endif", "endunless", "endcase") and blocks:
            blocks.pop()
        is_code = bisect(code_edges, found.start()) % 2
        if not is_foreign and not (is_code and not statement and _is_a_sample(tag, ours)):
            return tag
        if is_code:
            return "\n".join(map(literal.escaped, tag.split("\n")))
        field = re.fullmatch(r"\{\{-?\s*page\.(\w+)\s*-?\}\}", tag)
        if field and isinstance(about.get(field[1]), str):
            return literal.escaped(about[field[1]]) + newlines
        address = _address(tag, is_in_an_address)
        picture = None if address else _PICTURE.search(tag)
        if picture:
            address = picture[0]
        outcome = f"taken for {quoted(address)}" if address else "left out"
        place = Place(file, bisect(line_ends, found.start()) + 1)
        report.warn(place, f"{quoted(' '.join(tag.split()))} is a web site's tag, and is {outcome}", _HINT)
        return (_figure(tag, address) if picture else literal.escaped(address)) + newlines

    return _TAG.sub(replaced, text)


def _is_foreign(tag: str, statement: str | None, ours: set[str], foreign: set[str], is_in_an_address: bool) -> bool:
    """Tells whether a tag is a site's. A slip in one of Punchboard's own templates is not: it has to stay an error."""
    bare = _QUOTED.sub('""', tag)
    names = re.findall(r"(?<![\w.])[^\W\d]\w*(?!\w|\s*=[^=])", bare)
    if statement:
        return statement not in _OURS or not foreign.isdisjoint(names)
    if re.match(r"\{\{-?\s*[<%.#/>$]", tag) or _ADDRESS_FILTER.search(bare):
        return True
    if not names or names[0] in ours or names[0].lower() in ours:
        return False
    return names[0] in foreign or ("(" not in bare and (is_in_an_address or not _is_a_template(tag)))


def _is_a_sample(tag: str, ours: set[str]) -> bool:
    """Tells whether braces in code name nothing of Punchboard's, and so are there to be read."""
    return not _QUOTED.search(tag) and ours.isdisjoint(re.findall(r"\w+", tag.lower()) + re.findall(r"\w+", tag))


def _is_a_template(tag: str) -> bool:
    try:
        jinja2.Environment().parse(tag)
    except jinja2.TemplateSyntaxError:
        return not re.match(r"\{\{\s*[\w-]+[:, ]\s*[^\s|+*/=}]", tag)
    except RecursionError:
        pass
    return True


def _address(tag: str, is_in_an_address: bool) -> str:
    """Gives the file that a tag names, as in `{{ "/map.png" | relative_url }}` and `{% link rules.md %}`."""
    link = re.match(r"\{%-?\s*link\s+([^\s%]+)", tag)
    if link:
        return link[1]
    words = _QUOTED.search(tag)
    return (words[1] or words[2] or "") if words and is_in_an_address else ""


def _figure(tag: str, file: str) -> str:
    """Shows the picture that a tag names, with the tag's longest words in quotes as the caption."""
    texts = (double or single for double, single in _QUOTED.findall(tag))
    caption = literal.escaped(max((text for text in texts if " " in text), key=len, default=""))
    return f'<figure><img src="{file}" alt=""><figcaption>{caption}</figcaption></figure>'
