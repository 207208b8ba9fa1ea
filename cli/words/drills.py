"""Drills, their hints and their results in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rubik import Cube
from rubik.algorithm import codes_of
from rubik.geometry.colors import COLORS
from rubik.moves import readable
from rubik.solver.cases.last_layer import next_case, next_set
from rubik.solver.cases.stages import (
    CHECKS,
    COLD,
    EXECUTE,
    GIVEN,
    KNOWN,
    LEARN,
    METRONOME,
    RECOGNIZE,
    stage_of,
)
from rubik.solver.cases.triggers import in_triggers
from rubik.solver.cases.two_look import FIRST_LOOKS
from rubik.solver.coach.history.attempts import Attempt
from rubik.solver.coach.review.crosses import PAR
from rubik.solver.coach.training.exercises import Exercise, Judgment
from rubik.solver.coach.training.ladder import rung_of
from rubik.solver.coach.training.schedule import FREE_HINTS, Outcome
from rubik.solver.coach.training.standings import RECENT, Standing, standings
from rubik.solver.slots import cross_name, has_cross, has_two_layers
from rubik.solver.solution import SKIP
from rubik.solver.what_next import Way
from rubik.solver.wording import counted, listing, sentence

from .basics import STANDARD_HOLD, hold
from .cases import SET_TITLES, case_name, held
from .planning import KINDS, planning_title, tracked_line
from .solutions import cross_title

TREND = "The trend is the change in seconds over your latest attempts."
_CHECKS = {COLD: "{}", KNOWN: "{} again", GIVEN: "the turning of {}"}
_STAGES = {"first-pair": "First pair", "pair": "One more pair"}


def drill_name(stage: str, colors: str, pairs: int = 0, slot: str | None = None) -> str:
    """Such as `White cross`, `Any xx-cross` or `OLL, white cross`."""
    color = "any" if colors.count(",") == len(COLORS) - 1 else colors.replace(",", " or ")
    if stage == "cross":
        return sentence(cross_title(color, [slot]) if slot else f"{color} {cross_name(pairs)}")
    return f"{(SET_TITLES | _STAGES)[stage]}, {color} cross"


def exercise_title(exercise: Exercise) -> str:
    """What is asked for. It names the case only to teach it."""
    if exercise.kind in CHECKS:
        stage = "a pair" if exercise.stage == "pair" else stage_of(exercise.stage).title
        return f"Check-up: {_CHECKS[exercise.kind].format(stage)}"
    if exercise.case:
        name = SET_TITLES[exercise.cases.name]
        named = {LEARN: f"Learn {case_title(exercise)}", RECOGNIZE: f"{name}: which case?"}
        return named.get(exercise.kind, f"{name}: from memory")
    if exercise.kind:
        return planning_title(exercise)
    return drill_name(exercise.stage, exercise.color, exercise.pairs, exercise.slot)


def case_title(exercise: Exercise) -> str:
    return case_name(exercise.cases, exercise.case) if exercise.case else ""


def setup_of(exercise: Exercise) -> tuple[str, str]:
    """How the cube must be before an exercise's moves, and those moves."""
    if exercise.given:
        return "Your cube need not be solved.", exercise.given
    if exercise.is_timed_only and not exercise.is_setup:
        pairs = "" if exercise.stage == "cross" else " and its four pairs"
        start = f"the {exercise.color} cross{pairs}"
        return f"You need only {start} solved. Scramble with {STANDARD_HOLD}.", exercise.scramble
    if not exercise.is_setup:
        return f"Scramble a solved cube with {STANDARD_HOLD}.", exercise.scramble
    top, whole = exercise.hold.colors["U"], "a solved cube"
    needs = {"f2l": "two layers solved", "oll": f"two layers solved and the top all {top}"}
    start = whole if exercise.stage == "own" else needs.get(exercise.cases.stage.name, whole)
    if exercise.case in FIRST_LOOKS:
        crossed, cornered = f"{needs['f2l']} and a {top} cross", f"{needs['oll']}, corners in place"
        start = crossed if exercise.stage == "two-look-oll" else cornered
    return f"Start from {start}. Hold {held(exercise.hold.colors)}.", exercise.turns


def cue_line(exercise: Exercise) -> str:
    cases = exercise.cases
    cue = cases.glimpse if exercise.kind == RECOGNIZE else cases.cue
    return cue(exercise.state(), exercise.hold.colors)


def way_text(exercise: Exercise, way: Way) -> str:
    """A case's algorithm is in its triggers."""
    moves = codes_of(way.moves)
    return in_triggers(moves, exercise.stage == "pair") if exercise.case else readable(way.moves)


def choice_labels(exercise: Exercise) -> list[tuple[str, str]]:
    """The names to choose from. A pair is known by its algorithm more than by its number."""
    cases, is_pair = exercise.cases, exercise.stage == "pair"
    return [
        (case, f"{case}: {in_triggers(cases.algorithms[case][0], True)}")
        if is_pair
        else (case, case_name(cases, case))
        for case in exercise.choices()
    ]


def pass_rule(stage: str, kind: str = EXECUTE) -> str:
    if kind in (*CHECKS, METRONOME):
        return "You say yourself whether it went right."
    if kind == RECOGNIZE:
        return "To pass, name the case. A hint says what to look at."
    if rung_of(kind).tracks:
        return "To pass, name both places. The first hint is free."
    measure = "the optimum" if stage == "cross" and not rung_of(kind).pairs else "a good way"
    return (
        f"To pass, end with it solved, at most {PAR} moves over {measure}. The first hint is "
        "free; a second one makes the attempt a miss."
    )


