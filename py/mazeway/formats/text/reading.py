"""Any text to a maze: find the maze among the words, see how it is drawn, and read it."""

from dataclasses import replace

from mazeway.formats.text.block_maze import block_maze
from mazeway.formats.text.blocks import inside_frame, read_blocks
from mazeway.formats.text.finding import Patch, find_maze
from mazeway.formats.text.hints import Hints, read_hints
from mazeway.formats.text.labels import without_numbering, word_pattern
from mazeway.formats.text.literals import bracketed, unquoted
from mazeway.formats.text.moving_ai import read_moving_ai
from mazeway.formats.text.room_maze import room_maze
from mazeway.formats.text.separated import read_separated, without_size_line
from mazeway.formats.text.source import dedented, plain_lines
from mazeway.formats.text.strokes import find_lattice
from mazeway.formats.text.table import Table
from mazeway.maze import Maze
from mazeway.messages import Message


def read_text(text: str, *, wall: str | None = None) -> Maze:
    """The maze in a text. Its `reading` says how the text was understood.

    `wall` holds the symbols that are walls, with the word `space` for a blank. Line drawings
    need none.
    """
    lines = plain_lines(text)
    if benchmark := read_moving_ai(lines, wall):
        return benchmark
    word = word_pattern(text)
    hints = read_hints(line for line in lines if word.search(line.text))
    lines = without_numbering(lines)
    patch, notes = find_maze(unquoted(lines, word), bracketed(lines), word)
    return _noted(_read_patch(patch, wall, hints), notes)


def _read_patch(patch: Patch, wall: str | None, hints: Hints) -> Maze:
    if patch.literal:
        return block_maze(Table(patch.lines, patch.literal.symbols), wall, hints)
    lines, notes = without_size_line(patch.lines)
    table = read_separated(lines)
    if table is None and (lattice := find_lattice(drawing := dedented(lines))):
        if not lattice.is_frame:
            return _noted(room_maze(drawing, lattice, hints), notes)
        lines = inside_frame(drawing)
    return _noted(block_maze(table or read_blocks(lines), wall, hints), notes)


def _noted(maze: Maze, notes: list[Message]) -> Maze:
    if not (notes and maze.reading):
        return maze
    return replace(maze, reading=maze.reading._replace(notes=(*maze.reading.notes, *notes)))
