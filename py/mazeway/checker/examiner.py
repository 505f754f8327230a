"""The course of any check: try every case, shrink what goes wrong, and say what holds."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from mazeway.checker.program import Outcome, Program
from mazeway.checker.report import Finding, Flaw
from mazeway.messages import Message
from mazeway.work import Work

CALL_SECONDS = 2.5
LARGE_TICKS = 1_200_000

_MAX_WASTED_TICKS = 600_000
"""Once runs that had to be stopped have used this many, the remaining cases are left out."""
_SHRINKING_TICKS = 1_000_000
_TICKS_TO_SET_UP = 500
_BATTERY_SHARE = 0.8

Q = TypeVar("Q", bound=Hashable)


class Attempt(NamedTuple):
    outcome: Outcome
    flaws: list[Flaw]
    is_right: bool


class Sighting(NamedTuple, Generic[Q]):
    question: Q
    flaw: Flaw
    ticks: int


class Examiner(ABC, Generic[Q]):
    """`Q` is what the program is asked: a maze to solve, or a size to fill."""

    virtues: tuple[tuple[str, str], ...]
    """Pairs of codes: what to say if the whole battery passes without a certain remark."""

    def __init__(self, program: Program) -> None:
        self.program = program

    @abstractmethod
    def cases(self) -> Sequence[tuple[str, Q]]:
        """Each question with the name of its group; a flaw is shrunk from its first showing."""

    @abstractmethod
    def attempt(self, question: Q) -> Attempt: ...

    @abstractmethod
    def simpler(self, question: Q) -> Iterable[Q]: ...

    @abstractmethod
    def finding(self, question: Q, flaw: Flaw) -> Finding: ...

    def examining(self) -> Work[list[Finding]]:
        cases = self.cases()
        sightings: dict[object, Sighting[Q]] = {}
        passes: Counter[str] = Counter()
        wasted = 0
        for number, (group, question) in enumerate(cases):
            yield _BATTERY_SHARE * number / len(cases)
            outcome, flaws, is_right = self.attempt(question)
            has_failed = any(earlier.flaw.kind == "failure" for earlier in sightings.values())
            if group == "large" and outcome.is_stopped and not has_failed:
                # After so many right answers, it is far likelier to be slow than endless.
                flaws = [Flaw(Message("check_slow"), None, flaws[0].line, "remark")]
            for flaw in flaws:
                sightings.setdefault(flaw.key, Sighting(question, flaw, outcome.ticks))
            passes[group] += is_right
            wasted += outcome.ticks * outcome.is_stopped
            if wasted > _MAX_WASTED_TICKS:
                break
        findings = []
        for number, sighting in enumerate(sightings.values()):
            share = _BATTERY_SHARE + (1 - _BATTERY_SHARE) * number / len(sightings)
            question, flaw, _ = yield from self._shrinking(sighting, share)
            findings.append(self.finding(question, flaw))
        seen = {sighting.flaw.problem.code for sighting in sightings.values()}
        return findings + self._holding(Counter(group for group, _ in cases), passes, seen)

    def _holding(self, sizes: Counter[str], passes: Counter[str], seen: set[str]) -> list[Finding]:
        holding = [
            Message(f"check_holds_{group}", count=size)
            for group, size in sizes.items()
            if passes[group] == size
        ]
        if passes == sizes:
            holding += [Message(virtue) for virtue, remark in self.virtues if remark not in seen]
        return [Finding("holds", message) for message in holding]

    def _shrinking(self, best: Sighting[Q], share: float) -> Work[Sighting[Q]]:
        """Take any simpler question that shows the same flaw, until none does."""
        tried: set[Q] = set()
        allowance = _SHRINKING_TICKS - best.ticks
        candidates = iter(self.simpler(best.question))
        while allowance > 0 and (question := next(candidates, None)) is not None:
            if question in tried:
                continue
            tried.add(question)
            yield share
            outcome, flaws, _ = self.attempt(question)
            allowance -= outcome.ticks + _TICKS_TO_SET_UP
            for flaw in flaws:
                if flaw.key == best.flaw.key:
                    best = Sighting(question, flaw, outcome.ticks)
                    candidates = iter(self.simpler(question))
        return best
