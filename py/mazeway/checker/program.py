"""A learner's program, ready to be called again and again from a clean slate."""

import ast
import warnings
from collections.abc import Callable, Iterator, Mapping
from types import CodeType
from typing import Any, NamedTuple, TypeAlias

from mazeway.checker.budget import Budget, Limits
from mazeway.checker.discovery import FILENAME, choose_entry, parse
from mazeway.checker.instruments import TICK, WATCH, instrumented
from mazeway.checker.mishaps import explain
from mazeway.checker.report import Flaw
from mazeway.checker.surroundings import Output, fresh_module
from mazeway.checker.top_level import setup_statements
from mazeway.messages import Message

Watch: TypeAlias = Callable[[Any, int], Any]
"""Is given each value about to be subscripted, and the line; returns what stands in for it."""

_SETUP_TICKS = 500_000
_RUINOUS = 10**9
"""What a run counts as when time or memory stopped it: too dear to repeat."""


class Outcome(NamedTuple):
    result: Any
    output: str
    mishap: Flaw | None
    """Why the call did not return."""
    ticks: int
    seconds: float
    is_stopped: bool


class Program:
    def __init__(self, source: str, function: str | None) -> None:
        self.tree = parse(source)
        self.entry = choose_entry(self.tree, function)
        self.setup_mishap: Flaw | None = None
        """The first top-level statement that failed. The rest run without it."""
        self._statements = list(setup_statements(self.tree, self.entry))
        self._compiled: dict[bool, list[CodeType]] = {}

    def call(
        self,
        arguments: Mapping[str, object],
        limits: Limits,
        *,
        seed: int = 0,
        watch: Watch | None = None,
    ) -> Outcome:
        """Run the top level afresh, then the function, with those arguments that it takes."""
        output, budget = Output(), Budget(limits._replace(ticks=_SETUP_TICKS))
        setup = self._setup(watched=watch is not None)
        result, mishap = None, None
        with fresh_module(output, seed, {TICK: budget.tick, WATCH: watch}) as namespace:
            try:
                self._prepare(setup, namespace, budget)
                budget.limits = limits
                budget.renew()
                function = namespace.get(self.entry.name)
                if function is None:
                    raise NameError(self.entry.name)
                result = function(*(arguments[meaning] for meaning in self.entry.takes))
                if isinstance(result, Iterator):
                    result = [item for item in result if budget.tick(self.entry.node.lineno)]
                if budget.stopped:
                    raise budget.stopped
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                result, mishap = None, self._explain(budget.stopped or error)
                _release_frames(error)
            finally:
                seconds, ticks, stopped = budget.seconds, budget.spent, budget.stopped
                budget.retire()
        if stopped:
            _release_frames(stopped)
        is_out_of_memory = mishap is not None and mishap.problem.code == "check_memory"
        if is_out_of_memory or (stopped and stopped.reason == "time"):
            ticks = _RUINOUS
        is_stopped = is_out_of_memory or stopped is not None
        return Outcome(result, output.getvalue(), mishap, ticks, seconds, is_stopped)

    def _setup(self, *, watched: bool) -> list[CodeType]:
        if watched not in self._compiled:
            self._compiled[watched] = list(_compile(self._statements, watched=watched))
        return self._compiled[watched]

    def _prepare(self, setup: list[CodeType], namespace: dict[str, Any], budget: Budget) -> None:
        for code in setup:
            budget.renew()
            try:
                exec(code, namespace)
            except (Exception, SystemExit) as error:
                # A missing name is usually one that the skipped demonstration would have set.
                if not self.setup_mishap and not isinstance(error, NameError):
                    self.setup_mishap = explain(error, self.tree)
            if budget.stopped:
                raise budget.stopped

    def _explain(self, error: BaseException) -> Flaw:
        flaw = explain(error, self.tree)
        if isinstance(error, NameError) and (earlier := self.setup_mishap):
            cause = Message("check_cause_setup", line=earlier.line, problem=earlier.message)
            return flaw._replace(cause=cause)
        return flaw


def _release_frames(error: BaseException) -> None:
    """Free a traceback link by link: freed whole, a deep one overflows a browser's stack."""
    links, link = [], error.__traceback__
    error.__traceback__ = None
    while link:
        links.append(link)
        link.tb_next, link = None, link.tb_next
    while links:
        links.pop()


def _compile(statements: list[ast.stmt], *, watched: bool) -> Iterator[CodeType]:
    """Each statement alone, so that one can fail; but each under the `__future__` imports."""
    futures: list[ast.stmt] = []
    for statement in statements:
        module = ast.Module([*futures, instrumented(statement, watched=watched)], [])
        with warnings.catch_warnings(action="ignore"):
            code = compile(module, FILENAME, "exec", dont_inherit=True)
        yield code
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
            futures.append(statement)
