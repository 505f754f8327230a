"""What a check finds."""

from typing import Literal, NamedTuple, TypeAlias

from mazeway.checker.discovery import Role
from mazeway.grids import Position
from mazeway.maze import Maze
from mazeway.messages import Message

Kind: TypeAlias = Literal["holds", "remark", "failure"]


class Example(NamedTuple):
    """A block maze, with its ends, that shows a finding."""

    maze: Maze
    path: list[Position]
    """The learner's path, as far as it stays on the grid."""
    right_path: list[Position]


class Finding(NamedTuple):
    kind: Kind
    message: Message
    line: int | None = None
    example: Example | None = None


class Report(NamedTuple):
    function: str
    role: Role
    passed: bool
    findings: tuple[Finding, ...]
    """Failures, then remarks, then what holds."""


class Flaw(NamedTuple):
    """Something wrong, or worth a word, in one run of a program."""

    problem: Message
    cause: Message | None = None
    line: int | None = None
    kind: Kind = "failure"

    @property
    def key(self) -> tuple[object, ...]:
        """Equal for the same flaw in two mazes."""
        error = self.problem.values.get("error")
        return self.kind, self.problem.code, error, self.cause and self.cause.code

    @property
    def message(self) -> Message:
        if self.cause is None:
            return self.problem
        return Message("check_because", problem=self.problem, cause=self.cause)

    def finding(self, example: Example | None = None) -> Finding:
        return Finding(self.kind, self.message, self.line, example)
