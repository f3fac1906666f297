"""Pictures' ICC profiles. All else on a face is sRGB, so a picture with another profile is converted to that."""

import io
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageCms import ImageCmsTransform

Profile = Literal["srgb", "other", "damaged"]
_LEVELS = (0, 16, 64, 128, 192, 255)
_ROUNDING = 2


def _space(image: "Image") -> str:
    if image.mode == "CMYK":
        return "CMYK"
    return "L" if image.mode[0] in "1LI" else "RGB"


@lru_cache(16)
def _to_srgb(profile: bytes, space: str) -> "ImageCmsTransform | None":
    from PIL import ImageCms

    try:
        # Without its cache of one pixel, threads can share a transform.
        flags = ImageCms.Flags.NOCACHE | (ImageCms.Flags.NOOPTIMIZE if space == "L" else 0)
        return ImageCms.buildTransform(io.BytesIO(profile), ImageCms.createProfile("sRGB"), space, "RGB", flags=flags)
    except (ImageCms.PyCMSError, OSError):
        return None


def profile_of(image: "Image") -> Profile:
    """Judges a picture's profile from the head of its file."""
    profile = image.info.get("icc_profile")
    return _judged(profile, _space(image)) if profile else "srgb"


@lru_cache(16)
def _judged(profile: bytes, space: str) -> Profile:
    """Tests what a profile does to colours, as sRGB has many profiles under many names."""
    from PIL import Image

    if not (transform := _to_srgb(profile, space)):
        return "damaged"
    colours = bytes(level for colour in product(_LEVELS, repeat=3) for level in colour)
    samples = Image.frombytes("RGB", (len(colours) // 3, 1), colours).convert(space)
    pairs = zip(samples.convert("RGB").tobytes(), transform.apply(samples).tobytes(), strict=True)
    return "srgb" if all(abs(before - after) <= _ROUNDING for before, after in pairs) else "other"


def in_srgb(image: "Image", original: "Image") -> "Image":
    """Converts `image` to sRGB, by the profile of the `original` from which it was made."""
    space = _space(original)
    if not (transform := _to_srgb(original.info["icc_profile"], space)):
        return image
    converted = transform.apply(image.convert(space))
    if image.mode == "RGBA":
        converted.putalpha(image.getchannel("A"))
    return converted
