"""From bytes to text, and from text to JSON."""

import json
from typing import Any

from ..errors import InputError

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]


def decode(data: bytes) -> str:
    """The text, whichever program saved it."""
    from charset_normalizer import from_bytes  # a request to the page needs only `load_json`

    # Notation is no prose, so no reading is ruled out for looking odd.
    return str(from_bytes(data, cp_isolation=_ENCODINGS, threshold=1e9).best())


def load_json(text: str) -> Any:
    """Raises InputError."""
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        problem = f"{error.msg.removesuffix(' at').lower()} at character {error.pos + 1:,}"
    except (RecursionError, ValueError):
        problem = "it is nested too deeply, or has a number that is too long"
    raise InputError(f"the JSON is damaged or cut short: {problem}")
