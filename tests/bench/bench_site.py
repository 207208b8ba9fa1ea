"""The static site in Chromium. It needs `make site` and `make test` to have been run."""

import shutil
import subprocess
import sys
import time
from statistics import median
from urllib.parse import urlencode

from measure import ROOT, report, scrambles

sys.path.append(str(ROOT / "tests" / "support"))

# Timed in the page, from the action until the text is there.
_UNTIL = """async ([selector, action]) => {
    const began = performance.now();
    if (action.startsWith("#review?")) location.hash = action;
    else document.querySelector(action).click();
    const place = document.querySelector(selector);
    while (!place.checkVisibility() || !place.textContent) await new Promise(setTimeout);
    return (performance.now() - began) / 1000;
}"""


def megabytes(profile):
    """The peak resident memory of the largest of the browser's processes: the page's."""
    processes = subprocess.check_output(["pgrep", "-f", str(profile)], text=True).split()
    sizes = []
    for process in processes:
        with open(f"/proc/{process}/status") as status:
            sizes += [int(line.split()[1]) / 1e3 for line in status if line.startswith("VmHWM")]
    return max(sizes)


def visit(playwright, profile, address, scramble):
    """One start of the browser: seconds to a cross, a drill and a review, and the peak memory."""
    path = shutil.which("chromium")
    with playwright.chromium.launch_persistent_context(profile, executable_path=path) as browser:
        page, began = browser.pages[0], time.perf_counter()
        page.goto(f"{address}#solve?{urlencode({'scramble': scramble})}")
        page.locator("#headline", has_text="cross").wait_for(timeout=120_000)
        cross = time.perf_counter() - began
        solution = " ".join(page.locator("#scenes .moves").all_inner_texts()) + " U R U' R'"
        page.evaluate("location.hash = '#train'")
        drill = page.evaluate(_UNTIL, ["#exercise-scramble", "#next"])
        fields = urlencode({"scramble": scramble, "solution": solution})
        review = page.evaluate(_UNTIL, ["#headline", f"#review?{fields}"])
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        page.wait_for_timeout(1000)
        return cross, drill, review, megabytes(profile)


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
    host.stop()
    report("first visit: a cross for hands", f"{first[0]:.1f} s, {first[3]:.0f} MB", "400 MB")
    cross, drill, review, peak = map(median, zip(*later, strict=True))
    report("repeat visit: the first cross", f"{cross:.1f} s, {peak:.0f} MB", "6 s, 400 MB")
    report("  then a drill, and a review", f"{drill:.2f} s, {review:.2f} s", "0.3 s")
