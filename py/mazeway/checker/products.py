"""Reading what a generator returned, and judging it."""

from typing import Any, NamedTuple

from mazeway.checker.answers import described
from mazeway.checker.budget import Limits
from mazeway.checker.program import Outcome, Program, Watch
from mazeway.checker.report import Flaw
from mazeway.matrix import border_openings, from_matrix
from mazeway.maze import FLOOR, Maze
from mazeway.measure import distances
from mazeway.messages import MazeError, Message
from mazeway.work import finish


class Order(NamedTuple):
    """One question for a generator."""

    rows: int
    cols: int
    seed: int

    @property
    def size(self) -> str:
        return f"{self.rows}x{self.cols}"

    @property
    def is_even(self) -> bool:
        return self.rows % 2 == 0 or self.cols % 2 == 0


class Product(NamedTuple):
    outcome: Outcome
    matrix: Any
    maze: Maze | None
    flaws: list[Flaw]
    """At most one failure, and it comes first."""

    @property
    def failure(self) -> Flaw | None:
        return next((flaw for flaw in self.flaws if flaw.kind == "failure"), None)


def produce(program: Program, order: Order, limits: Limits, watch: Watch | None = None) -> Product:
    arguments = {"rows": order.rows, "cols": order.cols}
    outcome = program.call(arguments, limits, seed=order.seed, watch=watch)
    if outcome.mishap:
        return Product(outcome, None, None, [outcome.mishap])
    matrix = _matrix_in(outcome.result)
    try:
        maze = from_matrix(matrix)
    except MazeError as error:
        problem = Message("check_not_a_maze", value=described(outcome.result))
        return Product(
            outcome, None, None, [Flaw(problem, error.message, program.entry.node.lineno)]
        )
    maze, flaw = _judge_layout(maze, order)
    flaws = [flaw for flaw in (_judge_size(maze, order), flaw) if flaw]
    return Product(outcome, matrix, maze, flaws)


def _matrix_in(result: Any) -> Any:
    """The matrix may come first in a tuple, with its ends."""
    match result:
        case tuple([[[*_], *_] as matrix, *_]):
            return matrix
    return result


def _counts_rooms(maze: Maze, order: Order) -> bool:
    return (maze.rows, maze.cols) == (2 * order.rows + 1, 2 * order.cols + 1)


def _judge_size(maze: Maze, order: Order) -> Flaw | None:
    got = maze.rows, maze.cols
    if got == (order.rows, order.cols):
        return None
    if _counts_rooms(maze, order):
        return Flaw(Message("check_counts_rooms"), kind="remark")
    problem = Message("check_wrong_size", got=f"{maze.rows}x{maze.cols}", size=order.size)
    if got == (order.cols, order.rows):
        return Flaw(problem, Message("check_cause_swapped_size"))
    if order.is_even and maze.rows % 2 == maze.cols % 2 == 1:
        return Flaw(problem, Message("check_cause_made_odd"))
    return Flaw(problem)


def _ends(maze: Maze) -> tuple[int, int]:
    """Where the maze means its entrance and exit to be. The exit may turn out to be a wall."""
    first, last = maze.ground.find(FLOOR), maze.grid.size - 1
    if first == 0 or min(maze.rows, maze.cols) < 3 or maze.ground[last] == FLOOR:
        return first, last
    if len(border_openings(maze)) == 2:
        return maze.start_cell, maze.goal_cells[0]
    return first, last - maze.cols - 1


def _judge_layout(maze: Maze, order: Order) -> tuple[Maze, Flaw | None]:
    """The maze between the ends that show its flaw, if it has one."""
    entrance, way_out = _ends(maze)
    steps = finish(distances(maze, entrance))
    floor = [cell for cell, ground in enumerate(maze.ground) if ground == FLOOR]
    maze = maze.between(entrance, [way_out if maze.ground[way_out] == FLOOR else floor[-1]])
    if steps[way_out] < 0:
        problem = Message(
            "check_exit_cut_off", start=str(maze.start), exit=str(maze.grid.position(way_out))
        )
        is_even = order.is_even and not _counts_rooms(maze, order)
        return maze, Flaw(problem, Message("check_cause_even_size") if is_even else None)
    if cut_off := [cell for cell in floor if steps[cell] < 0]:
        maze = maze.between(entrance, cut_off[:1])
        return maze, Flaw(
            Message("check_cells_cut_off", count=len(cut_off), cell=str(maze.goals[0]))
        )
    if sum(map(int.bit_count, maze.passages)) // 2 >= len(floor):
        return maze, Flaw(Message("check_loops"), kind="remark")
    return maze, None
