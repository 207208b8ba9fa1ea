import os
import re
import shutil
import subprocess

import pytest
from helpers import RUBIK
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)  # a step may wait for a table


@pytest.fixture
def environment():
    return {}


@pytest.fixture
def server(data_folder, environment):
    """The address of a running `rubik web`, which must log nothing."""
    command = [RUBIK, "web", "--port", "0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | environment, **pipes) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.kill()
        assert process.stderr.read() == ""


@pytest.fixture(scope="module")
def browser():
    if not (path := shutil.which("chromium")):
        stop = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        stop("the browser tests need `chromium` on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, server):
    """Opens a page. None may log an error, or ask another host for anything."""
    contexts, faults = [], []

    def open_page(address="", **options):
        options = {"reduced_motion": "reduce", **options}
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on("request", lambda one: one.url.startswith(server) or faults.append(one.url))
        page.goto(server + address)
        expect(page.locator("nav [aria-current]")).to_be_visible()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
