"""A game's time and counts, in words."""

from rubik.games.game import Game
from rubik.solver.wording import counted

HELPED = "Solved, with the solver's help."


def clock(seconds: float) -> str:
    """`mm:ss`, with hours past one."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return (f"{hours}:" if hours > 0 else "") + f"{minute:02}:{second:02}"


def moves_line(game: Game) -> str:
    """The counts."""
    helped = f"; the solver made {game.assisted_turns}" if game.assisted_turns > 0 else ""
    return f"Moves: {game.quarter_turns} ({game.half_turns} in the half-turn metric){helped}"


def solved_line(time: str, moves: str) -> str:
    return f"Congratulations! Solved in {time} with {moves}."


def congratulation(game: Game) -> str:
    """For a cube that the player solved."""
    moves = counted(game.quarter_turns, "move")
    helped = f", {game.assisted_turns} of them the solver's" if game.assisted_turns > 0 else ""
    return solved_line(clock(game.seconds), moves + helped)


def farewell(game: Game) -> str:
    """The last lines of every game."""
    return f"Time: {clock(game.seconds)}\n{moves_line(game)}\nThanks for playing. Goodbye!"
