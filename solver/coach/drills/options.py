"""A drill with its options, as plain data."""

import shlex
from typing import Any, NamedTuple

from rubik.errors import printable

from ...methods.known import drill_of, set_of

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
    positions: str = ""  # the cuber's own that come first, between commas

    @classmethod
    def named(
        cls, stage: str, kind: str = "", cases: str | None = None, **options: Any
    ) -> "Practice":
        """As a user names it: a set stands for its drill, and `execute` for no kind."""
        if kind == "execute" or drill_of(stage) != stage:
            cases = ALL if cases is None else cases
        return cls(drill_of(stage), "" if kind == "execute" else kind, cases, **options)

    @property
    def has_cases(self) -> bool:
        """Whether it is of a set's cases, and not of any pair or cross."""
        is_narrowed = self.stage != "cross" and (self.cases, self.slot) != (None, None)
        return is_narrowed or set_of(self.stage) == self.stage

    @property
    def options(self) -> dict[str, str | int | bool]:
        """Those that a plan may give it, by their names in the command."""
        named = {
            "check-up": self.check_up,
            "ladder": self.ladder == 0 or self.ladder,
            "stage": self.stage != "cross" and self.stage,
            **{name: getattr(self, name) for name in ("cases", "kind", "tempo")},
        }
        return {name: value for name, value in named.items() if value}


def train_command(options: dict[str, Any]) -> str:
    """`rubik train` with these options. True stands for a flag, and an empty one is left out."""
    words = ["rubik", "train"]
    for name, value in options.items():
        if value:
            words += [f"--{name}"] if value is True else [f"--{name}", printable(str(value))]
    return shlex.join(words)
