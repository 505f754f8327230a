import pickle
from math import dist

import pytest

import mazeway
from mazeway import MazeError, from_matrix, generate, solve
from mazeway.grids import make_grid
from oracle import sketch


@pytest.mark.parametrize("shape", mazeway.SHAPES)
@pytest.mark.parametrize("size", [(1, 1), (2, 1), (3, 2), (9, 7)])
def test_cells_are_neighbours_just_where_their_sides_touch(shape, size):
    grid = make_grid(shape, *size)
    sides = [(cell, side) for cell in range(grid.size) for side in grid.sides(cell)]
    for cell, side in sides:
        touching = [
            other for other, its in sides if other != cell and dist(its.middle, side.middle) < 1e-6
        ]
        assert grid.across(cell, side.bit) == (touching[0] if touching else None)
        assert -1e-9 <= side.start[0] <= grid.width + 1e-9
        assert -1e-9 <= side.start[1] <= grid.height + 1e-9


@pytest.mark.parametrize("shape", mazeway.SHAPES)
def test_each_side_of_a_cell_has_a_bearing_of_its_own(shape):
    grid = make_grid(shape, 30, 4)
    for cell in range(grid.size):
        assert len({grid.bearing(cell, side) for side in grid.sides(cell)}) == len(grid.sides(cell))


def test_square_rooms_become_a_matrix_with_a_border():
    maze = mazeway.with_walls(generate(2, 2, "empty"), [((0, 0), (1, 0))])
    assert maze.to_matrix() == [[1] * 5, [1, 0, 0, 0, 1], [1, 1, 1, 0, 1], [1, 0, 0, 0, 1], [1] * 5]
    opened = from_matrix(maze.to_matrix(openings=True))
    assert (opened.start, opened.goals) == ((0, 1), ((4, 3),))


@pytest.mark.parametrize(
    ("rows", "start", "goal"),
    [
        ("#.##/#..#/##.#", (0, 1), (2, 2)),
        ("####/#..#/#..#/####", (1, 1), (2, 2)),
        (".../.#./...", (0, 0), (2, 2)),
        ("..#/.../#..", (0, 0), (2, 2)),
        (".###/...#/##.#", (0, 0), (2, 2)),
    ],
)
def test_unmarked_ends_are_the_openings_or_else_the_corners(rows, start, goal):
    assert (sketch(rows).start, sketch(rows).goals) == (start, (goal,))


def test_a_matrix_may_be_tuples_booleans_or_floats():
    assert from_matrix(((False, True), (0.0, 0))).to_matrix() == [[0, 1], [0, 0]]


def test_edits_leave_the_old_maze_and_its_answers_alone():
    maze = generate(3, 3, "empty")
    assert solve(maze).cost == 4
    walled = mazeway.with_walls(maze, [((0, 0), (0, 1)), ((0, 0), (1, 0))])
    muddy = mazeway.with_costs(maze, {(2, 2): 5})
    blocked = mazeway.with_ground(maze, [(0, 1), (1, 0), (0, 0)], mazeway.WALL)
    assert [solve(m).status for m in (walled, blocked)] == ["unreachable"] * 2
    assert (solve(muddy).cost, solve(maze).cost) == (8, 4)
    assert mazeway.with_ground(blocked, [(0, 1), (1, 0)], mazeway.FLOOR) == maze
    assert mazeway.with_costs(muddy, {(2, 2): 1}) == maze


def test_only_an_end_on_the_border_opens_the_outer_wall():
    maze = generate(3, 3, seed=1).with_ends((1, 1), (1, 2))
    assert maze.to_matrix(openings=True)[3][6] == 0
    assert len(maze.gates()) == 1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: generate(0, 5), "rows must be a whole number, at least 1"),
        (lambda: generate(5, -1), "columns"),
        (lambda: generate(2.5, 5), "2.5"),
        (lambda: generate(4000, 4000), "10,000,000"),
        (lambda: generate(10**30, shape="circle"), "10,000,000"),
        (lambda: generate(3, 1, shape="triangle"), "2 columns"),
        (lambda: generate(5, 5, "dijkstra"), "backtracker, prim"),
        (lambda: generate(5, 5, shape="star"), "square, blocks"),
        (lambda: generate(5, 5, rule="best"), "newest"),
        (lambda: generate(5, 5, ends=["x"]), "farthest"),
        (lambda: generate(5, 5, seed="x"), "seed"),
        (lambda: generate(5, 5, braid=1.5), "from 0 to 1"),
        (lambda: generate(5, 5, braid=float("nan")), "from 0 to 1"),
        (lambda: generate(5, 5, mask=[[0]]), "covers no cell"),
        (lambda: generate(5, 5, mask=3), "rows of true"),
        (lambda: generate(3, 3, shape="hex").to_matrix(), "Hexagon"),
        (lambda: solve(sketch(".."), algorithm="a*"), "astar, bfs"),
        (lambda: solve(sketch(".."), "a"), "two whole numbers"),
        (lambda: solve(sketch(".."), goal=[]), "two whole numbers"),
        (lambda: solve([[0, 0]]), "from_matrix"),
        (lambda: from_matrix([[0, 0], [0]]), "row 1 has length 1"),
        (lambda: from_matrix([]), "empty"),
        (lambda: from_matrix([[]]), "empty"),
        (lambda: from_matrix([0, 1]), "list of rows"),
        (lambda: from_matrix(None), "list of rows"),
        (lambda: from_matrix([[0, 2]]), r"2 at \(0, 1\)"),
        (lambda: from_matrix(["01"]), "'0' at"),
        (lambda: from_matrix([[1]]), "no open cell"),
        (lambda: from_matrix([[0] * 4000] * 4000), "10,000,000"),
        (lambda: from_matrix([[0, 0]], costs=[[1]]), "1x1"),
        (lambda: from_matrix([[0, 0]], costs=[[1, -1]]), "above 0"),
        (lambda: from_matrix([[0, 0]], costs=[[1, float("nan")]]), "above 0"),
    ],
)
def test_refusals_name_their_cause(call, cause):
    with pytest.raises(MazeError, match=cause) as refusal:
        call()
    assert isinstance(refusal.value, ValueError)
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)
