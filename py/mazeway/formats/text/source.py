"""Text as numbered lines, rid of what editors, terminals and input methods add."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from mazeway.grids.base import checked_size

_FULL_WIDTH = {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)}
_LOOK_ALIKES = dict(zip("\xa0\u2002\u2003\u3000、【】“”‘’−", "    ,[]\"\"''-", strict=True))
_INVISIBLE = dict.fromkeys("\ufeff\u200b\u200c\u200d\u2060\ufe0e\ufe0f\x1a\f", "")
_PLAIN = _FULL_WIDTH | _LOOK_ALIKES | _INVISIBLE | {"\u2028": "\n", "\x85": "\n"}
_BRACKET_BRICK = "[]"
_TRUTHS = re.compile(r"(?:[\s,;]*+(?:true|false)\b){2}", re.I)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*+m")


class Line(NamedTuple):
    number: int
    text: str

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip(" "))


def plain_lines(text: str) -> list[Line]:
    """Each line, counted from 1."""
    if not text.isascii():
        for symbol in _PLAIN.keys() & set(text):
            text = text.replace(symbol, _PLAIN[symbol])
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    checked_size(text.count("\n"))
    if _BRACKET_BRICK * 4 in text:
        text = text.replace(_BRACKET_BRICK, "##")
    rows = _TERMINAL_COLOUR.sub("", text).split("\n")
    return [Line(number, _truth_as_digits(row)) for number, row in enumerate(rows, 1)]


def _truth_as_digits(row: str) -> str:
    """A spreadsheet's TRUE and FALSE would otherwise pass for words."""
    return row.lower().replace("true", "1").replace("false", "0") if _TRUTHS.match(row) else row


def joined(lines: Iterable[Line]) -> str:
    return "\n".join(line.text for line in lines)


def dedented(lines: list[Line]) -> list[Line]:
    """A drawing's lines without their common indent or their trailing blanks."""
    lines = [Line(number, text.expandtabs().rstrip()) for number, text in lines]
    indent = min((line.indent for line in lines if line.text), default=0)
    return [Line(number, text[indent:]) for number, text in lines]
