"""The parser for WCA and SiGN notation, as people really write it."""

import re
from functools import cache
from typing import NoReturn

from ..errors import NotationError, point_at, quote
from ..moves import LAYERS, MAX_MOVES, Turn
from .labels import DATE, NUMBERING, label_end
from .text import describe

MAX_NESTING = 100
_MAX_DIGITS = 12


_LAYER = {name: layer for layer, name in enumerate(LAYERS)}
_LAYER |= {name.swapcase(): _LAYER[name] for name in "MESxyz"}
_LAYER |= {
    spelling: _LAYER[face + "w"]
    for face in "RLFBUD"
    for spelling in (face.lower(), face.lower() + "w", face.lower() + "W", face + "W")
}

# The middle layer seen from each face, and whether it turns with that face.
_SLICES = {"L": ("M", 1), "R": ("M", -1), "D": ("E", 1), "U": ("E", -1), "F": ("S", 1)}
_SLICES["B"] = ("S", -1)

_COUNT = r"\d{1,3} ?(?:[fhqs]|(?i:moves?|[hqsfe]tm))?\*?"
_LENGTH = rf"\({_COUNT}(?:(?<=[^\d]), ?{_COUNT})*\)(?=[ \t]*(?:\n|//|$))"  # (20f) ends a line
# Arrows and a raised dot mark regrips.
_SKIP = re.compile(rf"(?:[\s.↑↓·]+|//[^\n]*|/\*.*?\*/|{DATE.pattern}|{_LENGTH})*+", re.DOTALL)
_AMOUNT = r"(?P<before>'|prime|i)?(?P<digits>[0-9]+)?(?P<after>'|prime|i)?"
_MOVE = re.compile(
    r"(?:(?P<range>1-1|1-2|2-2|2)(?=[RLFBUD]w|[rlfbud]))?"
    rf"(?P<layer>[RLFBUDrlfbud][wW]?|[MESmesxyzXYZ]){_AMOUNT}"
)
# csTimer's files, Cubeast's files, and csTimer's links.
_STAMP = re.compile(r" ?@([0-9]{1,13})(?![0-9]|-[0-9]{2}-)|\[([0-9]{1,13})\]|/\*([0-9]{1,13})\*/")
_REPEAT = re.compile(rf"(?:[ ]*[*×][ ]*(?=[0-9]))?{_AMOUNT}")
_TIMES_X = re.compile(r"[xX][0-9]+|[ ]+[xX](?:[3-9]|[0-9]{2})[0-9]*")
_LETTERS = re.compile(r"[A-Za-z]+")
_WORD = re.compile(r"[a-z]{3,}|^[A-Z][a-z]{2}$")
_INNER_LAYERS = re.compile(r"[0-9]+(?:-[0-9]+)?[RLFBUDrlfbud]w?")
_AT_ONCE = re.compile(r"(?:\+| \+ )(?=[RLFBUDrlfbudMESxyz])")  # U+D'
_TAIL = re.compile(rf"(?!{_AT_ONCE.pattern})[w'0-9+\-−–]+")
OTHER_PUZZLES = {
    "Square-1": r"\(\s*+-?\d\s*,\s*-?\d\s*\)",
    "Megaminx": r"[RD](?:\+\+|--)",
    "Clock": r"\b(?:UR|DR|DL|UL|ALL)\d[+-]",
}
_PLAINLY_TIMED = re.compile(r"(?:(?:[URFDLB]w?|[MESxyz])[2']?@[0-9]{1,9}(?: |$))++")


def parse_moves(text: str, most: int = MAX_MOVES) -> list[Turn]:
    """The moves of a cleaned text, with groups and brackets expanded. Raises NotationError."""
    if _PLAINLY_TIMED.fullmatch(text) and text.count("@") <= most:  # as timers keep thousands
        words = (word.partition("@") for word in text.split())
        return [Turn(*_bare(move), int(millis)) for move, _, millis in words]
    return _Parser(text, most).sequence("", 0)


@cache
def _bare(move: str) -> tuple[int, int]:
    (turn,) = _Parser(move, 1).sequence("", 0)
    return turn.layer, turn.quarters


def invert(turns: list[Turn]) -> list[Turn]:
    """The turns that undo these."""
    return [turn.inverse for turn in reversed(turns)]


