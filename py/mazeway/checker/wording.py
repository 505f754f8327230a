"""A report as text for a terminal."""

from collections.abc import Iterator
from textwrap import indent

from mazeway.checker.report import Example, Finding, Report
from mazeway.grids import Position
from mazeway.maze import Maze
from mazeway.messages import Message

_MAX_DRAWN_SIDE = 50


def report_text(report: Report, language: str = "en") -> str:
    lines = [line for finding in report.findings for line in _finding_lines(finding, language)]
    verdict = Message("check_passed" if report.passed else "check_failed", function=report.function)
    return "\n".join([*lines, "", verdict.text(language)])


def _finding_lines(finding: Finding, language: str) -> Iterator[str]:
    what = finding.message
    if finding.line:
        what = Message("check_on_line", line=finding.line, what=what)
    kind = Message(f"check_kind_{finding.kind}")
    yield Message("check_finding", kind=kind, what=what).text(language)
    if finding.example:
        yield indent("\n".join(_example_lines(finding.example, language)), "    ")
        yield ""


def _example_lines(example: Example, language: str) -> Iterator[str]:
    maze, path, right_path = example
    size = f"{maze.rows}x{maze.cols}"
    yield Message("check_example", size=size, start=maze.start, goal=maze.goals[0]).text(language)
    if max(maze.rows, maze.cols) > _MAX_DRAWN_SIDE:
        return
    if not path:
        yield _drawing(maze, [])
        return
    for caption, cells in ("check_example_yours", path), ("check_example_right", right_path):
        if cells:
            yield Message(caption).text(language)
            yield _drawing(maze, cells)


def _drawing(maze: Maze, path: list[Position]) -> str:
    """Unlike a solution, the path may cross a wall: that shows as X."""
    rows = [[".#"[cell] for cell in row] for row in maze.to_matrix()]
    for row, col in set(path):
        rows[row][col] = "X" if rows[row][col] == "#" else "*"
    for (row, col), letter in (maze.goals[0], "G"), (maze.start, "S"):
        rows[row][col] = letter
    return "\n".join(map("".join, rows))
