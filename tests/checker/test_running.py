import pytest

import mazeway
from checker import programs
from checker.programs import solver
from mazeway import replay
from mazeway.checker import TEACHING_MODULES, functions, run, starter
from mazeway.checker.surroundings import MAX_OUTPUT
from mazeway.steps import READ, WRITE

ROOMS = mazeway.generate(6, 9, seed=3).with_ends((4, 1), (0, 7))
BLOCKS = mazeway.generate(9, 12, shape="blocks", seed=3)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (programs.ASTAR, [("astar", "solver")]),
        (programs.NODES, [("dijkstra", "solver")]),
        (programs.CORNERS_WITH_GLOBALS, [("走迷宫", "solver")]),
        (programs.CARVER + programs.BFS, [("bfs", "solver"), ("make_maze", "generator")]),
        ("def f(a, b, c): ...\nraise SystemExit", [("f", "solver")]),
        ("def free(maze, x, y): return x\ndef print_maze(maze): ...", []),
    ],
)
def test_the_likeliest_function_comes_first(source: str, expected: list[tuple[str, str]]) -> None:
    assert functions(source) == expected


@pytest.mark.parametrize("source", ["x = 1\ndef f(:\n", "x = 1\nreturn x\n", "x = 1\nf（1）\n"])
def test_a_syntax_error_has_its_line(source: str) -> None:
    with pytest.raises(mazeway.MazeError) as refusal:
        functions(source)
    assert refusal.value.values["line"] == 2


@pytest.mark.parametrize("maze", [ROOMS, BLOCKS])
def test_a_solver_is_recorded_in_the_mazes_own_cells(maze: mazeway.Maze) -> None:
    source = starter("bfs")
    trial, solution = run(source, None, maze), mazeway.solve(maze)
    assert (trial.fault, trial.path, trial.steps) == (None, list(solution.cells), solution.steps)
    assert trial.replay
    assert trial.replay.sources == ["program"]
    assert set(trial.replay.kinds) == {READ}
    assert set(trial.path[1:]) <= set(trial.replay.cells) <= set(range(maze.grid.size))
    assert all("maze[r][c]" in source.splitlines()[line - 1] for line in trial.replay.lines)


@pytest.mark.parametrize("name", programs.RIGHT)
def test_recording_does_not_disturb_a_right_program(name: str) -> None:
    trial = run(programs.RIGHT[name], None, ROOMS, seed=0)
    assert trial.fault is None
    assert trial.replay
    assert trial.replay.kinds


def test_a_solver_without_ends_goes_from_corner_to_corner() -> None:
    trial = run(programs.CORNERS_WITH_GLOBALS, None, ROOMS)
    assert (trial.maze.start, trial.maze.goals) == ((0, 0), ((5, 8),))
    assert trial.path == list(mazeway.solve(trial.maze).cells)


def test_a_solver_that_works_on_a_copy_is_recorded() -> None:
    log = run(programs.ON_A_COPY, None, BLOCKS).replay
    assert log
    assert set(log.kinds) == {READ, WRITE}


def test_the_maze_is_a_real_list_of_lists() -> None:
    source = solver(
        "assert type(maze) is type(maze[0]) is list and maze[-1][-1] == maze[-1][1:][-1]",
        "maze[0][0] += 5; maze[0][:1], maze[0][1] = [0], maze[0][1]",
        "print(maze)",
    )
    assert run(source, None, BLOCKS).output == f"{BLOCKS.to_matrix()}\n"


def test_an_illegal_path_is_drawn_as_far_as_it_can_be() -> None:
    trial = run(solver("return [(0, 0), (0, 1), (-1, 1)]"), None, mazeway.from_matrix([[0, 1, 0]]))
    assert (trial.path, trial.steps) == ([0, 1], None)
    assert "wall at (0, 1)" in str(trial.fault)


def test_no_path_is_not_a_fault() -> None:
    trial = run(starter("astar"), None, mazeway.from_matrix([[0, 1, 0]]))
    assert (trial.fault, trial.path, trial.steps) == (None, [], None)


def test_an_endless_loop_is_stopped_and_its_output_capped() -> None:
    trial = run(solver("pass", "while True: print(maze[0][0])"), None, ROOMS)
    assert trial.fault
    assert (trial.line, len(trial.output)) == (3, MAX_OUTPUT + 1)


def test_an_error_inside_a_library_points_at_the_learners_line() -> None:
    trial = run(solver("import random", "random.choice([])"), None, ROOMS)
    assert trial.line == 3
    assert "IndexError" in str(trial.fault)


def test_the_teaching_modules_import() -> None:
    source = f"import {', '.join(TEACHING_MODULES)}\n" + solver("print(math.pi > time.time())")
    assert run(source, None, ROOMS).output == "False\n"


def test_a_long_run_has_a_result_but_no_replay(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(replay, "MAX_STEPS", 5)
    trial = run(starter("bfs"), None, ROOMS)
    assert trial.replay is None
    assert trial.steps == mazeway.solve(ROOMS).steps


def test_a_generators_writes_lead_from_solid_rock_to_its_maze() -> None:
    trial = run(starter("generator"), None, ROOMS, seed=1)
    assert (trial.fault, trial.maze.shape, trial.maze.rows, trial.maze.cols) == (
        None,
        "blocks",
        6,
        9,
    )
    assert trial.replay
    assert set(trial.replay.first_walls) == {mazeway.WALL}
    assert trial.replay.walls == trial.maze.ground


@pytest.mark.parametrize(
    ("source", "function", "maze", "code"),
    [
        (programs.BFS, None, mazeway.generate(3, 3, shape="hex", seed=0), "no_matrix_form"),
        (programs.BFS, "dfs", ROOMS, "check_unknown_function"),
        ("def f(): ...", "f", ROOMS, "check_bad_signature"),
        ("x = 1", None, ROOMS, "check_no_function"),
        ("def f(maze): ...", None, mazeway.from_matrix([[1, 0, 0]]), "check_corners_closed"),
    ],
)
def test_refusals(source: str, function: str | None, maze: mazeway.Maze, code: str) -> None:
    with pytest.raises(mazeway.MazeError) as refusal:
        run(source, function, maze)
    assert refusal.value.code == code
