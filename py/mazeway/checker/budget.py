"""Stopping a program that runs or grows without end, with no thread or signal to do it."""

import sys
import tracemalloc
from math import inf
from time import perf_counter
from traceback import walk_stack
from typing import Literal, NamedTuple, NoReturn, TypeAlias

from mazeway.checker.discovery import FILENAME

MAX_BYTES = 200_000_000

_UNWEIGHED_SECONDS = 0.15
"""Tracing memory is slow, so it starts only once a run has had the time to fill much."""
_SAMPLE_SECONDS, _SAMPLE_BYTES = 0.02, 100_000
"""A run that grows by less than this in that time is left untraced again for a while."""
_LAST_TICKS = 5000
"""A loop that turns during this many last ticks is still going."""

Reason: TypeAlias = Literal["work", "time", "memory"]


class Limits(NamedTuple):
    ticks: int
    """A tick is one call, or one turn of a loop: the same on every machine."""
    seconds: float
    """For the program whose every tick is slow."""
    weighs_memory: bool = True


def ticks_for(cells: int, most: int) -> int:
    """Enough for a program that scans a list of every cell at each step, up to `most`."""
    return min(20_000 + 40 * cells**2, most)


class Stopped(BaseException):
    """Not an Exception, so that the program's own `except Exception` lets it by."""

    def __init__(self, reason: Reason, stack: list[int], turning: set[int]) -> None:
        self.reason = reason
        self.stack = stack
        """The program's lines under way, outermost first."""
        self.turning = turning
        """The lines of the loops and functions that were still going."""


class Budget:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._traced_since: float | None = None
        self.renew()

    def renew(self) -> None:
        self._stop_tracing()
        self.spent = 0
        self.stopped: Stopped | None = None
        self._turning: set[int] = set()
        self._carefree_ticks = self.limits.ticks - _LAST_TICKS
        self._began = perf_counter()
        quiet = _UNWEIGHED_SECONDS if self.limits.weighs_memory else self.limits.seconds
        self._alarm = self._began + quiet

    def retire(self) -> None:
        """Reading a result may still run the program's code, such as a `__repr__`."""
        self.renew()
        self._alarm = inf

    @property
    def seconds(self) -> float:
        return perf_counter() - self._began

    def tick(self, line: int) -> bool:
        self.spent += 1
        if self.spent > self._carefree_ticks:
            self._wind_down(line)
        if perf_counter() > self._alarm:
            self._inspect(line)
        return True

    def _wind_down(self, line: int) -> None:
        if self.stopped:
            raise self.stopped
        self._turning.add(line)
        if self.spent > self.limits.ticks:
            self._stop("work", line)

    def _inspect(self, line: int) -> None:
        if self.seconds > self.limits.seconds:
            self._stop("time", line)
        now = perf_counter()
        if not tracemalloc.is_tracing():
            tracemalloc.start()
            self._traced_since = now
        grown, _ = tracemalloc.get_traced_memory()
        if grown > MAX_BYTES:
            self._stop("memory", line)
        self._alarm = now + 0.002
        if grown < _SAMPLE_BYTES and now - (self._traced_since or now) > _SAMPLE_SECONDS:
            self._stop_tracing()
            self._alarm = now + _UNWEIGHED_SECONDS

    def _stop_tracing(self) -> None:
        if self._traced_since is not None:
            tracemalloc.stop()
            self._traced_since = None

    def _stop(self, reason: Reason, line: int) -> NoReturn:
        frames = walk_stack(sys._getframe())
        stack = [number for frame, number in frames if frame.f_code.co_filename == FILENAME]
        self.stopped = Stopped(reason, stack[::-1] or [line], self._turning)
        self._carefree_ticks = 0
        raise self.stopped
