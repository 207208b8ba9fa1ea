import json
import re
from collections import Counter

import pytest
from helpers import ROOT, has_cross, needs_native
from pages import (
    PHONE,
    button,
    follow,
    has_solves,
    is_stored,
    press,
    says,
    scramble_of,
    start_clock,
    time_a_solve,
    type_time,
    unfold,
)
from playwright.sync_api import expect

from rubik import Cube
from rubik.solver import read_solves

pytestmark = needs_native


def set_by_keyboard(page, label):
    page.get_by_label(label).focus()
    page.keyboard.press(" ")
    expect(page.get_by_label(label)).to_be_checked()
    page.get_by_label(label).blur()


def test_a_solve_gets_its_cross_and_no_button_moves(visit):
    page = visit("#timer", **PHONE)
    scramble_of(page)
    controls = (button(page, "DNF"), page.get_by_label("Session"))
    places = [one.bounding_box() for one in controls]
    scramble = time_a_solve(page)
    says(page, "#cross", re.compile("For the last scramble.*White"))
    assert has_cross(Cube.from_scramble(scramble).apply(page.locator("#cross b").inner_text()))
    assert [one.bounding_box() for one in controls] == places


def test_typed_times_bests_sessions_and_every_solve(visit):
    page = visit("#timer")
    unfold(page, "Timer options")
    set_by_keyboard(page, "Type my times")
    for text in ("1234", "13.50", "1:02.34", "16.00+", "DNF", "900"):
        type_time(page, text)
    says(page, "#news", "New best single!")
    says(page, "[data-figure=single]", "best 9.00")
    says(page, "[data-figure=ao5]", "best 30.61")
    follow(page, "All solves (6)")
    follow(page, "3 1:02.34 - -")
    page.get_by_label("Comment").fill("<b>pop</b>")
    press(page, "Delete")
    page.go_back()
    says(page, "#deleted", "Deleted 1:02.34")
    press(page, "Undo")
    is_stored(page)
    follow(page, "3 1:02.34* - -")
    page.reload()
    expect(page.get_by_label("Comment")).to_have_value("<b>pop</b>")
    follow(page, "All solves")
    unfold(page, "New session")
    page.get_by_label("Name of this one").fill("Mornings")
    press(page, "Rename")
    expect(page.get_by_label("Session", exact=True)).to_have_value("Mornings")
    page.get_by_label("New session").fill("One hand")
    press(page, "Start")
    has_solves(page, 0)
    type_time(page, "3000")
    is_stored(page)
    assert sorted(solve.session for solve in read_solves()) == ["Mornings"] * 6 + ["One hand"]


def test_each_tab_keeps_its_session_and_sessions_can_be_arranged(visit):
    def counts():
        is_stored(one)
        return Counter(solve.session for solve in read_solves())

    one = visit("#timer", **PHONE)
    time_a_solve(one)
    has_solves(one, 1)
    two = visit("#times", beside=one)
    unfold(two, "New session")
    two.get_by_label("New session").fill("Empty")
    press(two, "Start")
    has_solves(two, 0)
    time_a_solve(one)
    assert counts() == {"Timer": 2}
    follow(one, "All solves (2)")
    one.locator("#solves a").first.click()
    one.get_by_label("Comment").press_sequentially("a pop")
    one.reload()
    expect(one.get_by_label("Comment")).to_have_value("a pop")
    button(one, "Move").dblclick()
    says(one, "#done", 'Moved the solve to "Empty"')
    assert counts() == {"Timer": 1, "Empty": 1}
    follow(one, "All solves")
    unfold(one, "New session")
    for action, left in (("Merge", {"Empty": 2}), ("Delete this session", {"Empty": 1})):
        button(one, action).dblclick()
        expect(one.get_by_label("Session", exact=True)).to_have_value("Empty")
        assert counts() == left
        press(one, "Undo")
        expect(one.get_by_label("Session", exact=True)).to_have_value("Timer")
        assert counts() == {"Timer": 1, "Empty": 1}


def test_a_further_penalty_is_in_the_solves_view_and_a_run_outlasts_a_reload(visit):
    page = visit("#timer")
    unfold(page, "Timer options")
    set_by_keyboard(page, "Split into")
    set_by_keyboard(page, "15 s of inspection")
    scramble_of(page)
    page.keyboard.press(" ")
    start_clock(page)
    page.keyboard.press("Escape")
    expect(page.locator("#pad")).to_have_attribute("data-phase", "idle")
    page.keyboard.press(" ")
    start_clock(page)
    page.evaluate("""() => {
        const kept = JSON.parse(sessionStorage.run);
        sessionStorage.run = JSON.stringify({ ...kept, run: { ...kept.run, inspected: 16000 } });
    }""")
    page.reload()
    for stage in ("Cross", "F2L", "OLL", "PLL"):
        says(page, "#news", stage)
        page.keyboard.press("k", delay=20)
    expect(button(page, "+2")).to_have_attribute("aria-pressed", "true")
    page.locator("#latest a[href*=key]").click()
    page.get_by_label("Penalties in all").select_option("+4")
    is_stored(page)
    (solve,) = read_solves()
    assert (solve.penalty, len(solve.splits)) == (4, 4)


