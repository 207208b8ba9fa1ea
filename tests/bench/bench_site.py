"""The static site in Chromium. It needs `make site` and `make test` to have been run.

`BEFORE` in the environment names the site of an earlier release, to compare the Timer with.
"""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

from measure import ROOT, report, scrambles

sys.path.append(str(ROOT / "tests" / "support"))

# Seconds from the start of the navigation: until the clock can start, and until Python answers
# with the Timer's session.
_MARKS = """
window.marks = {};
const look = () => {
    const part = (root, name) => root?.querySelector(name)?.shadowRoot;
    const timer = part(part(document, "rubik-frame"), "timer-screen");
    if (part(timer, "rubik-clock")?.querySelector("[data-phase=idle]")) {
        requestAnimationFrame(() => (marks.clock = performance.now() / 1000));
    } else setTimeout(look, 5);
};
look();
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => {
            if (data.answer?.includes('"figures"')) marks.python ??= performance.now() / 1000;
        });
    }
};
"""


def until(page, address, selector):
    """Seconds from opening an address until something is shown."""
    began = time.perf_counter()
    page.evaluate("address => location.hash = address", address)
    while not page.locator(selector).count():
        pass
    return time.perf_counter() - began


def megabytes(profile):
    """The peak resident memory of the largest of the browser's processes: the page's."""
    processes = subprocess.check_output(["pgrep", "-f", str(profile)], text=True).split()
    sizes = []
    for process in processes:
        with open(f"/proc/{process}/status") as status:
            sizes += [int(line.split()[1]) / 1e3 for line in status if line.startswith("VmHWM")]
    return max(sizes)


def visit(playwright, profile, address, scramble):
    """One start of the browser: seconds to the clock, to Python, and then to a cross, a drill and
    a review; and the peak memory."""
    path = shutil.which("chromium")
    with playwright.chromium.launch_persistent_context(profile, executable_path=path) as browser:
        page = browser.pages[0]
        page.add_init_script(_MARKS)
        page.goto(f"{address}#timer")
        page.wait_for_function("() => marks.clock && marks.python", timeout=120_000)
        marks = page.evaluate("marks")
        page.wait_for_function("() => JSON.parse(localStorage.scrambles ?? '[]').length > 20")
        cross = until(page, f"#solve?{urlencode({'scramble': scramble})}", "#solution")
        solution = page.locator("#solution").inner_text() + " U R U' R'"
        drill = until(page, "#train?start=1", "#first")
        fields = urlencode({"scramble": scramble, "solution": solution})
        review = until(page, f"#review?{fields}", "#headline")
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        page.wait_for_timeout(1000)
        return marks["clock"], marks["python"], cross, drill, review, megabytes(profile)


def on_the_timer(playwright, profile, address):
    """One start of the browser, and a solve. Seconds to the clock, to Python and to the last
    solve's cross; and the peak memory."""
    from pages import is_stored, time_a_solve

    path = shutil.which("chromium")
    with playwright.chromium.launch_persistent_context(profile, executable_path=path) as browser:
        page = browser.pages[0]
        page.add_init_script(_MARKS)
        page.goto(f"{address}#timer")
        page.wait_for_function("() => marks.clock && marks.python", timeout=120_000)
        for is_done in (False, True):
            if page.locator("a#cross").count() or is_done:
                page.wait_for_selector("#cross b:not(:empty)", timeout=120_000)
            if not is_done:
                cross = page.evaluate("performance.now() / 1000")
                time_a_solve(page)
                is_stored(page)
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        page.wait_for_timeout(1500)
        return *map(page.evaluate("marks").get, ("clock", "python")), cross, megabytes(profile)


