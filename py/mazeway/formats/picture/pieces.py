"""The connected pieces of a bitmap."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Generator, Iterable
from functools import cached_property
from itertools import chain
from typing import TypeAlias, TypeVar

from mazeway.formats.picture.bitmap import Bitmap, Run
from mazeway.grids import Position
from mazeway.work import SLICE

T = TypeVar("T")

Pausing: TypeAlias = Generator[None, None, T]
"""A stage of work that pauses often. It does not know its share of the whole."""

_RUN = re.compile(b"\1+")


class Piece:
    def __init__(self, runs: list[Run]) -> None:
        self.runs = runs
        self.top, self.bottom = runs[0][0], runs[-1][0] + 1
        self.left, self.right = min(run[1] for run in runs), max(run[2] for run in runs)
        self.height, self.width = self.bottom - self.top, self.right - self.left
        self.extent = max(self.height, self.width)

    @cached_property
    def area(self) -> int:
        return sum(right - left for _, left, right in self.runs)

    @property
    def first(self) -> Position:
        return self.runs[0][:2]

    @property
    def middle(self) -> Position:
        return (self.top + self.bottom) // 2, (self.left + self.right) // 2

    def holds(self, position: Position) -> bool:
        row, col = position
        return any(at == row and left <= col < right for at, left, right in self.runs)

    def surrounds(self, other: Piece) -> bool:
        return (
            self.top < other.top
            and self.left < other.left
            and self.bottom > other.bottom
            and self.right > other.right
        )


def runs_of(pieces: Iterable[Piece]) -> Iterable[Run]:
    return chain.from_iterable(piece.runs for piece in pieces)


def pieces_of(bitmap: Bitmap, *, diagonal: bool = True) -> Pausing[list[Piece]]:
    """The pieces in reading order. Pixels that meet at a corner are joined if `diagonal`."""
    runs: list[Run] = []
    leaders: list[int] = []

    def leader_of(run: int) -> int:
        while leaders[run] != run:
            leaders[run] = leaders[leaders[run]]
            run = leaders[run]
        return run

    above = 0
    for row, line in enumerate(bitmap.lines()):
        row_start = len(runs)
        for match in _RUN.finditer(line):
            left, right = match.span()
            leader = len(runs)
            runs.append((row, left, right))
            leaders.append(leader)
            while above < row_start and runs[above][2] + diagonal <= left:
                above += 1
            touching = above
            while touching < row_start and runs[touching][1] < right + diagonal:
                other = leader_of(touching)
                leaders[leader] = leader = other
                touching += 1
        above = row_start
        if row_start // SLICE != len(runs) // SLICE:
            yield

    groups: defaultdict[int, list[Run]] = defaultdict(list)
    for number, run in enumerate(runs):
        groups[leader_of(number)].append(run)
        if number % SLICE == 0:
            yield
    pieces = []
    for number, group in enumerate(groups.values()):
        pieces.append(Piece(group))
        if number % SLICE == 0:
            yield
    return pieces
