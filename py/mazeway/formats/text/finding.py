"""Finding the maze among titles, comments, labels and code."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from mazeway.formats.text.literals import Literal
from mazeway.formats.text.source import Line
from mazeway.messages import MazeError, Message

_NO_CELLS = re.compile(r"[\s\[\](){},;\"'\\]*+|\s*+(?:```.*|/\*+|\*+/)\s*+")
_COMMENT_LINE = re.compile(r"\s*+(?://|(?:#{1,3}|--|%|;) ?[^\W_].*+(?<![#%]))")
_ARROW_OR_SLASHES = re.compile(r"(?<!\s)\s*+(?://|<-|←(?= *+\w\w))")
_DIGITS_THEN_REMARK = re.compile(
    r"([\s,;]*+(?:[\dSEGF*][\s,;.]*+){2,}+)(?:[#%(<←]|--|/\*|[^\W\dA-Za-z]|(?<=\s)[^\W\d])"
)
_HASH_COMMENT = re.compile(r"  # ?[^\W_][^#]{2,}+$")
_SEPARATED_CELL = re.compile(r"[^\s,;]+")
_CODE = re.compile(r"[\[\]{}()]|\w ?= ?\S")
_RULE = re.compile(r"\s*+([-=~_*#])\1{2,}+\s*+")


class Patch(NamedTuple):
    """Lines that could be a maze."""

    lines: list[Line]
    literal: Literal | None = None

    @property
    def width(self) -> int:
        return Counter(len(line.text.rstrip()) for line in self.lines).most_common(1)[0][0]

    @property
    def size(self) -> int:
        return sum(len(text) - text.count(" ") - text.count(",") for _, text in self.lines)


def find_maze(
    lines: list[Line], literals: list[Literal], word: re.Pattern[str]
) -> tuple[Patch, list[Message]]:
    """The largest patch, unless another has as good a claim."""
    taken = {number for literal in literals for number in literal.numbers}
    rest = [Line(line.number, "") if line.number in taken else line for line in lines]
    patches = [Patch(literal.rows, literal) for literal in literals]
    patches += map(Patch, _paragraphs(rest, word))
    if not patches:
        raise MazeError("text_no_maze")
    best, *others = sorted(patches, key=lambda patch: patch.size, reverse=True)
    width = best.width
    for other in others:
        if _is_rival(other, best, width):
            first, second = sorted(patch.lines[0].number for patch in (best, other))
            raise MazeError("text_two_mazes", first=first, second=second)
    if not best.literal:
        _refuse_spoilt_rows(best.lines, rest)
    if any(len(other.lines) > 2 for other in others):
        return best, [Message("text_largest", line=best.lines[0].number)]
    return best, []


def _refuse_spoilt_rows(rows: list[Line], lines: list[Line]) -> None:
    """A first or last row with a word in one cell must not pass for a title or a footer."""
    neighbors = {rows[0].number - 1: rows[0].text, rows[-1].number + 1: rows[-1].text}
    for number, text in lines:
        if number in neighbors and _resembles(text.strip(), neighbors[number].strip()):
            raise MazeError("text_word_in_row", line=number)


def _resembles(text: str, row: str) -> bool:
    cells, row_cells = _SEPARATED_CELL.findall(text), _SEPARATED_CELL.findall(row)
    known = set(row_cells) | {"0", "1"}
    if len(row_cells) > 2 and len(cells) - len(row_cells) in (0, 1) and re.search(r"\d", row):
        return sum(cell in known for cell in cells) >= max(3, len(row_cells) - 2)
    if len(text) != len(row) or len(row) < 3 or not re.search(r"[^\W\d]", text):
        return False
    return 2 * sum(map(text.count, set(row) - set(" ,;\t|"))) >= len(row)


def _is_rival(other: Patch, best: Patch, width: int) -> bool:
    """Whether a patch is a second maze, or a piece that a stray line has cut off the first."""
    if other.width != width or bool(other.literal) != bool(best.literal):
        return False
    own, theirs = ("".join(line.text[:200] for line in p.lines[:50]) for p in (best, other))
    return width > 2 and bool(set(own) & set(theirs) - {" "}) and not _is_size(other, best)


def _is_size(other: Patch, best: Patch) -> bool:
    numbers = re.findall(r"\d+", other.lines[0].text[:20])
    return len(other.lines) == 1 and len(numbers) <= 2 and str(len(best.lines)) in numbers


def _paragraphs(lines: list[Line], word: re.Pattern[str]) -> Iterator[list[Line]]:
    """Each run of lines with no words in them, once the labels beside them are gone."""
    kept: list[Line] = []
    worded: dict[int, str] = {}
    for number, text in _without_comment_column(lines):
        if _NO_CELLS.fullmatch(text):
            text = ""
        elif word.search(text) or "//" in text or " <- " in text or _has_code(text):
            row = _before_remark(text, word)
            is_comment = not row and _COMMENT_LINE.match(text.rstrip())
            if is_comment and not _is_labelled_row(text, kept, word):
                continue
            if not row:
                worded[len(kept)] = text
            text = row
        kept.append(Line(number, text))
    _restore_labelled_rows(kept, worded, word)
    for has_text, run in groupby(_single_spaced(kept), key=lambda line: bool(line.text)):
        if has_text and (paragraph := _without_rules(list(run))):
            yield paragraph


def _without_comment_column(lines: list[Line]) -> list[Line]:
    """After a drawing's row, `# text` starts with a wall, unless most rows end that way."""
    comments = [_HASH_COMMENT.search(text) for _, text in lines if "#" in text]
    count = sum(map(bool, comments))
    if count < 3 or 4 * count < 3 * len(comments):
        return lines
    return [Line(number, _HASH_COMMENT.sub("", text)) for number, text in lines]


