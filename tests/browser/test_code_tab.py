import inspect

import pytest
from playwright.sync_api import expect

import mazeway
from browser.driver import address_of
from checker.programs import FAILING, REMARKABLE
from mazeway import checker
from mazeway.work import finish

MAZE = mazeway.generate(6, 8, seed=3)
ENDLESS = "def solve(maze, start, goal):\n    while True:\n        pass\n"


def test_the_running_source_is_shown_and_each_step_marks_its_line(visit):
    app = visit(address_of(MAZE, solver="bfs"))
    loaded = "performance.getEntriesByType('resource').some(({name}) => name.includes('/editor'))"
    assert not app.page.evaluate(loaded)
    app.press("#tab-code", "#watch-search", "#to-first")
    assert app.page.evaluate(loaded)
    shown = "\n".join(app.page.locator("#source .cm-line").all_text_contents())
    assert inspect.getsource(mazeway.SOLVERS["bfs"].steps).strip() in shown
    for line in ("yield VISIT, cell, came_from[cell]", "yield REACH, neighbor, cell"):
        app.press("#step-next")
        app.says(line, "#source .line-running")
    app.press("#close-timeline")
    app.page.select_option("#code-algorithm", "prim")
    app.ready().press("#watch-carving")
    app.says("yield CARVE", "#source .line-running")
    assert app.address["algorithm"] == "prim"


def test_an_endless_loop_is_stopped_and_the_fixed_program_runs(visit):
    app = visit(address_of(MAZE))
    app.write_program(ENDLESS)
    app.press("#run")
    app.says("Fails", "#report")
    expect(app.page.locator("#program .line-failed")).to_be_visible()
    assert app.count("wall") > 0

    app.write_program(
        checker.starter("bfs").replace("    came_from = {", "    print('hi')\n    came_from = {")
    )
    app.press("#run")
    app.says(f"Your program's path: {mazeway.solve(MAZE).steps} steps")
    app.says("hi", "#output")
    assert app.count("path") > 0
    app.page.fill("#scrub", "20")
    app.says("maze[r][c]", "#program .line-running")
    assert app.ready().count("path") == 0 < app.count("visited")

    app.press("#tab-compare")
    app.says("Your program", "#captions")
    app.says("the shortest", "#race-rows tr >> nth=0")


@pytest.mark.parametrize(
    ("body", "explanation"),
    [
        ("return sum(range(10**15))", "stopped after 15 seconds"),
        ("import os; os.abort()", "crashed Python"),
        ("text = 'x'\n    while True: text += text", "memory"),
    ],
)
def test_what_python_cannot_survive_is_explained_and_recovered_from(visit, body, explanation):
    app = visit(address_of(MAZE))
    app.write_program(f"def solve(maze, start, goal):\n    {body}\n")
    app.press("#run")
    app.says(explanation, "#report")
    app.says(body.splitlines()[0], "#program")
    app.write_program(checker.starter("astar"))
    app.press("#run")
    app.says("Your program's path")


def test_stop_ends_a_program_at_once(visit):
    app = visit(address_of(MAZE))
    app.write_program("def solve(maze):\n    return sum(range(10**15))\n")
    app.page.click("#run")
    app.page.wait_for_timeout(4000)
    app.press("#stop")
    app.says("You stopped", "#report")


def test_errors_point_at_the_line_and_code_is_kept_but_not_run(visit):
    app = visit(address_of(MAZE))
    for source in (
        "def solve(maze):\n    x = 1\n    return (\n",
        "def solve(maze):\n    print('ran')\n    return mase\n",
    ):
        app.write_program(source)
        app.press("#run")
        app.says("return", "#program .line-failed")
    app.says("mase", "#report")
    app.page.reload()
    app.ready().says("return mase", "#program")
    expect(app.page.locator("#output")).to_be_hidden()
    assert "mase" not in app.page.url
    assert sum(worker.url.endswith("python.js") for worker in app.page.workers) == 1


def test_every_starter_passes_and_a_generator_makes_the_maze(visit):
    app = visit(address_of(MAZE))
    app.write_program("")
    for name in checker.STARTERS:
        app.page.select_option("#starter", name)
        app.ready().press("#check")
        app.says("passed.", "#report")
    app.press("#run")
    app.says("Your program made this maze")
    assert int(app.page.get_attribute("#scrub", "max")) > 10


def test_a_failure_loads_its_smallest_maze_with_both_paths(visit):
    app = visit(address_of(MAZE))
    modules = ", ".join(checker.TEACHING_MODULES)
    app.write_program(
        f"import {modules}\nrandom.seed('any')\n"
        "@dataclasses.dataclass\nclass Node:\n    cell: typing.Optional[tuple]\n"
        + checker.starter("bfs").replace(" and maze[r][c] == 0", "")
    )
    app.press("#check")
    app.says("did not pass", "#report")
    app.press("#report li:has-text('through') button:has-text('Show the')")
    app.says("Your path", "#legend")
    assert app.count("own") > 0
    assert mazeway.loads(app.saved("json")).grid.size <= 12


def test_learners_programs_are_judged_in_the_browser_as_on_the_desktop(visit):
    """The page's standard library is trimmed, and must still hold all that a diagnosis needs."""
    app = visit()
    app.python("from mazeway.checker import checking; from mazeway.work import finish")
    for name in (
        "past the edge",
        "key error",
        "waits on a queue",
        "eats memory",
        "input",
        "exit",
        "missing module",
        "island",
        "characters",
        "failing demo",
        "recursive generator",
        "rooms",
    ):
        source, _ = (FAILING | REMARKABLE)[name]
        codes = f"' '.join(found.message.code for found in finish(checking({source!r})).findings)"
        findings = finish(checker.checking(source)).findings
        assert app.python(codes) == " ".join(found.message.code for found in findings), name
