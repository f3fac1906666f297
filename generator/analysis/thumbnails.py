"""Small pictures of faces, for a page that needs no other file."""

import base64
import io
from collections.abc import Iterator, Sequence

from PIL.Image import Image

from generator.faces.drawing import Form
from generator.render.pixels import pixels
from generator.system.workers import threaded

_AT_ONCE = 100


def thumbnails(forms: Sequence[Form], longest: int) -> list[str]:
    """Draws faces as data URLs, with `longest` pixels on the longer side."""
    return list(threaded(_data_url, _drawn(forms, longest)))


def _drawn(forms: Sequence[Form], longest: int) -> Iterator[Image]:
    for start in range(0, len(forms), _AT_ONCE):
        part = forms[start : start + _AT_ONCE]
        yield from pixels(part, [longest * 25.4 / max(form.size) for form in part], transparent=True, art_dpi=0)


def _data_url(image: Image) -> str:
    saved = io.BytesIO()
    image.save(saved, "WEBP", quality=85, method=0)
    return f"data:image/webp;base64,{base64.b64encode(saved.getvalue()).decode()}"
