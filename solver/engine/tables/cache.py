"""Tables on disk. Whatever is wrong with a file or its folder, the worst outcome is a rebuild.

A file is a 64-byte header and the table. The header holds a magic string, a checksum of the recipe
that made the table, the table's size and its checksum. That is checked whenever a table is loaded.
"""

import mmap
import os
import struct
import sys
import time
from collections.abc import Collection
from contextlib import suppress
from typing import TYPE_CHECKING

from rubik import kernel
from rubik.errors import InputError, quote

from . import observer

if TYPE_CHECKING:
    from pathlib import Path

_OWNER = "rubik-cfop"
FORMAT = 3  # raise this when the meaning of a table's bytes changes
_HEADER = struct.Struct("<16sQQQ24x")
_MAGIC = b"rubik-cfop table"
# The checksum reads every page, and Linux maps them sooner all at once.
_READ_ALL = (
    {"flags": mmap.MAP_SHARED | mmap.MAP_POPULATE, "prot": mmap.PROT_READ}
    if sys.platform == "linux"
    else {"access": mmap.ACCESS_READ}
)
MADE = "made-"  # begins the name of a table that was made for one goal, and may be evicted
BREAKDOWNS = "breakdowns.sqlite3"  # the coach's own cache, in the same folder
_MEGABYTES = 500  # the limit, unless RUBIK_CACHE_MB gives another
_ABANDONED = 600  # seconds after which an unfinished file's writer is taken for dead

# The contents of files that a browser keeps elsewhere, where mapping one would make a second copy.
handed_in: dict[str, bytearray] = {}


def folder() -> str:
    """Where tables are kept."""
    if override := os.environ.get("RUBIK_CACHE_DIR"):
        return os.path.expanduser(override)
    if sys.platform == "linux":  # as platformdirs has it, which takes longer to load than a solve
        home = os.environ.get("XDG_CACHE_HOME", "").strip() or os.path.expanduser("~/.cache")
        return os.path.join(home, _OWNER)
    from platformdirs import user_cache_dir

    return user_cache_dir(_OWNER, appauthor=False)


def _file_of(name: str) -> str:
    return os.path.join(folder(), f"{name}.table")


def _files(pattern: str) -> "list[Path]":
    from pathlib import Path

    return list(Path(folder()).glob(pattern))


def _header(recipe: str, data: bytearray | memoryview) -> bytes:
    version = kernel.digest(f"{FORMAT} {sys.byteorder} {recipe}".encode())
    return _HEADER.pack(_MAGIC, version, len(data), kernel.digest(data))


def load(name: str, recipe: str) -> memoryview | None:
    """The table mapped into memory; None if it is missing, damaged or from another recipe."""
    try:
        with open(_file_of(name), "rb") as file:
            contents = handed_in.pop(name, None) or mmap.mmap(file.fileno(), 0, **_READ_ALL)
            mapped = memoryview(contents)
    except (OSError, ValueError):
        return None
    if name.startswith(MADE):
        with suppress(OSError):
            os.utime(_file_of(name))  # the least recently used go first
    data = mapped[_HEADER.size :]
    return data if mapped[: _HEADER.size] == _header(recipe, data) else None


def store(name: str, recipe: str, data: bytearray) -> None:
    """Write a table atomically, or tell the observer why it stays in memory only."""
    import tempfile
    from pathlib import Path

    path, temporary = Path(_file_of(name)), None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        remove_unfinished(_ABANDONED)
        handle, temporary = tempfile.mkstemp(".part", f"{path.name}.", path.parent)
        with open(handle, "wb") as file:
            file.write(_header(recipe, data))
            file.write(data)
        os.chmod(temporary, 0o644)
        os.replace(temporary, path)
        _evict()
    except OSError as error:
        observer.current.cannot_save(str(path.parent), error)
    finally:
        if temporary:
            with suppress(OSError):
                os.unlink(temporary)


def limit() -> int:
    """The bytes that the folder's tables may take. The built-in ones are kept even beyond it."""
    megabytes = os.environ.get("RUBIK_CACHE_MB", "").strip() or str(_MEGABYTES)
    if not (megabytes.isdecimal() and len(megabytes) < 10):
        raise InputError(
            f"RUBIK_CACHE_MB must be a whole number of megabytes, not {quote(megabytes)}"
        )
    return int(megabytes) * 10**6


def sizes() -> dict[str, int]:
    """The bytes of each table in the folder, the least recently used first."""
    found = []
    for path in _files("*.table"):
        with suppress(OSError):  # another process may have evicted it
            status = path.stat()
            found.append((status.st_mtime_ns, path.stem, status.st_size))
    return {name: size for _, name, size in sorted(found)}


def _evict() -> None:
    kept = sizes()
    for name in [name for name in kept if name.startswith(MADE)]:
        if sum(kept.values()) > limit():
            with suppress(OSError):
                os.unlink(_file_of(name))
            del kept[name]


def remove_unfinished(age: float) -> None:
    """Delete what writers that were killed at least `age` seconds ago left behind."""
    for path in _files("*.table.*.part"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime >= age:
                path.unlink()


def exists(name: str) -> bool:
    """Whether a table has a file, sound or not."""
    return os.path.exists(_file_of(name))


def clear(names: Collection[str]) -> list[int]:
    """Delete these tables and those of other versions, but nobody else's files. Returns sizes."""
    remove_unfinished(0)
    removed = []
    for path in _files("*.table"):
        with path.open("rb") as file:
            is_ours = file.read(len(_MAGIC)) == _MAGIC
        if is_ours or path.stem in names:
            removed.append(path.stat().st_size)
            path.unlink()
    for path in _files(BREAKDOWNS):
        path.unlink()
    return removed
