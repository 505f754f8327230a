"""The world that a program runs in. It keeps accidents in; it is no defence against malice."""

import builtins
import io
import queue
import random
import sys
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from traceback import walk_stack
from types import ModuleType
from typing import Any, NoReturn

TEACHING_MODULES = (
    "collections",
    "heapq",
    "queue",
    "random",
    "math",
    "itertools",
    "functools",
    "dataclasses",
    "typing",
    "copy",
    "time",
)
MAX_OUTPUT = 20_000
STACK_DEPTH = 1000
"""Python's usual limit, counted from the program's first call."""

# The page's standard library holds only what importing Mazeway loads.
for _name in TEACHING_MODULES:
    import_module(_name)


class EmptyQueueWait(BaseException):
    """The program waits for an item that nothing will ever put."""


class Output(io.StringIO):
    """What a program prints, up to a cap."""

    def write(self, text: str) -> int:
        room = MAX_OUTPUT - self.tell()
        if room >= 0:
            super().write(text if len(text) <= room else text[:room] + "…")
        return len(text)

    def close(self) -> None:
        """It stays open, to be read."""

    def reconfigure(self, **settings: object) -> None:
        """Programs written on Windows often set their output's encoding."""


def _impatient(kind: Any) -> type:
    def get(self: Any, block: bool = True, timeout: float | None = None) -> Any:
        if block and timeout is None and self.empty():
            raise EmptyQueueWait
        return kind.get(self, block=False)

    return type(kind.__name__, (kind,), {"get": get})


def _variant(module: ModuleType, **changes: object) -> ModuleType:
    variant = ModuleType(module.__name__)
    vars(variant).update(vars(module), **changes)
    return variant


_QUEUES = (queue.Queue, queue.LifoQueue, queue.PriorityQueue, queue.SimpleQueue)
_NEVER_WAITING = {
    "time": _variant(time, sleep=lambda seconds: None),
    "queue": _variant(queue, **{kind.__name__: _impatient(kind) for kind in _QUEUES}),
}


def _import(name: str, *context: Any, **options: Any) -> ModuleType:
    return _NEVER_WAITING.get(name) or __import__(name, *context, **options)


def _exit(status: object = None) -> NoReturn:
    raise SystemExit(status)


@contextmanager
def fresh_module(output: Output, seed: int, hooks: dict[str, object]) -> Iterator[dict[str, Any]]:
    """An empty module's namespace. Afterwards the interpreter's own state is put back."""
    module = ModuleType("__program__")
    changes = {"__import__": _import, "exit": _exit, "quit": _exit}
    vars(module)["__builtins__"] = vars(builtins) | changes | hooks
    streams = sys.stdin, sys.stdout, sys.stderr
    random_state, depth_limit = random.getstate(), sys.getrecursionlimit()
    try:
        sys.modules[module.__name__] = module  # Dataclasses look their module up.
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), output, output
        random.seed(seed)
        sys.setrecursionlimit(STACK_DEPTH + sum(1 for _ in walk_stack(sys._getframe())))
        with warnings.catch_warnings(action="ignore"):
            yield vars(module)
    finally:
        sys.setrecursionlimit(depth_limit)
        random.setstate(random_state)
        sys.stdin, sys.stdout, sys.stderr = streams
        sys.modules.pop(module.__name__, None)
