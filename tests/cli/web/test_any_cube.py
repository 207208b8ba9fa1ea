"""Solve, Review and Play."""

import re

import pytest
from helpers import SCRAMBLE, has_cross, needs_native
from pages import (
    PHONE,
    address,
    button,
    follow,
    is_stored,
    on_the_cube,
    open_at,
    paint,
    press,
    says,
    shows,
)
from playwright.sync_api import expect

from rubik import Cube
from rubik.solver import read_solves, solve

pytestmark = needs_native
CUBE = Cube.from_scramble(SCRAMBLE)
CROSS = "z2 y' R' U2 F U R' D F"


def score(page):
    return page.locator("#score dd")


def middle(page, place):
    box = page.locator(f"[data-place='{place}']").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()


def test_on_a_phone_the_cross_comes_first_and_what_next_keeps_its_color(visit):
    page = visit(address("solve", scramble=SCRAMBLE, cross="green"), **PHONE)
    expect(page.locator("#solution")).to_be_in_viewport(ratio=1)
    assert has_cross(CUBE.copy().apply(page.locator("#solution").inner_text()), "green")
    page.locator("#parts button").last.click()
    expect(page.locator("#scenes button:visible")).to_have_count(1)
    page.locator("#parts button").first.click()
    assert on_the_cube(page).count("_") == 54 - 6 - 8
    press(page, "What next from here?")
    says(page, "#headline", "green cross")
    page.get_by_text("Other ways").click()
    page.locator("details .item").first.click()
    page.wait_for_url(re.compile("way=2"))
    page.reload()
    expect(page.locator("details .item").first).to_have_attribute("aria-pressed", "true")


def test_what_next_from_a_review_is_in_plain_words(visit):
    page = visit(address("review", scramble=SCRAMBLE, solution=CROSS, at=9))
    press(page, "What next from here?")
    says(page, "#headline", "Next: a pair")
    expect(page.get_by_label("Scramble")).to_have_value("")
    assert not re.search(r"\b[UD][FBRL]{2}\b", page.locator("#scenes").inner_text())
    open_at(page, "solve", scramble=CUBE.colors, method="next", cross="any")  # as it was released
    says(page, "#headline", "cross")
    expect(page.get_by_label("Scramble")).to_have_value("")


def test_a_painted_cube_is_watched_until_it_is_solved(visit):
    page = visit("#solve")
    press(page, "Scan or paint it")
    paint(page, CUBE)
    page.get_by_label("Method").select_option("two-phase")
    press(page, "Solve")
    shows(page, CUBE)
    page.get_by_label("Speed").select_option("Fast")
    press(page, "Play")
    says(page, "#now", "Solved")
    page.go_back()
    expect(page.locator("#faces .sticker")).to_have_count(54)
    assert "" not in page.locator("#faces .sticker").all_text_contents()


def test_the_node_graph_follows_the_steps(visit):
    page = visit(address("solve", scramble=SCRAMBLE, method="graph"))
    page.locator("#scenes button").last.click()
    expect(page.locator("#graph .locked")).to_have_count(3)
    press(page, "Step forward")
    expect(page.locator("#graph .walked:not(.detour)")).to_have_count(1)


@pytest.mark.parametrize("move", ["R", "U'", "F2", "M", "y"])
def test_a_turn_is_animated_from_where_its_stickers_were(visit, move):
    page = visit("#play", reduced_motion="no-preference")
    page.get_by_label("Moves to play").fill("R U F D2 L B")
    page.keyboard.press("Enter")
    shows(page, Cube().apply("R U F D2 L B"))
    body = page.locator("#body")
    spots = """body => {
        for (const one of body.getAnimations({ subtree: true })) one.currentTime = 0;
        return [...body.querySelectorAll("[data-place]")].map((side) => {
            const { x, y, width, height } = side.getBoundingClientRect();
            return [side.textContent, x + width / 2 + scrollX, y + height / 2 + scrollY];
        });
    }"""
    page.wait_for_timeout(400)
    before = body.evaluate(spots)
    after = body.evaluate(f"""async (body) => {{
        const {{ makeTurn }} = await import("./static/cube/turns.js");
        const {{ geometry }} = await import("./static/cube/geometry.js");
        makeTurn(geometry.turns["{move}"]);
        return ({spots})(body);
    }}""")
    for letter, x, y in after:
        assert any(letter == one and abs(x - a) + abs(y - b) < 1 for one, a, b in before)
    shows(page, Cube().apply(f"R U F D2 L B {move}"))


