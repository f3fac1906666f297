"""Writes `save` and `restore`, which copy a game's state to and from one flat array."""

_WHOLE = ("game", "skips", "final", "where", "above", "below", "home", "owner", "side", "turned", "shown", "pinned")
_MORE = ("rolled", "stood")
_KNOWLEDGE = ("known", "roll_known", "group", "could_be")
_OF_A_PLACE = ("top", "bottom", "size", "square_of")
_OF_A_GROWN_PLACE = (*_OF_A_PLACE, "xs", "ys", "touching", "following")


def source() -> str:
    """What the seats know comes last, so a game that does not keep track of it can leave it out."""
    lines = []
    for name in ("save", "restore"):

        def copy(array: str, start: str, length: str, depth: int = 1, is_saving: bool = name == "save") -> None:
            own, flat = f"{array}[{start} : {start} + {length}]", f"saved[at : at + {length}]"
            lines.append("    " * depth + (f"{flat} = {own}" if is_saving else f"{own} = {flat}"))
            lines.append("    " * depth + f"at += {length}")

        lines.append(f"def {name}(at):")
        for array in (*_WHOLE, *_MORE):
            copy(array, "0", f"len({array})")
        for array in (*_OF_A_PLACE, "pins"):
            copy(array, "0", "FIXED_PLACES")
        copy("cells", "0", "game[STACK]")
        copy("holds", "0", "game[STACK]")
        copy("heap", "HEAP_START", "(game[HEAP] - HEAP_START)")
        copy("ways", "0", "game[WAYS] * WAY_SIZE")
        lines.append("    for board in growing_boards[0 : len(growing_boards)]:")
        copy("top", "board", "1", 2)
        lines.append("        used = top[board] + 1")
        for array in _OF_A_GROWN_PLACE:
            copy(array, "board", "used", 2)
        copy("links", "8 * board", "8 * used", 2)
        lines.append("    if work[TRACKS]:")
        for array in _KNOWLEDGE:
            copy(array, "0", f"len({array})", 2)
        lines.append("    return at")
    return "\n".join(lines) + "\n"
