"""Running a generator: its steps become passages."""

from array import array
from itertools import chain, islice

from mazeway.generators.braid import braid
from mazeway.generators.plot import Plot, Random
from mazeway.generators.registry import Generator
from mazeway.maze import FLOOR, Maze
from mazeway.recipe import Recipe
from mazeway.steps import CARVE, Steps
from mazeway.work import SLICE, Work


class Carving:
    """One generator at work on `land`, a maze with no walls yet."""

    def __init__(self, land: Maze, generator: Generator, recipe: Recipe, random: Random) -> None:
        grid = land.grid
        cells = range(grid.size)
        whole = land.ground.count(FLOOR) == grid.size
        floor = cells if whole else array("i", (c for c in cells if land.ground[c] == FLOOR))
        plot = Plot(grid.rows, grid.cols, grid.size, floor, *land.routes(), recipe.rule)
        self.land = land
        self.passages = bytearray(land.passages if generator.starts_open else grid.size)
        self.stages = [generator.steps(plot, random)]
        if recipe.braid:
            self.stages.append(braid(plot, grid, self.passages, recipe.braid, random))

    def run(self, steps: Steps | None = None) -> Work[bytes]:
        """Apply the stages' steps, or the same steps by way of somebody who watches them."""
        steps = steps or (chain(*self.stages) if len(self.stages) > 1 else self.stages[0])
        passages, doors, kinds = self.passages, self.land.grid.doors, self.land.grid.kinds
        changes, expected = 0, self.land.ground.count(FLOOR)
        while True:
            kind = None
            for kind, cell, other in islice(steps, SLICE):
                if kind >= CARVE:  # Or BUILD: either way a wall changes.
                    bit, back = doors[kinds[cell]][other - cell]
                    passages[cell] ^= bit
                    passages[other] ^= back
                    changes += 1
            if kind is None:
                return bytes(passages)
            yield min(changes / expected, 1)
