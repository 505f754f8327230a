"""What a solver is given, and what it gives back."""

from array import array
from collections.abc import Callable, Generator, Sequence
from functools import cached_property, lru_cache
from itertools import compress
from math import inf
from typing import TypeAlias

from mazeway.grids import BlockGrid, Moves, SquareGrid
from mazeway.grids.lattice import HEADINGS
from mazeway.grids.square import DIAGONAL
from mazeway.maze import IS_FLOOR, Maze
from mazeway.messages import MazeError
from mazeway.steps import Step

UNSEEN = -1

Strides: TypeAlias = tuple[tuple[int, float], ...]
Search: TypeAlias = Generator[Step, None, list[int]]
"""Yields its steps, and returns the cells from the start to a goal: none if it found no way."""


class Problem:
    """One question about a maze. A cell's neighbours are `cell + move` for `moves[exits[cell]]`."""

    def __init__(self, maze: Maze, *, diagonal: bool = False) -> None:
        self.maze, self.grid, self.diagonal = maze, maze.grid, diagonal
        self.size = maze.grid.size
        self.start, self.goals = maze.start_cell, frozenset(maze.goal_cells)
        self.exits, self.moves = maze.routes()
        if diagonal:
            if not isinstance(maze.grid, BlockGrid):
                raise MazeError("diagonal_needs_blocks")
            if "diagonals" not in maze.memo:
                maze.memo["diagonals"] = maze.grid.with_diagonals(maze.passages)
            self.exits = maze.memo["diagonals"]

    @property
    def is_uniform(self) -> bool:
        """Whether every step costs the same."""
        return not self.diagonal and self.maze.costs is None

    @cached_property
    def costs(self) -> Sequence[float]:
        """What each cell costs to enter."""
        return self.maze.costs or b"\1" * self.size

    def is_diagonal(self, cell: int, neighbor: int) -> bool:
        (row, col), (to_row, to_col) = (
            divmod(cell, self.grid.cols),
            divmod(neighbor, self.grid.cols),
        )
        return self.diagonal and row != to_row and col != to_col

    @cached_property
    def strides(self) -> "list[Strides] | _UnitStrides":
        """Like `moves`, with the length of each move beside it."""
        if isinstance(self.grid, SquareGrid):
            return _square_strides(self.grid.cols)
        return _UnitStrides(self.moves)

    @cached_property
    def estimate(self) -> Callable[[int], float]:
        """The least that the way from a cell to the nearest goal could cost."""
        grid, maze = self.grid, self.maze
        steps_to = grid.steps_to
        if self.diagonal and isinstance(grid, BlockGrid):
            steps_to = grid.diagonal_steps_to
        estimates = [steps_to(goal) for goal in maze.goal_cells]
        if maze.costs and "cheapest" not in maze.memo:
            maze.memo["cheapest"] = min(compress(maze.costs, maze.ground.translate(IS_FLOOR)))
        cheapest: float = maze.memo.get("cheapest", 1)
        if len(estimates) == cheapest == 1:
            return estimates[0]
        return lambda cell: cheapest * min(estimate(cell) for estimate in estimates)

    def blank_trail(self) -> "array[int]":
        """A `came_from` table in which only the start has been seen."""
        came_from = array("i", [UNSEEN]) * self.size
        came_from[self.start] = self.start
        return came_from

    def blank_costs(self) -> "array[float]":
        return array("d", [inf]) * self.size


@lru_cache(maxsize=8)
def _square_strides(cols: int) -> list[Strides]:
    steps = [(down * cols + right, DIAGONAL if down and right else 1.0) for down, right in HEADINGS]
    return [tuple(steps[turn] for turn in range(8) if mask >> turn & 1) for mask in range(256)]


class _UnitStrides(dict[int, Strides]):
    def __init__(self, moves: Moves) -> None:
        self.moves = moves

    def __missing__(self, exits: int) -> Strides:
        self[exits] = tuple((move, 1.0) for move in self.moves[exits])
        return self[exits]


def path_to(cell: int, came_from: Sequence[int]) -> list[int]:
    """Follow `came_from` back to the cell that came from itself, and return the way forward."""
    path = [cell]
    while (previous := came_from[cell]) != cell:
        path.append(cell := previous)
    path.reverse()
    return path
