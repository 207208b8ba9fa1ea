"""The kernel in Python: the C kernel's specification, its test, and its fallback.

It knows nothing about cubes. A *state* is a string of bytes below 64. A *coordinate* numbers one
aspect of a state and says how moves change it. A *table* holds, in four bits an entry, the
distance home for each combination of up to three coordinates; 15 means at least that. A *goal* is
reached where all its tables read 0.
"""

from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import accumulate, count, groupby, islice
from math import prod
from time import monotonic
from typing import NamedTuple, TypeVar

FAR = 15
WIDTH = 64
MAX_VALUES = 65536
SILENT = 255
LONGEST_TEXT, LONGEST_PATH = 10_000, 40
PATIENCE = 0.05  # seconds
SYMMETRIES = 16  # at most

T = TypeVar("T")
Buffer = bytes | bytearray | memoryview
Poll = Callable[[int], object] | None  # gets the number of states seen; raises to stop the work
Bound = tuple[Buffer, tuple[int, ...], bool]


class Found(NamedTuple):
    """A path, the number of the goal that it reaches, and its cost in its cheapest row."""

    cost: int
    row: int
    goal: int
    path: bytes


class Coordinate(NamedTuple):
    cells: bytes
    weights: list[int]
    keys: list[int]
    steps: list[list[int]]


class Goal(NamedTuple):
    coordinates: tuple[Coordinate, ...]
    bounds: tuple[Bound, ...]
    follows: tuple[bytes, ...]
    costs: tuple[bytes, ...]


def orbit(places: bytes, ordered: bool, permutations: bytes) -> tuple[bytes, bytes] | None:
    """The `keys` and `steps` of the coordinate that says where some items are.

    The items start at `places`, and each WIDTH bytes of `permutations` are a move. An `ordered`
    key has six bits for each item's place, and any other a bit for each place that is taken.
    None if there are more than MAX_VALUES.
    """

    def key(places: bytes) -> int:
        if ordered:
            return sum([place << 6 * at for at, place in enumerate(places)])
        return sum({1 << place for place in places})

    moves = [permutations[at : at + WIDTH].ljust(256) for at in range(0, len(permutations), WIDTH)]
    queue, steps = [places], {key(places): list[int]()}
    for one in queue:
        for moved in map(one.translate, moves):
            steps[key(one)].append(reached := key(moved))
            if reached not in steps:
                steps[reached] = []
                queue.append(moved)
        if len(queue) > MAX_VALUES:
            return None
    values = {one: value for value, one in enumerate(sorted(steps))}
    flat = [values[reached] for one in values for reached in steps[one]]
    return array("Q", values).tobytes(), array("H", flat).tobytes()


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
    bounds: tuple[Bound, ...],
    follows: tuple[bytes, ...],
    costs: tuple[bytes, ...],
    tabulated: bool = False,
) -> Goal:
    """Describe a goal.

    Each bound is a table, the indexes of its coordinates, and whether it is reduced.
    `follows[move]` lists the moves that may come next, and its last entry those that may come
    first. Each row of `costs` prices every
    move; a path costs what its cheapest row asks.

    `tabulated` changes no answer, unless a table overestimates. The C kernel then works out every
    state's cheapest path at once, if the goal is one small table.
    """
    return Goal(coordinates, bounds, follows, costs)


