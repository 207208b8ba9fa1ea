"""How a case is recognized, in cubers' words."""

from collections.abc import Callable, Iterable
from itertools import combinations, product

from rubik.geometry.pieces import stickers_from
from rubik.nodes import FACE_WORDS, FACES, NODE_AT, place_words, sticker

from ..hands.pairs import is_joined
from ..slots import PAIR_STICKERS
from ..wording import listing, plural, sentence

_SIDES = {"F": "in front", "R": "on the right", "B": "at the back", "L": "on the left"}
_OPPOSITE = dict(zip("FRBL", "BLFR", strict=True))
_CORNERS = ("FR", "FL", "BL", "BR")
# For each side, its top row: a corner, the edge and the other corner, each with its other side.
_ROWS = {
    side: [(sticker(side + "U" + end), end) for end in (ends[0], "", ends[1])]
    for side, ends in zip("FRBL", ("LR", "FB") * 2, strict=True)
}
IN_SIGHT = "FR"  # the sides that one sees in a solve
_CORNERS_IN_SIGHT = [sticker("U" + one) for one in _CORNERS] + [
    place for side in IN_SIGHT for place, end in _ROWS[side] if end
]
Facts = tuple[list[str], list[str]]  # what is always said, and what may tell look-alikes apart


def _faces(state: bytes) -> dict[int, str]:
    """For each place, the face whose color it shows."""
    return {place: FACES[home // 9] for home, place in enumerate(state)}


def _on(what: str, sides: list[str]) -> list[str]:
    if len(sides) == len(_SIDES):
        return [f"{what} on every side"]
    return [f"{what} {listing([_SIDES[side] for side in sides])}"] if sides else []


def edge_shape(state: bytes) -> str:
    """What the top color's edges make."""
    seen = _faces(state)
    up = "".join(side for side in "FBRL" if seen[sticker("U" + side)] == "U")
    lines = {"FB": "a line from front to back", "RL": "a line from left to right"}
    hook = f"a hook at the {listing([FACE_WORDS[side] for side in up])}"
    return {"": "a dot", "FBRL": "a cross", **lines}.get(up, hook)


def orientation_facts(state: bytes, sides: str = "FRBL") -> Facts:
    seen = _faces(state)
    up = [place_words(one) for one in _CORNERS if seen[sticker("U" + one)] == "U"]
    corners = f"the {listing(up)} {plural('corner', len(up))}"
    corners = {0: "no corner", 4: "all four corners"}.get(len(up), corners)
    rows = {
        side: [seen[place] == "U" for place, _ in row]
        for side, row in _ROWS.items()
        if side in sides
    }
    both = [side for side, row in rows.items() if row[0] and row[2]]
    singles = [
        f"the {place_words(side + end)} corner faces the {FACE_WORDS[side]}"
        for side, row in _ROWS.items()
        for place, end in row
        if end and seen[place] == "U" and side not in both and side in sides
    ]
    return [
        f"on top, {edge_shape(state)}, with {corners}",
        *_on("a bar", [side for side in both if rows[side][1]]),
        *_on("headlights", [side for side in both if not rows[side][1]]),
        *singles[: not both],
    ], singles[not both :]


def corner_cue(state: bytes) -> str:
    """For the first look of PLL."""
    (said,) = _on("headlights", headlights(state)) or ["no headlights on any side"]
    return f"{sentence(said)}."


def headlights(state: bytes) -> list[str]:
    """The sides on which the two top corners match."""
    homes = {place: home // 9 for home, place in enumerate(state[:54])}
    return [side for side, row in _ROWS.items() if homes[row[0][0]] == homes[row[2][0]]]


def permutation_facts(state: bytes, sides: str = "FRBL") -> Facts:
    seen = _faces(state)
    rows = {side: [seen[place] for place, _ in row] for side, row in _ROWS.items()}
    both = [side for side in headlights(state) if side in sides]
    bars = [side for side in both if rows[side][0] == rows[side][1]]
    blocks = [
        f"a block {_SIDES[side]} toward the {FACE_WORDS[end]}"
        for side, row in _ROWS.items()
        for place, end in row
        if end and side in sides and side not in both and seen[place] == rows[side][1]
    ]
    edges = []
    for side, (first, edge, _) in rows.items():
        if side in both and side not in bars:
            how = "the opposite" if _OPPOSITE[first] == edge else "a neighboring"
            edges.append(f"the edge {_SIDES[side]} has {how} color to its headlights")
    edges += [
        f"the edge {_SIDES[side]} matches the {place_words(other + end)} corner's "
        f"{FACE_WORDS[other]} sticker"
        for side in "FR"
        for other in "FR"
        for place, end in _ROWS[other]
        if end and other != side and seen[place] == rows[side][1]
    ]
    lights = _on("headlights", [side for side in both if side not in bars])
    return [*_on("a bar", bars), *lights, *blocks] or ["no headlights and no block"], edges


def _relations(state: bytes, pairs: Iterable[tuple[int, int]]) -> list[str]:
    """How some stickers' colors compare, the plainest first. The top color says nothing."""
    seen = _faces(state)

    def named(place: int) -> str:
        side, node = FACE_WORDS[FACES[place // 9]], NODE_AT[place].replace("U", "")
        return f"the {place_words(node)} corner's {side}" if node[1:] else f"the {side} edge"

    said = [
        (0 if one == other else 1 if _OPPOSITE[one] == other else 2, named(first), named(second))
        for first, second in pairs
        if {one := seen[first], other := seen[second]} <= set(_SIDES)
    ]
    hows = ("have one color", "have opposite colors", "have neighboring colors")
    return [f"{first} and {second} {hows[how]}" for how, first, second in sorted(said)]


def corner_facts(state: bytes) -> Facts:
    return [], _relations(state, combinations(_CORNERS_IN_SIGHT, 2))


def edge_facts(state: bytes) -> Facts:
    edges = [sticker(side + "U") for side in IN_SIGHT]
    return [], _relations(state, [*product(edges, _CORNERS_IN_SIGHT), *combinations(edges, 2)])


def telling(state: bytes, facts: Callable[[bytes], Facts], others: Iterable[bytes]) -> str:
    """What is always said of a state, and the least else that tells it from the `others`."""
    plain, spare = facts(state)
    rivals = [set(more) for same, more in map(facts, others) if same == plain]
    choices = (one for size in range(len(spare)) for one in combinations(spare, size))
    more = next((one for one in choices if not any(map(set(one).issubset, rivals))), spare)
    return " ".join(f"{sentence('; '.join(one))}." for one in (plain, more) if one)


def pair_cue(state: bytes, slot: int, colors: Callable[[str], str]) -> str:
    """Where a pair's corner and edge are, and which way they face."""
    corner, edge = PAIR_STICKERS[slot]
    cross, place = colors("D"), NODE_AT[state[corner]]
    face = FACES[state[corner] // 9]
    facing = f"with {cross} facing {'up' if face == 'U' else f'the {FACE_WORDS[face]}'}"
    own = set(NODE_AT[edge])
    if "D" in place and not own < set(place):
        first = f"in the {place_words(place.replace('D', ''))} slot, {facing}"
    elif "D" in place:
        first = "solved" if state[corner] == corner else f"in its slot, {facing}"
    elif set(NODE_AT[edge]) < set(place):
        first = f"over its slot, {facing}"
    else:
        first = f"at the {place_words(place)}, {facing}"
    if "U" not in (spot := NODE_AT[state[edge]]) and set(spot) != own:
        toward = next(home for home in stickers_from(edge) if FACES[state[home] // 9] in "FB")
        side = FACE_WORDS[FACES[state[toward] // 9]]
        second = f"in the {place_words(spot)} slot, with {colors(FACES[toward // 9])} at the {side}"
    elif "U" not in spot:
        second = "solved" if state[edge] == edge else "in its slot, flipped"
    else:
        up = next(FACES[home // 9] for home in stickers_from(edge) if state[home] < 9)
        second = f"at the {place_words(spot)}, with {colors(up)} up"
    said = f"The corner is {first}. The edge is {second}."
    if "U" in spot and set(spot) < set(place):
        is_pair = is_joined(bytes((state[corner], state[edge])), slot)
        return f"{said} They {'make a pair' if is_pair else 'touch, but make no pair'}."
    return said
