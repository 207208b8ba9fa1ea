"""A mock smart cube in a page, which the test turns."""

from pathlib import Path

from playwright.sync_api import expect

from rubik import Algorithm, Cube
from rubik.reading.notation import parse

_MOCK = Path(__file__).with_name("bluetooth.mjs").read_text().replace("export ", "")
_INSTALL = """([name, mac]) => {
    MOCK
    window.mock = new MockMoyu(name, mac);
    const bluetooth = { requestDevice: async () => window.mock };
    Object.defineProperty(navigator, "bluetooth", { value: bluetooth, configurable: true });
}""".replace("MOCK", _MOCK)
_TURN = """async ([turns, wait]) => {
    const began = performance.now();
    for (const [at, turn] of turns.entries()) {
        await new Promise((resolve) => setTimeout(resolve, began + at * wait - performance.now()));
        await mock.turn(...turn);
    }
}"""


class SmartCube:
    def __init__(self, page, name="WCU_MY32_A388", mac="CF:30:16:00:A3:88"):
        self.page, self.cube = page, Cube()
        page.evaluate(_INSTALL, [name, mac])

    def connect(self):
        self.page.locator("#connect").click()
        expect(self.page.locator("#connect")).to_have_text("Cube 77%")
        return self

    def turn(self, moves, hold="", wait=10, gap=200):
        """Turns of faces, as named in a hold. The cube's clock has their times, or a `gap`."""
        held, turns, last = self.cube.copy().apply(hold), [], None
        for turn in parse(moves):
            name, time = str(turn), turn.millis
            for quarter in [name[0]] * 2 if "2" in name else [name]:
                center = held.colors[9 * "URFDLB".index(quarter[0]) + 4]
                move = "URFDLB"[Cube().colors[4::9].index(center)] + quarter[1:]
                elapsed = time - last if None not in (time, last) else gap
                turns.append([move, self.cube.apply(move).facelets, elapsed])
            last = time
        self.page.evaluate(_TURN, [turns, wait])

    def undo(self, moves, **options):
        self.turn(str(Algorithm(moves).inverse()), **options)

    def leave(self):
        self.page.evaluate("() => { mock.isInReach = false; mock.gatt.disconnect(); }")

    def come_back(self):
        self.page.evaluate("mock.isInReach = true")
