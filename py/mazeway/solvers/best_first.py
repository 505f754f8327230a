from collections.abc import Callable
from heapq import heappop, heappush

from mazeway.solvers.problem import Problem, Search, path_to
from mazeway.steps import REACH, VISIT


def astar(problem: Problem) -> Search:
    """Lowest f = g + h first: the cost so far plus an estimate of the rest."""
    return best_first(problem, problem.estimate, weight_of_g=1)


def dijkstra(problem: Problem) -> Search:
    """Lowest g first: A* with no idea of where the goal is."""
    return best_first(problem, lambda cell: 0, weight_of_g=1)


def greedy(problem: Problem) -> Search:
    """Lowest h first: whatever looks nearest to the goal, at any cost."""
    return best_first(problem, problem.estimate, weight_of_g=0)


def best_first(problem: Problem, estimate: Callable[[int], float], weight_of_g: float) -> Search:
    exits, strides, costs, goals = problem.exits, problem.strides, problem.costs, problem.goals
    came_from = problem.blank_trail()
    cost_so_far = problem.blank_costs()
    cost_so_far[problem.start] = 0
    visited = bytearray(problem.size)
    frontier = [(0.0, 0.0, problem.start)]

    while frontier:
        cell = heappop(frontier)[2]
        if visited[cell]:
            continue  # A cheaper way to it came off the heap earlier.
        visited[cell] = True
        yield VISIT, cell, came_from[cell]
        if cell in goals:
            return path_to(cell, came_from)

        for move, length in strides[exits[cell]]:
            neighbor = cell + move
            if visited[neighbor]:
                continue
            g = cost_so_far[cell] + length * costs[neighbor]
            if g < cost_so_far[neighbor]:
                cost_so_far[neighbor] = g
                came_from[neighbor] = cell
                h = estimate(neighbor)
                heappush(frontier, (weight_of_g * g + h, h, neighbor))  # Ties go to the lower h.
                yield REACH, neighbor, cell
    return []
