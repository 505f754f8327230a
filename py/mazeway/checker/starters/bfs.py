"""Breadth-first search: nearer cells first, so the path is the shortest."""

from collections import deque

Cell = tuple[int, int]  # (row, col)


def bfs(maze: list[list[int]], start: Cell, goal: Cell) -> list[Cell] | None:
    rows, cols = len(maze), len(maze[0])
    frontier = deque([start])
    came_from = {start: start}
    while frontier:
        row, col = cell = frontier.popleft()
        if cell == goal:
            return trace_back(came_from, start, goal)
        for r, c in (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col):
            is_open = 0 <= r < rows and 0 <= c < cols and maze[r][c] == 0
            if is_open and (r, c) not in came_from:
                came_from[r, c] = cell
                frontier.append((r, c))
    return None


def trace_back(came_from: dict[Cell, Cell], start: Cell, cell: Cell) -> list[Cell]:
    path = [cell]
    while cell != start:
        cell = came_from[cell]
        path.append(cell)
    return path[::-1]
