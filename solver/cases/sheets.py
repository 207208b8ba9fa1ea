"""Read a cuber's own algorithms, from a list, a table or JSON. Moves say which case each is for."""

import os
import re
import warnings
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from itertools import pairwise
from typing import NamedTuple

from rubik import InputError
from rubik.algorithm import codes_within
from rubik.errors import quote
from rubik.reading.text import MAX_TEXT

from ..hands.styles import FileName
from .pairs import Pairs, pair_solved_by
from .sets import LONGEST_ALGORITHM, Listed, OwnAlgorithms
from .sorting import Entered, any_solved_by, set_named, sorted_out

_MOST_WORDS = 6  # in a name
_LONGEST_TEXT = 300  # characters of an algorithm in JSON
_PARTS = 8  # of a line that are tried
_NO_ALGORITHMS = re.compile(
    r"setup|scramble|inverse|before|after|^\W*(?:note|comment)s?\W*$", re.IGNORECASE
)
_NO_NAMES = re.compile(r"(?:alg|algorithm|case|move|solution|main|alt\w*)s?\d?", re.IGNORECASE)


class AlgorithmFile(NamedTuple):
    algorithms: OwnAlgorithms
    refused: tuple[str, ...]  # a message for each line or text that holds none
    is_json: bool = False


def read_algorithms(path: FileName, strict: bool = False, into: str = "") -> AlgorithmFile:
    """Those of the last layer, or of pairs. They go `into` a named set if most of them fit it.

    Raises OSError, and InputError if the file holds none or, if `strict`, any line does.
    JSON may hold anything, so there `strict` only warns of the moves that were left out.
    """
    if path is None:
        return AlgorithmFile((), ())
    with open(os.fspath(path), "rb") as file:
        return algorithms_in(file.read(4 * MAX_TEXT + 1), strict, into)


def algorithms_in(data: bytes, strict: bool, into: str = "") -> AlgorithmFile:
    """As `read_algorithms`, from a file's bytes."""
    found = _read(data, into)
    problems = "\n  ".join(found.refused[:5])
    if not found.algorithms or (strict and problems and not found.is_json):
        raise InputError(problems or "the file of algorithms holds none")
    if strict and problems:
        warnings.warn(
            f"left out of the sheet, {len(found.refused):,} in all:\n  {problems}", stacklevel=2
        )
    return found


@lru_cache(maxsize=2)
def _read(data: bytes, into: str) -> AlgorithmFile:
    from rubik.files.decoding import load_json  # all the file readers would load with these
    from rubik.files.lines import read_text

    text = read_text(BytesIO(data).read, MAX_TEXT).lstrip("\ufeff")
    pairs = into == Pairs.name
    kind = f"{'an F2L' if pairs else 'a last-layer'} algorithm of up to {LONGEST_ALGORITHM} moves"
    is_json = bool(re.match(r'\s*(?:\{|\[\s*["{])', text))
    algorithms: list[Entered] = []
    refused: list[str] = []
    for found in _in_json(load_json(text), pairs) if is_json else _in_lines(text, pairs):
        if isinstance(found, Entered):
            algorithms.append(found)
        else:
            refused.append(found)
    kept, unfit = sorted_out(algorithms, into)
    return AlgorithmFile(kept, tuple(f"{one} is not {kind}" for one in refused + unfit), is_json)


def _in_lines(text: str, pairs: bool) -> Iterator[Entered | str]:
    """Each line's algorithm, or else the line and its place."""
    unwanted: list[int] = []  # a table's columns of setups
    heading = ""
    for number, line in enumerate(text.split("\n"), 1):
        if title := re.fullmatch(r"\s*(?:#+|//)([^;,|]{1,30})", line):
            heading = set_named(title[1]) or heading
        if not (line := re.sub(r"(?:^|\s)#(?!\d).*|//.*", "", line)).strip(' \t;,"'):
            continue
        cells = re.split("[;,\t|]", line)
        kept = [cell for at, cell in enumerate(cells) if at not in unwanted]
        place = f"line {number}: {quote(line.strip())}"
        if own := _on_line(",".join(kept) if unwanted else line.strip(' \t;,"'), pairs):
            yield Entered(own, heading, place)
        elif _count_moves(line) < 2 and _is_heading(line):
            unwanted = [at for at, cell in enumerate(cells) if _NO_ALGORITHMS.search(cell)]
            heading = set_named(line) if sum(map(bool, cells)) == 1 else heading
        else:
            yield place


