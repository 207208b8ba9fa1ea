"""Read a cuber's own OLL and PLL algorithms, from a list, a table or JSON. Names play no part."""

import os
import re
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from itertools import pairwise
from typing import NamedTuple

from rubik import InputError
from rubik.algorithm import codes_of
from rubik.errors import quote
from rubik.reading.text import MAX_TEXT

from ..hands.styles import FileName
from .last_layer import case_solved_by
from .sets import Listed, OwnAlgorithms

_MOST_WORDS = 6  # in a name
_PARTS = 8  # of a line that are tried
_NO_ALGORITHMS = re.compile("setup|scramble|inverse|before|after", re.IGNORECASE)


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
        raise InputError("\n  ".join(found.refused[:5]) or "the file of algorithms holds none")
    return found


@lru_cache(maxsize=2)
def _read(data: bytes) -> AlgorithmFile:
    from rubik.files.decoding import load_json  # all the file readers would load with these
    from rubik.files.lines import read_text

    text = read_text(BytesIO(data).read, MAX_TEXT).lstrip("\ufeff")
    if re.match(r'\s*(?:\{|\[\s*["{])', text):
        found = (_case_of(one) or _on_line(one) for one in _texts(load_json(text)))
        return AlgorithmFile(tuple(dict.fromkeys(filter(None, found))), ())
    algorithms: list[Listed] = []
    refused: list[str] = []
    unwanted: list[int] = []  # a table's columns of setups
    for number, line in enumerate(text.split("\n"), 1):
        if not (line := re.sub(r"(?:^|\s)#(?!\d).*|//.*", "", line)).strip(' \t;,"'):
            continue
        cells = re.split("[;,\t|]", line)
        kept = [cell for at, cell in enumerate(cells) if at not in unwanted]
        if own := _on_line(",".join(kept) if unwanted else line.strip(' \t;,"')):
            algorithms.append(own)
        elif sum(map(_is_move, re.split(r'[\s;,|"()]+', line))) < 2 and _is_heading(line):
            unwanted = [at for at, cell in enumerate(cells) if _NO_ALGORITHMS.search(cell)]
        else:
            refused.append(f"line {number}: {quote(line.strip())} is not a last-layer algorithm")
    return AlgorithmFile(tuple(algorithms), tuple(refused))


def _texts(document: object) -> Iterator[str]:
    """Every text of a JSON document that may be an algorithm, in order. Some sheets use keys."""
    waiting = [document]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            items = [item for item in value.items() if not _NO_ALGORITHMS.search(item[0])]
            waiting += [one for item in items for one in item][::-1]
        elif isinstance(value, list):
            waiting += value[::-1]
        elif isinstance(value, str) and len(value) < 300:
            yield value


def _is_heading(line: str) -> bool:
    """Whether a line is a table's header, the rule under it, or the title of a set."""
    words = r"\b(?:alg|algorithm|case|name|moves|[op]ll|zbll|coll|perm)s?\d?\b|^[\s|:-]+$"
    return bool(re.search(words, line, re.IGNORECASE))


def _is_move(word: str) -> bool:
    return bool(re.fullmatch(r"[(\[]*[RLFBUDMESrlfbudxyz]w?['’2]*[)\]]*", word))


def _on_line(line: str) -> Listed | None:
    return next(filter(None, map(_case_of, _readings(line))), None)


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


def _case_of(text: str) -> Listed | None:
    try:
        found = case_solved_by(codes_of(text))
        return found and Listed(*found, "w" not in text)
    except InputError:
        return None
