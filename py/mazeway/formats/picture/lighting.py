"""Taking the light out of a photo, so that one threshold serves all of it."""

from math import isqrt

from mazeway.formats.picture.bitmap import doubling_steps
from mazeway.formats.picture.gray import Gray
from mazeway.formats.picture.pieces import Pausing
from mazeway.grids.planes import cell_bytes, plane

_PAPER_PIXELS = 400_000
_WHITE = 127
"""Values have seven bits here, which leaves one in each byte for a subtraction to borrow."""

# A root of the brightness makes a line in shadow nearly as deep as one in full light.
_CURVE = bytes(round(_WHITE * (tone / 255) ** 0.6) for tone in range(256))
_INVERSE = bytes(max(0, _WHITE - value) for value in range(256))
_UNLESS_BORROWED = bytes(max(0, value - 128) for value in range(256))


def ink_depth(gray: Gray, window: int, *, dark: bool) -> Pausing[Gray]:
    """How much each pixel stands out from the paper round it.

    The paper is the picture with every line thinner than `window` filled in (a morphological
    closing). Shadows and the table keep their edges in it, so they cancel out.
    """
    picture = gray.translated(_CURVE if dark else _CURVE.translate(_INVERSE))
    step = isqrt(gray.size // _PAPER_PIXELS) + 1
    small, radius = picture.thinned(step), window // step // 2 + 1
    brightest = yield from _brightest_near(small, radius)
    # One pixel more on the way back keeps a shadow's coarse edge from looking like a line.
    closed = yield from _brightest_near(brightest.translated(_INVERSE), radius + 1)
    paper = _enlarged(closed.translated(_INVERSE), step, gray)
    yield
    depths = bytearray()
    for first in range(0, gray.size, _PAPER_PIXELS):
        part = slice(first, first + _PAPER_PIXELS)
        size = len(paper[part])
        difference = (plane(paper[part]) | plane(b"\x80" * size)) - plane(picture.values[part])
        depths += cell_bytes(difference, size).translate(_UNLESS_BORROWED)
        yield
    return Gray(gray.height, gray.width, gray.shrink, bytes(depths))


def _brightest_near(gray: Gray, radius: int) -> Pausing[Gray]:
    rows, cols = gray.rows, gray.cols
    stride = cols + radius
    size = (rows + radius) * stride + radius
    lines = (gray.values[top : top + cols] for top in range(0, gray.size, cols))
    values = plane(bytes(radius).join(lines)) << 8 * radius * (stride + 1)
    spare_bits = plane(b"\x80" * size)
    for unit in (1, stride):
        for step in doubling_steps(2 * radius):
            others = values >> 8 * unit * step
            no_less = (values | spare_bits) - others & spare_bits
            values = others ^ (values ^ others) & no_less - (no_less >> 7)
            yield
    result = cell_bytes(values, size)
    kept = b"".join(result[top : top + cols] for top in range(0, rows * stride, stride))
    return Gray(gray.height, gray.width, gray.shrink, kept)


def _enlarged(small: Gray, step: int, like: Gray) -> bytes:
    wide = bytearray(small.size * step)
    for offset in range(step):
        wide[offset::step] = small.values
    tops = range(0, len(wide), small.cols * step)
    return b"".join(wide[top : top + like.cols] * step for top in tops)[: like.size]
