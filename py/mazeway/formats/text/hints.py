"""What the words around a maze say about it: `start = (0, 0)`, `0 is a wall`, `1表示墙`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from mazeway.formats.text.source import Line
from mazeway.grids import Position

_ROLES = {
    "start": "start|begin|source|src|entrance|entry|起点|起始点|入口",
    "goal": "goal|end|exit|finish|target|destination|dest|dst|终点|出口|目标点?",
    "wall": "wall|obstacle|blocked|barrier|墙壁|围墙|墙|障碍物?|不可|不能|不通",
    "floor": "open|path|passage|passable|free|empty|road|walkable"
    "|通路|通道|道路|路|空地|可以?[通走]",
    "outside": "outside",
}
_ROLE_WORD = "(?<![a-z])(?:" + "|".join(_ROLES.values()) + ")s?(?![a-z])"
_END_WORD = rf"(?<![a-z])({_ROLES['start']}|{_ROLES['goal']})s?"
_END_NAME = rf"{_END_WORD}(?:[_ ]?(?:pos|position|point|node|cell)|坐标|位置)?['\"]?"
_PAIR = r"[(\[{] ?\d{1,9} ?, {0,3}\d{1,9} ?[)\]}]"
_BARE_PAIR = r"(?<=[=:]) ?\d{1,9}(?:, ?| )\d{1,9}(?= *+(?:$|[;#]))"
_STATED_END = re.compile(
    rf"{_END_NAME} *+(?:[=:为是]|is|at)?(?: *+\[?({_PAIR}(?:, ?{_PAIR})*+)|({_BARE_PAIR}))", re.I
)
_STATED_BOTH = re.compile(rf"{_END_NAME}, ?{_END_NAME} *+= *+({_PAIR}), ?({_PAIR})", re.I)
_SYMBOL = r"(?<![a-z\d])['\"]?(-?\d{1,3}|[^\s\w'\"(\[{,]|[a-z])['\"]?(?![a-z\d])"
_MEANS = r"(?:is|are|means|marks|for|represents?|denotes?|indicates?|表示|代表|为|是|[=:-]>?)"
_SYMBOL_MEANS_ROLE = re.compile(rf"{_SYMBOL} ?{_MEANS} ?(?:an? |the )?({_ROLE_WORD})", re.I)
_ROLE_IS_SYMBOL = re.compile(
    rf"({_ROLE_WORD})(?!(?<=s) ?=) ?(?:is|are|用|为|是|[=:]) ?{_SYMBOL}(?!,? ?\d+ *+(?:$|[;#]))",
    re.I,
)
_COMMENT = re.compile(r"#|//|/\*")


class Stated(NamedTuple):
    positions: list[Position]
    line: int
    is_code: bool
    """An assignment must be right; a remark may count from 1, or put x first."""


@dataclass
class Hints:
    symbols: dict[str, str] = field(default_factory=dict)
    """For each role that a legend explains, the name of its symbol."""
    ends: dict[str, Stated] = field(default_factory=dict)
    """The positions given for `start` and `goal`."""


def read_hints(lines: Iterable[Line]) -> Hints:
    """The first word on each subject counts."""
    hints = Hints()
    for number, text in lines:
        for word, symbol in _legend(text):
            hints.symbols.setdefault(_role(word), symbol)
        for word, positions, at in _stated_ends(text):
            numbers = [int(digits) for digits in re.findall(r"\d+", positions)]
            pairs = list(zip(numbers[::2], numbers[1::2], strict=True))
            if _role(word) not in hints.ends:
                is_code = "=" in text[at:] and not _COMMENT.search(text, 0, at)
                hints.ends[_role(word)] = Stated(pairs, number, is_code)
    return hints


def _legend(text: str) -> list[tuple[str, str]]:
    forward = [(word, symbol) for symbol, word in _SYMBOL_MEANS_ROLE.findall(text)]
    return forward or _ROLE_IS_SYMBOL.findall(text)


def _stated_ends(text: str) -> list[tuple[str, str, int]]:
    if both := _STATED_BOTH.search(text):
        return [(both[1], both[3], both.start()), (both[2], both[4], both.start())]
    return [(end[1], end[2] or end[3], end.start()) for end in _STATED_END.finditer(text)]


def _role(word: str) -> str:
    return next(role for role, words in _ROLES.items() if re.match(words, word, re.I))
