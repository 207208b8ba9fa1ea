"""Drills, their hints and their results in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rubik import Cube
from rubik.geometry.colors import COLORS
from rubik.solver.cases.last_layer import SETS, next_case, next_set
from rubik.solver.cases.stages import stage_of
from rubik.solver.coach.history.attempts import Attempt
from rubik.solver.coach.review.crosses import PAR
from rubik.solver.coach.training.exercises import Exercise, Judgment
from rubik.solver.coach.training.schedule import FREE_HINTS, Outcome
from rubik.solver.coach.training.standings import RECENT, Standing, standings
from rubik.solver.slots import cross_name, has_cross, has_two_layers
from rubik.solver.solution import SKIP

from .basics import counted, hold, sentence
from .solutions import cross_title

TREND = "The trend is the change in seconds over your latest attempts."
_STAGES = {"first-pair": "First pair", "pair": "One more pair"}


def drill_name(stage: str, colors: str, pairs: int = 0, slot: str | None = None) -> str:
    """Such as `White cross`, `Any xx-cross` or `OLL, white cross`."""
    color = "any" if colors.count(",") == len(COLORS) - 1 else colors.replace(",", " or ")
    if stage == "cross":
        return sentence(cross_title(color, [slot]) if slot else f"{color} {cross_name(pairs)}")
    return f"{_STAGES.get(stage) or stage_of(stage).title}, {color} cross"


def exercise_title(exercise: Exercise) -> str:
    """What is asked for. It does not name the case."""
    return drill_name(exercise.stage, exercise.color, exercise.pairs, exercise.slot)


def case_title(exercise: Exercise) -> str:
    return SETS[exercise.stage].title(exercise.case) if exercise.case else ""


def pass_rule(stage: str) -> str:
    measure = "the optimum" if stage == "cross" else "a good way"
    return (
        f"To pass, end with it solved, at most {PAR} moves over {measure}. The first hint is "
        "free; a second one makes the attempt a miss."
    )


def hint(exercise: Exercise, degree: int) -> str:
    """From 1 to HINTS: the length or the case, then a good way's first move, then all of it."""
    best = exercise.ways()[0]
    if degree <= 1 or not best.length:
        how = "It takes at least" if exercise.stage == "cross" else "A good way takes"
        moves = counted(exercise.level(), "move")
        return f"It is {case_title(exercise)}." if exercise.case else f"{how} {moves}."
    words = best.moves.split()
    first = next(at for at, word in enumerate(words) if word[0] not in "xyz")
    return (
        f"A good way starts with {' '.join(words[: first + 1])}"
        if degree == 2
        else f"A good way: {best.moves}"
    )


def hint_cost(degree: int) -> str:
    """What a hint has cost, or the next one will."""
    return (
        "That was free; another makes this a miss."
        if degree <= FREE_HINTS
        else "This now counts as a miss."
    )


def result_line(outcome: Outcome) -> str:
    """Whether an attempt passed, and why not."""
    return " ".join(result_words(outcome))


def result_words(outcome: Outcome) -> tuple[str, str]:
    """The verdict, and what else there is to say."""
    attempt, answer = outcome
    took = f"Planned in {attempt.seconds:.1f} s" if answer else f"Solved in {attempt.seconds:.2f} s"
    if answer and answer.supplied is not None and attempt.solution:
        held = hold(Cube.from_scramble(f"{attempt.scramble} {answer.supplied}"))
        how = f"after {answer.supplied}" if answer.supplied else "with no rotation"
        took += f". Your moves fit best {how} ({held}), and were judged so"
    if attempt.passed:
        return "Passed.", f"{took}."
    if not answer:
        why = "hints" if attempt.hints > FREE_HINTS else ""
    elif answer.length is None:
        why = _what_is_left(attempt.stage, answer) if attempt.solution else "gave up"
    elif answer.is_short:
        why = "hints"
    else:
        why = f"too long: {answer.length} moves, and {answer.most} pass"
    return f"Missed ({why})." if why else "Missed.", f"{took}." if answer else ""


def _what_is_left(stage: str, answer: Judgment) -> str:
    if review := answer.review:
        needed = review.moves[-1].needed if review.moves else review.target_length or 0
        return f"unfinished: {counted(needed, 'move')} to go"
    if not has_cross(answer.end):
        return "the cross is broken"
    if stage not in SETS:
        return "no more pairs are in than before"
    if not has_two_layers(answer.end):
        return "a pair is out"
    left = next_case(answer.end)
    if left.case == SKIP:
        return f"only the last {left.moves}"
    return f"it leaves {next_set(answer.end).title(left.case)}"


def attempts_line(attempts: Sequence[Attempt]) -> str:
    """How many there are, and how many passed."""
    return f"{counted(len(attempts), 'attempt')}, {sum(one.passed for one in attempts):,} passed."


def standing_tables(
    attempts: Sequence[Attempt],
) -> Iterator[tuple[str, tuple[str, ...], list[list[str]]]]:
    """For each drill: its name, and a table's header and rows."""
    for kind, rows in groupby(standings(attempts), lambda row: (row.stage, row.cross, row.pairs)):
        first = "level" if kind[0] == "cross" else "case"
        header = (first, "tries", "passed", "extra moves", "seconds", "trend", f"last {RECENT}")
        yield drill_name(*kind), header, [_row(row) for row in rows]


def _row(row: Standing) -> list[str]:
    extra, trend = ("-" if one is None else f"{one:+.1f}" for one in (row.extra_moves, row.trend))
    recent = "".join("+" if passed else "." for passed in row.recent)
    name = str(row.level) if row.stage == "cross" else row.case or "all"
    return [
        name,
        f"{row.attempts:,}",
        f"{row.passed / row.attempts:.0%}",
        extra,
        f"{row.seconds:.1f}",
        trend,
        recent,
    ]
