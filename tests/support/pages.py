"""What the browser tests share."""

import json
import os
import re
import subprocess
from contextlib import contextmanager
from functools import cache
from urllib.parse import urlencode

from helpers import RUBIK
from playwright.sync_api import expect

from rubik import Algorithm, Cube
from rubik.solver import random_scramble, solve

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
_ON_THE_CUBE = """sides => sides
    .map(side => [Number(side.dataset.place), side.textContent || "_"])
    .sort(([a], [b]) => a - b).map(([, letter]) => letter).join("")"""

expect.set_options(timeout=60_000)  # a step may wait for Python and a table


@contextmanager
def serving(environment):
    """The address of a running `rubik web`, which must log nothing."""
    command = [RUBIK, "web", "--port", "0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | environment, **pipes) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.kill()
        assert process.stderr.read() == ""


@cache
def export(count=12):
    """A csTimer file of timed solves, with a long pause before each PLL."""
    rows = []
    for seed in range(count):
        scramble = random_scramble(seed=seed)
        solution = solve(Cube.from_scramble(scramble), style="human")
        now, words = 0, [f"{turn}@0" for turn in Algorithm(solution.rotation)]
        for stage in solution.stages:
            now += 1500 * (stage.name == "pll")
            words += [f"{turn}@{(now := now + 30)}" for turn in Algorithm(stage.moves)]
        rows.append([[0, now], scramble, "", 1767268800 + seed, [" ".join(words), "333"]])
    return json.dumps({"session1": rows})


def address(screen, **fields):
    return f"#{screen}?{urlencode(fields)}"


def open_at(page, screen, **fields):
    page.evaluate("address => location.hash = address", address(screen, **fields))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    button(page, name).first.click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def unfold(page, title):
    page.locator("summary", has_text=title).click()


def says(page, selector, words):
    expect(page.locator(selector).first).to_contain_text(words)


def on_the_cube(page):
    """The letters on the 3D cube, with `_` for a gray sticker."""
    return page.locator("rubik-cube [data-place]").evaluate_all(_ON_THE_CUBE)


def shows(page, cube):
    """The 3D cube comes to show this cube, as far as it is lit."""
    for _ in range(300):
        if (seen := on_the_cube(page)).strip("_") and re.fullmatch(
            seen.replace("_", "."), cube.colors
        ):
            return
        page.wait_for_timeout(50)
    assert seen == cube.colors


def scramble_of(page):
    """The scramble on the screen, once it is there."""
    says(page, "#scramble", re.compile(r"^[URFDLB]['2]? "))
    return page.locator("#scramble").inner_text()


def start_clock(page):
    expect(page.locator("#pad")).to_have_attribute("data-phase", re.compile("idle|inspecting"))
    page.keyboard.down(" ")
    expect(page.locator("#pad")).to_have_attribute("data-phase", "ready")
    page.keyboard.up(" ")


def time_a_solve(page, millis=100):
    """With the space bar. Returns the scramble."""
    scramble = scramble_of(page)
    start_clock(page)
    page.wait_for_timeout(millis)
    page.keyboard.press("k")
    return scramble


def type_time(page, text):
    scramble = scramble_of(page)
    page.get_by_label("Time: 1234").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator("#scramble")).not_to_have_text(scramble)


def choose_event(page, event):
    """Returns its scramble, once that is there with its picture."""
    before = page.locator("#scramble").text_content()
    page.get_by_label("Event").select_option(event)
    expect(page.locator("#scramble")).not_to_have_text(before)
    picture = page.locator("rubik-scrambled img, rubik-scrambled rubik-net")
    expect(picture).to_be_visible()
    assert picture.evaluate("one => one.decode?.().then(() => true) ?? true")
    return page.locator("#scramble").inner_text()


def is_stored(page):
    """Nothing waits in the outbox any more."""
    page.wait_for_function("() => !Object.keys(localStorage).some(key => /^change /.test(key))")


def has_solves(page, count):
    expect(page.get_by_role("link", name=f"All solves ({count})")).to_be_visible()


def paint(page, cube):
    """By its letters, face by face."""
    expect(page.locator("#palette")).to_be_visible()
    for face in (2, 1, 5, 4, 0, 3):
        page.keyboard.type("".join(cube.colors[face * 9 + at] for at in range(9) if at != 4))


def bring(page, path):
    """Choose a file to import."""
    expect(page.locator("summary", has_text="Backup")).to_be_visible()
    with page.expect_file_chooser() as chooser:
        press(page, "Import")
    chooser.value.set_files(path)


def paste(page, text):
    """Import by pasting."""
    unfold(page, "Backup and export")
    page.get_by_label("Paste an export").fill(text)
    press(page, "Read it")
