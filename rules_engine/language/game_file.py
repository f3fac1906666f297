"""What game.yaml may say, apart from its steps, and what it is given of the project."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, JsonValue

from rules_engine.content import Model

_Empty = BeforeValidator(lambda value: {} if value in ("", None) else value)
_Several = BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value] * (value != ""))
Texts = Annotated[tuple[str, ...], _Several]
Pair = tuple[float, float]


def _an_anchor(value: object) -> object:
    by_players = value if isinstance(value, dict) else {1: value or ""}
    if not all(str(players).isdecimal() and isinstance(name, str) for players, name in by_players.items()):
        raise ValueError("this is no id; write one, or one for each number of players, as in {2: short, 3: long}")
    return value


Anchor = Annotated[str | dict[int, str] | None, BeforeValidator(_an_anchor)]
"""The id of an element on a printed board, or one for each number of players."""


class ZoneEntry(Model):
    holds: Texts = Field(default=(), description="The sets whose pieces start here.")
    where: str | None = Field(default=None, description="Only the pieces for which this holds.")
    count: str | None = Field(default=None, description="How many copies of each of them. Default: all that are left.")
    each: Literal["player"] | None = Field(default=None, description="Each player has one.")
    seen_by: Literal["all", "owner", "nobody"] = Field(default="all", description="Who sees its pieces.")
    face: Literal["up", "down"] = Field(default="up", description='"down" is the same as seen by nobody.')
    limit: str | None = Field(default=None, description="The most pieces in it, or on each of its places.")
    accepts: str | None = Field(default=None, description="A condition on piece and place for all that comes in.")
    because: str | None = Field(default=None, description='The reason for "accepts", in words.')
    reshuffle: str | None = Field(
        default=None, description="The zone that is shuffled into it when a draw finds it empty."
    )
    active: Texts = Field(
        default=(), description="Columns whose waiting and lasting effects count while a piece lies here."
    )
    grid: Literal["square", "hex", "hex-pointy"] | None = Field(default=None, description="With no size, it grows.")
    size: Texts = Field(default=(), description="[columns, rows], or one number for a square or for a hexagon's side.")
    edges: Literal["must match"] | None = Field(default=None, description="Tiles are laid by their edges.")
    track: str | None = Field(default=None, description="This many places in a line.")
    ring: str | None = Field(default=None, description="This many places in a circle.")
    places: JsonValue = Field(
        default=None, description="Named places: a list, a mapping to their columns, a set, or rules.NAME."
    )
    reached_from: Texts = Field(
        default=(), description="Places from which its links must lead to all the others; or rules.NAME."
    )
    shapes: str | None = Field(default=None, description="The column with the shapes of the pieces that are laid here.")
    laid: Literal["as printed", "turned", "turned or flipped"] = Field(
        default="turned", description="How a shape may lie."
    )
    squares: Texts = Field(default=(), description="Columns that have a value for each square of a shape.")
    corners_of: str | None = Field(default=None, description="Its places are the corners of this grid.")
    sides_of: str | None = Field(default=None, description="Its places are the sides of this grid's places.")
    links_of: str | None = Field(default=None, description="Its places are links between the places of this zone.")
    ends: Texts = Field(default=(), description="The two columns with a link's ends. Default: from and to.")
    show: Literal["pile", "row", "nothing"] | None = Field(default=None, description="How a picture shows its pieces.")
    side: Literal["front", "back"] = Field(default="front", description="The side of its open pieces that shows.")
    on: Anchor = Field(default=None, description="The id of the element of a board or a mat on which it lies.")
    at: Pair | None = Field(default=None, description="Its top left corner in a picture, in millimetres.")
    cell: Pair | float | None = Field(default=None, description="The size of each of its places in a picture.")

    @property
    def printed_places(self) -> str | None:
        """The set whose rows are its places."""
        return self.places if isinstance(self.places, str) and not self.places.startswith("rules.") else None

    @property
    def lies_on(self) -> list[tuple[str, str]]:
        """As a network: its kind, and the other zone."""
        forms = {"corners": self.corners_of, "sides": self.sides_of, "links": self.links_of}
        return [(kind, zone) for kind, zone in forms.items() if zone]


class CounterEntry(Model):
    each: str | None = Field(default=None, description='"player", "piece" or a zone with places. Default: one for all.')
    start: str = Field(default="0", description="Its first value.")
    least: str | None = Field(default="0", description='It never falls below this; or "none".')
    most: str | None = Field(default=None, description="It never rises above this.")
    seen_by: Literal["all", "owner"] = Field(default="all", description="Who sees it.")
    show: bool = Field(default=True, description="Whether pictures and captions show it.")
    on: Anchor = Field(default=None, description="The id of the spaces of a board or a mat that show it.")
    marker: str | None = Field(default=None, description="The set whose piece stands on those spaces.")


class DieEntry(Model):
    faces: Texts = Field(description="A number of sides, or the list of its faces.")
    count: str = Field(default="1", description="How many are rolled together.")


class Ending(Model):
    when: str | None = Field(default=None, description="The condition that ends the game.")
    after: Literal["turn", "round"] = Field(default="turn", description="When that is looked at.")
    most: Texts = Field(default=(), description="Whoever has most of this wins. In a list, the rest break ties.")
    least: Texts = Field(default=(), description='The same for least. Beside "most", it breaks the ties that are left.')
    winner: str | None = Field(default=None, description="The player, or the players, who win.")
    loser: str | None = Field(default=None, description="All the others win.")
    outcome: Literal["won", "lost", "draw"] | None = Field(default=None, description="One result for all.")
    because: str | None = Field(default=None, description="The reason, in words.")


class PictureOptions(Model):
    board: str | None = Field(default=None, description="The piece on which the shared zones lie.")
    mat: str | None = Field(default=None, description="The set of the mats on which each player's zones lie.")
    colours: Texts = Field(default=(), description="The players' colours.")
    font: str = Field(default="Kavoon", description="The font of headings and numbers.")


_Start = BeforeValidator(lambda value: value if isinstance(value, dict) else {"start": value or "0"})
_Faces = BeforeValidator(lambda value: value if isinstance(value, dict) else {"faces": value})


_Set = BeforeValidator(lambda value: {"set": value} if isinstance(value, str) else value)


class Characters(Model):
    set: str = Field(description="The set that they are in.")
    choose_from: str | None = Field(default=None, description='Each player draws so many and keeps one; or "all".')
    power: str = Field(default="effect", description="The column with their effects.")


class ModuleEntry(Model):
    zones: dict[str, Annotated[ZoneEntry, _Empty]] = Field(default={}, description="More zones.")
    counters: dict[str, Annotated[CounterEntry, _Start]] = Field(default={}, description="More counters.")
    dice: dict[str, Annotated[DieEntry, _Faces]] = Field(default={}, description="More dice.")
    define: dict[str, JsonValue] = Field(default={}, description="More words, or new meanings for the game's own.")
    setup: JsonValue = Field(default=None, description="Steps after the game's own set-up.")
    actions: dict[str, JsonValue] = Field(default={}, description="More actions for the first choice of a turn.")
    turn: JsonValue = Field(default=None, description="Steps at the end of a turn.")
    scoring: JsonValue = Field(default=None, description="More scoring steps.")
    end: Annotated[tuple[Ending, ...], _Several] = Field(default=(), description="More endings.")


class GameFile(Model):
    players: str = Field(description="How many play, as in 2 or 2..4.")
    zones: dict[str, Annotated[ZoneEntry, _Empty]] = Field(default={}, description="Where pieces lie, by name.")
    counters: dict[str, Annotated[CounterEntry, _Start]] = Field(default={}, description="Numbers to keep, by name.")
    dice: dict[str, Annotated[DieEntry, _Faces]] = Field(default={}, description="Dice, by name.")
    define: dict[str, JsonValue] = Field(
        default={}, description="Your own words, for expressions and for lists of steps."
    )
    actions: dict[str, JsonValue] = Field(default={}, description="Actions by name, for a choice to name.")
    characters: Annotated[Characters | None, _Set] = Field(default=None, description="Each player gets one.")
    teams: str | None = Field(default=None, description="A value for each player, which partners share.")
    modules: dict[str, ModuleEntry] = Field(default={}, description="What each module adds when it is on.")
    setup: JsonValue = Field(default=None, description="The steps before the first turn.")
    round: JsonValue = Field(default=None, description="The steps of a round. Default: one turn each.")
    turn: JsonValue = Field(default=None, description="The steps of a turn.")
    scoring: JsonValue = Field(default=None, description="The steps that each player takes when the game is over.")
    end: Annotated[tuple[Ending, ...], _Several] = Field(default=(), description="How the game ends.")
    standing: str | None = Field(
        default=None, description="How well a player stands, for bots. Default: the final score."
    )
    log: Literal["all", "own"] = Field(default="all", description='With "own", only "say" and "tell" are told.')
    strategies: dict[str, str] = Field(default={}, description='Ways to play, as in "prefer build; never sell".')
    picture: PictureOptions = Field(default=PictureOptions(), description="How the table is drawn.")


class PieceRow(Model):
    """`title` is its name in the build's language, and `reference` what a layout calls it.

    A row that is cut to its `squares` has a `size` of its own.
    """

    name: str
    title: str
    reference: str
    count: int
    cells: dict[str, JsonValue]
    edges: tuple[tuple[str, ...], ...] = ()
    squares: tuple[tuple[int, int], ...] = ()
    size: Pair | None = None


class SetContent(Model):
    rows: tuple[PieceRow, ...]
    columns: tuple[str, ...]
    size: Pair
    has_back: bool = False
    grid: str | None = None
    may_turn: bool = True
    partners: dict[str, tuple[str, ...]] = Field(default={})
    wild: tuple[str, ...] = ()
    must_join: tuple[str, ...] = ()


class Content(Model):
    """`lines` has a file, a line and a column by path, for the faults that only show in play."""

    game: GameFile = Field(exclude=True)
    rules: JsonValue = Field(default={})
    modules: tuple[str, ...] = ()
    sets: dict[str, SetContent] = Field(default={}, exclude=True)
    lines: dict[str, tuple[str, int, int]] = Field(default={}, exclude=True)
