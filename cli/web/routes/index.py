"""Every route by its path. `/api` is promised to programs; `/page` is the page's own."""

from collections.abc import Callable
from importlib import import_module
from threading import Lock
from typing import BinaryIO, cast

from rubik import InputError, StateError
from rubik.files.decoding import load_json
from rubik.solver import SolverError
from rubik.solver.errors import NoSolutionError

from ...actions.payloads import Payload
from ...words.basics import OUT_OF_MEMORY

# A route is the `post_` function of its name in its module, which is loaded when first asked for.
_OF_THE_PAGE = {
    "cases": "cases times case others sheet",
    "course": "course things",
    "exercises": "exercise",
    "keeping": "load undo download",
    "learning": "painting lesson slip",
    "lists": "solves average scrambles",
    "playing": "game assist push flat",
    "progress": "progress about",
    "reviewing": "review",
    "scanning": "face scan",
    "shuffles": "shuffle",
    "smart": "route recap",
    "solving": "solve",
    "timing": "session arrange",
    "training": "drill reached attempt",
}
_LOADING = Lock()


def _route(module: str, name: str) -> Callable[[object], Payload]:
    def answer(request: object) -> Payload:
        with _LOADING:  # two threads that import one package can get half of it
            loaded = import_module(f".{module}", __package__)
        route = getattr(loaded, f"post_{name.replace('-', '_')}")
        return cast(Payload, route(request))

    return answer


ROUTES = {
    f"/{prefix}/{name}": _route(module, name)
    for prefix, modules in (
        ("api", {"api": "solve-cross solve find next review"}),
        ("page", _OF_THE_PAGE),
    )
    for module, names in modules.items()
    for name in names.split()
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
