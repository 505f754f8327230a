"""Backtracking: walk on while there is somewhere new, and step back at a dead end."""

Cell = tuple[int, int]  # (row, col)


def backtrack(maze: list[list[int]], start: Cell, goal: Cell) -> list[Cell] | None:
    rows, cols = len(maze), len(maze[0])
    path = [start]  # A list as the stack: recursion would run out in a large maze.
    visited = {start}
    while path:
        row, col = path[-1]
        if (row, col) == goal:
            return path
        for r, c in (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col):
            is_open = 0 <= r < rows and 0 <= c < cols and maze[r][c] == 0
            if is_open and (r, c) not in visited:
                visited.add((r, c))
                path.append((r, c))
                break
        else:
            path.pop()
    return None
