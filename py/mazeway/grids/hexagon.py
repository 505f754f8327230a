"""Hexagons with a point at the top; odd rows sit half a cell to the right."""

from collections.abc import Callable

from mazeway.grids import lattice
from mazeway.grids.lattice import DOWN, LEFT, RIGHT, UP, Lattice, Tile

_SIDE = 3**-0.5
_CORNERS = ((1, 0.5), (1, 1.5), (0.5, 2), (0, 1.5), (0, 0.5), (0.5, 0))


def _tile(indent: float, *bits: int) -> Tile:
    return tuple((bit, (x + indent, y * _SIDE)) for bit, (x, y) in zip(bits, _CORNERS, strict=True))


_EVEN = _tile(0, RIGHT, DOWN, lattice.DOWN_LEFT, LEFT, lattice.UP_LEFT, UP)
_ODD = _tile(0.5, RIGHT, lattice.DOWN_RIGHT, DOWN, LEFT, UP, lattice.UP_RIGHT)


class HexGrid(Lattice):
    shape = "hex"
    pitch = (1, 1.5 * _SIDE)
    tiles = (_EVEN, _EVEN, _ODD, _ODD)

    def steps_to(self, goal: int) -> Callable[[int], float]:
        cols = self.cols
        goal_row, goal_col = divmod(goal, cols)

        def hex_distance(cell: int) -> float:
            row, col = divmod(cell, cols)
            down = row - goal_row
            slanted = col - row // 2 - (goal_col - goal_row // 2)
            return max(abs(down), abs(slanted), abs(down + slanted))

        return hex_distance
