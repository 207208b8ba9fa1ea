"""Split delimited lines into cells, where the writer did not always escape its quotes."""

import csv
import re
from collections import deque
from collections.abc import Iterator

from ..reading.quick_notation import quick_codes
from .times import tidied

Lines = Iterator[tuple[int, str]]  # with their numbers
Records = Iterator[tuple[int, list[str]]]
SEPARATORS = ";\t,|"
EMPTY = '";, \t|'  # all that a spreadsheet's empty row holds
_TALLEST = 200  # lines in one cell
_ONE_CELL = re.compile(r'"((?:[^"]|"")*+)"[;,\t ]*')
_FORMULA = re.compile(r"'*(?:\s*[=+\-@＝＋－＠]|[\t\r])")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_NUMBER = re.compile(
    rf"'*(?:(?=.*\d)(?:[\d\s.,:/e%+()$€£-]|{_MONTH}|[ap]m)+|true|false)", re.IGNORECASE | re.DOTALL
)
_LONGEST_NUMBER = 40  # characters


def guarded(text: str, is_words: bool = True) -> str:
    """With an apostrophe before what a spreadsheet would run as a formula.

    If the text `is_words`, 1/2 and Jan 5 must not become a date either.
    """
    is_number = is_words and len(text.lstrip("'")) < _LONGEST_NUMBER and _NUMBER.fullmatch(text)
    return "'" + text if is_number or _FORMULA.match(text) else text


def unguarded(cell: str) -> str:
    """The text that `guarded` made this cell of."""
    return cell[1:] if cell.startswith("'") and guarded(cell[1:]) == cell else cell


def unwrap(line: str) -> str:
    """A line that a spreadsheet took for one cell and put in quotes, as it was before."""
    found = _ONE_CELL.fullmatch(line)
    return found[1].replace('""', '"') if found else line


def split(line: str, separator: str) -> list[str]:
    """The cells of one line."""
    return next(records(iter([(0, line)]), separator, 0))[1]


def records(lines: Lines, separator: str, width: int) -> Records:
    """CSV records of about `width` cells. A stray quote is text, and swallows no later row."""
    ahead: deque[tuple[int, str]] = deque()

    def take() -> tuple[int, str] | None:
        return ahead.popleft() if ahead else next(lines, None)

    def is_row(line: str) -> bool:
        parts = line.split(separator)
        has_scramble = any(len(quick_codes(part) or b"") > 3 for part in parts)
        return len(parts) >= max(2, width) or (len(parts) > 1 and has_scramble)

    def feed(taken: list[tuple[int, str]]) -> Iterator[str]:
        """The lines of one record. No record has two that would each pass for a row."""
        yield taken[0][1].rstrip(" ") + "\n"
        rows = int(is_row(taken[0][1]))
        while len(taken) < _TALLEST and (more := take()):
            taken.append(more)
            if (rows := rows + is_row(more[1])) > 1:
                return
            yield more[1].rstrip(" ") + "\n"

    while first := take():
        number, line = first
        cells, taken = line.split(separator), [first]
        if '"' in line:
            try:
                reader = csv.reader(
                    feed(taken), delimiter=separator, skipinitialspace=True, strict=True
                )
                cells = next(reader)
            except csv.Error:
                ahead.extendleft(reversed(taken[1:]))
                cells = _unescaped(line, separator)
        yield number, [tidied(cell.strip()) for cell in cells]


def _unescaped(line: str, separator: str) -> list[str]:
    """The cells of a line whose writer did not escape its quotes."""
    joint = f'"{separator}"'
    if line.startswith('"') and joint in line:
        return line.rstrip()[1:].removesuffix('"').split(joint)
    return line.split(separator)


def twisty_records(lines: Lines, width: int) -> Records:
    """Twisty Timer's records: every cell in quotes, and nothing escaped in the last one."""
    held: list[tuple[int, str]] = []

    def cells() -> Records:
        """The record, and then each line after its closing quote as a row of one cell."""
        closed = [at for at, (_, line) in enumerate(held, 1) if line.rstrip("; ").endswith('"')]
        end = max(closed, default=len(held))
        text = "\n".join(line for _, line in held[:end]).rstrip("; ")
        parts = text.removeprefix('"').removesuffix('"').split('";"', width - 1)
        yield held[0][0], [tidied(part.strip()) for part in parts]
        yield from ((number, [line]) for number, line in held[end:])

    for number, line in lines:
        if not line.strip('";, \t') and not (held and line.strip() == '"'):
            continue
        opens = line.count(";") >= width - 2 or (line.startswith('"') and '";"' in line)
        if held and (opens or len(held) == _TALLEST):
            yield from cells()
            held = []
        held.append((number, line))
    if held:
        yield from cells()
