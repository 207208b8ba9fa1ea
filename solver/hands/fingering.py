"""Which finger makes each common turn and trigger."""

from typing import NamedTuple

from rubik.algorithm import codes_of

GRIP = (
    "Hold the lower two layers from the sides: thumbs on the front, middle and ring fingers on the "
    "back. Your index fingers stay free behind the top. The wrists turn the sides."
)


class Trick(NamedTuple):
    """Its moves solve a solved cube again after so many `times`. A finger starts on a `sticker`."""

    name: str
    moves: str
    times: int
    sticker: str
    how: str


TRICKS = (
    Trick("U", "U", 8, "BUR", "The right index finger flicks the back right corner toward you."),
    Trick("U'", "U'", 8, "BUL", "The left index finger flicks the back left corner toward you."),
    Trick("U2", "U2", 4, "BUR", "Two flicks: the right index finger, then the middle finger."),
    Trick("F", "F", 8, "UFR", "The right index finger pushes the front right corner down."),
    Trick("D", "D", 8, "BDL", "The left ring finger pulls the bottom back left corner toward you."),
    Trick("M'", "M'", 8, "BD", "A ring finger pushes the bottom back edge under the cube."),
    Trick(
        "Righty",
        "R U R' U'",
        6,
        "BUR",
        "Right wrist up, right index finger, right wrist down, left index finger.",
    ),
    Trick(
        "Sledgehammer",
        "R' F R F'",
        6,
        "UFR",
        "Right wrist down, right index finger for F, wrist up, right thumb for F'.",
    ),
    Trick(
        "Sune",
        "R U R' U R U2 R'",
        6,
        "BUR",
        "The lesson's Swapper. The right wrist rocks, and the right index finger makes each U.",
    ),
)


def tricks_in(codes: bytes) -> list[Trick]:
    """Those of an algorithm, the longest first. A turn within a trigger is not listed again."""
    found = []
    for trick in reversed(TRICKS):
        if (own := codes_of(trick.moves)) in codes:
            found.append(trick)
            codes = codes.replace(own, b"\xff")
    return found
