import itertools
import re

import pytest
from helpers import SCRAMBLE, has_cross, needs_native
from pages import PHONE, address, follow, has_solves, press, scramble_of, shows, time_a_solve
from person import Person
from playwright.sync_api import expect

from rubik import Algorithm, Cube
from rubik.cube import position_of
from rubik.solver import solve_cross
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.solves import timed_solves

MOVING = {"reduced_motion": "no-preference"}


def middle(page, place):
    box = page.locator(f"#scene [data-place='{place}']").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()


def test_play_to_the_congratulation(visit):
    page = visit("#play", **MOVING)
    page.get_by_label("Shuffle length").select_option("8")
    press(page, "Shuffle")
    expect(page.locator("#play-scramble")).not_to_be_empty()
    scramble = page.locator("#play-scramble").inner_text()
    page.keyboard.type("ij")
    press(page, "F'")
    shows(page, Cube.from_scramble(f"{scramble} R U F'"))
    expect(page.locator("#play-count")).to_have_text("3")
    for _ in range(3):
        press(page, "Undo")
    expect(page.locator("#play-count")).to_have_text("0")

    box = page.get_by_label("Moves to play")
    box.fill("R <b>")
    box.press("Enter")
    expect(page.locator("#play .error")).to_contain_text("R <b>")
    expect(box).to_have_value("R <b>")
    box.fill(str(Algorithm(scramble).inverse()))
    box.press("Enter")
    expect(page.locator("#play-message")).to_contain_text("Congratulations")
    shows(page, Cube())


def test_next_edge_plays_a_step_until_the_cross_is_solved(visit):
    page = visit(address("play", scramble="R D"))
    for words in ("locks the white-red edge", "The white cross is solved."):
        press(page, "Next edge")
        expect(page.locator("#play-message")).to_contain_text(words)


def test_dragging_turns_layers_and_looks_around(visit):
    page, cube = visit("#play"), Cube()
    for start, end, move in [
        (26, 20, "R"),
        (20, 18, "U"),
        (19, 25, "M"),
        (9, 15, "F"),
        (6, 0, "L'"),
    ]:
        drag(page, middle(page, start), middle(page, end))
        shows(page, cube.apply(move))
    corner = page.locator("#scene").bounding_box()
    drag(page, (corner["x"] + 5, corner["y"] + 60), (corner["x"] + 365, corner["y"] + 60))
    drag(page, middle(page, 47), middle(page, 45))  # now seen from behind
    shows(page, cube.apply("U"))


@pytest.mark.parametrize("move", ["R", "L", "U'", "D", "F2", "B", "M", "E", "S", "Rw", "y"])
def test_a_turn_is_animated_to_where_its_stickers_go(visit, move):
    page = visit(address("solve", scramble="R U F", solution=move), **MOVING)
    expect(page.locator("#position")).to_have_text(f"0 / {len(Algorithm(move))}")
    before, after = page.evaluate("""() => {
        const spots = () => [...document.querySelectorAll("[data-place].side")].map((side) => {
            const { x, y, width, height } = side.getBoundingClientRect();
            return [Number(side.dataset.place), x + width / 2, y + height / 2];
        });
        document.getAnimations().forEach((animation) => animation.finish());
        const before = spots();
        document.querySelector("#forward").click();
        document.getAnimations().forEach((animation) => animation.finish());
        return [before, spots()];
    }""")
    spots, goes = {place: spot for place, *spot in before}, position_of(Cube().apply(move))
    for place, *spot in after:
        assert spot == pytest.approx(spots[goes[place]], abs=1)


@needs_native
def test_the_solver_earns_no_congratulation_even_after_a_reload(visit):
    page = visit(address("play", scramble="R U F"))
    press(page, "Hint")
    expect(page.locator("#play-message")).to_contain_text("Hint:")
    press(page, "Solve it")
    expect(page).to_have_url(re.compile("helped=1"))
    count = page.locator("#play-count").inner_text()
    page.reload()
    expect(page.locator("#play-count")).to_have_text(count)
    expect(page.locator("#play-message")).to_be_empty()
    page.clock.install()
    page.reload()
    expect(page.locator("#play-count")).to_have_text(count)
    page.clock.fast_forward("05:00")
    expect(page.locator("#play-clock")).to_have_text("00:00")


