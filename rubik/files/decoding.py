"""From bytes to text, and from text to JSON."""

import json
from typing import Any

from ..errors import InputError

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decode(data: bytes) -> str:
    """The text, whichever program saved it."""
    from chardet import detect  # a request to the page needs only `load_json`

    found = detect(data, include_encodings=_ENCODINGS, max_bytes=len(data))
    if found["encoding"] == "Windows-1252" and len(lines := data.splitlines(True)) > 1:
        return "".join(map(decode, lines))  # one stray byte must not garble the lines of UTF-8
    return data.decode(found["encoding"] or "utf-8", "replace")


def load_json(text: str) -> Any:
    """Raises InputError."""
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        problem = f"{error.msg.removesuffix(' at').lower()} at character {error.pos + 1:,}"
    except (RecursionError, ValueError):
        problem = "it is nested too deeply, or has a number that is too long"
    raise InputError(f"the JSON is damaged or cut short: {problem}")
