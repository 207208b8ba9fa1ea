"""From a file's bytes to its lines, whichever program saved it."""

import codecs
from collections.abc import Callable, Iterable, Iterator
from io import IncrementalNewlineDecoder

from ..errors import InputError
from ..reading.text import MAX_TEXT

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = {
    b"PK\3\4": "a spreadsheet or zip archive; save it as CSV, or unpack it",
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file; save it as CSV or plain text",
    b"\x1f\x8b": "a gzip archive; unpack it",
    b"%PDF": "a PDF; copy its scrambles into a text file",
}


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 most likely come from an older Windows program."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("rubik-windows", _as_windows)


def _decoder(head: bytes) -> codecs.IncrementalDecoder:
    for magic, kind in _BINARY.items():
        if head.startswith(magic):
            raise InputError(f"this is {kind}")
    encoding = next((name for mark, name in _MARKS if head.startswith(mark)), None)
    even, odd = head[:64:2], head[1:64:2]
    if not encoding and (even.count(0) > len(even) / 2) != (odd.count(0) > len(odd) / 2):
        encoding = "utf-16-be" if even.count(0) > odd.count(0) else "utf-16-le"
    if encoding:
        return codecs.getincrementaldecoder(encoding)("replace")
    if head[:1024].count(0) > 1:
        raise InputError("this is not a text file")
    return codecs.getincrementaldecoder("utf-8-sig")("rubik-windows")


def decode(read: Callable[[], bytes]) -> Iterator[str]:
    """A file's text in pieces, as soon as each is read, with every line end as a newline."""
    data = read()
    while 0 < len(data) < 4 and not data.endswith(b"\n") and (more := read()):
        data += more
    decoder = IncrementalNewlineDecoder(_decoder(data), translate=True)
    while data:
        yield decoder.decode(data)
        data = read()
    yield decoder.decode(b"", final=True)


def read_text(read: Callable[[], bytes], limit: int) -> str:
    """A whole text. Raises InputError as soon as it passes `limit` characters."""
    return "".join(limited(decode(read), limit))


def limited(pieces: Iterable[str], limit: int) -> Iterator[str]:
    """The pieces of a text. Raises InputError as soon as they pass `limit` characters."""
    size = 0
    for piece in pieces:
        if (size := size + len(piece)) > limit:
            raise InputError(f"the text is too long: the limit is {limit:,} characters")
        yield piece


def split_lines(pieces: Iterable[str]) -> Iterator[str]:
    """Lines without their ends. One past MAX_TEXT is yielded at once, cut but still too long."""
    rest, skipping = "", False
    for piece in pieces:
        *lines, rest = (rest + piece).split("\n")
        if lines:
            yield from lines[skipping:]
            skipping = False
        if len(rest) > MAX_TEXT and not skipping:
            yield rest
            skipping = True
        if skipping:
            rest = ""
    if rest:
        yield rest