def test_a_game_keeps_its_time_its_last_turn_its_color_and_its_undone_turns(visit):
    page = visit(address("play", scramble="R U F"))
    page.clock.install()
    page.get_by_label("Cross color for help").focus()
    page.get_by_label("Cross color for help").select_option("blue")
    page.keyboard.type("g")  # F'
    expect(page.locator("#play-count")).to_have_text("1")
    page.clock.fast_forward("00:21")
    follow(page, "Solve")
    follow(page, "Play")
    page.route("**/page/play", lambda route: None, times=1)  # this turn gets no answer
    page.keyboard.type("f")  # U'
    page.reload()
    shows(page, Cube.from_scramble("R"))
    expect(page.get_by_label("Cross color for help")).to_have_value("blue")
    press(page, "Undo")
    shows(page, Cube.from_scramble("R U"))
    press(page, "Redo")
    press(page, "R'")
    expect(page.locator("#play-message")).to_contain_text(re.compile("Solved in 00:[2-5]"))
    expect(page.get_by_role("button", name="Hint")).to_be_disabled()
    page.goto(page.url.partition("#")[0] + address("play", scramble="Q"))
    expect(page.locator("#play .error")).to_contain_text("Q")
    expect(page.locator("#play-count")).to_have_text("0")


@needs_native
def test_hints_go_on_after_the_cross_and_move_no_button(visit):
    page = visit(address("play", scramble="z2 R U R' U'"), **PHONE)
    before = page.locator("#pad").bounding_box()["y"] - page.locator("#play").bounding_box()["y"]
    press(page, "Hint")
    expect(page.locator("#play-message")).to_contain_text("pair: U R U' R'")
    after = page.locator("#pad").bounding_box()["y"] - page.locator("#play").bounding_box()["y"]
    assert after == pytest.approx(before)


def test_held_sideways_the_cube_and_its_buttons_are_in_view(visit):
    page = visit("#play", viewport={"width": 667, "height": 375})
    for name in ("#scene", "#pad"):
        expect(page.locator(name)).to_be_in_viewport(ratio=0.95)


@needs_native
def test_a_drill_survives_slips_of_the_hand_and_a_lost_reply(visit):
    page = visit("#train")
    page.get_by_label("Goal").select_option("x-cross")
    page.get_by_label("Slot").select_option("blue-red")
    press(page, "Start")
    scramble = scramble_of(page, "#exercise-scramble")
    expect(page.locator("#exercise-title")).to_contain_text("blue-red")
    page.clock.install()
    page.clock.fast_forward("00:30")
    page.reload()
    expect(page.locator("#train-clock")).to_have_text(re.compile(r"^[3-8]\d"))
    page.route("**/page/exercise", lambda route: route.fulfill(body="?"), times=1)
    press(page, "Hint")
    expect(page.locator("#train .error")).to_contain_text("does not answer")
    page.locator("#hint").dblclick()
    expect(page.locator("#hints p")).to_have_count(1)
    page.keyboard.type(" \n")
    expect(page.locator("#train .error")).to_contain_text("Type your moves")
    page.route("**/page/attempt", lambda one: (one.fetch(), one.fulfill(body="?")), times=1)
    page.keyboard.type(f"{solve_cross(Cube.from_scramble(scramble), pairs=1, slots='blue-red')}\n")
    expect(page.locator("#train .error")).to_contain_text("does not answer")
    page.keyboard.type("\n\n")
    expect(page.locator("#train-result")).to_contain_text("Passed")
    page.keyboard.type("\n")
    expect(page.get_by_role("button", name="The shortest")).to_be_visible()
    assert [(one.hints, one.slot) for one in History().attempts()] == [(1, "blue-red")]


@needs_native
def test_the_timer_never_touches_the_wrong_solve_and_outlasts_a_reload(visit):
    page = visit("#timer")
    page.on("dialog", lambda dialog: dialog.accept())
    first = time_a_solve(page)
    has_solves(page, 1)
    page.route("**/page/timed", lambda route: route.fulfill(body="?"), times=1)
    time_a_solve(page)
    press(page, "Delete")
    expect(page.locator("#timer-found a")).to_be_visible()
    assert [one.scramble for one in timed_solves(History())] == [first]

    page.keyboard.down(" ")
    expect(page.locator("#stopwatch")).to_have_attribute("data-state", "ready")
    page.keyboard.up(" ")
    page.evaluate("""localStorage.unsent = JSON.stringify({a: {key: "a", millis: -1}})""")
    page.reload()
    expect(page.locator("#stopwatch")).to_have_attribute("data-state", "running")
    page.keyboard.press("k")
    has_solves(page, 2)
    assert page.evaluate("localStorage.unsent") == "{}"


