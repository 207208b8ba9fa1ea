"""The game on a full screen: one key a turn."""

from random import Random

import click

from rubik.games.game import Game
from rubik.games.keys import KEYS
from rubik.reading.notation import parse

from ...words import assist
from ...words.games import clock, congratulation, moves_line
from ..style import bold, net
from .screen import ESCAPE, draw, full_screen, read_keys

_QUIT = (ESCAPE, "\x03", "\x04")
_TICK = 0.1
_ROWS = ("1234567890", "qwertyuiop", "asdfghjkl;", "zxcvbnm,./")
_CONTROLS = " Space shuffle   Backspace undo   Enter retry   ? hint   Esc quit"


def _legend() -> list[str]:
    """The keys as they lie on a keyboard."""
    return [
        " " * (1 + indent)
        + "".join(
            f"{bold(key.upper())}={KEYS[key]:<5}" if key in KEYS else " " * 7 for key in row
        ).rstrip()
        for indent, row in enumerate(_ROWS)
    ]


def _screen(game: Game, message: str) -> list[str]:
    recent = " ".join(str(one.turn) for one in game.history[-18:])
    status = f" Time: {clock(game.seconds)}   {moves_line(game)}"
    picture = [f"  {line}" for line in net(game.cube).split("\n")]
    return [status, "", *picture, "", f" {recent}", f" {message}", "", *_legend(), "", _CONTROLS]


def _press(game: Game, key: str, rng: Random, cross: str) -> str:
    """Act on a key, and return what there is to say."""
    if key.lower() in KEYS:
        if game.play(parse(KEYS[key.lower()])[0]):
            return congratulation(game)
    elif key == " ":
        game.shuffle(rng)
        return "Shuffled. The clock starts with your first turn."
    elif key in ("\x7f", "\b"):
        game.undo()
    elif key in ("\r", "\n"):
        game.retry()
    elif key == "?":
        return assist.hint(game.cube, cross)
    return ""


def run(game: Game, rng: Random, cross: str) -> None:
    """Play until the game is won or the player quits."""
    message, shown, quits = "", None, False
    with full_screen():
        while not (quits or game.won):
            if (lines := _screen(game, message)) != shown:
                draw(shown := lines)
            for key in read_keys(_TICK):
                if quits := key in _QUIT or game.won:
                    break
                message = _press(game, key, rng, cross)
    click.echo(f"{net(game.cube)}\n")
    if game.won:
        click.echo(congratulation(game))
