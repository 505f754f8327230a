from mazeway.generators.plot import Plot, Random
from mazeway.steps import BUILD, Steps


def division(plot: Plot, random: Random) -> Steps:
    """Split an open chamber across its longer side by a wall with one gap; then split each half."""
    cols = plot.cols
    chambers = [(0, plot.rows, cols)]  # The top left cell, the height and the width.

    while chambers:
        corner, height, width = chambers.pop()
        if height == 1 or width == 1:
            continue

        if height > width or (height == width and random() < 0.5):
            above = 1 + int(random() * (height - 1))
            second = corner + above * cols
            wall, across = range(second, second + width), cols
            chambers += (second, height - above, width), (corner, above, width)
        else:
            beside = 1 + int(random() * (width - 1))
            second = corner + beside
            wall, across = range(second, second + height * cols, cols), 1
            chambers += (second, height, width - beside), (corner, height, beside)

        gap = wall[int(random() * len(wall))]
        for cell in wall:
            if cell != gap:
                yield BUILD, cell, cell - across