@needs_native
def test_a_short_game_is_stored_even_if_its_tab_is_left_and_can_be_deleted(visit):
    page = visit(address("play", scramble="R U"))
    page.on("dialog", lambda dialog: dialog.accept())
    shows(page, Cube.from_scramble("R U"))
    page.evaluate("""() => {
        for (const key of "fk")
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        location.hash = "home";
    }""")
    expect(page.locator("nav [data-tab=play]")).to_have_attribute("href", re.compile("R'"))
    follow(page, "Progress")
    page.get_by_role("button", name="Delete").click()
    expect(page.locator("#latest")).to_be_hidden()
    expect(page.locator("#analysis .error")).to_be_empty()
    assert timed_solves(History()) == []


@needs_native
def test_inspection_penalties_and_averages(visit):
    page = visit("#timer")
    for count in range(1, 5):
        time_a_solve(page, 100 * count)
        has_solves(page, count)
    page.clock.install()
    page.get_by_label("inspection").check()
    page.keyboard.press(" ")
    page.clock.fast_forward("00:16")
    expect(page.locator("#stopwatch output")).to_have_text("+2")
    press(page, "Cancel")
    page.get_by_label("inspection").uncheck()
    time_a_solve(page)
    has_solves(page, 5)
    press(page, "DNF")
    expect(page.locator("#timer-times button").first).to_have_text("DNF")
    page.locator("#timer-times button").last.click()
    expect(page.locator("#timer-times button").last).to_have_attribute("aria-pressed", "true")
    press(page, "+2")
    expect(page.locator("#timer-times button").last).to_contain_text("+")
    first, *middle, _ = (one.millis for one in timed_solves(History()))
    average = (first + 2000 + sum(middle) - min(middle)) / 3000
    assert float(page.locator("#timer-figures dd").first.inner_text()) == pytest.approx(
        average, abs=0.006
    )


@needs_native
def test_paint_a_cube_with_a_mistake_mend_it_and_watch_it_solved(visit):
    page, cube = visit("#solve"), Cube.from_scramble(SCRAMBLE)
    page.get_by_label("Paint my cube").check()
    press(page, "Solve")
    expect(page.locator("#solve .error")).to_contain_text("48 of the 54")
    typed = "W" + cube.colors[1:]  # it is green
    for face, word in zip(
        (2, 1, 5, 4, 0, 3), ("front", "right", "back", "left", "top", "bottom"), strict=True
    ):
        expect(page.locator("#guide")).to_contain_text(f"the {word} face")
        page.keyboard.type("".join(typed[face * 9 + at] for at in range(9) if at != 4) + " ")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(f"state={typed}"))
    expect(page.locator("#solve .error")).to_contain_text("top face, top left: green, not white?")
    expect(page.locator("#canvas .suspect")).to_have_attribute("data-place", "0")

    page.get_by_role("radio", name="green").check()
    page.locator("#net .sticker").first.click()
    expect(page.locator("#solve .error")).to_be_empty()
    press(page, "Solve")
    expect(page.locator("#headline")).to_contain_text("Whole cube")
    expect(page.locator("#notes")).to_contain_text("A letter turns one face")
    expect(page.locator("#canvas")).to_be_hidden()
    shows(page, cube)
    page.get_by_label("Speed").select_option("Fast")
    page.locator("#scenes button").last.click()
    press(page, "Play")
    expect(page.locator("#position")).to_have_text(re.compile(r"^(\d+) / \1$"), timeout=90_000)
    letters = "".join(page.locator("#net .sticker").all_text_contents())
    assert Cube.from_state(letters).is_solved()


def test_tapping_leads_from_face_to_face_and_spares_the_centers(visit):
    page = visit("#solve", has_touch=True, viewport={"width": 375, "height": 667})
    page.get_by_label("Paint my cube").check()
    for place in range(18, 27):
        page.locator(f"#canvas [data-place='{place}']").tap()
    expect(page.locator("#canvas .face-F")).to_have_text("WWWWGWWWW")
    expect(page.locator("#guide")).to_contain_text("Look at the red center, with the white")
    page.get_by_label("My centers differ").check()
    page.locator("#canvas [data-place='22']").tap()
    expect(page.locator("#canvas .face-F")).to_have_text("W" * 9)


