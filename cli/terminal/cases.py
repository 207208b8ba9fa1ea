"""Cases on a terminal: a small picture, with its words beside it."""

from collections.abc import Iterable, Iterator
from textwrap import wrap

import click

from rubik.geometry.colors import BY_LETTER
from rubik.moves import readable
from rubik.nodes import sticker
from rubik.solver.cases.catalog import Case
from rubik.solver.cases.pictures import TOP, Picture, case_picture
from rubik.solver.cases.sets import CaseSet

from ..words.cases import odds
from .style import beside, bold, cell

_PICTURE, _TEXT = 16, 63  # columns
_FROM_ABOVE = (
    ". BUL BU BUR .",
    "LUB UBL UB UBR RUB",
    "LU UL U UR RU",
    "LUF UFL UF UFR RUF",
    ". FUL FU FUR .",
)


def drawn(picture: Picture) -> list[str]:
    """From above with the sides' top rows; or the top over the front, with the right beside it."""

    def cells(places: Iterable[int]) -> str:
        letters = (picture.colors[at] for at in places)
        return "".join(
            cell(one if one in BY_LETTER else ".", BY_LETTER.get(one), 2) for one in letters
        )

    if picture.view == TOP:
        rows = [
            ["  " if one == "." else cells([sticker(one)]) for one in row.split()]
            for row in _FROM_ABOVE
        ]
        return [f"{row[0]} {''.join(row[1:4])} {row[4]}" for row in rows]
    top = [cells(range(at, at + 3)) for at in (0, 3, 6)]
    sides = [f"{cells(range(at + 9, at + 12))} {cells(range(at, at + 3))}" for at in (9, 12, 15)]
    return top + sides


def pictured(picture: Picture, paragraphs: Iterable[str]) -> list[str]:
    """A picture, and to its right some paragraphs. Those that are styled must fit a line."""
    lines = [
        line
        for text in paragraphs
        for line in ([text] if len(click.unstyle(text)) <= _TEXT else wrap(text, _TEXT))
    ]
    return beside([drawn(picture), lines], _PICTURE)


def case_lines(cases: CaseSet, case: Case) -> Iterator[str]:
    numbered = (
        f"{number}. {moves}{'  (yours)' if case.own and number == 1 else ''}"
        for number, moves in enumerate(case.triggers, 1)
    )
    title = f"{bold(cases.full_title(case.name))}, {odds(case)}"
    shortcuts = (f"With {slots} open: {readable(moves)}" for moves, slots in case.shortcuts)
    words = [title, case.cue, *numbered, *shortcuts, f"Setup: {readable(case.setup)}"]
    yield from pictured(case_picture(cases, case.picture), words)
