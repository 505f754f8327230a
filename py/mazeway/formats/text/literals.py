"""Mazes written as a program's data: nested brackets, or a list of strings."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from mazeway.formats.text.source import Line, joined
from mazeway.formats.text.table import Symbols
from mazeway.grids.base import checked_size
from mazeway.messages import MazeError

_LOOSE_CELLS = "0123456789., \t\n"
_REACH = 4000
"""How many characters beside a matrix are searched for a broken row."""

_STRING = r"""(?:"[^"\n]*+"|'[^'\n]*+')"""
_CODE_OR_COMMENT = re.compile(
    rf"""(?:[^"'#/%]+|{_STRING}|[#%](?=[,\]])){{1,999}}"""
    r"|(?P<comment>(?:[#%]|//)[^\n]*|/\*.*?(?:\*/|\Z))",
    re.S,
)
_TOKEN = re.compile(rf"{_STRING}|[^\s,]+")
_INNERMOST = re.compile(r"(?<![\w\]])[\[({]([^\[\](){}]*+)[\])}]|(?<=\])\{([^{}]*+)\}")
_BETWEEN_ROWS = re.compile(
    r"(?:[\s,;]*+|[^\n\[\](){}=]*+\n[\s,]*+)(?:\.\.\.,?\s*+|vec!|new ?\w*+ ?\[\] ?)?"
)
_STRAY_CELLS = re.compile(r"\d(?:,? {0,9}|\. {1,9})(?<=[, ])\d")
_OTHER_DATA = re.compile(
    r"(?:(?<![a-z])(?:path|route|dir|move|step|delta|offset|neighbo|start|goal|end|exit|visited)"
    r"[\w\[\]]*['\"]?|路径|方向|起点|终点|入口|出口)[ :=为是]*[\s\[({]*$",
    re.I,
)
_BETWEEN_STRINGS = re.compile(r"(?:[\s,+\[\](){}]|list|\.toCharArray)*+")
_TRIPLE_QUOTE = re.compile(r"^(?:[^=]*+= *+)?(?:'''|\"\"\")\\?|(?:'''|\"\"\").*")
_CELL = re.compile(r"""["'](?:.|-\d|\d\.\d+)["']|.|[-+]?[\d.]++(?:e[-+]?\d+)?|true|false""", re.I)


class Literal(NamedTuple):
    """Rows in brackets, with each cell already one character."""

    rows: list[Line]
    symbols: Symbols
    numbers: range
    """The lines that it takes up."""


