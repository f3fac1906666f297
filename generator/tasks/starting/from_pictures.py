"""Makes a project of a folder of finished cards."""

import re
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.faces.drawing import BLACK
from generator.faces.fonts.families import Fonts
from generator.faces.geometry import Point
from generator.faces.painting.art import Art
from generator.source.diagnostics import Place, counted, error, first_few, quoted
from generator.source.folder import Folder
from generator.source.tables.file_rows import PICTURES, in_natural_order
from generator.source.values import Value
from generator.spreadsheet import csv_bytes
from generator.system.file_names import FileNames
from generator.tasks.starting.new_project import NewProject, as_text
from generator.tasks.starting.sizes import Cut, bleed_on, cut_of

_SHARED_BACK = re.compile(r"(?i)_?(card[-_ ]?)?backs?")
_SIDE = re.compile(r"(?i)(.+?)[-_ .]+[\[(]?(front|face|back)[\])]?|(.+?)\[(front|face|back)\]")
_MOST_LISTED = 5


class _Card(NamedTuple):
    name: str
    front: Path
    back: Path | None


def from_pictures(source: Path, draft: NewProject) -> None:
    """Makes a set of the pictures in each folder that have one size."""
    folder = Folder(source)
    files = in_natural_order(islice(folder.files(), limits.FACE_FILES + 1))
    if len(files) > limits.FACE_FILES:
        message = f"the folder holds more than {limits.FACE_FILES:,} files"
        raise error(Place(str(source)), message, "give the folder that has only the cards' pictures")
    pictures = [path for path in files if path.suffix.lower() in PICTURES]
    cards = _cards(pictures, folder.root)
    if not cards:
        raise error(Place(str(source)), "the folder has no pictures of cards", "use PNG, JPEG, WebP or SVG files")
    art = Art(folder, (), Fonts(folder, {}, ()), "en")

    def measures(path: Path) -> tuple[Point, float | None]:
        image = art.image(folder.label(path), BLACK)
        return image.size, art.measures(image).stated_dpi()

    groups: dict[tuple[Path, Cut, float], list[_Card]] = {}
    for card in cards:
        cut = cut_of(*measures(card.front))
        back_bleed = bleed_on(cut.size, *measures(card.back)) if card.back else 0
        groups.setdefault((card.front.parent, cut, back_bleed), []).append(card)
    names, pieces = FileNames(), dict[str, Value]()
    for (home, cut, back_bleed), own in groups.items():
        name = names("cards" if home == folder.root or len(groups) == 1 else home.name)
        pieces[name] = _set(name, own, cut, back_bleed, folder, draft)
    draft.describe({"pieces": pieces})
    used = {path for card in cards for path in (card.front, card.back)}
    others = [quoted(folder.label(path)) for path in files if path not in used]
    if others:
        draft.said.append(f"Left out: {', '.join(first_few(others, _MOST_LISTED))}.")


def _cards(pictures: list[Path], root: Path) -> list[_Card]:
    """Pairs each front with its own back, or else with the nearest picture that is called back."""
    shared = {path.parent: path for path in pictures if _SHARED_BACK.fullmatch(path.stem)}
    own: dict[tuple[Path, str], Path] = {}
    fronts: dict[Path, tuple[Path, str]] = {}
    for path in pictures:
        home, name, side = path.parent, path.stem, "front"
        if home != root and re.fullmatch("(?i)(front|face|back)s?", home.name):
            home, side = home.parent, home.name.lower().rstrip("s")
        if marked := _SIDE.fullmatch(path.stem):
            name, side = marked[1] or marked[3], (marked[2] or marked[4]).lower()
        if path in shared.values():
            shared.setdefault(home, path)
        elif side == "back":
            own[home, name.casefold()] = path
        else:
            fronts[path] = home, name
    # "Strike back" is a card, unless there is one called "Strike".
    known = {(home, name.casefold()) for home, name in fronts.values()}
    fronts |= {path: (key[0], path.stem) for key, path in own.items() if key not in known and path.parent == key[0]}
    cards = []
    for path in filter(fronts.__contains__, pictures):
        home, name = fronts[path]
        nearest = next((shared[above] for above in path.parents if above in shared), None)
        cards.append(_Card(name, path, own.get((home, name.casefold()), nearest)))
    return cards


def _set(name: str, cards: list[_Card], cut: Cut, back_bleed: float, folder: Folder, draft: NewProject) -> Value:
    """Copies a set's pictures. If they share a back, or have none, their folder is the set's data."""

    def copied(path: Path, home: str) -> str:
        draft.add(f"{home}/{path.name}", folder.find(folder.label(path)))
        return f"{home}/{path.name}"

    backs = {card.back: copied(card.back, f"{name}-backs") for card in cards if card.back}
    rows = [(card.name, 1, copied(card.front, name), backs[card.back] if card.back else "") for card in cards]
    options: dict[str, Value] = {"data": name, "size": cut.typed_size}
    options["front"] = [{"image": {"id": "face", "file": "{{ file }}", "fit": "cover", "bleed": cut.bleed}}]
    back = as_text(rows[0][3])
    if len({card.back for card in cards}) > 1:
        draft.add(f"{name}.csv", csv_bytes([("name", "count", "file", "back"), *rows]))
        options["data"], back = f"{name}.csv", "{{ back }}"
    if backs:
        options["back"] = [{"image": {"id": "face", "file": back, "fit": "cover", "bleed": back_bleed}}]
    draft.said.append(
        f"{name}: {counted(len(cards), 'card')}, {cut}; {counted(len(backs), 'back') if backs else 'no back'}"
    )
    return options
