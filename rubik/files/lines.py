"""A file's text as it arrives, within the limits on its size."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from ..errors import InputError
from .decoding import decode

MAX_FILE = 100_000_000  # bytes that are held in memory at once
Read = Callable[[], bytes]  # returns a file's next bytes, and nothing at the end
_OTHER_FILES = {
    b"PK\3\4": "a spreadsheet or zip archive; save it as CSV, or unpack it",
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file; save it as CSV or plain text",
    b"\x1f\x8b": "a gzip archive; unpack it",
    b"%PDF": "a PDF; copy its scrambles into a text file",
    b"SQLite format": "a database, such as a history, and no export",
}


def check_size(size: int, limit: int = MAX_FILE) -> None:
    """Raise InputError for more bytes than the limit."""
    if size > limit:
        raise InputError(f"the file is too large: the limit is {limit // 10**6} MB")


def blocks(read: Read, limit: int = MAX_FILE, streams: bool = True) -> Iterator[str]:
    """Whole lines, as soon as they are read, each ending in a newline. Raises InputError.

    Unless it `streams`, all after the plain ASCII is one block, so that it has one encoding.
    """
    first, held, is_held = read(), bytearray(), False
    for magic, kind in _OTHER_FILES.items():
        if first.startswith(magic):
            raise InputError(f"this is {kind}")
    if bytes(8) in first[:1024]:
        raise InputError("this is not a text file")
    for data in chain([first], iter(read, b"")) if first else ():
        held += data
        check_size(len(held), limit)
        # UTF-16 cannot be cut at a byte, so it is always read whole.
        is_held = is_held or 0 in data or not (streams or data.isascii())
        if not is_held and (end := max(data.rfind(b"\n"), data.rfind(b"\r", 0, -1)) + 1):
            end += len(held) - len(data)
            yield _taken(held, end)
    if held:
        yield _taken(held, len(held))


def _taken(held: bytearray, end: int) -> str:
    data = bytes(held[:end])
    del held[:end]
    text = decode(data)
    return re.sub("\r\n?", "\n", text) if "\r" in text else text


def joined(texts: Iterable[str], limit: int = MAX_FILE) -> str:
    """The blocks as one text. Raises InputError as soon as they pass `limit` characters."""
    size, kept = 0, []
    for text in texts:
        check_size(size := size + len(text), limit)
        kept.append(text)
    return "".join(kept)


def read_text(read: Read, limit: int) -> str:
    """A whole text of at most `limit` characters. Raises InputError."""
    return joined(blocks(read, 4 * limit, streams=False), limit)


def split_lines(texts: Iterable[str]) -> Iterator[str]:
    """The lines of some blocks, without their ends."""
    return chain.from_iterable(text.removesuffix("\n").split("\n") for text in texts)


def opening(texts: Iterator[str]) -> tuple[str, Iterator[str]]:
    """How the text begins, white space aside; and all of its blocks again."""
    seen = deque[str]()
    for text in texts:
        seen.append(text.lstrip("\ufeff"))
        if (start := text[:100_000].lstrip("\ufeff \t\n")) or len(seen) > 100:
            return start, chain((seen.popleft() for _ in range(len(seen))), texts)  # keeps none
    return "", iter(seen)