def fill(
    coordinates: tuple[Coordinate, ...], moves: bytes, symmetries: bytes, state: bytes, poll: Poll
) -> tuple[bytearray, list[int]]:
    """A table of distances from `state`, found breadth-first, and the count at each depth.

    The last coordinate picks an entry's column, and the others its row. `symmetries` are renamings
    of all the moves, the first of which changes none. With any, the table is *reduced*: of the rows
    that they make alike it keeps only the lowest. It then begins with a uint32 for each row, its
    class times SYMMETRIES plus the symmetry that leads to the class's row, and goes on with each
    column's image (uint16) under each of SYMMETRIES.
    """
    home, width = tuple(_read(one, state) for one in coordinates), len(coordinates[-1].keys)
    rows, maps = range(prod(len(one.keys) for one in coordinates[:-1])), b""
    kept = {row: row for row in rows}
    if symmetries:
        images = _images(coordinates[:-1], home[:-1], moves, symmetries)
        lowest = {row: min((one[row], s) for s, one in enumerate(images)) for row in images[0]}
        kept = {row: at for at, row in enumerate(sorted({row for row, _ in lowest.values()}))}
        classes = {row: kept[image] * SYMMETRIES + s for row, (image, s) in lowest.items()}
        columns = [*_images(coordinates[-1:], home[-1:], moves, symmetries), *[{}] * SYMMETRIES]
        maps = array("I", [classes.get(row, 2**32 - 1) for row in rows]).tobytes()
        maps += array(
            "H", [one.get(at, 0) for one in columns[:SYMMETRIES] for at in range(width)]
        ).tobytes()
    table = bytearray(b"\xff" * ((len(kept) * width + 1) // 2))
    histogram: list[int] = []
    frontier, seen = {home}, {home}
    while frontier and len(histogram) < FAR:
        reached: set[tuple[int, ...]] = set()
        for values in frontier:
            row, column = divmod(_index(coordinates, values), width)
            if row in kept:
                index = kept[row] * width + column
                table[index >> 1] ^= (FAR ^ len(histogram)) << (index & 1) * 4
            children = _children(coordinates, values)
            reached.update([children[move] for move in moves])
        histogram.append(len(frontier))
        frontier = reached - seen
        seen |= frontier
        if poll:
            poll(sum(histogram))
    return bytearray(maps + table), histogram


def _images(
    coordinates: tuple[Coordinate, ...], home: tuple[int, ...], moves: bytes, symmetries: bytes
) -> list[dict[int, int]]:
    """For each symmetry: it takes the end of any path from home to that of the renamed path."""
    width, maps = len(coordinates[0].steps[0]), []
    for start in range(0, len(symmetries), width):
        queue, images = [home], {home: home}
        for values in queue:
            children, reflected = (_children(coordinates, one) for one in (values, images[values]))
            for move in moves:
                if children[move] not in images:
                    images[children[move]] = reflected[symmetries[start + move]]
                    queue.append(children[move])
        maps.append({_index(coordinates, a): _index(coordinates, b) for a, b in images.items()})
    return maps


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
    seconds: float,
) -> list[Found]:
    """The `keep` cheapest paths to any of the goals, of the least length in range that has one.

    A path's first move follows `previous`, if that is one of the goal's moves, and its last move
    enters the goal from outside. Goals without costs stop at the first `keep` paths. Raises
    TimeoutError after `seconds`, unless only one path is wanted and there is one.
    """
    starts = [tuple(_read(one, state) for one in goal.coordinates) for goal in goals]
    nodes, end = count(1), monotonic() + seconds

    def descend(goal: Goal, values: tuple[int, ...], last: int, left: int) -> Iterator[bytes]:
        bound = _distance(goal, values)
        if bound > left or (left == 1 and bound == 0):
            return
        if left == 0:
            yield b""
            return
        if next(nodes) % 256 == 0 and monotonic() >= end:
            raise TimeoutError
        children = _children(goal.coordinates, values)
        for move in sorted(goal.follows[last]):
            for rest in descend(goal, children[move], move, left - 1):
                yield bytes([move]) + rest

    for length in range(shortest, longest + 1):
        found: list[Found] = []
        try:
            for number, goal in enumerate(goals):
                paths = descend(goal, starts[number], min(previous, len(goal.follows) - 1), length)
                for path in paths if goal.costs else islice(paths, keep - len(found)):
                    costs = [(sum(row[m] for m in path), at) for at, row in enumerate(goal.costs)]
                    found.append(Found(*min(costs, default=(0, 0)), number, path))
        except TimeoutError:
            if keep > 1 or not found:
                raise
        if found:
            return sorted(found)[:keep]
    return []


class SpellingRules(NamedTuple):
    """Words that spell moves.

    What a word does depends on a mode, and what it costs on a context.
    """

    moves: bytes  # by mode, then by word; SILENT for a word that only changes the mode
    modes: bytes  # the mode after it
    prices: bytes  # uint16, by context, then by word
    contexts: bytes  # uint16: the context after it
    endings: bytes  # uint16, by mode: 0 if a phrase may end there, else a guess at getting there
    per_move: int  # a guess at what each move still needed will cost


class _Node(NamedTuple):
    cost: int
    mode: int
    context: int
    opening: int
    words: bytes
    path: bytes
    values: tuple[int, ...]


def phrase(
    goal: Goal,
    state: bytes,
    rules: tuple[bytes, bytes, bytes, bytes, bytes, int],
    openings: bytes,
    longest: int,
    width: int,
    keep: int,
) -> list[tuple[int, int, bytes]]:
    """The cheapest ways to spell a path to the goal that a beam of this `width` finds.

    `rules` are SpellingRules. `openings` (uint16) prices each first mode, and bars it with 65535. A
    silent word may stand between two moves, or at the end. Two moves that the goal allows in one
    order only may come in either. Returns each phrase's cost, first mode and words.
    """
    moves, modes, *numbers, per_move = SpellingRules(*rules)
    prices, contexts, endings, firsts = (memoryview(one).cast("H") for one in (*numbers, openings))
    words = len(moves) // len(endings)

    def said(node: _Node, is_silent: bool) -> Iterator[tuple[int, int, _Node]]:
        for word in range(words):
            at, does = node.context * words + word, node.mode * words + word
            is_known = contexts[at] < len(prices) // words and modes[does] < len(endings)
            if is_known and (moves[does] == SILENT) == is_silent:
                cost, spelled = node.cost + prices[at], node.words + bytes([word])
                yield (
                    word,
                    moves[does],
                    _Node(cost, modes[does], contexts[at], node.opening, spelled, *node[5:]),
                )

    def ways(one: int, other: int) -> int:
        return (one in goal.follows[other]) + (other in goal.follows[one])

    def may_follow(path: bytes, move: int) -> bool:
        if move >= len(goal.follows) - 1 or not path:
            return move in goal.follows[-1]
        return ways(path[-1], move) >= (1 if len(path) < 2 or ways(*path[-2:]) == 2 else 2)

    start = tuple(_read(one, state) for one in goal.coordinates)
    level = [
        _Node(cost, mode, 0, mode, b"", b"", start)
        for mode, cost in enumerate(firsts)
        if cost < 65535
    ]
    found = []
    for left in range(longest, -1, -1):
        ranked = []
        for above, node in enumerate(level[:width]):
            quiet = [(word, one) for word, _, one in said(node, True)]
            if _distance(goal, node.values) == 0:
                ends = [one for _, one in quiet] if endings[node.mode] else [node]
                if ends := [one for one in ends if not endings[one.mode]]:
                    found.append(min(ends, key=lambda one: one.cost))
                continue
            children = _children(goal.coordinates, node.values)
            for silent, ready in [(SILENT, node), *(quiet if node.path else [])]:
                for word, move, one in said(ready, False):
                    if (
                        may_follow(node.path, move)
                        and (rest := _distance(goal, children[move])) < left
                    ):
                        rank = one.cost + rest * per_move + endings[one.mode]
                        one = one._replace(path=node.path + bytes([move]), values=children[move])
                        ranked.append((rank, above, silent, word, one))
        level = [one[-1] for one in sorted(ranked)]
    found.sort(key=lambda one: (one.cost, one.opening, len(one.words), one.words))
    return [(one.cost, one.opening, one.words) for one in found[:keep]]


def spell(path: bytes, words: bytes) -> str:
    """A path as text. `words` has five bytes for each move: a group, a rank, and a padded name.

    Neighbors of one group commute, and are written lower rank first.
    """
    runs = groupby((words[5 * move : 5 * move + 5] for move in path), lambda word: word[0])
    chosen = [word for _, run in runs for word in sorted(run, key=lambda word: word[1])]
    return " ".join(word[2:].decode().rstrip() for word in chosen)


def answer(
    goals: tuple[Goal, ...],
    states: tuple[bytes, ...],
    view: bytes,
    templates: tuple[tuple[tuple[bytes, T], ...], ...],
    seconds: float,
) -> list[tuple[T, str, int] | None]:
    """For many states: `search` for the one cheapest path, and `spell` it.

    A state is seen through a `view`: WIDTH images of its bytes, then the cells to take. `templates`
    has words and a label for each goal and row. Gives each path's label, text and length. The list
    ends early, so that it can be shown: after PATIENCE, or with None for a state that has no path
    within `seconds`.
    """
    found: list[tuple[T, str, int] | None] = []
    began = monotonic()
    for state in states:
        seen, paths = bytes([view[state[cell]] for cell in view[WIDTH:]]), []
        allowed, start = min(seconds, PATIENCE) if found else seconds, monotonic()
        with suppress(TimeoutError):
            paths = search(goals, seen, 0, LONGEST_PATH, 1, WIDTH, allowed)
        if allowed < seconds and monotonic() - start >= allowed:
            break  # answers wait, so a long search is put off
        if not paths:
            return [*found, None]
        words, name = templates[paths[0].goal][paths[0].row]
        found.append((name, spell(paths[0].path, words), len(paths[0].path)))
        if monotonic() - began >= PATIENCE:
            break
    return found


class Player(NamedTuple):
    numbers: dict[str, int]
    tables: list[bytes]


def player(names: bytes, permutations: bytes) -> Player:
    """Describe some moves: a padded name of three bytes and WIDTH images for each."""
    tables = [permutations[at : at + WIDTH] for at in range(0, len(permutations), WIDTH)]
    numbers = {names[3 * at : 3 * at + 3].decode().rstrip(): at for at in range(len(tables))}
    return Player(numbers, [table + bytes(range(WIDTH, 256)) for table in tables])


def permute(player: Player, state: bytes, moves: bytes) -> bytes:
    """The state after these moves, each of which replaces every byte by its image."""
    for move in moves:
        state = state.translate(player.tables[move])
    return state


def play(player: Player, state: bytes, text: object) -> bytes | None:
    """As `permute`, for names with one space between them; None for anything else."""
    if not isinstance(text, str) or len(text) >= LONGEST_TEXT:
        return None
    try:
        return permute(player, state, bytes(map(player.numbers.__getitem__, text.split(" "))))
    except KeyError:
        return None


def label(state: bytes, labels: bytes) -> str:
    """A text that has each item's label at that item's place in the state."""
    text = dict(zip(state, labels, strict=True))
    return bytes(text.get(place, 32) for place in range(len(state))).decode("latin-1")


def digest(data: Buffer) -> int:
    """A checksum of 64 bits: Fletcher's two sums of each of eight lanes of uint32, mixed."""
    words = memoryview(bytes(data) + bytes(32 - len(data) % 32)).cast("I")
    mixed, mask = len(data), 2**64 - 1
    for lane in (words[at::8] for at in range(8)):
        for total in (sum(lane), sum(accumulate(lane))):
            mixed = (mixed ^ total) * 0x9E3779B97F4A7C15 & mask
            mixed ^= mixed >> 32
    return mixed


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
    for table, factors, is_reduced in goal.bounds:
        coordinates = tuple(goal.coordinates[factor] for factor in factors)
        index = _index(coordinates, tuple(values[factor] for factor in factors))
        if is_reduced:
            width = len(coordinates[-1].keys)
            row, column = divmod(index, width)
            maps, start = memoryview(table), 4 * prod(len(one.keys) for one in coordinates[:-1])
            table = maps[start + 2 * SYMMETRIES * width :]
            kept, symmetry = divmod(maps[:start].cast("I")[row], SYMMETRIES)
            image = maps[start:][: 2 * SYMMETRIES * width].cast("H")[symmetry * width + column]
            index = min(kept * width + image, 2 * len(table) - 1)
        most = max(most, table[index >> 1] >> (index & 1) * 4 & 15)
    return most
