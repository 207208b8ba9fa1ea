import os
import re
import shutil

import pytest
from helpers import ROOT
from pages import serving
from playwright.sync_api import expect, sync_playwright
from static_host import StaticHost

_EMPTY, _HTML = "<link rel=icon href=data:,>", {"Content-Type": "text/html"}


def lacks(what):
    (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(f"this test needs {what}")


@pytest.fixture(name="lacks")
def lacking():
    return lacks


@pytest.fixture
def environment():
    return {}


@pytest.fixture
def server(data_folder, environment):
    with serving(environment) as root:
        yield root


@pytest.fixture
def node_modules():
    if not shutil.which("node") or not (ROOT / "node_modules/axe-core").exists():
        lacks("Node.js and `npm install`")


@pytest.fixture
def host():
    """The built site, on a host that has only files."""
    if not (ROOT / "site").exists():
        lacks("`make site`")
    running = StaticHost(ROOT / "site")
    yield running
    running.stop()


@pytest.fixture
def end():
    """`server` or `site`. A test that is about both overrides this, and likewise `program`."""
    return "server"


@pytest.fixture
def program():
    return "chromium"


@pytest.fixture
def launch():
    """Options for starting Chromium."""
    return {}


@pytest.fixture(scope="module")
def browsers():
    with sync_playwright() as playwright:
        started = {}

        def browser(program, **options):
            if not (path := shutil.which(program)):
                lacks(f"`{program}` on PATH")
            key = program, str(options)
            if key not in started and program == "chromium":
                started[key] = playwright.chromium.launch(executable_path=path, **options)
            elif key not in started:  # a stock Firefox is driven by WebDriver BiDi
                started[key] = playwright.firefox.launch(
                    channel="moz-firefox",
                    executable_path=path,
                    firefox_user_prefs={"ui.prefersReducedMotion": 1},
                )
            return started[key]

        yield browser


@pytest.fixture
def visit(browsers, program, end, launch, request):
    """Opens a page, or a tab `beside` one. None may log an error, or ask another host anything.

    `before` gets an empty page of the same origin first, to put things into its storage.
    A test that causes an error adds a pattern for it to `visit.allowed`.
    """
    root = request.getfixturevalue("host").address if end == "site" else None
    root, contexts, faults = root or request.getfixturevalue("server"), [], []
    site = root.partition("?")[0]  # without the token
    still = {"reduced_motion": "reduce"} if program == "chromium" else {}

    def open_page(address="", beside=None, before=None, **options):
        if not beside:
            contexts.append(browsers(program, **launch).new_context(**still | options))
        page = (beside.context if beside else contexts[-1]).new_page()
        page.set_default_timeout(60_000)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda one: site[:-1] in one.url or faults.append(one.url))
        if before:
            page.route(site + "empty", lambda route: route.fulfill(body=_EMPTY, headers=_HTML))
            page.goto(site + "empty")
            before(page)
        page.goto((site if beside else root) + address)
        expect(page.locator("main > *")).to_be_attached()
        return page

    open_page.allowed = ["^blob:", "^data:"]
    yield open_page
    for context in contexts:
        context.close()
    assert [one for one in faults if not re.search("|".join(open_page.allowed), str(one))] == []
