"""Color names, and the symbols that stand for them on one cube."""

from functools import lru_cache

from ..errors import InputError, quote

COLORS = ("white", "yellow", "green", "blue", "red", "orange")
STANDARD = "WRGYOB"  # the symbols on U R F D L B: white on top, green in front
BY_LETTER = {color[0].upper(): color for color in COLORS}


@lru_cache(maxsize=256)
def color_names(scheme: str) -> tuple[str, ...]:
    """The color of each of a cube's six symbols, in the order U R F D L B.

    One odd symbol among five color letters (K for a black face, say) takes the color left over.
    Other symbols name no color and count as the standard ones, so white is the U center.
    """
    missing = [color for letter, color in BY_LETTER.items() if letter not in scheme]
    if len(missing) > 1:
        return color_names(STANDARD)
    return tuple(BY_LETTER.get(symbol) or missing[0] for symbol in scheme)


def read_color(text: str) -> str:
    """One color, by its name or first letter. Raises InputError."""
    word = text.strip().lower()
    if word in COLORS:
        return word
    if word.upper() in BY_LETTER:
        return BY_LETTER[word.upper()]
    raise InputError(f"{quote(text)} is not a color; use {', '.join(COLORS[:-1])} or orange")


@lru_cache(maxsize=256)
def read_colors(text: str) -> tuple[str, ...]:
    """A color, a comma list of colors, or `any`. Raises InputError."""
    if text.strip().lower() == "any":
        return COLORS
    return tuple(dict.fromkeys(read_color(word) for word in text.split(",")))