def _in_json(document: object, pairs: bool) -> Iterator[Entered | str]:
    """Each text's algorithm in order, or else the text and its name if it is mostly moves.

    Some sheets have their algorithms as keys.
    """
    waiting = [("", "", document)]
    while waiting:
        heading, name, value = waiting.pop()
        if isinstance(value, dict):
            name = given if isinstance(given := value.get("name"), str) else name
            for key, inner in reversed(value.items()):
                if not _NO_ALGORITHMS.search(key):
                    under = name if _NO_NAMES.fullmatch(key) else key
                    waiting += (set_named(key, heading), under, inner), (heading, name, key)
        elif isinstance(value, list):
            waiting += [(heading, name, inner) for inner in reversed(value)]
        elif isinstance(value, str):
            is_short = len(value) < _LONGEST_TEXT
            place = f"{quote(value)}{f', under {quote(name)},' if name else ''}"
            if is_short and (own := _case_of(value, pairs) or _on_line(value, pairs)):
                yield Entered(own._replace(name=own.name or name), heading, place)
            elif 2 * _count_moves(value) > max(4, len(value.split())):
                yield place


def _count_moves(text: str) -> int:
    return sum(map(_is_move, re.split(r'[\s;,|"()+]+', text)))


def _is_heading(line: str) -> bool:
    """Whether a line is a table's header, the rule under it, or the title of a set."""
    words = "alg|algorithm|case|name|moves|[op]ll|f2l|zbll|coll|cmll|wv|winter|ollcp|1lll|perm"
    return bool(re.search(rf"\b(?:{words})s?\d?\b|^[\s|:-]+$", line, re.IGNORECASE))


def _is_move(word: str) -> bool:
    return bool(re.fullmatch(r"[(\[]*[RLFBUDMESrlfbudxyz]w?['’2]*[)\]]*", word))


def _on_line(line: str, pairs: bool) -> Listed | None:
    """Under the name that stands before it."""
    for reading in _readings(line):
        if own := _case_of(reading, pairs):
            start = re.search(r"\W+".join(map(re.escape, re.findall(r"\w+", reading))), line)
            name = line[: start.start()] if start else ""
            return own._replace(name=" ".join(re.sub(r'[:=;,|"–—→(\[]| - |->', " ", name).split()))
    return None


def _readings(line: str) -> Iterator[str]:
    """What may be the moves on a line. A name such as F reads as moves too."""
    line = re.sub(r"\([^()]*[acg-kn-qtv][^()]*\)", " ", line)  # a remark
    if "[" in line:
        yield from (line, re.sub(r"^[^\[]*?[:=;,\t|–—]", "", line))
        return
    for part in re.split(r'[:=;,\t|"–—→]| - |->', line)[:_PARTS]:
        words = part.split()
        # A name ends with a word that is no move, and holds no two moves in a row.
        name = [_is_move(word) for word in words[:_MOST_WORDS]]
        end = max((at for at, is_move in enumerate(name, 1) if not is_move), default=0)
        yield part
        if not any(map(all, pairwise(name[:end]))):
            yield " ".join(words[end:])
            if words[end:] and (end or words[0] in ("E", "F")):  # `F R' U' F'`, `PLL E x' R`
                yield " ".join(words[end + 1 :]) if words[end] in ("E", "F") else ""


def _case_of(text: str, pairs: bool) -> Listed | None:
    try:
        codes = codes_within(text, LONGEST_ALGORITHM)
    except InputError:
        return None
    if pairs:
        return pair_solved_by(codes)
    found = any_solved_by(codes)
    return found and found._replace(is_lower="w" not in text)
