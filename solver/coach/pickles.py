"""Where the classes that earlier releases pickled are now."""

import sys
from importlib import import_module
from types import ModuleType

_FORMER_MODULES = (
    "advice",
    "breakdown",
    "crosses",
    "findings",
    "reviews",
    "sessions",
    "stages",
    "stage_times",
)
_HOMES = {
    "Advice": "analysis.advice",
    "Analysis": "analysis.reports",
    "SlowSolve": "analysis.reports",
    "Session": "analysis.sessions",
    "TimeAtLength": "analysis.sessions",
    "StageTime": "analysis.stage_times",
    "Review": "review.reviews",
    "ReviewedMove": "review.crosses",
    "PlayedStage": "review.stages",
    "Finding": "review.findings",
}


def moved(name: str) -> object:
    """A class by the name that a pickle has for it. Raises AttributeError."""
    if name == "Solve":  # a row within the first release's Analysis
        return import_module("rubik.files.rows").Record
    name = "ReviewedMove" if name == "Judged" else name
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(f".{_HOMES[name]}", __package__), name)


def add_former_modules() -> None:
    """Let a pickle import the modules that it names."""
    for name in _FORMER_MODULES:
        module = sys.modules[f"{__package__}.{name}"] = ModuleType(f"{__package__}.{name}")
        vars(module)["__getattr__"] = moved
