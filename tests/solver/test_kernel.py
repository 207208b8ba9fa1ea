"""The kernel knows nothing about cubes, so these puzzles are random permutations."""

import signal
import threading
from array import array
from itertools import product
from math import inf
from random import Random

import pytest
from helpers import needs_native

from rubik import kernel
from rubik.kernel import twin

pytestmark = needs_native
MOVES = 5
ALL = bytes(range(MOVES))
FOLLOWS = (ALL,) * (MOVES + 1)


def parts(rng, cell, size):
    columns = [rng.sample(range(size), size) for _ in range(MOVES)]
    steps = array("H", [column[value] for value in range(size) for column in columns])
    numbers = array("Q", range(64)).tobytes()
    return bytes([cell]), numbers, numbers[: 8 * size], steps.tobytes()


def play(module, seed, damage=False):
    """Everything that a kernel answers about one random puzzle."""
    rng = Random(seed)
    sizes = [rng.randint(1, 9) for _ in range(4)]
    coordinates = tuple(module.coordinate(*parts(rng, *pair)) for pair in enumerate(sizes))
    answers, bounds = [], []
    for _ in range(3):
        factors = tuple(rng.sample(range(4), rng.randint(1, 3)))
        moves = bytes(rng.sample(range(MOVES), rng.randint(3, MOVES)))
        chosen = tuple(coordinates[f] for f in factors)
        table, histogram = module.fill(chosen, moves, b"", bytes(4), None)
        answers.append(histogram)
        if damage:
            table[:] = bytes(byte & 0x31 for byte in rng.randbytes(len(table)))
        bounds.append((bytes(table), factors, False))
    follows = tuple(bytes(rng.sample(range(MOVES), 4)) for _ in range(MOVES + 1))
    costs = tuple(rng.randbytes(MOVES) for _ in range(rng.randint(0, 4)))
    goals = tuple(module.goal(coordinates, tuple(bounds[at:]), follows, costs) for at in (0, 1))
    tabulated = (module.goal(coordinates, tuple(bounds[:1]), follows, costs, True),)
    for _ in range(8):
        state = bytes(map(rng.randrange, sizes))
        limits = rng.randint(0, 5), 6, rng.choice([1, 1, 3, 10**6]), rng.randint(0, MOVES)
        answers += module.distance(goals[0], state), module.search(goals, state, *limits, inf)
        assert len(module.search(tabulated, state, 0, 6, 1, MOVES, inf)) <= 1
    words = b"".join(bytes([move // 2, move]) + b"%-3d" % move for move in range(MOVES))
    writings = tuple(tuple((words, (goal, row)) for row in range(4)) for goal in range(2))
    if not damage:
        near = [bytes(map(rng.randrange, sizes))[::-1] for _ in range(3)]
        for state in (one for one in near if module.search(goals, one[::-1], 0, 4, 1, MOVES, inf)):
            answers += module.answer(
                goals, (state,), bytes([*range(64), 3, 2, 1, 0]), writings, inf
            )
    return bounds, answers


@pytest.mark.parametrize("damage", [False, True])
@pytest.mark.parametrize("seed", range(40))
def test_the_kernel_against_its_twin(seed, damage):
    assert play(kernel, seed, damage) == play(twin, seed, damage)


@pytest.mark.parametrize("seed", range(20))
def test_orbit_against_the_twin(seed):
    rng = Random(seed)
    places, size = rng.sample(range(64), 7), rng.randint(1, 5)
    moves = [bytes.maketrans(bytes(places), bytes(rng.sample(places, 7)))[:64] for _ in range(3)]
    arguments = bytes(places[:size]), bool(seed % 2), b"".join(moves)
    assert kernel.orbit(*arguments) == twin.orbit(*arguments)


def test_an_orbit_that_is_too_large():
    moves = bytes([*range(1, 64), 0, 1, 0, *range(2, 64)])
    assert (
        kernel.orbit(bytes(range(3)), True, moves)
        is None
        is twin.orbit(bytes(range(3)), True, moves)
    )


@pytest.mark.parametrize("seed", range(20))
def test_a_reduced_table_against_the_twin_and_the_whole_one(seed):
    """Three clocks, whose hands each move turns on or back. Turning back is a symmetry."""
    rng = Random(seed)
    sizes, strides = rng.choices(range(2, 9), k=3), [rng.choices(range(9), k=2) for _ in range(3)]
    numbers, symmetries = array("Q", range(64)).tobytes(), ALL + bytes([1, 0, 3, 2, 4])
    noise, answers = rng.randbytes(9999), []
    for module in (kernel, twin):
        clocks = tuple(
            module.coordinate(
                bytes([cell]),
                numbers,
                numbers[: 8 * size],
                array(
                    "H", [(n + by) % size for n in range(size) for by in (a, -a, b, -b, 0)]
                ).tobytes(),
            )
            for cell, (size, (a, b)) in enumerate(zip(sizes, strides, strict=True))
        )
        whole, reduced = (
            module.fill(clocks, ALL, one, bytes(3), None) for one in (b"", symmetries)
        )
        tables = (whole[0], False), (reduced[0], True), (bytearray(noise[: len(reduced[0])]), True)
        goals = [
            module.goal(clocks, ((one, (0, 1, 2), flag),), FOLLOWS, ()) for one, flag in tables
        ]
        rows = [
            [module.distance(goal, bytes(state)) for goal in goals]
            for state in product(*map(range, sizes))
        ]
        assert whole[1] == reduced[1]
        assert all(a == b for a, b, _ in rows if a < 15)
        answers.append((reduced, rows))
    assert answers[0] == answers[1]


@pytest.mark.parametrize("seed", range(30))
def test_phrases_against_the_twin(seed):
    def phrases(module):
        rng = Random(seed)
        clocks = tuple(module.coordinate(*parts(rng, cell, 7)) for cell in range(2))
        table, _ = module.fill(clocks, ALL, b"", bytes(2), None)
        follows = tuple(bytes(rng.sample(range(MOVES), 4)) for _ in range(MOVES + 1))
        goal = module.goal(clocks, ((table, (0, 1), False),), follows, ())

        def numbers(most, count):
            return array("H", rng.choices(range(most), k=count)).tobytes()

        moves = bytes(rng.choices([*ALL, *ALL, 254, 255], k=3 * 9))
        modes = bytes(rng.choices([0, 1, 2, 0, 1, 2, 7], k=3 * 9))
        speech = moves, modes, numbers(40, 4 * 9), numbers(5, 4 * 9), numbers(2, 3), 9
        return module.phrase(
            goal, bytes([3, 5]), speech, numbers(20, 3), 6, rng.choice([2, 9, 50]), 20
        )

    assert phrases(kernel) == phrases(twin)


def test_spell_against_the_twin():
    words = b"\0\1a  \0\0b2 \1\0cw'"
    for path in (b"", b"\0\1", b"\2\0\1\1\0\2", bytes(40)):
        assert kernel.spell(path, words) == twin.spell(path, words)
    assert kernel.spell(b"\0\1\2", words) == "b2 a cw'"


def endless():
    """A search that prunes nothing and finds nothing."""
    one = kernel.coordinate(*parts(Random(0), 0, 4))
    return (
        (kernel.goal((one,), ((b"\x11\x11", (0,), False),), FOLLOWS, ()),),
        b"\0",
        0,
        40,
        1,
        MOVES,
    )


def test_ctrl_c_stops_a_search_and_other_threads_run_meanwhile():
    timer = threading.Timer(0.05, signal.raise_signal, [signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        kernel.search(*endless(), inf)


def test_the_clock_or_a_poll_that_raises_stops_the_work():
    one = kernel.coordinate(*parts(Random(0), 0, 4))
    with pytest.raises(TimeoutError):
        kernel.search(*endless(), 0)
    with pytest.raises(ZeroDivisionError):
        kernel.fill((one,), ALL, b"", b"\0", lambda done: done / 0)


def test_every_buffer_is_checked():
    cells, weights, keys, steps = parts(Random(0), 0, 4)
    one = kernel.coordinate(cells, weights, keys, steps)
    bounds = ((b"\0\0", (0,), False),)
    goal = kernel.goal((one,), bounds, FOLLOWS, ())
    calls = [
        (kernel.coordinate, cells, weights[:-1], keys, steps),
        (kernel.coordinate, cells, weights, b"", steps),
        (kernel.coordinate, cells, weights, keys, steps[:-2]),
        (kernel.coordinate, cells, weights, keys, b"\4\0" + steps[2:]),
        (kernel.goal, (), bounds, FOLLOWS, ()),
        (kernel.goal, (goal,), bounds, FOLLOWS, ()),
        (kernel.goal, (one,), ((b"\0", (0,), False),), FOLLOWS, ()),
        (kernel.goal, (one,), ((b"\0\0", (1,), False),), FOLLOWS, ()),
        (kernel.goal, (one,), bounds, FOLLOWS[1:], ()),
        (kernel.goal, (one,), bounds, (b"\5",) * 6, ()),
        (kernel.goal, (one,), bounds, FOLLOWS, (b"\0",)),
        (kernel.fill, (one,), ALL, ALL, b"\0", None),
        (kernel.fill, (one,) * 3, ALL, ALL + b"\5" * 5, b"\0", None),
        (kernel.fill, (one,) * 3, ALL, ALL[::-1], b"\0", None),
        (kernel.goal, (one,), ((bytes(192), (0, 0, 0), True),), FOLLOWS, ()),
        (kernel.goal, (one,), ((bytes(999), (0,), True),), FOLLOWS, ()),
        (kernel.distance, goal, b""),
        (kernel.distance, goal, b"\4"),
        (kernel.distance, goal, b"\xff"),
        (kernel.search, (one,), b"\0", 0, 5, 1, 0, inf),
        (kernel.search, (goal,), b"\0", 0, 41, 1, 0, inf),
        (kernel.search, (goal,), b"\0", -1, 5, 1, 0, inf),
        (kernel.search, (goal,), b"\0", 0, 5, 1, 49, inf),
        (kernel.search, (goal,), b"\0", 0, 5, 1, 0, None),
        (kernel.orbit, bytes(11), True, bytes(64)),
        (kernel.orbit, b"\x40", True, bytes(64)),
        (kernel.orbit, b"\0", True, b"\x40" * 64),
        (kernel.orbit, b"\0", True, bytes(63)),
        (kernel.spell, b"\1", b"\0\0a  "),
        (kernel.spell, bytes(41), b"\0\0a  "),
    ]
    for function, *arguments in calls:
        with pytest.raises((ValueError, TypeError)):
            function(*arguments)


@pytest.mark.parametrize("seed", range(20))
def test_playing_against_the_twin(seed):
    rng, names = Random(seed), ["a", "b'", "bw2", "c", "cw"]
    moves = b"".join(bytes(rng.sample(range(64), 64)) for _ in names)
    packed = "".join(name.ljust(3) for name in names).encode()
    ours, theirs = (module.player(packed, moves) for module in (kernel, twin))
    words = [*names * 30, "", "x", "bw2'", "a\0", "\ta", "é", "\ud800"]
    for size in range(40):
        state, path = rng.randbytes(rng.choice([0, 54, 256])), bytes(rng.choices(range(5), k=size))
        assert kernel.permute(ours, state, path) == twin.permute(theirs, state, path)
        for text in (" ".join(rng.choices(words, k=size)), path, "a " * 5000 + "a"):
            assert kernel.play(ours, state, text) == twin.play(theirs, state, text)
        places, labels = bytes(rng.sample(range(size), size)), rng.randbytes(size)
        assert kernel.label(places, labels) == twin.label(places, labels)
    with pytest.raises(ValueError, match="out of range"):
        kernel.permute(ours, b"", b"\5")


def test_the_digest_tells_every_changed_bit_and_moved_block():
    data = Random(0).randbytes(200)
    flips = [(int.from_bytes(data) ^ 1 << bit).to_bytes(200) for bit in range(1600)]
    others = [data[32:64] + data[:32] + data[64:], *(data[:size] for size in range(201))]
    assert len(set(map(kernel.digest, flips + others))) == len(flips + others)
    assert list(map(kernel.digest, others)) == list(map(twin.digest, others))
