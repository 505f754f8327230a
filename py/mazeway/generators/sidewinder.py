from mazeway.generators.plot import Plot, Random
from mazeway.steps import CARVE, Steps


def sidewinder(plot: Plot, random: Random) -> Steps:
    """Cut each row into runs, and open every run upward from one of its cells."""
    cols = plot.cols
    for cell in range(cols - 1):
        yield CARVE, cell + 1, cell

    for first in range(cols, plot.size, cols):
        run_start, last = first, first + cols - 1
        for cell in range(first, last + 1):
            if cell < last and random() < 0.5:
                yield CARVE, cell + 1, cell
            else:
                door = run_start + int(random() * (cell + 1 - run_start))
                yield CARVE, door, door - cols
                run_start = cell + 1
