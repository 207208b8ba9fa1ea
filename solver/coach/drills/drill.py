"""What every kind of drill can do: draw an exercise, ask it, hint, judge, and show the answer."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cached_property
from itertools import takewhile
from math import inf
from random import Random
from typing import ClassVar

from rubik import Cube, InputError
from rubik.cube import position_of
from rubik.geometry.colors import COLORS, read_colors
from rubik.moves import LAYERS, WEIGHTS, readable
from rubik.reading.notation import parse

from ...cases.sets import OwnAlgorithms
from ...holds import STANDARD_HOLD, CrossHold, cross_holds, hold_words
from ...methods.played_cross import PAR
from ...methods.replay import Replay
from ...what_next import Way
from ...wording import counted
from ..averages import single
from ..history.algorithms import own_algorithms
from ..history.attempts import Attempt
from ..history.database import History
from .options import Practice
from .records import (
    FREE_HINTS,
    PLACED,
    PLANNED,
    TURNED,
    Answer,
    Exercise,
    Judgment,
    Outcome,
    Question,
    Reply,
)
from .smart import SmartTurns

UNFIT = "this scramble is not one for this drill"
_A_BREAK = timedelta(minutes=15)


class Drill:
    """One exercise. A subclass says which it takes, and has `draw`, `title`, `ways` and `distance`.

    Everything raises InputError for what does not fit, and HistoryError.
    """

    kinds: ClassVar[dict[str, str]] = {"": ""}  # that its attempts are stored as, with their labels
    has_cases = False
    is_option = False  # whether `--kind` and the page offer its kinds
    form = TURNED
    has_hints = False  # although it is TIMED
    verb = "Planned"  # for the seconds of an answer that was typed
    measure = "a good way"  # that the moves are held to
    limit = inf  # seconds

    def __init__(self, exercise: Exercise, history: History) -> None:
        self.exercise, self.history = exercise, history

    @classmethod
    def is_for(cls, stage: str) -> bool:
        raise NotImplementedError

    @classmethod
    def draw(cls, practice: Practice, cross: str, history: History, rng: Random) -> Exercise:
        """The next one, by what the history has."""
        raise NotImplementedError

    def check(self) -> None:
        """Refuse an exercise that was not drawn, but typed into an address."""
        if self.exercise.color not in COLORS:
            raise InputError(UNFIT)

    @property
    def cube(self) -> Cube:
        return Cube.from_scramble(self.exercise.scramble)

    @cached_property
    def hold(self) -> CrossHold:
        """From the scrambled cube to the first of its colors on the bottom."""
        return cross_holds(self.cube, self.exercise.color)[0]

    @cached_property
    def state(self) -> bytes:
        return self.hold.state(position_of(self.cube))

    @cached_property
    def own(self) -> OwnAlgorithms:
        return own_algorithms(self.history)

    @property
    def title(self) -> str:
        raise NotImplementedError

    @cached_property
    def ways(self) -> tuple[Way, ...]:
        """Good ways that pass, the best first."""
        raise NotImplementedError

    @property
    def level(self) -> int:
        return self.ways[0].length

    @property
    def most(self) -> int:
        """The moves that pass."""
        return max((way.length for way in self.ways[:2]), default=0) + PAR

    def distance(self, replay: Replay, at: int) -> int:
        """0 if what was asked stands at a position; else the moves that it still needs, or 1."""
        raise NotImplementedError

    def question(self) -> Question:
        return Question(
            self.title,
            f"Scramble a solved cube with {STANDARD_HOLD}.",
            self.exercise.scramble,
            rule=f"To pass, end with it solved, at most {PAR} moves over {self.measure}. The first "
            "hint is free; a second one makes the attempt a miss.",
            rotation=None if "," in self.exercise.color else self.hold.rotation.name,
        )

    def hint(self, degree: int) -> str:
        """From 1 to HINTS: the length, then a good way's first move, then all of it."""
        words = readable(self.ways[0].moves).split()
        if degree <= 1 or not self.ways[0].length:
            return self.first_hint()
        first = next(at for at, word in enumerate(words) if word[0] not in "xyz")
        return (
            f"A good way starts with {' '.join(words[: first + 1])}"
            if degree == 2
            else f"A good way: {' '.join(words)}"
        )

    def first_hint(self) -> str:
        return f"A good way takes {counted(self.level, 'move')}."

    def judge(self, moves: str) -> Judgment:
        """An answer is judged by where it ends."""
        from ..review.inputs import read_replay  # a drill is shown without waiting for this

        readings = list(self._readings(read_replay(self.exercise.scramble, moves)))
        misfits = [self.misfit(replay) for _, replay in readings]
        # An answer that is right as it stands is left alone; otherwise a supplied hold wins a tie.
        best = min(
            range(len(readings)),
            key=lambda at: (
                misfits[at][0],
                bool(misfits[at][0] or readings[at][0]),
                misfits[at][1],
            ),
        )
        (supplied, replay), is_done = readings[best], not misfits[best][0]
        last = len(replay.turns)
        judgment = Judgment(
            replay.text(0, last), replay.length(0, last) if is_done else None, self.most
        )
        return self.completed(
            judgment._replace(supplied=None if is_done and not supplied else supplied), replay
        )

    def _readings(self, typed: Replay) -> Iterator[tuple[str | None, Replay]]:
        """Each color, in each hold that an answer without its rotation may have been meant for."""
        opening = takewhile(lambda turn: not WEIGHTS[turn.layer], typed.turns)
        is_open = bool(typed.moved) and all(LAYERS[turn.layer] == "y" for turn in opening)
        for hold in cross_holds(typed.cube, self.exercise.color):
            for rotation in dict.fromkeys([*hold.rotations(), ""] if is_open else [None]):
                turns = [*parse(rotation or ""), *typed.turns]
                yield rotation, Replay(typed.cube, turns).on(hold.color)

    def misfit(self, replay: Replay) -> tuple[int, int]:
        """How far the moves end from what was asked, and then how far they were along the way."""
        return self.distance(replay, len(replay.turns)), -len(replay.crosses())

    def completed(self, judgment: Judgment, replay: Replay) -> Judgment:
        """A judgment with its `fault`, and whatever else this drill can say of the moves."""
        return judgment

    def answer(self, judgment: Judgment | None) -> Answer:
        return Answer()

    def finish(self, reply: Reply) -> Outcome:
        """Judge an attempt and store it."""
        turns = SmartTurns(self.cube, reply.turns) if reply.turns else None
        moves = turns.in_hold(self.hold) if turns else reply.moves
        judgment = None if moves is None else self.judge(moves)
        exercise = self.exercise
        attempt = Attempt(
            id=None,
            time=datetime.now(UTC).isoformat(timespec="seconds"),
            level=self.level,
            solution=judgment.moves if judgment else "",
            length=judgment.length if judgment else None,
            hints=reply.hints,
            seconds=reply.seconds,
            passed=judgment.is_short if judgment else reply.got_it,
            case_name=exercise.case,
            **{
                name: value
                for name, value in exercise._asdict().items()
                if name not in ("case", "played")
            },
        )
        attempt = self.timed(attempt, reply, turns.times if turns else [])
        is_in_time = (seconds := single(attempt.seconds)) < self.limit
        is_fair = is_in_time and reply.hints <= FREE_HINTS
        attempt = attempt._replace(seconds=seconds, passed=attempt.passed and is_fair)
        self.history.add(attempt, key=reply.key)
        took = self._took(attempt, judgment, bool(turns))
        if attempt.passed:
            return Outcome(attempt, judgment, "Passed.", took)
        if not is_in_time and (not judgment or judgment.is_short):
            return Outcome(attempt, judgment, f"Missed (over {self.limit} s).", took)
        why = self.why_missed(attempt, judgment)
        return Outcome(
            attempt,
            judgment,
            f"Missed ({why})." if why else "Missed.",
            took if judgment and judgment.moves else "",
        )

    def timed(self, attempt: Attempt, reply: Reply, times: list[float]) -> Attempt:
        """An attempt with the seconds that count. A smart cube has the `times` of its turns."""
        is_turned = times and self.form not in (PLANNED, PLACED)
        return attempt._replace(seconds=times[-1] - times[0]) if is_turned else attempt

    def why_missed(self, attempt: Attempt, judgment: Judgment | None) -> str:
        if not judgment or judgment.is_short:
            return "hints" if attempt.hints > FREE_HINTS else ""
        if judgment.length is None:
            return judgment.fault if judgment.moves else "gave up"
        return f"too long: {judgment.length} moves, and {judgment.most} pass"

    def _took(self, attempt: Attempt, judgment: Judgment | None, is_smart: bool) -> str:
        if is_smart and self.form not in (PLANNED, PLACED):
            seen = "" if attempt.recognition is None else f"Seen in {attempt.recognition:.2f} s. "
            took = f"{seen}Turned in {attempt.seconds:.2f} s."
        elif judgment or self.form in (PLANNED, PLACED):
            took = f"{self.verb} in {attempt.seconds:.1f} s."
        else:
            took = f"Solved in {attempt.seconds:.2f} s."
        if judgment and judgment.supplied is not None and judgment.moves:
            how = f"after {judgment.supplied}" if judgment.supplied else "with no rotation"
            held = hold_words(self.cube.apply(judgment.supplied))
            took += f" Your moves fit best {how} ({held}), and were judged so."
        return took

    def reached(self, moves: str) -> int | None:
        """How many of a smart cube's turns it took to do what was asked; None if it is not done."""
        whole = SmartTurns(self.cube, moves).replay
        replays = [whole.on(hold.color) for hold in cross_holds(self.cube, self.exercise.color)]
        return next(
            (at for at in whole.moved if any(self.is_reached(replay, at) for replay in replays)),
            None,
        )

    def is_reached(self, replay: Replay, at: int) -> bool:
        return not self.distance(replay, at)


def color_in_hand(history: History, cross: str) -> str:
    """A drill may start from the layers that the last one left, so a sitting keeps its color."""
    for last in history.attempts(1):
        since = datetime.now(UTC) - datetime.fromisoformat(last.time).astimezone()
        if since < _A_BREAK and last.color in read_colors(cross):
            return last.color
    return cross
