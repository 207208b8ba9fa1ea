"""Small words, for the explanations of solutions and for the reports above them."""

from collections.abc import Sequence

EDGE_WORDS = (
    "A flipped edge shows the cross color on the side of the top or bottom layer, and takes two "
    "turns. Any other is good: from the top or middle layer, one turn can put it in."
)


def counted(number: int, noun: str) -> str:
    """`1 move`, `2 moves`."""
    return f"{number:,} {plural(noun, number)}"


def plural(noun: str, number: int) -> str:
    """The noun as it goes with this number."""
    return noun if number == 1 else f"{noun}s"


def listing(items: Sequence[str]) -> str:
    """`a`, `a and b`, `a, b and c`."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def sentence(text: str) -> str:
    """With a capital at the start, and the others left alone."""
    return text[:1].upper() + text[1:]
