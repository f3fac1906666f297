"""Layouts as typed, to elements whose fixed options are read once and whose templates are compiled once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from generator import limits
from generator.faces.vocabulary import ELEMENTS, SHORT, SPELLINGS
from generator.source import options
from generator.source.diagnostics import Failed, Place, Report, error, quoted, suggest
from generator.source.options import Kind, Option
from generator.source.templates import Scope, Template, expression, is_template, template
from generator.source.values import Fields, Items, Text, place_of

_DEFAULTS = {kind: {name: option.default for name, option in table.items()} for kind, table in ELEMENTS.items()}
ANY_OPTION = {name: option for table in ELEMENTS.values() for name, option in table.items()}
EXTENDED = {"extends": Option(options.TEXT), "elements": Option(options.ANYTHING, ())}

Layout = Callable[[Scope], "Sequence[Element]"]


@dataclass(slots=True, eq=False)
class Element:
    """`varying` has, for each option that holds a template, its name, template, kind and place."""

    kind: str
    place: Place | None
    fixed: dict[str, Any]
    varying: list[tuple[str, Template, Kind, Place | None]] = field(default_factory=list)
    condition: Template | None = None
    repeat: Template | None = None
    inside: Layout | None = None
    restyled: "Callable[[Scope], Element] | None" = None
    says_paint: bool = False
    drawn: dict[Any, Any] = field(default_factory=dict)


def _is_typed_template(value: Any) -> bool:
    # Only what a designer typed in a layout is a template: text from a cell or from a game stays text.
    return isinstance(value, Text) and is_template(value)


def _varies(value: Any) -> bool:
    if isinstance(value, Items | Fields):
        return any(map(_varies, value.values() if isinstance(value, Fields) else value))
    return _is_typed_template(value)


def _filled(value: Any) -> Template:
    if _is_typed_template(value):
        return template(value, value.place)
    if isinstance(value, Fields):
        parts = {key: _filled(item) for key, item in value.items()}
        return lambda scope: {key: part(scope) for key, part in parts.items()}
    if isinstance(value, Items):
        items = [_filled(item) for item in value]
        return lambda scope: tuple(item(scope) for item in items)
    return lambda scope: value


class Layouts:
    """A project's named styles and layouts, and the compiler that knows them."""

    def __init__(self, styles: Mapping[str, Any], layouts: Mapping[str, Any]) -> None:
        self.styles, self.layouts = styles, layouts
        self._named: dict[str, Sequence[Element] | Failed] = {}
        self._open: list[str] = []

    def check(self, report: Report) -> None:
        """Reads every style and layout, used or not."""
        for name in self.styles:
            with report.gather(place_of(name)):
                self._style(name, ())
        for name in self.layouts:
            with report.gather(place_of(name)):
                self.named(name)

    def compile(self, layout: Any) -> Layout:
        """A list of elements, a layout's name (which may be a template), or {extends, elements}."""
        if _is_typed_template(layout):
            chosen = template(layout, layout.place)
            return lambda scope: self.named(name) if (name := str(chosen(scope)).strip()) else ()
        elements = self.named(layout) if isinstance(layout, str) and layout else self._elements(layout)
        return lambda scope: elements

    def named(self, name: str) -> Sequence[Element]:
        if name not in self._named:
            listed = self._listed(name, ())
            if name in self._open or len(self._open) > limits.NESTING:
                raise error(place_of(name), f"the layout {quoted(name)} contains itself", "remove the loop")
            self._open.append(name)
            try:
                self._named[name] = self._elements(listed)
            except Failed as failure:
                self._named[name] = failure
            finally:
                self._open.pop()
        if isinstance(found := self._named[name], Failed):
            raise Failed(*found.problems)
        return found

    def _listed(self, layout: Any, trail: tuple[str, ...]) -> list[Any]:
        """The elements as typed, with what they extend merged in by id."""
        if isinstance(layout, str) and layout:
            known = next((name for name in self.layouts if name.lower() == layout.lower()), None)
            if known is None:
                hint = suggest(layout, self.layouts) if self.layouts else 'define it under "layouts:"'
                hint = "is a cell empty?" if layout.strip("-_") != layout else hint
                raise error(place_of(layout), f"unknown layout {quoted(layout)}", hint)
            if known in trail or len(trail) > limits.NESTING:
                raise error(place_of(layout), f"the layout {quoted(layout)} extends itself", "remove the loop")
            return self._listed(self.layouts[known], (*trail, known))
        if not isinstance(layout, Mapping) or layout.keys() & ELEMENTS.keys():
            return options.sequence(layout)
        given = options.record(EXTENDED).read(layout)
        merged = [_parts(item) for item in self._listed(given["extends"] or (), trail)]
        for kind, own in map(_parts, options.sequence(given["elements"])):
            same = [i for i, (_, other) in enumerate(merged) if "id" in own and other.get("id") == own["id"]]
            if not same:
                merged.append((kind, own))
            else:
                base_kind, base = merged[same[0]]
                merged[same[0]] = (kind, {**base, **own} if kind == base_kind else own)
        return [{kind: own} for kind, own in merged]

    def _elements(self, layout: Any) -> list[Element]:
        report = Report()
        elements = []
        for item in self._listed(layout, ()):
            with report.gather(place_of(item)):
                elements.append(self._element(*_parts(item), report))
        report.stop_if_failed()
        return elements

    def _style(self, name: str, trail: tuple[str, ...]) -> dict[str, Any]:
        if name not in self.styles:
            hint = suggest(name, self.styles) if self.styles else 'define it under "styles:"'
            raise error(place_of(name), f"unknown style {quoted(name)}", hint)
        if name in trail or len(trail) > limits.NESTING:
            raise error(place_of(name), f"the style {quoted(name)} extends itself", "remove the loop")
        own = _respelled(options.mapping(self.styles[name]))
        base = self._style(options.text(own.pop("extends")), (*trail, name)) if "extends" in own else {}
        for key in own:
            options.known(key, ANY_OPTION)
        return base | own

    def _element(self, kind: str, own: Mapping[str, Any], report: Report) -> Element:
        table = ELEMENTS[kind]
        element = Element(kind, place_of(kind), _DEFAULTS[kind].copy())
        if _varies(own.get("style")):
            element.restyled = self._restyled(kind, own)
            own = {key: value for key, value in own.items() if key in ("if", "repeat", "as", "step", "grow")}
        else:
            for name in reversed(options.NAMES.read(own.get("style", ""))):
                own = {key: value for key, value in self._style(name, ()).items() if key in table} | dict(own)
            with report.gather(element.place):
                if all(key in table for key in own):
                    options.require(own, table)
        element.says_paint = "fill" in own or "stroke" in own
        for key, value in own.items():
            with report.gather(place_of(value, element.place)):
                self._option(element, key, value, options.known(key, table).kind)
        return element

    def _option(self, element: Element, key: str, value: Any, kind: Kind) -> None:
        if key == "elements":
            element.inside = self.compile(value)
        elif key == "if":
            element.condition = expression(value, value.place) if isinstance(value, Text) else _filled(kind.read(value))
        elif key == "repeat":
            element.repeat = expression(value, value.place) if isinstance(value, Text) else _filled(value)
        elif _varies(value):
            element.varying.append((key, _filled(value), kind, place_of(value)))
        elif value is not None:
            element.fixed[key] = kind.read(value)

    def _restyled(self, kind: str, own: Mapping[str, Any]) -> Callable[[Scope], Element]:
        chosen = _filled(own["style"])
        made: dict[tuple[str, ...], Element] = {}

        def restyled(scope: Scope) -> Element:
            names = tuple(str(name) for name in options.NAMES.read(chosen(scope)) if name != "")
            if names not in made:
                element = self._element(kind, {**own, "style": names}, report := Report())
                report.stop_if_failed()
                made[names] = element
            return made[names]

        return restyled


def _respelled(own: Mapping[str, Any]) -> dict[str, Any]:
    return {SPELLINGS.get(key, key): value for key, value in own.items()}


def _parts(item: Any) -> tuple[str, Mapping[str, Any]]:
    if not isinstance(item, Mapping) or not item:
        raise options.expected("an element", item, 'write it as "- text: {value: …}"')
    kind, *others = item
    if kind not in ELEMENTS:
        raise error(place_of(kind), f"unknown element {quoted(kind)}", suggest(kind, ELEMENTS))
    if others:
        hint = f'indent it further than "{kind}", or start a new element with "- "'
        raise error(place_of(others[0]), f"{quoted(others[0])} stands beside the element, not in it", hint)
    own = item[kind]
    if kind in SHORT and (not isinstance(own, Mapping) or own.keys() & {"linear", "radial"}):
        return kind, {SHORT[kind]: own}
    return kind, _respelled(options.mapping(own))
