"""The inputs that several commands share."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import click

from rubik import InputError
from rubik.errors import quote
from rubik.geometry.colors import COLORS, read_colors
from rubik.solver.cross.shortest import MAX_EXTRA
from rubik.solver.engine.deadline import TIMEOUT, check_timeout
from rubik.solver.hands.styles import STYLES
from rubik.starts import Start

from ..terminal.style import note

if TYPE_CHECKING:
    from rubik.solver.cases.sets import OwnAlgorithms

_MOST_JOBS = 61  # what Windows allows


def check_colors(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    """A callback that spells colors out."""
    try:
        return None if value is None else ",".join(read_colors(value))
    except InputError as error:
        raise click.BadParameter(str(error)) from None


def _complete_color(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    names = (*COLORS, "any")
    return [name for name in names if name.startswith(start)]


def _check_timeout(ctx: click.Context, param: click.Parameter, value: float) -> float:
    return check_timeout(value)


def _read_goal(ctx: click.Context, param: click.Parameter, value: str | None) -> float | None:
    from rubik.files.times import typed_seconds

    try:
        return None if value is None else typed_seconds(value)
    except InputError as error:
        raise click.BadParameter(str(error)) from None


scramble = click.argument("scramble", nargs=-1)
state = click.option(
    "--state",
    metavar="TEXT",
    help="54 stickers (faces U R F D L B, row by row) or a pasted net; - reads stdin.",
)
_cross = partial(
    click.option,
    "--cross",
    callback=check_colors,
    shell_complete=_complete_color,
    metavar="COLORS",
)
cross = _cross(
    default="white",
    help="white (the default), yellow, green, blue, red, orange, a comma list, or any.",
)
cross_or_as_moved = _cross(
    help="A color, a comma list, or any. By default timed moves tell, or else it is white."
)
goal = click.option(
    "--goal",
    callback=_read_goal,
    metavar="SECONDS",
    help="The average to work toward, as 15 or 1:20; by default the next round mark.",
)
drill_pairs = click.option(
    "--pairs",
    type=click.IntRange(0, 2),
    default=0,
    metavar="N",
    help="With 1 pair, in one slot, or with 2.",
)
cases = click.option(
    "--cases", metavar="CASES", help="Only these: names, groups or ranges, as in sune,fish,1-4."
)
drill_slot = click.option(
    "--slot", metavar="SLOT", help="By its side colors, as green-red; for cases also FR, BL."
)
timeout = click.option(
    "--timeout",
    type=float,
    default=TIMEOUT,
    metavar="SECONDS",
    callback=_check_timeout,
    help=f"How long to search for one cube (default {TIMEOUT:g}).",
)
jobs = click.option(
    "--jobs",
    type=click.IntRange(1, _MOST_JOBS),
    default=1,
    metavar="N",
    help="Solve a file's lines in N processes; their order is kept.",
)
file = click.option(
    "--file",
    "path",
    type=click.Path(allow_dash=True, readable=False),
    help="Solve every scramble or state in a file; - is stdin.",
)
every = click.option("--all", "every", is_flag=True, help="List every optimal solution.")
extra = click.option(
    "--extra",
    type=click.IntRange(0, MAX_EXTRA),
    metavar="N",
    help="As --all, and add solutions up to N moves longer.",
)
explain = click.option(
    "--explain", is_flag=True, help="Say what each move of the cross does to which edges."
)
style = click.option(
    "--style",
    type=click.Choice(STYLES),
    default=STYLES[0],
    help="The fewest moves (the default), or moves that a person would turn.",
)
own_file = partial(click.option, metavar="FILE", type=click.Path(exists=True, dir_okay=False))
like = own_file("--like", help="Turn as in your reconstructions: JSON lines, as for review.")
own_method = click.option(
    "--method",
    type=click.Choice(["cfop", "roux", "zz"]),
    default="cfop",
    help="Your method, where the moves do not tell it.",
)
left_handed = click.option("--left-handed", is_flag=True, help="Prefer the left hand.")
algs = own_file("--algs", help="Your own OLL and PLL algorithms, one a line.")
undo = partial(
    click.option,
    "--undo",
    type=click.IntRange(0, 2**62),
    is_flag=False,
    flag_value=0,
    metavar="[N]",
)
session = click.option("--session", metavar="NAME", help="Only this session or category.")
seed = click.option("--seed", type=int, help="Make the random choices repeatable.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


def stage(command: Callable[..., None]) -> Callable[..., None]:
    """An option too, but one that only the commands with drills wait for."""
    from rubik.solver.methods.known import drill_stages

    names, what = (
        click.Choice((*drill_stages(), "f2l")),
        "What to solve: any pair, or a set's cases (default: the cross).",
    )
    return click.option("--stage", type=names, help=what)(command)


def only_one(**given: object) -> None:
    """Refuse inputs that compete."""
    names = [
        "a scramble" if name == "scramble" else f"--{name}"
        for name, value in given.items()
        if value not in (None, ())
    ]
    if len(names) > 1:
        raise click.UsageError(f"give either {' or '.join(names[:2])}, not both")


def read_own_algorithms(path: str | None) -> "OwnAlgorithms":
    """The algorithms of `--algs`, with a note for each line that holds none."""
    if path is None:
        return ()
    from rubik.solver.cases.sheets import read_algorithms

    sheet = read_algorithms(path)
    mention(sheet.refused)
    return sheet.algorithms


def mention(problems: Sequence[str]) -> None:
    """Notes on the lines of a file that were left out."""
    from ..words.inputs import first_few

    for problem in first_few(problems):
        note(problem)


def read_stdin() -> str:
    """A text that was given as `-`."""
    from rubik.files.lines import read_text
    from rubik.reading.text import MAX_TEXT

    return read_text(lambda: sys.stdin.buffer.read(1 << 16), MAX_TEXT)


def read_start(words: Sequence[str], state: str | None) -> Start | None:
    """The cube that a scramble's words or a state describe; None if neither is given."""
    only_one(scramble=words, state=state)
    state = read_stdin() if state == "-" else state
    if state is not None:
        return Start.from_state(state)
    if not words:
        return None
    text = " ".join(words)
    try:
        start = Start.from_scramble(text)
    except InputError:
        if text == "-" or os.path.isfile(text):
            raise InputError(f"{quote(text)} is a file, not moves; did you mean --file?") from None
        raise
    if text.islower() and "w" in (start.scramble or "") and not re.search("w|//", text):
        note("lower-case letters are wide turns (r is Rw); for face turns, write R U F")
    mention_joined(text)
    return start


def mention_joined(scramble: str) -> None:
    """Say so if several scrambles were taken for one."""
    if "\n" in scramble:
        from ..words.inputs import joined_line

        if line := joined_line(scramble):
            note(f"{line}; for a list, use --file")
