"""Holds a new project while it is made, and writes its project.yaml as a person would."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from generator import limits
from generator.project.options import schema
from generator.project.options.manifest import FILE, FORMAT
from generator.source.diagnostics import Report
from generator.source.folder import Folder
from generator.source.values import Value
from generator.system.files import write_whole

_HEAD = f"""# yaml-language-server: $schema={schema.FILE}
# Lengths are millimetres from the top left of the cut edge. Font sizes are points. {{{{ name }}}} is a column.
"""
_NEEDS_NO_QUOTES = re.compile(r"(?!(?i:true|false|null|yes|no|on|off)$)\w[\w./%-]*( \w[\w./%-]*)*")
_OPENED = ("pieces", "tables", "styles", "layouts", "fonts", "pull", "front", "back", "colours")
_FLOWS = ("column", "row")


@dataclass
class NewProject:
    """A project in a scratch folder. `said` tells the designer what was taken for what."""

    folder: Path
    title: str
    report: Report = field(default_factory=Report)
    said: list[str] = field(default_factory=list)
    options: dict[str, Value] = field(default_factory=dict)

    def add(self, name: str, content: bytes | Path) -> None:
        data = Folder(content.parent).read(content, limits.IMAGE_BYTES) if isinstance(content, Path) else content
        write_whole(self.folder / name, data)

    def describe(self, sections: Mapping[str, Value]) -> None:
        """Writes project.yaml, with the options and then each of the sections that is not empty."""
        top: dict[str, Value] = {"format": FORMAT, "title": as_text(self.title), **self.options}
        parts: list[Mapping[str, Value]] = [top, *({name: section} for name, section in sections.items() if section)]
        text = "\n\n".join("\n".join(_lines(part, "")) for part in parts)
        self.add(FILE, f"{_HEAD}{text}\n".encode())


def literal(text: str) -> str:
    """Writes a text as a template's own."""
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"


def as_text(text: str) -> str:
    """Keeps a designer's word from being read as a template."""
    return "{{ " + literal(text) + " }}" if "{" in text else text


def _lines(values: Mapping[str, Value], indent: str, parent: str = "") -> Iterator[str]:
    """Writes sections and sets over several lines, and each element or style on one."""
    for key, value in values.items():
        head = f"{indent}{_inline(key)}:"
        is_opened = parent in ("pieces", "layouts") or (key in _OPENED and parent != "styles")
        if isinstance(value, Mapping) and is_opened:
            yield head
            yield from _lines(value, indent + "  ", key if not indent else "")
        elif isinstance(value, list) and (is_opened or key == "elements"):
            yield head
            for item in value:
                yield from _item(item, indent + "  ")
        else:
            yield f"{head} {_inline(value)}"


def _item(item: Value, indent: str) -> Iterator[str]:
    if not isinstance(item, Mapping) or len(item) > 1:
        yield f"{indent}- {_inline(item)}"
        return
    [(name, options)] = item.items()
    if name in _FLOWS and isinstance(options, Mapping):
        yield f"{indent}- {name}:"
        yield from _lines(options, indent + "    ")
    else:
        yield f"{indent}- {name}: {_inline(options)}"


def _inline(value: Value) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_inline(key)}: {_inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_inline, value)) + "]"
    if isinstance(value, float):
        return f"{round(value, 3):g}"
    if isinstance(value, str) and _NEEDS_NO_QUOTES.fullmatch(value):
        return value
    return json.dumps(value, ensure_ascii=isinstance(value, str) and not value.isprintable())
