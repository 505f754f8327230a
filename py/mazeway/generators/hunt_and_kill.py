from math import floor

from mazeway.generators.plot import Plot, Random, pick
from mazeway.steps import CARVE, VISIT, Steps

UNTOUCHED, BESIDE_MAZE, IN_MAZE = range(3)


def hunt_and_kill(plot: Plot, random: Random) -> Steps:
    """Carve on until stuck; then hunt, from the top, for the first new cell beside the maze."""
    exits, moves = plot.exits, plot.moves
    state = bytearray(plot.size)
    cell = hunt_from = pick(plot.cells, random)
    yield VISIT, cell, cell

    while True:
        state[cell] = IN_MAZE
        fresh = []
        for move in moves[exits[cell]]:
            if state[cell + move] != IN_MAZE:
                fresh.append(cell + move)

        previous = cell
        if len(fresh) == 1:
            cell = fresh[0]
        elif fresh:
            cell = fresh.pop(floor(random() * len(fresh)))
            for passed_by in fresh:
                state[passed_by] = BESIDE_MAZE
                if passed_by < hunt_from:
                    hunt_from = passed_by
        else:
            cell = hunt_from = state.find(BESIDE_MAZE, hunt_from)
            if cell < 0:
                return
            joined = [cell + move for move in moves[exits[cell]] if state[cell + move] == IN_MAZE]
            previous = pick(joined, random)
        yield CARVE, cell, previous
