"""What only the static site has to do: keep itself, and keep the history."""

import json
import re
import shutil

import pytest
from helpers import ROOT, SCRAMBLE, run, run_json
from pages import address, follow, has_solves, press, time_a_solve
from playwright.sync_api import expect

from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.solves import timed_solves

both_browsers = pytest.mark.parametrize("program", ["chromium", "firefox-esr"])


@pytest.fixture
def end():
    return "site"


def is_kept(page):
    page.wait_for_function("() => navigator.serviceWorker.controller")


def changed_site(folder, name, change):
    """A copy of the site in which the text of a file is changed."""
    shutil.copytree(ROOT / "site", folder)
    (path,) = folder.glob(name)
    path.write_text(change(path.read_text()))
    return folder


def test_it_is_small_and_can_be_installed(host):
    assert sum(path.stat().st_size for path in host.folder.rglob("*.*")) <= 20_000_000
    manifest = json.loads((host.folder / "manifest.json").read_text())
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "./")
    for icon in manifest["icons"]:
        width = int.from_bytes((host.folder / icon["src"]).read_bytes()[16:20])
        assert icon["sizes"] == f"{width}x{width}"


@both_browsers
def test_after_one_visit_it_works_offline_and_builds_no_table_twice(visit, host):
    page = visit(address("solve", scramble=SCRAMBLE))
    expect(page.locator("#build")).to_contain_text("Loading")
    expect(page.locator("#build")).to_contain_text("x-cross table")
    expect(page.locator("#headline")).to_contain_text("White")
    is_kept(page)
    host.stop()
    page.reload()
    said = set()
    while not page.locator("#headline").text_content():
        said.add(page.locator("#build-name").text_content())
    assert not any("x-cross" in words for words in said)
    page.get_by_label("Method").select_option("graph")
    expect(page.locator("#graph")).to_be_visible()
    page.goto(host.address + "#warmups")
    press(page, "Push")
    expect(page.locator("#pushed")).to_have_text("leapp")


def test_a_new_version_is_picked_up(visit, host, tmp_path):
    page = visit("#timer")
    time_a_solve(page)
    has_solves(page, 1)
    is_kept(page)
    newer = changed_site(
        tmp_path / "site", "index.html", lambda text: text.replace("Timer<", "Clock<")
    )
    (app,) = newer.glob("app-*")
    for path in (newer / "index.html", newer / "service.js", newer / "manifest.json"):
        path.write_text(path.read_text().replace(app.name, "app-newer"))
    app.rename(newer / "app-newer")
    host.folder = newer
    page.evaluate("navigator.serviceWorker.ready.then((one) => one.update()).then(() => 0)")
    expect(page.locator("#notices")).to_contain_text("A new version")
    press(page, "Reload")
    expect(page.locator("nav [aria-current]")).to_have_text("Clock")
    has_solves(page, 1)


def test_two_tabs_lose_nothing_and_the_history_travels(visit, tmp_path):
    one = visit("#timer")
    two = visit("#timer", beside=one)
    scrambles = [time_a_solve(page) for page in (one, two, two, one)]
    has_solves(one, 4)
    follow(two, "Progress")
    expect(two.locator("#report")).to_contain_text("Read 4 solves")
    for name in ("Download", "Export for csTimer"):
        with two.expect_download() as download:
            press(two, name)
        download.value.save_as(tmp_path / name)
    assert "4 solves" in run("stats", "--load", tmp_path / "Download").stderr
    assert [solve.scramble for solve in timed_solves(History())] == scrambles
    assert run_json("analyze", tmp_path / "Export for csTimer") == run_json("analyze")

    other = visit("#progress")
    for words in ("4 solves", "0 solves"):
        other.locator("#load").set_input_files(tmp_path / "Download")
        expect(other.locator("#loaded")).to_contain_text(words)
        expect(other.locator("#report")).to_contain_text("Read 4 solves")


@pytest.mark.parametrize(
    "fault",
    [
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };",
        "IDBObjectStore.prototype.put = () => { throw { name: 'QuotaExceededError' }; };",
    ],
    ids=["blocked", "full"],
)
def test_storage_that_fails_is_named_and_the_page_goes_on(visit, host, tmp_path, fault):
    host.folder = changed_site(tmp_path / "site", "app-*/storage.js", fault.__add__)
    page = visit("#timer")
    time_a_solve(page)
    has_solves(page, 1)
    expect(page.locator("#notices")).to_contain_text(re.compile("full or blocked.*download"))
    follow(page, "Progress")
    with page.expect_download() as download:
        press(page, "Download")
    assert "1 solve" in run("stats", "--load", download.value.path()).stderr
    page.reload()  # the browser's small store still has the solve
    expect(page.locator("#report")).to_contain_text("Read 1 solve")


def test_python_that_cannot_load_is_reported(visit, host, tmp_path):
    host.folder = changed_site(tmp_path / "site", "app-*/python.json", lambda _: '"../nowhere/"')
    page = visit("#timer")
    expect(page.locator("#notices")).to_contain_text("could not be loaded")
    visit.faults.clear()
