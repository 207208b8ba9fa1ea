"""What Play and the warm-ups ask for. The page turns the cube itself, and asks for all else."""

from rubik import InputError
from rubik.games.game import Game
from rubik.games.warmups import FLAT_START, flat_moves, flat_turn, push
from rubik.reading.notation import parse
from rubik.solver.errors import check_choice
from rubik.solver.methods.replay import Replay
from rubik.solver.wording import counted

from ...actions.payloads import Payload, letters
from ...words import assist
from ...words.games import HELPED, solved_line
from .fields import Fields
from .turns import MAX_GAME, turns_payload


def _game(fields: Fields) -> Game:
    game, turns = Game(fields.start().cube), parse(fields.text("moves", ""))
    if len(turns) > MAX_GAME:
        raise InputError(f"a game here can have {MAX_GAME:,} moves; shuffle or reset to go on")
    for turn in turns:
        game.play(turn)
    return game


def post_game(request: object) -> Payload:
    """A scrambled cube, some moves as turns, their count, and what to say if the game ends here."""
    game = _game(fields := Fields(request, "scramble", "moves", "helped", "time"))
    turns = [played.turn for played in game.history]
    moves = counted(Replay(game.start, turns).length(0, len(turns)), "move")  # as its review counts
    return {
        "colors": letters(game.start),
        "turns": turns_payload(turns),
        "half_turns": game.half_turns,
        "ending": HELPED if fields.flag("helped") else solved_line(fields.text("time", ""), moves),
    }


def post_assist(request: object) -> Payload:
    """A hint, the cross's next edge or a whole solve, from where the moves have led."""
    fields = Fields(request, "scramble", "moves", "action", "cross")
    cube, cross = _game(fields).cube, fields.text("cross", "white")
    check_choice("the action", action := fields.text("action"), ("hint", "step", "solve"))
    if action == "solve" and (steps := assist.solve_steps(cube, cross)):
        moves, message = " ".join(one.moves for one in steps), "The solver finished this one."
    elif action == "step" and (steps := assist.cross_steps(cube, cross)):
        moves, message = steps[0].moves, f"{steps[0].moves} {steps[0].says}."
    else:
        moves, message = "", assist.hint_onward(cube, cross)
    return {"turns": turns_payload(parse(moves)), "message": message}


def post_push(request: object) -> Payload:
    names = ("word", "amount", "direction")
    return {"word": push(*map(Fields(request, *names).text, names))}


def post_flat(request: object) -> Payload:
    grid = FLAT_START
    for move in (moves := flat_moves(Fields(request, "moves").text("moves"))):
        grid = flat_turn(grid, move)
    return {"grid": grid, "moves": " ".join(moves)}
