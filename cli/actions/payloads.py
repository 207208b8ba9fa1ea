"""The JSON that the commands print. Its fields are a promise to users."""

import json
from dataclasses import fields, is_dataclass
from typing import Any

from rubik import Cube
from rubik.cube import color_map
from rubik.geometry.rotations import facelets
from rubik.solver import Solution
from rubik.solver.methods.solve import METHODS as WHOLE

from .solving import Answer

Payload = dict[str, Any]
to_json = json.JSONEncoder(check_circular=False).encode


def cube_payload(cube: Cube) -> Payload:
    """A cube's stickers."""
    return {"colors": cube.colors, "facelets": cube.facelets}


def letters(cube: Cube) -> str:
    """A cube's stickers as color letters, whatever symbols it was typed in."""
    names = color_map(cube)
    return "".join(names[symbol][0].upper() for symbol in cube.colors)


def answer_payload(answer: Answer) -> Payload:
    """What `solve-cross`, `solve` and `find` print."""
    start, method, solution, by_color, solutions, _, options = answer
    payload: Payload = {
        "scramble": start.scramble,
        "facelets": facelets(start.position),
        "cross": solution.cross,
        "rotation": solution.rotation,
        "moves": solution.moves,
        "length": solution.length,
        "optimal": solution.optimal,
    }
    if solution.slots:
        payload["slots"] = solution.slots
    if solution.optimal_length is not None:
        payload["optimal_length"] = solution.optimal_length
    if solution.parts:
        payload["parts"] = json_data(solution.parts)
    if options.pseudo:
        payload |= _pseudo(solution)
    if method == "graph":
        payload["steps"] = [
            {"edge": step.edge, "start": step.start, "path": step.path, "locked": step.locked}
            for step in solution.steps
        ]
    elif method in WHOLE:
        payload["stages"] = json_data(solution.stages)
    if len(by_color) > 1:
        payload["lengths"] = {one.cross: one.length for one in by_color}
    if solutions is not None:
        payload["solutions"] = [
            _listed(one) | (_pseudo(one) if options.pseudo else {}) for one in solutions
        ]
    return payload


def _pseudo(one: Solution) -> Payload:
    return {"finish": one.finish, **({"corners": one.corners} if one.corners else {})}


def _listed(one: Solution) -> Payload:
    slots = {"slots": one.slots} if one.slots else {}
    return {"rotation": one.rotation, "moves": one.moves, "length": one.length, **slots}


def json_data(value: Any) -> Any:
    """A result made of dataclasses as JSON's types, field for field."""
    if is_dataclass(value):
        names = (field.name for field in fields(value))
        return {name: json_data(getattr(value, name)) for name in names}
    return [json_data(item) for item in value] if isinstance(value, tuple) else value
