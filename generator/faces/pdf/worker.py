"""A program that reads a PDF from its input. It writes a part of a page as a PNG, or with no page all marks as JSON."""

import json
import sys
from contextlib import suppress

import pypdfium2
from pypdfium2 import raw

_KINDS = {raw.FPDF_PAGEOBJ_PATH: "shape", raw.FPDF_PAGEOBJ_SHADING: "shape", raw.FPDF_PAGEOBJ_IMAGE: "picture"}


def _mark(mark: pypdfium2.PdfObject) -> tuple[int, str, tuple[float, ...]]:
    return raw.FPDFPageObj_GetMarkedContentID(mark), _KINDS.get(mark.type, "text"), mark.get_bounds()


def main() -> None:
    order = json.loads(sys.argv[1])
    if sys.platform != "win32":
        import resource

        for kind, amount in {resource.RLIMIT_CORE: 0, resource.RLIMIT_DATA: order["bytes"]}.items():
            # The user's own limit may be lower, and macOS has none on memory.
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (amount, resource.getrlimit(kind)[1]))
    document = pypdfium2.PdfDocument(sys.stdin.buffer.read())
    if "page" not in order:
        print(json.dumps([list(map(_mark, page.get_objects(max_depth=1))) for page in document]))
        return
    page = document[order["page"]]
    bitmap = pypdfium2.PdfBitmap.new_native(*order["size"], raw.FPDFBitmap_BGRA)
    bitmap.fill_rect((255, 255, 255, 0), 0, 0, *order["size"])
    raw.FPDF_RenderPageBitmap(bitmap, page, *order["placed"], 0, 0)
    bitmap.to_pil().save(sys.stdout.buffer, "PNG", compress_level=1)


if __name__ == "__main__":
    main()
