"""Where the way through a pictured maze begins and ends."""

from itertools import combinations
from math import dist
from typing import NamedTuple

from mazeway.formats.picture.bitmap import Bitmap
from mazeway.formats.picture.pieces import Pausing, pieces_of
from mazeway.formats.picture.plan import Plan
from mazeway.grids import Position
from mazeway.messages import MazeError

_MOST_OPENINGS = 40


class Ends(NamedTuple):
    start: Position
    goal: Position | None
    """None for the place farthest from the start."""
    note: str


def corridors_of(plan: Plan) -> Pausing[Bitmap]:
    """The most winding stretch of floor, as against closed rooms and dents in the outer wall."""
    floor = ~(plan.walls | plan.outside)
    spaces = yield from pieces_of(floor, diagonal=False)
    main = max(spaces, key=lambda space: len(space.runs), default=None)
    if main is None or main.area < 2 * plan.corridor**2:
        raise MazeError("picture_no_maze")
    return floor.drawn(main.runs)


def openings_of(plan: Plan, corridors: Bitmap) -> Pausing[list[Position]]:
    """The middle of each gap in the outer wall, in reading order."""
    beyond = ~(~plan.outside).padded(1)
    sills = corridors & beyond.rounder(0).cropped(slice(1, -1), slice(1, -1))
    openings = []
    for group in (yield from pieces_of(sills.grown(plan.corridor // 3)))[:_MOST_OPENINGS]:
        openings.append(nearest(sills & sills.drawn(group.runs), group.middle))
        yield
    return sorted(openings)


def doorsteps(plan: Plan, openings: list[Position]) -> Pausing[Bitmap]:
    """Floor just outside each opening, for an end to stand on. Two never meet, so they offer
    no way round the outside."""
    steps = Bitmap(plan.walls.rows, plan.walls.cols)
    for opening in openings:
        others = (dist(opening, other) for other in openings if other != opening)
        reach = min(2 * plan.corridor, int(min(others, default=10**9) / 2.5) - 1)
        step = steps.only(opening)
        for turn in range(reach):
            step = step.rounder(turn) - plan.walls
        steps |= step
        yield
    return steps & plan.outside


def choose_ends(
    plan: Plan, corridors: Bitmap, openings: list[Position], marks: list[Position]
) -> Ends:
    if len(openings) >= 2:
        start, goal = max(combinations(openings, 2), key=lambda pair: dist(*pair))
        two = len(openings) == 2
        return Ends(start, goal, "picture_two_openings" if two else "picture_many_openings")
    near = corridors.grown(1)
    marked = [nearest(corridors, mark) for mark in marks if near & near.only(mark)]
    if openings and marked:
        goal = max(marked, key=lambda mark: dist(mark, openings[0]))
        if dist(goal, openings[0]) > 2 * plan.corridor:
            return Ends(openings[0], goal, "picture_opening_to_mark")
    if not openings and len(marked) == 2:
        return Ends(marked[0], marked[1], "picture_two_marks")
    middles = corridors - plan.walls.grown_round(plan.corridor // 3) or corridors
    if not openings:
        cells = list(middles.positions())
        return Ends(min(cells, key=sum), max(cells, key=sum), "picture_no_openings")
    rows, cols = plan.walls.bounds()
    centre = (rows.start + rows.stop) // 2, (cols.start + cols.stop) // 2
    if middles & middles.only(centre):
        return Ends(openings[0], centre, "picture_opening_to_centre")
    return Ends(openings[0], None, "picture_opening_to_farthest")


def nearest(cells: Bitmap, place: Position) -> Position:
    return min(cells.positions(), key=lambda cell: dist(cell, place))
