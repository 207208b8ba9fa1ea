"""Spread work over processes, and keep its order."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import TypeVar

import click

T = TypeVar("T")
R = TypeVar("R")
_MOST = 16  # items that a worker is handed at once


def _start_worker() -> None:
    """A worker ends without a word on Ctrl-C, and never outlives the command."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=follow_parent, daemon=True).start()


def _listed(work: Callable[[Sequence[T]], Iterator[R]], items: Sequence[T]) -> list[R]:
    return list(work(items))


@contextmanager
def workers(
    work: Callable[[Sequence[T]], Iterator[R]], jobs: int, builds_tables: Callable[[T], bool]
) -> Iterator[Callable[[Sequence[T]], Iterator[R]]]:
    """Yield a function that does `work` on a batch, a part at a time, in `jobs` processes.

    Up to the first item that `builds_tables`, this process works alone, so they are built once.
    """
    pool, are_built = ProcessPoolExecutor(jobs, initializer=_start_worker), False

    def run(items: Sequence[T]) -> Iterator[R]:
        nonlocal are_built
        done = 0
        while done < len(items) and not are_built:
            yield from work(items[done : done + 1])
            done, are_built = done + 1, builds_tables(items[done])
        size = max(1, min(_MOST, (len(items) - done) // (8 * jobs)))
        parts = [items[at : at + size] for at in range(done, len(items), size)]
        yield from chain.from_iterable(pool.map(partial(_listed, work), parts))

    try:
        yield run
    except BrokenExecutor:
        raise click.ClickException("a worker process was killed; try fewer --jobs") from None
    finally:
        for child in multiprocessing.active_children():  # one may be deep in a long search
            child.terminate()
        pool.shutdown(cancel_futures=True)
