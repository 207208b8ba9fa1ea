"""Read files of scrambles as people have them. The format is told by the content."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice

from ..errors import InputError, quote
from .decoding import decode, limited, split_lines
from .lists import holds_cube, read_list
from .rows import TITLE, Entry, Progress, Row, Skipped
from .spreadsheets import SAMPLE, find_opening, read_spreadsheet
from .whole_solves import sort_out

__all__ = ["MAX_EXPORT", "Progress", "Row", "Skipped", "read_rows"]

MAX_EXPORT = 100_000_000  # characters, for a file that has to be held in memory
_PREAMBLE = 50  # lines that may stand above a table


def read_rows(
    read: Callable[[], bytes], strict: bool = False, progress: Progress = None
) -> Iterator[Row | Skipped]:
    """Stream the rows of a file. `read` returns its next bytes, and nothing at the end.

    Of a timer's solves, only whole ones of the 3x3x3 are rows. If `strict`, that holds for
    scrambles without times too. `progress` hears how many characters have been worked through.
    Raises InputError if the file as a whole cannot be read.
    """
    pieces, head = decode(read), ""
    for piece in pieces:
        head += piece
        if head.strip() or len(head) > 100_000:
            break
    if head.lstrip("\ufeff \t\n").startswith("{"):
        from .json_exports import read_document
        from .json_text import escaped

        pieces = limited(chain([head.lstrip("\ufeff")], pieces), MAX_EXPORT)
        return sort_out(read_document("".join(map(escaped, pieces)), progress), strict)
    return sort_out(
        _read_lines(split_lines(_told(chain([head], pieces), progress)), strict), strict
    )


def _told(pieces: Iterator[str], progress: Progress) -> Iterator[str]:
    done = 0
    for piece in pieces:
        yield piece
        if progress:
            progress(done := done + len(piece))


def _read_lines(lines: Iterator[str], strict: bool) -> Iterator[Entry | Row | Skipped]:
    seen: list[str] = []
    for line in lines:
        if opening := find_opening(line):
            sample = [line, *islice(lines, SAMPLE)]
            table = read_spreadsheet(opening, enumerate(chain(sample, lines), len(seen) + 1))
            if table is None:
                seen += sample
                break
            titles = [(at, text.strip('";, \t')) for at, text in enumerate(seen, 1)]
            return chain([Skipped(at, TITLE, quote(text)) for at, text in titles if text], table)
        if line.strip() == "{" or line.lstrip().startswith('{"'):
            raise InputError(f"JSON starts on line {len(seen) + 1}: delete the text around it")
        seen.append(line)
        may_be_title = len(seen) == 1 and re.fullmatch(r'"?\w{3,6}[";,\s]*', line)  # F2L, BLD
        if len(seen) > _PREAMBLE or (holds_cube(line) and not may_be_title):
            break
    return read_list(chain(seen, lines), strict)
