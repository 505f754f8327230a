"""Checking a solver."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from mazeway.checker import clues
from mazeway.checker.answers import Answer, ask
from mazeway.checker.battery import battery
from mazeway.checker.budget import Limits, ticks_for
from mazeway.checker.examiner import CALL_SECONDS, LARGE_TICKS, Attempt, Examiner
from mazeway.checker.puzzle import Puzzle
from mazeway.checker.report import Example, Finding, Flaw
from mazeway.checker.shrinking import simpler
from mazeway.checker.watching import SearchWatcher
from mazeway.grids import Position
from mazeway.messages import Message


class SolverExaminer(Examiner[Puzzle]):
    virtues = (("check_holds_shortest", "check_longer"), ("check_holds_unchanged", "check_writes"))

    @cached_property
    def _paths(self) -> dict[Puzzle, tuple[list[Position], list[Position]]]:
        """The learner's path and the right one, for each puzzle that showed a flaw."""
        return {}

    def cases(self) -> Sequence[tuple[str, Puzzle]]:
        return battery(free_ends=self.program.entry.takes_ends)

    def simpler(self, question: Puzzle) -> Iterable[Puzzle]:
        return simpler(question, free_ends=self.program.entry.takes_ends)

    def attempt(self, question: Puzzle) -> Attempt:
        answer = ask(self.program, question, question.lists(), _limits(question))
        flaws = [answer.failure] if answer.failure else self._remarks(answer)
        if flaws:
            drawable = list(filter(question.contains, answer.path))
            self._paths[question] = drawable, answer.right_path
        return Attempt(answer.outcome, flaws, is_right=not answer.failure)

    def finding(self, question: Puzzle, flaw: Flaw) -> Finding:
        if flaw.problem.code == "check_slow":
            return flaw.finding()
        if flaw.problem.code == "check_writes":
            flaw = flaw._replace(line=self._line_that_writes(question))
        return flaw.finding(Example(question.maze(), *self._paths[question]))

    def _remarks(self, answer: Answer) -> list[Flaw]:
        remarks = []
        if len(answer.path) > len(answer.right_path):
            steps, best = len(answer.path) - 1, len(answer.right_path) - 1
            problem = Message("check_longer", steps=steps, best=best)
            remarks.append(Flaw(problem, *self._why_longer, "remark"))
        if answer.is_reversed:
            remarks.append(Flaw(Message("check_reversed"), kind="remark"))
        if answer.changed_maze:
            remarks.append(Flaw(Message("check_writes"), kind="remark"))
        return remarks

    @cached_property
    def _why_longer(self) -> tuple[Message, int | None]:
        if line := clues.crow_flies_line(self.program.tree):
            return Message("check_cause_crow_flies"), line
        if clues.is_best_first(self.program.entry.node):
            return Message("check_cause_priorities"), None
        return Message("check_cause_first_found"), None

    def _line_that_writes(self, puzzle: Puzzle) -> int | None:
        maze, matrix = puzzle.maze(), puzzle.lists()
        watcher = SearchWatcher(maze, matrix, maze.grid.cell)
        ask(self.program, puzzle, matrix, _limits(puzzle), watcher)
        return watcher.first_line_to_write


def _limits(puzzle: Puzzle) -> Limits:
    return Limits(ticks_for(puzzle.floor_count, LARGE_TICKS), CALL_SECONDS)
