"""The cube and the moves to review, from texts, links or the library's own objects."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeAlias

from rubik import Algorithm, Cube, InputError, NotationError, simplify
from rubik.files.rows import PLAYED, Solve
from rubik.geometry.rotations import ROTATIONS
from rubik.moves import MAX_MOVES, MAX_SOLVE, Turn
from rubik.reading.notation import is_link, parse
from rubik.reading.text import MAX_TEXT, clean
from rubik.reading.urls import Link, read_link
from rubik.starts import Start

from ...methods.replay import Replay
from ...solution import Solution

_HEADED = re.compile(r"(.*?)\b(?:solution|solve|reconstruction) ?:(.*)", re.IGNORECASE | re.DOTALL)
_LEADING_COMMENTS = re.compile(r"\A(?:\s*+//.*)*+\s*")
_COMMENTS = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_BRACKETS = re.compile(r"\( *([RLUDFB][^()]*)\)(?![0-9'*×])")  # of moves that are not repeated
_FEWEST = re.compile(
    r"\b(?:NISS|HTR|skeleton|on (?:the )?inverse|inverse scramble)\b", re.IGNORECASE
)
_PADDED = re.compile("R' U' F .* R' U' F")  # as the scrambles of fewest moves are
Moves: TypeAlias = Solution | Algorithm | str | Iterable[int | str]


def read_replay(
    scramble: Cube | Solve | Moves, solution: Moves, source: str = "", most: int = MAX_MOVES
) -> Replay:
    """Play a solution on a scramble. A link in either place brings its own scramble.

    `source` is the kind of cube that recorded the moves, if that is known. `most` limits the
    scramble's moves.
    Raises InputError, which says which text is wrong.
    """
    if isinstance(scramble, Solve):
        if not (solution or scramble.moves):
            raise InputError("this solve has no moves; give them as the solution")
        if not scramble.scramble:
            raise InputError("this solve has no scramble, so it cannot be reviewed")
        return read_replay(scramble.cube, solution or scramble.moves, scramble.source)
    if isinstance(scramble, str) and isinstance(solution, str):
        scramble, solution = _apart(scramble, solution, most)
    with _naming("scramble"):
        given = scramble if isinstance(scramble, Cube) else _read(scramble, most)
        if isinstance(given, str):
            given = Start.from_scramble(given, most).cube
    with _naming("solution"):
        played = _read(solution, most)
        turns = played.moves if isinstance(played, Link) else parse(played or "", MAX_SOLVE)
    if isinstance(given, Link):
        if played is None or (isinstance(played, Link) and not played.moves):
            turns = given.moves
        # A link that has only moves, beside a solution, is a scramble.
        cube = _after(given.setup or (given.moves if turns is not given.moves else []))
    elif given is not None:
        cube = given
    elif isinstance(played, Link):
        cube = _after(played.setup)
    else:
        raise InputError("the scramble is empty; give a scramble and a solution, or one link")
    if isinstance(played, Link) and played.setup:
        cube = _agreed(cube, _after(played.setup))
    if not any(isinstance(one, Link) and one.setup for one in (given, played)) and (
        given is None or (isinstance(given, Link) and turns is given.moves)
    ):
        raise NotationError("the link has no scramble; give the scramble before it")
    if not turns and Link in (type(given), type(played)):
        raise NotationError(
            "the link has no solution; was it cut short?", advice=" Put it in quotes"
        )
    links = [one for one in (played, given) if isinstance(one, Link)]
    written = next((link.texts[1] for link in links if turns is link.moves), played)
    if isinstance(written, str) and "(" in written:
        _refuse_inverse_brackets(cube, written, [scramble, *(link.texts[0] for link in links)])
    if len(turns) > MAX_SOLVE:
        raise InputError(f"the solution is too long to review: the limit is {MAX_SOLVE:,} moves")
    return Replay(cube, turns, source in PLAYED)


def _refuse_inverse_brackets(cube: Cube, text: str, scrambles: list[object]) -> None:
    """In fewest moves, brackets hold turns of the inverse scramble. Elsewhere they only group."""
    moves = _COMMENTS.sub(" ", text := clean(text))
    if not (inverse := _BRACKETS.findall(moves)) or cube.copy().apply(text).is_solved():
        return
    problem = "the round brackets seem to hold moves on the inverse scramble, as in fewest moves"
    with suppress(NotationError):
        whole = Algorithm(_BRACKETS.sub(" ", moves)) + Algorithm(" ".join(inverse)).inverse()
        if cube.copy().apply(whole).is_solved():
            raise InputError(f"{problem}. Review them in the order of turning: {simplify(whole)}")
    texts = (" ".join(clean(one).split()) for one in scrambles if isinstance(one, str))
    if any(map(_PADDED.fullmatch, texts)) or _FEWEST.search(text):
        raise InputError(f"{problem}; write all moves in the order of turning, without brackets")


def _apart(scramble: str, solution: str, most: int) -> tuple[str, str]:
    """The two texts of a whole reconstruction that was given as the scramble."""
    if len(scramble) > MAX_TEXT or is_link(text := clean(scramble)):
        return scramble, solution
    if not solution.strip():
        headed = _HEADED.fullmatch(text)
        first, _, rest = _LEADING_COMMENTS.sub("", text).partition("\n")
        for parts in (headed.groups() if headed else ("", ""), (first, rest)):
            if _is_reconstruction(parts[0], parts[1], most):
                return parts[0], parts[1]
    if (not solution.strip() or "//" in text) and _solves_itself(text, most):
        raise InputError(
            "the scramble leaves the cube solved, so it seems to hold the solution too; give the "
            "two apart, or the scramble on a line of its own above the solution"
        )
    return scramble, solution


def _is_reconstruction(scramble: str, solution: str, most: int) -> bool:
    """A scramble that is only wrapped has no comments or rotations, and does not solve itself."""
    try:
        has_both = parse(scramble, most) and parse(solution, most)
    except NotationError:
        return False
    is_marked = re.search("//|[xyz]", solution)
    return bool(has_both and (is_marked or _solves_itself(f"{scramble}\n{solution}", most)))


def _solves_itself(text: str, most: int) -> bool:
    try:
        return bool(turns := parse(text, most)) and _after(turns).is_solved()
    except NotationError:
        return False


@contextmanager
def _naming(part: str) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise NotationError(f"in the {part}: {error.cause}", advice=error.advice) from None


def _read(moves: Moves, most: int) -> Link | str | None:
    """A link's parts, or text; None for blank text."""
    if not isinstance(moves, Solution | Algorithm | Iterable):
        raise TypeError(f"expected moves as text, an Algorithm or a Solution, not {moves!r:.40}")
    if not isinstance(moves, str):
        return str(Algorithm(moves))
    if len(moves) > MAX_TEXT:
        return moves  # for the parser to refuse
    text = clean(moves)
    return read_link(text, most) if is_link(text) else moves if text.strip() else None


def _after(turns: list[Turn]) -> Cube:
    return Start.from_codes(b"".join(turn.codes for turn in turns)).cube


def _agreed(cube: Cube, linked: Cube) -> Cube:
    """The cube in the hold that a link's moves start from. Raises InputError for another cube."""
    held = [cube.copy().apply(rotation.name) for rotation in ROTATIONS]
    same = [one for one in held if one == linked or one.facelets == linked.facelets]
    if not same:
        raise InputError(
            "the solution's link has a scramble of its own, which makes another cube; give the "
            "link alone, or only its moves"
        )
    return linked if linked in same else same[0]
