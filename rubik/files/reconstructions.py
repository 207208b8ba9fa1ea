"""JSON lines that each hold a `scramble` and a `solution`."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..errors import InputError
from ..reading.notation import is_link
from ..reading.text import MAX_TEXT
from .decoding import decode, split_lines
from .json_text import load
from .rows import BAD_ROW, Skipped


class Reconstruction(NamedTuple):
    """One solve, with the `id` that its line gives it, if any."""

    line: int
    scramble: str
    solution: str
    id: str | int | None


def read_reconstructions(read: Callable[[], bytes]) -> Iterator[Reconstruction | Skipped]:
    """Stream the solves of a file, as `read_rows` does its scrambles."""
    for number, line in enumerate(split_lines(decode(read)), 1):
        if text := line.strip("\ufeff \t"):
            try:
                yield _read_line(number, text)
            except InputError as error:
                yield Skipped(number, BAD_ROW, str(error))


def _read_line(number: int, text: str) -> Reconstruction:
    if len(text) > MAX_TEXT:
        raise InputError(f"the line is too long: the limit is {MAX_TEXT:,} characters")
    match load(text) if text.startswith("{") else None:
        case dict(fields):
            scramble, solution, name = map(fields.get, ("scramble", "solution", "id"))
            if any(isinstance(one, str) and is_link(one) for one in (scramble, solution)):
                scramble, solution = scramble or "", solution or ""  # a link can stand for both
            if isinstance(scramble, str) and isinstance(solution, str):
                name = name if isinstance(name, str | int) else None
                return Reconstruction(number, scramble, solution, name)
    raise InputError('each line must be a JSON object with the texts "scramble" and "solution"')
