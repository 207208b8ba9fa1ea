"""The ways into and out of the history, and the way back from a change."""

from functools import partial

from rubik.files.lines import Read
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.loading import history_bytes, load
from rubik.solver.coach.history.solves import live_solves
from rubik.solver.coach.history.undoing import changes, undo
from rubik.solver.wording import sentence

from ...actions.payloads import Payload
from ...documents.cstimer import cstimer_export
from ...words.history import change_title, export_line, loaded_line, undo_effect, undone_line
from .fields import Fields


def reader(fields: Fields) -> Read:
    return partial(fields.file().read, 1 << 16)


def listed_changes(history: History) -> list[Payload]:
    return [
        {"id": change.id, "title": sentence(change_title(change)), "at": change.at}
        for change in changes(history)
    ]


def post_load(request: object) -> Payload:
    """Unless it is to `keep` them, this only says what a file would add."""
    fields = Fields(request, "file", "name", "keep")
    keep = fields.flag("keep")
    loaded = load(History(), reader(fields), fields.text("name", "a file"), keep=keep)
    return {
        "message": loaded_line(loaded, keep),
        "warnings": list(map(sentence, loaded.left_out.warnings)),
        "sessions": loaded.counts.added.most_common(),
        "session": loaded.session,
        "undo": loaded.change and loaded.change.id,
        "is_export": loaded.is_export,
    }


def post_undo(request: object) -> Payload:
    """Unless it is to `keep` that, this only says what undoing a `change` would do."""
    fields = Fields(request, "change", "keep")
    undone = undo(History(), fields.whole("change", 2**53), fields.flag("keep"))
    return {
        "question": f"Undo {change_title(undone.change)}?",
        "effect": undo_effect(undone),
        "message": undone_line(undone),
        "undo": undone.redo and undone.redo.id,
    }


def post_download(request: object) -> Payload:
    """The history's own file, or its solves for csTimer."""
    history = History()
    if Fields(request, "kind").text("kind") == "history":
        name, message = "rubik-history.sqlite3", "Import takes it back in."
        return {"name": name, "file": history_bytes(history), "message": message}
    text, left_out = cstimer_export(live_solves(history).values())
    return {"name": "rubik-cstimer.txt", "file": text.encode(), "message": export_line(left_out)}
