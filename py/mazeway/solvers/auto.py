from collections import deque

from mazeway.solvers.best_first import astar
from mazeway.solvers.bfs import bfs
from mazeway.solvers.jps import jps
from mazeway.solvers.problem import UNSEEN, Problem, Search, path_to
from mazeway.solvers.tree_index import tree_index
from mazeway.steps import VISIT
from mazeway.work import SLICE, Work, finish


def auto(problem: Problem) -> Search:
    """Use the fastest method that is sure to give a cheapest path on this maze."""
    if path := finish(only_path(problem)):
        for previous, cell in zip([problem.start, *path], path, strict=False):
            yield VISIT, cell, previous
        return path
    if problem.is_uniform:
        return (yield from bfs(problem))
    if problem.maze.costs is None:
        return (yield from jps(problem))
    return (yield from astar(problem))


def auto_unwatched(problem: Problem) -> Work[tuple[list[int], int] | None]:
    """The path and visit count of `auto`, where they can be had faster without its steps."""
    if path := (yield from only_path(problem)):
        return path, len(path)
    if problem.is_uniform:
        return (yield from bfs_unwatched(problem))
    return None


def only_path(problem: Problem) -> Work[list[int]]:
    """In a maze without loops there is one path to one goal, whatever the cells cost."""
    if problem.diagonal or len(problem.goals) > 1:
        return []
    index = yield from tree_index(problem.maze)
    return index.path(problem.start, *problem.goals) if index else []


def bfs_unwatched(problem: Problem) -> Work[tuple[list[int], int]]:
    exits, moves, goals = problem.exits, problem.moves, problem.goals
    came_from = problem.blank_trail()
    frontier = deque([problem.start])
    for first in range(1, problem.size + 1, SLICE):
        for visited in range(first, first + SLICE):
            cell = frontier.popleft()
            if cell in goals:
                return path_to(cell, came_from), visited
            for move in moves[exits[cell]]:
                if came_from[cell + move] == UNSEEN:
                    came_from[cell + move] = cell
                    frontier.append(cell + move)
            if not frontier:
                return [], visited
        yield first / problem.size
    raise AssertionError("a search cannot visit more cells than there are")
