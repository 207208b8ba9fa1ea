import json

import pytest
from helpers import SCRAMBLE, needs_native
from pages import PHONE, address, follow, has_solves, is_stored, press, says, scramble_of, shows
from playwright.sync_api import expect
from smart_cube import SmartCube

from rubik import Algorithm, Cube
from rubik.cli.actions.lessons import Lesson
from rubik.cli.web.routes.smart import post_route
from rubik.reading.notation import parse
from rubik.solver import next_moves, read_solves, solve
from rubik.solver.coach.history.database import History

pytestmark = needs_native


def with_scrambles(*scrambles):
    stock = [{"scramble": one, "colors": Cube.from_scramble(one).colors} for one in scrambles]
    return lambda page: page.evaluate("text => localStorage.scrambles = text", json.dumps(stock))


def solution_of(cube):
    return solve(cube, method="two-phase").moves


@pytest.mark.parametrize("end", ["server", "site"])
def test_a_scramble_with_a_slip_and_a_solve(visit):
    page = visit("#timer", before=with_scrambles(SCRAMBLE), **PHONE)
    smart = SmartCube(page).connect()
    says(page, "#pad", "Turn the scramble")
    first, *rest = SCRAMBLE.split()
    smart.turn(f"{first} R U")
    says(page, "#back", "Go back with U' R'")
    expect(page.locator(".made")).to_have_count(1)
    smart.turn(" ".join(["U' R'", *rest]))
    says(page, "#ready", "Scrambled")
    shows(page, smart.cube.copy().apply("z2"))
    smart.undo(SCRAMBLE)
    has_solves(page, 1)
    quarters = len(SCRAMBLE.split()) + SCRAMBLE.count("2")
    says(page, "#time", f"{0.2 * (quarters - 1):.2f}")
    says(page, "#recap", "Cross")
    shows(page, Cube())
    assert scramble_of(page) != SCRAMBLE


def test_real_solves_are_stored_with_their_own_moves_and_times(visit, data):
    rows = list(map(json.loads, (data / "smart_cube_solves.jsonl").read_text().splitlines()))
    page = visit("#timer", before=with_scrambles(*(row["scramble"] for row in rows)))
    smart = SmartCube(page).connect()
    for number, row in enumerate(rows, 1):
        says(page, "#scramble", row["scramble"])
        smart.turn(row["scramble"])
        says(page, "#ready", "Scrambled")
        smart.turn(row["solution"])
        has_solves(page, number)
    is_stored(page)
    for row, stored in zip(rows, read_solves(), strict=True):
        turns = parse(row["solution"])
        moves = [f"{turn}@{turn.millis - turns[0].millis}" for turn in turns]
        assert (stored.moves.split(), stored.source) == (moves, "smart")
        assert stored.millis == int(moves[-1].split("@")[1])


def away_after_four_turns(visit):
    page = visit("#timer", before=with_scrambles(SCRAMBLE))
    smart = SmartCube(page).connect()
    says(page, "#scramble", SCRAMBLE)
    smart.turn(SCRAMBLE, gap=10)
    says(page, "#ready", "Scrambled")
    way = str(Algorithm(SCRAMBLE).inverse()).split()
    smart.turn(" ".join(way[:4]), wait=200)
    smart.leave()
    says(page, "#pad", "The cube is away")
    return page, smart, way


def test_a_disconnection_in_mid_solve_keeps_the_time(visit):
    page, smart, way = away_after_four_turns(visit)
    smart.turn(" ".join(way[4:10]))
    smart.come_back()
    says(page, "#connect", "Cube 77%")
    smart.turn(" ".join(way[10:]), wait=200)
    says(page, "#recap", "incomplete")
    is_stored(page)
    (stored,) = read_solves()
    assert (stored.moves, stored.dnf, stored.seconds > 1.5) == ("", False, True)


@pytest.mark.parametrize("waking", ["", "U R"])
def test_a_cube_that_is_solved_while_away_has_no_time(visit, waking):
    page, smart, way = away_after_four_turns(visit)
    says(page, "#ready", "Solving")
    smart.turn(" ".join([*way[4:], waking]))
    smart.come_back()
    says(page, "#connect", "Cube 77%")
    smart.turn(str(Algorithm(waking).inverse()))
    has_solves(page, 1)
    is_stored(page)
    (solve,) = read_solves()
    assert (solve.seconds, solve.dnf, "while it was away" in solve.comment) == (None, False, True)
    smart.leave()
    page.locator("#connect").click()
    expect(page.get_by_role("button", name="My cube is solved")).to_be_disabled()


def test_drills_follow_each_other_without_a_key(visit):
    page = visit(address("train", goal="pll", cases="T", start=1), **PHONE)
    smart = SmartCube(page)
    smart.turn("R F")
    smart.connect()
    for _ in range(2):
        expect(page.locator("#scramble .next")).to_be_visible()
        smart.turn(scramble_of(page), "z2")
        says(page, "#go", "Go.")
        smart.turn(next_moves(smart.cube.copy().apply("z2")).ways[0].moves, "z2")
        says(page, "#verdict", "Passed")
        expect(page.get_by_text("Seen in 0.20 s")).to_be_visible()
    first, _ = History().attempts()
    assert (first.case_name, first.recognition, first.seconds > 2.7) == ("T", 0.2, True)


