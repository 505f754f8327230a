"""Rings round one middle cell. A position is `(ring, index)`, clockwise from the top."""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from math import cos, dist, sin, tau

from mazeway.grids.base import (
    Doors,
    Grid,
    Moves,
    Point,
    Position,
    Side,
    checked_length,
    checked_size,
)

OUTWARD, SECOND_OUTWARD, CLOCKWISE, INWARD, ANTICLOCKWISE = (1 << side for side in range(5))
_MASKS = 64


def _ring_lengths(rings: int) -> list[int]:
    lengths, size = [1, 6], 7
    for ring in range(2, rings):
        # Cells split in two once they are 1.5 wide. 710/113 is 2π, the same on every machine.
        too_wide = 2 * 710 * ring >= 3 * 113 * lengths[-1]
        lengths.append(lengths[-1] * (2 if too_wide else 1))
        size = checked_size(size + lengths[-1])
    return lengths[:rings]


class _Moves(dict[int, tuple[int, ...]]):
    """Filled as it is asked: a large grid has thousands of kinds of cell."""

    def __init__(self, doors: Sequence[Doors]) -> None:
        self.doors = doors

    def __missing__(self, exits: int) -> tuple[int, ...]:
        kind, mask = divmod(exits, _MASKS)
        self[exits] = tuple(offset for offset, (bit, _) in self.doors[kind].items() if mask & bit)
        return self[exits]


class CircleGrid(Grid):
    shape = "circle"

    def __init__(self, rows: int, cols: int | None = None) -> None:
        """`rows` counts the middle cell as a ring. The rings decide `cols`."""
        self.rows = checked_length(rows, "word_rows")
        self.lengths = _ring_lengths(self.rows)
        self.firsts = [0, *accumulate(self.lengths)]
        self.cols, self.size = self.lengths[-1], self.firsts[-1]
        self.width = self.height = 2 * self.rows
        self._classify()

    def _classify(self) -> None:
        known: dict[tuple[tuple[int, tuple[int, int]], ...], int] = {}

        def kind(ring: int, index: int) -> int:
            return known.setdefault(tuple(self._doors_at(ring, index).items()), len(known))

        kinds = array("H")
        for ring, length in enumerate(self.lengths):
            if ring > 1 and set(self.lengths[ring - 1 : ring + 2]) == {length}:
                kinds.append(kind(ring, 0))
                kinds += array("H", [kind(ring, 1)]) * (length - 2)
                kinds.append(kind(ring, length - 1))
            else:
                kinds.extend(kind(ring, index) for index in range(length))
        self.kinds = kinds
        self.doors = [dict(doors) for doors in known]

    def _fan(self, ring: int) -> int:
        """How many cells of the next ring lie outside each cell of this one."""
        return self.lengths[ring + 1] // self.lengths[ring] if ring + 1 < self.rows else 0

    def _doors_at(self, ring: int, index: int) -> Doors:
        length, fan = self.lengths[ring], self._fan(ring)
        doors = {length - index + index * fan + k: (OUTWARD << k, INWARD) for k in range(fan)}
        if ring:
            inner, k = divmod(index, self._fan(ring - 1))
            doors[(index + 1) % length - index] = CLOCKWISE, ANTICLOCKWISE
            doors[inner - self.lengths[ring - 1] - index] = INWARD, OUTWARD << k
            doors[(index - 1) % length - index] = ANTICLOCKWISE, CLOCKWISE
        return doors

    @property
    def corners(self) -> tuple[int, int]:
        return self.firsts[-2], 0

    def row(self, row: int) -> range:
        return range(self.firsts[row], self.firsts[row + 1])

    def position(self, cell: int) -> Position:
        ring = bisect_right(self.firsts, cell) - 1
        return ring, cell - self.firsts[ring]

    def _point(self, radius: float, turn: float) -> Point:
        return self.rows + radius * sin(turn * tau), self.rows - radius * cos(turn * tau)

    def center(self, cell: int) -> Point:
        ring, index = self.position(cell)
        return self._point(ring + 0.5 if ring else 0, (index + 0.5) / self.lengths[ring])

    def sides(self, cell: int) -> list[Side]:
        ring, index = self.position(cell)
        arcs, length = (self._fan(ring) or 1) if ring else 6, self.lengths[ring]
        rim = [self._point(ring + 1, (index + k / arcs) / length) for k in range(arcs + 1)]
        sides = [Side(OUTWARD << k, rim[k], rim[k + 1], ring + 1) for k in range(arcs)]
        if ring:
            first, last = self._point(ring, index / length), self._point(ring, (index + 1) / length)
            sides += [
                Side(CLOCKWISE, rim[-1], last),
                Side(INWARD, last, first, -ring),
                Side(ANTICLOCKWISE, first, rim[0]),
            ]
        return sides

    def open_between(self, floor: bytes) -> bytes:
        all_open = [sum(bit for bit, _ in doors.values()) for doors in self.doors]
        passages = bytearray(map(all_open.__getitem__, self.kinds))
        cell = -1
        while (cell := floor.find(0, cell + 1)) >= 0:
            passages[cell] = 0
            for offset, (_, back) in self.doors[self.kinds[cell]].items():
                passages[cell + offset] &= ~back
        return bytes(passages)

    def is_two_way(self, passages: bytes) -> bool:
        return all(
            passages[cell + offset] & back
            for cell, mask in enumerate(passages)
            for offset, (bit, back) in self.doors[self.kinds[cell]].items()
            if mask & bit
        )

    def routes(self, passages: bytes) -> tuple[Sequence[int], Moves]:
        exits = (kind * _MASKS + mask for kind, mask in zip(self.kinds, passages, strict=True))
        return array("i", exits), _Moves(self.doors)

    def steps_to(self, goal: int) -> Callable[[int], float]:
        goal_ring, goal_center = self.position(goal)[0], self.center(goal)
        longest_step = 1.6

        def rings_or_straight_line(cell: int) -> float:
            rings = abs(self.position(cell)[0] - goal_ring)
            return max(rings, dist(self.center(cell), goal_center) / longest_step)

        return rings_or_straight_line

    def layout(self) -> dict[str, object]:
        return {"kind": "rings", "lengths": self.lengths}
