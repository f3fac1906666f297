"""Renames or removes a column of a set, in all its rows and languages."""

import re
from collections.abc import Iterator

from generator.editing.draft import Draft
from generator.editing.rows import RowEditor, check_column_name, set_in
from generator.editing.yaml_file import YamlFile
from generator.editing.yaml_nodes import Node
from generator.project import Project
from generator.project.sets.pieces import PieceSet
from generator.source.diagnostics import error
from generator.source.tables.rows import variable_name
from generator.source.values import place_of

_TEMPLATE = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_EXPRESSIONS = ("if", "repeat", "where")
# The first two ways pass over a quoted text, and over an attribute or a filter.
_NAME = re.compile(r"""'[^']*'|"[^"]*"|[.|]\s*\w+|(\w+)(?![\w(])""")


def change_column(draft: Draft, project: Project, pieces: PieceSet, column: str, heading: str | None) -> None:
    """Gives a column a new `heading`, which the set's layouts follow. With none, the column is removed."""
    old = variable_name(column)
    if heading is None and len(pieces.blank) == 1:
        raise error(None, "this is the set's last column", "add another one first")
    if heading is not None:
        check_column_name(heading, (other for other in pieces.blank if other != column))
    for piece in {piece.row.place.file: piece for piece in pieces.pieces}.values():
        RowEditor(draft, project, piece).change_column(column, heading)
    if heading is None:
        return
    for file, node in list(_texts_of_the_faces(draft, project, pieces, old)):
        file.set(node.way, _renamed(node, old, variable_name(heading)))


def _texts_of_the_faces(draft: Draft, project: Project, pieces: PieceSet, old: str) -> Iterator[tuple[YamlFile, Node]]:
    """Gives the values that may name the column. Layouts and styles count unless another set has that column too."""
    file, own = set_in(draft, pieces)
    tops = [(file, node) for key, node in own.children.items() if key != "data"]
    if not any(old in other.variables for other in project.sets.values() if other is not pieces):
        for section, names in (("layouts", project.manifest.layouts), ("styles", project.manifest.styles)):
            for name in names:
                place = place_of(name)
                assert place, "the manifest's names come from its files"
                tops.append((draft.yaml(place.file), draft.yaml(place.file).node((section, str(name)))))
    return ((file, node) for file, top in tops for node in top.walk() if node.kind == "scalar")


def _renamed(node: Node, old: str, new: str) -> str:
    def in_expression(text: str) -> str:
        return _NAME.sub(lambda name: new if (name[1] or "").lower() == old else name[0], text)

    if node.way[-1] in _EXPRESSIONS and not _TEMPLATE.search(node.text):
        return in_expression(node.text)
    return _TEMPLATE.sub(lambda template: in_expression(template[0]), node.text)
