"""What a cuber has set on the page, and a backup therefore restores. The device keeps the rest."""

from collections.abc import Mapping

from ...errors import check_choice
from .changes import Draft
from .database import History
from .sessions import open_session, start_session
from .settings import CURRENT_SESSION, SETTINGS, Setting, store_settings

PREFERENCES = ("goal", "cross", "left-handed", "method", CURRENT_SESSION)


def set_preference(history: History, name: str, value: str, request: str, event: str = "") -> None:
    """A `request` has its effect once. `event` is a new session's.

    Raises InputError and HistoryError.
    """
    check_choice("the setting", name, PREFERENCES)
    if name == CURRENT_SESSION:
        start_session(history, value, request, event)
    else:
        store_settings(history, {name: value}, request)


def preferences(history: History, remembered: Mapping[str, str]) -> dict[str, str]:
    """All but the session. A browser's `remembered` ones are taken up where the history has none.

    Their age is not known, so any other device's win over them. Raises HistoryError.
    """
    with history.reading() as database:
        rows = {name: SETTINGS.get(database, name) for name in PREFERENCES}
    if new := {name: value for name, value in remembered.items() if value and not rows[name]}:
        with history.writing() as database:
            if session := new.get(CURRENT_SESSION):
                open_session(Draft(database), session)
                new[CURRENT_SESSION] = f"={session}"
            SETTINGS.write(database, (Setting(name, value) for name, value in new.items()))
    values = {name: str(row.value) if row else new.get(name, "") for name, row in rows.items()}
    return {name: value for name, value in values.items() if name != CURRENT_SESSION}
