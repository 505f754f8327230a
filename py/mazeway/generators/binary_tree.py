from mazeway.generators.plot import Plot, Random
from mazeway.steps import CARVE, Steps


def binary_tree(plot: Plot, random: Random) -> Steps:
    """Toss a coin in every cell, and open it upward or to the left."""
    cols = plot.cols
    for cell in range(1, cols):
        yield CARVE, cell, cell - 1

    for first in range(cols, plot.size, cols):
        yield CARVE, first, first - cols
        for cell in range(first + 1, first + cols):
            yield CARVE, cell, (cell - cols if random() < 0.5 else cell - 1)
