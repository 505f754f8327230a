"""Telling the top-level code that a function needs from the code that only demonstrates it."""

import ast
from collections.abc import Iterator

from mazeway.checker.discovery import Entry, likely_entries, names_in

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_BINDINGS = (ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)


def setup_statements(tree: ast.Module, entry: Entry) -> Iterator[ast.stmt]:
    """The top level without its demonstration, which would leave a global `visited` full.

    Once the demonstration has begun, only statements that give something a name are kept.
    """
    leading, begun = _leading_names(tree, entry), False
    for outer in tree.body:
        statements = [outer]
        if isinstance(outer, ast.If) and "__name__" in names_in(outer.test):
            statements, begun = outer.body, True
        for statement in statements:
            if isinstance(statement, _DEFINITIONS):
                yield statement
            elif _called_names(statement) & leading:
                begun = True
            elif not begun or isinstance(statement, _BINDINGS) or _deepens_stack(statement):
                yield statement


def _leading_names(tree: ast.Module, entry: Entry) -> set[str]:
    """The solvers and generators, and whatever calls them."""
    uses = {node.name: names_in(node) for node in tree.body if isinstance(node, _DEFINITIONS)}
    leading = {entry.name, *(other.name for other in likely_entries(tree))}
    while callers := {name for name, used in uses.items() if used & leading} - leading:
        leading |= callers
    return leading


def _called_names(statement: ast.stmt) -> set[str]:
    called = (node.func for node in ast.walk(statement) if isinstance(node, ast.Call))
    return {function.id for function in called if isinstance(function, ast.Name)}


def _deepens_stack(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and "setrecursionlimit" in ast.unparse(statement)
