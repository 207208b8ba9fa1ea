"""The search kernel in Python: the C kernel's specification, its test, and its fallback.

It knows nothing about cubes. A *state* is a string of bytes below 64. A *coordinate* numbers one
aspect of a state and says how moves change it. A *table* holds, in four bits an entry, the
distance home for each combination of up to three coordinates; 15 means at least that. A *goal* is
reached where all its tables read 0.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import NamedTuple

FAR = 15
WIDTH = 64

Buffer = bytes | bytearray | memoryview
Poll = Callable[[int], object] | None  # gets the number of states seen; raises to stop the work
Found = tuple[int, int, int, bytes]  # cost, cost row, goal number, path


class Coordinate(NamedTuple):
    cells: bytes
    weights: list[int]
    keys: list[int]
    steps: list[list[int]]


class Goal(NamedTuple):
    coordinates: tuple[Coordinate, ...]
    bounds: tuple[tuple[Buffer, tuple[int, ...]], ...]
    follows: tuple[bytes, ...]
    costs: tuple[bytes, ...]


def coordinate(cells: bytes, weights: Buffer, keys: Buffer, steps: Buffer) -> Coordinate:
    """Describe a coordinate.

    A state's key is the sum of `weights[i][state[cells[i]]]`, and its value is that key's index
    in the ascending `keys` (both uint64). `steps[value][move]` (uint16) is the value after a move.
    """
    all_keys, flat = memoryview(keys).cast("Q").tolist(), memoryview(steps).cast("H").tolist()
    moves = len(flat) // len(all_keys)
    rows = [flat[at : at + moves] for at in range(0, len(flat), moves)]
    return Coordinate(cells, memoryview(weights).cast("Q").tolist(), all_keys, rows)


def goal(
    coordinates: tuple[Coordinate, ...],
    bounds: tuple[tuple[Buffer, tuple[int, ...]], ...],
    follows: tuple[bytes, ...],
    costs: tuple[bytes, ...],
) -> Goal:
    """Describe a goal.

    Each bound is a table and the indexes of its coordinates. `follows[move]` lists the moves that
    may come next, and its last entry those that may come first. Each row of `costs` prices every
    move; a path costs what its cheapest row asks.
    """
    return Goal(coordinates, bounds, follows, costs)


def fill(
    table: bytearray, coordinates: tuple[Coordinate, ...], moves: bytes, state: bytes, poll: Poll
) -> list[int]:
    """Fill a table with distances from `state`, breadth-first. Returns the count at each depth."""
    table[:] = b"\xff" * len(table)
    histogram: list[int] = []
    frontier = {tuple(_read(one, state) for one in coordinates)}
    seen = set(frontier)
    while frontier and len(histogram) < FAR:
        reached: set[tuple[int, ...]] = set()
        for values in frontier:
            index = _index(coordinates, values)
            table[index >> 1] ^= (FAR ^ len(histogram)) << (index & 1) * 4
            children = _children(coordinates, values)
            reached.update([children[move] for move in moves])
        histogram.append(len(frontier))
        frontier = reached - seen
        seen |= frontier
        if poll:
            poll(sum(histogram))
    return histogram


def distance(goal: Goal, state: bytes) -> int:
    """The largest of the goal's bounds: no path is shorter."""
    return _distance(goal, tuple(_read(one, state) for one in goal.coordinates))


def search(
    goals: tuple[Goal, ...],
    state: bytes,
    shortest: int,
    longest: int,
    keep: int,
    previous: int,
    poll: Poll,
) -> list[Found]:
    """The `keep` cheapest paths to any of the goals, of the least length in range that has one.

    A path's first move follows `previous`, and its last move enters the goal from outside. Goals
    without costs stop at the first `keep` paths.
    """
    starts = [tuple(_read(one, state) for one in goal.coordinates) for goal in goals]
    nodes = count(1)

    def descend(goal: Goal, values: tuple[int, ...], last: int, left: int) -> Iterator[bytes]:
        bound = _distance(goal, values)
        if bound > left or (left == 1 and bound == 0):
            return
        if left == 0:
            yield b""
            return
        if poll and (done := next(nodes)) % 256 == 0:
            poll(done)
        children = _children(goal.coordinates, values)
        for move in sorted(goal.follows[last]):
            for rest in descend(goal, children[move], move, left - 1):
                yield bytes([move]) + rest

    for length in range(shortest, longest + 1):
        found: list[Found] = []
        for number, goal in enumerate(goals):
            paths = descend(goal, starts[number], previous, length)
            for path in paths if goal.costs else islice(paths, keep - len(found)):
                prices = [(sum(row[m] for m in path), at) for at, row in enumerate(goal.costs)]
                found.append((*min(prices, default=(0, 0)), number, path))
        if found:
            return sorted(found)[:keep]
    return []


def spell(path: bytes, words: bytes) -> str:
    """A path as text. `words` has four bytes for each move: a group, a rank, and a padded name.

    Two neighbors of one group commute, and are written lower rank first.
    """
    chosen = [words[4 * move : 4 * move + 4] for move in path]
    for at in range(1, len(chosen)):
        if chosen[at - 1][0] == chosen[at][0] and chosen[at - 1][1] > chosen[at][1]:
            chosen[at - 1], chosen[at] = chosen[at], chosen[at - 1]
    return " ".join(word[2:].decode().rstrip() for word in chosen)


def _read(one: Coordinate, state: bytes) -> int:
    key = sum(one.weights[at * WIDTH + state[cell]] for at, cell in enumerate(one.cells))
    value = bisect_left(one.keys, key)
    if one.keys[value : value + 1] != [key]:
        raise ValueError("the state is outside a coordinate")
    return value


def _children(
    coordinates: tuple[Coordinate, ...], values: tuple[int, ...]
) -> list[tuple[int, ...]]:
    rows = [one.steps[value] for one, value in zip(coordinates, values, strict=True)]
    return list(zip(*rows, strict=True))


def _index(coordinates: tuple[Coordinate, ...], values: tuple[int, ...]) -> int:
    index = 0
    for one, value in zip(coordinates, values, strict=True):
        index = index * len(one.keys) + value
    return index


def _distance(goal: Goal, values: tuple[int, ...]) -> int:
    most = 0
    for table, factors in goal.bounds:
        index = 0
        for factor in factors:
            index = index * len(goal.coordinates[factor].keys) + values[factor]
        most = max(most, table[index >> 1] >> (index & 1) * 4 & 15)
    return most
