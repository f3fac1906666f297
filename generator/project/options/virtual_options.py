"""Defines what a set may say about its pieces on a virtual table."""

from collections.abc import Iterator

from generator.project.words import WORDING, Wording
from generator.source.diagnostics import Problem
from generator.source.options import NAMES, choice
from generator.source.records import Record, option

_KIND = choice("card", "tile", "token", "board", "figure", "none")


class VirtualOptions(Record):
    """Says what a set's pieces are on a virtual table. Its texts are templates that see the row."""

    made_as: str | None = option(_KIND, "What the pieces are. Default: by shape and size.", default=None, key="as")
    name: Wording | None = option(WORDING, "What players see when they point at a piece.", default=None)
    description: Wording | None = option(WORDING, "The text below that name.", default=None)
    tags: tuple[str, ...] | None = option(NAMES, "Words to search and script by.", default=None)
    deck: Wording | None = option(WORDING, "The deck that a card lies in. Sets can share one.", default=None)
    bag: Wording | None = option(WORDING, "The bag that a piece lies in. Sets can share one.", default=None)
    face: str | None = option(choice("up", "down"), "Which way up the pieces lie.", default=None)

    def problems(self, shape: str) -> Iterator[Problem]:
        """Reports the options that contradict each other, or change nothing."""
        kind = self.made_as or {"die": "die", "tuck-box": "none"}.get(shape)
        if shape in ("die", "tuck-box") and self.made_as not in (None, "none"):
            yield Problem(self.place_of("as"), f"a {shape} cannot be a {self.made_as}", 'remove "as"')
        elif self.deck and self.bag:
            yield Problem(self.place_of("bag"), "a piece lies in a deck or in a bag", "remove one of the two")
        elif self.deck and kind not in (None, "card", "none"):
            yield Problem(self.place_of("deck"), f"a {kind} cannot lie in a deck", 'write "bag" in its place')
        idle = {"face"} if kind in ("die", "figure") else set()
        if kind == "none":
            idle = set(self.OPTIONS) - {"as"}
        for key in sorted(filter(self.states, idle)):
            reason = "for pieces that are left out" if kind == "none" else f"on a {kind}"
            yield Problem(self.place_of(key), f'"{key}" changes nothing {reason}', "remove it", "warning")
