"""punchboard calibrate"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from generator import bundled
from generator.commands import common
from generator.faces.drawing import Form, Group
from generator.faces.geometry import shift
from generator.project import load
from generator.project.drawing.renderer import FaceRenderer
from generator.project.options.printing import PrintSettings
from generator.render.pdf.document import forms_pdf
from generator.system.output import publish


def arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, default=Path("output"), metavar="DIR", help="where to write (default: output)")
    common.print_arguments(parser, ("paper", "landscape", "flip", "offset"))


def run(given: Namespace) -> int:
    settings = PrintSettings().overruled(vars(given))
    renderer = FaceRenderer(load(bundled.TEMPLATES / "calibration"))
    scope = {"flip": settings.flip, "x": settings.offset[0], "y": settings.offset[1]}
    front, back = (renderer.drawing(side, settings.page, scope) for side in ("front", "back"))
    pages = [front, Form([Group(back.children, shift(*settings.offset))], back.box)]
    publish(given.out, {"calibration.pdf": forms_pdf(pages, "Calibration", duplex=settings.duplex)})
    print(f"{given.out / 'calibration.pdf'}: print it on both sides of one sheet, and follow the steps on its back")
    return 0
