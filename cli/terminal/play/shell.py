"""The game at a prompt: a line holds moves or one command."""

import sys
import time
from collections.abc import Callable, Sequence
from random import Random

import click

from rubik import InputError, NotationError
from rubik.errors import quote
from rubik.games.game import Game
from rubik.moves import Turn
from rubik.reading.notation import parse
from rubik.solver import SolverError
from rubik.solver.holds import hold_words

from ...words import assist
from ...words.games import congratulation
from ..prompt import complain, lines, split_quit
from ..style import bold, net

_MOST_SHUFFLE_MOVES = 1000
_PAUSE = 0.8  # seconds to look at each of the solver's steps
_HELP = """\
Type moves, glued or spaced: R U' F2, FRR'U2R, Rw M x, (R U)3, [R, U].
  shuffle [N]   a random cube, or N random moves (also: scramble)
  undo, redo    take a move back; play it again
  retry         start this shuffle again
  reset         go back to the cube you opened with
  history       your moves, cancelled and ready to paste
  hint          the next move of an optimal cross
  cross         watch the cross solved edge by edge
  step          only the next edge of that
  solve         watch the whole cube solved
  Q, quit       end the game"""


class Shell:
    """Reads lines and plays them on a game."""

    def __init__(self, game: Game, rng: Random, cross: str) -> None:
        self.game, self.rng, self.cross = game, rng, cross
        self.commands: dict[str, Callable[[], None]] = {
            "shuffle": self.shuffle,
            "scramble": self.shuffle,
            "undo": self.undo,
            "redo": self.redo,
            "retry": lambda: self.restart(game.retry),
            "reset": lambda: self.restart(game.reset),
            "history": lambda: click.echo(str(game.moves()) or "// no moves"),
            "hint": lambda: click.echo(assist.hint(game.cube, cross)),
            "cross": self.solve_cross,
            "step": lambda: self.solve_cross(1),
            "solve": self.solve,
            "help": lambda: click.echo(_HELP),
        }

    def run(self) -> None:
        """Play until the game is won, the player quits, or the input ends."""
        self.show(f"Held with {hold_words(self.game.cube)}. Type moves, help, or Q to quit.")
        for line in lines("CUBE> ", [*self.commands, "quit"]):
            text, quits = split_quit(line)
            try:
                self.obey(text)
            except (InputError, SolverError) as error:
                complain(error)
                continue
            except KeyboardInterrupt:
                if not sys.stdin.isatty():
                    raise
                click.echo("\nStopped.")
            if quits or self.game.won:
                return

    def obey(self, text: str) -> None:
        """Run a command, or play moves. Raises InputError before anything is changed."""
        name, *arguments = text.lower().split() or [""]
        if name in ("shuffle", "scramble") and arguments:
            self.shuffle(_shuffle_length(" ".join(arguments)))
        elif name in self.commands:
            if arguments:
                raise InputError(f"{name} takes nothing after it")
            self.commands[name]()
        else:
            for turn in self.turns(text):
                self.announce(str(turn), self.game.play(turn))
                if self.game.won:
                    break

    def turns(self, text: str) -> list[Turn]:
        """The moves of a line. A mistyped command is told apart from them."""
        try:
            return parse(text)
        except NotationError:
            from difflib import get_close_matches

            for near in get_close_matches(
                text.strip().lower()[:20], [*self.commands, "quit"], 1, 0.7
            ):
                raise InputError(f"{quote(text)} is not a command; did you mean {near}?") from None
            raise

    def show(self, title: str) -> None:
        click.echo(f"{title}\n{net(self.game.cube)}\n")

    def announce(self, title: str, congratulate: bool) -> None:
        self.show(bold(title))
        if congratulate:
            click.echo(congratulation(self.game))

    def restart(self, how: Callable[[], None]) -> None:
        how()
        self.show(f"Back at the start ({hold_words(self.game.cube)}).")

    def shuffle(self, moves: int | None = None) -> None:
        scramble = self.game.shuffle(self.rng, moves)
        self.show(
            f"Shuffled ({hold_words(self.game.cube)})" + (f": {scramble}" if scramble else ".")
        )

    def undo(self) -> None:
        if turn := self.game.undo():
            self.show(f"Took back {turn}")
        else:
            click.echo("Nothing to undo.")

    def redo(self) -> None:
        if self.game.undone:
            turn = self.game.undone[-1].turn
            self.announce(str(turn), self.game.redo())
        else:
            click.echo("Nothing to redo.")

    def solve_cross(self, most: int | None = None) -> None:
        steps = assist.cross_steps(self.game.cube, self.cross)
        self.watch(steps[:most])
        if steps[:most] == steps:
            click.echo(assist.hint(self.game.cube, self.cross))

    def solve(self) -> None:
        self.watch(assist.solve_steps(self.game.cube, self.cross))
        click.echo("The cube is solved. Type shuffle for another, or retry.")

    def watch(self, steps: Sequence[assist.Assist]) -> None:
        """Let the solver play."""
        for number, step in enumerate(steps):
            if number and sys.stdout.isatty():
                time.sleep(_PAUSE)
            for turn in parse(step.moves):
                self.game.play(turn, assisted=True)
            self.show(f"{bold(step.moves)}  // {step.says}")


def _shuffle_length(text: str) -> int:
    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= _MOST_SHUFFLE_MOVES):
        limit = f"from 1 to {_MOST_SHUFFLE_MOVES}"
        raise InputError(f"shuffle takes a number of moves {limit}, not {quote(text)}")
    return int(text)
