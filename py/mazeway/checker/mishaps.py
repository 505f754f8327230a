"""Why a program did not return, in plain words and with its own line."""

import ast
from traceback import walk_tb

from mazeway.checker.budget import Stopped
from mazeway.checker.clues import follows_parents, loops_around
from mazeway.checker.discovery import FILENAME
from mazeway.checker.report import Flaw
from mazeway.checker.surroundings import TEACHING_MODULES, EmptyQueueWait
from mazeway.messages import Message, listed

_MAX_DETAIL = 200
_DEEP_STACK = 500


def explain(error: BaseException, tree: ast.Module) -> Flaw:
    if isinstance(error, Stopped):
        return _explain_stop(error, tree)
    frames = walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
    line = lines[-1] if lines else None
    match error:
        case RecursionError():
            # The last line is merely where room ran out; the commonest is the call that recurs.
            line = max(sorted(set(lines)), key=lines.count, default=None)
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


def _detail(error: BaseException) -> str:
    try:
        return str(error)[:_MAX_DETAIL] or "…"
    except (Exception, Stopped):  # The program may have written this `__str__` too.
        return "…"


def _explain_stop(stop: Stopped, tree: ast.Module) -> Flaw:
    problem = Message("check_memory" if stop.reason == "memory" else "check_no_end")
    if len(stop.stack) > _DEEP_STACK:
        line = max(sorted(set(stop.stack)), key=stop.stack.count)
        return Flaw(problem, Message("check_cause_circling"), line)
    lines = list(dict.fromkeys(stop.stack))
    loops = [loop for line in lines for loop in loops_around(tree, line)]
    if stop.reason != "work":
        loops.sort(key=lambda loop: not isinstance(loop, ast.While))
        return Flaw(problem, None, loops[0].lineno if loops else lines[-1])
    # Inner loops end and begin again; the one at fault is the outermost that still turns.
    loop = next((loop for loop in loops if loop.lineno in stop.turning), None)
    if len(lines) + 3 < len(stop.stack):
        line = max(lines, key=stop.stack.count)
        return Flaw(problem, Message("check_cause_every_route"), line)
    if loop is None:
        return Flaw(problem, None, lines[-1])
    cause = "check_cause_parent_cycle" if follows_parents(loop) else "check_cause_loop"
    return Flaw(problem, Message(cause), loop.lineno)
