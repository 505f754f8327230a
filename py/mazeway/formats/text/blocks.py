"""Block drawings: one character a cell, or two or three where that makes the cells look square."""

import re
from collections import Counter

from mazeway.formats.text.marks import MARKS
from mazeway.formats.text.source import Line, dedented
from mazeway.formats.text.table import BLANK, Table, symbol_counts
from mazeway.formats.text.walls import FLOORS
from mazeway.grids.base import checked_size
from mazeway.messages import MazeError, Message

_WIDEST_CELL = 3
_MOST_GAPS = 4
"""A line with more blanks than this is no outer wall."""


def read_blocks(lines: list[Line]) -> Table:
    lines = dedented(lines)
    width = max(len(line.text) for line in lines)
    is_shaded = any(shade in lines[0].text for shade in "█▓▒░")
    if not is_shaded and not any(BLANK in text for _, text in lines) and _has_floor_symbol(lines):
        return Table(lines)
    checked_size(width * len(lines) // _WIDEST_CELL)
    narrowed = _unspaced(lines) or _with_wide_blanks(lines) or _undoubled(lines)
    notes = [Message("text_wide_cells")] if narrowed else []
    lines = narrowed or lines
    if _has_floor_symbol(lines) and not any(BLANK in text.strip() for _, text in lines):
        return Table([Line(number, text.strip()) for number, text in lines], notes=notes)
    lines = _with_marks_moved_in(_padded(lines))
    _refuse_overhang(lines)
    return Table(lines, notes=notes)


def inside_frame(lines: list[Line]) -> list[Line]:
    """The blocks within a frame of lines."""
    return [Line(number, text[1:-1]) for number, text in lines[1:-1]]


def _has_floor_symbol(lines: list[Line]) -> bool:
    sample = "".join(text[:400] for _, text in lines[:400])
    return any(sample.count(symbol) > 1 for symbol in FLOORS.replace(BLANK, ""))


def _padded(lines: list[Line]) -> list[Line]:
    """Editors strip the open cells that end a line."""
    width = max(len(line.text) for line in lines)
    return [Line(number, text.ljust(width)) for number, text in lines]


def _unspaced(lines: list[Line]) -> list[Line] | None:
    """Cells with a gap after each: `# # #`."""
    for pitch in range(_WIDEST_CELL, 1, -1):
        gaps = (text[offset::pitch] for _, text in lines for offset in range(1, pitch))
        if not any(gap.strip() for gap in gaps) and len(lines[0].text) > pitch:
            return [Line(number, text[::pitch]) for number, text in lines]
    return None


def _with_wide_blanks(lines: list[Line]) -> list[Line] | None:
    """Double-width walls, such as emoji, with two spaces for each open cell."""
    if all(text.isascii() for _, text in lines):
        return None
    if len({len(text) for _, text in lines}) == 1:
        return None
    narrowed = []
    for number, text in lines:
        pairs = re.sub(r"([!-~]) ", r"\1", text).replace("  ", "\n")
        if BLANK in pairs:
            return None
        narrowed.append(Line(number, pairs.replace("\n", BLANK)))
    return narrowed if _regularity(narrowed) > _regularity(lines) else None


def _regularity(lines: list[Line]) -> int:
    return max(Counter(len(text) for _, text in lines).values())


def _undoubled(lines: list[Line]) -> list[Line] | None:
    """Every cell drawn two or three times over: `##  ##`. A mark may be drawn just once."""
    counts = symbol_counts("".join(text for _, text in lines))
    marks = [symbol for symbol, count in counts.items() if symbol in MARKS and count <= 3]
    lines = _padded(lines)
    for pitch in range(_WIDEST_CELL, 1, -1):
        if len(lines) < 3 or len(lines[0].text) < 3 * pitch:
            continue
        narrowed = []
        for number, text in lines:
            row = _one_of_each(text + BLANK * (-len(text) % pitch), pitch, marks)
            if row is None:
                break
            narrowed.append(Line(number, row))
        else:
            return narrowed
    return None


def _one_of_each(text: str, pitch: int, marks: list[str]) -> str | None:
    for mark in marks:
        if mark in text:
            left = text.index(mark) // pitch * pitch
            if text[left : left + pitch].strip(mark + BLANK):
                return None
            text = text[:left] + mark * pitch + text[left + pitch :]
    row = text[::pitch]
    return row if all(text[offset::pitch] == row for offset in range(1, pitch)) else None


def _with_marks_moved_in(lines: list[Line]) -> list[Line]:
    """A mark outside an opening moves into it, lest the margin become a way round the maze."""
    for edge, inner in ((0, 1), (-1, -2)):
        if len(lines) > 3 and (merged := _merged(lines[edge].text, lines[inner].text)):
            lines[inner] = Line(lines[inner].number, merged)
            del lines[edge]
    for _ in range(_WIDEST_CELL):
        if len(lines[0].text) > 3 and (merged := _merged(_column(lines, 0), _column(lines, 1))):
            lines = [Line(n, new + text[2:]) for (n, text), new in zip(lines, merged, strict=True)]
        if len(lines[0].text) > 3 and (merged := _merged(_column(lines, -1), _column(lines, -2))):
            lines = [Line(n, text[:-2] + new) for (n, text), new in zip(lines, merged, strict=True)]
    return lines


def _column(lines: list[Line], col: int) -> str:
    return "".join(text[col] for _, text in lines)


def _merged(margin: str, border: str) -> str | None:
    marks = margin.replace(BLANK, "")
    if len(marks) not in (1, 2) or marks.strip(MARKS):
        return None
    is_wall_or_margin = border.count(BLANK) <= _MOST_GAPS or border.count(BLANK) >= len(border) - 2
    if not is_wall_or_margin or any(BLANK not in pair for pair in zip(margin, border, strict=True)):
        return None
    return "".join(a if b == BLANK else b for a, b in zip(margin, border, strict=True))


def _refuse_overhang(lines: list[Line]) -> None:
    """One line that sticks out of a straight wall is a slip, not a maze with a corridor outside."""
    if len(lines) < 3 or len(lines[0].text) < 3:
        return
    for edge, inner in ((-1, -2), (0, 1)):
        outermost, wall = _column(lines, edge), _column(lines, inner)
        if len(outermost.replace(BLANK, "")) == 1 and wall.count(BLANK) <= min(2, len(lines) // 3):
            at = len(outermost) - len(outermost.lstrip())
            raise MazeError("text_misaligned", line=lines[at].number)
