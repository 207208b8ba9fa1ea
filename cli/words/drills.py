"""What a hint costs, and how the drills have gone, in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rubik.solver.cases.catalog import SET_TITLES
from rubik.solver.coach.drills.kinds import kind_labels
from rubik.solver.coach.drills.kinds.cross import colors_name, cross_drill_name
from rubik.solver.coach.drills.kinds.pair import TITLES
from rubik.solver.coach.drills.records import FREE_HINTS
from rubik.solver.coach.drills.standings import RECENT, Standing, standings
from rubik.solver.coach.history.attempts import Attempt
from rubik.solver.methods.known import framed_with, stage_of
from rubik.solver.wording import counted

TREND = "The trend is how your seconds changed lately."


def drill_name(stage: str, colors: str, pairs: int) -> str:
    """Such as `White cross`, `Any xx-cross` or `OLL, white cross`."""
    if stage == "cross":
        return cross_drill_name(colors, pairs)
    if method := framed_with(stage):
        return f"{method.title}: {stage_of(stage).title}, on {colors_name(colors)}"
    if stage == "cmll":
        return f"{SET_TITLES[stage]}, on {colors_name(colors)}"
    return f"{(SET_TITLES | TITLES)[stage]}, {colors_name(colors)} cross"


def hint_cost(degree: int) -> str:
    """What a hint has cost, or the next one will."""
    return (
        "That was free; another makes this a miss."
        if degree <= FREE_HINTS
        else "This now counts as a miss."
    )


def attempts_line(attempts: Sequence[Attempt]) -> str:
    """How many there are, and how many passed."""
    return f"{counted(len(attempts), 'attempt')}, {sum(one.passed for one in attempts):,} passed."


def standing_tables(
    attempts: Sequence[Attempt],
) -> Iterator[tuple[str, tuple[str, ...], list[list[str]]]]:
    """For each drill: its name, and a table's header and rows."""
    for (stage, cross, pairs), rows in groupby(standings(attempts), _table_of):
        first = "step" if pairs is None else "level" if stage == "cross" else "case"
        listed = list(rows)
        times = (
            ("to see", "to turn") if any(row.case for row in listed) else ("extra moves", "seconds")
        )
        header = (first, "tries", "passed", *times, "trend", f"last {RECENT}")
        name = drill_name(stage, cross, pairs or 0) + (", planning" if pairs is None else "")
        yield name, header, [_row(row, "to see" in header) for row in listed]


def _table_of(row: Standing) -> tuple[str, str, int | None]:
    return row.stage, row.cross, None if row.kind else row.pairs


def _row(row: Standing, of_cases: bool) -> list[str]:
    extra, trend = ("-" if one is None else f"{one:+.1f}" for one in (row.extra_moves, row.trend))
    times = ["-" if one is None else f"{one:.1f}" for one in (row.recognition, row.execution)]
    recent = "".join("+" if passed else "." for passed in row.recent)
    name = kind_labels()[row.kind] or (
        str(row.level) if row.stage == "cross" else row.case or "all"
    )
    return [
        name,
        f"{row.attempts:,}",
        f"{row.passed / row.attempts:.0%}",
        *(times if of_cases else (extra, f"{row.seconds:.1f}")),
        trend,
        recent,
    ]
