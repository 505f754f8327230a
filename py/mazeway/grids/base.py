"""What every grid knows: who neighbours whom, and where each cell lies."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from math import atan2, tau
from operator import index
from typing import ClassVar, NamedTuple, Protocol, TypeAlias

from mazeway.messages import MazeError, Message, quoted

MAX_CELLS = 10_000_000

Position: TypeAlias = tuple[int, int]
Point: TypeAlias = tuple[float, float]
Doors: TypeAlias = Mapping[int, tuple[int, int]]
"""From the offset of each neighbour, clockwise, to this cell's bit for it and its bit back."""


class Moves(Protocol):
    """`moves[exits[cell]]` holds the offsets of the cells one passage away, clockwise."""

    def __getitem__(self, exits: int, /) -> tuple[int, ...]: ...


class Side(NamedTuple):
    """One side of a cell, running clockwise round it. `y` grows downward."""

    bit: int
    start: Point
    end: Point
    radius: float = 0.0
    """Not 0 for an arc about the grid's centre: positive clockwise, negative anticlockwise."""

    @property
    def middle(self) -> Point:
        return (self.start[0] + self.end[0]) / 2, (self.start[1] + self.end[1]) / 2


def checked_length(length: int, what: str) -> int:
    try:
        if index(length) >= 1:
            return index(length)
    except TypeError:
        pass
    raise MazeError("bad_length", what=Message(what), value=quoted(length))


def checked_size(cells: int) -> int:
    if cells > MAX_CELLS:
        raise MazeError("too_many_cells", limit=f"{MAX_CELLS:,}")
    return cells


class Grid(ABC):
    """Cells are the integers `0..size-1`. A circle of diameter 1 about fits inside each."""

    shape: ClassVar[str]
    rows: int
    cols: int
    size: int
    width: float
    height: float
    kinds: Sequence[int]
    """For each cell, its entry in `doors`."""
    doors: Sequence[Doors]

    @abstractmethod
    def row(self, row: int) -> range:
        """The cells of one row or ring."""

    @abstractmethod
    def position(self, cell: int) -> Position: ...

    @abstractmethod
    def center(self, cell: int) -> Point: ...

    @abstractmethod
    def sides(self, cell: int) -> list[Side]: ...

    @abstractmethod
    def open_between(self, floor: bytes) -> bytes:
        """The passages that join every two neighbours whose `floor` is 1."""

    @abstractmethod
    def is_two_way(self, passages: bytes) -> bool:
        """Whether each passage, which must be between neighbours, is open from both its cells."""

    @abstractmethod
    def routes(self, passages: bytes) -> tuple[Sequence[int], Moves]:
        """`exits` and `moves`, the form in which algorithms read passages."""

    @abstractmethod
    def steps_to(self, goal: int) -> Callable[[int], float]:
        """An estimate of the steps from a cell to `goal` that is never too high."""

    @abstractmethod
    def layout(self) -> dict[str, object]:
        """The geometry in a few numbers, from which a painter can place any cell."""

    @property
    def extent(self) -> tuple[int, int]:
        """The rows and columns that positions count."""
        return self.rows, self.cols

    @property
    def corners(self) -> tuple[int, int]:
        """The usual start and goal."""
        return 0, self.size - 1

    def cell(self, position: Position) -> int | None:
        """The cell at a position, or None outside the grid."""
        row, col = position
        if 0 <= row < self.rows and 0 <= col < len(self.row(row)):
            return self.row(row)[col]
        return None

    def positions(self, cells: Sequence[int]) -> list[Position]:
        return list(map(self.position, cells))

    def around(self, cell: int) -> list[int]:
        """The cells that share a side with this one, wall or no wall."""
        return [cell + offset for offset in self.doors[self.kinds[cell]]]

    def across(self, cell: int, bit: int) -> int | None:
        """The cell beyond one side, or None at the border."""
        doors = self.doors[self.kinds[cell]]
        return next((cell + offset for offset, door in doors.items() if door[0] == bit), None)

    def door(self, cell: int, neighbor: int) -> tuple[int, int]:
        return self.doors[self.kinds[cell]][neighbor - cell]

    def bearing(self, cell: int, side: Side) -> int:
        """Which way a side faces, in eighths of a turn clockwise from the right."""
        (x, y), (to_x, to_y) = self.center(cell), side.middle
        return round(atan2(to_y - y, to_x - x) / tau * 8) % 8

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @property
    def _identity(self) -> tuple[object, ...]:
        return self.shape, self.rows, self.cols, self.extent
