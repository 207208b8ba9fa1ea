"""Charts made of characters."""

import sys


def bar(share: float, width: int) -> str:
    """A bar that is `width` columns long when the share is 1."""
    if not (sys.stdout.encoding or "").lower().startswith("utf"):
        return "#" * round(share * width)
    whole, eighths = divmod(round(share * width * 8), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()
