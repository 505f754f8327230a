"""From a table of symbols to a block maze."""

from dataclasses import replace

from mazeway.formats.text.hints import Hints
from mazeway.formats.text.marks import ARROWS, SURE_MARKS, Marks, marked_ends, with_ends
from mazeway.formats.text.table import BLANK, Table, find_all
from mazeway.formats.text.walls import FLOORS, choose_walls, unknown_symbol, wall_choices
from mazeway.grids import BlockGrid
from mazeway.matrix import border_openings, with_usual_ends
from mazeway.maze import FLOOR, OUTSIDE, WALL, Maze, Reading

_HARMLESS = FLOORS + SURE_MARKS + "".join(ARROWS) + "*"


def block_maze(table: Table, wall: str | None, hints: Hints) -> Maze:
    walls = choose_walls(table, wall, hints)
    kinds = dict.fromkeys(table.counts, FLOOR)
    kinds[hints.symbols.get("outside", "")] = OUTSIDE
    kinds |= dict.fromkeys(walls.symbols, WALL)
    ground = table.cells.translate({ord(symbol): kinds[symbol] for symbol in table.counts})
    grid = BlockGrid(len(table.rows), table.cols)
    maze = with_usual_ends(Maze.open_plan(grid, ground.encode("ascii")))

    marks = _marks(table, [symbol for symbol in table.counts if kinds[symbol] == FLOOR])
    ends = marked_ends(maze, marks, hints)
    if not wall:
        used = {end.symbol for end in ends.values()} | set(hints.symbols.values())
        for symbol, count in marks.counts.items():
            if count <= 2 and symbol not in used and symbol not in _HARMLESS:
                raise unknown_symbol(table, symbol, walls.symbols)
    maze, notes = with_ends(maze, ends, hints, border_openings(maze) if len(ends) < 2 else [])
    reading = Reading(
        (walls.note, *notes, *table.notes),
        table.symbols.name(walls.symbols),
        wall_choices(table, walls.symbols),
    )
    return replace(maze, reading=reading)


def _marks(table: Table, open_symbols: list[str]) -> Marks:
    """Of the open symbols, all but the plain floor."""
    plain = [symbol for symbol in open_symbols if symbol in FLOORS + "1"]
    plain = plain or [s for s in open_symbols if table.counts[s] > 1 and s not in SURE_MARKS + "3"]
    floor = max(plain, key=table.counts.__getitem__, default=BLANK)
    return Marks(
        {symbol: table.counts[symbol] for symbol in open_symbols if symbol not in (floor, BLANK)},
        lambda symbol: find_all(table.cells, symbol),
        lambda symbol: [number for number, text in table.rows for _ in range(text.count(symbol))],
        table.shown,
    )
