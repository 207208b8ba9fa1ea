"""What a beginner and a cuber come for: on each end in both browsers and at both sizes."""

import re
from functools import cache

import pytest
from helpers import SCRAMBLE, has_cross, needs_native
from pages import (
    DESKTOP,
    PHONE,
    export,
    has_solves,
    paint,
    paste,
    press,
    says,
    scramble_of,
    shows,
    time_a_solve,
    unfold,
)
from playwright.sync_api import expect

from rubik import Algorithm, Cube

pytestmark = [
    needs_native,
    pytest.mark.parametrize(
        ("end", "program", "size"),
        [
            ("server", "chromium", PHONE),
            ("server", "firefox-esr", DESKTOP),
            ("site", "chromium", DESKTOP),
            ("site", "firefox-esr", PHONE),
        ],
    ),
]


def touch(page, program, way):
    """A finger goes `down` on the pad, or `up`. Firefox's driver has none: it gets events."""
    pad = page.locator("#pad")
    if program != "chromium":
        pad.dispatch_event(
            f"pointer{way}", {"pointerType": "touch", "isPrimary": True, "composed": True}
        )
        return
    box = pad.bounding_box()
    points = [{"x": box["x"] + 50, "y": box["y"] + 50}] if way == "down" else []
    event = {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
    fingers(page).send("Input.dispatchTouchEvent", event)


@cache
def fingers(page):
    return page.context.new_cdp_session(page)


def test_the_main_paths(visit, program, size):
    page = visit(**size)

    def choose(name):
        link = page.get_by_role("link", name=name, exact=True).first
        link.tap() if size is PHONE and program == "chromium" else link.click()

    choose("Solve my cube")
    paint(page, cube := Cube.from_scramble(SCRAMBLE))
    press(page, "Start the lesson")
    press(page, "Next")
    says(page, "#title", "Step 2 of")
    shows(page, cube.apply("z2"))

    choose("Timer")
    if size is PHONE:
        scramble = scramble_of(page)
        touch(page, program, "down")
        expect(page.locator("#pad")).to_have_attribute("data-phase", "ready")
        for way in ("up", "down", "up"):
            touch(page, program, way)
    else:
        scramble = time_a_solve(page)
    has_solves(page, 1)
    says(page, "#cross", "White")
    assert has_cross(Cube.from_scramble(scramble).apply(page.locator("#cross b").inner_text()))

    choose("Cube")
    choose("Play")
    press(page, "Shuffle")
    page.get_by_label("Moves to play").fill(str(Algorithm(scramble_of(page)).inverse()))
    page.keyboard.press("Enter")
    says(page, "#message", "Congratulations")
    choose("Review my moves")
    says(page, "rubik-answer", "Solved in")

    choose("Progress")
    says(page, "#summary", "Read 1 solve")
    paste(page, export())
    press(page, "Keep them")
    says(page, "#next", "of PLL's")
    unfold(page, "Solves to look at")
    page.locator("#latest a[href^='#review']").first.click()
    expect(page.get_by_label("Speed")).to_have_value("real")
    says(page, "#now", "Solved")
    page.go_back()
    choose("Start: 15 minutes")
    says(page, "#title", "PLL: which case?")
    page.locator("#choices button").first.click()
    says(page, "#verdict", re.compile("Passed|you said"))

    choose("Cube")
    choose("Solve")
    page.get_by_label("Scramble").fill(SCRAMBLE)
    press(page, "Solve")
    says(page, "#scenes", "serves two edges")
    page.get_by_label("Shortest").check()
    says(page, "#headline", "White cross: 7 moves, optimal")
    page.get_by_label("Position in the solution").fill("9")
    press(page, "What next from here?")
    says(page, "#headline", "Next: a pair")
    page.reload()
    choose("Progress")
    says(page, "#drills", "1 attempt")
