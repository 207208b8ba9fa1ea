import json
import pickle
from itertools import chain, pairwise, permutations
from random import Random

import pytest
from pictures import STICKERED, STICKERLESS, in_bad_light, samples_of

from rubik import Cube, StateError
from rubik.cube import cube_at
from rubik.scanning.arranging import as_seen, read_faces
from rubik.scanning.assignment import cheapest
from rubik.scanning.shades import turned


def reading(samples):
    try:
        return Cube.from_samples(samples)
    except StateError:
        return None


def test_the_assignment_is_the_cheapest():
    rng = Random(0)
    for _ in range(40):
        costs = [[rng.randrange(9) for _ in range(5)] for _ in range(5)]
        total = sum(map(list.__getitem__, costs, cheapest(costs).columns))
        assert total == min(
            sum(map(list.__getitem__, costs, one)) for one in permutations(range(5))
        )


@pytest.mark.parametrize("paints", [STICKERED, STICKERLESS])
def test_any_cube_in_any_hold_with_bad_light_and_a_logo(paints):
    rng = Random(0)
    for cube in [Cube(), *(Cube.random(seed) for seed in range(20))]:
        cube.apply(rng.choices(["x", "y", "z"], k=5))
        assert Cube.from_samples(in_bad_light(samples_of(cube, rng, paints), rng)) == cube


def test_other_schemes_and_colors():
    cube, rng = Cube.random(1), Random(0)
    japanese = Cube.from_state(cube.colors.translate(str.maketrans("YB", "BY")))
    assert Cube.from_samples(samples_of(japanese, rng)) == japanese
    for letter, paint in (("W", (25, 25, 25)), ("R", (240, 110, 180)), ("O", (120, 50, 170))):
        assert Cube.from_samples(samples_of(cube, rng, STICKERED | {letter: paint})) == cube


def test_real_scans_are_right_or_in_doubt(data):
    rows, rng = list(map(json.loads, (data / "scans.jsonl").read_text().splitlines())), Random(0)
    for change, least in ((list, 50), (lambda samples: in_bad_light(samples, rng), 44)):
        read = [(reading(change(row["rgb"])), row["facelets"]) for row in rows]
        assert sum(bool(cube) and cube.facelets == right for cube, right in read) >= least
        assert all(cube.doubts for cube, right in read if cube and cube.facelets != right)


def test_a_sticker_that_looks_wrong_is_in_doubt():
    samples = samples_of(cube := Cube.random(2), Random(0))
    assert Cube.from_samples(samples).doubts == Cube().doubts == ()
    samples[at := cube.colors.index("R")] = STICKERED["O"]
    found = Cube.from_samples(samples)
    assert (found, at in found.doubts, len(found.doubts) < 5) == (cube, True, True)
    assert pickle.loads(pickle.dumps(found)) == found.copy() == cube


@pytest.mark.parametrize(
    ("places", "words"), [((8, 9, 20), "corner is twisted"), ((7, 19), "edge is flipped")]
)
def test_a_piece_that_is_really_turned_is_reported(places, words):
    samples = samples_of(Cube.random(3), Random(0))
    for at, color in zip(places, [samples[at] for at in (*places[1:], places[0])], strict=True):
        samples[at] = color
    with pytest.raises(StateError, match=words) as error:
        Cube.from_samples(samples)
    assert set(places) <= set(error.value.suspects)


def test_what_is_no_cube_has_suspects():
    rng, cube = Random(0), Cube.random(4)
    noise = [[[rng.randrange(256) for _ in range(3)] for _ in range(54)] for _ in range(10)]
    shuffled = rng.sample(good := samples_of(cube, rng), 54)
    for samples in [*noise, shuffled, [(90, 90, 90)] * 54, [(0, 0, 0)] * 54, good[:9] * 6]:
        with pytest.raises(StateError) as error:
            Cube.from_samples(samples)
        assert error.value.suspects


@pytest.mark.parametrize(
    "samples",
    [
        None,
        "W" * 54,
        [(1, 2, 3)] * 53,
        [(1, 2)] * 54,
        [(1, 2, 256)] * 54,
        [(10**400, 0, 0)] * 54,
        [(float("nan"),) * 3] * 54,
    ],
)
def test_bad_samples_are_refused(samples):
    with pytest.raises(StateError, match="sample"):
        Cube.from_samples(samples)


