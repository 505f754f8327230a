"""Whether the walls are the dark or the light part of a picture."""

from statistics import median

from mazeway.formats.picture.bitmap import Bitmap
from mazeway.formats.picture.gray import Gray
from mazeway.formats.picture.measures import gaps, strokes, usual_width

_TILES_A_SIDE = 10
_CLEARLY_WIDER = 1.5


def walls_are_dark(gray: Gray, dark: Bitmap, *, flat: bool) -> bool:
    """Walls are thinner than corridors. Where both are as wide, the outer wall decides."""
    if flat:
        dark_width, light_width = usual_width(gaps(~dark)), usual_width(gaps(dark))
    else:
        dark_share = _dark_share(gray)
        dark_width, light_width = round(100 * dark_share), round(100 - 100 * dark_share)
    thinner, wider = sorted((dark_width, light_width))
    if thinner and wider > _CLEARLY_WIDER * thinner:
        return dark_width == thinner
    return _outer_wall_is_dark(dark)


def _dark_share(gray: Gray) -> float:
    """The usual share of dark pixels where there are lines, each place judged by its own light."""
    small = gray.thinned(max(1, min(gray.rows, gray.cols) // 400))
    side = max(16, min(small.rows, small.cols) // _TILES_A_SIDE)
    lines = [small.values[top : top + small.cols] for top in range(0, small.size, small.cols)]
    tiles = []
    for top in range(0, small.rows, side):
        for left in range(0, small.cols, side):
            tile = b"".join(line[left : left + side] for line in lines[top : top + side])
            low, high = min(tile), max(tile)
            light = tile.translate(None, bytes(range((low + high + 1) // 2)))
            tiles.append((high - low, 1 - len(light) / len(tile)))
    strongest, _ = max(tiles)
    return median(share for contrast, share in tiles if contrast >= strongest / 2)


def _outer_wall_is_dark(dark: Bitmap) -> bool:
    edge = dark.rim()
    edge_is_dark = edge.count(1) > len(edge) / 2
    figure = ~dark if edge_is_dark else dark
    if not figure or 0 < edge.count(1) < len(edge):
        is_outer_wall = _breaks(edge, 1 - edge_is_dark) <= 4 and _corners_match(dark, edge_is_dark)
        return edge_is_dark or not is_outer_wall
    # An unbroken edge is a margin, unless it is as thick as a wall and holds no wall within.
    rows, cols = figure.bounds()
    margins = rows.start, cols.start, dark.rows - rows.stop, dark.cols - cols.stop
    as_thick_as_a_wall = max(margins) <= _CLEARLY_WIDER * usual_width(strokes(figure))
    holds_a_wall = _breaks(figure.cropped(rows, cols).rim(), 0) <= 2
    return edge_is_dark == (as_thick_as_a_wall and not holds_a_wall)


def _breaks(rim: bytes, value: int) -> int:
    return (rim + rim[:1]).count(bytes((1 - value, value)))


def _corners_match(bitmap: Bitmap, value: int) -> bool:
    flags = bitmap.flags()
    return flags[0] == flags[-1] == value
