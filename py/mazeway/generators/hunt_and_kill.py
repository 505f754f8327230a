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
            neighbor = cell + move
            if state[neighbor] != IN_MAZE:
                state[neighbor] = BESIDE_MAZE
                fresh.append(neighbor)
                if neighbor < hunt_from:
                    hunt_from = neighbor

        if fresh:
            previous, cell = cell, fresh[int(random() * len(fresh))]
        else:
            cell = hunt_from = state.find(BESIDE_MAZE, hunt_from)
            if cell < 0:
                return
            joined = [cell + move for move in moves[exits[cell]] if state[cell + move] == IN_MAZE]
            previous = pick(joined, random)
        yield CARVE, cell, previous
