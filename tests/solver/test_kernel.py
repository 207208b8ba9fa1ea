"""The kernel knows nothing about cubes, so these puzzles are random permutations."""

import signal
import threading
from array import array
from math import prod
from random import Random

import pytest
from helpers import needs_native

from rubik.solver.engine import kernel
from rubik.solver.engine.kernel import twin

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
        table = bytearray((prod(sizes[f] for f in factors) + 1) // 2)
        moves = bytes(rng.sample(range(MOVES), rng.randint(3, MOVES)))
        answers.append(
            module.fill(table, tuple(coordinates[f] for f in factors), moves, bytes(4), None)
        )
        if damage:
            table[:] = bytes(byte & 0x31 for byte in rng.randbytes(len(table)))
        bounds.append((bytes(table), factors))
    follows = tuple(bytes(rng.sample(range(MOVES), 4)) for _ in range(MOVES + 1))
    costs = tuple(rng.randbytes(MOVES) for _ in range(rng.randint(0, 4)))
    goals = tuple(module.goal(coordinates, tuple(bounds[at:]), follows, costs) for at in (0, 1))
    for _ in range(8):
        state = bytes(map(rng.randrange, sizes))
        limits = rng.randint(0, 5), 6, rng.choice([1, 1, 3, 10**6]), rng.randint(0, MOVES)
        answers += module.distance(goals[0], state), module.search(goals, state, *limits, None)
    return bounds, answers


@pytest.mark.parametrize("damage", [False, True])
@pytest.mark.parametrize("seed", range(40))
def test_the_kernel_against_its_twin(seed, damage):
    assert play(kernel, seed, damage) == play(twin, seed, damage)


def test_spell_against_the_twin():
    words = b"\0\1a \0\0b2\1\0c'"
    for path in (b"", b"\0\1", b"\2\0\1\1\0\2", bytes(40)):
        assert kernel.spell(path, words) == twin.spell(path, words)
    assert kernel.spell(b"\0\1\2", words) == "b2 a c'"


def endless():
    """A search that prunes nothing and finds nothing."""
    one = kernel.coordinate(*parts(Random(0), 0, 4))
    return (kernel.goal((one,), ((b"\x11\x11", (0,)),), FOLLOWS, ()),), b"\0", 0, 40, 1, MOVES


def test_ctrl_c_stops_a_search_and_other_threads_run_meanwhile():
    timer = threading.Timer(0.05, signal.raise_signal, [signal.SIGINT])
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        kernel.search(*endless(), None)
    signal.signal(signal.SIGINT, previous)


def test_a_poll_that_raises_stops_the_work():
    one = kernel.coordinate(*parts(Random(0), 0, 4))
    with pytest.raises(ZeroDivisionError):
        kernel.search(*endless(), lambda done: done / 0)
    with pytest.raises(ZeroDivisionError):
        kernel.fill(bytearray(2), (one,), ALL, b"\0", lambda done: done / 0)


def test_every_buffer_is_checked():
    cells, weights, keys, steps = parts(Random(0), 0, 4)
    one = kernel.coordinate(cells, weights, keys, steps)
    bounds = ((b"\0\0", (0,)),)
    goal = kernel.goal((one,), bounds, FOLLOWS, ())
    calls = [
        (kernel.coordinate, cells, weights[:-1], keys, steps),
        (kernel.coordinate, cells, weights, b"", steps),
        (kernel.coordinate, cells, weights, keys, steps[:-2]),
        (kernel.coordinate, cells, weights, keys, b"\4\0" + steps[2:]),
        (kernel.goal, (), bounds, FOLLOWS, ()),
        (kernel.goal, (goal,), bounds, FOLLOWS, ()),
        (kernel.goal, (one,), ((b"\0", (0,)),), FOLLOWS, ()),
        (kernel.goal, (one,), ((b"\0\0", (1,)),), FOLLOWS, ()),
        (kernel.goal, (one,), bounds, FOLLOWS[1:], ()),
        (kernel.goal, (one,), bounds, (b"\5",) * 6, ()),
        (kernel.goal, (one,), bounds, FOLLOWS, (b"\0",)),
        (kernel.fill, bytearray(1), (one,), ALL, b"\0", None),
        (kernel.fill, bytes(2), (one,), ALL, b"\0", None),
        (kernel.distance, goal, b""),
        (kernel.distance, goal, b"\4"),
        (kernel.distance, goal, b"\xff"),
        (kernel.search, (one,), b"\0", 0, 5, 1, 0, None),
        (kernel.search, (goal,), b"\0", 0, 41, 1, 0, None),
        (kernel.search, (goal,), b"\0", -1, 5, 1, 0, None),
        (kernel.search, (goal,), b"\0", 0, 5, 1, 6, None),
        (kernel.spell, b"\1", b"\0\0a "),
        (kernel.spell, bytes(41), b"\0\0a "),
    ]
    for function, *arguments in calls:
        with pytest.raises((ValueError, TypeError)):
            function(*arguments)