def test_faces_in_any_order_and_turned_give_the_same_cube():
    rng = Random(0)
    for cube in map(Cube.random, range(6)):
        samples = samples_of(cube, rng)
        faces = [turned(samples[9 * at :][:9], rng.randrange(4)) for at in rng.sample(range(6), 6)]
        scan, is_rearranged = read_faces(faces)
        holds = [
            f"{a} {b}" for a in ("", "x", "x2", "x'", "z", "z'") for b in ("", "y", "y2", "y'")
        ]
        assert is_rearranged
        assert cube_at(*scan[:2]) in [cube.copy().apply(hold) for hold in holds]


def test_faces_that_several_cubes_fit_are_not_guessed():
    samples = samples_of(Cube.from_scramble("R2 U2 F2"), Random(0))
    faces = [turned(samples[9 * at :][:9], at == 0) for at in range(6)]
    with pytest.raises(StateError, match="more than one cube"):
        read_faces(faces)


@pytest.mark.parametrize("scheme", ["WOGYRB", "WRBYOG"])
def test_clear_colors_are_not_renamed_to_the_usual_scheme(scheme):
    cube = Cube.from_state("".join(letter * 9 for letter in scheme)).apply("R U F")
    assert Cube.from_samples(samples_of(cube, Random(0))) == cube


@pytest.mark.parametrize("scramble", ["R2 U R U R' U' R' U' R' U R'", "U", ""])
def test_a_nearly_solved_cube_in_the_wrong_order_is_set_right_or_in_doubt(scramble):
    samples = samples_of(cube := Cube.from_scramble(scramble), Random(0))
    scan, _ = read_faces([samples[9 * at :][:9] for at in (0, 4, 2, 3, 1, 5)])
    assert scan.doubts or cube_at(*scan[:2]) == cube


def test_gray_is_refused_and_a_twist_is_named_in_any_order():
    samples = samples_of(Cube.random(6), Random(0))
    with pytest.raises(StateError, match="gray"):
        Cube.from_samples([[sum(one) / 3] * 3 for one in samples])
    samples[8], samples[9], samples[20] = samples[9], samples[20], samples[8]
    faces = [samples[9 * at :][:9] for at in range(6)]
    with pytest.raises(StateError, match="twisted"):
        read_faces([faces[at] for at in (0, 2, 1, 3, 4, 5)])
    assert sum(map(str.__ne__, as_seen(faces), Cube.random(6).colors)) == 3


@pytest.mark.parametrize("scramble", ["", "U", "R U R' U R U2 R'", "F R U R' U' F'"])
@pytest.mark.parametrize(("places", "words"), [((8, 9, 20), "twisted"), ((7, 19), "flipped")])
def test_no_face_is_turned_to_mend_a_piece_of_a_nearly_solved_cube(scramble, places, words):
    samples = samples_of(Cube.from_scramble(scramble), Random(0))
    for at, color in zip(places, [samples[at] for at in (*places[1:], places[0])], strict=True):
        samples[at] = color
    with pytest.raises(StateError, match=words):
        read_faces([samples[9 * at :][:9] for at in range(6)])


@pytest.mark.parametrize("seed", range(4))
def test_mirrored_faces_do_not_give_the_mirror_cube(seed):
    samples = samples_of(cube := Cube.random(seed), Random(0))
    rows = [samples[at : at + 3][::-1] for at in range(0, 54, 3)]
    scan, is_rearranged = read_faces([[*chain(*rows[at : at + 3])] for at in range(0, 18, 3)])
    assert (cube_at(*scan[:2]), is_rearranged) == (cube, True)


def test_a_face_of_another_cube_leaves_no_cube_that_is_mostly_a_guess(data):
    rows = [json.loads(one)["rgb"] for one in (data / "scans.jsonl").read_text().splitlines()]
    read = [reading(one[:45] + other[45:]) for one, other in pairwise(rows[20:])]
    assert all(0 < len(cube.doubts) <= 12 for cube in read if cube)
    assert read.count(None) > 0.8 * len(read)
