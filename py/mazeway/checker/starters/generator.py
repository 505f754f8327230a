"""A depth-first generator: dig two cells at a time, and step back when stuck."""

import random


def generate(rows: int, cols: int) -> list[list[int]]:
    maze = [[1] * cols for _ in range(rows)]  # 1 is a wall, 0 a passage.
    maze[0][0] = 0
    stack = [(0, 0)]
    while stack:
        row, col = stack[-1]
        undug = [
            (r, c)
            for r, c in [(row, col + 2), (row + 2, col), (row, col - 2), (row - 2, col)]
            if 0 <= r < rows and 0 <= c < cols and maze[r][c] == 1
        ]
        if undug:
            r, c = random.choice(undug)
            maze[(row + r) // 2][(col + c) // 2] = 0
            maze[r][c] = 0
            stack.append((r, c))
        else:
            stack.pop()

    # Steps of two miss the last row or column of an even size, so dig on to the exit.
    maze[rows - 1][(cols - 1) // 2 * 2] = 0
    maze[rows - 1][cols - 1] = 0
    return maze
