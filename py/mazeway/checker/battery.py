"""The mazes that every solver is tried on: the same ones each time, on every machine."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from mazeway.checker.puzzle import Puzzle
from mazeway.generators import generate
from mazeway.maze import FLOOR, WALL

LARGE_SIDE = 101
_SIZES = ((3, 4), (5, 3), (4, 7), (6, 6), (8, 5), (7, 10), (9, 9), (12, 8), (10, 13))


class Case(NamedTuple):
    group: str
    puzzle: Puzzle


@cache
def battery(*, free_ends: bool) -> list[Case]:
    """Smallest first. Without `free_ends`, every maze goes from corner to corner."""
    groups = {
        "tiny": _tiny(),
        "perfect": _carved(braid=0),
        "loops": _carved(braid=0.8),
        "open": _fields(),
        "no_path": _unsolvable(),
        "oblong": _oblong(),
        "ends": _ends_anywhere() if free_ends else iter(()),
        "large": iter([_large()]),
    }
    cases = [Case(group, puzzle) for group, puzzles in groups.items() for puzzle in puzzles]
    return sorted(cases, key=lambda case: case.puzzle.rows * case.puzzle.cols)


def serpentine(side: int) -> Puzzle:
    """One corridor that winds through a square whose side is 1 more than a multiple of 4."""
    matrix = [[row % 2] * side for row in range(side)]
    for row in range(1, side, 2):
        matrix[row][-1 if row % 4 == 1 else 0] = FLOOR
    return Puzzle.of(matrix)


def _every_maze(rows: int, cols: int) -> Iterator[Puzzle]:
    for inner in product((FLOOR, WALL), repeat=rows * cols - 2):
        cells = (FLOOR, *inner, FLOOR)
        yield Puzzle.of(cells[top : top + cols] for top in range(0, len(cells), cols))


def _smallest() -> Iterator[Puzzle]:
    for size in (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2):
        yield from _every_maze(*size)


def _tiny() -> Iterator[Puzzle]:
    yield Puzzle.of([[FLOOR]])
    yield from filter(Puzzle.shortest_path, _smallest())


def _borderless(rooms_down: int, rooms_across: int, seed: int, braid: float = 0) -> Puzzle:
    matrix = generate(rooms_down, rooms_across, seed=seed, braid=braid).to_matrix()
    return Puzzle.of(row[1:-1] for row in matrix[1:-1])


def _carved(braid: float) -> Iterator[Puzzle]:
    for side, seed in product(range(3, 8), range(6 if braid else 2)):
        yield _borderless(side, side, seed, braid)


def _scattered(density: float, count: int) -> Iterator[Puzzle]:
    random = Random(count).random
    for _, (rows, cols) in product(range(count), _SIZES):
        matrix = [[int(random() < density) for _ in range(cols)] for _ in range(rows)]
        matrix[0][0] = matrix[-1][-1] = FLOOR
        yield Puzzle.of(matrix)


def _fields() -> Iterator[Puzzle]:
    yield Puzzle.of([[FLOOR] * 4] * 4)
    yield from filter(Puzzle.shortest_path, _scattered(0.27, 24))


def _unsolvable() -> Iterator[Puzzle]:
    for puzzle in (*_smallest(), *_scattered(0.4, 2)):
        if not puzzle.shortest_path():
            yield puzzle
    yield Puzzle.of([[FLOOR] * 9] * 9).with_cell((7, 8), WALL).with_cell((8, 7), WALL)


def _oblong() -> Iterator[Puzzle]:
    for rooms_down, rooms_across in (1, 6), (6, 1), (2, 7), (7, 2), (4, 9), (9, 4):
        yield _borderless(rooms_down, rooms_across, seed=0, braid=0.3)


def _ends_anywhere() -> Iterator[Puzzle]:
    random = Random(0).random
    walled = (
        generate(rows, cols, seed=seed, braid=0.6).to_matrix()
        for (rows, cols), seed in product([(2, 2), (3, 4), (5, 4), (6, 7)], range(8))
    )
    for matrix in (*walled, *(puzzle.lists() for puzzle in _scattered(0.25, 5))):
        puzzle = Puzzle.of(matrix)
        floor = list(filter(puzzle.is_open, product(range(puzzle.rows), range(puzzle.cols))))
        start, goal = (floor[int(random() * len(floor))] for _ in range(2))
        if (moved := Puzzle.of(matrix, start, goal)).shortest_path():
            yield moved


def _large() -> Puzzle:
    """Its path is too long for a recursive search to walk."""
    rooms = (LARGE_SIDE + 1) // 2
    mazes = (_borderless(rooms, rooms, seed) for seed in range(100))
    return next(puzzle for puzzle in mazes if len(puzzle.shortest_path()) > 1200)
