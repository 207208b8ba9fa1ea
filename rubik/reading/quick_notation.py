"""Read bare turns, such as `R U2 F'`, quickly. Any other text gives None: ask the parser."""

from ..moves import CODES

_LIMIT = 10_000  # characters; longer text goes to the parser, which enforces the limits
_code_named = CODES.__getitem__


def quick_codes(text: str) -> bytes | None:
    """The turn codes of a text."""
    try:
        return bytes(map(_code_named, text.split())) if len(text) < _LIMIT else None
    except KeyError:
        return None
