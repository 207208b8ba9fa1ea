from helpers import needs_native
from pages import PHONE, bring, export, follow, is_stored, press, says, time_a_solve, unfold
from playwright.sync_api import expect

from rubik.solver import read_solves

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
    expect(page.locator("section h2")).to_contain_text(["What to do next", "now", "Stages"])
    follow(page, "Progress")
    says(page, "#summary", "Read 1 solve")
    page.go_back()
    press(page, "Keep them")
    says(page, "#message", "Added 12 solves")
    page.get_by_label("Session").select_option("")
    says(page, "#summary", "Read 13 solves")
    press(page, "Undo")
    says(page, "#summary", "Read 1 solve")
    assert len(list(read_solves())) == 1


def test_the_export_for_cstimer_names_the_import_to_choose(visit):
    page = visit("#timer")
    time_a_solve(page)
    follow(page, "Progress")
    unfold(page, "Backup and export")
    with page.expect_download():
        press(page, "Export for csTimer")
    says(page, "#message", "Import session(s)")
