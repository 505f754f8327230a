"""Simpler mazes to try in place of one that shows a flaw."""

from collections.abc import Iterator
from itertools import product

from mazeway.checker.battery import serpentine
from mazeway.checker.puzzle import Puzzle
from mazeway.grids import Position
from mazeway.maze import FLOOR

_MAX_FINE_CELLS = 400
"""Trying each wall of a maze larger than this would take too long."""


def simpler(puzzle: Puzzle, *, free_ends: bool) -> Iterator[Puzzle]:
    """Each has fewer cells, or as many and fewer walls. The boldest cuts come first."""
    for candidate in _reductions(puzzle):
        has_ends = candidate.is_open(candidate.start) and candidate.is_open(candidate.goal)
        if has_ends and (free_ends or candidate.is_corner_to_corner):
            yield candidate


def _reductions(puzzle: Puzzle) -> Iterator[Puzzle]:
    is_fine = puzzle.rows * puzzle.cols <= _MAX_FINE_CELLS
    if not is_fine:
        # A long way is what most often fails a large maze, and cuts would only break it.
        yield from map(serpentine, range(5, min(puzzle.rows, puzzle.cols), 4))
    turned = _transposed(puzzle)
    for count in 32, 8, 4, 2, 1:
        yield from _without_rows(puzzle, count)
        yield from map(_transposed, _without_rows(turned, count))
    if is_fine:
        for shorter in _without_rows(puzzle, 1):
            yield from map(_transposed, _without_rows(_transposed(shorter), 1))
        for cell in product(range(puzzle.rows), range(puzzle.cols)):
            if not puzzle.is_open(cell):
                yield puzzle.with_cell(cell, FLOOR)


def _transposed(puzzle: Puzzle) -> Puzzle:
    return Puzzle.of(zip(*puzzle.matrix, strict=True), puzzle.start[::-1], puzzle.goal[::-1])


def _without_rows(puzzle: Puzzle, count: int) -> Iterator[Puzzle]:
    """Each way to cut out a band of rows. An end inside it moves to the nearest row left."""
    last = puzzle.rows - count - 1

    def moved(end: Position, top: int) -> Position:
        row, col = end
        return min(row if row < top else max(top, row - count), last), col

    for top in range(last + 2 if last >= 0 else 0):
        matrix = puzzle.matrix[:top] + puzzle.matrix[top + count :]
        yield Puzzle(matrix, moved(puzzle.start, top), moved(puzzle.goal, top))