def test_a_long_cross_keeps_its_labels_and_stages_show_their_verdicts(visit):
    moves = "z2 y' " + "D R F F' R' D' " * 2 + "R' U2 F U R' D F"
    page = visit(address("review", scramble=SCRAMBLE, solution=moves), **PHONE)
    labels = page.locator("#chart button span:first-of-type")
    labels.nth(2).click()
    shows(page, CUBE.copy().apply("z2 y' D R"))
    assert " ".join(labels.all_inner_texts()).split() == ["start", *moves.split()[2:]]
    open_at(page, "review", scramble=SCRAMBLE, solution=solve(CUBE, method="beginner"))
    says(page, "#scenes .faulted:not([aria-current])", "better")


def test_turns_need_no_python_and_a_win_leads_to_its_review(visit):
    page = visit(address("play", scramble="U R2"), **PHONE)
    shows(page, Cube.from_scramble("U R2"))
    page.route("**/page/*", lambda route: route.fulfill(body="down"))
    page.keyboard.type("ii")
    for name in ("Undo", "Undo", "Redo", "Redo"):
        press(page, name)
    shows(page, Cube.from_scramble("U"))
    page.unroute("**/page/*")
    page.reload()
    expect(score(page).nth(1)).to_have_text("2")
    expect(score(page).nth(2)).to_have_text("1")
    press(page, "U'")
    says(page, "#message", "Congratulations")
    expect(page.get_by_role("link", name="Review my moves")).to_be_in_viewport(ratio=1)
    expect(button(page, "Hint")).to_have_count(0)
    is_stored(page)
    assert [one.session for one in read_solves()] == ["Shuffles"]
    follow(page, "Review my moves")
    says(page, "#headline", "Solved")


def test_the_solver_earns_no_congratulation_even_in_another_tab(visit):
    page = visit(address("play", scramble="R U F"))
    press(page, "Next edge")
    says(page, "#message", "locks the")
    press(page, "Solve it")
    says(page, "#message", "solver's help")
    page.wait_for_timeout(400)
    other = visit("#" + page.url.partition("#")[2])
    says(other, "#message", "solver's help")
    assert list(read_solves()) == []


def test_dragging_turns_layers_and_looks_around(visit):
    page, cube = visit("#play"), Cube()
    for start, end, move in [(26, 20, "R"), (20, 18, "U"), (19, 25, "M"), (9, 15, "F")]:
        drag(page, middle(page, start), middle(page, end))
        shows(page, cube.apply(move))
    corner = page.locator("#scene").bounding_box()
    drag(page, (corner["x"] + 5, corner["y"] + 60), (corner["x"] + 365, corner["y"] + 60))
    drag(page, middle(page, 47), middle(page, 45))  # now seen from behind
    shows(page, cube.apply("U"))


class TestWithNoTables:
    @pytest.fixture
    def environment(self, tmp_path):
        return {"RUBIK_CACHE_DIR": str(tmp_path / "cache")}

    def test_a_build_shows_progress_and_the_page_goes_on(self, visit):
        page = visit(address("solve", scramble=SCRAMBLE, method="x-cross"))
        says(page, "#busy", "Building the")
        follow(page, "Play")
        press(page, "R")
        shows(page, Cube.from_scramble("R"))
        page.go_back()
        says(page, "#headline", "x-cross")
        expect(page.locator("#busy")).to_be_empty()


def test_the_color_of_the_settings_is_everywhere(visit):
    page = visit(address("solve", scramble=SCRAMBLE, method="next"))
    says(page, "#headline", "white cross")
    follow(page, "Settings")
    page.get_by_label("Cross color").select_option("any")
    follow(page, "Cube")
    page.get_by_label("Method").select_option("next")
    page.get_by_label("Scramble").fill(SCRAMBLE)
    press(page, "Solve")
    says(page, "#headline", "6 moves")
