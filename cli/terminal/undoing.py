"""Take a change back, after saying what that does."""

import sys

import click

from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.undoing import latest, undo

from ..words.history import change_title, undo_effect, undone_line
from .style import note


def take_back(history: History, number: int, kind: str) -> None:
    """Without a `number`, the latest change of a `kind`. At a terminal it asks first."""
    number = number or latest(history, kind).id
    trial = undo(history, number, keep=False)
    if sys.stdin.isatty():
        question = f"Undo {change_title(trial.change)}? {undo_effect(trial)}"
        if not click.confirm(question, err=True):
            return
    else:
        note(f"Undoing {change_title(trial.change)}. {undo_effect(trial)}")
    undone = undo(history, number)
    again = f" `rubik stats --undo {undone.redo.id}` undoes that." if undone.redo else ""
    note(undone_line(undone) + again)
