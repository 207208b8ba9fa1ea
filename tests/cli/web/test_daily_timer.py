"""The Timer beyond one 3x3x3 solve: events, the lists, a round, other clocks and other devices."""

import io
import json
import re
from binascii import crc_hqx
from pathlib import Path

import pytest
from helpers import ROOT, SCRAMBLE, needs_native
from pages import (
    DESKTOP,
    PHONE,
    button,
    choose_event,
    export,
    follow,
    has_solves,
    is_stored,
    press,
    says,
    scramble_of,
    start_clock,
    time_a_solve,
    unfold,
)
from playwright.sync_api import expect

from rubik import Cube
from rubik.files.events import EVENTS, ON_THE_CUBE, events_of_scramble
from rubik.solver import read_solves
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.loading import history_bytes, load

pytestmark = needs_native
BOTH = ["chromium", "firefox-esr"]


def have(millis, history=None):
    rows = [[[0, one], SCRAMBLE, "", 1_767_000_000 + 60 * at] for at, one in enumerate(millis)]
    load(history or History(), io.BytesIO(json.dumps({"session1": rows}).encode()).read, "a")


def support(name):
    return (ROOT / "tests/support" / name).read_text().replace("export ", "")


@pytest.mark.parametrize(("end", "program"), [("site", one) for one in BOTH])
def test_offline_every_event_has_its_scramble_and_picture(visit, host):
    page, asked = visit("#timer"), []
    page.wait_for_function("() => navigator.serviceWorker.controller", timeout=120_000)
    host.stop()
    page.on("request", lambda request: asked.append(request.url))
    page.reload()
    scramble_of(page)
    assert [url for url in asked if re.search("cubing|scrambles.json|hardware/[^t]", url)] == []
    for event in [*EVENTS][:0:-1]:
        scramble = choose_event(page, event)
        if event == "333mbf":
            assert re.fullmatch(r"1\) .{40,}\n2\) .{40,}", scramble)
        elif event in ON_THE_CUBE:
            assert not Cube.from_scramble(scramble).is_solved()
        else:
            assert event in events_of_scramble(scramble)


def test_a_picture_has_the_colors_of_our_own_cube(visit):
    """A 2x2x2 is the corners of a 3x3x3. The other puzzles are painted the same way."""
    page = visit("#timer")
    scramble_of(page)
    scramble = choose_event(page, "222")
    text = page.evaluate(
        """async (moves) => (await import("/static/timer/cubing.js")).pictureOf("222", moves)""",
        scramble,
    )
    found = re.findall(r'translate\(([\d.]+), ?([\d.]+)\)" +style="fill: ([^"]+)', text)
    letters = {"white": "W", "yellow": "Y", "red": "R", "orange": "O", "limegreen": "G"}
    drawn = [
        letters.get(color, "B")
        for *_, color in sorted(found, key=lambda one: (float(one[1]), float(one[0])))
    ]
    rows = str(Cube.from_scramble(scramble)).split("\n")
    corners = [row.split() for at, row in enumerate(filter(str.strip, rows)) if at % 3 != 1]
    assert drawn == [one for row in corners for at, one in enumerate(row) if at % 3 != 1]


def test_blindfolded_fewest_moves_and_multi_blind(visit):
    page = visit("#timer", before=lambda page: page.evaluate("localStorage.inspection = true"))
    scramble_of(page)
    choose_event(page, "333bf")
    start_clock(page)
    for phase in ("Memo", "Execution"):
        says(page, "#news", phase)
        page.keyboard.press("k", delay=20)
    choose_event(page, "333fm")
    page.get_by_label("Move count").fill("27")
    press(page, "Add")
    says(page, "[data-figure=single]", "best 27")
    choose_event(page, "333mbf")
    start_clock(page)
    for _ in range(2):
        page.keyboard.press("k", delay=20)
    page.get_by_label("Cubes solved").fill("2")
    press(page, "Set")
    says(page, "[data-figure=single]", "best 2 pt")
    page.reload()
    expect(page.get_by_label("Event")).to_have_value("333mbf")
    found = {one.event: one for one in read_solves(event="any")}
    assert (len(found["333bf"].splits), found["333fm"].seconds) == (2, 27)
    follow(page, "Progress")
    says(page, "#next", "no advice for this event: Multi-blind")


