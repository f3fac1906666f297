"""Defines what a template takes and gives, whether Jinja fills it in or not."""

from collections.abc import Callable, Mapping
from typing import Any

from generator.source.options import Value

Scope = Mapping[str, Any]
"""Variables by name. Beside text, they are rows, functions and whatever a game's events carry."""
Template = Callable[[Scope], Value]
