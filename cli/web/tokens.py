"""The secret that opens the page's routes. It is kept, so that a bookmark outlasts a restart."""

import os
import re
import secrets
from contextlib import suppress
from html import escape
from pathlib import Path

from rubik.solver.user_files import data_folder, make_folder


def _write_private(path: Path, text: str) -> None:
    """Raises OSError."""
    make_folder(path.parent)
    path.unlink(missing_ok=True)
    with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
        file.write(text)


def kept_token() -> str:
    """Where the data folder cannot keep one, it is for this run alone."""
    path = data_folder() / "token"
    with suppress(OSError, ValueError):
        if re.fullmatch("[0-9a-f]{48}", token := path.read_text().strip()):
            return token
    token = secrets.token_hex(24)
    with suppress(OSError):
        _write_private(path, token)
    return token


def opener(address: str) -> str | None:
    """A private file that leads to an address. Every account can read a browser's command line."""
    path, target = data_folder().absolute() / "open.html", escape(address)
    try:
        _write_private(
            path,
            f'<!doctype html><meta http-equiv="refresh" content="0;url={target}">'
            f'<title>rubik</title><a href="{target}">Open rubik</a>',
        )
    except OSError:
        return None
    return path.as_uri()
