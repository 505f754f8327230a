"""Signs in a program's text that point to the cause of a flaw already seen in a run."""

import ast
import re
from collections.abc import Iterator

from mazeway.checker.discovery import names_in

_DISTANCE = r"heuristic|dist|manhattan|euclid|sqrt|hypot|estimate|\babs\b|^h$"
_PRIORITY = r"heappop|PriorityQueue|heuristic|a_?star|open_?(list|set)"


def loops_around(tree: ast.Module, line: int) -> list[ast.For | ast.While]:
    """Outermost first."""
    loops = (node for node in ast.walk(tree) if isinstance(node, ast.For | ast.While))
    return [loop for loop in loops if loop.lineno <= line <= (loop.end_lineno or line)]


def follows_parents(loop: ast.For | ast.While) -> bool:
    """Whether the loop walks a chain: `cell = parent[cell]`, `node = node.parent` and the like."""
    if any(isinstance(node, ast.For | ast.While) for node in ast.walk(loop) if node is not loop):
        return False
    for node in ast.walk(loop):
        match node:
            case ast.Assign([target], ast.Subscript(slice=key) | ast.Attribute(value=key) as value):
                if names_in(target) & (names_in(key) | names_in(value)):
                    return True
            case ast.Assign([target], ast.Call(ast.Attribute(attr="get"), [key, *_])):
                if names_in(target) & names_in(key):
                    return True
            case ast.Call(ast.Attribute(path, "append"), [ast.Subscript(slice=key)]):
                if names_in(path) & names_in(key):
                    return True
    return False


def crow_flies_line(tree: ast.Module) -> int | None:
    """Where a search works out a cell's distance from the start by geometry."""
    for node in _repeated_nodes(tree):
        match node:
            case ast.Call(function) if re.search(_DISTANCE, ast.unparse(function).lower()):
                text = ast.unparse(node).lower()
            case ast.BinOp(op=ast.Pow()):
                text = ast.unparse(node).lower()
            case _:
                continue
        if re.search(r"start|begin|source|起点", text) and not re.search(r"goal|\bend", text):
            return node.lineno
    return None


def is_best_first(function: ast.FunctionDef) -> bool:
    return bool(re.search(_PRIORITY, ast.unparse(function), re.IGNORECASE))


def is_deliberate(tree: ast.Module, line: int | None) -> bool:
    """Whether the line is a `raise` or an `assert`."""
    refusals = (node for node in ast.walk(tree) if isinstance(node, ast.Raise | ast.Assert))
    return any(node.lineno == line for node in refusals)


def _repeated_nodes(tree: ast.Module) -> Iterator[ast.AST]:
    for node in ast.walk(tree):
        if isinstance(node, ast.For | ast.While | ast.ClassDef):
            yield from ast.walk(node)