def test_an_install_without_npm_times_the_other_events(visit):
    def lacking(route):
        route.fulfill(json=route.fetch().json() | {"has_cubing": False})

    page = visit("#timer", before=lambda page: page.route("**/geometry.json", lacking))
    page.get_by_label("Event").select_option("sq1")
    says(page, "#scramble", "npm")
    start_clock(page)
    page.keyboard.press("k")
    has_solves(page, 1)
    is_stored(page)
    assert [(one.event, one.scramble) for one in read_solves(event="any")] == [("sq1", "")]


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_all_that_counts_is_in_view_at_once(visit, size):
    have(range(12_000, 14_000, 100))
    page = visit("#timer", **size)
    has_solves(page, 20)
    bottom = size["viewport"]["height"] - 56 * (size is PHONE)
    for event in (None, "444", "777"):
        if event:
            choose_event(page, event)
        for name in ("#scramble", "rubik-scrambled", "#pad", "#latest", "#figures"):
            box = page.locator(name).bounding_box()
            assert 0 < box["y"] + box["height"] <= bottom, (event, name)


def test_cstimers_keys_and_my_own_scrambles(visit):
    page = visit("#timer")
    first = time_a_solve(page)
    for key, mark in (("2", "+2"), ("2", ""), ("3", "DNF"), ("1", "")):
        expect(page.locator("#pad")).to_have_attribute("data-phase", "idle")
        page.keyboard.press(f"Control+{key}")
        is_stored(page)
        assert [one.mark for one in read_solves()] == [mark]
    second = scramble_of(page)
    for key, scramble in (("ArrowLeft", first), ("ArrowRight", second)):
        page.keyboard.press(f"Alt+{key}")
        expect(page.locator("#scramble")).to_have_text(scramble)
    time_a_solve(page)
    expect(page.locator("#pad")).to_have_attribute("data-phase", "idle")
    for left in (1, 0):
        page.keyboard.press("Control+z")
        has_solves(page, left)
    for left in (1, 2):
        press(page, "Undo")
        has_solves(page, left)
    unfold(page, "Timer options")
    page.get_by_label("My own scrambles").fill("1. R U F\n2. R Q")
    press(page, "Use them")
    says(page, ".error", "Line 2")
    page.get_by_label("My own scrambles").fill("1. R U F\n2. L D B")
    page.get_by_label("Hide the time").check()
    press(page, "Use them")
    expect(page.locator("#scramble")).to_have_text("R U F")
    start_clock(page)
    expect(page.locator("#pad")).to_have_text("solve")
    page.keyboard.press("k")
    page.reload()
    expect(page.locator("#scramble")).to_have_text("L D B")


def test_a_round_has_no_second_chance_and_ends_in_a_result(visit):
    page = visit("#timer", permissions=["clipboard-read", "clipboard-write"])
    scramble_of(page)
    button(page, "Start a round").dblclick()
    for attempt in range(1, 6):
        says(page, "#round", f"Attempt {attempt} of 5")
        expect(page.locator("#pad")).to_have_attribute("data-phase", "idle")
        page.keyboard.press(" ")
        expect(page.locator("#pad")).to_have_attribute("data-phase", "inspecting")
        if attempt == 2:
            page.keyboard.press("Escape")
        elif attempt == 3:
            page.reload()
        else:
            time_a_solve(page)
    says(page, "#round", "Your round, avg of 5: DNF")
    expect(button(page, "Delete")).to_be_disabled()
    press(page, "Share")
    says(page, "#round", "Copied")
    text = page.evaluate("navigator.clipboard.readText()")
    assert [one.dnf for one in read_solves()] == [False, True, True, False, False]
    assert all(one.scramble in text for one in read_solves())
    press(page, "Done")
    scramble_of(page)


def test_a_long_list_scrolls_and_sorts_and_a_best_and_a_point_open_their_solves(visit):
    have([9000 if at == 777 else 12_000 + at * 37 % 5000 for at in range(1, 3001)])
    page = visit("#times", **PHONE)
    says(page, "#solves a", "3000")
    page.locator("#solves").evaluate("list => list.scrollTo(0, 1e9)")
    follow(page, "1 12.03 - -")
    says(page, "#time", "12.03")
    page.go_back()
    expect(page.get_by_role("link", name="1 12.03 - -")).to_be_in_viewport()
    page.get_by_label("Best first").check()
    says(page, "#solves a", "7779.00")
    follow(page, "Timer")
    page.locator("a[data-figure=ao12]").click()
    says(page, "#heading", "Best avg of 12: ")
    expect(page.locator("#solves a", has_text="(")).to_have_count(2)
    follow(page, "Progress")
    unfold(page, "Bests, spread")
    says(page, "#bests", "Personal best: 9.00")
    assert page.locator("#calendar i[title$=': 0']").count() in range(170, 181)
    box = (chart := page.locator("#bests svg")).bounding_box()
    chart.click(position={"x": box["width"] - 3, "y": box["height"] - 3})
    says(page, "#time", "9.00")