def _has_code(text: str) -> bool:
    return any(sign in text for sign in "[]{}()=") and bool(_CODE.search(text))


def _before_remark(text: str, word: re.Pattern[str]) -> str:
    """The row that comes before a plainly marked remark, if there is one."""
    digits = _DIGITS_THEN_REMARK.match(text)
    if digits and len(re.findall(r"[01]", digits[1][:99])) >= 2 and digits[1][-1] in " \t,;":
        return digits[1]
    if marker := _ARROW_OR_SLASHES.search(text):
        row = text[: marker.start()]
        return "" if word.search(row) or _has_code(row) else row
    return ""


def _is_labelled_row(text: str, above: list[Line], word: re.Pattern[str]) -> bool:
    return bool(above and above[-1].text and _cut_to(text, [above[-1]], word))


def _restore_labelled_rows(
    lines: list[Line], worded: dict[int, str], word: re.Pattern[str]
) -> None:
    """A line belongs to the drawing next to it if its words lie beside that drawing."""
    for at in [*worded, *reversed(worded)]:  # Each row restored may vouch for its neighbours.
        if not lines[at].text and any(line.text for line in lines[max(0, at - 1) : at + 2]):
            near = [line for line in lines[max(0, at - 2) : at + 3] if line.text]
            lines[at] = Line(lines[at].number, _cut_to(worded[at], near, word))


def _cut_to(text: str, near: list[Line], word: re.Pattern[str]) -> str:
    left = min(line.indent for line in near)
    right = max(len(line.text.rstrip()) for line in near)
    if left:
        # A Chinese label to the left takes two columns for each character.
        label = re.match(r"[^\w]*+[\u4e00-\u9fff]*", text)
        text = " " * len(re.findall(r"[\u4e00-\u9fff]", label[0] if label else "")) + text
    row, after = text[left:right], text[right : right + 1]
    drawn = set("".join(line.text for line in near)) - {" "}
    is_row = len(row) > 2 and (sum(map(row.count, drawn)) > 1 or row.strip() in ("|", "│"))
    if not is_row or word.search(row) or _has_code(row) or after.isalnum() or row[-1:] == "=":
        return ""
    return " " * left + row


def _single_spaced(lines: list[Line]) -> list[Line]:
    """Text copied from a web page often has an empty line after every line."""
    filled = [at for at, line in enumerate(lines) if line.text]
    gaps = Counter(later - at for at, later in pairwise(filled))
    if gaps[2] <= 2 * gaps[1] or gaps[2] < 2:
        return lines
    spacers = {at + 1 for at, later in pairwise(filled) if later - at == 2}
    return [line for at, line in enumerate(lines) if at not in spacers]


def _without_rules(lines: list[Line]) -> list[Line]:
    """Drop the `=====` above or below, drawn with a symbol that the maze doesn't use."""
    for edge in (0, -1):
        if len(lines) > 2 and (rule := _RULE.fullmatch(lines[edge].text)):
            is_decoration = rule[1] in "-=~" or any("0" in text for _, text in lines[1:3])
            is_used = any(rule[1] in text or "|" in text for _, text in lines[1:-1])
            if is_decoration and not is_used and not _is_outside(rule[1], lines, edge):
                del lines[edge]
    return lines


def _is_outside(symbol: str, lines: list[Line], edge: int) -> bool:
    """A row of `~` as wide as the rest is how the ground beyond an outline is written."""
    return symbol == "~" and len(lines[edge].text) == len(lines[1].text)
