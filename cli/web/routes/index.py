"""Every route by its path. `/api` is promised to programs; `/page` is the page's own."""

from collections.abc import Callable
from importlib import import_module
from typing import BinaryIO

from rubik import InputError, StateError
from rubik.files.decoding import load_json
from rubik.solver import SolverError
from rubik.solver.errors import NoSolutionError

from ...actions.payloads import Payload
from ...words.basics import OUT_OF_MEMORY
from . import api

_OF_THE_PAGE = [
    import_module(f".{name}", __package__)
    for name in (
        *(
            "cases",
            "course",
            "exercises",
            "keeping",
            "learning",
            "lists",
            "playing",
            "progress",
            "reviewing",
        ),
        *("scanning", "smart", "solving", "timing", "training"),
    )
]
ROUTES: dict[str, Callable[[object], Payload]] = {
    **{f"/api/{name}": route for name, route in api.ROUTES.items()},
    **{f"/page/{name}": route for one in _OF_THE_PAGE for name, route in one.ROUTES.items()},
}
LARGE = ("/page/session", "/page/face", "/page/scrambles")  # the requests that may be


def respond(path: str, body: str, file: BinaryIO | None = None) -> tuple[Payload, int]:
    """A route's answer to a request's text, and its HTTP status. Both ends of the page use it.

    A `file` goes beside the text, as the bytes under `file` in an answer do.
    """
    is_for_page = path.startswith("/page/")
    try:
        request = load_json(body.strip() or "null")
        if file and isinstance(request, dict):
            request["file"] = file
        return ROUTES[path](request), 200
    except MemoryError:
        payload, status = Payload(error=OUT_OF_MEMORY), 500
    except (InputError, SolverError) as error:
        payload = {"error": error.cause if is_for_page else str(error)}
        if isinstance(error, StateError):
            payload["suspects"] = error.suspects
        status = 422 if isinstance(error, NoSolutionError) else 500
        status = 400 if isinstance(error, InputError) else status
    if is_for_page:  # a typing slip is no error for the browser to log
        return payload | {"is_final": status == 400}, 200
    return payload, status
