"""Write the files that a user names: whole, or not at all."""

import os
import re
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress

import click

from rubik import InputError
from rubik.errors import printable
from rubik.solver.user_files import kept_files

_CONTROLS = re.compile("[\0-\b\v\f\x0e-\x1f\x7f-\x9f]|\r(?!\n)")


def check_outputs(source: str | None, *paths: str | None) -> None:
    """Refuse to write over the file that is being read, or to write one file twice."""
    named = [path for path in paths if path is not None]
    if len({os.path.realpath(path) for path in named}) < len(named):
        raise InputError("two outputs cannot go to one file")
    for path in named:
        if source not in (None, "-") and _is_same(path, str(source)):
            raise InputError(f"{printable(path)} is the file being read; choose another name")


def _is_same(path: str, other: str | os.PathLike[str]) -> bool:
    if os.path.exists(path) and os.path.exists(other):
        return os.path.samefile(path, other)
    return os.path.realpath(path) == os.path.realpath(other)


def write_file(path: str, pieces: Iterable[str], encoding: str = "utf-8") -> None:
    """Write a file, or stdout for `-`. An old file stays as it is until the new one is whole.

    Raises InputError if the file cannot be made or is the history, and ClickException if writing
    it fails.
    """
    if path == "-":
        sys.stdout.writelines(_CONTROLS.sub("?", piece) for piece in pieces)
        sys.stdout.flush()
        return
    if any(_is_same(path, kept) for kept in kept_files()):
        raise InputError(f"{printable(path)} holds your history or lesson; choose another name")
    # A device or a pipe cannot be replaced, and has nothing to lose.
    is_stream = re.match(r"/dev/(?:std|fd/)|/proc/", os.path.abspath(path))
    in_place = bool(is_stream) or (os.path.exists(path) and not os.path.isfile(path))
    target = path if in_place else os.path.realpath(path)
    draft = path if in_place else f"{os.path.dirname(target)}/.rubik-{os.urandom(6).hex()}.part"
    try:
        if not in_place and os.path.exists(target):
            os.close(os.open(target, os.O_WRONLY))  # a read-only file is refused, not replaced
        file = open(draft, "w", encoding=encoding, errors="replace", newline="")  # noqa: SIM115
    except OSError as error:
        raise InputError(f"cannot write {printable(path)}: {error.strerror}") from None
    try:
        with file:
            file.writelines(pieces)
            if not in_place:
                file.flush()
                os.fsync(file.fileno())
        if not in_place:
            with suppress(FileNotFoundError):
                os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
            os.replace(draft, target)
    except OSError as error:
        kept = "; the old file is unchanged" if os.path.isfile(target) else ""
        problem = f"cannot write {printable(path)}: {error.strerror}{kept}"
        raise click.ClickException(problem) from None
    finally:
        if not in_place:
            with suppress(OSError):
                os.unlink(draft)
