"""The file: PDF/X-1a:2003, as ISO 15930-4 has it."""

import os
import time
from functools import partial
from typing import BinaryIO

import pikepdf
import pydyf

from generator.render.cmyk.flattening import Flattener
from generator.render.cmyk.ink_pictures import separated
from generator.render.cmyk.objects import Copier, numbers
from generator.render.cmyk.page_reader import PageReader
from generator.render.cmyk.painting import resource_names
from generator.render.cmyk.separation import Separation
from generator.render.pdf.objects import Entry, added, stream, text
from generator.render.pdf.stream_writer import StreamWriter
from generator.system.progress import Progress
from generator.system.workers import threaded

_YEAR_2000 = 946_684_800


def write_pdfx(source: BinaryIO, separation: Separation, file: BinaryIO) -> None:
    """Converts a PDF. Links, bookmarks, tags and print settings are left behind: the standard has no place for most."""
    pdf, tree = StreamWriter(file, "1.4"), pydyf.Dictionary({"Type": "/Pages"})
    parent, copy, kids = pdf.reserve(tree), Copier(pdf), pydyf.Array()
    intent = _intent(pdf, separation)  # This works the default profile out, before threads ask for it at once.
    reader, flattener = PageReader(), Flattener(separation)
    made: dict[tuple[str, str], Entry] = {}
    with pikepdf.open(source) as original, Progress("converting to CMYK", len(original.pages)) as progress:
        for page in (page.obj for page in original.pages):
            left, bottom, right, top = numbers(page.MediaBox)
            contents = stream(flattener.operators(reader.marks(page), (left, bottom, right, top)))
            makers, pictures = flattener.painter.makers, flattener.painter.pictures
            made |= {key: make(copy) for key, make in makers.items() if key not in made}
            new = [key for key in pictures if key not in made]
            in_ink = threaded(partial(separated, separation), (pictures[key]() for key in new))
            made |= {key: picture.added_to(pdf) for key, picture in zip(new, in_ink, strict=True)}
            entries = {key: copy(page.get(f"/{key}", page.MediaBox)) for key in ("MediaBox", "BleedBox", "TrimBox")}
            entries |= {
                "Resources": resource_names({key: made[key] for key in (*makers, *pictures)}),
                "Contents": added(pdf, contents),
            }
            kids.append(added(pdf, pydyf.Dictionary({"Type": "/Page", "Parent": parent, **entries})))
            progress.advance()
        tree.update({"Kids": kids, "Count": len(kids)})
        catalog = {"Pages": added(pdf, tree), "OutputIntents": pydyf.Array([intent])}
        pdf.finish(catalog, _about(str(original.docinfo.get("/Title", "")) or "Untitled"))


def read_as_for_pdfx(source: BinaryIO) -> None:
    """Raises Failed for a page that `write_pdfx` would refuse, without the time that converting it takes."""
    reader = PageReader()
    with pikepdf.open(source) as original:
        for page in original.pages:
            reader.marks(page.obj)


def _intent(pdf: StreamWriter, separation: Separation) -> bytes:
    name = pydyf.String(separation.name)
    intent = {"Type": "/OutputIntent", "S": "/GTS_PDFX", "Info": name, "OutputCondition": name}
    intent["OutputConditionIdentifier"] = pydyf.String(separation.condition or "Custom")
    if separation.condition:
        intent["RegistryName"] = "(http://www.color.org)"
    intent["DestOutputProfile"] = added(pdf, stream(separation.profile, {"N": 4}))
    return added(pdf, pydyf.Dictionary(intent))


def _about(title: str) -> dict[str, Entry]:
    """Gives the file's facts. The standard wants dates, which are fixed so that a project gives the same bytes."""
    stated = os.environ.get("SOURCE_DATE_EPOCH", "")
    date = time.strftime("(D:%Y%m%d%H%M%SZ)", time.gmtime((stated.isdecimal() and int(stated[:11])) or _YEAR_2000))
    makers = {"Creator": "(Punchboard)", "Producer": "(Punchboard)", "CreationDate": date, "ModDate": date}
    return {"Title": text(title), **makers, "Trapped": "/False", "GTS_PDFXVersion": "(PDF/X-1a:2003)"}
