"""What Windows needs before its console and its pipes behave as others do."""

import io
import sys

_ESCAPES = 0x4  # ENABLE_VIRTUAL_TERMINAL_PROCESSING


def prepare_streams() -> None:
    """A pipe would get the system's code page, and a CSV's line ends doubled."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if stream.isatty():
            if stream is not sys.stdin:
                _allow_escapes(stream.fileno())
        elif isinstance(stream, io.TextIOWrapper):
            newline = None if stream is sys.stdin else ""
            stream.reconfigure(encoding="utf-8", errors="replace", newline=newline)


def _allow_escapes(descriptor: int) -> None:
    """click writes colors as escapes, which the older console shows as text until it is asked."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        console, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        if console.GetConsoleMode(handle, ctypes.byref(mode)):
            console.SetConsoleMode(handle, mode.value | _ESCAPES)
