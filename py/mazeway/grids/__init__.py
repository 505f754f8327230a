"""The shapes that a maze can have."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from mazeway.grids.base import MAX_CELLS, Grid, Moves, Point, Position, Side
from mazeway.grids.circle import CircleGrid
from mazeway.grids.hexagon import HexGrid
from mazeway.grids.square import BlockGrid, PictureGrid, SquareGrid
from mazeway.grids.triangle import TriangleGrid
from mazeway.messages import Message, choose

__all__ = [
    "MAX_CELLS",
    "SHAPES",
    "BlockGrid",
    "CircleGrid",
    "Grid",
    "Moves",
    "PictureGrid",
    "Point",
    "Position",
    "Shape",
    "Side",
    "SquareGrid",
    "make_grid",
]


class Shape(NamedTuple):
    name: str
    grid: Callable[[int, int], Grid]

    @property
    def title(self) -> str:
        return str(Message(f"shape_{self.name}"))


SHAPES: Mapping[str, Shape] = {
    grid.shape: Shape(grid.shape, grid)
    for grid in (SquareGrid, BlockGrid, HexGrid, TriangleGrid, CircleGrid)
}


def make_grid(shape: str, rows: int, cols: int | None = None) -> Grid:
    return choose(SHAPES, shape, "word_shape").grid(rows, rows if cols is None else cols)
