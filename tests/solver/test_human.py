"""The human style, what to turn next, and the coach's better ways. Everything is replayed."""

import json
from statistics import mean

import pytest
from helpers import (
    COLORS,
    SCRAMBLE,
    check_solve,
    has_cross,
    needs_native,
    run,
    run_json,
    solved_pairs,
)

from rubik import Algorithm, Cube, InputError
from rubik.algorithm import codes_of
from rubik.solver import (
    last_layer_case,
    next_moves,
    review,
    solve,
    solve_cross,
    standard_algorithms,
)
from rubik.solver.hands.model import Hands, prices_of
from rubik.solver.hands.styles import read_hands

pytestmark = needs_native
CUBES = [Cube.random(seed) for seed in range(60)]
CUBE, CROSS = Cube.from_scramble(SCRAMBLE), "z2 y' R' U2 F U R' D F"


def pair_moves(**options):
    solves = (solve(cube, style="human", **options) for cube in CUBES[:20])
    return " ".join(stage.moves for one in solves for stage in one.stages[1:-2])


def test_whole_solves_in_every_color_and_hold():
    for number, cube in enumerate(
        [*CUBES, Cube(), Cube.from_scramble("R"), CUBE.copy().apply("x y")]
    ):
        solution = solve(cube, COLORS[number % 6], style="human")
        check_solve(cube, solution)
        assert (
            len(Algorithm(solution.stages[0].moves)) <= solve_cross(cube, solution.cross).length + 2
        )
        for stage in solution.stages[1:-2]:
            assert "B" not in stage.moves
            assert bool(stage.how) == bool(stage.moves)


@pytest.mark.parametrize(
    ("cross", "pairs", "count"),
    [("white", 0, 60), ("any", 0, 9), ("red", 1, 20), ("white", 2, 5), ("white", 3, 2)],
)
def test_crosses_end_on_the_bottom_at_most_two_over(cross, pairs, count):
    for cube in CUBES[:count]:
        solution = solve_cross(cube, cross, pairs=pairs, style="human")
        after = cube.copy().apply(solution)
        assert has_cross(after, solution.cross)
        assert set(solution.slots) == solved_pairs(after)
        assert len(solution.slots) >= pairs
        least = solve_cross(cube, solution.cross, pairs=pairs).length
        assert solution.optimal_length == least <= solution.length <= least + 2
        assert (solution.optimal, solution.length) == (
            solution.length == least,
            len(Algorithm(solution.moves)),
        )


def test_some_crosses_are_wide_and_some_take_a_pair():
    crosses = [solve_cross(cube, style="human") for cube in CUBES]
    assert any("w" in one.moves for one in crosses)
    assert 0 < mean(bool(one.slots) for one in crosses) < 0.6


def test_a_solve_sees_one_pair_ahead_unless_effort_buys_more():
    usual, far = ([solve(cube, style="human", effort=n) for cube in CUBES] for n in (4, 5))
    openings = [one.stages[0] for one in usual if one.stages[0].slots]
    assert 0 < len(openings) < len(usual) / 2
    assert mean(len(Algorithm(stage.moves)) <= 7 for stage in openings) > 0.85  # some are luck
    for cube, solution in zip(CUBES, far, strict=True):
        check_solve(cube, solution)
    lengths = [
        mean(len(Algorithm([s.moves for s in one.stages[:-2]])) for one in some)
        for some in (usual, far)
    ]
    assert lengths[1] + 2 < lengths[0]


@pytest.mark.parametrize("cross", ["white", "any"])
def test_no_b_where_the_shortest_has_none(cross):
    known = Cube.from_scramble("B2 U2 B2 U B2 U2 R2 F2 L2 D R F2 U L' B' D' R D2 R F'")
    for cube in [known, *CUBES]:
        if "B" not in solve_cross(cube, cross).moves:
            assert "B" not in solve_cross(cube, cross, style="human").moves
            assert "B" not in solve(cube, cross, style="human").stages[0].moves


def test_the_model_prefers_what_people_turn():
    price = prices_of(Hands(), "f2l").of
    assert price(codes_of("R' U' R2 U R'")) < price(codes_of("B' R2 B R2"))


def test_left_handed_mirrors_the_prices():
    right, left = pair_moves(), pair_moves(left_handed=True)
    assert right.count("R") > right.count("L")
    assert left.count("L") > left.count("R")


def test_like_follows_the_users_solves(tmp_path):
    solution = Algorithm(
        "z2 D L F' U F U F U' F' U2 F' U' F U F U F' U' F' U2 F F R U R' U' F' U R U R' U R U2 R'"
    )
    line = json.dumps({"scramble": str(solution.inverse()), "solution": str(solution)})
    (path := tmp_path / "mine.jsonl").write_text(f"{line}\n" * 40)
    mine = prices_of(read_hands("human", path), "f2l").of
    ours, turns = prices_of(Hands(), "f2l").of, codes_of("F U' F' U2 F' U' F")
    assert mine(turns) < 0.8 * ours(turns)
    assert pair_moves(like=path).count("F") > pair_moves().count("F")
    path.write_text('{"scramble": "R U F D", "solution": "R"}')
    with pytest.raises(InputError, match="none of your solves"):
        solve(CUBE, style="human", like=path)


