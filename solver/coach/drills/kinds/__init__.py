"""The kinds of drill. Each file here has one subclass of `Drill`, as its `DRILL`."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from rubik import InputError
from rubik.errors import quote

from ....methods.known import drill_stages
from ....wording import listing
from ...history.database import History
from ..drill import Drill
from ..records import Exercise


@cache
def drills() -> list[type[Drill]]:
    return [import_module(f".{file.name}", __name__).DRILL for file in iter_modules(__path__)]


def kind_labels() -> dict[str, str]:
    return {kind: label for drill in drills() for kind, label in drill.kinds.items()}


def drill_type(stage: str, kind: str, has_cases: bool) -> type[Drill]:
    """Only the drills with no kind are told apart by having cases. Raises InputError."""
    for drill in drills():
        if kind in drill.kinds and drill.is_for(stage) and (kind or drill.has_cases == has_cases):
            return drill
    stages = [
        name
        for name in drill_stages()
        if any(kind in drill.kinds and drill.is_for(name) for drill in drills())
    ]
    fitting = f"; it is one for {listing(stages)}" if stages else ""
    raise InputError(f"{quote(kind)} is no kind of drill for the stage {quote(stage)}{fitting}")


def drill_for(exercise: Exercise, history: History) -> Drill:
    """Raises InputError."""
    return drill_type(exercise.stage, exercise.kind, bool(exercise.case))(exercise, history)
