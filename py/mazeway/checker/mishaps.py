"""Why a program did not return, in plain words and with its own line."""

import ast
from contextlib import suppress
from traceback import walk_tb

from mazeway.checker.budget import Stopped
from mazeway.checker.clues import follows_parents, loops_around
from mazeway.checker.discovery import FILENAME
from mazeway.checker.report import Flaw
from mazeway.checker.surroundings import TEACHING_MODULES, EmptyQueueWait
from mazeway.messages import Message, listed

_MAX_DETAIL = 200
_DEEP_STACK = 500
_CHANCE_REPEATS = 3
"""A comprehension or a lambda repeats a line in the stack without any recursion."""


def explain(error: BaseException, tree: ast.Module) -> Flaw:
    if isinstance(error, Stopped):
        return _explain_stop(error, tree)
    frames = walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
    line = lines[-1] if lines else None
    match error:
        case RecursionError():
            # The last line is merely where room ran out; the commonest is the call that recurs.
            line = _commonest(lines)
            return Flaw(Message("check_stack"), Message("check_cause_depth"), line)
        case MemoryError():
            return Flaw(Message("check_memory"), None, line)
        case EmptyQueueWait():
            return Flaw(Message("check_no_end"), Message("check_cause_empty_queue"), line)
        case SystemExit():
            return Flaw(Message("check_exit"), None, line)
        case EOFError():
            return Flaw(Message("check_input"), None, line)
        case ModuleNotFoundError(name=str(name)):
            offered = listed(TEACHING_MODULES)
            return Flaw(Message("check_import", name=name, modules=offered), None, line)
    problem = Message("check_exception", error=type(error).__name__, detail=_detail(error))
    return Flaw(problem, None, line)


def _detail(error: BaseException) -> str | Message:
    with suppress(Exception, Stopped):  # The program may have written this `__str__` too.
        if text := str(error):
            return text[:_MAX_DETAIL]
    return Message("check_no_detail")


def _commonest(lines: list[int]) -> int | None:
    return max(dict.fromkeys(lines), key=lines.count, default=None)


def _explain_stop(stop: Stopped, tree: ast.Module) -> Flaw:
    problem = Message("check_memory" if stop.reason == "memory" else "check_no_end")
    lines = list(dict.fromkeys(stop.stack))
    if len(stop.stack) > len(lines) + _CHANCE_REPEATS:
        cause = (
            "check_cause_circling" if len(stop.stack) > _DEEP_STACK else "check_cause_every_route"
        )
        return Flaw(problem, Message(cause), _commonest(stop.stack))
    loop = _loop_at_fault(stop, [loop for line in lines for loop in loops_around(tree, line)])
    if loop is None:
        return Flaw(problem, None, lines[-1])
    cause = "check_cause_parent_cycle" if follows_parents(loop) else "check_cause_loop"
    return Flaw(problem, Message(cause), loop.lineno)


def _loop_at_fault(stop: Stopped, loops: list[ast.For | ast.While]) -> ast.For | ast.While | None:
    """Inner loops end and begin again, so it is the outermost one that still turns."""
    if stop.reason == "work":
        return next((loop for loop in loops if loop.lineno in stop.turning), None)
    # Time and memory run out without the warning that it takes to see which loops turn.
    whiles = [loop for loop in loops if isinstance(loop, ast.While)]
    return next(iter([*filter(follows_parents, whiles), *whiles, *loops]), None)
