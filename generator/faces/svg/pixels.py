"""An SVG file as a picture, which resvg draws once its size in print is known."""

import base64
import json
import math
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

import resvg_py

from generator import limits
from generator.faces.colour import Colour
from generator.faces.fonts.families import Fonts
from generator.faces.images.pictures import Picture, key_of, largest, open_image
from generator.faces.svg import css
from generator.faces.svg.document import Document, Loader
from generator.faces.svg.flowed.lines import set_flowed_text
from generator.faces.svg.fonts import LiveText, NamedFont
from generator.faces.svg.markup import NAMESPACE
from generator.faces.svg.repairs import repair
from generator.faces.svg.values import NotExact, numbers
from generator.source import effort
from generator.source.diagnostics import Place, error
from generator.system import cache

if TYPE_CHECKING:
    from PIL.Image import Image

_STEPS_OF_A_PROCESS = 30_000
# For a system that cannot limit a process's own time, and long enough for a busy machine.
_WAITS = 1 if sys.platform == "win32" else 6
_PIXELS_OF_A_TURN = 2_000_000
_TILED_PIXELS = 16_000_000
_FINEST = 4
_TILES = re.compile(b"<pattern|<feTile")
_SLOW = re.compile(b"<fe(Morphology|ConvolveMatrix|Turbulence)")


class DrawnSvg(NamedTuple):
    """The recipe for an SVG's pixels. `markup` lacks the start of its outer tag, and `units` is its viewBox's width."""

    key: str
    name: str
    markup: bytes
    fonts: tuple[NamedFont, ...]
    language: str
    units: float

    def pixels(self, size: tuple[int, int]) -> "Image":
        drawn = self._finer(size) if _TILES.search(self.markup) and not _SLOW.search(self.markup) else size
        png = cache.remembered(f"svg {self.key} {drawn}", lambda: self._png(drawn))
        return open_image(png).convert("RGBA").resize(size)

    def _finer(self, size: tuple[int, int]) -> tuple[int, int]:
        """Picks a finer size, as resvg rounds a tile to whole pixels and the error adds up from tile to tile.

        Finer pixels keep it small, and with a whole number of them to a unit, most tiles have none.
        """
        finer = min(max(math.sqrt(_TILED_PIXELS / size[0] / size[1]), 1), _FINEST)
        whole = math.floor(size[0] * finer / self.units) * self.units
        if whole >= size[0]:
            finer = whole / size[0]
        return round(size[0] * finer), round(size[1] * finer)

    def _png(self, size: tuple[int, int]) -> bytes:
        """Runs resvg in a process of its own, as a few lines of SVG can take any amount of time or memory."""
        seconds = limits.SVG_SECONDS * math.ceil(size[0] * size[1] / _PIXELS_OF_A_TURN)
        with tempfile.TemporaryDirectory(prefix="punchboard-") as folder:
            files = [Path(folder, f"{index}.ttf") for index in range(len(self.fonts))]
            for file, font in zip(files, self.fonts, strict=True):
                file.write_bytes(font.file())
            order = {
                "library": str(Path(resvg_py.__file__).parent.parent),
                "seconds": seconds,
                "bytes": limits.SVG_MEMORY,
                "folder": folder,
                "fonts": list(map(str, files)),
                "family": self.fonts[0].family if self.fonts else "none",
                "language": self.language,
            }
            command = [sys.executable, "-I", "-S", str(Path(__file__).with_name("worker.py")), json.dumps(order)]
            svg = b'<svg width="%d" height="%d"%b' % (*size, self.markup)
            try:
                done = subprocess.run(command, input=svg, capture_output=True, timeout=seconds * _WAITS)
            except subprocess.TimeoutExpired:
                done = None
        if done and not done.returncode:
            return done.stdout
        if not done or -done.returncode == getattr(signal, "SIGXCPU", None):
            cause = f"takes more than {seconds} seconds to draw"
        elif b"memory" in done.stderr.lower():
            cause = f"needs more than {limits.SVG_MEMORY // limits.MB:,} MB of memory"
        else:
            cause = "cannot be drawn: " + done.stderr.decode(errors="replace").strip().rpartition("\n")[2][:200]
        raise error(Place(self.name), f"the SVG file {cause}", "simplify its filters and patterns, or export it as PNG")


def as_picture(document: Document, loader: Loader, colour: Colour, fonts: Fonts, language: str) -> Picture:
    effort.spend(_STEPS_OF_A_PROCESS)
    text = LiveText(fonts, loader, document.name)
    set_flowed_text(document, text, loader)
    markup = _markup(document, text.families, colour).removeprefix(b"<svg")
    language = language if b"systemLanguage" in markup else "en"
    described = [(named.family, named.font.key, named.bold, named.italic) for named in text.files]
    key = key_of(markup + repr((described, language, resvg_py.__resvg_version__)).encode())
    units = document.size[0]
    with suppress(NotExact, IndexError):
        units = max(numbers(document.root.get("viewBox", ""))[2], 1e-6)
    drawn = DrawnSvg(key, document.name, markup, tuple(text.files), language, units)
    return Picture(key, document.name, drawn, largest(document.size, limits.DRAWN_PIXELS), is_drawn=True)


def _markup(document: Document, families: Mapping[str, str], colour: Colour | None) -> bytes:
    """Writes a file for resvg. With a `colour` it is the outermost one, which is stretched to fill whole pixels."""
    root, (width, height) = document.root, map(str, document.size)
    repair(root)
    background = root.attrib.pop("background-color", None)
    for node in root.iter():
        family = node.attrib.pop("font-family", "")
        if family and family in families:
            node.set("font-family", families[family])
        if styled := [f"{name}:{node.attrib.pop(name)}" for name in css.ONLY_IN_CSS if name in node.attrib]:
            node.set("style", ";".join(part.partition(";")[0] for part in styled))
    for node, image in document.images.items():
        kind, data = image.portable() if isinstance(image, Picture) else ("svg+xml", _markup(image, families, None))
        node.set("href", f"data:image/{kind};base64,{base64.b64encode(data).decode()}")
    root.attrib |= {"x": "0", "y": "0", "width": width, "height": height}
    outer = Element("svg", {"xmlns": NAMESPACE})
    if "" in families:
        outer.set("font-family", families[""])
    if background:
        SubElement(outer, "rect", width=width, height=height, fill=background)
    # A browser turns the whole picture about its middle.
    turned = {"transform": root.attrib.pop("transform", ""), "transform-origin": root.get("transform-origin", "center")}
    (SubElement(outer, "g", turned) if turned["transform"] else outer).append(root)
    if colour is None:
        outer.attrib |= {"width": width, "height": height, "preserveAspectRatio": root.get("preserveAspectRatio", "")}
    else:
        outer.set("preserveAspectRatio", "none")
        # Art that does not use the colour is then drawn once for all colours.
        if any("currentColor" in value for node in root.iter() for value in node.attrib.values()):
            outer.set("color", colour.as_typed())
    outer.set("viewBox", f"0 0 {width} {height}")
    return tostring(outer, encoding="unicode").encode()