def against(playwright, scratch, hosts):
    """The two sites take turns, so that the machine's noise falls on both."""
    rounds = []
    for number in range(13):
        order = (0, 1) if number % 2 else (1, 0)
        got = {
            at: on_the_timer(playwright, scratch / f"timer-{at}", hosts[at].address) for at in order
        }
        rounds += [(got[0], got[1])] * bool(number)  # the first visit fills the caches
    measures = (
        ("clock", "s", "1"),
        ("Python", "s", "0.75"),
        ("cross", "s", ""),
        ("memory", "MB", "0.8"),
    )
    for at, (name, unit, target) in enumerate(measures):
        ratio = median(now[at] / before[at] for now, before in rounds)
        now, before = (median(one[side][at] for one in rounds) for side in (0, 1))
        report(
            f"the Timer, repeat visit: {name}",
            f"{now:.2f} / {before:.2f} {unit} = {ratio:.2f}",
            target,
        )


# For each turn, the milliseconds from its packet until the cube on the screen has its colors.
_DRAWN = """() => {
    const inside = (root, ...names) =>
        names.reduce((one, name) => one.querySelector(name).shadowRoot, root);
    const path = ["rubik-frame", "timer-screen", "rubik-timing", "rubik-live", "rubik-cube"];
    window.delays = [];
    const scene = inside(document, ...path).querySelector("#scene");
    new MutationObserver(() => delays.push(performance.now() - mock.sentAt))
        .observe(scene, { attributeFilter: ["aria-label"] });
}"""
_BUSY = """async (scramble) => {
    const { send } = await import(new URL("lib/python.js", document.querySelector("script").src));
    send("solve", { scramble, method: "xx-cross", cross: "any" });
}"""


def smart_cube(playwright, address):
    """200 turns at 20 a second, while Python builds a table and searches."""
    from smart_cube import SmartCube

    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    page.add_init_script(_MARKS)
    page.goto(f"{address}#timer")
    page.wait_for_function("() => marks.python", timeout=120_000)
    page.wait_for_selector("#pad[data-phase=idle]", timeout=120_000)
    cube = SmartCube(page).connect()
    page.wait_for_selector("rubik-live")
    page.evaluate(_DRAWN)
    page.evaluate(_BUSY, scrambles()[0])
    cube.turn("R U F' D " * 50, wait=50, gap=50)
    page.wait_for_timeout(100)
    delays = sorted(page.evaluate("delays"))
    share = sum(one < 1000 / 60 for one in delays) / len(delays)
    figure = f"{median(delays):.1f} ms; {share:.0%} within a frame"
    report("a smart cube's turn is drawn", figure, "all")
    report("  turns drawn, at 20 a second", f"{len(delays)} of 200", "all")


def run(scratch):
    if not (ROOT / "site").exists():
        report("the site", "not built: run `make site`")
        return
    from playwright.sync_api import sync_playwright
    from static_host import StaticHost

    host = StaticHost(ROOT / "site")
    with sync_playwright() as playwright:
        first, *later = (
            visit(playwright, scratch / "profile", host.address, one) for one in scrambles()[:6]
        )
        smart_cube(playwright, host.address)
        if before := os.environ.get("BEFORE"):
            against(playwright, scratch, [host, earlier := StaticHost(Path(before))])
            earlier.stop()
    host.stop()
    report(
        "first visit: the clock can start",
        f"{first[0]:.1f} s, {first[0] / first[1]:.2f} of Python's",
        "0.33",
    )
    report("  then a cross for hands", f"{first[2]:.1f} s, {first[5]:.0f} MB", "400 MB")
    clock, python, cross, drill, review, peak = map(median, zip(*later, strict=True))
    share = median(one[0] / one[1] for one in later)
    report("repeat visit: the clock can start", f"{clock:.2f} s, {share:.2f} of Python's", "0.2")
    report("  Python answers", f"{python:.1f} s, {peak:.0f} MB", "6 s, 400 MB")
    report(
        "  then a cross, a drill and a review", f"{cross:.2f}, {drill:.2f}, {review:.2f} s", "0.3 s"
    )