def self_check(exercise: Exercise) -> str:
    """What one who has planned on a real cube does next, and when that passes."""
    if exercise.kind == METRONOME:
        return "You got it if you never missed a beat."
    if not exercise.is_planned:
        return ""
    if exercise.rung.tracks:
        what = "cross" if exercise.stage == "cross" else "moves"
        return f"Now turn the {what}. You got it if both pieces are where you said."
    how = " without looking" if exercise.rung.is_blind else ""
    return f"Now turn it{how}. You got it if it took at most {exercise.most()} moves."


def hint(exercise: Exercise, degree: int) -> str:
    """From 1 to HINTS: the length or the case, then a good way's first move, then all of it."""
    if exercise.rung.tracks:
        how = "Follow the corner alone through the moves, and then the edge."
        return how if degree <= 1 else tracked_line(exercise, degree > 2)
    best = exercise.ways()[0]
    if exercise.kind == RECOGNIZE:
        return cue_line(exercise) if degree <= 1 else f"It is {case_title(exercise)}."
    if exercise.case and degree <= 1:
        return f"It is {case_title(exercise)}. {cue_line(exercise)}"
    if degree <= 1 and exercise.stage != "cross" and (case := exercise.easiest_case()):
        return (
            f"The {best.slots[0]} pair is {case}. A good way takes {counted(best.length, 'move')}."
        )
    if exercise.case and degree > 2:
        return f"A good way: {way_text(exercise, best)}"
    if degree <= 1 or not best.length:
        how = "It takes at least" if exercise.stage == "cross" else "A good way takes"
        moves = counted(exercise.level(), "move")
        return f"{how} {moves}."
    words = readable(best.moves).split()
    first = next(at for at, word in enumerate(words) if word[0] not in "xyz")
    return (
        f"A good way starts with {' '.join(words[: first + 1])}"
        if degree == 2
        else f"A good way: {' '.join(words)}"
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
    attempt, answer, is_smart = outcome
    is_planned = answer or rung_of(attempt.kind).tracks
    is_planned = is_planned or (attempt.stage == "cross" and attempt.kind not in CHECKS)
    verb = "Named" if attempt.kind == RECOGNIZE else "Planned"
    took = (
        f"{verb} in {attempt.seconds:.1f} s" if is_planned else f"Solved in {attempt.seconds:.2f} s"
    )
    if is_smart and (attempt.stage != "cross" or attempt.kind in CHECKS):
        seen = "" if attempt.recognition is None else f"Seen in {attempt.recognition:.2f} s. "
        took = f"{seen}Turned in {attempt.seconds:.2f} s"
    limit = rung_of(attempt.kind).seconds
    if answer and answer.supplied is not None and attempt.solution:
        held = hold(Cube.from_scramble(f"{attempt.scramble} {answer.supplied}"))
        how = f"after {answer.supplied}" if answer.supplied else "with no rotation"
        took += f". Your moves fit best {how} ({held}), and were judged so"
    if attempt.passed:
        return "Passed.", f"{took}."
    if limit and attempt.seconds >= limit and (not answer or answer.is_short):
        return f"Missed (over {limit} s).", f"{took}."
    if is_smart and attempt.kind == METRONOME:
        why = "you stopped"
    elif not answer:
        why = "hints" if attempt.hints > FREE_HINTS else ""
    elif attempt.kind == RECOGNIZE and answer.length is None and answer.moves:
        why = f"you said {answer.moves}"
    elif answer.length is None:
        why = _what_is_left(attempt.stage, answer) if attempt.solution else "gave up"
    elif answer.is_short:
        why = "hints"
    else:
        why = f"too long: {answer.length} moves, and {answer.most} pass"
    return f"Missed ({why})." if why else "Missed.", f"{took}." if answer else ""


def _what_is_left(stage: str, answer: Judgment) -> str:
    if answer.misplaced:
        return f"not where the {listing(answer.misplaced)} will be"
    if stage == "cross" and not answer.review:
        return "no pair is in" if has_cross(answer.end) else "an edge is not in"
    if review := answer.review:
        needed = review.moves[-1].needed if review.moves else review.target_length or 0
        return f"unfinished: {counted(needed, 'move')} to go"
    if not has_cross(answer.end):
        return "the cross is broken"
    if stage_of(stage).name == "f2l":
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
    return row.stage, row.cross, None if row.kind in KINDS else row.pairs


def _row(row: Standing, of_cases: bool) -> list[str]:
    extra, trend = ("-" if one is None else f"{one:+.1f}" for one in (row.extra_moves, row.trend))
    times = ["-" if one is None else f"{one:.1f}" for one in (row.recognition, row.execution)]
    recent = "".join("+" if passed else "." for passed in row.recent)
    name = KINDS.get(row.kind) or (str(row.level) if row.stage == "cross" else row.case or "all")
    return [
        name,
        f"{row.attempts:,}",
        f"{row.passed / row.attempts:.0%}",
        *(times if of_cases else (extra, f"{row.seconds:.1f}")),
        trend,
        recent,
    ]
