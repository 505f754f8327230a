"""Hooks planted in a program's syntax tree. Every line keeps its number."""

import ast
from copy import deepcopy

TICK, WATCH = "__tick__", "__watch__"


def instrumented(statement: ast.stmt, *, watched: bool) -> ast.stmt:
    """A copy that calls `TICK(line)` on each call and each turn of a loop, and, if `watched`,
    has `WATCH(x, line)[i]` for every `x[i]`."""
    statement = deepcopy(statement)
    nodes = list(ast.walk(statement))
    # Dataclasses read `ClassVar[...]` in an annotation's text.
    annotations = {node.annotation for node in nodes if isinstance(node, ast.AnnAssign)}
    for node in nodes:
        _plant_tick(node)
        if watched and isinstance(node, ast.Subscript) and node not in annotations:
            node.value = _hook(WATCH, node, node.value)
    return ast.fix_missing_locations(statement)


def _plant_tick(node: ast.AST) -> None:
    # A loop's tick lies outside any `try` in its body, so a bare `except` can't keep it going.
    match node:
        case ast.For() | ast.While() | ast.FunctionDef():
            node.body.insert(0, ast.copy_location(ast.Expr(_hook(TICK, node)), node))
        case ast.Lambda():
            node.body = ast.BoolOp(ast.And(), [_hook(TICK, node), node.body])
        case ast.comprehension():
            node.ifs.insert(0, _hook(TICK, node.iter))


def _hook(name: str, place: ast.stmt | ast.expr, *arguments: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(name, ast.Load()), [*arguments, ast.Constant(place.lineno)], [])
    return ast.copy_location(call, place)
