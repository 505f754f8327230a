from collections.abc import Callable
from heapq import heappop, heappush

from mazeway.solvers.problem import Problem, Search, path_to
from mazeway.steps import REACH, VISIT


def astar(problem: Problem) -> Search:
    """Lowest f = g + h first: the cost so far plus an estimate of the rest."""
    return best_first(problem, problem.estimate, weight_of_g=1.0)


def dijkstra(problem: Problem) -> Search:
    """Lowest g first: A* with no idea of where the goal is."""
    return best_first(problem, lambda cell: 0, weight_of_g=1.0)


def greedy(problem: Problem) -> Search:
    """Lowest h first: whatever looks nearest to the goal, at any cost."""
    return best_first(problem, problem.estimate, weight_of_g=0.0)


def best_first(problem: Problem, estimate: Callable[[int], float], weight_of_g: float) -> Search:
    exits, strides, costs, goals = problem.exits, problem.strides, problem.costs, problem.goals
    came_from = problem.blank_trail()
    cost_so_far = problem.blank_costs()
    cost_so_far[problem.start] = 0
    visited = bytearray(problem.size)
    # Cells of equal f share a stack, so only the different values of f need a heap.
    frontier = {0.0: [problem.start]}
    priorities = [0.0]

    while priorities:
        best_cells = frontier[priorities[0]]
        cell = best_cells.pop()
        if not best_cells:
            del frontier[heappop(priorities)]
        if visited[cell]:
            continue  # A cheaper way to it came out earlier.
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
                f = weight_of_g * g + estimate(neighbor)
                if f in frontier:
                    frontier[f].append(neighbor)
                else:
                    frontier[f] = [neighbor]
                    heappush(priorities, f)
                yield REACH, neighbor, cell
    return []
