import json
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

import mazeway
from browser.driver import address_of
from project.manual import PAGES, blocks


def test_the_controls_choose_the_maze_and_the_address_holds_them(visit):
    app = visit()
    app.press("#shape input[value=hex]", "#more summary")
    for field, value in (("rows", "9"), ("cols", "12"), ("seed", "-41"), ("braid", "0.5")):
        app.page.fill(f"#{field}", value)
        app.page.press(f"#{field}", "Tab")
    for field, value in (("algorithm", "growing-tree"), ("rule", "random"), ("ends", "farthest")):
        app.page.select_option(f"#{field}", value)
    app.ready().page.select_option("#solver", "dfs")
    maze = mazeway.generate(9, 12, "growing-tree", "hex", -41, 0.5, rule="random", ends="farthest")
    solution = mazeway.solve(maze, algorithm="dfs")
    app.says(f"{solution.steps} steps, {solution.verdict}")
    assert visit(app.ready().page.url).picture() == app.picture()
    assert app.page.get_attribute("#algorithm option[value=eller]", "disabled") is not None

    app.press("#figures summary")
    assert app.page.locator("#figure-list dd").all_inner_texts() == list(
        map(str, mazeway.figures(maze)[:5])
    )
    floor = app.count("floor")
    app.page.check("#heat")
    app.says("Near to far", "#legend")
    assert app.ready().count("floor") < floor / 10
    app.press("#new-maze")
    assert app.address["seed"] != "-41"


def test_a_click_on_a_wall_is_explained_and_changes_nothing(visit):
    maze = mazeway.generate(9, 9, shape="blocks", seed=1)
    app = visit(address_of(maze))
    app.click(maze, (1, 1))
    app.says("The start (1, 1) is a wall")
    assert app.address["start"] == "0,0"


def test_no_path_shows_the_region_reached(visit):
    app = visit()
    app.paste("S.#.\n..#E")
    app.says("No path: the goal is unreachable. The nearest cell reached is (1, 1)")
    maze = mazeway.loads("S.#.\n..#E")
    assert app.shows(app.spot(maze, (1, 0)), "visited")
    assert app.shows(app.spot(maze, (0, 3)), "floor")


def test_a_stale_answer_never_overwrites_a_newer_one(visit):
    app = visit()
    app.page.evaluate("location.hash = 'rows=400&cols=400&seed=1'")
    app.page.wait_for_selector("body[data-state=busy]")
    app.go("rows=4&cols=5&seed=2")
    app.page.wait_for_timeout(2000)
    app.says_steps(mazeway.solve(mazeway.generate(4, 5, seed=2)).steps)
    assert app.address["rows"] == "4"


def test_a_mangled_address_gets_a_message_and_a_working_page(visit):
    app = visit("rows=abc&cols=5")
    app.says("number of rows")
    for address, cause in (
        ("%%%garbage", "does not describe a maze"),
        ("shape=<b>star</b>", "<b>star</b>"),
        ("rows=99999&cols=99999", "10,000,000"),
        ("seed=1.5", "seed"),
        ("braid=NaN", "from 0 to 1"),
        ("rows=4&cols=4&start=9,9", "outside the maze"),
        ("rows=4&cols=4&goal=x", "two whole numbers"),
        ("solver=magic", "magic"),
        ("maze=AAAA", "damaged"),
        ("mask=é", "damaged"),
        ("local=nothing", "only in the browser that made it"),
    ):
        app.go(address)
        app.says(cause)
        app.says(" steps", "#result")
        assert app.count("path") > 0


def test_a_refused_size_leaves_the_maze(visit):
    app = visit()
    before = app.picture()
    app.page.fill("#rows", "0")
    app.page.press("#rows", "Enter")
    app.says("at least 1")
    assert app.picture() == before
    expect(app.page.locator("#rows")).to_have_value("20")


def test_the_maze_and_the_path_are_copied(visit):
    maze = mazeway.generate(4, 6, shape="blocks", seed=3)
    app = visit(address_of(maze))
    assert eval(app.copied("#copy-list")) == maze.to_matrix()
    assert eval(app.copied("#copy-path")) == mazeway.solve(maze).path
    names = {}
    exec(app.copied("#copy-python"), names)
    assert names["maze"] == maze


def test_the_canvas_has_a_pixel_for_each_of_the_screens(visit):
    app = visit(device_scale_factor=2, color_scheme="dark")
    box = app.page.locator("#maze").bounding_box()
    assert app.page.evaluate("document.getElementById('maze').width") == round(2 * box["width"])
    assert sum(app.color("floor")) < sum(app.color("wall"))
    assert app.count("wall") > 10_000


def test_zoom_and_pan_keep_clicks_exact_and_fit_comes_back(visit):
    maze = mazeway.generate(20, 30, seed=7)
    app = visit()
    fitted, (x, y) = app.picture(), app.spot(maze, (12, 9))
    app.page.mouse.move(x, y)
    app.page.mouse.wheel(0, -300)
    app.ready().drag((x, y), (x + 90, y - 60))
    assert app.address["start"] == "0,0"
    assert app.picture() != fitted
    app.page.mouse.move(x + 91, y - 60)
    app.says(f"(12, 9) · distance {mazeway.solve(maze, goal=(12, 9)).steps}", "#tooltip")
    app.press("#fit")
    app.page.wait_for_timeout(300)
    assert app.picture() == fitted


def test_pointing_shows_g_h_and_f(visit):
    maze = mazeway.generate(8, 8, seed=1)
    app, path = visit(address_of(maze)), mazeway.solve(maze).path
    app.page.mouse.move(*app.spot(maze, path[9]))
    h = 14 - sum(path[9])
    app.says(f"g 9 + h {h} = f {9 + h}", "#tooltip")


@pytest.mark.parametrize("text", ["Hi", "迷宫", "❤️ 🙂"])
def test_text_becomes_an_outline_that_a_link_reproduces(visit, text):
    app = visit()
    app.press("#more summary")
    app.page.fill("#outline-text", text)
    app.page.press("#outline-text", "Enter")
    expect(app.page.locator("#outline-remove")).to_be_enabled()
    maze = mazeway.loads(app.ready().saved("json"))
    assert 0.15 < len(maze.cells()) / maze.grid.size < 0.95
    assert mazeway.figures(maze).loops == 0
    assert json.loads(visit(app.page.url).saved("json")) == json.loads(mazeway.dumps(maze, "json"))


def test_the_manuals_addresses_open(visit):
    app = visit("seed=1")
    addresses = [text for page in PAGES for kind, text in blocks(page) if kind == "address"]
    for address in "".join(addresses).split():
        assert dict(parse_qsl(address[1:])).items() <= app.go(address).address.items()
        expect(app.page.locator("#notice")).to_be_hidden()
