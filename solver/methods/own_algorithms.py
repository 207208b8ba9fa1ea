"""Read a cuber's own OLL and PLL algorithms: one a line, perhaps with a name that plays no part."""

import os
import re
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from rubik import InputError
from rubik.algorithm import codes_of
from rubik.errors import quote
from rubik.reading.text import MAX_TEXT

from ..styles import FileName, OwnAlgorithms
from .last_layer import case_solved_by

_NAME = r"(?i)^\s*(?:[op]ll\s+)?(?![RLUDBMS]w?['2]*\s(?!perm))\S+\s+(?:perm\s+)?"
_PARTS = 4  # of a line that are tried


class AlgorithmFile(NamedTuple):
    algorithms: OwnAlgorithms
    refused: tuple[str, ...]  # a message for each line that holds none


def read_algorithms(path: FileName, strict: bool = False) -> AlgorithmFile:
    """Raises OSError, and InputError if the file holds none or, if `strict`, any line does."""
    if path is None:
        return AlgorithmFile((), ())
    with open(os.fspath(path), "rb") as file:
        return algorithms_in(file.read(4 * MAX_TEXT + 1), strict)


def algorithms_in(data: bytes, strict: bool) -> AlgorithmFile:
    """As `read_algorithms`, from a file's bytes."""
    found = _read(data)
    if not found.algorithms or (strict and found.refused):
        raise InputError("\n  ".join(found.refused[:20]) or "the file of algorithms holds none")
    return found


@lru_cache(maxsize=2)
def _read(data: bytes) -> AlgorithmFile:
    from rubik.files.decoding import read_text  # all the file readers would load with it

    algorithms, refused = [], []
    for number, line in enumerate(read_text(BytesIO(data).read, MAX_TEXT).split("\n"), 1):
        if not (text := re.sub(r"(?:^|\s)#.*|//.*", "", line).strip('\ufeff \t;,"')):
            continue
        if found := next(filter(None, map(_case_of, _readings(text))), None):
            algorithms.append(found)
        else:
            refused.append(f"line {number}: {quote(text)} is not a last-layer algorithm")
    return AlgorithmFile(tuple(algorithms), tuple(refused))


def _readings(line: str) -> Iterator[str]:
    """What may be the moves on a line, the longest first. A name such as F reads as moves too."""
    line = re.sub(r"\([^()]*[acg-kn-qtv][^()]*\)", " ", line)  # a remark
    if "[" in line:
        yield from (line, re.sub(r"^[^\[]*?[:=;,\t|]", "", line))
        return
    for part in sorted(re.split(r'[:=;,\t|"]| - ', line), key=len, reverse=True)[:_PARTS]:
        yield part
        yield re.sub(_NAME, "", part)


def _case_of(text: str) -> tuple[str, bytes, bool] | None:
    try:
        found = case_solved_by(codes_of(text))
        return found and (*found, "w" not in text)
    except InputError:
        return None
