"""What `solve-cross` and `find` do with a task: run it on a file, on a cube, or on a random one."""

from collections.abc import Sequence

import click

from rubik.starts import Start

from ..actions.solving import Task
from ..terminal import crosses
from . import options


def answer_shortest(
    task: Task,
    scramble: Sequence[str],
    state: str | None,
    path: str | None,
    jobs: int,
    seed: int | None,
    as_json: bool,
) -> None:
    if path is not None:
        from ..terminal.batch import solve_file

        solve_file(path, task, as_json, jobs)
        return
    given = options.read_start(scramble, state)
    answer = task.run(given or _shuffled(seed))
    if as_json:
        from ..actions.payloads import answer_payload, to_json

        click.echo(to_json(answer_payload(answer)))
    else:
        lines = [*crosses.start_lines(answer.start, not given), *crosses.cross_lines(answer)]
        click.echo("\n".join(lines))


def _shuffled(seed: int | None) -> Start:
    from random import Random

    from rubik.games.shuffles import random_turns

    return Start.from_codes(random_turns(25, Random(seed)))
