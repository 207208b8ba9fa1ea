"""What the Play and Warm-ups tabs ask for. A game comes with each request, and is replayed."""

from contextlib import suppress
from itertools import chain, repeat
from random import Random

from rubik import InputError
from rubik.games.game import Game
from rubik.games.shuffles import random_turns
from rubik.games.warmups import FLAT_START, flat_moves, flat_turn, push
from rubik.moves import Turn
from rubik.reading.notation import parse
from rubik.solver.errors import KernelMissingError
from rubik.solver.scrambles import random_start
from rubik.starts import Start

from ...actions.payloads import Payload, letters
from ...words import assist
from ...words.games import congratulation
from .fields import Fields
from .geometry import turns_payload

MAX_TURNS = 5000  # in one game
_WITHOUT_KERNEL = 25  # random turns that stand in for a random-state scramble


def post_shuffle(request: object) -> Payload:
    """So many random turns; with no `length`, a random-state scramble."""
    length = Fields(request, "length").whole("length", 100)
    start = _shuffled(length, Random())
    return {"scramble": start.scramble, "colors": letters(start.cube)}


def _shuffled(length: int, rng: Random) -> Start:
    if not length:
        with suppress(KernelMissingError):
            return random_start(rng)
    return Start.from_codes(random_turns(length or _WITHOUT_KERNEL, rng))


def post_play(request: object) -> Payload:
    """Replay `history`, of which `helped` marks the solver's turns with 1, then do `action`.

    Turns are timed: each new one was made at `millis`.
    """
    fields = Fields(request, "scramble", "history", "helped", "millis", "action", "moves", "cross")
    # The game reads its clock at the first move, and from then on it is the page's time.
    game = Game(fields.start().cube, chain([0.0], repeat(fields.seconds())).__next__)
    marks = chain(fields.text("helped", ""), repeat("0"))
    for turn, mark in zip(parse(fields.text("history", "")), marks, strict=False):
        _play(game, [turn], mark == "1")
    before = len(game.history)
    turns, message, cheers = _act(game, fields)
    cheers, now = cheers or game.won, round(fields.seconds() * 1000)
    times = [one.turn.millis for one in game.history[:before]]
    times += [now] * (len(game.history) - before)
    return {
        "colors": letters(game.cube),
        "turns": turns_payload(turns),
        "history": " ".join(
            str(one.turn) if at is None else f"{one.turn}@{at}"
            for one, at in zip(game.history, times, strict=True)
        ),
        "helped": "".join(str(int(one.assisted)) for one in game.history).rstrip("0"),
        "undone": [[str(one.turn), one.assisted] for one in game.undone],
        "count": game.quarter_turns,
        "half_turns": game.half_turns,
        "started": game.quarter_turns > 0,
        "over": game.cube.is_solved() and not game.start.is_solved(),
        "won": game.won,
        "cheers": cheers,
        "message": congratulation(game) if cheers else message,
    }


def _act(game: Game, fields: Fields) -> tuple[list[Turn], str, bool]:
    """The turns to animate, what to say, and whether they earned a congratulation."""
    action, cross = fields.text("action", ""), fields.text("cross", "white")
    before, message, cheers = len(game.history), "", False
    if action == "undo":
        last = game.undo()
        return [last.inverse] if last else [], "" if last else "Nothing to undo.", False
    if action == "hint":
        message = assist.hint_onward(game.cube, cross)
    elif action == "step":
        if steps := assist.cross_steps(game.cube, cross):
            _play(game, parse(steps[0].moves), True)
            message = f"{steps[0].moves} {steps[0].says}."
        else:
            message = assist.hint_onward(game.cube, cross)  # says that the cross is solved
    elif action == "solve":
        for step in assist.solve_steps(game.cube, cross):
            _play(game, parse(step.moves), True)
            message = "The solver finished this one."
    else:  # `helped` plays one of the solver's turns again
        cheers = _play(game, parse(fields.text("moves", "")), action == "helped")
    return [one.turn for one in game.history[before:]], message, cheers


def _play(game: Game, turns: list[Turn], assisted: bool) -> bool:
    """Play up to a win. Returns whether the last turn played earned a congratulation."""
    if len(game.history) + len(turns) > MAX_TURNS:
        raise InputError(f"a game here can have {MAX_TURNS:,} moves; shuffle or reset to go on")
    cheers = False
    for turn in turns:
        if not game.won:
            cheers = game.play(turn, assisted)
    return cheers


def post_push(request: object) -> Payload:
    names = ("word", "amount", "direction")
    return {"word": push(*map(Fields(request, *names).text, names))}


def post_flat(request: object) -> Payload:
    grid = FLAT_START
    for move in (moves := flat_moves(Fields(request, "moves").text("moves"))):
        grid = flat_turn(grid, move)
    return {"grid": grid, "moves": " ".join(moves)}


ROUTES = {"shuffle": post_shuffle, "play": post_play, "push": post_push, "flat": post_flat}
