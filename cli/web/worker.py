"""The page's other end: the routes, called by a worker in the browser in place of a server."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path

from rubik.solver.engine.tables import cache, observer
from rubik.solver.engine.tables.table import require_kernel
from rubik.solver.user_files import history_path

from .routes.index import respond


class _Stored(BaseException):
    """A request needs a table that is still in the browser's storage. No route may catch this."""


class _Builds(observer.Observer):
    def __init__(self, tell: Callable[[str, float], object]) -> None:
        self._tell = tell
        self._asked = set[str]()  # one that is missed again was lost or damaged

    @contextmanager
    def building(self, name: str, total: int) -> Iterator[Callable[[int], object]]:
        if cache.sizes().get(name) == 0 and name not in self._asked:  # an empty file stands for it
            self._asked.add(name)
            raise _Stored(name)
        yield lambda done: self._tell(name, done / total)


def start(tell: Callable[[str, float], object]) -> str:
    """Report table builds to `tell`. Returns the history's path."""
    require_kernel()
    observer.current = _Builds(tell)
    history_path().parent.mkdir(parents=True, exist_ok=True)
    return str(history_path())


def answer(route: str, body: str, sent: str = "", fetched: str = "") -> str:
    """What the server would say to this request. Files come at one path, and go to the other.

    Or else the name of a table's file, with which to ask again.
    """
    with open(sent, "rb") if sent else nullcontext() as file:
        try:
            payload, _ = respond(f"/page/{route}", body, file)
        except _Stored as table:
            return f"{table}.table"
    if "file" in payload:
        Path(fetched).write_bytes(payload.pop("file"))
    return json.dumps(payload)


def room_for(file: str, size: int) -> bytearray:
    """For the worker to read a stored table into."""
    room = cache.handed_in[file.removesuffix(".table")] = bytearray(size)
    return room


def merge(path: str) -> None:
    """Add another tab's history to one that could not be saved."""
    from rubik.solver.coach.history.database import History
    from rubik.solver.coach.history.loading import load

    with open(path, "rb") as file:
        load(History(), partial(file.read, 1 << 20), "another tab")
