"""The lesson's screens. Each fits 80 by 24 with its prompt."""

import sys
from collections.abc import Iterator, Mapping
from textwrap import wrap

import click

from rubik import Cube
from rubik.drawing.net import text_net
from rubik.geometry.colors import BY_LETTER
from rubik.nodes import BORDERS, FACE_WORDS, FACES, sticker
from rubik.solver.holds import hold_words
from rubik.solver.reports.layout import beside, wrapped

from ...actions.lessons import Lesson
from ...words.lessons import MISMATCH, Run, hold_line, screen, sticker_question
from ...words.paintings import TOUR, facing
from ...words.turns import arrow, turn_words
from ..style import bold, cell

_PLAIN_ARROWS = str.maketrans("↑↓←→↻↺", "^v<>)(")
_MOVES_WIDTH = 40


def show(lines: list[str]) -> None:
    """Replace the last screen, where there is a terminal."""
    text = "\n".join(lines)
    if sys.stdout.isatty():
        click.clear()
    is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    click.echo(text if is_unicode else text.translate(_PLAIN_ARROWS))


def _cell(letter: str, width: int = 3) -> str:
    return cell(
        letter if letter in BY_LETTER or letter == "?" else ".", BY_LETTER.get(letter), width
    )


def _face(letters: str, face: str, width: int = 3) -> list[str]:
    start = FACES.index(face) * 9
    rows = [letters[at : at + 3] for at in range(start, start + 9, 3)]
    return ["".join(_cell(letter, width) for letter in row) for row in rows]


def _unfolded(letters: str) -> list[str]:
    lines = text_net(letters, _cell, 3).split("\n")
    lines[1] += " top"
    lines[6] = "  left    " + lines[6][10:] + "   right     back"
    lines[8] += " bottom"
    return lines


def face_screen(painting: str, face: str, is_next: bool) -> list[str]:
    """Asks for one face. `is_next` says that the one before it has just been read."""
    how = f"{TOUR[face]} " if is_next and face != "F" else ""
    above, below, left, right = (BY_LETTER[painting[sticker(one)]] for one in BORDERS[face])
    rows = _face(painting, face)
    picture = [
        "Looking at it, with its neighbors:",
        "",
        f"{'':9}{above:^9}",
        f"{'':9}{rows[0]}",
        f"{left:>8} {rows[1]} {right}",
        f"{'':9}{rows[2]}",
        f"{'':9}{below:^9}",
    ]
    return [
        bold(f"Face {list(TOUR).index(face) + 1} of 6: the {FACE_WORDS[face]} face"),
        wrapped(
            f"{how}Hold the cube with {facing(painting, face)}. A center is the middle square of "
            "a side. Type the nine colors that face you, row by row, as you would read them."
        ),
        "",
        *beside([picture, ["Your cube so far, unfolded:", *_unfolded(painting)]], _MOVES_WIDTH),
        "  ".join(f"{letter} {color}" for letter, color in BY_LETTER.items()),
    ]


def painting_screen(painting: str, title: str) -> list[str]:
    """All that was typed, to compare with the cube."""
    return [bold(title), "", *_unfolded(painting), ""]


def faces_menu() -> str:
    """How to ask for a face again."""
    faces = "  ".join(f"{number} {FACE_WORDS[face]}" for number, face in enumerate(TOUR, 1))
    return f"Type a face again: {faces}    Q quit"


def _run_lines(run: Run) -> Iterator[str]:
    yield bold(f"{run.title}:" if run.title else "Moves:")
    for turn in run.turns:
        first, *rest = wrap(turn_words(turn), _MOVES_WIDTH - 9)
        yield f"  {bold(str(turn).ljust(2))} {arrow(turn):<2} {first}"
        yield from (" " * 8 + line for line in rest)


def step_screen(lesson: Lesson, at: int) -> list[str]:
    """A step's words, its moves, and the cube as it is before them."""
    title, text, runs, cube, _ = screen(lesson, at)
    moves = [line for run in runs for line in _run_lines(run)]
    picture = [f"Now: {hold_words(cube)}", *_unfolded(cube.colors)]
    onward = "Enter next" if runs else "Enter finish"
    return [
        bold(title),
        wrapped(text),
        "",
        *beside([moves, picture] if runs else [picture], _MOVES_WIDTH),
        "",
        f"{onward}   B back   X {MISMATCH[0].lower()}{MISMATCH[1:]}   Q quit",
    ]


def sticker_screen(hold: Cube, seen: Mapping[int, str], place: int) -> list[str]:
    """Asks for one sticker, which the net marks."""
    known = dict(enumerate(hold.colors[at] if at % 9 == 4 else "." for at in range(54)))
    letters = "".join((known | dict(seen) | {place: "?"}).values())
    return [
        bold(MISMATCH),
        wrapped(f"{hold_line(hold)} Turn no layer. A few stickers will show what happened."),
        "",
        *_unfolded(letters),
        "",
        bold(sticker_question(place)),
        "  ".join(f"{letter} {color}" for letter, color in BY_LETTER.items()),
        "U take the last one back   N type the cube again   Enter back to the step",
    ]
