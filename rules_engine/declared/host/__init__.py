"""The Python beside a running machine. Compiled code knows only numbers: its host reads them, and finds the words."""

from rules_engine.declared.host.events import Teller
from rules_engine.declared.host.moves import MoveNamer


class Host(Teller, MoveNamer):
    """All that a machine which tells can call."""
