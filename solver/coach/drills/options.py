"""A drill with its options, as plain data."""

import re
import shlex
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

from rubik.errors import printable

from ...methods.known import drill_of, set_of
from ..history.attempts import LEARN, Attempt
from .ladder import RUNGS

ALL = "all"  # as `cases`


class Practice(NamedTuple):
    """The options of `rubik train`. `ladder` is a step, or 0 for the one that is due."""

    stage: str = "cross"
    kind: str = ""
    cases: str | None = None
    ladder: int | None = None
    moves: int | None = None
    pairs: int = 0
    slot: str | None = None
    tempo: int | None = None  # for the metronome to start at
    left: int | None = None  # exercises; None for no end
    check_up: bool = False
    course: str = ""  # the step of the course that it is
    is_chosen: bool = False  # by the cuber, and by no plan
    positions: str = ""  # the cuber's own that come first, between commas

    @classmethod
    def named(
        cls, stage: str, kind: str = "", cases: str | None = None, **options: Any
    ) -> "Practice":
        """As a user names it: a set stands for its drill, and `execute` for no kind."""
        if (kind == "execute" and stage != "cross") or drill_of(stage) != stage:
            cases = ALL if cases is None else cases
        return cls(drill_of(stage), "" if kind == "execute" else kind, cases, **options)

    @property
    def has_cases(self) -> bool:
        """Whether it is of a set's cases, and not of any pair or cross."""
        is_narrowed = self.stage != "cross" and (self.cases, self.slot) != (None, None)
        return is_narrowed or set_of(self.stage) == self.stage

    def covers(self, attempt: Attempt) -> bool:
        """Whether an attempt is one of this drill."""
        is_alike = self.kind or bool(attempt.case_name) == self.has_cases
        if self.check_up or attempt.stage != self.stage or not is_alike:
            return False
        if self.ladder is not None:
            return attempt.kind in RUNGS
        if self.cases not in (None, ALL):
            number = str(attempt.case_name).rpartition(" ")[2]
            if not {number, attempt.case_name} & set(_spelled_out(str(self.cases))):
                return False
        is_taught = self.kind == LEARN and not attempt.kind  # a case is taught only at first
        return (attempt.kind == self.kind or is_taught) and attempt.pairs == self.pairs

    @property
    def options(self) -> dict[str, str | int | bool]:
        """Those that a plan may give it, by their names in the command."""
        named = {
            "check-up": self.check_up,
            "ladder": self.ladder == 0 or self.ladder,
            "stage": self.stage != "cross"
            and (set_of(self.stage) if self.has_cases else self.stage),
            "cases": self.cases != ALL and self.cases,
            **{name: getattr(self, name) for name in ("kind", "tempo", "pairs")},
        }
        return {name: value for name, value in named.items() if value}


def _spelled_out(cases: str) -> Iterator[str]:
    """A plan names cases one by one, or by ranges of numbers."""
    for part in cases.split(","):
        first, _, last = part.partition("-")
        is_range = first.isdecimal() and last.isdecimal()
        yield from map(str, range(int(first), int(last) + 1)) if is_range else [part]


def train_command(options: dict[str, Any]) -> str:
    """`rubik train` with these options. True stands for a flag, and an empty one is left out."""
    words = ["rubik", "train"]
    for name, value in options.items():
        if value:
            words += [f"--{name}"] if value is True else [f"--{name}", printable(str(value))]
    if sys.platform == "win32":  # whose shells take a backslash as it is, and no single quotes
        return " ".join(one if re.fullmatch(r"[\w.:/\\-]+", one) else f'"{one}"' for one in words)
    return shlex.join(words)
