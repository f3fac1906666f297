"""What is taken as a plainly whole JPEG, Pillow decodes too."""

import io
from random import Random

import pytest
from PIL import Image
from support import image_bytes

from generator.faces.images.jpeg_parts import plain


@pytest.mark.parametrize(("mode", "options"), [("L", {}), ("RGB", {"optimize": True}), ("RGB", {"subsampling": 0})])
def test_damage_that_stops_a_decoder_is_never_taken_as_whole(mode, options):
    whole = image_bytes(Image.radial_gradient("L").resize((40, 24)).convert(mode), "JPEG", **options)
    assert plain(whole) == (mode, (40, 24))
    assert not any(plain(whole[:end]) for end in range(len(whole)))
    luck, taken = Random(1), 0
    for _ in range(4000):
        at = luck.randrange(len(whole))
        data = whole[:at] + luck.choice([luck.randbytes(1), b"", b"\xff", b"\0", b"\1\2"]) + whole[at + 1 :]
        if (found := plain(data)) and max(found.size) < 1000:
            (image := Image.open(io.BytesIO(data))).load()
            assert found == (image.mode, image.size)
            taken += 1
    assert 500 < taken < 3500
