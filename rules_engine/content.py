"""Defines what a game's content is made of, and what a check of it reports."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, ConfigDict

KeyPath = tuple[str | int, ...]
Json = str | float | Sequence["Json"] | Mapping[str, "Json"] | None


class Model(BaseModel):
    """Base of content models. Every scalar arrives as the text that was typed; the field's type converts it."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


@dataclass(frozen=True, slots=True)
class Finding:
    """One result of a deck check. `path` leads into the content, as in `("tiles", 3, "cost")`, and so to a line."""

    path: KeyPath
    message: str
    hint: str = ""
    severity: Literal["error", "warning"] = "error"
