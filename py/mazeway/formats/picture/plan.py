"""From ink to a plan of the maze: its walls and its outline, with all else left out."""

from typing import NamedTuple

from mazeway.formats.picture.bitmap import Bitmap
from mazeway.formats.picture.measures import corridor_width, strokes, usual_width
from mazeway.formats.picture.pieces import Pausing, Piece, pieces_of, runs_of
from mazeway.messages import MazeError

_MOST_RUNS = 2_000_000
_CELLS_WANTED = 120_000
_FEWEST_ACROSS, _MOST_ACROSS = 5, 9
"""Cells across a corridor: enough that a slanting one stays open, and no more than looks well."""


class Plan(NamedTuple):
    walls: Bitmap
    outside: Bitmap
    scale: int
    """Pixels to the side of a cell."""
    corridor: int
    """The usual width of a corridor, in cells."""


def planning(ink: Bitmap) -> Pausing[Plan]:
    if not 0 < (ink - ink.shifted(0, 1)).area <= _MOST_RUNS:
        raise MazeError("picture_no_maze")
    pieces = yield from pieces_of(ink)
    main = max(pieces, key=lambda piece: _prominence(piece, ink))
    yield
    heart = ink.cropped(slice(main.top, main.bottom), slice(main.left, main.right))
    corridor, stroke = corridor_width(heart), usual_width(strokes(heart))
    if not 0 < 2 * corridor < main.extent or main.extent < min(ink.rows, ink.cols) / 12:
        raise MazeError("picture_no_maze")
    scale = _scale_for(corridor, heart.rows * heart.cols)
    across = -(-corridor // scale)
    yield

    long = min(main.extent / 4, 5 * corridor)
    long_pieces = []
    for piece in pieces:
        if piece.extent >= long and not (yield from _is_frame(piece, main, ink)):
            long_pieces.append(piece)
    body = yield from _joined_to(main, ink.drawn(runs_of(long_pieces)).pooled(scale), scale, across)
    outside = yield from _outside_of(body, radius=across + across // 4 + 1)

    is_outside = outside.lines()
    kept = [
        piece
        for piece in pieces
        if not _is_litter(piece, corridor, stroke)
        and 2 * sum(is_outside[row // scale][left // scale] for row, left, _ in piece.runs)
        < len(piece.runs)
    ]
    yield
    walls = ink.drawn(runs_of(kept))
    yield
    mended = ~(~walls).thick_parts(corridor // 4 + 1)
    return Plan(body | (mended.pooled(scale) - outside), outside, scale, across)


def _prominence(piece: Piece, picture: Bitmap) -> float:
    """The length of a piece's edges, counting most in the middle of the picture and not at all
    at its border, where a table's grain may show."""
    rows, cols = picture.rows, picture.cols
    return sum(
        ((row + 1) * (rows - row) * (left + 1) * (cols - left)) ** 2 for row, left, _ in piece.runs
    )


def _scale_for(corridor: int, area: int) -> int:
    wanted = round((area / _CELLS_WANTED) ** 0.5)
    return max(1, min(max(wanted, round(corridor / _MOST_ACROSS)), corridor // _FEWEST_ACROSS))


def _is_frame(piece: Piece, main: Piece, picture: Bitmap) -> Pausing[bool]:
    """Whether a piece is a plain closed line round the maze, such as the border of a page."""
    if not piece.surrounds(main) or len(piece.runs) > 2.1 * piece.height:
        return False
    spaces = yield from pieces_of(~picture.drawn(piece.runs), diagonal=False)
    return any(piece.surrounds(space) and space.surrounds(main) for space in spaces)


def _is_litter(piece: Piece, corridor: int, stroke: int) -> bool:
    """A speck, or a dot or a letter that fits in a corridor."""
    is_speck = piece.area < stroke * stroke / 2 or piece.extent < min(stroke + 1, corridor / 5)
    return is_speck or (piece.extent < corridor and min(piece.height, piece.width) > 2 * stroke)


def _joined_to(main: Piece, walls: Bitmap, scale: int, across: int) -> Pausing[Bitmap]:
    """The walls that can be reached from the main one by crossing corridors."""
    row, col = main.first
    groups = yield from pieces_of(walls.grown(across))
    group = next(group for group in groups if group.holds((row // scale, col // scale)))
    return walls & walls.drawn(group.runs)


def _outside_of(walls: Bitmap, radius: int) -> Pausing[Bitmap]:
    """What a ball covers as it rolls round the maze: it follows bays, but fits through no gate."""
    margin = radius + 1
    clear = ~walls.padded(margin).grown_round(radius)
    yield
    spaces = yield from pieces_of(clear, diagonal=False)
    swept = clear.drawn(spaces[0].runs).grown_round(radius)
    # A cell more sweeps away the slivers that the ball leaves along a rough wall.
    swept = swept.with_neighbors() if radius > 4 else swept
    return swept.cropped(slice(margin, -margin), slice(margin, -margin)) - walls
