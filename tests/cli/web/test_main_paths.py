"""What a beginner and a cuber come for: on both ends, in both browsers, at both sizes."""

import json
import re
from functools import cache
from random import Random

import pytest
from helpers import SCRAMBLE, has_cross, needs_native
from pages import DESKTOP, PHONE, follow, has_solves, press, scramble_of, shows, time_a_solve
from playwright.sync_api import expect

from rubik import Algorithm, Cube
from rubik.solver import solve
from rubik.solver.scrambles import random_start

pytestmark = [
    needs_native,
    pytest.mark.parametrize("end", ["server", "site"]),
    pytest.mark.parametrize("program", ["chromium", "firefox-esr"]),
    pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"]),
]


@cache
def export():
    """Timed solves with a long pause before each PLL."""
    rows = []
    for seed in range(12):
        scramble = random_start(Random(seed)).scramble
        solution = solve(Cube.from_scramble(scramble), style="human")
        now, words = 0, [f"{turn}@0" for turn in Algorithm(solution.rotation)]
        for stage in solution.stages:
            now += 1500 * (stage.name == "pll")
            words += [f"{turn}@{(now := now + 30)}" for turn in Algorithm(stage.moves)]
        rows.append([[0, now], scramble, "", 1767268800 + seed, [" ".join(words), "333"]])
    return json.dumps({"session1": rows})


def touch(page, program, way):
    """A finger goes `down` on the pad, or `up`. Firefox's driver has none: it gets events."""
    pad = page.locator("#stopwatch")
    if program != "chromium":
        pad.dispatch_event(f"pointer{way}", {"pointerType": "touch", "isPrimary": True})
        return
    box = pad.bounding_box()
    points = [{"x": box["x"] + 50, "y": box["y"] + 50}] if way == "down" else []
    event = {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
    fingers(page).send("Input.dispatchTouchEvent", event)


@cache
def fingers(page):
    return page.context.new_cdp_session(page)


def test_the_main_paths(visit, program, size, tmp_path):
    page = visit(**size)

    def choose(name):
        link = page.get_by_role("link", name=name, exact=True).first
        link.tap() if size is PHONE and program == "chromium" else link.click()

    choose("Solve my cube")
    cube = Cube.from_scramble(SCRAMBLE)
    for face in (2, 1, 5, 4, 0, 3):
        page.keyboard.type("".join(cube.colors[face * 9 + at] for at in range(9) if at != 4))
    press(page, "Start the lesson")
    press(page, "Next")
    expect(page.locator("#lesson-title")).to_contain_text("Step 2 of")
    shows(page, cube.apply("z2"))

    choose("Timer")
    if size is PHONE:
        scramble = scramble_of(page, "#timer-scramble")
        touch(page, program, "down")
        expect(page.locator("#stopwatch")).to_have_attribute("data-state", "ready")
        for way in ("up", "down", "up"):
            touch(page, program, way)
    else:
        scramble = time_a_solve(page)
    has_solves(page, 1)
    cross = page.locator("#timer-found a").inner_text()
    assert has_cross(Cube.from_scramble(scramble).apply(cross))

    choose("Play")
    press(page, "Shuffle")
    scramble = scramble_of(page, "#play-scramble")
    for turn in Algorithm(scramble).inverse():
        page.get_by_label("Moves to play").fill(str(turn))
        page.keyboard.press("Enter")
    expect(page.locator("#play-message")).to_contain_text("Congratulations")
    choose("Review my moves")
    expect(page.locator("#notes")).to_contain_text("Solved in")

    choose("Progress")
    expect(page.locator("#report")).to_contain_text("Read 2 solves")
    (tmp_path / "solves.txt").write_text(export())
    page.locator("#export").set_input_files(tmp_path / "solves.txt")
    expect(page.locator("#report li").first).to_contain_text("before PLL")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.locator("#latest a").first.click()
    expect(page.get_by_label("Speed")).to_have_value("real")
    expect(page.locator("#coming")).to_have_text("Solved")
    page.go_back()
    choose("Drill this")
    expect(page.locator("#exercise-title")).to_have_text("PLL, white cross: where you paused")
    scramble = scramble_of(page, "#exercise-scramble")
    page.locator("#attempt-form input").fill(
        str(solve(Cube.from_scramble(scramble), method="beginner"))
    )
    press(page, "Check")
    expect(page.locator("#train-result")).to_contain_text(re.compile("Passed|too long"))

    choose("Solve")
    page.locator("#solve textarea").fill(SCRAMBLE)
    press(page, "Solve")
    expect(page.locator("#headline")).to_contain_text("over the optimal")
    page.get_by_label("Shortest").check()
    expect(page.locator("#headline")).to_have_text("White cross: 7 moves, optimal")
    page.get_by_label("Position in the solution").fill("9")
    follow(page, "What next?")
    expect(page.locator("#headline")).to_contain_text("Next: a pair")
    page.reload()
    choose("Progress")
    expect(page.locator("#standings")).to_contain_text("1 attempt")