_STACKMAT = """() => {
    SIGNAL
    navigator.mediaDevices.getUserMedia = async () => {
        const sound = new AudioContext();
        const packets = [...Array(9).fill(["I", 0]), [" ", 90], [" ", 12000]];
        const rest = Array(20).fill(["I", 12345]);
        const texts = [...packets, ...rest].map((one) => packetText(...one));
        const signal = signalOf(texts, sound.sampleRate, { gain: -0.3, noise: 0.1 });
        const buffer = new AudioBuffer({ length: signal.length, sampleRate: sound.sampleRate });
        buffer.copyToChannel(signal, 0);
        const source = new AudioBufferSourceNode(sound, { buffer, loop: true });
        const stream = source.connect(new MediaStreamAudioDestinationNode(sound)).stream;
        source.start();
        return (window.stream = stream);
    };
}"""
_GAN = """() => {
    MOCK
    window.mock = new MockDevice("GAN-Timer", ["0000fff0-0000-1000-8000-00805f9b34fb"]);
    const bluetooth = { requestDevice: async () => window.mock };
    Object.defineProperty(navigator, "bluetooth", { value: bluetooth });
}"""


def test_a_stackmats_own_time_is_stored(visit):
    page = visit("#timer")
    scramble_of(page)
    page.evaluate(_STACKMAT.replace("SIGNAL", support("stackmat.mjs")))
    unfold(page, "Timer options")
    page.get_by_label("Stackmat").check()
    says(page, "#latest a", "12.34")
    follow(page, "Progress")
    page.wait_for_function("() => !stream.active")
    is_stored(page)
    assert {one.seconds for one in read_solves()} == {12.345}


def test_a_bluetooth_timers_own_time_is_stored(visit):
    def send(body):
        frame = b"\xfe\x08" + body + crc_hqx(body, 0xFFFF).to_bytes(2, "little")
        channel = "0000fff5-0000-1000-8000-00805f9b34fb"
        page.evaluate("given => mock.notify(...given)", [channel, frame.hex()])
        scramble_of(page)

    page = visit("#home")
    page.evaluate(_GAN.replace("MOCK", support("bluetooth.mjs")))
    follow(page, "Timer")
    unfold(page, "Timer options")
    press(page, "Connect a GAN or QiYi timer")
    says(page, "#pad", "Your timer times it")
    scramble_of(page)
    for body in (b"\x01\x03", b"\x01\x04\x01\x02\x59\x01", b"\x01\x04\x01\x02\x59\x01"):
        send(body)
        page.keyboard.press("k")
    has_solves(page, 1)
    is_stored(page)
    assert [one.seconds for one in read_solves()] == [62.345]
    press(page, "Start a round")
    for body in (b"\x01\x03", b"\x01\x05", b"\x01\x04\x00\x09\x00\x00"):  # a reset; no start
        send(body)
    says(page, "#round", "Attempt 3")
    is_stored(page)
    assert [(one.seconds, one.dnf) for one in read_solves()[1:]] == [(None, True), (9, False)]


def test_the_backup_goes_to_the_share_sheet_or_the_downloads(visit, tmp_path):
    have([12_000, 13_000])
    page = visit("#progress")
    unfold(page, "Backup and export")
    with page.expect_download() as saved:
        press(page, "Send to my other device")
    files = [Path(saved.value.path()).read_bytes()]
    page.evaluate("""() => Object.assign(navigator, {
        canShare: () => true,
        share: async ({ files }) => (window.sent = [...await files[0].bytes()]),
    })""")
    press(page, "Send to my other device")
    says(page, "#message", "Sent.")
    for at, file in enumerate([*files, bytes(page.evaluate("sent"))]):
        other = History(tmp_path / str(at))
        assert load(other, io.BytesIO(file).read, "a").counts.added.total() == 2


_SHARE = """async (bytes) => {
    const body = new FormData();
    body.append("file", new File([Uint8Array.from(bytes)], "backup.txt"));
    const { share_target } = await (await fetch("manifest.json")).json();
    return (await fetch(share_target.action, { method: "POST", body })).url;
}"""


@pytest.mark.parametrize("end", ["site"])
def test_the_installed_page_takes_a_shared_backup(visit):
    load(History(), io.BytesIO(export().encode()).read, "a")
    page = visit("#home")
    page.wait_for_function("() => navigator.serviceWorker.controller", timeout=120_000)
    page.goto(page.evaluate(_SHARE, list(history_bytes(History()))))
    says(page, "#preview", "This adds 12 solves")
    press(page, "Keep them")
    says(page, "#summary", "Read 12 solves")
    page.reload()
    says(page, "#summary", "Read 12 solves")
