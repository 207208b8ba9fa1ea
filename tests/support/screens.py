"""Every screen in every state, and what none of them may do.

`make screens` runs this file, which writes contact sheets to build/screens/. With `EXPORT` in the
environment, that file is the history in the place of made-up solves. `ONLY` is a pattern for
the names of the states to open.
"""

import os
import re
import shutil
import sys
import tempfile
from io import BytesIO
from pathlib import Path
from random import Random

from helpers import ROOT, SCRAMBLE
from pages import (
    DESKTOP,
    PHONE,
    address,
    bring,
    choose_event,
    export,
    follow,
    is_stored,
    press,
    scramble_of,
    serving,
    start_clock,
    time_a_solve,
    unfold,
)
from pictures import photo
from playwright.sync_api import expect, sync_playwright
from smart_cube import SmartCube

from rubik import Algorithm, Cube
from rubik.solver import solve

AXE = ROOT / "node_modules/axe-core/axe.min.js"
STATE = Cube.from_scramble(SCRAMBLE).colors
LOOKS = [(size, theme) for size in (PHONE, DESKTOP) for theme in ("light", "dark")]
_A_SHEET = {360: 7, 1280: 6}  # pictures, by their width

_SMALL_TARGETS = """() => {
    const all = (root) => [...root.querySelectorAll("*")]
        .flatMap((one) => [one, ...(one.shadowRoot ? all(one.shadowRoot) : [])]);
    const size = (one) => (one.type === "checkbox" ? one.closest("label") : one)
        .getBoundingClientRect();
    return all(document)
        .filter((one) => one.matches("a, button, input, select, textarea, summary"))
        .filter((one) => one.checkVisibility())
        .filter((one) => Math.min(size(one).width, size(one).height) < 43.5)
        .map((one) => one.outerHTML.slice(0, 80));
}"""
_CAMERA = """() => {
    const canvas = document.createElement("canvas");
    setInterval(() => canvas.getContext("2d").fillRect(0, 0, 9, 9), 100);
    navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
}"""
_SERIOUS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`)"""


def states(file):
    """For each state: its name, its address, a selector that it has, and the way there from the
    address. Each may count on those before it."""
    roux = str(solve(Cube.from_scramble(SCRAMBLE), method="roux"))
    whole = str(solve(Cube.from_scramble(SCRAMBLE), method="beginner"))
    long_cross = "z2 y' " + "D R F F' R' D' " * 2 + "R' U2 F R' D R U R' F"
    drill = {"scramble": SCRAMBLE, "key": "a"}
    pll = {"scramble": str(Algorithm("R D R' D' R' B R2 D' R' D' R D R' B'")), "stage": "pll"}
    pll["case"] = "T"
    ladder = {"scramble": SCRAMBLE, "goal": "ladder"}
    lesson = {"state": STATE, "step": 14}
    planned = {**pll, "sitting": '["white",0,0,{"stage":"pll","left":1},{"stage":"oll","left":3}]'}
    one_orange, no_cube = "O".join(STATE.rsplit("R", 1)), "".join(Random(0).sample(STATE, 54))

    def imported(page):
        bring(page, file)

    def pressed(name, before=None):
        def way(page):
            if before:
                before(page)
            press(page, name)

        return way

    def undoing(page):
        unfold(page, "Undo an import")
        page.locator("#changes button").first.click()

    def arranged(page):
        unfold(page, "New session")
        page.get_by_label("New session").fill("One hand")
        press(page, "Start")
        page.get_by_label("Session").select_option(index=0)
        follow(page, re.compile("All solves"))
        unfold(page, "New session")
        page.get_by_label("Name of this one").fill("Mornings")
        press(page, "Rename")

    def watching(page):
        unfold(page, "Watch on the cube")

    def unfolded(page):
        for title in ("Averages", "Drills", "Backup"):
            unfold(page, title)

    def timed(page):
        for millis in (500, 100):
            time_a_solve(page, millis)
        is_stored(page)

    def typed(page):
        unfold(page, "Timer options")
        page.get_by_label("Type my times").check()
        page.get_by_label("Time: 1234").fill("soon")
        press(page, "Add")

    def of_event(event):
        def way(page):
            expect(page.locator("#side")).to_contain_text("All solves")
            is_stored(page)
            choose_event(page, event)
            if event == "333mbf":
                start_clock(page)
                for _ in range(2):
                    page.keyboard.press("k", delay=20)

        return way

    def in_a_round(count):
        def way(page):
            unfold(page, "Timer options")
            page.get_by_label("Type my times").check()
            press(page, "Start a round")
            for text in ("1234", "13.50", "DNF", "16.00+", "1199")[:count]:
                scramble_of(page)
                page.get_by_label("Time: 1234").fill(text)
                press(page, "Add")

        return way

    def typing(page):
        page.get_by_label("Type my moves").check()

    def answered(page):
        typing(page)
        page.get_by_label("Your moves").fill("z2 y' R' U2 F R' D R U R' F")

    def smart(moves="", then=None):
        def way(page):
            cube = SmartCube(page).connect()
            if then:
                then(page, cube)
            cube.turn(moves)

        return way

    def shown(page, cube):
        expect(page.locator("#scramble .next")).to_be_visible()

    def solved(page, cube):
        shown(page, cube)
        cube.turn(scramble_of(page))
        expect(page.locator("#ready")).to_be_visible()
        cube.turn(solve(cube.cube, method="two-phase").moves)

    def without_address(page):
        SmartCube(page, "WCU_CUBE")
        page.locator("#connect").click()

    def with_camera(page):
        page.evaluate(_CAMERA)

    def scanned(letters):
        def way(page):
            rng, photos = Random(0), []
            for face in (2, 1, 5, 4, 0, 3):
                photo(letters[9 * face :][:9], rng).save(data := BytesIO(), "PNG")
                photos.append({"name": "a.png", "mimeType": "image/png", "buffer": data.getvalue()})
            press(page, "Scan it with the camera")
            with page.expect_file_chooser() as chooser:
                press(page, "Photos")
            chooser.value.set_files(photos)

        return way

    def from_smart_cube(page, cube):
        cube.turn(SCRAMBLE)
        press(page, "Use my smart cube")
        expect(page.locator("#step")).to_be_visible()

    def broken(page):
        bring(page, {"name": "notes.txt", "mimeType": "text/plain", "buffer": b"nothing here"})

    return [
        ("home", "#home", "rubik-cube", None),
        ("settings", "#settings", "select", None),
        ("timer, empty", "#timer", "rubik-net", None),
        ("progress, empty", "#progress", "#empty", None),
        ("progress, error", "#progress", ".error", broken),
        ("progress, preview", "#progress", "#preview", imported),
        ("progress, looking", "#progress", "#trend", pressed("Only look", imported)),
        ("progress, full", "#progress", "#trend", pressed("Keep them", imported)),
        (
            "progress, a stop",
            "#progress",
            "rubik-player",
            lambda page: page.locator("#latest-solve .solve").click(),
        ),
        ("progress, undoing", "#progress", "#question", undoing),
        ("timer, running", "#timer", "#pad.large", start_clock),
        ("timer, result", "#timer", "#cross .moves:not(:empty)", timed),
        ("timer, error", "#timer", ".error", typed),
        ("timer, a round", "#timer", "#round", in_a_round(2)),
        ("timer, a round's end", "#timer", "#round .moves:not(:empty)", in_a_round(5)),
        ("timer, an average", address("average", figure="ao12"), "#heading", None),
        ("solves", "#times", "#solves a", None),
        ("solves, sessions", "#times", "#done", arranged),
        ("one solve", "#times", "#time", lambda page: page.locator("#solves a").first.click()),
        ("progress, charts", "#progress", "#calendar", lambda page: unfold(page, "Bests")),
        ("practice, empty", "#train", ".thing", None),
        ("practice, error", address("train", goal="pll", cases="Q", start=1), ".error", None),
        ("practice, a cross", address("train", **drill), "#pad", None),
        ("practice, a hint", address("train", **pll), "#hints p", pressed("Hint")),
        ("practice, stopped", address("train", **pll), "p#time", time_a_solve),
        ("practice, missed", address("train", **pll), "#verdict", pressed("Missed", time_a_solve)),
        ("practice, a plan", address("train", **planned), "#next", pressed("Got it", time_a_solve)),
        ("ladder, two edges", address("train", **ladder, kind="plan-2"), "#task", None),
        ("ladder, blind", address("train", **ladder, kind="blind"), "#check", time_a_solve),
        (
            "ladder, result",
            address("train", **ladder, kind="plan-3"),
            "#verdict",
            pressed("Got it", time_a_solve),
        ),
        ("ladder, tracking", address("train", **ladder, kind="tracking"), "select", typing),
        ("practice, typing", address("train", **drill), "form", answered),
        ("practice, result", address("train", **drill), "#verdict", pressed("Check", answered)),
        ("course, cross", "#course", "#step", None),
        ("course, f2l", address("course", step="f2l"), "#step", None),
        *(
            (f"course, {step}", address("course", step=step), "#step", None)
            for step in ("notation", "fingers")
        ),
        *(
            (f"basics, {step}", address("train", course=step, start=1), "#title", None)
            for step in ("notation", "fingers", "alone")
        ),
        (
            "basics, a move",
            address("case", set="pll", case="T"),
            "dialog[open]",
            lambda page: page.locator("#algorithm").click(position={"x": 22, "y": 12}),
        ),
        *(
            (f"f2l, {step}", address("course", step=step), "#step", None)
            for step in ("slots", "trapped")
        ),
        *(
            (f"f2l, {kind}", address("train", goal="pair", how=kind, start=1), "#title", None)
            for kind in ("choose", "keyhole")
        ),
        ("f2l, the trapped", address("cases", set="advanced-f2l"), "#cases", None),
        ("f2l, watching", address("course", step="keyhole"), "#watch[open]", watching),
        ("sets, zbll", address("cases", set="zbll"), "#cases", None),
        ("sets, a subset", address("cases", set="zbll", group="T1"), ".case", None),
        ("sets, cmll", address("case", set="cmll", case="Sune X"), "#algorithm", None),
        ("roux, a drill", address("train", goal="second-block", start=1), "#pad", None),
        ("roux, a solve", address("solve", scramble=SCRAMBLE, method="roux"), "#headline", None),
        ("roux, a review", address("review", scramble=SCRAMBLE, solution=roux), "#scenes", None),
        ("course, a lesson", address("train", goal="f2l", course="f2l", start=1), "#lesson", None),
        ("cases, two-look", "#cases", ".case", None),
        ("cases, oll", address("cases", set="oll"), ".case", None),
        ("cases, f2l", address("cases", set="f2l", slot="BL"), ".case", None),
        ("cases, none", address("cases", set="own"), "small", None),
        ("a case", address("case", set="pll", case="T"), "#algorithm", None),
        ("cases, picking", address("train", goal="oll"), "#picker", pressed("Pick by picture")),
        ("cases, naming", address("train", goal="pll", how="recognize", start=1), "#choices", None),
        ("cases, a pair", address("train", goal="f2l", start=1), "#pad", None),
        ("pauses, a beat", address("train", goal="pair", how="metronome", start=1), "#pad", None),
        ("pauses, ahead", address("train", goal="pair", how="look-ahead", start=1), "#pad", None),
        ("check-up", address("train", goal="cross", course="check-up", start=1), "#pad", None),
        ("progress, goal", "#progress", "[name=goal]", lambda page: unfold(page, "Your goal")),
        ("progress, unfolded", "#progress", "#drills", unfolded),
        ("learn, empty", "#learn", "#palette", None),
        ("scan, no camera", "#learn", "#trouble", pressed("Scan it with the camera")),
        ("scan, a camera", "#learn", "video", pressed("Scan it with the camera", with_camera)),
        ("scan, in doubt", "#learn", "#scanned", scanned(one_orange)),
        ("scan, refused", "#learn", ".error", scanned(no_cube)),
        ("learn, error", address("learn", state="W" * 4 + STATE[4:]), ".error", None),
        ("learn, a step", address("learn", **lesson), "#step", None),
        ("learn, a slip", address("learn", **lesson, lost=1), "#question", None),
        ("learn, found", address("learn", state=STATE, lost=1, seen=STATE), "#found", None),
        ("learn, solved", address("learn", state=STATE, step=99), "#step", None),
        ("warm-ups", "#warmups", "#grid .sticker", None),
        ("solve, empty", "#solve", "form", None),
        ("solve, error", address("solve", scramble="R U Q"), ".error", None),
        ("solve, painting", address("solve", paint=STATE), "#palette", None),
        ("solve, a cross", address("solve", scramble=SCRAMBLE, at=3), "#headline", None),
        ("solve, graph", address("solve", scramble=SCRAMBLE, method="graph", at=4), "#graph", None),
        ("solve, layers", address("solve", state=STATE, method="layers", at=9), "#headline", None),
        ("solve, next", address("solve", scramble="R U R' F", method="next"), "#ways", None),
        ("review, empty", "#review", "form", None),
        ("review, error", address("review", scramble="R", solution="(R"), ".error", None),
        (
            "review, cross",
            address("review", scramble=SCRAMBLE, solution=long_cross),
            "#chart",
            None,
        ),
        ("review, whole", address("review", scramble=SCRAMBLE, solution=whole), "#scenes", None),
        ("smart, apart", "#smart", "#smart", None),
        ("smart, address", "#smart", "[name=mac]", without_address),
        ("smart, connected", "#smart", "rubik-live", smart("R U")),
        ("smart, a slip", "#timer", "#back .bad", smart("R U F", shown)),
        ("smart, a solve", "#timer", "#recap span:not(:empty)", smart(then=solved)),
        ("smart, a drill", address("train", goal="oll", start=1), "#scramble .next", smart()),
        ("smart, tracking", address("train", **ladder, kind="tracking"), "select", smart()),
        ("smart, elsewhere", address("learn", **lesson), "#wrong", smart("R")),
        ("smart, a wrong turn", "#learn", "#wrong ol", smart("B", from_smart_cube)),
        ("smart, playing", "#play", "rubik-cube", smart("R U")),
        ("play, empty", "#play", "#pad", None),
        (
            "play, a hint",
            address("play", scramble=SCRAMBLE),
            "#message:not(:empty)",
            pressed("Hint"),
        ),
        ("play, won", address("play", scramble="R"), "h2#message", pressed("R'")),
        *(
            (f"event, {event}", "#timer", "#scramble", of_event(event))
            for event in ("777", "minx", "sq1", "333fm", "333mbf")
        ),
        ("event, progress", address("progress", event="333mbf"), "#next", None),
    ]


def walk(browser, root, file):
    """Each state's name and page, and the errors that it logged."""
    for name, where, selector, way in states(file):
        if not re.search(os.environ.get("ONLY", ""), name):
            continue
        with browser.new_context(reduced_motion="reduce", **PHONE) as context:
            page, logged = context.new_page(), []
            page.set_default_timeout(60_000)
            page.on("console", lambda one, to=logged: one.type == "error" and to.append(one.text))
            page.on("pageerror", lambda error, to=logged: to.append(str(error)))
            page.goto(root + where)
            if way:
                way(page)
            expect(page.locator(selector).first, name).to_be_visible()
            expect(page.locator("#busy")).to_be_empty()
            page.evaluate(AXE.read_text())
            yield name, page, logged


def faults(page, size, theme):
    """What is wrong with a page at this size and in this theme."""
    page.set_viewport_size(size["viewport"])
    page.emulate_media(color_scheme=theme)
    sideways, viewports = page.evaluate(
        "[document.documentElement.scrollWidth > innerWidth,"
        " document.documentElement.scrollHeight / innerHeight]"
    )
    found = ["it scrolls sideways"] * sideways + [f"{viewports:.1f} viewports"] * (viewports > 4)
    if size is PHONE:
        found += [f"too small: {one}" for one in page.evaluate(_SMALL_TARGETS)]
    return found + page.evaluate(_SERIOUS)


def write_sheets(browser, folder, pictures):
    """`pictures` has the names and paths of the shots, by their width and theme."""
    page = browser.new_page(viewport={"width": 2660, "height": 800})
    for (width, theme), shots in pictures.items():
        for at in range(0, len(shots), count := _A_SHEET[width]):
            figures = "".join(
                f"<div>{name}<br><img width={min(width, 860)} src='{path.as_uri()}'></div>"
                for name, path in shots[at : at + count]
            )
            style = "display:flex;flex-wrap:wrap;gap:14px;font:24px sans-serif;background:#aaa"
            (sheet := folder / "shots/sheet.html").write_text(f"<body style='{style}'>{figures}")
            page.goto(sheet.as_uri())
            page.screenshot(path=folder / f"{width}-{theme}-{at // count + 1}.png", full_page=True)


def main(scratch):
    shutil.rmtree(folder := ROOT / "build/screens", ignore_errors=True)
    (made := scratch / "solves.txt").write_text(export(40))
    pictures, count = {}, 0
    with serving({"RUBIK_DATA_DIR": str(scratch)}) as root, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, page, logged in walk(browser, root, os.environ.get("EXPORT", made)):
            for size, theme in LOOKS:
                width = size["viewport"]["width"]
                for fault in faults(page, size, theme) + logged:
                    print(f"{name}, {width}, {theme}: {fault}")
                    count += 1
                path = folder / f"shots/{name.replace(', ', '-')}-{width}-{theme}.png"
                page.evaluate("scrollTo(0, 0)")
                page.screenshot(path=path, full_page=True)
                pictures.setdefault((width, theme), []).append((name, path))
        write_sheets(browser, folder, pictures)
    print(f"The contact sheets are in {folder}; {count} faults.")
    return bool(count)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work:
        sys.exit(main(Path(work)))
