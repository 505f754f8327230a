"""The `mazeway` command. Results go to standard output, and remarks to standard error."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from io import TextIOWrapper
from time import perf_counter
from typing import TypeVar

from mazeway.arguments import parser
from mazeway.formats import MAX_BYTES, book, loads, picture, save
from mazeway.formats.reading import decoded, read_file
from mazeway.formats.terminal import draw
from mazeway.formats.writing import write_file
from mazeway.generators import fresh_seed, making
from mazeway.grids import PictureGrid
from mazeway.mask import Mask
from mazeway.maze import Maze
from mazeway.measure import measuring
from mazeway.messages import MazeError
from mazeway.recipe import Recipe
from mazeway.solvers import SOLVERS, Solution, solving
from mazeway.work import Work, finish

SOLVED, NO_PATH, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130

T = TypeVar("T")


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    args = parser().parse_args(argv)
    command = {
        "generate": _generate,
        "solve": _solve,
        "compare": _compare,
        "book": _book,
        "check": _check,
    }[args.command]
    try:
        status = command(args)
        sys.stdout.flush()
    except MazeError as error:
        _remark(f"mazeway: {error}")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # A reader such as `head` has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return SOLVED
    return status


class Progress:
    """A line on the terminal that appears once the work has taken a noticeable time."""

    def __init__(self, label: str) -> None:
        self.label, self.shown, self.due = label, False, perf_counter() + 0.3

    def __call__(self, share: float) -> None:
        if perf_counter() >= self.due and sys.stderr.isatty():
            self.shown, self.due = True, perf_counter() + 0.1
            bar = "#" * round(20 * share)
            print(f"\r{self.label} [{bar:20}] {share:4.0%}", end="", file=sys.stderr, flush=True)

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *exception: object) -> None:
        if self.shown:
            print("\r" + " " * (len(self.label) + 28), end="\r", file=sys.stderr, flush=True)


def _run(label: str, work: Work[T]) -> T:
    with Progress(label) as progress:
        return finish(work, progress)


def _remark(text: str) -> None:
    print(text, file=sys.stderr)


def _recipe(args: Namespace) -> Recipe:
    mask = None
    if args.text is not None:
        mask = picture.mask_from_text(args.text, args.font)
    elif args.mask:
        data = read_file(args.mask)
        drawn = picture.is_picture(data)
        mask = picture.mask_from_picture(picture.decode(data)) if drawn else Mask.of(decoded(data))
    if args.seed is None:
        args.seed = fresh_seed()
        _remark(f"Seed: {args.seed}")
    names = ("seed", "algorithm", "shape", "braid", "rule", "density", "terrain", "ends")
    rows, cols = args.size
    return Recipe(rows, cols, mask=mask, **{name: getattr(args, name) for name in names})


def _read(args: Namespace) -> tuple[Maze, bytes]:
    data = sys.stdin.buffer.read(MAX_BYTES + 1) if args.file == "-" else read_file(args.file)
    with Progress("Reading") as progress:
        maze = loads(data, wall=args.wall, threshold=args.threshold, progress=progress)
    _remark(f"Read {maze.rows}x{maze.cols}: {maze.reading}")
    return maze.with_ends(args.start, args.goal), data


def _generate(args: Namespace) -> int:
    maze = _run("Making", making(_recipe(args))).with_ends(args.start, args.goal)
    return _present(args, maze, solved=args.solve or args.json)


def _solve(args: Namespace) -> int:
    maze, data = _read(args)
    return _present(args, maze, solved=True, backdrop=data if picture.is_picture(data) else None)


def _present(args: Namespace, maze: Maze, *, solved: bool, backdrop: bytes | None = None) -> int:
    solution = (
        _run("Solving", solving(maze, args.solver, diagonal=args.diagonal)) if solved else None
    )
    figures = _run("Measuring", measuring(maze))._asdict() if args.figures else {}
    if args.output:
        with Progress("Saving") as progress:
            save(
                maze,
                args.output,
                solution,
                size=args.png_size,
                backdrop=backdrop,
                progress=progress,
            )
    if solution and args.json:
        print(json.dumps(_answer(solution) | figures))
    else:
        if not args.output and not (isinstance(maze.grid, PictureGrid) and maze.grid.cols > 120):
            print(draw(maze, solution), end="")
        if solution:
            print(_summary(solution))
        for name, value in figures.items():
            print(f"{name.replace('_', ' ').capitalize()}: {value}")
    return NO_PATH if solution and solution.status != "found" else SOLVED


def _answer(solution: Solution) -> dict[str, object]:
    return {
        "rows": solution.maze.rows,
        "cols": solution.maze.cols,
        "status": solution.status,
        "steps": solution.steps,
        "cost": solution.cost if solution.cells else None,
        "visited": solution.visited,
        "verdict": str(solution.verdict),
        "path": solution.path,
    }


def _summary(solution: Solution) -> str:
    if solution.status == "gave_up":
        return f"The solver gave up after {solution.visited} cells. There may still be a path."
    if solution.status == "unreachable":
        return f"No path: the goal is {solution.verdict}."
    cost = "" if solution.cost == solution.steps else f", cost {solution.cost:.10g}"
    return (
        f"{solution.steps} steps{cost} ({solution.verdict}), {solution.visited} cells visited\n"
        f"Path: {solution.path}"
    )


def _compare(args: Namespace) -> int:
    maze, _ = _read(args)
    best = _run("Solving", solving(maze, diagonal=args.diagonal))
    print(f"{'solver':18}{'cost':>10}{'visited':>10}{'ms':>9}  verdict")
    for name in SOLVERS:
        maze.memo.clear()
        began = perf_counter()
        try:
            solution = _run(name, solving(maze, name, diagonal=args.diagonal))
        except MazeError as refusal:
            print(f"{name:49}{refusal}")
        else:
            took, cost = 1000 * (perf_counter() - began), solution.cost
            print(f"{name:18}{cost:10.7g}{solution.visited:10}{took:9.1f}  {solution.verdict}")
    return SOLVED if best.cells else NO_PATH


def _book(args: Namespace) -> int:
    if args.output and not args.output.lower().endswith((".html", ".htm")):
        raise MazeError("book_is_html")
    mazes = _run("Making", book.series(_recipe(args), args.count, rising=args.rising))
    layout = book.Layout(args.title, args.per_page, args.paper, not args.no_answers, args.language)
    html = _run("Drawing", book.binding(mazes, layout))
    if args.output:
        write_file(args.output, html.encode(errors="replace"))
    else:
        print(html, end="")
    return SOLVED


def _check(args: Namespace) -> int:
    from mazeway.checker.command import check_file

    return check_file(args.file, args.function)
