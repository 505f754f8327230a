import pytest
from playwright.sync_api import sync_playwright

from browser.driver import Driver, Host
from building.browsers import CHROMIUM, FIREFOX
from building.environment import DIST

# Most visits are over before optimising Pyodide's WebAssembly could pay for itself.
UNOPTIMISED = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"


@pytest.fixture(scope="session")
def browsers():
    launched = {}
    with sync_playwright() as playwright:

        def browser(name):
            if name not in launched and name == "chromium":
                launched[name] = playwright.chromium.launch(
                    executable_path=CHROMIUM.installed(), args=[UNOPTIMISED]
                )
            elif name not in launched:
                stock = FIREFOX.installed()
                options = {"channel": "moz-firefox", "executable_path": stock} if stock else {}
                launched[name] = playwright.firefox.launch(**options)
            return launched[name]

        yield browser
        for each in launched.values():
            each.close()


@pytest.fixture
def host():
    assert (DIST / "index.html").exists(), "Build the site first: python build.py"
    served = Host(DIST)
    yield served
    served.close()


@pytest.fixture
def engine():
    """Main flows override this to run in Firefox too."""
    return "chromium"


@pytest.fixture
def visit(browsers, engine, host):
    """Opens the site in a new browser context. No visit may raise or ask another host."""
    contexts, errors, requests = [], [], []

    def open_page(address="", *, wait=True, script=None, **options):
        options.setdefault("viewport", {"width": 1280, "height": 800})
        if engine == "chromium":
            options.setdefault("reduced_motion", "reduce")
            options.setdefault("permissions", ["clipboard-read", "clipboard-write"])
        contexts.append(browsers(engine).new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: requests.append(request.url))
        if script:
            page.add_init_script(script)
        page.goto(address if "://" in address else f"{host.url}#{address}".rstrip("#"))
        return Driver(page).ready() if wait else Driver(page)

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
    assert [url for url in requests if url.startswith("http") and host.url not in url] == []
