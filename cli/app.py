"""The command group: loading subcommands, and turning failures into exit statuses."""

import io
import os
import sys
from importlib import import_module

import click

from rubik import InputError, __version__, kernel
from rubik.solver import SolverError
from rubik.solver.engine.tables import observer

from .terminal.progress import TerminalObserver
from .words.basics import OUT_OF_MEMORY

COMMANDS = (
    *("learn", "solve-cross", "solve", "next", "cases", "find", "scramble", "show", "scan"),
    *("review", "train", "stats", "analyze"),
    *("web", "play", "push", "flat", "tables", "help"),
)


class _Group(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f".commands.{cmd_name.replace('-', '_')}", __package__)
        command: click.Command = module.command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:  # click would print "Aborted!"
            ctx.exit(130)
        except MemoryError:
            pass  # what filled the memory is let go only once the exception is
        except (InputError, SolverError) as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(2 if isinstance(error, InputError) else 1)
        click.echo(f"Error: {OUT_OF_MEMORY}", err=True)
        raise click.exceptions.Exit(1)


@click.group(
    cls=_Group,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message=f"rubik %(version)s ({kernel.NAME} kernel)")
@click.pass_context
def rubik(ctx: click.Context) -> None:
    """Solve a Rubik's cube: the best CFOP cross, and from it the whole solve.

    \b
    With a scrambled cube in your hand:
      rubik learn                            solve it, a step at a time
      rubik web                              this and all the rest, in a browser

    \b
    To get faster:
      rubik solve-cross "R U F2 D' L B"      the best cross of your scramble
      rubik analyze cstimer.txt              where your seconds go
      rubik train                            drills
      rubik cases pll                        algorithms for F2L, OLL and PLL

    \b
    In a program:
      from rubik import Cube                 and rubik.solver.solve(cube)
      rubik solve --file list.txt --json     one JSON object a line

    Scrambles are applied with white on top and green in front.
    """
    observer.current = TerminalObserver()
    if ctx.invoked_subcommand is None:
        click.echo(ctx.get_help())


def run() -> None:
    """Run the group, with no traceback for a terminal or disk that fails."""
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name) or open(os.devnull, "r+")  # noqa: SIM115
        setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if sys.platform == "win32":
        from .terminal.windows import prepare_streams

        prepare_streams()
    try:
        rubik(prog_name="rubik")
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        click.echo(f"Error: {place}{error.strerror or error}", err=True)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # what is still buffered would fail again
        sys.exit(1)
