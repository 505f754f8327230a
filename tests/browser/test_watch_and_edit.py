import pytest
from playwright.sync_api import expect

import mazeway
from browser.driver import address_of
from mazeway.recording import recording_search
from mazeway.work import finish

every_shape = pytest.mark.parametrize("shape", mazeway.SHAPES)


def scrub(app, step):
    app.page.fill("#scrub", str(step))
    return app.picture()


@every_shape
def test_carving_and_searching_rewind_and_compare(visit, shape):
    maze = mazeway.generate(7, 9, "prim", shape, seed=2, braid=0.5)
    app = visit(address_of(maze))
    solved = app.picture()
    for run in ("#watch-search", "#watch-carving"):
        app.press(run)
        middle = scrub(app, 12)
        assert app.count("frontier") > 0
        assert app.count("path") == 0
        app.press("#step-next", "#step-next", "#step-next")
        assert app.picture() != middle
        app.press("#step-back", "#step-back", "#step-back")
        assert app.picture() == middle
        app.press("#to-last")
        assert app.count("path") > 0
        assert scrub(app, 12) == middle
        app.press("#close-timeline")
        assert app.picture() == solved

    app.press("#tab-compare", "#race-dfs", "#race-greedy")
    expect(app.page.locator("#captions b")).to_have_text(
        [mazeway.SOLVERS[name].title for name in ("astar", "bfs", "dfs", "greedy")]
    )
    rows = app.page.locator("#race-rows tr")
    for number, (name, solver) in enumerate(mazeway.SOLVERS.items()):
        if shape in solver.shapes:
            solution = mazeway.solve(maze, algorithm=name)
            expect(rows.nth(number).locator("td").nth(1)).to_have_text(str(solution.visited))
            expect(rows.nth(number)).to_contain_text(str(solution.verdict))
    scrub(app, 5)
    assert app.page.inner_text("#captions").count("step 5") == 4


def test_a_replay_plays_pauses_and_skips(visit):
    maze = mazeway.generate(20, 30, seed=7)
    length = len(finish(recording_search(maze, "astar")).cells)
    app = visit(reduced_motion="no-preference")
    app.press("#watch-search")
    app.page.wait_for_function("document.getElementById('scrub').valueAsNumber > 5")
    app.press("#play-pause")
    paused = app.page.input_value("#scrub")
    app.page.wait_for_timeout(300)
    assert app.page.input_value("#scrub") == paused != str(length)
    app.press("#to-last")
    app.says(f"{length} / {length}", "#step-count")


def test_with_reduced_motion_nothing_moves_until_asked(visit):
    app = visit()
    app.press("#watch-carving")
    assert app.page.input_value("#scrub") == app.page.get_attribute("#scrub", "max")
    expect(app.page.locator("#play-pause")).to_have_attribute("aria-label", "Play")


@every_shape
def test_walls_terrain_and_outline_are_painted_undone_and_redone(visit, shape):
    maze = mazeway.generate(7, 9, shape=shape, seed=2)
    path = mazeway.solve(maze).path
    app = visit(address_of(maze, tab="edit"))
    first, second = (maze.locate(cell) for cell in path[3:5])
    side = next(s for s in maze.grid.sides(first) if maze.grid.across(first, s.bit) == second)
    (x, y), (side_x, side_y) = maze.grid.center(first), side.middle
    on_wall = app.point(maze, x + 0.8 * (side_x - x), y + 0.8 * (side_y - y))

    app.page.mouse.click(*on_wall)
    app.says("No path")
    app.press("#undo")
    app.says_steps(len(path) - 1)
    app.press("#redo")
    app.says("No path")
    app.press("#brush input[value=erase]")
    app.page.mouse.click(*on_wall)
    app.says_steps(len(path) - 1)

    app.press("#brush input[value=terrain]")
    app.click(maze, path[2])
    app.says(f"cost {len(path) + 3}")
    assert mazeway.loads(app.saved("json")) == mazeway.with_costs(maze, {path[2]: 5})

    app.press("#tab-solve", "#new-maze")
    app.says("edited maze was replaced")
    app.press("#notice button >> nth=0")
    app.says(f"cost {len(path) + 3}")

    app.press("#tab-edit", "#brush input[value=cut]")
    app.click(maze, (4, 4))
    carved = mazeway.loads(app.saved("json"))
    assert (4, 4) not in carved.cells()
    assert mazeway.figures(carved).loops == 0
    assert mazeway.solve(carved).status == "found"


def test_the_path_follows_a_stroke_and_the_stroke_is_one_undo(visit):
    maze = mazeway.generate(5, 6, "empty", seed=1)
    app = visit(address_of(maze, tab="edit", goal="0,5"))
    app.drag(app.point(maze, 3, 0.1), app.point(maze, 3, 3), release=False)
    app.says_steps(11)
    app.page.mouse.move(*app.point(maze, 3, 4), steps=3)
    app.page.mouse.up()
    app.says_steps(13)
    app.page.keyboard.press("Control+z")
    app.says_steps(5)
