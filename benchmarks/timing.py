"""Timing, and the rows of the table."""

import gc
from collections.abc import Callable
from time import perf_counter
from typing import NamedTuple, TypeVar

T = TypeVar("T")

ROUNDS, PATIENCE_SECONDS = 7, 4
RANDOM_WALKS = ("wilson", "aldous-broder")


def best_of(work: Callable[[], T], prepare: Callable[[], object] = lambda: None) -> tuple[float, T]:
    """The least time of up to seven runs, fewer when they are slow, and the answer."""
    times: list[float] = []
    while True:
        prepare()
        gc.collect()
        began = perf_counter()
        answer = work()
        times.append(perf_counter() - began)
        if len(times) == ROUNDS or sum(times) > PATIENCE_SECONDS:
            return min(times), answer
        del answer


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.0f} ms" if seconds >= 0.01 else f"{seconds * 1000:.1f} ms"


class Row(NamedTuple):
    work: str
    ours: str
    beside: str = ""
    result: str = ""
    target: str = ""
    is_met: bool = True

    def __str__(self) -> str:
        target = self.target + ("" if self.is_met else " **missed**")
        return f"| {self.work} | {self.ours} | {self.beside} | {self.result} | {target} |"


def race(work: str, ours: float, peer: str, theirs: float, target: float | None = None) -> Row:
    ratio = theirs / ours
    result = f"{ratio:.1f}× faster" if ratio >= 1 else f"{1 / ratio:.1f}× slower"
    goal = "" if target is None else "faster" if target == 1 else f"{target}×"
    return Row(work, ms(ours), f"{peer} {ms(theirs)}", result, goal, ratio >= (target or 0))


def agree(*answers: float) -> None:
    if max(answers) - min(answers) > 1e-3:
        raise SystemExit(f"The answers differ: {answers}")
