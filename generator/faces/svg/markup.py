"""The XML of an SVG file, within the limits."""

import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from generator import limits
from generator.source import effort
from generator.source.diagnostics import Place, error

NAMESPACE = "http://www.w3.org/2000/svg"
TOO_MANY = f"it has more than {limits.SVG_SHAPES:,} shapes or {limits.NESTING} levels"
_LINK = "{http://www.w3.org/1999/xlink}href"
SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_GZIP = b"\x1f\x8b"
_ENDLESS_NUMBER = re.compile(r"(?<!\d)\d{400}")


@contextmanager
def refusing(name: str) -> Iterator[None]:
    try:
        yield
    except ParseError as failure:
        raise error(Place(name, failure.position[0]), "the SVG file is not valid XML", "export it again") from failure
    except DefusedXmlException as failure:
        raise error(Place(name), "the SVG file declares XML entities", "export it as plain SVG") from failure
    except (ValueError, ArithmeticError, RecursionError, LookupError, zlib.error) as failure:
        raise error(Place(name), f"the SVG file cannot be used: {failure}", "export it as plain SVG") from failure


def is_svg(data: bytes) -> bool:
    return data.startswith((_GZIP, b"\xff\xfe", b"\xfe\xff")) or data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")


def parsed(data: bytes) -> Element:
    if data.startswith(_GZIP):
        data = zlib.decompressobj(wbits=31).decompress(data, limits.SVG_BYTES + 1)
    if len(data) > limits.SVG_BYTES:
        raise ValueError(f"it holds more than {limits.SVG_BYTES // limits.MB} MB")
    if data.count(b"<") - data.count(b"</") > limits.SVG_SHAPES:
        raise ValueError(TOO_MANY)
    effort.spend(len(data) // 20)
    references = data.count(b"&")

    def check_entity(name: str, is_parameter: bool, value: str | None, *where: str | None) -> None:
        """Lets only plain text through, such as the entities in which Illustrator names its namespaces and styles."""
        if value is None or is_parameter or "&" in value or len(value) * references > limits.SVG_BYTES:
            raise DefusedXmlException
        if value.count("<") * references > limits.SVG_SHAPES:
            raise ValueError(TOO_MANY)

    def check_default(tag: str, name: str, kind: str, default: str | None, is_required: bool) -> None:
        effort.spend(data.count(b"<") * (1 + len(default or "") // 20))

    parser = DefusedXMLParser(target=TreeBuilder())
    parser.parser.EntityDeclHandler = check_entity
    parser.parser.AttlistDeclHandler = check_default
    parser.feed(data.lstrip())
    root: Element = parser.close()
    if tag_of(root) != "svg":
        raise ValueError("it does not start with <svg>")
    return root


def tag_of(node: Element) -> str:
    return node.tag.removeprefix(f"{{{NAMESPACE}}}")


def drop_namespaces(root: Element) -> None:
    """Drops what editors keep in their own namespaces, as no browser shows it. A link is then always `href`."""
    for node in root.iter():
        node.tag = tag_of(node)
        link = {"href": node.attrib[_LINK]} if _LINK in node.attrib else {}
        node.attrib = link | {name: value for name, value in node.items() if name[0] != "{" or name == SPACE}
        if any(len(value) >= 400 and name != "href" and _ENDLESS_NUMBER.search(value) for name, value in node.items()):
            raise ValueError("a number in it has hundreds of digits")
        if any(tag_of(child)[0] == "{" for child in node):
            node[:] = [child for child in node if tag_of(child)[0] != "{"]
