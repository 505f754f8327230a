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

    grain = _grain(ink, corridor).pooled(scale).lines()
    long_pieces = []
    for piece in pieces:
        if piece.extent >= min(main.extent / 4, 5 * corridor):
            is_stray = _lies_in(grain, piece, scale) or (yield from _is_frame(piece, main, ink))
            if piece is main or not is_stray:
                long_pieces.append(piece)
    body = yield from _joined_to(main, ink.drawn(runs_of(long_pieces)).pooled(scale), scale, across)
    outside = yield from _outside_of(body, radius=across + across // 4 + 1)

    outside_lines = outside.lines()
    kept = [
        piece
        for piece in pieces
        if not _is_litter(piece, corridor, stroke) and not _lies_in(outside_lines, piece, scale)
    ]
    yield
    walls = ink.drawn(runs_of(kept))
    yield
    mended = walls.with_gaps_filled(corridor // 4)
    return Plan(body | (mended.pooled(scale) - outside), outside, scale, across)


def _prominence(piece: Piece, picture: Bitmap) -> float:
    """The length of a piece's edges. They count most in the middle of the picture and beside
    open space, so that the grain of a table counts for little."""
    rows, cols = picture.rows, picture.cols
    roomy, total, previous_row, previous_right = cols // 50 + 1, 0.0, -1, 0
    for row, left, right in piece.runs:
        space = min(left - previous_right, roomy) if row == previous_row else roomy
        total += space * float((row + 1) * (rows - row) * (left + 1) * (cols - left)) ** 4
        previous_row, previous_right = row, right
    return total


def _scale_for(corridor: int, area: int) -> int:
    wanted = round((area / _CELLS_WANTED) ** 0.5)
    return max(1, min(max(wanted, round(corridor / _MOST_ACROSS)), corridor // _FEWEST_ACROSS))


def _grain(ink: Bitmap, corridor: int) -> Bitmap:
    """Where ink is not solid, yet too dense to hold a corridor: a table's grain, or print."""
    solid = ink.thick_parts(corridor).grown(corridor)
    return ink.with_gaps_filled(corridor // 3).thick_parts(corridor) - solid


def _lies_in(region: list[bytes], piece: Piece, scale: int) -> bool:
    inside = sum(region[row // scale][left // scale] for row, left, _ in piece.runs)
    return 2 * inside >= len(piece.runs)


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
