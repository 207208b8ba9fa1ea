"""What mends a weakness: a step of the course where something must be learned, or else a drill."""

from collections import Counter
from collections.abc import Sequence

from ...cases.catalog import case_set
from ...cases.trapped import Trapped, set_name
from ...methods.known import set_of, stage_of
from ..analysis.diagnosis import Weakness
from ..analysis.habits import (
    AUFS,
    FINDING,
    LONG,
    MANY_LOOKS,
    RECALL,
    ROTATIONS,
    SLIPS,
    TRAPPED,
    TWO_LOOK,
    UNKNOWN,
    UNSURE,
)
from ..analysis.profiles import SPLITS, Profile
from ..analysis.typical import MOVES, PAUSE, typical
from ..drills.kinds.metronome import FASTEST, SLOWEST
from ..drills.options import ALL, Practice
from ..history.attempts import LEARN, LOOK_AHEAD, METRONOME, RECOGNIZE, Attempt
from ..history.database import History
from .course import STEPS, progress_of

# The mean moves above which a stage is not yet solved as the course teaches it; and with two looks.
_UNTAUGHT = {"cross": 10, "f2l": 45, "oll": 22, "pll": 29}
_TWO_LOOKS = {"oll": 15, "pll": 21}
_SEARCHING = 25  # seconds; a slower solver has yet to find pairs, before looking ahead to them
_BEGINNER, _LOOKING_AHEAD = 55, 13  # seconds
_STEADY = 0.65  # of the pace of their F2L with its pauses, for the first metronome
HARD_PAIRS = "11-18,23,24,31-41"  # those for which an algorithm beats the three ideas most
OWN = "own"  # as `positions`, until those are looked up
# The step of the course that mends a habit in F2L.
_F2L_STEPS = {(MOVES, ""): "f2l-cases", (PAUSE, ROTATIONS): "slots", (MOVES, TRAPPED): "trapped"}
_BLIND = 5  # the step of the ladder


def case_list(drill: str, cases: Sequence[str]) -> str:
    """As `--cases` takes them."""
    return ",".join(case.removeprefix(case_set(str(set_of(drill))).prefix) for case in cases)


def remedy(
    weakness: Weakness, profile: Profile, attempts: Sequence[Attempt], history: History | None
) -> Practice:
    """Never a step of the course that is passed or skipped."""

    def is_open(step: str) -> bool:
        return not (history and progress_of(history, STEPS[step]).state)

    (stage, kind, case, _), habit = weakness
    drill, moves = stage_of(stage).drill, profile.stages[stage].moves
    name, cases = (habit.name, habit.cases) if habit else ("", ())
    if (named := case or next(iter(cases), None)) and set_name(named) == Trapped.name:
        drill = Trapped.name
    if case:
        return Practice(drill, LEARN if name == UNKNOWN else "", case_list(drill, [case]))
    first_step = f"two-look-{stage}" if stage in _TWO_LOOKS else stage
    if kind == MOVES and (moves > _UNTAUGHT[stage] or name == MANY_LOOKS) and is_open(first_step):
        return STEPS[first_step].practice
    if name in (UNSURE, RECALL) and cases:
        return Practice(drill, LEARN if name == UNSURE else "", case_list(drill, cases))
    if stage == "cross":
        return Practice() if kind == MOVES or not moves else Practice(ladder=_BLIND)
    if kind == MOVES and name in (LONG, SLIPS, UNKNOWN) and cases:
        return Practice(drill, "" if name == SLIPS else LEARN, case_list(drill, cases))
    if stage == "f2l":
        if (step := _F2L_STEPS.get((kind, name))) and profile.seconds < _BEGINNER and is_open(step):
            return STEPS[step].practice
        return _for_pairs(kind, name, profile, attempts)
    takes_two = moves > _TWO_LOOKS[stage] or (not moves and profile.seconds > _SEARCHING)
    if kind == MOVES and name != AUFS and (takes_two or name == TWO_LOOK) and is_open(stage):
        return STEPS[stage].practice
    if kind == MOVES and name != AUFS:
        return Practice(stage, LEARN)
    drill = first_step if takes_two else stage
    return Practice(drill, RECOGNIZE if kind == PAUSE else "")


def _for_pairs(kind: str, habit: str, profile: Profile, attempts: Sequence[Attempt]) -> Practice:
    if kind == MOVES:
        return Practice("pair", cases=ALL) if habit == AUFS else Practice("pair", LEARN, HARD_PAIRS)
    if kind != PAUSE and profile.source != SPLITS:
        return Practice("pair", cases=ALL)
    if profile.seconds > _SEARCHING:
        return Practice("pair", positions=OWN if habit == FINDING else "")
    done = Counter(one.kind for one in attempts[-200:])
    if any(one.kind == METRONOME for one in attempts):
        return Practice("pair", min((METRONOME, LOOK_AHEAD), key=done.__getitem__))
    own = profile.stages["f2l"]
    pace = 60 * (own.moves or typical(profile.seconds)["f2l"].moves) / max(1, own.seconds)
    return Practice(
        "pair", METRONOME, tempo=min(FASTEST, max(SLOWEST, 10 * round(_STEADY * pace / 10)))
    )


def by_times(average: float, has_dear_crosses: bool, is_uneven: bool) -> list[Practice]:
    """What helps most at a speed, where only times are known."""
    if average > _BEGINNER:
        usual = [STEPS["f2l"].practice, STEPS["two-look-oll"].practice, Practice("pair")]
    elif average > _SEARCHING:
        usual = [Practice("pair"), Practice("pll", LEARN)]
    elif average > _LOOKING_AHEAD:
        usual = [Practice("pair", METRONOME), Practice(ladder=_BLIND)]
    else:
        usual = [Practice("pair", LOOK_AHEAD), Practice(pairs=1)]
    shown = [Practice()] * has_dear_crosses + [Practice("pair", cases=ALL)] * is_uneven
    return [*shown, *usual] if average <= _BEGINNER else usual
