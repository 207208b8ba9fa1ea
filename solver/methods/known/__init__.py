"""The methods that people solve by. Each file here has one, as its `METHOD`."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from ...cases.catalog import SET_NAMES
from ..framed import Framed
from ..method import Method, MethodStage
from .cfop import METHOD as CFOP

__all__ = [
    "CFOP",
    "drill_of",
    "drill_stages",
    "framed",
    "framed_with",
    "methods",
    "set_of",
    "stage_of",
]


@cache
def methods() -> dict[str, Method]:
    """By their names. CFOP comes last, since it takes every solve that no other does."""
    files = (import_module(f".{file.name}", __name__) for file in iter_modules(__path__))
    found = sorted((file.METHOD for file in files), key=lambda method: method is CFOP)
    return {method.name: method for method in found}


@cache
def framed() -> dict[str, Framed]:
    """Those whose stages are searched."""
    return {name: method for name, method in methods().items() if isinstance(method, Framed)}


def framed_with(drill: str) -> Framed | None:
    """The method that searches a drill's stage."""
    stage = stage_of(drill)
    return next((one for one in framed().values() if stage.steps and stage in one.stages), None)


def _every_stage() -> list[MethodStage]:
    return [stage for method in (CFOP, *methods().values()) for stage in method.stages]


@cache
def _by_drill() -> dict[str, MethodStage]:
    return {drill: stage for stage in _every_stage() for drill in stage.drills}


def drill_stages() -> list[str]:
    """What `train --stage` and an attempt call the stages that can be drilled."""
    return sorted(_by_drill(), key=lambda drill: (None, *SET_NAMES).index(set_of(drill)))


def stage_of(name: str) -> MethodStage:
    """The stage that has this drill, or else this name; of several, CFOP's."""
    return _by_drill().get(name) or next(one for one in _every_stage() if one.name == name)


def set_of(drill: str) -> str | None:
    """The set of cases that a drill can have: `f2l` for `pair`."""
    return stage_of(drill).drills[drill]


def drill_of(name: str) -> str:
    """The drill of a set: `pair` for `f2l`. Any other name is taken for a drill's own."""
    return next((drill for drill in _by_drill() if set_of(drill) == name), name)
