"""What only the static site has to do: keep itself, and keep the history."""

import json
import re
import shutil
import sqlite3

import pytest
from helpers import ROOT, SCRAMBLE, run, run_json
from pages import address, bring, follow, has_solves, is_stored, press, says, time_a_solve, unfold
from playwright.sync_api import expect

from rubik.solver import read_solves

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
    expect(page.locator("#busy")).to_contain_text("Loading")
    expect(page.locator("#busy")).to_contain_text("x-cross table")
    expect(page.locator("#headline")).to_contain_text("White")
    page.get_by_label("Shortest").check()  # the tables are stored before it is answered
    says(page, "#solution", "R' U2 F U R' D F")
    page.go_back()
    is_kept(page)
    host.stop()
    page.reload()
    said = set()
    while not page.locator("#headline").count():
        said.add(page.locator("#busy").text_content())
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
        tmp_path / "site", "app-*/frame.js", lambda text: text.replace('"Settings"', '"Options"')
    )
    (app,) = newer.glob("app-*")
    for path in (newer / "index.html", newer / "service.js", newer / "manifest.json"):
        path.write_text(path.read_text().replace(app.name, "app-newer"))
    app.rename(newer / "app-newer")
    host.folder = newer
    page.evaluate("navigator.serviceWorker.ready.then((one) => one.update()).then(() => 0)")
    expect(page.locator("#notices")).to_contain_text("A new version")
    press(page, "Reload")
    says(page, "header", "Options")
    has_solves(page, 1)


def test_two_tabs_lose_nothing_and_the_history_travels(visit, tmp_path):
    one = visit("#timer")
    two = visit("#timer", beside=one)
    scrambles = [time_a_solve(page) for page in (one, two, two, one)]
    is_stored(one)
    follow(two, "Progress")
    says(two, "#summary", "Read 4 solves")
    unfold(two, "Backup and export")
    for name in ("Save a backup", "Export for csTimer"):
        with two.expect_download() as download:
            press(two, name)
        download.value.save_as(tmp_path / name)
    assert "4 solves" in run("stats", "--load", tmp_path / "Save a backup").stderr
    assert [solve.scramble for solve in read_solves()] == scrambles
    assert len(set(scrambles)) == 4
    assert run_json("analyze", tmp_path / "Export for csTimer") == run_json("analyze")

    other = visit("#progress")
    bring(other, tmp_path / "Save a backup")
    press(other, "Keep them")
    says(other, "#summary", "Read 4 solves")


_STORE_1 = """async (bytes) => {
    const opening = indexedDB.open("rubik", 1);
    opening.onupgradeneeded = () => {
        opening.result.createObjectStore("tables");
        const store = opening.result.createObjectStore("history");
        store.put(new Uint8Array(bytes), "bytes");
        store.put(1.5, "stamp");
    };
    await new Promise((done) => (opening.onsuccess = done));
    opening.result.close();
}"""
_KEEP = "kept => Object.assign(localStorage, kept)"
_COUNTING = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (value, key) {
  if (this.name === "history" && value.length) console.log(`stored ${value.length}`);
  return put.call(this, value, key);
};
"""


def test_storage_1_opens_whole_and_a_solve_writes_little_of_it(visit, host, tmp_path):
    database = sqlite3.connect(":memory:")
    database.executescript((ROOT / "tests/cases/history_3.sql").read_text())
    counts = [
        database.execute(f"SELECT count(*) FROM {one}").fetchone()[0]
        for one in ("solves", "attempts")
    ]
    rows = [
        (f"k{at}", f"2025-01-01T00:{at // 60:02}:{at % 60:02}+00:00", SCRAMBLE)
        for at in range(3000)
    ]
    database.executemany("INSERT INTO solves VALUES (?, ?, ?, 9000, '', '')", rows)
    database.commit()
    host.folder = changed_site(tmp_path / "site", "app-*/offline/storage.js", _COUNTING.__add__)
    page = visit(before=lambda page: page.evaluate(_STORE_1, list(database.serialize())))
    database.close()
    written = []
    page.on("console", lambda message: written.append(int(message.text.split()[1])))
    follow(page, "Timer")
    time_a_solve(page)
    is_stored(page)
    whole = sum(written)
    written.clear()
    time_a_solve(page)
    is_stored(page)
    assert 0 < sum(written) < whole / 3
    page.reload()
    follow(page, "Progress")
    unfold(page, "Backup and export")
    with page.expect_download() as download:
        press(page, "Save a backup")
    said = run("stats", "--load", download.value.path()).stderr
    assert f"{counts[0] + 3002:,} solves" in said
    assert f"{counts[1]} attempts" in said


def test_the_timer_starts_without_python_and_a_backup_falls_due(visit, host, tmp_path):
    page = visit("#timer")
    page.wait_for_function("() => JSON.parse(localStorage.scrambles ?? '[]').length > 2")
    stored = page.evaluate("localStorage.scrambles")
    host.folder = changed_site(tmp_path / "site", "app-*/offline/worker.js", lambda _: "")
    kept = {"scrambles": stored, "unsaved": json.dumps({"count": 99, "since": 10**13})}
    page = visit("#timer", before=lambda page: page.evaluate(_KEEP, kept))
    time_a_solve(page)
    time_a_solve(page)
    page.reload()
    has_solves(page, 2)
    expect(page.get_by_role("link", name="backup")).to_be_visible()


def test_the_licenses_are_linked(visit):
    page = visit("#settings")
    follow(page, "Licenses")
    for words in ("rubik", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "networkx"):
        says(page, "body", words)
    visit.allowed += ["status of 404"]  # the host has no icon for a text


@pytest.mark.parametrize(
    "fault",
    [
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };",
        "IDBObjectStore.prototype.put = () => { throw { name: 'QuotaExceededError' }; };",
    ],
    ids=["blocked", "full"],
)
def test_storage_that_fails_is_named_and_the_page_goes_on(visit, host, tmp_path, fault):
    host.folder = changed_site(tmp_path / "site", "app-*/offline/storage.js", fault.__add__)
    page = visit("#timer")
    time_a_solve(page)
    has_solves(page, 1)
    expect(page.locator("#notices")).to_contain_text(re.compile("full or blocked.*backup"))
    follow(page, "Progress")
    unfold(page, "Backup and export")
    with page.expect_download() as download:
        press(page, "Save a backup")
    assert "1 solve" in run("stats", "--load", download.value.path()).stderr
    page.reload()  # the browser's small store still has the solve
    expect(page.locator("#summary")).to_contain_text("Read 1 solve")


def test_python_that_cannot_load_is_reported(visit, host, tmp_path):
    host.folder = changed_site(tmp_path / "site", "app-*/python.json", lambda _: '"../nowhere/"')
    page = visit("#timer")
    expect(page.locator("#notices")).to_contain_text("could not be loaded")
    visit.allowed += ["status of 404", "/nowhere/"]
