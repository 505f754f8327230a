"""Requests of the Code tab. Only the learner's own worker is asked to run or check."""

from array import array
from collections.abc import Callable
from pathlib import Path
from sys import modules

from mazeway.generators import GENERATORS
from mazeway.maze import Maze
from mazeway.solvers import SOLVERS
from mazeway.web.wire import replay_to_wire
from mazeway.work import Work


def source(name: str) -> object:
    """The running source of a generator or solver, or of one of the modules in a replay."""
    algorithm = GENERATORS.get(name) or SOLVERS.get(name)
    module = algorithm.steps.__module__ if algorithm else name
    text = Path(str(modules[module].__file__)).read_text(encoding="utf-8")
    return {"module": module, "text": text}


def starter(name: str) -> str:
    from mazeway import checker

    return checker.starter(name)


def functions(program: str) -> object:
    from mazeway import checker

    return [candidate._asdict() for candidate in checker.functions(program)]


def run(program: str, function: str | None, maze: Maze) -> object:
    from mazeway import checker

    trial = checker.run(program, function, maze)
    replay = trial.replay and replay_to_wire(trial.replay)
    return trial._asdict() | {"path": array("i", trial.path), "replay": replay}


def check(program: str, function: str | None) -> Work[object]:
    from mazeway import checker

    report = yield from checker.checking(program, function)
    findings = []
    for finding in report.findings:
        example = finding.example and {
            "maze": finding.example.maze,
            "path": finding.example.path,
            "rightPath": finding.example.right_path,
        }
        findings.append(finding._asdict() | {"example": example})
    return report._asdict() | {"findings": findings}


HANDLERS: tuple[Callable[..., object], ...] = (source, starter, functions, run, check)
