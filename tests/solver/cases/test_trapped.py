"""F2L beyond the front right: trapped pieces, every slot, open slots, and their drills."""

import json
from collections import Counter
from random import Random

import pytest
from drilling import drawn, finish
from helpers import has_cross, needs_native, run, run_json, solved_pairs

from rubik import Algorithm, Cube
from rubik.cli.web.routes.cases import post_times
from rubik.cli.web.routes.exercises import post_exercise
from rubik.cli.web.routes.reviewing import post_review
from rubik.cli.web.routes.training import post_drill
from rubik.solver import list_cases, next_moves, random_scramble, review

pytestmark = needs_native
SLOTS = {"FR": "green-orange", "FL": "green-red", "BL": "blue-red", "BR": "blue-orange"}


def set_up(case):
    return Cube().apply("z2").apply(case.setup)


@pytest.mark.parametrize("slot", SLOTS)
def test_every_trapped_case_is_solved_with_the_two_other_slots_kept(slot):
    cases = list_cases("advanced-f2l", slot=slot)
    assert len({case.picture for case in cases}) == 54
    for case in cases:
        kept = solved_pairs(set_up(case))
        assert len(kept) == 2
        for moves in case.algorithms:
            after = set_up(case).apply(moves)
            assert (has_cross(after), solved_pairs(after) >= {*kept, SLOTS[slot]}) == (True, True)


@pytest.mark.parametrize("slot", SLOTS)
def test_every_basic_case_has_a_way_without_a_rotation(slot):
    for case in list_cases("f2l", slot=slot):
        assert any(set(moves).isdisjoint("xyz") for moves in case.algorithms), case.name
        assert all(len(solved_pairs(set_up(case).apply(moves))) == 4 for moves in case.algorithms)
        for moves, needed in case.shortcuts:
            after = set_up(case).apply(moves)
            assert solved_pairs(after) == {SLOTS[name] for name in SLOTS if name not in needed}


def test_next_names_every_open_pair_and_breaks_none():
    names = Counter()
    for seed in range(60):
        cube = Cube.from_scramble(random_scramble(stage="pair", seed=seed))
        kept = solved_pairs(cube.copy().apply("z2"))
        for slot in next_moves(cube).slots:
            names[slot.case[:4]] += 1
            for way in slot.ways:
                assert solved_pairs(cube.copy().apply(way.moves)) >= {*kept, slot.name}
    assert set(names) == {"F2L ", "AF2L", "take"}


def test_real_pairs_have_cases_and_the_lists_first_algorithms_are_ours(data):
    rows = [json.loads(line) for line in (data / "many_solvers.jsonl").read_text().splitlines()]
    results = [review(row["scramble"], row["solution"]) for row in rows[::12]]
    stages = (stage for result in results if result.method == "cfop" for stage in result.stages)
    cases = [stage.case for stage in stages if stage.name == "f2l" and len(stage.slots) == 1]
    assert sum(map(bool, cases)) >= 0.97 * len(cases)
    listed, ours = (data / "case_lists/f2l.jsonl").read_text().splitlines(), 0

    def core(moves):
        return [word for word in str(Algorithm(moves)).split() if word[0] not in "Uy"]

    for slot in SLOTS:
        known = [
            core(moves)
            for case in list_cases("f2l", slot=slot)
            for moves in (*case.algorithms, *(moves for moves, _ in case.shortcuts))
        ]
        ours += sum(core(json.loads(line)[slot][0]) in known for line in listed)
    assert ours >= 0.85 * 4 * 41


@pytest.mark.parametrize("kind", ["no-rotation", "keyhole", "blind-pair"])
def test_a_drills_own_way_passes(kind):
    for seed in range(6):
        drill = drawn(Random(seed), stage="pair", kind=kind)
        assert finish(drill, moves := drill.ways[0].moves).attempt.passed
        assert kind != "keyhole" or "D" in moves
    if kind == "no-rotation":
        assert "rotated" in finish(drill, f"{moves} y").verdict


def test_trapped_cases_are_drilled_and_a_cubers_own_algorithm_is_kept():
    for seed in range(6):
        drill = drawn(Random(seed), stage="advanced-f2l", slot="BL")
        assert finish(drill, drill.ways[0].moves).attempt.passed
        assert not finish(drill, f"{drill.ways[0].moves} D").attempt.passed
    second = run_json("cases", "advanced-f2l", "--cases", 4)["algorithms"][1]
    run("cases", "advanced-f2l", "--cases", 4, "--use", 2)
    assert run_json("cases", "advanced-f2l", "--cases", 4)["algorithms"][0] in second


def test_choosing_a_pair_says_why():
    drill = drawn(Random(1), stage="pair", kind="choose")
    best, other = (way.slots[0] for way in drill.ways[:2])
    assert [finish(drill, name).attempt.passed for name in (best, other)] == [True, False]
    assert drill.answer(None).note.startswith(f"{best.capitalize()} takes {drill.level} moves")


def test_one_piece_and_a_new_color():
    drill = drawn(Random(1), stage="pair", kind="one-piece")
    assert finish(drill, drill.pair.corner).attempt.passed
    colors = []
    for _ in range(5):
        finish(drill := drawn(Random(1), kind="new-color"), None)
        colors.append(drill.exercise.color)
    assert colors == ["yellow"] * 4 + ["green"]


def test_the_metronome_cannot_be_passed_in_no_time():
    drill = drawn(Random(1), stage="pair", kind="metronome")
    assert [finish(drill, None, 0, seconds).attempt.passed for seconds in (0, 20)] == [False, True]


def test_next_offers_a_keyhole_that_is_shorter():
    for seed in range(8):
        drill = drawn(Random(seed), stage="pair", kind="keyhole")
        (slot,) = (slot for slot in drill.next.slots if slot.name in drill.ways[0].slots)
        assert min(way.length for way in slot.ways) <= drill.ways[0].length + 1  # a turn of the top


def test_a_review_finds_keyhole_and_its_pair_can_be_solved_again():
    # The front-right corner is solved, its edge is on top, and the front-left slot is open.
    scramble = "z2 L' U2 L F U2 F' U D' R U R' D z2"
    for start in ("z2 R U R' U R U' R'", "z2 R U' R' U2 R U R'"):
        slots = next_moves(Cube.from_scramble(scramble).apply(start)).slots
        rest = next(slot for slot in slots if slot.name == SLOTS["FR"]).ways[0].moves
        shown = post_review({"scramble": scramble, "solution": f"{start} {rest}"})
        assert "keyhole would have saved" in " ".join(shown["notes"])
    exercise = post_drill({"sitting": shown["again"][0]["drill"]["sitting"]})["exercise"]
    again = Cube.from_scramble(exercise["scramble"]).apply(exercise["played"])
    assert SLOTS["FR"] in solved_pairs(again)
    assert "you turned" in post_exercise(exercise | {"solution": ""})["review"]["notes"][0]


def test_drills_fill_the_sheet_of_ones_own_times():
    for seed in range(12):
        drill = drawn(Random(seed), stage="f2l", cases="1-4")
        finish(drill, None, 0, 9 if drill.case == "F2L 2" else 1)
    times = post_times({"set": "f2l"})["times"]
    assert max(times, key=lambda case: times[case]["heat"]) == "F2L 2"
    assert post_times({"set": "f2l", "slot": "BL"})["times"] == {}
