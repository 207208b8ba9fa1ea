"""Read files of scrambles as people have them. The format is told by the content."""

import os
import re
from collections.abc import Callable, Iterator
from itertools import chain, islice

from ..errors import InputError, quote
from .by_event import other_solves
from .lines import Read, blocks, check_size, opening, split_lines
from .rows import TITLE, Entry, Progress, Row, Skipped, Solve

__all__ = ["Progress", "Row", "Skipped", "Solve", "read_rows", "solves_at", "solves_in"]

_PREAMBLE = 50  # lines that may stand above a table
_TOLD = 500  # lines between two reports of progress


def read_rows(
    read: Read, strict: bool = False, progress: Progress = None
) -> Iterator[Row | Skipped]:
    """Stream the rows of a file. `read` returns its next bytes, and nothing at the end.

    Of a timer's solves, only whole ones of the 3x3x3 are rows. If `strict`, that holds for
    scrambles without times too. `progress` hears how many characters have been worked through.
    Raises InputError if the file as a whole cannot be read.
    """
    from .whole_solves import sort_out  # whoever needs only `Solve` does not wait for the readers

    start, texts = opening(blocks(read, streams=not strict))
    if re.match(r"\{|\[\s*\{", start):
        from .json_exports import read_document

        if re.match(r'\{[^\n{\[]*"solution"', start):
            problem = "these are JSON lines, not a timer's export"
            raise InputError(problem, advice="; `rubik review` reads solves")
        return sort_out(read_document(texts, progress), strict)
    lines = split_lines(texts)
    return sort_out(_read_lines(_told(lines, progress) if progress else lines, strict), strict)


def solves_in(read: Read, progress: Progress = None) -> Iterator[Solve | Skipped]:
    """The whole solves of a file, each with its number; other puzzles' come last.

    A solve needs no scramble. One whose scramble is bad comes after the row that says so.
    Raises InputError.
    """
    size, others, sessions = 0, list[Skipped](), set[str]()

    def limited() -> bytes:
        nonlocal size
        check_size(size := size + len(data := read()))
        return data

    for row in read_rows(limited, strict=True, progress=progress):
        if isinstance(row, Row):
            scramble = row.start.scramble or row.start.cube.colors
            sessions.add(row.solve.session)
            yield row.solve._replace(scramble=scramble, number=row.solve.number or row.line)
        elif row.other:
            others.append(row)
        else:
            if row.is_error or not row.solve:
                yield row
            if row.solve:
                sessions.add(row.session)
                yield row.solve._replace(number=row.solve.number or row.line)
    yield from other_solves(others, sessions)


def solves_at(path: str | os.PathLike[str]) -> Iterator[Solve | Skipped]:
    """`solves_in` the file at a path. Raises OSError too."""
    with open(path, "rb") as file:
        check_size(os.fstat(file.fileno()).st_size)
        yield from solves_in(lambda: file.read(1 << 16))


def _told(lines: Iterator[str], progress: Callable[[int], None]) -> Iterator[str]:
    done = 0
    for number, line in enumerate(lines):
        yield line
        done += len(line) + 1
        if number % _TOLD == 0:
            progress(done)


def _read_lines(lines: Iterator[str], strict: bool) -> Iterator[Entry | Row | Skipped]:
    from .lists import holds_cube, read_list
    from .spreadsheets import SAMPLE, find_opening, read_spreadsheet
    from .time_lists import lists_times, read_times

    seen: list[str] = []
    for line in lines:
        if (first := find_opening(line)) or lists_times(line):
            sample = [line, *islice(lines, SAMPLE)]
            numbered = enumerate(chain(sample, lines), len(seen) + 1)
            if lists_times(*sample):
                table: Iterator[Entry | Skipped] | None = read_times(numbered, seen)
            else:
                table = first and read_spreadsheet(first, numbered, "".join(seen[-1:]))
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
