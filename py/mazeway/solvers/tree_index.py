"""An index of a maze without loops, from which any path is read off with no search."""

from array import array
from bisect import bisect_right
from typing import NamedTuple

from mazeway.maze import FLOOR, Maze
from mazeway.measure import passage_count
from mazeway.work import SLICE, Work


class TreeIndex(NamedTuple):
    """The maze cut into strands, each running from a branch to a dead end, laid end to end.

    A path is then a few slices of `order`: from either end, back along its strand to where that
    branched off, until both ends are on one strand.
    """

    order: "array[int]"
    place: "array[int]"
    """Where each cell is in `order`."""
    strand_starts: "array[int]"
    branched_from: "array[int]"
    """For each strand, the place of the cell that it leaves."""

    def path(self, start: int, goal: int) -> list[int]:
        order, starts, branched_from = self.order, self.strand_starts, self.branched_from
        outward, inward = array("i"), array("i")
        here, there = self.place[start], self.place[goal]
        while True:
            strand = bisect_right(starts, max(here, there)) - 1
            first = starts[strand]
            if here < first:
                inward += order[there : first - 1 : -1]
                there = branched_from[strand]
            elif there < first:
                outward += order[here : first - 1 : -1]
                here = branched_from[strand]
            else:
                shared = order[here : there + 1] or order[there : here + 1][::-1]
                return (outward + shared + inward[::-1]).tolist()


def tree_index(maze: Maze) -> Work[TreeIndex | None]:
    """The maze's index, made once; None unless there is just one way between any two cells."""
    if "tree" not in maze.memo:
        cells = maze.ground.count(FLOOR)
        could_be_tree = passage_count(maze) == cells - 1
        maze.memo["tree"] = (yield from _indexing(maze, cells)) if could_be_tree else None
    index: TreeIndex | None = maze.memo["tree"]
    return index


def _indexing(maze: Maze, cells: int) -> Work[TreeIndex | None]:
    exits, moves = maze.routes()
    place = array("i", [-1]) * maze.grid.size
    order, starts, branched_from = array("i"), array("i", [0]), array("i", [0])
    branches: list[tuple[int, int]] = []
    cell = maze.ground.find(FLOOR)
    for first in range(0, cells, SLICE):
        for count in range(first, first + SLICE):
            if place[cell] >= 0:
                return None
            place[cell] = count
            order.append(cell)
            onward = -1
            for move in moves[exits[cell]]:
                if place[cell + move] < 0:
                    if onward >= 0:
                        branches.append((onward, count))
                    onward = cell + move
            if onward >= 0:
                cell = onward
            elif branches:
                cell, fork = branches.pop()
                starts.append(count + 1)
                branched_from.append(fork)
            else:
                # With one passage fewer than cells, reaching them all proves there is no loop.
                whole = count + 1 == cells
                return TreeIndex(order, place, starts, branched_from) if whole else None
        yield first / cells
    return None
