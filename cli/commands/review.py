"""`rubik review`."""

import re
from collections import defaultdict
from statistics import fmean

import click

from rubik import Cube, InputError
from rubik.errors import printable
from rubik.files import Skipped
from rubik.files.reconstructions import read_reconstructions
from rubik.moves import MAX_SOLVE
from rubik.reading.notation import is_link
from rubik.reading.text import clean
from rubik.solver import SearchTimeoutError
from rubik.solver.coach.review.inputs import read_replay
from rubik.solver.coach.review.reviews import review_replay
from rubik.solver.coach.review.stages import PlayedStage
from rubik.solver.engine.deadline import Deadline
from rubik.solver.holds import STANDARD_HOLD, hold_words
from rubik.solver.methods.known import methods
from rubik.solver.reports.layout import wrapped
from rubik.solver.reports.review_words import is_whole, short_line
from rubik.solver.reports.reviews import review_lines, summary_lines
from rubik.solver.wording import EDGE_WORDS, counted

from ..actions.own import kept_algorithms
from ..actions.payloads import json_data, to_json
from ..terminal.crosses import part_lines
from ..terminal.inputs import reading
from ..terminal.style import bold, note
from . import options


@click.command(short_help="See where a solve lost its moves and seconds.")
@click.argument("texts", nargs=-1, metavar="[SCRAMBLE SOLUTION | LINK]")
@options.state
@click.option(
    "--file",
    "path",
    type=click.Path(allow_dash=True, readable=False),
    help="Review JSON lines, or a JSON array, with scramble and solution; - is stdin.",
)
@click.option(
    "--cross",
    metavar="COLOR",
    callback=options.check_colors,
    help="The cross color, if it should not be found from the moves.",
)
@options.own_method
@options.explain
@options.timeout
@options.as_json
def command(
    texts: tuple[str, ...],
    state: str | None,
    path: str | None,
    cross: str | None,
    method: str,
    explain: bool,
    timeout: float,
    as_json: bool,
) -> None:
    """Review SOLUTION, a cross or a whole reconstruction, for SCRAMBLE. Quote each of the two.

    The solution starts from white on top and green in front, so write your rotation too.
    A SOLUTION of - is read from stdin. One link to alg.cubing.net, CubeDB or Twizzle can
    stand for both, and so can one text with the scramble on its first line.

    \b
    Examples:
      rubik review "R U F2 D' L B" "x2 F' L' U D' U' R'"
      rubik review "https://alg.cubing.net/?setup=...&alg=..."
      rubik review --file solves.jsonl --json
    """
    options.only_one(scramble=texts, file=path)
    options.only_one(state=state, file=path)
    if path is not None:
        _review_file(path, cross, method, timeout, as_json, explain)
        return
    if state is None and len(texts) == 1:
        text = options.read_stdin() if texts[0] == "-" else texts[0]
        texts = (text, "") if is_link(clean(text)) or "\n" in text.strip() else texts
    if len(texts) != (2 if state is None else 1):
        raise click.UsageError("give a scramble and a solution, each in quotes, or one link")
    start = options.read_start((), state)
    scramble: Cube | str = start.cube if start else texts[0]
    solution = options.read_stdin() if texts[-1] == "-" else texts[-1]
    own = kept_algorithms(note)
    result = review_replay(read_replay(scramble, solution), cross, Deadline(timeout), own, method)
    if not start and (solution or not result.total):
        options.mention_joined(texts[0])
    if as_json:
        click.echo(to_json(json_data(result)))
    else:
        lines = list(review_lines(result, bold))
        if explain and result.parts:
            lines += ["", "Your cross:", *part_lines(result.parts), "", wrapped(EDGE_WORDS)]
        held = f"Starting with {hold_words(start.cube) if start else STANDARD_HOLD}."
        click.echo("\n".join([*lines, held] if is_whole(result) else [held, *lines]))
    if not result.solved and re.search(r"//.*(//|\\n)", solution) and not is_link(solution):
        note("a // comment runs to the end of its line: put each stage on a line of its own")
    elif result.method == "cfop" and not (result.cross_solved or result.pseudo):
        note("if the color or the hold is not yours, give --cross, or start with your rotation")


def _review_file(
    path: str, cross: str | None, method: str, timeout: float, as_json: bool, explain: bool
) -> None:
    extras, unsolved, count, status = [], [], 0, 0
    own = kept_algorithms(note)
    staged = defaultdict[str, list[tuple[PlayedStage, ...]]](list)
    with reading(path, streams=True) as source:
        for row in read_reconstructions(source.read):
            source.show(source.done)
            try:
                if isinstance(row, Skipped):
                    raise InputError(row.detail)
                replay = read_replay(row.scramble, row.solution, most=MAX_SOLVE)
                result = review_replay(replay, cross, Deadline(timeout), own, method)
            except (InputError, SearchTimeoutError) as error:
                click.echo(f"Error: line {row.line}: {error}", err=True)
                status = max(status, 2 if isinstance(error, InputError) else 1)
                continue
            count += 1
            staged[result.method].append(result.stages)
            name = "" if row.id is None else f" (id {printable(str(row.id)[:40])})"
            if result.grade and result.target_length is not None:
                extras.append(result.length - result.target_length)
            if not result.solved and (len(result.stages) > 1 or not result.grade):
                unsolved.append(f"line {row.line}{name}")
            if as_json:
                click.echo(to_json(json_data(result) | {"line": row.line, "id": row.id}))
            else:
                parts = part_lines(result.parts if explain else ())
                click.echo("\n".join([f"{row.line}.{name} {short_line(result)}", *parts]))
        if not count and not status:
            raise InputError("found no solve")
    which = "crosses" if len(staged) == 1 else "CFOP's crosses"
    over = f": {which} average {fmean(extras):.2f} moves over the optimum" if extras else ""
    click.echo(f"Reviewed {counted(count, 'solve')}{over}.", err=as_json)
    for name, reviews in staged.items():
        for line in summary_lines(methods()[name], reviews):
            click.echo(line, err=as_json)
    if unsolved:
        more = f" and {len(unsolved) - 20:,} more" if len(unsolved) > 20 else ""
        click.echo(f"Not solved: {', '.join(unsolved[:20])}{more}", err=as_json)
    click.get_current_context().exit(status)
