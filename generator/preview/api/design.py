"""What the Design tab asks, and what it is told. An element is named by its `key`, which holds for one version."""

from typing import Annotated, Literal

from pydantic import Base64Bytes, BaseModel, Field

# Before Python 3.12, pydantic reads only this one.
from typing_extensions import TypedDict

from generator.preview.api.answers import Cell, CutFacts, QuotedProblem

Side = Literal["front", "back", "side"]
Control = Literal[
    "text",
    "words",
    "number",
    "flag",
    "choice",
    "colour",
    "paint",
    "pair",
    "condition",
    "font",
    "picture",
    "icon",
    "style",
    "layout",
]
Distance = Annotated[float, Field(ge=-100_000, le=100_000)]


class DesignQuery(BaseModel):
    """Asks for one side of the piece whose reference is `id`."""

    id: str
    side: Side = "front"


class SampleQuery(BaseModel):
    """Asks for a small picture for a picker."""

    kind: Literal["font", "picture", "icon"]
    name: str


class SetOption(BaseModel):
    """Sets an option, or one `part` of a pair, as it would be typed. With no `value` it removes the option.

    With no `elements` it is an option of the set. `for_all` changes the style that the value comes from.
    """

    do: Literal["set"]
    elements: list[str]
    option: str
    part: Literal[0, 1] | None = None
    value: str | None
    for_all: bool = False


class Reshape(BaseModel):
    """Moves the top left corner of an element's box, enlarges it and turns it, in the box round it."""

    do: Literal["reshape"]
    element: str
    move: tuple[Distance, Distance] = (0, 0)
    grow: tuple[Distance, Distance] = (0, 0)
    turn: Distance = 0


class Spot(BaseModel):
    """Names a spot in the tree: before, after or in an element, or with none at the end."""

    element: str | None = None
    where: Literal["before", "after", "in"] = "in"


class AddElement(BaseModel):
    do: Literal["add"]
    kind: str
    to: Spot


class MoveElement(BaseModel):
    do: Literal["move"]
    element: str
    to: Spot


class ChangeElements(BaseModel):
    do: Literal["remove", "duplicate"]
    elements: list[str]


class SetCell(BaseModel):
    """Sets a cell of the piece `id`, or with no `column` its number of copies."""

    do: Literal["cell"]
    id: str
    column: str | None
    value: str


class ChangeRows(BaseModel):
    do: Literal["new row", "duplicate row", "remove row"]


class AddColumn(BaseModel):
    do: Literal["new column"]
    name: str


class ChangeColumn(BaseModel):
    """Renames a column, or with no `name` removes it."""

    do: Literal["column"]
    column: str
    name: str | None


class AddFile(BaseModel):
    """Saves a file in the project, as the value of an element's `option`. With none, it is the piece's own art."""

    do: Literal["file"]
    name: str
    data: Base64Bytes
    element: str | None = None
    option: str | None = None


class Travel(BaseModel):
    do: Literal["undo", "redo"]


_OfElements = SetOption | Reshape | AddElement | MoveElement | ChangeElements
Edit = _OfElements | SetCell | ChangeRows | AddColumn | ChangeColumn | AddFile


class EditRequest(DesignQuery):
    """Carries one step that can be undone. It is refused unless the files are still those of `version`."""

    version: int
    edits: list[Edit | Travel] = Field(min_length=1, max_length=1000)


class StatedValue(TypedDict):
    """Gives a value as it would be typed, with the `parts` of a list. `style` names the style that gives it, if any."""

    text: str
    parts: list[str]
    style: str


class ElementFacts(TypedDict):
    """Describes an element of a layout. `layout` names the layout that it stands in, if that has a name.

    `children` is None unless it can hold elements. Its `place` is where it was typed.
    """

    key: str
    kind: str
    name: str
    layout: str
    place: str
    values: dict[str, StatedValue]
    children: "list[ElementFacts] | None"


class BoxFacts(TypedDict):
    """Says where an element shows. `matrix` leads from the box round it to the face.

    `number` counts the groups of the class "element" in the face's SVG.
    """

    element: str
    number: int
    box: tuple[float, float, float, float]
    rotate: float
    matrix: tuple[float, float, float, float, float, float]
    is_in_flow: bool
    can_resize: bool
    has_failed: bool


class DesignAnswer(CutFacts):
    """Describes a face, as of the last `version` with no errors.

    `chosen` are the elements that an edit has made or moved. `read_only` says why the row cannot be edited.
    `undo` and `redo` name the next step each way.
    """

    version: int
    id: str
    side: Side
    sides: list[Side]
    svg: str
    safe_margin: float
    elements: list[ElementFacts]
    boxes: list[BoxFacts]
    problems: list[QuotedProblem]
    values: dict[str, StatedValue]
    variables: list[str]
    read_only: str
    chosen: list[str] | None
    undo: str
    redo: str


class OptionFacts(TypedDict):
    """Describes an option. One that `is_common` belongs to every element."""

    key: str
    means: str
    control: Control
    choices: list[str]
    default: Cell
    is_common: bool


class KindFacts(TypedDict):
    name: str
    means: str
    options: list[OptionFacts]


class PaletteAnswer(TypedDict):
    """Lists what a layout can be made of in this project. `names` has what each picker offers, by its control."""

    kinds: list[KindFacts]
    set_options: list[OptionFacts]
    names: dict[str, list[str]]
