"""A*: next comes the cell with the fewest steps so far plus steps still to go."""

from heapq import heappop, heappush

Cell = tuple[int, int]  # (row, col)


def astar(maze: list[list[int]], start: Cell, goal: Cell) -> list[Cell] | None:
    rows, cols = len(maze), len(maze[0])
    frontier = [(0, start)]
    came_from = {start: start}
    steps_to = {start: 0}
    while frontier:
        row, col = cell = heappop(frontier)[1]
        if cell == goal:
            return trace_back(came_from, start, goal)
        steps = steps_to[cell] + 1
        for r, c in (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col):
            is_open = 0 <= r < rows and 0 <= c < cols and maze[r][c] == 0
            if is_open and ((r, c) not in steps_to or steps < steps_to[r, c]):
                came_from[r, c] = cell
                steps_to[r, c] = steps
                heappush(frontier, (steps + manhattan((r, c), goal), (r, c)))
    return None


def manhattan(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def trace_back(came_from: dict[Cell, Cell], start: Cell, cell: Cell) -> list[Cell]:
    path = [cell]
    while cell != start:
        cell = came_from[cell]
        path.append(cell)
    return path[::-1]
