"""Running, recording and judging a learner's own program."""

from mazeway.checker.checking import checking
from mazeway.checker.discovery import Candidate, functions
from mazeway.checker.report import Example, Finding, Report
from mazeway.checker.running import Trial, run
from mazeway.checker.starters import STARTERS, starter
from mazeway.checker.surroundings import TEACHING_MODULES

__all__ = [
    "STARTERS",
    "TEACHING_MODULES",
    "Candidate",
    "Example",
    "Finding",
    "Report",
    "Trial",
    "checking",
    "functions",
    "run",
    "starter",
]
