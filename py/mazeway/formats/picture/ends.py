"""Where the way through a pictured maze begins and ends."""

from itertools import combinations
from math import dist
from typing import NamedTuple

from mazeway.formats.picture.bitmap import Bitmap
from mazeway.formats.picture.pieces import Pausing, pieces_of, runs_of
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
    """The winding stretches of floor, as against closed rooms and dents in the outer wall."""
    floor = ~(plan.walls | plan.outside)
    spaces = yield from pieces_of(floor, diagonal=False)
    main = max(spaces, key=lambda space: len(space.runs), default=None)
    if main is None or main.area < 2 * plan.corridor**2:
        raise MazeError("picture_no_maze")
    return floor.drawn(runs_of(space for space in spaces if 4 * len(space.runs) > len(main.runs)))


def openings_of(plan: Plan, corridors: Bitmap) -> Pausing[list[Position]]:
    """The middle of each gap in the outer wall, in reading order."""
    beyond = ~(~plan.outside).padded(1)
    sills = corridors & beyond.with_neighbors().cropped(slice(1, -1), slice(1, -1))
    openings = []
    for group in (yield from pieces_of(sills.grown(plan.corridor // 3)))[:_MOST_OPENINGS]:
        openings.append(_nearest(sills & sills.drawn(group.runs), group.middle))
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


def plain_ends(openings: list[Position], marks: list[Position]) -> Ends | None:
    """The ends, if the picture shows both."""
    if len(openings) >= 2:
        start, goal = max(combinations(openings, 2), key=lambda pair: dist(*pair))
        two = len(openings) == 2
        return Ends(start, goal, "picture_two_openings" if two else "picture_many_openings")
    if len(marks) == 2:
        return Ends(marks[0], marks[1], "picture_two_marks")
    if len(openings) == len(marks) == 1 and openings != marks:
        return Ends(openings[0], marks[0], "picture_opening_to_mark")
    return None


def choose_ends(
    plan: Plan, corridors: Bitmap, openings: list[Position], marks: list[Position]
) -> Ends:
    near = corridors.grown(1)
    marks = [
        _nearest(corridors & near.only(mark).grown(1), mark)
        for mark in marks
        if mark in near and all(dist(mark, gap) > 2 * plan.corridor for gap in openings)
    ]
    if ends := plain_ends(openings, marks):
        return ends
    if not openings:
        middles = corridors - plan.walls.grown_round(plan.corridor // 3) or corridors
        cells = list(middles.positions())
        return Ends(min(cells, key=sum), max(cells, key=sum), "picture_no_openings")
    if centre := _central_room(plan, corridors):
        return Ends(openings[0], centre, "picture_opening_to_centre")
    return Ends(openings[0], None, "picture_opening_to_farthest")


def _central_room(plan: Plan, corridors: Bitmap) -> Position | None:
    """The roomiest place near the centre, which perspective may have moved a little."""
    rows, cols = plan.walls.bounds()
    centre = (rows.start + rows.stop) // 2, (cols.start + cols.stop) // 2
    reach = plan.corridor // 2 + (rows.stop - rows.start) // 20
    room, cramped = corridors & corridors.only(centre).grown_round(reach), ~corridors
    for step in range(plan.corridor):
        cramped = cramped.rounder(step)
        room = room - cramped or room
    return _nearest(room, centre) if room else None


def _nearest(cells: Bitmap, place: Position) -> Position:
    return min(cells.positions(), key=lambda cell: dist(cell, place))
