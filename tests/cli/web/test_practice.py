import re

import pytest
from drilling import asked
from helpers import SCRAMBLE, needs_native
from pages import (
    PHONE,
    address,
    button,
    follow,
    on_the_cube,
    open_at,
    press,
    says,
    scramble_of,
    time_a_solve,
    unfold,
)
from playwright.sync_api import expect

from rubik import Algorithm, Cube
from rubik.cli.web.routes.exercises import post_exercise
from rubik.cli.web.routes.geometry import geometry
from rubik.cli.web.routes.training import post_attempt, post_drill
from rubik.nodes import place_words
from rubik.solver.coach.history.database import History

pytestmark = needs_native
T_PERM = "R U R' U' R' F R2 U' R' U' R U R' F'"
T_CASE = {"scramble": str(Algorithm(f"z2 {T_PERM} z2")), "stage": "pll", "case": "T"}


def test_on_a_real_cube(visit):
    page = visit("#train", **PHONE)
    unfold(page, "Choose a drill")
    page.get_by_label("Goal").select_option("oll")
    page.get_by_label("Cases").fill("27")
    press(page, "Start")
    says(page, "#first", "the top all yellow. Hold yellow on top")
    assert page.locator("rubik-case text").all_text_contents() == ["Y"] * 9
    press(page, "Hint")
    says(page, "#hints", "27")
    time_a_solve(page)
    page.reload()
    button(page, "Got it").dblclick()
    says(page, "#verdict", "Passed")
    expect(page.locator("#better")).to_be_in_viewport()
    press(page, "Next drill")
    time_a_solve(page)
    press(page, "Missed")
    says(page, "#verdict", "Missed")
    page.go_back()
    says(page, "#verdict", "Passed")
    assert [one.passed for one in History().attempts()] == [True, False]


def test_after_a_failed_check_the_new_answer_is_graded(visit):
    page = visit(address("train", scramble=SCRAMBLE))
    page.get_by_label("Type my moves").check()
    page.route("**/page/attempt", lambda route: route.fulfill(body="down"))
    page.get_by_label("Your moves").fill("z2 R")
    press(page, "Check")
    says(page, ".error", "does not answer")
    page.unroute("**/page/attempt")
    page.get_by_label("Your moves").fill("z2 y' R' U2 F U R' D F")
    press(page, "Check")
    says(page, "#verdict", "Passed")
    page.reload()
    says(page, "#verdict", "Passed")
    assert len(History().attempts()) == 1
    press(page, "Next drill")
    expect(page.get_by_label("Your moves")).to_have_value("z2 ")
    assert scramble_of(page) != SCRAMBLE
    follow(page, "Other drills")
    page.get_by_label("Cross color").select_option("any")
    expect(page.get_by_label("Length").locator("option").last).to_have_text("6")


def test_a_miss_says_what_was_wrong():
    answer = post_attempt({**T_CASE, "solution": f"z2 {T_PERM} U'", "millis": 900})
    assert answer["result"] == "Missed (only the last U)."


@pytest.mark.parametrize(("cases", "count"), [("21-27", 7), ("all", 20)])
def test_ranges_of_cases(cases, count):
    drawn = [post_drill({"goal": "oll", "cases": cases})["exercise"] for _ in range(120)]
    hints = {post_exercise(exercise | {"hints": 1})["hints"][0] for exercise in drawn}
    numbers = {int(re.search(r"OLL (\d+)", hint)[1]) for hint in hints}
    assert numbers == set(range(21, 28)) if cases != "all" else len(numbers) > count


def test_a_missed_cross_returns_while_a_length_is_chosen():
    sources = []
    for number in range(12):
        one = post_drill({"level": 4})["exercise"]
        sources.append(one["source"])
        post_attempt(one | {"missed": number == 0, "millis": 900})
    assert "missed" in sources


@pytest.mark.parametrize(("cross", "name"), [("white,yellow", "two"), ("any", "any")])
def test_the_longest_cross_that_is_offered_is_given(cross, name):
    one = post_drill({"cross": cross, "level": geometry()["levels"][name][0]})["exercise"]
    assert not Cube.from_scramble(one["scramble"]).is_solved()


def test_the_ladder_with_one_key_and_typed(visit):
    page = visit("#train")
    follow(page, re.compile("Plan the cross"))
    for _ in range(3):
        says(page, "#title", "step 1 of 8")
        time_a_solve(page)
        expect(button(page, "Got it")).to_be_focused()
        page.keyboard.press(" ")
        expect(button(page, "Next drill")).to_be_focused()
        page.keyboard.press(" ")
    says(page, "#title", "step 2 of 8")

    open_at(page, "train", scramble=SCRAMBLE, goal="ladder", kind="blind")
    page.get_by_label("Type my moves").check()
    expect(page.get_by_label("Type my moves")).not_to_be_focused()
    assert on_the_cube(page).strip("_")
    time_a_solve(page)
    page.get_by_label("Your moves").fill("z2 y' R' U2 F U R' D F")
    says(page, "#held", "hidden")
    assert not on_the_cube(page).strip("_")
    press(page, "Check")
    page.get_by_role("button", name="Part 2").click()
    expect(page.locator("#trails .trail").first).to_be_visible()

    open_at(page, "train", scramble=SCRAMBLE, goal="ladder", kind="tracking")
    pair = asked(SCRAMBLE, kind="tracking").pair
    page.get_by_label("Corner").select_option(label=place_words(pair.corner))
    page.get_by_label("Edge").select_option(label=place_words(pair.edge))
    press(page, "Check")
    says(page, "#verdict", "Passed")


def test_only_a_roux_solver_sees_its_drills(visit):
    page = visit("#train", **PHONE)
    expect(page.get_by_role("link", name="Find a pair")).to_be_visible()
    expect(page.locator("option[value=lse], option[value=cmll]")).to_have_count(0)
    page.get_by_role("link", name="Settings").click()
    page.get_by_label("Method").select_option("roux")
    page.go_back()
    page.reload()
    page.get_by_role("link", name="Last six edges").click()
    says(page, "#task", "Finish with M and U")
