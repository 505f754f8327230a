import mazeway


def test_a_million_cells_show_their_path_and_follow_a_drag(visit):
    maze = mazeway.generate(1000, 1000, seed=1)
    app = visit("rows=1000&cols=1000&seed=1&solver=auto")
    app.says_steps(mazeway.solve(maze).steps)
    assert app.count("path") > 2000
    app.drag(app.spot(maze, (999, 999)), app.spot(maze, (500, 500)), release=False)
    live = app.page.inner_text("#result b")
    app.page.mouse.up()
    goal = tuple(map(int, app.ready().address["goal"].split(",")))
    assert abs(goal[0] - 500) + abs(goal[1] - 500) < 5
    assert live == f"Shortest path: {mazeway.solve(maze, goal=goal).steps} steps"
    app.press("#watch-carving")
    app.says("only the result is shown")


def test_long_work_shows_progress_and_cancels_to_the_maze_before(visit):
    app = visit()
    before = app.picture()
    app.page.evaluate("location.hash = 'rows=3000&cols=3000&algorithm=aldous-broder'")
    app.page.wait_for_function("document.getElementById('progress').value % 1 > 0")
    app.press("#cancel")
    assert app.picture() == before
    assert app.address["rows"] == "20"
    app.press("#new-maze")
    app.says(" steps", "#result")


def test_two_hundred_mazes_leave_the_workers_memory_flat(visit):
    app = visit()
    heap = "import js; js.pyodide._module.HEAPU8.length"
    blocks = "import gc, sys; gc.collect(); sys.getallocatedblocks()"

    def make(seeds):
        for seed in seeds:
            app.go(f"rows=50&cols=50&seed={seed}")
        return app.python(heap), app.python(blocks)

    (heap_before, blocks_before), (heap_after, blocks_after) = make(range(10)), make(range(10, 210))
    assert heap_after == heap_before
    assert blocks_after <= blocks_before + 1000
