"""The main paths in WebKit, the engine of every iPhone's browser. Its driver's window is private.

Playwright cannot drive a stock WebKit, so these tests go through Selenium.
"""

import os
import re
import shutil
import subprocess
import time

import pytest
from helpers import SCRAMBLE, has_cross, needs_native
from pages import address, export
from selenium import webdriver
from selenium.webdriver import ActionChains

from rubik import Cube

# Selenium warns of how it calls itself.
pytestmark = [needs_native, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]
_FIND = """
const [selector, words] = arguments;
const all = (root) => [...root.querySelectorAll("*")]
    .flatMap((one) => [one, ...(one.shadowRoot ? all(one.shadowRoot) : [])]);
return all(document)
    .find((one) => one.matches(selector) && new RegExp(words).test(one.textContent));
"""
_WATCH = """
window.faults ??= [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""


class Page:
    def __init__(self, driver, root):
        self.driver, self.run = driver, driver.execute_script
        driver.get(root)
        self.run(_WATCH)

    def until(self, script, *given):
        end = time.monotonic() + 120
        while not (found := self.run(script, *given)):
            shown = self.run(_FIND, ".error, .notice", "")
            assert time.monotonic() < end, (script[-80:], given, shown and shown.text)
            time.sleep(0.1)
        return found

    def find(self, selector, words=""):
        """Once it is there, inside whatever part."""
        return self.until(_FIND, selector, words)

    def text(self, selector, words="."):
        return self.find(selector, words).get_property("textContent")

    def press(self, words):
        element = self.find("a, button, summary", f"^{words}")
        self.run("arguments[0].scrollIntoView({ block: 'center' })", element)
        ActionChains(self.driver, 0).click(element).perform()

    def fill(self, selector, value):
        change = "arguments[0].dispatchEvent(new Event('change', { bubbles: true }))"
        self.run(f"arguments[0].value = arguments[1]; {change}", self.find(selector), value)

    def open(self, screen, **fields):
        self.run("location.hash = arguments[0]", address(screen, **fields))

    def reload(self):
        assert self.run("return faults") == []
        self.driver.refresh()
        self.run(_WATCH)

    def key(self, phase):
        """Hold the space bar until the clock is in a phase."""
        ActionChains(self.driver).key_down(" ").perform()
        self.find(f"#pad[data-phase={phase}]")
        ActionChains(self.driver).key_up(" ").perform()


@pytest.fixture
def page(request, end, lacks):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        lacks("`WebKitWebDriver` and `Xvfb` on PATH")
    root = request.getfixturevalue("host").address if end == "site" else None
    root = root or request.getfixturevalue("server")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            display = {"DISPLAY": f":{int(screen.stdout.readline())}"}
            path, options = shutil.which("WebKitWebDriver"), webdriver.WebKitGTKOptions()
            service = webdriver.WebKitGTKService(path, env=os.environ | display)
            with webdriver.WebKitGTK(options, service) as driver:
                driver.set_window_size(500, 900)
                yield (opened := Page(driver, root))
                assert opened.run("return faults") == []
        finally:
            screen.terminate()


@pytest.mark.parametrize("end", ["server", "site"])
def test_the_main_paths(page):
    page.find("h2", "Solve your cube")
    page.open("learn", state=Cube.from_scramble(SCRAMBLE).colors, step=1)
    page.find("#title", "Step 2 of")
    page.press("Next")
    page.find("#title", "Step 3 of")

    page.press("Timer")
    scramble = page.text("#scramble", "^[URFDLB]")
    page.key("ready")
    page.key("waiting")
    assert has_cross(Cube.from_scramble(scramble).apply(page.text("#cross b")))
    page.reload()
    page.find("a", r"All solves \(1\)")
    page.find("#cross b", ".")
    assert not page.run(_FIND, "#notices .notice", "")  # a private window stores tables too
    page.fill("select[aria-label=Event]", "pyram")
    assert page.until("return arguments[0].naturalWidth", page.find("img[src^=blob]"))

    page.open("progress")
    page.fill("textarea[name=text]", export())
    page.press("Backup and export")
    page.press("Read it")
    page.press("Keep them")
    page.find("#next", "of PLL's")
    page.press("Start: ")
    page.find("#title", "PLL: which case")

    page.open("play", scramble=SCRAMBLE)
    scene = page.find("#scene")
    drag = ActionChains(page.driver).move_to_element_with_offset(scene, -60, -40).click_and_hold()
    drag.move_by_offset(200, 120).move_by_offset(50, 150).release().perform()
    assert page.run("return getComputedStyle(arguments[0]).webkitUserSelect", scene) == "none"
    assert page.run("return `${getSelection()}`") == ""


_DEVICE = """
window.asked = [];
const request = async () => {
    if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
    return asked[asked.push({ released: false, release() {} }) - 1];
};
Object.defineProperty(navigator, "wakeLock", { value: { request } });
window.AudioContext = class {
    state = "suspended";
    constructor() { window.sound = this; }
    async resume() { this.state = "running"; }
};
localStorage.inspection = true;
"""


def test_a_gesture_brings_back_the_wake_lock_and_the_sound(page):
    """Neither exists on this screen, so both are made up, with the rules that Safari has."""
    page.run(_DEVICE)
    page.open("timer")
    page.find("#pad[data-phase=idle]")
    for count in (1, 2):
        page.press("Timer options")
        page.until(f"return asked.length >= {count} && sound.state === 'running'")
        page.run("asked.forEach((one) => (one.released = true)); sound.state = 'interrupted'")


@pytest.mark.parametrize("end", ["site"])
def test_an_iphone_is_led_from_safari_to_the_home_screen(visit):
    for is_installed, selector in (("false", "details"), ("true", "#arriving")):
        script = f"navigator.standalone = {is_installed}"
        page = visit("#progress", before=lambda page, script=script: page.add_init_script(script))
        steps = page.locator(selector, has_text="1. In Safari").text_content()
        assert re.search("Save a backup.*home screen.*Import", steps)
