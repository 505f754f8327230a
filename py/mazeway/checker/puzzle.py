"""One question for a solver: a matrix and two ends."""

from collections.abc import Iterable
from typing import NamedTuple

from mazeway.grids import Position
from mazeway.matrix import from_matrix
from mazeway.maze import FLOOR, Maze
from mazeway.solvers import solve


class Puzzle(NamedTuple):
    matrix: tuple[bytes, ...]
    start: Position
    goal: Position

    @classmethod
    def of(
        cls,
        matrix: Iterable[Iterable[int]],
        start: Position = (0, 0),
        goal: Position | None = None,
    ) -> "Puzzle":
        """From corner to corner, unless told otherwise."""
        rows = tuple(map(bytes, matrix))
        return cls(rows, start, goal or (len(rows) - 1, len(rows[0]) - 1))

    @property
    def rows(self) -> int:
        return len(self.matrix)

    @property
    def cols(self) -> int:
        return len(self.matrix[0])

    @property
    def floor_count(self) -> int:
        return sum(row.count(FLOOR) for row in self.matrix)

    @property
    def is_corner_to_corner(self) -> bool:
        return (self.start, self.goal) == ((0, 0), (self.rows - 1, self.cols - 1))

    def contains(self, cell: Position) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def is_open(self, cell: Position) -> bool:
        return self.contains(cell) and self.matrix[cell[0]][cell[1]] == FLOOR

    def with_cell(self, cell: Position, ground: int) -> "Puzzle":
        matrix = self.lists()
        matrix[cell[0]][cell[1]] = ground
        return Puzzle.of(matrix, self.start, self.goal)

    def lists(self) -> list[list[int]]:
        return [list(row) for row in self.matrix]

    def maze(self) -> Maze:
        return from_matrix(self.matrix).with_ends(self.start, self.goal)

    def shortest_path(self) -> list[Position]:
        if not self.is_open(self.start) or not self.is_open(self.goal):
            return []
        return solve(self.maze(), algorithm="bfs").path