class _Parser:
    def __init__(self, text: str, most: int) -> None:
        self.text, self.most = text, most
        self.at = label_end(text)
        self.budget = 10 * most  # bounds the work on groups that are built and then dropped
        self.letters_end = 0

    def match(self, pattern: re.Pattern[str], at: int) -> re.Match[str]:
        """Match a pattern that may be empty, and so cannot fail."""
        found = pattern.match(self.text, at)
        assert found
        return found

    def fail(self, problem: str, start: int, end: int) -> NoReturn:
        for puzzle, pattern in OTHER_PUZZLES.items():
            if found := re.search(pattern, self.text):
                problem = f"this is a {puzzle} scramble; only the 3x3x3 cube is supported"
                start, end = found.span()
                break
        if "\n" in self.text.strip():
            line = self.text.count("\n", 0, start) + 1
            problem = f"line {line}: {problem}"
        raise NotationError(problem + point_at(self.text, start, end))

    def check_length(self, count: int, start: int) -> None:
        if count > self.most or self.budget < 0:
            self.fail(f"too long: the limit is {self.most:,} moves after expansion", start, self.at)

    def sequence(self, stops: str, depth: int) -> list[Turn]:
        """Read moves and groups up to the end of the text or one of `stops`."""
        turns: list[Turn] = []
        while True:
            start = self.at = self.match(_SKIP, self.at).end()
            character = self.text[start : start + 1]
            if not character or character in stops:
                return turns
            if character == ",":
                self.at += 1
            elif character in "([":
                turns += self.group(depth + 1)
            else:
                turns += self.at_once()
            self.check_length(len(turns), start)

    def group(self, depth: int) -> list[Turn]:
        start, opener = self.at, self.text[self.at]
        if depth > MAX_NESTING:
            self.fail(f"brackets are nested more than {MAX_NESTING} levels deep", start, start + 1)
        closer, stops = (")", ")]") if opener == "(" else ("]", ")],:")
        self.at += 1
        turns = self.sequence(stops, depth)
        separator = self.text[self.at : self.at + 1]
        if separator in (",", ":"):
            self.at += 1
            second = self.sequence(stops, depth)
            turns = turns + second + invert(turns) + (invert(second) if separator == "," else [])
        found = self.text[self.at : self.at + 1]
        if not found:
            self.fail(f'"{opener}" is never closed with "{closer}"', start, start + 1)
        if found != closer:
            advice = "; write [A, B] or [A: B]" if found in ",:" else ""
            self.fail(f'found "{found}" in place of "{closer}"{advice}', self.at, self.at + 1)
        self.at += 1
        if separator == "]" and len(turns) == 1:
            written = quote(self.text[start : self.at])
            self.fail(f"{written} may mean a rotation; write x, y or z for one", start, self.at)
        return self.repeat(turns, start)

    def repeat(self, turns: list[Turn], start: int) -> list[Turn]:
        if found := _TIMES_X.match(self.text, self.at):
            word = found[0].strip()
            problem = f"{quote(word)} could be a repeat or a rotation; write a repeat as (R U)3"
            self.fail(problem, found.end() - len(word), found.end())
        times = self.amount(self.match(_REPEAT, self.at))
        self.budget -= len(turns) * max(1, abs(times))
        self.check_length(len(turns) * abs(times), start)
        return (invert(turns) if times < 0 else turns) * abs(times)

    def at_once(self) -> list[Turn]:
        """A move, or some that are turned together and share the time of the last."""
        turns = [self.move()]
        while joint := _AT_ONCE.match(self.text, self.at):
            self.at = joint.end()
            turns.append(self.move())
        if len(turns) == 1:
            return turns
        return [turn._replace(millis=turn.millis or turns[-1].millis) for turn in turns]

    def move(self) -> Turn:
        self.refuse_word()
        found = _MOVE.match(self.text, self.at)
        if not found:
            self.refuse_character()
        layer, quarters = found["layer"], self.amount(found)
        if found["range"] == "1-1":
            layer = layer[0].upper()
        elif found["range"] == "2-2":
            layer, way = _SLICES[layer[0].upper()]
            quarters *= way
        spelling = layer if layer in "rlfbud" else ""
        if stamp := _STAMP.match(self.text, self.at):
            self.at = stamp.end()
            return Turn(_LAYER[layer], quarters, int(stamp[stamp.lastindex or 0]), spelling)
        return Turn(_LAYER[layer], quarters, None, spelling)

    def amount(self, found: re.Match[str]) -> int:
        self.at = found.end()
        tail = _TAIL.match(self.text, self.at)
        digits = found["digits"] or "1"
        if tail or (found["before"] and found["after"]) or len(digits) > _MAX_DIGITS:
            end = tail.end() if tail else self.at
            written = quote(self.text[found.start() : end])
            problem = "is too long" if len(digits) > _MAX_DIGITS else "is not a move"
            self.fail(f"{written} {problem}; write R, R', R2 or Rw", found.start(), end)
        return -int(digits) if found["before"] or found["after"] else int(digits)

    def refuse_word(self) -> None:
        """Keep `sexy` from being read as S E x y."""
        letters = _LETTERS.match(self.text, self.at) if self.at >= self.letters_end else None
        if letters:
            self.letters_end = letters.end()
            runs = _WORD.findall(re.sub("(?<=.)prime", " ", letters[0]))
            if any(letter in run for run in runs for letter in "mes"):
                problem = f"{quote(letters[0])} is a word, not moves; start a comment with //"
                self.fail(problem, *letters.span())

    def refuse_character(self) -> NoReturn:
        start, character = self.at, self.text[self.at]
        line = self.text.rfind("\n", 0, start) + 1
        numbering = NUMBERING.match(self.text, line)
        if line and numbering and numbering.end() > start:
            self.fail("this is more than one scramble; give one at a time", *numbering.span())
        if found := _INNER_LAYERS.match(self.text, start):
            problem = f"{quote(found[0])} is big-cube notation; on a 3x3x3, write Rw, M or x"
            self.fail(problem, *found.span())
        if character in ")]":
            problem = "closes nothing"
        elif character in "'0123456789":
            problem = "must follow its move with no space between, as in R' or R2"
        elif character == ":":
            problem = "belongs inside square brackets, as in [F: R U]"
        else:
            problem = "is not a move; moves are U R F D L B, Rw, M E S and x y z"
        self.fail(f"{describe(character)} {problem}", start, start + 1)
