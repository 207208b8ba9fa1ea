"""From bytes to text, and from text to JSON."""

import codecs
import json
from typing import Any

from ..errors import InputError

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("rubik.windows", _as_windows)


def decode(data: bytes) -> str:
    """The text, whichever program saved it. Bytes that are no Unicode are Windows-1252."""
    from chardet import detect  # a request to the page needs only `load_json`

    found = detect(data, include_encodings=_UNICODE, no_match_encoding="utf-8")
    return data.decode(found["encoding"] or "utf-8", "rubik.windows")


def load_json(text: str) -> Any:
    """Raises InputError."""
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        problem = f"{error.msg.removesuffix(' at').lower()} at character {error.pos + 1:,}"
    except (RecursionError, ValueError):
        problem = "it is nested too deeply, or has a number that is too long"
    raise InputError(f"the JSON is damaged or cut short: {problem}")
