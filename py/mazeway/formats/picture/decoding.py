"""From the bytes of a picture file to its brightness, by Pillow."""

from __future__ import annotations

import re
import warnings
from io import BytesIO
from typing import TYPE_CHECKING

from mazeway.formats.picture.gray import Gray, shrink_for
from mazeway.messages import MazeError

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 120_000_000

_SIGNATURES = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    # Two letters could begin a text, so the length of the second header must be there too.
    "BMP": rb"BM.{12}[\x0c-\x7c]\0\0\0",
    "WEBP": rb"RIFF.{4}WEBP",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
}
_BLANK_RANGE = 24


def is_picture(data: bytes) -> bool:
    return any(re.match(signature, data, re.DOTALL) for signature in _SIGNATURES.values())


def require_pillow() -> None:
    try:
        import PIL.Image  # noqa: F401
    except ImportError:
        raise MazeError("picture_needs_pillow") from None


def decode(data: bytes) -> Gray:
    """The picture the right way up. Where it is transparent, it lies on white; or on black, if
    nothing would show on white."""
    require_pillow()
    from PIL import Image, ImageOps

    too_large = MazeError("picture_too_large", limit=MAX_PIXELS // 1_000_000)
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(BytesIO(data), formats=list(_SIGNATURES))
            if image.height * image.width > MAX_PIXELS:
                raise too_large
            ImageOps.exif_transpose(image, in_place=True)
            shrink = shrink_for(image.height, image.width)
            values = _brightness(image).reduce(shrink).tobytes()
    except MazeError:
        raise
    except (Image.DecompressionBombError, MemoryError):
        raise too_large from None
    except Exception as error:  # Pillow's decoders raise errors of many kinds.
        raise MazeError("picture_damaged") from error
    return Gray(image.height, image.width, shrink, values)


def _brightness(image: Image) -> Image:
    if image.mode == "LAB":
        return image.getchannel("L")
    if image.mode[0] in "IF":
        return _stretched(image.convert("F"))
    if not image.has_transparency_data:
        return image.convert("L")
    layer = image.convert("RGBA")
    on_white = _flattened(layer, 255)
    return on_white if any(on_white.histogram()[:-_BLANK_RANGE]) else _flattened(layer, 0)


def _flattened(layer: Image, ground: int) -> Image:
    from PIL import Image

    flat = Image.new("L", layer.size, ground)
    flat.paste(layer.convert("L"), mask=layer.getchannel("A"))
    return flat


def _stretched(deep: Image) -> Image:
    """Values of more than eight bits, spread from black to white instead of being cut off."""
    low, high = deep.getextrema()
    assert isinstance(low, float) and isinstance(high, float)
    gain = 255 / (high - low or 1)
    return deep.point(lambda value: (value - low) * gain).convert("L")
