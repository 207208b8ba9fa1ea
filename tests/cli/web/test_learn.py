import pytest
from helpers import SCRAMBLE
from pages import PHONE, address, button, follow, open_at, paint, press, says, shows
from playwright.sync_api import expect

from rubik import Algorithm, Cube
from rubik.cli.actions.lessons import Lesson
from rubik.cli.web.routes.learning import post_slip
from rubik.geometry.rotations import ROTATIONS

CUBE = Cube.from_scramble(SCRAMBLE)
NAMES = {name[0].upper(): name for name in ("white", "yellow", "green", "blue", "red", "orange")}


def slipped(moves):
    """The moves with any one turn made the wrong way, missed or doubled."""
    turns = [str(turn) for turn in Algorithm(moves)]
    for at, turn in enumerate(turns):
        for wrong in (str(Algorithm(turn).inverse()), "", f"{turn} {turn}"):
            yield " ".join([*turns[:at], wrong, *turns[at + 1 :]])


def held(colors, like):
    holds = (Cube.from_state(colors).apply(rotation.name) for rotation in ROTATIONS)
    return next(one for one in holds if one.colors[4::9] == like[4::9])


@pytest.mark.parametrize("step", [1, 6, 14, 20, 27])
def test_a_few_stickers_find_any_single_slip(step):
    lesson = Lesson(CUBE)
    for moves in list(slipped(lesson.steps[step].moves))[:8]:
        real, seen = lesson.cube_before(step).copy().apply(moves).colors, ["_"] * 54
        while "place" in (
            answer := post_slip({"state": CUBE.colors, "step": step, "seen": "".join(seen)})
        ):
            seen[answer["place"]] = held(real, answer["colors"]).colors[answer["place"]]
        guess = answer["guess"]
        assert seen.count("_") >= 54 - 12
        resumed = Lesson(Cube.from_state(guess["state"]), slips=guess["slips"]).cube_before(
            guess["step"]
        )
        assert (
            held(resumed.colors, guess["colors"]).colors
            == guess["colors"]
            == held(real, guess["colors"]).colors
        ), moves


def test_painting_by_taps_with_a_mistake(visit):
    page = visit("#learn", **PHONE)
    expect(page.locator("#face")).to_be_visible()
    places = {tuple(page.locator("#palette").bounding_box().values())}
    wrong = CUBE.colors[:18] + "B" + CUBE.colors[19:]
    for face in (2, 1, 5, 4, 0, 3):
        for at in (0, 1, 2, 3, 5, 6, 7, 8):
            page.locator("#palette button", has_text=NAMES[wrong[face * 9 + at]]).dispatch_event(
                "click"
            )
        places.add(tuple(page.locator("#palette").bounding_box().values()))
    assert len(places) == 1
    press(page, "Start the lesson")
    says(page, ".error", "front face, top left")
    doubted = page.locator("#face .suspect")
    expect(doubted).to_have_attribute("aria-pressed", "true")
    assert doubted.bounding_box()["y"] + 44 < page.locator(".error").bounding_box()["y"]
    page.locator("#palette button", has_text=NAMES[CUBE.colors[18]]).tap()
    press(page, "Start the lesson")
    says(page, "#title", "Step 1 of")
    shows(page, CUBE)


def test_a_step_its_order_a_slip_and_a_reload(visit):
    lesson = Lesson(CUBE)
    page = visit(address("learn", state=CUBE.colors, step=13), **PHONE)
    button(page, "Next").dblclick()
    says(page, "#title", "Step 15 of")
    says(page, "#hold", "Hold it with yellow on top and")
    page.keyboard.press("ArrowRight")
    shows(page, lesson.cube_before(14).apply(lesson.steps[14].moves.split()[0]))
    expect(page.locator("details p").last).to_be_hidden()
    real = lesson.cube_before(14).copy().apply(list(slipped(lesson.steps[14].moves))[9])
    press(page, "My cube looks different")
    for named in range(13):
        page.wait_for_function(
            f"() => (location.hash.split('seen=')[1] ?? '').replaceAll('_', '').length == {named}"
        )
        expect(page.locator("#question, #found")).to_be_visible()
        if page.locator("#found").count():
            break
        seen = page.url.partition("seen=")[2] or "_" * 54
        asked = post_slip({"state": CUBE.colors, "step": 14, "seen": seen})
        says(page, "#question", asked["question"])
        press(page, NAMES[real.colors[asked["place"]]])
    press(page, "Yes, go on")
    says(page, "#title", "Step 16 of")
    page.reload()
    shows(page, real)


def test_a_cube_that_is_given_again_keeps_its_lesson(visit):
    page = visit(address("learn", state=CUBE.colors, step=20, lost="paint"))
    before, after = (Lesson(CUBE).cube_before(step) for step in (20, 21))
    paint(page, held(after.colors, before.colors))
    press(page, "Go on")
    press(page, "Yes, go on")
    says(page, "#title", "Step 22 of")


def test_the_saved_place_outlasts_a_failure_and_start_over_asks(visit):
    page = visit(address("learn", state=CUBE.colors, step=5))
    says(page, "#title", "Step 6 of")
    page.route("**/page/lesson", lambda route: route.fulfill(body="down"))
    press(page, "Next")
    says(page, ".error", "does not answer")
    page.unroute("**/page/lesson")
    open_at(page, "learn", state="nonsense")
    expect(page.locator("#palette")).to_be_visible()
    follow(page, "Learn")
    says(page, "#title", "Step 6 of")
    page.once("dialog", lambda dialog: dialog.dismiss())
    press(page, "Start over")
    says(page, "#title", "Step 6 of")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Start over")
    expect(page.locator("#palette")).to_be_visible()


def test_the_warm_ups(visit):
    page = visit("#warmups")
    press(page, "Push")
    says(page, "#pushed", "leapp")
    before = page.locator("#grid .sticker").all_inner_texts()
    press(page, "U")
    page.wait_for_url("**moves=U")
    page.reload()
    expect(page.locator("#grid .sticker")).to_have_text([*before[1:3], before[0], *before[3:]])


def test_every_step_fits_a_phone(visit):
    page = visit(address("learn", state=CUBE.colors), **PHONE)
    for step in range(1, len(Lesson(CUBE).steps) + 1):
        says(page, "#title", f"Step {step} of")
        turns, onward = (page.locator(name).bounding_box() for name in ("#turns", "#onward"))
        assert turns["y"] + turns["height"] <= onward["y"] + 1, step
        expect(button(page, "Next")).to_be_in_viewport(ratio=1)
        page.keyboard.press("Enter")
    says(page, "#say", "Well done")


def test_undo_brings_back_the_color_before(visit):
    page = visit(address("learn", paint=CUBE.colors), **PHONE)
    first = page.locator("#face button").first
    before = first.get_attribute("aria-label")
    page.locator("#palette button", has_text="white" if "white" not in before else "red").tap()
    expect(first).not_to_have_attribute("aria-label", before)
    press(page, "Undo")
    expect(first).to_have_attribute("aria-label", before)
