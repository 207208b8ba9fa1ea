import re

from helpers import needs_native
from pages import PHONE, address, button, follow, press, says, time_a_solve
from playwright.sync_api import expect

from rubik import Cube
from rubik.solver import last_layer_case
from rubik.solver.coach.history.database import History

pytestmark = needs_native


def test_from_a_first_solve_to_two_look(visit):
    page = visit(address("learn", state=Cube.from_scramble("R").colors, step=99), **PHONE)
    follow(page, "Get faster: the course")
    says(page, "#title", "Step 1")
    for step in ("Step 2", "Step 3", "Step 4", "Step 5", "Step 6: Two-look OLL"):
        button(page, "I know this: skip").dblclick()
        says(page, "#title", step)
    follow(page, "Start the drills")
    says(page, "#title", "Learn Line")
    says(page, "#algorithm", "F (R U R' U') F'")
    press(page, "Now from memory")
    page.reload()
    expect(page.locator("#pad")).to_be_visible()
    expect(page.locator("#algorithm")).to_have_count(0)
    time_a_solve(page)
    press(page, "Got it")
    expect(page.get_by_text("Today: 1 to repeat and 3 new.")).to_be_visible()
    press(page, "Next drill")
    says(page, "#title", "Learn Hook")
    follow(page, "Learn")
    says(page, "#title", "Step 6")
    assert [(one.kind, one.case_name) for one in History().attempts()] == [("learn", "Line")]


def test_a_sheet_a_case_and_an_algorithm_of_ones_own(visit):
    page = visit(address("cases", set="oll"), **PHONE)
    expect(page.locator(".case")).to_have_count(57)
    page.emulate_media(media="print")
    expect(page.locator(".case .moves").first).to_be_visible()
    expect(page.get_by_label("Set")).to_be_hidden()
    page.emulate_media(media="screen")
    page.locator(".case", has_text="OLL 27").click()
    page.get_by_label("Type your own").fill("R U R'")
    press(page, "Use it")
    says(page, ".error", "does not solve OLL 27")
    press(page, "Find me another")
    found = page.locator("#others .moves").first.inner_text()
    page.locator("#others button").first.click()
    says(page, "#title", "with your algorithm")
    page.reload()
    says(page, "#algorithm", re.sub(r"^U\S? ", "", found))
    page.go_back()
    expect(page.locator(".case", has_text="yours")).to_have_count(1)


def test_cases_are_picked_by_picture_and_named(visit):
    page = visit(address("train", goal="pll"), **PHONE)
    page.get_by_label("Drill").select_option("recognize")
    press(page, "Pick by picture")
    press(page, "G perms")
    expect(page.get_by_label("Cases")).to_have_value("Ga,Gb,Gc,Gd")
    press(page, "Start")
    says(page, "#title", "which case?")
    scramble = page.evaluate("new URLSearchParams(location.hash).get('scramble')")
    button(page, f"PLL {last_layer_case(Cube.from_scramble(scramble))}").dblclick()
    says(page, "#verdict", "Passed")
    assert [one.kind for one in History().attempts()] == ["recognize"]