class _Code:
    """Source text with its comments blanked out."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.text = _CODE_OR_COMMENT.sub(_blank_if_comment, joined(lines))
        self._ends = list(accumulate(len(line.text) + 1 for line in lines))

    def index(self, offset: int) -> int:
        return bisect_right(self._ends, offset)

    def number(self, offset: int) -> int:
        return self.lines[self.index(offset)].number

    def span(self, matches: list[re.Match[str]]) -> range:
        return range(self.index(matches[0].start()), self.index(matches[-1].end() - 1) + 1)

    def before(self, match: re.Match[str]) -> str:
        return self.text[max(0, match.start() - 40) : match.start()]


def _blank_if_comment(match: re.Match[str]) -> str:
    return re.sub(r"[^\n]", " ", match[0]) if match["comment"] else match[0]


def unquoted(lines: list[Line], word: re.Pattern[str]) -> list[Line]:
    """Put the rows that a program holds as strings on lines of their own."""
    if not any('"' in text or "'" in text for _, text in lines):
        return lines
    lines = [Line(number, _TRIPLE_QUOTE.sub("", text)) for number, text in lines]
    code, result, done = _Code(lines), list[Line](), 0
    for strings in _string_lists(code, word):
        rows = [
            Line(code.number(string.start()), row)
            for string in strings
            for row in string[0][1:-1].removesuffix("\\n").split("\\n")
        ]
        if len(rows) > 1:
            span, gap = code.span(strings), Line(rows[0].number, "")
            result += [*lines[done : span.start], gap, *rows, gap]
            done = span.stop
    return result + lines[done:]


def _string_lists(code: _Code, word: re.Pattern[str]) -> Iterator[list[re.Match[str]]]:
    """Successive strings that are neither words nor single cells."""
    strings: list[re.Match[str]] = []
    for string in re.finditer(_STRING, code.text):
        is_cell = len(string[0]) <= 3 or re.fullmatch(r"-\d|\d\.\d*", string[0][1:-1])
        is_row = not is_cell and not word.search(string[0].replace("\\n", " "))
        if strings and not (
            is_row and _BETWEEN_STRINGS.fullmatch(code.text, strings[-1].end(), string.start())
        ):
            yield strings
            strings = []
        if is_row:
            strings.append(string)
    if strings:
        yield strings


def bracketed(lines: list[Line]) -> list[Literal]:
    """Every list of lists that could be a maze."""
    if not any("[" in text or "{" in text or "(" in text for _, text in lines):
        return []
    code, found = _Code(lines), []
    for groups in _row_groups(code):
        if _OTHER_DATA.search(code.before(groups[0])):
            continue
        rows = _flat_rows(code, groups[0]) if len(groups) == 1 else _rows(code, groups)
        if rows and _holds_cells(rows[0].text) and not _is_coordinates(rows):
            _refuse_stray_cells(code, groups)
            found.append(_literal(rows, code.span(groups)))
    return found


def _row_groups(code: _Code) -> Iterator[list[re.Match[str]]]:
    """Innermost brackets that follow one another as the rows of a matrix do."""
    groups: list[re.Match[str]] = []
    for group in _INNERMOST.finditer(code.text):
        if groups:
            gap = code.text[groups[-1].end() : group.start()]
            if not (_BETWEEN_ROWS.fullmatch(gap) and _holds_cells(_inside(groups[0]))):
                yield groups
                groups = []
            elif "..." in gap:
                raise MazeError("text_elided", line=code.number(group.start() - 1))
        groups.append(group)
    if groups:
        yield groups


def _refuse_stray_cells(code: _Code, groups: list[re.Match[str]]) -> None:
    """Cells just before or after the rows are a row that has lost a bracket."""
    first, last = groups[0].start(), groups[-1].end()
    before = code.text[max(0, first - _REACH) : first]
    leading = len(before) - len(before.rstrip(_LOOSE_CELLS))
    after = code.text[last : last + _REACH].lstrip(", \t\n").removeprefix(groups[0][0][0])
    trailing = len(after) - len(after.lstrip(_LOOSE_CELLS))
    after_start = min(last + _REACH, len(code.text)) - len(after)
    spans = [(after_start, after_start + trailing)]
    if before[: len(before) - leading].endswith(("[", "{")):
        spans.append((first - leading, first))
    for start, end in spans:
        if stray := _STRAY_CELLS.search(code.text, start, end):
            raise MazeError("text_lost_bracket", line=code.number(stray.start()))


def _inside(group: re.Match[str]) -> str:
    return group[1] or group[2] or ""


def _rows(code: _Code, groups: list[re.Match[str]]) -> list[Line]:
    return [Line(code.number(group.start()), _inside(group)) for group in groups]


def _flat_rows(code: _Code, group: re.Match[str]) -> list[Line]:
    """One pair of brackets is a matrix if it is nested, or if lines or semicolons divide it."""
    is_nested = code.before(group).rstrip().endswith(("[", "{"))
    is_alone = len(group[0]) + 2 >= len(code.text)
    if (is_nested or is_alone) and not re.search(r"[;\n]", _inside(group).strip()):
        return _rows(code, [group])
    first = code.index(group.start())
    rows = [
        Line(code.lines[at].number, row)
        for at, text in enumerate(_inside(group).split("\n"), first)
        for row in text.split(";")
        if row.strip()
    ]
    return rows if len(rows) > 1 else []


def _tokens(row: str) -> list[str]:
    return _TOKEN.findall(row) if '"' in row or "'" in row else row.replace(",", " ").split()


def _holds_cells(row: str) -> bool:
    tokens = _tokens(row.lstrip()[:200].replace(";", " "))[:8]
    is_cell = [bool(_CELL.fullmatch(token)) for token in tokens]
    return 2 * sum(is_cell) > len(is_cell)


def _is_coordinates(rows: list[Line]) -> bool:
    """Pairs such as a path's positions or the four directions."""
    if len(_tokens(rows[0].text)) != 2:
        return False
    values = Counter(token for row in rows for token in _tokens(row.text))
    return values["2"] > 1 or any(re.fullmatch(r"-1|[4-8]|\d\d+", value) for value in values)


def _literal(rows: list[Line], span: range) -> Literal:
    symbols, cells = Symbols(), []
    checked_size(sum(row.text.count(",") for row in rows))
    for number, text in rows:
        if "..." in text:
            raise MazeError("text_elided", line=number)
        cells.append(Line(number, symbols.row(_tokens(text))))
        checked_size(len(cells) * len(cells[0].text))
    return Literal(cells, symbols, range(span.start + 1, span.stop + 1))
