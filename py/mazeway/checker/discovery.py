"""Finding the solver or generator in a program, without running any of it."""

import ast
import re
import warnings
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from mazeway.messages import MazeError, listed, quoted

Role: TypeAlias = Literal["solver", "generator"]

FILENAME = "<program>"

_MEANINGS = {
    "maze": r".*(maze|grid|matrix|board|map|labyrinth|migong|迷宫|地图).*|mg|mat|m",
    "start": r"(start|begin|source|src|origin|entr|起点|入口).*|s",
    "goal": r"(goal|end|target|dest|dst|finish|exit|stop|终点|出口).*|e|t",
    "rows": r".*(rows?|height|行数?|高度?)|h",
    "cols": r".*(cols?|columns?|width|列数?|宽度?)|w",
}
_FORMS = (("maze", "start", "goal"), ("rows", "cols"), ("maze",))
_LEADING_NAMES = {
    "solver": r"solve|search|find|path|bfs|dfs|a_?star|dijkstra|backtrack|求解|寻路",
    "generator": r"gen|make|create|build|carve|maze|prim|kruskal|生成",
}
_HELPER_NAMES = (
    r"print|show|draw|display|render|plot|visuali|valid|safe|neighbo|heuristic|manhattan|euclid"
    r"|distance|reconstruct|passable|bounds|打印|^(is|can)_|^(h|dist|main)$"
)


class Candidate(NamedTuple):
    name: str
    role: Role


class Entry(NamedTuple):
    """A function that could be called as a solver or a generator."""

    node: ast.FunctionDef
    takes: tuple[str, ...]
    """What each argument means, in the function's own order."""

    @property
    def name(self) -> str:
        return self.node.name

    @property
    def role(self) -> Role:
        return "solver" if "maze" in self.takes else "generator"

    @property
    def takes_ends(self) -> bool:
        return "start" in self.takes

    @property
    def returns_value(self) -> bool:
        """Whether it ever returns more than a constant, such as None or True."""
        returned = (node.value for node in ast.walk(self.node) if isinstance(node, ast.Return))
        return any(value and not isinstance(value, ast.Constant) for value in returned)


def functions(source: str) -> list[Candidate]:
    """The program's solvers and generators, likeliest first."""
    return [Candidate(entry.name, entry.role) for entry in likely_entries(parse(source))]


def parse(source: str) -> ast.Module:
    source = source.removeprefix("\ufeff")
    try:
        with warnings.catch_warnings(action="ignore"):
            # Only compiling finds some errors, such as a `return` outside any function.
            compile(source, FILENAME, "exec", dont_inherit=True)
            return ast.parse(source, FILENAME)
    except SyntaxError as error:
        raise MazeError("check_syntax", line=error.lineno or 1, detail=error.msg) from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise MazeError("check_syntax", line=1, detail=str(error)) from None


def choose_entry(tree: ast.Module, name: str | None) -> Entry:
    likely = likely_entries(tree)
    if name is None:
        if not likely:
            raise MazeError("check_no_function")
        return likely[0]
    defined = _definitions(tree)
    if not defined:
        raise MazeError("check_no_function")
    if name not in defined:
        raise MazeError("check_unknown_function", name=quoted(name), choices=listed(defined))
    if entry := _as_entry(defined[name]):
        return entry
    raise MazeError("check_bad_signature", name=name, line=defined[name].lineno)


def likely_entries(tree: ast.Module) -> list[Entry]:
    possible = filter(None, map(_as_entry, _definitions(tree).values()))
    entries = [entry for entry in possible if not _is_helper(entry)]
    used_by_others = {name for entry in entries for name in names_in(entry.node) - {entry.name}}

    def likelihood(entry: Entry) -> int:
        return (
            4 * _is_well_named(entry)
            + 3 * entry.returns_value
            + 2 * bool(re.search(_LEADING_NAMES[entry.role], entry.name.lower()))
            + 2 * (entry.name not in used_by_others)
            + entry.takes_ends
        )

    return sorted(entries, key=likelihood, reverse=True)


def names_in(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def _definitions(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    return {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}


def _parameters(node: ast.FunctionDef) -> list[str]:
    return [argument.arg.lower() for argument in (*node.args.posonlyargs, *node.args.args)]


def _meanings(parameters: Iterable[str]) -> tuple[str, ...]:
    return tuple(
        next((meaning for meaning, names in _MEANINGS.items() if re.fullmatch(names, name)), "")
        for name in parameters
    )


def _as_entry(node: ast.FunctionDef) -> Entry | None:
    """The parameters' names settle the form, as in `(width, height)`; else their number does."""
    meanings = _meanings(_parameters(node))
    required = len(meanings) - len(node.args.defaults)
    forms = [form for form in _FORMS if required <= len(form) <= len(meanings)]
    if not forms or None in node.args.kw_defaults:
        return None
    for form in forms:
        if set(meanings[: len(form)]) == set(form):
            return Entry(node, meanings[: len(form)])
    return Entry(node, next((form for form in forms if len(form) == required), forms[0]))


def _is_well_named(entry: Entry) -> bool:
    return _meanings(_parameters(entry.node))[: len(entry.takes)] == entry.takes


def _is_helper(entry: Entry) -> bool:
    parameters = _parameters(entry.node)[: len(entry.takes)]
    if entry.takes_ends and _is_well_named(entry):
        return False
    if re.search(_HELPER_NAMES, entry.name.lower()):
        return True
    if entry.role == "generator":
        takes_no_size = {"maze", "start", "goal"} & set(_meanings(parameters))
        return bool(takes_no_size) and parameters not in (["m", "n"], ["n", "m"])
    return "".join(parameters[1:]) in ("xy", "yx", "rc", "ij", "rowcol", "cxcy")
