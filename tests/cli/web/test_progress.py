from datetime import UTC, datetime
from random import Random

import pytest
from cubers import Cuber
from helpers import needs_native
from pages import (
    PHONE,
    bring,
    button,
    export,
    follow,
    has_solves,
    is_stored,
    open_at,
    paste,
    press,
    says,
    time_a_solve,
    unfold,
)
from playwright.sync_api import expect

from rubik.solver import read_solves
from rubik.solver.coach.history.database import History

pytestmark = needs_native


def test_an_import_is_previewed_looked_at_kept_and_undone(visit, tmp_path):
    (file := tmp_path / "<i>solves.txt").write_text(export())
    page = visit("#timer", **PHONE)
    time_a_solve(page)
    is_stored(page)
    follow(page, "Progress")
    bring(page, file)
    says(page, "#preview", "Import <i>solves.txtThis adds 12 solves")
    press(page, "Only look")
    says(page, "#summary", "Read 12 solves")
    expect(page.locator("section h2")).to_contain_text(["Today's practice", "Stages", "now"])
    follow(page, "Progress")
    says(page, "#summary", "Read 1 solve")
    page.go_back()
    press(page, "Keep them")
    says(page, "#message", "Added 12 solves")
    page.get_by_label("Session", exact=True).select_option("")
    says(page, "#summary", "Read 13 solves")
    press(page, "Undo")
    says(page, "#question", "import of <i>solves.txt?That removes 12 solves in 1 session.")
    button(page, "Undo it").dblclick()
    says(page, "#summary", "Read 1 solve")
    assert len(list(read_solves())) == 1
    page.reload()
    unfold(page, "Undo an import")
    page.locator("#changes button").click()
    says(page, "#question", "brings back 12 solves")
    press(page, "Undo it")
    says(page, "#summary", "Read 13 solves")


_DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


@pytest.mark.parametrize("end", ["server", "site"])
def test_a_dropped_file_is_imported_and_each_tab_undoes_its_own(visit):
    one = visit("#timer")
    two = visit("#settings", beside=one)
    for page, name, text in ((one, "a.txt", export()), (two, "b.txt", "9.79, 12.00, 13.00")):
        page.evaluate(_DROP, [name, text])
        press(page, "Keep them")
        says(page, "#message", "Added")
    press(one, "Undo")
    says(one, "#question", "a.txt")
    press(one, "Undo it")
    says(one, "#summary", "Read 3 solves")
    follow(two, "Timer")
    has_solves(two, 3)
    says(two, "[data-figure=single]", "best 9.79")


@pytest.mark.parametrize("end", ["site"])
def test_a_backup_restores_what_is_the_cubers(visit, tmp_path):
    page = visit("#settings")
    page.get_by_label("Cross").select_option("green")
    page.get_by_label("Left-handed").check()
    page.get_by_label("Theme").select_option("dark")
    open_at(page, "course")
    expect(page.locator("#step")).to_be_visible()
    open_at(page, "times")
    unfold(page, "New session")
    page.get_by_label("New session").fill("Evening")
    press(page, "Start")
    time_a_solve(page)
    follow(page, "Progress")
    unfold(page, "Your goal")
    page.get_by_label("Goal, in seconds").fill("15")
    press(page, "Set")
    unfold(page, "Backup and export")
    with page.expect_download() as download:
        press(page, "Save a backup")
    download.value.save_as(tmp_path / "backup")
    other = visit("#progress")
    bring(other, tmp_path / "backup")
    press(other, "Keep them")
    says(other, "#summary", "Read 1 solve")
    names = ("goal", "cross", "left-handed", "session", "course", "theme")
    kept = other.evaluate("names => names.map((name) => localStorage.getItem(name))", list(names))
    assert kept == ["15", "green", "true", "Evening", "begun", None]


def test_without_its_token_the_page_says_what_to_open_and_a_bookmark_needs_none(visit):
    page = visit("#timer")
    assert "token" not in page.url
    page.reload()
    has_solves(page, 0)
    time_a_solve(page)
    is_stored(page)
    page.evaluate("localStorage.clear()")
    follow(page, "Progress")
    says(page, ".error", "the address that `rubik web` printed")
    visit.allowed += ["status of 403"]


def test_the_export_for_cstimer_names_the_import_to_choose(visit):
    page = visit("#timer")
    time_a_solve(page)
    follow(page, "Progress")
    unfold(page, "Backup and export")
    with page.expect_download():
        press(page, "Export for csTimer")
    says(page, "#message", "Import session(s)")


def test_one_tap_runs_the_plan_and_the_goal_is_remembered(visit):
    page = visit("#progress", **PHONE)
    paste(page, export())
    press(page, "Keep them")
    unfold(page, "Your goal")
    page.get_by_label("Goal, in seconds").fill("2.5")
    press(page, "Set")
    says(page, "#next", "The goal is 2.5 s")
    page.reload()
    says(page, "#next", "The goal is 2.5 s")
    follow(page, "Start: 15 minutes")
    says(page, "#title", "PLL: which case?")
    page.evaluate("location.hash = location.hash.replace(/left%22%3A\\d+/, 'left%22%3A2')")
    for onward in ("Next drill", "Next step"):
        expect(page.get_by_role("link", name="left in this step")).to_be_visible()
        press(page, "Give up")
        press(page, onward)
    expect(page.locator("#title")).not_to_contain_text("PLL: which case?")


def test_a_check_up_with_one_key_is_resumed_and_ends_in_advice(visit):
    now = datetime.now(UTC).isoformat()
    attempts = [one._replace(id=None, time=now) for one in Cuber(Random(3)).check_up()]
    page = visit("#progress", **PHONE)
    follow(page, "Start: 15 minutes")
    for title in ("the cross, 1 of 40", "the cross again, 2 of 40"):
        says(page, "#title", title)
        time_a_solve(page)
        expect(button(page, "Got it")).to_be_focused()
        page.keyboard.press(" ")
    says(page, "#title", "3 of 40")
    follow(page, "Stop, and go on later")
    says(page, "#next", "Finish your check-up")
    History().add(*attempts[2:-1])
    page.locator("#next a").first.click()
    says(page, "#title", "the turning of PLL, 40 of 40")
    time_a_solve(page)
    press(page, "Got it")
    says(page, "#stages", "by your check-up")


def test_the_questions_are_asked_once_and_a_session_can_be_told_its_method(visit):
    page = visit("#progress", **PHONE)
    paste(page, "\n".join(f"{60 + at % 3}.{10 + at}" for at in range(14)))
    press(page, "Keep them")
    says(page, "#next", "F2L by its ideas")
    page.get_by_label("first two layers").select_option(label="In pairs")
    page.get_by_label("Which last layer").select_option(label="Layer by layer")
    button(page, "Fit my plan").dblclick()
    says(page, "#next", "Two-look OLL")
    page.reload()
    says(page, "#next", "Two-look OLL")
    expect(page.locator("#questions")).to_have_count(0)
    unfold(page, "Your goal")
    page.get_by_label("Method").select_option("roux")
    says(page, "#next", "This session is Roux")
