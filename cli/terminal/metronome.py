"""A beat on the terminal's bell."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

import click


@contextmanager
def metronome(tempo: int) -> Iterator[None]:
    """So many beats a minute, while the block runs. Only a terminal gets them."""
    stopped = Event()

    def beat() -> None:
        while not stopped.wait(60 / tempo):
            click.echo("\a", nl=False)

    if sys.stdout.isatty():
        click.echo("The beat is your terminal's bell. Type miss if you stopped.")
        Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        stopped.set()