def test_a_swipe_over_the_pad_scrolls(visit):
    page = visit("#timer", **PHONE)
    scramble_of(page)
    box, fingers = page.locator("#pad").bounding_box(), page.context.new_cdp_session(page)
    for step in range(8):
        point = {"x": 100, "y": box["y"] + box["height"] - 10 - 20 * step}
        kind = "touchMove" if step else "touchStart"
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    page.wait_for_timeout(400)
    fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert page.evaluate("scrollY") > 50
    assert page.locator("#pad").get_attribute("data-phase") == "idle"
    expect(page.get_by_role("link", name="Progress")).to_be_in_viewport()


def test_a_stale_tab_revives_no_deleted_solve(visit):
    one = visit("#timer")
    time_a_solve(one)
    says(one, "#cross", "White")
    two = visit("#timer", beside=one)
    has_solves(two, 1)
    press(two, "Delete")
    has_solves(two, 0)
    button(one, "+2").dispatch_event("click")
    has_solves(one, 0)
    assert list(read_solves()) == []


def test_without_the_server_it_times_on_and_catches_up_by_itself(visit):
    page = visit("#timer")
    page.wait_for_function("() => JSON.parse(localStorage.scrambles ?? '[]').length > 2")
    page.route("**/page/*", lambda route: route.fulfill(body="down"))
    page.reload()
    scrambles = [time_a_solve(page), time_a_solve(page)]
    press(page, "DNF")
    says(page, "#trouble", "safe in this browser")
    page.reload()
    has_solves(page, 2)
    page.unroute("**/page/*")
    expect(page.locator("#trouble")).to_be_hidden()
    is_stored(page)
    assert [(one.scramble, one.dnf) for one in read_solves()] == [
        (scrambles[0], False),
        (scrambles[1], True),
    ]


def test_the_screen_stays_awake(visit):
    page = visit("#home")
    page.evaluate("""() => { navigator.wakeLock.request = async () => {
        window.isAwake = true;
        return { release: () => (window.isAwake = false) };
    }; }""")
    follow(page, "Timer")
    page.wait_for_function("() => window.isAwake")
    follow(page, "Cube")
    page.wait_for_function("() => !window.isAwake")


@pytest.mark.parametrize("end", ["server", "site"])
def test_what_the_browsers_storage_1_holds_is_taken_up(visit):
    page = visit("#home")
    stored = json.loads((ROOT / "tests/cases/browser_storage_1.json").read_text())
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    page.reload()
    follow(page, "Timer")
    says(page, "#cross", "Green")
    says(page, "#time", "14.34+")
    assert page.evaluate("document.documentElement.dataset.theme") == "dark"
    expect(page.get_by_label("15 s of inspection")).to_be_checked()
    follow(page, "Learn")
    says(page, "#title", "Step 4 of")
    page.goto(page.url.partition("#")[0])
    says(page, "#title", "Step 4 of")


def test_what_the_browsers_storage_2_holds_is_taken_up(visit):
    stored = json.loads((ROOT / "tests/cases/browser_storage_2.json").read_text())
    page = visit(
        before=lambda page: page.evaluate("all => Object.assign(localStorage, all)", stored)
    )
    says(page, "#scramble", "R U F")
    says(page, "#time", "18.34+")
    says(page, "#cross", "Green")
    expect(page.get_by_label("Session")).to_have_value("Evening")
    follow(page, "Progress")
    says(page, "#next", "The goal is 15 s")


def test_a_typed_time_is_safe_at_once_and_a_bounce_presses_nothing(visit):
    page = visit("#timer", **PHONE)
    scramble_of(page)
    delete = button(page, "Delete").bounding_box()
    start_clock(page)
    page.evaluate("() => { window.setTimeout = () => 0; }")  # the bounce comes in no time
    for _ in range(2):
        page.touchscreen.tap(delete["x"] + 20, delete["y"] + 20)
    is_stored(page)
    page.reload()
    has_solves(page, 1)
    page.wait_for_function("() => JSON.parse(localStorage.scrambles).length > 2")
    page.route("**/page/*", lambda route: route.fulfill(body="down"))
    unfold(page, "Timer options")
    page.get_by_label("Type my times").check()
    type_time(page, "2222")
    type_time(page, "3333")
    page.unroute("**/page/*")
    follow(page, "Progress")
    is_stored(page)
    assert [one.seconds for one in read_solves()][1:] == [22.22, 33.33]
