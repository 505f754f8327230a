"""Triangles that point up and down in turn; the top left one points up."""

from mazeway.grids.base import Side
from mazeway.grids.lattice import DOWN, LEFT, RIGHT, UP, Lattice, Tile
from mazeway.messages import MazeError

_BASE, _HEIGHT = 3**0.5, 1.5
_UPRIGHT: Tile = ((RIGHT, (_BASE / 2, 0)), (DOWN, (_BASE, _HEIGHT)), (LEFT, (0, _HEIGHT)))
_INVERTED: Tile = ((RIGHT, (_BASE, 0)), (LEFT, (_BASE / 2, _HEIGHT)), (UP, (0, 0)))


class TriangleGrid(Lattice):
    shape = "triangle"
    pitch = (_BASE / 2, _HEIGHT)
    tiles = (_UPRIGHT, _INVERTED, _INVERTED, _UPRIGHT)

    def __init__(self, rows: int, cols: int) -> None:
        super().__init__(rows, cols)
        if self.cols == 1 and self.rows > 2:
            raise MazeError("triangle_column")

    def bearing(self, cell: int, side: Side) -> int:
        # A slanted side leads along the row, so people call it left or right.
        return side.bit.bit_length() - 1
