"""Read lines from a person at a terminal, or from a pipe."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress

import click

from rubik import InputError
from rubik.reading.notation import is_link
from rubik.reading.text import MAX_TEXT

QUIT_WORDS = ("q", "quit", "exit")


def _enable_editing(words: Sequence[str]) -> None:
    with suppress(ImportError):  # without readline there is only less comfort
        import readline

        def complete(start: str, number: int) -> str | None:
            matches = [word for word in words if word.startswith(start)]
            return matches[number] if number < len(matches) else None

        readline.set_completer(complete)
        is_libedit = "libedit" in (readline.__doc__ or "")
        readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")


def lines(prompt: str, words: Sequence[str] = ()) -> Iterator[str]:
    """Prompt for lines until the input ends. At a terminal, Ctrl-C drops the line being typed."""
    at_terminal = sys.stdin.isatty()
    if at_terminal:
        _enable_editing(words)
    while True:
        try:
            line = input(prompt) if at_terminal else _piped_line(prompt)
        except KeyboardInterrupt:
            if not at_terminal:
                raise
            click.echo()
        except EOFError:
            click.echo()
            return
        except InputError as error:
            complain(error)
        else:
            yield line.strip("\ufeff \t\r\n")


def _piped_line(prompt: str) -> str:
    click.echo(prompt, nl=False)
    line = rest = sys.stdin.readline(MAX_TEXT + 1)
    if not line:
        raise EOFError
    click.echo()  # no terminal echoes the Enter
    if len(line) > MAX_TEXT:
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(MAX_TEXT)
        raise InputError(f"the line is too long: the limit is {MAX_TEXT:,} characters")
    return line


def complain(error: Exception) -> None:
    """Report a bad line, before prompting again."""
    click.echo(f"Error: {error}", err=True)


def split_quit(line: str) -> tuple[str, bool]:
    """What comes before a `Q`, and whether the line asks to quit."""
    if line.lower() in QUIT_WORDS:
        return "", True
    found = (
        None
        if is_link(line)
        else re.search(r"Q|(?<=[\sURFDLBurfdlb'2])q$|(?<=\s)quit$", line.partition("//")[0])
    )
    return (line[: found.start()], True) if found else (line, False)
