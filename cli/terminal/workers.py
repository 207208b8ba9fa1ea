"""Spread work over processes, and keep its order."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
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


@contextmanager
def workers(
    work: Callable[[T], R], jobs: int, builds_tables: Callable[[T], bool]
) -> Iterator[Callable[[Sequence[T]], Iterator[R]]]:
    """Yield a function that maps `work` over a batch, in `jobs` processes.

    Up to the first item that `builds_tables`, this process works alone, so they are built once.
    """
    pool, are_built = ProcessPoolExecutor(jobs, initializer=_start_worker), False

    def run(items: Sequence[T]) -> Iterator[R]:
        nonlocal are_built
        done = 0
        while done < len(items) and not are_built:
            yield work(items[done])
            done, are_built = done + 1, builds_tables(items[done])
        items = items[done:]
        yield from pool.map(work, items, chunksize=max(1, min(_MOST, len(items) // (8 * jobs))))

    try:
        yield run
    except BrokenExecutor:
        raise click.ClickException("a worker process was killed; try fewer --jobs") from None
    finally:
        for child in multiprocessing.active_children():  # one may be deep in a long search
            child.terminate()
        pool.shutdown(cancel_futures=True)
