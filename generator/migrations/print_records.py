"""Print records of format 1, which know a piece only by the hash of its PDF operators.

That hash can never be renewed, so a face that was printed with format 1 must keep its operators.
"""

from collections import Counter
from typing import Any


def upgraded_record(stored: dict[str, Any]) -> dict[str, Any]:
    if stored["format"] != 1:
        return stored
    # There are no running numbers, but a set's pieces are listed in their order.
    so_far = Counter[str]()
    pieces = []
    for entry in stored["pieces"]:
        so_far[entry["set"]] += 1
        pieces.append({"design": "", "number": so_far[entry["set"]], "cells": None, **entry})
    return {"format": 2, "pieces": pieces, "earlier": []}
