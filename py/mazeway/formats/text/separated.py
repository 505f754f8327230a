"""Matrices with one row a line, and commas, semicolons, tabs, bars or spaces between the cells."""

import re

from mazeway.formats.text.source import Line
from mazeway.formats.text.table import BLANK, NUMBER, Symbols, Table
from mazeway.grids.base import checked_size
from mazeway.messages import MazeError, Message

_SAMPLE = 400
_SIZE = re.compile(r"[\s,;]*+(\d{1,8})(?:[\s,;x×*]++(\d{1,8}))?[\s,;]*+")
_TABLE_RULE = re.compile(r"[-+|:= ]++")


def without_size_line(lines: list[Line]) -> tuple[list[Line], list[Message]]:
    """Take off a first line such as `6 5`, and any lines past the rows that it promises."""
    size = _SIZE.fullmatch(lines[0].text)
    words = [word for word in size.groups() if word] if size else []
    if len(lines) == 1 or set(words) <= {"0", "1"}:
        return lines, []
    numbers, rows = [int(word) for word in words], lines[1:]
    width = _cell_count(rows[0].text)
    is_numeric = any(re.search(r"\d", text) for _, text in rows[:3])
    could_be_row = is_numeric and _cell_count(lines[0].text) == width
    if could_be_row and sorted(numbers) != sorted([len(rows), width]):
        return lines, []
    extra = rows[numbers[0] :]
    is_query = all(_cell_count(text) != width for _, text in extra)
    if numbers[-1] == width and 0 < len(extra) < len(rows) and is_query:
        return rows[: numbers[0]], [Message("text_left_out", line=extra[0].number)]
    if len(rows) in numbers:
        return rows, []
    if is_numeric and len(words) == 1 and not words[0].strip("01"):
        return lines, []
    raise MazeError("text_wrong_size", line=lines[0].number, size="x".join(words), rows=len(rows))


def _cell_count(text: str) -> int:
    tokens = re.findall(r"[^\s,;]+", text)
    return len(tokens[0]) if len(tokens) == 1 else len(tokens)


def read_separated(lines: list[Line]) -> Table | None:
    """The table, or None if nothing separates the cells."""
    if _is_numeric(lines):
        lines = [line for line in lines if not _is_remark(line.text)]
    separator = _separator(lines)
    if separator is None:
        return None
    symbols, rows = Symbols(), []
    if separator != BLANK:
        checked_size(sum(text.strip(separator).count(separator) for _, text in lines))
    for number, text in lines:
        rows.append(Line(number, symbols.row(_split(text, separator))))
        checked_size(len(rows) * len(rows[0].text.strip()))
    return Table(_without_margins(rows), symbols)


def _is_numeric(lines: list[Line]) -> bool:
    sample = "".join(text[:_SAMPLE] for _, text in lines[:20])
    bars = sample.count("|") + sample.count("#")
    return sample.count("0") + sample.count("1") > max(bars / 2, 1)


def _is_remark(text: str) -> bool:
    return bool(_TABLE_RULE.fullmatch(text)) or (text.startswith("# ") and "0" not in text)


def _separator(lines: list[Line]) -> str | None:
    sample = [text[:_SAMPLE].strip() for _, text in lines[:50]]
    for separator in ";\t,|" if _is_numeric(lines) else ";\t,":
        divided = sum(_divides(separator, text) for text in sample)
        if 2 * divided > len(sample):
            return separator
    return BLANK if _is_space_separated(lines[:50]) else None


def _divides(separator: str, text: str) -> bool:
    return separator in text.strip(separator) or text.count(separator) > 1


def _is_space_separated(lines: list[Line]) -> bool:
    """In a drawing, even one whose walls are ones, the blanks are cells."""
    rows = [text.split() for _, text in lines]
    lengths = {len(row) for row in rows}
    if max(lengths) < 2:
        return False
    tokens = [token for row in rows for token in row[:20]]
    numbers = [token for token in tokens if NUMBER.fullmatch(token)]
    if 2 * len(numbers) > len(tokens) and any(number.strip("1") for number in numbers):
        return True
    return len(lengths) == 1 and len(set(tokens)) > 1 and all(len(token) == 1 for token in tokens)


def _split(text: str, separator: str) -> list[str]:
    if separator == BLANK:
        return text.rstrip(",; ").split()
    tokens = text.rstrip("; " if separator == "," else " ").split(separator)
    if any(BLANK in token.strip(" '\"") for token in set(tokens)):
        return text.replace(separator, BLANK).split()
    return tokens


def _without_margins(rows: list[Line]) -> list[Line]:
    """Empty cells round the edge come from trailing commas and unused spreadsheet columns."""
    left = min(row.indent for row in rows)
    rows = [Line(number, text[left:].rstrip(BLANK)) for number, text in rows]
    if any("0" in text for _, text in rows) or not any(BLANK in text for _, text in rows):
        return rows
    width = max(len(row.text) for row in rows)
    checked_size(width * len(rows))
    return [Line(number, text.ljust(width)) for number, text in rows]
