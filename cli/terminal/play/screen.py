"""Take over a terminal, and give it back however the program ends."""

import os
import re
import select
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress

import click

ESCAPE = "\x1b"
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l"  # the other screen, no cursor, no wrapping
_LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l"
_KEY = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1bO.|\x1b[^\x1b]?|.", re.DOTALL)


@contextmanager
def full_screen() -> Iterator[None]:
    """Within this, keys arrive one by one and unechoed. Ctrl-C and Ctrl-Z are keys too."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise click.UsageError("--keys needs a terminal; without it, moves can be piped in")
    try:
        import termios
    except ImportError:
        raise click.ClickException("--keys needs a Unix terminal; try `rubik play`") from None
    saved, raw = termios.tcgetattr(0), termios.tcgetattr(0)
    raw[0] &= ~termios.IXON
    raw[3] &= ~(termios.ECHO | termios.ICANON | termios.ISIG | termios.IEXTEN)
    raw[6][termios.VMIN], raw[6][termios.VTIME] = 1, 0
    with ExitStack() as stack:
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
            previous = signal.signal(number, lambda caught, frame: sys.exit(128 + caught))
            stack.callback(signal.signal, number, previous)
        try:
            termios.tcsetattr(0, termios.TCSANOW, raw)
            click.echo(_ENTER, nl=False)
            yield
        finally:
            with suppress(OSError, termios.error):  # the terminal may be gone
                termios.tcsetattr(0, termios.TCSAFLUSH, saved)
                click.echo(_LEAVE, nl=False)


def draw(lines: Sequence[str]) -> None:
    """Replace what the screen shows, without a flicker."""
    shown = lines[: os.get_terminal_size().lines or None]
    click.echo("\x1b[H" + "\x1b[K\n".join(shown) + "\x1b[J", nl=False)


def read_keys(wait: float) -> list[str]:
    """The keys pressed within `wait` seconds. An arrow or function key is one item."""
    if not select.select([0], [], [], wait)[0]:
        return []
    return _KEY.findall(os.read(0, 4096).decode(errors="replace")) or [ESCAPE]
