"""The page's other end: the routes, called by a worker in the browser in place of a server."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path

from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.loading import load
from rubik.solver.engine.tables import cache, observer
from rubik.solver.engine.tables.catalog import TWO_PHASE, XCROSS
from rubik.solver.engine.tables.table import require_kernel
from rubik.solver.user_files import history_path

from .routes.index import respond

_SCRAMBLE = "D2 F' L U2 B R' D F2 L' B2 U R2 F D' L2 B' U' R F2 D"


class _Builds(observer.Observer):
    def __init__(self, tell: Callable[[str, float], object]) -> None:
        self._tell = tell

    @contextmanager
    def building(self, name: str, total: int) -> Iterator[Callable[[int], object]]:
        yield lambda done: self._tell(name, done / total)


def start(tell: Callable[[str, float], object]) -> str:
    """Report table builds to `tell`. Returns the history's path."""
    require_kernel()
    observer.current = _Builds(tell)
    history_path().parent.mkdir(parents=True, exist_ok=True)
    return str(history_path())


def answer(route: str, body: str, sent: str = "", fetched: str = "") -> str:
    """What the server would say to this request. Files come at one path, and go to the other."""
    with open(sent, "rb") if sent else nullcontext() as file:
        payload, _ = respond(f"/page/{route}", body, file)
    if "file" in payload:
        Path(fetched).write_bytes(payload.pop("file"))
    return json.dumps(payload)


def merge(path: str) -> None:
    """Add another tab's history to one that could not be saved."""
    with open(path, "rb") as file:
        load(History(), partial(file.read, 1 << 20), "another tab")


def chores() -> Iterator[bool]:
    """Short jobs for idle moments, so that a first drill or review does not wait for them."""
    for table in TWO_PHASE:
        table.data()
        yield True
    answer("shuffle", "{}")
    yield True
    if cache.exists(XCROSS.name):  # building it is no short job
        solution = "z2 y' R' U2 F R' D R U R' F U R U' R'"
        answer("review", json.dumps({"scramble": _SCRAMBLE, "solution": solution}))
