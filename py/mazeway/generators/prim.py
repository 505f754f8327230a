from math import floor

from mazeway.generators.plot import Plot, Random, pick, take_any
from mazeway.steps import CARVE, REACH, VISIT, Steps

UNTOUCHED, ON_FRONTIER, IN_MAZE = range(3)


def prim(plot: Plot, random: Random) -> Steps:
    """Grow outward: join a random cell of the frontier to the maze beside it."""
    exits, moves = plot.exits, plot.moves
    state = bytearray(plot.size)
    frontier = [pick(plot.cells, random)]

    while frontier:
        cell = take_any(frontier, random)
        state[cell] = IN_MAZE
        joined, fresh = [], []
        for move in moves[exits[cell]]:
            neighbor = cell + move
            if state[neighbor] == IN_MAZE:
                joined.append(neighbor)
            elif state[neighbor] == UNTOUCHED:
                fresh.append(neighbor)

        if joined:
            yield CARVE, cell, joined[floor(random() * len(joined))]
        else:
            yield VISIT, cell, cell
        for neighbor in fresh:
            state[neighbor] = ON_FRONTIER
            frontier.append(neighbor)
            yield REACH, neighbor, cell
