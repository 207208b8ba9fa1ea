"""From bytes to text, and from text to JSON."""

import json
import re
from typing import Any

from ..errors import InputError

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WINDOWS = ("cp1252", "cp1251", "gb18030", "cp932", "cp949")  # as spreadsheets save CSV
# The cells that are not ASCII. Among a thousand scrambles, the library would not see them.
_WORDS = re.compile(rb'(?<![A-Za-z])[A-Za-z]*+[\x80-\xff][^;,"\t\r\n]*+')


def decode(data: bytes) -> str:
    """The text, whichever program saved it."""
    from chardet import detect  # a request to the page needs only `load_json`

    words = data if 0 in data or data.isascii() else b"\n".join(_WORDS.findall(data))
    found = detect(words, include_encodings=(*_UNICODE, *_WINDOWS))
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