def test_own_algorithms_find_their_cases(tmp_path):
    own = {name: algorithms[-1] for name, algorithms in standard_algorithms().items()}
    lines = [
        f"{name}: {moves}" if at % 2 else str(moves) for at, (name, moves) in enumerate(own.items())
    ]
    (path := tmp_path / "algs.txt").write_text("\n".join(["# mine", *lines]))
    for cube in CUBES[:9]:
        solution = solve(cube, style="human", algs=path)
        check_solve(cube, solution)
        assert all(str(own.get(stage.case, "")) in stage.moves for stage in solution.stages[-2:])
    path.write_text("x R' U R' D2 R U' R' D2 R2\nR U R'\n")
    result = run("solve", SCRAMBLE, "--algs", path)
    assert (result.exit_code, 'line 2: "R U R\'" is not a last-layer' in result.stderr) == (0, True)
    with pytest.raises(InputError, match="line 2"):
        solve(CUBE, algs=path)


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("OLL 45 F R U R' U' F'", "F R U R' U' F'"),
        ("F R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R", None),
        ("T R U R' U' R' F R2 U' R' U' R U R' F'", "R U R' U' R' F R2 U' R' U' R U R' F'"),
        ("Z: M' U M2 U M2 U M' U2 M2 (fast)", "M' U M2 U M2 U M' U2 M2"),
        ("OLL 44 (my favourite P shape): f R U R' U' f'", "f R U R' U' f'"),
        ("Ua: y2 M2 U M U2 M' U M2", "M2 U M U2 M' U M2"),
    ],
)
def test_own_algorithms_keep_their_spelling_beside_any_name(line, moves, tmp_path):
    (path := tmp_path / "algs.txt").write_text(line)
    moves = moves or line.removeprefix("F ")
    cube = Cube().apply("z2").apply(Algorithm(moves).inverse())
    assert next_moves(cube, algs=path).ways[0].moves == moves


def test_an_own_algorithm_with_a_slip_is_not_read_from_its_middle(tmp_path):
    (path := tmp_path / "algs.txt").write_text("R U2 F R U R' U' F'\nR Q R'")
    with pytest.raises(InputError, match=r"line 1: .* not a last-layer algorithm.*\s+line 2"):
        solve(CUBE, algs=path)


def test_next_lists_different_crosses_and_keeps_white_through_a_wide_turn():
    ways = [way["moves"] for way in run_json("next", SCRAMBLE, f"{CROSS} R")["ways"]]
    assert {"R'", "U R'", "U' R'"} & set(ways) == {"R'"}
    scramble = "R2 U2 F2 R2 D B2 F2 U B2 L F2 D L' U F' D B L' R B2"
    assert run_json("next", scramble, "z2 Rw")["cross"] == "white"
    for cube in CUBES[:9]:
        advice = next_moves(cube, "any")
        assert advice.optimal_length <= min(way.length for way in advice.ways)


def test_every_case_has_two_or_three_algorithms():
    assert {len(one) for one in standard_algorithms().values()} == {2, 3}


@pytest.mark.parametrize(
    "call",
    [
        lambda: solve(CUBE, style="fast"),
        lambda: solve(CUBE, method="two-phase", style="human"),
        lambda: solve(CUBE, left_handed=True),
        lambda: solve_cross(CUBE, style="human", eo=True),
    ],
)
def test_choices_that_do_not_fit(call):
    with pytest.raises(InputError, match="style"):
        call()


def test_the_reports():
    assert "--style human" in run("solve-cross", SCRAMBLE).stdout
    reports = (run("solve-cross", "--seed", n, "--style", "human").stdout for n in range(20))
    assert any("1 over the optimal cross's" in report for report in reports)
    text, solution = run("solve", SCRAMBLE).stdout, solve(CUBE)
    assert " ".join(text.split()).count(str(solution)) == 1  # the moves after cancellation
    assert review(SCRAMBLE, "r U Rw'").stages[0].moves == "r U Rw'"


@pytest.mark.parametrize("start", ["", "x y"])
def test_following_next_solves_the_cube(start):
    for cube in CUBES[:9]:
        cube, stages = cube.copy().apply(start), []
        while (advice := next_moves(cube)).stage != "solved":
            for slot in advice.slots:
                nodes = {frozenset(node.name): node for node in cube.edges + cube.corners}
                sides = {color[0].upper() for color in slot.name.split("-")}
                assert set(nodes[frozenset(slot.edge)].colors) == sides
                assert set(nodes[frozenset(slot.corner)].colors) == {*sides, "W"}
                for way in slot.ways:
                    assert {slot.name, *solved_pairs(cube)} <= solved_pairs(
                        cube.copy().apply(way.moves)
                    )
            assert advice.case == last_layer_case(cube)
            stages.append(advice.stage)
            cube.apply(advice.ways[-1].moves)
        assert cube.is_solved()
        assert (stages[0], stages.count("cross"), stages.count("oll") <= 1) == ("cross", 1, True)


def test_next_keeps_the_hold_and_the_color_of_one_who_has_begun():
    advice = run_json("next", SCRAMBLE, CROSS.removesuffix(" D F"))
    assert (advice["cross"], advice["ways"][0]["moves"]) == ("white", "D F")
    assert run_json("next", SCRAMBLE, CROSS) == run_json("next", "--state", CUBE.colors, CROSS)
    assert "corner at " in run("next", SCRAMBLE, CROSS).stdout


def test_better_ways_in_real_reconstructions(data):
    pairs = []
    for one in map(json.loads, (data / "reconstructions.jsonl").read_text().splitlines()):
        cube, result = Cube.from_scramble(one["scramble"]), review(one["scramble"], one["solution"])
        for stage in result.stages:
            if stage.better and stage.name in ("cross", "f2l"):
                after = cube.copy().apply(stage.better)
                assert has_cross(after, result.cross)
                assert len(solved_pairs(after)) >= len(stage.slots)
                assert stage.name == "cross" or set(stage.slots) <= solved_pairs(after)
            if stage.name == "f2l":
                pairs.append(stage.better)
            cube.apply(stage.moves)
    assert not any("B" in better for better in filter(None, pairs))
    assert 0 < mean(map(bool, pairs)) <= 1 / 3
