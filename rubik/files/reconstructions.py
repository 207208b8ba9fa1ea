"""Solves that each hold a `scramble` and a `solution`: JSON lines, or one JSON array."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import InputError
from ..reading.notation import is_link
from ..reading.text import MAX_TEXT
from .decoding import load_json
from .lines import Read, blocks, joined, opening, split_lines
from .rows import BAD_ROW, Skipped


class Reconstruction(NamedTuple):
    """One solve, with the `id` that its file gives it, if any. In an array, `line` counts them."""

    line: int
    scramble: str
    solution: str
    id: str | int | None


def read_reconstructions(read: Read) -> Iterator[Reconstruction | Skipped]:
    """Stream the solves of a file, as `read_rows` does its scrambles. Raises InputError."""
    start, texts = opening(blocks(read))
    if re.match(r"\[\s*(?:[{\]]|$)|\{ *\n", start):
        document = load_json(joined(texts))
        for number, fields in enumerate(document if isinstance(document, list) else [document], 1):
            yield _solve(number, fields)
        return
    for number, line in enumerate(split_lines(texts), 1):
        if len(line) > MAX_TEXT:
            problem = f"the line is too long: the limit is {MAX_TEXT:,} characters"
            yield Skipped(number, BAD_ROW, problem)
        elif text := line.strip("\ufeff \t"):
            try:
                yield _solve(number, load_json(text) if text.startswith("{") else None)
            except InputError as error:
                yield Skipped(number, BAD_ROW, str(error))


def _solve(number: int, fields: object) -> Reconstruction | Skipped:
    if isinstance(fields, dict):
        scramble, solution, name = map(fields.get, ("scramble", "solution", "id"))
        if any(isinstance(one, str) and is_link(one) for one in (scramble, solution)):
            scramble, solution = scramble or "", solution or ""  # a link can stand for both
        if isinstance(scramble, str) and isinstance(solution, str):
            name = name if isinstance(name, str | int) else None
            return Reconstruction(number, scramble, solution, name)
    problem = 'each solve must be a JSON object with the texts "scramble" and "solution"'
    return Skipped(number, BAD_ROW, problem)
