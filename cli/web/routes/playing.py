"""What the Play and Warm-ups tabs ask for. A game comes with each request, and is replayed."""

from itertools import chain, repeat
from random import Random

from rubik import InputError
from rubik.games.game import Game
from rubik.games.warmups import FLAT_START, flat_moves, flat_turn, push
from rubik.moves import Turn
from rubik.reading.notation import parse

from ...actions.payloads import Payload, letters
from ...words import assist
from ...words.games import congratulation
from .fields import Fields
from .geometry import turns_payload

MAX_TURNS = 5000  # in one game


def post_shuffle(request: object) -> Payload:
    return {"scramble": Game().shuffle(Random(), Fields(request, "length").whole("length", 100))}


def post_play(request: object) -> Payload:
    """Replay `history`, of which `helped` marks the solver's turns with 1, then do `action`."""
    fields = Fields(request, "scramble", "history", "helped", "millis", "action", "moves", "cross")
    # The game reads its clock at the first move, and from then on it is the page's time.
    game = Game(fields.start().cube, chain([0.0], repeat(fields.seconds())).__next__)
    marks = chain(fields.text("helped", ""), repeat("0"))
    for turn, mark in zip(parse(fields.text("history", "")), marks, strict=False):
        _play(game, [turn], mark == "1")
    turns, message, cheers = _act(game, fields)
    cheers = cheers or game.won
    return {
        "colors": letters(game.cube),
        "turns": turns_payload(turns),
        "history": " ".join(str(one.turn) for one in game.history),
        "helped": "".join(str(int(one.assisted)) for one in game.history).rstrip("0"),
        "count": game.quarter_turns,
        "half_turns": game.half_turns,
        "started": game.quarter_turns > 0,
        "over": game.cube.is_solved() and not game.start.is_solved(),
        "cheers": cheers,
        "message": congratulation(game) if cheers else message,
    }


def _act(game: Game, fields: Fields) -> tuple[list[Turn], str, bool]:
    """The turns to animate, what to say, and whether they earned a congratulation."""
    action, cross, before = (
        fields.text("action", ""),
        fields.text("cross", "white"),
        len(game.history),
    )
    message, cheers = "", False
    if action == "undo":
        last = game.undo()
        return [last.inverse] if last else [], "" if last else "Nothing to undo.", False
    if action == "hint":
        message = assist.hint(game.cube, cross)
    elif action == "step":
        if steps := assist.cross_steps(game.cube, cross):
            _play(game, parse(steps[0].moves), True)
            message = f"{steps[0].moves} {steps[0].says}."
        else:
            message = assist.hint(game.cube, cross)  # says that the cross is solved
    elif action == "solve":
        for step in assist.solve_steps(game.cube, cross):
            _play(game, parse(step.moves), True)
            message = "The solver finished this one."
    else:
        cheers = _play(game, parse(fields.text("moves", "")), False)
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