def test_a_check_up_needs_no_key(visit):
    page = visit(address("train", goal="cross", course="check-up", start=1))
    smart = SmartCube(page).connect()
    for number in (1, 2):
        says(page, "#title", f"{number} of 40")
        expect(page.locator("#scramble .next")).to_be_visible()
        smart.turn(scramble_of(page))
        says(page, "#go", "Go.")
        smart.turn(solution_of(smart.cube))
    says(page, "#title", "3 of 40")
    assert [one.passed for one in History().attempts()] == [True, True]


def test_a_lesson_reads_the_cube_and_follows_it(visit):
    page = visit("#learn", **PHONE)
    smart = SmartCube(page)
    smart.turn(SCRAMBLE)
    smart.connect()
    press(page, "Use my smart cube")
    says(page, "#title", "Step 1 of")
    smart.turn("F")
    says(page, "#wrong", "Take it back")
    smart.turn("F'")
    expect(page.locator("#wrong")).to_have_count(0)
    hold, steps = "", Lesson(smart.cube.copy()).steps
    for number, step in enumerate(steps, 1):
        for word in step.moves.split():
            hold += f" {word}" * (word[0] in "xyz")
            smart.turn(word * (word[0] not in "xyz"), hold, wait=0)
        if set(step.moves) & set("URFDLB"):
            says(page, "#title", f"Step {number + 1} of" if number < len(steps) else "olved")
    expect(page.get_by_role("link", name="Get faster: the course")).to_be_visible()


def test_play_takes_the_cube_as_it_is_and_shows_slices(visit):
    page = visit("#play")
    smart = SmartCube(page)
    smart.turn("R U")
    smart.connect()
    shows(page, held := Cube.from_scramble("R U z2"))
    smart.turn("R@0 L'@20", "z2")
    shows(page, held.apply("M"))
    follow(page, "Solve")
    press(page, "Solve my smart cube")
    says(page, "#headline", "cross")


def test_an_address_is_asked_for_once_and_a_wrong_state_is_set_right(visit):
    page = visit("#timer", **PHONE)
    smart = SmartCube(page, "WCU_CUBE", "AB:12:34:00:DE:EF")
    smart.turn("R U")
    page.locator("#connect").click()
    for mac in ("AB:12:34:00:DE:00", "ab-12-34-00-de-ef"):
        page.get_by_label("MAC address").fill(mac)
        press(page, "Use this address")
        says(page, "#smart", "does not answer" if mac.endswith("00") else "battery is at 77%")
    press(page, "My cube is solved")
    press(page, "Disconnect")
    smart.turn("F")
    press(page, "Connect")
    shows(page, Cube.from_scramble("F z2"))


@pytest.mark.parametrize("program", ["firefox-esr"])
def test_a_connection_that_hangs_can_be_cancelled_and_made_again(visit):
    page = visit("#timer")
    SmartCube(page)
    page.evaluate(
        """() => {
            const { connect } = mock.gatt;
            mock.gatt.connect = () => new Promise(() => (mock.gatt.connect = connect));
            location.hash = "smart";
        }"""
    )
    connect = page.locator("#smart").get_by_role("button", name="Connect", exact=True)
    connect.click()
    expect(connect).to_be_disabled()
    press(page, "Cancel")
    connect.click()
    says(page, "#status", "is connected")


def test_a_browser_without_bluetooth_says_which_have_it(visit):
    page = visit("#timer")
    follow(page, "Connect")
    says(page, "#smart", "Chrome")


def test_a_route_leads_from_one_cube_to_another():
    start, end = Cube.from_scramble("R U F' D2"), Cube.from_scramble(SCRAMBLE)
    moves = post_route({"from": start.colors, "to": end.colors})["moves"]
    assert start.apply(moves).colors == end.colors


def test_an_inspection_can_be_left_and_a_lost_last_turn_stops_the_clock(visit):
    page = visit("#timer", before=with_scrambles("R U F"))
    page.evaluate("localStorage.inspection = true")
    smart = SmartCube(page).connect()
    says(page, "#pad", "Turn the scramble")
    smart.turn("R U F", gap=10)
    press(page, "Cancel")
    expect(page.locator("#pad")).to_have_attribute("data-phase", "idle")
    smart.turn("F' U'", gap=10)
    page.wait_for_timeout(700)
    page.evaluate("mock.isConnected = false")
    smart.turn("R'")
    page.evaluate("mock.isConnected = true")
    says(page, "#recap", "incomplete")


def test_a_wrong_algorithm_is_a_miss_and_a_turn_leads_on(visit):
    page = visit(address("train", goal="pll", cases="Y", start=1))
    smart = SmartCube(page).connect()
    expect(page.locator("#scramble .next")).to_be_visible()
    smart.turn(scramble_of(page), "z2")
    smart.turn("R U R' U' R' F R2 U' R' U' R U R' F'", "z2")
    says(page, "#verdict", "Missed (it leaves PLL")
    smart.turn("U")
    says(page, "#back", "from your cube as it is")