def test_a_painting_its_centers_and_the_method_outlast_a_visit_to_scramble(visit):
    page = visit("#solve")
    page.get_by_label("Paint my cube").check()
    page.get_by_label("My centers differ").check()
    expect(page.locator("#painter")).to_contain_text("Type the centers too")
    page.keyboard.type("rr")
    page.mouse.click(*middle(page, 26))
    page.get_by_role("radio", name="Scramble").check()
    page.reload()
    expect(page.get_by_label("Method")).to_have_value("optimal")
    page.get_by_label("Paint my cube").check()
    expect(page.locator("#canvas .face-F")).to_have_text("RRGW")
    expect(page.get_by_label("My centers differ")).to_be_checked()


def test_a_locked_edge_that_leaves_loses_its_padlock_and_an_edge_arrives(visit):
    page = visit(address("solve", scramble=SCRAMBLE, method="graph", at=8))
    expect(page.locator("#graph .padlock")).to_have_count(2)
    expect(page.locator("#graph .traveler.away")).to_have_count(1)
    expect(page.locator("#graph .detour.ahead text")).to_have_text("B")
    expect(page.locator("#notes")).to_contain_text("Moves: z2 D")
    page.get_by_label("Position in the solution").fill("1")
    page.clock.install(time=0)
    page.clock.pause_at(3600)  # the arrival is shown only for a moment
    press(page, "Step forward")
    expect(page.locator("#graph .walked text")).to_have_text("D")


def test_a_slow_answer_shows_a_busy_sign_and_no_solved_cube(visit):
    page = visit("#solve")
    page.route("**/page/solve", lambda route: None)
    page.locator("#solve textarea").fill(SCRAMBLE)
    page.keyboard.press("Enter")
    expect(page.locator("#build")).to_contain_text("Working")
    expect(page.locator("#net")).to_have_text("")


def test_a_lesson_on_a_phone_with_a_slip_and_a_reload(visit):
    page = visit("#learn", has_touch=True, viewport={"width": 375, "height": 667})
    person = Person(Cube.from_scramble(SCRAMBLE).colors)
    for face in (2, 1, 5, 4, 0, 3):
        page.keyboard.type("".join(person.colors[face * 9 + at] for at in range(9) if at != 4))
    press(page, "Start the lesson")
    for step in itertools.count(1):
        expect(page.locator("#lesson-title")).to_have_text(re.compile(f"Step {step} of|Solved"))
        shows(page, Cube.from_state(person.colors))
        if page.locator("#lesson-title").inner_text() == "Solved":
            break
        assert person.holds(page.locator("#hold").inner_text())
        for name in ("#scene", "#lesson-runs li >> nth=0", "#lesson-next"):
            expect(page.locator(name)).to_be_in_viewport()
        turns = page.locator("#lesson-runs > div").evaluate_all("""runs => runs.flatMap((run) => {
            const times = ["once", "twice", "three", "four"].findIndex(
                (word) => (run.querySelector("h3")?.textContent ?? "once").includes(word));
            const words = [...run.querySelectorAll("span")].map((one) => one.textContent);
            return Array(times + 1).fill(words).flat();
        })""")
        for words in turns[: -1 if step == 10 else None]:
            person.turn(words)
        page.locator("#lesson-next").dblclick() if step == 3 else press(page, "Next")
        if step == 10:
            expect(page.locator("#lesson-title")).to_contain_text("Step 11")
            page.locator("#mismatch").dblclick()
            page.locator("#slips section button", has_text=person.colors).first.tap()
            expect(page.locator("#lesson-title")).to_contain_text("Undo the slip")
            page.goto(page.url.partition("#")[0] + "#learn")
            page.reload()
    assert person.cube.is_done()


def test_the_node_graph_follows_the_steps(visit):
    page = visit(address("solve", scramble=SCRAMBLE, method="graph"))
    cube = Cube.from_scramble(SCRAMBLE)
    solution = solve_cross(cube, method="graph")
    press(page, "Step forward")
    cube.apply(solution.rotation)
    for step in solution.steps:
        shows(page, cube)
        expect(page.locator("#graph .locked.node")).to_have_count(len(step.locked))
        expect(page.locator("#graph .ahead text").first).to_be_visible()
        expect(page.locator("#net .sticker:not(.dimmed)")).to_have_count(8 + 2 * len(step.locked))
        for _ in step.path:
            press(page, "Step forward")
        cube.apply(step.path)
    expect(page.locator("#graph .padlock")).to_have_count(4)
    assert has_cross(cube)
    page.get_by_label("Position in the solution").fill("0")
    shows(page, Cube.from_scramble(SCRAMBLE))


