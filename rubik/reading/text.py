"""Undo what word processors, phones and web pages do to pasted text."""

import re
import unicodedata

MAX_TEXT = 1_000_000  # characters in one scramble, solution or state

# Primes go first: normalization leaves most of them alone and splits the acute accent in two.
_PRIMES = str.maketrans(dict.fromkeys("’‘′ʼ´`｀", "'"))
_INVISIBLE = re.compile(
    "[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]|\x1b\\[[0-9;]*m"
)
# Normalization takes quadratic time over a run of combining marks, so it gets short runs.
_NOT_ASCII = re.compile("[\0-\x7f]?[^\0-\x7f]{1,64}")


def clean(text: str) -> str:
    """`text` with ASCII primes and line ends, no invisible characters, and in NFKC."""
    text = _INVISIBLE.sub("", text.translate(_PRIMES))
    if not text.isascii():
        text = _NOT_ASCII.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def describe(character: str) -> str:
    """A character for a message, with its code point where it could pass for another."""
    if character.isascii() and character.isprintable():
        return f'"{character}"'
    point = f"U+{ord(character):04X} {unicodedata.name(character, '')}".rstrip()
    return f'"{character}" ({point})' if character.isprintable() else point
