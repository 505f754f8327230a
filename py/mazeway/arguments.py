"""The command's arguments and help."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from mazeway.formats.book import PAPERS, PER_PAGE
from mazeway.formats.writing import ENDINGS
from mazeway.generators import ENDS, FIELDS, GENERATORS, RULES
from mazeway.grids import SHAPES, Position
from mazeway.messages import LANGUAGES, listed
from mazeway.solvers import SOLVERS


def size(text: str) -> tuple[int, int | None]:
    if match := re.fullmatch(r"\s*(\d+)\s*(?:[xX×*]\s*(\d+)\s*)?", text):
        return int(match[1]), int(match[2]) if match[2] else None
    raise ArgumentTypeError(f"{text!r} is not a size: write ROWSxCOLS, such as 20x30")


def position(text: str) -> Position:
    if match := re.fullmatch(r"[\s(\[]*(-?\d+)\s*[,，]\s*(-?\d+)[\s)\]]*", text):
        return int(match[1]), int(match[2])
    raise ArgumentTypeError(f"{text!r} is not a position: write ROW,COL, such as 0,3")


def parser() -> ArgumentParser:
    root = ArgumentParser(
        prog="mazeway",
        description="Make mazes and find the way through them. Positions are ROW,COL, from 0.",
        epilog="Exit status: 0 solved or passed, 1 no path or a failed check, 2 bad input.",
    )
    commands = root.add_subparsers(dest="command", required=True)

    generate = commands.add_parser("generate", help="make a maze")
    _add_recipe(generate)
    generate.add_argument("--solve", action="store_true", help="draw the path in too")
    _add_search(generate, "--solver")

    solve = commands.add_parser("solve", help="find the way through a maze file or picture")
    solve.add_argument("file", metavar="FILE", help="text, a picture or JSON; - for standard input")
    solve.add_argument(
        "--wall", metavar="CHARS", help="the wall symbols; dark or light in a picture"
    )
    solve.add_argument(
        "--threshold", type=float, default=0, help="-1 to 1: less or more of a picture is wall"
    )
    _add_search(solve, "--algorithm")

    compare = commands.add_parser("compare", help="run every solver on one maze")
    compare.add_argument("file", metavar="FILE", help="as for solve")
    compare.add_argument("--wall", metavar="CHARS", help="as for solve")
    compare.set_defaults(threshold=0)
    _add_ends(compare)

    book = commands.add_parser("book", help="write a worksheet or a book of mazes, as HTML")
    _add_recipe(book)
    book.add_argument("--count", type=int, default=10, help="how many mazes (default: 10)")
    book.add_argument("--per-page", type=int, default=1, choices=list(map(int, PER_PAGE)))
    book.add_argument("--paper", type=str.lower, default="a4", choices=list(PAPERS))
    book.add_argument("--title", default="")
    book.add_argument("--rising", action="store_true", help="from easy to hard, by an estimate")
    book.add_argument("--no-answers", action="store_true", help="leave out the answer keys")
    book.add_argument("--language", default="en", choices=LANGUAGES)
    book.add_argument("-o", "--output", metavar="FILE", help="default: standard output")

    check = commands.add_parser(
        "check",
        help="test a learner's solver or generator",
        description="Test a learner's solver or generator on a battery of mazes. This runs the "
        "file with your own rights, so check only programs that you would run yourself.",
    )
    check.add_argument("file", metavar="FILE.py", type=Path)
    check.add_argument("--function", metavar="NAME", help="default: the likeliest one")
    return root


def _add_recipe(command: ArgumentParser) -> None:
    add = command.add_argument
    add("size", type=size, metavar="ROWSxCOLS", help="such as 20x30; for a circle, its rings")
    add("--algorithm", default="backtracker", metavar="A", help=listed([*GENERATORS, *FIELDS]))
    add("--shape", default="square", metavar="S", help=listed(SHAPES))
    add("--seed", type=int, metavar="N", help="the same seed gives the same maze")
    add("--braid", type=float, default=0, metavar="P", help="share of dead ends to remove, 0 to 1")
    add("--rule", default="mixed", help=f"for growing-tree: {listed(RULES)}")
    add("--density", type=float, default=0.3, metavar="P", help="for obstacles: the share blocked")
    add("--terrain", type=float, default=0, metavar="P", help="share of cells that cost more")
    add("--ends", default="corners", help=listed(ENDS))
    outline = command.add_mutually_exclusive_group()
    outline.add_argument("--mask", metavar="FILE", help="fill the outline of a picture or drawing")
    outline.add_argument("--text", help="fill the outline of this text")
    add("--font", metavar="FILE", help="a font for --text")


def _add_ends(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--start", type=position, metavar="R,C")
    add("--goal", type=position, metavar="R,C", action="append", help="repeat it for several")
    add("--diagonal", action="store_true", help="allow diagonal steps in a block maze")


def _add_search(command: ArgumentParser, solver_flag: str) -> None:
    _add_ends(command)
    add = command.add_argument
    add(solver_flag, dest="solver", default="auto", metavar="A", help=listed(SOLVERS))
    add("--figures", action="store_true", help="count dead ends, junctions and loops")
    add("--json", action="store_true", help="print the answer as one JSON object")
    add("-o", "--output", metavar="FILE", help=f"save, by the file's ending: {listed(ENDINGS)}")
    add("--png-size", type=int, metavar="PIXELS", help="the longer side of a PNG")
