"""Requests to open, save, share and print."""

from collections.abc import Callable
from typing import Any

from mazeway.formats import loads
from mazeway.formats.reading import decoded
from mazeway.formats.writing import writing
from mazeway.grids import MAX_CELLS
from mazeway.maze import Maze
from mazeway.packing import pack, unpack
from mazeway.recipe import Recipe
from mazeway.solvers import Solution
from mazeway.work import Work


def read(content: str | bytes, wall: str | None) -> Maze:
    return loads(content if isinstance(content, str) else decoded(content), wall=wall)


def is_picture(head: bytes) -> bool:
    from mazeway.formats import picture

    return picture.is_picture(head)


def shrink_for(height: int, width: int) -> int:
    from mazeway.formats import picture

    return picture.shrink_for(height, width)


def read_picture(gray: dict[str, Any], wall: str | None, threshold: float) -> Work[Maze]:
    from mazeway.formats import picture

    return picture.reading_picture(picture.Gray(**gray), wall=wall, threshold=threshold)


def outline(gray: dict[str, Any], shape: str) -> object:
    """A picture's figure as a mask, and a size of grid that shows it well."""
    from mazeway.formats import picture

    mask = picture.mask_from_picture(picture.Gray(**gray))
    rows, cols = mask.suitable_size(shape)
    return {"mask": mask.packed(), "rows": rows, "cols": cols}


def write(maze: Maze, ending: str, path: bytes | None, diagonal: bool) -> Work[str]:
    cells = memoryview(path).cast("i").tolist() if path else None
    return writing(maze, ending, Solution("found", cells, 0, "", maze, diagonal) if cells else None)


def snippet(maze: Maze, solver: str, diagonal: bool) -> str:
    from mazeway.formats.snippet import python_snippet

    return python_snippet(maze, solver, diagonal=diagonal)


def pack_maze(maze: Maze) -> str:
    from mazeway.formats.document import write_document

    return pack(write_document(maze).encode())


def unpack_maze(word: str) -> Maze:
    from mazeway.formats.document import read_document

    return read_document(decoded(unpack(word, limit=10 * MAX_CELLS)))


def bind(
    maze: Maze, recipe: dict[str, Any], count: int, rising: bool, layout: dict[str, Any]
) -> Work[str]:
    """A book that begins with the maze on the screen, unless its difficulty is to rise."""
    from mazeway.formats import book

    mazes = [maze]
    if count != 1:
        mazes = yield from book.series(Recipe.from_plain(recipe), count, rising=rising)
        mazes[0] = mazes[0] if rising else maze
    return (yield from book.binding(mazes, book.Layout(**layout)))


HANDLERS: tuple[Callable[..., object], ...] = (
    read,
    is_picture,
    shrink_for,
    read_picture,
    outline,
    write,
    snippet,
    pack_maze,
    unpack_maze,
    bind,
)
