import random
import re
import sys
from functools import cache
from pathlib import Path

import pytest

import mazeway
from checker.programs import BFS, FAILING, REMARKABLE, RIGHT, marked_line, solver
from mazeway.checker import STARTERS, Finding, Report, checking, starter
from mazeway.messages import LANGUAGES, Message, catalog
from mazeway.work import finish


@cache
def check(source: str) -> Report:
    return finish(checking(source))


def codes(message: Message) -> set[str]:
    inner = (codes(value) for value in message.values.values() if isinstance(value, Message))
    return {message.code.removeprefix("check_")}.union(*inner)


def finding_for(source: str, expected: str) -> Finding:
    findings = check(source).findings
    matching = [found for found in findings if set(expected.split()) <= codes(found.message)]
    assert matching, [str(found.message) for found in findings]
    return matching[0]


@pytest.mark.parametrize(
    "source", [*map(starter, STARTERS), *RIGHT.values()], ids=[*STARTERS, *RIGHT]
)
def test_a_right_program_passes(source: str) -> None:
    report = check(source)
    assert [str(found.message) for found in report.findings if found.kind == "failure"] == []
    assert report.passed
    assert finding_for(source, "holds_large").kind == "holds"


@pytest.mark.parametrize("name", [*FAILING, *REMARKABLE])
def test_each_flaw_is_named_with_its_cause_and_line(name: str) -> None:
    source, expected = (FAILING | REMARKABLE)[name]
    finding = finding_for(source, expected)
    assert finding.kind == ("failure" if name in FAILING else "remark")
    assert check(source).passed == (name in REMARKABLE)
    if line := marked_line(source):
        assert finding.line == line
    for language in LANGUAGES:
        assert "check_" not in finding.message.text(language)


@pytest.mark.parametrize(
    ("name", "cells"),
    [("key error", 3), ("through a wall", 3), ("diagonal", 4), ("prints only", 1)],
)
def test_a_failure_comes_with_a_smallest_maze(name: str, cells: int) -> None:
    example = finding_for(*FAILING[name]).example
    assert example
    assert example.maze.rows * example.maze.cols == cells


def test_an_example_holds_both_paths() -> None:
    example = finding_for(*REMARKABLE["crow flies"]).example
    assert example
    assert len(example.path) > len(example.right_path) == len(mazeway.solve(example.maze).path)
    assert (example.path[0], example.path[-1]) == (example.maze.start, *example.maze.goals)


def test_a_stack_failure_shrinks_to_a_maze_with_about_a_thousand_open_cells() -> None:
    example = finding_for(*FAILING["recursive solver"]).example
    assert example
    assert 900 < len(example.maze.cells()) < 1100


def test_what_fails_is_not_said_to_hold() -> None:
    report = check(FAILING["key error"][0])
    holding = {found.message.code for found in report.findings if found.kind == "holds"}
    assert "check_holds_loops" in holding
    assert "check_holds_no_path" not in holding


def test_a_check_repeats_itself_and_leaves_no_trace() -> None:
    source = "import sys\nsys.setrecursionlimit(54321)\n" + FAILING["past the edge"][0]
    before = random.getstate(), sys.getrecursionlimit(), sys.stdout
    first, second = (repr(finish(checking(source))) for _ in range(2))
    assert first == second
    assert (random.getstate(), sys.getrecursionlimit(), sys.stdout) == before


def test_a_program_that_ran_out_of_memory_is_not_called_again() -> None:
    shares: list[float] = []
    report = finish(checking(solver("raise MemoryError")), shares.append)
    assert [found.message.code for found in report.findings] == ["check_memory"]
    assert len(shares) == 1


def test_progress_rises_between_cases() -> None:
    shares: list[float] = []
    finish(checking(BFS), shares.append)
    assert len(shares) > 100
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1


def test_every_code_has_words() -> None:
    for file in Path(mazeway.__file__).with_name("checker").glob("*.py"):
        assert set(re.findall(r'"(check_\w+)"', file.read_text("utf-8"))) <= set(catalog())
