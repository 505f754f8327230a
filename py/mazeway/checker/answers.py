"""Reading what a solver returned, and judging it."""

from collections import deque
from operator import index
from typing import Any, NamedTuple

from mazeway.checker.budget import Limits, Stopped
from mazeway.checker.program import Outcome, Program, Watch
from mazeway.checker.puzzle import Puzzle
from mazeway.checker.report import Flaw
from mazeway.grids import Position
from mazeway.messages import Message, quoted

_SEQUENCES = (list, tuple, deque)


class Answer(NamedTuple):
    outcome: Outcome
    path: list[Position]
    """From the start, whichever way it was returned."""
    right_path: list[Position]
    failure: Flaw | None
    is_reversed: bool
    changed_maze: bool


def ask(
    program: Program,
    puzzle: Puzzle,
    matrix: list[list[int]],
    limits: Limits,
    watch: Watch | None = None,
) -> Answer:
    """Hand the solver `matrix`, a fresh copy of the puzzle's, and judge what comes of it."""
    arguments = {"maze": matrix, "start": puzzle.start, "goal": puzzle.goal}
    outcome = program.call(arguments, limits, watch=watch)
    right_path, path = puzzle.shortest_path(), _path_in(outcome.result)
    is_reversed = False
    if path and path[0] == puzzle.goal != puzzle.start:
        path, is_reversed = path[::-1], True
    if outcome.mishap:
        failure: Flaw | None = _in_context(outcome.mishap, puzzle, solvable=bool(right_path))
    elif path is None or (right_path and not path):
        failure = _no_path_returned(program, puzzle, outcome, is_readable=path is not None)
    else:
        failure = _false_path(puzzle, path, solvable=bool(right_path)) if path else None
    return Answer(outcome, path or [], right_path, failure, is_reversed, matrix != puzzle.lists())


def described(value: object) -> str:
    try:
        return quoted(value)
    except (Exception, Stopped):  # The program may have written this `__repr__` too.
        return type(value).__name__


def _path_in(result: Any) -> list[Position] | None:
    """Empty for "no path"; None if the result makes no sense as a path."""
    path = _as_path(result)
    if path is None and isinstance(result, tuple | list):
        # The path may come with its cost, or with a flag.
        paths = [part for part in map(_as_path, result[:4]) if part is not None]
        return paths[0] if paths else None
    return path


def _as_path(value: Any) -> list[Position] | None:
    if value is None or value is False:
        return []
    if not isinstance(value, _SEQUENCES):
        return None
    try:
        return [(index(row), index(col)) for row, col in value]
    except (Exception, Stopped):  # Unpacking the program's own objects can raise anything.
        return None


def _in_context(mishap: Flaw, puzzle: Puzzle, *, solvable: bool) -> Flaw:
    """The maze that it happened in often tells the cause."""
    error = mishap.problem.values.get("error")
    if mishap.problem.code == "check_stack" and puzzle.floor_count < 300:
        return mishap._replace(cause=Message("check_cause_circling"))
    if error == "KeyError" and not solvable:
        return mishap._replace(cause=Message("check_cause_goal_never_reached"))
    if error == "IndexError":
        ran_dry = any(word in str(mishap.problem.values["detail"]) for word in ("empty", "pop"))
        cause = "check_cause_ran_dry" if ran_dry else "check_cause_bounds"
        return mishap._replace(cause=Message(cause))
    return mishap


def _no_path_returned(
    program: Program, puzzle: Puzzle, outcome: Outcome, *, is_readable: bool
) -> Flaw:
    entry, result = program.entry, outcome.result
    says_nothing = result is True or (result is None and not entry.returns_value)
    if says_nothing and outcome.output.strip():
        return Flaw(Message("check_prints_only"), None, entry.node.lineno)
    if not is_readable:
        return Flaw(Message("check_not_a_path", value=described(result)), None, entry.node.lineno)
    if not entry.returns_value:
        return Flaw(Message("check_missed"), Message("check_cause_no_return"), entry.node.lineno)
    if puzzle.start == puzzle.goal:
        return Flaw(Message("check_missed"), Message("check_cause_same_cell"))
    return Flaw(Message("check_missed"), Message("check_cause_gave_up"))


def _false_path(puzzle: Puzzle, path: list[Position], *, solvable: bool) -> Flaw | None:
    false_step = _false_step(puzzle, path)
    if solvable:
        return false_step or _false_end(puzzle, path)
    if false_step and false_step.problem.code != "check_jump":
        return false_step
    return Flaw(Message("check_invented"), Message("check_cause_no_arrival"))


def _false_step(puzzle: Puzzle, path: list[Position]) -> Flaw | None:
    for previous, cell in zip([path[0], *path], path, strict=False):
        down, across = abs(cell[0] - previous[0]), abs(cell[1] - previous[1])
        where = {"previous": described(previous), "cell": described(cell)}
        if not puzzle.contains(cell):
            return Flaw(Message("check_off_grid", **where), Message("check_cause_negative"))
        if not puzzle.is_open(cell):
            return Flaw(Message("check_through_wall", **where), Message("check_cause_wall_test"))
        if down == across == 1:
            return Flaw(Message("check_diagonal", **where))
        if down + across > 1:
            return Flaw(Message("check_jump", **where), Message("check_cause_dead_ends_kept"))
    return None


def _false_end(puzzle: Puzzle, path: list[Position]) -> Flaw | None:
    if path[0] != puzzle.start:
        return Flaw(Message("check_wrong_start", cell=str(path[0]), start=str(puzzle.start)))
    if path[-1] != puzzle.goal:
        return Flaw(Message("check_wrong_end", cell=str(path[-1]), goal=str(puzzle.goal)))
    return None