def test_reload_back_and_a_second_tab(visit):
    page, other = visit("#solve?style=shortest"), visit(address("play", scramble="F"))
    for scramble in ("R U F2", SCRAMBLE):
        page.locator("#solve textarea").fill(scramble)
        page.keyboard.press("Enter")
        shows(page, Cube.from_scramble(scramble))
    expect(page).to_have_url(re.compile(r"scramble=D2.*solution=z2\+y'\+R'"))
    other.keyboard.type("i")
    press(page, "Step forward")
    expect(page).to_have_url(re.compile("at=1"))
    page.reload()
    shows(page, Cube.from_scramble(f"{SCRAMBLE} z2"))
    page.go_back()
    shows(page, Cube.from_scramble("R U F2"))
    for name in ("Solve", "Play"):  # a tab is as it was left
        other.get_by_role("link", name=name, exact=True).click()
    shows(other, Cube.from_scramble("F R"))


@needs_native
def test_finish_a_drill(visit):
    page = visit("#train")
    page.locator("[name=level]").select_option("3")
    press(page, "Start")
    expect(page.locator("#exercise-scramble")).not_to_be_empty()
    scramble = page.locator("#exercise-scramble").inner_text()
    press(page, "Hint")
    expect(page.locator("#hints")).to_contain_text("It takes at least 3 moves.")
    page.keyboard.type(f"{solve_cross(Cube.from_scramble(scramble))}\n")
    expect(page.locator("#train-result")).to_contain_text("Passed")
    expect(page).to_have_url(re.compile("result="))
    page.reload()
    expect(page.locator("#headline")).to_contain_text("Optimal")
    (attempt,) = History().attempts()
    assert (attempt.scramble, attempt.level, attempt.hints, attempt.passed) == (
        scramble,
        3,
        1,
        True,
    )
    press(page, "Next drill")
    press(page, "Give up")
    expect(page.locator("#headline")).to_contain_text("A good way")
    expect(page.locator("#chart .point").last).to_be_visible()
    follow(page, "Progress")
    expect(page.locator("#standings")).to_contain_text("2 attempts, 1 passed")


def test_the_chart_of_a_review_follows_the_playback(visit):
    page = visit("#review")
    page.get_by_role("link", name="See an example").click()
    expect(page.locator("#chart .lost")).to_have_count(2)
    for position, needed in (("0", "7"), ("5", "4"), ("11", "0")):
        page.get_by_label("Position in the solution").fill(position)
        expect(page.locator("#chart .current .count")).to_have_text(needed)
    page.locator("#review-form [name=solution]").fill("z2 y' R' U2 F B L L' B' U R' D F")
    page.locator("#review-form button.primary").click()
    page.get_by_role("button", name="A better way").click()
    expect(page.locator("#position")).to_have_text(re.compile(r"^(\d+) / \1$"))
    letters = "".join(page.locator("#net .sticker").all_text_contents())
    assert has_cross(Cube.from_state(letters))
    expect(page.locator("#review-form [name=cross]")).to_have_value("any")


def test_the_warm_ups(visit):
    page = visit("#warmups")
    page.get_by_label("Word").fill("<i>x")
    press(page, "Push")
    expect(page.locator("#pushed")).to_have_text("x<i>")
    page.get_by_label("Word").fill("abc d")
    expect(page.locator("#pushed")).to_be_empty()
    for move in "UUR":
        press(page, move)
    expect(page.locator("#flat-grid")).to_have_text("WRWGCBGBR")


@needs_native
class TestWithNoTables:
    @pytest.fixture
    def environment(self, tmp_path):
        return {"RUBIK_CACHE_DIR": str(tmp_path / "cache")}

    def test_a_build_shows_progress_and_the_page_goes_on(self, visit):
        page = visit(address("solve", scramble=SCRAMBLE, method="x-cross"))
        expect(page.locator("#build")).to_contain_text("Building the")
        follow(page, "Play")
        press(page, "R")
        shows(page, Cube.from_scramble("R"))
        page.go_back()
        expect(page.locator("#headline")).to_contain_text("x-cross")
        expect(page.locator("#build")).to_be_hidden()


def test_nothing_overflows_a_phone(visit):
    page = visit(viewport={"width": 320, "height": 640}, color_scheme="dark")
    for tab in ("Warm-ups", "Play", "Learn", "Timer", "Progress", "Train", "Review", "Solve"):
        follow(page, tab)
        if tab == "Solve":
            page.get_by_label("Paint my cube").check()
        assert page.evaluate("document.documentElement.scrollWidth") == 320
