"""Split delimited lines into cells, where the writer did not always escape its quotes."""

import csv
from collections import deque
from collections.abc import Iterator

Lines = Iterator[tuple[int, str]]  # with their numbers
Records = Iterator[tuple[int, list[str]]]
SEPARATORS = ";\t,|"
_TALLEST = 200  # lines in one cell


def split(line: str, separator: str) -> list[str]:
    """The cells of one line."""
    return next(records(iter([(0, line)]), separator))[1]


def records(lines: Lines, separator: str) -> Records:
    """CSV records. A quote that is never properly closed is text, and swallows no later row."""
    ahead: deque[tuple[int, str]] = deque()

    def take() -> tuple[int, str] | None:
        return ahead.popleft() if ahead else next(lines, None)

    def feed(taken: list[tuple[int, str]]) -> Iterator[str]:
        yield taken[0][1].rstrip(" ") + "\n"
        while len(taken) < _TALLEST and (more := take()):
            taken.append(more)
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
        yield number, cells


def twisty_records(lines: Lines, width: int) -> Records:
    """Twisty Timer's records: every cell in quotes, and nothing escaped in the last one."""
    held: list[tuple[int, str]] = []

    def cells() -> Records:
        """The record, and then each line after its closing quote as a row of one cell."""
        closed = [at for at, (_, line) in enumerate(held, 1) if line.rstrip("; ").endswith('"')]
        end = max(closed, default=len(held))
        text = "\n".join(line for _, line in held[:end]).rstrip("; ")
        yield held[0][0], text.removeprefix('"').removesuffix('"').split('";"', width - 1)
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
